"""What their reviews said of the player's games. A new review brings back a card that is lost."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from game.history import Record
from game.storage.files import cache_folder, taking_turns, write_atomically
from game.storage.library import Entry
from game.storage.statistics import is_counted
from game.storage.summary import Outcome

RECURRING = 2  # games

Share = Annotated[float, Field(ge=0, le=1)]


class ReportCard(NamedTuple):
    accuracy: Share
    habit: str | None  # a key of its coach's `habits`
    rival: Share | None = None  # the best accuracy among the computers


class _Kept(NamedTuple):
    moves: int  # with the result, it tells whether the game has been taken back and finished anew
    result: Outcome | None
    card: ReportCard


class _File(BaseModel):
    model_config = ConfigDict(defer_build=True)

    format: Literal[1]
    games: dict[str, _Kept]  # by the name of the game's file


def keep_card(saved: Path, record: Record, card: ReportCard) -> None:
    """For a game of the library. The cards of games that have left it go."""
    with taking_turns(_path()), suppress(OSError, ValueError):  # the second, for a file name that is not text
        before = _read()
        games = {name: kept for name, kept in before.items() if saved.with_name(name).exists()}
        games[saved.name] = _Kept(len(record.moves), Outcome.of(record), card)
        if games != before:
            write_atomically(_path(), _File(format=1, games=games).model_dump_json().encode())


def cards_of(entries: Iterable[Entry]) -> dict[Path, ReportCard]:
    games = _read()
    return {
        entry.path: kept.card
        for entry in entries
        if (kept := games.get(entry.path.name)) and kept[:2] == (entry.move_count, entry.result) and is_counted(entry)
    }


def recurring_habit(cards: Sequence[ReportCard]) -> str | None:
    """The commonest among some cards, the oldest first. The later one wins a tie."""
    commonest = Counter(card.habit for card in reversed(cards) if card.habit).most_common(1)
    return commonest[0][0] if commonest and commonest[0][1] >= RECURRING else None


def _path() -> Path:
    return cache_folder() / "report-cards.json"


def _read() -> dict[str, _Kept]:
    with suppress(OSError, ValidationError):
        return _File.model_validate_json(_path().read_bytes()).games
    return {}
