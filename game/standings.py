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


def level_with_winners(scores: Mapping[str, int], winners: Collection[str], out: Collection[str] = ()) -> set[str]:
    """The seats that played to the end and lost with a winner's score."""
    best = {scores[seat] for seat in winners}
    return {seat for seat, score in scores.items() if score in best and seat not in winners and seat not in out}


def is_tie_broken(scores: Mapping[str, int], winners: Collection[str], out: Collection[str] = ()) -> bool:
    return bool(level_with_winners(scores, winners, out))
