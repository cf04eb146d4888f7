"""A tutorial: lessons on the real table, one step at a time."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.coach.lessons import Step, load_tutorial
from game.core import Move
from game.match import Match
from game.messages import Message
from game.registry import load_rules
from ui.book import Draw, draw_trophy
from ui.kit.canvas import Canvas
from ui.kit.confetti import Confetti
from ui.kit.controls import Control
from ui.kit.figures import meter, tick
from ui.kit.layout import columns, cut_bottom, cut_left, cut_right, grid, inset
from ui.kit.shapes import faded
from ui.kit.theme import BLACK, HINT
from ui.kit.widgets import button
from ui.scenes.dialogs import Answer, Question
from ui.scenes.game import REST, start_game
from ui.scenes.playback import PACES
from ui.scenes.scene import Dialog
from ui.scenes.seats import introduce_at
from ui.scenes.table import TOOL, ExerciseScene

if TYPE_CHECKING:
    from ui.app import App


TASK_ICON = 28
TASK_MARGIN = 4
NOTE_SIZES = (16, 15, 14)
AROUND_NOTE = 160  # its heading and its progress, and a few lines of the log
LIST_WIDTH = 880
SIGN = 52
TILE_HEIGHT = 196


def _task_height(c: Canvas, do: object, size: float, width: float) -> float:
    """Of what a step asks for, or of the button that stands in its place."""
    return max(34, c.measure(do, size - 0.5, "bold", width - TASK_ICON - TASK_MARGIN)[1] + 8 if do else 0)


class LessonScene(ExerciseScene):
    is_stepwise = True

    def __init__(self, app: App, game: str) -> None:
        self.tutorial = load_tutorial(game)
        self.game, self.rules = game, load_rules(game)
        app.change_setting("tutorial_offered", app.settings.tutorial_offered | {game})
        count, reached = len(self.tutorial.lessons), app.settings.tutorials.get(game, 0)
        skipped = set(range(1, count + 1)) - app.settings.lessons_done(game, count)
        super().__init__(app, self._prepare(reached if reached < count else min(skipped, default=1) - 1))

    def _prepare(self, number: int) -> Match:
        self.number, self.lesson = number, self.tutorial.lessons[number]
        self.seat, self.index, self.step_done = self.lesson.seat, 0, False
        self.is_over = False  # the last move stays on show until the learner goes on
        self.replies: deque[str] = deque()
        self._was_last_left = False
        return Match(self.rules, self.lesson.setup)

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.index]

    def reminder(self) -> object:
        return Message("sentences", first=self.step.say, second=self.step.do) if self.step.do else self.step.say

    def takes_moves(self) -> bool:
        return self.step.waits and not self.step_done

    def objection(self, move: Move) -> object:
        return None if self.step.accepts(move) else self.step.wrong

    def played(self) -> None:
        self._finish_step()

    def leave(self) -> None:
        self.app.push(LessonsDialog(self.app, self))

    def refuse_waiting(self) -> None:
        self.app.refuse(Message("illegal.not_your_turn" if self.replies else "lesson.read_first"))

    def _finish_step(self) -> None:
        self.step_done, self.replies = True, deque(self.step.replies)
        rest = self.lesson.steps[self.index + 1 :]
        is_last_move = self.step.waits and not any(step.waits for step in rest)
        if is_last_move or not rest:  # at once, for a learner who leaves while the move or the last note is on show
            were_left = self._lessons_left()
            self._note_progress(self.number + 1, {self.number + 1})
            self._was_last_left |= were_left > 0 and not self._lessons_left()
        self.app.input.settle()

    def idle(self) -> bool:
        if not self.step_done or (self.replies and self.playback.rested < REST * self.pace):
            return False
        if self.replies:
            self.match.submit(self.replies.popleft())
            self.playback.step()
        elif self.index + 1 < len(self.lesson.steps):
            self.index, self.step_done = self.index + 1, False
            if self.active:
                self.board.begin(self.playback.view)
        elif not self.is_over:
            self.is_over = True
            if self.step.waits:
                self.app.audio.play("hint")
            else:
                self._go_on()
        else:
            return False
        return True

    def _note_progress(self, reached: int, finished: set[int]) -> None:
        settings, game = self.app.settings, self.game
        done = settings.lessons_done(game, len(self.tutorial.lessons)) | finished
        reached = min(len(self.tutorial.lessons), max([reached, *done]))  # a look ahead does not move one's place
        settings.skipped = settings.skipped | {game: sorted(set(range(1, reached + 1)) - done)}
        self.app.change_setting("tutorials", settings.tutorials | {game: reached})

    def _lessons_left(self) -> int:
        count = len(self.tutorial.lessons)
        return count - len(self.app.settings.lessons_done(self.game, count))

    def _go_on(self) -> None:
        """The last lesson left ends the tutorial, wherever it stands."""
        self.go_to(len(self.tutorial.lessons) if self._was_last_left else self.number + 1)

    def go_to(self, number: int) -> None:
        self.app.input.settle()
        self._note_progress(number, set())
        if number < len(self.tutorial.lessons):
            self.lay_out(self._prepare(number))
            return
        self.app.audio.play("win")
        play = Answer(
            Message("lesson.first_game"), partial(start_game, self.app, self.rules, self.tutorial.first_game), "primary"
        )
        leave = Answer(Message("pause.to_menu"), self.app.unwind)
        skipped = self._lessons_left()
        title = Message("lesson.end" if skipped else "lesson.done")
        body = Message("lesson.skipped", count=skipped) if skipped else Message(f"{self.game}.lesson_done")
        self.app.push(
            Graduation(self.app, title, body, play, dismissal=leave, picture=self._rival() if skipped else None)
        )
        self.app.input.focus = "answer:1"

    def _rival(self) -> Draw:
        """The portrait of the first game's."""
        seats = introduce_at(Match(self.rules, self.tutorial.first_game), 0)
        seat = next(seat for seat, who in seats.items() if who.kind != "human")
        return lambda c, rect: self.presentation.draw_emblem(
            c, self.rules, seat, rect.center, 0.9 * rect.h, seats[seat]
        )

    def marks(self) -> Iterable[tuple[str, str]]:
        return () if self.step_done else [(point, HINT) for point in self.step.points]

    def waiting_words(self) -> object:
        return "" if self.step_done and not self.is_over else Message("lesson.read_first")

    def headline(self) -> object:
        return Message("lesson.well_done") if self.is_over else None

    def draw_exit(self, c: Canvas, spot: FRect) -> None:
        self.tool(c, "lessons", spot, "menu", self.leave)

    def draw_tools(self, c: Canvas, bar: FRect) -> None:
        self.tool(c, "skip_lesson", cut_right(bar, TOOL, 5), "skip-forward", partial(self.go_to, self.number + 1))
        for key, icon in (("hint", "lightbulb"), ("undo", "undo-2")):
            self.tool(
                c, key, cut_right(bar, TOOL, 5), icon, partial(self.app.notify, Message("lesson.in_games")), lit=False
            )

    def draw_side(self, c: Canvas, column: FRect) -> None:
        """The note is in the largest type that fits, and as tall for every step, so that its button stays put."""
        lesson, width = self.lesson, column.w - 22
        recap = lesson.recap or Message("lesson.complete")
        notes = [(recap, None), *((step.say, step.do) for step in lesson.steps)]
        for size in NOTE_SIZES:
            tallest = max(c.measure(say, size, width=width)[1] + _task_height(c, do, size, width) for say, do in notes)
            if tallest + AROUND_NOTE <= column.h:
                break
        say, do = (recap, None) if self.is_over else (self.step.say, self.step.do)
        spare = tallest - c.measure(say, size, width=width)[1]
        icon = "check" if self.is_over else "graduation-cap"
        footer = self.draw_note(c, column, icon, lesson.title, say, HINT, spare + 28, size=size)
        self._draw_progress(c, cut_bottom(footer, 18, 5))
        spot = cut_bottom(footer, _task_height(c, do, size, width))
        if do:
            c.box(spot, faded(HINT, 0.13))
            c.icon("check" if self.step_done else "hand", cut_left(spot, TASK_ICON).center, 17, HINT)
            cut_right(spot, TASK_MARGIN)
            c.text(do, spot, size - 0.5, "bold", HINT)
        elif self.is_over or not self.step_done:
            go_on = self._go_on if self.is_over else self._finish_step
            button(c, "next", spot, Message("lesson.next"), go_on, "chevron-right", "primary", shortcut=pygame.K_n)
        super().draw_side(c, column)

    def _draw_progress(self, c: Canvas, rect: FRect) -> None:
        """Which lesson this is, and a bar for each of its steps."""
        bars = columns(inset(cut_right(rect, 96, 6), 0, 5), len(self.lesson.steps), 3)
        for index, bar in enumerate(bars):
            meter(c, bar, index < self.index + self.step_done, HINT)
        number = Message("lesson.number", number=self.number + 1, count=len(self.tutorial.lessons))
        c.text(number, rect, 12, colour=c.theme.soft)

    def draw(self, c: Canvas) -> None:
        super().draw(c)
        if "next" in c.offer.controls:
            c.offer.preferred, c.offer.insists = "next", True


