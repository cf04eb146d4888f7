"""What the rivals can still do to a lead, once their own elements have nothing left to place."""

import math

from game.elements.actions import after
from game.elements.coach.foresight import rivals
from game.elements.legal import legal_moves
from game.elements.moves import PASS
from game.elements.table import BRONZE, GOLD
from game.elements.table import ElementsTable as Table


def most_lost(table: Table, seat: str) -> float:
    """A bound on the cells by which the seat's lead can shrink if it never attacks. Infinite if there is none."""
    if table.turn == seat and PASS in legal_moves(table) and after(table, PASS).turn is None:
        return 0
    rules, others = table.rules, rivals(table, seat)
    theirs = {element for rival in others for element in rules.controlled(rival)}
    if seat in theirs or any(table.supply[rival] for rival in others):
        return math.inf
    reach = {cell: steps for element in theirs for cell, steps in _reach(table, element).items()}
    exposed = [
        cell
        for cell in table.cells_of(seat)
        if table.board[cell].height < GOLD and any(rules.board.distance(cell, foe) <= reach[foe] for foe in reach)
    ]
    # Gold that beats bronze holds two cells afterwards.
    return len(exposed) + max(sum(stack == (rival, GOLD) for stack in table.board.values()) for rival in others)


def _reach(table: Table, element: str) -> dict[str, int]:
    """How far from each of its stacks it could strike. Each token in its supply takes it one step further.

    A taller stack can beat a lower one, advance a token, and strike again with that.
    """
    tokens = table.supply[element]
    if element not in table.entered:
        return {table.rules.homes[element]: 1 + tokens} if tokens else {}
    return {cell: 1 + (table.board[cell].height > BRONZE) + tokens for cell in table.cells_of(element)}
