"""What it takes to teach Elements."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from random import Random
from typing import cast

from game.coach.coach import Advice, Coach, Entry, Goal, Mark, Shortfall, followed_by
from game.core import Move, Position, Situation, State, View
from game.elements.actions import after
from game.elements.coach import (
    drawbacks,
    foresight,
    ground,
    ideas,
    last_fights,
    ledger,
    outlook,
    payoff,
    post_mortem,
    reasons,
    shortfall,
    standing,
)
from game.elements.coach.change import Change
from game.elements.legal import legal_moves
from game.elements.moves import PASS, ElementsMove
from game.elements.scoring import tie_for_first
from game.elements.state import ElementsState, ElementsView
from game.elements.table import ElementsTable
from game.messages import Message


class ElementsCoach(Coach):
    habits = drawbacks.HABITS

    def reason(self, view: View, move: Move, advice: Advice | None = None) -> Message:
        assert isinstance(view, ElementsView)
        assert isinstance(move, ElementsMove)
        return reasons.reason(_advised_change(view, move, advice) if advice else reasons.change_by(view.table, move))

    def counsel(self, view: View, move: Move, advice: Advice) -> Message:
        assert isinstance(view, ElementsView) and isinstance(move, ElementsMove)
        reason = reasons.reason(change := _advised_change(view, move, advice))
        caveat, rest = self.caveat(view, move), outlook.next_step(change, reason)
        return followed_by(followed_by(reason, caveat), rest)

    def is_true_of(self, view: View, move: Move, reason: Message) -> bool:
        assert isinstance(view, ElementsView) and isinstance(move, ElementsMove)
        return reasons.is_true_of(reasons.change_by(view.table, move), reason)

    def names_the_next(self, reason: Message) -> bool:
        return reason.key.endswith(outlook.NAME_THE_NEXT)

    def set_against(self, view: View, move: Move, reason: Message) -> Message:
        assert isinstance(move, ElementsMove)
        spares_too = reason.values.get("spares") and move.element not in (None, view.seat)
        return Message(reason.key, **{**reason.values, "spares": False}) if spares_too else reason

    def drawback(self, view: View, played: Move, better: Move, sequel: Move | None = None) -> Message | None:
        assert isinstance(view, ElementsView)
        assert isinstance(played, ElementsMove) and isinstance(better, ElementsMove)
        advised = replace(reasons.change_by(view.table, better), advised=(lambda: sequel) if sequel else None)
        return drawbacks.drawback(reasons.change_by(view.table, played), advised)

    def escape(self, view: View, played: Move) -> Move | None:
        assert isinstance(view, ElementsView) and isinstance(played, ElementsMove)
        fatal, seat = reasons.change_by(view.table, played), str(view.seat)
        is_foreseen = fatal.now.turn and view.table.rules.actions <= foresight.LONGEST_HUNT
        if not is_foreseen or foresight.hunter(fatal.now, seat, seat) is None:
            return None
        others = (reasons.change_by(view.table, move) for move in legal_moves(view.table))
        by_cells_kept = sorted(others, key=lambda other: -len(other.now.cells_of(seat)))
        return next((other.move for other in by_cells_kept if any(drawbacks.fights.endangers(fatal, other))), None)

    def thrift(self, view: View, played: Move) -> Move | None:
        assert isinstance(view, ElementsView) and isinstance(played, ElementsMove)
        return drawbacks.growth.thrift(reasons.change_by(view.table, played))

    def caveat(self, view: View, move: Move, reason: Message | None = None) -> Message | None:
        assert isinstance(view, ElementsView) and isinstance(move, ElementsMove)
        seat, change = str(view.seat), reasons.change_by(view.table, move)
        now = change.now
        if now.turn and seat in now.still_in() and (hunter := foresight.hunter(now, seat, seat)):
            kind, means = "hunted" if now.turn == seat else "doomed", reasons.means(now, hunter, seat)
            return change.says(kind, "caveat", element=seat, rival=hunter, means=means)
        if move.target and (victim := view.table.board[move.target].element) in change.side() - {seat}:
            return change.says("own_side", "caveat", element=victim, is_tied=bool(tie_for_first(view.table, seat)))
        if move.element == seat and now.turn != seat and (other := reasons.attacker_of_own(change, str(move.cell))):
            return change.says("exposed", "caveat", other=other, cell=str(move.cell))
        if move == PASS and now.turn and self.deficit(view):
            return change.says("passes_behind", "caveat")
        return None

    def is_spent(self, view: View) -> bool:
        assert isinstance(view, ElementsView)
        return not any(view.table.supply[seat] for seat in view.still_in())

    def most_lost(self, view: View) -> float:
        assert isinstance(view, ElementsView)
        return last_fights.most_lost(view.table, str(view.seat))

    def deficit(self, view: View) -> Message | None:
        assert isinstance(view, ElementsView)
        table, seat = view.table, str(view.seat)
        if (tie := tie_for_first(table, seat)) and tie.margin < 0:
            return Message("elements.trails_in_the_tie", own=tie.own, theirs=tie.theirs)
        if (lead := foresight.lead(table, seat)) >= 0:
            return None
        leader = max(foresight.rivals(table, seat), key=view.scores().__getitem__)
        own, theirs = table.supply[seat], table.supply[leader]
        key = "elements.trails_with_tokens" if own > theirs and ground.room(table, seat) else "elements.trails"
        return Message(key, count=-lead, own=own, theirs=theirs)

    def false_lead(self, view: View) -> Message:
        assert isinstance(view, ElementsView)
        return outlook.false_lead(view.table, str(view.seat)) or super().false_lead(view)

    def post_mortem(self, states: Sequence[State], seat: str, winner: str) -> Message | None:
        return post_mortem.post_mortem([cast(ElementsTable, state.table) for state in states], seat, winner)

    def standing(self, before: View, now: View, riser: str, faller: str) -> Message | None:
        assert isinstance(before, ElementsView) and isinstance(now, ElementsView)
        return standing.standing(before.table, now.table, riser, faller)

    def ledger(self, view: View) -> list[Entry]:
        assert isinstance(view, ElementsView)
        return super().ledger(view) + ledger.ledger(view.table, str(view.seat))

    def warnings(self, view: View) -> list[Mark]:
        assert isinstance(view, ElementsView)
        finders = (_losing_last_cell, _elements_in_danger, _losing_pass)
        return [mark for find in finders for mark in find(view.table, str(view.seat))]

    def forewarning(self, view: View, move: Move) -> Message | None:
        assert isinstance(view, ElementsView) and isinstance(move, ElementsMove)
        table, seat = view.table, str(view.seat)
        now = after(table, move)
        if seat not in now.still_in() and not foresight.has_won(now, seat):
            return Message("elements.warning.goes_out", element=table.rules.seat_name(seat))
        if now.turn in (None, seat):
            return None
        allies = table.rules.allies(seat)  # one that is marked already may well be given up
        news = (danger for one in allies if (danger := _danger_to(now, seat, one)) and not _danger_to(table, seat, one))
        return _danger_to(now, seat, seat) or next(news, None)

    def threats(self, view: View, mark: Mark) -> Sequence[Move]:
        assert isinstance(view, ElementsView)
        table, seat = view.table, str(view.seat)
        for element in table.rules.controlled(seat):
            if _landmarks(table, element) == mark.points and (hunter := foresight.hunter(table, seat, element)):
                return [move for move in foresight.hunt(table, hunter, element) if move.target]
        return ()

    def task(self, goal: Goal, start: View) -> Message:
        name = start.rules.seat_name
        rivals = tuple(name(seat) for seat in start.still_in() if seat != start.seat)
        foes = name(goal.target) if goal.target else rivals
        return Message(f"elements.task.{goal.kind}", element=name(str(start.seat)), rival=foes, count=goal.amount)

    def is_met(self, goal: Goal, start: View, now: Situation) -> bool:
        table, seat = now.table, str(start.seat)
        assert isinstance(table, ElementsTable)
        if seat not in table.still_in():
            return False
        if goal.kind == "kill":
            return goal.target in table.dead()
        if goal.kind == "lead":
            return foresight.lead(table, seat) >= goal.amount
        if table.turn is None:
            return foresight.has_won(table, seat)
        return table.turn != seat and _AFTER_THE_TURN[goal.kind](table, seat)

    def shortfall(self, goal: Goal, start: View, now: View) -> Shortfall:
        assert isinstance(now, ElementsView)
        return shortfall.shortfall(goal, now)

    def idea(self, goal: Goal, start: State, line: Sequence[Move]) -> Message | None:
        assert isinstance(start, ElementsState)
        return ideas.idea(goal, start.table, cast(foresight.Line, line))

    def payoff(self, goal: Goal, now: View) -> tuple[Move, ...]:
        assert isinstance(now, ElementsView)
        play_on = {"trap": payoff.sprung_trap, "endgame": payoff.won_endgame}.get(goal.kind)
        return tuple(play_on(now.table, str(now.seat))) if play_on else ()

    def arrange(self, fresh: Position, sketch: Position) -> Position:
        """The stacks have entered and have been paid for; a sketch's `supply` names only the exceptions."""
        used: Counter[str] = Counter()
        for element, height in sketch.get("board", {}).values():
            used[element] += height
        supply = {element: tokens - used[element] for element, tokens in fresh["supply"].items()}
        return fresh | sketch | {"entered": list(used), "supply": supply | sketch.get("supply", {})}


