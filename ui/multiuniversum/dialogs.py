"""Closer looks at cards, portals and piles."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Surface

from game.messages import Message
from game.multiuniversum.rules import MultiuniversumRules
from ui.kit.animation import clamp
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.layout import cut_bottom, cut_left, grid, inset, rows
from ui.kit.scroll import BAR, Scroll
from ui.kit.shapes import faded
from ui.kit.widgets import Look, button, choice
from ui.multiuniversum import art, faces, words
from ui.multiuniversum.words import say
from ui.scenes.scene import Dialog

if TYPE_CHECKING:
    from ui.app import App

NAMED_PORTAL = (146, 128)
SQUAT_CARD = 128  # the least height to which cards shrink, so that two whole rows of them fit
FILTER = 54
FEW = 5  # cards, which need no sorting


def offer_card(c: Canvas, app: App, rect: FRect, rules: MultiuniversumRules, card: str, place: int | None) -> None:
    """A card that a click enlarges."""
    enlarge = app.opener(CardDialog, rules, card, place)
    if c.add(Control(f"card:{card}", rect, enlarge, inspect=enlarge)):
        c.halo(rect, c.theme.accent, 8)
    faces.draw_card(c, rect, rules, card, place, bin_does=None)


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


def by_tool(rules: MultiuniversumRules, cards: Sequence[str]) -> list[str]:
    return sorted(cards, key=lambda card: list(rules.tools).index(rules.cards[card].tool))


def _offset_for(card: FRect, height: float) -> float:
    """The least scrolling that shows a card, and cuts no banner off the rows above it."""
    pitch = card.h + 4
    return pitch * max(0, math.ceil((card.bottom + 12 - height) / pitch))


class CardsDialog(Dialog):
    """Browses some cards."""

    fewest_across = 4
    sorts = True

    def __init__(
        self, app: App, title: Message, rules: MultiuniversumRules, cards: Sequence[str], place: int | None
    ) -> None:
        super().__init__(app)
        self.title, self.rules, self.place = title, rules, place
        self.cards = list(reversed(cards))
        self.can_sort = self.sorts and len(cards) > FEW
        self.order = app.pile_order if self.can_sort else "newest"
        self.only: str | None = None  # the action that the cards on show have here, or their tool
        self.sought: str | None = None  # a card to scroll to
        self.scroll = Scroll("cards")

    def _shown(self) -> list[str]:
        cards = [card for card in self.cards if self.only in (None, self._kind(card))]
        return by_tool(self.rules, cards) if self.order == "tool" else cards

    @property
    def _filtering_place(self) -> int | None:
        """The transformer whose actions the filters offer. With none, they offer the tools."""
        return None if self.order == "tool" else self.place

    def _kind(self, card: str) -> str:
        place = self._filtering_place
        return self.rules.deed(card, place) if place else self.rules.cards[card].tool

    def _sort(self, order: str) -> None:
        self.order = self.app.pile_order = order
        self.only = self.only if self._shown() else None

    def _show_only(self, kind: str) -> None:
        self.only, self.scroll.offset = None if kind == self.only else kind, 0

    def _draw_filters(self, c: Canvas, rect: FRect) -> None:
        c.text(say("only"), cut_left(rect, 50, 8), 13, colour=c.theme.soft, align="right")
        counts, is_by_tool = Counter(map(self._kind, self.cards)), not self._filtering_place
        kinds = (
            [*filter(counts.get, self.rules.tools)]
            if is_by_tool
            else sorted(counts, key=lambda deed: (deed != "seal", deed))
        )
        for kind in kinds[: int((rect.w + 4) // (FILTER + 4))]:
            count = counts[kind]
            look: Look = "primary" if kind == self.only else "plain"
            if is_by_tool:
                tip, picture = (
                    say("only.tool", tool=self.rules.tools[kind].name, count=count),
                    partial(self._tool_icon, kind),
                )
            else:
                tip = say("only.tip", action=words.deed_name(kind), count=count, place=self.place)
                picture = partial(art.action, kind)
            button(
                c,
                f"only:{kind}",
                cut_left(rect, FILTER, 4),
                count,
                partial(self._show_only, kind),
                picture,
                look,
                tip,
                size=13,
            )

    def _tool_icon(self, tool: str, size: int, _ink: str) -> Surface:
        return art.tool(self.rules.tools[tool].picture, tool, round(1.2 * size))

    def open_frame(self, c: Canvas, width: float, height: float) -> tuple[FRect, FRect]:
        """Gives the room for cards of this height, and that for the sorting buttons."""
        has_footer = self.can_sort or self.is_picker
        room = self.draw_frame(c, self.title, width, height + 48 * has_footer)
        return room, cut_bottom(room, 38 * has_footer, 10 * has_footer)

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
        if self.can_sort:
            orders, footer = {order: say(f"sort.{order}") for order in ("newest", "tool")}, inset(footer, 0, 3)
            choice(c, "sort", cut_left(footer, 290, 10), orders, self.order, self._sort)
            self._draw_filters(c, footer)
        c.offer.preferred = f"card:{cards[0]}" if cards else "close"


class PlayedDialog(CardsDialog):
    """The cards in play, in the order of their strip on the table."""

    sorts = False

    def __init__(self, app: App, rules: MultiuniversumRules, cards: Sequence[str], spent: Sequence[str]) -> None:
        super().__init__(app, say("played"), rules, cards[::-1], None)
        self.spent = spent

    def draw_card(self, c: Canvas, cell: FRect, card: str, number: int) -> None:
        super().draw_card(c, cell, card, number)
        if card in self.spent:
            c.box(cell, faded(faces.NIGHT, 0.45), radius=8)
            c.caption(say("played.spent"), cut_bottom(inset(cell, 30, 8).move(14, 0), 20), solid=True)
            c.tip(cell, say("tip.spent"))
