"""Reads a config folder."""

from pathlib import Path
from typing import TypeVar

import yaml

from game import paths
from game.definitions import Definitions

File = TypeVar("File", bound=Definitions)


def read_definitions(schema: type[File], file: str, config_dir: Path | None) -> File:
    data = yaml.safe_load((paths.CONFIG / file).read_bytes())
    if config_dir and (Path(config_dir) / file).exists():
        edited = yaml.safe_load((Path(config_dir) / file).read_bytes())
        for shipped, level in zip(data.get("levels", ()), edited.get("levels", ()), strict=False):
            level.setdefault("computer", shipped["computer"])
        data = edited
    return schema.model_validate(data)