class Graduation(Question):
    """The end of a tutorial. If a lesson was skipped, a `picture` takes the place of its trophy and confetti."""

    def __init__(
        self, app: App, title: object, body: object, *answers: Answer, dismissal: Answer, picture: Draw | None
    ) -> None:
        super().__init__(app, title, body, *answers, dismissal=dismissal)
        self.picture = picture or draw_trophy
        self.confetti = Confetti(falling=not picture and bool(PACES[app.settings.speed]))

    def update(self, seconds: float) -> bool:
        return self.confetti.update(seconds)

    def draw(self, c: Canvas) -> None:
        covered, room = len(c.written), self.draw_frame(c, self.title, 520, 210, closable=False)
        for index, cell in enumerate(columns(cut_bottom(room, 40, 14), len(self.answers))):
            answer = self.answers[index]
            button(c, f"answer:{index}", cell, answer.label, partial(self._give, answer), look=answer.look)
        trophy = cut_left(room, room.h, 18)
        c.glow(trophy.center, 1.2 * trophy.h, c.theme.accent, 0.5)
        self.picture(c, trophy)
        c.text(self.paragraphs[0], room, 17)
        c.offer.preferred = "answer:1"
        self.confetti.draw(c, [HINT, c.theme.accent, c.theme.ink], covered)


