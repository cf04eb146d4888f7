"""The window's texts."""

from functools import reduce

from game import messages
from game.messages import Message
from game.paths import ASSETS

CATALOGUE = messages.Catalogue(*messages.CATALOGUE.folders, ASSETS / "text", minus="\N{MINUS SIGN}")

LANGUAGE_NAMES = {"es": "Español", "en": "English"}


def in_lines(first: Message, *rest: object) -> Message:
    """One under another."""
    return reduce(lambda above, line: Message("lines", first=above, second=line), rest, first)
