"""Smooth shapes in pixels, each made once. They are drawn as SVG because `pygame.draw` leaves jagged edges."""

import math
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import product
from random import Random

import pygame
from pygame import Surface

from ui import sprites
from ui.kit.theme import BLACK, WHITE
from ui.sprites import Colour, Size, cached

Points = tuple[tuple[float, float], ...]

TILE = 256
GRAIN = 5  # levels of grey
SHEEN = 9  # how far down a panel its light reaches, in corner radii


def _paint(role: str, colour: Colour | None) -> str:
    if colour is None:
        return f'{role}="none"'
    red, green, blue, alpha = pygame.Color(colour)
    return f'{role}="#{red:02x}{green:02x}{blue:02x}" {role}-opacity="{alpha / 255:.3f}"'


def _style(fill: Colour | None, border: Colour | None, width: float) -> str:
    return f'{_paint("fill", fill)} {_paint("stroke", border)} stroke-width="{width}" stroke-linejoin="round"'


@lru_cache(maxsize=512)
def faded(colour: Colour, opacity: float) -> tuple[int, ...]:
    return (*pygame.Color(colour)[:3], round(255 * opacity))


def _stretched(patch: Surface, size: Size) -> Surface:
    """Keeps the corners of a small picture, and repeats its middle row and column out to `size`."""
    surface = sprites.blank(size)

    def spans(small: int, large: int) -> list[tuple[int, int, int, int]]:
        half, rest = small // 2, small - small // 2 - 1
        return [(0, half, 0, half), (half, 1, half, large - half - rest), (half + 1, rest, large - rest, rest)]

    for x, width, to_x, to_width in spans(patch.width, surface.width):
        for y, height, to_y, to_height in spans(patch.height, surface.height):
            if width and height:
                piece, place = patch.subsurface(x, y, width, height), (to_x, to_y, to_width, to_height)
                pygame.transform.scale(piece, (to_width, to_height), surface.subsurface(place))
    return surface


def tile(
    target: Surface, make: Callable[[Size], Surface], rect: pygame.Rect, margin: Size, hollow: bool = False
) -> None:
    """Draws a shape that is uniform inside its margins from a small copy, so that large ones cost no memory."""
    patch = make((min(rect.w, 2 * margin[0] + TILE), min(rect.h, 2 * margin[1] + TILE)))
    if patch.size == rect.size and not hollow:
        target.blit(patch, rect)
        return
    for x, to_x, width in _tiles(patch.width, rect.w, margin[0]):
        for y, to_y, height in _tiles(patch.height, rect.h, margin[1]):
            if not (hollow and (x, y) == margin):
                target.blit(patch, (rect.x + to_x, rect.y + to_y), (x, y, width, height))


@lru_cache(maxsize=256)
def _tiles(small: int, large: int, margin: int) -> list[tuple[int, int, int]]:
    """Along one side: where each piece is taken from, where it goes, and its length."""
    if large <= 2 * margin:
        return [(0, 0, large)]
    middle = [(margin, to, min(TILE, large - margin - to)) for to in range(margin, large - margin, TILE)]
    return [(0, 0, margin), *middle, (small - margin, large - margin, margin)]


def _rounded(size: Size, radius: int, fill: Colour | None, border: Colour | None = None, line: int = 1) -> Surface:
    width, height = (max(1, min(side, 2 * (radius + line) + 3)) for side in size)
    inset = line / 2 if border else 0
    box = f'x="{inset}" y="{inset}" width="{width - 2 * inset}" height="{height - 2 * inset}"'
    corner = min(radius, width / 2 - inset, height / 2 - inset)
    svg = f'<rect {box} rx="{corner}" {_style(fill, border, line)}/>'
    return _stretched(sprites.drawn(svg, (width, height), (width, height)), size)


rounded = cached(_rounded)


