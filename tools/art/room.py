"""The laboratory's round hall at night. Its wall is painted flat, and then bent round the machine."""

import numpy as np
from PIL import Image

from tools.art import paths
from tools.art.canvas import Canvas
from tools.art.fields import Field, bell, noise_at, ramp, rgb, sampled, smooth, unit
from tools.art.paths import arch, limb, oval, rect, spokes

STEEL = "#03050b #0d1524 #1e2c46 #50688e"
COPPER = "#080404 #24140e #54301c #a87040"
CYAN, AMBER, MINT, VIOLET = "#35c8ff", "#ffa63c", "#28e0a8", "#a060ff"
FAR_SIDE = 76  # where the wall is farthest: behind the ring, which the side panels push left of the middle
WALL_HEIGHT = 31
BEND = 110


def _pipe(c: Canvas, path: str, width: float, tones: str = STEEL) -> None:
    c.solid(c.cast(c.stroke(path, width), 1.4), tones, width / 3, rim=0.06)
    collars = f'fill="none" stroke="#fff" stroke-width="{1.35 * width}" stroke-dasharray="2 27" stroke-linecap="butt"'
    c.solid(c.svg(f'<path d="{path}" {collars}/>'), tones, 0.6, rim=0.1)


def _cabinet(c: Canvas, outline: str) -> None:
    c.solid(c.cast(outline, 1.6, 0.75), STEEL, 0.7, rim=0.12)


def _lamps(c: Canvas, left: float, top: float, columns: int, rows: int, step: float) -> None:
    spots = [oval(left + 3 * column, top + step * row, 0.6) for column in range(columns) for row in range(rows)]
    c.paint("".join(spots), "#02040a")
    for colour in (AMBER, MINT, CYAN):
        c.shine("".join(spot for spot in spots if c.rng.random() < 0.17), colour, 0.9, 0.7)


def _window(c: Canvas, x: float, moon: bool) -> None:
    opening = arch(x, 74, 58, 62)
    sky = c.down("#0a1840 #1c3c7c #4474b0", 10, 78) + rgb("#ffffff") * c.specks(1500, 0.4)[..., None]
    if moon:
        sky = sky + 0.7 * rgb("#80a8e0") * c.halo(x + 9, 40, 24)[..., None]
        sky += (ramp(c.noise(5), "#7890c0 #e8f0ff") - sky) * c.disc(x + 9, 40, 8)[..., None]
    sky += (rgb("#24406c") - sky) * (0.8 * smooth(c.noise(7, 5, 5), 0.55, 0.75))[..., None]
    glass = c.paint(opening, sky)
    for level, size, colour in ((62, 18, "#1c3460"), (69, 11, "#0c1a38")):
        c.paint(glass * c.inside(level + 20 * (noise_at(c.x / size, 0 * c.x + level) - 0.5) - c.y), colour)
    bars = f"M{x - 10} 74V31M{x + 10} 74V58M{x - 29} 58h58" + oval(x + 5, 39, 17) + f"M{x - 29} 40h17M{x - 20} 18l11 12"
    if not moon:
        bars = f"M{x - 10} 74V12M{x + 10} 74V12M{x - 29} 58h58M{x - 29} 40h58"
    c.solid(glass * c.stroke(bars, 1.2), STEEL, 0.4, rim=0.1)
    c.solid(c.cast(c.stroke(opening, 4), 1), STEEL, 1, rim=0.2)
    c.light(c.blur(glass, 9), "#3868c0", 0.2)


