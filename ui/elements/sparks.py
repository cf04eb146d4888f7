"""Light and dust for a move. Each effect is drawn at an `age`, from 0 to 1, and shows nothing outside those."""

import math

from ui.elements import art
from ui.elements.pieces import Geometry
from ui.kit.animation import Point, arc, phase
from ui.kit.canvas import Canvas
from ui.kit.theme import WHITE
from ui.sprites import Colour, mixed

FLASH = "#fff3d0"
_SCATTER = 2.4  # radians: the golden angle, which spreads any number of things evenly but in no pattern


def _rush(age: float) -> float:
    """Quick at first, then slowing."""
    return 1 - (1 - age) ** 3


def pale(colour: Colour) -> Colour:
    return mixed(colour, WHITE, 0.4)


def ripple(c: Canvas, centre: Point, size: float, colour: Colour, age: float) -> None:
    if 0 < age < 1:
        c.put(art.spark("ripple", c.px(size), colour), centre, min(1, 1.6 * (1 - age)), 0.35 + 0.65 * _rush(age))


def burst(c: Canvas, centre: Point, size: float, colour: Colour, age: float) -> None:
    if 0 < age < 1:
        c.put(art.spark("burst", c.px(size), colour), centre, min(1, 1.5 * (1 - age)), 0.55 + 0.45 * _rush(age))


def glints(c: Canvas, centre: Point, reach: float, colour: Colour, count: int, age: float) -> None:
    """Stars that fly out from a coin's edge, rise a little and twinkle away."""
    if not 0 < age < 1:
        return
    for n in range(count):
        way, out = _SCATTER * n, reach * (0.45 + (0.3 + 0.14 * (n % 3)) * _rush(age))
        spot = centre[0] + out * math.cos(way), centre[1] + 0.85 * out * math.sin(way) - 0.25 * reach * age
        if (size := arc(phase(age, 0, 1 - 0.12 * (n % 3)) ** 0.6)) > 0.1:
            c.put(art.spark("glint", c.px(0.5 * reach), FLASH if n % 2 else colour), spot, zoom=size)


def spray(c: Canvas, geometry: Geometry, centre: Point, element: str, heading: float, age: float) -> None:
    """A fan of an element's own signs: flames, drops, snowflakes."""
    if not 0 < age < 1:
        return
    found = geometry.rules.elements[element]
    for n in range(7):
        way, out = heading + 0.44 * (n - 3), geometry.cell * (2.7 - 0.8 * (n % 2)) * _rush(age)
        sign = art.glyph(found.picture, element, c.px(geometry.cell * (0.46 + 0.2 * (n % 2))), pale(found.colour))
        c.put(sign, (centre[0] + out * math.cos(way), centre[1] + out * math.sin(way)), min(1, 2.2 * (1 - age)))
