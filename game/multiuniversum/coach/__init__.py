"""What it takes to teach Multiuniversum."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import chain
from random import Random
from typing import cast

from game.coach.coach import Advice, Coach, Entry, Goal, Mark, Shortfall, followed_by, promises_a_win, set_apart
from game.core import Move, Position, Situation, State, View
from game.messages import Message
from game.multiuniversum import scoring
from game.multiuniversum.coach import caveats, drawbacks, foresight, ideas, outlook, post_mortem, reasons, shortfall
from game.multiuniversum.coach.change import Change, change_by
from game.multiuniversum.coach.dangers import dangers
from game.multiuniversum.moves import MultiuniversumMove
from game.multiuniversum.state import MultiuniversumState, MultiuniversumView
from game.multiuniversum.table import MultiuniversumTable as Table

_SET_UP = (".sends_last", ".sends_to_seal")  # the reasons of a swap that readies a portal


class MultiuniversumCoach(Coach):
    habits = drawbacks.HABITS
    strictness = 6  # one card decides little: at 3, a player who only discards would score 60%
    settled = 0.85  # above it a move costs points and turns, but hardly any chance

    def reason(self, view: View, move: Move, advice: Advice | None = None) -> Message:
        assert isinstance(view, MultiuniversumView)
        assert isinstance(move, MultiuniversumMove)
        guess = view.sample(Random(0))
        if advice is None:
            return reasons.reason(change_by(view.table, guess.table, move))
        return reasons.reason(*_advised_change(view, guess, move, advice))

    def is_true_of(self, view: View, move: Move, reason: Message) -> bool:
        assert isinstance(view, MultiuniversumView) and isinstance(move, MultiuniversumMove)
        return reasons.is_true_of(change_by(view.table, view.sample(Random(0)).table, move), reason)

    def drawback(self, view: View, played: Move, better: Move, sequel: Move | None = None) -> Message | None:
        assert isinstance(view, MultiuniversumView)
        assert isinstance(played, MultiuniversumMove) and isinstance(better, MultiuniversumMove)
        guess = view.sample(Random(0)).table
        return drawbacks.drawback(*(change_by(view.table, guess, move) for move in (played, better)))

    def caveat(self, view: View, move: Move, reason: Message | None = None) -> Message | None:
        assert isinstance(view, MultiuniversumView) and isinstance(move, MultiuniversumMove)
        reason = reason or self.reason(view, move)
        change = change_by(view.table, view.sample(Random(0)).table, move)
        if reasons.is_a_plan(reason):  # it ends in a seal of its own
            return caveats.plan_at_risk(change, reason)
        own = caveats.seal_passed_up(change) or caveats.portal_served(change) or caveats.seal_put_off(change, reason)
        return own or caveats.exposure(change, reason) or caveats.rival_at_risk(change) or caveats.rival_freed(change)

    def counsel(self, view: View, move: Move, advice: Advice) -> Message:
        """It goes on to the rest of the turn, unless the reason has told that, and last to a seal passed up."""
        assert isinstance(view, MultiuniversumView) and isinstance(move, MultiuniversumMove)
        change, sequel = _advised_change(view, view.sample(Random(0)), move, advice)
        reason = reasons.reason(change, sequel)
        caveat, rest = self.caveat(view, move, reason), outlook.foreseen(change, sequel)
        advised = outlook.as_plan(change, rest)
        dearer = None if promises_a_win(reason) else caveats.seal_traded_down(change, advised)
        if dearer and reason.key.endswith(_SET_UP) and dearer.values["portal"] == reason.values["portal"]:
            dearer = None  # it is saved for later, not given up
        if not rest or reasons.tells_the_way(reason, len(rest)):
            return followed_by(reason, dearer or caveat)
        if outlook.ends_unsealed(change, advised):  # whoever follows the plan asks for no later hint
            own = caveats.seal_on_offer(change, advised) or caveats.portal_served(change)
            caveat = own or caveats.exposure(change, reason)
        elif caveat and caveat.key.endswith(".seal_waits"):  # beside the plan, that would be a second one
            caveat = dearer
        elif not (caveat and caveat.key.endswith(".seal_competes")):  # without that one, the reason misleads
            caveat = dearer or caveat
        way = outlook.in_words(change, rest, reasons.is_a_plan(reason), tells_cards_apart=caveat is None)
        return set_apart(followed_by(reason, way), caveats.as_planned(caveat, advised, change.seat))

    def is_follow_up(self, move: Move) -> bool:
        return move.kind in ("order", "drop")

    def post_mortem(self, states: Sequence[State], seat: str, winner: str) -> Message | None:
        return post_mortem.post_mortem(cast(Sequence[MultiuniversumState], states), seat, winner)

    def standing(self, before: View, now: View, riser: str, faller: str) -> Message | None:
        assert isinstance(before, MultiuniversumView) and isinstance(now, MultiuniversumView)
        if now.turn is None:
            return None
        table, name = now.table, now.rules.seat_name(riser)
        is_a_seal_away = _winning_seals(table, riser) and not _winning_seals(before.table, riser)
        uncovered = {*map(table.top, table.rules.places)} - {*map(before.table.top, table.rules.places)}
        for portal in table.rules.portals.values():
            if portal.id in uncovered and not table.payment(riser, portal.id)[1]:
                wins = portal.id in _winning_seals(table, riser)
                return Message("multiuniversum.standing.uncovered", rival=name, portal=portal.name, wins=wins)
        return Message("multiuniversum.standing.last_seal", rival=name) if is_a_seal_away else None

    def ledger(self, view: View) -> list[Entry]:
        assert isinstance(view, MultiuniversumView)
        table, seat = view.table, str(view.seat)
        tools = Entry("tools", len(table.tools[seat]), 0)  # they cost points, and may yet win more
        return [*super().ledger(view), Entry("portals", len(table.sealed[seat])), tools]

    def warnings(self, view: View) -> list[Mark]:
        assert isinstance(view, MultiuniversumView)
        return dangers(view.table)

    def task(self, goal: Goal, start: View) -> Message:
        assert isinstance(start, MultiuniversumView)
        table, score = start.table, start.scores()[str(start.seat)]
        portal = table.rules.portals[goal.target].name if goal.target else ""
        task = Message(
            f"multiuniversum.task.{goal.kind}", portal=portal, count=goal.amount, now=score, then=score + goal.amount
        )
        for note in _notes(table):
            task = Message("task.with_note", task=task, note=note)
        return task

    def is_met(self, goal: Goal, start: View, now: Situation) -> bool:
        before, table, seat = start.table, now.table, str(start.seat)
        assert isinstance(before, Table)
        assert isinstance(table, Table)
        sealed = table.sealed[seat][len(before.sealed[seat]) :]
        if goal.kind == "seal":
            return goal.target in sealed
        if goal.kind == "seals":
            return len(sealed) >= goal.amount
        if not sealed:
            return False
        if goal.kind == "set":
            return scoring.score_parts(table, seat)["sets"] > scoring.score_parts(before, seat)["sets"]
        will_keep = table.keeps or (table.due and table.due.kind == "keep")  # a kept tool lowers the score again
        return not will_keep and scoring.score(table, seat) - scoring.score(before, seat) >= goal.amount

    def shortfall(self, goal: Goal, start: View, now: View) -> Shortfall:
        assert isinstance(start, MultiuniversumView) and isinstance(now, MultiuniversumView)
        return shortfall.shortfall(goal, start, now)

    def idea(self, goal: Goal, start: State, line: Sequence[Move]) -> Message | None:
        assert isinstance(start, MultiuniversumState)
        return ideas.idea(start.table, cast(foresight.Line, line))

    def steps_before_idea(self, start: State, line: Sequence[Move]) -> int:
        assert isinstance(start, MultiuniversumState)
        return ideas.steps_before(start.table, cast(foresight.Line, line))

    def aims(self, goal: Goal, view: View) -> tuple[str, ...]:
        assert isinstance(view, MultiuniversumView)
        return tuple(
            f"portal:{place}" for place, stack in enumerate(view.table.stacks, 1) if stack[:1] == (goal.target,)
        )

    def sure_moves(self, start: View, state: State) -> Sequence[Move]:
        assert isinstance(start, MultiuniversumView)
        assert isinstance(state, MultiuniversumState)
        return foresight.sure_moves(start.table, state.table)

    def arrange(self, fresh: Position, sketch: Position) -> Position:
        """A sketch's `deck` is only its top; cards that it does not place are dealt as usual, or go underneath."""
        position: Position = fresh | {"deck": [], "remembered": {}} | sketch
        for key in ("hands", "tools", "sealed", "pawns"):
            position[key] = fresh[key] | sketch.get(key, {})
        by_seat = (sketch.get(key, {}).values() for key in ("hands", "tools"))
        placed = set(chain(position["deck"], sketch.get("discard", ()), *chain(*by_seat)))
        cards = chain(fresh["deck"], fresh["discard"], *fresh["hands"].values())
        rest = (card for card in cards if card not in placed)
        position["discard"] = sketch.get("discard") or [next(rest) for _ in fresh["discard"]]
        for seat in fresh["hands"]:
            if seat not in sketch.get("hands", {}):
                position["hands"][seat] = [next(rest) for _ in fresh["hands"][seat]]
        return position | {"deck": [*position["deck"], *rest]}


