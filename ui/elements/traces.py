"""Marks on the board for who holds each cell, and for what the rivals have just done."""

from collections.abc import Sequence

from game.core import Event
from game.elements.table import ElementsTable
from ui.elements import art
from ui.elements.motion import busy_cells
from ui.elements.pieces import LEFT, Geometry
from ui.kit.canvas import Canvas
from ui.kit.steady import steady
from ui.kit.theme import WHITE
from ui.sprites import mixed


@steady
def draw_land(c: Canvas, geometry: Geometry, before: ElementsTable, after: ElementsTable, change: float) -> None:
    """A cell takes the colour of its element, so that territory reads at a glance. `change` runs from 0 to 1."""
    rules = after.rules
    was, now = ({(cell, stack.element) for cell, stack in table.board.items()} for table in (before, after))
    for held, opacity in ((was & now, 1.0), (was - now, 1 - change), (now - was, change)):
        for cell, element in sorted(held):
            glaze = art.glaze(rules.seat_colour(element), c.px(0.93 * geometry.cell), rules.seats.index(element))
            c.put(glaze, geometry.centre(cell), opacity)


def touched(events: Sequence[Event]) -> dict[str, list[Event]]:
    """Each cell that has changed, with what happened there, in order."""
    cells: dict[str, list[Event]] = {}
    for event in events:
        for cell in busy_cells(event):
            cells.setdefault(cell, []).append(event)
    return cells


def fallen(events: Sequence[Event]) -> dict[str, str]:
    """Each cell where a stack fell in a fight, with its element."""
    found = dict[str, str]()
    for event in (event for event in events if event.kind == "attack"):
        for element, cell, height in zip(event.things[::2], busy_cells(event), event.numbers, strict=True):
            if height == min(event.numbers):
                found[cell] = element
    return found


@steady
def draw_changes(c: Canvas, geometry: Geometry, events: Sequence[Event], table: ElementsTable) -> None:
    """White round each cell that has changed, and shards where a stack fell. It goes under the stacks."""
    for cell, element in fallen(events).items():
        size = c.px(geometry.cell * (2.05 if cell in table.board else 1.5))  # round the stack that stands there now
        c.put(art.shards(size, geometry.rules.seat_colour(element)), geometry.centre(cell))
    for cell in touched(events):
        geometry.outline_cell(c, cell, WHITE)


@steady
def draw_movers(c: Canvas, geometry: Geometry, events: Sequence[Event]) -> None:
    """The sign of the last player to change a cell, where they did it with an ally's element."""
    for cell, (*_, last) in touched(events).items():
        if last.things[0] == last.seat:
            continue
        mover = geometry.rules.elements[last.seat]
        tag = geometry.draw_tag(c, cell, LEFT, c.theme.accent_ink, WHITE)
        c.put(art.glyph(mover.picture, mover.id, c.px(0.66 * tag.w), mixed(mover.colour, WHITE, 0.35)), tag.center)
