"""Figures shown as pictures: medals, meters, dials and ticks."""

import math

from pygame import FRect, Surface

from ui import sprites
from ui.kit import shapes
from ui.kit.animation import Point, around, clamp
from ui.kit.canvas import Canvas
from ui.kit.layout import columns, cut_bottom, cut_top, inset
from ui.kit.theme import BLACK, DANGER, GOOD, WARNING
from ui.sprites import Colour

METALS = {1: "#f2c65a", 2: "#d3d9e2", 3: "#dfa06c"}
ENGRAVING = "#1c1206"


def medal(c: Canvas, centre: Point, size: float, place: int | None, label: object) -> None:
    """Gold, silver or bronze, and a plain disc for any other place or none."""
    metal = METALS.get(place or 0)
    if metal:
        c.disc((centre[0], centre[1] + 1.5), size, shapes.faded(BLACK, 0.55))
        c.put(sprites.award(f"medal_{place}", c.px(size + 2)), centre)
    else:
        c.disc(centre, size, c.theme.well, c.theme.line, 1.2)
    c.text(label, around(centre, size), max(12, 0.33 * size), "bold", ENGRAVING if metal else c.theme.soft, "centre")


def tick(c: Canvas, centre: Point, size: float, good: bool = True) -> None:
    c.disc(centre, size, GOOD if good else DANGER, ENGRAVING, 1.2)
    c.icon("check" if good else "x", centre, 0.64 * size, ENGRAVING)


def level(c: Canvas, centre: Point, size: float) -> None:
    """The `tick` of a win that was shared."""
    c.disc(centre, size, GOOD, ENGRAVING, 1.2)
    for side in (-1, 1):
        c.rule(around((centre[0], centre[1] + 0.13 * side * size), 0.48 * size, 0.11 * size), ENGRAVING)


def bulb(c: Canvas, centre: Point, size: float) -> None:
    """The badge of something that was done with help."""
    c.disc(centre, size, WARNING, ENGRAVING, 1.2)
    c.icon("lightbulb", centre, 0.74 * size, ENGRAVING)


def meter(c: Canvas, rect: FRect, share: float, colour: Colour | None = None) -> None:
    """A rounded bar, filled from the left."""
    c.box(rect, c.theme.well, shapes.faded(c.theme.line, 0.7), rect.h / 2)
    if share > 0:
        filled, colour = FRect(rect.topleft, (max(rect.h, rect.w * clamp(share)), rect.h)), colour or c.theme.accent
        c.fill(shapes.raised(c.size(filled), c.px(rect.h / 2), colour, colour, 1), filled)


def dial(c: Canvas, centre: Point, size: float, share: float) -> None:
    """A ring, filled clockwise from the top."""
    c.disc(centre, size, c.theme.well, shapes.faded(c.theme.line, 0.6), 0.1 * size)
    if share > 0:
        c.put(_arc(c.px(size), round(share, 2), c.theme.accent), centre)


@sprites.cached
def _arc(size: int, share: float, colour: str) -> Surface:
    angles = (2 * math.pi * share * step / 90 for step in range(91))
    points = tuple((size * (0.5 + 0.45 * math.sin(angle)), size * (0.5 - 0.45 * math.cos(angle))) for angle in angles)
    return shapes.path((size, size), points, colour, 0.1 * size)


def score_tiles(column: FRect, count: int) -> list[FRect]:
    """Cuts a row off the top of a column that has no room for a row a player."""
    return columns(cut_top(column, 48, 5), count, 3)


def score_tile(c: Canvas, rect: FRect, score: int | str, ink: str, border: str | None) -> Point:
    """Gives the place for the player's emblem, over the score."""
    c.panel(rect, border, 8)
    room = inset(rect, 2)
    c.text(score, cut_bottom(room, 19), 15, "figure", ink, "centre")
    return room.centerx, room.centery + 1
