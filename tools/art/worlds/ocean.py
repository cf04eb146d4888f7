"""The worlds of the ocean."""

from collections.abc import Sequence

import numpy as np

from tools.art import paths
from tools.art.canvas import Canvas
from tools.art.fields import bell, mix, noise_at, ramp, smooth
from tools.art.paths import branches, limb, oval, polar
from tools.art.scenery import blades, fish, model, motes, ridge, rock, scatter
from tools.art.solids import Solid, ball, below, box, drum
from tools.art.studio import CHINA


def _anemone(c: Canvas, x: float, y: float, radius: float, tones: str) -> None:
    for reach in (radius, 0.62 * radius):
        arms = (
            limb(
                [(x, y), polar(x, y, 0.6 * reach, turn), polar(x, y, reach * c.rng.uniform(0.8, 1.1), turn + 22)],
                1.5,
                0.5,
            )
            for turn in range(0, 360, 17)
        )
        c.solid(c.cast("".join(arms), 0.7, 0.5), tones, 0.35)
    c.solid(oval(x, y, radius / 5), "#a04a20 #ffd070 #fff8d0", 0.6)


def tide_pool(c: Canvas) -> None:
    c.shadow = "#04323c"
    shore = c.distance(50, 49, 0.88) + 12 * (c.noise(24, 3) - 0.5)
    c.wash(ramp(shore / 50 + 0.1 * c.noise(1, 2), "#03507c #057c9c #10a8ac #5cc8ac #a8a070"))
    pebbles = "".join(
        oval(*at, c.rng.uniform(0.7, 2), c.rng.uniform(0.6, 1.4)) for at in scatter(c, 60, 50, 50, 44, 40)
    )
    c.solid(c.cast(pebbles, 0.5, 0.3), "#17707c #4fb8b0 #d0f4dc", 0.6, rim=0)
    c.solid(c.cast(blades(c, 16, (18, 66, 34, 76), 24, 2), 1, 0.3), "#07483a #1c9a58 #a0e878", 0.5, rim=0)
    _anemone(c, 72, 33, 9, "#7a1a68 #f060a8 #ffe0f0")
    _anemone(c, 27, 38, 6.5, "#3a2a90 #9a78f0 #f0e0ff")
    arms = [[(50, 50), polar(50, 50, 12, turn - 6), polar(50, 50, 22, turn + 10)] for turn in range(12, 372, 72)]
    star = c.cast("".join(limb(arm, 11.5, 2.2) + oval(*arm[-1], 1.1) for arm in arms), 1.8, 0.7)
    c.solid(star, "#8a1410 #f4501c #ff9a40 #ffe0a0", 2, 0.35 * c.noise(0.8, 2))
    c.solid(
        "".join(oval(*at, 0.85 - 0.06 * n) for arm in arms for n, at in enumerate(paths.curve(arm, 9))),
        "#e08040 #ffe8c0 #ffffff",
        0.3,
        rim=0,
    )
    c.paint(c.cast(fish(c, 6, 68, 66, 9), 1.4, 0.4), "#ffe45a")
    caustics = noise_at(c.x / 8, c.y / 6, 2, ridged=True)
    c.light(smooth(caustics, 0.8, 1) * (1 - 0.75 * star), "#b8ffe8", 0.28)
    c.paint(bell(shore + 4 * c.noise(2), 41, 1.1), "#ffffff", 0.5)
    for reach, tones in ((50, "#1c1e2c #5e5660 #b8a48e #f4e4c4"), (62, "#12141e #403c4a #8e7e72 #dcc8a4")):
        for start in (0, 19):
            stones = "".join(
                oval(*polar(50, 50, reach + c.rng.uniform(-2, 3), turn), c.rng.uniform(8, 12), c.rng.uniform(7, 10))
                for turn in range(start, 360, 38)
            )
            mask = rock(c, c.cast(stones, 1.8, 0.7), tones)
            c.paint(mask * smooth(c.noise(7, 6), 0.58, 0.68), ramp(c.noise(1, 2), "#1c4420 #7aa834"), 0.8)


