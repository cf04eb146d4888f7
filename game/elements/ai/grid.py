"""The board as bits, so that numpy can work on thousands of positions at once.

A set of cells is an array of shape (..., words, positions). The cell (q, r) is bit q + 2 * radius * r, counted from
the lowest: with the homes left out that is one to one, and the standard board fits one word.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.elements.board import DIRECTIONS, Axial, distance

Cells = NDArray[np.uint64]
Indices = NDArray[np.intp]

WORD = 64
RING = len(DIRECTIONS)


def shifted(cells: Cells, bits: int) -> Cells:
    """Every cell moved up by `bits` (down if negative), across word boundaries."""
    moved: Cells = cells << np.uint64(bits) if bits > 0 else cells >> np.uint64(-bits)
    if cells.shape[-2] > 1:
        if bits > 0:
            moved[..., 1:, :] |= cells[..., :-1, :] >> np.uint64(WORD - bits)
        else:
            moved[..., :-1, :] |= cells[..., 1:, :] << np.uint64(WORD + bits)
    return moved


def count(cells: Cells) -> NDArray[np.uint8]:
    counts: NDArray[np.uint8] = np.bitwise_count(cells)
    return counts[..., 0, :] if cells.shape[-2] == 1 else counts.sum(axis=-2, dtype=np.uint8)


def any_of(cells: Cells) -> NDArray[np.bool_]:
    return count(cells) > 0


def only_if(condition: NDArray[np.bool_], cells: Cells) -> Cells:
    """The cells in the positions where the condition holds, and none in the others."""
    return cells * condition[..., None, :].astype(np.uint64)


class Grid:
    """The masks of one board size."""

    def __init__(self, radius: int) -> None:
        self.radius = radius
        span = range(-radius, radius + 1)
        homes = [(q * radius, r * radius) for q, r in DIRECTIONS]
        cells = [(q, r) for r in span for q in span if distance((q, r)) <= radius and (q, r) not in homes]
        self.bit = {(q, r): q + 2 * radius * r + 2 * radius**2 - 1 for q, r in cells}
        self.words = max(self.bit.values()) // WORD + 1
        self.steps = [q + 2 * radius * r for q, r in DIRECTIONS]
        self.everywhere = self.mask(cells)
        self.rim = self.mask([cell for cell in cells if distance(cell) == radius])
        self.middle = self.mask([cell for cell in cells if 2 * distance(cell) <= radius])
        self.starts = np.stack([self.mask([cell for cell in cells if distance(cell, home) == 1]) for home in homes])
        self.inland = [self.mask([(q, r) for q, r in cells if (q + dq, r + dr) in self.bit]) for dq, dr in DIRECTIONS]
        self._singles = np.zeros((self.words, self.words * WORD), np.uint64)
        for cell, bit in self.bit.items():
            self._singles[:, bit : bit + 1] = self.mask([cell])

    def mask(self, cells: list[Axial]) -> Cells:
        bits = sum(1 << self.bit[cell] for cell in cells)
        return np.array([[bits >> WORD * word & (1 << WORD) - 1] for word in range(self.words)], np.uint64)

    def single(self, bits: Indices) -> Cells:
        """One cell for each position."""
        return self._singles.take(bits, axis=1)

    def step(self, cells: Cells, direction: int) -> Cells:
        return shifted(cells & self.inland[direction], self.steps[direction])

    def touching(self, cells: Cells) -> Cells:
        around = self.step(cells, 0)
        for direction in range(1, RING):
            around |= self.step(cells, direction)
        return around


@cache
def grid_of(radius: int) -> Grid:
    return Grid(radius)
