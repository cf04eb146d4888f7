"""The twenty portals' worlds. Each keeps its subject central, because a card crops it."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from tools.art.canvas import Canvas
from tools.art.worlds import dream, ember, forest, machine, ocean, rare

SIDE = 768


def picture(paint: Callable[[Canvas], None]) -> Image.Image:
    canvas = Canvas(paint.__name__, SIDE)
    paint(canvas)
    return canvas.finish()


RECIPES = {
    f"portals/{paint.__name__}.webp": partial(picture, paint)
    for dimension in (ocean, forest, ember, machine, dream, rare)
    for paint in dimension.WORLDS
}
