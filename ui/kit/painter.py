"""Paints a frame's strokes on the window, but only where they differ from the last frame's."""

from collections.abc import Callable, Hashable, Iterable

from pygame import Rect, Surface

Box = tuple[int, int, int, int]
Brush = Callable[..., object]  # takes the surface, the stroke's box and its details, and keeps inside that box
Stroke = tuple[Box, Box | None, Brush, tuple[Hashable, ...]]  # box, clip, brush, details; equal ones paint the same

NEAR = 24  # pixels: patches this close are quicker to paint as one


class Painter:
    """A frame starts with an opaque stroke over the whole window, so any patch of it can be painted alone."""

    def __init__(self) -> None:
        self._shown: list[Stroke] = []
        self._target: tuple[Surface, tuple[int, int]] | None = None

    def forget(self) -> None:
        """The window may have lost what was painted on it."""
        self._target = None

    def paint(self, surface: Surface, strokes: list[Stroke]) -> list[Rect]:
        """Gives the patches that it painted."""
        is_kept = self._target == (surface, surface.size)
        patches = _patches(self._shown, strokes, surface.get_rect()) if is_kept else [surface.get_rect()]
        self.forget()  # in case a brush fails
        boxes = [stroke[0] for stroke in strokes]
        try:
            for patch in patches:
                for index in patch.collidelistall(boxes):
                    box, clip, brush, details = strokes[index]
                    surface.set_clip(patch.clip(clip) if clip else patch)
                    brush(surface, box, *details)
        finally:
            surface.set_clip(None)
        self._shown, self._target = strokes, (surface, surface.size)
        return patches


def _patches(old: list[Stroke], new: list[Stroke], window: Rect) -> list[Rect]:
    changed = set(old).symmetric_difference(new)
    kept = [[stroke for stroke in frame if stroke not in changed] for frame in (old, new)]
    if kept[0] != kept[1]:
        changed.update(_out_of_order(*kept))
    return _merged(window.clip(box).clip(clip or window) for box, clip, _, _ in changed)


def _out_of_order(old: list[Stroke], new: list[Stroke]) -> list[Stroke]:
    """All that lies between the start and the end that two frames have in common."""
    shorter = min(len(old), len(new))
    start = next((index for index in range(shorter) if old[index] != new[index]), shorter)
    end = next((index for index in range(shorter - start) if old[-1 - index] != new[-1 - index]), shorter - start)
    return old[start : len(old) - end] + new[start : len(new) - end]


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    """Rectangles that cover these, and do not overlap."""
    apart: list[Rect] = []
    for rect in filter(None, rects):
        while (index := rect.inflate(2 * NEAR, 2 * NEAR).collidelist(apart)) >= 0:
            rect.union_ip(apart.pop(index))
        apart.append(rect)
    return apart
