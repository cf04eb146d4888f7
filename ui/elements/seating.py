"""The board at set-up: a scroll for each seat, and lines to the allies that each will play."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pygame import FRect

from game.elements.rules import ElementsRules
from game.messages import Message
from ui import sprites
from ui.board import Who
from ui.elements import art, props
from ui.elements.pieces import FADED_INK, INK, Geometry, draw_emblem, draw_parchment
from ui.kit.animation import between
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.layout import cut_bottom, cut_left, cut_top, inset
from ui.kit.shapes import faded
from ui.kit.theme import BLACK

SCROLL = (164, 78)
TITLE = 19


def draw_seating(
    c: Canvas, area: FRect, rules: ElementsRules, seats: Mapping[str, Who], turn_over: Callable[[str], None]
) -> None:
    geometry = Geometry(rules, area, SCROLL)
    geometry.draw_board_on_cloth(c)
    props.draw_props(c, geometry, area)
    for seat in seats:
        draw_alliances(c, geometry, seat)
    for element in rules.seats:
        geometry.draw_home(c, element)
        rect, who = geometry.scroll(element), seats.get(element)
        names = {"element": rules.seat_name(element), "allies": tuple(map(rules.seat_name, rules.allies(element)))}
        tip = Message("elements.tip.seat" if who else "elements.tip.closed_seat", **names)
        hot = c.add(Control(f"seat:{element}", rect, partial(turn_over, element), tip))
        if hot:
            c.put(sprites.glow(c.size(rect.inflate(110, 90)), c.theme.accent), rect.center)
        if who:
            _draw_open(c, rect, rules, element, who)
        else:
            _draw_closed(c, rect, rules, element, [seat for seat in seats if element in rules.allies(seat)], hot)


def draw_alliances(c: Canvas, geometry: Geometry, seat: str) -> None:
    rules, width = geometry.rules, min(4, geometry.cell / 4)
    home = geometry.centre(rules.homes[seat])
    hub = between(home, geometry.middle, 0.46)
    for element in rules.controlled(seat):
        line = [hub, geometry.centre(rules.homes[element])]
        c.path(line, faded(BLACK, 0.55), 2 * width)
        c.path(line, rules.seat_colour(seat), width, 0 if element == seat else 1.75 * width)
    c.glow(hub, 4 * geometry.cell, rules.seat_colour(seat))
    draw_emblem(c, rules, seat, hub, 2 * geometry.cell)


def _draw_open(c: Canvas, rect: FRect, rules: ElementsRules, element: str, who: Who) -> None:
    draw_parchment(c, rect, rules.seat_colour(element))
    room = inset(rect, 17, 11)
    c.put(art.seat_figure(who.kind, c.px(38), INK), cut_left(room, 38, 4).center)
    lines = min(room.h - TITLE, c.measure(who.player, 13, "bold", room.w)[1])  # a long name takes two
    room = inset(room, 0, (room.h - TITLE - lines) / 2)
    c.text(rules.seat_name(element), cut_top(room, TITLE), 14, "title", INK)
    c.text(who.player, room, 13, "bold", FADED_INK)


def _draw_closed(
    c: Canvas, rect: FRect, rules: ElementsRules, element: str, played_by: Sequence[str], hot: bool
) -> None:
    seats = tuple(map(rules.seat_name, played_by))
    role = Message("elements.ally_of", seats=seats) if seats else Message("elements.not_in_play")
    scroll = rect.copy()
    label = inset(cut_bottom(scroll, 40), 4, 0)
    label.h = max(label.h + 2, TITLE + 6 + c.measure(role, 12, width=label.w - 10)[1])  # two long names take two lines
    scroll.inflate_ip(0, 18)  # the picture has a wide margin
    c.fill(art.scroll(c.size(scroll), False), scroll)
    c.panel(label, c.theme.accent if hot else None, 7)
    room = inset(label, 5, 3).move(0, -1)
    c.text(rules.seat_name(element), cut_top(room, TITLE), 13, "title", align="centre")
    c.text(role, room, 12, colour=c.theme.soft, align="centre")
