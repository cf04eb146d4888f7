"""Solving a puzzle."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.coach.coach import Shortfall
from game.coach.puzzles import HARDEST, Line, Puzzle, load_puzzles
from game.core import Move
from game.match import Match
from game.messages import Message
from game.registry import load_rules
from game.standings import is_tie_broken
from ui.i18n import CATALOGUE, in_lines
from ui.kit.canvas import Canvas
from ui.kit.confetti import Confetti
from ui.kit.controls import Action
from ui.kit.layout import columns, cut_bottom, cut_left, cut_right
from ui.kit.theme import DANGER, GOOD, HINT, WARNING
from ui.kit.widgets import button, pips
from ui.scenes.settings import SettingsDialog
from ui.scenes.table import TOOL, ExerciseScene

if TYPE_CHECKING:
    from ui.app import App

REPLY_REST = 0.7  # seconds before each move of the rival's reply
NOTE_FRAME = 44  # the height of a note without its body


def title_of(puzzle: Puzzle) -> Message:
    """A newly found puzzle goes by its goal until someone names it."""
    key = f"puzzles.name.{puzzle.id}"
    return Message(key if key in CATALOGUE.entries else f"puzzles.goal.{puzzle.goal.kind}")


class PuzzleScene(ExerciseScene):
    leads = False

    def __init__(self, app: App, game: str, index: int) -> None:
        self.game, self.rules, self.puzzles = game, load_rules(game), load_puzzles(game)
        self._hinted: set[int] = set()  # on this visit, so that starting again does not wipe a hint out
        super().__init__(app, self._prepare(index))

    def _prepare(self, index: int) -> Match:
        self.index, self.puzzle = index, self.puzzles[index]
        self.seat, self.verdict = self.puzzle.seat, "open"
        self._earned = self.verdict  # by the last move, and told once that has been shown
        self._points: tuple[str, ...] = ()
        self._spelt_out: Move | None = None
        self._said: object = None  # with the hint that is on show
        self.shortfall: Shortfall | None = None
        self._why: object = None
        self._idea: Message | None = None  # of the turn that a hint leads to, or that solved it
        self.confetti = Confetti()
        self._undone: Line = ()
        self._tried = 0  # the solver's own moves; any after them are shown to make a point
        return Match(self.rules, self.puzzle.setup)

    def close(self) -> None:
        self.app.last_puzzle[self.game] = self.index

    def _open(self, index: int) -> None:
        self.app.input.settle()
        self.app.input.focus = None
        self.lay_out(self._prepare(index))

    def _go_on(self) -> None:
        """After the last puzzle comes the first that is unsolved, or else the list."""
        solved = self.app.settings.puzzles.get(self.game, ())
        left = (index for index in range(self.index) if self.puzzles[index].id not in solved)
        index = self.index + 1 if self.index + 1 < len(self.puzzles) else next(left, None)
        if index is None:
            self.leave()
        else:
            self._open(index)

    def takes_moves(self) -> bool:
        return self.verdict == "open"

    def refuse_waiting(self) -> None:
        self.app.refuse(Message(f"puzzle.{self.verdict}.body"))

    def played(self) -> None:
        """A solution counts at once, so that it is not lost to a player who leaves while it is being shown."""
        self._tried = len(self.match.moves)
        self._undone = self._undone[1:] if self._undone[:1] == self._own_moves()[-1:] else ()
        self._earned = self.puzzle.verdict(self.match.view(self.seat))
        if self._earned == "solved":
            self.app.settings.note_solved(self.game, self.puzzle.id, with_hint=self.index in self._hinted)
            self.app.save_settings()

    def arrived(self) -> None:
        self._points, self._spelt_out = (), None
        if self.shortfall:
            self.playback.recent = ()  # the shortfall's own marks tell of the reply
        if self.verdict != "open" or not self.match.moves:
            return
        self.verdict = self._earned
        if self.verdict != "open":
            self.app.audio.play("win" if self.verdict == "solved" else "lose")
            self.app.input.focus = "next" if self.verdict == "solved" else "again"
        if self.verdict == "failed":
            self._explain()
        elif self.verdict == "solved":
            self._pay_off()

    def _explain(self) -> None:
        """Says why the try failed. The rival's reply joins the match, and `idle` plays it out."""
        match = self.match
        self.shortfall = self.rules.coach().shortfall(self.puzzle.goal, match.view(self.seat, 0), self.playback.view)
        for move in self.shortfall.reply:
            match.submit(move)
        self._why = in_lines(self.shortfall.reason, *self._reply())

    def _pay_off(self) -> None:
        goal, moves = self.puzzle.goal, self.rules.coach().payoff(self.puzzle.goal, self.playback.view)
        self._idea = self.puzzle.idea(self._own_moves())
        is_helpless = bool(moves) and moves[0].kind == "pass"
        self._why = Message(f"puzzle.payoff.{goal.kind}", passes=is_helpless) if moves else self.puzzle.task
        self.confetti = Confetti(falling=bool(self.pace))
        for move in moves:
            self.match.submit(move)
        if (result := self.match.result()) and is_tie_broken(result.scores, result.winners):
            self._why = Message("sentences", first=self._why, second=Message(f"{self.game}.tie_broken"))

    def _own_moves(self) -> Line:
        return tuple(played.move for played in self.match.moves[: self._tried])

    def _reply(self) -> Iterator[object]:
        plies = range(self._tried, len(self.match.moves))
        for number, ply in enumerate(plies, 1):
            seat, move = self.match.moves[ply]
            told = self.presentation.describe(self.match.view(seat, ply), move)
            if len(plies) > 1:
                yield Message("puzzle.reply", number=number, move=told)
            elif move.kind != "pass":  # the reason tells of a mere pass
                yield told

    def update(self, seconds: float) -> bool:
        return self.confetti.update(seconds) | super().update(seconds)

    def idle(self) -> bool:
        if not self.playback.is_behind or self.playback.rested < REPLY_REST * self.pace:
            return False
        self.playback.step()
        return True

    def side_height(self, width: float) -> float:
        return 222

    def reminder(self) -> object:
        if self._spelt_out and self.board.needs_picker(self._spelt_out):
            return in_lines(self.puzzle.task, self._said)
        return self.puzzle.task

    def hint_button(self) -> tuple[Message, Action]:
        return Message("tool.solution"), self._hint

    def follow_button(self) -> Action | None:
        return partial(self.play, self._spelt_out) if self._spelt_out else None

    def undo_button(self) -> Action:
        return self._undo

    def _hint(self) -> None:
        """Gives a solution's idea and points at its next move, then spells that out. It takes back only dead ends."""
        if self.playback.before:
            self.hurry()
        played = self._own_moves()
        kept, way = self.puzzle.way_on(() if self.verdict == "solved" else played, self.board.is_begun)
        was_solved, has_strayed = self.verdict == "solved", kept < len(played)
        if has_strayed:
            self._keep_moves(played[:kept])
        move, self._idea = way[kept], self.puzzle.idea(way)
        self._hinted.add(self.index)
        self.app.audio.play("hint")
        is_past_pointing = self.app.scenes[-1] is not self or self.board.is_begun(move)
        self.board.suggest(move)
        if self._points or is_past_pointing:
            self._points, self._spelt_out = self.board.points(move), move
            self.app.input.focus = None
            self._said = self.presentation.describe(self.playback.view, move)
        else:
            self._points = (self.board.first_step(move),)
            self.board.begin(self.playback.view)
            self.app.input.focus = self._points[0]
            way_back = "puzzle.taken_back" if self.match.moves else "puzzle.from_the_start"
            way_on = "puzzle.go_on" if self.match.moves else "puzzle.look_here"
            if kept < self.rules.coach().steps_before_idea(self.rules.resume(self.puzzle.position), way):
                way_on = "puzzle.get_ready"
            self._said = Message("puzzle.anew" if was_solved else way_back if has_strayed else way_on)
        if self.app.scenes[-1] is self:  # a picker has it in its reminder
            self.app.notify(self._said, "lightbulb", HINT)

    def back(self) -> None:
        if self._points:
            self.app.withdraw(self._said)
            self.jump(self.playback.ply)
        else:
            super().back()

    def _undo(self) -> None:
        moves, undone = self._own_moves(), self._undone
        self._keep_moves(moves[:-1])
        self._undone = moves[-1:] + undone

    def _redo(self) -> None:
        if not self._undone:
            self.app.refuse(Message("match.no_redo"))
            return
        self.hurry()
        self.play(self._undone[0])

    def _keep_moves(self, moves: Line) -> None:
        self.uncover()
        match = self._prepare(self.index)
        for move in moves:
            match.submit(move)
        self._tried = len(moves)
        self.lay_out(match)

    def headline(self) -> object:
        return None if self.verdict == "open" else Message(f"puzzle.{self.verdict}")

    def marks(self) -> Iterable[tuple[str, str]]:
        if self.shortfall:
            return [(point, DANGER) for point in self.shortfall.points]
        aims = self.rules.coach().aims(self.puzzle.goal, self.playback.view) if self.verdict == "open" else ()
        return (dict.fromkeys(aims, WARNING) | dict.fromkeys(self._points, HINT)).items()

    def shown_moves(self) -> Iterable[tuple[Move, str]]:
        return [(self._spelt_out, HINT)] if self._spelt_out else ()

    def waiting_words(self) -> object:
        return "" if self.verdict == "open" else Message(f"puzzle.{self.verdict}.body")

    def draw(self, c: Canvas) -> None:
        super().draw(c)
        self.confetti.draw(c, [self.rules.seat_colour(self.seat), GOOD, c.theme.accent])

    def draw_tools(self, c: Canvas, bar: FRect) -> None:
        self.tool(c, "speed", cut_right(bar, TOOL, 5), "settings", self.app.opener(SettingsDialog))
        self.tool(c, "solution", cut_right(bar, TOOL, 5), "lightbulb", self._hint, pygame.K_h)
        self.offer_to_follow(c)
        self.tool(c, "redo", cut_right(bar, TOOL, 5), "redo-2", self._redo, pygame.K_y, bool(self._undone))
        self.tool(c, "undo", cut_right(bar, TOOL, 5), "undo-2", self._undo, pygame.K_u, bool(self.match.moves))

    def draw_side(self, c: Canvas, column: FRect) -> None:
        icon, colour = {"open": ("puzzle", c.theme.accent), "solved": ("check", GOOD), "failed": ("x", DANGER)}[
            self.verdict
        ]
        title = Message("puzzle.title", number=self.index + 1, title=title_of(self.puzzle))
        footer = self.draw_note(c, column, icon, title, self._why or self.puzzle.task, colour, 66, [self.puzzle.task])
        self._draw_rating(c, cut_bottom(footer, 18, 5))
        again, following = columns(cut_bottom(footer, 34), 2, 6)
        button(
            c,
            "again",
            again,
            Message("puzzle.again"),
            partial(self._open, self.index),
            "rotate-ccw",
            "primary" if self.verdict == "failed" else "plain",
            size=13,
        )
        button(
            c,
            "next",
            following,
            Message("lesson.next"),
            self._go_on,
            "chevron-right",
            "primary" if self.verdict == "solved" else "plain",
            shortcut=pygame.K_n,
            size=13,
        )
        if self.verdict == "failed":
            if c.measure(self.puzzle.task, 13, width=column.w - 20)[1] + NOTE_FRAME <= column.h:
                self.draw_note(c, column, "puzzle", Message("puzzle.goal"), self.puzzle.task, c.theme.accent, size=13)
        elif self._idea:
            self.draw_note(c, column, "lightbulb", Message("puzzle.idea"), self._idea, HINT, size=13)
        super().draw_side(c, column)

    def _draw_rating(self, c: Canvas, rect: FRect) -> None:
        difficulty, settings = self.puzzle.difficulty, self.app.settings
        is_being_solved = self._earned == "solved" != self.verdict  # it is on record before it has been shown
        if not is_being_solved and self.puzzle.id in settings.hinted.get(self.game, ()):
            cut_right(rect, c.text(Message("puzzle.hinted"), rect, 12, "bold", WARNING, "right").w)
        elif self._earned != "solved" and self.puzzle.id in settings.puzzles.get(self.game, ()):
            cut_right(rect, c.text(Message("puzzle.done"), rect, 12, "bold", GOOD, "right").w)
        cut_left(rect, pips(c, rect.midleft, HARDEST, difficulty, c.theme.accent, 8).w, 4)
        c.text(Message(f"puzzles.difficulty.{difficulty}"), rect, 12, colour=c.theme.soft)
