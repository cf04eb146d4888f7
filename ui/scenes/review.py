"""The grades of a finished game as they come in from the worker, and their figures beside the board."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial

from pygame import FRect

from game.coach.review import Judged, review_record
from game.errors import GameError
from game.match import Match
from game.messages import Message
from game.setup import AUTOMATON, HUMAN
from game.worker import Job, Worker
from ui.board import Presentation, Who
from ui.kit.animation import around
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.layout import columns, cut_left, cut_top, inset, rows
from ui.kit.theme import BLACK, DANGER, HINT
from ui.scenes.graph import GRADES

REDRAWS = 25  # of the graph while a review comes in


class Review:
    """It is about one seat at a time: a human's to begin with."""

    def __init__(self, match: Match, worker: Worker, finished: dict[Hashable, list[Judged]]) -> None:
        self.match, setup = match, match.setup
        self.seats = [seat for seat in match.players if match.players[seat] != AUTOMATON]
        self.seat = min(self.seats, key=lambda seat: (setup.players[seat] != HUMAN, not match.is_human(seat)))
        self._key = match.rules, setup.seed, setup.level, tuple(match.moves)
        self._finished, self.judged = finished, finished.get(self._key, [])
        self.failure: GameError | None = None
        self._job: Job | None = None if self.judged else worker.submit(review_record, match.record())

    @property
    def is_done(self) -> bool:
        return self._job is None

    def collect(self) -> bool:
        """Says whether enough has come in to be shown."""
        job = self._job
        if job is None or not (job.done() or len(job.items) > len(self.judged) + len(self.match.moves) // REDRAWS):
            return False
        is_done, self.judged = job.done(), list(job.items)
        if is_done:
            self._job = None
            try:
                job.result()
                self._finished[self._key] = self.judged
            except GameError as error:
                self.failure = error
        return True

    def marked(self) -> list[int]:
        """The positions before the seat's marked moves, the costliest first."""
        marked = (ply for ply, one in enumerate(self.judged) if one.grade and one.seat == self.seat)
        return sorted(marked, key=lambda ply: -self.judged[ply].loss)

    def verdict(self, ply: int) -> Judged | None:
        """On the move that was made from a position, if it is one of those."""
        return self.judged[ply] if ply in self.marked() else None

    def mark_after(self, now: int) -> int | None:
        marked = self.marked()
        return marked[(marked.index(now) + 1) % len(marked)] if now in marked else next(iter(marked), None)


def draw_tally(
    c: Canvas,
    rect: FRect,
    review: Review,
    presentation: Presentation,
    players: Mapping[str, Who],
    choose: Callable[[str], None],
) -> None:
    """How many moves of each grade every player made. A click on a player's column turns the review to them."""
    c.panel(rect)
    room, marks = inset(rect, 8, 5), Counter((one.seat, one.grade) for one in review.judged)
    labels = cut_left(room, 108)
    c.text(Message("review.summary"), cut_top(labels, 28), 13, "bold")
    for (grade, (colour, size)), row in zip(GRADES.items(), rows(labels, len(GRADES), 0), strict=True):
        c.tip(row.copy(), Message(f"review.{grade}.meaning"))
        c.disc(cut_left(row, 14, 4).center, size, colour)
        c.text(Message(f"review.{grade}.plural"), row, 12)
    for seat, column in zip(review.seats, columns(room, len(review.seats), 0), strict=True):
        tip = Message("review.choose", name=players[seat].name)
        hot = c.add(Control(f"reviewed:{seat}", column.copy(), partial(choose, seat), tip))
        if hot or seat == review.seat:
            c.box(column, c.theme.button, c.theme.accent if seat == review.seat else c.theme.line, 6)
        presentation.draw_emblem(c, review.match.rules, seat, cut_top(column, 28).center, min(24, column.w))
        for (grade, (colour, _)), cell in zip(GRADES.items(), rows(column, len(GRADES), 0), strict=True):
            c.text(marks[seat, grade], cell, 13, "bold", colour, "centre")


def draw_tags(c: Canvas, played: Sequence[str], better: Sequence[str]) -> None:
    """Names the landmarks of the two moves, each on its own upper edge. Where they share one, the better is named."""
    tags = {}
    for key, colour, points, others in (("played", DANGER, played, better), ("better", HINT, better, played)):
        if shown := [point for point in points if point in c.landmarks]:
            tags[min(shown, key=others.__contains__)] = Message(f"review.tag.{key}"), colour
    c.float_above()
    for point, (words, colour) in tags.items():
        x, y = c.landmarks[point].midtop
        pill = around((x, y + (7 if point.startswith("cell:") else -7)), c.measure(words, 12, "bold")[0] + 10, 17)
        c.box(pill.clamp(c.rect), colour, BLACK, 9)
        c.text(words, pill.clamp(c.rect), 12, "bold", BLACK, "centre")
