"""Solids as signed distance functions. x runs right, y up and z towards the viewer."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tools.art.fields import Field, unit

Vector = tuple[float, float, float]


@dataclass(frozen=True)
class Solid:
    """Solids join with |, overlap with & and cut one another with -."""

    distance: Callable[[Field, Field, Field], Field]

    def __or__(self, other: "Solid") -> "Solid":
        return Solid(lambda x, y, z: np.minimum(self.distance(x, y, z), other.distance(x, y, z)))

    def __and__(self, other: "Solid") -> "Solid":
        return Solid(lambda x, y, z: np.maximum(self.distance(x, y, z), other.distance(x, y, z)))

    def __sub__(self, other: "Solid") -> "Solid":
        return Solid(lambda x, y, z: np.maximum(self.distance(x, y, z), -other.distance(x, y, z)))

    def melt(self, other: "Solid", reach: float) -> "Solid":
        """Joined with a fillet."""

        def distance(x: Field, y: Field, z: Field) -> Field:
            first, second = self.distance(x, y, z), other.distance(x, y, z)
            return np.asarray(np.minimum(first, second) - unit(1 - abs(first - second) / reach) ** 2 * reach / 4)

        return Solid(distance)

    def at(self, right: float = 0, up: float = 0, near: float = 0) -> "Solid":
        return Solid(lambda x, y, z: self.distance(x - right, y - up, z - near))

    def grown(self, by: float) -> "Solid":
        return Solid(lambda x, y, z: self.distance(x, y, z) - by)

    def stretched(self, wide: float, tall: float, deep: float) -> "Solid":
        return Solid(lambda x, y, z: self.distance(x / wide, y / tall, z / deep) * min(wide, tall, deep))

    def pitched(self, degrees: float) -> "Solid":
        """With its top tipped towards the viewer."""
        return Solid(lambda x, y, z: self.distance(x, *_rotated(y, z, degrees)))

    def rolled(self, degrees: float) -> "Solid":
        """With its top tipped to the right."""
        return Solid(lambda x, y, z: self.distance(*_rotated(x, y, -degrees), z))

    def turned(self, degrees: float) -> "Solid":
        """With its front swung to the right."""

        def distance(x: Field, y: Field, z: Field) -> Field:
            near, right = _rotated(z, x, degrees)
            return self.distance(right, y, near)

        return Solid(distance)

    def paired(self) -> "Solid":
        """Its right half, and that half's mirror image."""
        return Solid(lambda x, y, z: self.distance(abs(x), y, z))

    def around(self, count: int) -> "Solid":
        """What lies in front of the upright axis, repeated round it."""
        step = math.tau / count

        def distance(x: Field, y: Field, z: Field) -> Field:
            angle, radius = np.arctan2(x, z), _length(x, z)
            angle -= step * np.round(angle / step)
            return self.distance(radius * np.sin(angle), y, radius * np.cos(angle))

        return Solid(distance)

    def stacked(self, count: int, step: float) -> "Solid":
        return Solid(lambda x, y, z: self.distance(x, y - step * np.clip(np.round(y / step), 0, count - 1), z))


def _rotated(first: Field, second: Field, degrees: float) -> tuple[Field, Field]:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return first * cos + second * sin, second * cos - first * sin


def _length(*parts: Field) -> Field:
    return np.asarray(np.sqrt(sum(part * part for part in parts)))


def _corner(*gaps: Field) -> Field:
    """The distance to a box, from how far outside each pair of its faces a point lies."""
    deepest = gaps[0]
    for gap in gaps[1:]:
        deepest = np.maximum(deepest, gap)
    return np.asarray(_length(*(np.maximum(gap, 0) for gap in gaps)) + np.minimum(deepest, 0))


def ball(radius: float) -> Solid:
    return Solid(lambda x, y, z: _length(x, y, z) - radius)


def box(wide: float, tall: float, deep: float, bevel: float = 0.02) -> Solid:
    """Reaching that far each way from its centre."""
    return Solid(lambda x, y, z: _corner(abs(x) - wide + bevel, abs(y) - tall + bevel, abs(z) - deep + bevel) - bevel)


def drum(radius: float, bottom: float, top: float, bevel: float = 0.02, taper: float = 0) -> Solid:
    """An upright cylinder, narrower by `taper` at its top."""
    middle, half, lean = (bottom + top) / 2, (top - bottom) / 2, taper / (top - bottom)

    def distance(x: Field, y: Field, z: Field) -> Field:
        side = (_length(x, z) - radius + lean * (y - bottom)) / math.hypot(1, lean)
        return _corner(side + bevel, abs(y - middle) - half + bevel) - bevel

    return Solid(distance)


def prism(sides: int, apothem: float, bottom: float, top: float, bevel: float = 0.02) -> Solid:
    middle, half = (bottom + top) / 2, (top - bottom) / 2
    return Solid(lambda _, y, z: _corner(z - apothem + bevel, abs(y - middle) - half + bevel) - bevel).around(sides)


def hoop(radius: float, thickness: float) -> Solid:
    """A ring lying flat."""
    return Solid(lambda x, y, z: _length(_length(x, z) - radius, y) - thickness)


def rod(start: Vector, end: Vector, radius: float) -> Solid:
    dx, dy, dz = (b - a for a, b in zip(start, end, strict=True))

    def distance(x: Field, y: Field, z: Field) -> Field:
        share = unit((x * dx + y * dy + z * dz) / (dx * dx + dy * dy + dz * dz))
        return _length(x - share * dx, y - share * dy, z - share * dz) - radius

    return Solid(distance).at(*start)


def below(level: float) -> Solid:
    return Solid(lambda _x, y, _z: y - level)
