"""What a game hands on to its rematches: a running score, and the level that set-up offers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from game.match import Match
from game.messages import Message
from game.setup import HUMAN, Setup
from ui.board import Who

if TYPE_CHECKING:
    from ui.app import App

Series = tuple[frozenset[str], ...]  # the winners of each game
ALL_NAMED = 3  # with more seats, those that have not won yet are left out


def carried_on(earlier: Series, match: Match) -> Series:
    """With a match's own result. A branch is left out, and a win after a change of sides is nobody's."""
    result = match.result()
    if result is None or match.branched_at is not None:
        return earlier
    return *earlier, frozenset(
        seat for seat in result.winners if match.is_human(seat) == (match.setup.players.get(seat) == HUMAN)
    )


def running_score(series: Series, seats: Mapping[str, Who]) -> Message | None:
    if len(series) < 2:
        return None
    wins = Counter(seat for winners in series for seat in winners)
    named = sorted((seat for seat in seats if wins[seat] or len(seats) <= ALL_NAMED), key=lambda seat: -wins[seat])
    if len(seats) == 2:
        (leader, ahead), (rival, behind) = ((seats[seat].name, wins[seat]) for seat in named)
        return Message("result.series.duel", count=len(series), leader=leader, ahead=ahead, behind=behind, rival=rival)
    tallies = tuple(Message("result.series.tally", name=seats[seat].name, wins=wins[seat]) for seat in named)
    return Message("result.series", count=len(series), tallies=tallies)


def follow_level(app: App, before: Setup, rematch: Setup) -> None:
    """Set-up goes to a rematch's level, if it still holds the game before it."""
    last = app.settings.setups.get(before.game)
    if last and (last.players, last.level) == (before.players, before.level) != (rematch.players, rematch.level):
        followed = replace(last, players={seat: rematch.players[seat] for seat in last.players}, level=rematch.level)
        app.change_setting("setups", app.settings.setups | {before.game: followed})
