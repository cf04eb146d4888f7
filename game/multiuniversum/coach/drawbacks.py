"""What a move lacks beside a better one. Each function yields what is true of the two, the gravest first."""

from collections import Counter
from itertools import chain

from game.core import HIDDEN
from game.messages import Message
from game.multiuniversum import scoring
from game.multiuniversum.actions import ABILITY_DRAWS, SEARCH_DRAWS, deed_of
from game.multiuniversum.coach.change import Change, Reasons, is_sure_win, sure_winners
from game.multiuniversum.coach.foresight import LONGEST_PLAN, Plan, has_lost, is_sure, sealed_either_way, sure_seals
from game.multiuniversum.coach.reasons import best_plan
from game.multiuniversum.knowledge import conceal, could_lie_in
from game.multiuniversum.table import MultiuniversumTable as Table
from game.multiuniversum.table import without

VOICE = "drawback"
HABITS = {
    "sealing": (
        "misses_win",
        "misses_share",
        "misses_seal",
        "stakes_seal",
        "forfeits",
        "settles",
        "walks_off",
        "dawdles",
        "aims_low",
        "repeats",
    ),
    "rivals": ("lets_seal", "leaves_set", "serves", "uncovers", "could_wait"),
    "stocking": ("forgoes_tool", "no_tool"),
    "choosing": ("clutters", "narrows", "stockpiles"),
    "keeping": ("spends_seal", "spends_tool", "depletes"),
    "travel": ("strands", "strays", "unequipped", "leaves_seal", "detours", "seals_only"),
    "ending": ("loses", "lets_end", "hastens"),
    "idling": ("idles",),
    "drawing": ("gambles", "draws_less", "draws_nothing"),
    "risking": ("risks",),
}
_DRAWING = ("search", "discard")
_SPENDING = ("discard", "drop", "move", "search", "recycle", "ability")  # the card neither seals nor becomes a tool


def drawback(played: Change, better: Change) -> Message | None:
    finders = (
        _loses,
        _misses,
        _lets_end,
        _lets_seal,
        _leaves_set,
        _serves,
        _uncovers,
        _dawdles,
        _risks,
        _repeats,
        _hastens,
        _idles,
        _spends,
        _wrong_card,
        _forfeits,
        _clutters,
        _narrows,
        _walks_off,
        _strays,
        _depletes,
        _forgoes_tool,
        _gambles,
        _unequipped,
        _draws_less,
        _leaves_seal,
        _aims_amiss,
        _no_tool,
        _stockpiles,
    )
    return next(chain.from_iterable(find(played, better) for find in finders), None)


def put_off(change: Change) -> set[str]:
    known, seat = change.known, change.seat
    if known.due or change.move.kind == "seal":
        return set()
    plans = [(line, end) for line, end in _sure_plans(change) or () if not has_lost(end, seat)]
    return sealed_either_way(seat, plans, sure_seals(known, change.before, min(known.actions_left - 1, LONGEST_PLAN)))


def sure_portals(change: Change) -> set[str]:
    return {end.sealed[change.seat][-1] for end in sure_ends(change) or ()}


def _loses(played: Change, better: Change) -> Reasons:
    now = played.now  # under deadly scoring the portal that comes to light could turn the result
    if has_lost(now, played.seat) and better.now.turn is not None and now.scoring != "deadly":
        yield played.says("loses", VOICE)


def sure_ends(change: Change) -> list[Table] | None:
    plans = _sure_plans(change)
    return None if plans is None else [end for _, end in plans]


def _sure_plans(change: Change) -> list[Plan] | None:
    """Each way to a seal that the turn is still sure of. None if that hangs on what the move shows."""
    known, now = change.known, change.now
    if change.move.kind in _DRAWING:
        now = now._replace(hands={**now.hands, change.seat: without(known.hands[change.seat], str(change.move.card))})
    elif not is_sure(known, change.before, change.move):
        return None
    if now.turn == change.seat and now.actions_left > LONGEST_PLAN:
        return None
    made: list[Plan] = [((), now)] if change.move.kind == "seal" else []
    return made + list(sure_seals(known, now, now.actions_left))


def _misses(played: Change, better: Change) -> Reasons:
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
            may_yet = played.move.kind in _DRAWING and played.known.actions_left > 1 and played.drawable(1)
            yield played.says("stakes_seal" if may_yet else "misses_seal", VOICE, portal=portal)
        elif (worth := better.safe_worth(portal)) > (less := played.safe_worth(other := played.dearest(kept))):
            name = known.rules.portals[other].name
            sets = any(scoring.set_gain(known, seat, one) for one in (portal, other))
            counting = {
                "sets": sets,
                "risks": bool(better.freed(portal) or played.freed(other) or played.deadly_kin(other)),
            }
            yield played.says("settles", VOICE, portal=portal, other=name, points=worth, less=less, **counting)


