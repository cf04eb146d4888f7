"""The coaching marks: seals and delays that would end the game with the mover beaten."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from game.coach.coach import Mark
from game.messages import Message
from game.multiuniversum import scoring
from game.multiuniversum.coach import foresight
from game.multiuniversum.table import MultiuniversumTable as Table

LAST_ROUNDS = 2  # of a game without seals, in which whoever is behind is warned


def dangers(table: Table) -> list[Mark]:
    return [*_final_seals(table), *_running_out(table)]


def _final_seals(table: Table) -> list[Mark]:
    """The soonest rival's comes first, since the mover can leave their own alone. Theirs is next, to be shown."""
    _, *rivals = table.rules.turn_order((table.mover, *table.order))
    theirs = _joined(mark for rival in rivals for mark in _losing_seals(table, rival))
    return [*theirs[:1], *_losing_seals(table, table.mover), *theirs[1:]]


def _joined(marks: Iterable[Mark]) -> list[Mark]:
    """The rivals who could end the game with one portal share a warning."""
    alike = defaultdict[str, list[Mark]](list)
    for mark in marks:
        alike[mark.points[0]].append(mark)
    return [_shared(group) if len(group) > 1 else group[0] for group in alike.values()]


def _shared(marks: list[Mark]) -> Mark:
    """It gives the scores only if they do not depend on who seals."""
    each = [mark.message.values for mark in marks]
    values = {**each[0], "rival": tuple(one["rival"] for one in each), "in_hand": any(one["in_hand"] for one in each)}
    if any(one["outcome"] != values["outcome"] for one in each):
        values["outcome"] = Message("multiuniversum.warning.any_loss")
    points = dict.fromkeys(point for mark in marks for point in mark.points)
    return Mark(Message("multiuniversum.warning.rivals_seal", **values), tuple(points))


def _losing_seals(table: Table, sealer: str) -> Iterator[Mark]:
    """A seat's seals, with their tools at hand, that would end the game with the mover beaten."""
    rules, seat = table.rules, table.mover
    for place, end in foresight.losing_endings(table, sealer):
        result, portal = scoring.result(end), end.sealed[sealer][-1]
        yours, best = result.scores[seat], max(result.scores.values())
        outcome = Message(
            f"multiuniversum.warning.{'tie' if yours == best else 'loss'}",
            yours=yours,
            best=best,
            rival=tuple(rules.seat_name(one) for one in table.order if one in result.winners),
            crowd=len(table.order) > 2,
        )
        message = Message(
            "multiuniversum.warning.own_seal" if sealer == seat else "multiuniversum.warning.rival_seal",
            portal=rules.portals[portal].name,
            rival=rules.seat_name(sealer),
            in_hand=bool(table.payment(sealer, portal)[1]),
            outcome=outcome,
        )
        yield Mark(message, (f"portal:{place}", "end" if sealer == seat else f"lab:{sealer}"))


def _running_out(table: Table) -> Iterator[Mark]:
    turns = table.quiet_turns_left()
    if turns <= LAST_ROUNDS * len(table.order) and not table.spent and table.mover not in scoring.result(table).winners:
        yield Mark(Message("multiuniversum.warning.quiet", count=turns), ("end",))
