"""The user's saved games."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import chain
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, ValidationError

from game import paths
from game.history import Record
from game.match import Match
from game.messages import Message, Name
from game.paths import Signature, signature
from game.reading.limits import MOST_BYTES
from game.setup import HUMAN
from game.storage.files import cache_folder, cause_of, damage_notice, free_names, modified, set_aside, write_atomically
from game.storage.keeper import Keeper, is_saved_game
from game.storage.records import UnreadableRecordError, read_record
from game.storage.summary import Outcome, Summary, Variants, seal_of, summarise
from game.storage.writing import write_record

RECENT = 10  # Continue replays no file but the newest, so that a large library never slows the start
TRIAL = 8  # moves a seat: a branch with fewer of its own was only a try
RESCUED = "-rescued"  # in the name of what was left of a damaged file


@dataclass(frozen=True)
class Entry:
    """A file of the library. One with a `problem` cannot be opened, and has only its path and date."""

    path: Path
    date: datetime
    game: str = ""
    level: str = ""
    players: Mapping[str, str] = field(default_factory=dict)  # now, an automaton too
    humans: tuple[str, ...] = ()  # the seats that humans began in
    names: Mapping[str, str] = field(default_factory=dict)
    seat_names: Mapping[str, Name] = field(default_factory=dict)
    seat_colours: Mapping[str, str] = field(default_factory=dict)
    given_up: tuple[str, ...] = ()
    move_count: int = 0
    result: Outcome | None = None
    assisted: bool = False
    branched_at: int | None = None
    problem: Message | None = None
    weaker: Mapping[str, str] = field(default_factory=dict)  # for a seat whose level was raised, the weakest that moved
    began: Mapping[str, str] = field(default_factory=dict)  # the players at the start
    house_rules: bool = False  # an edit changed how the game plays
    variants: Variants = ()  # of a finished solo game alone
    quick: bool = False  # the quick game is its only house rule

    @property
    def is_rescued(self) -> bool:
        return RESCUED in self.path.stem

    @property
    def is_settled(self) -> bool:
        """It is over, or all the humans who began in it have given up."""
        return self.result is not None or (bool(self.humans) and set(self.humans) <= set(self.given_up))


class Opened(NamedTuple):
    record: Record
    path: Path | None  # of a file that holds exactly this record
    notice: Message | None


class _Index(BaseModel):
    """The summaries of files that had to be replayed for want of their own, such as those edited by hand."""

    model_config = ConfigDict(defer_build=True)

    format: Literal[2]
    games: dict[str, tuple[Signature, Summary]]


class Library:
    def __init__(self) -> None:
        self.folder = paths.home() / "games"
        self.notices: list[Message] = []  # of files set aside; whoever shows them clears them
        self._index_path = cache_folder() / "library.json"
        self._known: dict[str, tuple[Signature, Summary]] = {}
        self._replayed: set[str] = set()
        self._index_is_stale = False

    def entries(self) -> list[Entry]:
        """Every game, the newest first. A damaged file is set aside, and what can be read of it takes its place."""
        files = self._files()
        entries = sorted(self._read(files), key=lambda entry: entry.date, reverse=True)
        self._save_index({path.name for path, _ in files})
        return entries

    def to_continue(self) -> Entry | None:
        """The last unfinished game that is not given up. Failing that, a short branch with nothing played since."""
        files = self._files()
        recent = [entry for entry in self._read(files[:RECENT]) if not entry.problem and not entry.result]
        older = (
            _entry(path, mark, summary)
            for path, mark in files[RECENT:]
            if (summary := self._quick_summary(path, mark)) and not summary.result
        )
        unfinished = chain(sorted(recent, key=lambda entry: entry.date, reverse=True), older)
        newest = (entry for entry in recent if entry.path == files[0][0])
        offers = chain((entry for entry in unfinished if not _is_trial(entry)), newest)
        return next((entry for entry in offers if HUMAN in entry.players.values() or not entry.is_settled), None)

    def open(self, path: Path) -> Opened:
        """The game in any file, or as much of it as can be read. With nothing to read, a `RecordError`."""
        try:
            return Opened(read_record(path), path, None)
        except UnreadableRecordError as error:
            notice, rescued = self._rescue(path, error) if self.holds(path) else (None, None)
            if error.salvaged is None:
                self.notices += filter(None, [notice])
                raise
            partly = damage_notice(_what_is_left("partly_read", error), error.faults[0])
            return Opened(error.salvaged, rescued, notice if notice and rescued else partly)

    def keep(self, match: Match, path: Path | None = None) -> Keeper:
        """Saves a match from now on. One that came from `path` is first written when it changes."""
        return Keeper(match, self.folder, path)

    def delete(self, entry: Entry) -> Message | None:
        """Removes a game for good, or says why not."""
        try:
            entry.path.unlink(missing_ok=True)
        except OSError as error:
            return Message("storage.not_deleted", file=entry.path.name, cause=cause_of(error))
        return None

    def holds(self, path: Path) -> bool:
        with suppress(OSError):
            return path.parent.samefile(self.folder) and is_saved_game(path.name)
        return False

    def _files(self) -> list[tuple[Path, Signature]]:
        """The last written first."""
        try:
            with os.scandir(self.folder) as listing:
                found = [
                    (signature(file), file.name) for file in listing if is_saved_game(file.name) and file.is_file()
                ]
        except OSError:
            return []
        ordered = sorted(((mark, name) for mark, name in found if mark), reverse=True)
        return [(self.folder / name, mark) for mark, name in ordered]

    def _read(self, files: list[tuple[Path, Signature]]) -> Iterator[Entry]:
        if not self._known:
            self._load_index()
        for path, mark in files:
            try:
                yield _entry(path, mark, self._summary(path, mark))
            except UnreadableRecordError as error:
                notice, rescued = self._rescue(path, error)
                self.notices += filter(None, [notice])
                if error.salvaged:  # one that cannot be moved is offered where it is
                    yield _entry(rescued or path, mark, summarise(error.salvaged, error.salvaged.date))
                elif notice is None:
                    yield Entry(path, modified(mark), problem=error.faults[0].message)

    def _summary(self, path: Path, mark: Signature) -> Summary:
        if summary := self._quick_summary(path, mark):
            return summary
        record = read_record(path)
        summary = summarise(record, record.date)
        self._known[path.name], self._index_is_stale = (mark, summary), True
        self._replayed.add(path.name)
        return summary

    def _quick_summary(self, path: Path, mark: Signature) -> Summary | None:
        """From memory, the index or the file's last line."""
        known_mark, summary = self._known.get(path.name, (None, None))
        if known_mark != mark and (summary := _sealed_summary(path)):
            self._known[path.name] = mark, summary
        return summary

    def _rescue(self, path: Path, error: UnreadableRecordError) -> tuple[Message | None, Path | None]:
        """Sets a damaged file aside. Gives a notice if it did, and the new file of what could be read."""
        if not error.damaged:
            return None, None
        rescued = None
        try:
            if error.salvaged:  # first, so that a full disk leaves everything as it was
                rescued = next(free_names(path.with_name(f"{path.stem[:100]}{RESCUED}.yaml")))
                write_record(error.salvaged, rescued)
            aside = set_aside(path)
        except OSError:
            if rescued:
                with suppress(OSError):
                    rescued.unlink()
            return None, None
        return damage_notice(_what_is_left("rescued", error), error.faults[0], aside), rescued

    def _load_index(self) -> None:
        with suppress(OSError, ValidationError):  # it is rebuilt from the games
            games = _Index.model_validate_json(self._index_path.read_bytes()).games
            self._known = {name: known for name, known in games.items() if not known[1].is_incomplete}
            self._replayed = set(self._known)

    def _save_index(self, names: set[str]) -> None:
        if self._index_is_stale or self._replayed - names:
            self._replayed &= names
            self._index_is_stale = False
            index = _Index.model_construct(format=2, games={name: self._known[name] for name in self._replayed})
            with suppress(OSError, ValueError):  # the second, for a file name that is not text
                write_atomically(self._index_path, index.model_dump_json().encode())


