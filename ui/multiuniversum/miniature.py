"""Multiuniversum in small: a picture of the ring, and the worlds that a player has sealed."""

from pygame import FRect, Surface

from game.messages import Message
from game.multiuniversum.grouping import Group, groups_of
from game.multiuniversum.rules import MultiuniversumRules
from game.multiuniversum.table import MultiuniversumTable
from ui import sprites
from ui.kit import shapes
from ui.kit.animation import clamp
from ui.kit.canvas import Canvas
from ui.kit.layout import cut_left, cut_right, inset
from ui.kit.theme import DANGER
from ui.multiuniversum import art, faces
from ui.sprites import Size, cached

# In fractions of the picture.
STATIONS = ((0.5, 0.21), (0.83, 0.37), (0.7, 0.77), (0.3, 0.77), (0.17, 0.37))
PORTAL = (0.28, 0.32)
PAWN = 0.27

# A row of sealed worlds, in units.
WIDEST_WORLD = 76
WORLD_SHAPE = 0.74  # height over width, unless the row is lower
STARRED_WORLD = 36  # the least width that leaves some of a picture beside its points
FIGURED_WORLD = 17  # the least with room for the bare figure
ROOMY_WORLD = 50  # and that has room for its dimension under them
LABEL = 32
PAD = 3
GAP = 6

Pawn = tuple[str, int, bool]  # its seat, its transformer, and whether it is the automaton


def picture(table: MultiuniversumTable, size: Size, radius: int) -> Surface:
    tops = tuple(table.top(place) for place in table.rules.places)
    pawns = tuple((seat, table.pawns[seat], seat == table.automaton) for seat in table.order)
    return _picture(table.rules, tops, pawns, size, radius)


@cached
def _picture(
    rules: MultiuniversumRules, tops: tuple[str | None, ...], pawns: tuple[Pawn, ...], size: Size, radius: int
) -> Surface:
    surface = _floor(size).copy()
    for place, (top, station) in enumerate(zip(tops, STATIONS, strict=True), 1):
        sprites.centred(surface, _station(rules, place, top, size), station)
    for place, (x, y) in enumerate(STATIONS, 1):
        here = [(seat, robot) for seat, at, robot in pawns if at == place]
        inwards, height = (1 if x <= 0.5 else -1), round(PAWN * size[1])
        for index, (seat, robot) in enumerate(here):
            pawn = faces.pawn(rules, seat, height, robot)
            spot = x + inwards * (0.12 - 0.065 * index), y + 0.09
            sprites.centred(surface, sprites.glow(round(1.3 * height), faces.NIGHT), spot)
            sprites.centred(surface, pawn, spot)
    return shapes.cropped(surface, radius)


@cached
def _floor(size: Size) -> Surface:
    return sprites.centred(art.laboratory(size), art.ring((round(0.88 * size[0]), round(0.78 * size[1]))), (0.5, 0.54))


def _station(rules: MultiuniversumRules, place: int, top: str | None, size: Size) -> Surface:
    """The portal on show, or the bare transformer once its stack is empty."""
    window = round(PORTAL[0] * size[0]), round(PORTAL[1] * size[1])
    if top is None:
        machine = rules.transformers[place]
        return art.transformer(machine.colour, machine.picture, machine.id, window[1], True)
    return art.portal(rules.portals[top].picture, top, window) if top else art.portal_back(window)


def draw_holdings(c: Canvas, rect: FRect, table: MultiuniversumTable, seat: str) -> dict[str, FRect]:
    """The sealed worlds, each set in a frame with its bonus. Where they are many they overlap like a hand of cards.

    Gives where each lies.
    """
    groups = groups_of(table, seat)
    if not groups:
        c.text(Message("result.no_worlds"), rect, 13, colour=c.theme.soft)
        return {}
    count, room = sum(len(group.portals) for group in groups), rect.copy()
    free = rect.w - sum(_trim(group) + GAP for group in groups) + GAP
    tallest = min(WIDEST_WORLD, (rect.h - 2 * PAD) / WORLD_SHAPE)
    width = max(8, int(min(WIDEST_WORLD, max(free / count - 2, 0.9 * tallest), free / (len(groups) + count) * 2)))
    fanned = count - len(groups)  # the worlds that follow another in their group
    step = clamp((free - len(groups) * width) / fanned, 2, width + 2) if fanned else width
    margin = (rect.h - WORLD_SHAPE * clamp(width, min(ROOMY_WORLD, tallest), tallest)) / 2 - PAD
    worlds: dict[str, FRect] = {}
    for group in groups:
        frame = cut_left(room, _trim(group) + width + step * (len(group.portals) - 1), GAP)
        worlds |= _draw_group(c, inset(frame, 0, margin), table.rules, group, width, step)
    return worlds


def _trim(group: Group) -> float:
    """The width that a group takes besides its worlds."""
    return 2 * PAD + (0 if group.kind == "loose" else LABEL)


def _draw_group(
    c: Canvas, frame: FRect, rules: MultiuniversumRules, group: Group, width: float, step: float
) -> dict[str, FRect]:
    is_lost, worlds = group.kind == "lost", {}
    if group.kind != "loose":
        colour = DANGER if is_lost else faces.POINTS
        c.box(frame, shapes.faded(faces.NIGHT, 0.8), colour, 6)
        label = cut_right(frame, LABEL + PAD)
        c.text(Message("signed", number=group.points), label, 14, "bold", colour, "centre")
        c.tip(label, Message(f"result.group.{group.kind}", count=len(group.portals)))
    for index, portal in enumerate(group.portals):
        found = rules.portals[portal]
        world = worlds[portal] = FRect(frame.x + PAD + index * step, frame.y + PAD, width, frame.h - 2 * PAD)
        faces.draw_world(c, world, rules, portal, 0.5 if is_lost else 1)
        badge = min(20, 0.4 * width, 0.52 * world.h)
        seen = min(width, step, (world.h + 1) / WORLD_SHAPE)
        x = world.x + min(width, step) - 0.5 * badge if STARRED_WORLD <= seen < ROOMY_WORLD else world.x + 0.6 * badge
        if seen >= STARRED_WORLD:
            faces.draw_points(c, (world.x + 1, world.y + 1), found.points, 0.71)
        elif min(seen, world.h / 2) >= FIGURED_WORLD:
            c.box(plate := FRect(world.x + 1, world.y + 1, FIGURED_WORLD - 1, 15), faces.NIGHT, radius=4)
            c.text(found.points, plate, 12, "bold", faces.POINTS, "centre")
        faces.draw_dimension(c, rules, found.dimension, (x, world.bottom - 0.6 * badge), badge)
        dimension = rules.dimensions[found.dimension].name
        c.tip(world, Message("result.world", name=found.name, dimension=dimension, points=found.points))
    return worlds
