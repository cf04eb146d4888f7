"""Who decides a seat's moves."""

from abc import ABC, abstractmethod
from random import Random

from game.core import Move, Rules, View


class Controller(ABC):
    """Decides the moves of one seat, from that seat's view alone."""

    def __init__(self, rules: Rules, seed: int | None = None) -> None:
        self.rules = rules
        self.rng = Random(seed)

    @abstractmethod
    def choose(self, view: View) -> Move:
        """One of `view.legal_moves()`."""


class ComputerController(Controller):
    """The base of every computer seat: a subclass needs only `choose`."""


class RandomController(ComputerController):
    def choose(self, view: View) -> Move:
        moves = view.legal_moves()
        return moves[int(self.rng.random() * len(moves))]
