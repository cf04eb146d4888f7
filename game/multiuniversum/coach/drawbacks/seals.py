"""What a move does to the mover's own seals."""

from collections import Counter

from game.multiuniversum import scoring
from game.multiuniversum.coach.certainties import DRAWING, followed_up, put_off, sure_ends
from game.multiuniversum.coach.change import VOICE, Change, Reasons, is_sure_win, sure_winners
from game.multiuniversum.coach.foresight import LONGEST_PLAN, has_lost, sure_seals
from game.multiuniversum.coach.reasons import best_plan


def loses(played: Change, better: Change) -> Reasons:
    now = played.now  # under deadly scoring the portal that comes to light could turn the result
    if has_lost(now, played.seat) and better.now.turn is not None and now.scoring != "deadly":
        yield played.says("loses", VOICE)


def misses(played: Change, better: Change) -> Reasons:
    known, seat = played.known, played.seat
    if not (offered := sure_ends(better)) or (left := sure_ends(played)) is None:
        return
    if any(is_sure_win(known, end) for end in offered) and not any(is_sure_win(known, end) for end in left):
        yield played.says("misses_win", VOICE)
    shared, still_shared = (any(seat in sure_winners(known, end) for end in ends) for ends in (offered, left))
    if shared and not still_shared:
        yield played.says("misses_share", VOICE)
    missed, kept = ({end.sealed[seat][-1] for end in ends} for ends in (offered, left))
    if plan := best_plan(better):  # the reason beside this names that portal
        missed &= {plan[1].sealed[seat][-1]}
    if missed - kept:
        portal = played.dearest(missed - kept)
        if not kept:
            is_in_time = played.fewest_actions(portal) < known.actions_left
            may_yet = played.move.kind in DRAWING and is_in_time and played.drawable(1)
            yield played.says("stakes_seal" if may_yet else "misses_seal", VOICE, portal=portal)
        elif (worth := better.safe_worth(portal)) > (less := played.safe_worth(other := played.dearest(kept))):
            name = known.rules.portals[other].name
            sets = any(scoring.set_gain(known, seat, one) for one in (portal, other))
            counting = {
                "sets": sets,
                "risks": bool(better.freed(portal) or played.freed(other) or played.deadly_kin(other)),
            }
            yield played.says("settles", VOICE, portal=portal, other=name, points=worth, less=less, **counting)


def dawdles(played: Change, better: Change) -> Reasons:
    if plan := ((better.move,), better.now) if better.move.kind == "seal" else best_plan(better):
        portal = plan[1].sealed[played.seat][-1]
        hides_another = any(stack[:2] == (portal, "") for stack in played.known.stacks)
        if hides_another and portal in put_off(played):
            yield played.says("dawdles", VOICE, portal=portal)


def peeks(played: Change, better: Change) -> Reasons:
    """A Reorder that leaves time for the better move's seal, which would have come an action sooner."""
    due, now = played.now.due, played.now._replace(due=None)
    if played.move.kind == "ability" and due and due.kind == "order" and (portal := followed_up(better)[1]):
        plans = sure_seals(played.known, now, min(now.actions_left, LONGEST_PLAN))
        if any(end.sealed[played.seat][-1] == portal for _, end in plans):
            yield played.says("peeks", VOICE, portal=portal)


def risks(played: Change, better: Change) -> Reasons:
    if played.move.kind == "seal" != better.move.kind and played.now.turn:
        portal, (_, instead) = str(played.known.top(played.here)), followed_up(better)
        if (dimension := played.deadly_kin(portal)) and not (instead and better.deadly_kin(instead)):
            yield played.says("risks", VOICE, portal=portal, dimension=dimension)


def repeats(played: Change, better: Change) -> Reasons:
    """A seal of a dimension that the mover has, where the better plan's brings a set of different ones near."""
    if played.move.kind == "seal" and played.known.scoring == "standard" and played.now.turn:
        rules, (end, portal) = played.known.rules, followed_up(better)
        held, count = (len(table.dimensions_of(table.sealed[played.seat])) for table in (played.now, end))
        for size in sorted(rules.definitions.scoring.different_dimensions):
            if portal and held < count and count == size - 1:
                yield played.says("repeats", VOICE, portal=portal, count=count, size=size)


def hastens(played: Change, better: Change) -> Reasons:
    now, seat = played.now, played.seat
    empties = now.turn and now.empty_stacks() > played.known.empty_stacks()
    if empties and now.empty_stacks() > followed_up(better)[0].empty_stacks():
        behind = max(scoring.score(now, other) for other in now.order) - scoring.score(now, seat)
        if behind > 0:
            yield played.says("hastens", VOICE, count=behind)


def idles(played: Change, better: Change) -> Reasons:
    if played.move.kind == "pass":
        yield played.says("idles", VOICE, count=played.known.actions_left)


def forfeits(played: Change, better: Change) -> Reasons:
    """The only card that seals the paid portal here becomes a tool, where the better move keeps it in time to seal."""
    known, card, portal = played.known, played.move.card, played.known.top(played.here)
    sealers = [one for one in known.hands[played.seat] if known.rules.action(one, played.here) == "seal"]
    is_kept = better.move.card != card and better.move.kind in ("ability", "search", "discard", "recycle")
    is_in_time = known.actions_left > 1 and known.can_seal(played.seat) and portal not in played.no_aims
    if (
        played.move.kind == "tool"
        and sealers == [card]
        and is_kept
        and is_in_time
        and better.now.top(played.here) == portal
    ):
        yield played.says("forfeits", VOICE, portal=portal, points=played.worth(str(portal)))


def depletes(played: Change, better: Change) -> Reasons:
    """A seal that takes a tool from a dearer portal."""
    if played.move.kind == "seal" != better.move.kind:
        worth, (end, aim) = played.worth(str(played.known.top(played.here))), followed_up(better)
        for portal in (portal for portal in played.on_show() if played.worth(portal) > worth):
            anyway = Counter(played.missing(portal))
            if aim not in (None, portal):
                anyway |= Counter(end.payment(played.seat, portal)[1])
            for tool in Counter(played.now.payment(played.seat, portal)[1]) - anyway:
                yield played.says("depletes", VOICE, tool=tool, portal=portal, **played.extras(portal))
