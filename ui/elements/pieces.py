"""Where the board's cells and scrolls lie, and drawing the pieces on them."""

import math

from pygame import FRect

from game.elements.rules import ElementsRules
from game.elements.table import Stack
from ui.elements import art
from ui.kit import shapes
from ui.kit.animation import Point, around
from ui.kit.canvas import Canvas
from ui.kit.theme import WHITE
from ui.sprites import Colour

INK = "#2a1a0c"  # on parchment
FADED_INK = "#4d3820"
COIN = 1.5  # a coin's width, in cells
_TUCK = 15  # how far a scroll reaches over the board's shadow
_BANNER_TUCK = 10


def draw_stack(c: Canvas, rules: ElementsRules, stack: Stack, foot: Point, width: float, opacity: float = 1) -> None:
    element = rules.elements[stack.element]
    image = art.stack(element.colour, element.picture, element.id, stack.height, c.px(width))
    c.put(image, (foot[0], foot[1] + (art.STACK_HEIGHT / 2 - art.STACK_FOOT) * width), opacity)


def draw_emblem(c: Canvas, rules: ElementsRules, element: str, centre: Point, size: float) -> None:
    found = rules.elements[element]
    c.put(art.home(found.colour, found.picture, element, c.px(size)), centre)


class Geometry:
    """The board, as large as fits in an area with a scroll at each home. The top and bottom ones may be `banner`s."""

    def __init__(self, rules: ElementsRules, area: FRect, scroll: Point = (0, 0), banner: Point | None = None) -> None:
        self.rules, self.middle = rules, area.center
        self._scroll, self._banner = scroll, banner or scroll
        width, height = self._extent = art.board_extent(rules.board.radius)
        room = area.w - 2 * max(0, scroll[0] - _TUCK), area.h - 2 * max(0, self._banner[1] - _BANNER_TUCK)
        self.cell = math.floor(2 * min(room[0] / width, room[1] / height)) / 2

    def centre(self, cell: str) -> Point:
        return self.point(*self.rules.board.axial[cell])

    def point(self, q: float, r: float) -> Point:
        return self.middle[0] + 1.5 * self.cell * q, self.middle[1] + math.sqrt(3) * self.cell * (r + q / 2)

    def rect(self, cell: str) -> FRect:
        return around(self.centre(cell), 2 * self.cell, math.sqrt(3) * self.cell)

    def covers(self, cell: str, point: Point) -> bool:
        x, y = self.centre(cell)
        return abs(point[0] - x) + abs(point[1] - y) / math.sqrt(3) <= self.cell

    def scroll(self, element: str) -> FRect:
        x, y = self.centre(self.rules.homes[element])
        if abs(x - self.middle[0]) < 1:
            reach = (self._extent[1] * self.cell + self._banner[1]) / 2 - _BANNER_TUCK
            return around((x, self.middle[1] + math.copysign(reach, y - self.middle[1])), *self._banner)
        reach = (self._extent[0] * self.cell + self._scroll[0]) / 2 - _TUCK
        return around((self.middle[0] + math.copysign(reach, x - self.middle[0]), y), *self._scroll)

    def draw_board(self, c: Canvas) -> None:
        c.put(art.board(self.rules.board.radius, self.cell * c.scale), self.middle)

    def draw_home(self, c: Canvas, element: str) -> None:
        draw_emblem(c, self.rules, element, self.centre(self.rules.homes[element]), 1.45 * self.cell)

    def draw_stack(self, c: Canvas, stack: Stack, centre: Point, opacity: float = 1) -> None:
        draw_stack(c, self.rules, stack, (centre[0], centre[1] + 0.14 * self.cell), COIN * self.cell, opacity)

    def mark(self, c: Canvas, cell: str, fill: Colour | None, border: Colour | None, line: float = 2) -> None:
        c.put(shapes.hexagon(c.px(0.9 * self.cell), fill, border, line * c.scale), self.centre(cell))

    def draw_badge(self, c: Canvas, centre: Point, icon: str, colour: str) -> None:
        size = max(17, 0.72 * self.cell)
        c.disc(centre, size, colour, WHITE)
        c.icon(icon, centre, 0.66 * size, WHITE)
