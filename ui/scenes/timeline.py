"""Where each move of a game stands along a plot. A long ending that was never in doubt is narrowed."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ui.kit.animation import clamp

SETTLED = 0.05  # no chance strays further than this from its last, in a game that is decided
LONG = 0.25  # of the moves: the least ending that is narrowed
NARROWED = 0.14  # of the width
BREATH = 3  # moves at full width after the last that matters
FEWEST = 10  # moves at full width


class Timeline(NamedTuple):
    moves: int
    fold: int  # the position at which the narrow part begins, or the last if there is none

    @property
    def is_folded(self) -> bool:
        return self.fold < self.moves

    @property
    def wide(self) -> float:
        """The share of the width that lies before the fold."""
        return 1 - NARROWED * self.is_folded

    def share(self, ply: int) -> float:
        """How far across the plot a position is."""
        if ply <= self.fold or not self.is_folded:
            return self.wide * ply / self.fold
        return self.wide + NARROWED * (ply - self.fold) / (self.moves - self.fold)

    def ply_at(self, share: float) -> int:
        share = clamp(share)
        if share <= self.wide:
            return round(self.fold * share / self.wide)
        return self.fold + round((self.moves - self.fold) * (share - self.wide) / NARROWED)


def decided_by(chances: Sequence[Mapping[str, float]]) -> int:
    """The number of the move from which the chances stay as they end."""
    last = chances[-1]
    in_doubt = (ply for ply, one in enumerate(chances) if any(abs(one[seat] - last[seat]) > SETTLED for seat in last))
    return 2 + max(in_doubt, default=-1)


def fold_of(chances: Sequence[Mapping[str, float]], of_note: Sequence[int]) -> int:
    """From a whole game's chances after each move. The moves `of_note` keep their full width."""
    moves, fold = len(chances), max(FEWEST, 1 + BREATH + max([decided_by(chances) - 2, 0, *of_note]))
    return fold if moves - fold >= LONG * moves else moves
