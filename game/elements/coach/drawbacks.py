"""What a move lacks beside a better one. Each function yields what is true of the two, the gravest first."""

from collections.abc import Container
from itertools import chain

from game.elements.actions import after
from game.elements.board import distance
from game.elements.coach.foresight import (
    FORESIGHT,
    closed_out,
    has_lost,
    has_won,
    hunter,
    is_safe,
    knockouts,
    lead,
    rivals,
    rivals_attacks,
)
from game.elements.coach.reasons import NEAR, TELLING, Change, Reasons, can_be_saved, can_walk, gap, means, room
from game.elements.legal import attacks, legal_moves
from game.elements.scoring import ending, result, score
from game.elements.table import BRONZE, ElementsTable
from game.messages import Message

VOICE = "drawback"
HABITS = {
    "allies": ("benches", "benches_for_nothing", "shuts_out"),
    "front": ("can_wait", "stays_back", "concedes", "lags", "squanders", "spends"),
    "centre": ("cramps", "enters_aside", "hugs_the_rim"),
    "building": ("towers", "piles_up"),
    "safety": ("endangers", "abandons", "exposes", "offers", "overreaches", "lends"),
    "costs": ("goes_out", "sacrifices", "trades", "opens", "breaks_up"),
    "initiative": ("spares", "leaves_standing", "waits", "idles"),
    "ending": ("loses", "lets_win_board_full", "lets_win_all_passed"),
}


def drawback(played: Change, better: Change) -> Message | None:
    grave = (_loses, _spares, _endangers, _hands_over, _exposes, _sacrifices, _falls_behind, _abandons, _exposes_ally)
    slight = (_lends, _squanders, _concedes, _opens, _trades, _cramps, _enters_aside, _shuts_out, _benches)
    faint = (_can_wait, _breaks_up, _idles, _leaves_standing, _offers, _lags, _stays_back, _overreaches, _hugs_the_rim)
    finders = (*grave, *slight, *faint, _spends, _towers, _piles_up, _aims_low)
    return next(chain.from_iterable(find(played, better) for find in finders), None)


def _loses(played: Change, better: Change) -> Reasons:
    if has_lost(played.now, played.seat) and not has_lost(better.now, played.seat):
        yield played.says("loses", VOICE)
    if played.seat in set(better.now.still_in()) - set(played.now.still_in()) and played.now.turn:
        yield played.says("goes_out", VOICE, element=played.seat)


def _can_fell(change: Change, rival: str) -> bool:
    now = change.now
    return rival in now.dead() or (now.turn == change.seat and any(knockouts(now, rival)))


def _spares(played: Change, better: Change) -> Reasons:
    if played.now.actions_left <= FORESIGHT and not has_won(played.now, played.seat):
        for rival in rivals(played.before, played.seat):
            if _can_fell(better, rival) and not _can_fell(played, rival):
                yield played.says("spares", VOICE, other=rival)


def _is_secure(table: ElementsTable, seat: str) -> bool:
    return can_be_saved(table, seat) if table.turn == seat else is_safe(table, seat)


def _endangers(played: Change, better: Change) -> Reasons:
    seat, now = played.seat, played.now
    if now.turn is None or better.now.turn is None or now.rules.actions > FORESIGHT:
        return
    if (rival := hunter(now, seat, seat)) and _is_secure(better.now, seat) and not _is_secure(now, seat):
        yield played.says("endangers", VOICE, element=seat, rival=rival, means=means(now, rival, seat))


def _hands_over(played: Change, better: Change) -> Reasons:
    seat = played.seat
    if (end := closed_out(played.now, seat)) and not has_lost(better.now, seat) and not closed_out(better.now, seat):
        (winner,) = result(end).winners
        yield played.says(f"lets_win_{ending(end)}", VOICE, rival=winner)


def _abandons(played: Change, better: Change) -> Reasons:
    """An ally that is nobody's own element, once the turn can do no more for it."""
    seat, now, instead = played.seat, played.now, better.now
    if now.turn in (None, seat) or instead.turn in (None, seat) or now.rules.actions > FORESIGHT:
        return
    for ally in now.rules.allies(seat):
        is_spared = ally not in now.order and instead.cells_of(ally) and not hunter(instead, seat, ally)
        if is_spared and (rival := hunter(now, seat, ally)):
            yield played.says("abandons", VOICE, element=ally, rival=rival, means=means(now, rival, ally))