def _temple() -> Solid:
    columns = drum(0.055, 0.2, 0.86) | box(0.08, 0.025, 0.08, 0.01).at(up=0.84)
    colonnade = (
        columns.at(0.15, 0, 0.5) | columns.at(0.45, 0, 0.5) | columns.at(0.45, 0, 0.15) | columns.at(0.45, 0, -0.2)
    ).paired()
    gable = box(0.6, 0.2, 0.6, 0.01).at(up=1.06) & Solid(lambda x, y, _: 0.93 * (y + 0.4 * abs(x) - 1.2))
    gable -= box(0.6, 0.1, 0.04).at(0, 1.05, 0.6) & Solid(lambda x, y, _: 0.93 * (y + 0.4 * abs(x) - 1.14))
    dome = (ball(0.38).at(up=1.3) - below(1.3)) | drum(0.41, 1, 1.32) | drum(0.06, 1.6, 1.86, 0.01, 0.05)
    steps = box(0.62, 0.2, 0.66) | box(0.72, 0.13, 0.76) | box(0.82, 0.06, 0.86)
    stumps = drum(0.08, -0.1, 0.62).rolled(12).at(1, 0, 0.7) | drum(0.08, -0.1, 0.4).rolled(-8).at(-0.9, 0, 1)
    building = (
        colonnade
        | (gable - ball(0.17).at(0.6, 1, 0.6))
        | dome.at(near=-0.15)
        | steps
        | box(0.33, 0.45, 0.3).at(0, 0.5, -0.1)
    )
    return (building | stumps).turned(-20).rolled(-5)


def sunken_city(c: Canvas) -> None:
    c.light_from, c.rim = (-0.3, -0.95), "#8ff0ff"
    c.wash(c.down("#49c8e8 #1478c0 #0a3f88 #061c48"))
    c.light(
        smooth(noise_at(c.x / 7, 90 / (24 - c.y.clip(0, 22)), 3, ridged=True), 0.7, 1) * smooth(c.y, 20, 0),
        "#d0ffff",
        0.5,
    )
    for foot, colour in ((56, "#0e58a0"), (68, "#083878")):
        towers = windows = ""
        for x in range(int(c.rng.integers(6)), 104, 11):
            width, height = c.rng.uniform(5, 9), c.rng.uniform(16, 36)
            towers += paths.arch(x, foot + 9, width, height) + limb(
                [(x, foot + 10 - height), (x, foot + 4 - height)], 1
            )
            windows += paths.arch(x, foot + 18 - height, width / 4, 3.4)
        c.edge(c.paint(np.maximum(c.fill(towers), ridge(c, foot, 3)), colour), 0.18)
        c.light(windows, "#50e8e0", 0.4)
        c.mist(smooth(c.y, foot - 16, foot + 6), "#1460a8", 0.3)
    rock(c, ridge(c, 73, 3), "#05204c #0c4480 #2c88b0", rim=0.1)
    temple = model(c, [(_temple(), CHINA)], 72, 3.1, 10, "#041a44 #0c4484 #2478a4 #58b4c4 #b8ecd8", 0.3)
    c.paint(temple * smooth(c.noise(4, 5, 0.6), 0.6, 0.72), "#0c6a5c", 0.7)
    c.light(c.halo(47, 60, 14), "#ffa020", 0.8)
    c.rays(34, -22, "#a8f4ff", 0.75, 90)
    rock(c, ridge(c, 86, 7), "#020a20 #08244c #185880")
    for x, y, tones in ((16, 86, "#601848 #e0587c #ffb8a8"), (84, 84, "#70301c #f08a48 #ffd898")):
        c.solid("".join(branches(c.rng, (x, y), lean, 6, 1.8, 4) for lean in (-35, 0, 35)), tones, 0.4)
    c.solid(
        blades(c, 9, (0, 98, 10, 104), 70, 3) + blades(c, 9, (90, 98, 100, 104), 70, 3),
        "#021420 #05383c #14806c",
        0.7,
        rim=0.2,
    )
    c.paint(fish(c, 14, 75, 33, 11) + fish(c, 7, 23, 48, 7), "#ffd970")
    motes(c, 90, "#70c8e8", 0.3)


def _tentacle(c: Canvas, spine: Sequence[paths.Point], width: float, tones: str) -> None:
    c.solid(c.cast(limb(spine, width, 0.5), 1.5, 0.5), tones, width / 4.5, 0.3 * c.noise(1.2, 2), 0.45)
    cups = "".join(
        oval(x, y + 0.2 * width * (1 - n / 25), 0.14 * width * (1.1 - n / 25))
        for n, (x, y) in enumerate(paths.curve(spine, 25))
        if n > 3
    )
    c.light(c.stroke(cups, 0.36), "#ffb090", 0.55)


