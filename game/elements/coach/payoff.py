"""How a solved trap or endgame goes on to the win. Every puzzle is a duel."""

from collections.abc import Iterator

from game.elements.actions import after
from game.elements.coach import foresight
from game.elements.legal import legal_moves
from game.elements.moves import PASS, ElementsMove
from game.elements.table import ElementsTable as Table


def sprung_trap(table: Table, seat: str) -> Iterator[ElementsMove]:
    """The rival defends beside its own stacks, and falls all the same. It leaves the last blow to the seat."""
    while table.turn and table.turn != seat:
        yield (move := min(foresight.nearest_first(table), key=lambda move: after(table, move).turn is None))
        table = after(table, move)
    if table.turn:
        yield from min((line for line, _ in foresight.knockouts(table, *foresight.rivals(table, seat))), key=len)


def won_endgame(table: Table, seat: str) -> Iterator[ElementsMove]:
    """The rival takes what lead it can at each move, and the seat passes as soon as that wins."""
    while table.turn:
        sequels = {move: after(table, move) for move in sorted(legal_moves(table), key=lambda move: move != PASS)}
        if table.turn == seat:
            move = next(move for move, then in sequels.items() if foresight.wins_by_force(then, seat))
        else:
            leads = {move: foresight.lead(then, seat) for move, then in sequels.items()}
            move = min(leads, key=leads.__getitem__)
        yield move
        table = sequels[move]
