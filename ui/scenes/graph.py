"""The graph of a review: each seat's chance to win, move by move."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Event, FRect, Surface

from game.coach.review import Judged
from game.core import Rules
from game.messages import Message
from ui import sprites
from ui.board import Presentation
from ui.kit.animation import Point, around, clamp
from ui.kit.canvas import Canvas
from ui.kit.controls import CONFIRM_KEYS, Action, Control
from ui.kit.layout import cut_left, cut_right, cut_top, inset
from ui.kit.shapes import faded
from ui.kit.theme import BLACK, DANGER, WARNING, WHITE
from ui.sprites import Size

GRADES = {"inaccuracy": ("#9fd0ff", 7), "mistake": (WARNING, 9), "blunder": (DANGER, 12)}  # colour and size of a mark
BADGE = 15
TALL = 130  # a plot with room for five lines


@sprites.cached
def _shade(size: Size, chances: tuple[float, ...], moves: int, colour: str) -> Surface:
    """The area under a seat's line."""
    line = " ".join(f"{index},{100 * (1 - chance):.1f}" for index, chance in enumerate(chances))
    area = f'<polygon points="0,100 {line} {len(chances) - 1},100" fill="{colour}" fill-opacity="0.17"/>'
    return sprites.drawn(area, (moves, 100), size)


def draw_graph(
    c: Canvas,
    rect: FRect,
    presentation: Presentation,
    rules: Rules,
    judged: Sequence[Judged],
    chosen: str,
    dots: Sequence[int],
    moves: int,
    ply: int,
    seek: Callable[[int], None],
    next_mark: Action,
) -> None:
    """A click goes to the position before a move, and by preference to a move near it that has one of the `dots`."""
    c.panel(rect)
    plot = inset(rect, 8, 9)
    c.text(Message("review.graph"), cut_top(plot, 14, 7).move(2, -3), 12, "bold", c.theme.soft)
    axis = cut_left(plot, 34, 4)
    cut_right(plot, 14)

    def at(index: int, chance: float) -> Point:
        return plot.x + plot.w * index / max(1, moves), plot.bottom - plot.h * chance

    def drag(point: Point) -> None:
        marked = [index for index in dots if abs(at(index, 0)[0] - point[0]) < 6]
        index = round(clamp((point[0] - plot.x) / plot.w) * moves)
        seek(min(marked, key=lambda other: abs(other - index), default=index))

    def handle(event: Event) -> bool:
        confirmed = event.type == pygame.KEYDOWN and event.key in CONFIRM_KEYS
        if confirmed:
            next_mark()
        return confirmed

    c.add(Control("graph", rect, drag=drag, handle=handle))
    c.box(plot, c.theme.well, radius=2)
    for share in (0, 0.25, 0.5, 0.75, 1) if plot.h > TALL else (0, 0.5, 1):
        y = at(0, share)[1]
        c.rule(FRect(plot.x, y, plot.w, 1), None if share == 0.5 else sprites.mixed(c.theme.line, BLACK, 0.5))
        c.text(f"{share:.0%}", around((axis.centerx, y), axis.w + 4, 16), 12, colour=c.theme.soft, align="right")
    chances = [one.chances for one in (*judged[:1], *judged)]  # by position, the first of which has none of its own
    seats = chances[0] if chances else {}
    strong = list(seats) if len(seats) < 3 else [chosen]  # in a crowd, the others' lines are faint
    for seat in strong:
        c.fill(_shade(c.size(plot), tuple(one[seat] for one in chances), moves, rules.seat_colour(seat)), plot)
    c.rule(FRect(min(plot.right, at(ply, 0)[0]), plot.y, 1.5, plot.h), WHITE)
    for seat in sorted(seats, key=strong.__contains__):
        points, colour = [at(index, one[seat]) for index, one in enumerate(chances)], rules.seat_colour(seat)
        c.path(points, colour if seat in strong else faded(colour, 0.5), 1.9 if seat in strong else 1)
    lowest_free, step = plot.bottom, min(BADGE, plot.h / max(1, len(seats) - 1))
    for rank, seat in enumerate(sorted(seats, key=lambda seat: judged[-1].chances[seat]), 1):
        x, y = at(len(judged), judged[-1].chances[seat])
        y = clamp(y, plot.top + step * (len(seats) - rank), lowest_free)  # so that no badge covers another
        presentation.draw_emblem(c, rules, seat, (x + 9, y), BADGE + 2)
        lowest_free = y - step
    for index in reversed(dots):
        one = judged[index]
        colour, size = GRADES[str(one.grade)]
        c.disc(at(index, chances[index][one.seat]), size, colour, faded(BLACK, 0.9), 1.2)
