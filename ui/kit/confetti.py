"""A burst of confetti that passes behind words. Each frame is worked out from the time alone."""

import math
from collections.abc import Sequence
from random import Random

import pygame
from pygame import FRect, Surface

from ui import sprites
from ui.kit.animation import Point, around, clamp, phase
from ui.kit.canvas import Canvas
from ui.kit.theme import BLACK

SECONDS = 3.2
FLAKES = 130
POSES = 12
DRAG = 2.6
FLAKE = 12
CLEARANCE = (9, 22)  # from words: a flake is unseen within the first distance, and whole beyond the second


class Confetti:
    """The timer of a burst. Draw it last, so that it knows where the words are."""

    def __init__(self, falling: bool = False) -> None:
        self.progress = 0.0 if falling else 1.0

    def update(self, seconds: float) -> bool:
        """Says whether the picture changed."""
        was_falling, self.progress = self.progress < 1, clamp(self.progress + seconds / SECONDS)
        return was_falling

    def draw(self, c: Canvas, colours: Sequence[str], covered: int = 0) -> None:
        """Over a dialog, `covered` is how many texts had been written before it."""
        if self.progress < 1:
            _draw_flakes(c, self.progress, colours, covered)


@sprites.cached
def _flake(colour: str, size: int, pose: int) -> Surface:
    """A slip of paper part of the way through a tumble, darker when seen edge on."""
    facing = abs(math.cos(2 * math.pi * pose / POSES))
    slip = sprites.blank((2 * size + 4, 2 * size + 4))
    shade = sprites.mixed(colour, BLACK, 0.35 * (1 - facing))
    slip.fill((*shade[:3], 0))
    slip.fill(shade, (2, size // 2, 2 * size, max(2, round(size * (0.3 + 0.9 * facing)))))
    return pygame.transform.rotozoom(slip, 180 * pose / POSES, 0.5)


def _draw_flakes(c: Canvas, progress: float, colours: Sequence[str], covered: int) -> None:
    """Shot from the two lower corners, it flutters down and has faded when `progress` reaches 1."""
    rng, opacity = Random(0), 1 - phase(progress, 0.8, 1)
    words = [written.rect for written in c.written[covered:]]
    for index in range(FLAKES):
        delay, reach, lift, fall, spin = (rng.random() for _ in range(5))
        age = progress * SECONDS - 0.45 * delay
        if age <= 0:
            continue
        thrown = 1 - math.exp(-DRAG * age)
        across = (0.04 + 0.56 * reach) * thrown + 0.012 * math.sin(4 * age + 9 * spin)
        down = 0.9 - (0.55 + 0.65 * lift) * thrown + (0.13 + 0.12 * fall) * age
        flake = _flake(colours[index // 2 % len(colours)], c.px(FLAKE), int((10 + 14 * spin) * age + index) % POSES)
        centre = c.rect.w * (across if index % 2 else 1 - across), c.rect.h * down
        c.put(flake, centre, opacity * _clear_of(words, centre))


def _clear_of(words: list[FRect], centre: Point) -> float:
    (x, y), near = centre, around(centre, 2 * CLEARANCE[1]).collideobjectsall(words)
    gaps = (max(rect.left - x, x - rect.right, rect.top - y, y - rect.bottom) for rect in near)
    return phase(min(gaps, default=CLEARANCE[1]), *CLEARANCE)
