"""A game step by step, and the review of a finished one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.coach.hints import Hint
from game.coach.review import Judged, review_record
from game.errors import GameError
from game.match import Match
from game.messages import Message
from game.setup import AUTOMATON, HUMAN
from game.worker import Job
from ui.kit.animation import around
from ui.kit.canvas import Canvas
from ui.kit.controls import Action
from ui.kit.layout import columns, cut_bottom, cut_right, cut_top, inset
from ui.kit.theme import BLACK, DANGER, HINT
from ui.kit.widgets import Look, button, progress_bar, slider
from ui.scenes.graph import GRADES, draw_graph
from ui.scenes.table import TOOL, TableScene

if TYPE_CHECKING:
    from ui.app import App

REST = 0.35
OPENING_REST = 0.6  # seconds for which the first position stays, at any speed
LOWEST_GRAPH = 112
LOWEST_LOG = 70
NOTES = 180  # the height of the summary and the log together
REDRAWS = 25  # of the graph while a review comes in


def _take_the_movers_seat(match: Match) -> None:
    """To retry a computer's move, the humans change sides with it."""
    seat = match.turn
    if seat and not match.is_human(seat):
        level = match.players[seat] if match.players[seat] in match.rules.levels else match.setup.level
        for other in [other for other in match.players if match.is_human(other)]:
            match.hand_over(other, level)
        match.hand_over(seat, HUMAN)


