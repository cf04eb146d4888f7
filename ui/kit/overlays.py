"""What floats over any scene: the focus ring, highlights, tooltips and notices."""

from pygame import FRect

from ui.kit import shapes
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.layout import cut_left, inset
from ui.kit.theme import BLACK, WHITE

_SHEET = "#0d0c12"


def focus_ring(c: Canvas, control: Control) -> None:
    rect = control.rect
    if control.covers:  # only cells have a shape of their own
        c.put(shapes.hexagon(c.px(rect.w / 2), None, BLACK, 6 * c.scale), rect.center)
        c.put(shapes.hexagon(c.px(rect.w / 2), None, WHITE, 3 * c.scale), rect.center)
        return
    c.box(rect.inflate(10, 10), None, BLACK, 12, 4.5)
    c.box(rect.inflate(8, 8), None, WHITE, 11, 2.5)


def highlight(c: Canvas, rect: FRect, colour: str) -> None:
    c.box(rect.inflate(12, 12), None, shapes.faded(colour, 0.3), 13, 6)
    c.box(rect.inflate(7, 7), None, colour, 11, 2.5)


def tooltip(c: Canvas, about: FRect, words: object) -> None:
    width, height = c.measure(words, 13, width=280)
    box = FRect(0, 0, width + 22, height + 14).move_to(midbottom=(about.centerx, about.top - 7))
    if box.top < 4:
        box.top = about.bottom + 7
    box.clamp_ip(inset(c.rect, 4))
    c.float_above()
    c.halo(box, shapes.faded(BLACK, 0.7), 8)
    c.box(box, _SHEET, c.theme.soft, 6)
    c.text(words, inset(box, 10, 6), 13)


def notice(c: Canvas, words: object, icon: str, colour: str) -> None:
    width, height = c.measure(words, 15, "bold", 680)
    box = FRect(0, 0, width + 62, max(50, height + 10)).move_to(midtop=(c.rect.centerx, 6))
    c.float_above()
    c.halo(box, shapes.faded(BLACK, 0.8), 14)
    c.box(box, _SHEET, colour, 10, 1.5)
    room = inset(box, 14, 4)
    c.icon(icon, cut_left(room, 22, 10).center, 22, colour)
    c.text(words, room, 15, "bold")
