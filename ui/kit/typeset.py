"""Measuring, wrapping and rendering text, in pixels."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.paths import ASSETS
from ui.kit.theme import Face
from ui.sprites import Colour, blank, cached

SMALLEST = 12
LEADING = 1.3
CAP_HEIGHT = 0.7


class Block(NamedTuple):
    lines: tuple[str, ...]
    size: int
    width: int
    cut: bool  # it did not fit, and ends in an ellipsis

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


@lru_cache(maxsize=48)
def font(face: Face, size: int) -> pygame.Font:
    return pygame.Font(ASSETS / "fonts" / face.file, round(size * face.stretch))


@cached
def render(line: str, face: Face, size: int, colour: Colour) -> pygame.Surface:
    typeface = font(face, size)
    surface, x = blank((_width(line, typeface), typeface.get_height())), 0
    for word in line.split():
        if typeface.size(word)[0]:
            surface.blit(typeface.render(word, True, colour), (x, 0), special_flags=pygame.BLEND_RGBA_MAX)
        x += typeface.size(word)[0] + _space(typeface)
    return surface


def _space(typeface: pygame.Font) -> int:
    """Wider than the typefaces' own, which kerning all but closes at small sizes."""
    return round(0.24 * typeface.point_size)


def _width(line: str, typeface: pygame.Font) -> int:
    return max(0, sum(typeface.size(word)[0] + _space(typeface) for word in line.split()) - _space(typeface))


@lru_cache(maxsize=4096)
def fit(text: str, face: Face, size: int, smallest: int, width: int, height: int) -> Block:
    """The text wrapped into a box, as large as fits. A box always holds one line."""
    text = "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text)
    while True:
        typeface, room = font(face, size), max(1, int((height + 1) / (size * LEADING)))
        lines = [line for paragraph in text.split("\n") for line in _wrap(paragraph, typeface, width)]
        whole_words = max((typeface.size(word)[0] for word in text.split()), default=0) <= width
        if size <= smallest or (whole_words and len(lines) <= room):
            break
        size = max(smallest, size - max(1, size // 14))
    cut = len(lines) > room
    if cut:
        last = " ".join(lines[room - 1 : room + 1])
        lines[room - 1 :] = [last[: _letters_that_fit(last, typeface, width - size)].rstrip() + "…"]
    return Block(tuple(lines), size, max(_width(line, typeface) for line in lines), cut)


def _wrap(paragraph: str, typeface: pygame.Font, width: int) -> list[str]:
    lines = [""]
    for word in paragraph.split():
        longer = f"{lines[-1]} {word}".lstrip()
        if _width(longer, typeface) <= width:
            lines[-1] = longer
            continue
        if not lines[-1]:
            lines.pop()
        while word:  # a word wider than the box, such as a path, is broken anywhere
            count = _letters_that_fit(word, typeface, width)
            lines.append(word[:count])
            word = word[count:]
    return lines


def _letters_that_fit(text: str, typeface: pygame.Font, width: int) -> int:
    low, high = 1, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if _width(text[:middle], typeface) <= width else (low, middle - 1)
    return low
