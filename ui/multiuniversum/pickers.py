"""The choices that need room: a card of a pile, and the order of a stack."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.messages import Message
from game.multiuniversum.knowledge import Unplaced
from game.multiuniversum.table import MultiuniversumTable, Pile
from ui.board import Who
from ui.kit.animation import Point, around
from ui.kit.canvas import Canvas
from ui.kit.controls import Action, Control
from ui.kit.divider import draw_divider
from ui.kit.layout import at_most, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from ui.kit.shapes import faded
from ui.kit.widgets import Look, button
from ui.multiuniversum import art, faces, labs, traces, words
from ui.multiuniversum.dialogs import CardDialog, CardsDialog, PortalDialog
from ui.multiuniversum.stack_dialog import StackDialog
from ui.multiuniversum.words import say
from ui.scenes.scene import Dialog

if TYPE_CHECKING:
    from ui.app import App

OVERVIEW = 122
NAME = 18  # a portal's, under its picture
SMALL_PORTAL = 108
BETWEEN = 21  # two portals: room for the portraits of the rivals who can pay
BETWEEN_ORDERED = 34
LAB = 68  # without its dimensions
LABS_HEADING = 20
DIMENSIONS_ROW = 25
IN_A_ROW = 5
CHIP = 58  # a card of the hand, in small
STANDING, FIGURE = 16, 29  # the width and height of a scientist beside a transformer's number


def _draw_overview(
    c: Canvas,
    rect: FRect,
    table: MultiuniversumTable,
    rivals: Mapping[str, Who],
    lit: int | None,
    light: Callable[[int], None],
    open_stack: Callable[[int], None],
    open_cards: Callable[[Message, Pile], None],
) -> None:
    """What a picker covers and its choice depends on: the portals on show, the rivals, and the mover's lab and hand.

    Where the cards have a row that is `lit`, a click on a portal lights that of its transformer.
    """
    rules, seat = table.rules, table.mover
    for place in rules.places:
        cell, portal = cut_left(rect, SMALL_PORTAL, BETWEEN), table.top(place)
        _draw_standing(c, cut_top(cell, 20, 2), table, rivals, place)
        name = cut_bottom(cell, NAME - 2, 2)
        tip = words.portal_prospect(table, seat, portal) if portal else None
        hot, look = False, partial(open_stack, place) if portal else None
        if lit:
            how = say("tip.light_row", place=place)
            tip = Message("lines", first=tip, second=how) if tip else how
            hot = c.add(Control(f"row:{place}", cell, partial(light, place), tip, inspect=look))
        elif look:
            hot = c.add(Control(f"stack:{place}", cell, look, tip, inspect=look))
        if hot or place == (lit or table.pawns[seat]):
            c.halo(cell, c.theme.accent, 8)
        if place == lit:
            c.box(cell.inflate(5, 5), None, c.theme.accent, 11, 2)
        if portal:
            faces.draw_portal(c, cell, rules, portal, table.payment(seat, portal)[1])
            traces.draw_depth(c, cell, table, seat, table.stacks[place - 1])
            traces.draw_peril(c, cell, table, seat, portal)
            traces.draw_rivals_ready(c, cell.move(-4, 0), table, portal, place, rivals, c.rect.right)
            c.text(rules.portals[portal].name, name, 12, "bold", align="centre")
        else:
            faces.draw_empty_stack(c, cell)
    cut_bottom(rect, NAME)
    piles = {"your_lab": table.tools[seat], "your_hand": table.hands[seat]}
    cells = cut_left(rect, 0.41 * rect.w, 6), rect  # the hand's heading holds its actions too
    for (title, cards), cell in zip(piles.items(), cells, strict=True):
        c.offer.closer_looks.append((cell.copy(), partial(open_cards, say(title), cards)))
        heading = cut_top(cell, 20, 2)
        if title == "your_hand" and lit:
            _draw_deeds(c, heading, Counter(rules.deed(card, lit) for card in cards), lit)
        c.text(say(title), heading, 12, "bold", c.theme.soft)
        labs.draw_tools(c, cell, rules, Counter(rules.cards[card].tool for card in cards), set())


def _draw_standing(c: Canvas, row: FRect, table: MultiuniversumTable, rivals: Mapping[str, Who], place: int) -> None:
    """A transformer's number, and who stands there: as on the table, in full figure."""
    faces.draw_number(c, table.rules, place, cut_left(row, 20, 4).center, 20)
    there = [seat for seat in rivals if table.pawns[seat] == place]
    if table.pawns[table.mover] == place:
        here = say("you_are_here")
        if c.measure(here, 12, "bold")[0] + STANDING * len(there) <= row.w:
            cut_left(row, c.text(here, row, 12, "bold", c.theme.accent).w, 2)
        else:
            there.insert(0, table.mover)
    step = min(STANDING + 2, row.w / max(1, len(there)))
    for seat in there:
        spot, is_mover = cut_left(row, step), seat == table.mover
        faces.draw_pawn(c, table.rules, seat, spot.move(0, -3).center, FIGURE, seat == table.automaton)
        c.tip(spot, say("you_are_here") if is_mover else say("order_stands", name=rivals[seat].name, place=place))


