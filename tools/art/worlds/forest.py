"""The worlds of the forest."""

import numpy as np

from tools.art import paths
from tools.art.canvas import Canvas
from tools.art.fields import Field, bell, noise_at, ramp, smooth
from tools.art.paths import branches, limb, oval, polar
from tools.art.scenery import birds, blades, foliage, model, motes, ridge, scatter, sun
from tools.art.solids import ball, box, drum, prism
from tools.art.studio import CHINA

MOSS = "#0a2410 #2c6818 #7cb828 #e4f880"


def _trunks(c: Canvas, count: int, width: float, colour: str) -> None:
    places = c.rng.uniform((0, -7, 0.5), (100, 7, 1.2), (count, 3))
    c.paint(
        "".join(
            limb([(x, 80), (x - lean, 40), (x + lean, -5)], width * size, 0.6 * width * size)
            for x, lean, size in places
        ),
        colour,
    )


def _moss(c: Canvas, mask: Field, depth: float) -> None:
    c.solid(c.rough(mask, 0.45, 0.7), MOSS, depth, 0.45 * c.noise(0.8, 2) + 1.6 * c.noise(5, 2), 0.15)


def _fern(x: float, y: float, length: float, lean: float) -> str:
    spine = paths.curve([(x, y), polar(x, y, 0.8 * length, 0.4 * lean), polar(x, y, length, 1.5 * lean)], 17)
    leaves = (
        limb([at, polar(*at, length * 0.22 * (1.05 - n / 17), lean * (0.4 + n / 9) + side)], length / 22)
        for n, at in enumerate(spine)
        for side in (-70, 70)
    )
    return "".join(leaves) + limb(spine, 0.6)


def moss_garden(c: Canvas) -> None:
    c.rim = "#f4ffb0"
    c.wash(ramp(c.distance(38, 18) / 85, "#d8ec98 #5c9c50 #1c5434 #0c2c20"))
    for count, width, colour in ((14, 2.5, "#2c6840"), (7, 5, "#123824")):
        _trunks(c, count, width, colour)
        c.mist(c.halo(40, 40, 90), "#a8d880", 0.4)
    foliage(c, [(4, 6, 20), (92, 8, 24), (60, -2, 14)], "#0c3018 #34782c #b0dc50", 1.2)
    _moss(c, c.fill(oval(12, 68, 26, 15) + oval(88, 66, 28, 16)), 4)
    c.mist(bell(c.y, 62, 9), "#a8d880", 0.2)
    _moss(c, c.cast(oval(50, 92, 70, 24), 3, 0.4), 4)
    roof = (
        prism(6, 0.52, 1.14, 1.2)
        | drum(0.52, 1.18, 1.46, 0.02, 0.43)
        | ball(0.1).at(up=1.53)
        | ball(0.06).at(0, 1.23, 0.58).around(6).turned(30)
    )
    chamber = box(0.24, 0.2, 0.24).at(up=0.95) - box(0.14, 0.13, 1).at(up=0.95) - box(1, 0.13, 0.14).at(up=0.95)
    lantern = (
        roof | chamber | prism(6, 0.36, 0.64, 0.76) | drum(0.17, 0.1, 0.66, 0.02, 0.04) | prism(6, 0.34, 0, 0.15, 0.04)
    )
    stone = model(c, [(lantern.turned(14), CHINA)], 75, 3, 13, "#0c1812 #34463c #788470 #c8ccb0", 0.6)
    _moss(c, stone * smooth(c.noise(5) + 0.33 * bell(c.y, 30, 5) + 0.3 * bell(c.y, 76, 5), 0.66, 0.7), 1)
    c.shine(paths.rect(47.8, 40.5, 7.6, 7.6), "#ff9010", 2.4, 1.1)
    for x, y, size in ((22, 78, 13), (78, 80, 15), (50, 98, 18)):
        _moss(c, c.cast(oval(x, y, size, 0.62 * size), 2, 0.7), size / 4)
    ferns = "".join(
        _fern(x, y, 30, lean) for x, y, leans in ((3, 84, (8, 32, 55)), (98, 86, (-10, -34, -58))) for lean in leans
    )
    c.solid(c.cast(ferns, 1), "#06200e #1c6428 #78c848", 0.5, rim=0.25)
    flowers = [*scatter(c, 9, 25, 73, 8, 3), *scatter(c, 10, 74, 74, 9, 3)]
    c.solid("".join(paths.star(*at, 1.2, 0.6, 5) for at in flowers), "#d070a0 #ffd8ec #ffffff", 0.3)
    c.rays(22, -12, "#fff8b8", 0.55)
    motes(c, 45, "#e8f070")