def _threats(table: ElementsTable, seat: str, elements: Container[str], margin: int) -> list[tuple[str, str]]:
    """The attacks that the seat's rivals could make on some elements, from stacks at least `margin` taller."""
    board = table.board
    return [
        (cell, target)
        for cell, target in rivals_attacks(table, seat)
        if board[target].element in elements and board[cell].height - board[target].height >= margin
    ]


def _prey(table: ElementsTable, seat: str, element: str) -> dict[str, str]:
    """An element's stacks that a rival of the seat could take with a taller one, each with that one's element."""
    return {target: table.board[cell].element for cell, target in _threats(table, seat, (element,), 1)}


def _exposes(played: Change, better: Change, element: str | None = None) -> Reasons:
    """The seat's own stacks, unless another element is given. An old threat can wait for the turn's last action."""
    seat, element = played.seat, element or played.seat
    if played.now.turn and better.now.turn:
        exposed, anyway = (_prey(change.now, seat, element) for change in (played, better))
        can_wait = _prey(played.before, seat, element) if played.now.turn == seat else {}
        for cell in sorted(exposed.keys() - anyway.keys() - can_wait.keys()):
            yield played.says("exposes", VOICE, cell=cell, other=exposed[cell])


def _exposes_ally(played: Change, better: Change) -> Reasons:
    for ally in played.before.rules.allies(played.seat):
        if ally not in played.before.order:
            yield from _exposes(played, better, ally)


def _borrowers(change: Change) -> list[str]:
    """The rivals who command the seat's element, and could throw away its new stack; the next to move first."""
    now, cell = change.now, str(change.move.cell)
    if change.move.element != change.seat or not now.turn or not any(attacks(now, change.seat, [cell])):
        return []
    borrowers = [rival for rival in rivals(now, change.seat) if change.seat in now.rules.controlled(rival)]
    return sorted(borrowers, key=lambda rival: (now.order.index(rival) - now.order.index(change.seat)) % len(now.order))


def _lends(played: Change, better: Change) -> Reasons:
    if better.move.element == played.seat and not _borrowers(better):
        for rival in _borrowers(played):
            yield played.says("lends", VOICE, element=played.seat, rival=rival, cell=str(played.move.cell))


def _tokens_lost(change: Change, element: str) -> int:
    before, now = (
        sum(one.height for one in t.board.values() if one.element == element) for t in (change.before, change.now)
    )
    return max(0, before - now)


def _sacrifices(played: Change, better: Change) -> Reasons:
    """An attack that empties a cell of the seat's own and takes none."""
    seat = played.seat
    if played.move.target and score(played.now, seat) < score(played.before, seat) <= score(better.now, seat):
        yield played.says("sacrifices", VOICE, cell=str(played.move.cell))


def _trades(played: Change, better: Change) -> Reasons:
    """Beside a move that costs the seat's side no token at all."""
    side = played.side()
    if played.move.target and not any(_tokens_lost(better, element) for element in side):
        attacker = played.before.board[str(played.move.cell)].element
        if attacker in side:
            yield played.says("trades", VOICE, element=attacker, count=_tokens_lost(played, attacker))


def _falls_behind(played: Change, better: Change) -> Reasons:
    if (cells := lead(better.now, played.seat) - lead(played.now, played.seat)) > 0:
        yield played.says("falls_behind", VOICE, count=cells, crowd=len(played.before.order) > 2)


def _concedes(played: Change, better: Change) -> Reasons:
    """The cell that the better move would have taken first. As in its reason, one that it walls off comes first."""
    can_follow = played.now.turn == played.seat and better.move in legal_moves(played.now)
    if (element := better.move.element) is None or can_follow:
        return
    walled = () if element == played.seat else played.before.rules.allies(element)
    for other in sorted(played.foreign(), key=lambda other: other not in walled):
        if other != element and (cell := str(better.move.cell)) in room(played.now, other):
            yield played.says("concedes", VOICE, cell=cell, other=other)


def _opens(played: Change, better: Change) -> Reasons:
    """A cell that the attack empties, and that the turn can no longer fill."""
    emptied = played.before.board.keys() - played.now.board.keys()
    for rival in rivals(played.now, played.seat) if played.now.turn not in (None, played.seat) else ():
        if len(theirs := room(played.now, rival)) > len(instead := room(better.now, rival)):
            for cell in sorted(emptied & (theirs - instead)):
                yield played.says("opens", VOICE, cell=cell, other=rival)


