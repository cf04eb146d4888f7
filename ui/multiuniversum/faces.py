"""The faces of cards and portals, and the pieces that stand by them."""

import math
from collections import Counter
from collections.abc import Sequence

import pygame
from pygame import FRect

from game.messages import Message
from game.multiuniversum.rules import MultiuniversumRules
from ui import sprites
from ui.kit import shapes, typeset
from ui.kit.animation import Point, around
from ui.kit.canvas import Canvas
from ui.kit.layout import at_most, columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from ui.kit.shapes import faded
from ui.kit.steady import steady
from ui.kit.theme import GOOD, WHITE, ink_on
from ui.multiuniversum import art, words

CARD = (152, 160)
PORTAL = (136, 100)
NIGHT = "#060a16"
POINTS = "#ffe08a"
TOOL_NAME = 46  # room for a short word
TOOLS_IN_A_ROW = 4
ICONED = 3.8  # heights across: a narrower banner would have an icon beside its shortest words alone


def draw_tool(c: Canvas, rules: MultiuniversumRules, tool: str, centre: Point, size: float, opacity: float = 1) -> None:
    c.put(art.tool(rules.tools[tool].picture, tool, c.px(size)), centre, opacity)


def draw_dimension(
    c: Canvas, rules: MultiuniversumRules, dimension: str, centre: Point, size: float, opacity: float = 1
) -> None:
    c.put(art.dimension(rules.dimensions[dimension].picture, dimension, c.px(size)), centre, opacity)


def pawn(rules: MultiuniversumRules, seat: str, pixels: int, robot: bool) -> pygame.Surface:
    colour = rules.seat_colour(seat)
    return art.automaton(colour, pixels) if robot else art.scientist(colour, rules.starting_place(seat), pixels)


def draw_pawn(
    c: Canvas, rules: MultiuniversumRules, seat: str, centre: Point, height: float, robot: bool = False
) -> None:
    c.put(pawn(rules, seat, c.px(height), robot), centre)


def sitter(rules: MultiuniversumRules, seat: str, robot: bool) -> str:
    return "automaton" if robot else str(rules.starting_place(seat))


def draw_portrait(c: Canvas, rules: MultiuniversumRules, seat: str, centre: Point, size: float, robot: bool) -> None:
    c.disc(centre, size + 2, NIGHT)
    c.put(art.portrait(sitter(rules, seat, robot), rules.seat_colour(seat), c.px(size)), centre)


def draw_machine(
    c: Canvas, rules: MultiuniversumRules, place: int, centre: Point, size: float, lit: bool = True
) -> None:
    found = rules.transformers[place]
    c.put(art.transformer(found.colour, found.picture, found.id, c.px(size), lit), centre)


def draw_number(c: Canvas, rules: MultiuniversumRules, place: int, centre: Point, size: float = 22) -> None:
    colour = rules.transformers[place].colour
    c.disc(centre, size, colour, NIGHT)
    c.text(place, around(centre, size), 0.62 * size, "title", ink_on(colour), "centre")


def copies(rules: MultiuniversumRules, dimension: str) -> int:
    return sum(portal.dimension == dimension for portal in rules.portals.values())


def _draw_bars(c: Canvas, rect: FRect, count: int) -> None:
    """An upright bar for each copy of a dimension: a lying one would read as a minus."""
    step = rect.w / count
    for index in range(count):
        c.rule(FRect(rect.x + index * step, rect.y, 0.58 * step, rect.h), WHITE)


def draw_world(c: Canvas, rect: FRect, rules: MultiuniversumRules, portal: str, opacity: float = 1) -> None:
    """A portal's picture alone."""
    c.fill(art.portal(rules.portals[portal].picture, portal, c.size(rect)), rect, opacity)