def _bench(c: Canvas, x: float) -> None:
    _cabinet(c, rect(x - 31, 84, 19, 16) + rect(x - 10, 84, 20, 16) + rect(x + 12, 84, 19, 16))
    _cabinet(c, rect(x - 34, 81, 68, 3))
    c.light(c.stroke(f"M{x - 25} 88h7m14 0h8m14 0h7", 0.7), "#506890", 0.6)
    c.paint(c.stroke(f"M{x - 13} 81V62h9M{x - 4} 63q12 -6 14 6v4", 0.7), "#7c98c0", 0.7)
    for right, size, colour in ((-24, 1, MINT), (-4, 1.3, AMBER), (10, 0.8, VIOLET), (24, 1.1, CYAN)):
        outline = (
            "M-1 -11h2v4l4 6q0 1 -1 1h-8q-1 0 -1 -1l4 -6Z" if abs(right) > 20 else oval(0, -4, 4) + rect(-1, -13, 2, 6)
        )
        flask = c.paint(c.fill(outline, f"translate({x + right} 81) scale({size})"), "#486890", 0.7)
        liquid = c.paint(flask * (c.y > 81 - 4.6 * size), 0.6 * rgb(colour), 0.8)
        c.light(c.blur(liquid, 4), colour, 0.6)
        c.edge(flask, 0.5)


def _jellyfish(c: Canvas, x: float, y: float) -> Field:
    trails = "".join(
        limb(
            [(x + side, y), (x + side + c.rng.uniform(-9, 9), y + 9), (x + side - 7, y + 17), (x + 1.4 * side, y + 26)],
            1.1,
        )
        for side in (-4, -2, 0, 2, 4)
    )
    dome = c.fill(f"M{x - 7} {y}c0 -12 14 -12 14 0q-7 3 -14 0Z")
    return np.maximum(dome * (1.2 - 0.8 * c.blur(dome, 1.5)), 0.6 * c.fill(trails))


def _tank(c: Canvas, x: float, colour: str, alive: bool) -> None:
    _pipe(c, f"M{x - 5} 24V-4M{x + 5} 24V-4", 3)
    across = (c.x - x) / 12
    depth = np.sqrt(unit(1 - across**2)) * (0.25 + 0.5 * smooth(c.y, 25, 88)) * (0.7 + 0.6 * c.noise(9))
    glass = c.paint(rect(x - 12, 30, 24, 56), rgb(colour) * (0.06 + 0.7 * depth)[..., None])
    if alive:
        c.light(glass * _jellyfish(c, x, 52), 0.4 + 0.6 * rgb(colour), 0.7)
    else:
        weed = paths.branches(c.rng, (x, 87), 0, 16, 3.4, 4)
        c.paint(glass * c.blur(c.fill(weed), 0.25), "#02080e", 0.8)
    bubbles = "".join(oval(*spot) for spot in c.rng.uniform((x - 10, 32, 0.3), (x + 10, 84, 1), (20, 3)))
    c.light(
        c.stroke(bubbles, 0.25) + glass * (0.7 * bell(across, -0.66, 0.08) + 0.3 * bell(across, 0.8, 0.05)),
        "#d8f4ff",
        0.3,
    )
    for top, height, half in ((21, 5, 10), (25, 6, 14), (84, 6, 14), (90, 10, 16)):
        turn = (c.x - x) / half
        tone = 0.2 + 0.6 * bell(turn, -0.45, 0.35) + 0.3 * bell(c.y, top, 0.7)
        c.paint(c.cast(rect(x - half, top, 2 * half, height), 0.7), ramp(tone, STEEL))
    _lamps(c, x - 6, 95, 5, 1, 0)
    c.light(c.blur(glass, 10), colour, 0.26)


def _rack(c: Canvas, x: float) -> None:
    _cabinet(c, rect(x - 15, 34, 30, 66))
    _cabinet(c, "".join(rect(x - 13, top, 26, 7) for top in range(58, 92, 9)))
    _lamps(c, x - 9, 61.5, 7, 4, 9)
    for middle in (x - 7, x + 7):
        c.paint(oval(middle, 46, 5.2), ramp(1 - c.distance(middle, 48) / 9, "#301c08 #a87430"))
        c.paint(
            c.stroke(spokes(middle, 46, 3.6, 4.4, 12) + spokes(middle, 46, 0, 4, 1, c.rng.uniform(-70, 70)), 0.45),
            "#100804",
        )
        c.solid(c.stroke(oval(middle, 46, 5.4), 1.1), STEEL, 0.4, rim=0.2)


