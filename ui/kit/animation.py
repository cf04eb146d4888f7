"""Easing, values that glide to where they should be, and one screen fading into the next."""

import math

from pygame import FRect, Surface

Point = tuple[float, float]


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return max(low, min(high, value))


def phase(progress: float, start: float, end: float) -> float:
    """How far `progress` has got between two moments, from 0 to 1."""
    return clamp((progress - start) / (end - start))


def smooth(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def arc(progress: float) -> float:
    """Rises from 0 to 1 and falls back."""
    return math.sin(math.pi * progress)


def mix(start: float, end: float, progress: float) -> float:
    return start + (end - start) * progress


def between(start: Point, end: Point, progress: float) -> Point:
    return mix(start[0], end[0], progress), mix(start[1], end[1], progress)


def around(centre: Point, width: float, height: float | None = None) -> FRect:
    return FRect(0, 0, width, width if height is None else height).move_to(center=centre)


class Glides:
    """Remembers named values from frame to frame, and moves each towards its target."""

    def __init__(self) -> None:
        self._before: dict[str, float] = {}
        self._now: dict[str, float] = {}
        self._seconds = 0.0
        self.moving = False

    def next_frame(self, seconds: float) -> None:
        self._before, self._now, self._seconds, self.moving = self._now, {}, seconds, False

    def to(self, key: str, target: float, rate: float = 16.0) -> float:
        value = mix(target, self._before.get(key, target), math.exp(-rate * self._seconds))
        if abs(value - target) < 0.3:
            value = target
        self.moving |= value != target
        self._now[key] = value
        return value


class Fade:
    """What a window showed, to be laid ever more faintly over what it shows now."""

    def __init__(self, window: Surface, seconds: float) -> None:
        self.picture, self._seconds, self._left = window.copy(), seconds, seconds

    def advance(self, seconds: float) -> float:
        """Gives the picture's opacity."""
        self._left -= seconds
        return max(0.0, self._left / self._seconds) ** 2
