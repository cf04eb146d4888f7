"""Finished reviews, kept so that none is worked out twice. Whatever goes wrong with one, it is merely not there."""

import hashlib
import json
import os
import zlib
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

import game
from game.coach.review import Judged
from game.config import embed
from game.errors import GameError
from game.history import Record, helped_seats
from game.paths import signature
from game.storage.files import cache_folder, write_atomically

MOST_BYTES = 4_000_000  # of all reviews together; a duel's takes about 15,000
PROGRAM = Path(game.__file__).parent


class ReviewStore:
    """One file a review, named for all that the review depends on. Those unused for longest make room."""

    def __init__(self) -> None:
        self.folder = cache_folder() / "reviews"
        self._interrupted: dict[str, list[Judged]] = {}  # the last one only

    def get(self, record: Record) -> list[Judged] | None:
        path = self._path(record)
        try:
            with path.open("rb") as file:
                checksum, _, body = file.read(MOST_BYTES).partition(b"\n")
            judged = _decoded(record, body) if checksum == _checksum(path, body) else None
        except (OSError, ValueError, TypeError, GameError):
            return None
        with suppress(OSError):
            os.utime(path)
        return judged

    def put(self, record: Record, judged: Sequence[Judged]) -> None:
        """Keeps a review, if it is of the whole game."""
        if record.result is None or tuple((one.seat, one.move) for one in judged) != record.moves:
            return
        path, body = self._path(record), _encoded(judged)
        data = _checksum(path, body) + b"\n" + body
        if len(data) <= MOST_BYTES:
            with suppress(OSError):
                self._shrink_to(MOST_BYTES - len(data))
                write_atomically(path, data)

    def beginning(self, record: Record) -> list[Judged]:
        """As much of a review as `interrupt` was given."""
        return self._interrupted.get(_key(record), [])

    def interrupt(self, record: Record, judged: Sequence[Judged]) -> None:
        self._interrupted = {_key(record): list(judged)}

    def _path(self, record: Record) -> Path:
        return self.folder / f"{_key(record)}.review"

    def _shrink_to(self, room: int) -> None:
        files = [(mark, path) for path in self.folder.glob("*") if path.is_file() and (mark := signature(path))]
        for (_, size), path in sorted(files, reverse=True):
            room -= size
            if room < 0:
                path.unlink(missing_ok=True)


def _key(record: Record) -> str:
    """Names, dates and who played do not count, except for the seats that may have followed a hint."""
    setup = record.setup
    facts = (
        game.__version__,
        _fingerprint(PROGRAM),
        setup.game,
        embed(record.rules),
        list(setup.players),
        setup.level,
        setup.seed,
        record.rules.checked_options(setup.options),
        setup.position,
        [str(played.move) for played in record.moves],
        helped_seats(record),
        [(change.ply, change.seat) for change in record.changes if change.gave_up],
        sorted(record.result.winners) if record.result else None,
    )
    return hashlib.sha256(json.dumps(facts, default=str).encode()).hexdigest()[:32]


@cache
def _fingerprint(program: Path) -> int:
    """Of the weights, and of the source where there is any: a checkout changes without a new version."""
    checksum = 0
    for folder, subfolders, names in os.walk(program):
        subfolders[:] = sorted(set(subfolders) - {"__pycache__"})
        for name in sorted(name for name in names if name.endswith((".npz", ".py"))):
            with suppress(OSError):
                checksum = zlib.crc32(Path(folder, name).read_bytes(), checksum)
    return checksum


def _checksum(path: Path, body: bytes) -> bytes:
    """It covers the name, so that no review passes for another game's."""
    return b"%08x" % zlib.crc32(path.name.encode() + body)


def _encoded(judged: Sequence[Judged]) -> bytes:
    rows = [(one.chances, one.grade, one.better, one.loss, one.sequel, one.waste, one.is_fatal) for one in judged]
    return json.dumps(rows, separators=(",", ":"), default=str).encode()


def _decoded(record: Record, body: bytes) -> list[Judged]:
    parse = record.rules.parse
    rows = zip(record.moves, json.loads(body), strict=True)
    return [
        Judged(seat, move, chances, grade, better and parse(better), loss, sequel and parse(sequel), *lesser)
        for (seat, move), (chances, grade, better, loss, sequel, *lesser) in rows
    ]
