"""Why a try at a puzzle failed."""

from typing import NamedTuple

from game.core import Move, View
from game.messages import Message
from game.numerals import numeral


class Shortfall(NamedTuple):
    reason: Message
    points: tuple[str, ...] = ()  # the things on the table that it is about
    reply: tuple[Move, ...] = ()  # the rival's answer, where that is what beats the try


def ended_unwon(end: View) -> Message:
    """How a game came out that the viewer has not won alone."""
    result, seat = end.result(), str(end.seat)
    assert result is not None
    rival = max(sorted(result.winners - {seat}), key=result.scores.__getitem__)
    yours, theirs = result.scores[seat], result.scores[rival]
    outcome = "shared" if seat in result.winners else "tie_break" if yours == theirs else "lost"
    return Message(
        f"shortfall.ended.{outcome}", rival=end.rules.seat_name(rival), yours=numeral(yours), theirs=numeral(theirs)
    )
