"""The graph of a review: each seat's chance to win, move by move."""

from collections.abc import Callable

from pygame import FRect, Surface

from game.messages import Message
from ui import sprites
from ui.board import Presentation
from ui.kit.animation import Point, around, clamp
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from ui.kit.shapes import faded
from ui.kit.theme import BLACK, WHITE
from ui.scenes.grades import GRADES, draw_badge
from ui.scenes.review import Review
from ui.sprites import Size

EMBLEM = 17
TALL = 130  # a plot with room for five lines
WIDE = 500  # one with room for badges and for the moves' numbers
MOST_MARKS = 8
TICK_STEPS = (5, 10, 20, 50, 100, 500)


@sprites.cached
def _shade(size: Size, chances: tuple[float, ...], moves: int, colour: str) -> Surface:
    """The area under a seat's line."""
    line = " ".join(f"{index},{100 * (1 - chance):.1f}" for index, chance in enumerate(chances))
    area = f'<polygon points="0,100 {line} {len(chances) - 1},100" fill="{colour}" fill-opacity="0.17"/>'
    return sprites.drawn(area, (moves, 100), size)


class _Plot:
    def __init__(self, rect: FRect, review: Review) -> None:
        self.rect, self.review, self.rules = rect, review, review.match.rules
        self.moves = max(1, len(review.match.moves))
        self.chances = [one.chances for one in (*review.judged[:1], *review.judged)]  # the start has none of its own
        self.seats = list(self.chances[0]) if self.chances else []

    def at(self, ply: int, chance: float) -> Point:
        return self.rect.x + self.rect.w * ply / self.moves, self.rect.bottom - self.rect.h * chance

    def ply_at(self, x: float, marks: list[int]) -> int:
        """A marked move that is near is preferred."""
        ply = round(clamp((x - self.rect.x) / self.rect.w) * self.moves)
        near = (mark for mark in marks if abs(self.at(mark, 0)[0] - x) < 7)
        return min(near, key=lambda mark: abs(mark - ply), default=ply)

    def draw_grid(self, c: Canvas) -> None:
        rect, faint = self.rect, sprites.mixed(c.theme.line, BLACK, 0.5)
        c.box(rect, c.theme.well, radius=2)
        for share in (0, 0.25, 0.5, 0.75, 1) if rect.h > TALL else (0, 0.5, 1):
            y = self.at(0, share)[1]
            c.rule(FRect(rect.x, y, rect.w, 1), None if share == 0.5 else faint)
            c.text(f"{share:.0%}", around((rect.x - 23, y), 38, 16), 12, colour=c.theme.soft, align="right")
        step = next((step for step in TICK_STEPS if self.moves <= 12 * step), self.moves)
        for ply in range(step, self.moves + 1, step) if rect.w > WIDE else ():
            x = self.at(ply, 0)[0]
            c.rule(FRect(x, rect.y, 1, rect.h), faint)
            c.text(ply, around((x, rect.bottom + 11), 36, 16), 12, colour=c.theme.soft, align="centre")

    def draw_lines(self, c: Canvas) -> None:
        strong = self.seats if len(self.seats) < 3 else [self.review.seat]  # in a crowd, the others' lines are faint
        for seat in strong:
            shares = tuple(one[seat] for one in self.chances)
            c.fill(_shade(c.size(self.rect), shares, self.moves, self.rules.seat_colour(seat)), self.rect)
        for seat in sorted(self.seats, key=strong.__contains__):
            points = [self.at(ply, one[seat]) for ply, one in enumerate(self.chances)]
            colour = self.rules.seat_colour(seat)
            c.path(points, colour if seat in strong else faded(colour, 0.6), 2 if seat in strong else 1.1)

    def draw_ends(self, c: Canvas, presentation: Presentation) -> None:
        """Each seat's emblem where its line stops, moved so that none covers another."""
        seats, last = self.seats, len(self.chances) - 1
        lowest_free, step = self.rect.bottom, min(EMBLEM, self.rect.h / max(1, len(seats) - 1))
        for rank, seat in enumerate(sorted(seats, key=lambda seat: self.chances[last][seat]), 1):
            x, y = self.at(last, self.chances[last][seat])
            y = clamp(y, self.rect.top + step * (len(seats) - rank), lowest_free)
            presentation.draw_emblem(c, self.rules, seat, (x + 11, y), EMBLEM)
            lowest_free = y - step

    def draw_marks(self, c: Canvas, marks: list[int]) -> None:
        """A badge where there is room, the costliest first; otherwise a dot."""
        badges: list[tuple[FRect, str]] = []
        for ply in marks:
            one = self.review.judged[ply]
            grade, spot = str(one.grade), around(self.at(ply, self.chances[ply][one.seat]), 20)
            if self.rect.w > WIDE and not any(spot.colliderect(taken) for taken, _ in badges):
                badges.append((spot.clamp(self.rect), grade))
            else:
                c.disc(spot.center, GRADES[grade].dot, GRADES[grade].colour, faded(BLACK, 0.9), 1.2)
        for spot, grade in badges:
            draw_badge(c, grade, spot.center)


def draw_graph(
    c: Canvas, rect: FRect, presentation: Presentation, review: Review, ply: int | None, seek: Callable[[int], None]
) -> None:
    """With the `ply` on show, the pointer drags it along. Without, a click chooses one."""
    c.panel(rect)
    room = inset(rect, 8, 9)
    c.text(Message("review.graph"), cut_top(room, 14, 7).move(2, -3), 12, "bold", c.theme.soft)
    cut_left(room, 38)
    cut_right(room, 16)
    cut_bottom(room, 12 if room.w > WIDE else 0)
    plot, marks = _Plot(room, review), review.costliest()[:MOST_MARKS]
    marks += [ply] if ply is not None and ply not in marks and review.verdict(ply) else []

    def go(point: Point | None) -> None:
        seek(plot.ply_at(point[0], marks) if point and not c.input.by_keyboard else next(iter(marks), 0))

    c.add(Control("graph", rect, lambda: go(c.input.pointer), drag=None if ply is None else go))
    plot.draw_grid(c)
    if ply is not None:
        c.rule(FRect(min(room.right, plot.at(ply, 0)[0]), room.y, 1.5, room.h), WHITE)
    plot.draw_lines(c)
    plot.draw_ends(c, presentation)
    plot.draw_marks(c, marks)
