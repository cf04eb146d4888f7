"""The pictures of the rulebook of Elements."""

from collections.abc import Mapping, Sequence
from functools import partial

from pygame import FRect, Surface

from game.elements.actions import aftermath
from game.elements.moves import ElementsMove
from game.elements.rules import ElementsRules
from game.elements.table import BRONZE, GOLD, ElementsTable, Stack
from game.messages import Message
from ui import book, sprites
from ui.board import Figure
from ui.elements import art
from ui.elements.examples import Example
from ui.elements.pieces import COIN, Geometry, draw_emblem, draw_stack
from ui.elements.seating import draw_alliances
from ui.elements.traces import draw_land
from ui.kit import shapes
from ui.kit.animation import Point, between
from ui.kit.canvas import Canvas
from ui.kit.layout import at_most, columns, cut_left, inset, rows
from ui.kit.theme import BLACK, HINT
from ui.sprites import Size

CLOSE_UP = 5.6  # cell radii in the height of a close-up
STRIKE = "#b3372b"


@sprites.cached
def _stone(radius: int, cell: float, shift: Point, size: Size, corner: int) -> Surface:
    surface = sprites.blank(size)
    surface.fill("#2a160c")
    sprites.centred(surface, art.board(radius, cell), (0.5 + shift[0] / size[0], 0.5 + shift[1] / size[1]))
    return shapes.cropped(surface, corner)


def _close_up(c: Canvas, rect: FRect, rules: ElementsRules, focus: Point) -> Geometry:
    """Draws the part of the board round a point in axial coordinates."""
    width, height = art.board_extent(rules.board.radius)
    cell = min(rect.size) / CLOSE_UP
    geometry = Geometry(rules, FRect(0, 0, width * cell, height * cell))
    geometry.middle = 0, 0
    x, y = geometry.point(*focus)
    geometry.middle = rect.centerx - x, rect.centery - y
    shift = -x * c.scale, -y * c.scale
    c.fill(_stone(rules.board.radius, geometry.cell * c.scale, shift, c.size(rect), c.px(8)), rect)
    c.box(rect, None, c.theme.line)
    with c.clipped(inset(rect, 1)):
        for element in rules.homes:
            geometry.draw_home(c, element)
    return geometry


def _draw_stacks(c: Canvas, geometry: Geometry, board: Mapping[str, Stack]) -> None:
    for cell in sorted(board, key=lambda cell: geometry.centre(cell)[1]):
        geometry.draw_stack(c, board[cell], geometry.centre(cell))


def example(shown: Example, c: Canvas, rect: FRect) -> None:
    book.draw_change(c, rect, partial(_moment, shown, shown.before), partial(_moment, shown, shown.after))


def blow(before: ElementsTable, attack: ElementsMove, after: ElementsTable) -> Figure:
    """An attack of a real game, for a dialog that covers the board."""
    (q, r), (to_q, to_r) = (before.rules.board.axial[str(cell)] for cell in (attack.cell, attack.target))
    return Figure(250, partial(example, Example(before, attack, after, ((q + to_q) / 2, (r + to_r) / 2))))


def _moment(shown: Example, table: ElementsTable, c: Canvas, rect: FRect) -> None:
    geometry, move = _close_up(c, rect, table.rules, shown.focus), shown.move
    cells = [cell for cell in (move.cell, move.target) if cell]
    with c.clipped(inset(rect, 1)):
        draw_land(c, geometry, table, table, 1)
        for cell in cells:
            geometry.mark(c, cell, shapes.faded(HINT, 0 if cell in table.board else 0.22), HINT)
        _draw_stacks(c, geometry, table.board)
    if table is shown.before and move.target:
        geometry.draw_badge(c, between(geometry.centre(cells[0]), geometry.centre(cells[1]), 0.5), "swords", STRIKE)
    deaths = (event for event in table.events if event.kind == "death" and table is shown.after)
    for death, corner in zip(deaths, ("topright", "bottomright"), strict=False):
        plate = FRect(0, 0, 0.38 * rect.h, 0.38 * rect.h).move_to(**{corner: getattr(rect, corner)})
        c.box(plate, c.theme.panel, c.theme.line, 8)  # or the emblem would pass for a piece
        fallen(table.rules, death.things[0], c, inset(plate, 0.1 * plate.h))


def position(table: ElementsTable, c: Canvas, rect: FRect) -> None:
    """The whole board."""
    geometry = Geometry(table.rules, rect)
    geometry.draw_board(c)
    for element in table.rules.seats:
        geometry.draw_home(c, element, element in table.dead())
    draw_land(c, geometry, table, table, 1)
    _draw_stacks(c, geometry, table.board)


def start_cells(rules: ElementsRules, c: Canvas, rect: FRect) -> None:
    geometry = Geometry(rules, rect)
    geometry.draw_board(c)
    for element in rules.seats:
        geometry.draw_home(c, element)
        for cell in rules.start_cells(element):
            geometry.mark(c, cell, shapes.faded(rules.seat_colour(element), 0.45), c.theme.accent, 1)


def seating(rules: ElementsRules, seats: Sequence[str], c: Canvas, rect: FRect) -> None:
    geometry = Geometry(rules, rect)
    geometry.draw_board(c)
    for seat in seats:
        draw_alliances(c, geometry, seat)
    for element in rules.seats:
        draw_emblem(c, rules, element, geometry.centre(rules.homes[element]), 2.4 * geometry.cell)


