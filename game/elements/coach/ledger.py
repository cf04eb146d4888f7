"""The figures by which two positions are compared for a seat."""

from itertools import count

from game.coach.coach import Entry
from game.elements.coach.foresight import rivals
from game.elements.coach.ground import room
from game.elements.scoring import tie_break
from game.elements.table import ElementsTable as Table


def ledger(table: Table, seat: str) -> list[Entry]:
    """Besides the scores."""
    allies = set(table.rules.allies(seat)) - set(table.order)
    usable = {**table.supply, **dict.fromkeys(table.dead(), 0)}
    entries = [
        Entry("tie_break", tie_break(table, seat)),
        Entry("ground", len(ground_won(table, seat))),
        Entry("tokens", usable[seat]),
    ]
    return entries + [Entry("allies_tokens", sum(usable[ally] for ally in allies))] * bool(allies)


def ground_won(table: Table, seat: str) -> set[str]:
    """The empty cells that the seat's side would reach before any other element, if all spread at one pace."""
    side = set(table.rules.controlled(seat)) - set(rivals(table, seat))
    fronts = {element: room(table, element) for element in table.rules.seats}
    reached, won = set(table.board), set[str]()
    for steps in count(1):
        fronts = {element: front - reached for element, front in fronts.items() if table.supply[element] >= steps}
        if not any(fronts.values()):
            break
        own, foreign = (
            {cell for element, front in fronts.items() if (element in side) == is_own for cell in front}
            for is_own in (True, False)
        )
        reached, won = reached | own | foreign, won | (own - foreign)
        fronts = {
            one: {near for cell in front for near in table.rules.neighbours(cell)} for one, front in fronts.items()
        }
    return won
