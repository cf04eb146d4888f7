"""From the files of a config folder to checked definitions. What a folder lacks comes from the shipped one."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from game import paths
from game.core import Rules
from game.definitions import FORMAT, Definitions, Levels
from game.errors import ConfigError, Fault
from game.messages import Message
from game.reading import Document, Draft, check_format, read_document, refused, unknown, unreadable, validate

LEVELS_FILE = "levels.yaml"
OPTIONAL_KEYS = ("picture", "computer")  # an entry without one has that of the shipped entry with its id


def build_rules(kind: type[Rules], read: Callable[[type[Definitions], str], Definitions]) -> Rules:
    """Rules from the game's file and the levels, each given by `read(schema, file)`; or the faults of both."""
    faults: list[Fault] = []
    parts = []
    for schema, file in ((kind.schema, kind.file), (Levels, LEVELS_FILE)):
        try:
            parts.append(read(schema, file))
        except ConfigError as error:
            faults += [fault for fault in error.faults if fault not in faults[:1]]  # a missing folder fails twice
    if faults:
        raise ConfigError(faults)
    definitions, levels = parts
    assert isinstance(levels, Levels)
    return kind(definitions, levels)


def find_file(folder: Path, file: str) -> Path | None:
    """The folder's own version of a file, also as editors rename it: `Cards.yaml`, `cards.yml`, `cards.yaml.txt`."""
    try:
        present = sorted(folder.iterdir())
    except (FileNotFoundError, NotADirectoryError):
        raise refused(str(folder), Message("config.not_a_folder" if folder.exists() else "config.no_folder")) from None
    except OSError as error:
        raise refused(str(folder), unreadable(error)) from None
    spellings = (file, file.replace(".yaml", ".yml"), f"{file}.txt")
    found = [path for name in spellings for path in present if path.name.lower() == name]
    return folder / file if folder / file in found else next(iter(found), None)


def read_definitions(schema: type[Definitions], file: str, folder: Path | None) -> Definitions:
    path = find_file(folder, file) if folder else None
    return checked_definitions(schema, file, read_document(path)) if path else _shipped(schema, file)


def checked_definitions(schema: type[Definitions], file: str, document: Document) -> Definitions:
    """A document that stands in for the shipped `file`."""

    def complete_and_check(draft: Draft) -> None:
        _fall_back(draft, _shipped(schema, file).model_dump())
        schema.check(draft)

    check_format(document, FORMAT)
    return validate(schema, document, complete_and_check)


@cache
def _shipped(schema: type[Definitions], file: str) -> Definitions:
    return validate(schema, read_document(paths.CONFIG / file), schema.check)


def _fall_back(file: Draft, shipped: dict[str, Any]) -> None:
    for section, entries in shipped.items():
        originals = {entry["id"]: entry for entry in entries} if isinstance(entries, tuple) else {}
        for entry in file[section]:
            original = originals.get(entry["id"].value, {})
            for key in filter(original.__contains__, OPTIONAL_KEYS):
                _complete(entry, key, original[key])


def _complete(parent: Draft, key: str, original: object) -> None:
    """Fills in a key, or what it lacks at any depth. A key that the original lacks is a fault."""
    if isinstance(parent.value.setdefault(key, original), dict) and isinstance(original, dict):
        for inner in parent[key].value.keys() - original.keys():
            parent[key][inner].fault(unknown(inner, original, "reading.unknown_key"))
        for inner, value in original.items():
            _complete(parent[key], inner, value)
