"""A game or a variation beside its replay, one row a move."""

from collections.abc import Callable, Mapping
from itertools import accumulate

from pygame import FRect

from game.match import Match
from game.messages import Message
from game.setup import AUTOMATON
from ui.board import Presentation
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.layout import cut_left, cut_right, cut_top
from ui.kit.theme import HINT
from ui.scenes.grades import draw_badge
from ui.scenes.log import LINE, SIZE, Line, Log
from ui.scenes.seats import stood_in

NUMBER = 27
EMBLEM = 24
BADGE = 24
HELP = 18


class MoveList(Log):
    """It tells only what an onlooker saw. A click gives `seek` the position that a move was made from."""

    spacing = 7

    def __init__(self, match: Match, presentation: Presentation, seek: Callable[[int], None], first: int = 0) -> None:
        super().__init__(match, presentation, follows_end=False)
        self.seek, self.first = seek, first
        self.grades: Mapping[int, str] = {}
        self.current = -1
        self._stood_in = stood_in(match)
        self.helped = match.hinted.union(self._stood_in)
        self._in_sight: tuple[object, ...] = ()
        self._pointed_at: int | None = None
        self._beginnings: list[list[Message]] = []  # of each row, the longest first
        self.catch_up()

    def catch_up(self) -> None:
        """Lists the moves that the match has gained."""
        match, presentation = self.match, self.presentation
        for ply in range(self.first + len(self._lines), len(match.moves)):
            is_a_whole_turn = match.players[match.moves[ply].seat] == AUTOMATON
            told = (presentation.narrate if is_a_whole_turn else presentation.headlines)(match.view(None, ply + 1))
            *beginnings, whole = accumulate(told, lambda a, b: Message("lines", first=a, second=b))
            self._beginnings.append([Message("log.cut_short", words=words) for words in reversed(beginnings)])
            self._lines.append(self._line(ply, whole))

    def follow(self, plies: int, reader: str | None) -> None:
        self.current = plies - 1

    def draw(self, c: Canvas, rect: FRect, bright_from: int) -> str:
        self._pointed_at = None
        c.add(Control("moves", rect, self._go))
        return super().draw(c, rect, bright_from)

    def _go(self) -> None:
        if self._pointed_at is not None:
            self.seek(self._pointed_at)
            self._in_sight = self._pointed_at, *self._in_sight[1:]  # so that the row stays under the pointer

    def _height(self, window: FRect) -> float:
        """Scrolled to its end, the list still begins with a whole row, and not with a gap."""
        last_top = next((top for top in self._tops[:-1] if top + window.h >= self._tops[-1]), 0)
        return max(self._tops[-1], last_top + window.h if last_top else 0)

    def _margin(self, line: Line) -> float:
        return NUMBER + EMBLEM + BADGE + HELP * (line.ply in self.helped)

    def _measure(self, c: Canvas, window: FRect) -> None:
        super()._measure(c, window)
        if self._in_sight != (self.current, window.size, c.language):
            self._in_sight = self.current, window.size, c.language
            row = self.current - self.first
            top, bottom = self._tops[max(0, row)], self._tops[row + 1]
            middle = top - (window.h - (bottom - top)) / 2
            self.scroll.offset = next(start for start in self._tops if start >= min(middle, top))

    def _draw_beginning(self, c: Canvas, rect: FRect, index: int) -> None:
        """The automaton's long rows would leave a gap that looks like the end of the game."""
        width = rect.w - self._margin(self._lines[index])
        for words in self._beginnings[index]:
            if (height := c.measure(words, SIZE, width=width)[1] + self.spacing) <= rect.h:
                self._draw_row(c, cut_top(rect, height), index, words)
                return

    def _draw_line(self, c: Canvas, rect: FRect, index: int, bright_from: int) -> None:
        self._draw_row(c, rect, index, self._lines[index].words)

    def _draw_help(self, c: Canvas, spot: FRect, line: Line) -> None:
        if line.ply in self._stood_in:
            c.icon("bot", spot.center, 15, c.theme.soft)
            c.tip(spot, Message("log.stands_in", player=line.who.player, seat=line.who.name))
        else:
            c.icon("lightbulb", spot.center, 15, HINT)
            c.tip(spot, Message("log.hinted"))

    def _draw_row(self, c: Canvas, rect: FRect, index: int, words: Message | None) -> None:
        line, hot = self._lines[index], c.watch(rect.copy())
        self._pointed_at = line.ply if hot else self._pointed_at
        if hot or line.ply == self.current:
            c.box(rect, c.theme.button, c.theme.accent if line.ply == self.current else None, 5)
        number, emblem, badge = cut_left(rect, NUMBER), cut_left(rect, EMBLEM), cut_right(rect, BADGE)
        number.h = emblem.h = badge.h = LINE + self.spacing  # or the lines above would read as the last mover's
        c.text(line.ply + 1, number, 12, colour=c.theme.soft, align="centre")
        self.presentation.draw_emblem(c, self.match.rules, line.seat, emblem.move(-2, 0).center, 18, line.who)
        c.tip(emblem, line.who.name)
        if line.ply in self.helped:
            self._draw_help(c, cut_top(cut_right(rect, HELP), badge.h), line)
        c.text(words, rect, SIZE, colour=None if line.ply <= self.current else c.theme.soft)
        if grade := self.grades.get(line.ply):
            draw_badge(c, grade, badge.center)
            c.tip(badge, Message(f"review.{grade}.meaning"))
