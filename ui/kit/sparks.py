"""Light and dust for a move. Each effect is drawn at an `age`, from 0 to 1, and shows nothing outside those."""

import math

from pygame import Surface

from ui import sprites
from ui.kit.animation import Point, arc, phase
from ui.kit.canvas import Canvas
from ui.kit.theme import WHITE
from ui.sprites import Colour, cached, mixed

FLASH = "#fff3d0"
_SCATTER = 2.4  # radians: the golden angle, which spreads any number of things evenly but in no pattern


@cached
def _spark(name: str, size: int, colour: Colour) -> Surface:
    return sprites.tinted(sprites.scaled(sprites.shipped(f"sparks/{name}.png"), (size, size)), colour)


def rush(age: float) -> float:
    """Quick at first, then slowing."""
    return 1 - (1 - age) ** 3


def pale(colour: Colour) -> Colour:
    return mixed(colour, WHITE, 0.4)


def ripple(c: Canvas, centre: Point, size: float, colour: Colour, age: float) -> None:
    if 0 < age < 1:
        c.put(_spark("ripple", c.px(size), colour), centre, min(1, 1.6 * (1 - age)), 0.35 + 0.65 * rush(age))


def burst(c: Canvas, centre: Point, size: float, colour: Colour, age: float) -> None:
    if 0 < age < 1:
        c.put(_spark("burst", c.px(size), colour), centre, min(1, 1.5 * (1 - age)), 0.55 + 0.45 * rush(age))


def glints(c: Canvas, centre: Point, reach: float, colour: Colour, count: int, age: float) -> None:
    """Stars that fly out from a piece's edge, rise a little and twinkle away."""
    if not 0 < age < 1:
        return
    for n in range(count):
        way, out = _SCATTER * n, reach * (0.45 + (0.3 + 0.14 * (n % 3)) * rush(age))
        spot = centre[0] + out * math.cos(way), centre[1] + 0.85 * out * math.sin(way) - 0.25 * reach * age
        if (size := arc(phase(age, 0, 1 - 0.12 * (n % 3)) ** 0.6)) > 0.1:
            c.put(_spark("glint", c.px(0.5 * reach), FLASH if n % 2 else colour), spot, zoom=size)
