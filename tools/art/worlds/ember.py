"""The worlds of embers."""

import numpy as np

from tools.art import paths
from tools.art.canvas import Canvas
from tools.art.fields import Field, bell, noise_at, ramp, smooth
from tools.art.paths import branches, limb, oval, polar
from tools.art.scenery import birds, model, motes, ridge, rock, sun
from tools.art.solids import box, drum
from tools.art.studio import STEEL

LAVA = "#1c0404 #8c1404 #f45808 #ffc030 #fffad0"


def _dunes(c: Canvas, height: float) -> Field:
    across, away = c.ground()
    phase = 0.8 * away + 0.75 * across + 1.7 * noise_at(0.75 * across + 31, 0.75 * away, 1)
    crests = 1 - np.sqrt(np.sin(np.pi * phase) ** 2 + 0.001)
    ripples = 0.0012 * np.sin(130 * (across + 0.4 * away + 0.3 * noise_at(4 * across, 4 * away, 2))) / away**2
    return np.asarray(height * crests * (0.3 + noise_at(0.6 * across, 0.6 * away + 7, 1)) + ripples)


def _drift(c: Canvas, skyline: str, lee: str, top: float, haze: float) -> None:
    """A dune under its `skyline`, with its `lee` side in shadow."""
    dune = c.fill(f"{skyline}V105H-5Z")
    ripples = np.sin(140 * np.log(c.y + 1) + 0.35 * c.x + 9 * c.noise(12, 2, 2)) * (1 - haze) ** 2
    tone = 0.85 - (c.y - top) / 48 + 0.045 * ripples + 0.1 * (c.noise(0.4, 2) - 0.5)
    shadow = c.blur(c.fill(lee), 0.15)
    c.paint(dune, ramp(tone * (1 - 0.66 * shadow), "#0e0c16 #302c3e #6c6474 #b8a4a0 #ffd8b8"))
    c.paint(dune, "#a88c88", haze)
    c.edge(dune, 0.6)


def ash_dunes(c: Canvas) -> None:
    c.light_from, c.rim = (0.5, -0.85), "#ff7040"
    c.wash(c.down("#16161c #3c3a44 #7c747c #c8a494", 0, 56))
    sun(c, 45, 37, 19, "#ffb060 #ff6028 #d82010", "#80180c")
    c.clouds(0.6 * smooth(c.y, 30, 2), "#1a1620 #4c3c44 #c87858", 9, 3.5)
    cone = c.solid(
        c.rough("M58 60Q74 50 79 37H85Q90 50 108 58V62Z", 0.8, 4),
        "#2c2028 #503438 #885048",
        2,
        1.4 * c.noise(9, 4, 0.2),
        0.3,
    )
    c.clouds(
        1.05 * bell(c.x + 0.4 * c.y, 97, 4 + 0.45 * abs(37 - c.y)) * smooth(c.y, 39, 35),
        "#100e16 #3c3038 #a86048",
        7,
        1.2,
    )
    c.shine(cone * c.rough(c.stroke("M79 37.4H85M81 37Q81 45 75 52M83 37Q84 44 88 50", 0.7), 1, 3), "#ff5010", 1.2, 1.2)
    _drift(
        c,
        "M-5 56Q8 54 16 50Q34 58 52 56Q62 54 68 53Q86 60 105 56",
        "M16 50Q10 57 24 66H-5V50ZM68 53Q62 58 72 66H28Q40 58 34 52Z",
        50,
        0.5,
    )
    _drift(c, "M-5 62Q20 68 48 66Q70 64 82 57Q94 63 105 64", "M82 57C70 66 92 68 74 82H-5V57Z", 57, 0.22)
    _drift(c, "M-5 78Q24 74 42 65Q70 78 105 80", "M42 65C30 76 66 80 40 105H-5V60Z", 65, 0)
    tree = (
        limb([(42, 69), (47, 60), (39, 56), (44, 48)], 6, 3.2)
        + limb([(43, 65), (39, 70), (33, 71)], 3)
        + limb([(43, 65), (47, 70), (53, 71)], 3)
    )
    tree += "".join(
        branches(c.rng, (43.5, y), lean, length, 2.6, 5)
        for y, lean, length in ((53, -58, 8), (49, -4, 8), (51, 56, 8.5))
    )
    wood = c.solid(tree, "#060508 #120c12 #30202a", 0.6, rim=0.25)
    c.shine(wood * smooth(c.noise(3, 3, 0.3), 0.62, 0.7) * smooth(c.y, 44, 56), "#ff4808", 0.8)
    _drift(c, "M-5 88Q30 98 60 90Q76 86 86 82Q96 88 105 88", "M86 82C76 90 92 94 80 105H-5V80Z", 72, 0)
    motes(c, 90, "#ff6420", 0.4, 20, 90)
    c.light(c.specks(300, 0.3), "#d8d0d0", 0.4)


