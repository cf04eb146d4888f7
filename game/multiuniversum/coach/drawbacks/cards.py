"""Cards and tools that a move spends, draws or keeps badly."""

from game.multiuniversum import scoring
from game.multiuniversum.actions import ABILITY_DRAWS, SEARCH_DRAWS, deed_of
from game.multiuniversum.coach.certainties import DRAWING, sure_ends, sure_portals
from game.multiuniversum.coach.change import VOICE, Change, Reasons
from game.multiuniversum.coach.reasons import best_plan
from game.multiuniversum.table import without

_SPENDING = ("discard", "drop", "move", "search", "recycle", "ability")  # the card neither seals nor becomes a tool


def spends(played: Change, better: Change) -> Reasons:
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
        is_forgone = any(portal == contested for _, contested in played.poised()) and not sure_ends(better)
        if tool in played.missing(portal) and tool not in map(played.tool_of, rest) and not is_forgone:
            yield played.says("spends_tool", VOICE, tool=tool, portal=portal)


def wrong_card(played: Change, better: Change) -> Reasons:
    """Of two cards that do the same, the one whose tool the lab then lacks."""
    one, other = played.move, better.move
    if one.kind == other.kind in ("seal", *_SPENDING) and (one.places, one.taken) == (other.places, other.taken):
        tool, hand = played.tool_of(one.card), without(played.known.hands[played.seat], str(one.card))
        for portal in played.on_show() if tool not in map(played.tool_of, hand) else ():
            lacking = played.now.payment(played.seat, portal)[1]
            is_left = portal not in played.now.sealed[played.seat]
            if is_left and tool in lacking and played.tool_of(other.card) not in lacking:
                yield played.says("spends_tool", VOICE, tool=tool, portal=portal)


def clutters(played: Change, better: Change) -> Reasons:
    if played.move.kind in ("tool", "keep") and played.has_enough(tool := played.tool_of(played.move.card)):
        yield played.says("clutters", VOICE, tool=tool, more=played.held(tool) > 0)


def narrows(played: Change, better: Change) -> Reasons:
    """Of two tools, the one that counts towards only some of the portals that the other does."""
    if played.move.kind == better.move.kind and played.move.kind in ("tool", "keep"):
        served, wanted = (set(played.wanting(played.tool_of(change.move.card))) for change in (played, better))
        if served < wanted:
            yield played.says("narrows", VOICE, portal=played.dearest(wanted - served))


def forgoes_tool(played: Change, better: Change) -> Reasons:
    known = played.known
    is_last_search = played.move.kind == "search" and known.actions_left == 1  # too late to use what it finds
    is_refilled = len(known.hands[played.seat]) + is_last_search <= known.rules.definitions.turn.hand
    if (played.move.kind == "discard" or is_last_search) and better.move.kind == "tool" and is_refilled:
        yield played.says("forgoes_tool", VOICE)


def gambles(played: Change, better: Change) -> Reasons:
    draws = better.move.kind == "ability" and better.known.rules.ability(better.here) == "draw"
    if played.move.kind in DRAWING and better.move.kind not in DRAWING and not draws:
        yield played.says("gambles" if played.drawable(1) else "draws_nothing", VOICE)


def draws_less(played: Change, better: Change) -> Reasons:
    draws = {"search": SEARCH_DRAWS, "draw": ABILITY_DRAWS}.get(deed_of(better.known, better.move), 0)
    if played.move.kind == "discard" and (count := better.drawable(draws)) > 1:
        yield played.says("draws_less", VOICE, count=count)


def no_tool(played: Change, better: Change) -> Reasons:
    keeps = played.move.kind == "ability" and played.known.rules.ability(played.here) == "keep"
    if played.move.kind in ("move", "ability", "recycle") and better.move.kind == "tool" and not keeps:
        if plan := best_plan(played):  # or its point would seem to have been overlooked
            portal = plan[1].sealed[played.seat][-1]
            trip = {"portal": portal, "count": len(plan[0]) + 1}
            if kept := sure_portals(better):
                other = played.known.rules.portals[better.dearest(kept)].name
                yield played.says("seals_only", VOICE, other=other, **trip)
            yield played.says("detours", VOICE, **trip)
        yield played.says("no_tool", VOICE)


def stockpiles(played: Change, better: Change) -> Reasons:
    if played.move.kind == "tool" and better.move.kind not in ("tool", "seal"):
        before, now = (scoring.score_parts(table, played.seat)["tools"] for table in (played.before, played.now))
        if before > now:
            yield played.says("stockpiles", VOICE, tool=played.tool_of(played.move.card), count=before - now)
