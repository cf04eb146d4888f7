"""The note beside a game that branches off a replay: what it is, how a retry went, and the way back."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import groupby
from random import Random
from typing import NamedTuple

import pygame
from pygame import FRect

from game.coach.coach import followed_by
from game.coach.hints import Hint
from game.coach.review import Judged, Rating, rating_of
from game.core import Move, View
from game.errors import GameError
from game.match import Match
from game.messages import Message
from game.worker import Job
from ui.kit.canvas import Canvas
from ui.kit.controls import Action
from ui.kit.layout import cut_bottom, cut_left
from ui.kit.theme import GOOD, HINT, WARNING
from ui.kit.widgets import button
from ui.scenes.adviser import Adviser
from ui.scenes.grades import GRADES, points_of
from ui.scenes.seats import human_moves, naming_rivals
from ui.scenes.table import TableScene

TWO_NOTES = 181  # the room under a warning that a retry's own note needs
CLEAR_GAIN = 0.05  # of chance, by which a marked try must beat the move played to be told so

Line = tuple[Move, ...]  # the first moves of a try


class Onward(NamedTuple):
    """Where a good try leads."""

    label: Message
    go: Action


class Retry(NamedTuple):
    """A marked move, what the review found instead, and how to set its position up again."""

    played: Move
    advice: Hint
    fresh_match: Callable[[], Match]
    loss: float = 0.0  # of the move played
    sequel: Hint | None = None  # the action that the review has follow its `advice`
    onward: Onward | None = None

    def answers(self) -> list[Line]:
        """The tries that need no rating, since they are the review's own."""
        return [(self.advice.move,), *([(self.advice.move, self.sequel.move)] if self.sequel else [])]


def retry_of(view: View, verdict: Judged, fresh_match: Callable[[], Match]) -> Retry:
    """With secrets a sequel is left to the hint, since it only stands in for a drawback."""
    assert verdict.better is not None
    coach, sequel = view.rules.coach(), None
    if verdict.sequel and not view.rules.has_secrets:
        later = view.sample(Random(0)).play(verdict.better).view(view.seat)
        sequel = Hint(verdict.sequel, coach.reason(later, verdict.sequel))
    advice = Hint(verdict.better, coach.reason(view, verdict.better, (lambda _: sequel.move) if sequel else None))
    return Retry(verdict.move, advice, fresh_match, verdict.loss, sequel)


class Note(NamedTuple):
    icon: str
    title: Message
    body: Message
    colour: str


def _note(icon: str, key: str, colour: str, **values: object) -> Note:
    return Note(icon, Message(key), Message(f"{key}.body", **values), colour)


