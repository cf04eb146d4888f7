"""How a finished game could have gone on after a marked move, and after the better one."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal, Self

from game.coach.coach import Entry
from game.core import Move
from game.match import Match

TURNS = 2  # of the marked move's player: the one with the move, and the one that meets the replies


class Variation(Match):
    """A branch that takes any seat's move, until the mover has met the replies."""

    start: int  # the moves that it shares with its game
    _ledger: tuple[int, list[Entry]] = (0, [])  # after so many moves

    @classmethod
    def after(cls, match: Match, ply: int, opening: Sequence[Move]) -> Self:
        """Of a finished game, with the `opening` in place of the move that was made from a position."""
        variation = cls.from_record(match.branch(ply).record())
        variation.start = ply
        for move in opening:
            variation.extend(move)
        return variation

    def extend(self, move: Move) -> None:
        self._play(move)

    @property
    def mover(self) -> str:
        return self.moves[self.start].seat

    @property
    def is_complete(self) -> bool:
        if self.fate != "open":
            return True
        turns = [seat for seat, _ in groupby(played.seat for played in self.moves[self.start :])]
        return turns.count(self.mover) >= TURNS and self.turn != self.mover

    @property
    def fate(self) -> Literal["won", "lost", "open"]:
        """The mover's."""
        if result := self.result():
            return "won" if self.mover in result.winners else "lost"
        return "open" if self.mover in self.view(None).still_in() else "lost"

    def ledger(self) -> list[Entry]:
        """How the mover stands now."""
        if self._ledger[0] != len(self.moves):
            self._ledger = len(self.moves), self.rules.coach().ledger(self.view(self.mover))
        return self._ledger[1]
