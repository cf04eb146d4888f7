"""The parts that a rulebook's pages are made of. Their heights are for a page `WIDTH` wide, and grow with it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from string import ascii_uppercase
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.messages import Message
from ui import sprites
from ui.board import Chapter, Figure, Heading
from ui.kit import shapes
from ui.kit.animation import Point, around, clamp, phase, smooth
from ui.kit.canvas import Canvas
from ui.kit.layout import at_most, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from ui.kit.theme import BLACK, HINT, WHITE
from ui.sprites import Size

Draw = Callable[[Canvas, FRect], None]
Part = Heading | Figure

WIDTH = 730
GAP = 10
CORNER = 10
LETTER = 22  # that marks a part of a picture


class Detail(NamedTuple):
    """A strip of one of the game's own pictures: its centre and its width, as fractions of the whole."""

    picture: str
    x: float = 0.5
    y: float = 0.5
    width: float = 1.0


class Entry(NamedTuple):
    """Words with their picture."""

    title: object
    words: object
    picture: Draw
    example: object = None  # what the picture shows


def chapter(title: Message, emblem: Draw, detail: Detail, lead: object, *parts: Part | None) -> Chapter:
    """A part that is None is left out."""
    head = Figure(136, partial(_head, title, lead, detail))
    return Chapter(title, emblem, [head, *filter(None, parts)])


def beside(entry: Entry, height: float, share: float = 0.5) -> Figure:
    """Words at the left, and their picture in `share` of the width."""
    return Figure(height, partial(_beside, entry, share))


def lettered(entry: Entry, height: float, share: float) -> Figure:
    """As `beside`, with a line of the words for each `draw_letter` of the picture."""
    return Figure(height, partial(_beside, entry, share, writer=_write_lettered))


def draw_letter(c: Canvas, index: int, centre: Point) -> None:
    c.disc(centre, LETTER, c.theme.accent)
    c.text(ascii_uppercase[index], around(centre, LETTER), 13, "bold", c.theme.accent_ink, "centre")


def _write_lettered(c: Canvas, rect: FRect, entry: Entry) -> None:
    size, heading, lines = type_size(c, 15), type_size(c, 28), c.say(entry.words).split("\n")
    heights = [max(LETTER, c.measure(line, size, width=rect.w - LETTER - 8)[1]) + 5 for line in lines]
    room = at_most(rect, rect.w, heading + sum(heights))
    c.text(entry.title, cut_top(room, heading), size + 2, "title", c.theme.accent)
    for index, (line, height) in enumerate(zip(lines, heights, strict=True)):
        row = cut_top(room, height)
        draw_letter(c, index, cut_left(row, LETTER, 8).center)
        c.text(line, row, size)


def tiles(entries: Sequence[Entry], height: float, across: int = 2, share: float = 0.3) -> Iterator[Figure]:
    """Rows of boxes, each with its picture at the left in `share` of its width."""
    for first in range(0, len(entries), across):
        yield Figure(
            height, partial(_row, [partial(_tile, one, share) for one in entries[first : first + across]], across)
        )


def plates(entries: Sequence[Entry], height: float, caption: float) -> Figure:
    """One row of boxes, each with its picture over `caption` of its height in words."""
    return Figure(height, partial(_row, [partial(_plate, one, caption) for one in entries], len(entries)))


def tip(words: object) -> Figure:
    return Figure(70, partial(_tip, words))


def rulings(entry: Callable[[str, Draw], Entry], pictures: Sequence[Draw]) -> Iterator[Figure]:
    return tiles([entry(f"house.{number}", picture) for number, picture in enumerate(pictures, 1)], 122, share=0.2)


def sign(icon: str) -> Draw:
    """An interface icon on a medallion, for what has no piece to show."""
    return partial(_sign, icon)


def prop(name: str) -> Draw:
    """One of the painted things that lie on the wizards' table."""
    return partial(_prop, f"props/{name}.webp")


def type_size(c: Canvas, size: float) -> float:
    """Type grows a little with the page, so that lines stay short."""
    return size * clamp(c.rect.w / 1024, 1, 1.1)


def write(c: Canvas, rect: FRect, entry: Entry, size: float = 15) -> None:
    """An entry's title, paragraph and example, together in the middle of `rect`."""
    size, heading = type_size(c, size), type_size(c, 1.75 * size) if entry.title else 0
    remark = _remark_height(c, entry.example, rect.w) + GAP if entry.example else 0
    room = at_most(rect, rect.w, heading + c.measure(entry.words, size, width=rect.w)[1] + remark)
    if entry.title:
        c.text(entry.title, cut_top(room, heading), size + 2, "title", c.theme.accent)
    if entry.example:
        draw_remark(c, cut_bottom(room, remark - GAP, GAP), entry.example)
    c.text(entry.words, room, size, top=True)


def _remark_height(c: Canvas, words: object, width: float) -> float:
    return c.measure(words, type_size(c, 14), width=width - 12)[1]


def draw_remark(c: Canvas, rect: FRect, words: object) -> None:
    """What an example shows, beside a bar in the colour of its marks."""
    room = at_most(rect, rect.w, _remark_height(c, words, rect.w))
    c.box(cut_left(room, 3, 9), HINT, radius=1)
    c.text(words, room, type_size(c, 14), colour=c.theme.soft)


