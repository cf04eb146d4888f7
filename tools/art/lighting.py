"""Gives a flat drawing the roundness and the light of the scene that it stands in."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image

from tools.art.canvas import Canvas
from tools.art.fields import rgb

GLOOM = "#38385c"  # what lights a figure where no lamp does


class Lamp(NamedTuple):
    x: float
    y: float
    nearness: float  # how far in front of the figures; one behind them lights their edges
    colour: str
    strength: float
    reach: float = 60


def place_lit(c: Canvas, picture: Image.Image, x: float, y: float, width: float, lamps: Sequence[Lamp]) -> None:
    """Lays a figure down under some lamps, with a soft shadow that parts it from what is behind."""
    layer = Canvas("sitter", c.columns, c.rows)
    layer.place(picture, x, y, width)
    lightness = layer.colour.mean(-1)
    relief = 7 * c.blur(layer.alpha, 3.5) + 1.6 * c.blur(layer.alpha, 0.9) + 1.1 * c.blur(lightness, 0.7)
    down, right = np.gradient(relief * c.scale)
    steepness, light, gleam = np.sqrt(1 + right**2 + down**2), rgb(GLOOM), np.zeros_like(layer.colour)
    for lamp in lamps:
        across, along = lamp.x - c.x, lamp.y - c.y
        distance = np.sqrt(across**2 + along**2 + lamp.nearness**2)
        facing = np.maximum((lamp.nearness - right * across - down * along) / distance / steepness, 0)
        received = (facing * np.exp(-distance / lamp.reach))[..., None] * rgb(lamp.colour) * lamp.strength
        light, gleam = light + received, gleam + (0.5 if lamp.nearness < 0 else 0.04) * received
    c.paint(c.blur(layer.alpha, 1.6), c.shadow, 0.7)
    c.paint(layer.alpha, layer.colour / np.maximum(layer.alpha, 0.01)[..., None] * light + gleam)
