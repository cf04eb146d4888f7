"""What every screen is, and the two frames that most of them share: the page and the dialog."""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.messages import Message
from ui import sprites
from ui.kit import shapes
from ui.kit.canvas import Canvas
from ui.kit.controls import Action
from ui.kit.layout import at_most, cut_left, cut_right, cut_top, inset
from ui.kit.ornaments import draw_corners, draw_wings
from ui.kit.overlays import NOTICE_DEPTH
from ui.kit.theme import BLACK, HALL, HINT, Theme
from ui.kit.widgets import button

if TYPE_CHECKING:
    from ui.app import App

CLEAR_OF_THE_BACKDROP = 40  # a title further down, in a tall window, may lie on something bright
FOLLOW = 76  # the room for the button that plays a hint


def draw_follow_button(c: Canvas, row: FRect, follow: Action) -> None:
    """Cuts the button that plays a hint off the right of a row."""
    label, tip = Message("hint.follow"), Message("hint.follow.tip")
    spot = cut_right(row, c.measure(label, 12, "bold")[0] + 20).move(3, 0)
    button(c, "follow", spot, label, follow, tip=tip, shortcut=pygame.K_j, size=12)


class Scene(ABC):
    """Scenes form a stack. Only the top one runs, so opening any of them pauses a game."""

    theme: Theme = HALL
    floats = False  # the scene below shows through

    def __init__(self, app: App) -> None:
        self.app = app

    @abstractmethod
    def draw(self, c: Canvas) -> None: ...

    def update(self, seconds: float) -> bool:
        """Lets time pass, and says whether the picture changed."""
        return False

    def back(self) -> None:
        """Escape was pressed."""
        self.app.pop()

    def reminder(self) -> object:
        """What the player has been asked to do, for a picker that covers the words."""
        return None

    def hint_button(self) -> tuple[Message, Action] | None:
        """The tooltip and the action of a hint, for a picker that covers the button."""
        return None

    def uncover(self) -> None:
        """Closes whatever is open over it."""
        self.app.unwind(self.app.scenes.index(self) + 1)

    def follow_button(self) -> Action | None:
        """The action that plays the hint of which a picker has a `reminder`."""
        return None

    def undo_button(self) -> Action | None:
        """The action of an undo, for a picker that covers the button."""
        return None

    def offer_help(self, c: Canvas) -> None:  # noqa: B027
        """The keys of the rulebook and of the page of keys, which also work in a dialog above."""

    def resume(self) -> None:  # noqa: B027
        """The scene is on top again."""

    def close(self) -> None:  # noqa: B027
        """The scene has left the stack."""

    def draw_page(self, c: Canvas, title: object, width: float = 1240, height: float = 800) -> FRect:
        """The backdrop, a way back and a title. Gives the room that is left."""
        c.backdrop()
        room = at_most(inset(c.rect, 18, 12), width, height)
        header = cut_top(room, 42, 10)
        back = inset(cut_left(header, 110), 0, 3)
        button(c, "back", back, Message("back"), self.back, "chevron-left")
        cut_right(header, 110)
        c.offer.notice_area = at_most(header, 680, header.h)
        if room.y > CLEAR_OF_THE_BACKDROP:
            c.put(sprites.glow(c.size(header.inflate(0, 70)), BLACK), header.center)
        draw_wings(c, c.text(title, header, 26, "title", c.theme.accent, "centre", shadow=True), header)
        return room


class Dialog(Scene):
    floats = True
    is_picker = False  # a move is made in it

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.below = app.scenes[-1]
        self.theme = self.below.theme

    def update(self, seconds: float) -> bool:
        return self.is_picker and self.below.update(0)  # a hint may come in

    def offer_help(self, c: Canvas) -> None:
        self.below.offer_help(c)

    def draw_frame(
        self, c: Canvas, title: object, width: float, height: float, closable: bool = True, aside: object = None
    ) -> FRect:
        """A window over the dimmed scene, with `height` units of room inside if they fit. Gives that room."""
        c.dim()
        self.offer_help(c)
        reminder = self.below.reminder() if self.is_picker else None
        follow = self.below.follow_button() if reminder else None
        told = c.measure(reminder, 13.5, width=width - 20 - FOLLOW * bool(follow))[1] if reminder else 0
        strip_height = max(52, told + 8) if reminder else 0
        height += strip_height + 6 if reminder else 0
        frame = at_most(inset(c.rect, 14), width + 44, height + 84)
        c.halo(frame, shapes.faded(BLACK, 0.8), 22, 14)
        c.panel(frame, radius=14, solid=True)
        draw_corners(c, frame)
        room = inset(frame, 22, 18)
        header = cut_top(room, 34, 14)
        c.rule(FRect(room.x, header.bottom + 4, room.w, 1))
        if closable:
            button(c, "close", inset(cut_right(header, 32, 8), 0, 2), None, self.back, "x", tip=Message("close"))
            c.offer.preferred = "close"
            c.offer.elsewhere = lambda: self._dismiss_outside(frame)
        if self.is_picker and (hint := self.below.hint_button()):
            spot, (tip, ask) = inset(cut_right(header, 32, 8), 0, 2), hint
            button(c, "hint", spot, None, ask, "lightbulb", tip=tip, shortcut=pygame.K_h)
        if self.is_picker and (undo := self.below.undo_button()):
            c.shortcut(pygame.K_u, partial(self.take_back, undo))
        if frame.top < NOTICE_DEPTH:
            c.offer.notice_area = header.inflate(12, 6).move(-6, -2)
        cut_left(header, c.text(title, header, 21, "title", c.theme.accent).w, 16)
        if aside:
            c.text(aside, header, 15, "bold", align="right")
        if reminder:
            strip = cut_top(room, strip_height, 6)
            c.box(strip, c.theme.well, HINT)
            strip = inset(strip, 10, 1)
            if follow:
                draw_follow_button(c, at_most(cut_right(strip, FOLLOW), FOLLOW, 28), partial(self._follow, follow))
            c.text(reminder, strip, 13.5)
        return room

    def _follow(self, follow: Action) -> None:
        self.app.pop()
        follow()

    def take_back(self, undo: Action) -> None:
        """The move that opened a picker, which stays open if the undo is refused or called off."""
        undo()

    def _dismiss_outside(self, frame: FRect) -> None:
        if self.app.input.pointer and not frame.collidepoint(self.app.input.pointer):
            self.back()
