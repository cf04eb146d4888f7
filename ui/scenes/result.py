"""Who won, by how much and why."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.match import Match
from game.messages import Message
from ui import sprites
from ui.games import PRESENTATIONS
from ui.kit.animation import clamp, smooth
from ui.kit.canvas import Canvas
from ui.kit.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from ui.kit.shapes import faded
from ui.kit.widgets import button
from ui.scenes.playback import PACES
from ui.scenes.scene import Dialog
from ui.scenes.seats import introduce

if TYPE_CHECKING:
    from ui.app import App

COUNT_SECONDS = 1.1
ROW = 42
COLUMN = 96


class ResultDialog(Dialog):
    def __init__(
        self, app: App, match: Match, rematch: Callable[[str | None], None], review: Callable[[], None]
    ) -> None:
        super().__init__(app)
        result = match.result()
        assert result is not None
        self.match, self.result, self.rematch, self.review = match, result, rematch, review
        self.presentation = PRESENTATIONS[match.rules.game]
        self.view = match.view(None)
        self.seats = introduce(match.rules, match.players, match.setup.names)
        self.ranking = sorted(result.scores, key=lambda seat: (seat not in result.winners, -result.scores[seat]))
        parts = list(result.breakdown.values())
        self.parts = [part for part in parts[0] if part != "tie_break" and any(one[part] for one in parts)]
        self.counted = 0.0

    def update(self, seconds: float) -> bool:
        before, pace = self.counted, PACES[self.app.settings.speed]
        self.counted = clamp(before + seconds / (COUNT_SECONDS * pace)) if pace else 1
        return self.counted != before

    def _headline(self) -> Message:
        winners = [seat for seat in self.ranking if seat in self.result.winners]
        humans = [seat for seat in self.ranking if self.match.is_human(seat)]
        if len(winners) == 1 and winners == humans:
            return Message("result.you_win")
        if winners == [self.match.rules.automaton(tuple(self.match.setup.players))]:
            return Message("result.automaton_wins")
        names = tuple(self.seats[seat].name for seat in winners)
        return Message("result.wins" if len(winners) == 1 else "result.shared", names=names)

    def _explanation(self) -> object:
        result, first = self.result, self.ranking[0]
        if result.ending == "gave_up":
            return Message("result.gave_up", names=tuple(self.seats[seat].name for seat in sorted(self.match.given_up)))
        ending = self.presentation.ending(self.view, result.ending)
        losers = set(self.view.still_in()) - result.winners - self.match.given_up
        if any(result.scores[seat] == result.scores[first] for seat in losers):
            return Message("lines", first=ending, second=Message(f"{self.match.rules.game}.tie_broken"))
        return ending

    def draw(self, c: Canvas) -> None:
        room = self.draw_frame(c, Message("result"), 760, 252 + (ROW + 4) * len(self.ranking))
        banner = cut_top(room, 52, 0)
        self._draw_banner(c, banner)
        c.text(self._explanation(), cut_top(room, 46, 2), 14, colour=c.theme.soft, align="centre")
        self._draw_buttons(c, cut_bottom(room, 94, 10))
        self._draw_row(c, cut_top(room, 36, 2), None)
        for seat in self.ranking:
            self._draw_row(c, cut_top(room, ROW, 4), seat)

    def _draw_banner(self, c: Canvas, rect: FRect) -> None:
        first, rules = self.ranking[0], self.match.rules
        c.put(sprites.glow((c.px(rect.w), c.px(2 * rect.h)), faded(rules.seat_colour(first), 0.3)), rect.center)
        used = c.text(self._headline(), inset(rect, 70, 0), 32, "title", c.theme.accent, "centre")
        c.icon("trophy", (used.right + 36, rect.centery), 36, c.theme.accent)
        self.presentation.draw_emblem(c, rules, first, (used.left - 36, rect.centery), 48, self.seats[first])

    def _draw_row(self, c: Canvas, row: FRect, seat: str | None) -> None:
        won = seat in self.result.winners
        if seat:
            c.box(row, faded(c.theme.accent, 0.14) if won else c.theme.well, c.theme.accent if won else None)
        for part in reversed([*(self.parts if len(self.parts) > 1 else ()), "total", "tie_break"]):
            self._draw_figure(c, cut_right(row, COLUMN), seat, part)
        if seat:
            who = self.seats[seat]
            crown = cut_left(row, 34).move(3, 0).center
            if won or seat not in self.view.still_in() or seat in self.match.given_up:
                c.icon(
                    "crown" if won else "flag" if seat in self.match.given_up else "skull",
                    crown,
                    20,
                    c.theme.accent if won else c.theme.soft,
                )
            self.presentation.draw_emblem(c, self.match.rules, seat, cut_left(row, 34, 6).center, 34, who)
            row = inset(row, 0, 2)
            c.text(who.name, cut_top(row, 22), 16, "bold")
            c.text(who.player, row, 12, colour=c.theme.soft)

    def _draw_figure(self, c: Canvas, cell: FRect, seat: str | None, part: str) -> None:
        game = self.match.rules.game
        if seat is None:
            heading = Message(f"{game}.score.{part}" if part in ("total", "tie_break") else f"score.{part}")
            c.text(heading, inset(cell, 3, 0), 12, "bold", c.theme.soft, "centre")
        elif part == "total":
            c.text(round(self.result.scores[seat] * smooth(self.counted)), cell, 25, "title", c.theme.accent, "centre")
        else:
            c.text(
                self.result.breakdown[seat][part],
                cell,
                16,
                "bold",
                c.theme.soft if part == "tie_break" else None,
                "centre",
            )

    def _draw_buttons(self, c: Canvas, rect: FRect) -> None:
        levels = list(self.match.rules.levels.values())
        index = list(self.match.rules.levels).index(self.match.setup.level)
        easier, again, harder = columns(cut_top(rect, 44, 10), 3)
        button(
            c,
            "rematch",
            again,
            Message("result.rematch"),
            partial(self.rematch, None),
            "rotate-ccw",
            "primary",
            Message("result.rematch.tip"),
            size=16,
        )
        for key, cell, other, icon in (
            ("easier", easier, index - 1, "arrow-down"),
            ("harder", harder, index + 1, "arrow-up"),
        ):
            if 0 <= other < len(levels):
                label = Message("result.rematch_at", level=levels[other].name)
                button(c, key, cell, label, partial(self.rematch, levels[other].id), icon)
        actions = (
            ("review", "chart-line", self.review),
            ("see_table", "eye", self.back),
            ("to_menu", "house", self.app.unwind),
        )
        for (key, icon, action), cell in zip(actions, columns(rect, 3), strict=True):
            button(c, key, cell, Message(f"result.{key}"), action, icon)
        c.offer.preferred = "rematch"
