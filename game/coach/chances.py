"""Everyone's chances to win over a finished game, for a review's graph."""

from collections.abc import Collection, Mapping, Sequence, Set
from functools import cache
from statistics import fmean

from game.ai.strategist import Strategist
from game.chance import stream
from game.core import State, shares
from game.history import Record, given_up_in, leaders, outcome

DECIDED = 0.02  # a mover who had no more than this, or keeps all but this, has given nothing away
SLIVER = 0.01  # of chance, below which the shares of those who did not give up are mere noise
TIPPED = 0.25  # a change of chance that is more than the noise of a new search
TRACE = 1e-9  # so that seats that were given no chance at all can still share one
SEED = 0  # never the game's own, which would tell a search the deal

Opinion = tuple[str, float]  # a seat and its chance


class Chances:
    """By the number of moves made."""

    def __init__(self, record: Record, strategist: Strategist, states: Sequence[State]) -> None:
        self._record, self._strategist, self._states = record, strategist, states
        self._searched, self.rough = cache(self._search), cache(self._rough)

    def _search(self, ply: int) -> dict[str, float]:
        found = self._strategist.chances(self._states[ply], stream(SEED, f"chances {ply}"))
        return {seat: float(chance) for seat, chance in found.items()}

    def _rough(self, ply: int) -> dict[str, float]:
        """From a quick search. A beaten seat's pass changes none, unless it tips the game."""
        record, chances = self._record, self.corrected(ply, ())
        is_same_table = ply and gone_before(record, ply) == gone_before(record, ply - 1)
        if is_same_table and ply < len(record.moves) and not record.rules.has_secrets:
            is_pass = record.moves[ply - 1].move.kind == "pass"
            if is_pass and _is_idle(self._states[ply - 1], self.rough(ply - 1), chances):
                return dict(self.rough(ply - 1))
        return chances

    def corrected(self, ply: int, opinions: Sequence[Opinion]) -> dict[str, float]:
        """Those of the quick search, but for the seats of which a deeper one has an opinion."""
        state, gone = self._states[ply], gone_before(self._record, ply)
        if result := outcome(state, gone):
            return shares(result)
        chances = _heeding(opinions, self._searched(ply), state.still_in()) if opinions else dict(self._searched(ply))
        return _shared_out(chances, state, gone) if gone else chances


def _is_idle(state: State, before: Mapping[str, float], after: Mapping[str, float]) -> bool:
    """Whether the mover was beaten, and what its pass seems to change is only the noise of a new search."""
    tips_by_choice = len(state.legal_moves()) > 1 and any(abs(after[one] - before[one]) >= TIPPED for one in after)
    return before[str(state.turn)] <= DECIDED < before[max(after, key=after.__getitem__)] and not tips_by_choice


def gone_before(record: Record, ply: int) -> set[str]:
    """The seats that had given up when the last of so many moves was made."""
    return given_up_in(record.changes, ply - 1)


def _shared_out(chances: Mapping[str, float], state: State, gone: Set[str]) -> dict[str, float]:
    """The search does not know who gave up. Their chances go to the rest, or to its leaders if the rest had none."""
    rest = [seat for seat in state.still_in() if seat not in gone]
    ahead = leaders(state, rest)
    weights = {seat: chances[seat] + SLIVER * (seat in ahead) for seat in rest}
    return {seat: weights.get(seat, 0) / sum(weights.values()) for seat in chances}


def _heeding(opinions: Sequence[Opinion], rough: Mapping[str, float], still_in: Collection[str]) -> dict[str, float]:
    """The other seats share the rest as they did before."""
    known = {seat: fmean(chance for one, chance in opinions if one == seat) + TRACE for seat, _ in opinions}
    claims = {seat: rough[seat] + TRACE for seat in still_in if seat not in known}
    rest, claimed = max(0, 1 - sum(known.values())), sum(claims.values())
    weights = known | {seat: rest * claim / claimed for seat, claim in claims.items()}
    return {seat: weights.get(seat, 0) / sum(weights.values()) for seat in rough}
