"""Outlines as SVG path data. They join by plain addition; angles are degrees clockwise from the top."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

Point = tuple[float, float]


def polar(x: float, y: float, radius: float, angle: float) -> Point:
    return x + radius * math.sin(math.radians(angle)), y - radius * math.cos(math.radians(angle))


def line(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.3f} {y:.3f}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return line(points) + "Z"


def rect(x: float, y: float, width: float, height: float) -> str:
    return f"M{x} {y}h{width}v{height}h{-width}Z"


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    ry = ry or rx
    return f"M{x - rx} {y}a{rx} {ry} 0 1 1 {2 * rx} 0a{rx} {ry} 0 1 1 {-2 * rx} 0Z"


def arch(x: float, foot: float, width: float, height: float) -> str:
    """A round-headed opening standing on (x, foot)."""
    return f"M{x - width / 2} {foot}v{width / 2 - height}a{width / 2} {width / 2} 0 0 1 {width} 0V{foot}Z"


def regular(x: float, y: float, radius: float, sides: int, turn: float = 0) -> str:
    return polygon(polar(x, y, radius, turn + 360 * n / sides) for n in range(sides))


def star(x: float, y: float, outer: float, inner: float, points: int, turn: float = 0) -> str:
    return polygon(polar(x, y, inner if n % 2 else outer, turn + 180 * n / points) for n in range(2 * points))


def spokes(x: float, y: float, inner: float, outer: float, count: int, turn: float = 0) -> str:
    angles = (turn + 360 * n / count for n in range(count))
    return "".join(line([polar(x, y, inner, angle), polar(x, y, outer, angle)]) for angle in angles)


def hole(x: float, y: float, radius: float) -> str:
    """A circle wound the other way, which cuts through the outline that it is added to."""
    return f"M{x - radius} {y}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0Z"


def gear(x: float, y: float, radius: float, teeth: int, bore: float = 0.4, turn: float = 0) -> str:
    root = radius * (1 - 2.1 / teeth)
    profile = ((-0.3, root), (-0.17, radius), (0.17, radius), (0.3, root))
    rim = (polar(x, y, reach, turn + 360 * (n + share) / teeth) for n in range(teeth) for share, reach in profile)
    return polygon(rim) + hole(x, y, bore * radius)


def curve(points: Sequence[Point], steps: int = 40) -> list[Point]:
    """A smooth line from the first point to the last, pulled by those between."""
    share = np.linspace(0, 1, steps)[:, None, None]
    layer = np.array(points, float)[None]
    while layer.shape[1] > 1:
        layer = layer[:, :-1] * (1 - share) + layer[:, 1:] * share
    return [(x, y) for x, y in layer[:, 0]]


def limb(points: Sequence[Point], start: float, end: float = 0.0) -> str:
    """A curve whose width goes from `start` to `end`: a branch, a tentacle, a rib."""
    spine = np.array(curve(points))
    along = np.gradient(spine, axis=0)
    across = along[:, ::-1] * (1, -1) / np.linalg.norm(along, axis=1, keepdims=True)
    across *= np.linspace(start, end, len(spine))[:, None] / 2
    return polygon((x, y) for x, y in np.vstack([spine + across, (spine - across)[::-1]]))


def branches(rng: np.random.Generator, root: Point, angle: float, length: float, width: float, forks: int) -> str:
    """A tree, a root or a coral."""
    tip = polar(*root, length, angle)
    outline = limb([root, polar(*root, length / 2, angle + rng.uniform(-28, 28)), tip], width, 0.66 * width)
    for side in (-1, 1) if forks else ():
        lean, shrink = side * rng.uniform(12, 42), rng.uniform(0.6, 0.85)
        outline += branches(rng, tip, angle + lean, length * shrink, 0.64 * width, forks - 1)
    return outline + oval(*tip, 0.33 * width)


def fir(rng: np.random.Generator, x: float, foot: float, height: float) -> str:
    tiers = np.linspace(0.04, 0.92, 15)

    def side(sign: int) -> list[Point]:
        reaches = ((tier, share) for tier in tiers for share in (rng.uniform(0.15, 0.24), 0.06))
        return [(x + sign * share * tier * height, foot - height * (1 - tier)) for tier, share in reaches]

    return polygon([(x, foot - height), *side(1), (x, foot + 0.1 * height), *side(-1)[::-1]])


def runes(rng: np.random.Generator, places: Iterable[tuple[float, float, float]], size: float) -> str:
    """Strokes of an invented script, one sign at each (x, y, angle)."""
    strokes = ""
    for x, y, angle in places:
        grid = [
            polar(*polar(x, y, size * up, angle), size * side, angle + 90)
            for up in (-0.5, 0, 0.5)
            for side in (-0.3, 0, 0.3)
        ]
        stem = int(rng.integers(2))
        strokes += line([grid[stem], grid[6 + stem]]) + line(grid[n] for n in rng.choice(9, 3, replace=False))
    return strokes


def rune_ring(rng: np.random.Generator, x: float, y: float, radius: float, size: float) -> str:
    count = int(6.28 * radius / size)
    return runes(rng, ((*polar(x, y, radius, 360 * n / count), 360 * n / count) for n in range(count)), size)
