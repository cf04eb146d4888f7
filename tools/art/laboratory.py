"""The laboratory at night: its floor, the machine's ring and the cards."""

import numpy as np
from PIL import Image

from tools.art import paths
from tools.art.canvas import Canvas
from tools.art.fields import Field, bell, noise_at, ramp, rgb, smooth, unit
from tools.art.paths import oval, polar, rect, regular, spokes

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


def _floor_plates(c: Canvas) -> None:
    column, across = np.divmod(c.x + 3.6, 18.5)
    row, down = np.divmod(c.y + 5.5, 18.5)
    from_side, from_end = np.minimum(across, 18.5 - across), np.minimum(down, 18.5 - down)
    inset = np.minimum(np.minimum(from_side, from_end), (from_side + from_end - 1.3) / 1.4)
    chance = np.sin(12.9 * column + 78.2 * row + 3 * column * row)
    grille = (chance > 0.86) * smooth(inset, 2.6, 2.8) * smooth(np.sin(5.5 * down), -0.3, 0.3)
    rivets = bell(np.hypot(from_side - 1.9, from_end - 1.9), 0, 0.3)
    height = smooth(inset, 0.03, 0.4) - 0.6 * grille
    tone = (
        0.2
        + 0.2 * c.noise(16, 7)
        + 0.08 * c.noise(0.25, 2, 22)
        + 0.025 * chance
        + 0.3 * c.slope(0.22 * height + 0.25 * rivets)
    )
    c.wash(ramp(tone * (0.4 + 0.6 * height), "#03050b #131d30 #2a3c58 #6c88b0"))


def backdrop() -> Image.Image:
    c = Canvas("laboratory", 2560, 1440)
    _floor_plates(c)
    for cable in (
        "M-4 70C14 66 10 92 34 92S52 104 60 104",
        "M-4 76C8 74 8 98 30 104",
        "M182 30C160 34 170 8 146 8S130 -4 122 -4",
        "M182 84C168 80 164 96 150 104",
    ):
        c.solid(c.cast(c.stroke(cable, 1.3), 0.6), "#03050a #0c1320 #30425e", 0.45, rim=0)
    panes = "".join(rect(15 * column, 21 * row, 13.6, 19.6) for column in range(3) for row in range(3))
    moonlight = c.blur(c.fill(panes, "translate(6 -6) skewX(26) rotate(-8)"), 0.7) * smooth(c.y, 75, -10)
    c.colour *= 1 + moonlight[..., None] * rgb("#8cb3cc")
    c.shade(1.05 - 0.62 * smooth(c.distance(89, 46, 0.62), 25, 110))
    for x, y, colour in ((0, 100, "#12b5a8"), (178, 0, "#7a44e8"), (178, 104, "#e8822a"), (89, 46, "#1a62b8")):
        c.light(c.halo(x, y, 58) * (0.5 + c.noise(18, 5, 2)), colour, 0.15)
    c.light(c.blur(c.specks(120, 0.22), 0.1), "#8fc8ff", 0.22)
    return c.finish(0, 0.1)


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
    "backdrops/multiuniversum.webp": backdrop,
    "ring.webp": ring,
    "cards/face.webp": card_face,
    "cards/back.webp": card_back,
    "cards/portal_back.webp": portal_back,
    "cards/shade.png": shade,
}
