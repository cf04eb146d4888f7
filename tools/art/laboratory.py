"""The machine's ring and the cards."""

import numpy as np
from PIL import Image

from tools.art import paths
from tools.art.canvas import Canvas
from tools.art.fields import Field, bell, noise_at, ramp, smooth, unit
from tools.art.paths import oval, polar, regular, spokes

METAL = "#070a12 #1b2434 #3a4860 #93a6c4"
CYAN = "#35c8ff"


def circuit(c: Canvas, x: float, y: float, inner: float, outer: float, count: int) -> str:
    """Tracks that run outwards from a centre, bend once and end in a pad."""
    tracks = ""
    for angle in np.linspace(0, 360, count, endpoint=False):
        start, heading = polar(x, y, inner, angle), 45 * round(angle / 45)
        bend = polar(*start, c.rng.uniform(0.1, 0.5) * (outer - inner), heading)
        end = polar(*bend, c.rng.uniform(0.2, 0.5) * (outer - inner), heading + (45 if angle > heading else -45))
        tracks += paths.line([start, bend, end]) + oval(*end, outer / 90)
    return tracks


def vortex(c: Canvas, x: float, y: float, radius: float, colours: str) -> Field:
    """A whirl of light, brightest at its eye."""
    distance = c.distance(x, y) / radius
    twist = c.angle(x, y) + 2.6 * np.log(distance + 0.06)
    wisps = noise_at(1.9 * np.sin(twist) + 2 * distance + 9, 1.9 * np.cos(twist) + 4, 6)
    return ramp(1.25 * wisps * (1.15 - 0.6 * distance) - 0.22 + 0.8 * bell(distance, 0, 0.24), colours)


def ring() -> Image.Image:
    c = Canvas("ring", 1600)
    distance, angle = c.distance(50, 50), c.angle(50, 50)
    off = abs(distance - 42)
    c.paint(smooth(distance, 42, 36), "#030814", 0.4)
    c.light(smooth(distance, 22, 42) * (distance < 42) * c.noise(9), "#1668c8", 0.2)
    dial = (
        spokes(50, 50, 35.6, 36.6, 120)
        + spokes(50, 50, 34.4, 36.6, 20)
        + oval(50, 50, 36.6)
        + oval(50, 50, 23)
        + oval(50, 50, 22.3)
    )
    c.light(c.stroke(dial, 0.12) + 0.6 * c.stroke(circuit(c, 50, 50, 23, 34, 50), 0.1), CYAN, 0.26)
    track = c.cast(c.inside(off - 3.1), 0.9, 0.85)
    joints = smooth(abs(np.sin(15 * angle)), 0.02, 0.08)
    bolts = bell(np.hypot(off - 2.05, 2.8 * np.cos(15 * angle)), 0, 0.26)
    height = smooth(off, 3.2, 2.6) * smooth(off, 0.8, 1.3) * (0.6 + 0.4 * joints) + 0.5 * bolts
    c.paint(track, ramp(0.04 + (0.24 + 0.25 * c.noise(5)) * height + 0.5 * c.slope(0.45 * height), METAL))
    current = 0.55 + 0.9 * noise_at(5 * np.sin(angle) + 9, 5 * np.cos(angle) + distance, 4)
    c.light(bell(off, 0, 0.7) * current + 0.3 * bell(off, 0, 3.2), "#1ea0ff", 0.85)
    c.light(bell(off, 0, 0.2) * current, "#d8f8ff", 0.75)
    clamps = c.stroke(spokes(50, 50, 39.3, 44.7, 10, 18), 1.5)
    c.solid(c.cast(clamps, 0.3), METAL, 0.25, rim=0)
    c.shine(c.stroke(spokes(50, 50, 41.2, 42.8, 10, 18), 0.35), "#ffb347", 0.3, 0.9)
    return c.image()


def card_face() -> Image.Image:
    c = Canvas("card face", 640)
    c.wash(ramp((c.y + 0.5 * c.x) / 150 + 0.12 * (c.noise(0.5, 2, 30) - 0.5), "#2b3a58 #1a2540 #0f1629"))
    cells = "".join(
        regular(7.5 * column, 8.66 * (row + column % 2 / 2), 5, 6, 30) for column in range(15) for row in range(13)
    )
    c.light(c.stroke(cells, 0.2) * smooth(c.x + c.y, 40, 170), "#5f9be0", 0.14)
    c.light(c.halo(72, 44, 36), "#3f7fd0", 0.2)
    return c.finish(0, 0.25)


