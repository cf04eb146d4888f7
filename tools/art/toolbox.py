"""The five tools, stout enough to be told apart at the height of a line of text."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from tools.art.solids import Solid, ball, below, box, drum, hoop, prism, rod
from tools.art.studio import BRASS, RUBBER, SPARK, STEEL, Camera, Material, Parts, photograph

CAMERA = Camera((256, 256), 2.1, 12, 0.5, floor=False)


def _plate(radius: float, thickness: float) -> Solid:
    return drum(radius, -thickness, thickness, 0.05).pitched(90)


def wrench() -> Parts:
    jaw = _plate(0.47, 0.12).at(up=0.7) - box(0.18, 0.4, 1, 0.1).at(up=1.02)
    eye = _plate(0.31, 0.12).at(up=-0.88)
    steel = box(0.2, 0.7, 0.09, 0.07).at(up=-0.15).melt(jaw | eye, 0.12) - prism(6, 0.13, -1, 1).pitched(90).at(
        up=-0.88
    )
    steel -= box(0.07, 0.36, 0.06, 0.06).at(0, -0.17, 0.11)
    return [(steel.turned(-14).rolled(45), Material("#cdd6e4", 0.65))]


def magnet() -> Parts:
    bend = (_plate(0.8, 0.2) - _plate(0.34, 1)) & below(0)
    parts: Parts = [
        (bend | box(0.23, 0.27, 0.2, 0.05).at(0.57, 0.2).paired(), Material("#ff5a45", gloss=0.9, glow=0.12)),
        (box(0.235, 0.2, 0.205, 0.05).at(0.57, 0.62).paired(), Material("#e8edf5", 0.5)),
    ]
    return [(solid.turned(-20).rolled(-20).at(0.06, -0.06), material) for solid, material in parts]


def flask() -> Parts:
    glass = ball(0.68).at(up=-0.3).melt(drum(0.2, 0, 0.74), 0.2)
    bubbles = ball(0.07).at(0.2, -0.25, 0.61) | ball(0.05).at(0.02, -0.48, 0.63) | ball(0.04).at(0.32, -0.5, 0.55)
    return [
        (glass & below(-0.02), Material("#1fd672", gloss=1.6, glow=0.3)),
        ((glass - below(-0.02)) | hoop(0.23, 0.065).at(up=0.7), Material("#a9d8e0", 0.4, gloss=2, wear=0)),
        (drum(0.17, 0.7, 0.97, 0.04, -0.04), Material("#b8834e", gloss=0, wear=0.5)),
        (bubbles | hoop(0.61, 0.022).at(up=-0.02), Material("#c9ffdc", glow=0.7)),
    ]


def battery() -> Parts:
    half = box(0.3, 0.36, 1, 0).at(0, 0.28) & Solid(lambda x, y, _: 0.8 * (0.62 * y - x - 0.27))
    half &= Solid(lambda x, y, _: x + 0.15 * y - 0.07)
    bolt = (half | half.rolled(180)).at(0, -0.12) & drum(0.485, -1, 1) - Solid(lambda _x, _y, z: z)
    parts: Parts = [
        (drum(0.47, -0.76, 0.5, 0.04), Material("#ffc81e", gloss=0.8, glow=0.15)),
        (bolt | drum(0.48, 0.46, 0.72, 0.04), RUBBER),
        (drum(0.45, -0.85, 0.77, 0.04) | drum(0.18, 0, 0.94, 0.04), STEEL),
        (hoop(0.47, 0.022).at(up=0.46), BRASS),
    ]
    return [(solid.rolled(10), material) for solid, material in parts]


def crystal() -> Parts:
    body = prism(3, 0.5, -0.3, 0.3, 0.03).pitched(90)
    front = Solid(lambda _x, _y, z: 0.285 - z)
    parts: list[tuple[Solid, Material]] = [
        (body - front.grown(0.001), Material("#3f6cf0", gloss=1.5, glow=0.35)),
        (body & front, Material("#3f96ff", gloss=1.5, glow=0.4, wear=0.2)),
        (rod((-0.85, 0.3, 0.49), (0.85, 0.3, 0.49), 0.024).around(3).pitched(90), SPARK),
    ]
    parts = [(solid.turned(-18).at(-0.03, -0.26), material) for solid, material in parts]
    for band, colour in enumerate(("#ff4d5e", "#ffb62e", "#52e87a", "#b06bff")):
        parts.append((rod((-0.1, 0, 0.5), (0.9, 0.56 - 0.17 * band, 0.4), 0.05), Material(colour, glow=0.9)))
    return [*parts, (rod((-0.95, 0.2, 0.5), (-0.1, 0, 0.5), 0.04), SPARK)]


def tool(build: Callable[[], Parts]) -> Image.Image:
    return photograph(build(), CAMERA).base


TOOLS = {"wrench": wrench, "magnet": magnet, "flask": flask, "battery": battery, "prism": crystal}
RECIPES = {f"tools/{name}.png": partial(tool, build) for name, build in TOOLS.items()}
