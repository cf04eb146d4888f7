"""A win that a beaten seat let slip, or else the part of the final score in which it fell furthest behind."""

from collections.abc import Sequence
from typing import cast

from game.messages import Message
from game.multiuniversum.coach.change import is_sure_win
from game.multiuniversum.coach.foresight import LONGEST_PLAN, has_lost, last_seals, sure_seals
from game.multiuniversum.scoring import score_parts, tie_break
from game.multiuniversum.state import MultiuniversumState
from game.multiuniversum.table import MultiuniversumTable as Table


def _has_a_sure_win(state: MultiuniversumState, seat: str) -> bool:
    table = state.table
    if table.turn != seat or seat == table.automaton or all(has_lost(end, seat) for _, end in last_seals(table, seat)):
        return False
    known = cast(Table, state.view(seat).table)
    return any(is_sure_win(known, end) for _, end in sure_seals(known, table, LONGEST_PLAN + 1))


def post_mortem(states: Sequence[MultiuniversumState], seat: str, winner: str) -> Message | None:
    end = states[-1].table

    def says(kind: str, **values: int) -> Message:
        name = end.rules.seat_name
        return Message(f"multiuniversum.post_mortem.{kind}", loser=name(seat), rival=name(winner), **values)

    if ply := next((ply for ply in range(len(states), 0, -1) if _has_a_sure_win(states[ply - 1], seat)), None):
        return says("slipped", ply=ply)
    own, theirs = score_parts(end, seat), score_parts(end, winner)
    gap = sum(theirs.values()) - sum(own.values())
    if gap <= 0:
        return None if gap else says("tie_break", count=tie_break(end, seat), theirs=tie_break(end, winner))
    count, more = tie_break(end, seat), tie_break(end, winner)
    kept, their_kept = (parts["portals"] + parts["lost"] for parts in (own, theirs))  # a lost portal is worth none
    figures = {"kept": (kept, their_kept)} | {part: (own[part], theirs[part]) for part in ("sets", "tools")}
    cause = max(figures, key=lambda part: figures[part][1] - figures[part][0])
    points, their_points = figures[cause]
    is_most = 2 * (their_points - points) > gap
    if cause == "kept" and theirs["lost"] - own["lost"] > theirs["portals"] - own["portals"]:
        cause, points, their_points = "lost", own["lost"], theirs["lost"]
    elif cause == "kept":
        # Each portal fewer stands for one of average worth. The rest of that gap is down to cheaper ones.
        fewer = max(0, more - count) * (kept + their_kept) / max(1, count + more)
        cause = "fewer" if 2 * fewer >= their_kept - kept else "cheaper"
    counts = {"count": count, "more": more, "forfeits": bool(own["lost"] or theirs["lost"])}
    return says(cause, gap=gap, points=points, theirs=their_points, is_most=is_most, **counts)
