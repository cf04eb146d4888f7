"""Saves a match after every change."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.errors import RecordError
from game.history import Record, given_up_in
from game.match import Match
from game.messages import Message
from game.paths import Signature, signature
from game.setup import HUMAN
from game.storage.files import Lock, cause_of, free_names, modified, write_atomically
from game.storage.records import read_record
from game.storage.writing import RecordWriter


class Keeper:
    """Writes only over a file that it holds the lock of, and that nobody else has changed. Otherwise it starts one."""

    def __init__(self, match: Match, folder: Path, source: Path | None = None) -> None:
        self.path: Path | None = None
        self.problem: Message | None = None  # while saving fails
        self.copies = 0  # how often it has had to leave its file to another
        self._match, self._folder = match, folder
        self._writer = RecordWriter(match.record())
        self._lock: Lock | None = None
        self._signature: Signature | None = None
        self._is_new = source is None
        self._dates: dict[object, datetime] = {}  # by ending: records and streaks go by when a game was settled
        match.listeners.append(self.save)
        if source is None:
            self.save()
        else:
            self._adopt(source)

    def save(self) -> None:
        """A new branch has a file only while it has a move of its own."""
        if self._is_new and self._match.branched_at == len(self._match.moves):
            self.discard()
            return
        try:
            path = self._own_file()
            now = datetime.now().astimezone().replace(microsecond=0)
            record = self._match.record()
            write_atomically(path, self._writer.to_bytes(record, self._date_of(record, now)))
        except OSError as error:
            self.problem = Message("storage.not_saved", folder=str(self._folder), cause=cause_of(error))
        else:
            self.problem, self._signature = None, signature(path)

    def _date_of(self, record: Record, now: datetime) -> datetime:
        ending = _ending(record)
        return now if ending is None else self._dates.setdefault(ending, now)

    @property
    def will_keep(self) -> bool:
        """Whether the game would be in the library after `close`."""
        return self.path is not None and not self.is_unplayed()

    def is_unplayed(self) -> bool:
        match = self._match
        awaited = set(filter(match.is_human, match.players)) or set(match.players)
        is_begun = any(played.seat in awaited for played in match.moves)
        return self._is_new and not (is_begun or match.changes or match.turn is None)

    def close(self) -> None:
        """Tries once more if saving has failed. A new game that still waits for its humans to begin is not kept."""
        if self.save not in self._match.listeners:
            return
        self._match.listeners.remove(self.save)
        if self.is_unplayed():
            self.discard()
        elif self.problem:
            self.save()
        self._let_go()

    def discard(self) -> None:
        """Removes the file, until the match next changes."""
        if self.path and self._is_untouched(self.path):
            with suppress(OSError):
                self.path.unlink()
        self.problem = None
        self._let_go()

    def _adopt(self, source: Path) -> None:
        with suppress(OSError, RecordError):
            if source.parent.samefile(self._folder) and is_saved_game(source.name):
                is_free, self._signature = self._take(source), signature(source)
                # Another window may have played on, and closed, since the match was read.
                if is_free and _story(saved := read_record(source)) == _story(self._match.record()):
                    self._date_of(saved, saved.date or modified(self._signature or (0, 0)).replace(microsecond=0))
                    return
                self.copies += self._match.turn is not None
        self._let_go()

    def _own_file(self) -> Path:
        if self.path and self._is_untouched(self.path):
            return self.path
        self.copies += self.path is not None
        self._let_go()
        wanted = self._folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{self._match.setup.game}.yaml"
        return next(path for path in free_names(wanted) if self._take(path) and not path.exists())

    def _is_untouched(self, path: Path) -> bool:
        return signature(path) in (self._signature, None)

    def _take(self, path: Path) -> bool:
        self._let_go()
        lock = Lock(path)
        with suppress(OSError):  # with nowhere to keep a lock, the file's signature still guards it
            if not lock.acquire():
                return False
        self.path, self._lock = path, lock
        return True

    def _let_go(self) -> None:
        if self._lock:
            self._lock.release()
        self.path = self._lock = self._signature = None


def is_saved_game(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml")) and not name.startswith(".")


def _ending(record: Record) -> object:
    """What settled a game: all its humans giving up, or else its moves. None while it is open."""
    humans = {seat for seat, player in record.setup.players.items() if player == HUMAN}
    if humans and humans <= given_up_in(record.changes):
        return "gave_up"
    return record.moves if record.result else None


def _story(record: Record) -> tuple[object, ...]:
    return record.setup.seed, record.players, record.moves, record.changes, record.assisted, record.branched_at
