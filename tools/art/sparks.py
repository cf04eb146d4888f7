"""The white pictures that a move is dressed with, and which the game colours."""

import numpy as np
from PIL import Image

from tools.art import paths
from tools.art.canvas import Canvas
from tools.art.fields import Field, bell, noise_at, smooth, to_image, unit


def _white(c: Canvas, opacity: Field) -> Image.Image:
    alpha = to_image(unit(opacity * smooth(c.distance(50, 50), 50, 47)), np.ones(1))
    return Image.merge("LA", (Image.new("L", alpha.size, 255), alpha))


def ripple() -> Image.Image:
    """A bright ring with a wake of dust inside it."""
    c = Canvas("ripple", 256)
    out = c.distance(50, 50)
    wake = smooth(out, 26, 45) ** 2 * smooth(out, 47, 44) * smooth(c.noise(7), 0.2, 0.8)
    return _white(c, bell(out, 45, 1.5) + 0.7 * wake + c.specks(260, 1.1) * bell(out, 39, 7))


def burst() -> Image.Image:
    c = Canvas("burst", 256)
    out, angle = c.distance(50, 50), c.angle(50, 50)
    reach = 16 + 40 * smooth(noise_at(6 * np.sin(angle) + 9, 6 * np.cos(angle), 2), 0.35, 0.85)
    return _white(c, 1.7 * unit(1 - out / reach) + 0.5 * bell(out, 0, 26))


def glint() -> Image.Image:
    c = Canvas("glint", 96)
    star = c.fill(paths.star(50, 50, 48, 8, 4)) + c.fill(paths.star(50, 50, 22, 7, 4, 45))
    return _white(c, star + 0.7 * bell(c.distance(50, 50), 0, 20))


RECIPES = {f"sparks/{recipe.__name__}.png": recipe for recipe in (ripple, burst, glint)}
