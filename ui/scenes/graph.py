"""The graph of a review: each seat's chance to win or its score, move by move."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import count, pairwise

import pygame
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
from ui.scenes.grades import GRADES, draw_badge, points_of
from ui.scenes.review import MOMENTS, Measure, Review
from ui.scenes.seats import introduce_at
from ui.sprites import Size

EMBLEM = 17
BADGE = 20
OWNER = 15  # the emblem on another seat's badge
TIE = 10  # between the end of a line and its emblem, on a large plot
TALL = 100  # a plot with room for five lines
FEWEST_BADGES, MOST_BADGES = 8, 14  # between these, as many as the reviewed seat needs
MOST_DOTS = 4
CROWD = 4
TICK = 36  # the width of a move's number
TICK_STEPS = (5, 10, 20, 50, 100, 500)
MEASURES: tuple[Measure, ...] = ("chance", "score")


@sprites.cached
def _shade(size: Size, heights: tuple[float, ...], base: float, moves: int, colour: str) -> Surface:
    """The area between a seat's line and zero, which is at the height `base`."""
    line = " ".join(f"{index},{100 * (1 - height):.1f}" for index, height in enumerate(heights))
    zero = 100 * (1 - base)
    area = f'<polygon points="0,{zero} {line} {len(heights) - 1},{zero}" fill="{colour}" fill-opacity="0.17"/>'
    return sprites.drawn(area, (moves, 100), size)


def score_levels(scores: Sequence[Mapping[str, int]], bands: int) -> list[int]:
    """Evenly spaced whole figures that take in zero, with at most so many bands between them.

    They reach the highest score, but only the figure nearest the lowest: a dip below zero is not worth a whole band.
    """
    lowest, highest = min(0, *(min(one.values()) for one in scores)), max(1, *(max(one.values()) for one in scores))
    steps = (digit * 10**power for power in count() for digit in (1, 2, 3, 4, 5, 6, 8))
    step = next(step for step in steps if math.ceil(highest / step) - round(lowest / step) <= bands)
    return list(range(round(lowest / step) * step, highest + step, step))


def _owner(badge: FRect) -> FRect:
    return around((badge.right + 2, badge.top + 1), OWNER)


