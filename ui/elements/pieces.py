"""Where the board's cells and scrolls lie, and drawing the pieces on them."""

import math

from pygame import FRect, Surface

from game.elements.rules import ElementsRules
from game.elements.table import Stack
from ui import sprites
from ui.elements import art
from ui.kit import shapes
from ui.kit.animation import Point, around
from ui.kit.canvas import Canvas
from ui.kit.theme import BLACK, WHITE
from ui.sprites import Colour

INK = "#2a1a0c"  # on parchment
FADED_INK = "#4d3820"
BRASS = "#b08c44"
ASH = "#c9c2b8"
COIN = 1.4  # a coin's width, in cells
FOOT = 0.13  # how far below its cell's middle a stack stands, in cells
LEFT, RIGHT = -1, 1  # the corners of a cell that may hold a tag
ROLL = 13  # the width of a scroll's roller
KNOBS = 10
_TUCK = 15  # how far a scroll reaches over the board's shadow
_BANNER_TUCK = 10
STUD_OUT = 0.76  # how far past the last cell of its line a stud of the rim lies, in steps along it
STUD_OUT_AT_HOME = 0.6
_STUD_ROOM = 15  # from its middle to a scroll, so that a ring round the scroll misses it
_CLOTH = 1.2  # the cloth's width at most, over the board's height


def draw_stack(c: Canvas, rules: ElementsRules, stack: Stack, foot: Point, width: float, opacity: float = 1) -> None:
    element = rules.elements[stack.element]
    image = art.stack(element.colour, element.picture, element.id, stack.height, c.px(width))
    c.put(image, (foot[0], foot[1] + (art.STACK_HEIGHT / 2 - art.STACK_FOOT) * width), opacity)


def draw_emblem(c: Canvas, rules: ElementsRules, element: str, centre: Point, size: float) -> None:
    found = rules.elements[element]
    c.put(art.home(found.colour, found.picture, element, c.px(size)), centre)


def draw_seal(c: Canvas, rules: ElementsRules, element: str, centre: Point, size: float) -> None:
    found = rules.elements[element]
    c.put(art.seal(found.colour, found.picture, element, c.px(size)), centre)


def draw_parchment(c: Canvas, rect: FRect, colour: Colour) -> None:
    """An open scroll, whose knobs stand out above and below `rect`."""
    whole = rect.inflate(0, KNOBS)
    c.fill(art.scroll(c.size(whole), True, colour, c.px(ROLL)), whole)


def grave(cell: float) -> tuple[Surface, Surface]:
    """What covers a dead element's home, for a cell of so many pixels."""
    size = max(2, round(0.86 * cell))
    return shapes.hexagon(size, shapes.faded(BLACK, 0.8), None, 0), sprites.icon("skull", size, ASH)


