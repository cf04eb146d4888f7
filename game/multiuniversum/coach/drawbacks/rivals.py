"""What a move leaves or hands to a rival."""

from game.core import HIDDEN
from game.multiuniversum import scoring
from game.multiuniversum.coach.certainties import followed_up, sure_portals
from game.multiuniversum.coach.change import VOICE, Change, Reasons
from game.multiuniversum.knowledge import conceal, could_lie_in
from game.multiuniversum.table import MultiuniversumTable as Table


def lets_end(played: Change, better: Change) -> Reasons:
    for rival, portal in better.defused():
        is_left = (portal,) in played.now.stacks and portal not in sure_portals(played)
        if is_left and played.now.turn and (rival, portal) not in played.defused():
            yield played.says("lets_end", VOICE, rival=rival, portal=portal)


def lets_seal(played: Change, better: Change) -> Reasons:
    for rival, portal in played.poised():
        place = played.known.pawns[rival]
        if played.now.top(place) == portal != better.now.top(place) and portal not in sure_portals(played):
            yield played.says("lets_seal", VOICE, rival=rival, portal=portal)


def leaves_set(played: Change, better: Change) -> Reasons:
    """The portal that the better turn seals, if it stays on show and would add to the sets of a rival who can pay."""
    portal = played.known.top(played.here) if better.move.kind == "seal" else followed_up(better)[1]
    is_left = any(stack[:1] == (portal,) for stack in played.now.stacks) and portal not in sure_portals(played)
    for rival in played.rivals_paying(str(portal)) if is_left and played.now.turn else ():
        if bonus := scoring.set_gain(played.known, rival, str(portal)):
            yield played.says("leaves_set", VOICE, rival=rival, portal=portal, bonus=bonus)


def _within_reach(table: Table, rival: str) -> int:
    return table.rules.portals[str(table.top(table.pawns[rival]))].points if table.can_seal(rival) else 0


def serves(played: Change, better: Change) -> Reasons:
    """A portal that the move brings to a rival who can pay for it, if they had none as dear to seal otherwise."""
    seen = played.known.memories[played.seat].placed
    for rival in played.known.order if played.now.turn else ():
        portal, other = (change.now.top(played.known.pawns[rival]) for change in (played, better))
        if rival != played.seat and portal in seen and (other is None or other in seen):
            anyway = max(_within_reach(played.known, rival), _within_reach(better.now, rival))
            if _within_reach(played.now, rival) > anyway and portal not in sure_portals(played):
                yield played.says("serves", VOICE, rival=rival, portal=portal)


def tempts(played: Change, better: Change) -> Reasons:
    """A portal that the move brings to a rival who lacks one tool for it, if it is worth more than the one they had."""
    known = played.known
    seen = known.memories[played.seat].placed

    def worth(rival: str, portal: str | None) -> int:
        return known.rules.portals[portal].points + scoring.set_gain(known, rival, portal) if portal else 0

    for rival in (seat for seat in known.order if seat != played.seat and played.now.turn):
        had, has, other = (table.top(known.pawns[rival]) for table in (known, played.now, better.now))
        if has in seen and other == had and has not in sure_portals(played):
            lacks_one = len(known.payment(rival, has)[1]) == 1
            if lacks_one and (points := worth(rival, has)) > worth(rival, had):
                yield played.says("tempts", VOICE, rival=rival, portal=has, points=points)


def uncovers(played: Change, better: Change) -> Reasons:
    """A seal that shows a rival who stands there a dearer portal, which they can pay for whichever it is."""
    known, here = played.known, played.here
    ends_turn = played.move.kind == "seal" != better.move.kind and played.now.turn and known.actions_left == 1
    if ends_turn and known.stacks[here - 1][1:2] == (HIDDEN,) and better.now.top(here) == known.top(here):
        below = could_lie_in(known, played.seat, here, conceal(played.before, played.seat)[1][here - 1])
        least = min(known.rules.portals[portal].points for portal in below)
        for rival in (seat for seat in known.order if seat != played.seat and known.pawns[seat] == here):
            if least > _within_reach(known, rival) and not any(known.payment(rival, one)[1] for one in below):
                yield played.says("uncovers", VOICE, rival=rival, points=least)
