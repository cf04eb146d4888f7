"""What a move loses, risks or misses in a fight, beside a better one."""

from game.elements.actions import after
from game.elements.coach.change import Change, Reasons
from game.elements.coach.foresight import (
    FORESIGHT,
    LONGEST_HUNT,
    closed_out,
    has_lost,
    has_won,
    hunter,
    is_safe,
    knockouts,
    rivals,
    threats,
    weapon,
)
from game.elements.coach.ground import room, shortest_ways, tokens_on_board
from game.elements.coach.raids import raid_stopped
from game.elements.coach.reasons import can_be_saved, means
from game.elements.legal import attacks, legal_moves
from game.elements.scoring import ending, result, score
from game.elements.table import BRONZE, ElementsTable

VOICE = "drawback"


def loses(played: Change, better: Change) -> Reasons:
    if has_lost(played.now, played.seat) and not has_lost(better.now, played.seat):
        yield played.says("loses", VOICE)
    if played.seat in set(better.now.still_in()) - set(played.now.still_in()) and played.now.turn:
        yield played.says("goes_out", VOICE, element=played.seat)


def _can_fell(change: Change, element: str) -> bool:
    now = change.now
    lines = knockouts(now, element) if now.turn == change.seat else ()
    return element in now.dead() or any(change.is_next(line[0]) for line, _ in lines)


def spares(played: Change, better: Change) -> Reasons:
    if played.now.actions_left <= FORESIGHT and not has_won(played.now, played.seat):
        for rival in rivals(played.before, played.seat):
            if _can_fell(better, rival) and not _can_fell(played, rival):
                yield played.says("spares", VOICE, other=rival)


def spares_an_ally(played: Change, better: Change) -> Reasons:
    """A foreign element that is nobody's own."""
    if played.now.actions_left <= FORESIGHT and played.now.turn:
        for element in played.foreign():
            if element not in played.before.order and _can_fell(better, element) and not _can_fell(played, element):
                yield played.says("spares", VOICE, other=element)


def wipes_out_ally(played: Change, better: Change) -> Reasons:
    """One that is nobody's own element, and had tokens left to play."""
    before = played.before
    for ally in sorted((played.side() & set(played.now.dead())) - set(better.now.dead()) - set(before.order)):
        if played.now.turn and before.supply[ally]:
            yield played.says("wipes_out_ally", VOICE, element=ally, count=before.supply[ally])


def _is_secure(table: ElementsTable, seat: str) -> bool:
    return can_be_saved(table, seat) if table.turn == seat else is_safe(table, seat)


def endangers(played: Change, better: Change) -> Reasons:
    seat, now = played.seat, played.now
    if now.turn is None or better.now.turn is None or (now.turn == seat and now.actions_left > 1):
        return
    if (rival := hunter(now, seat, seat)) and _is_secure(better.now, seat) and not _is_secure(now, seat):
        yield played.says("endangers", VOICE, element=seat, rival=rival, means=means(now, rival, seat))


def hands_over(played: Change, better: Change) -> Reasons:
    seat = played.seat
    if (end := closed_out(played.now, seat)) and not has_lost(better.now, seat) and not closed_out(better.now, seat):
        (winner,) = result(end).winners
        yield played.says(f"lets_win_{ending(end)}", VOICE, rival=winner)


def abandons(played: Change, better: Change) -> Reasons:
    """An ally that is nobody's own element, once the turn can do no more for it."""
    seat, now, instead = played.seat, played.now, better.now
    if now.turn in (None, seat) or instead.turn in (None, seat) or now.rules.actions > LONGEST_HUNT:
        return
    for ally in now.rules.allies(seat):
        is_spared = ally not in now.order and instead.cells_of(ally) and not hunter(instead, seat, ally)
        if is_spared and (rival := hunter(now, seat, ally)):
            yield played.says("abandons", VOICE, element=ally, rival=rival, means=means(now, rival, ally))


