"""The shape of `elements.yaml`."""

from game.definitions import Definitions, Model, Pictured


class BoardSize(Model):
    radius: int


class Turn(Model):
    actions: int


class Element(Pictured):
    colour: str


class ElementsDefinitions(Definitions):
    board: BoardSize
    turn: Turn
    elements: tuple[Element, ...]