def _lets_end(played: Change, better: Change) -> Reasons:
    for rival, portal in better.defused():
        is_left = (portal,) in played.now.stacks and portal not in sure_portals(played)
        if is_left and played.now.turn and (rival, portal) not in played.defused():
            yield played.says("lets_end", VOICE, rival=rival, portal=portal)


def _lets_seal(played: Change, better: Change) -> Reasons:
    for rival, portal in played.poised():
        place = played.known.pawns[rival]
        if played.now.top(place) == portal != better.now.top(place) and portal not in sure_portals(played):
            yield played.says("lets_seal", VOICE, rival=rival, portal=portal)


def _leaves_set(played: Change, better: Change) -> Reasons:
    """The portal that the better turn seals, if it stays on show and would add to the sets of a rival who can pay."""
    portal = played.known.top(played.here) if better.move.kind == "seal" else _followed_up(better)[1]
    is_left = any(stack[:1] == (portal,) for stack in played.now.stacks) and portal not in sure_portals(played)
    for rival in played.rivals_paying(str(portal)) if is_left and played.now.turn else ():
        if bonus := scoring.set_gain(played.known, rival, str(portal)):
            yield played.says("leaves_set", VOICE, rival=rival, portal=portal, bonus=bonus)


def _within_reach(table: Table, rival: str) -> int:
    return table.rules.portals[str(table.top(table.pawns[rival]))].points if table.can_seal(rival) else 0


def _serves(played: Change, better: Change) -> Reasons:
    """A portal that the move brings to a rival who can pay for it, if they had none as dear to seal otherwise."""
    seen = played.known.memories[played.seat].placed
    for rival in played.known.order if played.now.turn else ():
        portal, other = (change.now.top(played.known.pawns[rival]) for change in (played, better))
        if rival != played.seat and portal in seen and (other is None or other in seen):
            anyway = max(_within_reach(played.known, rival), _within_reach(better.now, rival))
            if _within_reach(played.now, rival) > anyway and portal not in sure_portals(played):
                yield played.says("serves", VOICE, rival=rival, portal=portal)


def _uncovers(played: Change, better: Change) -> Reasons:
    """A seal that shows a rival who stands there a dearer portal, which they can pay for whichever it is."""
    known, here = played.known, played.here
    ends_turn = played.move.kind == "seal" != better.move.kind and played.now.turn and known.actions_left == 1
    if ends_turn and known.stacks[here - 1][1:2] == (HIDDEN,) and better.now.top(here) == known.top(here):
        below = could_lie_in(known, played.seat, here, conceal(played.before, played.seat)[1][here - 1])
        least = min(known.rules.portals[portal].points for portal in below)
        for rival in (seat for seat in known.order if seat != played.seat and known.pawns[seat] == here):
            if least > _within_reach(known, rival) and not any(known.payment(rival, one)[1] for one in below):
                yield played.says("uncovers", VOICE, rival=rival, points=least)


def _dawdles(played: Change, better: Change) -> Reasons:
    if plan := ((better.move,), better.now) if better.move.kind == "seal" else best_plan(better):
        portal = plan[1].sealed[played.seat][-1]
        hides_another = any(stack[:2] == (portal, "") for stack in played.known.stacks)
        if hides_another and portal in put_off(played):
            yield played.says("dawdles", VOICE, portal=portal)


def _followed_up(better: Change) -> tuple[Table, str | None]:
    """The table after the seal that a move is said to prepare, and its portal. What holds there too is no drawback."""
    if plan := best_plan(better):
        return plan[1], plan[1].sealed[better.seat][-1]
    return better.now, None


def _risks(played: Change, better: Change) -> Reasons:
    if played.move.kind == "seal" != better.move.kind and played.now.turn:
        portal, (_, instead) = str(played.known.top(played.here)), _followed_up(better)
        if (dimension := played.deadly_kin(portal)) and not (instead and better.deadly_kin(instead)):
            yield played.says("risks", VOICE, portal=portal, dimension=dimension)


def _repeats(played: Change, better: Change) -> Reasons:
    """A seal of a dimension that the mover has, where the better plan's brings a set of different ones near."""
    if played.move.kind == "seal" and played.known.scoring == "standard" and played.now.turn:
        rules, (end, portal) = played.known.rules, _followed_up(better)
        held, count = (len(table.dimensions_of(table.sealed[played.seat])) for table in (played.now, end))
        for size in sorted(rules.definitions.scoring.different_dimensions):
            if portal and held < count and count == size - 1:
                yield played.says("repeats", VOICE, portal=portal, count=count, size=size)


