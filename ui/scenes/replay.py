"""A game step by step, and the review of a finished one."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.core import Move
from game.match import Match
from game.messages import Message
from game.storage.report_cards import keep_card
from ui.board import Who
from ui.kit.animation import clamp
from ui.kit.canvas import Canvas
from ui.kit.layout import cut_bottom, cut_right, cut_top, inset
from ui.kit.theme import DANGER, HINT
from ui.kit.typeset import SMALLEST
from ui.kit.widgets import Look, button, slider
from ui.scenes.branching import Onward, Retry, retry_of
from ui.scenes.comparison import ComparisonScene
from ui.scenes.explaining import explain, explain_swing
from ui.scenes.grades import Explanation, Shown, adding_up, draw_tags, draw_verdict, percent
from ui.scenes.graph import draw_graph
from ui.scenes.move_list import MoveList
from ui.scenes.overview import OverviewDialog
from ui.scenes.playing_on import seat_a_human, take_the_movers_seat, unless_it_spoils
from ui.scenes.review import Review, Stop
from ui.scenes.seats import ever_human, hand_on_show, introduce_at
from ui.scenes.settings import SettingsDialog
from ui.scenes.stepping import BOARD_WIDTH, SteppingScene
from ui.scenes.table import TOOL
from ui.scenes.tour import draw_tour

if TYPE_CHECKING:
    from ui.app import App

GRAPH = (112, 170)  # its least and its greatest height
WIDE_COLUMN = 360  # its verdicts are low enough to leave room for the players
LOWEST_LIST = 62
CROWD = 5  # seats whose rows would say no more than their tiles, and leave the list two lines


class ReplayScene(SteppingScene):
    def __init__(
        self,
        app: App,
        match: Match,
        play_on: Callable[[Match, Retry | None], None],
        reviewing: bool = False,
        saved: Path | None = None,
    ) -> None:
        self.play_on, self._saved = play_on, saved
        self.playing = bool(match.moves)
        self.review: Review | None = None
        self._played = self._better = Shown()
        self._told: Explanation | None = None
        self._swing: tuple[Message, Message] | None = None
        self._fall_at: int | None = None  # where the next move's verdict would hide the turning point being visited
        self._looking_back_at: int | None = None  # or the move whose row was clicked
        self._overview_due = self._from_overview = False
        self._came_to_review = reviewing  # so that closing the first overview leads back to where the player was
        super().__init__(app, match)
        self.jump(0)
        if reviewing:
            self._review()

    def close(self) -> None:
        if self.review:
            self.review.suspend()
        self.app.coach.cancel()

    def viewer(self, ply: int) -> str | None:
        """An unfinished game shows only the hand of the one human that it ever had, if it had any."""
        match, humans = self.match, ever_human(self.match)
        if self.review and ply == self._fall_at and not self.review.holder(ply - 1):
            return hand_on_show(match, ply - 1)  # the turning point is told as its mover saw it
        if match.turn is None or not humans:
            return hand_on_show(match, ply)
        return next(filter(match.is_human, humans), None) if len(humans) == 1 else None

    def make_log(self) -> MoveList:
        return MoveList(self.match, self.presentation, self._go_to_row)

    def seats(self) -> dict[str, Who]:
        return introduce_at(self.match, self.playback.ply - bool(self.playback.before))

    def headline(self) -> object:
        """The hand on show there may not be that of the seat to move."""
        return Message("review.swing.headline") if self.playback.ply == self._fall_at else None

    def refuse_waiting(self) -> None:
        self.app.refuse(Message("replay.no_moves" if self.playback.view.turn else "replay.no_moves.over"))

    def arrived(self) -> None:
        verdict = self.review.verdict(self.playback.ply) if self.review else None
        self._told, self._played, self._better = None, Shown(), Shown()
        self._swing = self._explain_swing(self.review, self.playback.ply - 1) if self.review else None
        is_about_the_last_move = self.playback.ply in (self._fall_at, self._looking_back_at)
        if self.review and verdict and verdict.better and not is_about_the_last_move:
            self.playing &= self.playback.ply not in self.review.marked()
            self.playback.recent, self.log.current = (), self.playback.ply  # no other marks are about
            self._told = explain(self.review, self.playback.view, self.playback.ply)
            self._played, self._better = self._show(verdict.move), self._show(verdict.better, verdict.sequel)

    def _explain_swing(self, review: Review, ply: int) -> tuple[Message, Message] | None:
        """If the move made from a position is a turning point with no mark, however the player came to it."""
        is_listed = review.is_done and ply >= 0 and not review.verdict(ply) and ply in review.turning_points()
        return explain_swing(review, ply) if is_listed or ply + 1 == self._fall_at else None

    def _show(self, move: Move, sequel: Move | None = None) -> Shown:
        name = self.presentation.name_move(self.playback.view, move)
        return Shown(self.board.points(move), name, self.board.points(sequel) if sequel else (), move)

    def marks(self) -> Iterable[tuple[str, str]]:
        layers = (self._better.later, HINT), (self._played.points, DANGER), (self._better.points, HINT)
        return {point: colour for points, colour in layers for point in points}.items()

    def shown_moves(self) -> Iterable[tuple[Move, str]]:
        return [(move, colour) for move, colour in ((self._played.move, DANGER), (self._better.move, HINT)) if move]

    def update(self, seconds: float) -> bool:
        if self._overview_due:  # not before this scene is on the stack
            self._overview_due = False
            self._show_overview(is_way_out=self._came_to_review)
        return self._collect() | super().update(seconds)

    def _review(self) -> None:
        self.review = Review(self.match, self.app.coach, self.app.reviews, self.app.reviewers)
        self._seek(len(self.match.moves))
        self._overview_due = True
        self._keep_card(self.review)

    def _keep_card(self, review: Review) -> None:
        if self._saved and self.app.library.holds(self._saved) and (card := review.report_card()):
            keep_card(self._saved, self.match.record(), card)

    def _show_overview(self, is_way_out: bool = False) -> None:
        assert self.review is not None
        self._seek(self.playback.ply)
        self._from_overview = False
        self.app.push(OverviewDialog(self.app, self.review, self._visit, is_way_out))

    def _visit(self, ply: int, is_after_a_fall: bool) -> None:
        self._from_overview = True
        self._seek(ply, is_after_a_fall)

    def leave(self) -> None:
        if self._from_overview:
            self._show_overview(is_way_out=True)
        else:
            super().leave()

    def _collect(self) -> bool:
        review = self.review
        if review is None or not review.collect():
            return False
        if review.failure:
            self.app.refuse(review.failure.reason)
        self._keep_card(review)
        self.arrived()
        return True

    def _seek(self, ply: int, is_after_a_fall: bool = False, looks_back: bool = False) -> None:
        self._fall_at = ply if is_after_a_fall else None
        self._looking_back_at = ply if looks_back else None
        super()._seek(ply)

    def _go_to_row(self, ply: int) -> None:
        """To the position after a move, or to the one before it if it has a verdict."""
        is_plain = not (self.review and self.review.verdict(ply))
        self._seek(ply + is_plain, looks_back=is_plain)

    def _forward(self) -> None:
        was_looking_back = self._looking_back_at == self.playback.ply
        self._seek(self.playback.ply)
        if self.playback.is_behind and not (was_looking_back and self._told):
            self._step()

    def _toggle(self) -> None:
        if not self.playing and (self._fall_at or self._looking_back_at):
            self._seek(self.playback.ply)
        super()._toggle()

    @property
    def _stop(self) -> Stop:
        return Stop(self.playback.ply, self._told is not None)

    def _next_mark(self) -> None:
        assert self.review is not None
        if (stop := self.review.stop_after(self._stop)) is None:
            self.app.notify(self.review.why_unmarked())
        elif self.review.is_done and self.review.stops()[-1] == self._stop:
            self._show_overview()
        else:
            self._seek(stop.ply, not stop.is_verdict)

    def _branch(self) -> None:
        if self.playback.view.turn is None:
            self.app.refuse(Message("illegal.over"))
        else:
            self._seek(self.playback.ply)
            unless_it_spoils(self.app, self.match, self._saved, self._play_on_from_here)

    def _play_on_from_here(self) -> None:
        branch = self.match.branch(self.playback.ply, self.app.thinker)
        seat_a_human(branch)
        self._open_branch(branch, None)

    def _retry(self, review: Review) -> None:
        ply = self.playback.ply
        retry = retry_of(self.playback.view, review.judged[ply], partial(self._in_the_movers_seat, ply))
        self._open_branch(retry.fresh_match(), retry._replace(onward=self._onward(review)))

    def _compare(self, review: Review) -> None:
        self._seek(self.playback.ply)
        review.suspend()
        ply = self.playback.ply
        verdict, chance = review.judged[ply], review.best_chance(ply)
        self.app.push(ComparisonScene(self.app, self.match, ply, verdict, chance, self._next_mark))

    def _onward(self, review: Review) -> Onward | None:
        """Straight to the next retry, since the review would give its answer away."""
        if later := [ply for ply in review.marked(self.playback.view.turn) if ply > self.playback.ply]:
            return Onward(Message("branch.next"), partial(self._retry_at, review, later[0]))
        return Onward(Message("branch.to_overview"), self._show_overview) if review.is_done else None

    def _retry_at(self, review: Review, ply: int) -> None:
        self._seek(ply)
        self._retry(review)

    def _open_branch(self, branch: Match, retry: Retry | None) -> None:
        if self.review:
            self.review.suspend()  # or the branch's hints and grades would wait for all of it
        self.play_on(branch, retry)

    def _in_the_movers_seat(self, ply: int) -> Match:
        branch = self.match.branch(ply, self.app.thinker)
        take_the_movers_seat(branch)
        branch.mark_assisted()
        return branch

    def draw_waiting_words(self, c: Canvas, rect: FRect) -> None:
        """With as many seats' chances as fit. A tooltip has them all."""
        whole = words = self.waiting_words()
        for left_out in range(1, len(self.match.players)):
            size = 14 if len(self.match.players) - left_out >= 3 else SMALLEST  # three stay while smaller type helps
            if c.measure(words, size)[0] > rect.w:
                words = self.waiting_words(left_out)
        if words != whole:
            c.tip(rect, whole)
        c.text(words, rect, 14)

    def waiting_words(self, left_out: int = 0) -> object:
        ply, total = self.playback.ply, len(self.match.moves)
        is_marked = self._told is not None and self.playback.before is None
        where = Message("replay.position", ply=ply, total=total)
        where = Message("replay.before", ply=ply + 1, total=total) if is_marked else where
        if is_marked and (mover := self.seats()[self.match.moves[ply].seat]).kind != "human":  # advice says "you"
            where = Message("review.as_mover", where=where, name=mover.name)
        if ply == total and self.match.turn is None:
            return Message("lines", first=where, second=self.outcome_words())
        if self.review and is_marked and (caveat := self.review.caveat(ply)):
            return Message("lines", first=where, second=caveat)
        if not (self.review and max(1, ply) <= len(self.review.judged)):
            return where
        seats, chances = self.seats(), adding_up(self.review.chances_at(ply))
        wanted = {self.match.moves[ply].seat, self.review.seat} if is_marked else set()
        where = where if is_marked else self.review.excusing(ply, where)
        own = self.review.seat
        first = {own, *wanted}
        shown = sorted(chances, key=lambda seat: (seat not in first, -chances[seat]))[: len(chances) - left_out]
        rest = [seat for seat in chances if seat not in shown and round(100 * chances[seat])]
        shown += rest if len(rest) == 1 else []  # one seat is no "rest"
        shares = tuple(
            Message("review.chance", name=seats[seat].name, percent=percent(chances[seat]))
            for seat in sorted(filter(shown.__contains__, chances), key=own.__ne__)  # steady from move to move
            if len(chances) == 2 or seat in wanted or round(100 * chances[seat])
        )
        if len(rest) > 1:
            shares += (Message("review.chance.rest", percent=round(100 * sum(map(chances.__getitem__, rest)))),)
        return Message("lines", first=where, second=Message("review.chances", chances=shares))

    def draw(self, c: Canvas) -> None:
        super().draw(c)
        if self.playback.before is None and self._told:
            draw_tags(c, self._told_apart(c, self._played), self._told_apart(c, self._better))

    def _told_apart(self, c: Canvas, shown: Shown) -> Shown:
        """An empty cell does not show whose piece a move puts there."""
        kind, _, seat = self.board.first_step(shown.move).partition(":") if shown.move else ("", "", "")
        draw_piece = partial(self.presentation.draw_emblem, c, self.rules, seat) if kind == "element" else None
        return shown._replace(draw_piece=draw_piece)

    def draw_tools(self, c: Canvas, bar: FRect) -> None:
        rect = inset(cut_right(bar, 170, 5), 0, (bar.h - TOOL) / 2)
        look: Look = "plain" if self.playback.view.turn else "off"
        button(
            c,
            "play_on",
            rect,
            Message("replay.play_on"),
            self._branch,
            "play",
            look,
            Message("replay.play_on.tip"),
            size=13,
        )
        if self.review:
            self.tool(c, "overview", cut_right(bar, TOOL, 5), "chart-line", self._show_overview, pygame.K_o)
        else:
            self.tool(c, "speed", cut_right(bar, TOOL, 5), "settings", self.app.opener(SettingsDialog))

    def side_width(self, whole: float) -> float:
        return clamp(whole - BOARD_WIDTH, 244, 440) if self.review else super().side_width(whole)

    def side_height(self, width: float) -> float:
        is_roomy = width >= WIDE_COLUMN and len(self.match.players) < CROWD
        return 240 if not self.review else 415 if is_roomy else 500

    def draw_side(self, c: Canvas, column: FRect) -> None:
        if self.review:
            self._draw_review(c, column, self.review)
            return
        c.panel(transport := cut_bottom(column, 72, 5))
        room = inset(transport, 6, 5)
        slider(c, "slider", cut_top(room, 24, 4), self.playback.ply, len(self.match.moves), self._seek)
        self._draw_transport(c, room, with_settings=False)
        if self.match.turn is None:
            button(
                c, "review", cut_bottom(column, 34, 7), Message("result.review"), self._review, "chart-line", "primary"
            )
        super().draw_side(c, column)

    def _draw_review(self, c: Canvas, column: FRect, review: Review) -> None:
        """The buttons and the graph stay put. A verdict takes its room from the list of moves."""
        self._draw_transport(c, cut_bottom(column, 30, 6).move(0, -2), with_settings=True)  # words fill the top bar
        draw_tour(c, cut_bottom(column, 30, 5).move(0, -2), review, self.seats(), self._stop, self._next_mark)
        graph = cut_bottom(column, clamp(0.27 * column.h, *GRAPH), 5).move(0, -2)
        if self.playback.before is None and (verdict := review.verdict(self.playback.ply)) and self._told:
            ways = partial(self._retry, review), partial(self._compare, review)
            draw_verdict(c, column, verdict, self._told, *ways, LOWEST_LIST)
            self._noted = " ".join(map(c.say, filter(None, self._told)))
        elif self.playback.before is None and self._swing:
            self.draw_note(c, column, "chart-line", *self._swing, c.theme.accent, size=13)
        self.log.grades = {ply: one.mark for ply, one in enumerate(review.judged) if one.mark}
        super().draw_side(c, column)
        draw_graph(c, graph, self.presentation, review, self.playback.ply, self._seek)
