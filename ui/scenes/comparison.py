"""A marked move and the better one, each played out on the board."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.coach.review import Judged
from game.coach.variations import Variation, advance
from game.core import Move, View
from game.errors import GameError
from game.match import Match
from game.messages import Message
from game.worker import Job
from ui.board import Who
from ui.kit.animation import clamp
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.figures import tick
from ui.kit.layout import cut_bottom, cut_left, cut_top, inset
from ui.kit.theme import DANGER, HINT
from ui.kit.widgets import button
from ui.scenes.grades import percent
from ui.scenes.move_list import MoveList
from ui.scenes.seats import introduce_at
from ui.scenes.stepping import BOARD_WIDTH, SteppingScene

if TYPE_CHECKING:
    from ui.app import App

MARGIN = 31  # of a side's card, for its tick
SHOWN_FIRST = 0.5  # seconds more for the move that the rest follows from


@dataclass
class Side:
    name: str  # "better" or "played"
    variation: Variation
    chance: float | None = None  # the mover's, once the variation is complete

    @property
    def move(self) -> Move:
        return self.variation.moves[self.variation.start].move

    @property
    def colour(self) -> str:
        return HINT if self.name == "better" else DANGER

    @property
    def score(self) -> int:
        return self.variation.view(None).scores()[self.variation.mover]

    def outcome(self) -> Message:
        variation = self.variation
        if self.chance is None:
            return Message("compare.working")
        if variation.mover not in variation.view(None).still_in():
            return Message("compare.outcome.out")
        score = Message(f"compare.score.{variation.rules.game}", count=self.score)
        if result := variation.result():
            return Message(f"compare.outcome.{'won' if variation.mover in result.winners else 'lost'}", score=score)
        return Message("compare.outcome", percent=percent(self.chance), score=score)


class ComparisonScene(SteppingScene):
    def __init__(self, app: App, match: Match, ply: int, verdict: Judged) -> None:
        assert verdict.better is not None
        better = [move for move in (verdict.better, verdict.sequel) if move]
        self.sides = (
            Side("better", Variation.after(match, ply, better)),
            Side("played", Variation.after(match, ply, [verdict.move])),
        )
        self.start, self.mover, self.side = ply, verdict.seat, self.sides[0]
        self._asked_of: tuple[Side, Job] | None = None
        self._has_failed = False
        super().__init__(app, self.side.variation)
        self._play_from_the_start()

    def close(self) -> None:
        self.app.coach.cancel()

    def viewer(self, ply: int) -> str | None:
        return self.mover

    def laid_open(self, seat: str) -> View | None:
        return self.match.view(seat, self.playback.ply)

    def seats(self) -> dict[str, Who]:
        return introduce_at(self.match, self.start)

    def make_log(self) -> MoveList:
        return MoveList(self.match, self.presentation, lambda ply: self._seek(ply + 1), self.start)

    def refuse_waiting(self) -> None:
        self.app.refuse(Message("compare.no_moves"))

    def is_growing(self) -> bool:
        return not (self.side.variation.is_complete or self._has_failed)

    def rest(self) -> float:
        return super().rest() + SHOWN_FIRST * (self.playback.ply <= self.start + 1)

    def arrived(self) -> None:
        if self.playback.ply == self.start:
            self.playback.recent = ()

    def shown_moves(self) -> Iterable[tuple[Move, str]]:
        return [(self.side.move, self.side.colour)] if self.playback.ply == self.start else []

    def marks(self) -> Iterable[tuple[str, str]]:
        return [(point, colour) for move, colour in self.shown_moves() for point in self.board.points(move)]

    def update(self, seconds: float) -> bool:
        return self._collect() | super().update(seconds)

    def _collect(self) -> bool:
        """Asks for one move at a time, so that the side on show never waits for the other."""
        has_news = self._asked_of is not None and self._asked_of[1].done()
        if self._asked_of and has_news:
            self._take(*self._asked_of)
            self._asked_of = None
        open_sides = [side for side in (self.side, *self.sides) if side.chance is None]
        if open_sides and not (self._asked_of or self._has_failed):
            side = open_sides[0]
            self._asked_of = side, self.app.coach.submit(advance, side.variation.record(), self.start)
        return has_news

    def _take(self, side: Side, job: Job) -> None:
        try:
            answer = job.result()
        except GameError as error:
            self._has_failed = True
            self.app.refuse(error.reason)
            return
        if isinstance(answer, Move):
            side.variation.extend(answer)
            self.log.catch_up()
        else:
            side.chance = answer

    def _show(self, side: Side) -> None:
        self.side, self._has_failed = side, False
        self.lay_out(side.variation)
        self._play_from_the_start()

    def _play_from_the_start(self) -> None:
        self._seek(self.start)
        self.playing = True

    def _surprise(self) -> Message | None:
        """Owns up to it if the two variations do not bear the verdict out."""
        better, played = self.sides
        if better.chance is None or played.chance is None:
            return None
        if (round(better.chance, 2), better.score) > (round(played.chance, 2), played.score):
            return None
        return Message("compare.no_gain" + ".cards" * self.rules.has_secrets, name=self.seats()[self.mover].name)

    def waiting_words(self) -> object:
        ply = self.playback.ply
        kind = self.side.name if ply > self.start else "start"
        where = Message(f"compare.where.{kind}", ply=max(ply, self.start + 1))
        how = Message("compare.how", name=self.seats()[self.mover].name)
        return Message("lines", first=where, second=super().waiting_words() or how)

    def side_width(self, whole: float) -> float:
        return clamp(whole - BOARD_WIDTH, 244, 440)

    def side_height(self, width: float) -> float:
        return 500

    def draw_side(self, c: Canvas, column: FRect) -> None:
        self._draw_transport(c, cut_bottom(column, 30, 6).move(0, -2), with_settings=True)
        way_back = cut_bottom(column, 30, 7).move(0, -2)
        button(c, "way_back", way_back, Message("branch.to_review"), self.leave, "chart-line", size=13)
        c.offer.preferred = "way_back"
        for side in self.sides:
            self._draw_card(c, column, side)
        if surprise := self._surprise():
            c.panel(note := cut_bottom(column, c.measure(surprise, 12, width=column.w - 20)[1] + 12, 5))
            c.text(surprise, inset(note, 10, 5), 12, colour=c.theme.soft)
        super().draw_side(c, column)

    def _draw_card(self, c: Canvas, column: FRect, side: Side) -> None:
        words = self.presentation.describe(self.match.view(self.mover, self.start), side.move)
        height = c.measure(words, 13, width=column.w - MARGIN - 8)[1]
        card, show, is_shown = cut_top(column, height + 52, 5), partial(self._show, side), side is self.side
        hot = c.add(Control(f"side:{side.name}", card, show, Message("compare.tip")))
        if not is_shown:
            c.shortcut(pygame.K_c, show)
        c.box(
            card, c.theme.panel if is_shown else c.theme.button, side.colour if is_shown or hot else c.theme.line, 10, 2
        )
        room = inset(card, 8, 6)
        tick(c, cut_left(room, MARGIN - 8).move(-2, 10).midtop, 16, good=side.name == "better")
        title = cut_top(room, 21)
        if not is_shown:
            c.icon("play", title.move(-8, 0).midright, 15, c.theme.ink)
        c.text(Message(f"compare.{side.name}"), title, 14, "bold", side.colour if is_shown else None)
        c.text(words, cut_top(room, height + 1), 13, top=True)
        who = self.seats()[self.mover]
        self.presentation.draw_emblem(c, self.rules, self.mover, (card.x + 17.5, room.centery), 17, who)
        c.tip(room, Message("compare.outcome.tip", name=who.name))
        c.text(side.outcome(), room, 12, "bold", c.theme.soft if side.chance is None else c.theme.accent)
        self._noted += " " + c.say(words) if is_shown and self.playback.ply <= self.start + 1 else ""
