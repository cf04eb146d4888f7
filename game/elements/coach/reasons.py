"""Why a move is worth making. Each function yields what is true of the move, the most telling first."""

from collections.abc import Iterable
from itertools import chain

from game.elements.actions import after
from game.elements.coach.attacking import why_attack
from game.elements.coach.change import TELLING, Change, Reasons
from game.elements.coach.foresight import (
    LONGEST_HUNT,
    closings,
    has_won,
    hunter,
    is_safe,
    knockouts,
    rivals,
    rivals_attacks,
    turn_of,
    weapon,
    wipe_outs,
)
from game.elements.coach.ground import land, prospect, room, steps_from
from game.elements.coach.raids import raid_stopped
from game.elements.legal import attacks, legal_moves
from game.elements.moves import ElementsMove, put
from game.elements.scoring import score, tie_break, tie_for_first
from game.elements.table import BRONZE, GOLD, ElementsTable
from game.messages import Message

WORTH_A_FENCE = 5  # cells; a smaller pocket is seldom what a move is for
NEAR = 3  # steps; coming closer from farther away threatens nothing yet


def change_by(table: ElementsTable, move: ElementsMove) -> Change:
    return Change(str(table.turn), table, move, after(table, move))


def means(table: ElementsTable, rival: str, victim: str) -> Message | str:
    """With which element a rival would wipe another out, if not with its own."""
    element = weapon(table, rival, victim)
    return "" if element == rival else Message("elements.means", element=table.rules.seat_name(element))


def reason(change: Change) -> Message:
    plain = {"put": _put, "build": _build, "attack": why_attack, "pass": _pass}[change.move.kind]
    finders = _decides, _rescues, _threatens, _rescues_ally, _tips_the_tie, plain
    return next(chain.from_iterable(find(change) for find in finders))


def is_true_of(change: Change, said: Message) -> bool:
    """All the reasons for a new stack hold at once, while an attack's are alternatives."""
    holding = _put(change) if change.move.kind == "put" else ()
    return said == reason(change) or any(one == said or _opens_more(one, said) for one in holding)


def _opens_more(one: Message, other: Message) -> bool:
    """A move that brings more cells within an element's reach also brings fewer."""
    count, fewer = one.values.get("count"), other.values.get("count")
    is_alike = one.key.endswith("_opens") and Message(one.key, **{**one.values, "count": fewer}) == other
    return is_alike and isinstance(count, int) and isinstance(fewer, int) and count > fewer


def _decides(change: Change) -> Reasons:
    seat, now = change.seat, change.now
    if has_won(now, seat):
        yield change.says("wins")
    for rival in rivals(change.before, seat):
        if rival in now.dead():
            yield change.says("puts_out", other=rival)
        if now.turn == seat and not _falls_at_once(change.before, rival):
            for (attack, *more), end in knockouts(now, rival):
                if not more and (has_won(end, seat) or change.is_next(attack)):
                    key = "prepares_win" if has_won(end, seat) else "prepares_out"
                    yield change.says(key, other=rival, cell=str(attack.cell), target=str(attack.target))
    if now.turn == seat and any(end.is_full() for end in closings(now)):
        yield change.says("prepares_filling")


def _falls_at_once(table: ElementsTable, rival: str) -> bool:
    return any(len(line) == 1 for line, _ in knockouts(table, rival))


def _rescues(change: Change) -> Reasons:
    seat, now = change.seat, change.now
    rival = hunter(change.before, seat, seat)
    if rival is None or now.turn is None or now.rules.actions > LONGEST_HUNT:
        return
    threat = {"element": seat, "rival": rival, "means": means(change.before, rival, seat)}
    if is_safe(now, seat):
        yield change.says("saves", **threat)
    if now.turn == seat and can_be_saved(now, seat) and not can_be_saved(change.before, seat):
        yield change.says("prepares_save", **threat)


def _rescues_ally(change: Change) -> Reasons:
    seat, before, now = change.seat, change.before, change.now
    for ally in sorted(change.side() - set(before.order)) if now.turn and now.rules.actions <= LONGEST_HUNT else ():
        if (rival := hunter(before, seat, ally)) and now.cells_of(ally) and not hunter(now, seat, ally):
            yield change.says("saves_ally", element=ally, rival=rival, means=means(before, rival, ally))


