"""A network's file: its layers by name, and the number of their format."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray


def save_layers(path: Path, layers: Mapping[str, NDArray[Any]], version: int) -> None:
    arrays: dict[str, Any] = {"format": version, **layers}
    with path.open("wb") as file:  # given a name, numpy would add a suffix to it
        np.savez(file, **arrays)


def load_layers(path: Path, version: int) -> dict[str, NDArray[Any]]:
    with np.load(path) as stored:
        if stored["format"] != version:
            raise ValueError(f"{path} has format {stored['format']}, and this version reads format {version}")
        return {name: layer for name, layer in stored.items() if name != "format"}
