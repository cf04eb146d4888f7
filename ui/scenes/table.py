"""The table that both games lie on, whether they are played, taught or replayed."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.core import Move, View
from game.match import Match
from game.messages import Message
from ui import sprites
from ui.board import Stage, Who
from ui.games import PRESENTATIONS
from ui.kit.animation import clamp
from ui.kit.canvas import Canvas
from ui.kit.controls import Action
from ui.kit.layout import at_most, cut_left, cut_right, cut_top, inset
from ui.kit.overlays import highlight
from ui.kit.typeset import SMALLEST
from ui.kit.widgets import button, draw_key_caps
from ui.scenes.keys import KeysDialog
from ui.scenes.log import Log
from ui.scenes.playback import PACES, Playback
from ui.scenes.rulebook import RulebookScene
from ui.scenes.scene import Scene
from ui.scenes.seats import introduce_at, leavers, who_wins
from ui.scenes.status_line import draw_status

if TYPE_CHECKING:
    from ui.app import App

BAR = 50
TOOL = 38
WIDEST = 1500
LOWEST_LOG = 50


class TableScene(Scene):
    """Shows a match move by move. Subclasses say who is watching, who may move and what stands beside the board."""

    playable = True
    leads = True
    is_stepwise = False

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.presentation = PRESENTATIONS[match.rules.game]
        self.theme = self.presentation.theme
        self.lay_out(match)

    def lay_out(self, match: Match) -> None:
        self.match, self.rules = match, match.rules
        self.board = self.presentation.board(self, match.rules)
        self._not_loaded = self.board.hidden_pictures()
        self.log = self.make_log()
        self.playback = Playback(match, self.board, self.viewer, self.app.audio.play, marks_rivals=self.playable)
        self.jump(len(match.moves))

    # What subclasses decide

    @abstractmethod
    def viewer(self, ply: int) -> str | None:
        """Whose view is shown after so many moves."""

    def idle(self) -> bool:
        """Runs while nothing is being animated. Says whether the picture changed."""
        return False

    def make_log(self) -> Log:
        return Log(self.match, self.presentation)

    def log_reader(self) -> str | None:
        return self.playback.view.seat

    def takes_moves(self) -> bool:
        return True

    def played(self) -> None:
        """The viewer has moved."""

    def headline(self) -> object:
        """What the top bar says in place of whose turn it is."""
        return None

    def arrived(self) -> None:
        """A new position is on show."""

    def prompt(self, view: View, hot: str | None) -> object:
        """What the status line says while the viewer can move."""
        return self.board.prompt(view, hot)

    def forewarning(self, hot: str | None) -> Message | None:
        """What the status line says instead, of a dangerous move that the viewer is about to make."""
        return None

    def waiting_words(self) -> object:
        """What the status line says while the viewer cannot move."""
        return self.outcome_words() if self.playback.view.turn is None else ""

    def outcome_words(self) -> Message:
        result, seats = self.match.result(), self.seats()
        won = who_wins(self.match, [seat for seat in seats if result and seat in result.winners], seats)
        if result and result.ending == "gave_up":
            first, *others = leavers(self.match)
            return Message("result.by_giving_up.several" if others else "result.by_giving_up", won=won, name=first)
        return won

    def marks(self) -> Iterable[tuple[str, str]]:
        """Landmarks to point at, each with a colour."""
        return ()

    def shown_moves(self) -> Iterable[tuple[Move, str]]:
        """The moves that those marks stand for, so that the board can show which way they go."""
        return ()

    def draw_tools(self, c: Canvas, bar: FRect) -> None:
        """Cuts its buttons off the right of the top bar."""

    def side_width(self, whole: float) -> float:
        return clamp(whole - 890, 244, 320)

    def side_height(self, width: float) -> float:
        """How much of a side column of this width the players should leave free."""
        return 130

    def draw_side(self, c: Canvas, column: FRect) -> None:
        if column.h > LOWEST_LOG:
            self._noted += " " + self.log.draw(c, column, self.playback.recent_from)

    # Playing

    @property
    def variety(self) -> int:
        return self.match.setup.seed

    @property
    def pace(self) -> float:
        return PACES[self.app.settings.speed]

    @property
    def active(self) -> bool:
        """Whether the viewer may move now."""
        return (
            self.playback.is_settled
            and self.match.is_human(self.match.turn)
            and self.playback.view.seat == self.match.turn
            and self.takes_moves()
        )

    def seats(self) -> dict[str, Who]:
        return introduce_at(self.match, len(self.match.moves))

    def laid_open(self, seat: str) -> View | None:
        is_open = self.match.turn is None and (self.playback.is_settled or not self.playable)
        return self.match.view(seat, self.playback.ply) if is_open else None

    def is_yours(self, turn: str) -> bool:
        """Whether the viewer is the one to choose this seat's moves."""
        return turn == self.playback.view.seat and self.match.is_human(turn) and self.takes_moves()

    def jump(self, ply: int) -> None:
        self.playback.jump(ply)
        self._arrive()

    def refresh(self) -> None:
        """Shows the match as it now stands. A half-made move is kept if the position is the same."""
        begun = self.playback.view if self.active else None
        self.playback.jump(len(self.match.moves))
        self._arrive(begun)

    def retell(self) -> None:
        self.log.follow(self.playback.ply, self.log_reader())

    def _arrive(self, begun: View | None = None) -> None:
        self._asked = False
        self.retell()
        if self.playback.view.legal_moves() and self.playback.view != begun:
            self.board.begin(self.playback.view)
            self.app.withdraw(Message("illegal.not_your_turn"))
        self.arrived()

    def play(self, move: Move) -> None:
        if not self.active:
            self.refuse_waiting()
        elif reason := self.playback.view.refusal(move):
            self.app.refuse(reason)
        elif objection := self.objection(move):
            self._arrive()
            self.app.refuse(objection)
        else:
            self.match.submit(move)
            self.played()
            self.log.scroll.rejoin()
            self.app.input.settle()
            self.playback.step()

    def objection(self, move: Move) -> object:
        """Why a legal move is not wanted here, if it is not."""
        return None

    def refuse_waiting(self) -> None:
        if self.playback.before:
            self.hurry()
        else:
            self.app.refuse(self.why_not_now())

    def why_not_now(self) -> Message:
        return Message("illegal.not_your_turn" if self.match.turn else "illegal.over")

    def hurry(self) -> None:
        self.jump(self.playback.ply)

    def _stop_clicks(self) -> None:
        if self.active:
            self.app.notify(Message("table.clicked_on"))

    def update(self, seconds: float) -> bool:
        if self.playback.before is None:
            self.playback.rested += seconds
            if self._not_loaded and self.pace:
                sprites.preload(self._not_loaded.pop())
            if self.active and not self._asked:
                self._asked = True
                self.board.ask()
            return self.idle()
        self.playback.advance(seconds, self.pace)
        if self.playback.before is None:
            self._arrive()
        return True

    def back(self) -> None:
        if not (self.active and self.board.cancel()):
            self.leave()

    def leave(self) -> None:
        self.app.pop()

    # Drawing

    def draw(self, c: Canvas) -> None:
        c.backdrop()
        playback, room = self.playback, at_most(inset(c.rect, 8, 6), WIDEST, c.rect.h)
        marks = [] if playback.before else list(self.marks())
        result = self.match.result() if playback.is_settled else None
        stage = Stage(
            playback.view,
            playback.before,
            playback.progress,
            self.active and self.is_yours(str(self.match.turn)),
            self.playable and any(map(self.match.is_human, self.match.players)),
            playback.recent,
            {seat: who.after(result, seat) for seat, who in self.seats().items()},
            marks,
            shown_moves=[] if playback.before else list(self.shown_moves()),
            answered=playback.answered,
        )
        bar, self._noted = cut_top(room, BAR, 5), ""
        column = cut_right(room, self.side_width(room.w), 8)
        self._draw_bar(c, bar, stage)
        self.board.draw_seats(c, column, stage, self.side_height(column.w))
        self.draw_side(c, column)
        noted = f"{self._noted} {c.say(self.app.notice.words) if self.app.notice else ''}"
        self.board.draw(c, room, stage if playback.before else stage._replace(noted=noted))
        c.offer.table = room, self._stop_clicks
        if playback.before:
            c.offer.intercept = room, self.hurry
        else:
            for landmark, colour in marks:
                if landmark in c.landmarks and not landmark.startswith(("cell:", "played:")):
                    highlight(c, c.landmarks[landmark], colour, stage.active and landmark.startswith("card:"))
        draw_key_caps(c)

    def tool(
        self,
        c: Canvas,
        key: str,
        spot: FRect,
        icon: str,
        action: Action | None,
        shortcut: int | None = None,
        lit: bool = True,
        is_on: bool = False,
    ) -> None:
        """A button of the top bar. Its tooltip is the text `tool.KEY`."""
        rect, tip = at_most(spot, TOOL, TOOL), Message(f"tool.{key}")
        button(c, key, rect, None, action, icon, "primary" if is_on else "plain" if lit else "off", tip, shortcut, 16)

    def draw_note(
        self,
        c: Canvas,
        column: FRect,
        icon: str,
        title: object,
        body: object,
        colour: str,
        footer: float = 0,
        others: Iterable[object] = (),
        size: float = 14,
        lead: object = None,
        draw_corner: Callable[[FRect], None] | None = None,
    ) -> FRect:
        """Cuts a card of advice off the top of the side column, and gives the room kept at its foot.

        It is tall enough for the `others` too, so that its buttons stay put when those take the body's place.
        A `lead` stands out above the body. `draw_corner` may cut a button off the heading.
        """
        heading = max(24, c.measure(title, size, "bold", column.w - 45)[1])
        tallest = max(c.measure(words, size, width=column.w - 20)[1] for words in (body, *others))
        leading = c.measure(lead, 14, "bold", column.w - 20)[1] + 3 if lead else 0
        height = min(column.h, heading + leading + tallest + 20 + footer)
        rect = cut_top(column, height if column.h - height > LOWEST_LOG + 5 else column.h, 5)  # or a gap would be left
        self._noted = " ".join(map(c.say, filter(None, (self._noted, lead, body))))
        c.box(rect, c.theme.panel, colour, 10, 2)
        room = inset(rect, 10, 7)
        header = cut_top(room, heading, 3)
        c.icon(icon, cut_left(header, 18, 6).center, 18, colour)
        if draw_corner:
            draw_corner(header)
        c.text(title, header, size, "bold", colour)
        if lead:
            c.text(lead, cut_top(room, leading), 14, "bold", top=True)
        if c.measure(body, SMALLEST, width=room.w)[1] > room.h - footer + 2:  # its paragraphs run on to fit
            body = c.say(body).replace("\n", " ")
        c.text(body, cut_top(room, room.h - footer), size, top=True)
        return room

    def draw_exit(self, c: Canvas, spot: FRect) -> None:
        self.tool(c, "leave", spot, "chevron-left", self.leave)

    def offer_to_follow(self, c: Canvas) -> None:
        c.shortcut(pygame.K_j, self.follow_button() or partial(self.app.refuse, Message("hint.follow.none")))

    def offer_help(self, c: Canvas) -> None:
        for key in (pygame.K_r, pygame.K_F1):
            c.shortcut(key, self.app.opener(RulebookScene, self.rules))
        c.shortcut(pygame.K_k, self.app.opener(KeysDialog))

    def _draw_bar(self, c: Canvas, bar: FRect, stage: Stage) -> None:
        self.draw_exit(c, cut_left(bar, TOOL, 5))
        self.tool(c, "rules", cut_left(bar, TOOL, 8), "book-open", self.app.opener(RulebookScene, self.rules))
        self.offer_help(c)
        self.draw_tools(c, bar)
        bar.w -= 3
        draw_status(c, bar, self, stage)

    def draw_waiting_words(self, c: Canvas, rect: FRect) -> None:
        c.text(self.waiting_words(), rect, 14)


class ExerciseScene(TableScene):
    """A table for one learner, whose rivals move only when the exercise moves them."""

    seat: str

    def viewer(self, ply: int) -> str | None:
        return self.seat

    def seats(self) -> dict[str, Who]:
        you, rival = Message("player.you"), Message("player.rival")
        return {
            seat: who._replace(player=you) if seat == self.seat else who._replace(player=rival, kind="computer")
            for seat, who in super().seats().items()
        }

    def side_height(self, width: float) -> float:
        return 300

    def draw(self, c: Canvas) -> None:
        super().draw(c)
        before, view = self.playback.before, self.playback.view
        c.offer.is_waiting = before is not None and not before.turn == view.turn == self.seat
