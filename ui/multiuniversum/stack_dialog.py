"""A stack, as far as the viewer remembers it, and the portals that it could still hide."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from game.core import HIDDEN
from game.messages import Message
from game.multiuniversum.knowledge import Unplaced, could_lie_in
from game.multiuniversum.table import MultiuniversumTable
from ui.kit.animation import around, clamp
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.divider import draw_divider
from ui.kit.layout import cut_bottom, cut_left, cut_top, grid
from ui.kit.scroll import BAR, Scroll
from ui.kit.theme import GOOD
from ui.multiuniversum import faces, traces, words
from ui.multiuniversum.dialogs import NAMED_PORTAL, PortalDialog, offer_portal
from ui.multiuniversum.words import say
from ui.scenes.scene import Dialog

if TYPE_CHECKING:
    from ui.app import App

TOP, BESIDE, GAP = 340, 584, 8  # the widths of the top portal and of the rest
LEAST_HEIGHT = 360
LARGE_PORTAL = (184, 160)
LONE_PORTAL = (360, 300)
CANDIDATE = (106, 92)
HEADING = 30


class StackDialog(Dialog):
    def __init__(self, app: App, table: MultiuniversumTable, seat: str | None, place: int, unplaced: Unplaced) -> None:
        super().__init__(app)
        self.table, self.seat, self.place, self.unplaced = table, seat, place, unplaced
        self.top, *self.under = table.stacks[place - 1]
        portals, possible = table.rules.portals, could_lie_in(table, seat, place, unplaced)
        self.candidates = sorted(
            filter(possible.__contains__, portals),
            key=lambda portal: (portal not in unplaced.named, table.rules.cost(portal), portals[portal].points),
        )
        self.scroll = Scroll("candidates")

    def draw(self, c: Canvas) -> None:
        title = say("stack_title", place=self.place)
        if not self.under:
            room = self.draw_frame(c, title, 380, 410)
            c.text(say("stack_last"), cut_top(room, 24, 6), 15, "bold", c.theme.soft, "centre")
            self._draw_top(c, room)
        elif self.candidates:
            self._draw_with_candidates(c, title)
        else:
            size = LARGE_PORTAL if self.under[1:] else LONE_PORTAL
            room = self.draw_frame(c, title, TOP + 22 + (BESIDE if self.under[4:] else 376), LEAST_HEIGHT)
            self._draw_top(c, cut_left(room, TOP, 22))
            self._draw_under(c, room, size)

    def _draw_with_candidates(self, c: Canvas, title: Message) -> None:
        clues, shelf = "\n".join(map(c.say, self._clues())), FRect(0, 0, BESIDE - BAR, 0)
        told, gallery = c.measure(clues, 13, width=BESIDE)[1] + 4, grid(shelf, len(self.candidates), CANDIDATE, GAP)[1]
        above = HEADING + NAMED_PORTAL[1] + told
        room = self.draw_frame(c, title, TOP + 22 + BESIDE, max(LEAST_HEIGHT, above + HEADING + gallery + 2 * GAP))
        self._draw_top(c, cut_left(room, TOP, 22))
        upper = cut_top(room, above, 4)
        c.text(clues, cut_bottom(upper, told), 13, colour=c.theme.soft, align="centre")
        across = min(NAMED_PORTAL[0], (BESIDE + GAP) // len(self.under) - GAP)
        self._draw_under(c, upper, (across, NAMED_PORTAL[1]))
        key = "stack_candidates" if len(self.candidates) > self.under.count(HIDDEN) else "stack_candidates.sure"
        draw_divider(c, cut_top(room, HEADING - 6), say(key, count=len(self.candidates)), 15, "bold")
        with self.scroll.area(c, room, gallery + GAP) as content:
            cells = grid(content.move(0, GAP), len(self.candidates), CANDIDATE, GAP)[0]
            for portal, cell in zip(self.candidates, cells, strict=True):
                self._draw_candidate(c, cell, portal)

    def _missing(self, portal: str) -> Sequence[str] | None:
        return self.table.payment(self.seat, portal)[1] if self.seat and portal else None

    def _draw_top(self, c: Canvas, room: FRect) -> None:
        told = words.portal_prospect(self.table, self.seat, self.top)
        c.text(told, cut_bottom(room, clamp(c.measure(told, 14, width=room.w)[1] + 2, 40, 150), 8), 14, top=True)
        faces.draw_portal(c, room, self.table.rules, self.top, self._missing(self.top))
        self._draw_peril(c, room, self.top)

    def _draw_peril(self, c: Canvas, rect: FRect, portal: str) -> None:
        if self.seat and portal and self.table.turn:
            traces.draw_peril(c, rect, self.table, self.seat, portal)

    def _draw_under(self, c: Canvas, room: FRect, size: tuple[float, float]) -> None:
        draw_divider(c, cut_top(room, HEADING - 6, 6), say("stack_below"), 15, "bold")
        for depth, (portal, cell) in enumerate(zip(self.under, grid(room, len(self.under), size, GAP)[0], strict=True)):
            offer_portal(c, self.app, cell, self.table.rules, portal, self._missing(portal))
            c.caption(say("depth", number=depth + 2), FRect(cell.right - 46, cell.y + 8, 38, 18))
            self._draw_peril(c, cell.move(0, 4), portal)

    def _draw_candidate(self, c: Canvas, cell: FRect, portal: str) -> None:
        rules, missing = self.table.rules, self._missing(portal)
        c.text(
            rules.portals[portal].name, cut_bottom(cell, 17).inflate(GAP, 0), 12, colour=c.theme.soft, align="centre"
        )
        enlarge = self.app.opener(PortalDialog, rules, portal)
        tip = words.portal_prospect(self.table, self.seat, portal)
        if c.add(Control(f"candidate:{portal}", cell, enlarge, tip, inspect=enlarge)):
            c.halo(cell, c.theme.accent, 8)
        faces.draw_portal(c, cell, rules, portal, missing)
        if missing is not None and not missing:
            c.box(cell.inflate(4, 4), None, GOOD, 8, 2.5)
        if portal in self.unplaced.named:
            c.disc(eye := (cell.right - 15, cell.y + 14), 20, faces.NIGHT)
            c.icon("eye", eye, 14, c.theme.accent)
            c.tip(around(eye, 20), say("stack_unplaced", portals=(rules.portals[portal].name,)))

    def _clues(self) -> Iterator[Message]:
        """What follows from the deal, and from all that has been on show. A short game may have boxed some."""
        named, costs = self.unplaced
        if named:
            yield say("stack_unplaced", portals=tuple(self.table.rules.portals[portal].name for portal in named))
        if unseen := self.under.count(HIDDEN) - len(named):
            are_alike = len(set(costs)) == 1  # then it is no matter which are in the box
            key = "stack_costs.alike" if are_alike else "stack_costs" if unseen == len(costs) else "stack_costs.boxed"
            if self.table.short or key != "stack_costs.boxed":  # a lesson's table leaves portals out too
                yield say(key, count=unseen, costs=costs, most=costs[-1])
