"""What a canvas's strokes are painted with, in pixels. None runs for a stroke that is already on the window."""

from functools import partial

from pygame import Rect, Surface

from ui import sprites
from ui.kit import shapes, typeset
from ui.kit.painter import Box
from ui.kit.theme import BLACK, WHITE, Face
from ui.sprites import Colour


def picture(target: Surface, box: Box, image: Surface, opacity: float) -> None:
    if image.size != box[2:]:
        image = sprites.scaled(image, box[2:])
    target.blit(image if opacity >= 1 else sprites.tinted(image, shapes.faded(WHITE, opacity)), box)


def backdrop(target: Surface, box: Box, name: str) -> None:
    target.blit(sprites.backdrop(name, box[2:]), box)


def veil(target: Surface, box: Box, image: Surface, alpha: int) -> None:
    """An opaque picture that nothing else shares, seen through."""
    image.set_alpha(alpha)
    target.blit(image, box)


def flat(target: Surface, box: Box, colour: Colour) -> None:
    target.fill(colour, box)


def shade(target: Surface, box: Box, opacity: float) -> None:
    band = shapes.rounded((box[2], 64), 0, shapes.faded(BLACK, opacity))
    target.fblits([(band, (0, y)) for y in range(0, box[3], band.height)])


def rounded(target: Surface, box: Box, radius: int, fill: Colour | None, border: Colour | None, line: int) -> None:
    make = partial(shapes.rounded, radius=radius, fill=fill, border=border, line=line)
    shapes.tile(target, make, Rect(box), (radius + line, radius + line), hollow=fill is None)


def halo(target: Surface, box: Box, radius: int, blur: int, colour: Colour) -> None:
    make, margin = partial(shapes.halo, radius=radius, blur=blur, colour=colour), radius + 2 * blur
    shapes.tile(target, make, Rect(box), (margin, margin), hollow=True)


def plate(target: Surface, box: Box, radius: int, fill: Colour, border: Colour, line: int) -> None:
    make = partial(shapes.plate, radius=radius, fill=fill, border=border, line=line)
    shapes.tile(target, make, Rect(box), (radius + 6 * line, shapes.SHEEN * radius))


def lines(
    target: Surface, box: Box, block: typeset.Block, face: Face, colour: Colour, along: float, burnished: bool
) -> None:
    """`along` is how much of a line's spare room lies before it."""
    for index, line in enumerate(block.lines):
        image = typeset.render(line, face, block.size, colour, burnished)
        x, y = (box[2] - image.width) * along, index * block.size * typeset.LEADING
        target.blit(image, (box[0] + round(x), box[1] + round(y)))
