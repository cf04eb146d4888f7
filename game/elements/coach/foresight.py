"""Small exact searches: who can wipe out whom, and which positions are won whatever the rival does."""

import math
from collections.abc import Collection, Container, Iterator
from functools import reduce
from itertools import combinations

from game.elements import scoring
from game.elements.actions import after
from game.elements.legal import legal_moves
from game.elements.moves import PASS, ElementsMove
from game.elements.table import ElementsTable as Table

FORESIGHT = 2  # actions; where turns are longer, threats that need more go unseen
LONGEST_HUNT = 3  # but one rival's wipe-out is seen in the longest turn that set-up offers

Line = tuple[ElementsMove, ...]


def rivals(table: Table, seat: str) -> list[str]:
    return [other for other in table.still_in() if other != seat]


def lead(table: Table, seat: str) -> int:
    return scoring.score(table, seat) - max(scoring.score(table, other) for other in table.order if other != seat)


def has_won(table: Table, seat: str) -> bool:
    return table.turn is None and scoring.result(table).winners == {seat}


def has_lost(table: Table, seat: str) -> bool:
    return table.turn is None and seat not in scoring.result(table).winners


def turn_of(table: Table, seat: str) -> Table:
    """The same board, with a whole turn for this seat."""
    return table._replace(turn=seat, actions_left=table.actions_of(seat))


def wipe_outs(table: Table, victim: str, actions: int = FORESIGHT) -> Iterator[tuple[Line, Table]]:
    """The ways in which the mover can kill an element in what is left of the turn, and the tables they lead to."""
    actions, cells = min(actions, table.actions_left), table.cells_of(victim)
    if not 0 < len(cells) <= actions:  # an action removes one of its stacks at most
        return
    # Each stack takes a fight, and each action to spare lets the first be made from one cell further away.
    spare, near = actions - len(cells), set(cells)
    for _ in range(spare):
        near = near.union(*map(table.rules.neighbours, near))
    for move in legal_moves(table):
        if (move.target or spare) and (move.cell in near or move.target in near):
            then = after(table, move)
            if not then.cells_of(victim):
                yield (move,), then
            elif then.turn == table.turn:
                yield from (((move, *rest), end) for rest, end in wipe_outs(then, victim, actions - 1))


def rivals_attacks(table: Table, seat: str) -> Iterator[tuple[str, str]]:
    """From which cell and on which the seat's rivals could attack, given a turn on this board."""
    moves = (move for rival in rivals(table, seat) for move in legal_moves(turn_of(table, rival)))
    return ((str(move.cell), move.target) for move in moves if move.target)


def threats(table: Table, seat: str, elements: Container[str], margin: int) -> list[tuple[str, str]]:
    """The attacks that the seat's rivals could make on some elements, from stacks at least `margin` taller."""
    board = table.board
    return [
        (cell, target)
        for cell, target in rivals_attacks(table, seat)
        if board[target].element in elements and board[cell].height - board[target].height >= margin
    ]


def hunter(table: Table, seat: str, victim: str) -> str | None:
    """A rival of the seat who could kill the element, given a turn on this board."""
    return next((one for one in rivals(table, seat) if any(wipe_outs(turn_of(table, one), victim, LONGEST_HUNT))), None)


def relay(table: Table, seat: str) -> tuple[str, str, str] | None:
    """Two rivals and an element of both: the first could bring it near enough for the second to put the seat out."""
    cells, (_, *in_turn) = table.cells_of(seat), table.rules.turn_order((seat, *rivals(table, seat)))
    for first, second in combinations(in_turn, 2) if len(cells) <= FORESIGHT else ():
        shared = (one for one in table.rules.controlled(first) if one in table.rules.controlled(second))
        for element in (one for one in shared if seat in table.rules.prey[one]):
            marches = _marches(turn_of(table, first), element, cells, FORESIGHT)
            if any(any(wipe_outs(turn_of(end, second), seat)) for end in marches):
                return first, second, element
    return None


