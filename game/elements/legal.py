"""Which moves are legal, and why the others are not."""

from game.elements.moves import PASS, ElementsMove, attack, build, put
from game.elements.table import GOLD, ElementsTable
from game.messages import Message


def legal_moves(table: ElementsTable) -> tuple[ElementsMove, ...]:
    seat = table.turn
    if seat is None:
        return ()
    if seat not in table.entered:
        return tuple(growth(table, seat, [])) or (PASS,)
    growing: list[ElementsMove] = []
    attacking: list[ElementsMove] = []
    for element in table.rules.controlled(seat):
        cells = sorted(table.cells_of(element))
        growing += growth(table, element, cells)
        attacking += attacks(table, element, cells)
    return (*growing, *attacking) if growing else (*attacking, PASS)


def growth(table: ElementsTable, element: str, cells: list[str]) -> list[ElementsMove]:
    """The moves that cost a token: entering, expanding and building."""
    if not table.supply[element]:
        return []
    board, neighbours = table.board, table.rules.board.neighbours
    sources = cells if element in table.entered else [table.rules.homes[element]]
    free = {near for cell in sources for near in neighbours[cell] if near not in board}
    return [put(element, cell) for cell in sorted(free)] + [build(cell) for cell in cells if board[cell].height < GOLD]


def attacks(table: ElementsTable, element: str, cells: list[str]) -> list[ElementsMove]:
    board, neighbours, prey = table.board, table.rules.board.neighbours, table.rules.prey[element]
    return [
        attack(cell, target)
        for cell in cells
        for target in neighbours[cell]
        if (defender := board.get(target)) and defender.element in prey and defender.height < GOLD
    ]


def broken_rule(table: ElementsTable, move: ElementsMove) -> Message:
    """The first rule that an illegal move breaks."""
    rules, seat = table.rules, table.turn
    assert seat is not None
    for cell in filter(None, (move.cell, move.target)):
        if cell in rules.board.homes:
            return _because("home", cell=cell)
        if cell not in rules.board.axial:
            return _because("off_board", cell=cell)
    if seat not in table.entered and move.element != seat:
        return _because("first_turn", element=rules.seat_name(seat))
    if move.cell is None:
        return _because("pass")
    stack = table.board.get(move.cell)
    element = move.element or (stack.element if stack else None)
    if element is None:
        return _because("no_stack", cell=move.cell)
    if element not in rules.elements:
        return _because("unknown_element", element=element)
    name = rules.seat_name(element)
    if element not in rules.controlled(seat):
        return _because("not_controlled", element=name, yours=tuple(map(rules.seat_name, rules.controlled(seat))))
    if move.target is not None:
        return _broken_attack_rule(table, element, move.cell, move.target)
    if element in table.dead():
        return _because("dead", element=name)
    if move.kind == "build" and stack and stack.height == GOLD:
        return _because("gold_is_highest", cell=move.cell)
    if not table.supply[element]:
        return _because("no_tokens", element=name)
    if stack:
        return _because("taken", cell=move.cell)
    if element in table.entered:
        return _because("not_touching", element=name, cell=move.cell)
    return _because("not_a_start", element=name, cells=rules.start_cells(element))


def _broken_attack_rule(table: ElementsTable, element: str, cell: str, target: str) -> Message:
    rules, defender = table.rules, table.board.get(target)
    if target not in rules.neighbours(cell):
        return _because("too_far", cell=cell, target=target)
    if defender is None:
        return _because("no_stack", cell=target)
    if defender.element == element:
        return _because("own_element")
    if defender.element in rules.allies(element):
        return _because("allies", element=rules.seat_name(element), other=rules.seat_name(defender.element))
    return _because("gold_is_safe")


def _because(rule: str, **values: object) -> Message:
    return Message(f"elements.illegal.{rule}", **values)