def overstretches(played: Change, better: Change) -> Reasons:
    """With one action left, which cannot make both the seat and an ally safe."""
    seat, now = played.seat, played.now
    if not now.turn == better.now.turn == seat or now.actions_left > 1 or now.rules.actions > LONGEST_HUNT:
        return
    for ally in (ally for ally in now.rules.allies(seat) if ally not in now.order and now.cells_of(ally)):
        rival = hunter(now, seat, ally)
        if rival and not _can_keep(now, seat, ally) and _can_keep(better.now, seat, ally):
            yield played.says("abandons", VOICE, element=ally, rival=rival, means=means(now, rival, ally))


def _can_keep(table: ElementsTable, seat: str, ally: str) -> bool:
    ends = (after(table, move) for move in legal_moves(table))
    return any(
        end.turn and ally not in end.dead() and is_safe(end, seat) and not hunter(end, seat, ally) for end in ends
    )


def lets_in(played: Change, better: Change) -> Reasons:
    if not played.has_tokens and (raid := raid_stopped(played.now, better.now, played.seat)):
        yield played.says("lets_in", VOICE, element=played.seat, other=raid.element, count=raid.tokens)


def leaves_way(played: Change, better: Change) -> Reasons:
    """The better move stands on a shortest way to a wipe-out that was threatened already, and this one does not."""
    seat, before = played.seat, played.before
    if better.move.element is None or played.now.turn is None or seat not in played.now.still_in():
        return
    if (rival := hunter(before, seat, seat)) and hunter(played.now, seat, seat):
        other = weapon(before, rival, seat)
        way = shortest_ways(before, other, seat)
        if better.move.cell in way and played.move.cell not in way:
            yield played.says("leaves_way", VOICE, element=seat, other=other)


def _prey(table: ElementsTable, seat: str, element: str) -> dict[str, str]:
    """An element's stacks that a rival of the seat could take with a taller one, each with that one's element."""
    return {target: table.board[cell].element for cell, target in threats(table, seat, (element,), 1)}


def exposes(played: Change, better: Change, element: str | None = None) -> Reasons:
    """The seat's own stacks, unless another element is given. An old threat can wait for the turn's last action."""
    seat, element = played.seat, element or played.seat
    if played.now.turn and better.now.turn:
        exposed, anyway = (_prey(change.now, seat, element) for change in (played, better))
        can_wait = _prey(played.before, seat, element) if played.now.turn == seat else {}
        for cell in sorted(exposed.keys() - anyway.keys() - can_wait.keys()):
            other, commands = exposed[cell], played.now.rules.controlled
            for rival in rivals(played.now, seat) if other in commands(seat) else ():
                if other in commands(rival) and rival != other:
                    yield played.says("exposes_to_ally", VOICE, cell=cell, other=other, rival=rival)
            yield played.says("exposes", VOICE, cell=cell, other=other)


def exposes_ally(played: Change, better: Change) -> Reasons:
    for ally in played.before.rules.allies(played.seat):
        if ally not in played.before.order:
            yield from exposes(played, better, ally)


def _borrowers(change: Change) -> list[str]:
    """The rivals who command the seat's element, and could throw away its new stack; the next to move first."""
    now, cell = change.now, str(change.move.cell)
    if change.move.element != change.seat or not now.turn or not any(attacks(now, change.seat, [cell])):
        return []
    borrowers = [rival for rival in rivals(now, change.seat) if change.seat in now.rules.controlled(rival)]
    return sorted(borrowers, key=lambda rival: (now.order.index(rival) - now.order.index(change.seat)) % len(now.order))


def lends(played: Change, better: Change) -> Reasons:
    if better.move.element == played.seat and not _borrowers(better):
        for rival in _borrowers(played):
            yield played.says("lends", VOICE, element=played.seat, rival=rival, cell=str(played.move.cell))


def _tokens_lost(change: Change, element: str) -> int:
    return max(0, tokens_on_board(change.before, element) - tokens_on_board(change.now, element))


def sacrifices(played: Change, better: Change) -> Reasons:
    """An attack that empties a cell of the seat's own and takes none."""
    seat = played.seat
    if played.move.target and score(played.now, seat) < score(played.before, seat) <= score(better.now, seat):
        yield played.says("sacrifices", VOICE, cell=str(played.move.cell))


