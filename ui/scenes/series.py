"""The running score of a game and its rematches."""

from collections import Counter
from collections.abc import Mapping

from game.match import Match
from game.messages import Message
from ui.board import Who

Series = tuple[frozenset[str], ...]  # the winners of each game
ALL_NAMED = 3  # with more seats, those that have not won yet are left out


def carried_on(earlier: Series, match: Match) -> Series:
    """With a match's own result, if it has one. A branch is no part of a series."""
    result = match.result()
    return (*earlier, frozenset(result.winners)) if result and match.branched_at is None else earlier


def running_score(series: Series, seats: Mapping[str, Who]) -> Message | None:
    if len(series) < 2:
        return None
    wins = Counter(seat for winners in series for seat in winners)
    named = sorted((seat for seat in seats if wins[seat] or len(seats) <= ALL_NAMED), key=lambda seat: -wins[seat])
    tallies = tuple(Message("result.series.tally", name=seats[seat].name, wins=wins[seat]) for seat in named)
    return Message("result.series", count=len(series), tallies=tallies)
