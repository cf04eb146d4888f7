"""How a move changed the standing between two players."""

from game.elements.coach.foresight import closings
from game.elements.scoring import score, tie_break
from game.elements.table import ElementsTable as Table
from game.messages import Message


def standing(before: Table, now: Table, riser: str, faller: str) -> Message | None:
    """A win within the `riser`'s turn; or the cells, or the tie-break if those are level, if they changed for it."""
    if before.turn != riser == now.turn and any(end.is_full() for end in closings(now)):
        return Message("elements.standing.fills", rival=now.rules.seat_name(riser))
    for kind, figure in (("cells", score), ("tie", tie_break)):
        own, theirs = figure(now, riser), figure(now, faller)
        if own - theirs > figure(before, riser) - figure(before, faller):
            names = {"rival": now.rules.seat_name(riser), "loser": now.rules.seat_name(faller)}
            if kind == "cells" and own == theirs:
                own, theirs = tie_break(now, riser), tie_break(now, faller)
                return Message("elements.standing.level", count=score(now, riser), own=own, theirs=theirs, **names)
            return Message(f"elements.standing.{kind}" + ".closer" * (own < theirs), own=own, theirs=theirs, **names)
        if own != theirs:
            break
    return None
