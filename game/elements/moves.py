"""The moves of Elements and their notation."""

import re
from dataclasses import dataclass
from functools import lru_cache

from game.core import Move
from game.errors import IllegalMoveError
from game.messages import Message


@dataclass(frozen=True, slots=True)
class ElementsMove(Move):
    """`kind` is "put" (enter or expand), "build", "attack" or "pass". An attack goes from `cell` to `target`."""

    element: str | None = None
    cell: str | None = None
    target: str | None = None

    def __str__(self) -> str:
        match self.kind:
            case "put":
                return f"{self.element}@{self.cell}"
            case "build":
                return f"+{self.cell}"
            case "attack":
                return f"{self.cell}x{self.target}"
        return self.kind


PASS = ElementsMove("pass")

# Listing the legal moves is the engine's hot path, so each move is made once.
_remembered = lru_cache(maxsize=4096)


@_remembered
def put(element: str, cell: str) -> ElementsMove:
    return ElementsMove("put", element, cell)


@_remembered
def build(cell: str) -> ElementsMove:
    return ElementsMove("build", cell=cell)


@_remembered
def attack(cell: str, target: str) -> ElementsMove:
    return ElementsMove("attack", cell=cell, target=target)


def parse(notation: str) -> ElementsMove:
    text = re.sub(r"\s", "", notation.lower())
    if text == PASS.kind:
        return PASS
    if found := re.fullmatch(r"([^@]+)@([a-z]\d+)", text):
        return put(*found.groups())
    if found := re.fullmatch(r"\+([a-z]\d+)", text):
        return build(*found.groups())
    if found := re.fullmatch(r"([a-z]\d+)[x×]([a-z]\d+)", text):
        return attack(*found.groups())
    raise IllegalMoveError(Message("elements.illegal.notation", text=notation))
