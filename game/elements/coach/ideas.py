"""The trick in a turn that solves a puzzle."""

from itertools import accumulate
from typing import NamedTuple

from game.coach.coach import Goal, followed_by
from game.elements.actions import after
from game.elements.coach.foresight import Line, rivals
from game.elements.moves import PASS, ElementsMove
from game.elements.table import BRONZE, GOLD, Stack
from game.elements.table import ElementsTable as Table
from game.messages import Message

TOLD_OF_ALLIES = ("ally_trade", "close_in", "open_the_way")


class Step(NamedTuple):
    move: ElementsMove
    actor: Stack  # as it attacks, or as it stands once placed or built
    victim: Stack | None


def idea(goal: Goal, table: Table, line: Line) -> Message | None:
    seat, tables = str(table.turn), list(accumulate(line, after, initial=table))
    steps = [_step(tables[index], move, tables[index + 1]) for index, move in enumerate(line) if move != PASS]
    kind = _defence(steps, seat) if goal.kind == "survive" else _combination(steps) or _exchange(goal, table, steps)
    if kind is None:
        return None
    needs_allies = kind not in TOLD_OF_ALLIES and all(step.actor.element != seat for step in steps)
    return followed_by(Message(f"elements.idea.{kind}"), Message("elements.idea.allies") if needs_allies else None)


def _step(before: Table, move: ElementsMove, now: Table) -> Step:
    if move.target:
        return Step(move, before.board[str(move.cell)], before.board[move.target])
    return Step(move, now.board[str(move.cell)], None)


def _defence(steps: list[Step], seat: str) -> str | None:
    if any(step.move.kind == "build" and step.actor == Stack(seat, GOLD) for step in steps):
        return "gold_is_safe"
    if any(step.victim for step in steps):
        return "strike_first"
    return "outlast" if any(step.actor.element == seat for step in steps) else None


def _combination(steps: list[Step]) -> str | None:
    """One action prepares the attack that ends the turn."""
    if len(steps) < 2 or steps[-1].victim is None:
        return None
    first, last = steps[-2:]
    if (first.move.target or first.move.cell) == last.move.cell and first.actor.element == last.actor.element:
        return {"put": "come_alongside", "build": "build_first", "attack": "follow_through"}[first.move.kind]
    is_outmatched = first.victim and first.actor.height < first.victim.height
    return "wear_down" if is_outmatched and first.move.target == last.move.target else None


def _exchange(goal: Goal, table: Table, steps: list[Step]) -> str | None:
    seat = str(table.turn)
    clashes = [(step.actor, step.victim) for step in steps if step.victim]
    if not clashes:
        return "close_in" if goal.kind == "trap" else None
    if goal.kind == "trap" and steps[-1].victim is None:
        return "open_the_way"
    if goal.kind in ("lead", "endgame"):
        if any(actor == Stack(seat, GOLD) and victim.height == BRONZE for actor, victim in clashes):
            return "gold_gains"
        if any(actor.element != seat and victim.element in rivals(table, seat) for actor, victim in clashes):
            return "ally_trade"
        if any(actor.height < victim.height for actor, victim in clashes):
            return "sacrifice"
    return "even_trade" if any(actor.height == victim.height for actor, victim in clashes) else None
