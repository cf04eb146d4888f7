"""The puzzles: their list, and solving one."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.coach.puzzles import load_puzzles
from game.match import Match
from game.messages import Message
from game.registry import load_rules
from ui.games import PRESENTATIONS
from ui.kit.canvas import Canvas
from ui.kit.layout import columns, cut_bottom, cut_right, cut_top, grid, inset
from ui.kit.scroll import BAR, Scroll
from ui.kit.theme import DANGER, GOOD, HINT
from ui.kit.widgets import button, progress_bar
from ui.scenes.scene import Scene
from ui.scenes.table import TOOL, ExerciseScene

if TYPE_CHECKING:
    from ui.app import App

TILE = (132, 52)


class PuzzleListScene(Scene):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game, self.theme, self.puzzles = game, PRESENTATIONS[game].theme, load_puzzles(game)
        self.scroll = Scroll("puzzles")

    def draw(self, c: Canvas) -> None:
        page = self.draw_page(c, Message("puzzles.title", game=Message(f"game.{self.game}")), 900, 720)
        c.panel(page)
        room, solved = inset(page, 20, 12), set(self.app.settings.puzzles.get(self.game, ()))
        header, done = cut_top(room, 30, 8), sum(puzzle.id in solved for puzzle in self.puzzles)
        progress_bar(c, inset(cut_right(header, 160, 10), 0, 10), done / len(self.puzzles))
        c.text(
            Message("puzzles.solved", done=done, count=len(self.puzzles)),
            cut_right(header, 170),
            14,
            "bold",
            align="right",
        )
        c.text(Message("puzzles.intro"), header, 15, colour=c.theme.soft)
        groups = [[i for i, puzzle in enumerate(self.puzzles) if puzzle.difficulty == d] for d in (1, 2, 3)]
        heights = [grid(inset(room, BAR / 2, 0), len(group), TILE)[1] + 46 for group in groups]
        with self.scroll.area(c, room, sum(heights)) as content:
            for difficulty, (group, height) in enumerate(zip(groups, heights, strict=True), 1):
                section = cut_top(content, height)
                c.text(
                    Message(f"puzzles.difficulty.{difficulty}"), cut_top(section, 34, 2), 19, "title", c.theme.accent
                )
                cells = grid(section, len(group), TILE)[0]
                for index, cell in zip(group, cells, strict=True):
                    self._draw_tile(
                        c, cell.move(section.x + 4 - cells[0].x, 0), index, self.puzzles[index].id in solved
                    )
        c.offer.preferred = next(
            (f"puzzle:{i}" for i, puzzle in enumerate(self.puzzles) if puzzle.id not in solved), "back"
        )

    def _draw_tile(self, c: Canvas, cell: FRect, index: int, solved: bool) -> None:
        action = self.app.opener(PuzzleScene, self.game, index)
        button(
            c,
            f"puzzle:{index}",
            cell,
            Message("puzzles.tile", number=index + 1, goal=Message(f"puzzles.goal.{self.puzzles[index].goal.kind}")),
            action,
            "check" if solved else None,
            "primary" if solved else "plain",
            self.puzzles[index].task,
            size=13,
        )


class PuzzleScene(ExerciseScene):
    def __init__(self, app: App, game: str, index: int) -> None:
        self.game, self.rules, self.puzzles = game, load_rules(game), load_puzzles(game)
        super().__init__(app, self._prepare(index))

    def _prepare(self, index: int) -> Match:
        self.index, self.puzzle = index, self.puzzles[index]
        self.seat, self.verdict = self.puzzle.seat, "open"
        self._points: tuple[str, ...] = ()
        return Match(self.rules, self.puzzle.setup)

    def _open(self, index: int) -> None:
        self.app.input.settle()
        self.lay_out(self._prepare(index % len(self.puzzles)))

    def takes_moves(self) -> bool:
        return self.verdict == "open"

    def refuse_waiting(self) -> None:
        self.app.refuse(Message(f"puzzle.{self.verdict}.body"))

    def arrived(self) -> None:
        self._points = ()
        if self.verdict != "open" or not self.match.moves:
            return
        self.verdict = self.puzzle.verdict(self.playback.view)
        if self.verdict != "open":
            self.app.audio.play("win" if self.verdict == "solved" else "lose")
            self.app.input.focus = "next" if self.verdict == "solved" else "again"
        solved = self.app.settings.puzzles.get(self.game, [])
        if self.verdict == "solved" and self.puzzle.id not in solved:
            self.app.change_setting("puzzles", self.app.settings.puzzles | {self.game: [*solved, self.puzzle.id]})

    def side_height(self) -> float:
        return 200

    def reminder(self) -> object:
        return self.puzzle.task

    def _hint(self) -> None:
        """Points at the solution's next move, then spells it out. It starts again if the solver has left that line."""
        played = tuple(str(one.move) for one in self.match.moves)
        if self.verdict != "open" or played != self.puzzle.solution[: len(played)] or played == self.puzzle.solution:
            self._open(self.index)
        move = self.rules.parse(self.puzzle.solution[len(self.match.moves)])
        self.app.audio.play("hint")
        if self._points:
            self._points = self.board.suggest(move)
            self.app.notify(self.presentation.describe(self.playback.view, move), "lightbulb", HINT)
        else:
            self._points = self.board.suggest(move)[:1]
            self.board.begin(self.playback.view)
            self.app.notify(Message("puzzle.look_here"), "lightbulb", HINT)

    def _undo(self) -> None:
        moves = [played.move for played in self.match.moves[:-1]]
        match = self._prepare(self.index)
        for move in moves:
            match.submit(move)
        self.lay_out(match)

    def headline(self) -> object:
        return None if self.verdict == "open" else Message(f"puzzle.{self.verdict}")

    def marks(self) -> Iterable[tuple[str, str]]:
        return [(point, HINT) for point in self._points]

    def waiting_words(self) -> object:
        return "" if self.verdict == "open" else Message(f"puzzle.{self.verdict}.body")

    def draw_tools(self, c: Canvas, bar: FRect) -> None:
        self.tool(c, "solution", cut_right(bar, TOOL, 5), "lightbulb", self._hint, pygame.K_h)
        self.tool(c, "undo", cut_right(bar, TOOL, 5), "undo-2", self._undo, pygame.K_u, bool(self.match.moves))

    def draw_side(self, c: Canvas, column: FRect) -> None:
        icon, colour = {"open": ("puzzle", c.theme.accent), "solved": ("check", GOOD), "failed": ("x", DANGER)}[
            self.verdict
        ]
        title = Message(
            f"puzzle.{self.verdict}",
            number=self.index + 1,
            difficulty=Message(f"puzzles.difficulty.{self.puzzle.difficulty}"),
        )
        footer = self.draw_note(c, column, icon, title, self.puzzle.task, colour, 44)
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
            partial(self._open, self.index + 1),
            "chevron-right",
            "primary" if self.verdict == "solved" else "plain",
            shortcut=pygame.K_n,
            size=13,
        )
        super().draw_side(c, column)
