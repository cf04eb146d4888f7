"""A game's puzzles, each with a picture of its position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from game.coach.puzzles import HARDEST, load_puzzles
from game.core import View
from game.match import Match
from game.messages import Message
from ui.games import PRESENTATIONS
from ui.kit.animation import clamp
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.figures import ENGRAVING, bulb, meter, tick
from ui.kit.layout import cut_bottom, cut_left, cut_right, cut_top, grid, inset
from ui.kit.scroll import BAR, Scroll
from ui.kit.shapes import faded
from ui.kit.theme import GOOD
from ui.kit.widgets import pips
from ui.scenes.puzzle import PuzzleScene, title_of
from ui.scenes.scene import Scene

if TYPE_CHECKING:
    from ui.app import App

ACROSS = 6
GAP = 10
LABEL = 46
HEADING = 38
MARGIN = 6  # round the tiles, for their glow and the focus ring


class PuzzleListScene(Scene):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game, self.presentation, self.puzzles = game, PRESENTATIONS[game], load_puzzles(game)
        self.theme = self.presentation.theme
        self.scroll = Scroll("puzzles")
        self.views: dict[int, View] = {}
        self._awaited: list[int] = []  # tiles in sight that have no picture yet
        self._has_arrived = True

    def resume(self) -> None:
        self._has_arrived = True

    def update(self, seconds: float) -> bool:
        """One new picture a frame, so that neither opening the list nor scrolling it stalls."""
        if not self._awaited:
            return False
        index = self._awaited.pop(0)
        puzzle = self.puzzles[index]
        self.views[index] = Match(puzzle.rules, puzzle.setup).view(puzzle.seat)
        return True

    def draw(self, c: Canvas) -> None:
        page = self.draw_page(c, Message("puzzles.title", game=Message(f"game.{self.game}")), 1120)
        c.panel(page)
        room, ids = inset(page, 14, 10), self.app.settings.puzzles.get(self.game, ())
        solved = {index for index, puzzle in enumerate(self.puzzles) if puzzle.id in ids}
        self._draw_header(c, inset(cut_top(room, 30, 2), MARGIN, 0), len(solved))
        across = FRect(room.x + MARGIN, 0, room.w - BAR - 2 * MARGIN, 0)
        width = (across.w - GAP * (ACROSS - 1)) // ACROSS
        tile = width, round(width * (0.98 if self.presentation.ends_on_the_board else 0.76)) + LABEL
        groups = {
            difficulty: [index for index, puzzle in enumerate(self.puzzles) if puzzle.difficulty == difficulty]
            for difficulty in range(1, HARDEST + 1)
        }
        heights = [HEADING + grid(across, len(group), tile, GAP)[1] + GAP for group in groups.values()]
        unsolved = next((index for index in range(len(self.puzzles)) if index not in solved), None)
        current = self.app.last_puzzle.get(self.game, unsolved)
        c.offer.preferred = "back" if current is None else f"puzzle:{current}"
        if self._has_arrived and current is not None:
            self.app.input.focus, difficulty = c.offer.preferred, self.puzzles[current].difficulty
            cell = grid(across, len(groups[difficulty]), tile, GAP)[0][groups[difficulty].index(current)]
            top = sum(heights[: difficulty - 1]) + cell.y  # with the room of a heading above it
            self.scroll.offset = clamp(self.scroll.offset, top + HEADING + cell.h + GAP - room.h, top)
        self._awaited, self._has_arrived = [], False
        with self.scroll.area(c, room, sum(heights)) as content:
            for (difficulty, group), height in zip(groups.items(), heights, strict=True):
                section = inset(cut_top(content, height), MARGIN, 0)
                self._draw_heading(c, cut_top(section, HEADING), difficulty, len(solved & set(group)), len(group))
                for index, cell in zip(group, grid(section, len(group), tile, GAP)[0], strict=True):
                    self._draw_tile(c, cell, room, index, index in solved)

    def _draw_header(self, c: Canvas, rect: FRect, done: int) -> None:
        meter(c, inset(cut_right(rect, 180, 10), 0, 9), done / len(self.puzzles), GOOD)
        count = Message("puzzles.solved", done=done, count=len(self.puzzles))
        c.text(count, cut_right(rect, 170), 14, "bold", align="right")
        c.text(Message("puzzles.intro"), rect, 15, colour=c.theme.soft)

    def _draw_heading(self, c: Canvas, rect: FRect, difficulty: int, done: int, count: int) -> None:
        cut_left(rect, pips(c, rect.midleft, HARDEST, difficulty, c.theme.accent, 10).w, 8)
        cut_left(rect, c.text(Message(f"puzzles.difficulty.{difficulty}"), rect, 19, "title", c.theme.accent).w, 12)
        tally = Message("statistics.out_of", done=done, count=count)
        cut_right(rect, c.text(tally, rect, 13, colour=c.theme.soft, align="right").w, 12)
        c.rule(FRect(rect.x, rect.centery, rect.w, 1))

    def _draw_tile(self, c: Canvas, cell: FRect, window: FRect, index: int, solved: bool) -> None:
        puzzle, view = self.puzzles[index], self.views.get(index)
        opener = self.app.opener(PuzzleScene, self.game, index)
        hinted = solved and puzzle.id in self.app.settings.hinted.get(self.game, ())
        tip = puzzle.task if view else None
        tip = Message("puzzle.hinted.tip", task=tip) if tip and hinted else tip
        hot = c.add(Control(f"puzzle:{index}", cell, opener, tip))
        if not cell.colliderect(window):
            return
        if hot:
            c.halo(cell, faded(c.theme.accent, 0.8), MARGIN, 10)
        c.box(cell, GOOD if solved else c.theme.button, radius=10)
        picture = inset(cell, 3)
        label = cut_bottom(picture, LABEL - 3)
        if view:
            self.presentation.draw_miniature(c, picture, view, 8)
            solver = picture.x + 16, picture.y + 16
            c.disc(solver, 27, c.theme.accent_ink, view.rules.seat_colour(puzzle.seat))
            self.presentation.draw_emblem(c, view.rules, puzzle.seat, solver, 22)
        else:
            c.box(picture, c.theme.panel)
            self._awaited.append(index)
        c.box(cell, None, c.theme.accent if hot else GOOD if solved else c.theme.line, 10, 2 if hot else 1)
        goal = Message("puzzles.tile", number=index + 1, goal=Message(f"puzzles.goal.{puzzle.goal.kind}"))
        label = inset(label, 2, 2).move(0, 1)
        c.text(title_of(puzzle), cut_top(label, 22), 14, "bold", ENGRAVING if solved else None, "centre")
        c.text(goal, label, 12, colour=ENGRAVING if solved else c.theme.soft, align="centre")
        if solved:
            tick(c, (picture.right - 17, picture.y + 17), 27)
        if hinted:
            bulb(c, (picture.right - 17, picture.bottom - 17), 25)
