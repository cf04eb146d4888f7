"""The words of a review's verdict on a marked move."""

from functools import partial

from game.coach.coach import followed_by
from game.coach.explanation import contrast, rest_of_turn
from game.core import View
from game.messages import Message
from ui.games import PRESENTATIONS
from ui.scenes.grades import Explanation
from ui.scenes.review import Review
from ui.scenes.seats import introduce_at, naming_rivals

SPEAK_FOR_THEMSELVES = ("loses", "lets_win_board_full", "lets_win_all_passed", "goes_out", "endangers")


def explain(review: Review, view: View, ply: int) -> Explanation:
    """`view` is the mover's, of the position that the move was made from."""
    match, verdict, describe = review.match, review.judged[ply], PRESENTATIONS[view.rules.game].describe
    assert verdict.better is not None
    found, better = contrast(view, verdict, rest_of_turn(match, ply)), verdict.better
    named = partial(naming_rivals, rules=match.rules, seats=introduce_at(match, ply))
    drawback = _with_gain(found.drawback, review.beneficiary(ply))
    told = Explanation(
        describe(view, verdict.move), drawback and named(drawback), describe(view, better), named(found.reason)
    )
    if not (found.later and verdict.sequel):
        return told
    # Each sentence stands right under the moves that it counts.
    then, sequel = partial(Message, "review.then"), describe(found.later, verdict.sequel)
    if match.rules.has_secrets:
        return told._replace(drawback=Message("review.better_use", move=sequel))
    if not found.is_of_turns:
        return told._replace(reason=then(first=told.reason, second=sequel))
    second = describe(match.view(view.seat, ply + 1), better)
    return told._replace(played=then(first=told.played, second=second), better=then(first=told.better, second=sequel))


def _with_gain(drawback: Message | None, gain: Message | None) -> Message | None:
    """Who gained by the move stands in for a drawback that could not be found, and follows one that is not final."""
    if drawback is None or drawback.key == "review.nothing_plain":
        return gain or drawback
    return drawback if drawback.key.rpartition(".")[2] in SPEAK_FOR_THEMSELVES else followed_by(drawback, gain)
