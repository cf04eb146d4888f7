"""Speaks to the terminal in one language."""

import io
import json
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, NoReturn

from game import paths
from game.messages import CATALOGUE, Catalogue, Message

if TYPE_CHECKING:
    from tqdm import tqdm

OK, BAD_FILE, BAD_USAGE = 0, 1, 2  # exit statuses
QUIET_INTERVAL = 10.0  # seconds between reports of progress when they go to a file


class Console:
    def __init__(self, language: str) -> None:
        self.language = language
        self._catalogue = Catalogue(*CATALOGUE.folders, paths.ASSETS / "text")
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")  # not every terminal can show every name

    def say(self, what: object) -> str:
        """In words. A file may hold control characters, which must not reach the terminal as commands."""
        text = self._catalogue.say(what, self.language)
        return "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text)

    def text(self, key: str, /, **values: object) -> str:
        return self.say(Message(key, **values))

    def show(self, what: object = "") -> None:
        print(self.say(what), flush=True)

    def complain(self, what: object) -> None:
        if sys.stderr:
            print(self.say(what), file=sys.stderr)
        else:  # the app has no console on Windows and macOS
            import pygame

            pygame.display.message_box("Portales y Elementos", self.say(what), "error")

    def progress(self, key: str, total: int) -> "tqdm[NoReturn]":
        """A bar on standard error."""
        from tqdm import tqdm

        layout = self.text(key) + " {n}/{total} {bar} {elapsed}<{remaining}"
        if sys.stderr and sys.stderr.isatty():
            return tqdm(total=total, bar_format=layout, leave=False)
        return tqdm(total=total, bar_format=layout, mininterval=QUIET_INTERVAL, disable=not sys.stderr)

    def show_json(self, data: object) -> None:
        print(json.dumps(data))

    def show_table(self, rows: Sequence[Sequence[object]], align: str) -> None:
        """`align` has a `<` or a `>` for each column."""
        cells = [[self.say(cell).replace("\n", " ") for cell in row] for row in rows]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        for row in cells:
            padded = (f"{cell:{side}{width}}" for cell, side, width in zip(row, align, widths, strict=True))
            print("  ".join(padded).rstrip())
