"""The positions of the saved games that are in sight, read one at a time."""

from datetime import datetime
from pathlib import Path

from game.core import View
from game.storage import Entry
from game.storage.previews import preview

KEPT = 300


def _key(entry: Entry) -> tuple[Path, datetime, int]:
    return entry.path, entry.date, entry.move_count


class Previews:
    def __init__(self) -> None:
        self.awaited: list[Entry] = []
        self._views: dict[tuple[Path, datetime, int], View | None] = {}
        self._has_news = False

    def of(self, entry: Entry) -> View | None:
        """A game's position, if it has been read. If not, it joins those that are awaited."""
        if _key(entry) not in self._views:
            self.awaited.append(entry)
        return self._views.get(_key(entry))

    def read_on(self) -> bool:
        """Says whether there is a new one to draw. Reading and drawing take turns, so as not to share a frame."""
        if self._has_news:
            self._has_news = False
            return True
        if self.awaited:
            entry = self.awaited.pop(0)
            self._views[_key(entry)], self._has_news = preview(entry), True
            if len(self._views) > KEPT:
                del self._views[next(iter(self._views))]
        return False
