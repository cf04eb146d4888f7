"""The reasons for a failed puzzle that every game shares."""

from game.core import View
from game.messages import Message


def ended_unwon(end: View) -> Message:
    """How a game came out that the viewer has not won alone."""
    result, seat = end.result(), str(end.seat)
    assert result is not None
    rival = max(sorted(result.winners - {seat}), key=result.scores.__getitem__)
    yours, theirs = result.scores[seat], result.scores[rival]
    outcome = "shared" if seat in result.winners else "tie_break" if yours == theirs else "lost"
    return Message(f"shortfall.ended.{outcome}", rival=end.rules.seat_name(rival), yours=yours, theirs=theirs)
