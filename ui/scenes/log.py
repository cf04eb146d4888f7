"""The moves so far, in words."""

from bisect import bisect_left
from typing import NamedTuple

import pygame
from pygame import FRect

from game.core import Rules
from game.match import Match
from game.messages import Message
from ui.board import Presentation, Who
from ui.kit.animation import around
from ui.kit.canvas import Canvas
from ui.kit.controls import Action
from ui.kit.layout import at_most, cut_left, cut_top, inset
from ui.kit.scroll import BAR, Scroll
from ui.kit.steady import steady
from ui.kit.theme import WHITE
from ui.kit.typeset import LEADING
from ui.kit.widgets import button
from ui.scenes.seats import handovers_at, introduce_at, who_wins
from ui.sprites import mixed

SIZE = 12.5
LINE = SIZE * LEADING + 1
INDENT = 22
PADDING = 5  # of a strip of news


class Line(NamedTuple):
    ply: int
    seat: str
    who: Who  # held the seat then
    words: Message | None  # None for the heading of a turn
    is_news: bool = False  # after the move, and of any seat: a handover, or the win
    footnote: Message | None = None

    @property
    def about(self) -> str | None:
        """Another seat, if the line is an aside on what the move did to it."""
        return str(self.words.values["about"]) if self.words and "about" in self.words.values else None


class Log:
    spacing = 1

    def __init__(self, match: Match, presentation: Presentation, follows_end: bool = True) -> None:
        self.match, self.presentation = match, presentation
        self.scroll = Scroll("log:bar", follows_end)
        self.is_open_ended = False  # a computer stands in for a human, who is not back yet
        self._lines: list[Line] = []
        self._tops = [0.0]  # where each line starts, and where the last ends
        self._told_for: object = None
        self._measured_for: object = None
        self._topmost: int | None = None  # of the lines in sight, but for asides

    def follow(self, plies: int, reader: str | None) -> None:
        """Tells the first `plies` moves as this seat saw them."""
        told_for = reader, tuple(self.match.changes), self.is_open_ended
        kept = bisect_left(self._lines, plies, key=lambda line: line.ply) if told_for == self._told_for else 0
        del self._lines[kept:], self._tops[kept + 1 :]
        self._told_for, self._lines = told_for, self._lines or self._news(-1)
        for ply in range(self._lines[-1].ply + 1 if self._lines else 0, plies):
            heading = self._line(ply, None)
            if not self._lines or self._lines[-1].seat != heading.seat or self._lines[-1].is_news:
                self._lines.append(heading)
            before, view = self.match.view(reader, ply), self.match.view(reader, ply + 1)
            told = self.presentation.chronicle(before, view, introduce_at(self.match, ply))
            lines = [heading._replace(words=words) for words in told]
            lines[:1] = [line._replace(footnote=self.presentation.footnote(view)) for line in lines[:1]]
            self._lines += [*lines, *self._news(ply)]

    def _news(self, ply: int) -> list[Line]:
        is_last = ply + 1 == len(self.match.moves)
        news = [] if is_last and self.is_open_ended else [*handovers_at(self.match, ply + 1)]
        result = self.match.result() if is_last else None
        if not (news or result):
            return []
        seats = introduce_at(self.match, ply + 1)
        if result:
            winners = [seat for seat in seats if seat in result.winners]
            news += [(seat, who_wins(self.match, winners, seats)) for seat in winners[:1]]
        return [Line(ply, seat, seats[seat], words, True) for seat, words in news]

    def _line(self, ply: int, words: Message | None) -> Line:
        seat = self.match.moves[ply].seat
        return Line(ply, seat, introduce_at(self.match, ply)[seat], words)

    def draw(self, c: Canvas, rect: FRect, bright_from: int) -> str:
        """The moves from `bright_from` on stand out, and so does the last. Gives the line under the pointer."""
        c.landmarks["log"] = rect
        c.panel(rect)
        window, pointed_at = inset(rect, 6, 6), ""
        if not self._lines:
            note = at_most(window, window.w - 16, 100)
            if note.h == 100:
                c.icon("scroll-text", cut_top(note, 60).center, 44, c.theme.line)
            c.text(Message("log.empty"), note, 13, colour=c.theme.soft, align="centre")
        self._measure(c, window)
        with self.scroll.area(c, window, self._height(window)) as content:
            first = max(0, bisect_left(self._tops, self.scroll.offset) - 1)
            cut_top(content, self._tops[first])
            self._topmost = None
            for index in range(first, len(self._lines)):
                if content.y > window.bottom:
                    break
                row, words = cut_top(content, self._tops[index + 1] - self._tops[index]), self._lines[index].words
                if words and row.h > window.h + 1 and row.top < window.top and row.bottom >= window.bottom - 1:
                    self._draw_abridged(c, window, self._lines[index])
                if row.top < window.top - 1:  # without its top, an f reads as a t
                    continue
                if row.bottom > window.bottom + 4:
                    self._draw_beginning(c, row.clip(window), index)
                    continue
                if words and c.watch(row):
                    pointed_at = c.say(words)
                    c.tip(row, self._lines[index].footnote)
                if self._topmost is None and not self._lines[index].about:
                    self._topmost = index
                self._draw_line(c, row, index, bright_from)
        return pointed_at

    def _measure(self, c: Canvas, window: FRect) -> None:
        width = window.w - BAR
        if self._measured_for != (c.language, c.scale, width):
            self._measured_for, self._tops = (c.language, c.scale, width), [0.0]
        for line in self._lines[len(self._tops) - 1 :]:
            padding = PADDING * bool(line.is_news or line.about)
            room = width - padding - self._margin(line)
            height = c.measure(line.words, SIZE, width=room)[1] + self.spacing if line.words else 24
            self._tops.append(self._tops[-1] + height + 2 * padding)

    def _height(self, window: FRect) -> float:
        return self._tops[-1]

    def _margin(self, line: Line) -> float:
        """Of its width, what is not for its words."""
        return INDENT

    def _draw_abridged(self, c: Canvas, window: FRect, line: Line) -> None:
        """As many words as fit of a line that is taller than the window, which would otherwise be blank."""
        room, words = FRect(window.topleft, (window.w - BAR, window.h)), c.say(line.words).split()
        beginnings = (Message("log.cut_short", words=" ".join(words[:count])) for count in range(len(words), 0, -1))
        if fitting := next((one for one in beginnings if c.measure(one, SIZE, width=room.w)[1] <= room.h), None):
            c.text(fitting, room, SIZE, top=True)
            c.tip(room, line.words)

    def _draw_beginning(self, c: Canvas, rect: FRect, index: int) -> None:
        """Of the line that the window's foot cuts off. Those of a log are too short to be missed."""

    def _draw_line(self, c: Canvas, rect: FRect, index: int, bright_from: int) -> None:
        line = self._lines[index]
        if line.is_news:
            _draw_news(c, rect, self.presentation, self.match.rules, line)
        elif line.about:
            aside = line._replace(seat=line.about, who=introduce_at(self.match, line.ply)[line.about])
            _draw_news(c, rect, self.presentation, self.match.rules, aside)
        elif line.words:
            _draw_deed(c, rect, line.words, is_bright=line.ply >= min(bright_from, self._lines[-1].ply))
            margin = FRect(rect.topleft, (INDENT, LINE))
            if index == self._topmost or self._lines[index - 1].about:  # its turn's heading is out of sight, or cut off
                _draw_owner(c, margin, self.presentation, self.match.rules, line)
            elif icon := self.presentation.log_icons.get(line.words.key):
                c.icon(icon, margin.move(-1, -1).center, 13, c.theme.accent)
        else:
            _draw_heading(c, rect, self.presentation, self.match.rules, line.seat, line.who)


