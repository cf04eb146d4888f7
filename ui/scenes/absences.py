"""Where the player of a reviewed seat was not the one who played it."""

from itertools import groupby, pairwise
from typing import Literal

from ui.scenes.review import Review


def departure(review: Review) -> tuple[Literal["gave_up", "handed_over", "out"], int] | None:
    """How and where the reviewed seat's player left the game before its end, for good or for a while."""
    match, stretches = review.match, stretches_stood_in(review)
    end = len(match.moves)
    gave_up = next((change.ply for change in match.changes if change.seat == review.seat and change.gave_up), end)
    if gave_up < end:
        return "gave_up", gave_up
    if stretches:
        return "handed_over", stretches[0][0]
    out = review.knockouts.get(review.seat, end) + 1
    return ("out", out) if out < end else None


def stretches_stood_in(review: Review) -> list[tuple[int, int]]:
    """From where to where a computer played the reviewed seat."""
    own = [ply for ply, played in enumerate(review.match.moves) if played.seat == review.seat]
    starts = [(is_stood_in, next(plies)) for is_stood_in, plies in groupby(own, review.stood_in.__contains__)]
    bounds = pairwise([*starts, (False, len(review.match.moves))])
    return [(start, end) for (is_stood_in, start), (_, end) in bounds if is_stood_in]
