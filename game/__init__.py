"""The rules of Elements and Multiuniversum, and computer seats for both. What is exported here is kept for good."""

from game.controllers import ComputerController, Controller, HumanController
from game.core import Move, Result, Rules, State, View
from game.errors import ConfigError, GameError, IllegalMoveError, RecordError, SetupError
from game.players import make_controller
from game.registry import load_rules

__version__ = "1.0.0"

__all__ = [
    "ComputerController",
    "ConfigError",
    "Controller",
    "GameError",
    "HumanController",
    "IllegalMoveError",
    "Move",
    "RecordError",
    "Result",
    "Rules",
    "SetupError",
    "State",
    "View",
    "load_rules",
    "make_controller",
]
