"""The stacks of Elements: plain bronze, milled silver and studded gold."""

import math
from functools import partial

from tools.art.solids import Solid, ball, box, drum, hoop
from tools.art.studio import Camera, Material, Parts, Piece, photograph
from ui.elements.art import COIN_SQUASH, COIN_STEP, STACK_FOOT, STACK_HEIGHT

SPAN = 2.2  # a coin's radius is 1
PITCH = math.degrees(math.asin(COIN_SQUASH))
THICKNESS = SPAN * COIN_STEP / math.cos(math.radians(PITCH))
METALS = {1: Material("#b87040", 0.85, wear=0.22), 2: Material("#d6d4d4", 0.78), 3: Material("#f8b444", 0.8)}
ENAMEL = Material(None, gloss=0.5, wear=0.16)
TARNISH = Material("#0e0a0a", gloss=0)


def _coin(height: int) -> Solid:
    """One coin, with the edge of its metal."""
    blank = drum(0.985, 0.03, THICKNESS, 0.075)
    if height == 1:
        return blank | hoop(0.895, 0.09).at(up=THICKNESS - 0.055)
    if height == 2:
        return blank - box(0.03, 1, 0.1, 0.03).at(near=1.045).around(44)
    body = drum(0.95, 0.03, THICKNESS, 0.075)
    return body.melt(drum(0.13, 0.08, THICKNESS, 0.06).at(near=0.87).around(12), 0.04)


def stack_parts(height: int) -> Parts:
    top = height * THICKNESS
    metal = _coin(height)
    for level in range(1, height):
        metal |= _coin(height).at(up=level * THICKNESS)
    metal = metal - drum(0.8, top - 0.05, top + 1)
    enamel = ball(4).at(up=top - 3.95) & drum(0.695, top - 0.1, top + 0.1)
    if height == 3:
        metal |= ball(0.07).at(0, top, 0.9).around(12)
    # A black ring parts the enamel from the metal, since yellow lies on gold and ice blue on silver.
    ring = drum(0.81, top - 0.1, top - 0.025, 0.01)
    return [
        (metal, METALS[height]),
        (enamel, ENAMEL),
        (ring | hoop(0.92, 0.04).at(up=0.015).stacked(height, THICKNESS), TARNISH),
    ]


def stack(height: int) -> Piece:
    origin = (STACK_FOOT + COIN_STEP / 2) / STACK_HEIGHT
    return photograph(stack_parts(height), Camera((256, round(256 * STACK_HEIGHT)), SPAN, PITCH, origin, cast=0))


RECIPES = {f"coins/{height}.png": partial(stack, height) for height in METALS}
