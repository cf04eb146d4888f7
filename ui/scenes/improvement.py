"""The part of a game's statistics that comes from its reviews: accuracy over time, and the fault that recurs."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.core import Rules
from game.messages import Message
from game.storage import Entry
from game.storage.report_cards import ReportCard
from game.storage.statistics import level_of
from ui.i18n import in_lines
from ui.kit import shapes
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.figures import bulb
from ui.kit.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from ui.kit.theme import HINT
from ui.scenes.grades import points_of
from ui.scenes.seats import player_name
from ui.scenes.shelf_parts import date_words, draw_fate

BARS = 10
CHART = 118
ADVICE = 66

Reviewed = tuple[Entry, ReportCard]


def draw_accuracies(
    rules: Rules, reviewed: Sequence[Reviewed], review: Callable[[Entry], None], c: Canvas, rect: FRect
) -> None:
    """A bar a game, the oldest first, over the mark of how it ended. A paler one beside it is the best rival's."""
    c.box(rect := inset(rect, 0, 2), c.theme.well)
    cells = columns(inset(rect, 5, 4), BARS, 2)
    for index, (cell, (entry, card)) in enumerate(zip(cells, reviewed, strict=False)):
        figure, level = f"{points_of(card.accuracy)}%", player_name(rules, level_of(entry))
        tip = Message("statistics.accuracy.tip", figure=figure, level=level, date=date_words(entry.date))
        if card.rival is not None:
            tip = in_lines(tip, Message("statistics.accuracy.rival", figure=f"{points_of(card.rival)}%"))
        tip = in_lines(tip, Message("library.house_rules")) if entry.house_rules else tip
        if c.add(Control(f"accuracy.{index}:{rules.game}", cell.copy(), partial(review, entry), tip)):
            c.box(cell, c.theme.button, c.theme.accent)
        foot = cut_bottom(cell, 18, 1)
        draw_fate(c, (foot.centerx - 8 * entry.assisted, foot.centery), 15, entry)
        if entry.assisted:
            bulb(c, (foot.centerx + 8, foot.centery), 15)
        c.text(figure, cut_top(cell, 17), 12, "bold", align="centre")
        room = inset(cell, 7, 0)
        if card.rival is not None:
            _draw_bar(c, cut_right(room, 7, 2), card.rival, c.theme.line)
        _draw_bar(c, room, card.accuracy, c.theme.accent)
    if len(reviewed) <= BARS // 2:
        spare = inset(cells[len(reviewed)].union(cells[-1]), 14, 0)
        c.text(Message("statistics.accuracy.more"), spare, 13, colour=c.theme.soft, align="centre")


def _draw_bar(c: Canvas, room: FRect, share: float, colour: str) -> None:
    c.box(room, shapes.faded(c.theme.line, 0.16), radius=1.5)
    bar = cut_bottom(room, max(3, room.h * share))
    c.fill(shapes.raised(c.size(bar), c.px(1.5), colour, colour, 1), bar)


def draw_advice(
    reviewed: Sequence[Reviewed], habit: str, review: Callable[[Entry], None], c: Canvas, rect: FRect
) -> None:
    """A click opens the review of the last game that had the habit."""
    games, rect = [entry for entry, card in reviewed if card.habit == habit], inset(rect, 0, 2)
    game, count, total = games[-1].game, len(games), len(reviewed)
    hot = c.add(Control(f"habit:{game}", rect.copy(), partial(review, games[-1]), Message("statistics.habit.tip")))
    c.box(rect, c.theme.button if hot else c.theme.well, HINT if hot else shapes.faded(HINT, 0.55))
    c.icon("chevron-right", cut_right(rect, 20).center, 16, c.theme.soft)
    c.icon("graduation-cap", cut_left(rect, 44).center, 24, HINT)
    room = inset(rect, 2, 3).move(-2, 0)
    c.text(Message("statistics.habit", count=count, total=total), cut_top(room, 19), 13, "bold", HINT)
    c.text(Message(f"{game}.habit.{habit}"), room, 13)
