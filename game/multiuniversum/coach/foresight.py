"""What can be done for certain. `known` is the table of a view, and `table` any whole table that grew out of it."""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.multiuniversum import scoring
from game.multiuniversum.actions import after
from game.multiuniversum.legal import legal_moves
from game.multiuniversum.moves import MultiuniversumMove
from game.multiuniversum.table import MultiuniversumTable as Table
from game.multiuniversum.table import adding, without

Line = tuple[MultiuniversumMove, ...]
Plan = tuple[Line, Table]  # with the table that it leaves

LONGEST_PLAN = 2  # actions after the one being explained


def is_sure(known: Table, table: Table, move: MultiuniversumMove) -> bool:
    """Whether the move draws no card, and names or takes no portal that was hidden."""
    here = table.pawns[table.mover]
    if move.kind == "seal":
        return _are_known(known, table.stacks[here - 1][:1])
    if move.kind == "ability" and table.rules.ability(here) == "reorder":
        return _are_known(known, table.stacks[move.places[0] - 1])
    return move.kind not in ("search", "discard") and (move.kind, table.rules.ability(here)) != ("ability", "draw")


def _are_known(known: Table, portals: tuple[str, ...]) -> bool:
    return known.memories[known.mover].placed.issuperset(portals)


def sure_moves(known: Table, table: Table) -> list[MultiuniversumMove]:
    """The sure moves that can lead to a seal in this turn: the last action has to be the seal itself."""
    moves = legal_moves(table)
    if table.actions_left == 1 and not table.due:
        moves = tuple(move for move in moves if move.kind == "seal")
    return [move for move in moves if is_sure(known, table, move)]


def sure_seals(known: Table, table: Table, actions: int) -> Iterator[Plan]:
    """Every sure line of at most so many actions that ends in a seal, with the table after it."""
    if table.turn != known.turn or not table.actions_left or actions <= 0:
        return
    for move in sure_moves(known, table):
        if move.kind == "seal" or actions > 1 or table.due:
            then = after(table, move)
            if move.kind == "seal":
                yield (move,), then
            left = actions if table.due else actions - 1
            yield from (((move, *rest), end) for rest, end in sure_seals(known, then, left))


def once_sealed(table: Table, seat: str, place: int) -> Table:
    """The labs and stacks if a seat sealed the portal at a place, whatever tools it lacks."""
    portal = table.stacks[place - 1][0]
    return table._replace(
        stacks=tuple(stack[1:] if at == place else stack for at, stack in enumerate(table.stacks, 1)),
        tools={**table.tools, seat: without(table.tools[seat], *table.payment(seat, portal)[0])},
        sealed=adding(table.sealed, seat, portal),
    )


def last_seals(table: Table, seat: str) -> Iterator[tuple[int, Table]]:
    """The places whose seal would end the game, with the final table if the seat made it, whatever tools it lacks.

    They come clockwise from where the seat stands. The automaton walks that way, so only its next seal counts.
    """
    places, here = table.rules.places, table.pawns[seat] - 1
    reach = len(places) if seat != table.automaton else 1 if table.can_seal(seat) else 2
    for place in (places[here:] + places[:here])[:reach]:
        if table.is_last_seal(place):
            yield place, once_sealed(table, seat, place)._replace(turn=None)


def endings(table: Table, seat: str) -> Iterator[tuple[int, Table]]:
    """Those that the seat has the tools for. A rival's include the ones that it was seen to recycle."""
    for place, end in last_seals(table, seat):
        missing = table.payment(seat, end.sealed[seat][-1])[1]
        if not missing or (seat != table.mover and can_prepare(table, seat, missing, place)):
            yield place, end


def losing_endings(table: Table, seat: str) -> Iterator[tuple[int, Table]]:
    """Those of a seat's `endings` that leave the mover beaten."""
    return ((place, end) for place, end in endings(table, seat) if has_lost(end, table.mover))


def can_prepare(table: Table, seat: str, tools: list[str], place: int) -> bool:
    """From the cards known to be in its hand, with actions left to get there and to seal."""
    in_hand = Counter(table.rules.cards[card].tool for card in table.hands[seat] if card)
    actions = len(tools) + (table.pawns[seat] != place) + 1
    return Counter(tools) <= in_hand and actions <= table.rules.definitions.turn.actions


def sealed_either_way(seat: str, some: Iterable[Plan], others: Iterable[Plan]) -> set[str]:
    """The portals that one and the same line seals among both. Putting a stack in order is no step of its own."""

    def actions(line: Line) -> Line:
        return tuple(move for move in line if move.kind != "order")

    one, other = ({(actions(line), end.sealed[seat][-1]) for line, end in plans} for plans in (some, others))
    return {portal for _, portal in one & other}


def has_lost(table: Table, seat: str) -> bool:
    return table.turn is None and seat not in scoring.result(table).winners
