"""The order in which the seats finished."""

from collections.abc import Collection, Mapping, Set

from game.core import Result


def places(result: Result, beaten: Set[str] = frozenset()) -> dict[str, int]:
    """Each seat's place, the best first. Equals share one, and the `beaten`, who are out or gave up, come last."""
    ranks = {
        seat: (2,) if seat in result.winners else (seat not in beaten, score, result.breakdown[seat]["tie_break"])
        for seat, score in result.scores.items()
    }
    best_first = sorted(ranks, key=ranks.__getitem__, reverse=True)
    return {seat: 1 + sum(rank > ranks[seat] for rank in ranks.values()) for seat in best_first}


def is_tie_broken(scores: Mapping[str, int], winners: Collection[str], out: Collection[str] = ()) -> bool:
    """Whether a seat that played to the end lost with a winner's score."""
    best = {scores[seat] for seat in winners}
    return any(score in best for seat, score in scores.items() if seat not in winners and seat not in out)
