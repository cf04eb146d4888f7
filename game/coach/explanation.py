"""Why a review marked a move."""

from collections.abc import Sequence
from itertools import takewhile
from random import Random
from typing import NamedTuple

from game.coach.coach import followed_by
from game.coach.review import Judged
from game.core import Move, View
from game.match import Match
from game.messages import Message


class Contrast(NamedTuple):
    drawback: Message | None  # of the move played
    reason: Message  # for what was better
    later: View | None  # after the better move, where it has a sequel
    is_of_turns: bool = False  # whether the drawback and the reason hold once both second actions are made
    tells_sequel: bool = False  # whether the reason names it


def rest_of_turn(match: Match, ply: int) -> list[Move]:
    """What the mover played after the move made from a position."""
    seat = match.moves[ply].seat
    return [one.move for one in takewhile(lambda one: one.seat == seat, match.moves[ply + 1 :])]


def contrast(view: View, verdict: Judged, rest: Sequence[Move] = ()) -> Contrast:
    """If the better move was played next anyway, what the turn missed is its sequel, so that is what is compared."""
    played, better, sequel, coach = verdict.move, verdict.better, verdict.sequel, view.rules.coach()
    assert better is not None
    later = view.sample(Random(0)).play(better).view(view.seat) if sequel else None
    sequel = None if view.rules.has_secrets else sequel  # there it only stands in for a missing drawback
    came_next = better in rest[:1]
    is_of_turns = later is not None and sequel is not None and came_next and played in later.legal_moves()
    if later and sequel and is_of_turns:
        view, better, sequel = later, sequel, None
    drawback = coach.drawback(view, played, better, sequel)
    reason = coach.reason(view, better, (lambda _: sequel) if sequel else None)
    caveat, tells_sequel = coach.caveat(view, better, reason), coach.names_the_next(reason)
    if drawback is None and came_next:
        drawback = Message("review.better_turn" if is_of_turns else "review.came_next")
    elif view.rules.has_secrets and better in rest:  # or its reason would seem to be what the turn missed
        reason = followed_by(followed_by(reason, _good_news(caveat)), Message("review.came_later"))
    elif drawback is None and coach.is_true_of(view, played, reason):
        reason = Message("review.alike", reason=reason)
    elif caveat and (_good_news(caveat) or coach.caveat(view, played) not in (None, caveat)):
        reason = followed_by(reason, caveat)  # such as the seal that only it keeps
    elif not view.rules.has_secrets and coach.is_true_of(view, played, reason):
        reason = Message("review.without_the_flaw", reason=reason)
    else:
        reason = coach.set_against(view, played, reason)
    if drawback is None and reason.key != "review.alike":
        drawback = Message("review.nothing_plain")
    return Contrast(drawback, reason, later, is_of_turns, tells_sequel)


def _good_news(caveat: Message | None) -> Message | None:
    """One that says what the move still allows, without which a reader would take that for given up."""
    return caveat if caveat and caveat.values.get("reassures") else None


def drawback_kind(match: Match, ply: int, verdict: Judged) -> str | None:
    """Of the marked move made from a position, as its game's coach names it."""
    if verdict.better is None:
        return None
    drawback = contrast(match.view(verdict.seat, ply), verdict, rest_of_turn(match, ply)).drawback
    return drawback.key.rpartition(".")[2] if drawback else None
