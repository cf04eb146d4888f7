"""The winner's cup and the three medals."""

from functools import partial

import numpy as np
from PIL import Image

from tools.art import paths
from tools.art.canvas import Canvas
from tools.art.fields import Field, bell, ramp, smooth
from tools.art.paths import Point, oval, polar

GOLD = "#3a1a04 #96560c #e0a022 #ffdc6a #fffbe2"
SILVER = "#1c2230 #5c687e #a6b2c6 #e0e8f4 #ffffff"
BRONZE = "#2c1006 #7a3614 #c06c34 #f0ac74 #ffecd8"
LAUREL = "#06200f #14582a #3c9a3c #a4dc62 #f4ffc0"
EBONY = "#05060c #121626 #242c48 #4a5880 #b8c8f0"
# How light polished metal is, from its left edge to its right.
POLISH = (0.3, 0.62, 0.78, 1, 0.95, 0.66, 0.56, 0.5, 0.36, 0.2, 0.27, 0.6, 0.74, 0.3)


def _turned(c: Canvas, profile: list[Point], tones: str = GOLD) -> Field:
    """A form off the lathe, from (radius, y) points; it sags as if seen from a little above."""
    radii, levels = np.array(paths.curve(profile)).T
    aside = c.x - 50
    radius = np.interp(c.y, levels, radii)
    y = c.y - 0.13 * np.sqrt(np.maximum(radius**2 - aside**2, 0))
    radius = np.interp(y, levels, radii)
    flare = np.interp(y, levels, np.arctan2(np.gradient(radii), np.gradient(levels)))
    mask = c.inside(np.maximum(abs(aside) - radius, np.maximum(levels[0] - y, y - levels[-1])))
    polish = np.interp(aside / radius, np.linspace(-1, 1, len(POLISH)), POLISH)
    c.paint(c.shift(c.blur(mask, 0.7), 0, 1) * c.alpha, "#200c00", 0.7)
    return c.paint(mask, ramp(polish * (1 + 0.2 * flare) + 0.08 * flare, tones))


def _leaf(c: Canvas, root: Point, angle: float, length: float, tones: str) -> None:
    place = f"translate({root[0]} {root[1]}) rotate({angle}) scale({length / 10})"
    blade = c.cast(c.fill("M0 0C-3.2 -3 -2.4 -7 0 -10C2.4 -7 3.2 -3 0 0Z", place), 0.4, 0.55)
    lit = c.fill(f"M0 0V-11H{-4 if angle % 360 < 150 or angle % 360 > 330 else 4}V0Z", place)
    c.paint(blade, ramp(0.22 + 0.3 * lit + 0.36 * c.distance(*root) / length, tones))


def _wreath(c: Canvas, y: float, radius: float, reach: float, pairs: int, leaf: float, tones: str) -> None:
    """Two boughs that rise from the foot of a circle, as far as `reach` degrees from its top."""
    for side in (-1, 1):
        _leaf(c, polar(50, y, radius, side * reach), side * (reach - 90), leaf, tones)
        for turn in np.linspace(reach + 4, 172, pairs):
            for splay in (-24, 26):
                _leaf(c, polar(50, y, radius, side * turn), side * (turn - 94 + splay), leaf, tones)


def trophy() -> Image.Image:
    c = Canvas("trophy", 768)
    _wreath(c, 49, 37, 72, 8, 14, LAUREL)
    for side in ("", "translate(100 0) scale(-1 1)"):
        handle = c.stroke("M31 21C24 10 13 15 16 27C18 37 29 38 35 46q2 4 -2 4.5", 3.2, side)
        c.solid(c.cast(handle, 0.5), GOLD, 0.9, rim=0.4)
    _turned(c, [(19, 88), (21, 90), (20, 93)])
    _turned(c, [(16.5, 76), (17, 82), (17.5, 88.5)], EBONY)
    c.paint(oval(50, 76, 16.5, 2.2), "#3a4468")
    _turned(c, [(3, 61), (2.5, 72), (15, 72), (14, 76)])
    _turned(c, [(3, 57.5), (10, 60), (3, 63)])
    _turned(c, [(21.5, 13), (20, 28), (25, 47), (4, 50), (3.5, 58)])
    _turned(c, [(22, 10), (25, 12), (21.5, 14.5)])
    c.paint(oval(50, 10, 22.6, 3.4), "#fff0b0")
    c.paint(oval(50, 10, 20.8, 2.4), ramp(0.1 + 0.6 * bell(c.x, 61, 9), GOLD))
    facets = [
        (paths.polygon([(50, 32), polar(50, 32, 10.5, 72 * n), polar(50, 32, 4.5, 72 * n + side)]), level)
        for n in range(5)
        for side, level in ((-36, 250 - 18 * (n in (1, 2))), (36, 150 + 25 * (n > 2)))
    ]
    star, levels = c.facets(facets, 215, 0.15)
    c.paint(c.blur(star, 0.7), "#401c00", 1.3)
    c.paint(star, ramp(levels, GOLD))
    c.solid("M41 81.5q9 1.4 18 0v5.6q-9 1.4 -18 0Z", GOLD, 0.5, 0.5 * np.sin(c.x / 2), 0.3)
    for x, y, size in ((35, 15, 8), (68, 39, 4), (88, 12, 4), (10, 9, 2.6)):
        c.sparkle(x, y, size, "#a88438")
    return c.image().resize((256, 256), Image.Resampling.LANCZOS)


def medal(tones: str) -> Image.Image:
    c = Canvas("medal", 384)
    distance, sweep = c.distance(50, 50), np.cos(2 * c.angle(50, 50) + 1.4)
    c.paint(c.disc(50, 50, 49), ramp(0.1 + 0 * distance, tones))
    c.paint(c.disc(50, 50, 48), ramp(0.62 + 0.2 * sweep + 0.4 * c.slope(2 * bell(distance, 46, 2)), tones))
    c.paint(c.disc(50, 50, 44.6), ramp(0.22 + 0.08 * sweep, tones))
    _wreath(c, 50, 38.8, 21, 10, 11.5, tones)
    c.solid(c.cast(c.disc(50, 50, 34), 0.6), tones, 0.8, rim=0.3)
    c.paint(c.disc(50, 50, 32), ramp(0.8 + 0.08 * sweep * smooth(distance, 0, 25) - (c.y - 50) / 600, tones))
    return c.image().resize((128, 128), Image.Resampling.LANCZOS)


RECIPES = {
    "awards/trophy.png": trophy,
    **{f"awards/medal_{place}.png": partial(medal, tones) for place, tones in enumerate((GOLD, SILVER, BRONZE), 1)},
}
