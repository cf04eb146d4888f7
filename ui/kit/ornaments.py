"""The metalwork of a theme: gilt scrolls in the hall and on the wizard's table, circuits in the laboratory."""

import pygame
from pygame import FRect, Surface

from ui import sprites
from ui.kit.canvas import Canvas
from ui.kit.theme import BLACK, WHITE, Trim
from ui.sprites import Size

CORNER = 64
OVERHANG = 4
WING = (120, 20)

_LINE = 'fill="none" stroke="#fff" stroke-linecap="round" stroke-linejoin="round"'
# One arm of a top left corner; the other is its reflection in the diagonal.
_ARMS: dict[Trim, str] = {
    "gilt": '<path d="M3 3Q12 4 18 1.5Q30 1 63 4Q36 6 24 7.5Q17 8 15 13L10 10Z" fill="#fff"/>'
    f'<path d="M46 5Q36 6 33 11Q31 15 27.5 14Q25 12.5 27.5 10.5" {_LINE} stroke-width="1.4"/>'
    '<path d="M1 1L12 6L17 17Z" fill="#fff"/><circle cx="53" cy="9" r="1.3" fill="#fff"/>',
    "circuit": f'<path d="M9.5 9.5L15 4H38" {_LINE} stroke-width="3.4"/>'
    f'<path d="M14 14L18 10H28" {_LINE} stroke-width="1.2"/><circle cx="30" cy="10" r="1.7" fill="#fff"/>'
    '<path d="M43 2.3h4l-2.5 3.4h-4zM50 2.3h4l-2.5 3.4h-4zM57 2.3h4l-2.5 3.4h-4z" fill="#fff"/>',
}
# It points right, away from what it adorns.
_WINGS: dict[Trim, str] = {
    "gilt": '<path d="M1 10L7 5L13 10L7 15Z" fill="#fff"/><path d="M16 10Q30 7.5 119 10Q30 12.5 16 10Z" fill="#fff"/>'
    f'<path d="M50 9.5Q34 9 29 4.5Q26 1.5 23 3.5Q21.5 6 24.5 6.2" {_LINE} stroke-width="1.3"/>'
    f'<path d="M50 10.5Q34 11 29 15.5Q26 18.5 23 16.5Q21.5 14 24.5 13.8" {_LINE} stroke-width="1.3"/>',
    "circuit": '<path d="M5 5h5l-4 10h-5zM13 5h3l-4 10h-3z" fill="#fff"/>'
    f'<path d="M20 8H62L67 12H108M19 13H46" {_LINE} stroke-width="1.4"/>'
    f'<circle cx="111" cy="12" r="2.5" {_LINE} stroke-width="1.3"/><circle cx="48" cy="13" r="1.6" fill="#fff"/>',
}


def _metal(shapes: str, view: tuple[float, float], size: Size, colour: str) -> Surface:
    """Shapes with a lit upper edge and a shadow."""
    shape, depth = sprites.drawn(shapes, view, size), max(1, round(size[0] / view[0]))
    metal = sprites.blank(size)
    metal.blit(sprites.silhouette(shape, (0, 0, 0, 190)), (0, depth))
    metal.blit(sprites.silhouette(shape, sprites.mixed(colour, WHITE, 0.35)))
    shade = sprites.silhouette(shape, sprites.mixed(colour, BLACK, 0.2))
    shade.scroll(0, depth)
    shade.blit(sprites.silhouette(shape, WHITE), special_flags=pygame.BLEND_RGBA_MIN)
    metal.blit(shade)
    return metal


@sprites.cached
def _corner(trim: Trim, side: int, colour: str, right: bool, lower: bool) -> Surface:
    arms = f'{_ARMS[trim]}<g transform="matrix(0 1 1 0 0 0)">{_ARMS[trim]}</g>'
    turned = f'<g transform="matrix({1 - 2 * right} 0 0 {1 - 2 * lower} {CORNER * right} {CORNER * lower})">{arms}</g>'
    return _metal(turned, (CORNER, CORNER), (side, side), colour)


@sprites.cached
def _wing(trim: Trim, size: Size, colour: str, left: bool) -> Surface:
    return pygame.transform.flip(_metal(_WINGS[trim], WING, size, colour), left, False)


def draw_corners(c: Canvas, frame: FRect, side: float = CORNER) -> None:
    """They keep within 0.2 of `side` of the frame's edges."""
    outer = frame.inflate(*[2 * OVERHANG * side / CORNER] * 2)
    for right in (False, True):
        for lower in (False, True):
            spot = FRect(
                outer.right - side if right else outer.x, outer.bottom - side if lower else outer.y, side, side
            )
            c.fill(_corner(c.theme.trim, c.px(side), c.theme.accent, right, lower), spot)


def draw_wings(c: Canvas, title: FRect, room: FRect) -> None:
    """On both sides of a title, if `room` holds them."""
    for left, spot in (
        (True, FRect((0, 0), WING).move_to(midright=title.move(-14, 0).midleft)),
        (False, FRect((0, 0), WING).move_to(midleft=title.move(14, 0).midright)),
    ):
        if room.left <= spot.left and spot.right <= room.right:
            c.fill(_wing(c.theme.trim, c.size(spot), c.theme.accent, left), spot)
