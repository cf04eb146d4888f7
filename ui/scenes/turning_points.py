"""The few moves that tell a game's story, from the side of the seat under review."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from game.coach.review import GRADES
from game.core import Move

if TYPE_CHECKING:
    from ui.scenes.review import Fall, Review

MOST = 0.8  # of a fall: the seat that gains this much is the one that it went to
MOMENTS = 4  # turning points
OWN = 3  # for a place among them, the reviewed player's losses count so many times
SWING = 0.8  # of an even share: the least fall that is a turning point though no move is to blame
LEAST_SWING = 0.2
STEEP = GRADES["blunder"]  # a fall that is worth a word
PETTY = GRADES["mistake"]  # another seat's smaller loss gives way to such a fall
SLIDE = 1.5 * STEEP  # the same, over two moves
BLIP = 2  # moves


def turning_points(review: Review) -> list[int]:
    """The widest unmarked swing, the seat's own, its downfall, the telling marks and other falls, by move."""
    wide = max(LEAST_SWING, SWING / len(review.match.players))
    falls = {ply: review.fall(ply) for ply in range(len(review.judged))}
    sizes = {ply: fall.size for ply, fall in falls.items() if fall.size >= STEEP} | _slides(review, falls)
    steep = sorted(sizes, key=lambda ply: -sizes[ply])
    steep = [ply for ply in steep if review.judged[ply].mark or not _is_blip(review, ply)]
    swings = [ply for ply in steep if _leap(review, ply) >= wide and not review.judged[ply].mark]
    own = [ply for ply in swings if falls[ply].seat == review.seat and falls[ply].size >= wide]
    rise = _winning_rise(review, [ply for ply in falls if falls[ply].size], wide)
    swing = sorted(swings, key=partial(_leap, review), reverse=True)[:1] + own[:1] + rise
    downfall = [] if (ply := review.downfall()) is None else [ply]
    telling = _most_telling(review)
    decisive = [ply for ply in telling if ply and _leap(review, ply) >= wide]
    played = review.judged_of(review.seat)
    weighty = [ply for ply in telling if ply in played or review.judged[ply].loss >= PETTY]
    firsts = [*swing, *downfall, *telling[:1], *decisive[:1], *_last_change_of_lead(review)]
    return sorted([*dict.fromkeys([*firsts, *weighty, *steep, *telling])][:MOMENTS])


def _slides(review: Review, falls: Mapping[int, Fall]) -> dict[int, float]:
    """A seat's falls over two unmarked moves in a row, each put down to the steeper."""
    found = dict[int, float]()
    for pair in pairwise(falls):
        one, other = (falls[ply] for ply in pair)
        is_unbroken = one.seat == other.seat and not any(review.judged[ply].mark for ply in pair)
        if is_unbroken and (size := one.size + other.size) >= SLIDE:
            steeper = max(pair, key=falls.__getitem__)
            found[steeper] = max(size, found.get(steeper, 0))
    return found


def _winning_rise(review: Review, moved: list[int], wide: float) -> list[int]:
    """The widest with no mark among the moves that `moved` the chances, if the seat went on to win."""
    seat, judged = review.seat, review.judged
    unmarked = (ply for ply in moved if ply and not judged[ply].mark)
    rises = {ply: judged[ply].chances[seat] - judged[ply - 1].chances[seat] for ply in unmarked}
    widest = sorted((ply for ply in rises if rises[ply] >= wide), key=rises.__getitem__, reverse=True)
    return widest[:1] if seat in review.winners else []


def _most_telling(review: Review) -> list[int]:
    """After the game's costliest, a move weighs more if it is the reviewed player's or changed the favourite.

    It weighs less if it repeats another, but no slip outweighs a fresh mistake, nor an inaccuracy the player's blunder.
    """
    graded, own, missed = review.gravest_first(), review.judged_of(review.seat), Counter[tuple[str, Move | None]]()
    weights = {}
    for ply in graded:
        one = review.judged[ply]
        missed[one.seat, one.better] += 1
        interest = OWN if ply in own or _hands_over_lead(review, ply) else 1
        weights[ply] = [part * interest / missed[one.seat, one.better] for part in one.gravity]
        if one.mark == "slip":
            weights[ply] = min(weights[ply], [PETTY, -1])
        if ply in own and one.grade == "blunder":
            weights[ply] = max(weights[ply], [OWN * GRADES["mistake"], 0])
    return graded[:1] + sorted(graded[1:], key=weights.__getitem__, reverse=True)


def _hands_over_lead(review: Review, ply: int) -> bool:
    """Whether the move made a winner the favourite."""
    before, after = (
        max(one.chances, key=one.chances.__getitem__) for one in (review.judged[max(0, ply - 1)], review.judged[ply])
    )
    return before != after and after in review.winners


def _last_change_of_lead(review: Review) -> list[int]:
    """A loser's first mistake, or worse, from the turn on that made a winner the favourite for good."""
    judged = review.judged
    first = max((ply for ply in range(len(judged)) if _hands_over_lead(review, ply)), default=len(judged))
    while 0 < first < len(judged) and judged[first - 1].seat == judged[first].seat:
        first -= 1
    marked = ((ply, one) for ply, one in enumerate(judged[first:], first) if one.mark and one.loss >= PETTY)
    return [ply for ply, one in marked if one.seat not in review.winners][:1]


def _leap(review: Review, ply: int) -> float:
    """The most that a move, alone or with its turn's next or last, changed any seat's chance.

    In a crowd, one seat's rise is several smaller falls.
    """
    mover, judged = review.judged[ply].seat, review.judged
    partners = (one for one in (ply - 1, ply, ply + 1) if 0 < one < len(judged) and judged[one].seat == mover)
    spans = [(min(ply, one) - 1, max(ply, one)) for one in partners if one == ply or not judged[one].mark]
    return max(
        abs(judged[last].chances[seat] - judged[first].chances[seat])
        for first, last in spans
        for seat in judged[ply].chances
    )


def _is_blip(review: Review, ply: int) -> bool:
    """Whether a fall only undoes, or is undone by, an unmarked move close by."""
    (size, seat), judged = review.fall(ply), review.judged
    nearby = (other for other in range(max(1, ply - BLIP), min(len(judged), ply + BLIP + 1)) if not judged[other].mark)
    return any(MOST <= (judged[one].chances[seat] - judged[one - 1].chances[seat]) / size <= 1 / MOST for one in nearby)