def _hastens(played: Change, better: Change) -> Reasons:
    now, seat = played.now, played.seat
    empties = now.turn and now.empty_stacks() > played.known.empty_stacks()
    if empties and now.empty_stacks() > _followed_up(better)[0].empty_stacks():
        behind = max(scoring.score(now, other) for other in now.order) - scoring.score(now, seat)
        if behind > 0:
            yield played.says("hastens", VOICE, count=behind)


def _idles(played: Change, better: Change) -> Reasons:
    if played.move.kind == "pass":
        yield played.says("idles", VOICE, count=played.known.actions_left)


def _spends(played: Change, better: Change) -> Reasons:
    """The last card of the hand that could do something for a portal that is paid for here, or nearest to it."""
    known, card = played.known, str(played.move.card)
    if played.move.kind not in _SPENDING or (better.move.card == card and better.move.kind in _SPENDING):
        return
    rest = [*without(known.hands[played.seat], card), *filter(None, [played.move.taken])]
    tool = played.tool_of(card)
    may_follow = better.move.kind == "tool" and known.actions_left > 1  # the better turn may prepare that card too
    local = [portal for portal in filter(None, [known.top(played.here)]) if not played.missing(portal)]
    for portal in played.on_show()[:2] + local:
        place = next(place for place in known.rules.places if known.top(place) == portal)
        sealers = [one for one in (card, *rest) if known.rules.action(one, place) == "seal"]
        if sealers == [card] and better.move.card != card and not may_follow and len(played.missing(portal)) <= 1:
            yield played.says("spends_seal", VOICE, portal=portal, place=place)
        if tool in played.missing(portal) and tool not in map(played.tool_of, rest):
            yield played.says("spends_tool", VOICE, tool=tool, portal=portal)


def _wrong_card(played: Change, better: Change) -> Reasons:
    """Of two cards that do the same, the one whose tool the lab then lacks."""
    one, other = played.move, better.move
    if one.kind == other.kind in ("seal", *_SPENDING) and (one.places, one.taken) == (other.places, other.taken):
        tool, hand = played.tool_of(one.card), without(played.known.hands[played.seat], str(one.card))
        for portal in played.on_show() if tool not in map(played.tool_of, hand) else ():
            lacking = played.now.payment(played.seat, portal)[1]
            is_left = portal not in played.now.sealed[played.seat]
            if is_left and tool in lacking and played.tool_of(other.card) not in lacking:
                yield played.says("spends_tool", VOICE, tool=tool, portal=portal)


def _forfeits(played: Change, better: Change) -> Reasons:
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


def _clutters(played: Change, better: Change) -> Reasons:
    if played.move.kind in ("tool", "keep") and played.has_enough(tool := played.tool_of(played.move.card)):
        yield played.says("clutters", VOICE, tool=tool, more=played.held(tool) > 0)


def _narrows(played: Change, better: Change) -> Reasons:
    """Of two tools, the one that counts towards only some of the portals that the other does."""
    if played.move.kind == better.move.kind and played.move.kind in ("tool", "keep"):
        served, wanted = (set(played.wanting(played.tool_of(change.move.card))) for change in (played, better))
        if served < wanted:
            yield played.says("narrows", VOICE, portal=played.dearest(wanted - served))


def _strays(played: Change, better: Change) -> Reasons:
    known = played.known
    if played.move.kind == "move" and (portal := known.top(better.now.pawns[played.seat])):
        if (there := known.top(place := played.now.pawns[played.seat])) is None:
            yield played.says("strands", VOICE, place=place)
        elif len(played.missing(there)) > len(played.missing(portal)):
            yield played.says("strays", VOICE, portal=portal, other=known.rules.portals[there].name)


def _walks_off(played: Change, better: Change) -> Reasons:
    portal = played.known.top(played.here)
    leaves_it = played.move.kind == "move" != better.move.kind and not sure_ends(played)  # and for no other seal
    if leaves_it and portal and not played.missing(portal):
        yield played.says("walks_off", VOICE, portal=portal)


