"""The modelled things on the wizard's table: candles, potions and crystals.

Their wax, glass and stone are photographed as paint, whose layer then says where and how brightly to colour them.
"""

import math

import numpy as np
from PIL import Image

from tools.art import paths
from tools.art.canvas import Canvas
from tools.art.fields import Field, bell, noise_at, ramp, smooth, unit
from tools.art.paths import Point
from tools.art.solids import Solid, ball, below, box, drum, hoop, prism, rod
from tools.art.studio import Camera, Material, Parts, photograph

PITCH = 54
OLD_BRASS = Material("#a67c3c", metal=0.85, wear=0.4)
CORK = Material("#94683c", gloss=0, wear=0.6)
DARK_GLASS = Material("#1b3036", gloss=1, wear=0)


class Still(Canvas):
    """A photograph of some solids with their shadow, to be painted over."""

    def __init__(self, seed: str, parts: Parts, size: tuple[int, int], span: float, origin: float) -> None:
        super().__init__(seed, *size)
        self.camera, self.zoom = Camera(size, span, PITCH, origin, floor=False), self.width / span
        piece = photograph(parts, self.camera)
        self.outline = np.asarray(piece.base.getchannel("A"), np.float32) / 255
        self.lightness = np.asarray(piece.paint.convert("L"), np.float32) / 255 * self.outline
        self.paint(self.shift(self.blur(self.outline, 2.4), 3, 2.6), "#030104", 0.62)
        self.paint(self.shift(self.blur(self.outline, 0.7), 0.5, 1), "#030104", 0.7)
        self.place(piece.base, self.width / 2, 50, self.width)

    def seen(self, x: float, y: float, z: float) -> Point:
        right, up, _ = self.camera.axes @ (x, y, z)
        return self.width / 2 + self.zoom * float(right), 100 * self.camera.origin - self.zoom * float(up)


def faded_out(c: Canvas) -> Image.Image:
    """The picture, with no shadow or halo cut off at its edge."""
    within = smooth(np.minimum(np.minimum(c.x, c.width - c.x), np.minimum(c.y, 100 - c.y)), 0, 4)
    c.shade(within)
    c.alpha *= within
    return c.image()


def _candle(rng: np.random.Generator, radius: float, height: float) -> Solid:
    wax = drum(radius, 0, height, 0.05)
    for turn in np.arange(-130, 140, 37) + rng.uniform(-12, 12, 8):
        end, girth = height * rng.uniform(0.1, 0.8), rng.uniform(0.028, 0.045)
        drip = rod((0, height - 0.03, radius - 0.015), (0, end, radius), girth) | ball(1.4 * girth).at(0, end, radius)
        wax = wax.melt(drip.turned(turn), 0.05)
    for turn in rng.uniform(-110, 110, 3):
        wax = wax.melt(drum(rng.uniform(0.12, 0.2), 0, 0.135, 0.04).at(near=radius).turned(turn), 0.08)
    whole = wax - ball(radius).stretched(0.8, 0.36, 0.8).at(up=height)

    def distance(x: Field, y: Field, z: Field) -> Field:
        """The drips are only measured from near by, which is many times quicker."""
        gap = drum(radius + 0.24, 0, height + 0.05).distance(x, y, z)
        near = gap < 0.2
        gap[near] = whole.distance(x[near], y[near], z[near])
        return gap

    return Solid(distance)