class ReplayScene(TableScene):
    playable = False

    def __init__(
        self, app: App, match: Match, play_on: Callable[[Match, Hint | None], None], reviewing: bool = False
    ) -> None:
        self.play_on = play_on
        self.playing = bool(match.moves)
        self._steered = False  # the player has chosen a position since the review began
        self.judged: list[Judged] = []
        self._job: Job | None = None
        self._points: tuple[str, ...] = ()
        self._played_points: tuple[str, ...] = ()
        self._advice: Hint | None = None
        self._reviewed = False
        super().__init__(app, match)
        self.jump(0)
        if reviewing:
            self._review()

    def close(self) -> None:
        self.app.coach.cancel()

    def viewer(self, ply: int) -> str | None:
        """A finished game shows the hand of whoever is to move. An unfinished one shows only a lone human's."""
        match = self.match
        if match.turn is None:
            movers = (played.seat for played in (*match.moves[ply : ply + 1], *reversed(match.moves[:ply])))
            return next((seat for seat in movers if match.players[seat] != AUTOMATON), None)
        humans = [seat for seat in match.players if match.is_human(seat)]
        return humans[0] if len(humans) == 1 else None

    def takes_moves(self) -> bool:
        return False

    def refuse_waiting(self) -> None:
        self.app.refuse(Message("replay.no_moves"))

    def arrived(self) -> None:
        verdict = self._verdict()
        view, self._advice, self._points, self._played_points = self.playback.view, None, (), ()
        if verdict and verdict.better:
            self._advice = Hint(verdict.better, self.rules.coach().reason(view, verdict.better))
            self._played_points = self.board.suggest(verdict.move)
            self._points = self.board.suggest(verdict.better)

    def marks(self) -> Iterable[tuple[str, str]]:
        return (dict.fromkeys(self._played_points, DANGER) | dict.fromkeys(self._points, HINT)).items()

    def _verdict(self) -> Judged | None:
        """On the move that was made from the position on show, if it was marked."""
        ply = self.playback.ply
        return self.judged[ply] if ply < len(self.judged) and self.judged[ply].grade else None

    def idle(self) -> bool:
        rest = REST * self.pace + 0.1 if self.playback.ply else OPENING_REST
        if not self.playing or self.playback.rested < rest:
            return False
        self.playing = self.playback.is_behind
        if self.playing:
            self.playback.step()
        return True

    def update(self, seconds: float) -> bool:
        return self._collect() | super().update(seconds)

    def _review(self) -> None:
        self._steered = False
        self._reviewed, self._job = True, self.app.coach.submit(review_record, self.match.record())

    def _collect(self) -> bool:
        job = self._job
        if job is None or not (job.done() or len(job.items) > len(self.judged) + len(self.match.moves) // REDRAWS):
            return False
        if job.done():
            self._job = None
            try:
                job.result()
            except GameError as error:
                self.app.refuse(error.reason)
        self.judged = list(job.items)
        if self._job is None and not self._steered and (marked := self._marked()):
            self._seek(marked[0])
        self.arrived()
        return True

    def _seek(self, ply: int) -> None:
        self.playing, self._steered = False, True
        self.jump(max(0, min(ply, len(self.match.moves))))

    def _forward(self) -> None:
        self._seek(self.playback.ply)
        if self.playback.is_behind:
            self.playback.step()

    def _toggle(self) -> None:
        if not self.playback.is_behind:
            self.jump(0)
        self.playing, self._steered = not self.playing, True

    def _is_humans(self, ply: int) -> bool:
        seat = self.judged[ply].seat
        return self.match.is_human(seat) or self.match.setup.players.get(seat) == HUMAN

    def _marked(self) -> list[int]:
        """The positions before the marked moves: the humans' first, then the computers'."""
        marked = (ply for ply, one in enumerate(self.judged) if one.grade)
        return sorted(marked, key=lambda ply: not self._is_humans(ply))

    def _next_mark(self) -> None:
        marked, now = self._marked(), self.playback.ply
        if not marked:
            self.app.notify(Message("review.no_marks"))
        elif now in marked:
            self._seek(marked[(marked.index(now) + 1) % len(marked)])
        else:
            preferred = list(filter(self._is_humans, marked)) or marked
            self._seek(next((ply for ply in preferred if ply > now), preferred[0]))

    def _branch(self, as_mover: bool = False) -> None:
        if self.playback.view.turn is None:
            self.app.refuse(Message("illegal.over"))
            return
        branch = self.match.branch(self.playback.ply, self.app.thinker)
        if as_mover:
            _take_the_movers_seat(branch)
            branch.mark_assisted()
        self.play_on(branch, self._advice if as_mover else None)

    def waiting_words(self) -> object:
        ply, total = self.playback.ply, len(self.match.moves)
        where = Message("replay.position", ply=ply, total=total)
        if ply == total and self.match.turn is None:
            return Message("lines", first=where, second=self.outcome_words())
        if not 0 < ply <= len(self.judged):
            return where
        seats, chances = self.seats(), self.judged[ply - 1].chances
        shares = tuple(
            Message("review.chance", name=seats[seat].name, percent=round(100 * chances[seat]))
            for seat in sorted(chances, key=chances.__getitem__, reverse=True)[:3]
        )
        return Message("lines", first=where, second=Message("review.chances", chances=shares))

    def draw(self, c: Canvas) -> None:
        super().draw(c)
        if self.playback.before is None and self._advice:
            self._draw_tags(c)

    def _draw_tags(self, c: Canvas) -> None:
        """Names the two marked moves on the board. The higher one's tag goes over it and the other's under it."""
        tags = []
        for key, colour, points, others in (
            ("played", DANGER, self._played_points, self._points),
            ("better", HINT, self._points, self._played_points),
        ):
            if shown := [point for point in points if point in c.landmarks]:
                spot = c.landmarks[min(shown, key=others.__contains__)]
                tags.append((spot, Message(f"review.tag.{key}"), colour))
        c.float_above()
        for index, (spot, words, colour) in enumerate(sorted(tags, key=lambda tag: tag[0].centery)):
            centre = spot.centerx, spot.bottom + 9 if index else spot.top - 9
            pill = around(centre, c.measure(words, 12, "bold")[0] + 14, 18).clamp(c.rect)
            c.box(pill, colour, BLACK, 9)
            c.text(words, pill, 12, "bold", BLACK, "centre")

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

    def side_height(self) -> float:
        return 420 if self._reviewed else 200

    def draw_side(self, c: Canvas, column: FRect) -> None:
        self._draw_transport(c, cut_bottom(column, 72, 5))
        if self._reviewed:
            self._draw_review(c, column)
            return
        if self.match.turn is None:
            button(
                c, "review", cut_bottom(column, 34, 7), Message("result.review"), self._review, "chart-line", "primary"
            )
        super().draw_side(c, column)

    def _draw_transport(self, c: Canvas, rect: FRect) -> None:
        c.panel(rect)
        room, ply, last = inset(rect, 6, 5), self.playback.ply, len(self.match.moves)
        slider(c, "slider", cut_top(room, 24, 4), ply, last, self._seek)
        buttons: list[tuple[str, str, Action, int]] = [
            ("first", "skip-back", partial(self._seek, 0), pygame.K_HOME),
            ("previous", "chevron-left", partial(self._seek, ply - 1), pygame.K_LEFT),
            ("pause", "pause" if self.playing else "play", self._toggle, pygame.K_p),
            ("next", "chevron-right", self._forward, pygame.K_RIGHT),
            ("last", "skip-forward", partial(self._seek, last), pygame.K_END),
        ]
        for (key, icon, action, shortcut), cell in zip(buttons, columns(room, len(buttons), 4), strict=True):
            button(c, key, cell, None, action, icon, tip=Message(f"tool.{key}"), shortcut=shortcut)

    def _draw_review(self, c: Canvas, column: FRect) -> None:
        """A verdict, or else the summary and the log, stand over the graph, which takes the height that is left."""
        self._draw_progress(c, cut_bottom(column, 28, 5))
        notes = FRect(column.topleft, (column.w, column.h - LOWEST_GRAPH - 5))
        verdict = self._verdict()
        if self.playback.before is None and verdict and self._advice:
            self._draw_verdict(c, notes, verdict, self._advice)
        else:
            notes.h = min(notes.h, NOTES)
            if not self._job:
                self._draw_summary(c, notes)
            if notes.h > LOWEST_LOG:
                super().draw_side(c, cut_top(notes, notes.h, 5))
        cut_top(column, notes.y - column.y)
        total, ply = len(self.match.moves), self.playback.ply
        draw_graph(c, column, self.presentation, self.rules, self.judged, total, ply, self._seek, self._next_mark)

    def _draw_progress(self, c: Canvas, footer: FRect) -> None:
        total = len(self.match.moves)
        if self._job:
            c.panel(footer, radius=7)
            room = inset(footer, 8, 2)
            progress_bar(c, inset(cut_right(room, 110, 6), 0, 8), len(self.judged) / max(1, total))
            c.text(Message("review.working"), room, 12)
        else:
            label = Message("review.next_mark", count=sum(one.grade is not None for one in self.judged))
            button(c, "next_mark", footer, label, self._next_mark, "chevrons-right", shortcut=pygame.K_n, size=13)

    def _draw_verdict(self, c: Canvas, column: FRect, verdict: Judged, advice: Hint) -> None:
        view, describe = self.playback.view, self.presentation.describe
        title = Message(f"review.{verdict.grade}", points=round(100 * verdict.loss))
        body = Message("review.verdict", played=describe(view, verdict.move), better=describe(view, advice.move))
        explained = Message("lines", first=body, second=advice.reason)
        body = explained if c.measure(explained, 14, width=column.w - 22)[1] + 76 <= column.h else body
        spot = self.draw_note(c, column, "triangle-alert", title, body, GRADES[str(verdict.grade)][0], 32)
        retry, label = partial(self._branch, True), Message("review.retry")
        button(c, "retry", inset(spot, 0, 2).move(0, 2), label, retry, "rotate-ccw", "primary", advice.reason, size=13)

    def _draw_summary(self, c: Canvas, column: FRect) -> None:
        """How many moves of each grade every player made."""
        seats = {seat: who for seat, who in self.seats().items() if not who.is_automaton}
        rect = cut_top(column, 34 + 19 * len(seats), 5)
        c.panel(rect)
        room, marks = inset(rect, 10, 6), Counter((one.seat, one.grade) for one in self.judged)
        for seat in (None, *seats):
            row = cut_top(room, 19 if seat else 22)
            for grade, (colour, size) in reversed(GRADES.items()):
                cell = cut_right(row, 34)
                c.tip(cell, Message(f"review.{grade}.meaning"))
                if seat:
                    c.text(marks[seat, grade], cell, 13, "bold", colour, "centre")
                else:
                    c.disc(cell.center, size + 2, colour)
            c.text(seats[seat].name if seat else Message("review.summary"), row, 13, "body" if seat else "bold")
