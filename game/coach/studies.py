"""What lessons and puzzles share: a shipped file, and a table at which nobody is a computer."""

import re
from functools import cache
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


@cache
def skim_shipped(folder: str, game: str, first_key: str) -> tuple[str, ...]:
    """What follows the key with which each entry begins. Reading the files whole would slow the launch by half."""
    text = (paths.ASSETS / folder / f"{game}.yaml").read_text("utf-8")
    return tuple(re.findall(rf"^ *- {first_key}: (.*)", text, re.MULTILINE))


def study_setup(rules: Rules, position: Position) -> Setup:
    options = {option: position[option] for option in rules.options if option in position}
    players = dict.fromkeys(position["seats"], HUMAN)
    return Setup(rules.game, players, position["level"], seed=0, options=options, position=position)
