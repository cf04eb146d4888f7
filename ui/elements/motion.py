"""A move in motion: coins drop, stack, clash and fall."""

import math

from pygame import Surface

from game.core import Event
from game.elements.table import BRONZE, ElementsTable, Stack
from ui.elements import art
from ui.elements.pieces import COIN, FOOT, Geometry
from ui.kit import sparks
from ui.kit.animation import Point, arc, between, phase, smooth
from ui.kit.canvas import Canvas
from ui.kit.theme import BLACK

LANDING = 0.4
IMPACT = 0.34
DEATH = 0.7
RECOLOURING = (LANDING, 0.65)  # when the cells take their new colours
FADING = (DEATH - 0.1, 1)  # when a dead element's home goes dark
GLEAMS = {2: "#e4eeff", 3: "#ffd45c"}  # of a stack that has just turned silver or gold


def timing(events: tuple[Event, ...]) -> tuple[float, list[tuple[float, str]]]:
    match events[0].kind:
        case "attack":
            deaths = [(DEATH, "death") for event in events if event.kind == "death"]
            return 1.6 if deaths else 0.95, [(IMPACT, "clash"), *deaths]
        case "pass":
            return 0.3, []
        case "build":
            return 0.55, [(LANDING, "build")]
    return 0.5, [(LANDING, "coin")]


def busy_cells(event: Event) -> tuple[str, ...]:
    """The cells that an event changes."""
    return event.things[1::2]


def draw_ground(c: Canvas, geometry: Geometry, after: ElementsTable, progress: float) -> None:
    """What a move does to the stone, under all the stacks."""
    size = geometry.cell
    match busy_cells(after.events[0]):
        case (cell,):
            stack, centre, age = after.board[cell], geometry.centre(cell), phase(progress, LANDING, 1)
            colour = geometry.rules.seat_colour(stack.element)
            if age:
                c.glow(centre, 3.6 * size, colour, 1 - age)
            else:
                c.glow((centre[0], centre[1] + FOOT * size), 2.2 * size, BLACK, progress / LANDING)
            sparks.ripple(c, centre, (3.4 + 0.6 * stack.height) * size, sparks.pale(colour), age)
        case (cell, target):
            contact = between(geometry.centre(cell), geometry.centre(target), 0.6)
            sparks.ripple(c, contact, 5.6 * size, sparks.FLASH, phase(progress, IMPACT, 0.8))


def draw_motion(c: Canvas, geometry: Geometry, before: ElementsTable, after: ElementsTable, progress: float) -> None:
    match busy_cells(after.events[0]):
        case (cell,):
            _drop(c, geometry, before.board.get(cell), after.board[cell], cell, progress)
        case (cell, target):
            _clash(c, geometry, before, after, cell, target, progress)
    for event in after.events:
        if event.kind == "death":
            _snuff(c, geometry, event.things[0], phase(progress, *FADING))


def _snuff(c: Canvas, geometry: Geometry, element: str, age: float) -> None:
    """The last of an element's power leaves its home."""
    home, colour = geometry.centre(geometry.rules.homes[element]), geometry.rules.seat_colour(element)
    sparks.burst(c, home, 5.5 * geometry.cell, colour, age)
    sparks.ripple(c, home, 5.6 * geometry.cell, sparks.pale(colour), age)


def _drop(c: Canvas, geometry: Geometry, below: Stack | None, stack: Stack, cell: str, progress: float) -> None:
    x, y = geometry.centre(cell)
    if progress < LANDING:
        if below:
            geometry.draw_stack(c, below, (x, y))
        fall = progress / LANDING
        lift = geometry.cell * (1.8 * (1 - fall * fall) + COIN * art.COIN_STEP * (stack.height - 1))
        coin = _coin(c, geometry, stack.element)
        c.put(coin, (x, y - lift), min(1, 4 * fall), 1 + 0.3 * (1 - fall * fall))
        return
    age = phase(progress, LANDING, 1)
    bounce = 0.16 * arc(phase(age, 0, 0.36)) + 0.04 * arc(phase(age, 0.36, 0.56))
    geometry.draw_stack(c, stack, (x, y - bounce * geometry.cell))
    gleam = GLEAMS.get(stack.height) or sparks.pale(geometry.rules.seat_colour(stack.element))
    sparks.glints(c, (x, y), (1.3 + 0.2 * stack.height) * geometry.cell, gleam, 3 + 2 * stack.height, age)


def _coin(c: Canvas, geometry: Geometry, element: str) -> Surface:
    found = geometry.rules.elements[element]
    return art.stack(found.colour, found.picture, element, BRONZE, c.px(COIN * geometry.cell))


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
    age, contact = phase(progress, IMPACT, 1), between(start, end, 0.6)
    for place, centre in ((cell, start), (target, end)):
        if stack := after.board.get(place):
            if stack.element == attacker.element:
                geometry.draw_stack(c, stack, between(contact, centre, smooth(phase(age, 0.08, 0.5))))
            else:
                geometry.draw_stack(c, stack, between(centre, start, -0.2 * arc(phase(age, 0, 0.3))))
    heading = math.atan2(end[1] - start[1], end[0] - start[0])
    for loser, way in ((attacker, heading + math.pi), (defender, heading)):
        middle = contact[0] + 0.45 * geometry.cell * math.cos(way), contact[1] + 0.45 * geometry.cell * math.sin(way)
        sparks.burst(c, middle, 5.5 * geometry.cell, geometry.rules.seat_colour(loser.element), phase(age, 0, 0.4))
        _spray(c, geometry, contact, loser.element, way, phase(age, 0, 0.85))
    for index in range(min(attacker.height, defender.height)):
        for side, loser in ((-1, attacker), (1, defender)):
            _fall(c, geometry, contact, loser.element, side if end[0] >= start[0] else -side, index, age)
    sparks.burst(c, contact, 3.6 * geometry.cell, sparks.FLASH, phase(age, 0, 0.28))


def _spray(c: Canvas, geometry: Geometry, centre: Point, element: str, heading: float, age: float) -> None:
    """A fan of an element's own signs: flames, drops, snowflakes."""
    if not 0 < age < 1:
        return
    found = geometry.rules.elements[element]
    for n in range(7):
        way, out = heading + 0.44 * (n - 3), geometry.cell * (2.7 - 0.8 * (n % 2)) * sparks.rush(age)
        sign = art.glyph(
            found.picture, element, c.px(geometry.cell * (0.46 + 0.2 * (n % 2))), sparks.pale(found.colour)
        )
        c.put(sign, (centre[0] + out * math.cos(way), centre[1] + out * math.sin(way)), min(1, 2.2 * (1 - age)))


def _fall(c: Canvas, geometry: Geometry, origin: Point, element: str, side: int, index: int, age: float) -> None:
    """A lost coin spins up and away."""
    x = origin[0] + side * geometry.cell * (0.3 + (1.7 + 0.8 * index) * age)
    y = origin[1] + geometry.cell * (6 * age * age - (5 + 0.9 * index) * age)
    coin = art.tumbling(_coin(c, geometry, element), -side * round((11 + 2 * index) * age))
    c.put(coin, (x, y), 1 - phase(age, 0.65, 1))
