"""One frame being drawn. Scenes work in units, of which the smallest window has 1024 by 640."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from pygame import FRect, Surface

from ui import sprites
from ui.i18n import CATALOGUE
from ui.kit import brushes, shapes, typeset
from ui.kit.animation import Glides, Point
from ui.kit.controls import Action, Control, Input, Offer
from ui.kit.painter import Box, Brush, Stroke
from ui.kit.theme import BLACK, HALL, Face
from ui.sprites import Colour, Size

SMALLEST_WINDOW = (1024, 640)
BURNISHED = 20  # from this size, a title in the accent colour shines like metal
GROWTH = 0.86  # a larger window is spent mostly on size and a little on room

Weight = Literal["title", "body", "bold", "figure"]
Align = Literal["left", "centre", "right"]
_ALONG = {"left": 0.0, "centre": 0.5, "right": 1.0}


_said = lru_cache(maxsize=1024, typed=True)(CATALOGUE.say)


def scale_for(size: Size) -> float:
    """Pixels to a unit."""
    fit = min(size[0] / SMALLEST_WINDOW[0], size[1] / SMALLEST_WINDOW[1])
    return float(fit**GROWTH if fit > 1 else fit)


class Written(NamedTuple):
    """A text that was drawn, kept so that a frame can be checked for clipping, overlaps and contrast."""

    block: typeset.Block
    rect: FRect
    face: Face
    colour: Colour
    layer: int


class Part(NamedTuple):
    """What a steady drawing added to a frame, and what it followed from."""

    cause: object
    additions: list[list[Any]]
    landmarks: dict[str, FRect]
    given: object


class Canvas:
    """It only notes its strokes, for a painter. So a picture must not be changed once it has been drawn."""

    def __init__(self, pixels: Size, language: str, input_: Input, glides: Glides) -> None:
        self.pixels = pixels
        self.strokes: list[Stroke] = []
        self.language = language
        self.input = input_
        self.glide = glides.to
        self.scale = scale_for(pixels)
        self.rect = FRect(0, 0, pixels[0] / self.scale, pixels[1] / self.scale)
        self.theme = HALL
        self.offer = Offer()
        self.landmarks: dict[str, FRect] = {}
        self.written: list[Written] = []
        self.hot: str | None = None
        self._layer = 0
        self._is_on_top = True
        self._clip: FRect | None = None
        self._clip_box: Box | None = None
        self.parts: dict[object, list[Part]] = {}
        self.earlier_parts: dict[object, list[Part]] = {}  # the last frame's

    @property
    def setting(self) -> object:
        """All that decides how a drawing comes out, besides its arguments."""
        return self.pixels, self.language, self.theme, self._clip_box, self._layer

    # Layers and controls

    def begin_scene(self, on_top: bool) -> None:
        """Only the top scene takes input."""
        self.offer, self._is_on_top = Offer(), on_top
        self.hot = hot.key if on_top and (hot := self.input.hot) else None
        self.float_above()

    def float_above(self) -> None:
        """What follows is meant to cover what came before."""
        self._layer += 1

    def add(self, control: Control) -> bool:
        """Offers a control, and says whether the player is on it."""
        control.clip = self._clip
        self.offer.controls[control.key] = control
        self.landmarks[control.key] = control.rect
        return self.hot == control.key

    def tip(self, rect: FRect, words: object) -> None:
        self.offer.tips.append((rect.clip(self._clip or rect), words))

    def watch(self, rect: FRect) -> bool:
        """Whether the pointer is on something that is no control. Its coming and going draws a new frame."""
        self.tip(rect, None)
        pointer = self.input.pointer if self._is_on_top else None
        return pointer is not None and self.offer.tips[-1][0].collidepoint(pointer)

    def shortcut(self, key: int, action: Action) -> None:
        self.offer.shortcuts[key] = action

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        outer = self._clip, self._clip_box
        self._clip = rect if self._clip is None else rect.clip(self._clip)
        self._clip_box = self._box(self._clip)
        try:
            yield
        finally:
            self._clip, self._clip_box = outer

    # Pictures

    def px(self, length: float) -> int:
        pixels = int(length * self.scale + 0.5)  # the hottest line of a frame
        return pixels if pixels > 1 else 1

    def size(self, rect: FRect) -> Size:
        return self.px(rect.w), self.px(rect.h)

    def _box(self, rect: FRect) -> Box:
        x, y, width, height = rect
        return int(x * self.scale + 0.5), int(y * self.scale + 0.5), self.px(width), self.px(height)

    def _stroke(self, box: Box, brush: Brush, *details: Hashable) -> None:
        self.strokes.append((box, self._clip_box, brush, details))

    def fill(self, image: Surface, rect: FRect, opacity: float = 1) -> None:
        """Draws a picture that was made for `rect`."""
        if opacity > 0:
            self._stroke((*self._box(rect)[:2], *image.size), brushes.picture, image, opacity)

    def put(self, image: Surface, centre: Point, opacity: float = 1, zoom: float = 1) -> None:
        width, height = image.size if zoom == 1 else (max(1, round(side * zoom)) for side in image.size)
        box = round(centre[0] * self.scale - width / 2), round(centre[1] * self.scale - height / 2), width, height
        if opacity > 0:
            self._stroke(box, brushes.picture, image, opacity)

    def icon(self, name: str, centre: Point, size: float, colour: Colour | None = None) -> None:
        self.put(sprites.icon(name, self.px(size), colour or self.theme.ink), centre)

    def box(
        self, rect: FRect, fill: Colour | None, border: Colour | None = None, radius: float = 8, line: float = 1
    ) -> None:
        self._stroke(self._box(rect), brushes.rounded, self.px(radius), fill, border, self.px(line))

    def halo(self, rect: FRect, colour: Colour, blur: float = 10, radius: float = 8) -> None:
        """Light or shadow round a box that is about to be drawn. The box must cover its hollow middle."""
        (x, y, width, height), reach = self._box(rect), self.px(blur)
        outer = x - reach, y - reach, width + 2 * reach, height + 2 * reach
        self._stroke(outer, brushes.halo, self.px(radius), reach, colour)

    def panel(self, rect: FRect, border: Colour | None = None, radius: float = 10, solid: bool = False) -> None:
        fill = shapes.faded(self.theme.panel, 1) if solid else self.theme.panel
        self._stroke(self._box(rect), brushes.plate, self.px(radius), fill, border or self.theme.line, self.px(1))

    def caption(
        self, words: object, rect: FRect, size: float = 12, border: Colour | None = None, solid: bool = False
    ) -> None:
        """Words on a dark pill of their own size, for where a picture lies behind them."""
        block = self._block(words, size, "bold", rect.w, rect.h)
        width, height = block.width / self.scale, block.height / self.scale
        pill = FRect(0, 0, width + 12, min(rect.h, height + 3 * solid)).move_to(center=rect.center)
        self.box(pill, BLACK if solid else shapes.faded(BLACK, 0.66), border, 7)
        self.text(words, rect, size, "bold", align="centre")

    def disc(
        self, centre: Point, size: float, fill: Colour | None, border: Colour | None = None, line: float = 1.5
    ) -> None:
        self.put(shapes.disc(self.px(size), fill, border, line * self.scale), centre)

    def glow(self, centre: Point, size: float, colour: Colour, opacity: float = 1) -> None:
        self.put(sprites.glow(self.px(size), colour), centre, opacity)

    def rule(self, rect: FRect, colour: Colour | None = None) -> None:
        self._stroke(self._box(rect), brushes.flat, colour or self.theme.line)

    def path(self, points: list[Point], colour: Colour, line: float = 2, dash: float = 0) -> None:
        xs, ys = [x for x, _ in points], [y for _, y in points]
        bounds = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(2 * line + 2, 2 * line + 2)
        local = tuple((round((x - bounds.x) * self.scale, 1), round((y - bounds.y) * self.scale, 1)) for x, y in points)
        self.fill(shapes.path(self.size(bounds), local, colour, line * self.scale, dash * self.scale), bounds)

    def dim(self) -> None:
        self._stroke((0, 0, *self.pixels), brushes.shade, 0.62)

    def backdrop(self) -> None:
        """The theme's, over the whole window. Every frame starts with it."""
        self._stroke((0, 0, *self.pixels), brushes.backdrop, self.theme.backdrop)

    def veil(self, picture: Surface, opacity: float) -> None:
        self._stroke((0, 0, *self.pixels), brushes.veil, picture, round(255 * opacity))

    # Words

    def say(self, words: object) -> str:
        return words if isinstance(words, str) else _said(words, self.language)

    def _block(self, words: object, size: float, weight: Weight, width: float, height: float) -> typeset.Block:
        # A larger window allows a little more shrinking, since its sizes round differently from its boxes.
        face, smallest = getattr(self.theme, weight), self.px(min(size, typeset.SMALLEST))
        smallest -= smallest > typeset.SMALLEST
        return typeset.fit(self.say(words), face, self.px(size), smallest, self.px(width), self.px(height))

    def measure(self, words: object, size: float = 14, weight: Weight = "body", width: float = 9999) -> Point:
        """The width and height that a text needs."""
        block = self._block(words, size, weight, width, 99999)
        return block.width / self.scale + 1, block.height / self.scale + 1

    def text(
        self,
        words: object,
        rect: FRect,
        size: float = 14,
        weight: Weight = "body",
        colour: Colour | None = None,
        align: Align = "left",
        top: bool = False,
        shadow: bool = False,
    ) -> FRect:
        """Writes a message, a name or plain text in a box, wrapping and then shrinking it to fit."""
        block, face = self._block(words, size, weight, rect.w, rect.h), getattr(self.theme, weight)
        if block.cut and weight == "title":  # a plainer face takes less room
            return self.text(words, rect, size, "bold", colour, align, top, shadow)
        (left, upper, width, height), colour = self._box(rect), colour or self.theme.ink
        x, y = left + round((width - block.width) * _ALONG[align]), upper + (0 if top else (height - block.height) / 2)
        burnished = weight == "title" and size >= BURNISHED and colour == self.theme.accent
        for drop, ink in ((self.px(1), BLACK), (0, colour)) if shadow else ((0, colour),):
            box = x, round(y + block.drop) + drop, max(1, block.width), block.depth
            self._stroke(box, brushes.lines, block, face, ink, _ALONG[align], burnished and not drop)
        used = FRect(x / self.scale, y / self.scale, block.width / self.scale, block.height / self.scale)
        if block.cut:  # a long name from a player or an edited file
            self.tip(used, words)
        if self._clip is None or self._clip.colliderect(used):
            seen = used.clip(self._clip or used)
            self.written.append(Written(block, seen, face, colour, self._layer))
        return used
