"""The card set and the scoring in force as small numbers: cards, portals, tools and places are all indices."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache

from game.multiuniversum.rules import MultiuniversumRules
from game.multiuniversum.scoring import SetFinder, bonus_of

Bits = int  # a set of cards or of portals, one bit each
Counts = tuple[int, ...]  # how many of each tool


def bits(indices: Iterable[int]) -> Bits:
    return sum(1 << index for index in indices)


@lru_cache(maxsize=4096)
def members(collection: Bits) -> tuple[int, ...]:
    found = []
    while collection:
        lowest = collection & -collection
        found.append(lowest.bit_length() - 1)
        collection ^= lowest
    return tuple(found)


class Action(IntEnum):
    SEARCH = 0
    ABILITY = 1
    RECYCLE = 2
    MOVE = 3
    SEAL = 4


class Ability(IntEnum):
    REORDER = 0
    DRAW = 1
    SWAP = 2
    ROTATE = 3
    KEEP = 4


@dataclass(frozen=True)
class Chart:
    actions: int
    hand: int
    open_discards: int
    empty_stacks: int
    quiet_rounds: int
    unused_tool: int
    deadly: bool
    same_bonus: tuple[tuple[int, int], ...]  # (portals in the set, bonus); empty when sets do not score
    different_bonus: tuple[tuple[int, int], ...]
    abilities: tuple[Ability, ...]  # by place
    points: tuple[int, ...]  # by portal
    dimensions: tuple[int, ...]
    needs: tuple[Counts, ...]
    tools: tuple[int, ...]  # by card
    rows: tuple[tuple[Action, ...], ...]  # by card, then by place

    @cached_property
    def unit(self) -> float:
        """About what a portal is worth. The network counts in these, so the size of the points does not matter."""
        share = max((bonus / size for size, bonus in self.same_bonus + self.different_bonus), default=0)
        return max(sum(self.points) / len(self.points) + share / 2, 1)

    @cached_property
    def costs(self) -> tuple[int, ...]:
        return tuple(map(sum, self.needs))

    @cached_property
    def all_portals(self) -> Bits:
        return bits(range(len(self.points)))

    @cached_property
    def kin(self) -> dict[int, Bits]:
        """The portals of each dimension."""
        return {one: bits(p for p, other in enumerate(self.dimensions) if other == one) for one in self.dimensions}

    @cached_property
    def with_tool(self) -> tuple[Bits, ...]:
        return tuple(bits(c for c, tool in enumerate(self.tools) if tool == one) for one in range(len(self.needs[0])))

    @cached_property
    def with_action(self) -> tuple[tuple[Bits, ...], ...]:
        """The cards that show each action, by place."""
        return tuple(
            tuple(bits(card for card, shown in enumerate(column) if shown == action) for action in Action)
            for column in zip(*self.rows, strict=True)
        )

    @cached_property
    def _set_finder(self) -> SetFinder:
        return SetFinder(dict(self.same_bonus), dict(self.different_bonus))

    def bonus(self, holdings: Iterable[int]) -> int:
        """The set bonuses for so many portals in each dimension."""
        return bonus_of(self._set_finder.best(holdings))

    def holdings(self, sealed: Bits) -> dict[int, int]:
        return {dimension: (sealed & kin).bit_count() for dimension, kin in self.kin.items()}

    def points_of(self, sealed: Bits) -> int:
        return sum(self.points[portal] for portal in members(sealed))

    def banked(self, sealed: Bits) -> int:
        """Points and set bonuses."""
        return self.points_of(sealed) + self.bonus(self.holdings(sealed).values())


def chart_of(rules: MultiuniversumRules, scoring: str) -> Chart:
    definitions, has_sets = rules.definitions, scoring == "standard"
    tools, dimensions = list(rules.tools), list(rules.dimensions)
    return Chart(
        actions=definitions.turn.actions,
        hand=definitions.turn.hand,
        open_discards=definitions.open_discards,
        empty_stacks=definitions.end.empty_stacks,
        quiet_rounds=definitions.end.quiet_rounds,
        unused_tool=definitions.scoring.unused_tool,
        deadly=scoring == "deadly",
        same_bonus=tuple(definitions.scoring.same_dimension.items()) if has_sets else (),
        different_bonus=tuple(definitions.scoring.different_dimensions.items()) if has_sets else (),
        abilities=tuple(Ability[transformer.ability.upper()] for transformer in definitions.transformers),
        points=tuple(portal.points for portal in definitions.portals),
        dimensions=tuple(dimensions.index(portal.dimension) for portal in definitions.portals),
        needs=tuple(tuple(map(portal.tools.count, tools)) for portal in definitions.portals),
        tools=tuple(tools.index(card.tool) for card in definitions.cards),
        rows=tuple(tuple(Action[action.upper()] for action in card.actions) for card in definitions.cards),
    )