class LessonsDialog(Dialog):
    def __init__(self, app: App, table: LessonScene) -> None:
        super().__init__(app)
        self.table = table
        self.openings = [Match(table.rules, lesson.setup).view(lesson.seat) for lesson in table.tutorial.lessons]

    def _open(self, number: int) -> None:
        self.app.pop()
        self.table.go_to(number)

    def draw(self, c: Canvas) -> None:
        lessons = self.table.tutorial.lessons
        done = self.app.settings.lessons_done(self.table.game, len(lessons))
        across = (len(lessons) + 1) // 2
        room = self.draw_frame(c, Message("lesson.list"), LIST_WIDTH, 2 * TILE_HEIGHT + 90)
        resume, leave = columns(cut_bottom(room, 42, 4), 2)
        c.text(Message("lesson.kept"), cut_bottom(room, 30, 4), 14, colour=c.theme.soft, align="centre")
        tile = (room.w - 8 * (across - 1)) // across, TILE_HEIGHT
        for number, cell in enumerate(grid(room, len(lessons), tile)[0]):
            self._draw_tile(c, cell, number, number + 1 in done)
        button(c, "resume", resume, Message("lesson.resume"), self.back, "play", "primary")
        button(c, "to_menu", leave, Message("pause.to_menu"), self.app.unwind, "house")
        c.offer.preferred = "resume"

    def _draw_tile(self, c: Canvas, cell: FRect, number: int, is_done: bool) -> None:
        hot = c.add(Control(f"lesson:{number}", cell, partial(self._open, number)))
        is_current, picture = number == self.table.number, inset(cell, 3)
        c.box(cell, c.theme.accent if is_current else c.theme.button, radius=10)
        label = Message("lesson.numbered", number=number + 1, title=self.table.tutorial.lessons[number].title)
        ink = c.theme.accent_ink if is_current else None
        c.text(label, inset(cut_bottom(picture, 42), 4, 0).move(0, 1), 14, "bold", ink, "centre")
        self.table.presentation.draw_miniature(c, picture, self.openings[number], 8)
        signs = self.table.tutorial.lessons[number].signs
        if signs:
            c.box(picture, faded(BLACK, 0.35), radius=8)
        for index, sign in enumerate(signs):
            centre = picture.move((index - (len(signs) - 1) / 2) * (SIGN + 4), 0).center
            self.table.presentation.draw_sign(c, sign, centre, SIGN)
        c.box(cell, None, c.theme.accent if hot else c.theme.line, 10, 2 if hot else 1)
        if is_current:
            c.disc((picture.x + 17, picture.y + 17), 27, c.theme.accent, c.theme.accent_ink)
            c.icon("play", (picture.x + 18, picture.y + 17), 15, c.theme.accent_ink)
        if is_done:
            tick(c, (picture.right - 17, picture.y + 17), 27)
