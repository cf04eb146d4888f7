"""The pictures of Elements: the board, its homes, the coins, the scrolls and what lies round them."""

import math

import pygame
from pygame import Surface

from ui import sprites, stand_ins
from ui.kit import shapes
from ui.kit.theme import lifted
from ui.sprites import Colour, Size, cached

BOARD_MARGIN = 0.8  # in cells: the border and its shadow

# A stack, in fractions of its width. tools/art renders the coins to these measures.
STACK_HEIGHT = 1.25
STACK_FOOT = 0.72  # down to the centre of the bottom coin
COIN_STEP = 0.1  # how much higher each coin's face lies
COIN_SQUASH = 0.85  # a coin's depth over its width, seen from the front
COIN_GLYPH = 0.49
DARK_SIGN = 90  # in each channel
SHARDS = ((5, 46, 40), (80, 30, 35), (135, 52, 42), (215, 26, 36), (270, 44, 41), (332, 16, 39))  # degrees, span, reach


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
def board_on_cloth(radius: int, cell: float, across: int) -> Surface:
    """The two as one picture, which is quicker to draw."""
    size = across, across
    cloth, stone = sprites.scaled(sprites.shipped("props/cloth.webp", size), size), board(radius, cell)
    small = sprites.scaled(stone, (97 * stone.width / across, 97 * stone.height / across))
    shadow = sprites.centred(sprites.blank((96, 96)), sprites.silhouette(small, "#000000d0"))
    sprites.centred(cloth, sprites.scaled(pygame.transform.box_blur(shadow, 2), size), (0.504, 0.508))
    return sprites.centred(cloth, stone)


@cached
def prop(name: str, size: Size) -> Surface:
    return sprites.scaled(sprites.shipped(f"props/{name}.webp", size), size)


def _is_green(colour: Colour) -> bool:
    red, green, blue, _ = pygame.Color(colour)
    return green > max(red, blue)


def _repeated(stroke: str, step: int) -> str:
    return "".join(stroke.format(at=at) for at in range(-step, 200, step))


PATTERNS = (  # by corner, in hundredths of a cell: rays, furrows, a lattice, waves, rings and zigzags
    "".join(
        f"M50 50l{70 * math.cos(turn * math.pi / 9):.1f} {70 * math.sin(turn * math.pi / 9):.1f}" for turn in range(18)
    ),
    _repeated("M{at} 0l-100 100", 12),
    _repeated("M{at} 0l-58 100M{at} 100l-58 -100", 15),
    _repeated("M0 {at}q6 -6 12 0" + "t12 0" * 8, 11),
    "".join(f"M50 {50 - reach}a{reach} {reach} 0 1 0 .1 0" for reach in range(24, 56, 7)),
    _repeated("M{at} 0" + "l6 10l-6 4" * 8, 13),
)


@cached
def glaze(colour: Colour, radius: int, corner: int) -> Surface:
    """A cell in an element's colour and pattern: bright at the edge, which no stack hides, and dark under the coins.

    A green one's pattern is the boldest, or many eyes could not tell its land from a red one's.
    """
    depth, line, light = (0.7, 2.8, 0.42) if _is_green(colour) else (0.42, 1.8, 0)
    ground = shapes.faded(sprites.mixed(colour, "#000000", depth), 0.8)
    cell = shapes.hexagon(radius, ground, colour, 0.1 * radius).copy()
    pen = f'fill="none" stroke="#fff" stroke-width="{line}"'
    pattern = sprites.drawn(f'<path d="{PATTERNS[corner]}" {pen}/>', (100, 100), cell.size)
    field = shapes.hexagon(round(0.95 * radius), sprites.mixed(colour, "#ffffff", light))
    pattern.blit(sprites.centred(sprites.blank(cell.size), field), special_flags=pygame.BLEND_RGBA_MULT)
    cell.blit(pattern)
    return sprites.centred(cell, sprites.glow(2 * radius, "#00000060"))


