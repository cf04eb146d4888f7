"""The pictures of Elements: the board, its homes, the coins and the scrolls."""

import math

import pygame
from pygame import Surface

from ui import sprites
from ui.sprites import Colour, Size, cached

BOARD_MARGIN = 0.8  # in cells: the border and its shadow

# A stack, in fractions of its width. tools/art renders the coins to these measures.
STACK_HEIGHT = 1.25
STACK_FOOT = 0.72  # down to the centre of the bottom coin
COIN_STEP = 0.115  # how much higher each coin's face lies
COIN_SQUASH = 0.85  # a coin's depth over its width, seen from the front
COIN_GLYPH = 0.52


def board_extent(radius: int) -> tuple[float, float]:
    """The width and height of the board's picture, in cells."""
    return 2 * (1.5 * radius + 1 + BOARD_MARGIN), 2 * (math.sqrt(3) * (radius + 0.5) + BOARD_MARGIN)


@cached
def board(radius: int, cell: float) -> Surface:
    """The stone board, with hexagons of circumradius `cell` and the middle one at its centre."""
    width, height = board_extent(radius)
    size = round(width * cell), round(height * cell)
    return sprites.scaled(sprites.shipped(f"boards/{radius}.webp", size), size)


@cached
def glyph(picture: str | None, key: str, size: int, colour: Colour) -> Surface:
    """An element's sign in one colour. A picture that is not white on transparent keeps its detail."""
    image = sprites.find(picture) or sprites.sigil(key, size)
    return sprites.tinted(sprites.fitted(image, (size, size)), colour)


@cached
def home(colour: Colour, picture: str | None, key: str, size: int) -> Surface:
    """An element's emblem, inlaid flat in its home cell."""
    inlay = sprites.scaled(sprites.painted("home.png", colour), (size, size))
    return sprites.centred(inlay, glyph(picture, key, round(size * 0.5), sprites.mixed(colour, "#ffffff", 0.6)))


@cached
def stack(colour: Colour, picture: str | None, key: str, height: int, width: int) -> Surface:
    """One bronze, two silver or three gold coins, with the element's colour and sign on top."""
    coins = sprites.scaled(sprites.painted(f"coins/{height}.png", colour), (width, STACK_HEIGHT * width))
    face = STACK_FOOT - (height - 0.5) * COIN_STEP
    size = COIN_GLYPH * width, COIN_GLYPH * COIN_SQUASH * width
    for ink, drop in _relief(colour):
        sign = sprites.scaled(glyph(picture, key, 2 * round(size[0]), ink), size)
        sprites.centred(coins, sign, (0.5, (face + drop) / STACK_HEIGHT))
    return coins


def _relief(colour: Colour) -> list[tuple[Colour, float]]:
    """The inks of a coin's sign, each with how far down it lies: cut into a pale enamel, raised on a dark one.

    A green is always cut, since to many eyes that is all that tells it from a red.
    """
    enamel = pygame.Color(colour)
    if enamel.grayscale().r > 175 or enamel.g > max(enamel.r, enamel.b):
        return [((255, 255, 255, 190), 0.012), (sprites.mixed(colour, "#0a0c1c", 0.8), 0)]
    shade = sprites.mixed(colour, "#000000", 0.7)
    return [((*shade[:3], 110), 0.026), (shade, 0.013), ("#fffaf0", 0)]


@cached
def scroll(size: Size, opened: bool) -> Surface:
    """A blank scroll between two rollers, or one rolled shut."""
    if not opened:
        return sprites.fitted(sprites.shipped("scroll/shut.webp", size), size)
    width, height = size
    roller = sprites.scaled(sprites.shipped("scroll/roller.png"), (min(0.1 * width, 0.19 * height), height))
    sheet = sprites.scaled(sprites.shipped("scroll/sheet.webp", size), (width - roller.width, height))
    surface = sprites.centred(sprites.blank(size), sheet)
    surface.blit(roller)
    surface.blit(roller, (surface.width - roller.width, 0))
    return surface


@cached
def seat_figure(kind: str, size: int, colour: Colour) -> Surface:
    """An ink drawing of who plays a seat: a wizard for "human", gears for "computer"."""
    return sprites.tinted(sprites.scaled(sprites.shipped(f"figures/{kind}.png"), (size, size)), colour)
