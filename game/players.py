"""Turns a player's name into a controller."""

from game.ai.levels import LevelController
from game.controllers import ComputerController, RandomController
from game.core import Rules
from game.errors import SetupError
from game.messages import Message
from game.plugins import blamed_on, is_plug_in, load_class, plug_ins

__all__ = ["RANDOM", "check_computer", "make_controller", "plug_ins"]

RANDOM = "random"


def check_computer(player: object, rules: Rules) -> None:
    """Refuses what names no computer player. It loads no plug-in."""
    known = (*rules.levels, RANDOM)
    if not isinstance(player, str) or not (player in known or is_plug_in(player)):
        raise SetupError(Message("setup.unknown_player", player=str(player), players=known))


def make_controller(player: str, rules: Rules, seed: int | None = None) -> ComputerController:
    """The controller for a level, for "random" or for a plug-in given as `FILE.py:Class`."""
    check_computer(player, rules)
    if player in rules.levels:
        return LevelController(rules, seed, player)
    if player == RANDOM:
        return RandomController(rules, seed)
    kind = load_class(player)
    with blamed_on(player, "plugin.build_failed"):
        return kind(rules, seed=seed)
