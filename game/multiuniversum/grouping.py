"""Which of a seat's portals make up each of the sets that it scores."""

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
