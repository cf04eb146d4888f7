"""Things that many paintings have in them."""

import numpy as np

from tools.art import paths
from tools.art.canvas import Canvas, Shape
from tools.art.fields import Field, noise_at, ramp, smooth
from tools.art.paths import limb, oval, polar, polygon
from tools.art.studio import Camera, Parts, photograph


def ridge(c: Canvas, level: float, height: float, size: float = 25) -> Field:
    """Everything below a line of hills."""
    across = c.x[:1] / size
    return c.inside(level - 2 * height * (noise_at(across, 0 * across + c.rng.uniform(0, 200), 6) - 0.5) - c.y)


def rock(c: Canvas, shape: Shape, tones: str, depth: float = 3, rim: float = 0.3) -> Field:
    crags = depth * (0.35 * c.noise(2 * depth, 4) - 1.5 * abs(c.noise(3.2 * depth, 2, 1.6) - 0.5))
    return c.solid(c.rough(shape, 0.45 * depth, 2.2 * depth), tones, depth, crags, rim)


def blades(c: Canvas, count: int, box: tuple[float, float, float, float], height: float, width: float) -> str:
    """Grass or weed, rooted within (left, top, right, bottom)."""
    outline = ""
    for x, y, tall, lean in c.rng.uniform((*box[:2], 0.4 * height, -0.4), (*box[2:], height, 0.4), (count, 4)):
        outline += limb(
            [
                (x, y),
                (x - lean * tall, y - 0.4 * tall),
                (x + lean * tall, y - 0.7 * tall),
                (x + 0.6 * lean * tall, y - tall),
            ],
            width,
        )
    return outline


def scatter(c: Canvas, count: int, x: float, y: float, wide: float, tall: float) -> list[paths.Point]:
    """Points within an ellipse."""
    offsets = (polar(0, 0, share**0.5, 360 * turn) for share, turn in c.rng.random((count, 2)))
    return sorted(((x + wide * right, y + tall * down) for right, down in offsets), key=lambda point: point[1])


def foliage(c: Canvas, crowns: list[tuple[float, float, float]], tones: str, leaf: float = 0.8) -> None:
    """Clumps of leaves, each (x, y, radius), lit as a whole and leaf by leaf."""
    dabs = (
        oval(*at, leaf * c.rng.uniform(0.5, 1.2), 0.6 * leaf)
        for x, y, r in crowns
        for at in scatter(c, int(3.2 * (r / leaf) ** 2), x, y, r, 0.62 * r)
    )
    mask = c.cast("".join(dabs), 1.6 * leaf, 0.55)
    c.solid(mask, tones, 2.6 * leaf, 0.9 * leaf * c.noise(1.5 * leaf, 2), 0.12)


def birds(c: Canvas, count: int, x: float, y: float, spread: float) -> str:
    wings = ""
    for left, top in scatter(c, count, x, y, spread, spread / 2):
        span = c.rng.uniform(0.9, 2)
        wings += "".join(
            limb([(left, top), (left + side / 2, top - 0.7 * span), (left + side, top - 0.3 * span)], 0.3 * span)
            for side in (-span, span)
        )
    return wings


def fish(c: Canvas, count: int, x: float, y: float, spread: float) -> str:
    shoal = scatter(c, count, x, y, spread, spread / 3)
    return "".join(
        oval(a, b, 1.1, 0.42) + polygon([(a - 0.7, b), (a - 1.8, b + 0.55), (a - 1.8, b - 0.55)]) for a, b in shoal
    )


def motes(c: Canvas, count: int, colour: str, radius: float = 0.4, top: float = 0, bottom: float = 100) -> None:
    """Fireflies, spores or embers."""
    specks = c.specks(count, radius, top, bottom)
    c.light(specks + 3 * c.blur(specks, 2 * radius), colour)


def sun(c: Canvas, x: float, y: float, radius: float, colours: str, glare: str) -> None:
    c.light(c.halo(x, y, 3.2 * radius), glare, 0.9)
    c.paint(
        c.disc(x, y, radius), ramp((c.distance(x, y) / radius) ** 3 * 0.8 + 0.4 * (c.noise(radius / 4) - 0.4), colours)
    )


def nebula(c: Canvas, colour: str, where: Field, strength: float = 0.6) -> None:
    c.light(where * smooth(c.noise(26, 7), 0.3, 0.95), colour, strength)


def crystal(c: Canvas, foot: paths.Point, length: float, width: float, lean: float, tones: str) -> None:
    """A six-sided point, showing three faces."""

    def at(side: float, up: float) -> paths.Point:
        return polar(*polar(*foot, up * length, lean), side * width / 2, lean + 90)

    shoulder = 1 - 0.85 * width / length
    edges = [(-1, shoulder), (-0.4, shoulder - 0.04), (0.45, shoulder - 0.03), (1, shoulder)]
    faces = []
    for left, right, level in zip(edges, edges[1:], (205, 140, 60), strict=False):
        faces.append((polygon([at(0.7 * left[0], 0), at(*left), at(*right), at(0.7 * right[0], 0)]), level))
        faces.append((polygon([at(*left), at(0.05, 1), at(*right)]), level + 45))
    mask, levels = c.facets(faces, 255, width / 60)
    flaws = noise_at((c.x + 0.7 * c.y) / width * 1.2, (c.y - c.x) / width * 0.5, 3, ridged=True)
    c.cast(mask, width / 9, 0.35)
    c.paint(mask, ramp(0.62 * levels + 0.3 * c.distance(*foot) / length + 0.4 * flaws**3 - 0.14, tones))


def model(c: Canvas, parts: Parts, foot: float, span: float, pitch: float, tones: str = "", grain: float = 0) -> Field:
    """Solids photographed into the painting, with their origin at mid-width; `tones` recolours them to suit it."""
    picture = photograph(parts, Camera((512, 512), span, pitch, foot / 100, floor=not tones)).base
    layer = np.asarray(picture.resize((c.columns, c.rows)), np.float32) / 255
    lightness = 1.15 * layer[..., :3].mean(-1) ** 2.4 * (1 + grain * c.slope(1.2 * c.noise(3)))
    return c.paint(layer[..., 3], ramp(lightness, tones) if tones else layer[..., :3])
