"""The evaluator of native.cpp, compiled when first needed."""

import ctypes
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from game.elements.ai.evaluation import Evaluator, Floats, Layer
from game.elements.ai.features import frames
from game.elements.ai.grid import RING, Cells, Grid
from game.elements.ai.positions import Positions
from tools.trainers import compiled

SOURCE = Path(__file__).with_suffix(".cpp")
FLAGS = ("-std=c++17", "-O3", "-march=native", "-mprefer-vector-width=512", "-Wno-psabi")
VECTOR = 16  # floats; every layer is padded to whole vectors
TOLERANCE = 2e-3


@cache
def _library(features: int, first: int, second: int) -> ctypes.CDLL:
    return compiled(SOURCE, *FLAGS, f"-DFEATURES={features}", f"-DFIRST={first}", f"-DSECOND={second}")


@cache
def _packed_grid(grid: Grid) -> Cells:
    masks = (grid.everywhere, grid.rim, grid.middle, *grid.inland, grid.starts)
    steps = np.array(grid.steps, np.int64).view(np.uint64)
    return np.concatenate([np.array([grid.radius], np.uint64), *(mask.ravel() for mask in masks), steps])


def _packed_layer(layer: Layer) -> Floats:
    """One row for each input and one for the biases, starting on a cache line."""
    rows = np.pad(np.hstack(layer).T, ((0, 0), (0, -len(layer[0]) % VECTOR))).ravel()
    room = np.empty(rows.size + VECTOR, np.float32)
    aligned = room[-room.ctypes.data // room.itemsize % VECTOR :][: rows.size]
    aligned[:] = rows
    return aligned


class NativeEvaluator(Evaluator):
    """Gives what `Evaluator` gives, and leaves the large boards to it."""

    def __init__(self, layers: Sequence[Layer]) -> None:
        super().__init__(layers)
        self._evaluate = _library(*(weights.shape[1] for weights, _ in layers)).evaluate
        self._packed = [_packed_layer(layer) for layer in layers]

    def outputs(self, positions: Positions) -> Floats:
        if positions.grid.words > 1:
            return super().outputs(positions)
        outputs = np.empty((2 * RING, len(positions)), np.float32)
        batch = [np.ascontiguousarray(part) for part in (positions.planes, positions.numbers, frames(positions))]
        arrays = [array.ctypes for array in (*batch, *self._packed, outputs)]
        self._evaluate(_packed_grid(positions.grid).ctypes, ctypes.c_int64(len(positions)), *arrays)
        return outputs

    def check(self, positions: Positions) -> None:
        gap = np.abs(self(positions) - Evaluator(self.layers)(positions)).max()
        if not gap < TOLERANCE:
            raise RuntimeError(f"{SOURCE.name} and features.py disagree by {gap}: change them together")