def trades(played: Change, better: Change) -> Reasons:
    """Beside a move that costs the seat's side no token at all."""
    side = played.side()
    if played.move.target and not any(_tokens_lost(better, element) for element in side):
        attacker = played.before.board[str(played.move.cell)].element
        if attacker in side:
            yield played.says("trades", VOICE, element=attacker, count=_tokens_lost(played, attacker))


def opens(played: Change, better: Change) -> Reasons:
    """A cell that the attack empties, and that the turn can no longer fill."""
    emptied = played.before.board.keys() - played.now.board.keys()
    for rival in rivals(played.now, played.seat) if played.now.turn not in (None, played.seat) else ():
        if len(theirs := room(played.now, rival)) > len(instead := room(better.now, rival)):
            for cell in sorted(emptied & (theirs - instead)):
                yield played.says("opens", VOICE, cell=cell, other=rival)


def breaks_up(played: Change, better: Change) -> Reasons:
    """A tall stack, where the better attack makes do with a bronze."""
    if played.move.target and better.move.target:
        used, instead = (change.before.board[str(change.move.cell)] for change in (played, better))
        if used.height > instead.height == BRONZE and used.element not in rivals(played.before, played.seat):
            cells = {"cell": str(played.move.cell), "bronze": str(better.move.cell)}
            yield played.says("breaks_up", VOICE, element=used.element, **cells)


def wrong_attacker(played: Change, better: Change) -> Reasons:
    """Both attacks do the same to one stack, so all that differs is which attacker is lost."""
    target, cell = played.move.target, str(played.move.cell)
    if target and target == better.move.target and played.now.board.get(target) == better.now.board.get(target):
        attacker = played.before.board[cell].element
        if attacker in played.side() and _tokens_lost(played, attacker) and cell not in played.now.board:
            yield played.says("wrong_attacker", VOICE, element=attacker, cell=cell)


def idles(played: Change, better: Change) -> Reasons:
    if played.move.kind == "pass":
        yield played.says("idles", VOICE, count=played.before.actions_left)


def _fellings(change: Change) -> list[tuple[str, str]]:
    """The rivals' attacks that would empty a cell of the seat's side, those on its own element first.

    One that gives a rival's own point for a stack of an ally that does not play is no threat.
    """
    now, seat = change.now, change.seat

    def costs_the_attacker(cell: str, target: str) -> bool:
        attacker, prey = now.board[cell], now.board[target]
        return attacker.height == prey.height and attacker.element in now.order and prey.element not in now.order

    found = (
        [fight for fight in threats(now, seat, change.side(), 0) if not costs_the_attacker(*fight)] if now.turn else []
    )
    return sorted(found, key=lambda fight: (now.board[fight[1]].element != seat, fight))


def leaves_standing(played: Change, better: Change) -> Reasons:
    """The stack that the better move removes. If that costs the very stack in danger, only who strikes differs."""
    board = played.now.board
    for cell, target in sorted(_fellings(played), key=lambda fight: fight[1] == better.move.cell):
        if cell == better.move.target and better.now.board.get(cell, (None,))[0] != board[cell].element:
            sides = {"other": board[cell].element, "element": board[target].element}
            kind = "waits" if target == better.move.cell else "leaves_standing"
            yield played.says(kind, VOICE, cell=cell, target=target, **sides)


def offers(played: Change, better: Change) -> Reasons:
    board, anyway = played.now.board, {target for _, target in _fellings(better)}
    for cell, target in _fellings(played):
        is_spent = better.move.target and target == better.move.cell  # the better move gives that stack up too
        if better.now.turn and target not in anyway and not is_spent:
            yield played.says("offers", VOICE, cell=target, other=board[cell].element, element=board[target].element)


def aims_low(played: Change, better: Change) -> Reasons:
    """Both attacks take a point from a rival, and the better one from a rival with more."""
    scores = {rival: score(played.before, rival) for rival in rivals(played.before, played.seat)}
    hit, instead = (
        max((rival for rival in scores if score(change.now, rival) < scores[rival]), key=scores.__getitem__, default="")
        for change in (played, better)
    )
    if hit and instead and scores[hit] < scores[instead]:
        yield played.says("aims_low", VOICE, element=hit, other=instead)
