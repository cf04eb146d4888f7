"""How a finished game could have gone on after a marked move, and after the better one."""

from collections.abc import Sequence
from itertools import groupby
from typing import Self

from game.coach.chances import Chances
from game.coach.hints import advice
from game.core import Move
from game.history import Record
from game.match import Match

TURNS = 2  # of the marked move's player: the one with the move, and the one that meets the replies


class Variation(Match):
    """A branch that Maestro plays on for every seat, one `next_move` at a time."""

    start: int  # the moves that it shares with its game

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
        if self.turn is None or self.mover not in self.view(None).still_in():
            return True
        turns = [seat for seat, _ in groupby(played.seat for played in self.moves[self.start :])]
        return turns.count(self.mover) >= TURNS and self.turn != self.mover

    def chance(self) -> float:
        """The mover's, as it stands, by the review's quick search."""
        chances = Chances(self.record(), self.rules.strategist(), self._states)
        return chances.corrected(len(self.moves), ())[self.mover]

    def next_move(self) -> Move:
        """From what the seat to move can see."""
        return advice(self.view(self.turn))


def advance(record: Record, start: int) -> Move | float:
    """A variation's next move or, once it is complete, its chance. For a worker, which cannot be handed a match."""
    variation = Variation.from_record(record)
    variation.start = start
    return variation.chance() if variation.is_complete else variation.next_move()
