"""Playing out the last moves of a game that is as good as over."""

import math
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from game.match import Match

# Leads that a beginner keeps against each level once only allies have tokens. Maestro may overturn any.
SAFE_LEADS = {"aprendiz": 6, "journeyman": 10}


class Offer(Enum):
    SURE = auto()  # a pass wins
    FREE = auto()
    ASSISTED = auto()  # keeping a lead that is not safe is help


class Lead(NamedTuple):
    """That of the only human, who is to move."""

    cells: int
    safe: float
    is_spent: bool  # nobody has a token of their own
    is_unopposed: bool  # the rivals only pass
    may_be_helped: bool  # a branch is there to be played
    has_a_choice: bool


def offer_to_finish(match: Match) -> Offer | None:
    if (lead := _lead(match)) is None or lead.cells < 1:
        return None
    if _pass_wins(match):
        return Offer.SURE
    if lead.is_unopposed or (lead.is_spent and lead.cells >= lead.safe):
        return Offer.FREE
    is_worth_it = lead.has_a_choice or match.assisted  # a forced move should not cost a game its record
    return Offer.ASSISTED if lead.is_spent and lead.may_be_helped and is_worth_it else None


def _pass_wins(match: Match) -> bool:
    view = match.view(seat := match.turn)
    ends = (view.sample(Random(0)).play(move).result() for move in view.legal_moves() if move.kind == "pass")
    return any(result and result.winners == {seat} for result in ends)


def stays_decided(match: Match) -> bool:
    """A sacrifice of its own does not stop the one who plays it out."""
    if (lead := _lead(match)) is None:
        return False
    least = 1 if match.assisted and lead.may_be_helped else lead.safe / 2
    return lead.is_unopposed or (lead.is_spent and lead.cells >= least)


def _lead(match: Match) -> Lead | None:
    seat = match.turn
    if seat is None or match.rules.has_secrets or [one for one in match.players if match.is_human(one)] != [seat]:
        return None
    view = match.view(seat)
    scores, rivals = view.scores(), [rival for rival in view.still_in() if rival != seat]
    coach, usual = match.rules.coach(), max(SAFE_LEADS.get(match.players[rival], math.inf) for rival in rivals)
    lost = coach.most_lost(view)
    return Lead(
        cells=scores[seat] - max(scores[rival] for rival in rivals),
        safe=min(usual, lost + 1) if lost < scores[seat] else usual,  # with every cell at stake, none is sure
        is_spent=coach.is_spent(view),
        is_unopposed=all(_only_passed(match, rival) for rival in rivals),
        may_be_helped=match.branched_at is None,
        has_a_choice=len(view.legal_moves()) > 1,
    )


def _only_passed(match: Match, seat: str) -> bool:
    last = next((ply for ply in reversed(range(len(match.moves))) if match.moves[ply].seat == seat), None)
    return (
        last is not None and match.moves[last].move.kind == "pass" and (not last or match.moves[last - 1].seat != seat)
    )
