"""Playing out the last moves of a game in which the rivals can only pass."""

from game.match import Match


def is_decided(match: Match) -> bool:
    """The only human is to move and ahead, nothing is hidden, and every rival passed the whole of their last turn."""
    seat = match.turn
    if seat is None or match.rules.has_secrets or [one for one in match.players if match.is_human(one)] != [seat]:
        return False
    view = match.view(seat)
    scores, rivals = view.scores(), [rival for rival in view.still_in() if rival != seat]
    return all(scores[rival] < scores[seat] and _only_passed(match, rival) for rival in rivals)


def _only_passed(match: Match, seat: str) -> bool:
    last = next((ply for ply in reversed(range(len(match.moves))) if match.moves[ply].seat == seat), None)
    return (
        last is not None and match.moves[last].move.kind == "pass" and (not last or match.moves[last - 1].seat != seat)
    )
