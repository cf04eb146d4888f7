"""The saved games."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from game.core import Rules, View
from game.errors import ConfigError
from game.messages import Message
from game.registry import GAMES, load_rules
from game.storage import Entry
from game.storage.honours import honours_lost
from game.storage.report_cards import ReportCard, cards_of
from game.storage.statistics import is_counted
from ui.games import PRESENTATIONS
from ui.i18n import in_lines
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.layout import at_most, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from ui.kit.scroll import BAR, Scroll
from ui.kit.shapes import faded
from ui.kit.theme import BLACK, WARNING, WHITE
from ui.kit.widgets import button, choice
from ui.scenes.dialogs import Answer, Question
from ui.scenes.library_facts import draw_facts, outcome_words
from ui.scenes.library_filters import TABS, Filters
from ui.scenes.opening import Way, open_saved, report_notices, rules_in_force
from ui.scenes.previews import Previews
from ui.scenes.scene import Scene
from ui.scenes.setup import open_setup
from ui.scenes.shelf_parts import banner, date_words
from ui.scenes.statistics_page import StatisticsView

if TYPE_CHECKING:
    from ui.app import App

ROW = 108
PICTURE = 132
INVITATION = 60  # the least height in which a new game is offered under the list


def _naming_levels(app: App, game: str) -> Rules:
    """The rules by which the player knows the levels today."""
    with suppress(ConfigError):
        return rules_in_force(app, game)
    return load_rules(game)


def _what_goes(entry: Entry) -> Message:
    """With its outcome, since two games may share their minute."""
    if entry.problem:
        return Message("library.delete.body.file", file=entry.path.name)
    key = f"library.delete.body.{'counted' if is_counted(entry) else 'game'}"
    when = Message(key, game=Message(f"game.{entry.game}"), date=date_words(entry.date))
    return Message("library.delete.which", outcome=outcome_words(entry), when=when)


def _what_all_goes(entries: Sequence[Entry], total: int) -> Message:
    facts = {
        "counted": sum(map(is_counted, entries)),
        "unfinished": sum(not (one.is_settled or one.problem) for one in entries),
    }
    whole = Message(
        f"library.delete.body.{'all' if len(entries) == total else 'listed'}", count=len(entries), total=total
    )
    return in_lines(whole, *(Message(f"library.delete.{key}", count=count) for key, count in facts.items() if count))


class LibraryScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tab = "games"
        self.scroll = Scroll("library")
        self.previews = Previews()
        self.rules = {game: _naming_levels(app, game) for game in GAMES}
        self.filters = Filters(self.rules, app.language, partial(setattr, self.scroll, "offset", 0))
        self._offset_drawn = 0.0
        self._every_entry: list[Entry] = []
        self._cards: dict[Path, ReportCard] = {}
        self.statistics: StatisticsView | None = None
        self._read()

    def resume(self) -> None:
        """A replay may have left a branch behind. The focus and the list keep to the game that was opened."""
        before = [entry.path for entry in self.entries]
        self._read()
        control, _, row = (self.app.input.focus or "").partition(":")
        rows = {entry.path: index for index, entry in enumerate(self.entries)}
        if row.isdecimal() and int(row) < len(before) and (index := rows.get(before[int(row)])) is not None:
            self.app.input.focus = f"{control}:{index}"
            self.scroll.offset = max(0, self.scroll.offset + (index - int(row)) * ROW)

    def back(self) -> None:
        """Escape in the search field only empties it."""
        if self.app.input.focus == "search" and self.filters.words:
            self.filters.clear_words()
        else:
            super().back()

    def _read(self) -> None:
        entries = self.app.library.entries()
        cards = cards_of(entries)
        if (entries, cards) != (self._every_entry, self._cards):
            self._every_entry, self._cards, self.statistics = entries, cards, None
            self.filters.take(entries)

    @property
    def entries(self) -> list[Entry]:
        return self.filters.entries

    def _open(self, way: Way, entry: Entry) -> None:
        open_saved(self.app, entry.path, way)

    def update(self, seconds: float) -> bool:
        is_scrolling = self.scroll.offset != self._offset_drawn
        return report_notices(self.app) or (not is_scrolling and self.previews.read_on())

    def _ask_to_delete(self, *entries: Entry) -> None:
        count = len(entries)
        body = _what_goes(*entries) if count == 1 else _what_all_goes(entries, len(self._every_entry))
        if lost := honours_lost(self._every_entry, entries):
            body = in_lines(
                body, Message("library.delete.honours", lost=tuple(Message(f"library.loses.{kind}") for kind in lost))
            )
        yes = Message("library.delete" if count == 1 else "library.delete.many", count=count)
        delete = Answer(yes, partial(self._delete, entries), "danger")
        self.app.push(Question(self.app, Message("library.delete.title", count=count), body, delete))

    def _delete(self, entries: Sequence[Entry]) -> None:
        if problems := [problem for entry in entries if (problem := self.app.library.delete(entry))]:
            self.app.refuse(problems[0])
        elif len(entries) > 1:
            self.app.notify(Message("library.deleted", count=len(entries)), "trash-2")
        self._read()

    def draw(self, c: Canvas) -> None:
        room = self.draw_page(c, Message("menu.library"), 1100)
        bar = cut_top(room, 34, 10)
        tabs = {tab: Message(f"library.{tab}") for tab in ("games", "statistics")}
        choice(c, "tab", cut_left(bar, TABS), tabs, self.tab, partial(setattr, self, "tab"))
        self.previews.awaited.clear()
        if self.tab == "statistics":
            if self.statistics is None:
                self.statistics = StatisticsView(
                    self._every_entry, self._cards, self.rules, self.app.settings, self._open
                )
            self.statistics.draw_note(c, inset(cut_right(bar, bar.w - 14), 0, -1))
            self.statistics.draw(c, room)
        else:
            self._draw_games(c, bar, room)
        c.offer.preferred = f"tab:{self.tab}"

    def _draw_games(self, c: Canvas, bar: FRect, room: FRect) -> None:
        if self._every_entry:
            self.filters.draw_kinds(c, bar)
        if self.filters.offers_search:
            bin_ = self.filters.draw_search(c, cut_top(room, 30, 6).move(0, -4))
            delete = partial(self._ask_to_delete, *self.entries) if self.entries else None
            tip = Message("library.delete.listed", count=len(self.entries))
            button(c, "delete_listed", bin_, None, delete, "trash-2", tip=tip)
        c.panel(room)
        window = inset(room, 12)
        spare = window.copy()
        if self.entries:
            scrolls = len(self.entries) * ROW - 6 > window.h
            area = FRect(window.topleft, (window.w + (0 if scrolls else BAR), window.h))
            with self.scroll.area(c, area, len(self.entries) * ROW - 6) as content:
                for index in self.scroll.rows_in_sight(window, len(self.entries), ROW):
                    self._draw_entry(c, FRect(content.x, content.y + index * ROW, content.w, ROW - 6), index)
            cut_top(spare, len(self.entries) * ROW)
        elif self.filters.is_searching:
            self._draw_nothing_found(c, at_most(spare, 400, 150))
        else:
            key, words = "none_of_these" if self._every_entry else "empty", cut_top(spare, 132)
            c.icon("library", cut_top(words, 56).move(0, 6).center, 40, c.theme.accent)
            c.text(Message(f"library.{key}"), cut_top(words, 34), 20, "title", align="centre")
            c.text(Message("library.about"), cut_top(words, 26), 15, colour=c.theme.soft, align="centre")
        if spare.h >= INVITATION and not self.filters.is_searching:
            offered = [game for game in GAMES if self.filters.kind == game] or list(GAMES)
            for game, rect in zip(offered, columns(spare, len(offered)), strict=True):
                self._draw_invitation(c, at_most(rect, spare.w / 2, rect.h), game)
        self._offset_drawn = self.scroll.offset

    def _draw_nothing_found(self, c: Canvas, room: FRect) -> None:
        c.icon("search", cut_top(room, 56).center, 40, c.theme.accent)
        c.text(Message("library.none_of_these"), cut_top(room, 40, 12), 20, "title", align="centre")
        button(c, "show_all", at_most(room, 240, 40), Message("library.show_all"), self.filters.clear, look="primary")

    def _draw_invitation(self, c: Canvas, rect: FRect, game: str) -> None:
        """A game's picture, where the shelf has room for more."""
        theme, room = PRESENTATIONS[game].theme, inset(rect, 1)
        hot = c.add(Control(f"play:{game}", rect, partial(open_setup, self.app, game)))
        words = Message("library.new_game", game=Message(f"game.{game}"))
        width = c.measure(words, 17, "bold")[0] + 32
        c.box(rect, theme.panel, radius=10)
        if room.h > 2 * INVITATION:
            c.fill(banner(game, c.size(room), c.px(9)), room)
            room = cut_bottom(room, 48)
        else:
            picture = cut_left(room, room.w - width - 36)
            c.fill(banner(game, c.size(picture), c.px(9), along=0), picture)
        c.box(rect, None, theme.accent if hot else theme.line, 10, 1.5)
        room = at_most(room, width, 30)
        c.box(room.inflate(24, 2), faded(BLACK, 0.6), radius=16)
        c.icon("plus", cut_left(room, 22, 8).center, 22, theme.accent)
        c.text(words, room, 17, "bold", theme.accent if hot else WHITE, shadow=True)

    def _draw_entry(self, c: Canvas, rect: FRect, index: int) -> None:
        entry, app = self.entries[index], self.app
        c.box(rect, c.theme.well, faded(c.theme.line, 0.45), 10)
        room = inset(rect, 4)
        picture, buttons = cut_left(room, PICTURE, 14), at_most(cut_right(room, 244, 6), 232, 78)
        upper, lower = cut_top(buttons, 38, 6), buttons
        bin_ = cut_right(lower, 38, 6)
        if entry.problem:
            c.icon("triangle-alert", picture.center, 36, WARNING)
            c.text(entry.path.name, cut_top(room, 36).move(0, 6), 17, "bold")
            c.text(entry.problem.values["problem"], room.move(0, 6).inflate(0, -4), 13, colour=c.theme.soft, top=True)
            explain = partial(open_saved, app, entry.path)
            button(c, f"why:{index}", upper, Message("library.cannot_open"), explain, "info", size=13)
        else:
            view = self.previews.of(entry)
            self._draw_picture(c, picture, entry, view)
            draw_facts(c, inset(room, 0, 4), entry, view, self.rules[entry.game], self._cards.get(entry.path))
            self._draw_ways_in(c, upper, entry, index)
            replay = partial(self._open, "replay", entry)
            button(c, f"replay:{index}", lower, Message("library.replay"), replay, "eye", size=13)
        delete = partial(self._ask_to_delete, entry)
        button(c, f"delete:{index}", bin_, None, delete, "trash-2", tip=Message("library.delete"))

    def _draw_ways_in(self, c: Canvas, rect: FRect, entry: Entry, index: int) -> None:
        open_ = partial(open_saved, self.app, entry.path)
        if entry.result is None:
            button(c, f"open:{index}", rect, Message("library.resume"), open_, "play", "primary")
            return
        result, review = columns(rect, 2, 6)
        button(c, f"open:{index}", result, Message("table.result"), partial(open_, "result"), "trophy", size=13)
        button(c, f"review:{index}", review, Message("library.review"), partial(open_, "review"), "chart-line", size=13)

    def _draw_picture(self, c: Canvas, rect: FRect, entry: Entry, view: View | None) -> None:
        presentation = PRESENTATIONS[entry.game]
        if view:
            presentation.draw_miniature(c, rect, view)
        else:
            c.box(rect, presentation.theme.panel, presentation.theme.line, 7)
            c.icon("layers", rect.center, 30, presentation.theme.line)
