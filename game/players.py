"""Turns a player's name into a controller."""

from game.ai.levels import LevelController
from game.controllers import ComputerController, RandomController
from game.core import Rules


def make_controller(player: str, rules: Rules, seed: int | None = None) -> ComputerController:
    return RandomController(rules, seed) if player == "random" else LevelController(rules, seed, player)
