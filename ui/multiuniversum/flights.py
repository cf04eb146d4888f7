"""Drawing what is in the air."""

from collections.abc import Mapping

import pygame
from pygame import FRect

from game.multiuniversum.rules import MultiuniversumRules
from game.multiuniversum.state import MultiuniversumView
from ui.kit.animation import arc, around, between, mix, phase, smooth
from ui.kit.canvas import Canvas
from ui.kit.theme import WHITE
from ui.multiuniversum import art, faces
from ui.multiuniversum.floor import Floor
from ui.multiuniversum.motion import Flight

FLYING_CARD = (62, 84)


def draw_flight(
    c: Canvas, flight: Flight, progress: float, view: MultiuniversumView, floor: Floor, in_hand: Mapping[str, FRect]
) -> None:
    def anchor(pile: str) -> FRect:
        if pile.startswith("at:"):
            return around(floor.pawn(int(pile.removeprefix("at:")), 0, 1), 1)
        if pile.startswith("portal:"):
            return floor.portal(int(pile.removeprefix("portal:")))
        return in_hand.get(flight.thing, c.landmarks["hand"]) if pile == f"hand:{view.seat}" else c.landmarks[pile]

    rules, source, target = view.table.rules, anchor(flight.source), anchor(flight.target)
    x, y = between(source.center, target.center, smooth(progress))
    if flight.look == "card":
        faces.draw_small_card(c, around((x, y - 18 * arc(progress)), *FLYING_CARD), rules, flight.thing)
    elif flight.look == "pawn":
        robot = flight.thing == view.table.automaton
        faces.draw_pawn(c, rules, flight.thing, (x, y - 40 * arc(progress)), floor.pawn_height, robot)
    elif flight.look == "portal":
        faces.draw_portal(c, around((x, y - 30 * arc(progress)), *source.size), rules, flight.thing)
    else:
        _draw_collapse(c, rules, flight.thing, source, target, progress)


def _draw_collapse(
    c: Canvas, rules: MultiuniversumRules, portal: str, source: FRect, target: FRect, progress: float
) -> None:
    """The window twists shut, and what is left of it flies off."""
    found, shrink, flown = rules.portals[portal], phase(progress, 0, 0.6), phase(progress, 0.55, 1)
    if shrink < 1:
        image = art.portal(found.picture, portal, c.size(source))
        zoom = mix(1, 0.1, shrink * shrink) + 0.12 * arc(shrink)
        c.put(pygame.transform.rotozoom(image, -200 * shrink**3, zoom), source.center)
    if source != target:
        c.glow(source.center, 1.9 * source.w, WHITE, arc(phase(progress, 0.3, 0.85)))
    if source != target and flown:
        spot = between(source.center, target.center, smooth(flown))
        faces.draw_dimension(c, rules, found.dimension, spot, 34)