def _marches(table: Table, element: str, goals: Collection[str], actions: int) -> Iterator[Table]:
    """Where the mover's expansions towards some cells lead, with the game still on."""
    distance = table.rules.board.distance
    for move in legal_moves(table) if actions else ():
        is_near = move.element == element and any(distance(str(move.cell), goal) <= actions + 1 for goal in goals)
        if is_near and (then := after(table, move)).turn:
            yield then
            yield from _marches(then, element, goals, (actions - 1) * (then.turn == table.turn))


def hunt(table: Table, hunter: str, victim: str) -> Line:
    """One of the hunter's shortest ways to kill an element, given a turn on this board.

    A hunter who commands the victim too could make it strike first, but a blow aimed at it is easier to read.
    """
    start, cells = turn_of(table, hunter), table.cells_of(victim)
    ways = ([line for line, _ in wipe_outs(start, victim, actions + 1)] for actions in range(LONGEST_HUNT))
    return min(next(filter(None, ways)), key=lambda line: sum(move.cell in cells for move in line))


def weapon(table: Table, hunter: str, victim: str) -> str:
    """The element whose stack would fight the victim's last, in that `hunt`."""
    *first, last = hunt(table, hunter, victim)
    board = reduce(after, first, turn_of(table, hunter)).board
    return next(board[cell].element for cell in map(str, (last.cell, last.target)) if board[cell].element != victim)


def is_safe(table: Table, seat: str) -> bool:
    return seat in table.still_in() and hunter(table, seat, seat) is None


def knockouts(table: Table, rival: str) -> Iterator[tuple[Line, Table]]:
    """The mover's ways to put a rival out without going out too, unless that wins."""
    seat = str(table.turn)
    return ((line, end) for line, end in wipe_outs(table, rival) if seat in end.still_in() or has_won(end, seat))


def closings(table: Table) -> Iterator[Table]:
    """The games that the mover can win in what is left of the turn, by filling the board or with the last pass."""
    seat, free = str(table.turn), len(table.rules.board.cells) - len(table.board)
    can_fill = free <= min(FORESIGHT, table.actions_left)
    if not can_fill and table.passes + 1 < len(table.still_in()):
        return
    for move in legal_moves(table):
        if can_fill or move == PASS:
            then = after(table, move)
            if has_won(then, seat) and len(then.still_in()) > 1:
                yield then
            elif then.turn == seat and table.actions_left <= FORESIGHT:
                yield from closings(then)


def closed_out(table: Table, seat: str) -> Table | None:
    """One of the next rival's `closings`, if there is one however the seat finishes its turn."""
    if table.turn is None or (table.turn == seat and table.actions_left >= FORESIGHT):
        return None
    if table.turn != seat:
        return next(closings(table), None)
    end = None
    for then in (after(table, move) for move in legal_moves(table)):
        if not has_lost(then, seat) and (end := closed_out(then, seat)) is None:
            return None
    return end


def is_trap(table: Table, seat: str) -> bool:
    """In a duel: however the rival finishes this turn, the seat can put them out in the next."""
    if table.turn is None:
        return has_won(table, seat)
    if table.turn == seat:
        return any(knockouts(table, *rivals(table, seat)))
    return all(is_trap(after(table, move), seat) for move in nearest_first(table))


def nearest_first(table: Table) -> list[ElementsMove]:
    """The legal moves, from those beside the mover's own stacks: the likeliest escapes, and the easiest to follow."""
    stacks = table.cells_of(str(table.turn))

    def remoteness(move: ElementsMove) -> float:
        return min(table.rules.board.distance(move.cell, cell) for cell in stacks) if move.cell else math.inf

    return sorted(legal_moves(table), key=remoteness)


def wins_by_force(table: Table, seat: str) -> bool:
    """Whether the seat wins against every defence. It plays the game out, so it is for when the tokens are spent."""
    known: dict[object, bool] = {}

    def wins(now: Table) -> bool:
        if now.turn is None:
            return has_won(now, seat)
        key = frozenset(now.board.items()), tuple(now.supply.values()), now.turn, now.actions_left, now.passes
        if key not in known:
            outcomes = (wins(after(now, move)) for move in reversed(legal_moves(now)))  # passing is soonest settled
            known[key] = any(outcomes) if now.turn == seat else all(outcomes)
        return known[key]

    return wins(table)
