"""Dialogs that ask a question or report something."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.messages import Message
from ui.board import Figure
from ui.kit.canvas import Canvas
from ui.kit.controls import Action
from ui.kit.layout import at_most, columns, cut_bottom, cut_left, cut_top
from ui.kit.scroll import BAR, Scroll
from ui.kit.widgets import Look, button
from ui.scenes.scene import Dialog

if TYPE_CHECKING:
    from ui.app import App


class Answer(NamedTuple):
    label: object
    action: Action | None = None  # taken once the dialog has closed
    look: Look = "plain"


class Item(NamedTuple):
    """A paragraph that leads with what matters, and has the details under it."""

    icon: str
    colour: str
    lead: object
    details: object


ICON = 34  # the room for an item's

CANCEL = Answer(Message("cancel"))
OK = Answer(Message("ok"), look="primary")


class Question(Dialog):
    """Some paragraphs over a row of answers. Escape gives `dismissal`, which comes first and has the focus."""

    def __init__(
        self,
        app: App,
        title: object,
        body: object,
        *answers: Answer,
        dismissal: Answer = CANCEL,
        figure: Figure | None = None,
    ) -> None:
        super().__init__(app)
        self.title, self.answers, self.figure = title, (dismissal, *answers), figure
        self.paragraphs: Sequence[object] = body if isinstance(body, list) else [body]
        self.scroll = Scroll("question")

    def back(self) -> None:
        self._give(self.answers[0])

    def _give(self, answer: Answer) -> None:
        self.app.pop()
        if answer.action:
            answer.action()

    def draw(self, c: Canvas) -> None:
        width = 480 if len(self.paragraphs) == 1 and len(self.answers) < 3 else 760
        heights = [_height_of(c, words, width - BAR - 2) for words in self.paragraphs]
        above = self.figure.height + 14 if self.figure else 0
        room = self.draw_frame(c, self.title, width, above + sum(heights) + 54, closable=False)
        if self.figure:
            self.figure.draw(c, cut_top(room, self.figure.height, 14))
        footer = at_most(cut_bottom(room, 40, 14), 240 * len(self.answers), 40)
        with self.scroll.area(c, room, sum(heights) - 2) as content:
            for words, height in zip(self.paragraphs, heights, strict=True):
                rect = cut_top(content, height)
                if rect.colliderect(room):
                    _draw_paragraph(c, rect, words)
        for index, (answer, cell) in enumerate(zip(self.answers, columns(footer, len(self.answers)), strict=True)):
            button(c, f"answer:{index}", cell, answer.label, partial(self._give, answer), look=answer.look)
        c.offer.preferred = "answer:0"
        if len(self.answers) > 1 and not c.input.by_keyboard:  # or Enter would seem to press the lit one
            default = c.offer.controls.get(c.input.focus or "") or c.offer.controls["answer:0"]
            c.box(default.rect.inflate(7, 7), None, c.theme.soft, 11, 1.5)
            c.offer.shows_focus = True


def _height_of(c: Canvas, words: object, width: float) -> float:
    if not isinstance(words, Item):
        return c.measure(words, 15, width=width)[1] + 8
    return c.measure(words.lead, 15, "bold", width - ICON)[1] + c.measure(words.details, 13, width=width - ICON)[1] + 16


def _draw_paragraph(c: Canvas, rect: FRect, words: object) -> None:
    if not isinstance(words, Item):
        c.text(words, rect, 15, top=True)
        return
    c.icon(words.icon, (cut_left(rect, ICON).x + 12, rect.y + 12), 22, words.colour)
    cut_top(rect, c.text(words.lead, rect, 15, "bold", top=True).h, 2)
    c.text(words.details, rect, 13, colour=c.theme.soft, top=True)


def report(app: App, title: object, body: object) -> None:
    app.push(Question(app, title, body, dismissal=OK))
