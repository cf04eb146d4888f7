"""The saved games."""

from __future__ import annotations

from collections.abc import Collection
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING, Literal

from pygame import FRect

from game.core import View
from game.messages import Message
from game.registry import GAMES, load_rules
from game.setup import AUTOMATON, HUMAN, strongest
from game.storage import Entry
from game.storage.statistics import is_counted, level_of
from ui.board import Who
from ui.games import PRESENTATIONS
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.figures import METALS
from ui.kit.layout import at_most, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from ui.kit.scroll import BAR, Scroll
from ui.kit.shapes import faded
from ui.kit.theme import BLACK, DANGER, GOOD, HINT, WARNING, WHITE
from ui.kit.widgets import button, choice
from ui.scenes.dialogs import Answer, Question, report
from ui.scenes.opening import open_saved, report_notices
from ui.scenes.previews import Previews
from ui.scenes.scene import Scene
from ui.scenes.seats import player_name
from ui.scenes.setup import open_setup
from ui.scenes.shelf_parts import banner, date_words, draw_fate, fate_of, recent_date_words
from ui.scenes.statistics import StatisticsView

if TYPE_CHECKING:
    from ui.app import App

FILTERS = ("all", *GAMES, "unfinished")
ROW = 108
PICTURE = 132
INVITATION = 60  # the least height in which a new game is offered under the list
NAMED_SEATS = 3  # with more, a row has room for their emblems and scores alone
KINDS: dict[str, Literal["human", "automaton"]] = {HUMAN: "human", AUTOMATON: "automaton"}


class LibraryScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tab = "games"
        self.filter = "all"
        self.scroll = Scroll("library")
        self.previews = Previews()
        self.rules = {game: load_rules(game) for game in GAMES}  # for the levels' names
        self._offset_drawn = 0.0
        self._every_entry: list[Entry] = []
        self.statistics: StatisticsView | None = None
        self._read()

    def resume(self) -> None:
        """A replay may have left a branch behind."""
        self._read()

    def _read(self) -> None:
        entries = self.app.library.entries()
        if entries != self._every_entry:
            self._every_entry, self.statistics = entries, None
        self._sifted = {name: [entry for entry in entries if _passes(entry, name)] for name in FILTERS}

    @property
    def entries(self) -> list[Entry]:
        return self._sifted[self.filter]

    def _set_filter(self, name: str) -> None:
        self.filter, self.scroll.offset = name, 0

    def _replay(self, entry: Entry) -> None:
        open_saved(self.app, entry.path, "replay")

    def update(self, seconds: float) -> bool:
        is_scrolling = self.scroll.offset != self._offset_drawn
        return report_notices(self.app) or (not is_scrolling and self.previews.read_on())

    def _ask_to_delete(self, entry: Entry) -> None:
        delete = Answer(Message("library.delete"), partial(self._delete, entry), "danger")
        kind = ".counted" if is_counted(entry) else ".game" if entry.game else ""
        body = Message(f"library.delete.body{kind}", game=Message(f"game.{entry.game}"), date=date_words(entry.date))
        if entry.game and not entry.problem:  # two games may share their minute
            body = Message("lines", first=body, second=Message("library.delete.which", outcome=_outcome(entry)))
        self.app.push(Question(self.app, Message("library.delete.title"), body, delete))

    def _delete(self, entry: Entry) -> None:
        if problem := self.app.library.delete(entry):
            self.app.refuse(problem)
        self._read()

    def draw(self, c: Canvas) -> None:
        room = self.draw_page(c, Message("menu.library"), 1100)
        bar = cut_top(room, 34, 10)
        tabs = {tab: Message(f"library.{tab}") for tab in ("games", "statistics")}
        choice(c, "tab", cut_left(bar, 340), tabs, self.tab, partial(setattr, self, "tab"))
        self.previews.awaited.clear()
        if self.tab == "statistics":
            if self.statistics is None:
                self.statistics = StatisticsView(self._every_entry, self.rules, self.app.settings, self._replay)
            self.statistics.draw_note(c, inset(cut_right(bar, bar.w - 14), 0, -1))
            self.statistics.draw(c, room)
        else:
            self._draw_games(c, bar, room)
        c.offer.preferred = f"tab:{self.tab}"

    def _draw_games(self, c: Canvas, bar: FRect, room: FRect) -> None:
        if self._every_entry:
            games = {game: Message(f"game.{game}") for game in GAMES}
            names = {name: games.get(name) or Message(f"library.filter.{name}") for name in FILTERS}
            filters = {key: Message("library.filter", name=names[key], count=len(self._sifted[key])) for key in names}
            choice(c, "filter", inset(cut_right(bar, 620), 0, 2), filters, self.filter, self._set_filter)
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
        else:
            key, words = "none_of_these" if self._every_entry else "empty", cut_top(spare, 132)
            c.icon("library", cut_top(words, 56).move(0, 6).center, 40, c.theme.accent)
            c.text(Message(f"library.{key}"), cut_top(words, 34), 20, "title", align="centre")
            c.text(Message("library.about"), cut_top(words, 26), 15, colour=c.theme.soft, align="centre")
        if spare.h >= INVITATION:
            offered = [game for game in GAMES if self.filter == game] or list(GAMES)
            for game, rect in zip(offered, columns(spare, len(offered)), strict=True):
                self._draw_invitation(c, at_most(rect, spare.w / 2, rect.h), game)
        self._offset_drawn = self.scroll.offset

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
            c.text(entry.path.name, room, 14)
            explain = partial(report, app, Message("library.cannot_open"), entry.problem)
            button(c, f"why:{index}", upper, Message("library.cannot_open"), explain, "info", size=13)
        else:
            view = self.previews.of(entry)
            self._draw_picture(c, picture, entry, view)
            self._draw_facts(c, inset(room, 0, 4), entry, view)
            self._draw_ways_in(c, upper, entry, index)
            replay = partial(self._replay, entry)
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

    def _draw_facts(self, c: Canvas, room: FRect, entry: Entry, view: View | None) -> None:
        top = cut_top(room, 22)
        accent = PRESENTATIONS[entry.game].theme.accent
        cut_left(top, c.text(Message(f"game.{entry.game}"), top, 14, "title", accent).w, 12)
        rival = level_of(entry)
        if rival == HUMAN and len(entry.humans) < len(entry.players):  # the humans may only have changed sides
            rival = strongest([player for player in entry.players.values() if player != HUMAN]) or HUMAN
        level = Message("library.among_humans") if rival == HUMAN else player_name(self.rules[entry.game], rival)
        facts = Message("library.facts", level=level, date=recent_date_words(entry.date, datetime.now()))
        for variant in PRESENTATIONS[entry.game].variants(view) if view else ():
            facts = Message("library.variant", facts=facts, variant=variant)
        c.text(facts, top, 13, colour=c.theme.soft)
        self._draw_seats(c, cut_bottom(room, 37, 1), entry, view)
        if entry.assisted:
            _draw_label(c, room, "lightbulb", WARNING, Message("library.assisted.label"), Message("library.assisted"))
        if entry.branched_at is not None:
            label = Message("library.branch" if entry.branched_at else "library.branch.start", count=entry.branched_at)
            _draw_label(c, room, "git-branch", HINT, label, Message("library.branch.tip"))
        if entry.given_up:
            _draw_leavers(c, room, entry, entry.given_up, "flag", "library.given_up", "result.gave_up")
        elif left := [seat for seat in entry.humans if entry.players[seat] != HUMAN]:
            _draw_leavers(c, room, entry, left, "bot", "library.handed_over", "library.handed_over.tip")
        _draw_outcome(c, room, entry)

    def _draw_seats(self, c: Canvas, row: FRect, entry: Entry, view: View | None) -> None:
        """Each player's emblem and score, the winners' ringed in gold."""
        rules = view.rules if view else self.rules[entry.game]
        scores = entry.result.scores if entry.result else view.scores() if view else {}
        is_named, widest = len(entry.players) <= NAMED_SEATS, row.w / len(entry.players) - 6
        for seat, player in entry.players.items():
            who = Who(_name(entry, seat), player_name(rules, player), KINDS.get(player, "computer"))
            if seat in entry.humans and player != HUMAN and seat not in entry.given_up:
                human = entry.names.get(seat) or player_name(rules, HUMAN)
                who = who._replace(name=human, player=Message("library.then", player=who.player))
            chip = cut_left(row, min(widest, 196 if is_named else 76), 6)
            won = entry.result is not None and seat in entry.result.winners
            c.box(chip, faded(c.theme.button, 0.55), METALS[1] if won else None, 8)
            c.tip(chip, who.introduction)
            room = inset(chip, 4, 2)
            spot = cut_left(room, 28, 5).center
            if view and seat in rules.seats:
                PRESENTATIONS[entry.game].draw_emblem(c, rules, seat, spot, 28, who)
            else:  # the emblems are those of the game's own rules, which come with its position
                c.disc(spot, 22, entry.seat_colours[seat])
            if seat in scores:
                c.text(scores[seat], cut_right(room, 30), 16, "bold", METALS[1] if won else None, "centre")
            if is_named:
                c.text(who.name, cut_top(room, 16), 13, "bold")
                c.text(who.player, room, 12, colour=c.theme.soft)
            elif seat in entry.humans and len(entry.humans) < len(entry.players):
                c.disc(corner := (spot[0] + 11, spot[1] + 8), 15, c.theme.ink)
                c.icon("flag" if seat in entry.given_up else "user", corner, 11, c.theme.accent_ink)


