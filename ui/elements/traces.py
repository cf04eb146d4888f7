"""Marks on the board for who holds each cell, and for what the rivals have just done."""

from collections.abc import Sequence

from game.core import Event
from game.elements.table import ElementsTable
from ui.elements.motion import busy_cells
from ui.elements.pieces import Geometry, draw_emblem
from ui.kit.animation import between
from ui.kit.canvas import Canvas
from ui.kit.shapes import faded
from ui.kit.theme import BLACK, WHITE
from ui.sprites import mixed


def draw_land(c: Canvas, geometry: Geometry, table: ElementsTable) -> None:
    """A cell takes the colour of its element, so that territory reads at a glance."""
    for cell, stack in table.board.items():
        geometry.mark(c, cell, faded(table.rules.seat_colour(stack.element), 0.68), None)


def draw_recent(c: Canvas, geometry: Geometry, events: Sequence[Event]) -> None:
    """An outline and the mover's emblem on each cell that has changed, and swords where two have fought."""
    rules, size = geometry.rules, max(16, 0.6 * geometry.cell)
    for cell, seat in {cell: event.seat for event in events for cell in busy_cells(event)}.items():
        geometry.mark(c, cell, None, mixed(rules.seat_colour(seat), WHITE, 0.45), 2.2)
        corner = geometry.rect(cell).scale_by(0.62).topleft
        c.disc(corner, size, BLACK)
        draw_emblem(c, rules, seat, corner, size)
    for cells in map(busy_cells, events):
        if len(cells) == 2:
            middle = between(geometry.centre(cells[0]), geometry.centre(cells[1]), 0.5)
            geometry.draw_badge(c, middle, "swords", c.theme.accent_ink)