def _cramps(played: Change, better: Change) -> Reasons:
    left, instead = (len(room(change.now, change.seat)) for change in (played, better))
    if left and instead - left >= TELLING:  # with none left, it is the supply that has run out
        yield played.says("cramps", VOICE, element=played.seat, count=left, instead=instead)


def _roomier_entry(change: Change) -> tuple[int, str] | None:
    """The room that the entering element could have had, and from which cell, if that is more than it has."""
    element, before = change.move.element, change.before
    if element is None or element in before.entered:
        return None
    entries = (move for move in legal_moves(before) if move.element == element)
    most = max((len(room(after(before, move), element)), str(move.cell)) for move in entries)
    return most if most[0] > len(room(change.now, element)) else None


def _enters_aside(played: Change, better: Change) -> Reasons:
    element = str(played.move.element)
    if element in played.side() and (roomier := _roomier_entry(played)) and not _roomier_entry(better):
        (instead, middle), cell, count = roomier, str(played.move.cell), len(room(played.now, element))
        yield played.says(
            "enters_aside", VOICE, element=element, cell=cell, count=count, middle=middle, instead=instead
        )


def _ally_placed(change: Change) -> str | None:
    """Not one that is a rival too."""
    element = change.move.element
    return None if element in (change.seat, *rivals(change.before, change.seat)) else element


def _shuts_out(played: Change, better: Change) -> Reasons:
    """The move takes the last free start cell of an ally that has yet to enter."""
    for ally in sorted(played.side().difference(played.now.entered)):
        if room(played.before, ally) == {played.move.cell} != {better.move.cell}:
            yield played.says("shuts_out", VOICE, element=ally)


def _benches(played: Change, better: Change) -> Reasons:
    if (ally := _ally_placed(better)) and ally not in played.now.entered:
        if _is_undisputed(played):
            yield played.says("benches_for_nothing", VOICE, element=ally, cell=str(played.move.cell))
        yield played.says("benches", VOICE, element=ally)


def _lags(played: Change, better: Change) -> Reasons:
    if (ally := _ally_placed(better)) is None:
        return
    for rival in rivals(played.now, played.seat):
        steps, instead = (gap(change.now, ally, rival) for change in (played, better))
        if steps > instead and 0 < instead <= NEAR:
            yield played.says("lags", VOICE, element=ally, other=rival, count=steps, instead=instead)


def _is_undisputed(change: Change) -> bool:
    """Whether the move expands to a cell that no foe touches, and that no rival could take in their next turn."""
    before = change.before
    if change.move.element not in before.entered or _meets_foes(change):
        return False
    around = {change.move.cell, *before.rules.neighbours(str(change.move.cell))}
    shared = [element for element in change.side() - {change.move.element} if change.is_hostile(element)]
    return all(around.isdisjoint(room(before, other)) for other in (*change.foreign(), *shared))


def _can_wait(played: Change, better: Change) -> Reasons:
    """A cell far from any foe, where the better move is at the front or on the way there."""
    if _is_undisputed(played):
        lags = played.move.element != better.move.element and any(_lags(played, better))
        players = rivals(played.before, played.seat)
        is_farther = lags and _nearest(played, players)[0] > _nearest(better, players)[0]
        if _meets_foes(better) or is_farther:
            yield played.says("can_wait", VOICE, cell=str(played.move.cell))


def _nearest(change: Change, elements: list[str]) -> tuple[int, str]:
    """The steps from the move's cell to the nearest stack of these elements, and its element; 0 with none."""
    table, cell = change.before, str(change.move.cell)
    found = ((table.rules.board.distance(cell, at), other) for other in elements for at in table.cells_of(other))
    return min(found, default=(0, ""))


def _breaks_up(played: Change, better: Change) -> Reasons:
    """A tall stack, where the better attack makes do with a bronze."""
    if played.move.target and better.move.target:
        used, instead = (change.before.board[str(change.move.cell)] for change in (played, better))
        if used.height > instead.height == BRONZE and used.element not in rivals(played.before, played.seat):
            yield played.says("breaks_up", VOICE, element=used.element, cell=str(played.move.cell))


def _meets_foes(change: Change) -> bool:
    board, foes = change.before.board, change.foreign()
    nearby = change.before.rules.neighbours(change.move.cell) if change.move.cell else ()
    return any(board[cell].element in foes for cell in nearby if cell in board)


