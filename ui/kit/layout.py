"""Cutting rectangles up. The `cut_` functions take a strip off the rectangle that they are given."""

import math

from pygame import FRect


def inset(rect: FRect, x: float, y: float | None = None) -> FRect:
    return rect.inflate(-2 * x, -2 * (x if y is None else y))


def cut_top(rect: FRect, height: float, gap: float = 0) -> FRect:
    strip = FRect(rect.x, rect.y, rect.w, height)
    rect.update(rect.x, rect.y + height + gap, rect.w, rect.h - height - gap)
    return strip


def cut_bottom(rect: FRect, height: float, gap: float = 0) -> FRect:
    strip = FRect(rect.x, rect.bottom - height, rect.w, height)
    rect.h -= height + gap
    return strip


def cut_left(rect: FRect, width: float, gap: float = 0) -> FRect:
    strip = FRect(rect.x, rect.y, width, rect.h)
    rect.update(rect.x + width + gap, rect.y, rect.w - width - gap, rect.h)
    return strip


def cut_right(rect: FRect, width: float, gap: float = 0) -> FRect:
    strip = FRect(rect.right - width, rect.y, width, rect.h)
    rect.w -= width + gap
    return strip


def columns(rect: FRect, count: int, gap: float = 8) -> list[FRect]:
    width = (rect.w - gap * (count - 1)) / max(1, count)
    return [FRect(rect.x + index * (width + gap), rect.y, width, rect.h) for index in range(count)]


def rows(rect: FRect, count: int, gap: float = 8) -> list[FRect]:
    height = (rect.h - gap * (count - 1)) / max(1, count)
    return [FRect(rect.x, rect.y + index * (height + gap), rect.w, height) for index in range(count)]


def grid(rect: FRect, count: int, size: tuple[float, float], gap: float = 8) -> tuple[list[FRect], float]:
    """Cells of one size in centred rows from the top of `rect`, and the height that they take."""
    across = max(1, min(count, int((rect.w + gap) // (size[0] + gap))))
    left = rect.centerx - (across * (size[0] + gap) - gap) / 2
    cells = [
        FRect((left + index % across * (size[0] + gap), rect.y + index // across * (size[1] + gap)), size)
        for index in range(count)
    ]
    return cells, max(0, math.ceil(count / across) * (size[1] + gap) - gap)


def at_most(rect: FRect, width: float, height: float) -> FRect:
    """A rectangle in the middle of `rect`, no larger than this."""
    return FRect(0, 0, min(rect.w, width), min(rect.h, height)).move_to(center=rect.center)
