"""The rulebook of either game."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.core import Rules
from game.messages import Message
from ui import book
from ui.board import Figure, Heading
from ui.games import PRESENTATIONS
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.layout import at_most, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from ui.kit.scroll import BAR, Scroll
from ui.kit.shapes import faded
from ui.kit.widgets import button
from ui.scenes.scene import Scene

if TYPE_CHECKING:
    from ui.app import App

HEADING = 34
FOOT = 40
TALLEST_ENTRY = 100  # of the contents
MOST_STRETCH = 1.3  # of the figures of a chapter that does not fill its page


class RulebookScene(Scene):
    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(app)
        presentation = PRESENTATIONS[rules.game]
        self.game, self.theme, self.chapters = rules.game, presentation.theme, presentation.rulebook(app, rules)
        self._open(0)

    def _open(self, index: int) -> None:
        self.index, self.scroll = index, Scroll("page")

    def _turn_to(self, index: int) -> None:
        self._open(index)
        self.app.input.settle()
        self.app.input.focus = f"chapter:{index}"

    def draw(self, c: Canvas) -> None:
        room = self.draw_page(c, Message("book.title", game=Message(f"game.{self.game}")), 1190, 1300)
        c.shortcut(pygame.K_F1, self.back)
        c.shortcut(pygame.K_r, self.back)
        self._draw_contents(c, cut_left(room, 0.205 * room.w, 10))
        c.panel(room)
        window = inset(room, 16, 12).move(BAR / 2 - 1, 0)
        parts = self.chapters[self.index].parts
        zoom = (window.w - BAR) / book.WIDTH
        heights = [zoom * part.height if isinstance(part, Figure) else HEADING for part in parts]
        spacing = book.GAP * len(parts) + FOOT
        fit = (window.h - spacing) / sum(heights)
        stretch = min(fit, MOST_STRETCH) if fit * zoom >= 1 else 1  # a chapter that can fill one page exactly does
        heights = [int(stretch * height) for height in heights]
        with self.scroll.area(c, window, max(window.h, sum(heights) + spacing)) as content:
            for part, height in zip(parts, heights, strict=True):
                rect = cut_top(content, height, book.GAP)
                if rect.colliderect(window.inflate(0, 4 * HEADING)):  # so that the focus can walk on
                    self._draw_part(c, rect, part)
            self._draw_foot(c, inset(cut_bottom(content, FOOT), 2, 3))

    def _draw_contents(self, c: Canvas, rect: FRect) -> None:
        c.panel(rect)
        listed = cut_top(inset(rect, 7), min(rect.h - 14, TALLEST_ENTRY * len(self.chapters)))
        for index, row in enumerate(rows(listed, len(self.chapters), 2)):
            title, emblem, _ = self.chapters[index]
            hot, is_open = (
                c.add(Control(f"chapter:{index}", row.copy(), partial(self._open, index))),
                index == self.index,
            )
            if is_open or hot:
                c.box(row, c.theme.button, c.theme.accent if is_open else c.theme.line, line=2 if is_open else 1)
            elif index:
                c.rule(FRect(row.x + 8, row.y - 1.5, row.w - 16, 1), c.theme.button)
            side = min(56, row.h - 12)
            emblem(c, at_most(cut_left(row, side + 14, 2), side, side))
            c.text(title, inset(row, 2), book.type_size(c, 15), "bold", c.theme.accent if is_open else None)
        c.offer.preferred = f"chapter:{self.index}"

    def _draw_part(self, c: Canvas, rect: FRect, part: Heading | Figure) -> None:
        if isinstance(part, Figure):
            part.draw(c, rect)
            return
        rect = inset(rect, 4, 0).move(0, 4)
        used = c.text(part.words, rect, book.type_size(c, 19), "title", c.theme.accent, "centre")
        for left in (rect.x, used.right + 16):
            c.box(FRect(left, rect.centery, used.x - rect.x - 16, 1), faded(c.theme.accent, 0.45), radius=0)

    def _draw_foot(self, c: Canvas, rect: FRect) -> None:
        count, width = len(self.chapters), 0.32 * rect.w
        for key, index, spot, icon in (
            ("previous", self.index - 1, cut_left(rect, width), "chevron-left"),
            ("next", self.index + 1, cut_right(rect, width), "chevron-right"),
        ):
            if 0 <= index < count:
                button(c, key, spot, self.chapters[index].title, partial(self._turn_to, index), icon)
        c.text(Message("book.place", number=self.index + 1, count=count), rect, 13, colour=c.theme.soft, align="centre")
