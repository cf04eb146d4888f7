"""Solo scores by level and variant, and what a game has added to the player's records."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from game.core import Rules
from game.definitions import LEVELS
from game.setup import HUMAN, Setup
from game.storage.editions import has_house_rules
from game.storage.library import Entry
from game.storage.statistics import (
    SoloScore,
    bests,
    is_counted,
    level_bests,
    level_of,
    levels_beaten,
    medals,
    solo_scores,
)
from game.storage.summary import Variants, variants_of


class Contest(NamedTuple):
    """Solo scores compare only within one."""

    level: str
    variants: Variants = ()
    assisted: bool = False


class Honour(NamedTuple):
    kind: str
    figure: int = 0
    best: int = 0  # of the other solo games


def contest_of(entry: Entry) -> Contest:
    return Contest(entry.level, entry.variants, entry.assisted)


def solo_tables(entries: Iterable[Entry], game: str) -> dict[Contest, list[SoloScore]]:
    """The hardest level first, each with its best score first."""
    tables: dict[Contest, list[SoloScore]] = defaultdict(list)
    for score in solo_scores(entry for entry in entries if entry.game == game and is_counted(entry)):
        tables[contest_of(score.entry)].append(score)
    return {contest: tables[contest] for contest in sorted(tables, key=_hardest_first)}


def _hardest_first(contest: Contest) -> tuple[int, list[str]]:
    return -LEVELS.index(contest.level) if contest.level in LEVELS else 1, list(map(str, contest.variants))


def honours(entries: Sequence[Entry], entry: Entry) -> Iterator[Honour]:
    """As they stood on the game's day. A first figure is no record, since it had none to beat."""
    if entry.assisted or not is_counted(entry):
        return
    game, earlier = entry.game, [one for one in entries if one.path != entry.path and one.date <= entry.date]
    so_far = [*earlier, entry]
    if level_of(entry) in levels_beaten(so_far, game, entry.quick) - levels_beaten(earlier, game, entry.quick):
        yield Honour("first_win" if entry.quick else "medal")
    table = solo_tables(so_far, game).get(contest_of(entry), [])
    if rank := next((rank for rank, score in enumerate(table, 1) if score.entry is entry), 0):
        yield from _solo_honour(table, rank)
    yield from (one for one in _records(earlier, entry) if one.kind == "streak" or not rank)


def _records(earlier: Sequence[Entry], entry: Entry) -> Iterator[Honour]:
    """A level's record is told only where it is not the record of all levels too."""
    game, level, quick, so_far = entry.game, level_of(entry), entry.quick, [*earlier, entry]
    overall, overall_before = (bests(games, game, quick)._asdict() for games in (so_far, earlier))
    at_level, at_level_before = (level_bests(games, game, level, quick) for games in (so_far, earlier))
    for kind, best in overall.items():
        if best and best.entry is entry and overall_before[kind]:
            yield Honour(kind, best.figure)
        elif (own := at_level.get(kind)) and own.entry is entry:
            if kind in at_level_before:
                yield Honour(f"level_{kind}", own.figure)
            elif quick and kind == "score":
                yield Honour("first", own.figure)


def _solo_honour(table: Sequence[SoloScore], rank: int) -> Iterator[Honour]:
    score = table[rank - 1].score
    best = max((one.score for place, one in enumerate(table, 1) if place != rank), default=0)
    if score >= best > 0:
        yield Honour("solo_best" if score > best else "solo_equal", score, best)
    elif best > 0:
        yield Honour("solo_rank", 1 + sum(one.score > score for one in table), best)
    elif score > 0:
        yield Honour("solo_first", score)


def score_to_beat(entries: Callable[[], Iterable[Entry]], rules: Rules, setup: Setup) -> int | None:
    """In a human's solo game. As with every record, a score of nothing is none."""
    if list(setup.players.values()) != [HUMAN] or has_house_rules(rules):
        return None
    scores = solo_tables(entries(), rules.game).get(Contest(setup.level, variants_of(rules, setup.options)), ())
    return scores[0].score if scores and scores[0].score > 0 else None


def honours_lost(entries: Sequence[Entry], deleted: Iterable[Entry]) -> list[str]:
    """The kinds of honour that rest on the deleted games alone."""
    gone = {entry.path for entry in deleted}
    left = dict(_holdings([entry for entry in entries if entry.path not in gone]))
    lost = {key[0] for key, figure in _holdings(entries) if figure > left.get(key, 0)}
    if any(kind.startswith(("score", "margin")) for kind in lost):
        lost.discard("level")  # a record of all levels is one level's too
    return sorted(lost)


def _holdings(entries: Sequence[Entry]) -> Iterator[tuple[tuple[str, str, object], int]]:
    for game in {entry.game for entry in entries}:
        for level in medals(entries, game):
            yield ("medal", game, level), 1
        for contest, table in solo_tables(entries, game).items():
            if not contest.assisted:
                yield ("solo", game, contest), table[0].score
        for quick in (False, True):
            for kind, feat in bests(entries, game, quick)._asdict().items():
                if feat:
                    yield (kind + ".quick" * quick, game, None), feat.figure
            for level in LEVELS:
                for kind, feat in level_bests(entries, game, level, quick).items():
                    yield ("level", game, (level, kind, quick)), feat.figure
