"""Playing out the last moves of a game that is as good as over."""

import math

from game.match import Match

# Leads that a beginner keeps against each level once only allies have tokens. Against Maestro, none is safe.
SAFE_LEADS = {"aprendiz": 6, "journeyman": 10}


def is_decided(match: Match) -> bool:
    """The only human is to move: ahead of rivals who only pass, or far ahead with nobody's own tokens left."""
    return _leads_by(match, unopposed=1, share_of_safe=1)


def stays_decided(match: Match) -> bool:
    """A sacrifice of its own does not stop the one who plays it out."""
    return _leads_by(match, unopposed=-math.inf, share_of_safe=0.5)


def _leads_by(match: Match, unopposed: float, share_of_safe: float) -> bool:
    seat = match.turn
    if seat is None or match.rules.has_secrets or [one for one in match.players if match.is_human(one)] != [seat]:
        return False
    view = match.view(seat)
    scores, rivals = view.scores(), [rival for rival in view.still_in() if rival != seat]
    lead = scores[seat] - max(scores[rival] for rival in rivals)
    safe = max(SAFE_LEADS.get(match.players[rival], math.inf) for rival in rivals)
    if lead >= share_of_safe * safe and match.rules.coach().is_spent(view):
        return True
    return lead >= unopposed and all(_only_passed(match, rival) for rival in rivals)


def _only_passed(match: Match, seat: str) -> bool:
    last = next((ply for ply in reversed(range(len(match.moves))) if match.moves[ply].seat == seat), None)
    return (
        last is not None and match.moves[last].move.kind == "pass" and (not last or match.moves[last - 1].seat != seat)
    )
