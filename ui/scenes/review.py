"""The grades of a finished game as they come in from the worker, and their figures beside the board."""

from collections import Counter
from collections.abc import Mapping, Sequence

from pygame import FRect

from game.coach.review import Judged, review_record
from game.errors import GameError
from game.match import Match
from game.messages import Message
from game.setup import HUMAN
from game.worker import Job, Worker
from ui.board import Who
from ui.kit.animation import around
from ui.kit.canvas import Canvas
from ui.kit.layout import cut_right, cut_top, inset
from ui.kit.theme import BLACK, DANGER, HINT
from ui.scenes.graph import GRADES

REDRAWS = 25  # of the graph while a review comes in


class Review:
    def __init__(self, match: Match, worker: Worker) -> None:
        self.match = match
        self.judged: list[Judged] = []
        self.failure: GameError | None = None
        self._job: Job | None = worker.submit(review_record, match.record())

    @property
    def is_done(self) -> bool:
        return self._job is None

    def collect(self) -> bool:
        """Says whether enough has come in to be shown."""
        job = self._job
        if job is None or not (job.done() or len(job.items) > len(self.judged) + len(self.match.moves) // REDRAWS):
            return False
        if job.done():
            self._job = None
            try:
                job.result()
            except GameError as error:
                self.failure = error
        self.judged = list(job.items)
        return True

    def verdict(self, ply: int) -> Judged | None:
        """On the move that was made from a position, if it was marked."""
        return self.judged[ply] if ply < len(self.judged) and self.judged[ply].grade else None

    def marked(self) -> list[int]:
        """The positions before the marked moves: the humans' first, then the computers'."""
        marked = (ply for ply, one in enumerate(self.judged) if one.grade)
        return sorted(marked, key=lambda ply: not self._is_humans(ply))

    def mark_after(self, now: int) -> int | None:
        marked = self.marked()
        if now in marked:
            return marked[(marked.index(now) + 1) % len(marked)]
        preferred = list(filter(self._is_humans, marked)) or marked
        return next((ply for ply in preferred if ply > now), preferred[0]) if marked else None

    def _is_humans(self, ply: int) -> bool:
        seat = self.judged[ply].seat
        return self.match.is_human(seat) or self.match.setup.players.get(seat) == HUMAN


def draw_summary(c: Canvas, column: FRect, judged: Sequence[Judged], players: Mapping[str, Who]) -> None:
    """How many moves of each grade every player made, cut off the top of the column."""
    seats = {seat: who for seat, who in players.items() if not who.is_automaton}
    rect = cut_top(column, 34 + 19 * len(seats), 5)
    c.panel(rect)
    room, marks = inset(rect, 10, 6), Counter((one.seat, one.grade) for one in judged)
    for seat in (None, *seats):
        row = cut_top(room, 19 if seat else 22)
        for grade, (colour, size) in reversed(GRADES.items()):
            cell = cut_right(row, 34)
            c.tip(cell, Message(f"review.{grade}.meaning"))
            if seat:
                c.text(marks[seat, grade], cell, 13, "bold", colour, "centre")
            else:
                c.disc(cell.center, size + 2, colour)
        c.text(seats[seat].name if seat else Message("review.summary"), row, 13, "body" if seat else "bold")


def draw_tags(c: Canvas, played: Sequence[str], better: Sequence[str]) -> None:
    """Names the landmarks of the two moves. The higher one's tag goes over it and the other's under it."""
    tags = []
    for key, colour, points, others in (("played", DANGER, played, better), ("better", HINT, better, played)):
        if shown := [point for point in points if point in c.landmarks]:
            spot = c.landmarks[min(shown, key=others.__contains__)]
            tags.append((spot, Message(f"review.tag.{key}"), colour))
    c.float_above()
    for index, (spot, words, colour) in enumerate(sorted(tags, key=lambda tag: tag[0].centery)):
        centre = spot.centerx, spot.bottom + 9 if index else spot.top - 9
        pill = around(centre, c.measure(words, 12, "bold")[0] + 14, 18).clamp(c.rect)
        c.box(pill, colour, BLACK, 9)
        c.text(words, pill, 12, "bold", BLACK, "centre")