def can_be_saved(table: ElementsTable, seat: str) -> bool:
    ends = (after(table, move) for move in legal_moves(table))
    return any(end.turn and is_safe(end, seat) for end in ends)


def _threatens(change: Change) -> Reasons:
    seat, before, now = change.seat, change.before, change.now
    for element in change.foreign():
        if element in now.dead() - before.dead():
            yield change.says("kills", other=element)
    for element in change.foreign() if now.turn == seat else ():
        if element not in before.order and not any(wipe_outs(before, element, 1)):
            for (attack,), end in wipe_outs(now, element, 1):
                if seat in end.still_in() and change.is_next(attack):
                    yield change.says("prepares_kill", other=element, cell=str(attack.cell), target=str(attack.target))
    for rival in rivals(now, seat) if now.turn and seat in now.still_in() else ():
        if any(knockouts(turn_of(now, seat), rival)) and not any(knockouts(turn_of(before, seat), rival)):
            yield change.says("threatens", other=rival, count=score(now, rival))


def _tips_the_tie(change: Change) -> Reasons:
    """It names a rival on whom the move gains: an ally that both share helps against neither."""
    before, table = change.before, change.now
    was, now = tie_for_first(before, change.seat), tie_for_first(table, change.seat)
    if not (was and now and now.margin > was.margin):
        return
    for rival in (was.rival, now.rival):
        is_best = (score(table, rival), tie_break(table, rival)) == (score(table, now.rival), now.theirs)
        if is_best and now.margin > was.own - tie_break(before, rival):
            yield change.says("tips_the_tie", **now._replace(rival=rival)._asdict())


def _put(change: Change) -> Reasons:
    element, cell = str(change.move.element), str(change.move.cell)
    for target, other, _ in change.targets(cell) if change.advised else ():  # a stack that strikes next blocks nothing
        if cell in _next_attackers(change, target):
            yield change.says("lines_up", "plan", element=element, other=other, target=target)
    for other in _kept_out(change, cell):
        if not room(change.now, other):
            yield change.says("locks_out", other=other)
    if closed := gap_closed(change):
        kept, foe = closed
        yield change.says("fences", element=change.seat, other=foe, count=len(kept), points_to=_as_ground(kept))
    if element in change.side() and (raid := raid_stopped(change.before, change.now, change.seat)):
        way = {"bars": cell in raid.way, "points_to": _as_ground(raid.way - {cell})}
        yield change.says("guards", element=change.seat, other=raid.element, count=raid.tokens, **way)
    if element == change.seat:
        yield from _scores(change, cell)
    if element in rivals(change.before, change.seat):
        yield from _steers(change, element, cell)
    yield from _serves(change, element, cell)


def _as_ground(cells: Iterable[str]) -> tuple[str, ...]:
    return tuple(f"ground:{cell}" for cell in sorted(cells))


def _kept_out(change: Change, cell: str) -> list[str]:
    """The rivals' elements that have yet to enter, and could have on this cell."""
    waiting = (one for one in change.foreign() if one not in change.now.entered and change.is_hostile(one))
    return [one for one in waiting if cell in room(change.before, one)]


def gap_closed(change: Change) -> tuple[set[str], str] | None:
    """The cells of the seat's land that a new stack shuts every foe out of, and the nearest that it stops."""
    before, now, element = change.before, change.now, change.move.element
    if element is None or element not in change.side():
        return None
    own = land(now, change.seat).difference(*(land(now, foe) for foe in change.foreign()))
    steps = {foe: _tokens_to_take(before, foe, str(change.move.cell)) for foe in change.foreign()}
    found = ((own & land(before, foe), foe) for foe in steps if now.supply[foe] > steps[foe])  # to get past it
    telling = (one for one in found if len(one[0]) >= WORTH_A_FENCE)
    return min(telling, key=lambda one: (one[1] not in now.entered, steps[one[1]]), default=None)


def _tokens_to_take(table: ElementsTable, element: str, cell: str) -> int:
    """For an element that has yet to enter, as the crow flies."""
    is_on_board, rules = element in table.entered, table.rules
    return steps_from(table, [cell], element) if is_on_board else rules.board.distance(cell, rules.homes[element])


