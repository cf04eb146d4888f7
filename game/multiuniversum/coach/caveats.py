"""What a hint owes the player about a seal that it does not make."""

from collections import Counter
from collections.abc import Set
from functools import partial

from game.coach.coach import promises_a_win
from game.messages import Message
from game.multiuniversum import scoring
from game.multiuniversum.actions import deed_of
from game.multiuniversum.coach.certainties import put_off, sure_ends, sure_portals
from game.multiuniversum.coach.change import Change, Reasons
from game.multiuniversum.coach.foresight import LONGEST_PLAN, Plan, can_prepare, has_lost, sure_seals
from game.multiuniversum.coach.reasons import steps
from game.multiuniversum.grouping import prospect
from game.multiuniversum.table import MultiuniversumTable as Table

JUDGEMENT = Message("multiuniversum.cost.judgement")  # where no fact explains the choice
TELLING_TOOLS = 3  # any seal spends some
_FOR_A_PORTAL = (".tool_towards", ".fetches_tool", ".last_tool", ".fetches_seal_holding")  # reasons that aim at one
NEAR_SET = 2  # portals to go
STOCKED = 2  # tools, with which a rival may well pay for a portal that nobody has seen


def seal_passed_up(change: Change) -> Message | None:
    """The dearest seal that the turn was sure of, if the move leaves it sure of none."""
    return seal_on_offer(change, ((change.move,), change.now)) if sure_ends(change) == [] else None


def seal_traded_down(change: Change, advised: Plan) -> Message | None:
    """The same, if the move leaves it sure only of cheaper ones, or its plan goes on to one."""
    line, end = advised
    if len(line) > 1 and line[-1].kind == "seal":
        ends = (end, *(last for _, last in sure_seals(change.known, end, min(end.actions_left, LONGEST_PLAN))))
        kept = {table.sealed[change.seat][-1] for table in ends}
    else:
        kept = sure_portals(change)
    return seal_on_offer(change, advised, kept) if kept else None


def seal_on_offer(change: Change, advised: Plan, kept: Set[str] = frozenset()) -> Message | None:
    """The dearest seal that the turn is sure of before the move, if it is dearer than those `kept`.

    `advised` is the move with as much of the turn as is foreseen after it.
    """
    known = change.known
    if known.due and change.move.kind != "order":
        return None
    ends = change.seals_at_hand()
    plans = [(end.sealed[change.seat][-1], line, end) for line, end in ends if not has_lost(end, change.seat)]
    dearest, line, end = max(plans, key=lambda plan: (change.worth(plan[0]), -len(plan[1])), default=("", (), known))
    if not line or any(change.worth(portal) >= change.worth(dearest) for portal in kept):
        return None
    first, *rest = steps(change.before, line)
    if (line[0].kind, line[0].places) == (change.move.kind, change.move.places) and line[0].card != change.move.card:
        first = change.says("otherwise", "step", step=first)  # or it would read as the advised move
    way = change.says("way", "caveat", steps=(first, *rest)) if rest else ""
    says = partial(change.says, portal=dearest, points=change.worth(dearest), way=way, **change.extras(dearest))
    if dimension := change.deadly_kin(dearest):
        return says("seal_instead", "caveat", cost=change.says("risks", "cost", dimension=dimension))
    costs, rivals = _costs(change, end, advised), change.rivals_paying(dearest)
    if kept:
        is_comparable = advised[0][-1].kind == "seal"  # or the seal that is yet to come might cost the same
        cost = next(costs) if is_comparable else JUDGEMENT
        return (
            says("seal_contested", "caveat", rival=rivals[0], cost=cost)
            if rivals
            else says("seal_instead", "caveat", cost=cost)
        )
    rivals += _nearly_paying(change, dearest, end.pawns[change.seat])
    return says("seal", "caveat", rival=rivals[0], cost=next(costs)) if rivals else says("seal_uncontested", "caveat")


def _nearly_paying(change: Change, portal: str, place: int) -> list[str]:
    """The rivals who could well seal it in their turn: they stand there a tool short, or were seen to take the rest."""
    known = change.known
    lacking = {rival: known.payment(rival, portal)[1] for rival in known.order if rival != change.seat}
    return [
        rival
        for rival, tools in lacking.items()
        if (len(tools) == 1 and known.top(known.pawns[rival]) == portal) or can_prepare(known, rival, tools, place)
    ]


