"""How a move changed the standing between two players."""

from game.elements.scoring import score, tie_break
from game.elements.table import ElementsTable as Table
from game.messages import Message


def standing(before: Table, now: Table, riser: str, faller: str) -> Message | None:
    """In cells, or in the tie-break while they are level on cells, if the move changed it for the `riser`."""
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