def _steers(change: Change, rival: str, cell: str) -> Reasons:
    """Why a cell goes to an ally that is also a rival."""
    before = change.before
    for other in sorted(rivals(before, change.seat), key=lambda other: -score(before, other)):
        if score(before, other) > score(before, rival) and cell in room(before, other):
            yield change.says("diverts", element=rival, other=other, cell=cell)
    for other in _kept_out(change, cell):
        yield change.says("bars_entry", element=rival, other=other, count=len(room(change.now, other)))
    if attacker := attacker_of_own(change, cell):
        yield change.says("stands_in", element=rival, other=attacker, cell=cell)
    yield from _sends_at_the_leader(change, rival)
    if (behind := score(change.now, change.seat) - score(change.now, rival)) > 0:
        yield change.says("feeds", element=rival, count=behind, spares=change.spares_tokens)
    yield change.says("steers", element=rival, spares=change.spares_tokens)


def _sends_at_the_leader(change: Change, element: str) -> Reasons:
    now, mine = change.now, score(change.now, change.seat)
    for other in sorted(rivals(now, change.seat), key=lambda other: -score(now, other)):
        steps, is_prey = gap(now, element, other), other in now.rules.prey[element]
        is_nearer = 0 < steps < gap(change.before, element, other) and can_walk(now, element, steps)
        if is_prey and is_nearer and score(now, other) > max(mine, score(now, element)):
            yield change.says("sends", element=element, other=other, count=steps)


def attacker_of_own(change: Change, cell: str) -> str | None:
    """The element with which a rival could attack a stack of the seat's own, if it put one on the cell."""
    if (own := put(change.seat, cell)) not in legal_moves(change.before):
        return None
    table = after(change.before, own)
    fights = rivals_attacks(table, change.seat) if table.turn else ()
    return next((table.board[source].element for source, target in fights if target == cell), None)


def _scores(change: Change, cell: str) -> Reasons:
    seat = change.seat
    if seat not in change.before.entered:
        starts = (after(change.before, move) for move in legal_moves(change.before) if move.element == seat)
        count, most = len(room(change.now, seat)), max(len(room(start, seat)) for start in starts)
        yield change.says("enters", element=seat, count=count, is_narrow=count < most)
    for other in change.foreign():
        if cell in room(change.before, other):
            yield change.says("scores_first", other=other)
    if opened := room(change.now, seat) - room(change.before, seat):
        yield change.says("scores_and_opens", element=seat, count=len(opened))
    if not any(room(change.now, rival) for rival in rivals(change.now, seat)):
        names = tuple(map(change.now.rules.seat_name, rivals(change.now, seat)))
        yield change.says("scores_alone", count=score(change.now, seat), rivals=names, crowd=len(names) > 1)
    yield change.says("scores", count=score(change.now, seat))


def _serves(change: Change, ally: str, cell: str) -> Reasons:
    """What an ally's new stack does for the player."""
    rules = change.before.rules
    blocked = claimants(change, change.before, cell)
    for other in blocked:
        if other in rules.allies(ally):
            yield change.says("walls", element=ally, other=other)
    targets = change.targets(cell)
    if any(height > BRONZE for *_, height in targets):  # then it is the new stack that is under threat
        targets = [one for one in targets if cell in _next_attackers(change, one[0])]
    for target, other, _ in targets:
        is_new = set(rules.neighbours(target)).isdisjoint(change.before.cells_of(ally))
        if is_new and _next_attackers(change, target) <= {cell}:
            cells = tuple(one for one, element, _ in targets if element == other)
            yield change.says("closes_in", element=ally, other=other, target=target, cells=cells, count=len(cells))
    for other in blocked:
        yield change.says("blocks", element=ally, other=other)
    if ally not in change.before.entered:
        yield from _brings_in(change, ally)
    for rival in rivals(change.now, change.seat):
        steps = gap(change.now, ally, rival)
        if steps < min(NEAR + 1, gap(change.before, ally, rival)) and can_walk(change.now, ally, steps):
            if prospect(change.now, rival) > rules.actions:  # or it will have done its spreading by the next turn
                yield change.says("approaches", element=ally, other=rival, count=steps)
            elif not room(change.now, rival) and rival in rules.prey[ally]:
                yield change.says("stalks", element=ally, other=rival, count=steps)
    if opened := room(change.now, ally) - room(change.before, ally):
        yield change.says("ally_opens", element=ally, count=len(opened), spares=change.spares_tokens)
    yield change.says("tie_break", element=ally, spares=change.spares_tokens)


