"""Multiuniversum behind the common interface."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Self

from game.core import Move, Position, Result, Situation, State, View
from game.messages import Message
from game.multiuniversum import actions, knowledge, legal, scoring
from game.multiuniversum.moves import MultiuniversumMove
from game.multiuniversum.position import open_keys, secret_keys
from game.multiuniversum.table import MultiuniversumTable

_REVEALING = frozenset({"draw", "equip", "shuffle", "look", "reveal"})


class _Situation(Situation):
    table: MultiuniversumTable

    def scores(self) -> dict[str, int]:
        return {seat: scoring.score(self.table, seat) for seat in self.order}

    def result(self) -> Result | None:
        return None if self.turn else scoring.result(self.table)

    def showed_secret(self) -> bool:
        return any(event.kind in _REVEALING for event in self.events)

    @cached_property
    def _moves(self) -> tuple[MultiuniversumMove, ...]:
        return legal.legal_moves(self.table)

    def _broken_rule(self, move: Move) -> Message:
        assert isinstance(move, MultiuniversumMove)
        return legal.broken_rule(self.table, move)


@dataclass(frozen=True, eq=False, repr=False)
class MultiuniversumState(_Situation, State):
    table: MultiuniversumTable

    def legal_moves(self) -> tuple[MultiuniversumMove, ...]:
        return self._moves

    def position(self) -> Position:
        return open_keys(self.table) | secret_keys(self.table)

    def _after(self, move: Move) -> Self:
        assert isinstance(move, MultiuniversumMove)
        return type(self)(actions.after(self.table, move))

    def _seen_by(self, seat: str | None) -> "MultiuniversumView":
        known, backs = knowledge.conceal(self.table, seat)
        return MultiuniversumView(known, seat, backs)


@dataclass(frozen=True, eq=False, repr=False)
class MultiuniversumView(_Situation, View):
    table: MultiuniversumTable
    backs: knowledge.Backs

    def legal_moves(self) -> tuple[MultiuniversumMove, ...]:
        return self._moves if self.seat == self.turn else ()

    def position(self) -> Position:
        return open_keys(self.table)

    def sample(self, rng: Random) -> MultiuniversumState:
        return MultiuniversumState(knowledge.imagine(self.table, self.backs, rng))

    def _identity(self) -> tuple[object, ...]:
        return *super()._identity(), self.backs
