"""What a game has to know for puzzles to be found in it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from random import Random

from game import ComputerController, State
from game.coach.puzzles import Line, Puzzle
from game.core import Rules


class Prospector(ABC):
    tables: tuple[tuple[int, ...], ...]  # the seats to play with, as steps round the ring

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @abstractmethod
    def start(self, seats: list[str], rng: Random) -> State: ...

    @abstractmethod
    def player(self, seed: int) -> ComputerController:
        """A weak one leaves more to find, and is quick."""

    @abstractmethod
    def suggest(self, state: State, rng: Random) -> Iterator[Puzzle]:
        """Cheap guesses, which the search then proves."""

    @abstractmethod
    def describe(self, state: State, line: Line) -> Iterator[str]:
        """A word for each move of a solution."""

    def is_reflex(self, idea: tuple[str, ...]) -> bool:
        """Whether a beginner would try this first, however few of the lines share it."""
        return False

    def depth(self, puzzle: Puzzle, solved: Sequence[State], failed: Iterable[State]) -> float:
        """The hardness that comes of tempting wrong turns, or of a rival who resists. Each state ends a turn."""
        return 0

    def without_luck(self, puzzle: Puzzle, rng: Random) -> Puzzle | None:
        """The puzzle in a form that only reasoning solves, if it has one."""
        return puzzle
