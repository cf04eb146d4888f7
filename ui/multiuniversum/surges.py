"""The light of a transformer's ability, sized by its machine."""

from pygame import FRect

from ui.kit import shapes, sparks
from ui.kit.animation import arc, between, phase, smooth
from ui.kit.canvas import Canvas
from ui.kit.theme import WHITE
from ui.multiuniversum import art, faces
from ui.sprites import Colour

TAIL = 14  # lights in a bolt
TAIL_REACH = 0.45  # of its way


def draw_surge(c: Canvas, ability: str, machine: FRect, colour: Colour, age: float) -> None:
    """The machine flares, and the ability's sign swells over it."""
    centre, size, light = machine.center, machine.w, sparks.pale(colour)
    c.glow(centre, 3.4 * size, colour, arc(age))
    sparks.burst(c, centre, 3.4 * size, light, phase(age, 0, 0.5))
    for start in (0, 0.2):
        sparks.ripple(c, centre, 3.6 * size, light, phase(age, start, start + 0.6))
    opacity, zoom = min(1, 8 * age, 5 * (1 - age)), 0.5 + 0.5 * sparks.rush(phase(age, 0, 0.3))
    c.put(shapes.disc(c.px(1.1 * size), faces.NIGHT, light, 3 * c.scale), centre, opacity, zoom)
    c.put(art.action(ability, c.px(0.68 * size), WHITE), centre, opacity, zoom)


def draw_bolt(c: Canvas, machine: FRect, target: FRect, colour: Colour, age: float) -> None:
    for behind in reversed(range(TAIL)):
        if (way := age - TAIL_REACH * behind / TAIL) > 0:
            spot, strength = between(machine.center, target.center, smooth(way)), 1 - behind / TAIL
            c.glow(spot, machine.w, colour, strength)
            c.put(shapes.disc(c.px(0.2 * machine.w), sparks.pale(colour)), spot, strength, 0.3 + 0.7 * strength)
    c.glow(between(machine.center, target.center, smooth(age)), 0.8 * machine.w, WHITE)


def draw_impact(c: Canvas, machine: FRect, target: FRect, colour: Colour, age: float) -> None:
    sparks.burst(c, target.center, 2.1 * machine.w, sparks.FLASH, phase(age, 0, 0.5))
    sparks.ripple(c, target.center, 2.9 * machine.w, sparks.pale(colour), age)
    sparks.glints(c, target.center, 1.4 * machine.w, sparks.pale(colour), 7, age)
