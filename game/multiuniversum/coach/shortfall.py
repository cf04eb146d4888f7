"""Why a try at a Multiuniversum puzzle failed."""

from game.coach.coach import Goal, Shortfall
from game.coach.shortfall import ended_unwon
from game.messages import Message
from game.multiuniversum.state import MultiuniversumView
from game.multiuniversum.table import MultiuniversumTable as Table


def shortfall(goal: Goal, start: MultiuniversumView, now: MultiuniversumView) -> Shortfall:
    """The solver's views before the turn and once it is over."""
    table, seat = now.table, str(now.seat)
    sealed, lab = table.sealed[seat][len(start.table.sealed[seat]) :], (f"lab:{seat}",)
    match goal.kind:
        case "seal":
            return _unsealed(table, seat, goal.target)
        case "seals":
            return Shortfall(_say("seals" if sealed else "seals.none", count=len(sealed), needed=goal.amount), lab)
        case "set":
            names = tuple(table.rules.portals[portal].name for portal in sealed)
            return Shortfall(_say("set" if sealed else "set.none", portals=names, count=len(sealed)), lab)
        case "score":
            gain = now.scores()[seat] - start.scores()[seat]
            kind = "score" if gain > 0 else "score.lost" if gain else "score.none"
            return Shortfall(_say(kind, count=abs(gain), needed=goal.amount), lab)
    if now.turn is None:
        return Shortfall(ended_unwon(now))
    needed = table.rules.definitions.end.empty_stacks
    return Shortfall(_say("win", count=needed - table.empty_stacks()), ("end",))


def _say(key: str, /, **values: object) -> Message:
    return Message(f"multiuniversum.shortfall.{key}", **values)


def _unsealed(table: Table, seat: str, portal: str) -> Shortfall:
    """The first thing that the seal still lacks: the portal on top, its tools, the scientist or the action."""
    name, here = table.rules.portals[portal].name, table.pawns[seat]
    place = next((place for place in table.rules.places if table.top(place) == portal), None)
    if place is None:
        return Shortfall(_say("seal.buried", portal=name))
    if missing := table.payment(seat, portal)[1]:
        tools = tuple(table.rules.tools[tool].name for tool in missing)
        reason = _say("seal.tools", portal=name, tools=tools, count=len(missing))
    else:
        reason = _say("seal.action" if place == here else "seal.away", portal=name, place=place, here=here)
    return Shortfall(reason, (f"portal:{place}",))
