"""The order in which the seats finished."""

from collections.abc import Set

from game.core import Result


def places(result: Result, beaten: Set[str] = frozenset()) -> dict[str, int]:
    """Each seat's place, the best first. Equals share one, and the `beaten`, who are out or gave up, come last."""
    ranks = {
        seat: (2,) if seat in result.winners else (seat not in beaten, score, result.breakdown[seat]["tie_break"])
        for seat, score in result.scores.items()
    }
    best_first = sorted(ranks, key=ranks.__getitem__, reverse=True)
    return {seat: 1 + sum(rank > ranks[seat] for rank in ranks.values()) for seat in best_first}
