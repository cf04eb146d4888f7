"""A speech bubble."""

from pygame import FRect

from ui.kit import shapes
from ui.kit.animation import Point, clamp
from ui.kit.canvas import Canvas
from ui.kit.layout import inset
from ui.kit.theme import BLACK

LEFT, RIGHT = -1, 1  # the side of the speaker
CORNER = 14  # the tail's middle keeps this far from the top and the bottom
TAIL = 10
PADDING = (10, 6)
SIZE = 13
PAPER, INK = "#f6ecd2", "#2a1a0c"


def bubble_size(c: Canvas, words: object, widest: float) -> Point:
    """With its tail."""
    beside = 2 * PADDING[0] + TAIL
    width, height = c.measure(words, SIZE, "bold", widest - beside)
    return width + beside, height + 2 * PADDING[1]


def draw_bubble(c: Canvas, rect: FRect, words: object, level_with: float, side: int) -> None:
    body = rect.inflate(-TAIL, 0).move(-side * TAIL / 2, 0)
    tail = clamp(level_with - rect.top, CORNER, rect.h - CORNER)
    c.halo(body, shapes.faded(BLACK, 0.7), 8)
    c.fill(shapes.bubble(c.size(rect), c.px(TAIL), c.px(tail), side == LEFT, PAPER, INK), rect)
    c.text(words, inset(body, PADDING[0] - 1, PADDING[1] - 1), SIZE, "bold", INK, "centre")