def _mushroom(c: Canvas, x: float, y: float, size: float, lean: float, cap: str, gleam: str) -> None:
    """`y` is the rim of its cap."""
    stem = limb(
        [(x - 1.5 * lean * size / 60, y + 2.1 * size), (x - 0.4 * size * lean / 12, y + size), (x, y)],
        0.46 * size,
        0.2 * size,
    )
    tilt = f"translate({x} {y}) rotate({lean}) scale({size / 30})"
    c.light(c.halo(x, y + 0.3 * size, 1.3 * size), gleam, 0.5)
    c.paint(c.fill(oval(0, 0, 29, 7.5), tilt), ramp(c.distance(x, y) / size, f"#ffffff {gleam} #302070"))
    gills = "".join(
        paths.line([(0, 0), (right, down / 3.9)])
        for right, down in (polar(0, 0, 29, turn) for turn in range(0, 360, 6))
    )
    c.paint(c.stroke(gills, 0.3, tilt), "#281858", 0.6)
    stalk = c.solid(stem, "#1c1448 #6c5ca8 #e0d0f0", size / 11, 0.3 * c.noise(8, 3, 0.08), 0.2)
    c.light(stalk * c.halo(x, y, 0.9 * size), gleam, 0.7)
    top = c.solid(
        c.fill("M-31 1C-30 -14 -14 -22 0 -22C14 -22 30 -14 31 1C22 -7 -22 -7 -31 1Z", tilt),
        cap,
        size / 6.5,
        0.25 * c.noise(2, 3),
    )
    spots = (
        (-20, -9, 2.6),
        (-10, -15, 3.2),
        (3, -10, 3.6),
        (14, -15, 2.4),
        (22, -8, 2.4),
        (-8, -8, 1.5),
        (2, -19, 1.8),
        (13, -8, 1.3),
    )
    c.shine(top * c.fill("".join(oval(a, b, r, 0.6 * r) for a, b, r in spots), tilt), "#ffd8b0", size / 50, 0.75)


def giant_fungi(c: Canvas) -> None:
    c.rim, pink = "#ffb8f0", "#300838 #a01868 #f84888 #ffc0b8"
    c.wash(c.down("#140a38 #381c78 #6444b0 #1c2860"))
    c.stars(120, 50)
    for x, y, size in ((10, 34, 13), (88, 26, 15), (32, 54, 8), (68, 52, 9)):
        _mushroom(c, x, y, size, c.rng.uniform(-10, 10), "#281858 #5838a0 #a078d8", "#6070e0")
    c.mist(0.5 + 0.5 * smooth(c.y, 30, 70), "#44309a", 0.6)
    c.solid(ridge(c, 72, 4), "#0c1038 #1c2c68 #3878a8", 2, c.noise(2), 0.1)
    _mushroom(c, 51, 38, 28, 7, pink, "#38e0f0")
    _mushroom(c, 21, 62, 12, -13, "#401018 #d85820 #ffb048 #fff0b0", "#ffc058")
    _mushroom(c, 79, 62, 13, 12, pink, "#38e0f0")
    c.paint(ridge(c, 84, 4) + c.fill(blades(c, 90, (0, 84, 100, 92), 11, 0.9)), c.down("#14285c #050820", 74, 92))
    motes(c, 100, "#58f0e0", 0.42, 25, 90)


