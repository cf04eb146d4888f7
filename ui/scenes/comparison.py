"""A marked move and the better one, each played out on the board."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.coach.hints import advice
from game.coach.review import Judged
from game.coach.variations import Variation
from game.core import Move, View
from game.errors import GameError
from game.match import Match
from game.messages import Message
from game.setup import AUTOMATON
from game.worker import Job
from ui.board import Who
from ui.games import PRESENTATIONS
from ui.kit.animation import clamp
from ui.kit.canvas import Canvas
from ui.kit.controls import Action
from ui.kit.layout import cut_bottom
from ui.kit.widgets import button
from ui.scenes.grades import percent, points_of
from ui.scenes.move_list import MoveList
from ui.scenes.seats import introduce_at, shortened
from ui.scenes.sides import Side, draw_card, draw_ledger
from ui.scenes.stepping import BOARD_WIDTH, SteppingScene

if TYPE_CHECKING:
    from ui.app import App

LEAST_SECONDS = 0.9  # for which a move is on show, at any speed
SHOWN_FIRST = 0.5  # seconds more for the move that the rest follows from
INTERVAL = 2.5  # seconds between the two sides


class ComparisonScene(SteppingScene):
    def __init__(self, app: App, match: Match, ply: int, verdict: Judged, chance: float, go_on: Action) -> None:
        """`chance` is the mover's with the better move. `go_on` leads to the review's next stop."""
        assert verdict.better is not None
        describe = partial(PRESENTATIONS[match.rules.game].describe, match.view(verdict.seat, ply))
        lower = max(0, round(chance, 2) - points_of(verdict.loss) / 100)
        figures = (None, None) if verdict.waste or verdict.is_fatal else (percent(chance), percent(lower))
        openings = {"better": [move for move in (verdict.better, verdict.sequel) if move], "played": [verdict.move]}
        self.sides = [
            Side(name, Variation.after(match, ply, moves), describe(moves[0]), figure)
            for (name, moves), figure in zip(openings.items(), figures, strict=True)
        ]
        self.start, self.mover, self.side, self._go_on = ply, verdict.seat, self.sides[0], go_on
        self._asked_of: tuple[Side, Job] | None = None
        self._has_failed = self._follows_end = False
        super().__init__(app, self.side.variation)
        self._show(self.side)

    def close(self) -> None:
        self.app.coach.cancel()

    def viewer(self, ply: int) -> str | None:
        return self.mover

    def laid_open(self, seat: str) -> View | None:
        return self.match.view(seat, self.playback.ply)

    def seats(self) -> dict[str, Who]:
        return introduce_at(self.match, self.start)

    def make_log(self) -> MoveList:
        moves = MoveList(self.match, self.presentation, lambda ply: self._seek(ply + 1), self.start)
        moves.helped = frozenset()  # Maestro makes them all
        return moves

    def refuse_waiting(self) -> None:
        self.app.refuse(Message("compare.no_moves"))

    def arrived(self) -> None:
        if self.playback.ply == self.start:
            self.playback.recent = ()

    def shown_moves(self) -> Iterable[tuple[Move, str]]:
        return [(self.side.move, self.side.colour)] if self.playback.ply == self.start else []

    def marks(self) -> Iterable[tuple[str, str]]:
        return [(point, colour) for move, colour in self.shown_moves() for point in self.board.points(move)]

    # Playing

    @property
    def _other(self) -> Side:
        return next(side for side in self.sides if side is not self.side)

    @property
    def _is_at_the_end(self) -> bool:
        return self.side.variation.is_complete and self.playback.is_settled

    def is_growing(self) -> bool:
        return not (self.side.variation.is_complete or self._has_failed)

    def rest(self) -> float:
        if self._is_at_the_end and not self._other.is_seen:
            return INTERVAL
        rest = super().rest() if self.pace else LEAST_SECONDS
        return rest + SHOWN_FIRST * (self.playback.ply <= self.start + 1)

    def idle(self) -> bool:
        if self.playing and self._is_at_the_end and not self._other.is_seen and self.playback.rested >= INTERVAL:
            self._show(self._other)
            return True
        return super().idle()

    def _seek(self, ply: int) -> None:
        self._follows_end = False
        super()._seek(ply)

    def _go_to_the_end(self) -> None:
        super()._go_to_the_end()
        self._follows_end = True

    def _show(self, side: Side) -> None:
        """From its start, unless the player has paused to set the two against each other."""
        ply, is_at_the_end = self.playback.ply, self._is_at_the_end or self._follows_end
        is_paused = side.is_seen and side is not self.side and not self.playing
        self.side, side.is_seen, self._has_failed = side, True, False
        self.lay_out(side.variation)
        if is_paused and is_at_the_end:
            self._go_to_the_end()
        else:
            self._seek(ply if is_paused else self.start)
        self.playing = not is_paused

    def _leave_for_the_next(self) -> None:
        self.leave()
        self._go_on()

    def update(self, seconds: float) -> bool:
        return self._collect() | super().update(seconds)

    def _collect(self) -> bool:
        """Asks for one move at a time, so that the side on show never waits for the other."""
        has_news = self._asked_of is not None and self._asked_of[1].done()
        if self._asked_of and has_news:
            self._take(*self._asked_of)
            self._asked_of = None
        side = next((side for side in (self.side, self._other) if not side.variation.is_complete), None)
        if side and not (self._asked_of or self._has_failed):
            self._asked_of = side, self.app.coach.submit(advice, side.variation.view(side.variation.turn))
        return has_news

    def _take(self, side: Side, job: Job) -> None:
        try:
            move = job.result()
        except GameError as error:
            self._has_failed = True
            self.app.refuse(error.reason)
            return
        side.variation.extend(move)
        self.log.catch_up()
        if self._follows_end and side is self.side:
            self._go_to_the_end()

    # Drawing

    def waiting_words(self) -> object:
        ply, name = self.playback.ply, self.seats()[self.mover].name
        kind = self.side.name if ply > self.start else "start"
        where = Message(f"compare.where.{kind}", ply=max(ply, self.start + 1))
        if self._is_at_the_end:
            aside = Message("compare.one_deal" if self.rules.has_secrets else "compare.one_way")
            where = where if self.match.turn else Message("compare.ended", where=where, won=self.outcome_words())
            return Message("lines", first=where, second=aside)
        is_solo = AUTOMATON in self.match.players.values()
        return Message("lines", first=where, second=Message("compare.how" + ".solo" * is_solo, name=name))

    def side_width(self, whole: float) -> float:
        return clamp(whole - BOARD_WIDTH, 244, 440)

    def side_height(self, width: float) -> float:
        return 530

    def draw_side(self, c: Canvas, column: FRect) -> None:
        transport, way_back = (cut_bottom(column, 30, gap).move(0, -2) for gap in (6, 7))
        for side in self.sides:
            draw_card(c, column, side, side is self.side, partial(self._show, side))
        titles = [Message("compare.ledger", name=name) for name in shortened(self.mover, self.rules, self.seats())]
        fitting = (title for title in titles if c.measure(title, 13, "bold")[0] <= column.w - 104)
        draw_ledger(c, column, self.sides, next(fitting, titles[-1]))
        super().draw_side(c, column)
        self._noted += " " + c.say(self.side.words) if self.playback.ply <= self.start + 1 else ""
        button(c, "way_back", way_back, Message("branch.to_review"), self.leave, "chart-line", size=13)
        self._draw_transport(c, transport, with_settings=True)
        c.shortcut(pygame.K_c, partial(self._show, self._other))
        c.shortcut(pygame.K_n, self._leave_for_the_next)
        c.offer.preferred = f"side:{self._other.name}"