def _squanders(played: Change, better: Change) -> Reasons:
    cell, kinds = str(played.move.cell), (played.move.kind, better.move.kind)
    if kinds == ("build", "put") and played.before.board[cell].element == played.seat and not _meets_foes(played):
        yield played.says("squanders", VOICE, cell=cell)


def _stays_back(played: Change, better: Change) -> Reasons:
    if played.move.kind == "build" and _meets_foes(better) and not _meets_foes(played):
        yield played.says("stays_back", VOICE, cell=str(played.move.cell))


def _overreaches(played: Change, better: Change) -> Reasons:
    """Nearer than the better move puts the element, or leaves it."""
    if played.move.element == played.seat:
        foes = [other for other in played.foreign() if played.seat in played.before.rules.prey[other]]
        steps, other = _nearest(played, foes)
        is_own = better.move.element == played.seat
        instead = _nearest(better, foes)[0] if is_own else gap(better.now, played.seat, other)
        if steps < instead and steps <= NEAR and can_walk(played.now, other, steps):
            yield played.says("overreaches", VOICE, element=played.seat, other=other, count=steps)


def _hugs_the_rim(played: Change, better: Change) -> Reasons:
    if played.move.element and played.move.element == better.move.element:
        cell, other = str(played.move.cell), str(better.move.cell)
        axial = played.before.rules.board.axial
        if distance(axial[cell]) > distance(axial[other]):
            yield played.says("hugs_the_rim", VOICE, cell=cell, instead=other)


def _spends(played: Change, better: Change) -> Reasons:
    if (left := played.now.supply[played.seat]) < better.now.supply[played.seat]:
        yield played.says("spends", VOICE, count=left)


def _idles(played: Change, better: Change) -> Reasons:
    if played.move.kind == "pass":
        yield played.says("idles", VOICE, count=played.before.actions_left)


def _fellings(change: Change) -> list[tuple[str, str]]:
    """The rivals' attacks that would empty a cell of the seat's side, those on its own element first."""
    now, seat = change.now, change.seat
    found = _threats(now, seat, change.side(), 0) if now.turn else []
    return sorted(found, key=lambda fight: (now.board[fight[1]].element != seat, fight))


def _leaves_standing(played: Change, better: Change) -> Reasons:
    """The stack that the better move removes. If that costs the very stack in danger, only who strikes differs."""
    board = played.now.board
    for cell, target in sorted(_fellings(played), key=lambda fight: fight[1] == better.move.cell):
        if cell == better.move.target and better.now.board.get(cell, (None,))[0] != board[cell].element:
            sides = {"other": board[cell].element, "element": board[target].element}
            kind = "waits" if target == better.move.cell else "leaves_standing"
            yield played.says(kind, VOICE, cell=cell, target=target, **sides)


def _offers(played: Change, better: Change) -> Reasons:
    board, anyway = played.now.board, {target for _, target in _fellings(better)}
    for cell, target in _fellings(played):
        is_spent = better.move.target and target == better.move.cell  # the better move gives that stack up too
        if better.now.turn and target not in anyway and not is_spent:
            yield played.says("offers", VOICE, cell=target, other=board[cell].element, element=board[target].element)


def _towers(played: Change, better: Change) -> Reasons:
    def has_targets(change: Change) -> bool:
        return bool(change.targets(str(change.move.cell)))

    if played.move.kind == "build" == better.move.kind and has_targets(better) and not has_targets(played):
        yield played.says("towers", VOICE, cell=str(played.move.cell))


def _piles_up(played: Change, better: Change) -> Reasons:
    if (played.move.kind, better.move.kind) == ("build", "put"):
        cell = str(played.move.cell)
        element = played.now.board[cell].element
        if element in played.side():
            yield played.says("piles_up", VOICE, element=element, cell=cell, count=played.now.supply[element])


def _aims_low(played: Change, better: Change) -> Reasons:
    """Both attacks take a point from a rival, and the better one from a rival with more."""
    scores = {rival: score(played.before, rival) for rival in rivals(played.before, played.seat)}
    hit, instead = (
        max((rival for rival in scores if score(change.now, rival) < scores[rival]), key=scores.__getitem__, default="")
        for change in (played, better)
    )
    if hit and instead and scores[hit] < scores[instead]:
        yield played.says("aims_low", VOICE, element=hit, other=instead)
