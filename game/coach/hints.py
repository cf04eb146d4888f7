"""Help during a game. It comes from a view, so it can give no secret away."""

from typing import NamedTuple

from game.ai.levels import LevelController
from game.coach.coach import Mark
from game.core import Move, View
from game.errors import IllegalMoveError
from game.messages import Message

__all__ = ["Hint", "Mark", "advice", "hint", "warnings"]


class Hint(NamedTuple):
    move: Move
    reason: Message


def hint(view: View) -> Hint:
    """Maestro's move and a reason for it. Asking again gives the same. It searches, so call it in a worker."""
    moves = view.legal_moves()
    if not moves:
        raise IllegalMoveError(Message("illegal.not_your_turn" if view.turn else "illegal.over"))
    if len(moves) == 1:
        return Hint(moves[0], Message("hint.forced"))
    move = advice(view)
    return Hint(move, view.rules.coach().reason(view, move, advice))


def advice(view: View) -> Move:
    """The move of a hint."""
    return LevelController(view.rules, seed=0).choose(view)


def warnings(view: View) -> list[Mark]:
    """The coaching marks of a seat that has a choice to make. Quick enough for the window's own process."""
    return view.rules.coach().warnings(view) if len(view.legal_moves()) > 1 else []
