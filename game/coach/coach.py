"""What a game has to know for it to be taught."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import ClassVar, NamedTuple, cast

from game.core import Move, Position, Situation, State, View
from game.messages import Message

WIN = "win"
WINNING = (".wins", ".shares_win", ".prepares_win", ".prepares_filling")  # the ends of such reasons' keys

Advice = Callable[[View], Move]


class Mark(NamedTuple):
    """A warning, and the things on the table that it is about, such as `cell:e2` or `portal:3`."""

    message: Message
    points: tuple[str, ...]


class Shortfall(NamedTuple):
    """Why a try at a puzzle failed."""

    reason: Message
    points: tuple[str, ...] = ()  # the things on the table that it is about
    reply: tuple[Move, ...] = ()  # the rival's answer, where that is what beats the try


class Entry(NamedTuple):
    """One figure of how a seat stands. Its label is the text `ledger.NAME`."""

    name: str
    figure: int
    sign: int = 1  # -1 where less is better, and 0 where neither is

    @property
    def worth(self) -> int:
        return self.sign * self.figure


class Goal(NamedTuple):
    """What a puzzle asks for. Every game has `WIN`, and its coach knows its other kinds."""

    kind: str
    amount: int = 0
    target: str = ""  # an element or a portal


def followed_by(reason: Message, more: Message | None) -> Message:
    return Message("hint.with_caveat", reason=reason, caveat=more) if more else reason


def without_caveat(words: object) -> object:
    """Undoes the last `followed_by`, if there was one."""
    return words.values["reason"] if isinstance(words, Message) and words.key == "hint.with_caveat" else None


def set_apart(advice: Message, aside: Message | None) -> Message:
    return Message("hint.with_aside", reason=advice, caveat=aside) if aside else advice


def promises_a_win(said: object) -> bool:
    """Whether a reason, under whatever is added to it, promises a win in this turn."""
    if not isinstance(said, Message):
        return False
    return said.key.endswith(WINNING) or promises_a_win(said.values.get("reason"))


def pointed_at(said: object) -> tuple[str, ...]:
    """The things on the table that a reason names under `points_to`, wherever in it."""
    if isinstance(said, Message):
        own = cast(tuple[str, ...], said.values.get("points_to", ()))
        return own + pointed_at(tuple(said.values.values()))
    return tuple(point for part in said for point in pointed_at(part)) if isinstance(said, tuple) else ()


class Coach(ABC):
    """One game's explanations and puzzle goals. All of it is exact, and none of it needs the strategist."""

    habits: ClassVar[Mapping[str, Collection[str]]] = {}  # the kinds of drawback that one piece of advice would mend
    strictness: ClassVar[int] = 3  # the power of each move's share in an accuracy, since small losses add up
    settled: ClassVar[float] = 0.98  # a move that keeps more chance than this says nothing of its player's accuracy

    @abstractmethod
    def reason(self, view: View, move: Move, advice: Advice | None = None) -> Message:
        """The most telling thing that is true of a legal move. It names no next steps that `advice` would not take."""

    def is_true_of(self, view: View, move: Move, reason: Message) -> bool:
        """Whether another move's reason holds for this one too."""
        return reason == self.reason(view, move)

    def names_the_next(self, reason: Message) -> bool:
        """Whether a reason already tells the action that follows its move."""
        return False

    def set_against(self, view: View, move: Move, reason: Message) -> Message:
        """Another move's reason, less any part of it that holds for this one too."""
        return reason

    def drawback(self, view: View, played: Move, better: Move, sequel: Move | None = None) -> Message | None:
        """The gravest thing that is true of a legal move and not of a better one, if it takes no search to see.

        It credits the better one with no next step that its `sequel` would not take.
        """
        return None

    def escape(self, view: View, played: Move) -> Move | None:
        """A move that would keep the seat from being knocked out in the next turn, if this one no longer can."""
        return None

    def thrift(self, view: View, played: Move) -> Move | None:
        """A move that would score with what this one throws away, if it takes no search to see."""
        return None

    def caveat(self, view: View, move: Move, reason: Message | None = None) -> Message | None:
        """What an advised move passes up or leaves open, which a learner should be told after its `reason`."""
        return None

    @abstractmethod
    def counsel(self, view: View, move: Move, advice: Advice) -> Message:
        """What a hint says of its move: the reason, and then whatever a learner should be told besides."""

    def is_follow_up(self, move: Move) -> bool:
        """Whether a move only completes the action before it."""
        return False

    def deficit(self, view: View) -> Message | None:
        """How far the seat trails, in a game with no secrets whose score can mislead. A hint then adds its chances."""
        return None

    def false_lead(self, view: View) -> Message:
        """Why a seat with no `deficit` stands worse than its score suggests."""
        return Message("hint.score_flatters")

    def is_spent(self, view: View) -> bool:
        """Whether every seat has used up what it scores with, though the game goes on."""
        return False

    def most_lost(self, view: View) -> float:
        """The most by which the rivals could still cut the seat's lead, where that can be told."""
        return math.inf

    def post_mortem(self, states: Sequence[State], seat: str, winner: str) -> Message | None:
        """What a seat's loss came down to, from every state of a game that was played to its end."""
        return None

    def standing(self, before: View, now: View, riser: str, faller: str) -> Message | None:
        """Where a move has left two seats, if it brought the one nearer to beating the other."""
        return None

    def ledger(self, view: View) -> list[Entry]:
        """The figures by which two positions of one game are compared. Both get the same entries."""
        scores, seat = view.scores(), str(view.seat)
        best = max(score for one, score in scores.items() if one != seat)
        return [
            Entry("score", scores[seat]),
            Entry("rivals_score" if len(scores) == 2 else "best_rivals_score", best, -1),
        ]

    @abstractmethod
    def warnings(self, view: View) -> list[Mark]:
        """What the seat to move should not overlook, the gravest first."""

    def forewarning(self, view: View, move: Move) -> Message | None:
        """A danger that a move would leave behind, when it is too late for one of the `warnings`."""
        return None

    def threats(self, view: View, mark: Mark) -> Sequence[Move]:
        """The rivals' moves that one of those warnings is about, where the board can show them."""
        return ()

    @abstractmethod
    def task(self, goal: Goal, start: View) -> Message:
        """A puzzle's goal in words."""

    @abstractmethod
    def is_met(self, goal: Goal, start: View, now: Situation) -> bool:
        """Whether the seat of `start` has reached a goal other than `WIN`."""

    @abstractmethod
    def shortfall(self, goal: Goal, start: View, now: View) -> Shortfall:
        """Why a turn has not met a goal, from the solver's views before and after it."""

    @abstractmethod
    def idea(self, goal: Goal, start: State, line: Sequence[Move]) -> Message | None:
        """The trick in a turn that meets a goal, as a truth about the game that names none of its moves."""

    def steps_before_idea(self, start: State, line: Sequence[Move]) -> int:
        """How many moves of such a turn only get ready for its `idea`."""
        return 0

    def payoff(self, goal: Goal, now: View) -> tuple[Move, ...]:
        """For a goal that is met before its point shows, the moves of every seat that show it."""
        return ()

    def aims(self, goal: Goal, view: View) -> tuple[str, ...]:
        """The things on the table that a goal names."""
        return ()

    def sure_moves(self, start: View, state: State) -> Sequence[Move]:
        """The moves that can serve a goal whatever is hidden from `start`."""
        return state.legal_moves()

    @abstractmethod
    def arrange(self, fresh: Position, sketch: Position) -> Position:
        """A whole position, from that of a fresh game and the few keys that a lesson cares about."""
