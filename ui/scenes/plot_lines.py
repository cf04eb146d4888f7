"""A plot with a line for each seat."""

from pygame import Color, FRect, Surface

from ui import sprites
from ui.board import Presentation
from ui.kit.animation import Point, clamp
from ui.kit.canvas import Canvas
from ui.kit.theme import BLACK, WHITE, lifted
from ui.scenes.plot import EMBLEM, FIGURES, Plot
from ui.scenes.review import Review
from ui.scenes.seats import introduce_at
from ui.scenes.timeline import Timeline
from ui.sprites import Size

FEW = 3  # lines
TIE = 10  # between the end of a line and its emblem, on a large plot


@sprites.cached
def _shade(size: Size, heights: tuple[float, ...], base: float, timeline: Timeline, colour: str) -> Surface:
    """The area between a seat's line and zero, which is at the height `base`."""
    line = " ".join(f"{100 * timeline.share(ply):.2f},{100 * (1 - height):.1f}" for ply, height in enumerate(heights))
    zero, end = 100 * (1 - base), 100 * timeline.share(len(heights) - 1)
    area = f'<polygon points="0,{zero} {line} {end},{zero}" fill="{colour}" fill-opacity="0.17"/>'
    return sprites.drawn(area, (100, 100), size)


def _has_a_lookalike(colour: str) -> bool:
    """To many eyes a green passes for a red, and a violet for a blue."""
    hue = Color(colour).hsva[0]
    return 70 < hue < 170 or 255 < hue < 310


class Lines(Plot):
    def __init__(self, room: FRect, review: Review, ply: int | None) -> None:
        ends = 16 + TIE * (ply is None)
        super().__init__(FRect(room.x + FIGURES, room.y, room.w - FIGURES - ends, room.h), review, ply)

    def choose_seats(self, on_show: set[str]) -> list[str]:
        review, seats = self.review, list(self.values[0])
        if review.measure == "chance" and len(seats) == 2:  # the other line would only mirror it
            return [review.seat]
        if self.is_crowd and not self.is_large:  # more would be a tangle
            return [seat for seat in seats if seat in {review.seat, *review.winners, *on_show}]
        return seats

    def point(self, ply: int, seat: str) -> Point:
        return self.at(ply, self.values[ply][seat if seat in self.seats else self.review.seat])

    def edge(self, seat: str) -> list[Point]:
        return [self.point(ply, seat) for ply in range(len(self.values))]

    def draw(self, c: Canvas, presentation: Presentation) -> None:
        self.draw_grid(c, self.rect.x - FIGURES - 4, sprites.mixed(c.theme.line, BLACK, 0.5), c.theme.line)
        self.draw_fold(c)
        self._draw_lines(c)
        self._draw_ends(c, presentation)

    def _draw_lines(self, c: Canvas) -> None:
        """The line of the seat under review is thicker and on top. It is shaded, unless that would dim a crowd's."""
        thick, thin = (2.8, 1.7) if self.is_large else (1.9, 1.1)
        if (chosen := self.review.seat) in self.seats and len(self.seats) <= FEW:
            heights = tuple(self.height(one[chosen]) for one in self.values)
            shade = _shade(c.size(self.rect), heights, self.height(0), self.timeline, self.rules.seat_colour(chosen))
            c.fill(shade, self.rect)
        for seat in sorted(self.seats, key=lambda seat: seat == chosen):
            colour = sprites.mixed(lifted(self.rules.seat_colour(seat)), WHITE, 0.18)
            is_dashed = len(self.seats) > 1 and _has_a_lookalike(self.rules.seat_colour(seat))
            line = thick if seat == chosen else thin
            c.path(self.edge(seat), colour, line, 2.2 * line * is_dashed)

    def _draw_ends(self, c: Canvas, presentation: Presentation) -> None:
        """Each seat's emblem where its line stops, moved so that none covers another, and tied to its line."""
        seats, last, who = self.seats, len(self.values) - 1, introduce_at(self.review.match, 0)
        lowest_free, step = self.rect.bottom - 5, min(EMBLEM, (self.rect.h - 5) / max(1, len(seats) - 1))
        tie = TIE if self.is_large else 0
        for rank, seat in enumerate(sorted(seats, key=lambda seat: self.values[last][seat]), 1):
            x, end = self.at(last, self.values[last][seat])
            y = clamp(end, self.rect.top + step * (len(seats) - rank), lowest_free)
            for part in (0.3, 0.55, 0.8) if tie else ():  # dots, since a line would pass for more of the game
                c.disc((x + part * (tie + 4), end + part * (y - end)), 2.2, c.theme.soft)
            presentation.draw_emblem(c, self.rules, seat, (x + tie + 11, y), EMBLEM, who[seat])
            lowest_free = y - step