def card_scene() -> Image.Image:
    """A lit blueprint for a tool to stand in. It is grey, and black at its edges, to be tinted and added to a face."""
    c = Canvas("card scene", 640)
    distance, angle = c.distance(50, 48), c.angle(50, 48)
    grid = "".join(f"M{step} 0V100M0 {step - 2}H100" for step in range(0, 101, 5))
    dial = oval(50, 48, 30) + oval(50, 48, 38) + spokes(50, 48, 35.6, 38, 72) + spokes(50, 48, 30, 42, 12)
    gears = paths.gear(17, 19, 11, 12) + paths.gear(32, 9, 6.4, 8) + paths.gear(85, 73, 9, 10)
    measures = "M66 12H88M66 10v4M88 10v4M91 20V52M89 20h4M89 52h4M72 26l7 -7h8M9 62h9M9 65h12M9 68h7M9 71h10"
    light = 0.1 + 0.5 * bell(distance, 0, 25) + 0.15 * smooth(np.cos(12 * angle), -0.3, 0.3) * bell(distance, 26, 15)
    light += 0.1 * c.stroke(grid, 0.25) + 0.34 * c.stroke(dial + gears + measures, 0.5) + 0.07 * c.fill(gears)
    brackets = c.inside(abs(distance - 32.6) - 0.9) * smooth(np.cos(3 * angle), 0, 0.05)
    light += 0.36 * brackets + 0.6 * c.specks(60, 0.6)
    top, side = c.fill(oval(50, 80, 27, 5.4)), c.fill(oval(50, 84, 27, 5.4) + paths.rect(23, 80, 54, 4))
    light += side * (0.08 + 0.25 * bell(c.x, 42, 12) - light)
    light += top * (0.25 + 0.6 * c.halo(50, 80, 34, 0.2) - light)
    rings = c.stroke(oval(50, 80, 27, 5.4) + oval(50, 80, 19, 3.4), 0.55)
    light += 0.45 * rings + 0.7 * c.blur(rings, 1.6)
    light *= smooth(((c.x - 50) ** 4 + (c.y - 50) ** 4) ** 0.25, 49, 33)
    c.wash(light[..., None] * np.ones(3))
    return c.image().reduce(2)


def card_back() -> Image.Image:
    c = Canvas("card back", 640)
    c.wash(ramp(c.distance(50, 50) / 66 + 0.25 * (c.noise(12) - 0.5), "#14607a #0d3350 #081428"))
    c.light(c.stroke(circuit(c, 50, 50, 29, 66, 56), 0.35), CYAN, 0.35)
    c.paint(c.cast(c.disc(50, 50, 27), 1.5), c.down("#0d2a48 #050c1c"))
    c.solid(
        c.stroke(oval(50, 50, 27), 2.6) + c.stroke(spokes(50, 50, 26, 29.5, 10), 2.4) * (c.distance(50, 50) > 28.3),
        METAL,
        0.6,
    )
    c.shine(
        unit(sum((c.stroke(oval(50, 50, 21, 7.5), 0.7, f"rotate({60 * n + 30} 50 50)") for n in range(3)), 0 * c.x)),
        CYAN,
        1,
        0.9,
    )
    c.shine(oval(50, 50, 3.4) + "".join(oval(*polar(50, 50, 21, 120 * n), 1.6) for n in range(3)), "#ffc24f", 1.6)
    return c.finish()


def portal_back() -> Image.Image:
    c = Canvas("portal back", 640)
    c.wash(vortex(c, 50, 50, 52, "#07041a #2a1466 #6a35c8 #d078e8 #fff0ff"))
    c.stars(160)
    c.light(c.stroke(oval(50, 50, 31) + oval(50, 50, 27.5) + spokes(50, 50, 27.5, 31, 40), 0.35), "#c9b0ff", 0.5)
    return c.finish(0.4, 0.55)


def shade() -> Image.Image:
    """What darkens a portal under its figures."""
    c = Canvas("shade", 128)
    c.paint(smooth(c.y, 66, 96), "#04050d", 0.74)
    c.paint(smooth(c.distance(0, 0), 44, 10), "#04050d", 0.68)
    return c.image()


RECIPES = {
    "ring.webp": ring,
    "cards/face.webp": card_face,
    "cards/scene.webp": card_scene,
    "cards/back.webp": card_back,
    "cards/portal_back.webp": portal_back,
    "cards/shade.png": shade,
}
