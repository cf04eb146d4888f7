"""Who decides a seat's moves."""

from abc import ABC, abstractmethod
from random import Random

from game.core import Move, Rules, View
from game.errors import IllegalMoveError
from game.messages import Message


class Controller(ABC):
    """Decides the moves of one seat, from that seat's view alone."""

    def __init__(self, rules: Rules, seed: int | None = None) -> None:
        self.rules = rules
        self.rng = Random(seed)

    @abstractmethod
    def choose(self, view: View) -> Move:
        """One of `view.legal_moves()`."""


class HumanController(Controller):
    """A person's seat. It decides nothing itself: it passes on the move that it was last given."""

    _given: Move | None = None

    def give(self, move: Move | str) -> None:
        self._given = self.rules.parse(move) if isinstance(move, str) else move

    def choose(self, view: View) -> Move:
        move, self._given = self._given, None
        if move is None:
            raise IllegalMoveError(Message("match.no_move_given"))
        if reason := view.refusal(move):
            raise IllegalMoveError(Message("illegal", move=str(move), reason=reason))
        return move


class ComputerController(Controller):
    """The base of every computer seat: a subclass needs only `choose`."""


class RandomController(ComputerController):
    def choose(self, view: View) -> Move:
        moves = view.legal_moves()
        return moves[int(self.rng.random() * len(moves))]
