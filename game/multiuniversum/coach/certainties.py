"""The seals that a turn is still sure of after a move."""

from game.multiuniversum.coach.change import Change
from game.multiuniversum.coach.foresight import LONGEST_PLAN, Plan, has_lost, is_sure, sealed_either_way, sure_seals
from game.multiuniversum.coach.reasons import best_plan
from game.multiuniversum.table import MultiuniversumTable as Table
from game.multiuniversum.table import without

DRAWING = ("search", "discard")


def _sure_plans(change: Change) -> list[Plan] | None:
    """Each way to a seal that the turn is still sure of. None if that hangs on what the move shows."""
    known, now = change.known, change.now
    if change.move.kind in DRAWING:
        now = now._replace(hands={**now.hands, change.seat: without(known.hands[change.seat], str(change.move.card))})
    elif not is_sure(known, change.before, change.move):
        return None
    if now.turn == change.seat and now.actions_left > LONGEST_PLAN:
        return None
    made: list[Plan] = [((), now)] if change.move.kind == "seal" else []
    return made + list(sure_seals(known, now, now.actions_left))


def sure_ends(change: Change) -> list[Table] | None:
    plans = _sure_plans(change)
    return None if plans is None else [end for _, end in plans]


def sure_portals(change: Change) -> set[str]:
    return {end.sealed[change.seat][-1] for end in sure_ends(change) or ()}


def put_off(change: Change) -> set[str]:
    known, seat = change.known, change.seat
    if known.due or change.move.kind == "seal":
        return set()
    plans = [(line, end) for line, end in _sure_plans(change) or () if not has_lost(end, seat)]
    return sealed_either_way(seat, plans, sure_seals(known, change.before, min(known.actions_left - 1, LONGEST_PLAN)))


def followed_up(better: Change) -> tuple[Table, str | None]:
    """The table after the seal that a move is said to prepare, and its portal. What holds there too is no drawback."""
    if plan := best_plan(better):
        return plan[1], plan[1].sealed[better.seat][-1]
    return better.now, None
