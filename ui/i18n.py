"""The window's texts."""

from game import messages
from game.paths import ASSETS

CATALOGUE = messages.Catalogue(*messages.CATALOGUE.folders, ASSETS / "text", minus="\N{MINUS SIGN}")

LANGUAGE_NAMES = {"es": "Español", "en": "English"}