def magma_forge(c: Canvas) -> None:
    c.light_from, c.rim = (0.1, 1), "#ff7818"
    c.wash(ramp(1.05 * c.halo(50, 48, 80) * (0.5 + c.noise(14, 6)), "#0c0306 #500c08 #c03408 #ff9828"))
    for x, width in ((20, 3), (81, 4), (50, 5)):
        fall = c.rough(paths.rect(x - width / 2, -2, width, 56 if x == 50 else 74), 0.9, 6)
        c.light(c.blur(fall, 4), "#ff5008", 0.9)
        c.paint(fall, ramp(0.25 + 0.9 * c.noise(14, 4, 0.07), LAVA))
    rock(
        c,
        "M-5 -5H44L38 12L33 5L28 22L23 10L15 16L11 44L14 74H-5ZM105 -5H57L62 14L67 6L73 24L78 9L87 18L90 46L86 74H105Z",
        "#060203 #1c0808 #702008",
        3,
        0.6,
    )
    depth = np.maximum(c.y - 56, 1)
    flow = noise_at((c.x - 50) / depth * 2.4, 110 / depth, 4, ridged=True)
    c.paint(ridge(c, 68, 1), ramp(smooth(flow, 0.45, 1) * 0.85 + 0.45 * bell(c.y, 67, 5), LAVA))
    c.light_from = (0, -1)
    rock(c, "M22 84L28 73L50 70L73 73L79 85L50 90Z", "#080304 #200c0c #783010", 2.5, 0.5)
    horn = drum(0.17, 0, 0.62, 0.02, 0.155).rolled(-84).at(-0.4, 0.68)
    waist = box(0.42, 0.34, 0.24).at(up=0.34) - drum(0.25, -1, 1).pitched(90).at(0.43, 0.38).paired()
    anvil = (box(0.58, 0.13, 0.24).at(0.12, 0.73) | horn).melt(waist, 0.06) | box(0.52, 0.06, 0.32).at(up=0.06)
    hammer = (box(0.13, 0.22, 0.13, 0.04) | drum(0.04, 0, 0.75).rolled(90)).rolled(-24).at(0.42, 1.32)
    iron = model(c, [((anvil | hammer).turned(-14), STEEL)], 75, 3, 16, "#060408 #14101a #241c28 #44343c #986858", 0.25)
    c.light(iron * c.halo(50, 80, 26), "#ff4808", 0.35)
    c.edge(iron, 0.8)
    c.shine(oval(51, 47.5, 10, 2), "#ffa018", 2, 1.5)
    flights = c.rng.uniform((-85, 10), (85, 30), (38, 2))
    sparks = (
        limb(
            [polar(50, 46, 0.7 * reach, turn), polar(50, 46, 0.85 * reach, turn), polar(50, 46, reach, 1.07 * turn)],
            0.05,
            0.5,
        )
        for turn, reach in flights
    )
    c.shine("".join(sparks), "#ffb030", 0.5)
    motes(c, 70, "#ff7018")


def twin_suns(c: Canvas) -> None:
    c.light_from, c.rim = (0.3, -0.95), "#ffd070"
    c.wash(c.down("#48186c #a02c60 #dc5434 #f8983c", 0, 68))
    sun(c, 39, 40, 13, "#fffef0 #fff4b0 #ffdc60", "#702c08")
    sun(c, 67, 33, 7.5, "#f4ffff #b0e8ff #60b8ff", "#2848a8")
    c.clouds(0.5 * bell(c.y, 52, 7) + 0.52 * bell(c.y, 12, 10), "#ffd888 #e06850 #882c60", 4, 8)
    c.paint(c.rough("M-4 70V58L8 57L11 63H24L26 59H33L36 65H58L61 57H70L72 62H104V70Z", 0.7, 3), "#d8684c")
    c.terrain(60, _dunes(c, 0.2), "#501838 #a83c34 #ec8c3c #ffd878", "#f89c50")
    for mesa in (
        "M-5 86V38L10 37L13 52L17 54L18 45L22 45L24 66L36 80Z",
        "M105 88V46L92 45L90 56L85 57L84 48L80 49L78 68L66 81Z",
    ):
        mask = c.solid(c.rough(mesa, 1.2, 4), "#240a24 #541830 #b04838", 2, 1.6 * c.noise(1.6, 3, 7), 0.9)
        c.paint(mask * smooth(c.y, 62, 84), "#6c2434", 0.7)
    rock(c, ridge(c, 86, 4), "#1c081c #48142c #a03c30", 2, 0.5)
    for x, y in ((46, 72), (52, 71), (57, 70.3)):
        c.paint(
            c.blur(c.fill(limb([(x, y), (x + 3, y + 10)], 1.6) + limb([(x, y), (x - 6, y + 8)], 1.6)), 0.3),
            "#501838",
            0.4,
        )
        c.paint(limb([(x, y), (x, y - 4.4)], 2.2, 0.9) + oval(x, y - 4.8, 0.7), "#240a24")
    c.paint(birds(c, 4, 56, 20, 9), "#481440")


WORLDS = ash_dunes, magma_forge, twin_suns
