"""Which of the pictures that edited files name cannot be shown."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from game import paths
from game.core import Rules
from game.definitions import Pictured

# How each kind of picture begins. Decoding would tell more, but it is slow and needs pygame.
_SIGNATURE = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP|GIF8|BM|.*?<svg", re.DOTALL)
_HEAD = 4096  # bytes; an SVG may begin with comments


def unusable_pictures(games: Iterable[Rules], folder: Path) -> dict[str, tuple[str, ...]]:
    """By their trouble: "missing" from both the folder and the game, or "unreadable"."""
    lists = (value for rules in games for _, value in rules.definitions if isinstance(value, tuple))
    named = dict.fromkeys(one.picture for each in lists for one in each if isinstance(one, Pictured) and one.picture)
    found = {
        "missing": tuple(name for name in named if not (_is_file(folder / name) or _is_file(paths.SPRITES / name))),
        "unreadable": tuple(name for name in named if _is_file(folder / name) and not _is_picture(folder / name)),
    }
    return {trouble: names for trouble, names in found.items() if names}


def _is_file(path: Path) -> bool:
    with suppress(OSError):  # such as a name that is too long
        return path.is_file()
    return False


def _is_picture(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return bool(_SIGNATURE.match(file.read(_HEAD)))
    return False
