"""The moves of Multiuniversum and their notation."""

from dataclasses import dataclass

from game.core import Move
from game.errors import IllegalMoveError
from game.messages import Message


@dataclass(frozen=True, slots=True)
class MultiuniversumMove(Move):
    """`kind` is the first word of the notation."""

    card: str | None = None  # the card played, dropped or kept
    places: tuple[int, ...] = ()  # transformers, from 1: where to move, which stack to order, which two to swap
    taken: str | None = None  # the card recycled
    portals: tuple[str, ...] = ()  # a stack's new order, top first

    def __str__(self) -> str:
        return " ".join(filter(None, (self.kind, self.card, *map(str, self.places), self.taken, *self.portals)))


PASS = MultiuniversumMove("pass")
AUTO = MultiuniversumMove("auto")


def parse(notation: str) -> MultiuniversumMove:
    match notation.lower().split():
        case ["pass" | "auto" as kind]:
            return MultiuniversumMove(kind)
        case ["tool" | "discard" | "search" | "seal" | "drop" | "keep" as kind, card]:
            return MultiuniversumMove(kind, card)
        case ["move" | "ability" as kind, card, *places] if all(p.isdecimal() and len(p) < 4 for p in places):
            return MultiuniversumMove(kind, card, tuple(map(int, places)))
        case ["recycle", card, taken]:
            return MultiuniversumMove("recycle", card, taken=taken)
        case ["order", *portals]:
            return MultiuniversumMove("order", portals=tuple(portals))
    raise IllegalMoveError(Message("multiuniversum.illegal.notation", text=notation))