@cached
def reticle(radius: int, colour: str, line: float) -> Surface:
    """The six corners of a hexagon."""
    side = 2 * (radius + math.ceil(line))
    points = [pygame.Vector2(radius, 0).rotate(turn) + pygame.Vector2(side / 2) for turn in range(0, 360, 60)]
    svg = ""
    for index, corner in enumerate(points):
        arms = corner.lerp(points[index - 1], 0.3), corner, corner.lerp(points[index - 5], 0.3)
        bend = " ".join(f"{point.x:.2f},{point.y:.2f}" for point in arms)
        svg += f'<polyline points="{bend}" fill="none" stroke="{colour}" stroke-width="{line}"/>'
    return sprites.drawn(svg, (side, side), (side, side))


@cached
def shards(size: int, colour: str) -> Surface:
    """A broken coin. Its middle stays clear for the dot of a legal move."""
    svg = ""
    for turn, span, out in SHARDS:
        corners = ((out, 0), (out + 3, span / 2), (out, span), (out - 11, 0.8 * span), (out - 17, 0.3 * span))
        points = (pygame.Vector2(reach, 0).rotate(turn + angle) + pygame.Vector2(50) for reach, angle in corners)
        outline = " ".join(f"{point.x:.1f},{point.y:.1f}" for point in points)
        svg += f'<polygon points="{outline}" fill="{colour}" fill-opacity="0.8" stroke="#1a1410" stroke-width="2.5"/>'
    return sprites.drawn(svg, (100, 100), (size, size))


@cached
def glyph(picture: str | None, key: str, size: int, colour: Colour) -> Surface:
    """An element's sign in one colour. A picture that is neither all white nor all dark keeps its detail."""
    image = sprites.fitted(sprites.find_piece(picture) or stand_ins.sigil(key, size), (size, size))
    return sprites.silhouette(image, colour) if _is_dark(image) else sprites.tinted(image, colour)


def _is_dark(image: Surface) -> bool:
    dark = pygame.mask.from_threshold(image, "#000000", (DARK_SIGN, DARK_SIGN, DARK_SIGN, 255))
    solid = pygame.mask.from_surface(image)
    return solid.overlap_area(dark, (0, 0)) > 0.95 * solid.count()


@cached
def home(colour: str, picture: str | None, key: str, size: int) -> Surface:
    """An element's emblem, inlaid flat in its home cell."""
    inlay = sprites.scaled(sprites.painted("home.png", lifted(colour)), (size, size))
    return sprites.centred(inlay, glyph(picture, key, round(size * 0.5), sprites.mixed(colour, "#ffffff", 0.6)))


@cached
def stack(colour: Colour, picture: str | None, key: str, height: int, width: int) -> Surface:
    """One bronze, two silver or three gold coins, with the element's colour and sign on top."""
    coins = sprites.scaled(_outlined(sprites.painted(f"coins/{height}.png", colour)), (width, STACK_HEIGHT * width))
    face = STACK_FOOT - (height - 0.5) * COIN_STEP
    size = COIN_GLYPH * width, COIN_GLYPH * COIN_SQUASH * width
    for ink, drop in _relief(colour):
        sign = sprites.scaled(glyph(picture, key, 2 * round(size[0]), ink), size)
        sprites.centred(coins, sign, (0.5, (face + drop) / STACK_HEIGHT))
    return coins


def _outlined(coins: Surface) -> Surface:
    """With a dark line round them, or gold would melt into a yellow cell."""
    surface, reach = sprites.blank(coins.size), round(0.024 * coins.width)
    shape = pygame.mask.from_surface(coins, 240).to_surface(setcolor="#140c06", unsetcolor=(0, 0, 0, 0))
    surface.fblits([(shape, pygame.Vector2(reach, 0).rotate(turn)) for turn in range(0, 360, 60)])
    surface.blit(coins)
    return surface


def _relief(colour: Colour) -> list[tuple[Colour, float]]:
    """The inks of a coin's sign, each with how far down it lies: cut into a pale enamel, raised on a dark one.

    A green is always cut, since to many eyes that is all that tells it from a red.
    """
    if pygame.Color(colour).grayscale().r > 175 or _is_green(colour):
        return [((255, 255, 255, 190), 0.012), (sprites.mixed(colour, "#0a0c1c", 0.8), 0)]
    shade = sprites.mixed(colour, "#000000", 0.7)
    return [((*shade[:3], 110), 0.026), (shade, 0.013), ("#fffaf0", 0)]


