"""The size that the window was left at. It belongs to this machine's screen, so it is cached and is no setting."""

import json
from contextlib import suppress

from game.storage.files import cache_folder, write_atomically
from ui.sprites import Size

FORMAT = 1
FILE = "window.json"


def last_size() -> Size | None:
    with suppress(OSError, ValueError):
        match json.loads((cache_folder() / FILE).read_bytes()):
            case {"format": number, "size": [int(width), int(height)]} if number == FORMAT:
                return width, height
    return None


def keep_size(size: Size) -> None:
    with suppress(OSError):
        write_atomically(cache_folder() / FILE, json.dumps({"format": FORMAT, "size": size}).encode())
