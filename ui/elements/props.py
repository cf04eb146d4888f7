"""What a wizard leaves on the table. Each thing lies in the room that the game leaves free, or stays away."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from pygame import FRect

from ui.elements import art
from ui.elements.pieces import KNOBS, Geometry
from ui.kit.animation import Point, around
from ui.kit.canvas import Canvas
from ui.kit.steady import steady

Box = tuple[float, float, float, float]


class Prop(NamedTuple):
    name: str
    size: Point  # at its largest, in heights of the area
    spots: tuple[Point, ...]  # where it would like to lie, from the board's middle, in the same measure


PROPS = (
    Prop("candles", (0.3, 0.279), ((-0.56, -0.37),)),
    Prop("spellbook", (0.36, 0.281), ((0.56, -0.36),)),
    Prop("quill", (0.36, 0.207), ((0.54, 0.37),)),
    Prop("potions", (0.2, 0.2), ((-0.62, 0),)),
    Prop("crystals", (0.2, 0.209), ((0.62, 0),)),
    Prop("tomes", (0.27, 0.295), ((-0.94, 0.08), (-0.56, 0.37))),
)
SHRINKING = (1, 0.92, 0.84, 0.76, 0.68, 0.6)
CANDLELIGHT = "#ff9c4058"
_SHADOW = 0.07  # the share of a picture that is only shadow, and may lie under its neighbours
_NARROWEST = 1.3  # an area that is taller for its width counts as this shape
_STEP = 6
_NUDGES = sorted(product(range(-15 * _STEP, 16 * _STEP, _STEP), repeat=2), key=lambda nudge: math.hypot(*nudge))


def place(geometry: Geometry, area: FRect, taken: Sequence[FRect]) -> dict[str, FRect]:
    """Where each thing lies in `area`, clear of the board, its scrolls and what else is `taken`."""
    scrolls = (geometry.scroll(element).inflate(8, KNOBS) for element in geometry.rules.seats)
    boxes = tuple((box.x, box.y, box.w, box.h) for box in (area, *geometry.outline(), *scrolls, *taken))
    return _arrange(geometry.middle, boxes[0], boxes[1:])


@lru_cache(maxsize=8)
def _arrange(middle: Point, area: Box, boxes: tuple[Box, ...]) -> dict[str, FRect]:
    room, taken, places = FRect(area), [FRect(box) for box in boxes], {}
    for prop in PROPS:
        for rect in _tries(prop, middle, min(room.h, room.w / _NARROWEST)):
            if room.contains(rect) and rect.scale_by(1 - _SHADOW).collidelist(taken) < 0:
                places[prop.name] = rect
                taken.append(rect.scale_by(1 - _SHADOW))
                break
    return places


def _tries(prop: Prop, middle: Point, height: float) -> Iterator[FRect]:
    for (x, y), share in product(prop.spots, SHRINKING):
        rect = around((middle[0] + x * height, middle[1] + y * height), *(share * height * side for side in prop.size))
        yield from map(rect.move, _NUDGES)


@steady
def draw_props(c: Canvas, geometry: Geometry, area: FRect, taken: Sequence[FRect] = ()) -> None:
    """Nothing lies left of the area, so in a wide window the things spread that way."""
    for name, rect in place(geometry, FRect(4, area.y, area.right - 4, area.h), taken).items():
        if name == "candles":
            c.glow(rect.center, 2.6 * rect.w, CANDLELIGHT)
        c.fill(art.prop(name, c.size(rect)), rect)
