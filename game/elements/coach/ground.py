"""What an element has on the board, and the empty cells that it could take: at once, and in the end."""

from collections.abc import Iterable

from game.elements.legal import growth
from game.elements.table import ElementsTable

WALLED_OFF = 10_000  # steps, more than any supply of tokens


def tokens_on_board(table: ElementsTable, element: str) -> int:
    return sum(stack.height for stack in table.board.values() if stack.element == element)


def room(table: ElementsTable, element: str) -> set[str]:
    """The cells where someone could put a token of the element."""
    if not any(element in table.rules.controlled(seat) for seat in table.still_in()):
        return set()
    return {str(move.cell) for move in growth(table, element, table.cells_of(element)) if move.element}


def land(table: ElementsTable, element: str) -> set[str]:
    """Its room, and every empty cell that joins it. Without a token to spend it has none."""
    found = edge = room(table, element)
    while edge:
        edge = {near for cell in edge for near in table.rules.neighbours(cell)} - table.board.keys() - found
        found = found | edge
    return found


def prospect(table: ElementsTable, element: str) -> int:
    """The most cells that it can still add if no stack falls."""
    return min(table.supply[element], len(land(table, element)))


def steps_from(table: ElementsTable, cells: Iterable[str], element: str) -> int:
    """To the element's nearest stack, over empty cells alone; 0 if there is no start or no stack."""
    goals, steps = set(table.cells_of(element)), 0
    seen = edge = set(cells)
    if not (edge and goals):
        return 0
    while edge.isdisjoint(goals):
        around = {near for cell in edge for near in table.rules.neighbours(cell)} - seen
        edge, steps = {cell for cell in around if cell in goals or cell not in table.board}, steps + 1
        if not edge:
            return WALLED_OFF
        seen = seen | edge
    return steps


def shortest_ways(table: ElementsTable, element: str, other: str) -> frozenset[str]:
    """The empty cells of an element's shortest walks to another."""
    steps = steps_from(table, table.cells_of(element), other)
    cells = land(table, element)
    return frozenset(cell for cell in cells if sum(steps_from(table, [cell], end) for end in (element, other)) == steps)
