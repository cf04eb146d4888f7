"""The statistics of the library."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from pygame import FRect

from game.core import Rules
from game.messages import Message
from game.storage import Entry, statistics
from ui.kit.canvas import Canvas
from ui.kit.layout import at_most, columns, cut_top, inset
from ui.kit.scroll import Scroll
from ui.scenes.seats import player_name

ROW = 28
HEADING = 44


def date_words(date: datetime) -> Message:
    return Message("date", day=date.day, month=Message(f"month.{date.month}"), year=date.year, time=f"{date:%H:%M}")


class Table(NamedTuple):
    title: Message
    headings: tuple[str, ...]
    rows: list[tuple[object, ...]]


class StatisticsView:
    def __init__(self, entries: Sequence[Entry], rules: Mapping[str, Rules]) -> None:
        self.scroll = Scroll("statistics")
        self.tables: list[Table] = []
        found = statistics(entries)
        for assisted in (False, True):
            suffix = ".assisted" if assisted else ""
            for game, group in groupby((row for row in found.rows if row.assisted == assisted), lambda row: row.game):
                rows: list[tuple[object, ...]] = [
                    (player_name(rules[game], row.level), row.seats, row.played, row.won, f"{row.won / row.played:.0%}")
                    for row in group
                ]
                title = Message(f"statistics.results{suffix}", game=Message(f"game.{game}"))
                self.tables.append(Table(title, ("level", "seats", "played", "won", "share"), rows))
            if best := [one for one in found.best_solo if one.assisted == assisted]:
                rows = [
                    (player_name(rules[one.game], one.level), one.score, date_words(one.entry.date)) for one in best
                ]
                self.tables.append(Table(Message(f"statistics.solo{suffix}"), ("level", "score", "date"), rows))

    def draw(self, c: Canvas, window: FRect) -> None:
        if not self.tables:
            c.icon("chart-line", (window.centerx, window.centery - 50), 56, c.theme.line)
            c.text(
                Message("statistics.empty"),
                at_most(window, 480, 60).move(0, 20),
                16,
                colour=c.theme.soft,
                align="centre",
            )
        height = sum(HEADING + ROW * (len(table.rows) + 1) for table in self.tables)
        with self.scroll.area(c, window, height) as content:
            room = inset(content, 60, 0)
            for table in self.tables:
                c.text(table.title, cut_top(room, HEADING), 18, "title", c.theme.accent)
                headings = tuple(Message(f"statistics.{heading}") for heading in table.headings)
                for index, values in enumerate((headings, *table.rows)):
                    row = cut_top(room, ROW)
                    if index % 2:
                        c.box(row, c.theme.well, radius=5)
                    for value, cell in zip(values, columns(row, len(values)), strict=True):
                        c.text(value, cell, 14, "body" if index else "bold", None if index else c.theme.soft, "centre")
