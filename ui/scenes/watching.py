"""The controls of a game that only computers are left to play."""

import pygame
from pygame import FRect

from game.messages import Message
from ui.kit.canvas import Canvas
from ui.kit.layout import cut_right
from ui.scenes.table import TOOL, TableScene


class Watching:
    def __init__(self) -> None:
        self.paused = self.hurried = self.skipping = False

    def status(self) -> Message | None:
        """What the status line says in place of the game's course."""
        if self.skipping:
            return Message("table.skipping")
        return Message("table.paused") if self.paused else None

    def _pause(self) -> None:
        self.paused, self.skipping = not self.paused, False

    def _hurry(self) -> None:
        self.hurried = not self.hurried

    def skip(self) -> None:
        self.paused, self.skipping = False, True

    def draw_tools(self, c: Canvas, table: TableScene, bar: FRect) -> None:
        """Cuts its buttons off the right of the top bar."""
        pace = ("slower", "chevron-right") if self.hurried else ("faster", "fast-forward")
        for key, icon, action, shortcut in (
            ("skip", "skip-forward", self.skip, pygame.K_END),
            (*pace, self._hurry, pygame.K_f),
            ("pause", "play" if self.paused else "pause", self._pause, pygame.K_p),
        ):
            table.tool(c, key, cut_right(bar, TOOL, 5), icon, action, shortcut)