def _draw_deeds(c: Canvas, row: FRect, deeds: Counter[str], place: int) -> None:
    """Cuts off the row's end an icon for each thing that the hand can do at a transformer."""
    for deed, count in reversed(deeds.items()):
        spot = cut_right(row, 18)
        c.put(art.action(deed, c.px(15), c.theme.ink), spot.center)
        c.tip(spot, say("tip.hand_deed", action=words.deed_name(deed), place=place, count=count))


def _draw_hand(c: Canvas, app: App, row: FRect, table: MultiuniversumTable) -> None:
    """Each of the mover's cards as its tool and its action here, as far as there is room."""
    rules, hand, here = table.rules, table.hands[table.mover], table.pawns[table.mover]
    if hand:
        cut_left(row, c.text(say("your_hand"), row, 12, "bold", c.theme.soft).w, 8)
    for card in hand[: int(row.w // (CHIP + 4))]:
        chip, deed = inset(cut_left(row, CHIP, 4), 0, 3), rules.deed(card, here)
        c.box(chip, c.theme.well, c.theme.line, 7)
        c.tip(chip, say("tip.hand_card", tool=words.tool_name(rules, card), action=words.deed_name(deed)))
        c.offer.closer_looks.append((chip, app.opener(CardDialog, rules, card, here)))
        tool, action = columns(inset(chip, 3), 2, 0)
        faces.draw_tool(c, rules, rules.cards[card].tool, tool.center, 24)
        c.put(art.action(deed, c.px(17), c.theme.ink), action.center)


def _lab_height(table: MultiuniversumTable) -> int:
    most = max(len(table.dimensions_of(sealed)) for sealed in table.sealed.values())
    return LAB + DIMENSIONS_ROW * ((most > 0) + (most > IN_A_ROW))


def _draw_labs(c: Canvas, rect: FRect, table: MultiuniversumTable, seats: Mapping[str, Who]) -> None:
    """Everyone's tools and sealed dimensions, and the transformer at which they stand."""
    rules, cells = table.rules, columns(at_most(rect, 230 * len(seats), rect.h), len(seats), 8)
    for seat, frame in zip(table.order, cells, strict=True):
        c.box(frame, None, faded(rules.seat_colour(seat), 0.6))
        cell = inset(frame, 5, 4)
        heading = cut_top(cell, 22, 3)
        faces.draw_portrait(c, rules, seat, cut_left(heading, 22, 4).center, 22, seat == table.automaton)
        c.tip(spot := cut_right(heading, 20, 2), say("order_stands", name=seats[seat].name, place=table.pawns[seat]))
        faces.draw_number(c, rules, table.pawns[seat], spot.center, 20)
        c.text(seats[seat].name, heading, 12, "bold")
        if rect.h > LAB:
            labs.draw_sealed(c, cut_bottom(cell, rect.h - LAB, 3), table, seat, set())
        labs.draw_tools(c, cell, rules, Counter(rules.cards[card].tool for card in table.tools[seat]), set())


class PickerDialog(CardsDialog):
    """One card of a pile is chosen, and a second click or the button takes it."""

    is_picker = True
    fewest_across = 6

    def __init__(
        self,
        app: App,
        title: Message,
        table: MultiuniversumTable,
        backs: Sequence[Unplaced],
        seats: Mapping[str, Who],
        cards: Sequence[str],
        label: Message,
        take: Callable[[str], None],
    ) -> None:
        """`take` closes it, unless the card is refused."""
        is_for_its_tool = table.due is not None  # a card that is kept has no action left to give
        super().__init__(app, title, table.rules, cards, None if is_for_its_tool else table.pawns[table.mover])
        self.table, self.backs, self.label, self.take = table, backs, label, take
        self.rivals = {seat: who for seat, who in seats.items() if seat != table.mover}
        self.chosen = cards[0] if len(cards) == 1 else None
        self._clicked: str | None = None

    def suggest(self, advised: str | None) -> None:
        """Chooses a card, if it is here, and brings it into sight."""
        if advised in self.cards:
            self.chosen = self.sought = advised
            self._clicked = self.only = self.app.input.focus = None
            self.place = self.place and self.table.pawns[self.table.mover]  # advice reads the card from here

    def take_back(self, undo: Action) -> None:
        """Recycling is no move until a card is taken, so an undo only closes it."""
        if self.table.due:
            undo()
        else:
            self.back()

    def _choose(self, card: str) -> None:
        if card == self._clicked:
            self._confirm()
        else:
            self.chosen, self._clicked, self.app.input.focus = card, card, "take"

    def _show_only(self, kind: str) -> None:
        super()._show_only(kind)
        self._drop_hidden_choice()

    def _drop_hidden_choice(self) -> None:
        if self.chosen not in self._shown():
            self.chosen = self._clicked = None

    def _light(self, place: int) -> None:
        """A filter stays if it still has cards to show."""
        self.place = place
        self.only = self.only if self._shown() else None
        self._drop_hidden_choice()

    def _browse(self, title: Message, cards: Pile) -> None:
        self.app.push(CardsDialog(self.app, title, self.rules, cards[::-1], self.place))

    def _open_stack(self, place: int) -> None:
        self.app.push(StackDialog(self.app, self.table, self.table.mover, place, self.backs[place - 1]))

    def _confirm(self) -> None:
        if self.chosen is None:
            self.app.refuse(say("pick_a_card"))
        else:
            self.take(self.chosen)

    def open_frame(self, c: Canvas, width: float, height: float) -> tuple[FRect, FRect]:
        room, footer = super().open_frame(c, width, height + OVERVIEW + 11)
        overview = cut_top(room, OVERVIEW, 4)
        _draw_overview(c, overview, self.table, self.rivals, self.place, self._light, self._open_stack, self._browse)
        c.rule(cut_top(room, 1, 6))
        look: Look = "primary" if self.chosen else "off"
        button(c, "take", cut_right(footer, 210, 16), self.label, self._confirm, "check", look)
        return room, footer

    def draw(self, c: Canvas) -> None:
        super().draw(c)
        if self.chosen:
            c.offer.preferred = "take"

    def draw_card(self, c: Canvas, cell: FRect, card: str, number: int) -> None:
        enlarge, choose = self.app.opener(CardDialog, self.rules, card, self.place), partial(self._choose, card)
        if c.add(Control(f"card:{card}", cell, choose, inspect=enlarge)):
            c.halo(cell, c.theme.accent, 8)
        if number <= 9:
            c.shortcut(pygame.K_0 + number, choose)
        faces.draw_card(c, cell, self.rules, card, self.place, bin_does=None)
        if card == self.chosen:
            c.box(cell.inflate(6, 6), None, c.theme.accent, 12, 3)
            c.disc(corner := (cell.right - 8, cell.bottom - 8), 22, c.theme.accent)
            c.icon("check", corner, 16, c.theme.accent_ink)


class OrderDialog(Dialog):
    is_picker = True

    def __init__(
        self,
        app: App,
        table: MultiuniversumTable,
        seats: Mapping[str, Who],
        portals: list[str],
        done: Callable[[Pile], None],
    ) -> None:
        """It rearranges `portals` in place. `done` closes it, unless the order is refused."""
        super().__init__(app)
        assert table.due is not None
        self.table, self.place, self.portals, self.done = table, table.due.number, portals, done
        self.seats = seats
        self.rivals = {seat: who for seat, who in seats.items() if seat != table.mover}
        self._lifted = portals[0]

    def _drop(self, index: int) -> None:
        self._shift(self._lifted, index)
        self.app.input.focus = "confirm"

    def _order_under(self, pointer: Point | None, cells: Sequence[FRect]) -> list[str]:
        """The others make room for a portal that is carried over them."""
        aims = (
            index
            for index, cell in enumerate(cells)
            if pointer and cell.inflate(BETWEEN_ORDERED, 0).collidepoint(pointer)
        )
        order = [portal for portal in self.portals if portal != self._lifted]
        order.insert(next(aims, self.portals.index(self._lifted)), self._lifted)
        return order

    def _shift(self, portal: str, index: int) -> None:
        self.portals.remove(portal)
        self.portals.insert(index, portal)
        self.app.audio.play("card")

    def _confirm(self) -> None:
        self.done(tuple(self.portals))

    def draw(self, c: Canvas) -> None:
        count, rules = len(self.portals), self.table.rules
        told, width = say("order_help"), max(560, 190 * count + traces.THREAT, 172 * len(self.seats))
        if near := tuple(who.name for seat, who in self.rivals.items() if self.table.pawns[seat] == self.place):
            told = Message("lines", first=told, second=say("order_watched", names=near, count=len(near)))
        height = c.measure(told, 14, width=width)[1] + 2
        lab = _lab_height(self.table)
        room = self.draw_frame(c, say("order_title", place=self.place), width, 282 + LABS_HEADING + lab + height)
        c.text(told, cut_top(room, height, 8), 14, colour=c.theme.soft, top=True)
        strip = cut_bottom(room, 40, 12)
        footer = cut_right(strip, 220, 12) if self.table.hands[self.table.mover] else at_most(strip, 240, 40)
        _draw_hand(c, self.app, strip, self.table)
        _draw_labs(c, cut_bottom(room, lab, 2), self.table, self.seats)
        draw_divider(c, cut_bottom(room, LABS_HEADING, 4), say("order_labs"), 12, "bold", c.theme.soft, gap=8)
        cells = columns(at_most(room, 190 * count, room.h), count, BETWEEN_ORDERED)
        order = self._order_under(c.input.pointer if c.input.carried else None, cells)
        drop = partial(self._drop, order.index(self._lifted))
        for index, (portal, cell) in enumerate(zip(order, cells, strict=True)):
            heading = say("order_top") if index == 0 else index + 1
            c.text(heading, cut_top(cell, 22, 2), 13, "bold", c.theme.accent, "centre")
            cell.x = c.glide(f"order:{portal}", cell.x)
            for step, spot in zip((-1, 1), columns(cut_bottom(cell, 30, 2), 2), strict=True):
                shift = partial(self._shift, portal, index + step) if 0 <= index + step < count else None
                button(c, f"shift:{portal}:{step}", spot, None, shift, "arrow-left" if step < 0 else "arrow-right")
            c.text(rules.portals[portal].name, cut_bottom(cell, 22), 12, "bold", align="centre")
            tip = words.portal_prospect(self.table, self.table.turn, portal)
            to_top = partial(self._shift, portal, 0)
            enlarge = self.app.opener(PortalDialog, rules, portal)
            lift = partial(setattr, self, "_lifted", portal)
            c.shortcut(pygame.K_1 + index, to_top)
            if c.add(Control(f"portal:{portal}", cell, to_top, tip, inspect=enlarge, lift=lift, drop=drop)):
                c.halo(cell, c.theme.accent, 8)
            if c.input.carried and portal == self._lifted:
                c.box(cell, c.theme.well, c.theme.line, 9)
            else:
                faces.draw_portal(c, cell, rules, portal, self.table.payment(self.table.mover, portal)[1])
                traces.draw_rivals_ready(c, cell, self.table, portal, self.place, self.rivals, c.rect.right)
                traces.draw_peril(c, cell, self.table, self.table.mover, portal)
        button(c, "confirm", footer, say("order_done"), self._confirm, "check", "primary")
        c.offer.preferred = "confirm"
        if c.input.carried and c.input.pointer:
            c.float_above()
            faces.draw_portal(c, around(c.input.pointer, *cells[0].size), rules, self._lifted)
