"""The parts that the miniatures share: limbs, a head and a long coat. A figure is about two units tall."""

import math
from itertools import pairwise

import numpy as np

from tools.art.fields import Field, smooth, unit
from tools.art.solids import Solid, Vector, ball, box, hoop, rod
from tools.art.studio import BRASS, CHINA, CLOTH, RUBBER, Material, Parts

SOLE = 0.14
NECK = 1.63
Arm = tuple[Vector, Vector]  # its elbow and its wrist


def matt(colour: str) -> Material:
    return Material(colour, gloss=0.15, wear=0.06)


LEATHER = Material("#5a3828", gloss=0.5)
TROUSERS = matt("#4a4e68")


def taper(start: Vector, end: Vector, first: float, last: float) -> Solid:
    """A rod whose radius goes from `first` to `last`."""
    dx, dy, dz = (b - a for a, b in zip(start, end, strict=True))

    def distance(x: Field, y: Field, z: Field) -> Field:
        share = unit((x * dx + y * dy + z * dz) / (dx * dx + dy * dy + dz * dz))
        gap = np.sqrt((x - share * dx) ** 2 + (y - share * dy) ** 2 + (z - share * dz) ** 2)
        return np.asarray(gap - first - (last - first) * share)

    return Solid(distance).at(*start)


def joined(*solids: Solid) -> Solid:
    return Solid(lambda x, y, z: np.minimum.reduce([solid.distance(x, y, z) for solid in solids]))


def chain(points: list[Vector], radius: float) -> Solid:
    return joined(*(rod(start, end, radius) for start, end in pairwise(points)))


def rippled(solid: Solid, depth: float, waves: Vector) -> Solid:
    """With creases, or strands, that cross the direction of `waves`."""

    def distance(x: Field, y: Field, z: Field) -> Field:
        phase = waves[0] * x + waves[1] * y + waves[2] * z + 2 * np.sin(13 * x + 9 * y + 11 * z)
        return np.asarray(solid.distance(x, y, z) + depth * np.sin(phase))

    return Solid(distance)


def on_neck(parts: Parts, turn: float, tilt: float = 0) -> Parts:
    """Sets a head, modelled round the origin, on the shoulders."""
    return [
        (solid.stretched(1.17, 1.17, 1.17).pitched(-10).rolled(tilt).turned(turn).at(0, NECK + 0.18, 0.02), material)
        for solid, material in parts
    ]


def face(skin: str, brows: str, lips: str = "#9c4c44") -> Parts:
    skull = ball(0.128).at(up=0.025).melt(taper((0, -0.02, 0.015), (0, -0.105, 0.06), 0.105, 0.052), 0.04)
    sockets = ball(0.024).stretched(1.4, 1, 1).at(0.05, 0.004, 0.136).paired()
    nose = taper((0, 0.01, 0.116), (0, -0.04, 0.138), 0.01, 0.019)
    rest = ball(0.028).at(0.122, -0.015).paired() | rod((0, -0.05, -0.02), (0, -0.2, 0), 0.058)
    return [
        ((skull - sockets).melt(nose, 0.015) | rest, matt(skin)),
        (rod((0.036, 0.002, 0.11), (0.064, 0.003, 0.102), 0.013).paired(), CHINA),
        (ball(0.014).at(0.05, 0.003, 0.113).paired(), RUBBER),
        (taper((0.03, 0.047, 0.122), (0.082, 0.04, 0.098), 0.008, 0.006).paired(), matt(brows)),
        (taper((0, -0.084, 0.116), (0.034, -0.076, 0.106), 0.011, 0.005).paired(), matt(lips)),
    ]


def scalp(radius: float = 0.146) -> Solid:
    """Hair that leaves the face free."""
    return ball(radius).at(0, 0.035, -0.01) - ball(0.15).at(0, -0.045, 0.085)


