"""What the trainers of both games share."""

import argparse
import ctypes
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

COMPILER = "g++"
ROUNDS_BETWEEN_SAVES = 100


def check_options(parser: argparse.ArgumentParser, rounds: int | None, seed: int, folder: Path) -> None:
    """Refuses at the start what would fail only after a long training."""
    if (rounds is not None and rounds < 1) or seed < 0:
        parser.error("--rounds must be at least 1, and --seed at least 0")
    if not folder.is_dir():
        parser.error(f"there is no folder {folder}")
    if not shutil.which(COMPILER):
        parser.error(f"self-play is compiled with {COMPILER}, which is not on the PATH")


def compiled(source: Path, *flags: str) -> ctypes.CDLL:
    """A C++ file as a loaded library. It leaves nothing on the disk."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        library = str(Path(folder) / f"{source.stem}.so")
        subprocess.run([COMPILER, *flags, "-shared", "-fPIC", str(source), "-o", library], check=True)
        return ctypes.CDLL(library)


def orthogonalised(matrix: NDArray[np.float32]) -> NDArray[np.float32]:
    """Brings every singular value near 1, by the Newton–Schulz steps of the Muon optimiser. Quickest if it is wide."""
    matrix = matrix / (np.linalg.norm(matrix) + np.float32(1e-12))
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix


class Memory:
    """The latest examples. Each is a row in every one of some tables."""

    def __init__(self, capacity: int) -> None:
        self._capacity, self._added = capacity, 0
        self._tables: list[NDArray[Any]] = []

    def add(self, *tables: NDArray[Any]) -> None:
        self._tables = self._tables or [np.empty((self._capacity, table.shape[1]), table.dtype) for table in tables]
        rows = (self._added + np.arange(len(tables[0]))) % self._capacity
        for kept, table in zip(self._tables, tables, strict=True):
            kept[rows] = table
        self._added += len(rows)

    def draw(self, count: int, rng: np.random.Generator) -> list[NDArray[Any]]:
        """The same random rows of each table."""
        rows = rng.integers(min(self._added, self._capacity), size=count)
        return [kept.take(rows, axis=0) for kept in self._tables]