def _depletes(played: Change, better: Change) -> Reasons:
    """A seal that takes a tool from a dearer portal."""
    if played.move.kind == "seal" != better.move.kind:
        worth, (end, aim) = played.worth(str(played.known.top(played.here))), _followed_up(better)
        for portal in (portal for portal in played.on_show() if played.worth(portal) > worth):
            anyway = Counter(played.missing(portal))
            if aim not in (None, portal):
                anyway |= Counter(end.payment(played.seat, portal)[1])
            for tool in Counter(played.now.payment(played.seat, portal)[1]) - anyway:
                yield played.says("depletes", VOICE, tool=tool, portal=portal, **played.extras(portal))


def _forgoes_tool(played: Change, better: Change) -> Reasons:
    known = played.known
    is_last_search = played.move.kind == "search" and known.actions_left == 1  # too late to use what it finds
    is_refilled = len(known.hands[played.seat]) + is_last_search <= known.rules.definitions.turn.hand
    if (played.move.kind == "discard" or is_last_search) and better.move.kind == "tool" and is_refilled:
        yield played.says("forgoes_tool", VOICE)


def _gambles(played: Change, better: Change) -> Reasons:
    draws = better.move.kind == "ability" and better.known.rules.ability(better.here) == "draw"
    if played.move.kind in _DRAWING and better.move.kind not in _DRAWING and not draws:
        yield played.says("gambles" if played.drawable(1) else "draws_nothing", VOICE)


def _lacking(change: Change) -> tuple[int, str] | None:
    """How many tools the mover then lacks for the portal where they stand, and that portal, unless it was hidden."""
    portal = change.now.top(change.now.pawns[change.seat])
    if portal is None or portal not in change.known.memories[change.seat].placed:
        return None
    return len(change.now.payment(change.seat, portal)[1]), portal


def _unequipped(played: Change, better: Change) -> Reasons:
    if played.move.kind in ("move", "ability", "order") and (left := _lacking(played)):
        count, portal = left
        if (instead := _lacking(better)) and count > instead[0] and portal != instead[1]:
            yield played.says("unequipped", VOICE, portal=portal, count=count)


def _draws_less(played: Change, better: Change) -> Reasons:
    draws = {"search": SEARCH_DRAWS, "draw": ABILITY_DRAWS}.get(deed_of(better.known, better.move), 0)
    if played.move.kind == "discard" and (count := better.drawable(draws)) > 1:
        yield played.says("draws_less", VOICE, count=count)


def _leaves_seal(played: Change, better: Change) -> Reasons:
    """A move from where the rest of the hand can seal, a tool short at most, to where no seal follows."""
    known, portal = played.known, played.known.top(played.here)
    if played.move.kind == "move" != better.move.kind and portal and len(played.missing(portal)) <= 1:
        hand, (place,) = without(known.hands[played.seat], str(played.move.card)), played.move.places
        here, there = (any(known.rules.action(card, at) == "seal" for card in hand) for at in (played.here, place))
        if here and not there and not best_plan(played):
            yield played.says("leaves_seal", VOICE, portal=portal, place=place)


def _aims_amiss(played: Change, better: Change) -> Reasons:
    """Beside a move to a portal that is paid for, one to a cheaper portal, or to one that could wait."""
    portal, other = (played.known.top(change.now.pawns[played.seat]) for change in (played, better))
    if played.move.kind == better.move.kind == "move" and portal and other and not played.missing(other):
        name = played.known.rules.portals[portal].name
        if (less := played.safe_worth(portal)) < (points := played.safe_worth(other)):
            yield played.says("aims_low", VOICE, portal=other, other=name, points=points, less=less)
        for rival in played.rivals_paying(other) if not played.rivals_paying(portal) else ():
            yield played.says("could_wait", VOICE, portal=other, other=name, rival=rival)


def _no_tool(played: Change, better: Change) -> Reasons:
    keeps = played.move.kind == "ability" and played.known.rules.ability(played.here) == "keep"
    if played.move.kind in ("move", "ability", "recycle") and better.move.kind == "tool" and not keeps:
        if plan := best_plan(played):  # or its point would seem to have been overlooked
            portal = plan[1].sealed[played.seat][-1]
            trip = {"portal": portal, "points": played.worth(portal), "count": len(plan[0]) + 1}
            if kept := sure_portals(better):
                other = played.known.rules.portals[better.dearest(kept)].name
                yield played.says("seals_only", VOICE, other=other, **trip)
            yield played.says("detours", VOICE, **trip)
        yield played.says("no_tool", VOICE)


def _stockpiles(played: Change, better: Change) -> Reasons:
    if played.move.kind == "tool" and better.move.kind not in ("tool", "seal"):
        before, now = (scoring.score_parts(table, played.seat)["tools"] for table in (played.before, played.now))
        if before > now:
            yield played.says("stockpiles", VOICE, tool=played.tool_of(played.move.card), count=before - now)
