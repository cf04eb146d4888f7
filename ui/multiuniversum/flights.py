"""Drawing what is in the air."""

from collections.abc import Mapping

import pygame
from pygame import FRect

from game.multiuniversum.rules import MultiuniversumRules
from game.multiuniversum.state import MultiuniversumView
from ui.kit.animation import arc, around, between, mix, phase, smooth
from ui.kit.canvas import Canvas
from ui.kit.theme import WHITE
from ui.multiuniversum import art, faces, surges
from ui.multiuniversum.floor import Floor
from ui.multiuniversum.motion import LIGHTS, Flight

FLYING_CARD = (62, 84)
PRIZE = (232, 170)
TUCK_DROP = 5
SWERVE = 0.7  # of the way to the middle of the table


def draw_flight(
    c: Canvas, flight: Flight, progress: float, view: MultiuniversumView, floor: Floor, in_hand: Mapping[str, FRect]
) -> None:
    def anchor(pile: str) -> FRect:
        if pile.startswith("at:"):
            return around(floor.pawn(int(pile.removeprefix("at:")), 0, 1), 1)
        if pile.startswith("machine:"):
            return floor.machine(int(pile.removeprefix("machine:")))
        if pile.startswith("portal:"):
            return floor.portal(int(pile.removeprefix("portal:")))
        return in_hand.get(flight.thing, c.landmarks["hand"]) if pile == f"hand:{view.seat}" else c.landmarks[pile]

    rules, source, target = view.table.rules, anchor(flight.source), anchor(flight.target)
    x, y = between(source.center, target.center, smooth(progress))
    if flight.look in LIGHTS:
        _draw_light(c, rules, flight, source, target, progress)
    elif flight.look == "card":
        faces.draw_small_card(c, around((x, y - 18 * arc(progress)), *FLYING_CARD), rules, flight.thing)
    elif flight.look == "pawn":
        robot = flight.thing == view.table.automaton
        faces.draw_pawn(c, rules, flight.thing, (x, y - 40 * arc(progress)), floor.pawn_height(), robot)
    elif flight.look == "portal":
        swerve = SWERVE * arc(progress) * (flight.source < flight.target)  # so that the two pass each other
        faces.draw_portal(c, around(between((x, y), floor.middle, swerve), *source.size), rules, flight.thing)
    elif flight.look == "prize":
        _draw_prize(
            c, rules, flight.thing, source, around((floor.middle[0], floor.area.centery), *PRIZE), target, progress
        )
    else:
        _draw_tuck(c, rules, flight.thing, source, 1 if source.centerx <= floor.middle[0] else -1, progress)


def _draw_light(
    c: Canvas, rules: MultiuniversumRules, flight: Flight, machine: FRect, target: FRect, age: float
) -> None:
    colour = rules.transformers[int(flight.source.removeprefix("machine:"))].colour
    if flight.look == "surge":
        surges.draw_surge(c, flight.thing, machine, colour, age)
    elif flight.look == "bolt":
        surges.draw_bolt(c, machine, target, colour, age)
    else:
        surges.draw_impact(c, machine, target, colour, age)


def _draw_tuck(c: Canvas, rules: MultiuniversumRules, portal: str, stack: FRect, side: int, progress: float) -> None:
    """It slides off the top of its stack, and back in underneath."""
    beside = stack.move(side * stack.w, 0).inflate(0, 2 * TUCK_DROP)
    rect = stack.move(side * stack.w * arc(progress), TUCK_DROP * progress)
    with c.clipped(beside if progress > 0.5 else c.rect):
        faces.draw_portal(c, rect, rules, portal)


def _draw_prize(
    c: Canvas, rules: MultiuniversumRules, portal: str, source: FRect, stage: FRect, lab: FRect, progress: float
) -> None:
    """The world is held up in the middle, then twists shut, and what is left of it flies to the lab."""
    found, risen = rules.portals[portal], smooth(phase(progress, 0, 0.2))
    if risen < 1:
        image = art.portal(found.picture, portal, c.size(stage))
        c.put(image, between(source.center, stage.center, risen), zoom=mix(source.w / stage.w, 1, risen))
    elif progress < 0.52:
        c.halo(stage, faces.POINTS, 24, 14)
        faces.draw_portal(c, stage, rules, portal)
        c.caption(found.name, FRect(stage.x, stage.y - 32, stage.w, 28), 18, faces.POINTS, solid=True)
    else:
        _draw_collapse(c, rules, portal, stage, phase(progress, 0.52, 0.78))
    c.glow(stage.center, stage.w, WHITE, arc(phase(progress, 0.66, 0.9)))
    if flown := phase(progress, 0.76, 1):
        faces.draw_dimension(c, rules, found.dimension, between(stage.center, lab.center, smooth(flown)), 40)


def _draw_collapse(c: Canvas, rules: MultiuniversumRules, portal: str, rect: FRect, shrink: float) -> None:
    if shrink < 1:
        image = art.portal(rules.portals[portal].picture, portal, c.size(rect))
        zoom = mix(1, 0.1, shrink * shrink) + 0.12 * arc(shrink)
        c.put(pygame.transform.rotozoom(image, -200 * shrink**3, zoom), rect.center)
