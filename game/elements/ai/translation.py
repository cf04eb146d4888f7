"""Between the engine's tables and moves, and the inner form."""

from game.elements import moves as notation
from game.elements.ai.grid import RING, grid_of
from game.elements.ai.positions import (
    ACTIONS,
    ATTACK,
    ENTERED,
    GOLD,
    LEFT,
    LIVING,
    MOVER,
    PASS,
    PASSES,
    SEATS,
    TALL,
    TEAM,
    Moves,
    Positions,
)
from game.elements.moves import ElementsMove
from game.elements.table import BRONZE, SILVER, ElementsTable


def inner_form(table: ElementsTable) -> Positions:
    """A batch of this one position, in which the game is not over."""
    rules, ring = table.rules, table.rules.seats
    grid = grid_of(rules.board.radius)
    position = Positions.blank(grid, 1)
    stacks = {rules.board.axial[cell]: stack for cell, stack in table.board.items()}
    for place, element in enumerate(ring):
        position.stacks[place] = grid.mask([cell for cell, stack in stacks.items() if stack.element == element])
        position.supply[place] = table.supply[element]
    for plane, lower in ((TALL, BRONZE), (GOLD, SILVER)):
        position.planes[plane] = grid.mask([cell for cell, stack in stacks.items() if stack.height > lower])
    for row, elements in ((SEATS, table.seats), (LIVING, table.still_in()), (ENTERED, table.entered)):
        position.numbers[row] = sum(1 << ring.index(element) for element in elements)
    for row, number in ((LEFT, table.actions_left), (ACTIONS, rules.actions), (PASSES, table.passes)):
        position.numbers[row] = number
    position.numbers[MOVER] = ring.index(table.turn)
    return position


def engine_moves(table: ElementsTable, moves: Moves) -> list[ElementsMove]:
    """The moves of `inner_form(table)`, as the engine names them."""
    board, ring = table.rules.board, table.rules.seats
    grid, mover = grid_of(board.radius), ring.index(table.turn)
    names = {bit: board.name(cell) for cell, bit in grid.bit.items()}

    def named(kind: int, bit: int) -> ElementsMove:
        if kind == PASS:
            return notation.PASS
        if kind >= ATTACK:
            return notation.attack(names[bit], names[bit + grid.steps[kind - ATTACK]])
        if names[bit] in table.board:
            return notation.build(names[bit])
        return notation.put(ring[(mover + int(TEAM[kind])) % RING], names[bit])

    return list(map(named, moves.kind.tolist(), moves.bit.tolist()))