def _screen(c: Canvas, x: float, y: float, wide: float, tall: float, trace: str, colour: str) -> None:
    _cabinet(c, rect(x - wide - 1.4, y - tall - 1.4, 2 * wide + 2.8, 2 * tall + 2.8))
    glass = c.paint(
        rect(x - wide, y - tall, 2 * wide, 2 * tall), rgb(colour) * (0.08 + 0.2 * c.halo(x, y, 2 * wide))[..., None]
    )
    c.light(glass * np.maximum(bell(c.x % 3, 1.5, 0.15), bell(c.y % 3, 1.5, 0.15)), colour, 0.12)
    c.shine(glass * c.stroke(trace, 0.45, f"translate({x} {y})"), colour, 0.7, 0.65)
    c.light(c.blur(glass, 6), colour, 0.14)


def _console(c: Canvas, x: float) -> None:
    _pipe(c, f"M{x - 26} 80V60M{x} 80V60M{x + 26} 80V60", 2.4)
    wave = paths.line((step, 5 * np.sin(1.3 * step) * np.cos(step / 6)) for step in np.linspace(-9, 9, 90))
    plan = (
        oval(0, 0, 9)
        + oval(0, 0, 4)
        + spokes(0, 0, 4, 7, 5)
        + "".join(oval(*paths.polar(0, 0, 9, 72 * n), 2) for n in range(5))
    )
    report = "".join(f"M-7 {row}h{c.rng.uniform(2, 6)}m1.5 0h{c.rng.uniform(1, 6)}" for row in range(-6, 7, 2))
    _screen(c, x - 27, 61, 9, 8, wave, MINT)
    _screen(c, x, 56, 14, 13, plan, CYAN)
    _screen(c, x + 27, 61, 9, 8, report, AMBER)
    _cabinet(c, rect(x - 36, 86, 22, 14) + rect(x + 14, 86, 22, 14))
    desk = f"M{x - 36} 76h72l4 9v2.5h-80v-2.5Z"
    _cabinet(c, desk)
    c.light(c.fill(desk) * c.halo(x, 76, 34, 0.4), CYAN, 0.3)
    _lamps(c, x - 33, 79, 23, 2, 3.2)
    c.solid(
        c.cast(arch(x + 5, 92, 13, 18) + rect(x + 4, 90, 2, 9) + oval(x + 5, 99, 7, 1), 1),
        "#010206 #060a14 #1c2c48",
        1.5,
        rim=0.2,
    )


def wall(rows: int) -> Canvas:
    c = Canvas("laboratory wall", round(4.5 * rows), rows)
    c.rim, c.light_from = "#80b8ff", (-0.5, -0.85)
    plates = smooth(abs(c.x % 25 - 12.5), 12.5, 11.9) * smooth(abs(c.y % 36 - 18), 18, 17.4)
    c.wash(ramp(0.08 + 0.1 * plates + 0.22 * c.noise(18) + 0.2 * c.slope(plates), STEEL))
    _pipe(c, "M-4 7H454", 6)
    _pipe(c, "M-4 17H62q8 0 8 8V104M146 104V25q0 -8 8 -8H322q8 0 8 8V104M454 17H406q-8 0 -8 8V104", 3.4, COPPER)
    _pipe(c, "M190 40V34q0 -6 6 -6H288q6 0 6 6V104", 2.2)
    _window(c, 108, moon=True)
    _window(c, 364, moon=False)
    for x in (108, 364):
        _bench(c, x)
    for x in (51, 199):
        _rack(c, x)
    _console(c, 254)
    for x, colour, alive in ((18, MINT, False), (165, VIOLET, True), (312, MINT, False), (422, CYAN, True)):
        _tank(c, x, colour, alive)
    return c


