"""The saved games."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.messages import Message
from game.registry import GAMES, load_rules
from game.storage import Entry
from ui import sprites
from ui.kit.canvas import Canvas
from ui.kit.layout import at_most, cut_left, cut_right, cut_top, inset, rows
from ui.kit.scroll import Scroll
from ui.kit.theme import DANGER, GOOD, WARNING
from ui.kit.widgets import Look, button, choice
from ui.scenes.dialogs import Answer, Question, report
from ui.scenes.opening import open_saved, report_notices
from ui.scenes.scene import Scene
from ui.scenes.seats import player_name
from ui.scenes.statistics import StatisticsView, date_words

if TYPE_CHECKING:
    from ui.app import App

ROW = 64


class LibraryScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tab = "games"
        self.scroll = Scroll("library")
        self.rules = {game: load_rules(game) for game in GAMES}  # for the levels' names
        self._read()

    def _read(self) -> None:
        self.entries = self.app.library.entries()
        self.statistics = StatisticsView(self.entries, self.rules)

    def update(self, seconds: float) -> bool:
        return report_notices(self.app)

    def _ask_to_delete(self, entry: Entry) -> None:
        delete = Answer(Message("library.delete"), partial(self._delete, entry), "danger")
        body = Message("library.delete.body", date=date_words(entry.date))
        self.app.push(Question(self.app, Message("library.delete.title"), body, delete))

    def _delete(self, entry: Entry) -> None:
        if problem := self.app.library.delete(entry):
            self.app.refuse(problem)
        self._read()

    def draw(self, c: Canvas) -> None:
        room = self.draw_page(c, Message("menu.library"), 1060)
        tabs = {tab: Message(f"library.{tab}") for tab in ("games", "statistics")}
        choice(c, "tab", at_most(cut_top(room, 34, 10), 360, 34), tabs, self.tab, partial(setattr, self, "tab"))
        c.panel(room)
        window = inset(room, 12)
        if self.tab == "statistics":
            self.statistics.draw(c, window)
        elif not self.entries:
            c.icon("library", (window.centerx, window.centery - 50), 56, c.theme.line)
            c.text(
                Message("library.empty"), at_most(window, 480, 60).move(0, 20), 16, colour=c.theme.soft, align="centre"
            )
        else:
            with self.scroll.area(c, window, len(self.entries) * ROW - 6) as content:
                for index in self.scroll.rows_in_sight(window, len(self.entries), ROW):
                    self._draw_entry(c, FRect(content.x, content.y + index * ROW, content.w, ROW - 6), index)
        c.offer.preferred = f"tab:{self.tab}"

    def _draw_entry(self, c: Canvas, rect: FRect, index: int) -> None:
        entry, app = self.entries[index], self.app
        c.box(rect, c.theme.well)
        room = inset(rect, 6, 5)
        buttons, picture = inset(cut_right(room, 292, 8), 0, 6), cut_left(room, 70, 10)
        if entry.problem:
            c.icon("triangle-alert", picture.center, 28, WARNING)
            c.text(entry.path.name, room, 14)
            explain = partial(report, app, Message("library.cannot_open"), entry.problem)
            button(
                c, f"why:{index}", cut_left(buttons, 248, 6), Message("library.cannot_open"), explain, "info", size=13
            )
        else:
            c.fill(sprites.title_picture(entry.game, c.size(picture)), picture)
            self._draw_facts(c, room, entry)
            label = Message("table.result" if entry.result else "library.resume")
            look: Look = "plain" if entry.result else "primary"
            icon = "trophy" if entry.result else "play"
            button(
                c,
                f"open:{index}",
                cut_left(buttons, 121, 6),
                label,
                partial(open_saved, app, entry.path),
                icon,
                look,
                size=13,
            )
            replay = partial(open_saved, app, entry.path, True)
            button(c, f"replay:{index}", cut_left(buttons, 121, 6), Message("library.replay"), replay, "eye", size=13)
        button(
            c,
            f"delete:{index}",
            buttons,
            None,
            partial(self._ask_to_delete, entry),
            "trash-2",
            tip=Message("library.delete"),
        )

    def _draw_facts(self, c: Canvas, room: FRect, entry: Entry) -> None:
        rules = self.rules[entry.game]
        names = {seat: entry.names.get(seat) or entry.seat_names[seat] for seat in entry.players}
        title, date = rows(cut_left(room, 150, 8), 2, 0)
        c.text(Message(f"game.{entry.game}"), title, 15, "title", c.theme.accent)
        c.text(date_words(entry.date), date, 12, colour=c.theme.soft)
        top, bottom = rows(room, 2, 0)
        seats = tuple(
            Message("library.seat", name=names[seat], player=player_name(rules, player))
            if len(names) < 3
            else names[seat]
            for seat, player in entry.players.items()
        )
        c.text(seats, bottom, 13, colour=c.theme.soft)
        if entry.assisted:
            mark = cut_right(top, 20)
            c.icon("lightbulb", mark.center, 16, WARNING)
            c.tip(mark, Message("library.assisted"))
        c.text(player_name(rules, entry.level), cut_right(top, 90, 4), 13, colour=c.theme.soft, align="right")
        if entry.result is None:
            c.text(Message("library.unfinished", count=entry.move_count), top, 14, "bold")
            return
        winners = [seat for seat in entry.players if seat in entry.result.winners]
        scores = "–".join(str(score) for score in sorted(entry.result.scores.values(), reverse=True))
        won = Message("library.won", count=len(winners), names=tuple(names[seat] for seat in winners), scores=scores)
        c.text(won, top, 14, "bold", None if not entry.humans else GOOD if set(winners) & set(entry.humans) else DANGER)
