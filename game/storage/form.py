"""How the latest games went."""

from collections.abc import Iterable
from itertools import islice

from game.storage.library import Entry
from game.storage.statistics import statistics


def recent_form(entries: Iterable[Entry], game: str, count: int) -> list[tuple[Entry, bool]]:
    """The last unassisted games that the statistics count, the oldest first, and whether each was won."""
    own = (entry for entry in entries if entry.game == game and not entry.assisted)
    newest_first = sorted(own, key=lambda entry: entry.date, reverse=True)
    counted = ((entry, bool(row.won)) for entry in newest_first for row in statistics([entry]).rows)
    return list(islice(counted, count))[::-1]
