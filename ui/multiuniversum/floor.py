"""Where things stand in the laboratory."""

import math

from pygame import FRect

from ui.kit.animation import Point, around
from ui.kit.canvas import Canvas
from ui.multiuniversum import art
from ui.multiuniversum.faces import PORTAL

CROWD = 3  # so many scientists at one transformer stand in two rows
_ROOM = (740, 404)  # the floor at which everything has its natural size
_STATION = 172  # a name, a portal and a transformer, one over the other
_MACHINE = 62
_ANGLES = tuple(map(math.radians, (0, 64, 150, 210, 296)))  # not quite even, so that no portal covers a scientist


class Floor:
    """The ring of transformers, fitted to an area."""

    def __init__(self, area: FRect) -> None:
        self.area = area
        self.unit = unit = math.floor(20 * min(area.w / _ROOM[0], area.h / _ROOM[1], 1.4)) / 20
        drop = min(area.h - _STATION * unit, 300 * unit)  # from the top transformer to the lowest two
        self.radii = min((area.w / 2 - 88 * unit) / math.sin(_ANGLES[1]), 370 * unit), drop / (1 - math.cos(_ANGLES[2]))
        top = area.centery - (drop + _STATION * unit) / 2
        self.middle = area.centerx, top + (_STATION - _MACHINE / 2) * unit + self.radii[1]

    def machine(self, place: int) -> FRect:
        angle = _ANGLES[place - 1]
        centre = self.middle[0] + self.radii[0] * math.sin(angle), self.middle[1] - self.radii[1] * math.cos(angle)
        return around(centre, _MACHINE * self.unit)

    def station(self, place: int) -> FRect:
        """A transformer with its plate and its scientists."""
        return around(self.machine(place).move(0, 3 * self.unit).center, PORTAL[0] * self.unit, 56 * self.unit)

    def portal(self, place: int) -> FRect:
        size = PORTAL[0] * self.unit, PORTAL[1] * self.unit
        return FRect((0, 0), size).move_to(midbottom=self.station(place).midtop)

    def site(self, place: int) -> FRect:
        """A transformer and its portal."""
        return self.station(place).union(self.portal(place))

    def pawn(self, place: int, index: int, count: int) -> Point:
        """Beside the machine: one or two in a row, and a crowd in two."""
        if count < CROWD:
            offset = 48.0 - 10 * (count - 1) + 28 * index, 7
        else:
            offset = 33 - 2 * count + index * (32 + 4 * count) / (count - 1), -3 if index % 2 else 14
        return self.machine(place).move(offset[0] * self.unit, offset[1] * self.unit).center

    def pawn_height(self, count: int = 1) -> float:
        return (60 if count < CROWD else 52) * self.unit

    def pile(self, side: int) -> FRect:
        """The deck on side -1, and the discards on side 1."""
        return around((self.middle[0] + side * 42 * self.unit, self.middle[1] - 8), 62 * self.unit, 84 * self.unit)

    def card_to_take(self) -> FRect:
        """Over the discards, and between the deck and the nearest portal."""
        return FRect(0, 0, 88 * self.unit, 124 * self.unit).move_to(bottomleft=self.pile(1).move(-8, 4).bottomleft)

    def draw_ring(self, c: Canvas) -> None:
        rect = around((self.middle[0], self.middle[1] + 18 * self.unit), self.radii[0] / 0.42, self.radii[1] / 0.42)
        c.fill(art.ring(c.size(rect)), rect)
