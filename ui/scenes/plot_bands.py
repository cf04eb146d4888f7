"""A crowd's chances as a stack of bands. They add up to one, and as lines they would be a tangle."""

from functools import cached_property
from itertools import accumulate, pairwise

import pygame
from pygame import FRect, Surface

from ui import sprites
from ui.board import Presentation
from ui.kit.animation import Point
from ui.kit.canvas import Canvas
from ui.kit.shapes import faded, gradient
from ui.kit.theme import WHITE, lifted
from ui.scenes.plot import EMBLEM, FIGURES, Plot
from ui.scenes.review import Review
from ui.scenes.seats import introduce_at
from ui.scenes.timeline import Timeline
from ui.sprites import Size

LARGE_EMBLEM = 22
DULLED = 0.36  # the other seats' bands, beside the reviewed seat's
SHADED = "#b4b4b4"  # the light that reaches the foot of the stack


@sprites.cached
def _stack(
    size: Size, edges: tuple[tuple[float, ...], ...], timeline: Timeline, colours: tuple[str, ...], pen: float
) -> Surface:
    """The bands between these edges, from the bottom up. A dark seam parts each from the next."""
    width, height = size
    lines = [
        [f"{width * timeline.share(ply):.1f},{height * (1 - top):.1f}" for ply, top in enumerate(edge)]
        for edge in edges
    ]
    bands = (
        f'<polygon points="{" ".join(upper + lower[::-1])}" fill="{colour}"/>'
        for (lower, upper), colour in zip(pairwise(lines), colours, strict=True)
    )
    seam = f'fill="none" stroke="#000" stroke-opacity="0.7" stroke-width="{pen}" stroke-linejoin="round"'
    seams = (f'<polyline points="{" ".join(line)}" {seam}/>' for line in lines[1:-1])
    stack = sprites.drawn("".join((*bands, *seams)), size, size)
    stack.blit(gradient(stack.size, WHITE, SHADED), special_flags=pygame.BLEND_RGB_MULT)
    return stack


class Bands(Plot):
    """The reviewed seat's is the lowest, so that its upper edge reads off the scale as a line would."""

    def __init__(self, room: FRect, review: Review, ply: int | None) -> None:
        self._emblem = LARGE_EMBLEM if ply is None else EMBLEM
        starts = self._emblem + 3
        super().__init__(FRect(room.x + starts, room.y, room.w - FIGURES - starts, room.h), review, ply)

    def choose_seats(self, on_show: set[str]) -> list[str]:
        """From the bottom up. The others read downwards in the order of the players' table."""
        return sorted(self.review.match.players, key=lambda seat: seat == self.review.seat)[::-1]

    @cached_property
    def _edges(self) -> tuple[tuple[float, ...], ...]:
        """The floor, and then each band's top, by position."""
        stacks = (
            [min(1, top) for top in accumulate((one[seat] for seat in self.seats), initial=0.0)] for one in self.values
        )
        return tuple(zip(*stacks, strict=True))

    def point(self, ply: int, seat: str) -> Point:
        below = self.seats.index(seat)
        return self.at(ply, (self._edges[below][ply] + self._edges[below + 1][ply]) / 2)

    def edge(self, seat: str) -> list[Point]:
        return [self.at(ply, top) for ply, top in enumerate(self._edges[self.seats.index(seat) + 1])]

    def draw(self, c: Canvas, presentation: Presentation) -> None:
        if self.seats:
            colours = tuple(self._colour(c, seat) for seat in self.seats)
            c.fill(_stack(c.size(self.rect), self._edges, self.timeline, colours, c.scale), self.rect)
        self.draw_grid(c, self.rect.right + 5, faded(WHITE, 0.1), faded(WHITE, 0.22))
        self.draw_fold(c)
        if self.seats:
            self._draw_own_edge(c, self.review.seat)
            self._draw_starts(c, presentation)

    def _draw_own_edge(self, c: Canvas, seat: str) -> None:
        """It stops where the band ends for good, or it would underline another's."""
        last = max((ply for ply, one in enumerate(self.values) if one[seat]), default=0)
        colour = sprites.mixed(self.rules.seat_colour(seat), WHITE, 0.6)
        c.path(self.edge(seat)[: last + 2], colour, 2.2 if self.is_large else 1.5)

    def _colour(self, c: Canvas, seat: str) -> str:
        red, green, blue, *_ = sprites.mixed(
            lifted(self.rules.seat_colour(seat)), c.theme.well, 0 if seat == self.review.seat else DULLED
        )
        return f"#{red:02x}{green:02x}{blue:02x}"

    def _draw_starts(self, c: Canvas, presentation: Presentation) -> None:
        """The emblems, in the order of the bands, which start out about even."""
        who, step = introduce_at(self.review.match, 0), self.rect.h / len(self.seats)
        for below, seat in enumerate(self.seats):
            centre = self.rect.x - 4 - self._emblem / 2, self.rect.bottom - step * (below + 0.5)
            presentation.draw_emblem(c, self.rules, seat, centre, min(self._emblem, step + 2), who[seat])