def _what_is_left(key: str, error: UnreadableRecordError) -> Message:
    if error.salvaged is None:
        return Message("storage.lost")
    return Message(f"storage.{key}{'.whole' if error.has_all_moves else ''}", count=len(error.salvaged.moves))


def _is_trial(entry: Entry) -> bool:
    return entry.branched_at is not None and entry.move_count - entry.branched_at < TRIAL * len(entry.players)


def _sealed_summary(path: Path) -> Summary | None:
    with suppress(OSError), path.open("rb") as file:
        return seal_of(file.read(MOST_BYTES))
    return None


def _entry(path: Path, mark: Signature, summary: Summary) -> Entry:
    seats = summary.seats.items()
    return Entry(
        path=path,
        date=summary.date.astimezone() if summary.date else modified(mark),
        game=summary.game,
        level=summary.level,
        players={seat: one.player for seat, one in seats},
        humans=tuple(seat for seat, one in seats if one.began == HUMAN),
        names={seat: one.name for seat, one in seats if one.name},
        seat_names={seat: one.title for seat, one in seats},
        seat_colours={seat: one.colour for seat, one in seats},
        given_up=tuple(seat for seat, one in seats if one.gave_up),
        move_count=summary.moves,
        result=summary.result,
        assisted=summary.assisted,
        branched_at=summary.branched_at,
        weaker={seat: one.weaker for seat, one in seats if one.weaker},
        began={seat: one.began for seat, one in seats},
        house_rules=bool(summary.house_rules),
        variants=summary.variants or (),
        quick=bool(summary.quick),
    )
