"""The worlds of the forest."""

from tools.art import paths
from tools.art.canvas import Canvas
from tools.art.fields import Field, bell, ramp, smooth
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


def _walker(c: Canvas, x: float, y: float, size: float, bark: str, leaves: str) -> None:
    """A tree in mid-stride, its hips at (x, y)."""
    place = f"translate({x} {y}) scale({size})"
    body = limb([(0, 5), (-3, -10), (4, -27)], 14, 16)
    body += limb([(1, -2), (20, 2), (12, 12), (18, 24)], 9, 4.5) + limb(
        [(-1, -2), (-2, 16), (-12, 10), (-19, 22)], 9, 4.5
    )
    body += limb([(4, -20), (18, -6), (26, -15)], 5, 2) + limb([(-1, -20), (-18, -20), (-20, -6)], 5, 2)
    twigs: list[tuple[paths.Point, float, float, float, int]] = [
        ((26, -15), 50, 3, 2, 2),
        ((-20, -6), 190, 3, 2, 2),
        ((3, -24), -42, 10, 5, 3),
        ((4, -24), 42, 10, 5, 3),
    ]
    twigs += [((right, down), angle, 3.4, 3.2, 1) for right, down in ((18, 23), (-19, 21)) for angle in (105, 170, 250)]
    body += "".join(branches(c.rng, *twig) for twig in twigs)
    c.solid(c.rough(c.fill(body, place), 0.5 * size, 2), bark, 1.7 * size, 0.9 * size * c.noise(7, 3, 0.14), 0.7)
    for crowns in (((-16, -33, 10), (23, -33, 10), (3, -43, 13)), ((-8, -37, 9), (14, -38, 9), (3, -33, 7))):
        foliage(c, [(x + size * a, y + size * b, size * r) for a, b, r in crowns], leaves, 0.5 + 0.4 * size)
    hollows = oval(0.6, -19.5, 2.5, 2.1) + oval(6.6, -19.5, 2.3, 2.1) + "M-1 -12Q3 -14 7 -12.5Q3 -8 -1 -12Z"
    c.paint(c.blur(c.fill(hollows, place), 0.3 * size), bark.split()[0])
    c.solid(c.fill(limb([(3.6, -21), (4, -17), (6, -14.5)], 1.6, 2.4), place), bark, 0.6 * size)
    c.shine(c.fill(oval(1, -19.5, 1.3, 0.9) + oval(6.2, -19.5, 1.2, 0.9), place), "#c8ff50", size, 1.4)


def walking_wood(c: Canvas) -> None:
    c.light_from, c.rim = (0.75, -0.66), "#ffd890"
    c.wash(c.down("#1c4850 #58907c #d8c888 #e8a858", 0, 75))
    sun(c, 72, 56, 6, "#ffffff #fff4c8", "#b88030")
    c.clouds(0.55 * smooth(c.y, 50, 5), "#44706c #a8b890 #fff0c0", 10, 3)
    for level, colour in ((66, "#98ac80"), (72, "#5c8468")):
        c.paint(
            c.fill("".join(paths.fir(c.rng, x, level + 2, c.rng.uniform(6, 13)) for x in range(0, 102, 3)))
            + ridge(c, level, 1),
            colour,
        )
        c.mist(bell(c.y, level + 3, 6), "#f0dca0", 0.55)
    for x, y, size in ((15, 63, 0.4), (87, 65, 0.32)):
        _walker(c, x, y, size, "#3c5848 #587058 #98a070", "#587050 #a08848 #e0b860")
    c.solid(ridge(c, 79, 2, 50), "#10240e #34501c #a0a038", 2, 0.6 * c.noise(1, 3), 0.4)
    c.paint(c.blur(c.fill(oval(44, 83, 26, 2.5)), 1), "#0a1808", 0.6)
    _walker(c, 48, 59, 0.86, "#120a08 #3c2416 #80542c #d8a860", "#301008 #a03410 #e88420 #ffe070")
    c.paint(blades(c, 120, (0, 86, 100, 102), 9, 0.7) + birds(c, 7, 82, 28, 9), "#14240f")
    c.paint("".join(oval(*at, 0.7, 0.35) for at in scatter(c, 26, 22, 42, 16, 14)), "#f09028")


WORLDS = moss_garden, giant_fungi, walking_wood