_AFTER_THE_TURN = {"survive": foresight.is_safe, "trap": foresight.is_trap, "endgame": foresight.wins_by_force}


def _advised_change(view: ElementsView, move: ElementsMove, advice: Advice) -> Change:
    """With the next move, which is searched for only if asked, and only once."""
    advised = cache(lambda: advice(view.sample(Random(0)).play(move).view(view.seat)))
    return replace(reasons.change_by(view.table, move), advised=advised)


def _elements_in_danger(table: ElementsTable, seat: str) -> Iterator[Mark]:
    for element in table.rules.controlled(seat):
        if danger := _danger_to(table, seat, element):
            yield Mark(danger, _landmarks(table, element))


def _danger_to(table: ElementsTable, seat: str, element: str) -> Message | None:
    name = table.rules.seat_name
    if element not in foresight.rivals(table, seat) and (hunter := foresight.hunter(table, seat, element)):
        key = "elements.warning.own" if element == seat else "elements.warning.ally"
        return Message(key, element=name(element), rival=name(hunter), means=reasons.means(table, hunter, element))
    if element == seat and (found := foresight.relay(table, seat)):
        first, second, weapon = map(name, found)
        return Message("elements.warning.relay", element=name(seat), rival=first, partner=second, weapon=weapon)
    return None


def _landmarks(table: ElementsTable, element: str) -> tuple[str, ...]:
    return tuple(f"cell:{cell}" for cell in sorted(table.cells_of(element)))


def _losing_pass(table: ElementsTable, seat: str) -> Iterator[Mark]:
    if PASS in legal_moves(table) and foresight.has_lost(after(table, PASS), seat):
        yield Mark(Message("elements.warning.pass"), ("pass",))


def _losing_last_cell(table: ElementsTable, seat: str) -> Iterator[Mark]:
    if len(table.board) + 1 == len(table.rules.board.cells):
        puts = sorted((move for move in legal_moves(table) if move.element), key=lambda move: move.element != seat)
        safe = [move for move in puts if not foresight.has_lost(after(table, move), seat)]
        if safe != puts:
            key, cell = "elements.warning.last_cell.choose" if safe else "elements.warning.last_cell", puts[0].cell
            element = table.rules.seat_name(str((safe or puts)[0].element))
            yield Mark(Message(key, cell=cell, element=element), (f"cell:{cell}",))
