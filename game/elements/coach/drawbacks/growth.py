"""What a move wastes in ground, tokens or time, beside a better one."""

import math

from game.elements.actions import after
from game.elements.board import distance
from game.elements.coach.change import TELLING, Change, Reasons
from game.elements.coach.drawbacks.fights import VOICE
from game.elements.coach.foresight import lead, rivals
from game.elements.coach.ground import WALLED_OFF, land, prospect, room, steps_from
from game.elements.coach.reasons import NEAR, attacker_of_own, can_walk, change_by, claimants, gap, gap_closed
from game.elements.legal import legal_moves
from game.elements.moves import ElementsMove
from game.elements.scoring import score, tie_break, tie_for_first
from game.elements.table import ElementsTable


def falls_behind(played: Change, better: Change) -> Reasons:
    if (cells := lead(better.now, played.seat) - lead(played.now, played.seat)) > 0:
        yield played.says("falls_behind", VOICE, count=cells, crowd=len(played.before.order) > 2)


def lags_in_the_tie(played: Change, better: Change) -> Reasons:
    tie, instead = tie_for_first(played.now, played.seat), tie_for_first(better.now, played.seat)
    if tie and instead and tie.margin < instead.margin:
        yield played.says("lags_in_the_tie", VOICE, **tie._asdict())


def _most_cells(table: ElementsTable, seat: str) -> int:
    return score(table, seat) + prospect(table, seat)


def crowds(played: Change, better: Change) -> Reasons:
    """Another element's new stack, on land that the seat's own has tokens for."""
    seat, now, others = played.seat, played.now, (played.before, better.now)
    if played.move.element not in (None, seat) and _most_cells(now, seat) < min(_most_cells(t, seat) for t in others):
        yield played.says("crowds", VOICE, element=seat, tokens=now.supply[seat], count=len(land(now, seat)))


def leaves_gap(played: Change, better: Change) -> Reasons:
    if played.now.turn and not _can_follow(played, better) and (closed := gap_closed(better)):
        other, cell = closed[1], str(better.move.cell)
        opened = land(played.now, other) - land(better.now, other)
        if cell in opened and land(played.now, played.seat) & opened - {cell}:
            yield played.says("leaves_gap", VOICE, element=played.seat, other=other, cell=cell)


def _can_follow(played: Change, better: Change) -> bool:
    return played.now.turn == played.seat and better.move in legal_moves(played.now)


def _claimant(played: Change, better: Change) -> str | None:
    """Who could take the better move's cell instead. As in its reason, one that it fences or walls off comes first."""
    if (element := better.move.element) is None:
        return None
    walled = () if element == played.seat else played.before.rules.allies(element)
    _, fenced = gap_closed(better) or (0, None)
    others = (other for other in claimants(played, played.now, str(better.move.cell)) if other != element)
    return min(others, key=lambda other: (other != fenced, other not in walled), default=None)


def concedes(played: Change, better: Change) -> Reasons:
    if not _can_follow(played, better) and (other := _claimant(played, better)):
        yield played.says("concedes", VOICE, cell=str(better.move.cell), other=other)


def cramps(played: Change, better: Change) -> Reasons:
    left, instead = (len(room(change.now, change.seat)) for change in (played, better))
    if 0 < left < played.now.supply[played.seat] and instead - left >= TELLING:  # or tokens are what it lacks
        yield played.says("cramps", VOICE, element=played.seat, count=left, instead=instead)


def _roomier_entry(change: Change) -> tuple[int, str] | None:
    """The room that the entering element could have had, and from which cell, if that is more than it has."""
    element, before = change.move.element, change.before
    if element is None or element in before.entered:
        return None
    entries = (move for move in legal_moves(before) if move.element == element)
    most = max((len(room(after(before, move), element)), str(move.cell)) for move in entries)
    return most if most[0] > len(room(change.now, element)) else None


