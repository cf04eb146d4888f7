"""The players' labs: sealed portals at the left, tools at the right."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.core import Event
from game.messages import Message
from game.multiuniversum import scoring
from game.multiuniversum.rules import MultiuniversumRules
from game.multiuniversum.table import MultiuniversumTable
from ui.board import Who
from ui.kit.animation import around
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from ui.kit.shapes import faded
from ui.kit.theme import DANGER
from ui.multiuniversum import faces, words
from ui.multiuniversum.motion import Piles

GRAND = 142  # with the sealed portals' pictures
ROOMY = 104
TIGHT = 82
SLIM = 32  # the name and the score alone
WORLDS_ACROSS = 5
FIGURED_SLOT = 40  # in a narrower one, bars stand in for the figure


def dimensions_of(rules: MultiuniversumRules, portals: Sequence[str]) -> Counter[str]:
    return Counter(rules.portals[portal].dimension for portal in portals)


def set_progress(rules: MultiuniversumRules, dimension: str, count: int) -> Message:
    """How far a dimension's portals are from their next set bonus."""
    bonuses, name = rules.definitions.scoring.same_dimension, rules.dimensions[dimension].name
    copies = faces.copies(rules, dimension)
    held = Message("multiuniversum.sets.held", name=name, count=count, copies=copies)
    size = min((size for size in bonuses if count < size <= copies), default=None)
    if size is None:
        return held
    return Message("multiuniversum.sets.next", held=held, size=size, bonus=bonuses[size])


def variety_progress(rules: MultiuniversumRules, count: int) -> Message | None:
    bonuses = rules.definitions.scoring.different_dimensions
    if not bonuses:
        return None
    size = min((size for size in bonuses if size >= count), default=max(bonuses))
    return Message("multiuniversum.sets.different", count=min(count, size), size=size, bonus=bonuses[size])


class Gains(NamedTuple):
    """What a lab has gained in its owner's last turn."""

    tools: set[str]
    dimensions: set[str]


def gains(rules: MultiuniversumRules, events: Sequence[Event], seat: str) -> Gains:
    own = [event for event in events if event.seat == seat]
    return Gains(
        {rules.cards[event.things[0]].tool for event in own if event.kind in ("tool", "keep", "equip")},
        {rules.portals[event.things[0]].dimension for event in own if event.kind == "seal"},
    )


def draw_lab(
    c: Canvas,
    rect: FRect,
    table: MultiuniversumTable,
    piles: Piles,
    seat: str,
    who: Who,
    look: Callable[[], None],
    fresh: Gains,
) -> None:
    rules, colour = table.rules, table.rules.seat_colour(seat)
    hot = c.add(Control(f"lab:{seat}", rect, look, Message("multiuniversum.tip.lab"), inspect=look))
    if seat == table.turn:
        c.halo(rect, faded(colour, 0.75), 8, 10)
    c.panel(rect, colour if hot or seat == table.turn else None)
    room, roomy = inset(rect, 7, 4), rect.h >= ROOMY
    header = cut_top(room, 25, 1)
    faces.draw_pawn(c, rules, seat, cut_left(header, 18, 5).center, 26, seat == table.automaton)
    score = round(c.glide(f"score:{seat}", 10 * scoring.score(table, seat), 6) / 10)
    c.text(score, cut_right(header, 36, 4), 20, "title", faces.POINTS, "right")
    hand = c.landmarks[f"hand:{seat}"] = cut_right(header, 36, 2)
    if seat != table.automaton:
        _draw_hand_size(c, hand.copy(), rules, len(piles[f"hand:{seat}"]))
    footer = cut_bottom(room, 17, 1) if roomy else None
    c.icon(who.icon, cut_right(header, 14, 3).center, 13, c.theme.soft)
    c.tip(header.inflate(30, 0), who.player)
    c.text(who.name, header, 14, "bold")
    if rect.h >= GRAND:
        _draw_worlds(c, cut_top(room, 35, 3), rules, piles[f"sealed:{seat}"])
    tools = c.landmarks[f"tools:{seat}"] = cut_right(room, 0.43 * room.w, 4)
    c.landmarks[f"sealed:{seat}"] = room
    if rect.h <= SLIM:
        return
    dimensions = dimensions_of(rules, piles[f"sealed:{seat}"])
    _draw_sealed(c, room, table, piles[f"sealed:{seat}"], fresh.dimensions)
    draw_tools(c, tools, rules, Counter(rules.cards[card].tool for card in piles[f"tools:{seat}"]), fresh.tools)
    if footer:
        c.text(who.player, cut_right(footer, 72, 2), 12, colour=c.theme.soft, align="right")
        if table.scoring == "standard" and (variety := variety_progress(rules, len(dimensions))):
            c.text(variety, footer, 12, colour=c.theme.soft)