def draw_points(c: Canvas, corner: Point, points: int, unit: float) -> None:
    plate = FRect(corner, ((30 + 10 * len(str(points))) * unit, 24 * unit))
    c.box(plate, faded(NIGHT, 0.88), radius=7 * unit)
    c.tip(plate.copy(), Message("multiuniversum.tip.points", points=points))
    c.put(art.action("points", c.px(15 * unit), POINTS), cut_left(plate, 21 * unit).center)
    c.text(points, plate, 17 * unit, "title", POINTS)


@steady
def draw_portal(
    c: Canvas, rect: FRect, rules: MultiuniversumRules, portal: str, missing: Sequence[str] | None = None
) -> None:
    """With `missing`, the other tools are ticked as held."""
    if not portal:
        c.fill(art.portal_back(c.size(rect)), rect)
        return
    found, unit = rules.portals[portal], min(1.9, rect.w / PORTAL[0])
    draw_world(c, rect, rules, portal)
    c.offer.wholes.append(rect.union(rect.move(0, -14)))  # with its name
    draw_points(c, (rect.x + 5 * unit, rect.y + 5 * unit), found.points, unit)

    count = copies(rules, found.dimension)
    bars = min(12, 4 * count) * unit
    mark = FRect(rect.x + 4 * unit, rect.bottom - 31 * unit, 28 * unit + bars, 26 * unit)
    c.box(mark, faded(NIGHT, 0.88), radius=7 * unit)
    c.tip(
        mark.copy(), Message("multiuniversum.tip.dimension", name=rules.dimensions[found.dimension].name, count=count)
    )
    draw_dimension(c, rules, found.dimension, cut_left(mark, 26 * unit).center, 22 * unit)
    _draw_bars(c, FRect(mark.x, mark.y + 6 * unit, bars, 14 * unit), count)

    across = len(found.tools) if len(found.tools) <= TOOLS_IN_A_ROW else math.ceil(len(found.tools) / 2)
    widest = 28 if across == len(found.tools) else 24
    step, lacking = min(widest * unit, (rect.w - 48 * unit) / across), Counter(missing or ())
    for index, tool in enumerate(reversed(found.tools)):
        row, column = divmod(index, across)
        centre = rect.right - 4 * unit - (column + 0.5) * step, rect.bottom - 18 * unit - row * 1.12 * step
        spot = around(centre, step - unit)
        held = missing is not None and lacking[tool] <= 0
        lacking[tool] -= 1
        _draw_needed_tool(c, rules, tool, spot, held)


def draw_empty_stack(c: Canvas, rect: FRect) -> None:
    c.fill(art.portal_back(c.size(rect)), rect)
    c.box(rect, faded(NIGHT, 0.8), c.theme.line, art.CORNER * rect.h)
    c.put(art.action("seal", c.px(0.3 * rect.h), c.theme.line), rect.move(0, -0.12 * rect.h).center)
    c.text(words.say("empty_stack"), cut_bottom(rect.copy(), 0.5 * rect.h), 13, "bold", c.theme.soft, "centre")


def _draw_needed_tool(c: Canvas, rules: MultiuniversumRules, tool: str, spot: FRect, held: bool) -> None:
    c.disc(spot.center, spot.w, faded(NIGHT, 0.9), GOOD if held else "#5d6f96", 2 if held else 1)
    draw_tool(c, rules, tool, spot.center, 0.8 * spot.w)
    c.tip(spot, Message(f"multiuniversum.tip.{'held' if held else 'needed'}", tool=rules.tools[tool].name))
    if held:
        tick = spot.right - 0.16 * spot.w, spot.top + 0.02 * spot.w
        c.disc(tick, 0.52 * spot.w, GOOD)
        c.icon("check", tick, 0.42 * spot.w, NIGHT)


