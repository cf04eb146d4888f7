"""Measuring, wrapping and rendering text, in pixels."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.paths import ASSETS
from ui.kit.shapes import gradient
from ui.kit.theme import BLACK, WHITE, Face
from ui.sprites import Colour, blank, cached, mixed, scaled

SMALLEST = 12
LEADING = 1.3
CAP_HEIGHT = 0.7
STRAY = re.compile(r"\W*\w{1,3}\W*")  # a number, a cell or a little word
WORD = re.compile(r"\S*\d [A-Z]{2}\b\S*|\S+")  # a figure keeps its unit, as in "3 DP"
JOINT = re.compile(r"[a-z](?=[A-Z])|[/\\_:-]")


class Block(NamedTuple):
    lines: tuple[str, ...]
    size: int
    width: int
    cut: bool  # it did not fit, and ends in an ellipsis
    whole_words: bool  # none had to be broken
    drop: float  # from the top of the block to that of its first line's picture
    depth: int  # from there to the bottom of its last line's

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


class Typeface:
    """A face at a size. Small sizes are drawn large and scaled down, since hinting would run "cl" into a "d"."""

    def __init__(self, face: Face, size: int) -> None:
        self.zoom = 3 if size < 18 else 2 if size < 30 else 1
        self.font = pygame.Font(ASSETS / "fonts" / face.file, round(size * face.stretch * self.zoom))
        self.space = round(0.24 * self.font.point_size)  # the typefaces' own is too tight for small text
        self.ascent = math.ceil(1.15 * self.font.get_ascent() / self.zoom)  # with room for accented capitals
        self.height = self.ascent + 1 + math.ceil(-self.font.get_descent() / self.zoom)

    def width(self, line: str) -> int:
        return math.ceil(
            max(0, sum(self.font.size(word)[0] + self.space for word in line.split()) - self.space) / self.zoom
        )

    def render(self, line: str, colour: Colour) -> pygame.Surface:
        size = max(1, self.width(line)), self.height
        large, x = blank((size[0] * self.zoom, size[1] * self.zoom)), 0
        large.fill((*pygame.Color(colour)[:3], 0))
        for word in line.split():
            if self.font.size(word)[0]:
                rise = max([self.font.get_ascent(), *(letter[3] for letter in self.font.metrics(word) if letter)])
                corner = x, self.ascent * self.zoom - rise
                large.blit(self.font.render(word, True, colour), corner, special_flags=pygame.BLEND_RGBA_MAX)
            x += self.font.size(word)[0] + self.space
        return scaled(large, size)


font = lru_cache(maxsize=48)(Typeface)


@cached
def render(line: str, face: Face, size: int, colour: Colour, burnished: bool = False) -> pygame.Surface:
    if not burnished:
        return font(face, size).render(line, colour)
    letters, (light, dark) = (
        font(face, size).render(line, WHITE),
        (mixed(colour, WHITE, 0.75), mixed(colour, BLACK, 0.2)),
    )
    letters.blit(gradient(letters.size, light, light, colour, dark, dark), special_flags=pygame.BLEND_RGBA_MULT)
    return letters


@lru_cache(maxsize=4096)
def fit(text: str, face: Face, size: int, smallest: int, width: int, height: int) -> Block:
    """The text wrapped into a box, as large as fits. A box always holds one line."""
    text = "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text)
    while True:
        typeface, room = font(face, size), max(1, int((height + 1) / (size * LEADING)))
        lines = [line for paragraph in text.split("\n") for line in _wrap(paragraph, typeface, width)]
        whole_words = max((typeface.width(word) for word in text.split()), default=0) <= width
        if size <= smallest or (whole_words and len(lines) <= room):
            break
        size = max(smallest, size - max(1, size // 14))
    cut = len(lines) > room
    if cut:
        last = " ".join(lines[room - 1 : room + 1])
        lines[room - 1 :] = [last[: _letters_that_fit(last, typeface, width - size)].rstrip() + "…"]
    drop = size * (LEADING + CAP_HEIGHT) / 2 - typeface.ascent
    depth = round((len(lines) - 1) * size * LEADING) + typeface.height
    return Block(tuple(lines), size, max(typeface.width(line) for line in lines), cut, whole_words, drop, depth)


def _wrap(paragraph: str, typeface: Typeface, width: int) -> list[str]:
    lines = [""]
    for word in WORD.findall(paragraph):
        longer = f"{lines[-1]} {word}".lstrip()
        if typeface.width(longer) <= width:
            lines[-1] = longer
            continue
        if not lines[-1]:
            lines.pop()
        while word:  # a word wider than the box, such as a path or a class's name, is broken at a joint or anywhere
            count = _letters_that_fit(word, typeface, width)
            joints = [joint.end() for joint in JOINT.finditer(word) if count / 2 <= joint.end() <= count < len(word)]
            count = max(joints, default=count)
            lines.append(word[:count])
            word = word[count:]
    return _without_a_stray(lines, typeface, width)


def _without_a_stray(lines: list[str], typeface: Typeface, width: int) -> list[str]:
    """A figure or a little word that would end a paragraph on a line of its own takes the word before it along."""
    if len(lines) < 2 or not STRAY.fullmatch(lines[-1]):
        return lines
    *_, word = WORD.findall(lines[-2])
    start = lines[-2].removesuffix(word).rstrip()
    last = f"{word} {lines[-1]}"
    return [*lines[:-2], start, last] if start and typeface.width(last) <= width else lines


def _letters_that_fit(text: str, typeface: Typeface, width: int) -> int:
    low, high = 1, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if typeface.width(text[:middle]) <= width else (low, middle - 1)
    return low