def candles() -> Image.Image:
    rng = np.random.default_rng(3)
    places = ((-0.12, -0.42, 0.33, 1.6), (0.5, 0.12, 0.29, 0.98), (-0.38, 0.42, 0.28, 0.56))
    dish = drum(1.1, 0, 0.08) | hoop(1.1, 0.06).at(up=0.13) | hoop(0.97, 0.02).at(up=0.08)
    dish |= ball(0.042).at(0, 0.1, 1.19).around(56) | hoop(0.2, 0.05).at(0, 0.14, 1.36).turned(68)
    parts = [(dish, OLD_BRASS)]
    for x, z, radius, height in places:
        parts.append((_candle(rng, radius, height).at(x, 0, z), Material(None, gloss=0.25, wear=0.05)))
        parts.append((rod((x, height - 0.15, z), (x + 0.01, height + 0.08, z), 0.016), Material("#140c08", gloss=0)))
    c = Still("candles", parts, (560, 520), 3.5, 0.64)
    wax = smooth(c.lightness, 0.02, 0.2)
    c.light(c.lightness, "#c0a074", 0.82)
    for x, z, radius, height in places:
        top = c.seen(x, height, z)
        c.light(wax * bell(c.distance(*top), 0, 1.7 * radius * c.zoom), "#e8781c", 0.4)
        c.light(wax * bell(c.distance(*top, 0.8), 0, 0.6 * radius * c.zoom), "#ffc050", 0.22)
    for x, z, _, height in places:
        left, foot = c.seen(x, height + 0.04, z)
        flame = c.fill(
            f"M{left + 0.9} {foot - 14}c.2 4 2.1 7 1.9 10.6c-.2 4.4 -5.4 4.4 -5.4 0c0 -4 2.8 -6.6 3.5 -10.6Z"
        )
        c.light(c.halo(left, foot - 5, 13), "#ff7a1c", 0.5)
        c.paint(c.blur(flame, 0.45), "#ff8a1e", 1.6)
        c.paint(smooth(c.blur(flame, 0.9), 0.45, 0.85), c.down("#ffd468 #fffbe8 #fffdf4 #ffc060", foot - 12, foot))
        c.paint(bell(c.distance(left, foot - 0.4, 1.6), 0, 0.9), "#6a3420", 0.8)
    return faded_out(c)


def _fill_flask(c: Still, x: float, z: float, radius: float, level: float, tones: str) -> None:
    """Paints a round flask's glass, and a liquid that shines up to `level`, in radii above its middle."""
    middle, size = c.seen(x, 0.92 * radius, z), radius * c.zoom
    u, v = (c.x - middle[0]) / size, (c.y - middle[1]) / size
    reach, pitch = np.hypot(u, v), math.radians(PITCH)
    glass = smooth(reach, 1.02, 0.99) * smooth(c.lightness, 0.02, 0.14)
    depth = np.sqrt(unit(0.86 - reach**2))
    surface = np.hypot(u, (v + level * math.cos(pitch)) / math.sin(pitch)) / math.sqrt(0.86 - level**2)
    under = smooth(depth * math.sin(pitch) - v * math.cos(pitch), level + 0.03, level - 0.03)
    liquid = np.maximum(under, smooth(surface, 1.02, 0.98)) * smooth(reach, 0.94, 0.9)
    turn = np.arctan2(v, u) + 3.2 * reach
    swirl = noise_at(2.2 * reach * np.cos(turn) + 9 * x, 2.2 * reach * np.sin(turn), 4, ridged=True)
    shine = 0.5 * depth * swirl + 0.5 * bell(np.hypot(u - 0.25, v - 0.42), 0, 0.55) + 0.2 * bell(surface, 1, 0.04)
    c.light(glass * liquid, ramp(shine + 0.12 * under, tones))
    c.light(glass * liquid * c.specks(260, 0.55), tones.split()[-1], 0.55)
    c.light(glass * (0.06 + 0.42 * smooth(reach, 0.84, 1) ** 2), "#9cc0c8")
    c.light(glass * bell(reach, 0.76, 0.055) * bell(np.arctan2(v, -u), -0.55, 0.42), "#fff4e0", 0.75)
    spill = bell(c.distance(middle[0] + 0.55 * size, middle[1] + 0.85 * size, 0.6), 0, 0.7 * size)
    c.light(spill * (1 - c.outline), tones.split()[2], 0.42)