def gradient(size: Size, *shades: Colour) -> Surface:
    """From the top down."""
    steps = sprites.blank((2, len(shades)))
    for row, shade in enumerate(shades):
        steps.fill(shade, (0, row, 2, 1))
    return sprites.scaled(steps, size)


@cached
def _grain() -> Surface:
    """Faint noise, to be added to a colour."""
    noise = Random(0).randbytes(TILE * TILE // 4).translate(bytes(level % GRAIN for level in range(256)))
    grey = pygame.image.frombytes(noise, (TILE // 2, TILE // 2), "P")
    grey.set_palette([(level, level, level) for level in range(256)])
    grain = sprites.blank(grey.size)
    grain.blit(grey)
    return grain


def _roughen(surface: Surface) -> None:
    grain = _grain()
    corners = product(range(0, surface.width, grain.width), range(0, surface.height, grain.height))
    surface.fblits([(grain, corner) for corner in corners], pygame.BLEND_RGB_ADD)


def _bevel(size: Size, radius: int, line: int, *shades: Colour) -> Surface:
    """An outline whose colour changes from the top down."""
    outline = _rounded(size, radius, None, WHITE, line)
    outline.blit(gradient(size, *shades), special_flags=pygame.BLEND_RGBA_MULT)
    return outline


@cached
def raised(size: Size, radius: int, colour: Colour, border: Colour, line: int) -> Surface:
    """A rounded box lit from above."""
    light, dark = partial(sprites.mixed, colour, WHITE), partial(sprites.mixed, colour, BLACK)
    surface = gradient(size, light(0.15), light(0.05), dark(0.06), dark(0.2), dark(0.22))
    _roughen(surface)
    surface.blit(_rounded(size, radius, WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    inner = max(1, size[0] - 2 * line), max(1, size[1] - 2 * line)
    gleam = faded(WHITE, 0.26), faded(WHITE, 0.02), faded(BLACK, 0.1), faded(BLACK, 0.4)
    surface.blit(_bevel(inner, max(1, radius - line), line, *gleam), (line, line))
    surface.blit(_bevel(size, radius, line, border, border, sprites.mixed(border, BLACK, 0.3)))
    return surface


@cached
def plate(size: Size, radius: int, fill: Colour, border: Colour, line: int) -> Surface:
    """A panel: lit from its top edge, with a fine line inside its border."""
    surface = _rounded(size, radius, fill)
    sheen = gradient((size[0], min(size[1], SHEEN * radius)), sprites.mixed(faded(border, 1), BLACK, 0.84), BLACK)
    surface.blit(sheen, special_flags=pygame.BLEND_RGB_ADD)
    _roughen(surface)
    gap = 3 * line
    inner = max(1, size[0] - 2 * gap), max(1, size[1] - 2 * gap)
    surface.blit(_rounded(inner, max(1, radius - gap), None, faded(border, 0.2), line), (gap, gap))
    surface.blit(_rounded(size, radius, None, border, line))
    surface.blit(_bevel(size, radius, line, faded(WHITE, 0.3), *[faded(WHITE, 0)] * max(1, size[1] // (2 * radius))))
    return surface


@cached
def halo(size: Size, radius: int, blur: int, colour: Colour) -> Surface:
    """The shadow or the glow of a rounded box that is `blur` smaller than `size` on every side."""
    side = 2 * (radius + 2 * blur) + 3
    return _stretched(_halo_patch((min(size[0], side), min(size[1], side)), radius, blur, colour), size)


@cached
def _halo_patch(size: Size, radius: int, blur: int, colour: Colour) -> Surface:
    patch = sprites.blank(size)
    patch.fill(faded(colour, 0))
    pygame.draw.rect(patch, colour, patch.get_rect().inflate(-2 * blur, -2 * blur), border_radius=radius)
    step = max(1, blur // 3)
    return pygame.transform.box_blur(pygame.transform.box_blur(patch, step), step)


@cached
def disc(size: int, fill: Colour | None, border: Colour | None = None, line: float = 1) -> Surface:
    radius = size / 2 - (line / 2 if border else 0)
    svg = f'<circle cx="{size / 2}" cy="{size / 2}" r="{radius}" {_style(fill, border, line)}/>'
    return sprites.drawn(svg, (size, size), (size, size))


@cached
def hexagon(radius: int, fill: Colour | None, border: Colour | None = None, line: float = 1) -> Surface:
    """Flat side up."""
    side = 2 * (radius + math.ceil(line))
    angles = (math.radians(60 * corner) for corner in range(6))
    points = " ".join(f"{side / 2 + radius * math.cos(a):.2f},{side / 2 + radius * math.sin(a):.2f}" for a in angles)
    return sprites.drawn(f'<polygon points="{points}" {_style(fill, border, line)}/>', (side, side), (side, side))


@cached
def path(size: Size, points: Points, colour: Colour, line: float, dash: float = 0) -> Surface:
    joined = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    dashes = f'stroke-dasharray="{dash} {dash}"' if dash else ""
    svg = f'<polyline points="{joined}" {_style(None, colour, line)} stroke-linecap="round" {dashes}/>'
    return sprites.drawn(svg, size, size)


@cached
def fade(size: Size, colour: Colour) -> Surface:
    """Clear at the top and `colour` at the bottom, for words over a picture."""
    return gradient(size, *(faded(colour, opacity) for opacity in (0, 0.55, 0.88, 1)))


def ringed(square: Surface, colour: Colour, line: float) -> Surface:
    """Cuts `square` round, and draws a ring on it."""
    size = square.width
    square.blit(sprites.silhouette(disc(size, "#ffffff"), "#ffffff"), special_flags=pygame.BLEND_RGBA_MIN)
    return sprites.centred(square, disc(size, None, colour, max(1.5, line)))


def cropped(image: Surface, radius: int) -> Surface:
    """A copy with rounded corners."""
    copy = sprites.blank(image.size)
    copy.blit(image)
    copy.blit(_rounded(image.size, radius, WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    return copy


@cached
def pointer(width: int, colour: str) -> Surface:
    """An arrowhead that points down."""
    head = f'<path d="M2 1.5H18L10 13Z" fill="{colour}" stroke="#000" stroke-width="2" stroke-linejoin="round"/>'
    return sprites.drawn(head, (20, 15), (width, round(0.75 * width)))


@cached
def arrow(length: int, colour: str, degrees: int) -> Surface:
    """A stout arrow on a square. It points right, turned clockwise by `degrees`."""
    outline = f'fill="{colour}" stroke="#000" stroke-width="1.6" stroke-linejoin="round"'
    path = f'<path d="M2 7.6H9.5V3.2L18.5 10L9.5 16.8V12.4H2Z" {outline} transform="rotate({degrees} 10 10)"/>'
    return sprites.drawn(path, (20, 20), (length, length))


@cached
def bubble(size: Size, tail: int, tail_y: int, points_left: bool, fill: Colour, border: Colour) -> Surface:
    """A rounded box whose tail takes the last `tail` pixels of its width."""
    line, radius, half = tail / 8, 0.8 * tail, 0.55 * tail
    right, bottom, turn = size[0] - tail, size[1] - line, f"a{radius} {radius} 0 0 1"
    outline = (
        f"M{line + radius} {line}H{right - radius}{turn} {radius} {radius}"
        f"V{tail_y - half}L{size[0] - line} {tail_y}L{right} {tail_y + half}V{bottom - radius}{turn} {-radius} {radius}"
        f"H{line + radius}{turn} {-radius} {-radius}V{line + radius}{turn} {radius} {-radius}Z"
    )
    drawn = sprites.drawn(f'<path d="{outline}" {_style(fill, border, line)}/>', size, size)
    return pygame.transform.flip(drawn, points_left, False)
