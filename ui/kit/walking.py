"""Where an arrow key takes the focus."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from pygame import FRect

if TYPE_CHECKING:
    from ui.kit.controls import Control, Offer

Direction = tuple[int, int]

OVERLAP = 6  # between controls that still count as side by side
OUT_OF_ROW = 200


class Trail:
    """The controls that one arrow has just walked over.

    On hexagons, nearness alone would drift off the row, and the opposite arrow would come back another way.
    """

    def __init__(self) -> None:
        self._keys: list[str] = []
        self._direction = (0, 0)

    def step(self, offer: Offer, start: Control, direction: Direction) -> Control | None:
        is_unbroken = self._keys[-1:] == [start.key] and all(key in offer.controls for key in self._keys)
        if is_unbroken and len(self._keys) > 1 and direction == (-self._direction[0], -self._direction[1]):
            self._keys.pop()
            return offer.controls[self._keys[-1]]
        if not is_unbroken or direction != self._direction:
            self._keys, self._direction = [start.key], direction
        first, rect = offer.controls[self._keys[0]], start.rect
        if direction[0] and start.covers and first.covers and abs(first.rect.centery - rect.centery) < 0.75 * rect.h:
            rect = rect.move_to(centery=first.rect.centery)
        if end := _towards(offer, start, rect, direction):
            self._keys.append(end.key)
        return end


def _towards(offer: Offer, start: Control, rect: FRect, direction: Direction) -> Control | None:
    """Measured from `rect`."""
    controls, targets = offer.controls, offer.targets
    found = _nearest(rect, direction, [controls[key] for key in targets if key in controls], _by_centres)
    if found or (start.key in targets and not start.covers):  # on a board the focus may still roam
        return found
    effort = _by_centres if start.covers else _by_edges
    in_the_way = [control for control in controls.values() if not (control.aside and direction[1])]
    return _nearest(rect, direction, in_the_way, effort) or _nearest(rect, direction, controls.values(), effort)


def _nearest(
    start: FRect, direction: Direction, others: Iterable[Control], effort: Callable[[FRect, FRect], float]
) -> Control | None:
    """`effort` sees the two rectangles turned so that the walk goes to the right."""

    def turned(rect: FRect) -> FRect:
        along, size = (rect.center, rect.size) if direction[0] else (rect.center[::-1], rect.size[::-1])
        return FRect((0, 0), size).move_to(center=(along[0] * sum(direction), along[1]))

    efforts = [(effort(turned(start), turned(other.rect)), other) for other in others]
    least, nearest = min(efforts, key=lambda pair: pair[0], default=(math.inf, None))
    return nearest if least < math.inf else None


def _by_centres(start: FRect, end: FRect) -> float:
    """For things that stand in no rows."""
    ahead, aside = end.centerx - start.centerx, abs(end.centery - start.centery)
    return ahead + 0.8 * aside + 3 * max(0, aside - (start.h + end.h) / 2) if ahead > 4 else math.inf


def _by_edges(start: FRect, end: FRect) -> float:
    """The next in the same row, unless something out of it is far nearer."""
    ahead, aside = end.left - start.right, max(end.top - start.bottom, start.top - end.bottom)
    if ahead < -OVERLAP:
        return math.inf
    return ahead + 0.1 * abs(end.centery - start.centery) + (0 if aside < -OVERLAP else OUT_OF_ROW + 3 * aside)
