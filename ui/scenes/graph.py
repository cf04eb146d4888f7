"""The graph of a review: each seat's chance to win or its score, move by move."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.messages import Message
from ui.board import Presentation
from ui.kit.animation import Point
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.layout import cut_bottom, cut_left, cut_top, inset
from ui.kit.shapes import faded
from ui.scenes.plot import CROWD, Plot
from ui.scenes.plot_bands import Bands
from ui.scenes.plot_lines import Lines
from ui.scenes.review import Measure, Review

MEASURES: tuple[Measure, ...] = ("chance", "score")


def plot_of(room: FRect, review: Review, ply: int | None) -> Plot:
    is_stacked = review.measure == "chance" and len(review.match.players) >= CROWD
    return (Bands if is_stacked else Lines)(room, review, ply)


def _draw_switch(c: Canvas, row: FRect, review: Review) -> None:
    labels = {measure: Message(f"review.graph.{measure}") for measure in MEASURES}
    for measure, label in labels.items():
        tab, chosen = cut_left(row, c.measure(label, 12, "bold")[0] + 14, 4), measure == review.measure
        choose = partial(setattr, review, "measure", measure)
        hot = c.add(Control(f"graph:{measure}", tab, choose, Message(f"review.graph.{measure}.tip")))
        border = c.theme.accent if chosen or hot else faded(c.theme.line, 0.7)
        c.box(tab, c.theme.accent if chosen else c.theme.button, border, 6)
        c.text(label, tab, 12, "bold", c.theme.accent_ink if chosen else c.theme.ink, "centre")
        if not chosen:
            c.shortcut(pygame.K_g, choose)


def _draw_legend(c: Canvas, row: FRect, plot: Plot) -> None:
    shown, marked = len(plot.marks), len(plot.review.costliest())
    notes = [Message("review.graph.bands")] if isinstance(plot, Bands) else []
    if plot.is_large and plot.timeline.is_folded:
        notes.insert(0, Message("review.graph.folded", ply=plot.decided))
    if plot.is_large and shown < marked:
        notes.append(Message("review.graph.some_marks", count=shown, total=marked))
    for count in range(len(notes), 0, -1):
        if c.measure(legend := " · ".join(map(c.say, notes[:count])), 12)[0] <= row.w:
            c.text(legend, row, 12, colour=c.theme.soft, align="right")
            return


def draw_graph(
    c: Canvas, rect: FRect, presentation: Presentation, review: Review, ply: int | None, seek: Callable[[int], None]
) -> None:
    """With the `ply` on show, the pointer drags it along. Without, it reads the figures off, and a click chooses."""
    c.panel(rect)
    area = rect.copy()
    _draw_switch(c, heading := inset(cut_top(area, 30), 6, 5).move(0, 1), review)
    room = inset(area, 8, 9).move(0, -1)
    cut_bottom(room, 12 if ply is None else 0)
    plot = plot_of(room, review, ply)

    def go(point: Point | None) -> None:
        seek(plot.ply_at(point[0]) if point and not c.input.by_keyboard else next(iter(plot.marks), 0))

    c.add(Control("graph", area, lambda: go(c.input.pointer), drag=None if ply is None else go))
    c.box(plot.rect, c.theme.well, radius=2)
    plot.draw(c, presentation)
    _draw_legend(c, inset(heading, 6, 0), plot)
    if ply is not None:
        plot.draw_cursor(c, ply)
    elif c.watch(plot.rect.copy()) and c.input.pointer:
        x = c.input.pointer[0]
        if (pointed_at := plot.ply_at(x)) < len(plot.values):
            plot.draw_cursor(c, pointed_at)
            c.tip(FRect(x - 1, room.y, 2, room.h), plot.reading(pointed_at))
    plot.draw_marks(c, presentation)
