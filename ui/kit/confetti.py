"""A burst of confetti. Each frame is worked out from the time alone, so it keeps no state."""

import math
from collections.abc import Sequence
from random import Random

import pygame
from pygame import Surface

from ui import sprites
from ui.kit.animation import phase
from ui.kit.canvas import Canvas
from ui.kit.theme import BLACK

SECONDS = 3.2
FLAKES = 130
POSES = 12
DRAG = 2.6


@sprites.cached
def _flake(colour: str, size: int, pose: int) -> Surface:
    """A slip of paper part of the way through a tumble, darker when seen edge on."""
    facing = abs(math.cos(2 * math.pi * pose / POSES))
    slip = sprites.blank((2 * size + 4, 2 * size + 4))
    shade = sprites.mixed(colour, BLACK, 0.35 * (1 - facing))
    slip.fill((*shade[:3], 0))
    slip.fill(shade, (2, size // 2, 2 * size, max(2, round(size * (0.3 + 0.9 * facing)))))
    return pygame.transform.rotozoom(slip, 180 * pose / POSES, 0.5)


def draw_confetti(c: Canvas, progress: float, colours: Sequence[str]) -> None:
    """Shot from the two lower corners, it flutters down and has faded when `progress` reaches 1."""
    rng, opacity = Random(0), 1 - phase(progress, 0.8, 1)
    for index in range(FLAKES):
        delay, reach, lift, fall, spin = (rng.random() for _ in range(5))
        age = progress * SECONDS - 0.45 * delay
        if age <= 0:
            continue
        thrown = 1 - math.exp(-DRAG * age)
        across = (0.04 + 0.56 * reach) * thrown + 0.012 * math.sin(4 * age + 9 * spin)
        down = 0.9 - (0.55 + 0.65 * lift) * thrown + (0.13 + 0.12 * fall) * age
        flake = _flake(colours[index // 2 % len(colours)], c.px(12), int((10 + 14 * spin) * age + index) % POSES)
        c.put(flake, (c.rect.w * (across if index % 2 else 1 - across), c.rect.h * down), opacity)
