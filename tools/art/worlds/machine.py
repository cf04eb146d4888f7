"""The worlds of machines."""

import numpy as np

from tools.art import paths
from tools.art.canvas import Canvas
from tools.art.fields import Field, bell, ramp, smooth
from tools.art.paths import arch, gear, limb, oval, polar, polygon, rect, regular, spokes
from tools.art.scenery import birds, model, motes, sun
from tools.art.solids import ball, box, drum, hoop, prism, rod
from tools.art.studio import BRASS, CHINA, RUBBER, Material, Parts

OLD_BRASS = "#241406 #7c5018 #d8a440 #fff0b0"


def _toys() -> Parts:
    red, blue, green, yellow = (Material(colour, gloss=1) for colour in ("#e8342a", "#2878d8", "#34a858", "#ffc428"))
    wheels = hoop(0.16, 0.04) | rod((0, 0, 0), (0, 0, 0.16), 0.018).around(8)
    wheels = wheels.pitched(90).at(0.07, 0.2, 0.3) | wheels.pitched(90).at(0.5, 0.2, 0.3)
    cab = box(0.25, 0.36, 0.27).at(-0.44, 0.68) - box(0.14, 0.12, 1).at(-0.44, 0.82)
    key = (hoop(0.1, 0.035).pitched(90).at(0.12, 1.36).paired() | drum(0.03, 1, 1.34)).at(-0.44)
    engine: Parts = [
        (drum(0.26, -0.2, 0.68, 0.07).rolled(90).at(up=0.6) | hoop(0.26, 0.045).pitched(90).at(-0.42, 0.3, 0.31), red),
        (cab | drum(0.09, 0.8, 1.15, 0.02, -0.07).at(0.46), blue),
        (box(0.76, 0.05, 0.27).at(up=0.3) | box(0.32, 0.035, 0.33).at(-0.44, 1.06), green),
        (wheels | rod((0, 0, 0), (0, 0, 0.25), 0.02).around(10).pitched(90).at(-0.42, 0.3, 0.31), yellow),
        (
            key
            | hoop(0.26, 0.02).stacked(3, 0.28).rolled(90).at(0.02, 0.6)
            | ball(0.11).at(0.12, 0.88)
            | ball(0.09).at(0.7, 0.6),
            BRASS,
        ),
        (rod((-0.42, 0.2, 0.37), (0.5, 0.15, 0.37), 0.02), RUBBER),
        (ball(0.08).at(0.44, 1.28) | ball(0.11).at(0.33, 1.42) | ball(0.07).at(0.17, 1.5), CHINA),
    ]
    top = (drum(0.02, 0, 0.2, 0.01, -0.2) | drum(0.025, 0.2, 0.42)).rolled(18).at(0.85, 0, 0.8)
    return [
        *((solid.turned(-24), material) for solid, material in engine),
        (box(0.15, 0.15, 0.15).turned(20).at(-0.98, 0.15, 0.5) | top, blue),
        (box(0.14, 0.14, 0.14).turned(-15).at(-0.96, 0.44, 0.5), yellow),
        (
            prism(3, 0.08, -0.14, 0.14).turned(60).pitched(-90).at(-0.96, 0.66, 0.5) | ball(0.12).at(-0.5, 0.12, 0.9),
            red,
        ),
    ]


