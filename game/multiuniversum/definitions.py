"""The shape of `cards.yaml`, and what a set of cards needs to be playable."""

from collections import Counter
from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import Field

from game.definitions import Actions, ByKey, Definitions, Pictured, require_known, unique_ids
from game.messages import Message
from game.reading import Colour, Draft, Id, Model, Picture

Action = Literal["search", "ability", "recycle", "move", "seal"]
Ability = Literal["reorder", "draw", "swap", "rotate", "keep"]

PLACES = 5
LOWEST_STACK = 2  # the short game takes one portal away, and no stack may start empty
TALLEST_STACK = 6  # ordering it is a choice among 720 moves
MOST_PORTALS = PLACES * TALLEST_STACK

OnePerPlace = Field(min_length=PLACES, max_length=PLACES)
Points = Annotated[int, Field(ge=0, le=999)]
Bonuses = Annotated[dict[Annotated[int, Field(ge=2, le=MOST_PORTALS)], Points], ByKey]  # by the size of the set
Kinds = Annotated[tuple[Pictured, ...], Field(min_length=1, max_length=50)]


class Turn(Model):
    actions: Actions
    hand: Annotated[int, Field(ge=1, le=12)]


class End(Model):
    empty_stacks: Annotated[int, Field(ge=1, le=PLACES)]
    quiet_rounds: Annotated[int, Field(ge=1, le=100)]


class Scoring(Model):
    unused_tool: Annotated[int, Field(ge=-99, le=99)]
    same_dimension: Bonuses
    different_dimensions: Bonuses


class Transformer(Pictured):
    colour: Colour
    ability: Ability


class Portal(Pictured):
    dimension: Id
    points: Points
    tools: Annotated[tuple[Id, ...], Field(min_length=1, max_length=6)]


class Card(Model):
    id: Id
    tool: Id
    actions: Annotated[tuple[Action, ...], OnePerPlace]  # at transformers 1 to 5
    picture: Picture | None = None


class MultiuniversumDefinitions(Definitions):
    turn: Turn
    open_discards: Annotated[int, Field(ge=0, le=50)]
    end: End
    scoring: Scoring
    transformers: Annotated[tuple[Transformer, ...], OnePerPlace]
    tools: Kinds
    dimensions: Kinds
    portals: tuple[Portal, ...]
    cards: Annotated[tuple[Card, ...], Field(max_length=2_000)]

    @classmethod
    def check(cls, file: Draft) -> None:
        portals, cards = file["portals"], file["cards"]
        for entries in (file["transformers"], portals, cards):
            unique_ids(entries)
        tools, dimensions = unique_ids(file["tools"]), unique_ids(file["dimensions"])
        require_known((portal["dimension"] for portal in portals), dimensions, "config.unknown_dimension")
        require_known((tool for portal in portals for tool in portal["tools"]), tools, "config.unknown_tool")
        require_known((card["tool"] for card in cards), tools, "config.unknown_tool")
        _check_stacks(portals)
        _check_deal(cards, file["turn"]["hand"].value, file["open_discards"].value)
        if cards.value:
            _check_payable(portals, cards, tools or ())
            _check_sealable(cards)


def _check_stacks(portals: Draft) -> None:
    if portals.value is None:
        return
    found, fewest = len(portals.value), PLACES * LOWEST_STACK
    if found > MOST_PORTALS:
        portals.fault(Message("config.tall_stack", found=found, height=TALLEST_STACK, count=MOST_PORTALS))
    elif found < fewest:
        portals.fault(Message("config.empty_stack", found=found, count=fewest))


def _check_deal(cards: Draft, hand: int | None, open_discards: int | None) -> None:
    """A full table gets its hands and its open discards, and a card is left to draw."""
    if cards.value is None or hand is None or open_discards is None:
        return
    found, needed = len(cards.value), PLACES * hand + open_discards + 1
    if found < needed:
        cards.fault(
            Message("config.small_deck", found=found, seats=PLACES, hand=hand, open=open_discards, count=needed)
        )


def _check_payable(portals: Draft, cards: Draft, tools: Collection[str]) -> None:
    in_deck = Counter(card["tool"].value for card in cards)
    misspelt = sum(count for tool, count in in_deck.items() if tool not in tools)  # these have faults of their own
    for cost in (portal["tools"] for portal in portals):
        for tool, needed in Counter(tool.value for tool in cost).items():
            if tool in tools and in_deck[tool] + misspelt < needed:
                cost.fault(Message("config.unpayable", tool=tool, count=needed, found=in_deck[tool]))


def _check_sealable(cards: Draft) -> None:
    actions = {action.value for card in cards for action in card["actions"]}
    if actions and actions.isdisjoint({"seal", None}):
        cards.fault(Message("config.no_seal"))