@steady
def draw_small_card(c: Canvas, rect: FRect, rules: MultiuniversumRules, card: str) -> None:
    """A card too small for its rows: its back, or its tool over a band in the rows' colours."""
    if not card:
        c.fill(art.card_back(c.size(rect)), rect)
        return
    c.fill(art.card_face(c.size(rect)), rect)
    tool, room = rules.tools[rules.cards[card].tool], inset(rect, 0.08 * rect.w)
    band = inset(cut_bottom(room, 0.06 * rect.w, 0.04 * rect.w), 0.04 * rect.w, 0).move(0, -0.02 * rect.w)
    c.fill(art.tool_scene(tool.picture, tool.id, c.size(room)), room)
    draw_tool(c, rules, tool.id, room.center, 0.94 * min(room.size))
    for transformer, stripe in zip(rules.transformers.values(), columns(band, len(rules.places), 0), strict=True):
        c.rule(stripe, transformer.colour)


def is_wordless(card: FRect) -> bool:
    """Whether an action card of this shape is a mere strip of icons."""
    return card.w < 62 * card.h / CARD[1]


@steady
def draw_card(
    c: Canvas, rect: FRect, rules: MultiuniversumRules, card: str, place: int | None, bin_does: str | None = "discard"
) -> dict[str, FRect]:
    """An action card. The row of transformer `place` is lit, and runs up into a banner that names its action.

    Gives the parts that stand for its uses, "action", "tool" and "discard", as far as it shows them.
    """
    if not card:
        c.fill(art.card_back(c.size(rect)), rect)
        return {}
    c.fill(art.card_face(c.size(rect)), rect)
    c.offer.wholes.append(rect.copy())
    unit, tool, is_strip = rect.h / CARD[1], rules.tools[rules.cards[card].tool], is_wordless(rect)
    is_narrow = rect.w < 110 * unit
    room = inset(rect, (3 if is_narrow else 6) * unit, 6 * unit)
    if is_strip:
        parts = {"tool": at_most(cut_bottom(room, 30 * unit, 2 * unit), *[0.94 * min(room.w, 30 * unit)] * 2)}
        _draw_rows(c, room, rules, card, place)
    else:
        parts, name = {"action": cut_top(room, 25 * unit, 3 * unit)}, tool.name if place else ""
        if name and is_narrow and room.w - 35 * unit < _name_width(c, rules) <= room.w:  # no room beside the rows
            c.text(name, cut_bottom(room, 15, 1).move(0, 2), typeset.SMALLEST, "bold", c.theme.soft, "centre")
        _draw_rows(c, cut_left(room, (33 if is_narrow else 44) * unit, 2 * unit), rules, card, place, spine=4 * unit)
        _draw_banner(c, parts["action"].copy(), rules, card, place)
        parts |= _draw_foot(c, room, 20 * unit, rules, name, bin_does)
        scene = at_most(room, room.w, 1.2 * room.w)
        c.fill(art.tool_scene(tool.picture, tool.id, c.size(scene)), scene)
        parts["tool"] = at_most(room, *[min(room.w, 76 * unit)] * 2)
    _draw_card_picture(c, parts["tool"], rules, card)
    c.tip(parts["tool"], Message("multiuniversum.tip.tool", tool=tool.name))
    return parts


def _draw_banner(c: Canvas, rect: FRect, rules: MultiuniversumRules, card: str, place: int | None) -> None:
    """The action that applies, by its word, its icon or both; away from any transformer, the tool's name."""
    colour = rules.transformers[place].colour if place else c.theme.button
    ink, size = ink_on(colour), max(typeset.SMALLEST, 0.56 * rect.h)
    deed = rules.deed(card, place) if place else None
    name = words.deed_name(deed) if deed else words.tool_name(rules, card)
    c.fill(shapes.raised(c.size(rect), c.px(0.2 * rect.h), colour, sprites.mixed(colour, WHITE, 0.5), c.px(1)), rect)
    least = c.measure(name, typeset.SMALLEST, "bold")[0]
    if deed:
        c.tip(rect.copy(), words.deed_meaning(deed))
    if deed and (least > rect.w or (rect.w > ICONED * rect.h and least + 1.4 * rect.h < rect.w)):
        rect = at_most(rect, min(rect.w - 4, rect.h + c.measure(name, size, "bold")[0] + 2), rect.h)
        spot = rect if least > rect.w else cut_left(rect, rect.h)
        c.put(art.action(deed, c.px(0.74 * rect.h), ink), spot.center)
    if least <= rect.w or not deed:
        c.text(name, rect, size, "bold", ink, "centre")


