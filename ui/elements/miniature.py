"""Elements in small: a picture of the board, and the stacks that a player holds."""

from pygame import FRect, Surface

from game.elements.rules import ElementsRules
from game.elements.table import ElementsTable, Stack
from game.messages import Message
from ui import sprites
from ui.elements import art
from ui.elements.pieces import COIN, FOOT, Geometry, draw_stack, grave
from ui.kit import shapes
from ui.kit.canvas import Canvas
from ui.sprites import Size, cached

WIDEST_STACK = 46


def picture(table: ElementsTable, size: Size, radius: int) -> Surface:
    return _picture(table.rules, frozenset(table.board.items()), table.dead(), size, radius)


@cached
def _picture(
    rules: ElementsRules, stacks: frozenset[tuple[str, Stack]], dead: frozenset[str], size: Size, radius: int
) -> Surface:
    surface, geometry = _empty_board(rules, size).copy(), Geometry(rules, FRect((0, 0), size))
    cell = geometry.cell
    for home in (geometry.centre(rules.homes[element]) for element in dead):
        for mark in grave(cell):
            surface.blit(mark, mark.get_rect(center=home))
    for name, stack in stacks:  # a small coin shows more of its rim than of its colour, so its cell takes the colour
        tint = shapes.hexagon(max(1, round(0.97 * cell)), shapes.faded(rules.seat_colour(stack.element), 0.8))
        surface.blit(tint, tint.get_rect(center=tuple(map(round, geometry.centre(name)))))
    for name, stack in sorted(stacks, key=lambda placed: geometry.centre(placed[0])[::-1]):
        element, (x, y) = rules.elements[stack.element], geometry.centre(name)
        coins = art.stack(element.colour, element.picture, element.id, stack.height, max(2, round(COIN * cell)))
        surface.blit(coins, (round(x - coins.width / 2), round(y + FOOT * cell - art.STACK_FOOT * coins.width)))
    return shapes.cropped(surface, radius)


@cached
def _empty_board(rules: ElementsRules, size: Size) -> Surface:
    surface = sprites.covering(sprites.shipped("backdrops/elements.webp", size), size)
    geometry = Geometry(rules, FRect((0, 0), size))
    sprites.centred(surface, sprites.glow(size, "#ffb45a48"))
    sprites.centred(surface, art.board(rules.board.radius, geometry.cell))
    for element in rules.elements.values():
        home = art.home(element.colour, element.picture, element.id, max(2, round(1.45 * geometry.cell)))
        surface.blit(home, home.get_rect(center=geometry.centre(rules.homes[element.id])))
    return surface


def draw_holdings(c: Canvas, rect: FRect, table: ElementsTable, seat: str, counted: float) -> None:
    """One stack for each cell held, at the same spacing for every seat, so that the rows compare like bars."""
    if not table.cells_of(seat):
        c.text(Message("result.no_cells"), rect, 13, colour=c.theme.soft)
        return
    most = max(len(table.cells_of(one)) for one in table.order)
    width = min(WIDEST_STACK, 0.76 * rect.h)
    step = min(width, (rect.w - width) / max(1, most - 1))
    stacks = sorted((table.board[cell] for cell in table.cells_of(seat)), reverse=True)
    for index, stack in enumerate(stacks[: round(len(stacks) * counted)]):
        draw_stack(c, table.rules, stack, (rect.x + width / 2 + index * step, rect.centery + 0.12 * width), width)