def toy_workshop(c: Canvas) -> None:
    c.rim = "#ffd8a0"
    c.wash(ramp(0.75 * c.noise(22, 5, 0.06) * smooth(abs(c.x % 12.5 - 6.25), 6.3, 5.7), "#241008 #70401c #b07838"))
    c.paint(arch(78, 50, 24, 36), c.down("#142058 #4878c0", 14, 50))
    c.light(c.fill(arch(78, 50, 24, 36)) * c.specks(400, 0.45), "#ffffff")
    c.solid(c.stroke(arch(78, 50, 24, 36) + "M78 14V50M66 32H90", 1.6), "#301808 #905828 #e0b070", 0.5)
    c.solid(c.cast(gear(15, 34, 13, 12, 0.5) + gear(31, 20, 8, 8) + gear(8, 54, 7, 8), 1.2), OLD_BRASS, 0.7)
    string = paths.curve([(-2, 6), (50, 30), (102, 4)], 12)
    c.paint(c.stroke(paths.line(string), 0.35), "#e8d0a0")
    for first, tones in enumerate(("#701010 #e84030 #ffa080", "#806010 #f8c830 #fff0a0", "#103870 #3888e0 #a0d8ff")):
        c.solid(
            c.cast("".join(polygon([(x - 3, y), (x + 3, y), (x, y + 7)]) for x, y in string[first::3]), 0.8),
            tones,
            0.8,
            rim=0,
        )
    c.paint(c.cast(rect(-5, 60, 110, 45), 2), ramp(0.2 + 0.7 * c.noise(1.6, 4, 22), "#582c10 #b87434 #f0bc70"))
    c.shade(0.5 + 0.95 * c.halo(48, 50, 110))
    c.light(c.halo(48, 36, 50), "#ffb050", 0.4)
    model(c, _toys(), 72, 2.9, 16)
    motes(c, 40, "#c09050", 0.3, 10, 60)


def _clock_face(c: Canvas, x: float, y: float, radius: float) -> None:
    c.solid(c.cast(oval(x, y, 1.16 * radius), 1), OLD_BRASS, 0.9)
    c.light(c.halo(x, y, 2.4 * radius), "#ffa838", 0.6)
    c.paint(oval(x, y, radius), ramp(c.distance(x, y) / radius, "#fffbe0 #ffe8a0 #eca848"))
    marks = c.stroke(spokes(x, y, 0.68 * radius, 0.88 * radius, 12), 0.8) + c.stroke(
        oval(x, y, 0.6 * radius) + oval(x, y, 0.94 * radius), 0.22
    )
    hands = limb([(x, y), polar(x, y, 0.82 * radius, 58)], 1.4, 0.3) + limb(
        [(x, y), polar(x, y, 0.55 * radius, -52)], 1.9, 0.5
    )
    c.paint(marks + c.fill(hands) + c.disc(x, y, 1.2), "#2c1810")


def clock_tower(c: Canvas) -> None:
    c.rim = "#ffd890"
    c.wash(c.down("#0c2434 #1c5860 #78a088 #e8b868", 0, 85))
    c.stars(90, 40)
    sun(c, 22, 26, 5, "#fffbe8 #e8e0b8", "#486860")
    c.solid(
        gear(14, 62, 24, 16, 0.6) + gear(86, 44, 20, 14, 0.6) + gear(78, 76, 14, 10),
        "#143c44 #44706c #b8b880",
        0.8,
        rim=0.2,
    )
    c.solid(
        c.stroke(spokes(14, 62, 0, 15, 6) + spokes(86, 44, 0, 12.5, 5), 2.4), "#143c44 #44706c #b8b880", 0.6, rim=0.2
    )
    c.clouds(0.85 * smooth(c.y, 52, 84), "#34585c #a8a078 #ffe8b0")
    walls = rect(38, 54, 24, 50) + rect(34, 27, 32, 30)
    course = np.floor(c.y / 2)
    bricks = smooth(abs(c.y % 2 - 1), 1, 0.75) * smooth(abs((c.x + 2 * course) % 4 - 2), 2, 1.75)
    c.solid(walls, "#140e10 #4c3428 #a07c50", 2.4, 0.2 * bricks + 0.5 * c.noise(2), 0.5)
    c.solid(
        "M33 27Q46 20 50 3Q54 20 67 27ZM31 27L34 14L37 27ZM63 27L66 14L69 27Z",
        "#08201e #1c6858 #88d8b0",
        1.4,
        0.15 * np.sin(5 * c.y),
    )
    trim = (
        rect(31, 26, 38, 2)
        + rect(32, 56, 36, 2)
        + rect(35, 58, 30, 1.6)
        + rect(32.5, 27, 2.6, 30)
        + rect(64.9, 27, 2.6, 30)
    )
    c.solid(c.cast(trim + rect(36.5, 76, 27, 1.6), 0.8), OLD_BRASS, 0.5)
    _clock_face(c, 50, 42, 11.5)
    c.shine("".join(arch(x, 72, 3, 8) for x in (44, 50, 56)) + arch(50, 24, 2.4, 4.5), "#ff9820", 0.8, 0.85)
    houses = c.rng.uniform((76, 4.8), (88, 6.5), (12, 2))
    c.edge(
        c.paint(
            "".join(f"M{9 * n - half} 101V{top + 5}l{half} -6l{half} 6V101Z" for n, (top, half) in enumerate(houses)),
            "#0c161c",
        ),
        0.4,
    )
    c.shine("".join(rect(9 * n - 0.7, top + 5, 1.4, 2) for n, (top, _) in enumerate(houses)), "#ff9820", 0.6, 0.8)
    c.paint(birds(c, 6, 78, 20, 9), "#08141c")


