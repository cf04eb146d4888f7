"""How the humans have done, worked out from the saved games alone."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from game.setup import AUTOMATON, HUMAN, strongest
from game.storage.library import Entry

SOLO_PLACES = 5  # best scores kept for each level, assisted or not


class Row(NamedTuple):
    game: str
    level: str  # see `level_of`
    seats: int  # an automaton is not counted, so a solo game has 1
    assisted: bool
    played: int
    won: int  # a shared win counts


class SoloScore(NamedTuple):
    game: str
    level: str
    assisted: bool
    score: int
    entry: Entry


class Statistics(NamedTuple):
    rows: list[Row]
    best_solo: list[SoloScore]  # the unassisted first, then by score


def statistics(entries: Iterable[Entry]) -> Statistics:
    groups: dict[tuple[str, bool, str, int], list[Entry]] = defaultdict(list)
    for entry in entries:
        if is_counted(entry):
            seats = sum(player != AUTOMATON for player in entry.players.values())
            groups[entry.game, entry.assisted, level_of(entry), seats].append(entry)
    rows, solo = [], []
    for (game, assisted, level, seats), games in sorted(groups.items()):
        rows.append(Row(game, level, seats, assisted, len(games), sum(map(_is_won, games))))
        solo += _best_scores(games) if seats == 1 else []
    return Statistics(rows, sorted(solo, key=lambda one: (one.assisted, -one.score)))


def is_counted(entry: Entry) -> bool:
    """A game that a human began in counts once it is over, or all its humans have given up.

    A branch never does. Even from move 0 it repeats a known deal against the same replies, and an unfinished game
    that it left can still be finished.
    """
    is_settled = entry.result is not None or set(entry.humans) <= set(entry.given_up)
    return bool(entry.humans) and is_settled and entry.branched_at is None


def level_of(entry: Entry) -> str:
    """That of the strongest computer, or else the game's own; `HUMAN` if there were only humans."""
    rivals = [player for seat, player in entry.players.items() if seat not in entry.humans]
    return (strongest(rivals) or entry.level) if rivals else HUMAN


def _is_won(entry: Entry) -> bool:
    stayed = (seat for seat in entry.humans if entry.players[seat] == HUMAN)
    return entry.result is not None and any(seat in entry.result.winners for seat in stayed)


def _best_scores(games: list[Entry]) -> list[SoloScore]:
    scores = [
        SoloScore(entry.game, entry.level, entry.assisted, entry.result.scores[entry.humans[0]], entry)
        for entry in games
        if entry.result and not entry.given_up
    ]
    return sorted(scores, key=lambda one: (-one.score, one.entry.date))[:SOLO_PLACES]


def recent_form(entries: Iterable[Entry], game: str, count: int) -> list[tuple[Entry, bool]]:
    """The last games against computers that the statistics count, the oldest first, and whether each was won."""
    own = (entry for entry in entries if entry.game == game and level_of(entry) != HUMAN)
    newest_first = sorted(own, key=lambda entry: entry.date, reverse=True)
    counted = ((entry, bool(row.won)) for entry in newest_first for row in statistics([entry]).rows)
    return list(islice(counted, count))[::-1]
