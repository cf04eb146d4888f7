"""A closer look at a lab."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

from pygame import FRect

from game.core import HIDDEN
from game.messages import Message
from game.multiuniversum import scoring
from game.multiuniversum.grouping import Group, groups_of
from game.multiuniversum.table import MultiuniversumTable
from ui.kit.animation import clamp
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.layout import cut_bottom, cut_left, cut_right, cut_top, grid, inset
from ui.kit.scroll import BAR, Scroll
from ui.kit.theme import DANGER
from ui.kit.widgets import button
from ui.multiuniversum import art, busts, faces, labs, words
from ui.multiuniversum.dialogs import NAMED_PORTAL, CardDialog, by_tool, offer_card, offer_portal
from ui.multiuniversum.words import say
from ui.scenes.scene import Dialog

if TYPE_CHECKING:
    from ui.app import App

TOOL_CARD = (48, 64)
LARGE_TOOL_CARD = (72, 96)
LAB_WIDTH = 642  # beside the score
SMALL_PORTAL = (120, 112)
ACROSS = 5  # of those
NARROWEST_CARD = 80
NARROW_LAB = 340
EMPTY_SHELF = 56
SHADOWS, SHADOW = 5, 0.3  # on an empty shelf: how many at most, and their opacity
ROUTINE_STEP = 30
PORTRAIT, LEAST_BUST = 64, 110
ARROW = (30, 72)
ARROW_REACH = 505  # from the middle: clear of the widest lab, so that the arrows stay put from one lab to the next


def _piled(hand: Sequence[str]) -> Sequence[str]:
    """Beside known cards, which are large, the unknown ones lie in one pile."""
    return [*filter(None, hand), HIDDEN] if any(hand) and not all(hand) else hand


def _in_one_row(cards: int) -> tuple[int, int]:
    """The size of a hand's cards. A second row would push the portals out of sight."""
    width = (LAB_WIDTH - 8) // cards - 8
    return (min(faces.CARD[0], width) if width >= NARROWEST_CARD else faces.CARD[0]), faces.CARD[1]


def _shelved(groups: Sequence[Group]) -> list[str]:
    """The portals row by row, with a blank wherever a set would be cut in two."""
    shelf: list[str] = []
    for group in groups:
        if group.points > 0 and len(group.portals) > (left := -len(shelf) % ACROSS):
            shelf += [""] * left
        shelf += group.portals
    return shelf


def _frame_set(c: Canvas, group: Group, cells: Iterable[FRect]) -> None:
    """Its bonus is on the last portal. Only house rules make a set longer than a row."""
    for _, (first, *rest) in groupby(cells, lambda cell: cell.y):
        frame = first.unionall(rest).inflate(6, 4).move(0, -1)
        c.box(frame, None, faces.POINTS, 11, 1.5)
    label = FRect(0, 0, 40, 24).move_to(topright=frame.move(-7, 7).topright)
    c.caption(Message("signed", number=group.points), label, 16, faces.POINTS, solid=True)
    c.tip(label, Message(f"result.group.{group.kind}", count=len(group.portals)))


class Lab:
    """A seat's lab as the viewer knows it, and the room that it takes."""

    def __init__(self, table: MultiuniversumTable, seat: str, name: object) -> None:
        self.table, self.seat, self.name = table, seat, name
        self.groups = sorted(groups_of(table, seat), key=lambda group: -len(group.portals) * (group.points > 0))
        self.shelf, self.tools = _shelved(self.groups), by_tool(table.rules, table.tools[seat])
        self.tool_size = TOOL_CARD if len(self.tools) > 8 or len(self.shelf) > ACROSS else LARGE_TOOL_CARD
        self.hand_size = _in_one_row(len(_piled(table.hands[seat]))) if any(table.hands[seat]) else LARGE_TOOL_CARD
        self.portal_size = NAMED_PORTAL if len(table.sealed[seat]) < ACROSS else SMALL_PORTAL
        self._counts = (
            (len(self.tools), self.tool_size),
            (len(self.shelf), self.portal_size),
            (len(_piled(table.hands[seat])), self.hand_size),
        )
        shelves = (grid(FRect(0, 0, LAB_WIDTH, 0), count, size)[1] or EMPTY_SHELF for count, size in self._counts)
        foot = 3 * ROUTINE_STEP - EMPTY_SHELF if seat == table.automaton else -8  # a last shelf needs less margin
        self.height = sum(42 + shelf for shelf in shelves) + foot

    def tools_title(self) -> Message:
        counts = Counter(words.tool_name(self.table.rules, card) for card in self.tools)
        held = tuple(say("tip.tools", tool=name, count=count) for name, count in counts.items())
        return say("lab_tools", tools=held) if held else say("lab_no_tools")

    def figures_height(self) -> float:
        """The score, and under it each dimension's progress or else a note on the scoring."""
        dimensions = len(self.table.dimensions_of(self.table.sealed[self.seat]))
        return 170 + (34 * dimensions if self.table.scoring == "standard" else 20)

    def size(self, c: Canvas) -> tuple[float, float]:
        """Of its window, beside the score."""
        title = c.measure(self.tools_title(), 15, "bold")[0] + 8
        longest_row = max(title, *(count * (size[0] + 8) for count, size in self._counts))
        width = LAB_WIDTH if self.seat == self.table.automaton else clamp(longest_row, NARROW_LAB, LAB_WIDTH)
        return width, max(self.figures_height() + PORTRAIT + 6, self.height)