@steady
def _draw_deed(c: Canvas, row: FRect, words: Message, is_bright: bool) -> None:
    room = FRect(row.x + INDENT, row.y, row.w - INDENT, row.h)
    c.text(words, room, SIZE, colour=None if is_bright else c.theme.soft, top=True)


@steady
def _draw_owner(c: Canvas, spot: FRect, presentation: Presentation, rules: Rules, line: Line) -> None:
    presentation.draw_emblem(c, rules, line.seat, spot.move(-1, 0).center, 16, line.who)
    c.tip(spot, Message("log.turn", name=line.who.name))


@steady
def _draw_heading(c: Canvas, row: FRect, presentation: Presentation, rules: Rules, seat: str, who: Who) -> None:
    room, colour = inset(row, 0, 3).move(0, 1), mixed(rules.seat_colour(seat), WHITE, 0.5)
    presentation.draw_emblem(c, rules, seat, cut_left(room, INDENT).move(-1, 0).center, 18, who)
    c.text(Message("log.turn", name=who.name), room, 13, "bold", colour)


@steady
def _draw_news(c: Canvas, row: FRect, presentation: Presentation, rules: Rules, line: Line) -> None:
    room = inset(row, 0, 2).move(0, 1)
    c.box(room, c.theme.button, None, 5)
    presentation.draw_emblem(c, rules, line.seat, cut_left(room, INDENT).center, 16, line.who)
    c.text(line.words, cut_left(room, room.w - PADDING), SIZE)


def draw_handle(c: Canvas, strip: FRect | None, is_long: bool, toggle: Action) -> None:
    """The button that makes a cramped log longer, or short again. It straddles the log's top edge.

    With no `strip` to stand on, there is only its key.
    """
    if strip is None:
        c.shortcut(pygame.K_l, toggle)
        return
    key, icon = ("shorter", "arrow-down") if is_long else ("longer", "arrow-up")
    rect = around((strip.centerx, strip.bottom - 6), 56, 18)
    button(c, "log_size", rect, None, toggle, icon, tip=Message(f"log.{key}"), shortcut=pygame.K_l, size=11)