@cached
def tumbling(coin: Surface, turn: int) -> Surface:
    """A coin in the air, after `turn` eighths of a spin."""
    squashed = sprites.scaled(coin, (coin.width, coin.height * (0.3 + 0.7 * abs(math.cos(turn * math.pi / 8)))))
    return pygame.transform.rotozoom(squashed, 9 * turn, 1)


@cached
def seal(colour: Colour, picture: str | None, key: str, size: int) -> Surface:
    """Wax of an element's colour, stamped with its sign."""
    wax = sprites.scaled(sprites.painted("scroll/seal.png", sprites.mixed(colour, "#000000", 0.14)), (size, size))
    return sprites.centred(wax, glyph(picture, key, round(0.5 * size), sign_ink(colour)))


@cached
def ribbon(size: Size) -> Surface:
    """The two tails that a seal hangs by."""
    tails = '<path d="M7 0h6L8 20l-2.4-3.4L1 18Z" fill="#8c1c20"/><path d="M7 0h6l6 18-4.6-1.4L12 20Z" fill="#64121a"/>'
    return sprites.drawn(f'<g stroke="#c89c48" stroke-width=".6">{tails}</g>', (20, 20), size)


def sign_ink(colour: Colour) -> Colour:
    """What shows best on an element's colour."""
    return _relief(colour)[-1][0]


@cached
def scroll(size: Size, opened: bool, colour: Colour = "#a02828", roll: int = 12) -> Surface:
    """A blank scroll on silk of some colour, between two rollers that are `roll` wide; or one rolled shut."""
    if not opened:
        return sprites.fitted(sprites.shipped("scroll/shut.webp", size), size)
    surface, width, height = sprites.blank(size), size[0] - roll, size[1] - 0.75 * roll
    sprites.centred(
        surface, sprites.tinted(sprites.scaled(sprites.shipped("scroll/silk.webp"), (width, height)), colour)
    )
    sheet = sprites.shipped("scroll/sheet.webp", size)
    sprites.centred(surface, sprites.scaled(sheet, (width, 1.04 * height - 0.5 * roll)))
    roller = _roller(roll, size[1])
    surface.blit(sprites.silhouette(roller, "#20100050"), (0.14 * roll, 0))
    surface.blit(roller)
    surface.blit(roller, (size[0] - roll, 0))
    return surface


@cached
def flourish(size: Size) -> Surface:
    """A rule in red ink."""
    return sprites.drawn(
        '<path d="M0 3L44 2.4V3.6ZM100 3L56 2.4V3.6ZM46 3L50 1L54 3L50 5Z" fill="#8a3a1c"/>', (100, 6), size
    )


def _roller(width: int, height: int) -> Surface:
    """Its knobs keep their shape at any length."""
    whole, surface = sprites.shipped("scroll/roller.png"), sprites.blank((width, height))
    end = whole.height // 4
    knob = round(end * width / whole.width)
    for top, part, to, length in ((0, 1, 0, knob), (1, 2, knob, height - 2 * knob), (3, 1, height - knob, knob)):
        surface.blit(sprites.scaled(whole.subsurface(0, top * end, whole.width, part * end), (width, length)), (0, to))
    return surface


@cached
def pennant(colour: Colour, size: Size, radius: int) -> Surface:
    """The ground of a player's panel: their silk fading to the right."""
    silk = sprites.shipped("scroll/silk.webp")
    surface = sprites.scaled(silk.subsurface(silk.get_rect().scale_by(0.75)), size)
    dye = sprites.blank((4, 2))
    deep = sprites.mixed(colour, "#000000", max(0, 1 - 92 / max(1, pygame.Color(colour).grayscale().r)))
    for x, opacity in enumerate((1, 0.6, 0.25, 0.1)):
        dye.fill(shapes.faded(deep, opacity), (x, 0, 1, 2))
    surface.blit(sprites.scaled(dye, size), special_flags=pygame.BLEND_RGBA_MULT)
    return shapes.cropped(surface, radius)


@cached
def seat_figure(kind: str, size: int, colour: Colour) -> Surface:
    """An ink drawing of who plays a seat: a wizard for "human", gears for "computer"."""
    return sprites.tinted(sprites.scaled(sprites.shipped(f"figures/{kind}.png"), (size, size)), colour)
