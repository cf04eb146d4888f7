"""The worlds of dreams."""

import numpy as np

from tools.art import paths
from tools.art.canvas import Canvas, Shape
from tools.art.fields import Field, bell, mix, noise_at, ramp, smooth
from tools.art.paths import arch, limb, oval, polar, polygon, star
from tools.art.scenery import birds, blades, foliage, motes, ridge, sun


def _paper(c: Canvas, shape: Shape, colours: str) -> Field:
    """A cut-out, standing a little off what lies behind it."""
    mask = c.paint(
        c.cast(shape, 1.1, 0.65),
        ramp(0.2 + 0.35 * c.noise(30, 3) + 0.25 * c.noise(0.5, 2) + 0.5 * c.slope(c.noise(9, 3)), colours),
    )
    c.edge(mask, 0.35, 0.3)
    return mask


def paper_moon(c: Canvas) -> None:
    _paper(c, np.ones_like(c.x), "#28388c #4c60b8")
    for radius, colours in ((36, "#1c2874 #34449c"), (45, "#141c5c #283484"), (55, "#0c1040 #1c2468")):
        _paper(
            c,
            1
            - c.fill(
                "".join(oval(*polar(50, 44, radius - 7, turn), 8) for turn in range(0, 360, 18))
                + oval(50, 44, radius - 6)
            ),
            colours,
        )
    c.light(c.halo(48, 44, 40), "#ffd890", 0.4)
    stars = ((20, 34, 4.5), (80, 28, 5), (62, 40, 4.5), (84, 52, 4.4), (14, 55, 3), (30, 16, 2.6))
    c.paint(c.cast(c.stroke("M50 0V23" + "".join(f"M{x} 0V{y}" for x, y, _ in stars), 0.25), 0.8, 0.5), "#e0d8c0")
    moon = _paper(
        c, c.disc(49, 45, 24) * (1 - c.disc(60, 39, 20)) + c.fill("M40 41L45.5 47.500L41 49Z"), "#e8c880 #fff8dc"
    )
    folds = np.floor(c.angle(60, 39) * 3.2) % 2
    c.paint(moon * folds, "#b88040", 0.17)
    c.paint(
        c.stroke("M32 41Q35 44 38 41.500M33 42.500l-1 1.400M35.3 43l-.2 1.600M37 53Q40 56 43.5 54", 0.55), "#704828"
    )
    c.paint(c.blur(c.disc(33.5, 49, 2.5), 0.7), "#f08878", 0.6)
    _paper(c, "".join(star(x, y, size, 0.45 * size, 5) for x, y, size in stars), "#f0a828 #ffe880")
    halves = (
        polygon([(x, y), polar(x, y, size, turn), polar(x, y, 0.45 * size, turn + 36)])
        for x, y, size in stars
        for turn in range(0, 360, 72)
    )
    c.paint("".join(halves), "#a85810", 0.4)
    for level, colours in (
        (70, "#7080d0 #b0b8f0"),
        (76, "#4860b8 #8098e0"),
        (83, "#2c4098 #5870c8"),
        (91, "#182468 #344898"),
    ):
        _paper(c, c.inside(level + 4 * abs(np.sin(c.x / 4.5 + level)) - 2 - c.y), colours)
        if level == 70:
            _paper(c, "M56 69H78L73 77H61ZM62 69L67 59L72 69Z", "#e84838 #ff9078")
            c.paint("M67 59V69H72ZM56 69L67 77H61Z", "#701820", 0.35)


def _stair(c: Canvas, turn: float, rise: float, haze: float) -> None:
    """One step of a spiral that shrinks as it climbs; `rise` goes from 0 to 1."""
    size = 1.25 * (1 - rise) ** 1.15 + 0.16

    def at(radius: float, angle: float, drop: float = 0) -> paths.Point:
        right, down = polar(0, 0, radius * size, angle)
        return 50 + right, 20 + 68 * (1 - rise) ** 1.7 + 0.3 * down + drop * size

    corners = [(15, turn), (31, turn), (31, turn + 15), (15, turn + 15)]
    faces = []
    for first, second in sorted(
        zip(corners, corners[1:] + corners[:1], strict=True), key=lambda e: at(*e[0])[1] + at(*e[1])[1]
    ):
        level = 70 if at(*first)[1] < at(*second)[1] else 125
        side = polygon([at(*first), at(*second), at(*second, 4.4), at(*first, 4.4)])
        faces.append((side, level))
    mask, levels = c.facets([*faces, (polygon(at(*corner) for corner in corners), 215)], 150, 0.16)
    c.paint(
        mask,
        mix(ramp(levels, "#140c38 #28185c #70408c #fff0dc #ffffff"), "#f8b8c8", np.full_like(levels[:1, :1], haze)),
    )