def plan_at_risk(change: Change, plan: Message) -> Message | None:
    """What deadly scoring makes of the seal that a plan ends in."""
    aim = next(portal for portal in change.known.rules.portals.values() if portal.name == plan.values["portal"])
    if promises_a_win(plan):
        return None
    if change.deadly_kin(aim.id):
        return change.says("at_risk", "caveat", dimension=aim.dimension)
    freed = change.freed(aim.id)
    return change.says("frees", "caveat", count=freed, more=change.buried) if freed else None


def rival_at_risk(change: Change) -> Message | None:
    """The most points that the order of a stack puts at risk for a rival."""
    known = change.known

    def at_risk(table: Table, rival: str) -> int:
        return scoring.points_of(table, scoring.lost_portals(table, rival))

    rivals = [rival for rival in known.order if rival != change.seat and change.move.kind == "order"]
    count, rival = max(((at_risk(change.now, one) - at_risk(known, one), one) for one in rivals), default=(0, ""))
    return change.says("rival_at_risk", "caveat", rival=rival, count=count) if count > 0 else None


def rival_freed(change: Change) -> Message | None:
    """The most points that a seal takes out of risk for a rival, if they are more than it brings the mover."""
    if change.move.kind != "seal" or change.now.turn is None:
        return None
    portal = str(change.known.top(change.here))
    rivals = (rival for rival in change.known.order if rival != change.seat)
    count, rival = max(((change.freed(portal, rival), rival) for rival in rivals), default=(0, ""))
    return change.says("rival_freed", "caveat", rival=rival, count=count) if count > change.worth(portal) else None


def portal_served(change: Change) -> Message | None:
    """A swap brings a portal to a rival who has its tools, and the turn is not sure to seal it first."""
    known, move = change.known, change.move
    for rival in known.order if deed_of(known, move) == "swap" else ():
        portal = change.now.top(known.pawns[rival])
        is_served = known.pawns[rival] in move.places and rival in change.rivals_paying(str(portal))
        if is_served and portal not in sure_portals(change):
            return change.says("served", "caveat", rival=rival, portal=portal)
    return None


def exposure(change: Change, reason: Message) -> Message | None:
    """How a rival could take the portal that a move is about."""
    return _top_exposed(change) or _aim_contested(change, reason) or _completes_too_late(change, reason)


def _top_exposed(change: Change) -> Message | None:
    """A rival can pay for the portal that an order brings to the top, and the turn is not sure to seal it first."""
    known, move = change.known, change.move
    if move.kind != "order" or known.due is None or (top := move.portals[0]) == known.top(known.due.number):
        return None
    rivals = [] if top in sure_portals(change) else change.rivals_paying(top)
    return change.says("top_exposed", "caveat", rival=rivals[0], portal=top) if rivals else None


def _aim_contested(change: Change, reason: Message) -> Message | None:
    """A rival stands ready to seal the portal that a card is meant for, which this turn cannot seal first."""
    for rival, portal in change.poised() if reason.key.endswith(_FOR_A_PORTAL) else ():
        is_aim = change.known.rules.portals[portal].name == reason.values["portal"]
        if is_aim and change.fewest_actions(portal) > change.known.actions_left + bool(change.known.due):
            return change.says("aim_contested", "caveat", rival=rival, portal=portal)
    return None


def _completes_too_late(change: Change, reason: Message) -> Message | None:
    """A tool is said to be for one portal, though it is the last for another, where a rival stands ready."""
    for rival, portal in change.poised() if reason.key.endswith(".tool_towards") else ():
        if change.missing(portal) == [change.tool_of(change.move.card)]:
            return change.says("completes_too_late", "caveat", rival=rival, portal=portal)
    return None


def _costs(change: Change, end: Table, advised: Plan) -> Reasons:
    """What speaks against the seal on offer and not against the advice, the most telling first."""
    line, instead = advised
    yield from _starves(change, end, instead)
    fewer = len(instead.tools[change.seat]) - len(end.tools[change.seat]) - _actions_left(change, end)
    if fewer >= TELLING_TOOLS:
        yield change.says("drains", "cost", count=fewer)
    shared = list(_hazards(change, instead)) if line[-1].kind == "seal" else []
    yield from (cost for cost in _hazards(change, end) if cost not in shared)
    if line[-1].kind == "seal" and not change.rivals_paying(end.sealed[change.seat][-1]):
        for rival in change.rivals_paying(aim := instead.sealed[change.seat][-1]):
            yield change.says("can_wait", "cost", rival=rival, portal=aim)
    if line[-1].kind == "seal":
        yield from _repeats(change, end.sealed[change.seat][-1], instead.sealed[change.seat][-1])
    yield JUDGEMENT


