"""What a game has to know for the computer to play it and review it."""

from abc import ABC, abstractmethod
from random import Random
from typing import NamedTuple

from game.core import Move, Rules, State, View
from game.definitions import Effort


class Worth(NamedTuple):
    """What a move leaves its maker with."""

    chance: float
    margin: float = 0.0  # how widely and how soon it wins, from about -1 to 1, where the search can tell


class Strategist(ABC):
    """One game's search and evaluation. It counts work and never reads a clock, so a seed fixes its answers."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @abstractmethod
    def choose(self, view: View, effort: Effort, rng: Random) -> Move:
        """The move of a level that makes this effort."""

    @abstractmethod
    def rate(self, view: View, played: Move, rng: Random) -> dict[Move, float]:
        """The mover's chance to win after some of its moves: at least its best one, and `played`."""

    def weigh(self, view: View, played: Move, rng: Random) -> dict[Move, Worth]:
        """As `rate`, with the margins that tell moves apart once the win is safe."""
        return {move: Worth(chance) for move, chance in self.rate(view, played, rng).items()}

    @abstractmethod
    def chances(self, state: State, rng: Random) -> dict[str, float]:
        """Every seat's chance to win. They add up to 1."""

    @abstractmethod
    def positions_searched(self, view: View, work: int) -> int:
        """Runs one search of this much work, for a benchmark, and counts its positions."""