class _Plot:
    """Beside the board, with the position `ply` on show, it is small. In the overview it is large."""

    def __init__(self, rect: FRect, review: Review, ply: int | None) -> None:
        self.rect, self.review, self.rules, self.is_large = rect, review, review.match.rules, ply is None
        self.tie = TIE if self.is_large else 0
        self.moves, bands = max(1, len(review.match.moves)), 4 if rect.h > TALL else 2
        self.values: Sequence[Mapping[str, float]]  # every seat's, by position
        self.levels: Sequence[float]
        if review.measure == "score":
            self.values, self.levels = review.scores, score_levels(review.scores, bands)
        else:
            self.values = [one.chances for one in (*review.judged[:1], *review.judged)]  # the start has none of its own
            self.levels = [band / bands for band in range(bands + 1)]
        self.seats = list(self.values[0]) if self.values else []
        self.bend, self.floor = 1.0, min([self.levels[0], *(min(one.values()) for one in self.values)])
        if review.measure == "chance" and len(self.seats) == 2:  # the other line would only mirror it
            self.seats = [review.seat]
        elif review.measure == "chance" and len(self.seats) >= CROWD:  # the low chances are stretched
            self.bend, self.levels = 0.5, [0, 0.1, 0.25, 0.5, 1] if bands > 2 else [0, 0.25, 1]
        on_show = [ply] if ply is not None and review.verdict(ply) else []
        marks = review.costliest()
        if len(self.seats) >= CROWD and not self.is_large:  # more would be a tangle
            wanted = {review.seat, *review.winners, *(review.judged[mark].seat for mark in on_show)}
            self.seats = [seat for seat in self.seats if seat in wanted]
            marks = [mark for mark in marks if review.judged[mark].seat in wanted]
        fewest = MOMENTS if len(self.seats) >= CROWD else FEWEST_BADGES  # a crowd's plot is narrow
        listed = [mark for mark in review.turning_points() if review.verdict(mark)] if self.is_large else []
        most = int(clamp(len({*review.marked(), *listed}), fewest, MOST_BADGES)) if self.is_large else MOST_DOTS
        marks.sort(key=lambda mark: mark not in listed)
        self.marks = on_show + [mark for mark in marks[:most] if mark != ply]

    def figure(self, value: float) -> object:
        return value if self.review.measure == "score" else f"{value:.0%}"

    def height(self, value: float) -> float:
        return math.pow((value - self.floor) / (self.levels[-1] - self.floor), self.bend)

    def at(self, ply: int, value: float) -> Point:
        return self.rect.x + self.rect.w * ply / self.moves, self.rect.bottom - self.rect.h * self.height(value)

    def ply_at(self, x: float) -> int:
        """Near the mark of a move, it is the position before that move."""
        ply = round(clamp((x - self.rect.x) / self.rect.w) * self.moves)
        near = (mark for mark in self.marks if abs(self.at(mark + 1, 0)[0] - x) < 7)
        return min(near, key=lambda mark: abs(mark + 1 - ply), default=ply)

    def draw_grid(self, c: Canvas) -> None:
        rect, faint = self.rect, sprites.mixed(c.theme.line, BLACK, 0.5)
        c.box(rect, c.theme.well, radius=2)
        for level in self.levels:
            y = self.at(0, level)[1]
            c.rule(FRect(rect.x, y, rect.w, 1), None if level in (0, 0.5) else faint)
            c.text(self.figure(level), around((rect.x - 23, y), 38, 16), 12, colour=c.theme.soft, align="right")
        step = next((step for step in TICK_STEPS if self.moves <= min(12, rect.w // TICK) * step), self.moves)
        for ply in range(step, self.moves + 1, step) if self.is_large else ():
            x = self.at(ply, 0)[0]
            c.rule(FRect(x, rect.y, 1, rect.h), faint)
            c.text(ply, around((x, rect.bottom + 11), TICK, 16), 12, colour=c.theme.soft, align="centre")

    def draw_lines(self, c: Canvas) -> None:
        """The line of the seat under review is thicker, shaded and on top. In a crowd, the losers' lines recede."""
        thick, thin = (2.8, 1.7) if self.is_large else (1.9, 1.1)
        if (chosen := self.review.seat) in self.seats:
            heights = tuple(self.height(one[chosen]) for one in self.values)
            shade = _shade(c.size(self.rect), heights, self.height(0), self.moves, self.rules.seat_colour(chosen))
            c.fill(shade, self.rect)
        for seat in sorted(self.seats, key=lambda seat: seat == chosen):
            points = [self.at(ply, one[seat]) for ply, one in enumerate(self.values)]
            recedes = len(self.seats) >= CROWD and seat != chosen and seat not in self.review.winners
            colour = sprites.mixed(self.rules.seat_colour(seat), *((c.theme.well, 0.3) if recedes else (WHITE, 0.18)))
            c.path(points, colour, thick if seat == chosen else thin)

    def draw_ends(self, c: Canvas, presentation: Presentation) -> None:
        """Each seat's emblem where its line stops, moved so that none covers another, and tied to its line."""
        seats, last, who = self.seats, len(self.values) - 1, introduce_at(self.review.match, 0)
        lowest_free, step = self.rect.bottom - 5, min(EMBLEM, (self.rect.h - 5) / max(1, len(seats) - 1))
        for rank, seat in enumerate(sorted(seats, key=lambda seat: self.values[last][seat]), 1):
            x, end = self.at(last, self.values[last][seat])
            y = clamp(end, self.rect.top + step * (len(seats) - rank), lowest_free)
            for part in (0.3, 0.55, 0.8) if self.tie else ():  # dots, since a line would pass for more of the game
                c.disc((x + part * (self.tie + 4), end + part * (y - end)), 2.2, c.theme.soft)
            presentation.draw_emblem(c, self.rules, seat, (x + self.tie + 11, y), EMBLEM, who[seat])
            lowest_free = y - step

    def draw_marks(self, c: Canvas, presentation: Presentation) -> None:
        """Badges, or on a small plot dots, with the gravest on top. Each stands where its move led."""
        judged = {ply: self.review.judged[ply] for ply in self.marks if ply + 1 < len(self.values)}
        lines = {ply: one.seat if one.seat in self.seats else self.review.seat for ply, one in judged.items()}
        points = {ply: self.at(ply + 1, self.values[ply + 1][seat]) for ply, seat in lines.items()}
        if self.is_large:
            hand_over = self._draw_hand_over(c)
            spots = self._place_badges(c, points, [label.inflate(14, 14) for _, label in hand_over])
            for words, label in hand_over:  # over the badges' ties
                c.caption(words, label, border=c.theme.soft, solid=True)
            for ply, spot in spots.items():
                draw_badge(c, str(judged[ply].mark), spot.center, BADGE)
                if (seat := judged[ply].seat) != self.review.seat:
                    presentation.draw_emblem(c, self.rules, seat, _owner(spot).center, OWNER)
            return
        for ply in sorted(judged, key=lambda ply: judged[ply].gravity):
            look = GRADES[str(judged[ply].mark)]
            c.disc(points[ply], look.dot, look.colour, faded(BLACK, 0.9), 1.2)

    def _draw_hand_over(self, c: Canvas) -> list[tuple[Message, FRect]]:
        """Rules off where the reviewed seat's line becomes the computer's. Gives the rule's label and its place."""
        is_growing = len(self.values) <= self.moves  # the lines' emblems would pass under the label
        if is_growing or not (change := self.review.hand_over()):
            return []
        words = Message("review.graph.gave_up" if change.gave_up else "review.graph.handed_over")
        x = self.at(change.ply, self.floor)[0]
        label = self.clearest_beside(x, (c.measure(words, 12, "bold")[0] + 14, 17))
        c.rule(FRect(x, self.rect.y, 1.5, self.rect.h), c.theme.soft)
        return [(words, label)]

    def clearest_beside(self, x: float, size: Point) -> FRect:
        """The place, right or left of `x`, that the reviewed seat's line crosses least, and then the others'."""
        lines = {
            seat: list(pairwise(self.at(ply, one[seat]) for ply, one in enumerate(self.values))) for seat in self.seats
        }

        def clutter(spot: FRect) -> tuple[bool, int, int]:
            crossings = {seat: sum(bool(spot.clipline(*part)) for part in line) for seat, line in lines.items()}
            return spot.left < x < spot.right, crossings[self.review.seat], sum(crossings.values())

        tops = self.rect.y + 3, self.rect.bottom - 3 - size[1], self.rect.centery - size[1] / 2
        spots = [FRect((left, top), size).clamp(self.rect) for left in (x + 3, x - 3 - size[0]) for top in tops]
        return min(spots, key=clutter)

    def _place_badges(self, c: Canvas, points: Mapping[int, Point], taken: list[FRect]) -> dict[int, FRect]:
        """One whose place is taken stands in the nearest free one above or below it, tied to its point."""
        placed = dict[int, FRect]()
        bounds = self.rect.union(self.rect.move(0, -BADGE / 2))  # the moves' numbers are below
        shifts = sorted(range(-int(bounds.h), int(bounds.h), 2), key=abs)
        for ply, point in points.items():
            spots = (around(point, BADGE + 1).move(0, shift).clamp(bounds) for shift in shifts)
            free = (spot for spot in spots if not any(part.collidelistall(taken) for part in self._parts(ply, spot)))
            if spot := next(free, None):
                placed[ply] = spot
                taken += self._parts(ply, spot)
                if not spot.collidepoint(point):
                    colour = GRADES[str(self.review.judged[ply].mark)].colour
                    c.path([point, spot.center], colour, 1.8)
                    c.disc(point, 6, colour, BLACK, 1)
        return placed

    def _parts(self, ply: int, badge: FRect) -> list[FRect]:
        return [badge] if self.review.judged[ply].seat == self.review.seat else [badge, _owner(badge)]

    def draw_cursor(self, c: Canvas, ply: int) -> None:
        """Before a marked move, it spans that move."""
        cursor = FRect(min(self.rect.right, self.at(ply, 0)[0]), self.rect.y, 1.5, self.rect.h)
        if self.review.verdict(ply):
            c.box(cursor.union(cursor.move(self.rect.w / self.moves, 0)), faded(WHITE, 0.22), radius=0)
        c.rule(cursor, WHITE)

    def reading(self, ply: int) -> Message:
        """The figures at one position, the highest first. Before a marked move, its grade and the figures after it."""
        verdict, seats = self.review.verdict(ply), introduce_at(self.review.match, ply)
        values = self.values[ply + bool(verdict)]
        figures = tuple(
            Message("review.figure", name=seats[seat].name, figure=self.figure(values[seat]))
            for seat in sorted(values, key=values.__getitem__, reverse=True)
        )
        where = Message("replay.position", ply=ply, total=self.moves)
        if verdict:
            grade = Message(f"review.{verdict.mark}", points=points_of(verdict.loss))
            moment = Message("review.moment", ply=ply + 1, name=seats[verdict.seat].name)
            where = Message("lines", first=moment, second=grade)
            if luck := self.review.luck(ply):
                where = Message("lines", first=where, second=Message(f"review.{luck}"))
        else:
            where = self.review.excusing(ply, where)
        return Message("lines", first=where, second=Message("review.figures", figures=figures))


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


def draw_graph(
    c: Canvas, rect: FRect, presentation: Presentation, review: Review, ply: int | None, seek: Callable[[int], None]
) -> None:
    """With the `ply` on show, the pointer drags it along. Without, it reads the figures off, and a click chooses."""
    c.panel(rect)
    area = rect.copy()
    _draw_switch(c, heading := inset(cut_top(area, 30), 6, 5).move(0, 1), review)
    room = inset(area, 8, 9).move(0, -1)
    cut_left(room, 38)
    cut_right(room, 16 + TIE * (ply is None))
    cut_bottom(room, 12 if ply is None else 0)
    plot = _Plot(room, review, ply)

    def go(point: Point | None) -> None:
        seek(plot.ply_at(point[0]) if point and not c.input.by_keyboard else next(iter(plot.marks), 0))

    c.add(Control("graph", area, lambda: go(c.input.pointer), drag=None if ply is None else go))
    plot.draw_grid(c)
    stretched = Message("review.graph.stretched")
    if plot.bend != 1 and c.measure(stretched, 12)[0] <= heading.w - 12:
        c.text(stretched, inset(heading, 6, 0), 12, colour=c.theme.soft, align="right")
    if ply is not None:
        plot.draw_cursor(c, ply)
    elif c.watch(room.copy()) and c.input.pointer:
        x = c.input.pointer[0]
        if (pointed_at := plot.ply_at(x)) < len(plot.values):
            plot.draw_cursor(c, pointed_at)
            c.tip(FRect(x - 1, room.y, 2, room.h), plot.reading(pointed_at))
    plot.draw_lines(c)
    plot.draw_ends(c, presentation)
    plot.draw_marks(c, presentation)
