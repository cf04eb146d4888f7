"""Asking the desktop to show a folder."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path


def open_folder(folder: Path) -> None:
    """Does nothing where there is no file manager, so the caller should name the folder too."""
    with suppress(OSError):
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            opener, quiet = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
            subprocess.Popen(
                [opener, os.fspath(folder)], stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
            )
