"""A move in motion: coins drop, stack, clash and fall."""

import math

from game.core import Event
from game.elements.table import BRONZE, ElementsTable, Stack
from ui.elements.pieces import COIN, Geometry, draw_stack
from ui.kit.animation import arc, between, phase, smooth
from ui.kit.canvas import Canvas

LANDING = 0.6
IMPACT = 0.38


def timing(events: tuple[Event, ...]) -> tuple[float, list[tuple[float, str]]]:
    match events[0].kind:
        case "attack":
            return 0.95, [(IMPACT, "clash"), *((0.7, "death") for event in events if event.kind == "death")]
        case "pass":
            return 0.3, []
        case "build":
            return 0.42, [(LANDING, "build")]
    return 0.42, [(LANDING, "coin")]


def busy_cells(event: Event) -> tuple[str, ...]:
    """The cells that an event changes."""
    return event.things[1::2]


def draw_motion(c: Canvas, geometry: Geometry, before: ElementsTable, after: ElementsTable, progress: float) -> None:
    match busy_cells(after.events[0]):
        case (cell,):
            _drop(c, geometry, before.board.get(cell), after.board[cell], cell, progress)
        case (cell, target):
            _clash(c, geometry, before, after, cell, target, progress)


def _drop(c: Canvas, geometry: Geometry, below: Stack | None, stack: Stack, cell: str, progress: float) -> None:
    x, y = geometry.centre(cell)
    if progress < LANDING:
        if below:
            geometry.draw_stack(c, below, (x, y))
        fall = progress / LANDING
        lift = geometry.cell * (1.8 * (1 - fall * fall) + 0.17 * (stack.height - 1))
        geometry.draw_stack(c, Stack(stack.element, BRONZE), (x, y - lift), min(1, 3 * fall))
        return
    ring = phase(progress, LANDING, 1)
    c.glow((x, y), 3.4 * geometry.cell, geometry.rules.seat_colour(stack.element), 1 - ring)
    geometry.draw_stack(c, stack, (x, y - 0.09 * geometry.cell * arc(ring)))


def _clash(
    c: Canvas, geometry: Geometry, before: ElementsTable, after: ElementsTable, cell: str, target: str, progress: float
) -> None:
    start, end = geometry.centre(cell), geometry.centre(target)
    attacker, defender = before.board[cell], before.board[target]
    if progress < IMPACT:
        run = progress / IMPACT
        x, y = between(start, end, 0.6 * run * run * (3.2 * run - 2.2))  # draws back, then lunges
        geometry.draw_stack(c, defender, end)
        geometry.draw_stack(c, attacker, (x, y - 0.25 * geometry.cell * arc(run)))
        return
    fall, contact = phase(progress, IMPACT, 1), between(start, end, 0.6)
    for place, centre in ((cell, start), (target, end)):
        if stack := after.board.get(place):
            origin = contact if stack.element == attacker.element else centre
            geometry.draw_stack(c, stack, between(origin, centre, smooth(min(1, 2 * fall))))
    for index in range(min(attacker.height, defender.height)):
        for side, loser in ((-1, attacker), (1, defender)):
            x = contact[0] + math.copysign(1, end[0] - start[0]) * side * geometry.cell * (1.2 + 0.8 * index) * fall
            y = contact[1] + geometry.cell * (4.2 * fall * fall - (2.6 + 0.5 * index) * fall)
            coin = Stack(loser.element, BRONZE)
            draw_stack(c, geometry.rules, coin, (x, y), 0.8 * COIN * geometry.cell, 1 - fall * fall)
    c.glow(contact, 4.5 * geometry.cell, "#ffe9b0", 1 - phase(fall, 0, 0.5))
