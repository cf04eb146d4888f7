"""The rulebook of either game."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.core import Rules
from game.messages import Message
from ui.board import Figure, Heading
from ui.games import PRESENTATIONS
from ui.kit.canvas import Canvas
from ui.kit.layout import cut_left, cut_top, inset
from ui.kit.scroll import BAR, Scroll
from ui.kit.widgets import Look, button
from ui.scenes.scene import Scene

if TYPE_CHECKING:
    from ui.app import App

SIZE = 15
GAP = 9
BULLET = "• "


class RulebookScene(Scene):
    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(app)
        presentation = PRESENTATIONS[rules.game]
        self.game, self.theme, self.chapters = rules.game, presentation.theme, presentation.rulebook(app, rules)
        self._open(0)

    def _open(self, index: int) -> None:
        self.index, self.scroll = index, Scroll("page")

    def draw(self, c: Canvas) -> None:
        room = self.draw_page(c, Message("book.title", game=Message(f"game.{self.game}")), 1040)
        c.shortcut(pygame.K_F1, self.back)
        c.shortcut(pygame.K_r, self.back)
        contents = cut_left(room, 208, 12)
        for index, chapter in enumerate(self.chapters):
            look: Look = "primary" if index == self.index else "plain"
            button(
                c, f"chapter:{index}", cut_top(contents, 44, 7), chapter.title, partial(self._open, index), look=look
            )
        c.offer.preferred = f"chapter:{self.index}"
        c.panel(room)
        window, chapter = inset(room, 22, 14).move(BAR / 2, 0), self.chapters[self.index]
        c.text(chapter.title, cut_top(window, 34, 6), 22, "title", c.theme.accent)
        heights = [self._height(c, part, window.w - BAR) for part in chapter.parts]
        with self.scroll.area(c, window, sum(heights) + GAP * (len(heights) - 1)) as content:
            for part, height in zip(chapter.parts, heights, strict=True):
                rect = cut_top(content, height, GAP)
                if rect.colliderect(window.inflate(0, 2 * height + 2 * GAP)):
                    self._draw_part(c, rect, part)

    def _height(self, c: Canvas, part: Message | Heading | Figure, width: float) -> float:
        if isinstance(part, Figure):
            return part.height
        return (
            28 if isinstance(part, Heading) else c.measure(c.say(part).removeprefix(BULLET), SIZE, width=width - 20)[1]
        )

    def _draw_part(self, c: Canvas, rect: FRect, part: Message | Heading | Figure) -> None:
        if isinstance(part, Figure):
            part.draw(c, rect)
        elif isinstance(part, Heading):
            c.text(part.words, rect.move(0, 5), 17, "title", c.theme.accent)
        else:
            words = c.say(part)
            if words.startswith(BULLET):
                c.disc((cut_left(rect, 18).x + 6, rect.y + 10), 6, c.theme.accent)
            c.text(words.removeprefix(BULLET), rect, SIZE, top=True)