def _bee(c: Canvas, x: float, y: float, size: float, turn: float) -> None:
    place = f"translate({x} {y}) rotate({turn}) scale({size})"
    wings = (
        "M2 -3C12 -16 27 -14 25 -7C23 -2 10 -1 2 -3Z"
        "M-2 -3C-12 -16 -27 -14 -25 -7C-23 -2 -10 -1 -2 -3Z"
        "M2 -2C12 -2 19 2 16 6C12 8 6 3 2 -2ZM-2 -2C-12 -2 -19 2 -16 6C-12 8 -6 3 -2 -2Z"
    )
    c.paint(c.cast(c.fill(wings, place), 2 * size, 0.7), "#30c8f0", 0.4)
    c.shine(
        c.stroke(
            wings + "M3 -3L23 -9M-3 -3L-23 -9M11 -6L17 -12M-11 -6L-17 -12M1 -13Q3 -19 7 -19M-1 -13Q-3 -19 -7 -19",
            0.45,
            place,
        ),
        "#20d8ff",
        0.8 * size,
    )
    body = c.fill("M0 1C9 2 9 14 0 22C-9 14 -9 2 0 1Z" + oval(0, -3, 5, 5.4) + oval(0, -10.5, 4, 3.4), place)
    c.solid(c.cast(body, 1.5 * size, 0.8), "#04030c #1c1838 #8080c0", 1.8 * size, rim=0.8)
    c.shine(body * c.stroke("M-8 5Q0 8 8 5M-8 10Q0 13 8 10M-8 15Q0 18 8 15", 2, place), "#ffb800", size)
    c.shine(
        c.fill(oval(-2.4, -11, 1.2, 1.7) + oval(2.4, -11, 1.2, 1.7) + regular(0, -3, 1.8, 6), place),
        "#20d8ff",
        0.6 * size,
    )


def neon_hive(c: Canvas) -> None:
    c.rim = "#ff60d8"
    c.wash(ramp(c.distance(50, 48) / 70, "#500c68 #1c0838 #08041c"))
    centres = [(50 + 13.9 * (column + row % 2 / 2), 48.0 + 12 * row) for row in range(-4, 5) for column in range(-4, 4)]
    c.rng.shuffle(centres)

    def bulged(cells: list[paths.Point], radius: float) -> Field:
        swell = 0.56 + 0.43 * c.distance(50, 48) / 72
        return c.read(
            c.fill("".join(regular(*at, radius, 6) for at in cells)), 50 + (c.x - 50) * swell, 48 + (c.y - 48) * swell
        )

    c.solid(1 - bulged(centres, 6.9), "#06030f #241448 #6848a0", 0.6, rim=0.3)
    for cells, colour in ((centres[:30], "#ff20b0"), (centres[30:44], "#10c8ff"), (centres[44:56], "#ffa010")):
        inner, fade = bulged(cells, 5.8), smooth(c.distance(50, 48), 80, 20)
        c.light(inner * (1.15 - c.blur(inner, 2.4)) * fade * (0.8 + 0.2 * np.sin(7 * c.y)), colour, 0.9)
        c.shine((bulged(cells, 6.25) - inner) * fade, colour, 0.9)
    c.paint(bell(c.distance(50, 48), 0, 24), "#14062c", 0.9)
    _bee(c, 50, 46, 1.12, 14)
    _bee(c, 20, 70, 0.36, 50)
    _bee(c, 81, 25, 0.3, -120)
    motes(c, 40, "#ff80e0")


WORLDS = toy_workshop, clock_tower, neon_hive
