"""The board at set-up: a scroll for each seat, and lines to the allies that each will play."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.elements.rules import ElementsRules
from game.messages import Message
from ui.board import Who
from ui.elements import art, props
from ui.elements.pieces import FADED_INK, INK, Geometry, draw_emblem, draw_parchment
from ui.kit.animation import between
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.layout import cut_bottom, cut_left, inset, rows
from ui.kit.shapes import faded
from ui.kit.theme import BLACK

SCROLL = (164, 70)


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
        _draw_scroll(c, geometry.scroll(element), rules, element, seats.get(element), partial(turn_over, element))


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


def _draw_scroll(
    c: Canvas, rect: FRect, rules: ElementsRules, element: str, who: Who | None, turn_over: Callable[[], None]
) -> None:
    name, allies = rules.seat_name(element), tuple(map(rules.seat_name, rules.allies(element)))
    if c.add(Control(f"seat:{element}", rect, turn_over, Message("elements.tip.seat", element=name, allies=allies))):
        c.halo(inset(rect, 6), faded(c.theme.accent, 0.7), 14)
    if who is None:
        room = rect.copy()
        label = inset(cut_bottom(room, 22), 10, 0)
        c.fill(art.scroll(c.size(room), False), room)
        c.box(label, c.theme.panel, radius=6)
        c.text(Message("setup.closed_seat", seat=name), label, 12, colour=c.theme.soft, align="centre")
        return
    draw_parchment(c, rect, rules.seat_colour(element))
    room = inset(rect, 18, 12)
    c.put(art.seat_figure(who.kind, c.px(38), INK), cut_left(room, 38, 5).center)
    top, bottom = rows(room, 2, 0)
    c.text(name, top, 14, "title", INK)
    c.text(who.player, bottom, 13, "bold", FADED_INK)
