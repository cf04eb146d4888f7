"""The pictures of the rulebook of Multiuniversum."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.messages import Message
from game.multiuniversum import scoring
from game.multiuniversum.rules import MultiuniversumRules
from game.multiuniversum.table import MultiuniversumTable, Pile
from ui import book
from ui.book import LETTER
from ui.kit.animation import Point, around
from ui.kit.canvas import Canvas
from ui.kit.layout import at_most, columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from ui.kit.shapes import faded
from ui.kit.theme import HINT
from ui.multiuniversum import art, faces, words
from ui.multiuniversum.examples import ANYWHERE, Example

PILES = {  # those that each deed's example shows
    "tool": ("hand", "lab"),
    "discard": ("hand", "discard"),
    "search": ("hand", "played"),
    "recycle": ("hand", "discard"),
    "draw": ("hand", "discard"),
    "keep": ("hand", "lab"),
}
SMALL_CARD = (3, 4)


def _fitted(rect: FRect, shape: tuple[float, float]) -> FRect:
    return FRect((0, 0), shape).fit(rect)


def _spots(rect: FRect, count: int, shape: tuple[float, float], gap: float = 5) -> list[FRect]:
    """A centred row of boxes of one shape, as large as fit."""
    row = at_most(rect, count * (rect.h * shape[0] / shape[1] + gap) - gap, rect.h)
    return [_fitted(cell, shape) for cell in columns(row, count, gap)]


# Pieces


def action(deed: str, c: Canvas, rect: FRect) -> None:
    size = min(0.86 * min(rect.size), 72)
    c.disc(rect.center, size, c.theme.button, c.theme.accent)
    c.put(art.action(deed, c.px(0.56 * size), c.theme.accent), rect.center)


def card(rules: MultiuniversumRules, id_: str, place: int, c: Canvas, rect: FRect) -> None:
    """With its parts lettered as the words beside it are."""
    face = _fitted(inset(rect, LETTER, 0), faces.CARD)
    parts = faces.draw_card(c, face, rules, id_, place)
    left, right = face.left - LETTER / 2 - 4, face.right + LETTER / 2 + 4
    _letter(
        c,
        (left, face.centery),
        (right, parts["action"].centery),
        (right, parts["tool"].centery),
        (right, face.bottom - 0.1 * face.h),
    )


def portal(rules: MultiuniversumRules, id_: str, c: Canvas, rect: FRect) -> None:
    """The same, for a player who has its first tool and a rival who has them all."""
    face = _fitted(inset(rect, 2 * LETTER, 0), faces.PORTAL)
    faces.draw_portal(c, face, rules, id_, rules.portals[id_].tools[1:])
    top, foot, left = face.top + 0.17 * face.h, face.bottom - 0.18 * face.h, face.left - LETTER / 2 - 4
    faces.draw_portrait(c, rules, rules.seats[2], (face.right + 4, top), 32, False)
    _letter(c, (left, top), (left, foot), (face.right + LETTER / 2 + 4, foot), (face.right + 24 + LETTER / 2, top))


def _letter(c: Canvas, *spots: Point) -> None:
    for index, spot in enumerate(spots):
        book.draw_letter(c, index, spot)


def small_cards(rules: MultiuniversumRules, cards: Pile, c: Canvas, rect: FRect) -> None:
    """Overlapping, from top left to bottom right."""
    area, steps = _fitted(inset(rect, 2), (1, 1)), len(cards) - 1
    size = 0.56 * area.w, 0.76 * area.h
    for index, id_ in enumerate(cards):
        along = index / steps if steps else 0.5
        corner = area.x + along * (area.w - size[0]), area.y + along * (area.h - size[1])
        faces.draw_small_card(c, FRect(corner, size), rules, id_)


def worlds(rules: MultiuniversumRules, portals: Pile, c: Canvas, rect: FRect) -> None:
    """A stack of portals, the first on top."""
    area = _fitted(inset(rect, 2), (1.15, 1))
    for depth, id_ in reversed(list(enumerate(portals))):
        along = 1 - depth / (len(portals) - 1) if portals[1:] else 0.5
        spot = FRect(area.x + 0.2 * along * area.w, area.y + 0.32 * along * area.h, 0.8 * area.w, 0.68 * area.h)
        faces.draw_world(c, spot, rules, id_)


def tools(rules: MultiuniversumRules, ids: Sequence[str], c: Canvas, rect: FRect) -> None:
    for tool, spot in zip(ids, _spots(rect, len(ids), (1, 1), 0), strict=True):
        faces.draw_tool(c, rules, tool, spot.center, 0.94 * spot.w)


def machine(rules: MultiuniversumRules, place: int, c: Canvas, rect: FRect) -> None:
    faces.draw_machine(c, rules, place, rect.center, min(rect.size))


def pawn(rules: MultiuniversumRules, seat: str, robot: bool, c: Canvas, rect: FRect) -> None:
    height = min(rect.h, 1.3 * rect.w)
    c.glow(rect.center, min(rect.size), rules.seat_colour(seat), 0.6)
    faces.draw_pawn(c, rules, seat, rect.center, 0.96 * height, robot)


def dimensions(rules: MultiuniversumRules, ids: Sequence[str], c: Canvas, rect: FRect) -> None:
    for dimension, spot in zip(ids, _spots(rect, len(ids), (1, 1), 1), strict=True):
        faces.draw_dimension(c, rules, dimension, spot.center, spot.w)


def empty_stacks(count: int, c: Canvas, rect: FRect) -> None:
    for spot in _spots(rect, count, faces.PORTAL):
        c.fill(art.portal_back(c.size(spot)), spot, 0.4)
        c.put(art.action("seal", c.px(0.5 * spot.h), c.theme.ink), spot.center)


def set_up(table: MultiuniversumTable, c: Canvas, rect: FRect) -> None:
    """The five transformers on their ring, each under its top portal."""
    rules, unit = table.rules, min(rect.h / 290, rect.w / 390)
    floor = around((rect.centerx, rect.centery + 38 * unit), 360 * unit, 210 * unit)
    c.fill(art.ring(c.size(floor)), floor)
    for place in rules.places:
        angle = 2 * math.pi * (place - 1) / len(rules.places)
        x, y = floor.centerx + 0.42 * floor.w * math.sin(angle), floor.centery - 0.44 * floor.h * math.cos(angle)
        x += 30 * unit * ((place == 4) - (place == 3))  # clear of the machines beside them
        faces.draw_world(c, around((x, y - 60 * unit), 76 * unit, 56 * unit), rules, table.stacks[place - 1][0])
        faces.draw_machine(c, rules, place, (x, y - 6 * unit), 58 * unit)
        faces.draw_number(c, rules, place, (x - 34 * unit, y + 8 * unit))
        faces.draw_pawn(c, rules, rules.seats[place - 1], (x + 34 * unit, y), 44 * unit)


def score(table: MultiuniversumTable, c: Canvas, rect: FRect) -> None:
    """A player's portals and tools, over the sum that they make."""
    rules, seat = table.rules, table.mover
    parts, total = scoring.score_parts(table, seat), scoring.score(table, seat)
    pieces = cut_top(rect, 0.55 * rect.h, 8)
    tools(rules, [rules.cards[id_].tool for id_ in table.tools[seat]], c, cut_right(pieces, 0.13 * pieces.w, 4))
    for id_, spot in zip(table.sealed[seat], _spots(pieces, len(table.sealed[seat]), faces.PORTAL), strict=True):
        faces.draw_portal(c, spot, rules, id_)
    terms = {part: Message("signed", number=parts[part]) for part in ("portals", "sets", "tools")}
    for (part, figure), cell in zip([*terms.items(), ("total", total)], columns(rect, 4, 6), strict=True):
        c.box(cell, c.theme.button if part == "total" else c.theme.well, c.theme.line)
        c.text(words.say(f"book.sum.{part}"), cut_bottom(cell, 0.45 * cell.h), 13, align="centre")
        c.text(figure, cell.move(0, 4), 24, "title", faces.POINTS, "centre")


