"""The shape of `cards.yaml`."""

from typing import Literal

from game.definitions import Definitions, Model, Pictured

Action = Literal["search", "ability", "recycle", "move", "seal"]
Ability = Literal["reorder", "draw", "swap", "rotate", "keep"]

TALLEST_STACK = 6  # ordering it is a choice among 720 moves


class Turn(Model):
    actions: int
    hand: int


class End(Model):
    empty_stacks: int
    quiet_rounds: int


class Scoring(Model):
    unused_tool: int
    same_dimension: dict[int, int]
    different_dimensions: dict[int, int]


class Transformer(Pictured):
    colour: str
    ability: Ability


class Portal(Pictured):
    dimension: str
    points: int
    tools: tuple[str, ...]


class Card(Model):
    id: str
    tool: str
    actions: tuple[Action, ...]  # at transformers 1 to 5
    picture: str | None = None


class MultiuniversumDefinitions(Definitions):
    turn: Turn
    open_discards: int
    end: End
    scoring: Scoring
    transformers: tuple[Transformer, ...]
    tools: tuple[Pictured, ...]
    dimensions: tuple[Pictured, ...]
    portals: tuple[Portal, ...]
    cards: tuple[Card, ...]
