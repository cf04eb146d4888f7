"""The reasons for a move that rearranges the stacks, the most telling first."""

from collections.abc import Iterator

from game.multiuniversum import scoring
from game.multiuniversum.actions import deep_stacks
from game.multiuniversum.coach.change import Change, Reasons
from game.multiuniversum.table import MultiuniversumTable as Table
from game.multiuniversum.table import without


def reorder(change: Change) -> Reasons:
    (place,) = change.move.places
    for rival, portal in change.poised():
        if portal == change.known.top(place):
            yield change.says("may_bury", rival=rival, portal=portal)
    top = str(change.known.top(place))
    if (dimension := change.known.rules.portals[top].dimension) in _at_risk(change.known, change.seat):
        yield change.says("may_save", portal=top, dimension=dimension)
    for rival in change.rivals_paying(top):
        yield change.says("may_deny", rival=rival, portal=top)
    if missing := change.missing(top):
        yield change.says("looks_under", portal=top, count=len(missing))
    yield change.says("reorders", place=place, count=len(change.known.stacks[place - 1]))


def _at_risk(table: Table, seat: str) -> set[str]:
    """The dimensions in which deadly scoring would take the seat's portals."""
    return {table.rules.portals[portal].dimension for portal in scoring.lost_portals(table, seat)}


def perils_to_bury(change: Change) -> Iterator[tuple[str, str]]:
    """Each portal that alone puts the mover's points at risk and can be buried, with its dimension."""
    known, portals = change.known, change.known.rules.portals
    for dimension in sorted(_at_risk(known, change.seat)):
        (stack, *others) = (stack for stack in known.stacks if stack and portals[stack[0]].dimension == dimension)
        rising = {portals[portal].dimension for stack in known.stacks for portal in filter(None, stack[1:2])}
        if len(stack) > 1 and not others and dimension not in rising:
            yield stack[0], dimension


def order(change: Change) -> Reasons:
    portal = change.move.portals[0]
    for dimension in sorted(_at_risk(change.known, change.seat) - _at_risk(change.now, change.seat)):
        yield change.says("saves", dimension=dimension)
    if not change.missing(portal):
        yield change.says("tops_payable", portal=portal)
    yield from _thwarts(change)
    yield from _hinders(change)
    known, portals = change.known, change.known.rules.portals
    for buried in (stack[0] for stack in known.stacks if portal in stack[1:]):
        for rival in change.rivals_paying(buried):
            if known.payment(rival, portal)[1] or portals[portal].points < portals[buried].points:
                yield change.says("buries", rival=rival, portal=buried, lacks=bool(change.missing(buried)))
    yield change.says(
        "leaves" if portal == change.before.top(_being_ordered(change)) else "tops",
        portal=portal,
        count=len(change.missing(portal)),
    )


def _being_ordered(change: Change) -> int:
    assert change.known.due is not None
    return change.known.due.number


def _thwarts(change: Change) -> Reasons:
    for rival, portal in change.poised():
        if change.now.top(change.known.pawns[rival]) != portal:
            yield change.says("thwarts", rival=rival, portal=portal)


def _hinders(change: Change) -> Reasons:
    known = change.known
    for rival in known.order:
        before, now = (table.top(known.pawns[rival]) for table in (known, change.now))
        if rival != change.seat and before and now:
            lacking = len(known.payment(rival, now)[1])
            if lacking > len(known.payment(rival, before)[1]):
                yield change.says("hinders", rival=rival, portal=now, count=lacking)


def swap(change: Change) -> Reasons:
    one, other = (str(change.known.top(place)) for place in change.move.places)
    arriving = str(change.now.top(change.here))
    for rival, portal in change.defused():
        yield change.says("defuses", rival=rival, portal=portal)
    yield from _diverts(change)
    if change.here in change.move.places and not change.missing(arriving):
        yield change.says("brings_payable", portal=arriving)
    yield from _thwarts(change)
    if change.here in change.move.places:
        yield change.says("brings", portal=arriving, count=len(change.missing(arriving)))
    yield from _far_swaps(change)
    yield change.says("swaps", portal=one, other=change.known.rules.portals[other].name)


def _diverts(change: Change) -> Reasons:
    """A swap leaves a cheaper portal where the automaton steps next."""
    known, portals = change.known, change.known.rules.portals
    if known.automaton and (place := known.pawns[known.automaton] % len(known.stacks) + 1) in change.move.places:
        portal, instead = str(known.top(place)), str(change.now.top(place))
        if not known.payment(known.automaton, portal)[1] and portals[instead].points < portals[portal].points:
            yield change.says("diverts", portal=portal)


def _far_swaps(change: Change) -> Reasons:
    """What a swap does at transformers where the mover does not stand."""
    known, places = change.known, change.move.places
    hand = without(known.hands[change.seat], str(change.move.card))
    arrivals = {place: str(change.now.top(place)) for place in places}
    yield from _hinders(change)
    for place, portal in arrivals.items():
        if not change.missing(portal) and any(known.rules.action(card, place) == "seal" for card in hand):
            yield change.says("sends_to_seal", portal=portal, place=place)
        if not change.missing(portal) and len(known.stacks[place - 1]) == 1:
            yield change.says("sends_last", portal=portal)


def rotate(change: Change) -> Reasons:
    for portal, dimension in perils_to_bury(change):
        yield change.says("buries_peril", portal=portal, dimension=dimension)
    for stack in change.known.stacks:
        for portal in filter(None, stack[1:2]):
            if not change.missing(portal):
                yield change.says("tops_payable", portal=portal)
    yield from _thwarts(change)
    yield from _buries(change)
    yield change.says("rotates", count=len(deep_stacks(change.known)))


def _buries(change: Change) -> Reasons:
    """The dearest portal that a rotation takes off the top, of those that a rival can pay for and the mover cannot."""
    known = change.known
    buried = [stack[0] for stack in known.stacks if len(stack) > 1 and change.missing(stack[0])]
    for portal in sorted(buried, key=lambda portal: -known.rules.portals[portal].points):
        for rival in known.order:
            if not known.payment(rival, portal)[1]:
                yield change.says("buries", rival=rival, portal=portal, lacks=True)