def _passes(entry: Entry, filter_: str) -> bool:
    if filter_ == "unfinished":
        return entry.result is None and not entry.problem
    return filter_ in ("all", entry.game)


def _draw_leavers(c: Canvas, row: FRect, entry: Entry, seats: Collection[str], icon: str, key: str, tip: str) -> None:
    """It counts them where another human stayed, so that it is not read as the whole game's fate."""
    words = Message(f"{key}.some", count=len(seats)) if set(entry.humans) - set(seats) else Message(key)
    _draw_label(c, row, icon, DANGER, words, Message(tip, names=tuple(_own_name(entry, seat) for seat in seats)))


def _draw_label(c: Canvas, row: FRect, icon: str, colour: str, words: Message, tip: Message) -> None:
    """A pill, which it takes off the right of the row."""
    pill = inset(cut_right(row, c.measure(words, 12, "bold")[0] + 38, 6), 0, (row.h - 23) / 2)
    c.box(pill, faded(colour, 0.1), faded(colour, 0.55), 11)
    c.tip(pill.copy(), tip)
    room = inset(pill, 8, 0)
    c.icon(icon, cut_left(room, 14, 5).center, 14, colour)
    c.text(words, room, 12, "bold", colour)


def _outcome(entry: Entry) -> Message:
    if entry.result is None:
        return Message("library.unfinished", count=entry.move_count)
    winners = [seat for seat in entry.players if seat in entry.result.winners]
    if [entry.players[seat] for seat in winners] == [AUTOMATON]:
        return Message("library.automaton_won")
    return Message("library.won", count=len(winners), names=tuple(_name(entry, seat) for seat in winners))


def _draw_outcome(c: Canvas, row: FRect, entry: Entry) -> None:
    if entry.result is None:
        c.icon("hourglass", cut_left(row, 20, 6).center, 17, c.theme.soft)
        c.text(_outcome(entry), row, 17, "bold")
    else:
        draw_fate(c, cut_left(row, 20, 6).center, 19, entry)
        c.text(_outcome(entry), row, 17, "bold", {"won": GOOD, "lost": DANGER}.get(fate_of(entry)))


def _name(entry: Entry, seat: str) -> object:
    """As at the table, a computer does not take over a human's name."""
    return _own_name(entry, seat) if entry.players[seat] == HUMAN else entry.seat_names[seat]


def _own_name(entry: Entry, seat: str) -> object:
    return entry.names.get(seat) or entry.seat_names[seat]