def _stag(c: Canvas) -> None:
    """A giant of bark and moss in mid-stride, whose antlers are trees."""
    bark = "#0c0808 #2c1a14 #684024 #d8a058"
    far_legs = "M46 58Q49 68 48 73L50 92H53L52.4 73L55 60ZM66 58Q66 66 71 72L66 92H69L75.4 72Q73 66 75 58Z"
    c.solid(c.rough(far_legs, 0.4, 2), "#141c1c #2c2c24 #786440", 1, 0.6 * c.noise(6, 3, 0.15), 0.4)
    antlers = "".join(
        limb([(32, 37), bend, root], 2.8, 2.2)
        + branches(c.rng, root, lean, 6.5, 2.3, 4)
        + branches(c.rng, root, lean + fork, 6, 1.8, 3)
        for bend, root, lean, fork in (((27, 35), (25, 30), -8, -50), ((38, 36), (42, 30), 12, 52))
    )
    autumn = "#481008 #b83c10 #f49424 #ffec88"
    foliage(c, [(15, 21, 8), (25, 15, 9), (43, 14, 10), (55, 21, 9)], autumn, 0.7)
    c.solid(antlers, bark, 0.6, rim=0.5)
    foliage(c, [(11, 25, 4), (20, 15, 5), (34, 13, 5), (50, 15, 6), (59, 26, 4.5)], autumn, 0.6)
    for x, height in ((53, 12), (58, 17), (63, 13), (68, 18), (73, 12), (77, 8)):
        c.solid(paths.fir(c.rng, x, 50, height), "#061c14 #1c4828 #88a840", 0.7, rim=0.5)
    body = (
        "M17.5 44.5Q17 42.5 19 41.8L26 37.5Q30 34.5 34 36.5L42 33.5Q41 38 36.5 39.5Q41 46 49 46.5Q60 50 70 47.5"
        "Q78 46.5 81 51L85 49.5Q85 54 82 55.5Q82 63 81 67L86.5 73L88 92H85L82.5 75Q74 70 70.5 63Q60 67 48 65.5"
        "L45 66Q40 69 35.5 72L38 82L35.5 85L31 71Q33 67 36.5 63Q31 60 30.5 55L29 55.5Q27.5 50 27.5 46.5Q22 47.5 17.5 "
        "44.5Z"
    )
    muscles = 5 * c.blur(c.fill(oval(44, 57, 5, 8) + oval(76, 57, 5, 8)), 1.6)
    grain = noise_at(c.x / 9, (c.y - 9 * np.sin(c.x / 9)) / 1.3, 3, ridged=True)
    hide = c.solid(c.rough(body, 0.3, 2), bark, 2, 0.45 * muscles + 0.55 * grain, 0.9)
    _moss(c, c.blur(hide, 0.4) * smooth(c.y + 12 * c.noise(7, 3, 0.3), 58, 57) * smooth(c.x, 38, 40), 1.2)
    vines = "".join(
        limb([(x, 62), (x - 1, 67), (x + 1, end)], 1.5) for x, end in c.rng.uniform((49, 66), (70, 75), (13, 2))
    )
    c.solid(c.rough(vines, 0.6, 1), "#06180c #1c4418 #689028", 0.5, rim=0.2)
    c.shine(
        c.stroke("M43 57a1.6 1.6 0 1 1 2 2a3.4 3.4 0 1 1 3 -4M75 58a1.4 1.4 0 1 1 2 1.6a3 3 0 1 1 2 -4", 0.4),
        "#a8ff60",
        0.7,
        0.8,
    )
    c.shine("M25.5 41Q27 39 29.4 39.4Q28 41.6 25.5 41Z", "#c8ff70", 0.9, 1.6)


def walking_wood(c: Canvas) -> None:
    c.light_from, c.rim = (-0.6, -0.8), "#ffe0a0"
    c.wash(c.down("#123c50 #3c8484 #d8d898 #f8b860", 0, 78))
    c.clouds(0.55 * smooth(c.y, 50, 5), "#34686c #90b49c #fff0c0", 10, 3)
    sun(c, 20, 58, 6, "#ffffff #fff4c8", "#c88830")
    c.paint(ridge(c, 66, 9), "#88a488", 0.75)

    def firs(level: float, height: float, step: int, colour: str, haze: float) -> None:
        trees = (
            paths.fir(c.rng, x, level + c.rng.uniform(0, 3), height * c.rng.uniform(0.5, 1))
            for x in range(0, 103, step)
        )
        c.paint(np.maximum(c.fill("".join(trees)), ridge(c, level, 1)), colour)
        c.mist(bell(c.y, level + 2, 4.5), "#f0dca0", haze)

    firs(74, 7, 2, "#78987c", 0.6)
    firs(81, 9, 2, "#447460", 0.5)
    c.rays(20, 58, "#ffd890", 0.2, 60)
    giant = Canvas("stag", c.rows)
    giant.rim = c.rim
    _stag(giant)
    c.place(giant.image(), 57, 53, 92)
    firs(90, 11, 2, "#1c4838", 0.25)
    firs(101, 18, 4, "#0a2420", 0)
    c.paint(birds(c, 9, 86, 40, 8), "#14302c")
    c.paint("".join(oval(*at, 0.6, 0.3) for at in scatter(c, 34, 76, 28, 18, 10)), "#f8a030")


WORLDS = moss_garden, giant_fungi, walking_wood
