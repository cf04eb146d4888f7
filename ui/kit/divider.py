"""A line across a panel that begins with a caption."""

from pygame import FRect

from ui.kit.canvas import Canvas, Weight
from ui.kit.layout import cut_left
from ui.sprites import Colour


def draw_divider(
    c: Canvas, rect: FRect, words: object, size: float, weight: Weight, colour: Colour | None = None, gap: float = 10
) -> None:
    cut_left(rect, c.text(words, rect, size, weight, colour).w, gap)
    c.rule(FRect(rect.x, rect.centery, max(1, rect.w), 1))
