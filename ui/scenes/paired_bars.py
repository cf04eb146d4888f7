"""A chart of the latest games, with the player's bar beside the best rival's."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.messages import Message
from game.storage import Entry
from ui.i18n import in_lines
from ui.kit import shapes
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.layout import at_most, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from ui.scenes.house_rules import short_label
from ui.scenes.shelf_parts import draw_fate

BARS = 10
KEY = 20
SPARSE = 3  # so many pairs leave half of a chart to a note
THICKNESS = 24
SWATCH = 14
RIVAL = "#b79ae8"  # apart from the accent of either game
LEAN = 1.5  # what is left between a bar and the middle of its pair
CHART = 124 + KEY


class Bar(NamedTuple):
    share: float  # of the chart's height
    figure: object


class Pair(NamedTuple):
    entry: Entry
    own: Bar
    rival: Bar | None
    tip: Message


def draw_pairs(name: str, pairs: Sequence[Pair], open_: Callable[[Entry], None], c: Canvas, rect: FRect) -> None:
    """The oldest first, each over the mark of how it ended. The text `statistics.NAME.more` fills a sparse chart."""
    c.box(rect := inset(rect, 0, 2), c.theme.well)
    room, has_rivals = inset(rect, 5, 4), any(pair.rival for pair in pairs)
    keys = [("own", c.theme.accent), ("rival", RIVAL)] * has_rivals
    keys[1:1] = [("helped", c.theme.accent)] * any(pair.entry.assisted for pair in pairs)
    if keys:
        _draw_key(c, cut_bottom(room, KEY - 2, 2), keys)
    cells = columns(room, 2 * SPARSE if len(pairs) <= SPARSE else len(pairs), 2)
    for index, (cell, (entry, own, rival, tip)) in enumerate(zip(cells, pairs, strict=False)):
        tip = in_lines(tip, short_label(entry.quick)) if entry.house_rules else tip
        if c.add(Control(f"{name}.{index}:{entry.game}", cell.copy(), partial(open_, entry), tip)):
            c.box(cell, c.theme.button, c.theme.accent)
        draw_fate(c, cut_bottom(cell, 18, 1).center, 16, entry)
        if rival:
            _draw_figured(c, cut_right(cell, cell.w / 2), rival, RIVAL, -1)
        _draw_figured(c, cell, own, c.theme.accent, bool(rival), entry.assisted)
    if len(pairs) <= SPARSE:
        spare = inset(cells[len(pairs)].union(cells[-1]), 14, 0)
        c.text(Message(f"statistics.{name}.more"), spare, 13, colour=c.theme.soft, align="centre")


def _draw_figured(c: Canvas, room: FRect, bar: Bar, colour: str, lean: int, is_hollow: bool = False) -> None:
    """A bar under its figure. The two of a pair `lean` towards each other."""
    thickness = min(THICKNESS, room.w - 6)
    room = room.move(lean * ((room.w - thickness) / 2 - LEAN), 0)
    figure = cut_top(room, 16, 1).inflate(4, 0)
    drawn = _draw_bar(c, at_most(room, thickness, room.h), bar.share, colour, is_hollow)
    c.text(bar.figure, figure.move(0, drawn.top - room.top), 12, colour=colour, align="centre")


def _draw_key(c: Canvas, rect: FRect, keys: Sequence[tuple[str, str]]) -> None:
    widths = [c.measure(Message(f"statistics.key.{key}"), 12)[0] + 20 for key, _ in keys]
    room = at_most(rect, sum(widths) + len(keys) * (SWATCH + 5), rect.h).move(10, 0)
    for (key, colour), width in zip(keys, widths, strict=True):
        _draw_bar(c, inset(cut_left(room, SWATCH, 5), 0, 3), 1, colour, key == "helped")
        c.text(Message(f"statistics.key.{key}"), cut_left(room, width), 12, colour=colour)


def _draw_bar(c: Canvas, room: FRect, share: float, colour: str, is_hollow: bool) -> FRect:
    bar = cut_bottom(room, max(3, room.h * share))
    if is_hollow:
        c.box(bar, shapes.faded(colour, 0.25), colour, 1.5, 1.5)
    else:
        c.fill(shapes.raised(c.size(bar), c.px(1.5), colour, colour, 1), bar)
    return bar
