"""How the humans have done, worked out from the saved games alone."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from game.messages import Name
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


class Feat(NamedTuple):
    figure: int
    entry: Entry  # the game that first reached it


class Bests(NamedTuple):
    streak: Feat | None  # wins in a row
    score: Feat | None
    margin: Feat | None  # of a win, over the best computer


class Scored(NamedTuple):
    entry: Entry
    own: int  # of the best human
    rival: int  # of the best computer


class Tally(NamedTuple):
    name: Name | str  # the seat's, for a human who gave none
    played: int
    won: int


class Statistics(NamedTuple):
    rows: list[Row]
    best_solo: list[SoloScore]  # the unassisted first, then by score


def table_size(entry: Entry) -> int:
    return sum(player != AUTOMATON for player in entry.players.values())


def statistics(entries: Iterable[Entry]) -> Statistics:
    groups: dict[tuple[str, bool, str, int], list[Entry]] = defaultdict(list)
    for entry in entries:
        if is_counted(entry):
            groups[entry.game, entry.assisted, level_of(entry), table_size(entry)].append(entry)
    rows, solo = [], []
    for (game, assisted, level, seats), games in sorted(groups.items()):
        rows.append(Row(game, level, seats, assisted, len(games), sum(map(is_won, games))))
        solo += solo_scores(games)[:SOLO_PLACES]
    return Statistics(rows, sorted(solo, key=lambda one: (one.assisted, -one.score)))


def is_counted(entry: Entry) -> bool:
    """A game that a human began in counts once it is over, or all its humans have given up.

    A branch never does. Even from move 0 it repeats a known deal against the same replies, and an unfinished game
    that it left can still be finished.
    """
    return bool(entry.humans) and entry.is_settled and entry.branched_at is None


def level_of(entry: Entry) -> str:
    """That of the strongest computer at its weakest, or else the game's own; `HUMAN` if no rival is a computer."""
    if AUTOMATON in entry.players.values():
        return entry.level
    players = {**entry.players, **entry.weaker}
    rivals = [player for seat, player in players.items() if seat not in entry.humans and player != HUMAN]
    return (strongest(rivals) or entry.level) if rivals else HUMAN


def _stayed(entry: Entry) -> list[str]:
    return [seat for seat in entry.humans if entry.players[seat] == HUMAN]


def is_won(entry: Entry) -> bool:
    return entry.result is not None and any(seat in entry.result.winners for seat in _stayed(entry))


def solo_scores(games: Iterable[Entry]) -> list[SoloScore]:
    """Of counted games, the best first."""
    scores = [
        SoloScore(entry.game, entry.level, entry.assisted, entry.result.scores[entry.humans[0]], entry)
        for entry in games
        if AUTOMATON in entry.players.values()
        if entry.result and not entry.given_up and not entry.house_rules and _stayed(entry)
    ]
    return sorted(scores, key=lambda one: (-one.score, one.entry.date))


def results(entries: Iterable[Entry], game: str) -> list[tuple[Entry, bool]]:
    """The games against computers that the statistics count, the oldest first, and whether each was won."""
    own = (entry for entry in entries if entry.game == game and is_counted(entry) and level_of(entry) != HUMAN)
    return [(entry, is_won(entry)) for entry in sorted(own, key=lambda entry: entry.date)]


def recent_form(entries: Iterable[Entry], game: str, count: int) -> list[tuple[Entry, bool]]:
    return results(entries, game)[-count:]


def _scored(entry: Entry) -> Scored | None:
    """Of a game against computers, if a human played it to its end."""
    if entry.result is None or entry.given_up or not (stayed := _stayed(entry)):
        return None
    own = max(entry.result.scores[seat] for seat in stayed)
    return Scored(entry, own, max(points for seat, points in entry.result.scores.items() if seat not in entry.humans))


def scored_games(entries: Iterable[Entry], game: str) -> list[Scored]:
    """Solo scores have their own ranking."""
    return [one for entry, _ in results(entries, game) if table_size(entry) > 1 and (one := _scored(entry))]


def _comparable(entries: Iterable[Entry], game: str, quick: bool) -> list[tuple[Entry, bool]]:
    """The results of the quick games, or else of those without house rules."""
    return results((entry for entry in entries if (entry.quick if quick else not entry.house_rules)), game)


def levels_beaten(entries: Iterable[Entry], game: str, quick: bool) -> set[str]:
    return {level_of(entry) for entry, won in _comparable(entries, game, quick) if won and not entry.assisted}


def medals(entries: Iterable[Entry], game: str) -> set[str]:
    """The levels that were beaten without help or house rules."""
    return levels_beaten(entries, game, quick=False)


def bests(entries: Iterable[Entry], game: str, quick: bool = False) -> Bests:
    """Help sets no record, nor do house rules, but quick games have their own. An assisted win adds to no streak."""
    streak, streaks, scores, margins = 0, [], [], []
    for entry, won in _comparable(entries, game, quick):
        streak = streak + (not entry.assisted) if won else 0
        streaks += [Feat(streak, entry)] if streak else []
        if not entry.assisted and (scored := _scored(entry)):
            _, score, rival = scored
            scores += [Feat(score, entry)] if score > 0 else []
            margins += [Feat(score - rival, entry)] if won and score > rival else []
    return Bests(*(max(feats, key=lambda feat: feat.figure, default=None) for feats in (streaks, scores, margins)))


def level_bests(entries: Iterable[Entry], game: str, level: str, quick: bool = False) -> dict[str, Feat]:
    """The best score and the widest win at one level, if there are any. A streak runs across the levels."""
    _, score, margin = bests((entry for entry, _ in results(entries, game) if level_of(entry) == level), game, quick)
    return {kind: feat for kind, feat in (("score", score), ("margin", margin)) if feat}


def tallies(entries: Iterable[Entry], game: str) -> list[Tally]:
    """Of the games that several humans began or ended, the most wins first. A name is one person, whatever its case."""
    found: dict[object, Tally] = {}
    shared = (entry for entry in entries if entry.game == game and len(_people(entry)) > 1 and is_counted(entry))
    for entry in sorted(shared, key=lambda entry: entry.date):
        winners = [seat for seat in (entry.result.winners if entry.result else ()) if entry.players[seat] == HUMAN]
        people = {seat: entry.names.get(seat) or entry.seat_names[seat] for seat in _people(entry)}
        for person, name in {_identity(name): name for name in people.values()}.items():
            _, played, won = found.get(person, (name, 0, 0))
            found[person] = Tally(
                name, played + 1, won + any(_identity(people[seat]) == person for seat in winners if seat in people)
            )
    return sorted(found.values(), key=lambda one: (-one.won, one.played))


def _people(entry: Entry) -> list[str]:
    """A human who joined counts, unlike one who only changed sides."""
    now = [seat for seat, player in entry.players.items() if player == HUMAN]
    return list(dict.fromkeys((*entry.humans, *(now if len(now) > len(entry.humans) else ()))))


def _identity(name: Name | str) -> object:
    return name.casefold() if isinstance(name, str) else name