def potions() -> Image.Image:
    flasks = (
        (-0.36, -0.2, 0.68, 0.1, "#02100f #06403c #12907c #9cf0c8"),
        (0.66, 0.52, 0.43, 0, "#14020a #500a24 #b02848 #ffa890"),
    )
    parts = []
    for x, z, radius, _, _ in flasks:
        neck, top = 0.25 * radius, 2.85 * radius
        parts += [
            (ball(radius).at(x, 0.92 * radius, z), Material(None, gloss=0.7, wear=0)),
            ((drum(neck, radius, top) | hoop(1.1 * neck, 0.3 * neck).at(up=top)).at(x, 0, z), DARK_GLASS),
            (drum(0.8 * neck, top, top + 1.5 * neck, 0.03, -0.18 * neck).at(x, 0, z), CORK),
            (hoop(1.15 * neck, 0.2 * neck).stacked(3, 0.36 * neck).at(x, 1.92 * radius, z), OLD_BRASS),
        ]
    c = Still("potions", parts, (440, 440), 2.7, 0.68)
    for flask in flasks:
        _fill_flask(c, *flask)
    c.shade(np.full_like(c.x, 0.84))
    return faded_out(c)


def _crystal(girth: float, length: float) -> Solid:
    return prism(6, girth, 0, length, 0.004) & below(0).pitched(54).at(up=length).around(6)


def crystals() -> Image.Image:
    rng = np.random.default_rng(8)
    cluster = _crystal(0.24, 1.85).turned(14).rolled(12).pitched(-14)
    for count, girth, length, lean in ((5, 0.185, 1.25, 46), (8, 0.115, 0.92, 68)):
        for n in range(count):
            size = rng.uniform(0.78, 1.15)
            shard = _crystal(girth * size, length * size).turned(rng.uniform(0, 60)).pitched(lean + rng.uniform(-9, 9))
            cluster |= shard.at(up=0.12).turned(360 * n / count + lean + rng.uniform(-12, 12))
    for x, z, turn in ((0.42, 1.0, 115), (-0.5, 0.92, -100)):
        cluster |= _crystal(0.08, 0.46).pitched(90).turned(turn).at(x, 0.08, z)
    mound = ball(0.78).stretched(1, 0.42, 0.92)
    rock = Solid(lambda x, y, z: mound.distance(x, y, z) + 0.14 * (noise_at(3 * x + y, 3 * z - y, 3) - 0.5))
    parts = [
        (cluster, Material(None, gloss=0.6, wear=0)),
        (rock & box(2, 1, 2).at(up=1), Material("#3c3640", gloss=0.1, wear=0.6)),
    ]
    c = Still("crystals", parts, (460, 480), 2.8, 0.55)
    stone, out = smooth(c.lightness, 0.02, 0.14), c.distance(*c.seen(0, 0.25, 0)) / 42
    flaws = noise_at(c.x / 7 + 9 * c.lightness, c.y / 11 + 14 * c.lightness, 4, ridged=True)
    tone = 0.66 * c.lightness**2 + 0.26 * out + 0.5 * (flaws - 0.68)
    c.light(stone, ramp(tone, "#0c0618 #2a1648 #503480 #866cb0 #dcccec"), 0.78)
    c.light(stone * smooth(np.hypot(*np.gradient(c.lightness)), 0.015, 0.1) * c.lightness, "#e4d4ff", 0.2)
    c.light(c.blur(stone, 5) * (1 - c.outline), "#6a38c0", 0.3)
    c.shine(paths.star(*c.seen(0.36, 1.7, -0.42), 4.5, 0.35, 4), "#c8a8ff", 0.7, 0.8)
    return faded_out(c)


def inkwell() -> Image.Image:
    well = drum(0.3, 0.7, 2)
    body = prism(8, 0.74, 0, 0.72, 0.04) & below(0).pitched(42).at(up=1.12).around(8)
    collar = drum(0.42, 0.6, 0.95, 0.04) | hoop(0.4, 0.06).at(up=0.95) | ball(0.05).at(0, 0.74, 0.46).around(20)
    parts = [
        (body, Material("#141c3c", metal=0.3, gloss=1, wear=0)),
        ((collar - well) | prism(8, 0.8, 0, 0.12, 0.03), OLD_BRASS),
        (ball(0.9).at(up=-0.08) & drum(0.31, 0.5, 1), Material("#05060e", gloss=1, wear=0)),
    ]
    return faded_out(Still("inkwell", parts, (240, 240), 2.2, 0.55))


RECIPES = {"props/candles.webp": candles, "props/potions.webp": potions, "props/crystals.webp": crystals}