def _floor(c: Canvas, foot: Field) -> None:
    """Dark and polished, in rings round the machine, mirroring the wall that stands on `foot`."""
    beyond = c.y - foot
    mirrored = c.read(c.colour, c.x + 0.05 * beyond * (c.noise(0.7, 2, 9) - 0.5), foot - 0.9 * beyond)
    away = 110 / (c.y + 52)
    right, far = (c.x - FAR_SIDE) * away, 235 * (away - 1)
    radius = np.hypot(right, far)
    seams = np.maximum(
        bell(radius % 28, 14, 0.3), bell(abs(np.sin(8 * np.arctan2(right, far))) * radius / 8, 0, 0.2) * (radius > 42)
    )
    tone = 0.2 + 0.2 * noise_at(right / 14 + 50, far / 14 + 50, 7) - 0.13 * seams + 0.07 * c.shift(seams, 0, 0.2)
    gloss = 0.5 * c.blur(mirrored, 0.5) * np.exp(-abs(beyond) / 11)[..., None]
    floor = c.paint(c.inside(-beyond), ramp(tone, "#02040a #0e1a30 #22385c #587cb0") + gloss)
    c.shade(1 - 0.6 * bell(beyond, 0, 0.7))
    panes = "".join(rect(8 * column, 8 * row, 7.2, 7.2) for column in range(3) for row in range(3))
    c.light(floor * c.blur(c.fill(panes, "translate(40 42) skewX(28)"), 0.5) * smooth(c.y, 75, 35), "#4878c0", 0.16)
    cables = (
        ("M7 40C2 52 18 48 40 53", 0.9),
        ("M64 30C61 36 69 36 67 46M89 30C93 36 83 37 85 46M92 30C99 37 89 38 88 48M116 32C124 42 108 42 96 50", 0.55),
        ("M-4 88C16 92 4 72 50 62M-4 94C26 98 10 78 54 63M52 104C44 88 70 88 68 62", 1.3),
        ("M182 70C160 78 150 58 100 57M140 104C138 84 110 88 94 62M146 104C146 80 118 86 98 62", 1.3),
    )
    bare = c.colour.copy()
    for path, width in cables:
        c.solid(c.cast(c.stroke(path, width), 0.5), "#010206 #060b16 #141f34 #3c5478", width / 3, rim=0.03)
        pulses = c.stroke(path, width / 7) * smooth(c.noise(5, 1), 0.45, 0.75)
        c.light(pulses + 3 * c.blur(pulses, 0.7), CYAN, 0.3)
    c.paint(smooth(c.distance(70, 55, 0.4), 50, 34), bare)  # they fade under the ring, wherever the window puts it


def hall(rows: int = 1440) -> Image.Image:
    c = Canvas("laboratory", rows * 16 // 9, rows)
    flat = wall(rows // 2)
    aside = (c.x - FAR_SIDE) / BEND
    foot = WALL_HEIGHT * (1 + aside**2)
    along = 200 + 100 / WALL_HEIGHT * BEND * np.arctan(aside)
    c.wash(sampled(flat.colour, along * flat.scale, 100 * c.y / foot * flat.scale))
    _floor(c, foot)
    slant = c.x - 0.5 * c.y
    shafts = (
        bell(slant, 35, 10) * (0.3 + noise_at(slant / 2.5, 0 * slant, 2)) * smooth(c.y, 8, 22) * smooth(c.y, 72, 20)
    )
    c.light(shafts, "#5888d8", 0.13)
    c.light(c.blur(c.specks(420, 0.16), 0.06) * (0.15 + shafts), "#a8d0ff", 0.6)
    c.mist(bell(c.y - foot, 1, 5), "#244878", 0.22)
    for x, y, colour in ((0, 92, "#12b5a8"), (178, 104, "#e8822a"), (FAR_SIDE, 52, "#1a62b8")):
        c.light(c.halo(x, y, 52, 0.6) * (0.5 + c.noise(18, 5, 2)), colour, 0.14)
    c.shade(1 - 0.6 * smooth(c.y, 16, 3))  # headings are written here
    c.shade(0.85 - 0.35 * smooth(c.x, 118, 145))  # and panels lie here
    return c.finish(0, 0.25)


RECIPES = {"backdrops/multiuniversum.webp": hall}
