"""Which of a seat's portals make up each of the sets that it scores, and what would make the next."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.multiuniversum.scoring import PortalSet, bonus_of, lost_portals, sets_of
from game.multiuniversum.table import MultiuniversumTable, Pile, without


class Group(NamedTuple):
    kind: str  # a set's, or "loose" for portals in none, or "lost" under deadly scoring
    portals: Pile
    points: int  # added to the portals' own


def groups_of(table: MultiuniversumTable, seat: str) -> list[Group]:
    """Every sealed portal once: the sets, then the loose ones, then the lost."""
    lost = lost_portals(table, seat)
    groups, left = [], without(table.sealed[seat], *lost)
    while sets := sets_of(table, left):
        one = max(sets, key=lambda one: (one.kind == "same", one.size))
        rest = bonus_of(sets) - one.bonus
        members = next(way for way in _ways(table, left, one) if bonus_of(sets_of(table, without(left, *way))) == rest)
        groups.append(Group(one.kind, members, one.bonus))
        left = without(left, *members)
    loss = sum(table.rules.portals[portal].points for portal in lost)
    return [group for group in (*groups, Group("loose", left, 0), Group("lost", lost, -loss)) if group.portals]


def _ways(table: MultiuniversumTable, portals: Pile, one: PortalSet) -> Iterator[Pile]:
    """Sets of different dimensions are made last, when taking from the most plentiful never spoils another."""
    by_dimension: dict[str, list[str]] = {}
    for portal in portals:
        by_dimension.setdefault(table.rules.portals[portal].dimension, []).append(portal)
    piles = sorted(by_dimension.values(), key=len, reverse=True)
    if one.kind == "same":
        yield from (tuple(pile[: one.size]) for pile in piles if len(pile) >= one.size)
    else:
        yield tuple(pile[0] for pile in piles[: one.size])


class Prospect(NamedTuple):
    portals: int  # the fewest that would raise the set bonuses
    gain: int  # by how much, once the sets that they would break up are allowed for


def prospect(table: MultiuniversumTable, seat: str, dimension: str | None) -> Prospect | None:
    """What unsealed portals of a dimension could add; with None, those of dimensions that the seat does not hold."""
    rules, gone = table.rules, {portal for sealed in table.sealed.values() for portal in sealed}
    held = table.dimensions_of(table.sealed[seat])
    stacked = [portal for stack in table.stacks for portal in stack] if table.turn else []
    known = [rules.portals[portal].dimension for portal in stacked if portal]
    unseen = [one.dimension for one in rules.portals.values() if one.id not in gone and one.id not in stacked]
    if dimension:
        sure, possible = [dimension] * known.count(dimension), [dimension] * unseen.count(dimension)
    else:
        sure, possible = sorted(set(known) - set(held)), sorted(set(unseen) - set(known) - set(held))
    more = sure + possible[: stacked.count("")]  # the rest are out of a short game
    now = bonus_of(rules.set_finder.best(held.values()))
    most_seals = len(stacked) - (len(table.stacks) - rules.definitions.end.empty_stacks)  # the others outlast the game
    for count in range(1, min(len(more), most_seals) + 1):
        if (gain := bonus_of(rules.set_finder.best((held + Counter(more[:count])).values())) - now) > 0:
            return Prospect(count, gain)
    return None
