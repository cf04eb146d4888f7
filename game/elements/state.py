"""Elements behind the common interface."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Self

from game.core import Move, Position, Result, Situation, State, View
from game.elements import actions, legal, scoring
from game.elements.moves import ElementsMove
from game.elements.position import to_position
from game.elements.table import ElementsTable
from game.messages import Message


class _Situation(Situation):
    table: ElementsTable

    def scores(self) -> dict[str, int]:
        return {seat: scoring.score(self.table, seat) for seat in self.order}

    def still_in(self) -> tuple[str, ...]:
        return self.table.still_in()

    def result(self) -> Result | None:
        return None if self.turn else scoring.result(self.table)

    def position(self) -> Position:
        return to_position(self.table)

    @cached_property
    def _moves(self) -> tuple[ElementsMove, ...]:
        return legal.legal_moves(self.table)

    def _broken_rule(self, move: Move) -> Message:
        assert isinstance(move, ElementsMove)
        return legal.broken_rule(self.table, move)


@dataclass(frozen=True, eq=False, repr=False)
class ElementsState(_Situation, State):
    table: ElementsTable

    def legal_moves(self) -> tuple[ElementsMove, ...]:
        return self._moves

    def _after(self, move: Move) -> Self:
        assert isinstance(move, ElementsMove)
        return type(self)(actions.after(self.table, move))

    def _seen_by(self, seat: str | None) -> "ElementsView":
        return ElementsView(self.table._replace(board=dict(self.table.board), supply=dict(self.table.supply)), seat)


@dataclass(frozen=True, eq=False, repr=False)
class ElementsView(_Situation, View):
    table: ElementsTable

    def legal_moves(self) -> tuple[ElementsMove, ...]:
        return self._moves if self.seat == self.turn else ()

    def sample(self, rng: Random) -> ElementsState:
        return ElementsState(self.table)

    def preview(self, move: ElementsMove) -> ElementsTable:
        """The table after a legal move."""
        return actions.after(self.table, move)
