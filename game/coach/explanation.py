"""Why a review marked a move."""

from random import Random
from typing import NamedTuple

from game.coach.coach import followed_by
from game.coach.review import Judged
from game.core import Move, View
from game.messages import Message


class Contrast(NamedTuple):
    drawback: Message | None  # of the move played
    reason: Message  # for what was better
    later: View | None  # after the better move, where it has a sequel
    is_of_turns: bool = False  # whether the drawback and the reason hold once both second actions are made


def contrast(view: View, verdict: Judged, next_played: Move | None) -> Contrast:
    """If the better move was played next anyway, what the turn missed is its sequel, so that is what is compared."""
    played, better, sequel, coach = verdict.move, verdict.better, verdict.sequel, view.rules.coach()
    assert better is not None
    later = view.sample(Random(0)).play(better).view(view.seat) if sequel else None
    sequel = None if view.rules.has_secrets else sequel  # there it only stands in for a missing drawback
    is_of_turns = later is not None and sequel is not None and next_played == better and played in later.legal_moves()
    if later and sequel and is_of_turns:
        view, better, sequel = later, sequel, None
    drawback = coach.drawback(view, played, better)
    reason = coach.reason(view, better, (lambda _: sequel) if sequel else None)
    if drawback is None and next_played == better and view.sample(Random(0)).play(played).turn == view.seat:
        drawback = Message("review.came_next")
    elif drawback is None and coach.is_true_of(view, played, reason):
        reason = Message("review.alike", reason=reason)
    elif (caveat := coach.caveat(view, better, reason)) and coach.caveat(view, played) not in (None, caveat):
        reason = followed_by(reason, caveat)  # such as the seal that only it keeps
    return Contrast(drawback, reason, later, is_of_turns)
