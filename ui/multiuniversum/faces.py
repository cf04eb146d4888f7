"""The faces of cards and portals, and the pieces that stand by them."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

import pygame
from pygame import FRect

from game.messages import Message
from game.multiuniversum.rules import MultiuniversumRules
from ui import sprites
from ui.kit.animation import Point, around
from ui.kit.canvas import Canvas
from ui.kit.layout import at_most, cut_bottom, cut_left, cut_right, inset, rows
from ui.kit.shapes import faded
from ui.kit.theme import BLACK, GOOD, WHITE
from ui.multiuniversum import art, words

CARD = (152, 160)
PORTAL = (136, 100)
NIGHT = "#060a16"
POINTS = "#ffe08a"


@cache
def ink_on(colour: str) -> str:
    """Black or white, whichever reads better on a colour."""
    red, green, blue, _ = pygame.Color(colour).normalize()
    return BLACK if 0.2126 * red**2.2 + 0.7152 * green**2.2 + 0.0722 * blue**2.2 > 0.18 else WHITE


def draw_tool(c: Canvas, rules: MultiuniversumRules, tool: str, centre: Point, size: float, opacity: float = 1) -> None:
    c.put(art.tool(rules.tools[tool].picture, tool, c.px(size)), centre, opacity)


def draw_dimension(c: Canvas, rules: MultiuniversumRules, dimension: str, centre: Point, size: float) -> None:
    c.put(art.dimension(rules.dimensions[dimension].picture, dimension, c.px(size)), centre)


def pawn(rules: MultiuniversumRules, seat: str, pixels: int, robot: bool) -> pygame.Surface:
    colour = rules.seat_colour(seat)
    return art.automaton(colour, pixels) if robot else art.scientist(colour, rules.starting_place(seat), pixels)


def draw_pawn(
    c: Canvas, rules: MultiuniversumRules, seat: str, centre: Point, height: float, robot: bool = False
) -> None:
    c.put(pawn(rules, seat, c.px(height), robot), centre)


def draw_portrait(c: Canvas, rules: MultiuniversumRules, seat: str, centre: Point, size: float, robot: bool) -> None:
    name = "automaton" if robot else str(rules.starting_place(seat))
    c.disc(centre, size + 2, NIGHT)
    c.put(art.portrait(name, rules.seat_colour(seat), c.px(size)), centre)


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
    points = FRect(rect.x + 5 * unit, rect.y + 5 * unit, (40 if abs(found.points) < 10 else 50) * unit, 24 * unit)
    c.box(points, faded(NIGHT, 0.88), radius=7 * unit)
    c.tip(points.copy(), Message("multiuniversum.tip.points", points=found.points))
    c.put(art.action("points", c.px(15 * unit), POINTS), cut_left(points, 21 * unit).center)
    c.text(found.points, points, 17 * unit, "title", POINTS)

    count = copies(rules, found.dimension)
    bars = min(12, 4 * count) * unit
    mark = FRect(rect.x + 4 * unit, rect.bottom - 31 * unit, 28 * unit + bars, 26 * unit)
    c.box(mark, faded(NIGHT, 0.88), radius=7 * unit)
    c.tip(
        mark.copy(), Message("multiuniversum.tip.dimension", name=rules.dimensions[found.dimension].name, count=count)
    )
    draw_dimension(c, rules, found.dimension, cut_left(mark, 26 * unit).center, 22 * unit)
    _draw_bars(c, FRect(mark.x, mark.y + 6 * unit, bars, 14 * unit), count)

    step, lacking = min(28 * unit, (rect.w - 48 * unit) / len(found.tools)), Counter(missing or ())
    for index, tool in enumerate(reversed(found.tools)):
        spot = around((rect.right - 4 * unit - (index + 0.5) * step, rect.bottom - 18 * unit), step - unit)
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


def draw_small_card(c: Canvas, rect: FRect, rules: MultiuniversumRules, card: str) -> None:
    """A card too small for its rows: its back, or its tool beside five stripes."""
    if not card:
        c.fill(art.card_back(c.size(rect)), rect)
        return
    c.fill(art.card_face(c.size(rect)), rect)
    room = inset(rect, 0.1 * rect.w)
    for transformer, row in zip(rules.transformers.values(), rows(cut_left(room, 0.14 * rect.w), 5, 2), strict=True):
        c.rule(row, transformer.colour)
    draw_tool(c, rules, rules.cards[card].tool, room.center, 0.92 * min(room.size))


def is_wordless(card: FRect) -> bool:
    """Whether an action card of this shape is a mere strip of icons."""
    return card.w < 62 * card.h / CARD[1]


def draw_card(c: Canvas, rect: FRect, rules: MultiuniversumRules, card: str, place: int | None) -> dict[str, FRect]:
    """An action card, with the row of transformer `place` lit. The narrower it is, the less it spells out.

    Gives the parts that stand for its uses, "action", "tool" and "discard", as far as it shows them.
    """
    parts: dict[str, FRect] = {}
    if not card:
        c.fill(art.card_back(c.size(rect)), rect)
        return parts
    c.fill(art.card_face(c.size(rect)), rect)
    c.offer.wholes.append(rect.copy())
    unit, tool = rect.h / CARD[1], rules.cards[card].tool
    is_strip, is_full = is_wordless(rect), rect.w >= 0.96 * CARD[0] * unit
    is_narrow = rect.w < 92 * unit  # its rows have no numbers
    room = inset(rect, (3 if is_narrow else 7) * unit, 7 * unit)
    footer = cut_bottom(room, (30 if is_strip else 20) * unit, 2 * unit)
    row_width = room.w if is_strip else (26 if is_narrow else 44) * unit
    side = footer if is_strip else cut_right(room.copy(), room.w - row_width - 2 * unit)
    for number, row in enumerate(rows(room, len(rules.places), 2 * unit), 1):
        row.w = row.w if is_full and number == place else row_width
        if number == place:
            parts["action"] = row.copy()
        _draw_row(c, row, rules, card, number, number == place)
    if is_full and place:  # the tool makes way for the lit row
        free = max(place - 1, len(rules.places) - place) * room.h / len(rules.places)
        side = FRect(side.x, side.y if 2 * place > len(rules.places) else side.bottom - free, side.w, free)
    spot = parts["tool"] = at_most(side, *[min(*side.size, 74 * unit) * 0.94] * 2)
    if not is_strip:
        scene = at_most(side, side.w, 1.25 * side.w)
        c.fill(art.tool_scene(rules.tools[tool].picture, tool, c.size(scene)), scene)
    _draw_card_picture(c, spot, rules, card)
    c.tip(spot, Message("multiuniversum.tip.tool", tool=rules.tools[tool].name))
    if is_full:
        bin_ = parts["discard"] = cut_right(footer, 20 * unit, 2)
        c.put(art.action("discard", c.px(16 * unit), c.theme.soft), bin_.center)
        c.tip(bin_, words.deed_meaning("discard"))
        c.text(rules.tools[tool].name, inset(footer, 2, 0), 12 * unit, "bold", c.theme.soft)
    elif place and not is_strip:  # the lit row's word has no room there, and takes its colour to the foot
        colour, deed = rules.transformers[place].colour, rules.deed(card, place)
        c.box(footer, colour, WHITE, 0.2 * footer.h)
        if c.measure(words.deed_name(deed), 12, "bold")[0] <= footer.w:
            c.text(words.deed_name(deed), footer, 12 * unit, "bold", ink_on(colour), "centre")
        else:
            c.put(art.action(deed, c.px(0.8 * footer.h), ink_on(colour)), footer.center)
    return parts


def _draw_card_picture(c: Canvas, spot: FRect, rules: MultiuniversumRules, card: str) -> None:
    """The card's tool; over the card's own picture if the YAML names one."""
    found = rules.cards[card]
    if found.picture:
        c.fill(art.portal(found.picture, card, c.size(spot)), spot)
        spot = FRect(spot.center, (spot.w / 2, spot.h / 2))
    draw_tool(c, rules, found.tool, spot.center, spot.w)


def _draw_row(c: Canvas, row: FRect, rules: MultiuniversumRules, card: str, place: int, lit: bool) -> None:
    colour, deed = rules.transformers[place].colour, rules.deed(card, place)
    ink = ink_on(colour) if lit else c.theme.ink
    c.box(row, colour if lit else sprites.mixed(colour, NIGHT, 0.68), WHITE if lit else None, 0.2 * row.h)
    c.tip(row.copy(), Message("multiuniversum.tip.row", place=place, meaning=words.deed_meaning(deed)))
    if row.w >= 1.5 * row.h:
        c.text(place, cut_left(row, 0.72 * row.h), max(12, 0.52 * row.h), "title", ink, "centre")
    wordy = row.w > 3 * row.h
    c.put(art.action(deed, c.px(0.78 * row.h), ink), (cut_left(row, row.h, 3) if wordy else row).center)
    if wordy:
        c.text(words.deed_name(deed), row, 0.57 * row.h, "bold", ink)
