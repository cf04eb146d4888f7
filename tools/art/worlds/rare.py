"""The five worlds that are alone in their dimensions."""

from itertools import pairwise

import numpy as np

from tools.art import paths
from tools.art.canvas import Canvas
from tools.art.fields import bell, noise_at, ramp, smooth
from tools.art.paths import limb, oval, polygon
from tools.art.scenery import birds, crystal, foliage, model, motes, nebula, ridge, rock, scatter, sun
from tools.art.solids import Solid, ball, box, rod
from tools.art.studio import CHINA


def black_star(c: Canvas) -> None:
    fire = "#000000 #48106c #d83c48 #ffa840 #fffbe8"
    c.wash("#030209")
    nebula(c, "#3c1880", bell(c.y + 0.5 * c.x, 70, 36))
    c.stars(420)
    distance, angle = c.distance(50, 48), c.angle(50, 48)
    lensed = noise_at(distance * 0.9, 1.4 * np.sin(angle) + 5, 4)
    c.light(
        np.ones_like(c.x),
        ramp(np.exp(-np.maximum(distance - 17, 0) / 7) * (0.45 + 0.6 * lensed) * (0.85 + 0.2 * np.cos(angle)), fire),
    )
    along, across = 0.96 * (c.x - 50) - 0.28 * (c.y - 48), (0.28 * (c.x - 50) + 0.96 * (c.y - 48)) / 0.2
    orbit = np.hypot(along, across)
    streaks = noise_at(orbit * 0.42, 1.6 * along / (orbit + 1) + orbit / 14, 5)
    disc = smooth(orbit, 18, 23) * np.exp(-np.maximum(orbit - 24, 0) / 21) * (0.5 + streaks - along / 190)
    c.paint(c.disc(50, 48, 16), "#000000")
    c.light(bell(distance, 16.2, 0.35), "#fff0d0", 1.2)
    c.light(1 - c.disc(50, 48, 16) * (across < 0), ramp(disc, fire))
    c.light_from, c.rim = (-0.7, -0.7), "#ffa860"
    rubble = "".join(oval(*at, c.rng.uniform(0.5, 2.4)) for at in scatter(c, 12, 74, 72, 20, 9))
    rock(c, rubble, "#020106 #140c20 #a05848", 0.9, 0.8)
    for x, y in ((24, 24), (80, 18), (20, 76)):
        c.sparkle(x, y, 2.4, "#90a8ff")


def quartz_cave(c: Canvas) -> None:
    c.light_from, c.rim, c.shadow = (0, 1), "#e0a0ff", "#12062c"
    amethyst, aqua = "#1c0848 #6428c0 #b878f4 #f8e0ff #ffffff", "#101858 #3068c8 #70d8f4 #f0ffff"
    c.wash(ramp(c.distance(50, 48) / 60 + 0.3 * (c.noise(9, 6) - 0.5), "#b870e0 #58289c #280e60 #12062c"))
    for radius, tones in ((36, "#28105c #48248c #a068d8"), (46, "#0a041c #201044 #6838a0")):
        rock(c, 1 - c.fill(paths.star(50, 50, radius + 5, radius - 3, 11, radius)), tones, 3.5, 0.3)
    for x, length, lean in ((16, 32, 152), (30, 24, 168), (71, 27, 196), (87, 35, 212)):
        crystal(c, (x, 0), length, 6, lean, aqua)
    rock(c, 1 - ridge(c, 7, 5, 12), "#060214 #180a34 #6038a0", 2, 0.5)
    c.rays(50, 56, "#f0c0ff", 0.3, 50)
    rock(c, ridge(c, 77, 3), "#0c0420 #28124c #7848b0")
    for x, length, width, lean in (
        (42, 38, 10, -25),
        (58, 42, 11, 22),
        (50, 58, 15, -3),
        (39, 27, 9, -54),
        (62, 28, 9, 52),
        (53, 24, 9, 12),
        (45, 16, 7, -22),
    ):
        crystal(c, (x, 81), length, width, lean, amethyst)
    for x, length, lean in ((12, 24, 14), (17, 14, 44), (89, 26, -12), (84, 15, -42)):
        crystal(c, (x, 84), length, 6, lean, aqua)
    c.light_from = (0, -1)
    rock(c, ridge(c, 77, 3, 12), "#060214 #180a34 #6038a0", 2, 0.5)
    for x, y, size in ((49, 22, 5), (73, 41, 3.5), (27, 45, 3), (84, 59, 2.4)):
        c.sparkle(x, y, size, "#f0d0ff")
    motes(c, 60, "#c890ff", 0.3)