def enters_aside(played: Change, better: Change) -> Reasons:
    element = str(played.move.element)
    if element in played.side() and (roomier := _roomier_entry(played)) and not _roomier_entry(better):
        (instead, middle), cell, count = roomier, str(played.move.cell), len(room(played.now, element))
        other = {"middle": middle, "instead": instead, "compares": better.move.element == element}
        yield played.says("enters_aside", VOICE, element=element, cell=cell, count=count, can=count > 0, **other)


def _ally_placed(change: Change) -> str | None:
    """Not one that is a rival too."""
    element = change.move.element
    return None if element in (change.seat, *rivals(change.before, change.seat)) else element


def shuts_out(played: Change, better: Change) -> Reasons:
    """The move takes the last free start cell of an ally that has yet to enter."""
    for ally in sorted(played.side().difference(played.now.entered)):
        fills_it_too = better.move.cell == played.move.cell and better.move.element != ally
        if room(played.before, ally) == {played.move.cell} and not fills_it_too:
            yield played.says("shuts_out", VOICE, element=ally)


def benches(played: Change, better: Change) -> Reasons:
    if (ally := _ally_placed(better)) and ally not in played.now.entered:
        if _is_undisputed(played):
            yield played.says("benches_for_nothing", VOICE, element=ally, cell=str(played.move.cell))
        yield played.says("benches", VOICE, element=ally)


def lags(played: Change, better: Change, within: float = NEAR) -> Reasons:
    if (ally := _ally_placed(better)) is None:
        return
    for rival in rivals(played.now, played.seat):
        steps, instead = (gap(change.now, ally, rival) for change in (played, better))
        if WALLED_OFF > steps > instead and 0 < instead <= within:
            yield played.says("lags", VOICE, element=ally, other=rival, count=steps, instead=instead)


def lags_afar(played: Change, better: Change) -> Reasons:
    return lags(played, better, math.inf)


def _is_undisputed(change: Change) -> bool:
    """Whether the move expands to a cell that no foe touches, and that no rival could take in their next turn."""
    before = change.before
    if change.move.element not in before.entered or _meets_foes(change):
        return False
    around = {change.move.cell, *before.rules.neighbours(str(change.move.cell))}
    shared = [element for element in change.side() - {change.move.element} if change.is_hostile(element)]
    return all(around.isdisjoint(room(before, other)) for other in (*change.foreign(), *shared))


def can_wait(played: Change, better: Change) -> Reasons:
    """A cell far from any foe, where the better move is at the front or on the way there."""
    if _is_undisputed(played):
        falls_back = played.move.element != better.move.element and any(lags(played, better))
        players = rivals(played.before, played.seat)
        is_farther = falls_back and _nearest(played, players)[0] > _nearest(better, players)[0]
        cells = {"cell": str(played.move.cell), "front": str(better.move.target or better.move.cell)}
        if other := _claimant(played, better):
            yield played.says("less_urgent", VOICE, other=other, **cells)
        if _meets_foes(better):
            yield played.says("off_the_front", VOICE, **cells)
        if is_farther:
            yield played.says("can_wait", VOICE, cell=cells["cell"])


def _nearest(change: Change, elements: list[str]) -> tuple[int, str]:
    """The steps from the move's cell to the nearest stack of these elements, and its element; 0 with none."""
    table, cell = change.before, str(change.move.cell)
    found = ((steps_from(table, [cell], other), other) for other in elements if table.cells_of(other))
    return min(found, default=(0, ""))


def _meets_foes(change: Change) -> bool:
    board, foes = change.before.board, change.foreign()
    nearby = change.before.rules.neighbours(change.move.cell) if change.move.cell else ()
    return any(board[cell].element in foes for cell in nearby if cell in board)


def squanders(played: Change, better: Change) -> Reasons:
    cell, kinds = str(played.move.cell), (played.move.kind, better.move.kind)
    if kinds == ("build", "put") and played.before.board[cell].element == played.seat and not _meets_foes(played):
        yield played.says("squanders", VOICE, cell=cell)


