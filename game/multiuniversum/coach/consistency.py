"""Keeps a hint's reason in step with the rest of the turn that will be advised."""

from collections.abc import Callable

from game.messages import Message
from game.multiuniversum.coach.change import Change
from game.multiuniversum.coach.foresight import Line
from game.multiuniversum.moves import MultiuniversumMove
from game.multiuniversum.table import MultiuniversumTable as Table
from game.multiuniversum.table import without


def is_belied(said: Message, change: Change, sequel: Callable[[], Line]) -> bool:
    """The reason counts on a card that the advice goes on to use otherwise, or on a portal that it goes on to move."""
    move = change.move
    if said.key.endswith(".drops_spare"):
        return any(one.kind == "drop" and change.tool_of(one.card) == change.tool_of(move.card) for one in sequel()[:1])
    if said.key.endswith(".goes_for_actions"):
        spent = {later.card for later in sequel() if later.kind in ("tool", "discard", "drop")}
        return spent.issuperset(without(change.known.hands[change.seat], str(move.card)))
    if said.key.endswith((".goes_towards", ".goes_holding", ".goes_equipped")):
        restacks = change.known.rules.ability(move.places[0]) in ("reorder", "rotate", "swap")
        uses = (later for later in sequel() if restacks and later.kind == "ability")
        return any(_reaches(change.known, use, said.values["portal"]) for use in uses)
    if move.kind == "tool" and said.key.endswith((".tool_towards", ".last_tool")):
        portal = said.values["portal"]
        return _is_bound_elsewhere(change, sequel(), portal) or _is_rotated_away(change, sequel(), portal)
    if said.key.endswith((".fetches_seal", ".fetches_seal_holding")):
        return any(later.card == move.taken and later.kind != "seal" for later in sequel())
    if said.key.endswith(".fetches_tool"):
        is_spent = any(later.card == move.taken and later.kind not in ("tool", "keep") for later in sequel())
        goals = {change.known.top(later.places[0]) for later in sequel() if later.kind == "move"}
        served = goals.intersection(change.aims_wanting(change.tool_of(move.taken)))
        aims = [portal.name for portal in change.known.rules.portals.values() if portal.id in served]
        return is_spent or (bool(aims) and said.values["portal"] not in aims)
    if said.key.endswith((".fetches_to_thwart", ".fetches_to_save")):
        uses = (later for later in sequel() if (later.kind, later.card) == ("ability", move.taken))
        return not any(_reaches(change.known, use, said.values["portal"]) for use in uses)
    return False


def _is_bound_elsewhere(change: Change, line: Line, name: object) -> bool:
    """Whether the advice goes on to another portal that wants the tool, and more besides."""
    goals = [change.known.top(later.places[0]) for later in line if later.kind == "move"][-1:]
    served = (goal for goal in change.aims_wanting(change.tool_of(change.move.card)) if goal in goals)
    return any(len(change.missing(goal)) > 1 and change.known.rules.portals[goal].name != name for goal in served)


def _is_rotated_away(change: Change, line: Line, name: object) -> bool:
    """Whether the advice goes on to send the portal so named to the bottom of its stack."""
    known, place, rotations = change.known, change.here, 0
    for later in line:
        place = later.places[0] if later.kind == "move" else place
        rotations += later.kind == "ability" and known.rules.ability(place) == "rotate"
    stacks = (stack for stack in known.stacks if stack and known.rules.portals[stack[0]].name == name)
    return any(rotations % len(stack) for stack in stacks)


def _reaches(known: Table, ability: MultiuniversumMove, name: object) -> bool:
    """Whether it acts on the stack of the portal so named. One that is aimed nowhere acts on them all."""
    tops = filter(None, map(known.top, ability.places))
    return not ability.places or any(known.rules.portals[top].name == name for top in tops)