def _isle(c: Canvas, x: float, y: float, size: float) -> None:
    keel = [
        (-1, 0),
        (1, 0),
        (0.85, 0.35),
        (0.62, 0.45),
        (0.5, 0.85),
        (0.3, 0.7),
        (0.05, 1.35),
        (-0.25, 0.8),
        (-0.45, 0.9),
        (-0.6, 0.45),
        (-0.85, 0.35),
    ]
    stone = c.rough(polygon((x + size * a, y + size * b) for a, b in keel), size / 18, size / 5)
    c.solid(
        stone,
        "#242440 #6c5454 #c09468 #fce0a8",
        size / 7,
        size / 13 * (c.noise(size / 2, 5, 0.35) + 0.5 * c.noise(size / 9, 2, 5)),
        0.2,
    )
    c.solid(
        c.cast(c.rough(oval(x, y, 1.04 * size, 0.19 * size), size / 26, size / 9), size / 30),
        "#145028 #58ac34 #d8f070",
        size / 12,
        0.3 * c.noise(1),
    )
    crowns = [
        (x + size * a, y - size * b, size * r)
        for a, b, r in ((-0.62, 0.26, 0.24), (-0.4, 0.38, 0.25), (0.66, 0.2, 0.19))
    ]
    c.paint("".join(limb([(a, y), (a, b)], size / 16, size / 26) for a, b, _ in crowns), "#402818")
    foliage(c, crowns, "#0c3c28 #389838 #c8ec60", max(0.3, size / 36))
    fall = c.blur(
        c.fill(limb([(x + 0.3 * size, y), (x + 0.42 * size, y), (x + 0.4 * size, y + 1.7 * size)], size / 9, size / 4)),
        0.2,
    )
    c.paint(
        fall * smooth(c.y, y + 1.7 * size, y + 0.5 * size), ramp(c.noise(9, 3, 0.06), "#58b8f0 #e8fcff #ffffff"), 0.92
    )


def floating_isles(c: Canvas) -> None:
    c.shadow = "#182848"
    c.wash(c.down("#1054b8 #3490e0 #80c4f0 #c0d8f0"))
    c.light(c.halo(14, 12, 50), "#fff0c0", 0.45)
    c.clouds(0.4 + 0.4 * smooth(c.y, 40, 80), "#6090d4 #b4d0f0 #ffffff", 14)
    for x, y, size in ((16, 56, 9), (84, 30, 8.5), (80, 64, 5), (24, 24, 4.5)):
        _isle(c, x, y, size)
    c.mist(np.ones_like(c.x), "#88c0f0", 0.18)
    _isle(c, 50, 44, 25)
    c.solid(paths.rect(49, 27, 6, 17) + paths.rect(54, 35, 7, 9), "#687098 #e8e0d8 #ffffff", 1.2, rim=0)
    c.solid("M47.5 27.5L52 18L56.5 27.5ZM55 35.5V31.5H60L62.5 35.5Z", "#701828 #e04830 #ffa070", 0.8, rim=0)
    c.paint(paths.arch(52, 33, 1.5, 3) + paths.arch(52, 44, 2.2, 4) + paths.arch(58, 41, 1.4, 2.6), "#303858")
    c.clouds(smooth(c.y, 70, 98), "#5878c0 #b8c8ec #fff8e8", 13)
    c.paint(birds(c, 6, 70, 19, 8), "#ffffff")


