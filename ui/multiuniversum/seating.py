"""The machine at set-up: a seat at each transformer."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.messages import Message
from game.multiuniversum.rules import MultiuniversumRules
from ui.board import Who
from ui.kit.animation import clamp
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.layout import cut_left, inset, rows
from ui.kit.shapes import faded
from ui.multiuniversum import faces, words
from ui.multiuniversum.floor import Floor

PLATE_WIDTHS = (150, 200)
BESIDE_THE_NAME = 69  # the margins, the number and the icon


def draw_seating(
    c: Canvas, area: FRect, rules: MultiuniversumRules, seats: Mapping[str, Who], turn_over: Callable[[str], None]
) -> None:
    floor = Floor(inset(area, 22, 36).move(0, -60))
    floor.draw_ring(c)
    for place, seat in enumerate(rules.seats, 1):
        who, colour, (x, y) = seats.get(seat), rules.seat_colour(seat), floor.machine(place).center
        player = who.player if who else Message("player.closed")
        width = clamp(c.measure(player, 13)[0] + BESIDE_THE_NAME, *PLATE_WIDTHS)
        plate = FRect(0, 0, width, 50).move_to(midtop=(x, y + 38)).clamp(area)
        whole = plate.union(FRect(x - 50, y - 66, 100, 100))
        hot = c.add(Control(f"seat:{seat}", whole, partial(turn_over, seat), words.transformer_meaning(rules, place)))
        if who or hot:
            c.glow((x, y - 10), 220, colour)
        faces.draw_machine(c, rules, place, (x, y - 14), 108, who is not None)
        if who:
            c.halo(plate, faded(colour, 0.6), 8)
            faces.draw_pawn(c, rules, seat, (x + 54, y + 6), 66, who.is_automaton)
        c.panel(plate, colour if who or hot else None, solid=who is not None)
        room = inset(plate, 8, 5)
        faces.draw_number(c, rules, place, cut_left(room, 26, 7).center, 26)
        top, bottom = rows(room, 2, 0)
        c.text(rules.seat_name(seat), top, 15, "title", None if who else c.theme.soft)
        c.icon(who.icon if who else "lock", cut_left(bottom, 14, 4).center, 14, c.theme.soft)
        c.text(player, bottom, 13, colour=c.theme.soft)