class Geometry:
    """The board, as large as fits in an area with a scroll at each home.

    In a game the top and bottom ones are `banner`s, and all stand clear of the rim's studs.
    """

    def __init__(self, rules: ElementsRules, area: FRect, scroll: Point = (0, 0), banner: Point | None = None) -> None:
        self.rules, self.middle = rules, area.center
        self._scroll, self._banner = scroll, banner or scroll
        width, height = self._extent = art.board_extent(rules.board.radius)
        room = area.w - 2 * max(0, scroll[0] - _TUCK), area.h - 2 * max(0, self._banner[1] - _BANNER_TUCK)
        cell = min(room[0] / width, room[1] / height)
        radius = rules.board.radius
        self._studs = (1.5 * (radius + STUD_OUT), math.sqrt(3) * (radius + STUD_OUT_AT_HOME)) if banner else (0, 0)
        if banner:
            for side, paper, studs in zip(area.size, (scroll[0], banner[1]), self._studs, strict=True):
                cell = min(cell, (side / 2 - paper - _STUD_ROOM) / studs)
        self.cell = math.floor(4 * cell) / 4
        self._cloth = min(area.w, area.h - 4, _CLOTH * height * self.cell)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Geometry) and vars(self) == vars(other)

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
            reach = self._clearance(1, _BANNER_TUCK) + self._banner[1] / 2
            return around((x, self.middle[1] + math.copysign(reach, y - self.middle[1])), *self._banner)
        reach = self._clearance(0, _TUCK) + self._scroll[0] / 2
        return around((self.middle[0] + math.copysign(reach, x - self.middle[0]), y), *self._scroll)

    def _clearance(self, axis: int, tuck: float) -> float:
        return max(self._extent[axis] * self.cell / 2 - tuck, self._studs[axis] * self.cell + _STUD_ROOM)

    def outline(self) -> list[FRect]:
        """Boxes that together cover the board."""
        width, height = (side * self.cell for side in self._extent)
        tip = height + 0.3 * self.cell
        return [
            around(self.middle, width * (n + 1) / 12, min(height, tip - width * n / 12 / math.sqrt(3)))
            for n in range(12)
        ]

    def draw_board_on_cloth(self, c: Canvas) -> None:
        c.put(art.board_on_cloth(self.rules.board.radius, self.cell * c.scale, c.px(self._cloth)), self.middle)

    def draw_board(self, c: Canvas) -> None:
        c.put(art.board(self.rules.board.radius, self.cell * c.scale), self.middle)

    def draw_home(self, c: Canvas, element: str, death: float = 0) -> None:
        """As `death` goes to 1, its light goes out and a skull takes its place."""
        centre = self.centre(self.rules.homes[element])
        c.glow(centre, 2.5 * self.cell, shapes.faded(self.rules.seat_colour(element), 0.35), 1 - death)
        draw_emblem(c, self.rules, element, centre, 1.45 * self.cell)
        for mark in grave(self.cell * c.scale) if death else ():
            c.put(mark, centre, death)

    def draw_stack(self, c: Canvas, stack: Stack, centre: Point, opacity: float = 1) -> None:
        draw_stack(c, self.rules, stack, (centre[0], centre[1] + FOOT * self.cell), COIN * self.cell, opacity)

    def mark(self, c: Canvas, cell: str, fill: Colour | None, border: Colour | None, line: float = 2) -> None:
        c.put(shapes.hexagon(c.px(0.9 * self.cell), fill, border, line * c.scale), self.centre(cell))

    def outline_cell(self, c: Canvas, cell: str, colour: str, broken: bool = False) -> None:
        """Along the very edge and on a black band, so that it shows on any element's colour and hides little of it."""
        radius, line = c.px(0.96 * self.cell), max(2.2, 0.1 * self.cell) * c.scale
        c.put(shapes.hexagon(radius, None, BLACK, 1.9 * line), self.centre(cell))
        ring = art.reticle(radius, colour, 1.2 * line) if broken else shapes.hexagon(radius, None, colour, line)
        c.put(ring, self.centre(cell))

    def draw_arrow(self, c: Canvas, cell: str, target: str, colour: str) -> None:
        """Across the edge between two neighbours."""
        (x, y), (to_x, to_y) = self.centre(cell), self.centre(target)
        degrees = round(math.degrees(math.atan2(to_y - y, to_x - x)))
        spot = around(((x + to_x) / 2, (y + to_y) / 2), max(18, 0.85 * self.cell))
        c.put(shapes.arrow(c.px(spot.w), colour, degrees), spot.center)
        c.offer.arrows.append(spot)

    def tag(self, cell: str, side: int) -> FRect:
        """A small hexagon that fills one corner of a cell. It is not round, so that nobody takes it for a token."""
        (x, y), radius = self.centre(cell), max(7, (0.31 if side == LEFT else 0.35) * self.cell)
        return around((x + side * (0.98 * self.cell - radius), y), 2 * radius, math.sqrt(3) * radius)

    def draw_tag(self, c: Canvas, cell: str, side: int, fill: Colour, border: Colour) -> FRect:
        tag = self.tag(cell, side)
        c.put(shapes.hexagon(c.px(tag.w / 2), fill, border, 1.1 * c.scale), tag.center)
        return tag

    def draw_badge(self, c: Canvas, centre: Point, icon: str, colour: str) -> None:
        size = max(17, 0.72 * self.cell)
        c.disc(centre, size, colour, WHITE)
        c.icon(icon, centre, 0.66 * size, WHITE)
