"""Puzzles of one turn, read from `assets/puzzles`. They are always played with the shipped definitions."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Annotated, Any, Literal

from pydantic import Field

from game.coach.coach import WIN, Goal
from game.coach.studies import read_shipped, study_setup
from game.core import Move, Position, Rules, Situation, State, View
from game.messages import Message
from game.reading import Model
from game.registry import load_rules
from game.setup import Setup

Verdict = Literal["open", "solved", "failed"]
Line = tuple[Move, ...]

HARDEST = 4


@dataclass(frozen=True)
class Puzzle:
    rules: Rules
    position: Position
    goal: Goal
    id: str = ""
    difficulty: int = 1
    solution: tuple[str, ...] = ()  # one of those that `verdict` accepts

    @property
    def seat(self) -> str:
        return str(self.position["turn"])

    @property
    def setup(self) -> Setup:
        return study_setup(self.rules, self.position)

    @property
    def task(self) -> Message:
        return self.rules.coach().task(self.goal, self._start)

    def verdict(self, view: Situation) -> Verdict:
        """How the solver stands after a move. It looks at the goal and not at `solution`, so any way there counts."""
        if self._is_met(view):
            return "solved"
        return "open" if view.turn == self.seat else "failed"

    def lines(self) -> Iterator[tuple[Line, Verdict]]:
        """Every way to play the turn that relies on nothing hidden, with how it comes out."""
        return self._lines_from(self.rules.resume(self.position), ())

    def way_on(self, played: Line, is_begun: Callable[[Move], bool] = lambda move: False) -> tuple[int, Line]:
        """How many of a solver's moves can stand, and a whole turn that goes on from them to the goal.

        It prefers a move that the solver has begun to make, then the solution's own, then the shortest way.
        """
        solution, states = tuple(map(self.rules.parse, self.solution)), [self.rules.resume(self.position)]
        for move in played:
            states.append(states[-1].play(move))
        for kept in range(len(played), -1, -1):
            lines = self._lines_from(states[kept], played[:kept])
            ways = [solution] * (played[:kept] == solution[:kept])
            ways += sorted((line for line, verdict in lines if verdict == "solved"), key=len)
            if ways := [way for way in ways if len(way) > kept]:
                begun = (way for way in ways if kept == len(played) and is_begun(way[kept]))
                return kept, next(begun, ways[0])
        raise AssertionError("a puzzle's solution goes on from its start")

    def idea(self, line: Line) -> Message | None:
        """The trick in a turn that solves it."""
        return self.rules.coach().idea(self.goal, self.rules.resume(self.position), line)

    def _lines_from(self, state: State, line: Line) -> Iterator[tuple[Line, Verdict]]:
        verdict = self.verdict(state)
        moves = self.rules.coach().sure_moves(self._start, state) if verdict == "open" else ()
        if not moves:
            yield line, "solved" if verdict == "solved" else "failed"
        for move in moves:
            yield from self._lines_from(state.play(move), (*line, move))

    def _is_met(self, now: Situation) -> bool:
        if self.goal.kind != WIN:
            return self.rules.coach().is_met(self.goal, self._start, now)
        result = now.result()
        return result is not None and result.winners == {self.seat}

    @cached_property
    def _start(self) -> View:
        return self.rules.resume(self.position).view(self.seat)


class PuzzleEntry(Model):
    id: str
    difficulty: Annotated[int, Field(ge=1, le=HARDEST)]
    goal: str
    amount: int = 0
    target: str = ""
    solution: tuple[str, ...]
    position: dict[str, Any]


class _PuzzleFile(Model):
    format: int
    puzzles: tuple[PuzzleEntry, ...]


@cache
def load_puzzles(game: str) -> tuple[Puzzle, ...]:
    """A game's puzzles, from easy to hard."""
    rules = load_rules(game)
    return tuple(
        Puzzle(rules, one.position, Goal(one.goal, one.amount, one.target), one.id, one.difficulty, one.solution)
        for one in read_shipped(_PuzzleFile, "puzzles", game).puzzles
    )
