"""The user's preferences and progress, in `settings.yaml`."""

from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field

from game import paths
from game.core import DEFAULT_LEVEL
from game.errors import ConfigError, Fault
from game.messages import Message
from game.paths import signature
from game.reading import Document, Id, Model, Spelling, check_format, dump, read_document, salvage
from game.reading.spelling import fold
from game.registry import GAMES
from game.storage.files import cause_of, damage_notice, set_aside, taking_turns, write_atomically
from game.storage.records import Player, read_options
from ui.language import system_language

__all__ = ["LastSetup", "Settings", "system_language"]

FORMAT = 5  # each added a key, so all read as they are: 2 `skipped`, 3 `hinted`, 4 `house_rules` and 5 `remarks`
_PROGRESS = ("tutorials", "tutorial_offered", "puzzles")  # what one window learns from the others

Language = Literal["es", "en"]
Speed = Literal["slow", "normal", "fast", "instant"]
_PuzzleIds = list[Annotated[str, Spelling(fold)]]
Values = dict[str, Any]  # the stored fields of `Settings`


@dataclass(frozen=True)
class LastSetup:
    players: dict[str, str]
    level: str = DEFAULT_LEVEL
    first: str | None = None  # None: at random
    options: dict[str, object] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)
    house_rules: dict[str, int] = field(default_factory=dict)  # by the key of each dial

    def renamed(self, seats: dict[str, str]) -> Self:
        """With new ids for some seats."""
        players, names = ({seats.get(seat, seat): one[seat] for seat in one} for one in (self.players, self.names))
        return replace(self, players=players, names=names, first=self.first and seats.get(self.first, self.first))


@dataclass
class Settings:
    language: Language | None = None  # None: the system's
    speed: Speed = "normal"
    volume: float = 0.7
    muted: bool = False
    full_screen: bool = False
    cell_names: bool = False
    coaching: bool = False
    remarks: bool = True
    use_edited_games: bool = True
    setups: dict[str, LastSetup] = field(default_factory=dict)  # by game, like the rest
    tutorials: dict[str, int] = field(default_factory=dict)  # lessons finished or skipped
    skipped: dict[str, list[int]] = field(default_factory=dict)  # which of those were not finished, counting from 1
    tutorial_offered: set[str] = field(default_factory=set)
    puzzles: dict[str, list[str]] = field(default_factory=dict)  # those solved
    hinted: dict[str, list[str]] = field(default_factory=dict)  # which of those never without a hint

    def __post_init__(self) -> None:
        self.notices: list[Message] = []
        self._path = paths.home() / "settings.yaml"
        self._saved = self._values()  # as this window last loaded or saved them
        self._on_disk: tuple[tuple[int, int] | None, Values] = None, {}

    @classmethod
    def load(cls) -> Self:
        """Whatever can be read of the file, and defaults for the rest. It never raises."""
        settings = cls()
        stored, problem = settings._read()
        vars(settings).update(deepcopy(stored))
        settings._saved = settings._values()
        if problem:
            settings.notices.append(problem)
        elif settings.notices:  # the file was set aside
            settings.save()
        return settings

    def save(self) -> Message | None:
        """Writes what this window has changed over what others have saved meanwhile. Says why, if it cannot."""
        with taking_turns(self._path):
            stored, problem = self._read()
            if problem:
                return problem
            stored = stored if signature(self._path) else {}  # this window knows more than a damaged file did
            merged = {
                name: _merged(self._saved[name], mine, stored.get(name, mine), name in _PROGRESS)
                for name, mine in self._values().items()
            }
            try:
                write_atomically(self._path, _text(merged).encode())
            except OSError as error:
                return Message("settings.not_saved", folder=str(self._path.parent), cause=cause_of(error))
            self._on_disk = signature(self._path), merged
        vars(self).update(deepcopy({name: merged[name] for name in _PROGRESS}))
        self._saved = self._values()
        return None

    def lessons_done(self, game: str, count: int) -> set[int]:
        """Which of a tutorial's `count` lessons are finished, counting from 1."""
        return set(range(1, 1 + min(count, self.tutorials.get(game, 0)))).difference(self.skipped.get(game, ()))

    def note_solved(self, game: str, puzzle: str, with_hint: bool) -> None:
        """Solving it unaided once counts for good."""
        solved, hinted = self.puzzles.setdefault(game, []), self.hinted.get(game, [])
        if puzzle not in solved:
            solved.append(puzzle)
            if with_hint:
                self.hinted[game] = [*hinted, puzzle]
        elif puzzle in hinted and not with_hint:
            hinted.remove(puzzle)

    def _values(self) -> Values:
        return deepcopy({name: getattr(self, name) for name in self.__dataclass_fields__})

    def _read(self) -> tuple[Values, Message | None]:
        """What the file holds, and why it must not be written over, if so. A damaged one is set aside."""
        mark = signature(self._path)
        if mark is None or mark == self._on_disk[0]:
            return self._on_disk[1] if mark else {}, None
        stored, faults, damaged = _read_file(self._path)
        if not faults:
            self._on_disk = mark, stored
            return stored, None
        if damaged:
            with suppress(OSError):
                self.notices.append(damage_notice(Message("settings.set_aside"), faults[0], set_aside(self._path)))
                return stored, None
        return stored, damage_notice(Message("settings.left_alone"), faults[0])