def _skull() -> Solid:
    cheeks = rod((0.3, 0.3, 0.46), (0.52, 0.38, 0.15), 0.11) | rod((0.08, 0.7, 0.56), (0.42, 0.76, 0.42), 0.085)
    head = ball(0.62).at(up=0.82).melt(box(0.3, 0.26, 0.26, 0.18).at(0, 0.3, 0.33), 0.2).melt(cheeks.paired(), 0.12)
    hollows = (
        ball(0.185).at(0.26, 0.55, 0.54)
        | ball(0.2).at(0.24, 0.56, 0.34)
        | rod((0.045, 0.28, 0.6), (0, 0.42, 0.58), 0.06)
    )
    teeth = box(0.04, 0.11, 0.04, 0.03).at(0, 0.02, 0.29).around(20).at(near=0.28)
    horn = ball(0.17).at(0.52, 1.04)
    for step, (start, end) in enumerate(pairwise(paths.curve([(0.52, 1.04), (1.1, 1.1), (0.86, 1.68)], 13))):
        horn |= rod((float(start[0]), float(start[1]), 0), (float(end[0]), float(end[1]), 0), 0.155 - 0.012 * step)
    return ((head - hollows.paired()) | teeth | horn.paired()).turned(-18).rolled(-9)


def _sword(c: Canvas, x: float, foot: float, size: float, lean: float, tones: str) -> None:
    place = f"translate({x} {foot}) rotate({lean}) scale({size})"
    blade = "M-2.2 4L-3 -18L-1.8 -19.5L-3 -21V-34H3V-12L2 -11L2.8 -9L2.2 4Z"
    hilt = "M-10 -32Q-9 -37 -1.3 -37V-46H1.3V-37Q9 -37 10 -32Q6 -35 0 -33Q-6 -35 -10 -32Z" + oval(0, -47.5, 2.4)
    c.solid(c.fill(blade, place), tones, 1.6 * size, 0.3 * c.noise(2), 0.7)
    c.solid(c.fill(hilt, place), tones, 0.6 * size, rim=0.7)


def titan_graves(c: Canvas) -> None:
    c.rim, bone = "#ffe0a0", "#0a0c14 #34343c #a08c6c #fff0cc"
    c.wash(c.down("#100c20 #302848 #786878 #e0c098", 0, 66))
    sun(c, 20, 50, 5, "#fffff0 #fff4c8", "#986838")
    c.clouds(0.72 * smooth(c.y, 50, 5), "#0c0a18 #383050 #c8a890", 12, 3)
    c.rays(20, 50, "#ffd080", 0.25, 70)
    for place, size, lean in ((5, 0.4, 10), (27, 0.3, 8), (66, 0.5, 12), (97, 0.4, -8)):
        _sword(c, place, 64, size, lean, "#484058 #686070 #b09880")
    c.paint(ridge(c, 63, 5), "#686070")
    _sword(c, 16, 70, 1, -9, "#0c1018 #2c3840 #a8a488")
    ribs = "".join(
        limb(
            [(x, 72), (x + 14 * size, 72 - 22 * size), (x + 6 * size, 72 - 40 * size), (x - 7 * size, 72 - 42 * size)],
            4 * size,
            0.5,
        )
        for x, size in ((70, 0.55), (76, 0.7), (83, 0.85), (91, 1))
    )
    c.solid(ribs, bone, 0.9, 0.3 * c.noise(2))
    c.mist(bell(c.y, 67, 6), "#b8a090", 0.55)
    c.solid(ridge(c, 70, 2), "#141420 #403c48 #a89078", 2, c.noise(2, 4, 4), 0.1)
    skull = model(c, [(_skull(), CHINA)], 75, 3.05, 6, bone, 0.35)
    c.paint(
        skull * smooth(noise_at(c.x / 13, c.y / 13, 4, ridged=True), 0.84, 0.9) * smooth(c.y, 54, 44), "#2c2014", 0.75
    )
    for x, y in ((35.5, 60), (51, 57)):
        c.paint(bell(c.distance(x, y), 0, 5), "#0c0a08", 1.1)
        c.light(c.halo(x, y, 2.6) + 0.16 * c.halo(x, y, 12), "#48f0b0", 2.4)
    rock(c, ridge(c, 77, 2), "#080c10 #242c28 #807850", 2)
    c.mist(bell(c.y, 78, 4), "#58c8a0", 0.4)
    for x, y, size in ((10, 88, 1), (24, 84, 0.6), (84, 86, 0.8), (95, 91, 1.1)):
        tusks = (
            limb(
                [(x + step, y + 4), (x + step - 3 * size, y - 6 * size), (x + step + 4 * size, y - 12 * size)],
                2.4 * size,
            )
            for step in (-4 * size, 0, 4 * size)
        )
        c.solid(c.cast("".join(tusks), 0.8), bone, 0.7, rim=0.2)
    rock(c, ridge(c, 91, 4), "#04060a #10181c #485040", 2.5)
    motes(c, 50, "#48f0b0", 0.4, 45, 92)
    c.paint(
        limb([(68, 83), (68, 77)], 3, 1.2)
        + oval(68, 76.3, 0.9)
        + limb([(70.3, 83), (70.6, 74)], 0.4, 0.3)
        + birds(c, 7, 50, 17, 14),
        "#0c0a08",
    )
    c.shine(oval(70.6, 74, 0.5), "#ffb040", 0.8, 2)


