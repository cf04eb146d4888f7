"""The controls of a game that only computers are left to play."""

from functools import partial

import pygame
from pygame import FRect

from game.messages import Message
from ui.kit.canvas import Canvas
from ui.kit.layout import cut_right
from ui.scenes.table import TOOL, TableScene


class Watching:
    def __init__(self) -> None:
        self.paused = self.hurried = self.skipping = False
        self._stepped_from: int | None = None  # the move that was asked for during a pause

    def holds(self, ply: int) -> bool:
        """Whether the move after so many has to wait."""
        return self.paused and ply != self._stepped_from

    def status(self, table: TableScene) -> Message | None:
        """What the status line says in place of the game's course."""
        if self.skipping:
            return Message("table.skipping")
        if self.paused and table.playback.ply and (deeds := table.presentation.narrate(table.playback.view)):
            return Message("table.paused.after", deed=deeds[0])
        return Message("table.paused") if self.paused else None

    def _pause(self) -> None:
        self.paused, self.skipping, self._stepped_from = not self.paused, False, None

    def _hurry(self) -> None:
        self.hurried = not self.hurried

    def _step(self, table: TableScene) -> None:
        self.paused, self.skipping, self._stepped_from = True, False, len(table.match.moves)

    def skip(self) -> None:
        self.paused, self.skipping = False, True

    def draw_tools(self, c: Canvas, table: TableScene, bar: FRect) -> None:
        """Cuts its buttons off the right of the top bar."""
        table.tool(c, "skip", cut_right(bar, TOOL, 5), "skip-forward", self.skip, pygame.K_END)
        pace = "slower" if self.hurried else "faster"
        table.tool(c, pace, cut_right(bar, TOOL, 5), "fast-forward", self._hurry, pygame.K_f, is_on=self.hurried)
        table.tool(c, "one_move", cut_right(bar, TOOL, 5), "chevron-right", partial(self._step, table), pygame.K_n)
        table.tool(c, "pause", cut_right(bar, TOOL, 5), "play" if self.paused else "pause", self._pause, pygame.K_p)
