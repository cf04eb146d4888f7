"""Each game's presentation."""

from ui.board import Presentation
from ui.elements.presentation import ElementsPresentation
from ui.multiuniversum.presentation import MultiuniversumPresentation

PRESENTATIONS: dict[str, Presentation] = {
    "elements": ElementsPresentation(),
    "multiuniversum": MultiuniversumPresentation(),
}
