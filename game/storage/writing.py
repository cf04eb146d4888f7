"""A record as a YAML file."""

from datetime import datetime
from functools import lru_cache
from pathlib import Path

from game.core import Move
from game.history import Change, Record
from game.reading import dump
from game.storage.editions import describe
from game.storage.files import write_atomically
from game.storage.summary import FORMAT, sealed, summarise

_TITLE = "# A game of Portales y Elementos. Drop this file on the window to open it.\n"


class RecordWriter:
    """Writes one game again and again. What never changes in it is put into words only once."""

    def __init__(self, record: Record) -> None:
        setup = record.setup
        seats = [
            {"seat": seat, "player": player} | ({"name": name} if (name := setup.names.get(seat)) else {})
            for seat, player in setup.players.items()
        ]
        keys = {
            "game": setup.game,
            "level": setup.level,
            "seed": setup.seed,
            "seats": seats,
            "options": dict(setup.options) or None,
            "position": setup.position,
            "definitions": describe(record.rules),
        }
        self._setup = dump({key: value for key, value in keys.items() if value is not None})

    def to_bytes(self, record: Record, date: datetime | None = None) -> bytes:
        """`result` comes last and is never left out: that is how a file that was cut short is told."""
        summary = summarise(record, date)
        opening = {"format": FORMAT} | ({"date": date.isoformat()} if date else {})
        origin = {} if record.branched_at is None else {"branched_at": record.branched_at}
        notes = {**origin, "assisted": record.assisted, "changes": [_noted(change) for change in record.changes]}
        moves = "".join(_line(played.move) for played in record.moves)
        parts = (
            _TITLE,
            dump(opening),
            self._setup,
            dump(notes),
            f"hinted: {sorted(ply + 1 for ply in record.hinted)}\n" if record.hinted else "",
            f"moves:\n{moves}" if moves else "moves: []\n",
            dump({"result": summary.result}),
        )
        return sealed("".join(parts).encode(), summary)


def _noted(change: Change) -> dict[str, object]:
    note: dict[str, object] = {"after": change.ply, "seat": change.seat, "player": change.player}
    return note | {"gave_up": True} if change.gave_up else note


@lru_cache(maxsize=8192)
def _line(move: Move) -> str:
    return dump([str(move)])


def write_record(record: Record, path: Path) -> None:
    write_atomically(path, RecordWriter(record).to_bytes(record, record.date))
