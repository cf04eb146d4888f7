"""The colours and typefaces of each table."""

from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

import pygame

DARKEST_INK = 80  # as a grey
WHITE = "#ffffff"
BLACK = "#000000"
GOOD = "#8fe39a"
WARNING = "#ffc45e"
DANGER = "#ff8f80"
HINT = "#8ff0c8"

Trim = Literal["gilt", "circuit"]


class Face(NamedTuple):
    file: str
    stretch: float = 1.0  # evens out typefaces whose letters are small for their size


@dataclass(frozen=True)
class Theme:
    backdrop: str
    title: Face
    body: Face
    bold: Face
    figure: Face  # for large numbers, since Cinzel's 1 looks like an I
    panel: str
    well: str  # sunken areas
    line: str
    ink: str
    soft: str  # secondary text
    button: str
    accent: str
    accent_ink: str
    trim: Trim = "gilt"


WOOD = Theme(
    backdrop="elements",
    title=Face("Cinzel-Bold.ttf"),
    body=Face("AlegreyaSans-Medium.ttf", 1.16),
    bold=Face("AlegreyaSans-Bold.ttf", 1.16),
    figure=Face("AlegreyaSans-Bold.ttf", 1.25),
    panel="#1d140eee",
    well="#0f0a07b0",
    line="#7a5c33",
    ink="#f6ebd3",
    soft="#cfbb96",
    button="#46321f",
    accent="#edc063",
    accent_ink="#241505",
)

LABORATORY = Theme(
    backdrop="multiuniversum",
    title=Face("Oxanium-Bold.ttf"),
    body=Face("Exo2-Medium.ttf"),
    bold=Face("Exo2-Bold.ttf"),
    figure=Face("Oxanium-Bold.ttf"),
    panel="#0c1324ee",
    well="#050914b0",
    line="#35507c",
    ink="#eaf2ff",
    soft="#a9bcda",
    button="#22365a",
    accent="#62dff0",
    accent_ink="#04202a",
    trim="circuit",
)

HALL = Theme(
    backdrop="menu",
    title=WOOD.title,
    body=WOOD.body,
    bold=WOOD.bold,
    figure=WOOD.figure,
    panel="#161424ee",
    well="#0a0912b0",
    line="#5d5179",
    ink="#f4eee2",
    soft="#c3bad2",
    button="#363050",
    accent=WOOD.accent,
    accent_ink=WOOD.accent_ink,
)


@cache
def ink_on(colour: str) -> str:
    """Black or white, whichever reads better on a colour."""
    red, green, blue, _ = pygame.Color(colour).normalize()
    return BLACK if 0.2126 * red**2.2 + 0.7152 * green**2.2 + 0.0722 * blue**2.2 > 0.18 else WHITE


@cache
def lifted(colour: str) -> str:
    """The colour, paler if it would be lost on a dark panel."""
    shade = pygame.Color(colour)
    red, green, blue, _ = shade.lerp(WHITE, max(0, DARKEST_INK - shade.grayscale().r) / (255 - DARKEST_INK))
    return f"#{red:02x}{green:02x}{blue:02x}"
