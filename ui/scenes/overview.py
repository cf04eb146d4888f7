"""A review at a glance: the graph, each player's grades and the moves that mattered most."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.coach.habits import Habit
from game.messages import Message
from ui.games import PRESENTATIONS
from ui.kit.animation import clamp
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.figures import METALS, meter
from ui.kit.layout import at_most, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from ui.kit.shapes import faded
from ui.kit.theme import DANGER, GOOD, HINT
from ui.kit.widgets import button
from ui.scenes.grades import GRADES, draw_badge, points_of
from ui.scenes.graph import draw_graph
from ui.scenes.review import Review
from ui.scenes.scene import Dialog
from ui.scenes.seats import (
    ever_human,
    introduce_at,
    introduce_overall,
    naming_rivals,
    player_name,
    players_at,
    shortened,
)
from ui.scenes.turning_points import MOMENTS

if TYPE_CHECKING:
    from ui.app import App

SIZE = (940, 640)
CROWDED_SIZE = (1120, 640)
NAMES = 100  # the least width for them
SHORT_NAME = 80  # the widest that fits under a swing
TABLES = 232
NOTES = ("lucky", "unlucky", "missed_win", "blameless", "out")  # what a word or two under a loss can explain
NOISE = 0.1  # a fall that is no further than this from its move's loss needs no note
HEADING = 28
FOOTNOTE = 18
HABIT = 44
POST_MORTEM = 40
FIGURE = 32
ACCURACY = 66
SCORE = 84
BESIDE_NAMES = ACCURACY + SCORE + 68  # with the emblem, and without the counts of marks
CROWD = 4  # seats whose rows would flatten a graph above them, so that it goes beside them


class OverviewDialog(Dialog):
    def __init__(self, app: App, review: Review, seek: Callable[[int, bool], None], is_way_out: bool) -> None:
        """Unless the player asked for it from the replay, it is on the way out: closing it closes the replay too."""
        super().__init__(app)
        self._is_way_out, review.seat = is_way_out, review.chosen
        self.review, self.seats, self.seek = review, introduce_overall(review.match), seek
        self.match, self.presentation = review.match, PRESENTATIONS[review.match.rules.game]
        self._moments: list[int] = []
        self._opened_at = app.input.pointer

    @property
    def _marks(self) -> list[str]:
        """The lesser marks have a column only where they are of use."""
        given = {one.mark for one in self.review.judged}
        is_shown = {"slip": len(self.seats) > 2 or "slip" in given, "waste": "waste" in given}
        marks = [mark for mark in GRADES if is_shown.get(mark, mark != "fatal")]
        has_room = not all(is_shown.values())  # or else the skull by the score has to do
        return marks + ["fatal"] * (has_room and "fatal" in given)

    def update(self, seconds: float) -> bool:
        return self.below.update(0)

    def back(self) -> None:
        self.app.unwind(len(self.app.scenes) - 1 - self._is_way_out)

    def _show(self, ply: int, seat: str | None = None, is_after_a_fall: bool = False) -> None:
        self.review.seat = seat or self.review.seat
        self.app.pop()
        self.seek(ply, is_after_a_fall)

    def draw(self, c: Canvas) -> None:
        is_crowd = len(self.seats) >= CROWD
        is_assisted = self.match.assisted and self.match.branched_at is None
        title = Message("review.title.assisted" if is_assisted else "review.title")
        room = self.draw_frame(c, title, *(CROWDED_SIZE if is_crowd else SIZE))
        footer = cut_bottom(room, 40, 10)
        longest = max(c.measure(who.player, 12)[0] for who in self.seats.values())
        beside = BESIDE_NAMES + FIGURE * len(self._marks)
        names = [c.measure(who.name, 15, "bold")[0] + 10 for who in self.seats.values()]
        if is_crowd:
            note = longest + 2 if len(self.seats) > CROWD + 1 else 0.62 * longest  # taller rows can take two lines
            width = min(beside + max(NAMES, note, *names), 0.62 * room.w)
            players, moments = cut_left(room, width, 18), cut_bottom(room, TABLES - 20, 4)
        else:
            moments = cut_bottom(room, self._tables_height(), 8)
            players = cut_left(moments, clamp(beside + max(longest, *names), room.w / 2 - 9, 0.62 * room.w), 18)
        self._draw_footer(c, cut_left(footer, players.w, 18), footer)
        if habit := self.review.habit(self.review.seat):
            self._draw_habit(c, cut_bottom(room, HABIT, 6), habit, has_heading=not is_crowd)
        draw_graph(c, room, self.presentation, self.review, None, self._show)
        self._draw_players(c, players)
        self._draw_moments(c, moments)

    def _tables_height(self) -> float:
        """The rows of a duel have the room to spare for a post-mortem."""
        is_tight = len(self.seats) > 2 and self.review.post_mortem() is not None
        return TABLES + FOOTNOTE * bool(self.review.stood_in) + is_tight * POST_MORTEM / 2

    def _draw_post_mortem(self, c: Canvas, row: FRect, words: Message) -> None:
        c.box(row, c.theme.well, faded(c.theme.line, 0.45))
        c.tip(row.copy(), Message("review.post_mortem.tip"))
        c.icon("info", cut_left(row, 36).center, 18, c.theme.accent)
        c.text(naming_rivals(words, self.match.rules, self.seats), inset(row, 4, 2).move(-4, 0), 13)

    def _draw_habit(self, c: Canvas, row: FRect, habit: Habit, has_heading: bool) -> None:
        title, share = Message("review.habit"), Message("review.habit.share", count=len(habit.plies))
        tip = Message("review.habit.tip", count=len(habit.plies))
        hot = c.add(Control("habit", row.copy(), partial(self._show, habit.plies[0]), tip))
        c.box(row, c.theme.button if hot else c.theme.well, HINT if hot else faded(HINT, 0.55))
        seat, spot = self.review.seat, cut_left(row, 44).center
        if ever_human(self.match) == {seat}:
            c.icon("graduation-cap", spot, 24, HINT)
        else:
            self.presentation.draw_emblem(c, self.match.rules, seat, spot, 30, self.seats[seat])
            title = Message("review.habit.of", name=self.seats[seat].name)
        c.icon("chevron-right", cut_right(row, 20).center, 16, c.theme.soft)
        if has_heading:
            width = max(c.measure(title, 14, "bold")[0], c.measure(share, 12)[0]) + 2
            head = inset(cut_left(row, width, 14), 0, 4)
            c.text(title, cut_top(head, 20), 14, "bold", HINT)
            c.text(share, head, 12, colour=c.theme.soft)
        c.text(habit.advice, inset(row, 0, 2), 14)

    def _draw_players(self, c: Canvas, area: FRect) -> None:
        heading, seats = cut_top(area, HEADING), list(self.match.players)
        c.text(Message("review.final_score"), cut_right(heading, SCORE), 12, "bold", c.theme.soft, "centre")
        for grade in reversed(self._marks):
            c.tip(cell := cut_right(heading, FIGURE), Message(f"review.{grade}.meaning"))
            draw_badge(c, grade, cell.center)
        c.tip(cell := cut_right(heading, ACCURACY), Message("review.accuracy.meaning"))
        c.text(Message("review.accuracy"), cell, 12, "bold", c.theme.soft, "centre")
        c.text(Message("review.players"), heading, 15, "title", c.theme.accent)
        if words := self.review.post_mortem():
            self._draw_post_mortem(c, cut_bottom(area, POST_MORTEM, 4), words)
        if self.review.stood_in:
            c.text(Message("review.human_only"), cut_bottom(area, FOOTNOTE), 12, colour=c.theme.soft)
        self._draw_legend(c, cut_bottom(area, 24, 5))
        for seat, row in zip(seats, rows(area, max(2, len(seats)), 4), strict=False):
            self._draw_player(c, row, seat)

    def _draw_legend(self, c: Canvas, rect: FRect) -> None:
        marks = dict.fromkeys(self._marks + ["fatal"] * any(one.is_fatal for one in self.review.judged))
        widths = {grade: c.measure(Message(f"review.{grade}.plural"), 12)[0] + 27 for grade in marks}
        spare = (rect.w - sum(widths.values())) / len(widths)
        for grade, width in widths.items():
            cell = cut_left(rect, width + spare)
            c.tip(cell.copy(), Message(f"review.{grade}.meaning"))
            draw_badge(c, grade, cut_left(cell, 24, 3).center)
            c.text(Message(f"review.{grade}.plural"), cell, 12, colour=c.theme.soft)

    def _draw_player(self, c: Canvas, row: FRect, seat: str) -> None:
        review, who = self.review, self.seats[seat]
        grades, size = Counter(one.mark for one in review.judged_of(seat).values()), clamp(0.5 * row.h, 16, 22)
        tip, chosen = Message("review.choose", name=who.name), seat == review.seat
        choose, is_graded = partial(review.choose, seat), seat in review.seats  # the automaton is not
        hot = is_graded and c.add(Control(f"reviewed:{seat}", row.copy(), choose, tip))
        border = c.theme.accent if chosen or hot else faded(c.theme.line, 0.45)
        c.box(row, faded(c.theme.accent, 0.14) if chosen else c.theme.well, border)
        self._draw_score(c, cut_right(row, SCORE), seat, size)
        for grade in reversed(self._marks):
            colour = GRADES[grade].colour if grades[grade] else c.theme.soft
            c.text(grades[grade] if is_graded else "–", cut_right(row, FIGURE), 0.85 * size, "figure", colour, "centre")
        self._draw_accuracy(c, cut_right(row, ACCURACY), seat, 0.85 * size)
        emblem = min(48, row.h - 6)
        self.presentation.draw_emblem(c, self.match.rules, seat, cut_left(row, emblem + 16).center, emblem, who)
        note = min(c.measure(who.player, 12, width=row.w)[1] + 1, row.h - 23)
        row = inset(row, 0, (row.h - note - 23) / 2)
        c.text(who.player, cut_bottom(row, note), 12, colour=c.theme.soft)
        c.text(who.name, row, 15, "bold")

    def _draw_accuracy(self, c: Canvas, cell: FRect, seat: str, size: float) -> None:
        review, is_graded = self.review, seat in self.review.seats
        if hints := review.hints_followed(seat):
            cell = at_most(cell, cell.w, size + 20)
            spot = at_most(cut_bottom(cell, 15), 16 + c.measure(hints, 12, "bold")[0], 15)
            c.tip(spot.copy(), Message("review.hints_followed", count=hints))
            c.icon("lightbulb", cut_left(spot, 15).center, 13, HINT)
            c.text(hints, spot, 12, "bold", HINT)
        accuracy = review.accuracy(seat) if is_graded else None
        if is_graded and accuracy is None and review.is_done and review.judged_of(seat):
            c.tip(cell, Message("review.accuracy.none"))
        elif accuracy is not None and not review.marked(seat):
            c.tip(cell, Message("review.accuracy.unmarked"))
        figure = ("–" if accuracy is None else f"{points_of(accuracy)}%") + "*" * review.is_shared(seat)
        c.text(figure, cell, size, "figure", align="centre")

    def _draw_score(self, c: Canvas, cell: FRect, seat: str, size: float) -> None:
        won = seat in self.review.winners
        c.text(self.review.scores[-1][seat], cell, size, "figure", METALS[1] if won else None, "centre")
        if won:
            c.icon("crown", (cell.right - 14, cell.centery), 16, METALS[1])
        elif seat in self.match.given_up:
            c.icon("flag", (cell.right - 14, cell.centery), 16, DANGER)
            c.tip(cell, Message("result.gave_up", names=(self.seats[seat].name,)))
        elif seat in self.review.knockouts:
            c.icon("skull", (cell.right - 14, cell.centery), 16, DANGER)
            c.tip(cell, Message("review.knocked_out", ply=self.review.knockouts[seat] + 1))

    def _draw_moments(self, c: Canvas, area: FRect) -> None:
        """The rows stay put while the player is on one, unless the pointer was only left there by an earlier click."""
        latest = self.review.turning_points()
        is_aimed = self.app.input.by_keyboard or self.app.input.pointer != self._opened_at
        moments = self._moments = self._moments if is_aimed and (c.hot or "").startswith("moment:") else latest
        heading = "review.moments" if self.review.is_done and moments == latest else "review.moments_so_far"
        line = cut_top(area, HEADING)
        cut_left(line, c.text(Message(heading), line, 15, "title", c.theme.accent).w, 12)
        self._draw_praise(c, line)
        if not moments:
            c.box(area, c.theme.well, faded(c.theme.line, 0.45))
            words = self.review.why_unmarked() if self.review.is_done else Message("review.working")
            c.text(words, inset(area, 30, 10), 15, colour=c.theme.soft, align="centre")
        for ply, row in zip(moments, rows(area, MOMENTS, 4), strict=False):
            self._draw_moment(c, row, ply)

    def _draw_praise(self, c: Canvas, line: FRect) -> None:
        if (praise := self.review.praise(self.review.seat)) and (width := c.measure(praise, 12)[0] + 22) <= line.w:
            spot = cut_right(line, width)
            c.tip(spot.copy(), Message("review.praise.tip", name=self.seats[self.review.seat].name))
            c.icon("star", cut_left(spot, 20).center, 14, GOOD)
            c.text(praise, spot, 12, colour=GOOD)

    def _draw_moment(self, c: Canvas, row: FRect, ply: int) -> None:
        one, seats = self.review.judged[ply], introduce_at(self.match, ply)
        name = seats[one.seat].name
        if ply in self.review.stood_in:
            computer = player_name(self.match.rules, players_at(self.match, ply)[one.seat])
            name = Message("library.seat", name=self.seats[one.seat].name, player=computer)
        if holder := self.review.holder(ply):
            name, story = seats[holder].name, Message("review.moment.held", ends=self.review.ends_next(ply + 1))
        else:
            story = self.presentation.narrate(self.match.view(None, ply + 1))[0]
        title = Message("review.moment.turn" if holder else "review.moment", ply=ply + 1, name=name)
        agent = holder or one.seat
        if one.mark:
            tip = self.review.luck_words(ply) or Message(f"review.{one.mark}.meaning")
        else:
            gain, seat = self.review.shift(ply)
            shift = Message("review.swing", name=seats[seat].name, rose=gain > 0, points=points_of(abs(gain)))
            excuse = self.review.held_words(ply) or self.review.excusing(ply + 1, title)
            tip = Message("lines", first=excuse, second=shift)
        follows_mover = one.mark and self.review.marked()  # a seat with no marks is on a tour of these very rows
        show = partial(self._show, self.review.opening(ply).ply, one.seat if follows_mover else None, not one.mark)
        hot = c.add(Control(f"moment:{ply}", row.copy(), show, tip))
        c.box(row, c.theme.button if hot else c.theme.well, c.theme.accent if hot else faded(c.theme.line, 0.45))
        self.presentation.draw_emblem(c, self.match.rules, agent, cut_left(row, 44).center, 34, seats[agent])
        c.icon("chevron-right", cut_right(row, 20).center, 16, c.theme.soft)
        self._draw_cost(c, row, ply)
        room = at_most(row, row.w, 40)
        c.text(title, cut_top(room, room.h / 2), 13, "bold")
        c.text(story, room, 12.5, colour=c.theme.soft)

    def _draw_cost(self, c: Canvas, row: FRect, ply: int) -> None:
        """Cuts a move's badge and its loss off the right of its row; with no mark, whose chance moved and how far."""
        one, is_downfall = self.review.judged[ply], ply == self.review.downfall()
        notes = {kind: Message(f"review.{kind}.short") for kind in NOTES}
        whose = {seat: Message("review.swing.short", name=self._short_name(c, seat)) for seat in self.seats}
        width = max(c.measure(note, 12)[0] for note in (*notes.values(), *whose.values())) + 2
        cell, badge = at_most(cut_right(row, width), width, 38), cut_right(row, 24).center
        if one.mark:
            gain, colour = -one.loss, GRADES[one.mark].colour
            luck, surprise = self.review.luck(ply), self.review.surprise(ply)
            is_chance = luck not in (None, "unseen") and abs(surprise) >= NOISE
            note = notes["unlucky" if surprise > 0 else "lucky"] if is_chance else None
            note = notes["missed_win"] if self.review.misses_a_win(ply) else note
            draw_badge(c, one.mark, badge, 22)
        else:
            gain, seat = self.review.shift(ply)
            is_own = gain < 0 and seat == one.seat and self.review.is_graded(ply)
            colour, note = c.theme.ink, notes["blameless"] if is_own else whose[seat]
            self.presentation.draw_emblem(c, self.match.rules, seat, badge, 24, self.seats[seat])
        if note := notes["out"] if is_downfall and not one.is_fatal else note:
            c.text(note, cut_bottom(cell, 16), 12, colour=c.theme.soft, align="right")
        if one.waste or one.is_fatal:
            c.text(Message(f"review.{one.mark}"), cell, 12, colour=c.theme.soft, align="right")
        elif is_downfall and not one.mark:  # whose, since the move may be another's
            c.text(self._short_name(c, self.review.seat), cell, 13, "bold", DANGER, "right")
        else:
            sign = "+" if gain > 0 else "\N{MINUS SIGN}"
            c.text(f"{sign}{points_of(abs(gain))}%", cell, 16, "figure", colour, "right")

    def _short_name(self, c: Canvas, seat: str) -> object:
        names = shortened(seat, self.match.rules, self.seats)
        return next((name for name in names if c.measure(name, 12)[0] <= SHORT_NAME), names[-1])

    def _draw_footer(self, c: Canvas, start: FRect, marks: FRect) -> None:
        review = self.review
        button(c, "from_start", start, Message("review.from_start"), partial(self._show, 0), "skip-back")
        if not review.is_done:
            c.text(Message("review.working"), cut_left(marks, 110), 14, "bold")
            meter(c, inset(marks, 0, 13), len(review.judged) / max(1, len(self.match.moves)))
            c.offer.preferred = None  # the focus waits for the button that is to come
            return
        marked, stops = review.marked(), review.stops()
        label = Message("review.go_through" if marked else "review.none_by", name=self.seats[review.seat].name)
        if review.is_shared(review.seat) or ever_human(self.match) == {review.seat}:
            label = Message("review.go_through_human" if marked else "review.none_by_human")
        label, tip = (Message("review.go_through_moments"), label) if stops and not marked else (label, None)
        go = partial(self._show, stops[0].ply, None, not stops[0].is_verdict) if stops else None
        button(c, "first_mark", marks, label, go, "chevrons-right" if stops else "check", "primary", tip, pygame.K_n)
        c.offer.preferred = "first_mark" if stops else "from_start"