def _notes(table: Table) -> Iterator[Message]:
    """The buried portals that the solver has seen earlier in the game."""
    rules = table.rules
    for place, stack in enumerate(table.stacks, 1):
        for portal in map(rules.portals.__getitem__, filter(None, stack[1:2])):
            yield Message(
                "multiuniversum.task.beneath",
                place=place,
                portal=portal.name,
                dimension=rules.dimensions[portal.dimension].name,
                points=portal.points,
                tools=tuple(rules.tools[tool].name for tool in portal.tools),
            )


def _advised_change(
    view: MultiuniversumView, guess: MultiuniversumState, move: MultiuniversumMove, advice: Advice
) -> tuple[Change, Callable[[], foresight.Line]]:
    """With the rest of its turn, which is searched for only if asked, and only once."""

    def advised(table: Table) -> foresight.Line:
        return _advised_line(MultiuniversumState(table), view.table.mover, advice)

    change = change_by(view.table, guess.table, move, advised)
    return change, cache(partial(advised, change.now))


def _advised_line(state: State, seat: str, advice: Advice) -> foresight.Line:
    """The rest of the turn as it would be advised, up to its first seal."""
    if state.turn != seat:
        return ()
    move = advice(state.view(seat))
    assert isinstance(move, MultiuniversumMove)
    return (move,) if move.kind == "seal" else (move, *_advised_line(state.play(move), seat, advice))


def _winning_seals(table: Table, seat: str) -> set[str]:
    """The portals with which a seat would win, if it came by the tools."""
    ends = (end for _, end in foresight.last_seals(table, seat))
    return {end.sealed[seat][-1] for end in ends if scoring.result(end).winners == {seat}}
