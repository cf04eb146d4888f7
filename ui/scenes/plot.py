"""What every plot of a review has: its scales, the marks of moves, and the figures under the pointer."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import count, pairwise, product, zip_longest

from pygame import FRect

from game.messages import Message
from ui.board import Presentation
from ui.i18n import in_lines
from ui.kit.animation import Point, around, clamp
from ui.kit.canvas import Canvas
from ui.kit.layout import cut_left, cut_right
from ui.kit.shapes import faded
from ui.kit.theme import BLACK, WHITE
from ui.scenes.absences import departure, stretches_stood_in
from ui.scenes.grades import GRADES, adding_up, draw_badge, points_of
from ui.scenes.review import Review
from ui.scenes.seats import introduce_at
from ui.scenes.timeline import BREATH, Timeline, decided_by, fold_of
from ui.scenes.turning_points import MOMENTS
from ui.sprites import Colour

EMBLEM = 17
BADGE = 20
ELBOW_ROOM = 2.4 * BADGE
DOT = 9
ASIDE = 30  # the farthest that a badge stands from its move
OWNER = 15  # the emblem on another seat's badge
TALL = 100  # a plot with room for five levels
FEWEST_BADGES, MOST_BADGES = 8, 14  # between these, as many as the reviewed seat needs
MOST_DOTS = 4
CROWD = 4
TICK = 36  # the width of a move's number
TICK_STEPS = (5, 10, 20, 50, 100, 500)
TOOTH = 6
FIGURES = 38  # the width of a level's


def score_levels(scores: Sequence[Mapping[str, int]], gaps: int) -> list[int]:
    """Evenly spaced whole figures that take in zero, with at most so many gaps between them.

    They reach the highest score, but only the figure nearest the lowest: a dip below zero is not worth a whole gap.
    """
    lowest, highest = min(0, *(min(one.values()) for one in scores)), max(1, *(max(one.values()) for one in scores))
    steps = (digit * 10**power for power in count() for digit in (1, 2, 3, 4, 5, 6, 8))
    step = next(step for step in steps if math.ceil(highest / step) - round(lowest / step) <= gaps)
    return list(range(round(lowest / step) * step, highest + step, step))


def _owner(badge: FRect) -> FRect:
    return around((badge.right + 2, badge.top + 1), OWNER)


@lru_cache(maxsize=4)
def _nearest_first(height: int) -> list[tuple[int, int]]:
    """A badge moves little sideways, where it would seem to mark another move."""
    shifts = product(range(-ASIDE, ASIDE + 1, 6), range(-height, height, 2))
    return sorted(shifts, key=lambda shift: math.hypot(1.5 * shift[0], shift[1]))


class Plot(ABC):
    """Beside the board, with the position `ply` on show, it is small. In the overview it is large."""

    def __init__(self, rect: FRect, review: Review, ply: int | None) -> None:
        self.rect, self.review, self.rules, self.is_large = rect, review, review.match.rules, ply is None
        self.moves, gaps = max(1, len(review.match.moves)), 4 if rect.h > TALL else 2
        self.is_crowd = len(review.match.players) >= CROWD
        self.values: Sequence[Mapping[str, float]]  # every seat's, by position
        self.levels: Sequence[float]
        if review.measure == "score":
            self.values, self.levels = review.scores, score_levels(review.scores, gaps)
        else:
            self.values = [review.chances_at(ply) for ply in range(len(review.judged) + bool(review.judged))]
            self.levels = [gap / gaps for gap in range(gaps + 1)]
        self.timeline = Timeline(self.moves, self._fold())
        self.floor = min([self.levels[0], *(min(one.values()) for one in self.values)])
        on_show = [ply] if ply is not None and review.verdict(ply) else []
        self.seats = self.choose_seats({review.judged[mark].seat for mark in on_show}) if self.values else []
        self._moments = review.turning_points() if self.is_large else []
        self.marks = on_show + [mark for mark in self._choose_marks() if mark != ply]

    @abstractmethod
    def choose_seats(self, on_show: set[str]) -> list[str]:
        """Those that are drawn, given whose marked move is on show."""

    @abstractmethod
    def point(self, ply: int, seat: str) -> Point:
        """Where the mark of a seat's move stands, if the move led to this position."""

    @abstractmethod
    def edge(self, seat: str) -> list[Point]:
        """The line that shows how a seat fared."""

    @abstractmethod
    def draw(self, c: Canvas, presentation: Presentation) -> None:
        """The scales, the seats and their emblems."""

    @cached_property
    def decided(self) -> int:
        return decided_by([one.chances for one in self.review.judged])

    def _fold(self) -> int:
        """Scores go on changing to the end. Another seat's wasteful moves are not worth the room."""
        review = self.review
        if review.measure == "score" or not review.is_done or len(review.judged) < self.moves:
            return self.moves
        of_note = [ply for ply in review.costliest() if not review.judged[ply].waste] + review.marked()
        return fold_of([one.chances for one in review.judged], of_note)

    def _choose_marks(self) -> list[int]:
        review, marks = self.review, self.review.costliest()
        if not self.is_large:
            return [mark for mark in marks if not self.is_crowd or review.judged[mark].seat in self.seats][:MOST_DOTS]
        listed = [mark for mark in self._moments if review.verdict(mark)]
        if review.measure == "score":  # early scores lie close together, and leave little room for badges
            marks = [mark for mark in marks if mark in listed or review.judged[mark].seat == review.seat]
        fewest = MOMENTS if self.is_crowd else FEWEST_BADGES  # a crowd's plot is narrow
        most = int(clamp(len({*review.marked(), *listed}), fewest, MOST_BADGES))
        return sorted(marks, key=lambda mark: mark not in listed)[:most]

    def figure(self, value: float) -> object:
        return value if self.review.measure == "score" else f"{value:.0%}"

    def height(self, value: float) -> float:
        return (value - self.floor) / (self.levels[-1] - self.floor)

    def at(self, ply: int, value: float) -> Point:
        return self.rect.x + self.rect.w * self.timeline.share(ply), self.rect.bottom - self.rect.h * self.height(value)

    def ply_at(self, x: float) -> int:
        """Near the mark of a move, it is the position before that move."""
        ply = self.timeline.ply_at((x - self.rect.x) / self.rect.w)
        near = (mark for mark in self.marks if abs(self.at(mark + 1, 0)[0] - x) < 7)
        return min(near, key=lambda mark: abs(mark + 1 - ply), default=ply)

    def draw_grid(self, c: Canvas, figures_at: float, faint: Colour, strong: Colour) -> None:
        """The levels' figures start at the x `figures_at`, on either side of the plot."""
        rect = self.rect
        for level in self.levels:
            y = self.at(0, level)[1]
            c.box(FRect(rect.x, y, rect.w, 1), strong if level in (0, 0.5) else faint, radius=0)
            cell = FRect(figures_at, y - 8, FIGURES, 16)
            c.text(self.figure(level), cell, 12, colour=c.theme.soft, align="right" if cell.x < rect.x else "left")
        for ply in self._ticks() if self.is_large else ():
            x = self.at(ply, 0)[0]
            c.box(FRect(x, rect.y, 1, rect.h), faint, radius=0)
            overhang = max(0, x + c.measure(ply, 12)[0] / 2 - rect.right) * (figures_at > rect.x)  # into the figures
            c.text(ply, around((x - overhang, rect.bottom + 11), TICK, 16), 12, colour=c.theme.soft, align="centre")

    def _ticks(self) -> list[int]:
        """Round numbers, and both ends of a narrowed ending."""
        fold, width = self.timeline.fold, self.rect.w * self.timeline.wide
        step = next((step for step in TICK_STEPS if fold <= min(12, width // TICK) * step), fold)
        ticks = list(range(step, fold + 1, step))
        if self.timeline.is_folded:
            last = self.decided if fold - self.decided <= BREATH else fold  # as the legend has it
            return [*(ply for ply in ticks if width * (last - ply) / fold >= TICK), last, self.moves]
        return ticks

    def draw_fold(self, c: Canvas) -> None:
        """A narrowed ending is paler, behind the zigzag of a broken scale."""
        if self.timeline.is_folded:
            rect, x = self.rect, self.at(self.timeline.fold, 0)[0]
            c.box(FRect(x, rect.y, rect.right - x, rect.h), faded(WHITE, 0.07), radius=0)
            teeth = round(rect.h / TOOTH)
            zigzag = [(x + 2.5 * (-1) ** tooth, rect.y + rect.h * tooth / teeth) for tooth in range(teeth + 1)]
            c.path(zigzag, c.theme.soft, 1.2)

    def draw_marks(self, c: Canvas, presentation: Presentation) -> None:
        """Badges, or on a small plot dots, with the gravest on top. Each stands where its move led."""
        points = self._marked_points()
        judged = {ply: self.review.judged[ply] for ply in points}
        if self.is_large:
            hand_over = self._draw_hand_over(c)
            for dot in (dots := self._dots()):
                c.disc(dot.center, DOT, c.theme.ink, faded(BLACK, 0.9), 1.5)
            spots = self._place_badges(c, points, [*dots, *(label.inflate(14, 14) for _, label, _ in hand_over)])
            for words, label, x in hand_over:  # over the badges' ties
                whose = (cut_left if x < label.centerx else cut_right)(label, OWNER).center  # beside the rule
                c.disc(whose, OWNER + 1, c.theme.well)
                presentation.draw_emblem(c, self.rules, self.review.seat, whose, OWNER)
                c.caption(words, label, border=c.theme.soft, solid=True)
            for ply in points.keys() - spots.keys():
                self._draw_dot(c, ply, points[ply])
            for ply, spot in spots.items():
                draw_badge(c, str(judged[ply].mark), spot.center, BADGE)
                if (seat := judged[ply].seat) != self.review.seat:
                    c.disc(_owner(spot).center, OWNER + 1, c.theme.well)  # or it is lost on its own colour
                    presentation.draw_emblem(c, self.rules, seat, _owner(spot).center, OWNER)
            return
        for ply in sorted(judged, key=lambda ply: judged[ply].gravity):
            self._draw_dot(c, ply, points[ply])

    def _draw_dot(self, c: Canvas, ply: int, point: Point) -> None:
        look = GRADES[str(self.review.judged[ply].mark)]
        c.disc(point, look.dot, look.colour, faded(BLACK, 0.9), 1.2)

    def _marked_points(self) -> dict[int, Point]:
        drawn = (ply for ply in self.marks if ply + 1 < len(self.values))
        return {ply: self.point(ply + 1, self.review.judged[ply].seat) for ply in drawn}

    def _dots(self) -> list[FRect]:
        """A turning point with no mark has no badge, so a dot shows where it is."""
        unmarked = (ply for ply in self._moments if not self.review.verdict(ply) and ply + 1 < len(self.values))
        return [around(self.point(ply + 1, self.review.shift(ply).seat), DOT) for ply in unmarked]

    def _draw_hand_over(self, c: Canvas) -> list[tuple[Message, FRect, float]]:
        """Rules off where the reviewed seat became the computer's or went out. Gives the label, its place and x."""
        is_growing = len(self.values) <= self.moves  # the lines' emblems would pass under the label
        if is_growing or (leaving := departure(self.review)) is None:
            return []
        for stretch in stretches_stood_in(self.review):
            left, right = (self.at(ply, self.floor)[0] for ply in stretch)
            c.box(FRect(left, self.rect.y, right - left, self.rect.h), faded(c.theme.soft, 0.13), radius=0)
        how, ply = leaving
        words, x = Message(f"review.graph.{how}", ply=ply + 1), self.at(ply, self.floor)[0]
        label = self.clearest_beside(x, (c.measure(words, 12, "bold")[0] + 14 + OWNER, 17))
        c.rule(FRect(x, self.rect.y, 1.5, self.rect.h), c.theme.soft)
        return [(words, label, x)]

    def clearest_beside(self, x: float, size: Point) -> FRect:
        """The place beside `x` that is clearest of the dots, then of the reviewed seat's line, then of the rest."""
        lines = {seat: list(pairwise(self.edge(seat))) for seat in self.seats}
        badges = [around(point, 2 * BADGE) for point in self._marked_points().values()]
        dots = self._dots()

        def clutter(spot: FRect) -> tuple[int, ...]:
            crossings = {seat: sum(bool(spot.clipline(*part)) for part in line) for seat, line in lines.items()}
            hidden, in_the_way = len(spot.collidelistall(dots)), len(spot.collidelistall(badges))
            return hidden, spot.left < x < spot.right, crossings[self.review.seat], in_the_way, sum(crossings.values())

        tops = self.rect.y + 3, self.rect.bottom - 3 - size[1], self.rect.centery - size[1] / 2
        spots = [FRect((left, top), size).clamp(self.rect) for left in (x + 3, x - 3 - size[0]) for top in tops]
        return min(spots, key=clutter)

    def _place_badges(self, c: Canvas, points: Mapping[int, Point], taken: list[FRect]) -> dict[int, FRect]:
        """One whose place is taken stands in the nearest free one, tied to its point.

        One that is no turning point gets none so close to another that the two would hide the line.
        """
        placed = dict[int, FRect]()
        bounds = self.rect.union(self.rect.move(0, -BADGE / 2))  # the moves' numbers are below
        shifts = _nearest_first(int(bounds.h))
        for ply, point in points.items():
            if ply not in self._moments and around(point, ELBOW_ROOM).collidelistall([*placed.values()]):
                continue
            corner = self._parts(ply, bounds)[-1]  # its emblem must touch neither the scale nor the legend
            right, top = corner.right - bounds.right, bounds.top - corner.top
            room = FRect(bounds.x, bounds.y + top, bounds.w - right, bounds.h - top)
            spots = (around(point, BADGE + 1).move(shift).clamp(room) for shift in shifts)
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
            c.box(cursor.union(cursor.move_to(x=self.at(ply + 1, 0)[0])), faded(WHITE, 0.22), radius=0)
        c.rule(cursor, WHITE)

    def reading(self, ply: int) -> Message:
        """The figures at one position, the highest first. Before a marked move, its grade and the figures after it."""
        verdict, seats = self.review.verdict(ply), introduce_at(self.review.match, ply)
        values = self.values[ply + bool(verdict)]
        values = values if self.review.measure == "score" else adding_up(values)
        figures = tuple(
            Message("review.figure", name=seats[seat].name, figure=self.figure(values[seat]))
            for seat in sorted(values, key=values.__getitem__, reverse=True)
        )
        where = Message("replay.position", ply=ply, total=self.moves)
        if verdict:
            grade = Message(f"review.{verdict.mark}", points=points_of(verdict.loss))
            moment = Message("review.moment", ply=ply + 1, name=seats[verdict.seat].name)
            where = Message("lines", first=moment, second=grade)
            if self.review.measure == "chance" and (luck := self.review.luck_words(ply)):
                where = Message("lines", first=where, second=luck)
        else:
            where = self.review.excusing(ply, where)
        pairs = zip_longest(figures[::2], figures[1::2])  # more in a row would wrap, and fewer would hide the plot
        rows = (Message("review.figure_pair", first=one, second=other) if other else one for one, other in pairs)
        return in_lines(where, *rows)