def coins(rules: ElementsRules, stacks: Sequence[Stack], c: Canvas, rect: FRect) -> None:
    """Stacks in a row, overlapping a little."""
    width = min(0.8 * rect.h, rect.w / (0.2 + 0.8 * len(stacks)))
    for index, stack in enumerate(stacks):
        x = rect.centerx + 0.8 * width * (index - (len(stacks) - 1) / 2)
        draw_stack(c, rules, stack, (x, rect.centery + 0.1 * width), width)


def emblems(rules: ElementsRules, elements: Sequence[str], c: Canvas, rect: FRect) -> None:
    """The first element, over the others."""
    size = min(rect.size) * (0.58 if elements[1:] else 1)
    for index, element in enumerate(elements[1:]):
        draw_emblem(c, rules, element, (rect.centerx + (index - 0.5) * 0.86 * size, rect.centery + 0.38 * size), size)
    draw_emblem(c, rules, elements[0], (rect.centerx, rect.centery - 0.36 * size * bool(elements[1:])), size)


def supply(rules: ElementsRules, tokens: int, c: Canvas, rect: FRect) -> None:
    """So many loose tokens, five to a row."""
    tokens, across = min(tokens, 40), 5 if tokens <= 20 else 10
    width = min(rect.h / 3.2, rect.w / across)
    for index in range(tokens):
        row, column = divmod(index, across)
        x = rect.centerx + width * (column - (across - 1) / 2)
        y = rect.centery + 0.66 * width * (row - (tokens - 1) // across / 2)
        draw_stack(c, rules, Stack(rules.seats[0], BRONZE), (x, y), width)


def ring(rules: ElementsRules, c: Canvas, rect: FRect) -> None:
    """Each element's allies and prey."""
    header, *lines = rows(rect, len(rules.seats) + 1, 3)
    for label, cell in zip(("with", "against"), columns(header, 3, 0)[1:], strict=True):
        c.text(Message(f"elements.book.{label}"), cell, book.type_size(c, 13), "bold", c.theme.soft, "centre")
    for element, row in zip(rules.seats, lines, strict=True):
        c.box(row, shapes.faded(rules.seat_colour(element), 0.12))
        name, *cells = columns(row, 3, 0)
        draw_emblem(c, rules, element, cut_left(name, row.h + 8).center, 0.94 * row.h)
        c.text(rules.seat_name(element), name, book.type_size(c, 14), "bold")
        prey = [other for other in rules.seats if other in rules.prey[element]]
        for others, cell in zip((rules.allies(element), prey), cells, strict=True):
            spots = columns(at_most(cell, 1.1 * row.h * len(others), row.h), len(others), 0)
            for other, spot in zip(others, spots, strict=True):
                draw_emblem(c, rules, other, spot.center, 0.9 * min(spot.size))
                c.tip(spot, rules.seat_name(other))


def _cell(c: Canvas, rules: ElementsRules, centre: Point, radius: float, stack: Stack | None) -> None:
    c.put(shapes.hexagon(c.px(radius), "#55565e", "#25232a", 2 * c.scale), centre)
    if stack:
        draw_stack(c, rules, stack, (centre[0], centre[1] + 0.14 * radius), COIN * radius)


def clash(rules: ElementsRules, attacker: Stack, defender: Stack, c: Canvas, rect: FRect) -> None:
    """An attack and what it leaves."""
    radius, (x, y) = min(rect.h / 2, rect.w / 10.6), rect.center
    stacks = (attacker, defender, *aftermath(attacker, defender))
    for offset, stack in zip((-4.2, -1.7, 1.9, 3.95), stacks, strict=True):
        _cell(c, rules, (x + offset * radius, y), radius, stack)
    _draw_swords(c, (x - 2.95 * radius, y), 0.75 * radius)
    c.icon("arrow-right", (x + 0.1 * radius, y), 0.8 * radius, c.theme.accent)


def _draw_swords(c: Canvas, centre: Point, size: float) -> None:
    c.disc(centre, size, STRIKE, c.theme.ink, 1)
    c.icon("swords", centre, 0.66 * size)


def face_off(rules: ElementsRules, attacker: Stack, defender: Stack, c: Canvas, rect: FRect) -> None:
    """Two stacks, and whether the first can attack the second."""
    radius, (x, y) = min(rect.h / 2.2, rect.w / 4.2), rect.center
    for offset, stack in ((-1.08, attacker), (1.08, defender)):
        _cell(c, rules, (x + offset * radius, y), radius, stack)
    if defender.height < GOLD and defender.element in rules.prey[attacker.element]:
        _draw_swords(c, (x, y), 0.8 * radius)
    else:
        c.disc((x, y), 0.8 * radius, c.theme.ink, BLACK, 1)  # pale, since a red cross would pass for the swords
        c.icon("lock", (x, y), 0.48 * radius, BLACK)


def fallen(rules: ElementsRules, element: str, c: Canvas, rect: FRect) -> None:
    size = 0.86 * min(rect.size)
    draw_emblem(c, rules, element, rect.center, size)
    spot = rect.centerx + 0.32 * size, rect.centery + 0.28 * size
    c.disc(spot, 0.46 * size, STRIKE, c.theme.ink, 1)
    c.icon("skull", spot, 0.32 * size)
