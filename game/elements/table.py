"""Everything on an Elements table. Nothing in this game is hidden.

Events, as `kind: things; numbers`:
    enter, expand: element, cell
    build: element, cell; new height
    attack: attacker, cell, defender, target; their two heights before it
    death: element
    out, pass
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from game.core import Event

if TYPE_CHECKING:
    from game.elements.rules import ElementsRules

BRONZE, SILVER, GOLD = 1, 2, 3


class Stack(NamedTuple):
    element: str
    height: int


class ElementsTable(NamedTuple):
    rules: ElementsRules
    seats: tuple[str, ...]
    order: tuple[str, ...]
    level: str
    turn: str | None
    actions_left: int
    board: Mapping[str, Stack]  # occupied cells only
    supply: Mapping[str, int]
    entered: frozenset[str]
    passes: int = 0  # whole turns passed in a row
    finalists: tuple[str, ...] = ()  # who competes for the win, once the game is over
    events: tuple[Event, ...] = ()

    def cells_of(self, element: str) -> list[str]:
        return [cell for cell, stack in self.board.items() if stack.element == element]

    def dead(self) -> frozenset[str]:
        """The elements that have entered and have no stack left."""
        return self.entered.difference([stack.element for stack in self.board.values()])

    def still_in(self) -> tuple[str, ...]:
        dead = self.dead()
        return tuple(seat for seat in self.order if seat not in dead)

    def is_full(self) -> bool:
        return len(self.board) == len(self.rules.board.cells)

    def actions_of(self, seat: str) -> int:
        """The length of a seat's turn: its first has a single action."""
        return self.rules.actions if seat in self.entered else 1