def _name_width(c: Canvas, rules: MultiuniversumRules) -> float:
    return min(TOOL_NAME, max(c.measure(tool.name, typeset.SMALLEST, "bold")[0] for tool in rules.tools.values()))


def _draw_foot(
    c: Canvas, room: FRect, height: float, rules: MultiuniversumRules, name: object, bin_does: str | None
) -> dict[str, FRect]:
    """Takes off `room` the bin and the tool's name: beside it, over it, or left out of every card of this size."""
    parts, width, row = {}, _name_width(c, rules), cut_bottom(room, height)
    is_named = bool(name) and width <= room.w
    if bin_does:
        bin_ = parts["discard"] = cut_right(row, height)
        c.put(art.action("discard", c.px(0.8 * height), c.theme.soft), bin_.center)
        c.tip(bin_, words.deed_meaning(bin_does))
    if is_named:
        line = row if width <= row.w else cut_bottom(room, height)
        c.text(name, line, max(typeset.SMALLEST, 0.62 * height), "bold", c.theme.soft, "centre")
    return parts


def _draw_card_picture(c: Canvas, spot: FRect, rules: MultiuniversumRules, card: str) -> None:
    """The card's tool; over the card's own picture if the YAML names one."""
    found = rules.cards[card]
    if found.picture:
        c.fill(art.portal(found.picture, card, c.size(spot)), spot)
        spot = FRect(spot.center, (spot.w / 2, spot.h / 2))
    draw_tool(c, rules, found.tool, spot.center, spot.w)


def _draw_rows(
    c: Canvas, rect: FRect, rules: MultiuniversumRules, card: str, here: int | None, spine: float = 0
) -> None:
    """With a `spine` of some width, the lit row is joined to the banner above."""
    edge = cut_left(rect, spine)
    for place, row in zip(rules.places, rows(rect, len(rules.places), rect.h / 60), strict=True):
        colour, deed, lit = rules.transformers[place].colour, rules.deed(card, place), place == here
        ink, radius = ink_on(colour) if lit else c.theme.ink, 0.2 * row.h
        if lit and spine:
            c.box(FRect(edge.x, edge.y - 2 * spine, 0.7 * spine, row.centery - edge.y + 2 * spine), colour, radius=0)
        face = row.union(row.move(-spine, 0)) if lit else row
        c.box(face, colour if lit else sprites.mixed(colour, NIGHT, 0.66), WHITE if lit and not spine else None, radius)
        c.tip(row.copy(), Message("multiuniversum.tip.row", place=place, meaning=words.deed_meaning(deed)))
        if row.w >= 1.2 * row.h:
            c.text(place, cut_left(row, 0.38 * row.w), max(12, 0.52 * row.h), "title", ink, "centre")
        c.put(art.action(deed, c.px(min(0.78 * row.h, row.w - 2)), ink), row.center)


def draw_depth(c: Canvas, portal: FRect, count: int, knows_next: bool = False) -> FRect:
    """How many portals a stack has, on the corner of its top one, with an eye if the viewer knows the next."""
    pill = FRect(0, 0, 52 if knows_next else 34, 20).move_to(topright=(portal.right - 5, portal.y + 5))
    c.box(room := pill.copy(), faded(NIGHT, 0.88), radius=6)
    if knows_next:
        c.icon("eye", cut_left(room, 18).move(3, 0).center, 14, c.theme.accent)
    c.icon("layers", cut_left(room, 21).center, 13, c.theme.soft)
    c.text(count, room, 13, "bold")
    return pill
