"""The games there are."""

from pathlib import Path

from game.core import Rules
from game.elements.rules import ElementsRules
from game.errors import SetupError
from game.loading import build_rules, read_definitions
from game.messages import Message
from game.multiuniversum.rules import MultiuniversumRules

GAMES: dict[str, type[Rules]] = {rules.game: rules for rules in (ElementsRules, MultiuniversumRules)}


def rules_class(game: str) -> type[Rules]:
    if not isinstance(game, str) or game not in GAMES:
        raise SetupError(Message("setup.unknown_game", game=str(game), games=tuple(GAMES)))
    return GAMES[game]


def load_rules(game: str, config_dir: Path | str | None = None) -> Rules:
    """The rules of a game, from the shipped YAML or from that of `config_dir`."""
    kind, folder = rules_class(game), None if config_dir is None else Path(config_dir)
    return build_rules(kind, lambda schema, file: read_definitions(schema, file, folder))
