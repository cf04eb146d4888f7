"""Where a move leaves the scientist."""

from game.multiuniversum.coach.certainties import sure_ends
from game.multiuniversum.coach.change import VOICE, Change, Reasons
from game.multiuniversum.coach.reasons import best_plan
from game.multiuniversum.table import without


def strays(played: Change, better: Change) -> Reasons:
    known = played.known
    if played.move.kind == "move" and (portal := known.top(better.now.pawns[played.seat])):
        if (there := known.top(place := played.now.pawns[played.seat])) is None:
            yield played.says("strands", VOICE, place=place)
        elif len(played.missing(there)) > len(played.missing(portal)):
            yield played.says("strays", VOICE, portal=portal, other=known.rules.portals[there].name)


def walks_off(played: Change, better: Change) -> Reasons:
    portal = played.known.top(played.here)
    leaves_it = played.move.kind == "move" != better.move.kind and not sure_ends(played)  # and for no other seal
    if leaves_it and portal and not played.missing(portal):
        there = played.known.top(played.move.places[0])
        yield played.says("walks_off", VOICE, portal=portal, too=there is not None and not played.missing(there))


def _lacking(change: Change) -> tuple[int, str] | None:
    """How many tools the mover then lacks for the portal where they stand, and that portal, unless it was hidden."""
    portal = change.now.top(change.now.pawns[change.seat])
    if portal is None or portal not in change.known.memories[change.seat].placed:
        return None
    return len(change.now.payment(change.seat, portal)[1]), portal


def unequipped(played: Change, better: Change) -> Reasons:
    if played.move.kind in ("move", "ability", "order") and (left := _lacking(played)):
        count, portal = left
        if (instead := _lacking(better)) and count > instead[0] and portal != instead[1]:
            yield played.says("unequipped", VOICE, portal=portal, count=count)


def leaves_seal(played: Change, better: Change) -> Reasons:
    """A move from where the rest of the hand can seal, a tool short at most, to where no seal follows."""
    known, portal = played.known, played.known.top(played.here)
    if played.move.kind == "move" != better.move.kind and portal and len(played.missing(portal)) <= 1:
        hand, (place,) = without(known.hands[played.seat], str(played.move.card)), played.move.places
        here, there = (any(known.rules.action(card, at) == "seal" for card in hand) for at in (played.here, place))
        if here and not there and not best_plan(played):
            yield played.says("leaves_seal", VOICE, portal=portal, place=place)


def aims_amiss(played: Change, better: Change) -> Reasons:
    """Beside a move to a portal that is paid for, one to a cheaper portal, or to one that could wait."""
    portal, other = (played.known.top(change.now.pawns[played.seat]) for change in (played, better))
    if played.move.kind == better.move.kind == "move" and portal and other and not played.missing(other):
        name = played.known.rules.portals[portal].name
        if (less := played.safe_worth(portal)) < (points := played.safe_worth(other)):
            yield played.says("aims_low", VOICE, portal=other, other=name, points=points, less=less)
        for rival in played.rivals_paying(other) if not played.rivals_paying(portal) else ():
            yield played.says("could_wait", VOICE, portal=other, other=name, rival=rival)
