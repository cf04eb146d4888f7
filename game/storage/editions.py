"""The definitions that a saved game was played with: the id of a shipped set, or else the definitions themselves.

Every set that was ever shipped stays in `shipped/`. After changing `config/`, run `python -m tools.keep_editions`.
"""

import hashlib
import json
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from game.config import embed, embedded_rules, is_edited
from game.core import Rules
from game.definitions import Effort
from game.errors import ConfigError
from game.house_rules import DIALS, QUICK, RADIUS, differences, with_house_rules
from game.loading import OPTIONAL_KEYS
from game.messages import Message
from game.reading import Document, dump, read_document
from game.reading.spelling import fold, shown
from game.registry import load_rules

FOLDER = Path(__file__).parent / "shipped"
LOOKS = ("name", "colour", "picture", "format")  # keys that change no game
LEVEL_NUMBERS = {"elements": "tokens", "multiuniversum": "automaton_draws"}  # what a level sets in each game


class UnknownEditionError(ConfigError):
    """A saved game names a set that this version does not have."""


def describe(rules: Rules) -> object:
    """What a saved game holds under `definitions`."""
    edition, shipped = _current(rules.game)
    if rules == shipped and edition in _editions():
        return edition
    return _essence(embed(rules), embed(shipped))


@lru_cache(maxsize=8)
def has_house_rules(rules: Rules) -> bool:
    """Whether an edit changed how the game plays or how its computer does, and not only how it looks."""
    return is_edited(rules) and _workings(rules) not in map(_workings, _ever_shipped(rules.game))


@lru_cache(maxsize=8)
def is_quick_game(rules: Rules) -> bool:
    """Whether set-up's quick game is its only house rule."""
    if RADIUS not in DIALS[rules.game] or RADIUS.value_in(rules) != QUICK:
        return False
    quick = (with_house_rules(shipped, {RADIUS.key: QUICK}) for shipped in _ever_shipped(rules.game))
    return _workings(rules) in map(_workings, quick)


def _ever_shipped(game: str) -> Iterator[Rules]:
    return (_edition_rules(game, edition) for edition in _editions() if edition.startswith(f"{game}-"))


def has_more_than_dials(rules: Rules) -> bool:
    """Whether it plays otherwise than set-up's house rules could make it."""
    usual = load_rules(rules.game)
    (game, levels), (usual_game, usual_levels) = _workings(rules), _workings(usual)
    for dial in DIALS[rules.game]:
        game[dial.section][dial.key] = dial.value_in(usual)
    if RADIUS.key in differences(rules, usual):  # the tokens follow it
        levels, usual_levels = ([(0, effort) for _, effort in one] for one in (levels, usual_levels))
    return (game, levels) != (usual_game, usual_levels)


def _workings(rules: Rules) -> tuple[Any, list[tuple[int, Effort]]]:
    number = LEVEL_NUMBERS[rules.game]
    levels = [(getattr(level, number), level.computer[rules.game]) for level in rules.levels.values()]
    return _without_looks(rules.definitions.model_dump()), levels


def _without_looks(data: object) -> object:
    if isinstance(data, dict):
        return {key: _without_looks(value) for key, value in data.items() if key not in LOOKS}
    return tuple(map(_without_looks, data)) if isinstance(data, tuple) else data


def rules_from(game: str, written: Document) -> Rules:
    edition = written.text()
    if edition is None:
        return embedded_rules(game, written)
    if fold(edition) not in _editions() or not fold(edition).startswith(f"{game}-"):
        raise UnknownEditionError([written.fault(Message("record.unknown_edition", found=shown(edition)))])
    return _edition_rules(game, fold(edition))


def keep_current(game: str) -> Path:
    """Adds the set that `config/` holds now to those that are kept."""
    edition, rules = _current(game)
    path = FOLDER / f"{edition}.yaml"
    if not path.exists():
        warning = "# Saved games name this file. Never change it or remove it.\n"
        path.write_bytes((warning + dump(_essence(embed(rules), embed(rules)))).encode())
    return path


@cache
def _editions() -> dict[str, Path]:
    return {path.stem: path for path in FOLDER.glob("*.yaml")}


@cache
def _current(game: str) -> tuple[str, Rules]:
    rules = load_rules(game)
    digest = hashlib.sha256(json.dumps(_essence(embed(rules), embed(rules)), sort_keys=True).encode())
    return f"{game}-{digest.hexdigest()[:8]}", rules


@cache
def _edition_rules(game: str, edition: str) -> Rules:
    current, rules = _current(game)
    return rules if edition == current else embedded_rules(game, read_document(_editions()[edition]))


def _essence(data: Any, shipped: Any) -> Any:
    """Without the pictures and the computer's efforts that are the shipped ones: a later version brings its own."""
    if isinstance(data, dict):
        original = shipped if isinstance(shipped, dict) else {}
        kept = (key for key in data if not (key in OPTIONAL_KEYS and data[key] == original.get(key)))
        return {key: _essence(data[key], original.get(key)) for key in kept}
    if isinstance(data, tuple) and all(isinstance(entry, dict) for entry in data):
        originals = {entry["id"]: entry for entry in shipped or ()}
        return [_essence(entry, originals.get(entry["id"])) for entry in data]
    return data
