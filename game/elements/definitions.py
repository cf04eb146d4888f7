"""The shape of `elements.yaml`."""

from typing import Annotated

from pydantic import Field

from game.definitions import Actions, Definitions, Pictured, unique_ids
from game.elements.board import DIRECTIONS
from game.reading import Colour, Draft, Model

CORNERS = len(DIRECTIONS)


class BoardSize(Model):
    radius: Annotated[int, Field(ge=3, le=6)]


class Turn(Model):
    actions: Actions


class Element(Pictured):
    colour: Colour


class ElementsDefinitions(Definitions):
    board: BoardSize
    turn: Turn
    elements: Annotated[tuple[Element, ...], Field(min_length=CORNERS, max_length=CORNERS)]

    @classmethod
    def check(cls, file: Draft) -> None:
        unique_ids(file["elements"])