def _repeats(change: Change, offered: str, advised: str) -> Reasons:
    """Only the advised portal brings a set of different dimensions nearer, and that set is close."""
    known = change.known
    held, found = known.dimensions_of(known.sealed[change.seat]), prospect(known, change.seat, None)
    is_new = [known.rules.portals[portal].dimension not in held for portal in (offered, advised)]
    if known.scoring == "standard" and found and found.portals <= NEAR_SET and is_new == [False, True]:
        yield change.says("repeats", "cost", bonus=found.gain)


def _actions_left(change: Change, end: Table) -> int:
    return end.actions_left if end.turn == change.seat else 0


def _starves(change: Change, end: Table, advised: Table) -> Reasons:
    """A portal worth at least as much, sets included, which the advice pays for and this seal leaves out of reach.

    The one that the advice goes to comes first, and one that a rival stands ready to seal is not counted on.
    """
    seat, taken = change.seat, {portal for _, portal in change.poised()}

    def worth(portal: str) -> int:
        """With the sets that are still to be had once the advice has made its own seal."""
        then = change.known if portal in advised.sealed[seat] else advised
        return then.rules.portals[portal].points + scoring.set_gain(then, seat, portal) + change.freed(portal)

    starved = [
        portal
        for portal in change.on_show()
        if portal not in end.sealed[seat]
        and (portal not in taken or portal in advised.sealed[seat])
        and worth(portal) >= change.worth(end.sealed[seat][-1])
        and len(end.payment(seat, portal)[1]) > _actions_left(change, end)
        and not advised.payment(seat, portal)[1]
    ]
    if starved:
        aim = change.dearest([one for one in starved if one == change.known.top(advised.pawns[seat])] or starved)
        face = change.known.rules.portals[aim].points
        extra = worth(aim) - face  # apart, since there is no room to say that it is a bonus
        needed, spent = (set(end.rules.portals[portal].tools) for portal in (aim, end.sealed[seat][-1]))
        kind = "starves" if needed & spent else "delays"
        yield change.says(kind, "cost", portal=aim, points=f"{face}{extra:+}" if extra else face)


def _hazards(change: Change, end: Table) -> Reasons:
    """What speaks against sealing at all in this turn, the most telling first."""
    known, seat = change.known, change.seat
    trails = any(scoring.score(end, rival) > scoring.score(end, seat) for rival in end.order)
    if trails and end.empty_stacks() > known.empty_stacks():
        yield change.says("hastens", "cost")
    if _opens_to_rivals(change, end.top(end.pawns[seat])):
        yield change.says("uncovers", "cost")


def _opens_to_rivals(change: Change, uncovered: str | None) -> bool:
    """The portal is a guess unless the seat has seen it."""
    known = change.known
    rivals = [rival for rival in known.order if rival != change.seat]
    if uncovered in known.memories[change.seat].placed:
        return bool(change.rivals_paying(uncovered))
    return uncovered is not None and any(len(known.tools[rival]) >= STOCKED for rival in rivals)


def seal_put_off(change: Change, reason: Message) -> Message | None:
    """A seal that needs no help from the move and is still sure after it, and what it takes from the reason's aim."""
    if not (waiting := put_off(change)):
        return None
    portal, portals = change.dearest(waiting), change.known.rules.portals
    named = None if "rival" in reason.values else reason.values.get("portal")  # a rival's aim is not the mover's
    for aim in (aim for aim in change.on_show() if aim != portal and portals[aim].name == named):
        ends = [end for end in sure_ends(change) or () if end.sealed[change.seat][-1] == portal]
        lacking = min((end.payment(change.seat, aim)[1] for end in ends), key=len)
        for tool in Counter(lacking) - Counter(change.now.payment(change.seat, aim)[1]):
            return change.says("seal_competes", "caveat", portal=portal, tool=tool, aim=portals[aim].name)
    return change.says("seal_waits", "caveat", portal=portal, reassures=True)


def as_planned(caveat: Message | None, advised: Plan, seat: str) -> Message | None:
    """A seal that competes for a tool is no longer a mere option, once the hint's own plan makes it."""
    line, end = advised
    if not (caveat and caveat.key.endswith(".seal_competes") and line[-1].kind == "seal"):
        return caveat
    is_planned = end.rules.portals[end.sealed[seat][-1]].name == caveat.values["portal"]
    return Message("multiuniversum.caveat.plan_competes", **caveat.values) if is_planned else caveat