def stays_back(played: Change, better: Change) -> Reasons:
    if played.move.kind == "build" and _meets_foes(better) and not _meets_foes(played):
        costs_more = played.now.supply[played.seat] < better.now.supply[played.seat]
        yield played.says("squanders" if costs_more else "stays_back", VOICE, cell=str(played.move.cell))


def overreaches(played: Change, better: Change, within: float = NEAR) -> Reasons:
    """Nearer than the better move puts the element, or leaves it."""
    if played.move.element == played.seat:
        foes = [other for other in played.foreign() if played.seat in played.before.rules.prey[other]]
        steps, other = _nearest(played, foes)
        is_own = better.move.element == played.seat
        instead = _nearest(better, foes)[0] if is_own else gap(better.now, played.seat, other)
        if steps < instead and steps <= within and can_walk(played.now, other, steps):
            yield played.says("overreaches", VOICE, element=played.seat, other=other, count=steps)


def overreaches_afar(played: Change, better: Change) -> Reasons:
    return overreaches(played, better, math.inf)


def exhausts(played: Change, better: Change) -> Reasons:
    seat, now = played.seat, played.now
    left, instead = (sum(map(table.supply.__getitem__, now.rules.controlled(seat))) for table in (now, better.now))
    if now.turn and instead > left == 0:
        standings = {one: (score(now, one), tie_break(now, one)) for one in now.still_in()}
        leader = max(standings, key=standings.__getitem__)
        if seat in standings and standings[leader] > standings[seat]:
            yield played.says("exhausts", VOICE, rival=leader, is_level=score(now, leader) == score(now, seat))


def hugs_the_rim(played: Change, better: Change) -> Reasons:
    if played.move.element and played.move.element == better.move.element:
        cell, other = str(played.move.cell), str(better.move.cell)
        axial = played.before.rules.board.axial
        if distance(axial[cell]) > distance(axial[other]):
            yield played.says("hugs_the_rim", VOICE, cell=cell, instead=other)


def spends(played: Change, better: Change) -> Reasons:
    if (left := played.now.supply[played.seat]) < better.now.supply[played.seat] and better.spares_tokens:
        yield played.says("spends" if left else "spends_last", VOICE, count=left)


def towers(played: Change, better: Change) -> Reasons:
    def has_targets(change: Change) -> bool:
        return bool(change.targets(str(change.move.cell)))

    if played.move.kind == "build" == better.move.kind and has_targets(better) and not has_targets(played):
        yield played.says("towers", VOICE, cell=str(played.move.cell))


def piles_up(played: Change, better: Change) -> Reasons:
    if (played.move.kind, better.move.kind) == ("build", "put"):
        cell = str(played.move.cell)
        element = played.now.board[cell].element
        if element in played.side():
            left = played.now.supply[element]
            yield played.says("piles_up", VOICE, element=element, cell=cell, count=left, has_some=left > 0)


def piles_up_afar(played: Change, better: Change) -> Reasons:
    """With no foe near, the height is the fault, and the cell that it costs only follows from it."""
    if better.move.element == played.seat and thrift(played):
        yield from piles_up(played, better)


def thrift(played: Change) -> ElementsMove | None:
    """In place of height that no foe is near, a cell for the seat, if each of its tokens could still have had one."""
    table, seat, cell = played.before, played.seat, str(played.move.cell)
    if played.move.kind != "build" or table.board[cell].element != seat or prospect(table, seat) < table.supply[seat]:
        return None
    if any(0 < steps_from(table, [cell], foe) < NEAR for foe in played.foreign()):
        return None
    puts = (change_by(table, move) for move in legal_moves(table) if move.element == seat)
    safe = [put for put in puts if not attacker_of_own(put, str(put.move.cell))]
    return max(safe, key=lambda put: (bool(gap_closed(put)), len(room(put.now, seat)))).move if safe else None
