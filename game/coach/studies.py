"""What lessons and puzzles share: a shipped file, and a table at which nobody is a computer."""

from typing import TypeVar

from game import paths
from game.core import Position, Rules
from game.reading import Model, check_format, read_document, validate
from game.setup import HUMAN, Setup

FORMAT = 1

File = TypeVar("File", bound=Model)


def read_shipped(schema: type[File], folder: str, game: str) -> File:
    document = read_document(paths.ASSETS / folder / f"{game}.yaml")
    check_format(document, FORMAT)
    return validate(schema, document)


def study_setup(rules: Rules, position: Position) -> Setup:
    options = {option: position[option] for option in rules.options if option in position}
    players = dict.fromkeys(position["seats"], HUMAN)
    return Setup(rules.game, players, position["level"], seed=0, options=options, position=position)