def _merged(before: Any, mine: Any, theirs: Any, adds_up: bool) -> Any:
    """Each window's change is kept. Where both changed one thing, progress adds up, and otherwise this window wins."""
    if mine == before:
        return theirs
    if theirs == before or None in (mine, theirs):
        return mine
    if isinstance(mine, dict):
        pairs = ((key, _merged(before.get(key), mine.get(key), theirs.get(key), adds_up)) for key in mine | theirs)
        return {key: value for key, value in pairs if value is not None}
    if not adds_up:
        return mine
    return max(mine, theirs) if isinstance(mine, int) else type(mine)(dict.fromkeys([*theirs, *mine]))


def _text(values: Values) -> str:
    setups = {game: vars(setup) for game, setup in values["setups"].items()}
    listed = {"tutorial_offered": sorted(values["tutorial_offered"]), "volume": round(values["volume"], 3)}
    return dump({"format": FORMAT, **values, "setups": setups, **listed})


class _Setup(Model):
    players: dict[Id, Player]
    level: Id = DEFAULT_LEVEL
    first: Id | None = None
    options: Document | None = None
    names: dict[Id, str] = Field(default_factory=dict)
    house_rules: dict[Id, int] = Field(default_factory=dict)


class _File(Model):
    """A key that is left out or blank keeps the default of `Settings`."""

    format: Annotated[int, Field(ge=1)] = FORMAT
    language: Language | None = None
    speed: Speed | None = None
    volume: Annotated[float, Field(ge=0, le=1)] | None = None
    muted: bool | None = None
    full_screen: bool | None = None
    cell_names: bool | None = None
    coaching: bool | None = None
    remarks: bool | None = None
    use_edited_games: bool | None = None
    setups: dict[Id, _Setup] | None = None
    tutorials: dict[Id, Annotated[int, Field(ge=0)]] | None = None
    skipped: dict[Id, list[Annotated[int, Field(ge=1)]]] | None = None
    tutorial_offered: set[Id] | None = None
    puzzles: dict[Id, _PuzzleIds] | None = None
    hinted: dict[Id, _PuzzleIds] | None = None


def _read_file(path: Path) -> tuple[Values, list[Fault], bool]:
    """The settings that the file gives, its faults, and whether they are damage: one out of reach or too new is not."""
    try:
        document = read_document(path, partial=True)
    except ConfigError as error:
        return {}, list(error.faults), False
    file, faults = salvage(_File, document)
    written = file.model_fields_set - {"format"} if file else set()
    values = {name: value for name in written if (value := getattr(file, name)) is not None or name == "language"}
    if "setups" in values:
        values["setups"] = _setups(values["setups"], faults)
    try:
        check_format(document, FORMAT)
    except ConfigError as error:
        return values, list(error.faults), False
    return values, list(document.faults) or faults, True


def _setups(written: dict[str, _Setup], faults: list[Fault]) -> dict[str, LastSetup]:
    setups = {}
    for game in filter(GAMES.__contains__, written):
        setup = written[game]
        try:
            options = read_options(GAMES[game], setup.options)
        except ConfigError as error:
            faults += error.faults
        else:
            setups[game] = LastSetup(setup.players, setup.level, setup.first, options, setup.names, setup.house_rules)
    return setups
