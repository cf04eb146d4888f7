"""The part of a game's statistics that comes from its reviews: accuracy over time, and the fault that recurs."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.core import Rules
from game.messages import Message
from game.storage import Entry
from game.storage.report_cards import ReportCard
from game.storage.statistics import level_of
from ui.kit import shapes
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.figures import bulb
from ui.kit.layout import columns, cut_bottom, cut_left, cut_top, inset
from ui.kit.theme import HINT
from ui.scenes.grades import points_of
from ui.scenes.seats import player_name
from ui.scenes.shelf_parts import date_words, draw_fate

BARS = 10
CHART = 92
ADVICE = 66

Reviewed = tuple[Entry, ReportCard]


def draw_accuracies(
    rules: Rules, reviewed: Sequence[Reviewed], review: Callable[[Entry], None], c: Canvas, rect: FRect
) -> None:
    """A bar a game, the oldest first, over the mark of how it ended."""
    c.box(rect := inset(rect, 0, 2), c.theme.well)
    cells = columns(inset(rect, 5, 4), BARS, 2)
    for index, (cell, (entry, card)) in enumerate(zip(cells, reviewed, strict=False)):
        figure, level = f"{points_of(card.accuracy)}%", player_name(rules, level_of(entry))
        tip = Message("statistics.accuracy.tip", figure=figure, level=level, date=date_words(entry.date))
        if c.add(Control(f"accuracy.{index}:{rules.game}", cell.copy(), partial(review, entry), tip)):
            c.box(cell, c.theme.button, c.theme.accent)
        foot = cut_bottom(cell, 18, 1)
        draw_fate(c, (foot.centerx - 8 * entry.assisted, foot.centery), 15, entry)
        if entry.assisted:
            bulb(c, (foot.centerx + 8, foot.centery), 15)
        bar, colour = inset(cut_bottom(cell, max(3, (cell.h - 16) * card.accuracy)), 8, 0), c.theme.accent
        c.fill(shapes.raised(c.size(bar), c.px(1.5), colour, colour, 1), bar)
        c.text(figure, cut_bottom(cell, 16), 12, "bold", align="centre")
    if len(reviewed) <= BARS // 2:
        spare = inset(cells[len(reviewed)].union(cells[-1]), 14, 0)
        c.text(Message("statistics.accuracy.more"), spare, 13, colour=c.theme.soft, align="centre")


def draw_advice(game: str, habit: str, count: int, total: int, c: Canvas, rect: FRect) -> None:
    c.box(rect := inset(rect, 0, 2), c.theme.well, shapes.faded(HINT, 0.55))
    c.icon("graduation-cap", cut_left(rect, 44).center, 24, HINT)
    room = inset(rect, 2, 3).move(-2, 0)
    c.text(Message("statistics.habit", count=count, total=total), cut_top(room, 19), 13, "bold", HINT)
    c.text(Message(f"{game}.habit.{habit}"), room, 13)
