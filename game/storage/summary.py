"""What the library shows of a game. A saved game ends with its own, so that listing it takes no replay."""

import zlib
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Self

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, ValidationError, model_validator

from game.config import is_edited
from game.core import Rules
from game.definitions import LEVELS
from game.history import Record, given_up_in, players_after
from game.messages import Name
from game.registry import GAMES
from game.setup import AUTOMATON
from game.storage.editions import has_house_rules, is_quick_game

FORMAT = 3  # of saved games; format 2 lacked `hinted`, and 1 also `branched_at`
YEARS = range(1971, 3000)  # what every system can put into local time
_MARK = b"# For the library; ignored once anything above is edited (format "
_KNOWN_FORMATS = {b"%d" % number for number in range(1, FORMAT + 1)}

Variants = tuple[tuple[str, str | bool], ...]  # the options that are not at their default


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Outcome(_Part):
    scores: dict[str, int]
    winners: tuple[str, ...]

    @classmethod
    def of(cls, record: Record) -> Self | None:
        if record.result is None:
            return None
        winners = tuple(seat for seat in record.result.scores if seat in record.result.winners)
        return cls(scores=record.result.scores, winners=winners)


class SeatSummary(_Part):
    player: str
    began: str  # the player at the start
    name: str = ""
    gave_up: bool = False
    weaker: str = ""  # the weakest level that moved for the seat, if `player` is a stronger one
    title: Name
    colour: Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")]


class Summary(_Part):
    game: str
    level: str
    date: AwareDatetime | None = None
    moves: int
    seats: dict[str, SeatSummary]
    assisted: bool = False
    branched_at: int | None = None
    result: Outcome | None = None
    house_rules: bool | None = None  # None where nothing was edited
    quick: bool | None = None  # of a game with house rules alone
    variants: Variants | None = None  # of a finished solo game alone

    @property
    def is_incomplete(self) -> bool:
        """Not every release told a solo game's variants, or which house rules are a quick game's."""
        is_solo = any(seat.player == AUTOMATON for seat in self.seats.values())
        lacks_variants = is_solo and self.result is not None and self.variants is None
        return lacks_variants or (bool(self.house_rules) and self.quick is None)

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        scored = self.result is None or set(self.result.winners) <= self.result.scores.keys() == self.seats.keys()
        dated = self.date is None or self.date.year in YEARS
        if not (scored and dated and self.seats and self.game in GAMES):
            raise ValueError("not the summary of a game")
        return self


def summarise(record: Record, date: datetime | None) -> Summary:
    rules, setup, given_up = record.rules, record.setup, given_up_in(record.changes)
    seats = {
        seat: SeatSummary(
            player=_storable(player),
            began=_storable(setup.players.get(seat, player)),
            name=_storable(setup.names.get(seat, "")),
            gave_up=seat in given_up,
            weaker=_weaker_level(record, seat),
            title=rules.seat_name(seat),
            colour=rules.seat_colour(seat),
        )
        for seat, player in record.players.items()
    }
    return Summary(
        game=setup.game,
        level=setup.level,
        date=date,
        moves=len(record.moves),
        seats=seats,
        assisted=record.assisted,
        branched_at=record.branched_at,
        result=Outcome.of(record),
        house_rules=has_house_rules(rules) if is_edited(rules) else None,
        quick=is_quick_game(rules) if has_house_rules(rules) else None,
        variants=variants_of(rules, setup.options) if record.result and AUTOMATON in record.players.values() else None,
    )


def variants_of(rules: Rules, options: Mapping[str, object]) -> Variants:
    chosen = rules.checked_options(options).items()
    unusual = ((option, value) for option, value in chosen if value != rules.options[option][0])
    return tuple((option, value if isinstance(value, bool) else str(value)) for option, value in unusual)


def _weaker_level(record: Record, seat: str) -> str:
    player, changes = record.players[seat], [change for change in record.changes if change.seat == seat]
    if not changes or player not in LEVELS:
        return ""
    plies = (ply for ply, played in enumerate(record.moves) if played.seat == seat)
    movers = {players_after(record.rules, record.setup, changes, ply)[seat] for ply in plies}
    return next((level for level in LEVELS[: LEVELS.index(player)] if level in movers), "")


def _storable(text: str) -> str:
    return text.encode(errors="replace").decode()


def sealed(body: bytes, summary: Summary) -> bytes:
    """A file's bytes, with a last line of comment that holds its summary and a checksum of both."""
    text = summary.model_dump_json(exclude_defaults=True)
    line = "".join(letter if letter.isprintable() else _escaped(letter) for letter in text).encode()
    return b"%s%s%d): %08x %s\n" % (body, _MARK, FORMAT, zlib.crc32(body + line), line)


def _escaped(letter: str) -> str:
    """As JSON spells it. In a comment, YAML refuses some characters and ends the line at others."""
    units = letter.encode("utf-16-be").hex(" ", 2).split()
    return "".join(f"\\u{unit}" for unit in units)


def seal_of(data: bytes) -> Summary | None:
    """The summary of a file that is still as it was written, line endings apart."""
    body, _, seal = data.replace(b"\r\n", b"\n").rpartition(_MARK)
    format_, _, seal = seal.partition(b"): ")
    checksum, _, line = seal.removesuffix(b"\n").partition(b" ")
    if format_ in _KNOWN_FORMATS and checksum == b"%08x" % zlib.crc32(body + line):
        with suppress(ValidationError):
            summary = Summary.model_validate_json(line)
            is_untold = summary.house_rules is None and b"\ndefinitions:\n" in body  # not every release said
            return None if is_untold or summary.is_incomplete else summary
    return None
