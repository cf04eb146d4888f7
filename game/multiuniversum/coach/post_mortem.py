"""The part of the final score in which a beaten seat fell furthest behind."""

from game.messages import Message
from game.multiuniversum.scoring import score_parts, tie_break
from game.multiuniversum.table import MultiuniversumTable as Table


def post_mortem(end: Table, seat: str, winner: str) -> Message | None:
    def says(kind: str, **values: int) -> Message:
        name = end.rules.seat_name
        return Message(f"multiuniversum.post_mortem.{kind}", loser=name(seat), rival=name(winner), **values)

    own, theirs = score_parts(end, seat), score_parts(end, winner)
    gap = sum(theirs.values()) - sum(own.values())
    if gap <= 0:
        return None if gap else says("tie_break", count=tie_break(end, seat), theirs=tie_break(end, winner))
    count, more = len(end.sealed[seat]), len(end.sealed[winner])
    cause = part = max(own, key=lambda part: theirs[part] - own[part])
    if part == "portals":
        # Each portal fewer stands for one of average worth. The rest of that gap is down to cheaper ones.
        fewer = max(0, more - count) * (own[part] + theirs[part]) / max(1, count + more)
        cause = "fewer" if 2 * fewer >= theirs[part] - own[part] else "cheaper"
    is_most = 2 * (theirs[part] - own[part]) >= gap
    return says(cause, gap=gap, points=own[part], theirs=theirs[part], count=count, more=more, is_most=is_most)