class Branching:
    def __init__(
        self, table: TableScene, retry: Retry | None, go_back: Action, start_again: Action, is_reviewing: bool
    ) -> None:
        self.table, self.retry, self.go_back, self.start_again = table, retry, go_back, start_again
        self.start = len(table.match.moves)
        self.view = table.match.view(table.match.turn)
        self.way_back = Message("branch.to_review" if is_reviewing else "pause.to_replay")
        self._jobs: dict[Line, Job] = {}
        self._ratings: dict[Line, Rating | None] = {}  # None where the worker failed
        self._drawbacks: dict[Line, Message] = {}

    def answer(self) -> Hint | None:
        """The better move or its sequel, while the position on the table is the one that it is for."""
        if self.retry is None:
            return None
        if [played.move for played in self.table.match.moves[self.start :]] == [self.retry.advice.move]:
            return self.retry.sequel
        return self.retry.advice if self.table.playback.view == self.view else None

    def _attempt(self) -> Move | None:
        return next((played.move for played in self.table.match.moves[self.start :]), None)

    def _graded(self) -> Line:
        """The try up to the move to grade: the first, unless that was good and a second completes it."""
        assert self.retry is not None
        first, *rest = self.table.match.moves[self.start : self.start + 2]
        rating, rules = self._ratings.get((first.move,)), self.view.rules
        is_begun_well = first.move == self.retry.advice.move or (rating is not None and not rating.mark)
        seconds = (one.move for one in rest if is_begun_well and one.seat == first.seat)
        return first.move, *(move for move in seconds if not rules.has_secrets or rules.coach().is_follow_up(move))

    def _view_before(self, line: Line) -> View:
        return self.table.match.view(self.view.seat, self.start + len(line) - 1)

    def collect(self) -> bool:
        """Has an attempt of the player's own rated, and says whether the note changed."""
        if (retry := self.retry) is None or self._attempt() is None:
            return False
        if (line := self._graded()) in ((retry.played,), *retry.answers(), *self._ratings):
            return False
        view, move = self._view_before(line), line[-1]
        if line not in self._jobs:
            self._jobs[line] = self.table.app.coach.submit(rating_of, view, move)
        if not self._jobs[line].done():
            return False
        self._ratings[line] = None
        with suppress(GameError):
            self._ratings[line] = self._jobs[line].result()
        rating, is_first = self._ratings[line], len(line) == 1
        better = rating.best if rating and not is_first else retry.advice.move
        drawback = rating and view.rules.coach().drawback(view, move, better)
        words = drawback or Message("branch.worse.body" if is_first else "branch.worse.ending")
        self._drawbacks[line] = naming_rivals(words, view.rules, self.table.seats())
        return True

    def _has_chosen(self, first: int) -> bool:
        """Whether the player has moved from a position on. A forced pass is made for them, and does not count."""
        match, seat = self.table.match, self.view.seat
        own = (ply for ply in range(first, len(match.moves)) if match.moves[ply].seat == seat)
        return any(match.moves[ply].move.kind != "pass" or match.view(seat, ply).legal_moves()[1:] for ply in own)

    def _has_moved_on(self) -> bool:
        """Whether the first turn is over, and its player has chosen a move since."""
        moves = self.table.match.moves
        rival = next((ply for ply in range(self.start, len(moves)) if moves[ply].seat != self.view.seat), len(moves))
        return self._has_chosen(rival)

    def _has_won(self) -> bool:
        result = self.table.match.result()
        return result is not None and self.view.seat in result.winners

    def _is_long_ago(self) -> bool:
        """Whether the player has gone on, or the turn has come round again and they are no longer there to take it."""
        turns = sum(1 for _ in groupby(played.seat for played in self.table.match.moves[self.start :]))
        is_out = self.view.seat not in self.table.playback.view.still_in()
        return self._has_moved_on() or (is_out and turns > len(self.view.still_in()))

    def has_verdict(self) -> bool:
        return bool(self.retry and self._attempt()) and not self._is_long_ago()

    def has_failed(self) -> bool:
        """Whether a try has ended the game without a win for its seat, though another human may have one."""
        return self.has_verdict() and not self._has_won()

    def is_only_a_try(self) -> bool:
        """A retry that neither won nor outlasted its turn is no game to come back to, nor one where no human moved."""
        if self.retry:
            return not (self._has_won() or self._has_moved_on())
        return not human_moves(self.table.match, self.start)

    def _current_note(self) -> Note:
        retry, move = self.retry, self._attempt()
        if retry is None:
            return _note("git-branch", "branch", HINT)
        if move is None:
            played = self.table.presentation.describe(self.view, retry.played)
            return _note("rotate-ccw", "branch.retry", HINT, played=played)
        line = self._graded()
        note, tried = self._verdict(retry, line), self.table.presentation.describe(self._view_before(line), line[-1])
        if note.icon == "check" and self.table.playback.view.turn is None:  # there is no playing on
            note = note._replace(body=Message("branch.over", won=self._has_won()))
        if self._has_chosen(self.start + len(line)):
            return note._replace(body=Message("branch.began", move=tried))  # the next action may mend what it lacked
        key = "tried" if len(line) == 1 else "went_on.well" if note.icon == "check" else "went_on"
        return note._replace(body=Message(f"branch.{key}", move=tried, verdict=note.body))

    def _verdict(self, retry: Retry, line: Line) -> Note:
        if line in retry.answers():
            return _note("check", "branch.found", GOOD)
        if line == (retry.played,):
            return _note("rotate-ccw", "branch.same", WARNING)
        if (rating := self._ratings.get(line)) is None:
            return _note("info", "branch.other" if line in self._ratings else "branch.rating", HINT)
        if grade := rating.mark:
            title = Message(f"review.{grade}", points=points_of(rating.loss))
            body = self._drawbacks[line]
            if len(line) == 1 and rating.loss + CLEAR_GAIN <= retry.loss:
                body = followed_by(Message("branch.improved", points=points_of(retry.loss)), body)
            return Note("triangle-alert", title, body, GRADES[grade].colour)
        return _note("check", "branch.found" if retry.advice.move in line else "branch.good", GOOD)

    def draw_with(self, c: Canvas, column: FRect, adviser: Adviser) -> None:
        """The two share the side column. A try's verdict gives way to a hint, but not to a warning."""
        button(c, "way_back", cut_bottom(column, 32, 7).move(0, -2), self.way_back, self.go_back, "chart-line", size=13)
        height = column.h
        if self.has_verdict() and not (adviser.hint or adviser.is_thinking):
            self._draw(c, column, with_note=True)
            adviser.draw_warnings(c, column, column.h)
        else:
            adviser.draw(c, column)
            fits_too = self.retry is not None and not adviser.hint and column.h >= TWO_NOTES
            self._draw(c, column, with_note=column.h == height or fits_too)

    def _draw(self, c: Canvas, column: FRect, with_note: bool) -> None:
        """Cuts its note off the top of the side column."""
        if not with_note or self._is_long_ago():
            return
        note, is_tried = self._current_note(), self.has_verdict()
        foot = self.table.draw_note(c, column, *note, 36 if is_tried else 0)
        if is_tried:
            self._draw_ways(c, cut_bottom(foot, 30), self.retry.onward if self.retry and note.icon == "check" else None)

    def _draw_ways(self, c: Canvas, row: FRect, onward: Onward | None) -> None:
        again = Message("branch.again")
        if onward:
            button(c, "again", cut_left(row, row.h, 4), None, self.start_again, "rotate-ccw", tip=again)
            go = partial(self._go_onward, onward)
            button(c, "next_mark", row, onward.label, go, look="primary", shortcut=pygame.K_n, size=13)
        else:
            button(c, "again", row, again, self.start_again, "rotate-ccw", size=13)

    def _go_onward(self, onward: Onward) -> None:
        self.go_back()
        onward.go()
