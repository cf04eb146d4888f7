"""Marks on the board for who holds each cell, and for what the rivals have just done."""

from collections.abc import Sequence

from game.core import Event
from game.elements.table import ElementsTable
from ui.elements import art
from ui.elements.motion import busy_cells
from ui.elements.pieces import Geometry
from ui.kit.animation import Point, between
from ui.kit.canvas import Canvas
from ui.kit.theme import BLACK, WHITE

SMALLEST_BADGE = 19


def draw_land(c: Canvas, geometry: Geometry, before: ElementsTable, after: ElementsTable, change: float) -> None:
    """A cell takes the colour of its element, so that territory reads at a glance. `change` runs from 0 to 1."""
    was, now = ({(cell, stack.element) for cell, stack in table.board.items()} for table in (before, after))
    for held, opacity in ((was & now, 1.0), (was - now, 1 - change), (now - was, change)):
        for cell, element in sorted(held):
            c.put(
                art.glaze(after.rules.seat_colour(element), c.px(0.93 * geometry.cell)), geometry.centre(cell), opacity
            )


def draw_outlines(c: Canvas, geometry: Geometry, events: Sequence[Event]) -> None:
    """White round each cell that has changed. It goes under the stacks, so as not to cross them."""
    for cell in dict.fromkeys(cell for event in events for cell in busy_cells(event)):
        geometry.mark(c, cell, None, BLACK, 5)
        geometry.mark(c, cell, None, WHITE, 2.6)


def badge_spot(geometry: Geometry, cell: str) -> Point:
    """A cell's top left, unless the rim has a number there."""
    board, rect = geometry.rules.board, geometry.rect(cell).scale_by(0.68)
    q, r = board.axial[cell]
    return rect.bottomright if -board.radius in (q, q + r) else rect.topleft


def draw_recent(c: Canvas, geometry: Geometry, events: Sequence[Event]) -> None:
    """The mover's sign on each cell that has changed, and swords where two have fought."""
    for cell, seat in {cell: event.seat for event in events for cell in busy_cells(event)}.items():
        mover, corner = geometry.rules.elements[seat], badge_spot(geometry, cell)
        size = max(SMALLEST_BADGE, 0.7 * geometry.cell)
        c.disc(corner, size + 2, BLACK)
        c.disc(corner, size, mover.colour, WHITE)
        c.put(art.glyph(mover.picture, seat, c.px(0.7 * size), art.sign_ink(mover.colour)), corner)
    for cells in map(busy_cells, events):
        if len(cells) == 2:
            middle = between(geometry.centre(cells[0]), geometry.centre(cells[1]), 0.5)
            geometry.draw_badge(c, middle, "swords", c.theme.accent_ink)