class LabDialog(Dialog):
    """One player's score, sets, portals and tools, and what the viewer knows of their hand."""

    def __init__(self, app: App, all_labs: Sequence[Lab], index: int) -> None:
        super().__init__(app)
        self.all_labs, self.index = all_labs, index
        self.is_comparing = False  # then every lab has the same frame, so that the figures stay put
        self.scroll = Scroll("lab")

    @property
    def lab(self) -> Lab:
        return self.all_labs[self.index]

    def _show(self, index: int) -> None:
        self.index, self.is_comparing, self.scroll.offset = index, True, 0

    def draw(self, c: Canvas) -> None:
        lab = self.lab
        table, seat = lab.table, lab.seat
        tools, is_automaton = lab.tools, seat == table.automaton
        shown = self.all_labs if self.is_comparing else [lab]
        sizes = [one.size(c) for one in shown]
        width, height = map(max, zip(*sizes, strict=True))
        room = self.draw_frame(c, say("lab_title", name=lab.name), 276 + width + BAR, height)
        self._draw_arrows(c)
        self._draw_score(c, cut_left(room, 262, 14), max(one.figures_height() for one in shown))
        with self.scroll.area(c, room, lab.height) as content:
            if not is_automaton:
                self._draw_hand(c, content)
            cells = self._section(c, content, lab.tools_title(), len(tools), lab.tool_size, "tools")
            for card, cell in zip(tools, cells, strict=True):
                self._offer_small_card(c, cell, card)
            self._draw_sealed(c, content)
            if is_automaton:
                self._draw_routine(c, content)

    def _offer_small_card(self, c: Canvas, cell: FRect, card: str) -> None:
        rules = self.lab.table.rules
        enlarge = self.app.opener(CardDialog, rules, card, None)
        c.add(Control(f"card:{card}", cell, enlarge, words.tool_name(rules, card), inspect=enlarge))
        faces.draw_small_card(c, cell, rules, card)

    def _draw_arrows(self, c: Canvas) -> None:
        reach = min(ARROW_REACH, (c.rect.w - ARROW[0]) / 2 - 3)
        for key, step, icon in (("previous_lab", -1, "chevron-left"), ("next_lab", 1, "chevron-right")):
            index = (self.index + step) % len(self.all_labs)
            rect = FRect((0, 0), ARROW).move_to(center=c.rect.move(step * reach, 0).center)
            tip = say("lab_title", name=self.all_labs[index].name)
            button(c, key, rect, None, partial(self._show, index), icon, tip=tip)

    def _draw_sealed(self, c: Canvas, room: FRect) -> None:
        lab = self.lab
        title = say("lab_sealed", count=len(lab.table.sealed[lab.seat]))
        places = self._section(c, room, title, len(lab.shelf), lab.portal_size, "portals")
        cells = dict(zip(lab.shelf, places, strict=True))
        for group in lab.groups:
            border = DANGER if group.kind == "lost" else None
            for portal in group.portals:
                offer_portal(c, self.app, cells[portal], lab.table.rules, portal, border=border)
            if group.points > 0:
                _frame_set(c, group, (cells[portal] for portal in group.portals))

    def _draw_hand(self, c: Canvas, room: FRect) -> None:
        table, seat, size = self.lab.table, self.lab.seat, self.lab.hand_size
        hand = table.hands[seat]
        known = sum(map(bool, hand))
        title = say("lab_hand" if known < len(hand) else "lab_whole_hand", known=known, count=len(hand))
        shown = _piled(hand)
        for card, cell in zip(shown, self._section(c, room, title, len(shown), size, "hand"), strict=True):
            if card:
                offer_card(c, self.app, cell, table.rules, card, table.pawns[seat])
            else:
                c.fill(art.card_back(c.size(cell)), cell)
        if len(shown) < len(hand):
            c.caption(f"\N{MULTIPLICATION SIGN}{len(hand) - known}", cut_bottom(cell.move(0, -8), 26), 17, solid=True)

    def _draw_routine(self, c: Canvas, room: FRect) -> None:
        """The automaton has no hand."""
        draws = self.lab.table.rules.levels[self.lab.table.level].automaton_draws
        c.text(say("book.automaton.title"), cut_top(room, 26, 4), 15, "bold", c.theme.accent)
        for deed, key in (("tool", "lab_routine"), ("seal", "book.automaton.seal"), ("move", "book.automaton.move")):
            row = cut_top(room, ROUTINE_STEP)
            c.put(art.action(deed, c.px(22), c.theme.ink), cut_left(row, 32, 6).center)
            c.text(say(key, count=draws), row, 14)

    def _section(
        self, c: Canvas, room: FRect, title: Message, count: int, size: tuple[int, int], kind: str
    ) -> list[FRect]:
        c.text(title, cut_top(room, 26, 4), 15, "bold", c.theme.accent)
        cells, height = grid(room, count, size)
        shelf = cut_top(room, height or EMPTY_SHELF, 12)
        if not count:
            self._draw_empty_shelf(c, shelf, kind)
        return [cell.move(room.x + 4 - cells[0].x, 0) for cell in cells]

    def _draw_empty_shelf(self, c: Canvas, shelf: FRect, kind: str) -> None:
        """With the shadows of what will lie there."""
        rules = self.lab.table.rules
        c.box(shelf, c.theme.well)
        room = inset(shelf, 10, 6)
        for tool in list(rules.tools)[:SHADOWS] if kind == "tools" else ():
            faces.draw_tool(c, rules, tool, cut_left(room, 28, 2).center, 28, SHADOW)
        for _ in range(SHADOWS // 2 * (kind == "portals")):
            spot = cut_left(room, 1.6 * room.h, 5)
            c.fill(art.portal_back(c.size(spot)), spot, SHADOW)
        c.text(say(f"no_cards.{kind}"), inset(room, 6, 0), 13, colour=c.theme.soft)

    def _draw_score(self, c: Canvas, rect: FRect, needed: float) -> None:
        """The scientist stands over it, as large as the figures allow."""
        table, seat = self.lab.table, self.lab.seat
        c.box(rect, c.theme.well)
        if (spare := min(rect.h - needed, rect.w)) >= LEAST_BUST:
            busts.draw_scientist(c, cut_top(rect, spare), table, seat)
        else:
            spot = cut_top(rect, PORTRAIT + 6).move(0, 5).center
            faces.draw_portrait(c, table.rules, seat, spot, PORTRAIT, seat == table.automaton)
        room, parts = inset(rect, 12, 8), scoring.score_parts(table, seat)
        for part, points in (parts | {"total": sum(parts.values())}).items():
            if points or part in ("portals", "total") or (part == "tools" and seat != table.automaton):
                row = cut_top(room, 24)
                c.text(points, cut_right(row, 40), 15, "title", faces.POINTS, "right")
                name = "at_risk" if part == "lost" and table.turn else part
                c.text(Message(f"score.{name}"), row, 14, "bold" if part == "total" else "body")
        c.rule(cut_top(room.move(0, 5), 1))
        cut_top(room, 12)
        if table.scoring != "standard":
            note = say("lab_basic") if table.scoring == "basic" else Message(f"option.scoring.{table.scoring}.note")
            c.text(note, room, 13, colour=c.theme.soft, top=True)
            return
        dimensions = table.dimensions_of(table.sealed[seat])
        if variety := labs.variety_progress(table, seat):
            c.text(variety, cut_top(room, 26), 13, "bold")
        height = min(34, room.h / max(1, len(dimensions)))
        for dimension in dimensions:
            row = cut_top(room, height)
            faces.draw_dimension(c, table.rules, dimension, cut_left(row, 24, 6).center, min(24, height))
            c.text(labs.set_progress(table, seat, dimension), row, 12)
        is_regrouping = any(group.points > 0 for group in self.lab.groups) and table.turn
        if is_regrouping and c.measure(note := say("sets.net"), 12, width=room.w)[1] + 6 <= room.h:
            c.text(note, room.move(0, 6), 12, colour=c.theme.soft, top=True)
