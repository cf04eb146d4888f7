"""Smooth shapes in pixels, each made once. They are drawn as SVG because `pygame.draw` leaves jagged edges."""

import math

import pygame
from pygame import Surface

from ui import sprites
from ui.kit.theme import BLACK, WHITE
from ui.sprites import Colour, Size, cached

Points = tuple[tuple[float, float], ...]


def _paint(role: str, colour: Colour | None) -> str:
    if colour is None:
        return f'{role}="none"'
    red, green, blue, alpha = pygame.Color(colour)
    return f'{role}="#{red:02x}{green:02x}{blue:02x}" {role}-opacity="{alpha / 255:.3f}"'


def _style(fill: Colour | None, border: Colour | None, width: float) -> str:
    return f'{_paint("fill", fill)} {_paint("stroke", border)} stroke-width="{width}" stroke-linejoin="round"'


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


@cached
def rounded(size: Size, radius: int, fill: Colour | None, border: Colour | None = None, line: int = 1) -> Surface:
    width, height = (max(1, min(side, 2 * (radius + line) + 3)) for side in size)
    inset = line / 2 if border else 0
    box = f'x="{inset}" y="{inset}" width="{width - 2 * inset}" height="{height - 2 * inset}"'
    corner = min(radius, width / 2 - inset, height / 2 - inset)
    svg = f'<rect {box} rx="{corner}" {_style(fill, border, line)}/>'
    return _stretched(sprites.drawn(svg, (width, height), (width, height)), size)


@cached
def raised(size: Size, radius: int, colour: Colour, border: Colour, line: int) -> Surface:
    """A rounded box lit from above."""
    shades = sprites.blank((2, 2))
    shades.fill(sprites.mixed(colour, WHITE, 0.1), (0, 0, 2, 1))
    shades.fill(sprites.mixed(colour, BLACK, 0.2), (0, 1, 2, 1))
    surface = sprites.scaled(shades, size)
    surface.blit(rounded(size, radius, WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    surface.blit(rounded(size, radius, None, border, line))
    return surface


@cached
def halo(size: Size, radius: int, blur: int, colour: Colour) -> Surface:
    """The shadow or the glow of a rounded box, `blur` larger on every side."""
    outer, side = (size[0] + 2 * blur, size[1] + 2 * blur), 2 * (radius + 2 * blur) + 3
    return _stretched(_halo_patch((min(outer[0], side), min(outer[1], side)), radius, blur, colour), outer)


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
def fade(size: Size, radius: int, colour: Colour) -> Surface:
    """Clear at the top and `colour` at the bottom, for words over a picture."""
    shades = sprites.blank((2, 4))
    for row, opacity in enumerate((0, 0.72, 0.9, 0.94)):
        shades.fill(faded(colour, opacity), (0, row, 2, 1))
    return cropped(sprites.scaled(shades, size), radius)


def cropped(image: Surface, radius: int) -> Surface:
    """A copy with rounded corners."""
    copy = sprites.blank(image.size)
    copy.blit(image)
    copy.blit(rounded(image.size, radius, WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    return copy
