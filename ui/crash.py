"""Keeps the details of an unexpected error out of the player's sight, and in a log."""

import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game import __version__, paths

LOG = "portales.log"
LARGEST_LOG = 1_000_000  # bytes; a larger one gives way to a new log


def log_error(error: BaseException) -> Path:
    """Writes the traceback and says where: in the user's folder or, failing that, a temporary one. It never raises."""
    system = f"Python {platform.python_version()} on {platform.platform()}"
    entry = f"{datetime.now():%Y-%m-%d %H:%M:%S}, version {__version__}, {system}\n"
    entry += "".join(traceback.format_exception(error)) + "\n"
    log = paths.home() / LOG
    with suppress(OSError):
        return _append(log, entry)
    with suppress(OSError):
        return _append(Path(tempfile.mkdtemp(prefix="portales-")) / LOG, entry)
    return log


def _append(log: Path, entry: str) -> Path:
    log.parent.mkdir(parents=True, exist_ok=True)
    if log.is_file() and log.stat().st_size > LARGEST_LOG:
        log.replace(log.with_suffix(".old.log"))
    with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
        file.write(entry)
    return log
