"""The statistics of the library: a card for each game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.coach.lessons import load_tutorial
from game.coach.puzzles import load_puzzles
from game.core import Rules
from game.messages import Message
from game.setup import HUMAN
from game.storage import Entry, Statistics, statistics
from game.storage.statistics import Row, SoloScore, level_of, recent_form
from ui import sprites
from ui.games import PRESENTATIONS
from ui.kit import shapes
from ui.kit.animation import around
from ui.kit.canvas import Canvas
from ui.kit.figures import ENGRAVING, dial, medal, meter, tick
from ui.kit.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from ui.kit.scroll import BAR, Scroll
from ui.kit.theme import GOOD, WARNING, WHITE
from ui.scenes.seats import player_name
from ui.settings import Settings
from ui.sprites import Size

BANNER = 150
CORNER = 12
HEADING = 38
ROW = 25
LATEST = 10


def date_words(date: datetime) -> Message:
    return Message("date", day=date.day, month=Message(f"month.{date.month}"), year=date.year, time=f"{date:%H:%M}")


@sprites.cached
def _banner(game: str, size: Size, radius: int) -> Surface:
    """The upper part of a game's picture, fading away at its foot."""
    whole = sprites.title_picture(game, (size[0], max(size[1], round(size[0] / 1.45))))
    banner = shapes.cropped(whole.subsurface((0, (whole.height - size[1]) // 5), size), radius)
    veil = sprites.blank((2, 5))
    for row, opacity in enumerate((1, 1, 0.7, 0.2, 0)):
        veil.fill(shapes.faded(WHITE, opacity), (0, row, 2, 1))
    banner.blit(sprites.scaled(veil, size), special_flags=pygame.BLEND_RGBA_MULT)
    return banner


class Strip(NamedTuple):
    """One line of a card."""

    height: float
    draw: Callable[[Canvas, FRect], None]


class Card:
    """One game's figures. The assisted games count as played, and stand apart in every rate."""

    def __init__(self, rules: Rules, entries: Sequence[Entry], found: Statistics, settings: Settings) -> None:
        self.rules, game = rules, rules.game
        self.rows = [row for row in found.rows if row.game == game and row.level != HUMAN]
        self.among_humans = sum(row.played for row in found.rows if row.game == game and row.level == HUMAN)
        self.best = [one for one in found.best_solo if one.game == game]
        self.form = recent_form(entries, game, LATEST)
        lessons, puzzles = len(load_tutorial(game).lessons), {puzzle.id for puzzle in load_puzzles(game)}
        self.progress = (
            ("tutorial", "graduation-cap", len(settings.lessons_done(game, lessons)), lessons),
            ("puzzles", "puzzle", len(puzzles.intersection(settings.puzzles.get(game, ()))), len(puzzles)),
        )
        self.strips = [
            Strip(78, self._draw_totals),
            Strip(38, self._draw_form),
            Strip(54, self._draw_progress),
            *self._results(assisted=False),
            *self._results(assisted=True),
        ]
        self.height = BANNER + sum(strip.height for strip in self.strips) + 14

    def _results(self, assisted: bool) -> Iterator[Strip]:
        suffix, rows = ".assisted" if assisted else "", [row for row in self.rows if row.assisted == assisted]
        if rows or not assisted:
            yield Strip(HEADING, partial(_draw_heading, Message(f"statistics.levels{suffix}")))
        for level in dict.fromkeys([*self.rules.levels, *(row.level for row in rows)]):
            name, own = player_name(self.rules, level), [row for row in rows if row.level == level]
            yield from (Strip(ROW, partial(_draw_bar, None if index else name, row)) for index, row in enumerate(own))
            if not own and not assisted:
                yield Strip(ROW, partial(_draw_bar, name, None))
        if self.among_humans and not assisted:
            yield Strip(ROW, self._draw_among_humans)
        if best := [one for one in self.best if one.assisted == assisted]:
            yield Strip(HEADING, partial(_draw_heading, Message(f"statistics.solo{suffix}")))
            yield from (Strip(ROW + 4, partial(self._draw_score, place, one)) for place, one in enumerate(best, 1))

    def draw(self, c: Canvas, rect: FRect) -> None:
        c.panel(rect, radius=CORNER)
        room = rect.copy()
        banner = inset(cut_top(room, BANNER), 1)
        c.fill(_banner(self.rules.game, c.size(banner), c.px(CORNER - 1)), banner)
        title = inset(cut_bottom(banner, 38), 17, 0)
        c.text(Message(f"game.{self.rules.game}"), title, 27, "title", WHITE, shadow=True)
        room = inset(room, 18, 0)
        for strip in self.strips:
            strip.draw(c, cut_top(room, strip.height))

    def _draw_totals(self, c: Canvas, rect: FRect) -> None:
        rows = [row for row in self.rows if not row.assisted]
        played, won = sum(row.played for row in rows), sum(row.won for row in rows)
        *counts, rate = columns(inset(rect, 0, 3), 3)
        played_in_all = sum(row.played for row in self.rows)
        totals = played_in_all + self.among_humans, sum(row.won for row in self.rows)
        helped = played_in_all - played, totals[1] - won
        for cell, key, figure, count in zip(counts, ("played", "won"), totals, helped, strict=True):
            c.box(cell, c.theme.well)
            label = Message(f"statistics.{key}")
            label = Message("statistics.with_help", label=label, count=count) if count else label
            c.text(label, cut_bottom(cell, 26), 13, colour=c.theme.soft, align="centre")
            c.text(figure, cell.move(0, 4), 32, "figure", c.theme.accent, "centre")
        c.box(rate, c.theme.well)
        ring = cut_left(rate, 72).move(2, 0).center
        dial(c, ring, 60, won / max(1, played))
        c.text(f"{won / played:.0%}" if played else "–", around(ring, 46, 22), 15, "bold", align="centre")
        c.text(Message("statistics.share", won=won, played=played), inset(rate, 2, 0), 13, colour=c.theme.soft)

    def _draw_form(self, c: Canvas, rect: FRect) -> None:
        if not self.rows:
            c.text(Message("statistics.empty"), rect, 13, colour=c.theme.soft, align="centre")
            return
        spots = columns(cut_right(rect, 28 * LATEST), LATEST, 0)
        c.text(Message("statistics.form"), rect, 14, "bold")
        for spot, (entry, won) in zip(spots, self.form, strict=False):
            tick(c, spot.center, 23, won)
            if entry.assisted:
                c.disc((spot.centerx + 8, spot.centery - 10), 15, ENGRAVING)
                c.icon("lightbulb", (spot.centerx + 8, spot.centery - 10), 12, WARNING)
            key, level = "won" if won else "lost", player_name(self.rules, level_of(entry))
            c.tip(spot, Message(f"statistics.form.{key}", level=level, date=date_words(entry.date)))
        for spot in spots[len(self.form) :]:
            c.disc(spot.center, 23, c.theme.well, shapes.faded(c.theme.line, 0.6), 1)

    def _draw_progress(self, c: Canvas, rect: FRect) -> None:
        for cell, (key, icon, done, count) in zip(columns(inset(rect, 0, 2), 2), self.progress, strict=True):
            c.box(cell, c.theme.well)
            room, colour = inset(cell, 10, 7), GOOD if done == count else c.theme.accent
            c.icon(icon, cut_left(room, 26, 9).center, 24, colour)
            meter(c, cut_bottom(room, 9, 5), done / count, colour)
            tally = Message("statistics.out_of", done=done, count=count)
            c.text(tally, cut_right(room, 70), 13, colour=c.theme.soft, align="right")
            c.text(Message(f"menu.{key}"), room, 14, "bold")

    def _draw_among_humans(self, c: Canvas, rect: FRect) -> None:
        c.text(Message("statistics.among_humans", count=self.among_humans), rect, 13, colour=c.theme.soft)

    def _draw_score(self, place: int, one: SoloScore, c: Canvas, rect: FRect) -> None:
        medal(c, cut_left(rect, 26, 4).center, 25, place, place)
        c.text(one.score, cut_left(rect, 56, 10), 18, "figure", c.theme.accent, "centre")
        c.text(date_words(one.entry.date), cut_right(rect, 160), 13, colour=c.theme.soft, align="right")
        c.text(player_name(self.rules, one.level), rect, 14, "bold")


def _draw_heading(words: Message, c: Canvas, rect: FRect) -> None:
    cut_top(rect, 10)
    cut_left(rect, c.text(words, rect, 15, "title", c.theme.accent).w, 10)
    c.rule(FRect(rect.x, rect.centery, max(1, rect.w), 1))


def _draw_bar(level: object, row: Row | None, c: Canvas, rect: FRect) -> None:
    """The wins at one level and size of table. Only a level's first bar bears its name."""
    name, seats = cut_left(rect, 94, 4), cut_left(rect, 82, 6)
    share, tally = cut_right(rect, 44), cut_right(rect, 72, 4)
    if level:
        c.text(level, name, 14, "bold")
    meter(c, inset(rect, 0, 6.5), row.won / row.played if row else 0)
    if row is None:
        c.text(Message("statistics.unplayed"), seats, 13, colour=c.theme.soft)
        return
    table = Message("statistics.seats.solo" if row.seats == 1 else "statistics.seats", count=row.seats)
    c.text(table, seats, 13, colour=c.theme.soft)
    c.text(Message("statistics.out_of", done=row.won, count=row.played), tally, 13, align="right")
    c.text(f"{row.won / row.played:.0%}", share, 13, "bold", c.theme.accent, "right")


class StatisticsView:
    def __init__(self, entries: Sequence[Entry], rules: Mapping[str, Rules], settings: Settings) -> None:
        self.scroll = Scroll("statistics")
        found = statistics(entries)
        self.cards = {game: Card(rules[game], entries, found, settings) for game in rules}

    def draw(self, c: Canvas, window: FRect) -> None:
        theme, height = c.theme, max(window.h, *(card.height for card in self.cards.values()))
        with self.scroll.area(c, FRect(window.topleft, (window.w + BAR, window.h)), height) as content:
            for (game, card), rect in zip(self.cards.items(), columns(content, len(self.cards), 14), strict=True):
                c.theme = PRESENTATIONS[game].theme
                card.draw(c, rect)
            c.theme = theme
