"""The stacks of Elements: plain bronze, milled silver and studded gold."""

import math
from functools import partial

from tools.art.solids import Solid, ball, box, drum, hoop
from tools.art.studio import Camera, Material, Parts, Piece, photograph
from ui.elements.art import COIN_SQUASH, COIN_STEP, STACK_FOOT, STACK_HEIGHT

SPAN = 2.2  # a coin's radius is 1
PITCH = math.degrees(math.asin(COIN_SQUASH))
THICKNESS = SPAN * COIN_STEP / math.cos(math.radians(PITCH))
METALS = {1: Material("#b87040", 0.85, wear=0.22), 2: Material("#e6eaf2", 0.72), 3: Material("#ffc24f", 0.75)}
ENAMEL = Material(None, gloss=0.5, wear=0.16)
TARNISH = Material("#1a120c", gloss=0)


def _coin(height: int) -> Solid:
    """One coin, with the edge of its metal."""
    blank = drum(0.985, 0.03, THICKNESS, 0.075)
    if height == 1:
        return blank | hoop(0.865, 0.11).at(up=THICKNESS - 0.07)
    if height == 2:
        return blank - box(0.03, 1, 0.1, 0.03).at(near=1.045).around(44)
    body = drum(0.95, 0.03, THICKNESS, 0.075)
    return body.melt(drum(0.13, 0.08, THICKNESS, 0.06).at(near=0.87).around(12), 0.04)


def stack_parts(height: int) -> Parts:
    top = height * THICKNESS
    metal = _coin(height)
    for level in range(1, height):
        metal |= _coin(height).at(up=level * THICKNESS)
    metal = (metal - drum(0.755, top - 0.07, top + 1)) | hoop(0.76, 0.036).at(up=top)
    if height == 3:
        metal |= ball(0.085).at(0, top, 0.885).around(12)
    return [
        (metal, METALS[height]),
        (ball(4).at(up=top - 3.97) & drum(0.76, top - 0.1, top + 0.1), ENAMEL),
        (hoop(0.72, 0.02).at(up=top - 0.025) | hoop(0.93, 0.045).at(up=0.015).stacked(height, THICKNESS), TARNISH),
    ]


def stack(height: int) -> Piece:
    origin = (STACK_FOOT + COIN_STEP / 2) / STACK_HEIGHT
    return photograph(stack_parts(height), Camera((256, round(256 * STACK_HEIGHT)), SPAN, PITCH, origin, cast=0))


RECIPES = {f"coins/{height}.png": partial(stack, height) for height in METALS}
