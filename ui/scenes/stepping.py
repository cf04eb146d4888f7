"""A table whose moves are made already: they play by themselves, or are stepped through."""

from functools import partial

import pygame
from pygame import FRect

from game.messages import Message
from ui.kit.canvas import Canvas
from ui.kit.controls import Action
from ui.kit.layout import columns
from ui.kit.widgets import button
from ui.scenes.move_list import MoveList
from ui.scenes.settings import SettingsDialog
from ui.scenes.table import TableScene

BOARD_WIDTH = 830  # all that either game needs
REST = 0.35
OPENING_REST = 0.6  # seconds for which the first position stays, at any speed


class SteppingScene(TableScene):
    playable = False
    playing = False
    log: MoveList

    def takes_moves(self) -> bool:
        return False

    def is_growing(self) -> bool:
        """Whether more moves are on their way."""
        return False

    def rest(self) -> float:
        """Seconds before the next move plays by itself."""
        return REST * self.pace + 0.1 if self.playback.ply > self.log.first else OPENING_REST

    def idle(self) -> bool:
        if not self.playing or self.playback.rested < self.rest():
            return False
        if self.playback.is_behind:
            self._step()
            return True
        self.playing = self.is_growing()
        return not self.playing

    def _step(self) -> None:
        """The list marks a move as it starts, as the status line does."""
        self.playback.step()
        self.log.current = self.playback.ply - 1

    def _seek(self, ply: int) -> None:
        self.playing = False
        self.jump(max(self.log.first, min(ply, len(self.match.moves))))

    def _go_to_the_end(self) -> None:
        self._seek(len(self.match.moves))

    def _forward(self) -> None:
        self._seek(self.playback.ply)
        if self.playback.is_behind:
            self._step()

    def _toggle(self) -> None:
        was_playing = self.playing
        if not (was_playing or self.playback.is_behind or self.is_growing()):
            self._seek(0)
        self.playing = not was_playing

    def _draw_transport(self, c: Canvas, rect: FRect, with_settings: bool) -> None:
        ply = self.playback.ply
        buttons: list[tuple[str, str, Action, int | None]] = [
            ("first", "skip-back", partial(self._seek, 0), pygame.K_HOME),
            ("previous", "chevron-left", partial(self._seek, ply - 1), pygame.K_LEFT),
            ("pause", "pause" if self.playing else "play", self._toggle, pygame.K_p),
            ("next", "chevron-right", self._forward, pygame.K_RIGHT),
            ("last", "skip-forward", self._go_to_the_end, pygame.K_END),
        ]
        if with_settings:
            buttons.append(("speed", "settings", self.app.opener(SettingsDialog), None))
        for (key, icon, action, shortcut), cell in zip(buttons, columns(rect, len(buttons), 4), strict=True):
            button(c, key, cell, None, action, icon, tip=Message(f"tool.{key}"), shortcut=shortcut)