def _igloo(c: Canvas, x: float, foot: float, radius: float) -> None:
    up = np.arcsin(np.clip((foot - c.y) / radius, 0, 0.999))
    course, within = np.divmod(4.2 * up, 1)
    along = 2.6 * np.arcsin(np.clip((c.x - x) / radius / np.cos(up), -1, 1)) + course / 2
    joints = np.maximum(smooth(abs(within - 0.5), 0.4, 0.5), smooth(abs(along % 1 - 0.5), 0.44, 0.5))
    dome = c.solid(
        c.cast(c.disc(x, foot, radius) * c.inside(c.y - foot - 0.5), 1.5), "#204078 #78a8d0 #f0ffff", 3.5, -0.2 * joints
    )
    c.light(dome * joints * c.halo(x - 3, foot, 1.6 * radius), "#ff9028", 1.6)
    c.solid(c.cast(paths.arch(x - 4, foot + 2, 11, 10.5), 0.8), "#204078 #88b8d8 #f0ffff", 1)
    c.light(c.halo(x - 6, foot + 4, 16, 0.3), "#ff8820", 1.2)
    c.shine(paths.arch(x - 4.4, foot + 2, 6, 7.5), "#ff8010", 1.2)


def frozen_aurora(c: Canvas) -> None:
    c.light_from, c.shadow = (0.8, -0.6), "#041028"
    c.wash(c.down("#030820 #082048 #0c4868", 0, 62))
    c.stars(300, 62)
    for level, swing, phase, strength in ((42, 7, 0.6, 1.05), (25, 6, 3.2, 0.5)):
        above = level + swing * np.sin(c.x / 13 + phase) + 2.5 * np.sin(c.x / 5 + phase) - 0.16 * (c.x - 50) - c.y
        folds = noise_at((c.x + 0.16 * above) / 2.2, c.y / 70 + level, 4)
        curtain = smooth(above, -2, 1.5) * np.exp(-np.maximum(above, 0) / (3 + 20 * folds)) * (0.5 + 0.8 * folds)
        c.light(curtain, ramp(above / 28, "#70ffb0 #10e0a0 #3878e8 #d040e0"), strength)
    across, away = c.ground()
    peaks = smooth(away, 3.6, 6) * smooth(away, 10, 7) * (0.5 + 0.2 * abs(across)) * 2.3
    c.terrain(
        54,
        peaks * noise_at(across * 0.7 + 3, away * 0.7, 6, ridged=True) ** 2,
        "#061438 #183c70 #4088a8 #a8e8e0",
        "#1c6888",
        0.4,
    )
    lake = c.paint(c.inside(67 - c.y), 0.75 * c.blur(c.reflect(67, 0.5), 0.4) + c.down("#0c3848 #082040", 67, 100))
    c.light(lake * smooth(noise_at(c.x / 16, c.y / 4, 3, ridged=True), 0.88, 0.96), "#a0f0ff", 0.3)
    c.solid(c.rough(oval(50, 94, 66, 22), 1.2, 9), "#102858 #3870a0 #a8e8e8", 2.5, 1.4 * c.noise(3, 4, 4))
    _igloo(c, 50, 77, 15)
    firs = "".join(paths.fir(c.rng, x, 84, height) for x, height in ((5, 34), (14, 24), (95, 30), (87, 19)))
    c.solid(firs, "#020818 #082038 #68b0c0", 0.5, rim=0.3)


WORLDS = black_star, quartz_cave, floating_isles, titan_graves, frozen_aurora
