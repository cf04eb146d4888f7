"""Playing out the last moves of a game in which the rivals can only pass."""

from game.match import Match


def is_decided(match: Match) -> bool:
    """The mover is unopposed, and ahead."""
    if not is_unopposed(match):
        return False
    view = match.view(None)
    scores = view.scores()
    return all(scores[seat] < scores[str(match.turn)] for seat in view.still_in() if seat != match.turn)


def is_unopposed(match: Match) -> bool:
    """The only human is to move, nothing is hidden, and every rival passed the whole of their last turn."""
    seat = match.turn
    if seat is None or match.rules.has_secrets or [one for one in match.players if match.is_human(one)] != [seat]:
        return False
    return all(_only_passed(match, rival) for rival in match.view(seat).still_in() if rival != seat)


def _only_passed(match: Match, seat: str) -> bool:
    last = next((ply for ply in reversed(range(len(match.moves))) if match.moves[ply].seat == seat), None)
    return (
        last is not None and match.moves[last].move.kind == "pass" and (not last or match.moves[last - 1].seat != seat)
    )