def endless_stairs(c: Canvas) -> None:
    c.light_from = (0, -1)
    c.wash(ramp(c.distance(50, 20) / 85, "#ffb890 #e8688c #903878 #482460 #201848"))
    c.stars(100)
    c.clouds(0.6 * smooth(c.y, 30, 80), "#582c70 #984888 #e890a0", 15)
    c.rays(50, 20, "#ffc0a0", 0.35, 70)
    steps = [(15 * n + 140, n / 70) for n in range(70)]
    for turn, rise in sorted(steps, key=lambda step: (np.cos(np.radians(step[0] + 7)) < 0, step[1])):
        _stair(c, turn, rise, 0.3 * rise**2 + 0.07 * (1 + np.cos(np.radians(turn))))
    c.shine(arch(50, 21, 5, 9), "#ffd890", 2, 1.2)
    for x, y, size in ((17, 42, 1), (84, 34, 0.8), (86, 60, 0.6)):
        c.solid(
            arch(x, y, 9 * size, 14 * size) + paths.rect(x - 6 * size, y, 12 * size, 1.6 * size),
            "#402070 #a860a8 #ffd0d0",
            0.8,
        )
        c.paint(arch(x, y, 5.5 * size, 11.5 * size), c.down("#48c8e0 #fff8d8", y - 12 * size, y))
    c.clouds(0.95 * smooth(c.y, 76, 102), "#48287c #b068b0 #ffd0d0", 12)
    c.paint(birds(c, 5, 27, 24, 8), "#fff8f0")


def mirror_lake(c: Canvas) -> None:
    c.light_from, c.rim = (-0.9, -0.4), "#ffe0e8"
    c.wash(c.down("#24489c #5884d0 #c0a8e0 #f8c8b8", 0, 52))
    c.clouds(0.52 * bell(c.y, 16, 16), "#90a0e0 #f0d0e8 #ffffff", 7, 4)
    sun(c, 75, 27, 4.5, "#ffffff #f0f0ff", "#202848")
    across, away = c.ground()
    massif = sum(
        height * np.exp(-np.hypot(across - x, away - 6) / width)
        for x, height, width in ((-0.2, 3.9, 1.35), (-3.2, 2.2, 1.2), (4.4, 2, 1.3))
    )
    c.terrain(
        42,
        massif * (0.5 + 0.66 * noise_at(across * 1.1, away * 1.1, 6, ridged=True)),
        "#202c68 #44549c #b890c0 #f8d8d0 #fff4ec",
        "#b8c0f0",
        0.35,
    )
    c.mist(bell(c.y, 51, 5), "#f8e8f8", 0.8)
    c.paint(
        "".join(
            paths.fir(c.rng, x, 53.6, c.rng.uniform(0.7, 1.2) * (2 + (x - 50) ** 2 / 170))
            for x in np.arange(0, 101, 1.3)
        )
        + paths.rect(0, 52, 100, 2),
        "#1c3860",
    )
    c.paint(paths.branches(c.rng, (27, 53), 8, 5, 1.6, 3), "#281838")
    foliage(c, [(24, 42, 5), (32, 42, 4.5), (28, 38.5, 5)], "#903878 #f088b8 #ffe8f0", 0.5)
    c.paint(c.inside(53 - c.y), c.reflect(53, 0.55) * c.down("#c8d8f0 #80a8d8 #4068a8", 53, 100))
    c.light(bell(c.y, 53, 0.25), "#ffffff", 0.25)
    c.light(c.stroke("".join(oval(64, 68, 4.5 * n, 0.8 * n) for n in (1, 2, 3.2)), 0.2), "#ffffff", 0.35)
    swan = limb([(62, 67), (59, 64), (65, 60), (60, 60.5)], 1.5, 0.7) + "M61 66Q64 63 69 64Q68 68 63 68Q61 68 61 66Z"
    c.paint(c.fill(swan, "translate(0 136) scale(1 -1)"), "#ffffff", 0.4)
    c.solid(swan, "#a8b0e0 #ffffff #ffffff", 0.5)
    c.paint(
        c.fill(blades(c, 36, (-2, 98, 16, 104), 26, 0.9) + blades(c, 36, (86, 98, 102, 104), 26, 0.9))
        + ridge(c, 99, 2),
        "#142448",
    )
    motes(c, 16, "#ffc8e8", 0.35, 40, 80)


WORLDS = paper_moon, endless_stairs, mirror_lake
