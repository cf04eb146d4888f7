"""Why a try at an Elements puzzle failed. Every puzzle is a duel."""

from collections.abc import Callable

from game.coach.coach import WIN, Goal, Shortfall
from game.coach.shortfall import ended_unwon
from game.elements.actions import after
from game.elements.coach import foresight
from game.elements.coach.foresight import Line
from game.elements.moves import PASS
from game.elements.state import ElementsView
from game.elements.table import ElementsTable as Table
from game.messages import Message

NEARLY_FULL = 4  # free cells; with so few, filling the board is a way to win that is worth naming


def shortfall(goal: Goal, now: ElementsView) -> Shortfall:
    """`now` is the solver's view once the turn is over."""
    table, seat, name = now.table, str(now.seat), now.rules.seat_name
    rival = next(other for other in table.order if other != seat)
    if seat not in table.still_in():
        return Shortfall(Message("elements.shortfall.out", element=name(seat)))
    if goal.kind == "kill":
        cells = table.cells_of(goal.target)
        return Shortfall(Message("elements.shortfall.kill", rival=name(goal.target), count=len(cells)), _points(cells))
    if goal.kind == "lead":
        yours, theirs = now.scores()[seat], now.scores()[rival]
        return Shortfall(
            Message("elements.shortfall.lead", yours=yours, theirs=theirs, rival=name(rival), count=goal.amount)
        )
    if table.turn is None:
        return Shortfall(ended_unwon(now))
    if goal.kind == WIN:
        return _still_going(table, rival)
    reply, end = _best_reply(goal, table, seat)
    kind = "survive" if seat not in end.still_in() else goal.kind
    kind += "_by_passing" * (reply == (PASS,))
    reason = Message(f"elements.shortfall.{kind}", rival=name(rival), element=name(seat))
    return Shortfall(reason, _points([cell for move in reply for cell in (move.cell, move.target) if cell]), reply)


def _points(cells: list[str]) -> tuple[str, ...]:
    return tuple(f"cell:{cell}" for cell in sorted(set(cells)))


def _still_going(table: Table, rival: str) -> Shortfall:
    cells, free = table.cells_of(rival), [cell for cell in table.rules.board.cells if cell not in table.board]
    if len(free) <= NEARLY_FULL:
        return Shortfall(Message("elements.shortfall.not_full", count=len(free)), _points(free))
    reason = Message("elements.shortfall.win", rival=table.rules.seat_name(rival), count=len(cells))
    return Shortfall(reason, _points(cells))


def _best_reply(goal: Goal, table: Table, seat: str) -> tuple[Line, Table]:
    """A wipe-out if there is one: the shortest of those that do not hand the seat the win by killing both."""
    blows = sorted(foresight.wipe_outs(table, seat), key=lambda blow: (foresight.has_won(blow[1], seat), len(blow[0])))
    if blows and (goal.kind == "survive" or not foresight.has_won(blows[0][1], seat)):
        return blows[0]
    return _escape(table, seat, foresight.is_trap if goal.kind == "trap" else foresight.wins_by_force)


def _escape(table: Table, seat: str, holds: Callable[[Table, str], bool]) -> tuple[Line, Table]:
    """A whole turn of the rival's after which the seat's claim does not hold."""
    rival, line = str(table.turn), []
    while table.turn == rival:
        line.append(next(move for move in foresight.nearest_first(table) if not holds(after(table, move), seat)))
        table = after(table, line[-1])
    return tuple(line), table
