"""Closer looks at cards, stacks and labs."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.messages import Message
from game.multiuniversum import scoring
from game.multiuniversum.rules import MultiuniversumRules
from game.multiuniversum.table import MultiuniversumTable, Pile
from ui.kit.animation import clamp
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.layout import cut_bottom, cut_left, cut_right, cut_top, grid, inset, rows
from ui.kit.scroll import BAR, Scroll
from ui.kit.shapes import faded
from ui.kit.theme import DANGER
from ui.kit.widgets import Look, button, choice
from ui.multiuniversum import art, faces, labs, miniature, words
from ui.multiuniversum.words import say
from ui.scenes.scene import Dialog

if TYPE_CHECKING:
    from ui.app import App

NAMED_PORTAL = (146, 128)
LARGE_PORTAL = (184, 144)
TOOL_CARD = (48, 64)
SQUAT_CARD = 128  # the least height to which cards shrink, so that two whole rows of them fit
LARGE_TOOL_CARD = (72, 96)
LAB_WIDTH = 642  # beside the score
NARROW_LAB = 340
EMPTY_SHELF = 56
ROUTINE_STEP = 30


def offer_card(c: Canvas, app: App, rect: FRect, rules: MultiuniversumRules, card: str, place: int | None) -> None:
    """A card that a click enlarges."""
    enlarge = app.opener(CardDialog, rules, card, place)
    if c.add(Control(f"card:{card}", rect, enlarge, inspect=enlarge)):
        c.halo(rect, c.theme.accent, 8)
    faces.draw_card(c, rect, rules, card, place, has_bin=False)


def offer_portal(
    c: Canvas,
    app: App,
    rect: FRect,
    rules: MultiuniversumRules,
    portal: str,
    missing: Sequence[str] | None = None,
    border: str | None = None,
) -> None:
    """A portal over its name, which a click enlarges."""
    face = rect.copy()
    name = rules.portals[portal].name if portal else say("unknown")
    c.text(name, cut_bottom(face, 20).inflate(6, 0), 12, "bold", align="centre")
    enlarge = app.opener(PortalDialog, rules, portal)
    if portal and c.add(
        Control(f"portal:{portal}", face, enlarge, words.portal_meaning(rules, portal), inspect=enlarge)
    ):
        c.halo(face, c.theme.accent, 8)
    faces.draw_portal(c, face, rules, portal, missing)
    if border:
        c.box(face, faded(border, 0.22), border, 9, 3)


class CardDialog(Dialog):
    def __init__(self, app: App, rules: MultiuniversumRules, card: str, place: int | None) -> None:
        super().__init__(app)
        self.rules, self.card, self.place = rules, card, place

    def draw(self, c: Canvas) -> None:
        rules, tool = self.rules, words.tool_name(self.rules, self.card)
        room = self.draw_frame(c, say("card_title", tool=tool), 780, 336)
        faces.draw_card(c, cut_left(room, 320, 20), rules, self.card, self.place)
        c.text(say("card_anywhere", tool=tool), cut_bottom(room, 44, 4), 13, colour=c.theme.soft)
        for place, row in zip(rules.places, rows(room, len(rules.places), 4), strict=True):
            deed = rules.deed(self.card, place)
            c.box(row, c.theme.well, c.theme.accent if place == self.place else None)
            faces.draw_number(c, rules, place, cut_left(row, 40).center, 24)
            c.put(art.action(deed, c.px(24), c.theme.ink), cut_left(row, 28, 8).center)
            c.text(words.deed_meaning(deed), inset(row, 2), 13)


class PortalDialog(Dialog):
    def __init__(self, app: App, rules: MultiuniversumRules, portal: str) -> None:
        super().__init__(app)
        self.rules, self.portal = rules, portal

    def draw(self, c: Canvas) -> None:
        room = self.draw_frame(c, self.rules.portals[self.portal].name, 500, 440)
        c.text(words.portal_meaning(self.rules, self.portal), cut_bottom(room, 48, 8), 15, align="centre")
        faces.draw_portal(c, room, self.rules, self.portal)


class StackDialog(Dialog):
    """A stack, as far as the viewer remembers it."""

    def __init__(self, app: App, table: MultiuniversumTable, seat: str | None, place: int, unplaced: Pile) -> None:
        super().__init__(app)
        self.table, self.seat, self.place, self.unplaced = table, seat, place, unplaced

    def draw(self, c: Canvas) -> None:
        top, *below = self.table.stacks[self.place - 1]
        room = self.draw_frame(c, say("stack_title", place=self.place), *((860, 380) if below else (380, 410)))
        if below:
            self._draw_top(c, cut_left(room, 380, 22), top)
            self._draw_below(c, room, below)
        else:
            c.text(say("stack_last"), cut_top(room, 24, 6), 15, "bold", c.theme.soft, "centre")
            self._draw_top(c, room, top)

    def _missing(self, portal: str) -> Sequence[str] | None:
        return self.table.payment(self.seat, portal)[1] if self.seat and portal else None

    def _draw_top(self, c: Canvas, room: FRect, portal: str) -> None:
        c.text(words.portal_prospect(self.table, self.seat, portal), cut_bottom(room, 88, 8), 14, top=True)
        faces.draw_portal(c, room, self.table.rules, portal, self._missing(portal))

    def _draw_below(self, c: Canvas, room: FRect, below: list[str]) -> None:
        rules = self.table.rules
        c.text(say("stack_below"), cut_top(room, 24, 6), 15, "bold", c.theme.soft, "centre")
        if self.unplaced:
            names = tuple(rules.portals[portal].name for portal in self.unplaced)
            c.text(say("stack_unplaced", portals=names), cut_bottom(room, 56), 13, colour=c.theme.soft)
        cells = grid(room, len(below), NAMED_PORTAL if len(below) > 4 else LARGE_PORTAL, 8)[0]
        for depth, (portal, cell) in enumerate(zip(below, cells, strict=True), 2):
            offer_portal(c, self.app, cell, rules, portal, self._missing(portal))
            c.caption(say("depth", number=depth), FRect(cell.right - 46, cell.y + 8, 38, 18))


def _by_tool(rules: MultiuniversumRules, cards: Sequence[str]) -> list[str]:
    return sorted(cards, key=lambda card: list(rules.tools).index(rules.cards[card].tool))


def _offset_for(card: FRect, height: float) -> float:
    """The least scrolling that shows a card, and cuts no banner off the rows above it."""
    pitch = card.h + 4
    return pitch * max(0, math.ceil((card.bottom + 12 - height) / pitch))


class CardsDialog(Dialog):
    """Browses some cards."""

    fewest_across = 4

    def __init__(
        self, app: App, title: Message, rules: MultiuniversumRules, cards: Sequence[str], place: int | None
    ) -> None:
        super().__init__(app)
        self.title, self.rules, self.place = title, rules, place
        self.cards = list(reversed(cards))
        self.order = "newest"
        self.only: str | None = None  # the action that the cards on show have here
        self.sought: str | None = None  # a card to scroll to
        self.scroll = Scroll("cards")

    def _shown(self) -> list[str]:
        cards = [card for card in self.cards if not (self.only and self.place) or self._deed(card) == self.only]
        return _by_tool(self.rules, cards) if self.order == "tool" else cards

    def _deed(self, card: str) -> str:
        return self.rules.deed(card, self.place or 1)

    def _show_only(self, deed: str) -> None:
        self.only, self.scroll.offset = None if deed == self.only else deed, 0

    def _draw_filters(self, c: Canvas, rect: FRect) -> None:
        c.text(say("only"), cut_left(rect, 50, 8), 13, colour=c.theme.soft, align="right")
        counts = Counter(map(self._deed, self.cards))
        for deed, count in sorted(counts.items(), key=lambda pair: (pair[0] != "seal", pair[0])):
            look: Look = "primary" if deed == self.only else "plain"
            tip, show = say("only.tip", action=words.deed_name(deed), count=count), partial(self._show_only, deed)
            button(c, f"only:{deed}", cut_left(rect, 54, 4), count, show, partial(art.action, deed), look, tip, size=13)

    def open_frame(self, c: Canvas, width: float, height: float) -> tuple[FRect, FRect]:
        """Gives the room for cards of this height, and that for the sorting buttons."""
        room = self.draw_frame(c, self.title, width, height + 48)
        return room, cut_bottom(room, 38, 10)

    def draw_card(self, c: Canvas, cell: FRect, card: str, number: int) -> None:
        offer_card(c, self.app, cell, self.rules, card, self.place)

    def draw(self, c: Canvas) -> None:
        cards, count = self._shown(), len(self.cards)
        most = int(clamp((c.rect.w - 76 - BAR) // (faces.CARD[0] + 4), 6, max(6, min(9, count // 2))))
        width = min(c.rect.w - 72, max(self.fewest_across, min(most, count)) * (faces.CARD[0] + 4) + BAR + 4)
        shelf = FRect(0, 0, width - BAR, 0)
        room, footer = self.open_frame(c, width, max(60, grid(shelf, count, faces.CARD, 4)[1] + 12))
        two_rows = int(room.h - 16) // 2
        size = faces.CARD[0], two_rows if SQUAT_CARD <= two_rows < faces.CARD[1] else faces.CARD[1]
        places, height = grid(shelf, len(cards), size, 4)
        if self.sought in cards:
            self.scroll.offset, self.sought = _offset_for(places[cards.index(self.sought)], room.h), None
        with self.scroll.area(c, room, height + 12) as content:
            cells = grid(content.move(0, 6), len(cards), size, 4)[0]
            for number, (card, cell) in enumerate(zip(cards, cells, strict=True), 1):
                if cell.colliderect(room.inflate(0, 2 * cell.h)):
                    self.draw_card(c, cell, card, number)
        if not cards:
            c.text(say("no_cards"), room, 15, colour=c.theme.soft, align="centre")
        if count > 5:
            orders, footer = {order: say(f"sort.{order}") for order in ("newest", "tool")}, inset(footer, 0, 3)
            choice(c, "sort", cut_left(footer, 290, 10), orders, self.order, partial(setattr, self, "order"))
            if self.place:
                self._draw_filters(c, footer)
        c.offer.preferred = f"card:{cards[0]}" if cards else "close"


class LabDialog(Dialog):
    """One player's score, sets, portals and tools, and what the viewer knows of their hand."""

    def __init__(self, app: App, table: MultiuniversumTable, seat: str, name: object) -> None:
        super().__init__(app)
        self.table, self.seat, self.name = table, seat, name
        self.scroll = Scroll("lab")

    def draw(self, c: Canvas) -> None:
        table, seat, rules = self.table, self.seat, self.table.rules
        hand, sealed = table.hands[seat], table.sealed[seat]
        tools = _by_tool(rules, table.tools[seat])
        tool_size = TOOL_CARD if len(tools) > 8 else LARGE_TOOL_CARD
        hand_size = faces.CARD if any(hand) else LARGE_TOOL_CARD
        counts = (len(tools), tool_size), (len(sealed), NAMED_PORTAL), (len(hand), hand_size)
        is_automaton = seat == table.automaton
        height = sum(42 + (grid(FRect(0, 0, LAB_WIDTH, 0), count, size)[1] or EMPTY_SHELF) for count, size in counts)
        has_sets = bool(scoring.score_parts(table, seat)["sets"])
        height += (42 + EMPTY_SHELF) * has_sets + (3 * ROUTINE_STEP - EMPTY_SHELF) * is_automaton
        least = 240 + 34 * len(table.dimensions_of(sealed))
        title = c.measure(self._tools_title(tools), 15, "bold")[0] + 8
        longest_row = max(title, *(count * (size[0] + 8) for count, size in counts))
        width = LAB_WIDTH if has_sets or is_automaton else clamp(longest_row, NARROW_LAB, LAB_WIDTH)
        room = self.draw_frame(c, say("lab_title", name=self.name), 276 + width + BAR, min(520, max(least, height)))
        self._draw_score(c, cut_left(room, 262, 14))
        is_partly_known = any(hand) and not all(hand)  # which the table does not show, so it comes first
        with self.scroll.area(c, room, height) as content:
            if is_partly_known:
                self._draw_hand(c, content, hand_size)
            cells = self._section(c, content, self._tools_title(tools), len(tools), tool_size)
            for card, cell in zip(tools, cells, strict=True):
                enlarge = self.app.opener(CardDialog, rules, card, None)
                c.add(Control(f"card:{card}", cell, enlarge, words.tool_name(rules, card), inspect=enlarge))
                faces.draw_small_card(c, cell, rules, card)
            if has_sets:
                c.text(Message("score.sets"), cut_top(content, 26, 4), 15, "bold", c.theme.accent)
                miniature.draw_holdings(c, inset(cut_top(content, EMPTY_SHELF, 12), 4, 0), table, seat)
            cells = self._section(c, content, say("lab_sealed", count=len(sealed)), len(sealed), NAMED_PORTAL)
            lost = scoring.lost_portals(table, seat)
            for portal, cell in zip(sealed, cells, strict=True):
                offer_portal(c, self.app, cell, rules, portal, border=DANGER if portal in lost else None)
            if is_automaton:
                self._draw_routine(c, content)
            elif not is_partly_known:
                self._draw_hand(c, content, hand_size)

    def _tools_title(self, cards: Sequence[str]) -> Message:
        counts = Counter(words.tool_name(self.table.rules, card) for card in cards)
        held = tuple(say("tip.tools", tool=name, count=count) for name, count in counts.items())
        return say("lab_tools", tools=held) if held else say("lab_no_tools")

    def _draw_hand(self, c: Canvas, room: FRect, size: tuple[int, int]) -> None:
        hand = self.table.hands[self.seat]
        known = sum(map(bool, hand))
        title = say("lab_hand" if known < len(hand) else "lab_whole_hand", known=known, count=len(hand))
        for card, cell in zip(hand, self._section(c, room, title, len(hand), size), strict=True):
            if card:
                offer_card(c, self.app, cell, self.table.rules, card, self.table.pawns[self.seat])
            else:
                c.fill(art.card_back(c.size(cell)), cell)

    def _draw_routine(self, c: Canvas, room: FRect) -> None:
        """The automaton has no hand."""
        draws = self.table.rules.levels[self.table.level].automaton_draws
        c.text(say("book.automaton.title"), cut_top(room, 26, 4), 15, "bold", c.theme.accent)
        for deed, key in (("tool", "lab_routine"), ("seal", "book.automaton.seal"), ("move", "book.automaton.move")):
            row = cut_top(room, ROUTINE_STEP)
            c.put(art.action(deed, c.px(22), c.theme.ink), cut_left(row, 32, 6).center)
            c.text(say(key, count=draws), row, 14)

    def _section(self, c: Canvas, room: FRect, title: Message, count: int, size: tuple[int, int]) -> list[FRect]:
        c.text(title, cut_top(room, 26, 4), 15, "bold", c.theme.accent)
        cells, height = grid(room, count, size)
        shelf = cut_top(room, height or EMPTY_SHELF, 12)
        if not count:
            c.box(shelf, c.theme.well)
            c.text(say("no_cards"), shelf, 14, colour=c.theme.soft, align="centre")
        return [cell.move(room.x + 4 - cells[0].x, 0) for cell in cells]

    def _draw_score(self, c: Canvas, rect: FRect) -> None:
        table, seat = self.table, self.seat
        c.box(rect, c.theme.well)
        room, parts = inset(rect, 12, 8), scoring.score_parts(table, seat)
        faces.draw_portrait(c, table.rules, seat, cut_top(room, 64, 6).center, 64, seat == table.automaton)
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
