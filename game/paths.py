"""Where the shipped files and the user's files live."""

import os
from pathlib import Path

from platformdirs import user_data_path

_ROOT = Path(__file__).resolve().parent.parent

Signature = tuple[int, int]


def _shipped(package: str, folder: str) -> Path:
    """A wheel installs the data folders inside the packages; a checkout has them at its top."""
    installed = _ROOT / package / folder
    return installed if installed.is_dir() else _ROOT / folder


CONFIG = _shipped("game", "config")
ASSETS = _shipped("ui", "assets")
SPRITES = ASSETS / "sprites"


def home() -> Path:
    """The folder of the user's games, settings, YAML, plug-ins and log. It may not exist yet."""
    chosen = os.environ.get("PORTALES_HOME")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("portales", appauthor=False)


def signature(path: Path | os.DirEntry[str]) -> Signature | None:
    """What changes when a file is written, or None if there is no such file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