def draw_change(c: Canvas, rect: FRect, before: Draw, after: Draw) -> None:
    """Two pictures side by side, labelled, with an arrow from the first to the second."""
    for moment, draw, cell in zip(("before", "after"), (before, after), columns(rect, 2, 30), strict=True):
        c.text(Message(f"book.{moment}"), cut_top(cell, 20, 1), type_size(c, 13), "bold", c.theme.soft, "centre")
        draw(c, cell)
    middle = rect.centerx, rect.centery + 10
    c.disc(middle, 24, c.theme.accent)
    c.icon("arrow-right", middle, 17, c.theme.accent_ink)


def draw_trophy(c: Canvas, rect: FRect) -> None:
    c.put(sprites.award("trophy", c.px(min(rect.size))), rect.center)


def draw_frame(c: Canvas, rect: FRect) -> None:
    c.box(rect, c.theme.well, shapes.faded(c.theme.line, 0.55), CORNER)


@sprites.cached
def _banner(detail: Detail, size: Size, ground: str, corner: int) -> Surface:
    """The detail at the right, fading into plain ground for the words at the left."""
    whole, width = sprites.shipped(detail.picture, (9999, 9999)), round(0.56 * size[0])
    crop = pygame.Rect(0, 0, detail.width * whole.width, detail.width * whole.width * size[1] / width)
    crop.center = round(detail.x * whole.width), round(detail.y * whole.height)
    strip = sprites.scaled(whole.subsurface(crop.clamp(whole.get_rect()).clip(whole.get_rect())), (width, size[1]))
    mask = sprites.blank((32, 2))
    for x in range(mask.width):
        mask.fill(shapes.faded(WHITE, smooth(phase(x, 2, 15))), (x, 0, 1, 2))
    strip.blit(sprites.scaled(mask, strip.size), special_flags=pygame.BLEND_RGBA_MULT)
    banner = sprites.blank(size)
    banner.fill(sprites.mixed(ground, BLACK, 0.62))
    banner.blit(strip, (size[0] - width, 0))
    return shapes.cropped(banner, corner)


def _head(title: Message, lead: object, detail: Detail, c: Canvas, rect: FRect) -> None:
    c.fill(_banner(detail, c.size(rect), c.theme.button, c.px(CORNER)), rect)
    c.box(rect, None, c.theme.line, CORNER)
    room, size = inset(cut_left(rect, 0.56 * rect.w), 18, 6), type_size(c, 15)
    room = at_most(room, room.w, 42 + c.measure(lead, size, width=room.w)[1])
    c.text(title, cut_top(room, 36, 6), type_size(c, 25), "title", c.theme.accent, shadow=True)
    c.rule(FRect(room.x, room.y - 6, 64, 2), c.theme.accent)
    c.text(lead, room, size, top=True, shadow=True)


def _beside(
    entry: Entry, share: float, c: Canvas, rect: FRect, writer: Callable[[Canvas, FRect, Entry], None] = write
) -> None:
    draw_frame(c, rect)
    room = inset(rect, 12, 9)
    entry.picture(c, cut_right(room, share * room.w, 16))
    writer(c, room.move(4, 0), entry)


def _row(boxes: Sequence[Draw], across: int, c: Canvas, rect: FRect) -> None:
    """A row that is short of boxes stands in the middle."""
    row = at_most(rect, (rect.w + GAP) * len(boxes) / across - GAP, rect.h)
    for draw, cell in zip(boxes, columns(row, len(boxes), GAP), strict=True):
        draw_frame(c, cell)
        draw(c, inset(cell, 8, 6))


def _tile(entry: Entry, share: float, c: Canvas, rect: FRect) -> None:
    entry.picture(c, inset(cut_left(rect, share * rect.w, 10), 0, 2))
    write(c, rect, entry, 14)


def _plate(entry: Entry, caption: float, c: Canvas, rect: FRect) -> None:
    words, size = inset(cut_bottom(rect, caption * rect.h, 4), 2, 0), type_size(c, 14)
    entry.picture(c, inset(rect, 0, 2))
    if entry.title:
        c.text(entry.title, cut_top(words, 1.75 * size), size + 2, "title", c.theme.accent, "centre")
    c.text(entry.words, words, size, align="centre", top=True)


def _tip(words: object, c: Canvas, rect: FRect) -> None:
    room = at_most(rect, 0.86 * rect.w, rect.h)
    c.box(room, shapes.faded(HINT, 0.08), shapes.faded(HINT, 0.6), CORNER)
    label = inset(cut_left(room, 84), 2, 0.14 * room.h)
    c.text(Message("book.tip"), cut_bottom(label, 20), 13, "bold", HINT, "centre")
    c.icon("lightbulb", label.center, 26, HINT)
    c.text(words, inset(room, 6, 3).move(-6, 0), type_size(c, 14.5))


def _sign(icon: str, c: Canvas, rect: FRect) -> None:
    size = min(0.86 * min(rect.size), 72)
    c.disc(rect.center, size, c.theme.button, c.theme.accent)
    c.icon(icon, rect.center, 0.56 * size, c.theme.accent)


@sprites.cached
def _fitted(picture: str, size: Size) -> Surface:
    whole = sprites.shipped(picture, (9999, 9999))
    solid = whole.subsurface(whole.get_bounding_rect(200))  # without its shadow
    return sprites.scaled(solid, solid.get_rect().fit((0, 0), size).size)


def _prop(picture: str, c: Canvas, rect: FRect) -> None:
    c.put(_fitted(picture, c.size(rect)), rect.center)
