"""An area whose content is taller than it is."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import pygame
from pygame import Event, FRect

from ui.kit.animation import Point, clamp
from ui.kit.canvas import Canvas
from ui.kit.controls import ARROWS, Control

NOTCH = 48
BAR = 12


class Scroll:
    def __init__(self, key: str, follows_end: bool = False) -> None:
        self.key = key
        self.offset = 0.0
        self._follows_end = follows_end
        self._most = 0.0

    @contextmanager
    def area(self, c: Canvas, window: FRect, height: float) -> Iterator[FRect]:
        """Clips drawing to `window`, and gives the rectangle of the whole content, `BAR` narrower."""
        at_end, self._most = self.offset >= self._most - 1, max(0, height - window.h)
        self.offset = self._most if self._follows_end and at_end else min(self.offset, self._most)
        known = set(c.offer.controls)
        with c.clipped(window):
            yield FRect(window.x, window.y - self.offset, window.w - BAR, height)
        for key in c.offer.controls.keys() - known:
            c.offer.controls[key].on_focus = partial(self._reveal, c.offer.controls[key].rect, window)
        if self._most:
            c.offer.wheels.append((window, lambda notches: self._move_to(self.offset + notches * NOTCH)))
            self._draw_bar(c, FRect(window.right - BAR + 2, window.y, BAR - 2, window.h), height)

    def rejoin(self) -> None:
        """One that follows its end goes back to it."""
        if self._follows_end:
            self.offset = self._most

    def rows_in_sight(self, window: FRect, count: int, row_height: float) -> range:
        """With one more at each end, so that the focus can walk on to it."""
        first = int(self.offset // row_height)
        return range(max(0, first - 1), min(count, first + int(window.h // row_height) + 3))

    def _move_to(self, offset: float) -> None:
        self.offset = clamp(offset, 0, self._most)

    def _reveal(self, rect: FRect, window: FRect) -> None:
        self._move_to(self.offset + min(0, rect.top - window.top - 6) + max(0, rect.bottom - window.bottom + 6))

    def _draw_bar(self, c: Canvas, track: FRect, height: float) -> None:
        thumb = FRect(track.x + 2, 0, track.w - 4, round(max(24, track.h * track.h / height)))
        thumb.y = track.y + (track.h - thumb.h) * self.offset / self._most

        def drag(point: Point) -> None:
            self._move_to((point[1] - track.y - thumb.h / 2) / max(1, track.h - thumb.h) * self._most)

        def handle(event: Event) -> bool:
            before = self.offset
            if event.type == pygame.KEYDOWN:
                self._move_to(self.offset + ARROWS.get(event.key, (0, 0))[1] * NOTCH)
            return self.offset != before

        hot = c.add(Control(self.key, track, drag=drag, handle=handle, aside=True))
        c.box(FRect(thumb.x, track.y, thumb.w, track.h), c.theme.well, radius=3)
        c.box(thumb, c.theme.accent if hot else c.theme.line, radius=3)
