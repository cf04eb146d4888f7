"""The trick in a turn that solves a puzzle."""

from itertools import accumulate

from game.messages import Message
from game.multiuniversum.actions import after, deed_of
from game.multiuniversum.coach.foresight import Line
from game.multiuniversum.table import MultiuniversumTable as Table

RESTACKING = ("reorder", "swap", "rotate")
USES_OF_A_DISCARD = ("seal", "tool", "move")


def idea(table: Table, line: Line) -> Message:
    return Message(f"multiuniversum.idea.{_kind(table, line)}")


def steps_before(table: Table, line: Line) -> int:
    """The moves that come before the trick, where it is one move."""
    trick, deeds = _kind(table, line).partition(".")[0], _deeds(table, line)
    return deeds.index(trick) if trick in deeds else 0


def _deeds(table: Table, line: Line) -> list[str]:
    return list(map(deed_of, accumulate(line, after, initial=table), line))


def _kind(table: Table, line: Line) -> str:
    """The rarest trick comes first."""
    deeds = _deeds(table, line)
    if restacking := next((one for one in deeds if one in RESTACKING), None):
        return restacking
    if deeds.count("seal") > 1:
        return "two_stops" if "move" in deeds[deeds.index("seal") :] else "dig"
    taken = {move.taken for move in line if move.taken}
    use = next((move.kind for move in line if move.card in taken and move.kind in USES_OF_A_DISCARD), None)
    return f"recycle.{use}" if use else "three_needs"