def _coat(girth: float, waist: float, wind: float) -> Parts:
    """It hangs in folds from the belt, open in front, and its hem blows to one side."""

    def cloth(x: Field, y: Field, z: Field) -> Field:
        fall = unit((1.16 - y) / 0.7)
        x, z = x - wind * fall**2, (z + 0.05 * fall) / 0.72
        angle = np.arctan2(x, z)
        folds = 0.034 * fall * np.sin(10 * angle + 9 * wind * y + 1.5 * np.sin(3 * angle))
        radius = waist + (girth - waist) * smooth(y, 1.12, 1.45) + (0.44 - waist) * fall**0.85 + folds
        hem = 0.47 + 0.8 * wind * x + 0.5 * folds
        side = 0.76 * (np.hypot(x, z) - radius)
        return np.asarray(np.maximum(side, np.maximum(0.9 * (hem - y), 0.9 * (y - NECK - 0.01 + 0.42 * abs(x)))))

    def opening(x: Field, y: Field, z: Field) -> Field:
        below = np.maximum(abs(x - 0.25 * wind * (1.1 - y)) - 0.36 * (1.08 - y), -0.08 - z)
        return np.asarray(np.minimum(below, np.maximum(abs(x) - 0.27 * (y - 1.22), 0.04 - z)))

    coat, front = Solid(cloth), 0.72 * girth
    lapel = box(0.04, 0.15, 0.014, 0.01).turned(18).rolled(17).at(0.1, 1.43, front - 0.002).paired()
    collar = (hoop(0.1, 0.03).stretched(1, 2, 1).pitched(20) - box(0.07, 1, 0.2).at(near=0.2)).at(0, NECK, -0.01)
    return [
        ((coat - Solid(opening)) | lapel | collar, CLOTH),
        (coat.grown(0.012) & box(1, 0.028, 1).at(up=1.13), LEATHER),
        (box(0.036, 0.034, 0.014, 0.01).at(0, 1.13, 0.72 * waist + 0.016), BRASS),
    ]


def body(girth: float, waist: float, wind: float, arms: tuple[Arm, Arm], hands: Material, shirt: Material) -> Parts:
    """A scientist from the boots to the collar, with feet apart."""
    sleeves, cuffs, fists, legs, boots = [], [], [], [], []
    for side, (elbow, wrist) in zip((-1, 1), arms, strict=True):
        upper = taper((side * (girth - 0.035), 1.47, 0), elbow, 0.082, 0.074)
        sleeves.append(upper.melt(taper(elbow, wrist, 0.074, 0.06), 0.02))
        heading = np.subtract(wrist, elbow) / math.dist(wrist, elbow)
        cuffs.append(ball(0.064).at(*(wrist + 0.018 * heading)))
        fists.append(box(0.046, 0.056, 0.044, 0.036).rolled(20 * side).at(*(wrist + 0.105 * heading)))
        knee, heel = (0.15 * side, 0.62, 0.01 - 0.02 * side), (0.21 * side, SOLE + 0.06, 0.02 - 0.06 * side)
        legs.append(taper((0.08 * side, 1.02, 0), knee, 0.1, 0.078))
        toe = (heel[0] + 0.06 * side, SOLE + 0.04, heel[2] + 0.15)
        boots.append(taper((knee[0], 0.5, knee[2]), heel, 0.084, 0.062).melt(taper(heel, toe, 0.068, 0.052), 0.04))
    chest = taper((0, 1.2, 0), (0, 1.42, 0), waist - 0.03, min(girth - 0.035, 0.22)).stretched(1, 1, 0.72)
    return [
        *_coat(girth, waist, wind),
        (rippled(joined(*sleeves), 0.003, (25, 48, 0)), CLOTH),
        (chest, shirt),
        (joined(*cuffs), CHINA),
        (joined(*fists), hands),
        (rippled(joined(*legs), 0.004, (20, 40, 0)), TROUSERS),
        (joined(*boots), LEATHER),
    ]
