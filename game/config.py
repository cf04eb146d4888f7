"""Edited games: the user's config folder, checking one, and carrying its definitions inside a saved game."""

from contextlib import suppress
from pathlib import Path

from game import paths
from game.core import Rules
from game.definitions import Definitions
from game.errors import ConfigError, Fault, GameError
from game.loading import LEVELS_FILE, build_rules, checked_definitions, find_file
from game.messages import Message
from game.reading import Document, Model, validate
from game.registry import GAMES, load_rules, rules_class

FILES = (*(kind.file for kind in GAMES.values()), LEVELS_FILE)


def user_config() -> Path | None:
    """The user's config folder, if there is one."""
    with suppress(OSError):
        if _user_folder().is_dir():
            return _user_folder()
    return None


def copy_originals() -> Path:
    """Gives the user's config folder, with a copy of each shipped file that it lacked."""
    folder = _user_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for file in FILES:
            if not find_file(folder, file):
                _copy(paths.CONFIG / file, folder / file)
    except OSError as error:
        raise GameError(Message("config.cannot_copy", folder=str(folder), cause=error.strerror or str(error))) from None
    return folder


def _user_folder() -> Path:
    return paths.home() / "config"


def _copy(original: Path, copy: Path) -> None:
    """Whole or not at all: half a file would pass for an edited one."""
    unfinished = copy.with_name(f".{copy.name}.part")
    try:
        unfinished.write_bytes(original.read_bytes())
        unfinished.replace(copy)
    finally:
        unfinished.unlink(missing_ok=True)


def check_folder(folder: Path | str | None) -> list[Fault]:
    """Every fault in the YAML of a folder, or with None in the shipped YAML, by file and line."""
    faults: dict[str, Fault] = {}  # by their text, since every game reads the levels
    for game in GAMES:
        try:
            load_rules(game, folder)
        except ConfigError as error:
            faults |= {str(fault.message): fault for fault in error.faults}
    return sorted(faults.values(), key=lambda fault: (fault.file, fault.line))


def is_edited(rules: Rules) -> bool:
    """Whether rules differ from the shipped ones. Comments and spelling do not count."""
    return rules != load_rules(rules.game)


class _Embedded(Model):
    game: Document
    levels: Document


def embed(rules: Rules) -> dict[str, object]:
    """All that rules are made from, as plain data for a saved game."""
    return {"game": rules.definitions.model_dump(), "levels": rules.level_definitions.model_dump()}


def embedded_rules(game: str, document: Document) -> Rules:
    """The rules in the part of a file that `embed` gave, checked like a config folder."""
    parts = validate(_Embedded, document)

    def read(schema: type[Definitions], file: str) -> Definitions:
        return checked_definitions(schema, file, parts.levels if file == LEVELS_FILE else parts.game)

    return build_rules(rules_class(game), read)