# Worked examples


def example(shown: Example, c: Canvas, rect: FRect) -> None:
    """The card that is played, and the table before and after it."""
    spot = cut_left(rect, (rect.h - 21) * faces.CARD[0] / faces.CARD[1], 14)
    label = words.say("book.any_card") if shown.deed in ANYWHERE else words.say("book.card_at", place=shown.places[0])
    c.text(label, cut_top(spot, 20, 1).inflate(10, 0), book.type_size(c, 13), "bold", c.theme.soft, "centre")
    faces.draw_card(c, spot, shown.before.rules, shown.card, None if shown.deed in ANYWHERE else shown.places[0])
    book.draw_change(c, rect, partial(_moment, shown, shown.before), partial(_moment, shown, shown.after))


def _moment(shown: Example, table: MultiuniversumTable, c: Canvas, rect: FRect) -> None:
    c.box(rect, faded(c.theme.button, 0.45), c.theme.line)
    room, (here, _) = inset(rect, 8), shown.places
    if shown.deed in PILES:
        for name, row in zip(PILES[shown.deed], rows(room, 2, 8), strict=True):
            _pile(c, row, shown, table, name)
    elif shown.deed == "seal":
        station, side = columns(room, 2, 8)
        _station(c, station, shown, table, here)
        for name, row in zip(("lab", "sealed"), rows(side, 2, 4), strict=True):
            _pile(c, row, shown, table, name)
    elif shown.deed == "reorder":
        _open_stack(c, room, shown, table, here)
    elif shown.deed == "rotate":
        for place, row in zip(shown.places, rows(room, 2, 6), strict=True):
            _open_stack(c, row, shown, table, place)
    else:
        for place, cell in zip(shown.places, columns(room, 2, 8), strict=True):
            _station(c, cell, shown, table, place)


