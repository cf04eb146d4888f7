"""Foes with an open way to an element that has spent its tokens, and so can win no cell back."""

from typing import NamedTuple

from game.elements.coach.foresight import rivals
from game.elements.coach.ground import shortest_ways, steps_from
from game.elements.table import ElementsTable as Table

FARTHEST = 4  # steps; from there a foe strikes in its second turn


class Raid(NamedTuple):
    tokens: int
    element: str
    way: frozenset[str]  # the empty cells of its shortest walks


def open_raids(table: Table, seat: str) -> list[Raid]:
    """Those whose way no stack of the seat's allies could attack, the best supplied first."""
    if table.supply[seat] or not table.turn:
        return []
    rules, own = table.rules, table.rules.controlled(seat)
    foes = {one for rival in rivals(table, seat) for one in rules.controlled(rival) if seat in rules.prey[one]}
    raids = (_raid(table, foe, seat) for foe in foes.difference(own))
    return sorted((raid for raid in raids if raid and not _is_guarded(table, raid, seat)), reverse=True)


def _raid(table: Table, foe: str, seat: str) -> Raid | None:
    """The foe needs a token for each cell of the walk, and one more to be worth fearing."""
    steps = steps_from(table, table.cells_of(foe), seat)
    if not 1 < steps <= min(FARTHEST, table.supply[foe]):
        return None
    return Raid(table.supply[foe], foe, shortest_ways(table, foe, seat))


def _is_guarded(table: Table, raid: Raid, seat: str) -> bool:
    rules = table.rules
    guards = (cell for ally in rules.allies(seat) if raid.element in rules.prey[ally] for cell in table.cells_of(ally))
    return any(raid.way.intersection(rules.neighbours(cell)) for cell in guards)


def raid_stopped(open_on: Table, stopped_on: Table, seat: str) -> Raid | None:
    """One that is open on the first table and not on the second, with the game still on."""
    if not stopped_on.turn:
        return None
    left = {raid.element for raid in open_raids(stopped_on, seat)}
    return next((raid for raid in open_raids(open_on, seat) if raid.element not in left), None)