def _submarine(c: Canvas, x: float, y: float) -> None:
    """Small and yellow, with its lamp on the kraken."""
    place = f"translate({x} {y}) rotate(-20)"
    beam = c.blur(c.fill("M-9 0L-44 -11V13Z", place), 1.2) * smooth(c.distance(x, y), 44, 6)
    c.colour *= 1 + 1.6 * beam[..., None]
    c.light(beam, "#ffe8b0", 0.4)
    c.solid(
        c.fill("M-3 -3V-7H-2V-10H-4V-11H-1V-7H2L3 -3ZM6 0L11 -4.5H12.4V4.5H11Z", place), "#301804 #a06010 #ffc850", 0.5
    )
    c.solid(c.fill(oval(0, 0, 10, 4.6), place), "#381804 #c07c10 #ffd030 #fff8c0", 1.6)
    ports = "".join(oval(right, 0, 1.2) for right in (-4, 0, 4))
    c.paint(c.stroke(ports, 1, place), "#402008")
    c.shine(c.fill(ports + oval(-9.6, 0, 0.9, 1.4), place), "#a0f0ff", 0.7)
    bubbles = "".join(oval(*spot) for spot in c.rng.uniform((x + 9, y - 24, 0.3), (x + 16, y - 5, 0.9), (14, 3)))
    c.light(c.stroke(bubbles, 0.2), "#c0fff8", 0.6)


def kraken_trench(c: Canvas) -> None:
    c.light_from, c.rim, skin = (-0.25, -0.97), "#58f0d8", "#14041c #5c0f38 #b82c4c #ff8a78"
    c.wash(mix(c.down("#0a5c68 #06283c #020814"), "#38d8c0", 0.8 * c.halo(50, 8, 62) * (0.6 + 0.8 * c.noise(14))))
    c.rays(50, -25, "#60f0d8", 0.7)
    rock(
        c,
        "M-5 -5H20L15 22L22 44L17 66L30 105H-5ZM105 -5H82L87 20L79 48L85 70L72 105H105Z",
        "#031420 #07303e #146068",
        4,
        0.15,
    )
    for spine in (
        [(46, 60), (10, 74), (8, 30), (32, 28), (20, 12), (15, 20)],
        [(54, 60), (92, 76), (94, 34), (66, 26), (80, 10), (86, 19)],
    ):
        _tentacle(c, spine, 8, "#0c0618 #3c1038 #80284c #c86068")
    mantle = "M50 15C66 17 71 34 64 46C68 52 66 62 58 66H42C34 62 32 52 36 46C29 34 34 17 50 15Z"
    for spine in (
        [(42, 60), (22, 84), (-6, 60), (22, 38), (30, 56), (21, 56)],
        [(58, 60), (80, 86), (108, 62), (78, 40), (70, 56), (79, 58)],
        [(46, 60), (44, 86), (14, 100), (12, 74), (26, 78)],
        [(54, 60), (54, 84), (84, 102), (90, 76), (74, 79)],
        [(50, 60), (56, 80), (36, 90), (56, 104)],
    ):
        _tentacle(c, spine, 9.5, skin)
    head = c.fill(mantle) * smooth(c.y, 67, 60)
    c.solid(head, skin, 5, 0.45 * c.noise(2.4, 3), 0.6)
    c.light(head * c.specks(900, 0.6, 14, 44), "#ff9c90", 0.3)
    for side in ("", "translate(100 0) scale(-1 1)"):
        eye = "M36.5 48Q43 49 47 55Q38 58 36.5 48Z"
        c.paint(c.blur(c.stroke(eye, 3, side), 0.6), "#14041c", 0.85)
        c.shine(c.fill(eye, side), "#ffb010", 1.3, 1.3)
        c.paint(c.fill(oval(41.3, 52.5, 0.8, 2.5), side), "#14041c")
    c.mist(smooth(c.y, 70, 105), "#020814", 0.8)
    rock(c, "M-5 20L6 34L4 60L14 105H-5ZM105 24L95 40L97 66L88 105H105Z", "#010409 #04141e #0c3c48", 3)
    _submarine(c, 79, 42)
    motes(c, 110, "#48d8d0", 0.32)


WORLDS = tide_pool, sunken_city, kraken_trench
