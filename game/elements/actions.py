"""What a legal move does to the table."""

from game.core import Event
from game.elements.moves import ElementsMove
from game.elements.table import BRONZE, ElementsTable, Stack


def clash(attacker: int, defender: int) -> tuple[int, int]:
    """Heights left after an attack: both stacks lose as much as the lower one has."""
    loss = min(attacker, defender)
    return attacker - loss, defender - loss


def aftermath(attacker: Stack, defender: Stack) -> tuple[Stack | None, Stack | None]:
    """What stands on the attacker's cell and on the target: one surviving token advances, any other stays."""
    attackers, defenders = clash(attacker.height, defender.height)
    if attackers:
        return _stack(attacker.element, attackers - 1), Stack(attacker.element, BRONZE)
    return None, _stack(defender.element, defenders)


def _stack(element: str, height: int) -> Stack | None:
    return Stack(element, height) if height else None


def after(table: ElementsTable, move: ElementsMove) -> ElementsTable:
    seat = table.turn
    assert seat is not None
    if move.cell is None:
        changed = _pass(table, seat)
    elif move.target is None:
        changed = _add_token(table, seat, move.element or table.board[move.cell].element, move.cell)
    else:
        changed = _attack(table, seat, move.cell, move.target)
    return _move_on(table, changed, seat)


def _pass(table: ElementsTable, seat: str) -> ElementsTable:
    whole_turn = table.actions_left == table.actions_of(seat)
    return table._replace(actions_left=0, passes=table.passes + whole_turn, events=(Event("pass", seat),))


def _add_token(table: ElementsTable, seat: str, element: str, cell: str) -> ElementsTable:
    height = table.board[cell].height + 1 if cell in table.board else BRONZE
    kind = "build" if height > BRONZE else "expand" if element in table.entered else "enter"
    return table._replace(
        board={**table.board, cell: Stack(element, height)},
        supply={**table.supply, element: table.supply[element] - 1},
        entered=table.entered | {element},
        actions_left=table.actions_left - 1,
        passes=0,
        events=(Event(kind, seat, (element, cell), (height,)),),
    )


def _attack(table: ElementsTable, seat: str, cell: str, target: str) -> ElementsTable:
    board = dict(table.board)
    attacker, defender = board.pop(cell), board.pop(target)
    for place, left in zip((cell, target), aftermath(attacker, defender), strict=True):
        if left:
            board[place] = left
    fought = table._replace(board=board, actions_left=table.actions_left - 1, passes=0)
    things = (attacker.element, cell, defender.element, target)
    events = [Event("attack", seat, things, (attacker.height, defender.height))]
    dead = fought.dead()
    for element in (defender.element, attacker.element):
        if element in dead:
            events.append(Event("death", seat, (element,)))
            if element in table.seats:
                events.append(Event("out", element))
    return fought._replace(events=tuple(events))


def _move_on(before: ElementsTable, table: ElementsTable, seat: str) -> ElementsTable:
    """Ends the game or the turn if either is due."""
    still_in = table.still_in()
    if len(still_in) <= 1 or table.is_full() or table.passes >= len(still_in):
        return table._replace(turn=None, actions_left=0, finalists=still_in or before.still_in())
    if table.actions_left and seat in still_in:
        return table
    place = table.order.index(seat) + 1
    following = next(other for other in table.order[place:] + table.order[:place] if other in still_in)
    return table._replace(turn=following, actions_left=table.actions_of(following))
