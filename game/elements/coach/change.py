"""A move as the coach looks at it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.elements.coach.foresight import rivals
from game.elements.legal import attacks
from game.elements.moves import ElementsMove
from game.elements.table import ElementsTable
from game.messages import Message

Reasons = Iterator[Message]
TELLING = 2  # cells of room; a smaller difference explains nothing


@dataclass(frozen=True)
class Change:
    """A move, between the table that it found and the one that it left."""

    seat: str
    before: ElementsTable
    move: ElementsMove
    now: ElementsTable
    advised: Callable[[], object] | None = None  # the move that the turn would be advised to go on with

    def is_next(self, move: ElementsMove) -> bool:
        """Without advice, any may be."""
        return self.advised is None or move == self.advised()

    def says(self, reason: str, voice: str = "hint", /, **values: object) -> Message:
        """`element`, `other` and `rival`, which means a player, are given as ids."""
        name = self.before.rules.seat_name
        named = values | {key: name(str(values[key])) for key in values.keys() & {"element", "other", "rival"}}
        return Message(f"elements.{voice}.{reason}", **named)

    @property
    def has_tokens(self) -> bool:
        """Whether the seat had any of its own to spare."""
        return self.before.supply[self.seat] > 0

    @property
    def spares_tokens(self) -> bool:
        """Whether it had any, and is not advised to spend one next."""
        following = self.advised() if self.advised and self.has_tokens and self.now.turn == self.seat else None
        if isinstance(following, ElementsMove) and following.kind in ("put", "build"):
            return (following.element or self.now.board[str(following.cell)].element) != self.seat
        return self.has_tokens

    def foreign(self) -> list[str]:
        """The elements that the seat does not play for, the rivals' own first."""
        players = rivals(self.before, self.seat)
        friends = self.before.rules.controlled(self.seat)
        return players + [element for element in self.before.rules.seats if element not in (*players, *friends)]

    def is_hostile(self, element: str) -> bool:
        """Whether a rival commands it."""
        return any(element in self.now.rules.controlled(rival) for rival in rivals(self.now, self.seat))

    def side(self) -> set[str]:
        """The seat's element, and those of its allies that are no rival's own."""
        return set(self.before.rules.controlled(self.seat)) - set(rivals(self.before, self.seat))

    def targets(self, cell: str) -> list[tuple[str, str, int]]:
        """The foreign stacks that the one now on a cell could attack: cell, element and height."""
        cells = [str(move.target) for move in attacks(self.now, self.now.board[cell].element, [cell])]
        stacks = [(target, *self.now.board[target]) for target in cells]
        return [stack for element in self.foreign() for stack in stacks if stack[1] == element]
