"""Scores under the three scorings, and the best way to arrange portals in sets."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from game.core import Result, best_of
from game.multiuniversum.actions import is_overloaded
from game.multiuniversum.table import MultiuniversumTable, Pile

Counts = tuple[int, ...]  # portals in each dimension, most first


class PortalSet(NamedTuple):
    kind: str  # "same" dimension or "different" ones
    size: int
    bonus: int


class SetFinder:
    """Finds the arrangement of sets that gives most. A portal counts in one set at most."""

    def __init__(self, same: Mapping[int, int], different: Mapping[int, int]) -> None:
        self.same, self.different = same, different
        self._known: dict[Counts, tuple[PortalSet, ...]] = {(): ()}

    def best(self, counts: Iterable[int]) -> tuple[PortalSet, ...]:
        key = tuple(sorted(filter(None, counts), reverse=True))
        if key not in self._known:
            self._known[key] = max(self._arrangements(key), key=_merit)
        return self._known[key]

    def _arrangements(self, counts: Counts) -> Iterator[tuple[PortalSet, ...]]:
        """The best arrangement for each thing that can become of a portal of the first dimension."""
        first, others = counts[0], counts[1:]
        yield self.best((first - 1, *others))
        for size, bonus in self.same.items():
            if size <= first:
                yield PortalSet("same", size, bonus), *self.best((first - size, *others))
        for size, bonus in self.different.items():
            for rest in _one_from_each(others, size - 1):
                yield PortalSet("different", size, bonus), *self.best((first - 1, *rest))


def _one_from_each(counts: Counts, dimensions: int) -> Iterator[Counts]:
    """What can be left after taking a portal from so many dimensions. Equal counts are tried only once."""
    if not dimensions:
        yield counts
        return
    for index, count in enumerate(counts):
        if index == 0 or count != counts[index - 1]:
            for rest in _one_from_each(counts[index + 1 :], dimensions - 1):
                yield *counts[:index], count - 1, *rest


def bonus_of(sets: Iterable[PortalSet]) -> int:
    return sum(one.bonus for one in sets)


def _merit(sets: tuple[PortalSet, ...]) -> tuple[int, int]:
    """Between equal bonuses, the sets of one dimension stay whole: those are what a lab shows being collected."""
    return bonus_of(sets), bonus_of(one for one in sets if one.kind == "same")


def lost_portals(table: MultiuniversumTable, seat: str) -> Pile:
    """Under deadly scoring, the sealed portals whose dimension is on show."""
    if table.scoring != "deadly":
        return ()
    portals = table.rules.portals
    showing = {portals[stack[0]].dimension for stack in table.stacks if stack}
    return tuple(portal for portal in table.sealed[seat] if portals[portal].dimension in showing)


def could_lose_more(table: MultiuniversumTable, seat: str) -> bool:
    """Under deadly scoring, whether any portal that is not on show could come up and cost the seat points."""
    portals, tops = table.rules.portals, {stack[0] for stack in table.stacks if stack}
    safe = set(table.dimensions_of(table.sealed[seat])) - {portals[top].dimension for top in tops if top in portals}
    unseen = portals.keys() - tops - {portal for sealed in table.sealed.values() for portal in sealed}
    return table.scoring == "deadly" and any(portals[portal].dimension in safe for portal in unseen)


def sets_of(table: MultiuniversumTable, sealed: Pile) -> tuple[PortalSet, ...]:
    if table.scoring != "standard":
        return ()
    return table.rules.set_finder.best(table.dimensions_of(sealed).values())


def set_gain(table: MultiuniversumTable, seat: str, portal: str) -> int:
    """How much a seat's set bonuses would grow with one more portal."""
    sealed = table.sealed[seat]
    return bonus_of(sets_of(table, (*sealed, portal))) - bonus_of(sets_of(table, sealed))


def points_of(table: MultiuniversumTable, portals: Iterable[str]) -> int:
    return sum(table.rules.portals[portal].points for portal in portals)


def score_parts(table: MultiuniversumTable, seat: str) -> dict[str, int]:
    unused_tools = 0 if seat == table.automaton else len(table.tools[seat])
    return {
        "portals": points_of(table, table.sealed[seat]),
        "lost": -points_of(table, lost_portals(table, seat)),
        "sets": bonus_of(sets_of(table, table.sealed[seat])),
        "tools": unused_tools * table.rules.definitions.scoring.unused_tool,
    }


def score(table: MultiuniversumTable, seat: str) -> int:
    return sum(score_parts(table, seat).values())


def tie_break(table: MultiuniversumTable, seat: str) -> int:
    return len(table.sealed[seat]) - len(lost_portals(table, seat))


def result(table: MultiuniversumTable) -> Result:
    ranks = {seat: (score(table, seat), tie_break(table, seat)) for seat in table.order}
    return Result(
        scores={seat: points for seat, (points, _) in ranks.items()},
        winners=best_of(ranks),
        ending="stacks_empty" if is_overloaded(table) else "quiet",
        breakdown={seat: score_parts(table, seat) | {"tie_break": kept} for seat, (_, kept) in ranks.items()},
    )