def claimants(change: Change, table: ElementsTable, cell: str) -> list[str]:
    """The foreign elements that could take a cell. One on its last token gives way to one that could go on from it."""
    found = [other for other in change.foreign() if cell in room(table, other)]
    players = rivals(table, change.seat)
    return [other for other in found if table.supply[other] >= TELLING or other in players] or found


def _brings_in(change: Change, ally: str) -> Reasons:
    now, players = change.now, rivals(change.now, change.seat)
    for rival in players:
        if ally in now.rules.allies(rival):
            yield change.says("claims", element=ally, rival=rival)
    for steps, rival in sorted((gap(now, ally, rival), rival) for rival in players if rival in now.rules.prey[ally]):
        if steps and can_walk(now, ally, steps):
            yield change.says("sets_out", element=ally, other=rival, count=steps)
    yield change.says("brings_in", element=ally)


def _next_attackers(change: Change, target: str) -> set[str]:
    """The cells from which the turn may go on to attack a stack."""
    moves = legal_moves(change.now) if change.now.turn == change.seat else ()
    return {str(move.cell) for move in moves if move.target == target and change.is_next(move)}


def can_walk(table: ElementsTable, element: str, steps: int) -> bool:
    """Whether the element has room, and tokens enough, to come beside a stack that is so many steps away."""
    return steps <= 1 or (table.supply[element] >= steps - 1 and bool(room(table, element)))


def gap(table: ElementsTable, element: str, other: str) -> int:
    """The steps between the nearest stacks of two elements; 0 if either has none."""
    return steps_from(table, table.cells_of(element), other)


def _build(change: Change) -> Reasons:
    cell = str(change.move.cell)
    element, height = change.now.board[cell]
    if element in rivals(change.before, change.seat):
        yield change.says("wastes", element=element, count=change.now.supply[element])
    outgrown = [(target, other) for target, other, lower in change.targets(cell) if lower == height - 1]
    if outgrown and change.now.turn == change.seat:  # only the one that the next hint attacks, if it attacks any
        aims = [move.target for move in attacks(change.now, element, [cell]) if change.is_next(move)]
        outgrown = [one for one in outgrown if one[0] in aims or not aims]
    for target, other in outgrown:
        yield change.says("outgrows", other=other, target=target)
    is_exposed = _is_exposed(change.now, cell)
    if height == GOLD and is_exposed:
        yield change.says("gold", cell=cell)
    strikes = attacks(change.now, element, [cell]) if change.now.turn == change.seat else ()
    blows = [move for move in strikes if change.is_next(move)]
    for near in () if blows and change.advised else change.now.rules.neighbours(cell):  # or it is not there to be hit
        other, its_height = change.now.board.get(near, (element, 0))
        if its_height == BRONZE and other in change.now.rules.prey[element] and change.is_hostile(other):
            yield change.says("braces", other=other, target=near)
    for move in blows:
        other = change.now.board[str(move.target)].element
        if change.advised or other in change.foreign():
            yield change.says("arms", cell=cell, other=other, target=str(move.target))
    if not is_exposed:
        yield change.says("uses_up", cell=cell)
    if change.now.supply[element]:
        yield change.says("prepares_gold", cell=cell)
    yield change.says("silver", cell=cell)


def _is_exposed(table: ElementsTable, cell: str) -> bool:
    """Whether a neighbouring cell is empty, or holds an element that attacks the one on this."""
    element, around = table.board[cell].element, map(table.board.get, table.rules.neighbours(cell))
    return any(stack is None or element in table.rules.prey[stack.element] for stack in around)


def _pass(change: Change) -> Reasons:
    yield change.says("passes", count=score(change.now, change.seat))