def _draw_hand_size(c: Canvas, rect: FRect, rules: MultiuniversumRules, count: int) -> None:
    c.tip(rect.copy(), Message("multiuniversum.tip.hand", count=count))
    faces.draw_small_card(c, around(cut_left(rect, 14, 3).center, 13, 18), rules, "")
    c.text(count, rect, 13, "bold", c.theme.soft)


def _slots(rect: FRect, count: int, fewest: int) -> list[FRect]:
    across = max(fewest, (count + 1) // 2)
    return [slot for row in rows(inset(rect, 2, 1), 2, 0) for slot in columns(row, across, 0)]


def _mark_fresh(c: Canvas, slot: FRect, is_fresh: bool) -> None:
    if is_fresh:
        c.box(slot, faded(c.theme.accent, 0.2), c.theme.accent, 5)


def _draw_worlds(c: Canvas, rect: FRect, rules: MultiuniversumRules, sealed: Sequence[str]) -> None:
    """Side by side or fanned out, and empty frames for those to come."""
    frames = columns(rect, WORLDS_ACROSS, 3)
    step = min(frames[1].x - rect.x, (rect.w - frames[0].w) / max(1, len(sealed) - 1))
    for frame in frames[len(sealed) :]:
        c.box(frame, c.theme.well, faded(c.theme.line, 0.45), 4)
    for index, portal in enumerate(sealed):
        frame = frames[0].move(index * step, 0)
        faces.draw_world(c, frame, rules, portal)
        c.tip(frame, words.portal_meaning(rules, portal))


def _draw_sealed(c: Canvas, rect: FRect, table: MultiuniversumTable, sealed: Sequence[str], fresh: set[str]) -> None:
    """Each dimension, with how many of its portals are held; where sets give nothing, with their points."""
    rules, dimensions = table.rules, dimensions_of(table.rules, sealed)
    at_risk = dimensions_of(rules, [lost for seat in table.order for lost in scoring.lost_portals(table, seat)])
    c.box(rect, c.theme.well, radius=6)
    if not dimensions:
        c.text(Message("multiuniversum.no_portals"), rect, 12, colour=c.theme.soft, align="centre")
    for (dimension, count), slot in zip(dimensions.items(), _slots(rect, len(dimensions), 2), strict=False):
        copies, name = faces.copies(rules, dimension), rules.dimensions[dimension].name
        points = sum(rules.portals[one].points for one in sealed if rules.portals[one].dimension == dimension)
        if table.scoring == "standard":
            figure, tip, colour = f"{count}/{copies}", set_progress(rules, dimension, count), c.theme.ink
        elif dimension in at_risk:
            figure, tip, colour = f"({points})", words.say("tip.at_risk", name=name, points=points), DANGER
        else:
            figure, tip, colour = str(points), words.say("tip.worth", name=name, points=points), faces.POINTS
        c.tip(slot.copy(), tip)
        _mark_fresh(c, slot, dimension in fresh)
        if slot.w >= FIGURED_SLOT:
            size = min(slot.h - 2, slot.w - 22)
            faces.draw_dimension(c, rules, dimension, cut_left(slot, size + 1, 1).center, size)
            c.text(figure, slot.inflate(4, 0).move(2, 0), 12, "bold", colour)
        else:
            faces.draw_bars(c, inset(cut_right(slot, 0.24 * slot.w), 1, 4), copies, count)
            faces.draw_dimension(c, rules, dimension, slot.center, min(slot.size))


def draw_tools(c: Canvas, rect: FRect, rules: MultiuniversumRules, tools: Counter[str], fresh: set[str]) -> None:
    c.box(rect, c.theme.well, radius=6)
    if not tools:
        c.text(Message("multiuniversum.no_tools"), rect, 12, colour=c.theme.soft, align="centre")
    held = [tool for tool in rules.tools if tool in tools]
    for tool, slot in zip(held, _slots(rect, len(held), 3), strict=False):
        c.tip(slot.copy(), Message("multiuniversum.tip.tools", tool=rules.tools[tool].name, count=tools[tool]))
        _mark_fresh(c, slot, tool in fresh)
        faces.draw_tool(c, rules, tool, slot.move(-2 * (tools[tool] > 1), 0).center, min(slot.size))
        if tools[tool] > 1 and slot.w >= 24:
            badge = around((slot.centerx + 8, slot.bottom - 7), 15)
            c.disc(badge.center, 15, c.theme.ink)
            c.text(tools[tool], badge.inflate(6, 0), 12, "bold", faces.NIGHT, "centre")
