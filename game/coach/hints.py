"""Help during a game. It comes from a view, so it can give no secret away."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.ai.levels import LevelController
from game.coach.coach import Mark, followed_by, promises_a_win
from game.core import Move, View
from game.errors import IllegalMoveError
from game.messages import Message

__all__ = ["Hint", "Mark", "advice", "bare_hint", "hint", "warnings"]

CHANCE_STEP = 5  # per cent
BLEAK = 30  # per cent of an even share: a seat with less is told so, even if it leads
HOPELESS = 0.01  # a chance so small that the search can hardly tell moves apart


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
    coach = view.rules.coach()
    if _is_hopeless(view, move):  # the rest of such a turn has no plan to tell
        reason = coach.reason(view, move, advice)
        return Hint(move, followed_by(followed_by(reason, coach.caveat(view, move, reason)), Message("hint.hopeless")))
    reason = coach.counsel(view, move, advice)
    if not view.rules.has_secrets and (percent := _percent_after(view, move)) is not None:
        chance = _in_words(percent)
        if deficit := coach.deficit(view):
            reason = Message("hint.with_chance", reason=reason, deficit=deficit, chance=chance)
        elif chance.key == "hint.chance.over" and not promises_a_win(reason):
            reason = Message("hint.as_good_as_won", reason=reason, chance=chance)
        elif percent < BLEAK / len(view.still_in()):
            reason = Message("hint.with_chance", reason=reason, deficit=coach.false_lead(view), chance=chance)
    return Hint(move, reason)


def bare_hint(view: View) -> Hint:
    """For a move that will be played unread: it saves the search for the rest of the turn."""
    return Hint(move := advice(view), view.rules.coach().reason(view, move))


def _is_hopeless(view: View, move: Move) -> bool:
    """For a game with secrets, whose hints give no chance. The longer search runs only if the quick one says so."""
    if not view.rules.has_secrets:
        return False
    strategist, rng = view.rules.strategist(), Random(0)
    is_bleak = strategist.chances(view.sample(rng), rng)[str(view.seat)] < HOPELESS
    return is_bleak and max(strategist.rate(view, move, rng).values()) < HOPELESS


def _percent_after(view: View, move: Move) -> float | None:
    """The review's estimate of the mover's chance. None if the move ends the game."""
    rng = Random(0)
    state = view.sample(rng).play(move)
    if state.turn is None:
        return None
    return 100 * view.rules.strategist().chances(state, rng)[str(view.seat)]


def _in_words(percent: float) -> Message:
    """No finer than an estimate deserves."""
    if percent < CHANCE_STEP:
        return Message("hint.chance.under", percent=CHANCE_STEP)
    if percent > 100 - CHANCE_STEP:
        return Message("hint.chance.over", percent=100 - CHANCE_STEP)
    return Message("hint.chance.about", percent=CHANCE_STEP * round(percent / CHANCE_STEP))


@lru_cache(maxsize=4)
def advice(view: View) -> Move:
    """The move of a hint. Those of the rest of its turn are kept, so that the next hint need not search again."""
    return LevelController(view.rules, seed=0).choose(view)


def warnings(view: View) -> list[Mark]:
    """The coaching marks of a seat that has a choice to make. Quick enough for the window's own process."""
    return view.rules.coach().warnings(view) if len(view.legal_moves()) > 1 else []