def _held(table: MultiuniversumTable, name: str) -> Pile:
    seat = table.seats[0]
    piles = {"hand": table.hands[seat], "lab": table.tools[seat], "sealed": table.sealed[seat]}
    return (piles | {"discard": table.discard, "played": table.played})[name]


def _mark_new(c: Canvas, spot: FRect, icon: str = "plus") -> None:
    c.box(spot.inflate(3, 3), None, HINT, 6, 2)
    c.disc((spot.right - 3, spot.y + 3), 15, HINT)
    c.icon(icon, (spot.right - 3, spot.y + 3), 12, faces.NIGHT)


def _pile(c: Canvas, rect: FRect, shown: Example, table: MultiuniversumTable, name: str) -> None:
    rules, pile, is_wide = table.rules, _held(table, name), rect.w > 2.6 * rect.h
    label = cut_left(rect, 0.33 * rect.w, 2) if is_wide else cut_top(rect, 18, 2)
    c.text(words.say(f"book.pile.{name}"), label, 13, colour=c.theme.soft, align="left" if is_wide else "centre")
    shape = {"sealed": faces.PORTAL, "lab": (1, 1)}.get(name, SMALL_CARD)
    slots = max(1, *(len(_held(one, name)) for one in (shown.before, shown.after)))
    spots = _spots(rect, slots, shape)
    if is_wide:
        spots = [spot.move(rect.x - spots[0].x, 0) for spot in spots]
    for spot in () if pile else spots:
        c.box(spot, c.theme.well, faded(c.theme.line, 0.7), 5)
    for id_, spot in zip(pile, spots, strict=False):
        if name == "sealed":
            faces.draw_world(c, spot, rules, id_)
        elif name == "lab":
            faces.draw_tool(c, rules, rules.cards[id_].tool, spot.center, 0.9 * spot.w)
        else:
            faces.draw_small_card(c, spot, rules, id_)
        if id_ not in _held(shown.before, name):
            _mark_new(c, spot)


def _station(c: Canvas, rect: FRect, shown: Example, table: MultiuniversumTable, place: int) -> None:
    rules, seat, top = table.rules, table.seats[0], table.top(place)
    face = _fitted(cut_top(rect, 0.56 * rect.h, 2), faces.PORTAL)
    if top:
        faces.draw_portal(c, face, rules, top)
    x, y = rect.center
    faces.draw_machine(c, rules, place, (x - 0.04 * rect.w, y), rect.h)
    faces.draw_number(c, rules, place, (x - 0.38 * rect.w, y + 0.22 * rect.h))
    if table.pawns[seat] == place:
        spot = x + 0.32 * rect.w, y + 0.04 * rect.h
        if place != shown.places[0]:
            c.glow(spot, 1.2 * rect.h, HINT)
        faces.draw_pawn(c, rules, seat, spot, 0.9 * rect.h)


def _open_stack(c: Canvas, rect: FRect, shown: Example, table: MultiuniversumTable, place: int) -> None:
    """From its top portal, which is the largest, to its bottom one. The one that began on top is ringed."""
    rules, stack = table.rules, table.stacks[place - 1]
    if rect.w > 2.6 * rect.h:
        top, shape = _fitted(cut_left(rect, 0.48 * rect.w, 5), (1.36, 0.8)), (1, 1)
    else:
        top, shape = _fitted(cut_top(rect, 0.62 * rect.h, 6), (1.36, 0.8)), faces.PORTAL
    faces.draw_number(c, rules, place, cut_left(top, 22, 5).center)
    for id_, spot in zip(stack, [top, *_spots(rect, len(stack) - 1, shape, 4)], strict=True):
        if id_:
            faces.draw_world(c, spot, rules, id_)
        if id_ == shown.before.top(place):
            c.box(spot.inflate(3, 3), None, HINT, 5, 2)
