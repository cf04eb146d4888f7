"""The games there are."""

from pathlib import Path

from game.config import read_definitions
from game.core import Rules
from game.definitions import Levels
from game.elements.rules import ElementsRules
from game.errors import SetupError
from game.messages import Message
from game.multiuniversum.rules import MultiuniversumRules

GAMES: dict[str, type[Rules]] = {rules.game: rules for rules in (ElementsRules, MultiuniversumRules)}


def load_rules(game: str, config_dir: Path | None = None) -> Rules:
    """The rules of a game, from the shipped YAML or from that of `config_dir`."""
    if game not in GAMES:
        raise SetupError(Message("setup.unknown_game", game=str(game), games=tuple(GAMES)))
    kind = GAMES[game]
    return kind(
        read_definitions(kind.schema, kind.file, config_dir), read_definitions(Levels, "levels.yaml", config_dir)
    )
