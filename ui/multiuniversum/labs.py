"""The players' labs: sealed portals at the left, tools at the right."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from pygame import FRect

from game.core import Event
from game.messages import Message
from game.multiuniversum import scoring
from game.multiuniversum.grouping import groups_of, prospect
from game.multiuniversum.rules import MultiuniversumRules
from game.multiuniversum.table import MultiuniversumTable
from ui import sprites
from ui.board import Who
from ui.kit.animation import around
from ui.kit.canvas import Canvas
from ui.kit.figures import score_tile, score_tiles
from ui.kit.layout import at_most, columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from ui.kit.shapes import faded
from ui.kit.steady import steady
from ui.kit.theme import DANGER
from ui.multiuniversum import art, faces, words

GRAND = 142  # with the sealed portals' pictures
ROOMY = 104
TIGHT = 80
COMPACT = 62  # one row of portals and tools
SLIM = 32  # the name and the score alone
TILE = 200  # the width under which a lab is only a portrait over a score
GAP = 5
LONGER_LOG = 100  # what the log gets before the labs grow beyond their compact form
AT_EASE = ((1, 2), (1, 3))  # dimensions in one row, the player's and a rival's
IN_A_ROW = (*AT_EASE, (3, 3), (4, 4))  # up to all that fit
TALL_WELL = 76
MOST_SHADOWS = 12  # of dimensions, in an empty lab
SHADOW = 0.2  # the opacity of what a lab lacks
LOWEST_SLOT = 21
FIGURED_SLOT = 40  # in a narrower one, the figure is a bare number on the icon


def set_progress(table: MultiuniversumTable, seat: str, dimension: str) -> Message:
    """How far a dimension's portals are from the next set bonus or, with none to come, what theirs is."""
    rules, found = table.rules, prospect(table, seat, dimension)
    count, copies = table.dimensions_of(table.sealed[seat])[dimension], faces.copies(rules, dimension)
    held = words.say("sets.held", name=rules.dimensions[dimension].name, count=count, copies=copies)
    if found:
        return words.say("sets.next", held=held, count=found.portals, bonus=found.gain)
    groups = [group for group in groups_of(table, seat) if dimension in table.dimensions_of(group.portals)]
    bonus = sum(group.points for group in groups if group.kind == "same")
    mixed = sum(group.kind == "different" for group in groups)
    kind = ("split" if mixed else "made") if bonus else "mixed" if mixed else "none"
    return words.say(f"sets.{kind}", held=held, bonus=bonus, count=mixed)


def variety_progress(table: MultiuniversumTable, seat: str) -> Message | None:
    found = prospect(table, seat, None)
    return words.say("sets.different", count=found.portals, bonus=found.gain) if found else None


def nearest_set(table: MultiuniversumTable, seat: str) -> Message | None:
    """The bonus that takes the fewest portals more, of those the largest, and then one at hand or on show."""
    kinds = (None, *table.dimensions_of(table.sealed[seat]))
    ways = {kind: found for kind in kinds if (found := prospect(table, seat, kind))}
    on_show = {None, *(table.rules.portals[stack[0]].dimension for stack in table.stacks if stack and stack[0])}
    here = table.top(table.pawns[seat])
    at_hand = table.rules.portals[here].dimension if here else ""
    nearest = min(
        ways,
        key=lambda kind: (ways[kind].portals, -ways[kind].gain, kind != at_hand, kind not in on_show),
        default=None,
    )
    if nearest is None:
        return variety_progress(table, seat)
    name = table.rules.dimensions[nearest].name
    return words.say("sets.same", name=name, count=ways[nearest].portals, bonus=ways[nearest].gain)


class Gains(NamedTuple):
    """What a lab has gained in its owner's last turn."""

    tools: set[str]
    dimensions: set[str]


class HandSize(NamedTuple):
    cards: int
    known: int  # to a viewer whose hand it is not


def gains(rules: MultiuniversumRules, events: Sequence[Event], seat: str) -> Gains:
    own = [event for event in events if event.seat == seat]
    return Gains(
        {rules.cards[event.things[0]].tool for event in own if event.kind in ("tool", "keep", "equip")},
        {rules.portals[event.things[0]].dimension for event in own if event.kind == "seal"},
    )


def arrange(column: FRect, table: MultiuniversumTable, own: str | None, spare: float) -> list[FRect]:
    """Cuts every lab's place off the column. One with many dimensions keeps two rows, and the player's `own` one."""

    def height_of(seat: str, usual: int, in_a_row: tuple[int, int]) -> int:
        is_rich = usual == COMPACT and len(table.dimensions_of(table.sealed[seat])) > in_a_row[seat != own]
        return TIGHT if is_rich else max(usual, COMPACT) if seat == own else usual

    for usual, in_a_row in product((GRAND, ROOMY, TIGHT, COMPACT, SLIM), IN_A_ROW):
        heights = [height_of(seat, usual, in_a_row) for seat in table.order]
        left = column.h - sum(heights) - GAP * len(heights)
        for_the_log = LONGER_LOG if usual > COMPACT else LONGER_LOG / 2 if in_a_row in AT_EASE else 0
        if left >= spare + for_the_log or (usual == SLIM and len(heights) <= 2):
            return [cut_top(column, height, GAP) for height in heights]
    return score_tiles(column, len(table.order))


@steady
def draw_lab(
    c: Canvas,
    rect: FRect,
    table: MultiuniversumTable,
    seat: str,
    who: Who,
    score: int,
    hand: HandSize,
    hot: bool,
    fresh: Gains,
) -> None:
    rules, colour = table.rules, table.rules.seat_colour(seat)
    is_to_move = seat == table.turn and not (who.gave_up and who.kind == "human")  # that ended the game
    is_lit = is_to_move or who.has_won
    border = colour if hot or is_lit else None
    if rect.w < TILE:
        faces.draw_portrait(c, rules, seat, score_tile(c, rect, score, faces.POINTS, border), 23, who.is_automaton)
        c.landmarks |= {f"{pile}:{seat}": rect for pile in ("hand", "tools", "sealed")}
        return
    if is_lit:
        c.halo(rect, faded(colour, 0.75), 8, 10)
    c.panel(rect, border, solid=is_lit)  # or the halo's inner edge would show through
    room = inset(rect, 7, 4)
    _draw_header(c, cut_top(room, 25, 1), table, seat, who, score, hand)
    sealed = table.sealed[seat]
    if rect.h >= ROOMY and sealed:
        _draw_footer(c, inset(cut_bottom(room, 19), 3, 1).move(0, -1), table, seat)
    else:
        cut_bottom(room, 2)
    if rect.h >= GRAND and sealed:
        _draw_worlds(c, inset(cut_top(room, 35, 1), 0, 1), rules, sealed)
    tools = c.landmarks[f"tools:{seat}"] = cut_right(room, (0.43 if rect.h >= TIGHT else 0.56) * room.w, 4)
    c.landmarks[f"sealed:{seat}"] = room.copy()
    if rect.h <= SLIM:
        return
    draw_sealed(c, room, table, seat, fresh.dimensions)
    draw_tools(c, tools, rules, Counter(rules.cards[card].tool for card in table.tools[seat]), fresh.tools)


def _draw_header(
    c: Canvas, rect: FRect, table: MultiuniversumTable, seat: str, who: Who, score: int, size: HandSize
) -> None:
    faces.draw_portrait(c, table.rules, seat, cut_left(rect, 22, 5).center, 23, seat == table.automaton)
    c.tip(figure := cut_right(rect, 33 if score > -10 else 42, 1), words.say("tip.points", points=score))
    c.text(score, figure, 20, "title", faces.POINTS, "right")
    hand = c.landmarks[f"hand:{seat}"] = cut_right(rect, 26 if size.cards < 10 else 36, 2)
    if seat == table.automaton:  # it holds no cards, so its level can have their place
        rect.w += hand.w
    else:
        _draw_hand_size(c, hand.copy(), table.rules, size)
    c.tip(rect.copy(), who.player)
    if who.has_won:
        c.put(sprites.award("trophy", c.px(22)), cut_left(rect, 20, 3).center)
    room = rect.w - c.measure(who.name, 14, "bold")[0] - 6
    level = table.rules.levels[table.level].name
    labels = [Message("library.variant", facts=who.player, variant=level)] * who.is_automaton + [who.player]
    labels += [Message("player.gave_up")] * who.gave_up
    label = next((label for label in labels if c.measure(label, 12)[0] <= room), None)
    if label and (who.kind != "human" or who.gave_up):
        c.text(label, cut_right(rect, room).move(-2, 0), 12, colour=c.theme.soft, align="right")
    elif room >= 11:  # a long name needs the icon's place
        c.icon(who.icon, cut_right(rect, 14, 3).center, 13, c.theme.soft)
    c.text(who.name, rect, 14, "bold")


def _draw_footer(c: Canvas, rect: FRect, table: MultiuniversumTable, seat: str) -> None:
    """The way to the nearest set bonus, or else what the score is made of."""
    parts = scoring.score_parts(table, seat)
    if parts["lost"]:
        c.text(words.say("lab_at_risk" if table.turn else "lab_lost", points=parts["lost"]), rect, 12, "bold", DANGER)
        return
    if table.scoring != "standard":
        told = words.say("lab_parts", portals=parts["portals"], tools=parts["tools"])
    else:
        told = nearest_set(table, seat) or words.say(
            "lab_sets" if parts["sets"] else "lab_no_sets", bonus=parts["sets"]
        )
    c.text(told, rect, 12, colour=c.theme.soft)


def _draw_hand_size(c: Canvas, rect: FRect, rules: MultiuniversumRules, size: HandSize) -> None:
    """An eye says that some of it is known, as on a stack."""
    c.tip(rect.copy(), words.say("tip.hand.known" if size.known else "tip.hand", count=size.cards, known=size.known))
    spot = cut_left(rect, 14, 3).center
    if size.known:
        c.box(around(spot, 15, 18), c.theme.accent, radius=3)
        c.icon("eye", spot, 13, c.theme.accent_ink)
    else:
        faces.draw_small_card(c, around(spot, 13, 18), rules, "")
    c.text(size.cards, rect, 13, "bold", c.theme.soft)


def _slots(rect: FRect, count: int, fewest: int, most_rows: int = 2) -> list[FRect]:
    down = max(1, min(most_rows, int(rect.h // LOWEST_SLOT)))
    across = max(fewest, -(-count // down))
    return [slot for row in rows(inset(rect, 2, 1), down, 0) for slot in columns(row, across, 0)]


def _draw_slot(c: Canvas, slot: FRect, ring: str | None) -> None:
    """It holds an icon and its figure together."""
    c.box(inset(slot, 0.7), faded(c.theme.button, 0.75), ring, 5)


def _draw_worlds(c: Canvas, rect: FRect, rules: MultiuniversumRules, sealed: Sequence[str]) -> None:
    """Side by side, or fanned out."""
    first = FRect(rect.topleft, (1.3 * rect.h, rect.h))
    step = min(first.w + 2, (rect.w - first.w) / max(1, len(sealed) - 1))
    for index, portal in enumerate(sealed):
        frame = first.move(index * step, 0)
        faces.draw_world(c, frame, rules, portal)
        c.tip(frame, words.portal_meaning(rules, portal))


def draw_sealed(c: Canvas, rect: FRect, table: MultiuniversumTable, seat: str, fresh: set[str]) -> None:
    """Each dimension, with how many of its portals are held; where sets give nothing, with their points."""
    rules, sealed = table.rules, table.sealed[seat]
    dimensions = table.dimensions_of(sealed)
    at_risk = table.dimensions_of(scoring.lost_portals(table, seat))
    c.box(rect, c.theme.well, radius=6)
    if not dimensions:
        _draw_no_portals(c, rect, rules)
    for (dimension, count), slot in zip(dimensions.items(), _slots(rect, len(dimensions), 2), strict=False):
        copies, name = faces.copies(rules, dimension), rules.dimensions[dimension].name
        points = sum(rules.portals[one].points for one in sealed if rules.portals[one].dimension == dimension)
        number = str(points) if dimension in at_risk else f"{points:+}"  # the sign tells points from a count
        if table.scoring == "standard":
            number = str(count)
            figure, tip, colour = f"{count}/{copies}", set_progress(table, seat, dimension), c.theme.ink
        elif dimension in at_risk:
            figure, tip, colour = f"({points})", words.say("tip.at_risk", name=name, points=points), DANGER
        else:
            figure, tip, colour = f"{points:+}", words.say("tip.worth", name=name, points=points), faces.POINTS
        c.tip(slot.copy(), tip)
        _draw_slot(c, slot, DANGER if dimension in at_risk else c.theme.accent if dimension in fresh else None)
        if slot.w >= FIGURED_SLOT:
            size = min(slot.h - 4, slot.w - 25)
            faces.draw_dimension(c, rules, dimension, cut_left(slot, size + 3).center, size)
            c.text(figure, slot.inflate(2, 0).move(1, 0), 12, "bold", colour)
        else:
            size = min(slot.h - 4, slot.w - 7)
            faces.draw_dimension(c, rules, dimension, (slot.x + 2 + size / 2, slot.centery), size)
            _draw_count(c, slot, number, colour)


def _draw_no_portals(c: Canvas, rect: FRect, rules: MultiuniversumRules) -> None:
    """With room, the shadows of the dimensions wait there, as the tools' do."""
    room = rect.copy()
    if room.h >= TALL_WELL and len(rules.dimensions) <= MOST_SHADOWS:
        room = inset(at_most(room, room.w, TALL_WELL), 3, 2)
        shadows = _slots(cut_top(room, room.h - 20), len(rules.dimensions), 1)
        for dimension, slot in zip(rules.dimensions, shadows, strict=False):
            faces.draw_dimension(c, rules, dimension, slot.center, min(slot.size) - 3, SHADOW)
            name, copies = rules.dimensions[dimension].name, faces.copies(rules, dimension)
            c.tip(slot, words.say("sets.held", name=name, count=0, copies=copies))
    c.text(Message("multiuniversum.no_portals"), room, 12, colour=c.theme.soft, align="centre")


def _draw_count(c: Canvas, slot: FRect, count: object, colour: str) -> None:
    """On the corner of an icon that fills its slot."""
    badge = FRect(0, 0, max(13, c.measure(count, 12, "bold")[0] + 2), 13).move_to(bottomright=slot.bottomright)
    c.box(badge, faces.NIGHT, radius=6)
    c.text(count, badge.inflate(6, 2), 12, "bold", colour, "centre")


@steady
def draw_rack(c: Canvas, rect: FRect, rules: MultiuniversumRules, cards: Sequence[str]) -> None:
    """The viewer's own tools again, within reach of the hand."""
    c.landmarks["rack"] = rect
    c.panel(rect)
    c.offer.wholes.append(rect)
    room = inset(rect, 4)
    heading = cut_top(room, 18, 1)
    c.put(art.action("tool", c.px(17), c.theme.accent), heading.center)
    c.tip(heading, words.say("your_lab"))
    draw_tools(c, room, rules, Counter(rules.cards[card].tool for card in cards), set())


def draw_tools(c: Canvas, rect: FRect, rules: MultiuniversumRules, tools: Counter[str], fresh: set[str]) -> None:
    """Every tool has a place of its own, where its shadow lies while there is none."""
    c.box(rect, c.theme.well, radius=6)
    slots = _slots(rect, len(rules.tools), 1, 5 if rect.h > 2 * rect.w else 2)
    slots = [at_most(slot, slot.w, 1.25 * slot.w) for slot in slots]
    for tool, slot in zip(rules.tools, slots, strict=False):
        count, size = tools[tool], min(slot.size) - 2
        c.tip(slot.copy(), words.say("tip.tools", tool=rules.tools[tool].name, count=count))
        if count:
            _draw_slot(c, slot, c.theme.accent if tool in fresh else None)
        if count > 1 and slot.w >= size + 12:
            room = at_most(slot, size + 12, slot.h)
            faces.draw_tool(c, rules, tool, cut_left(room, size).center, size)
            c.text(count, around((room.centerx, room.centery + 3), 18, 16), 13, "bold", align="centre", shadow=True)
        else:
            faces.draw_tool(c, rules, tool, slot.center, size, 1 if count else SHADOW)
            if count > 1:
                _draw_count(c, slot, count, c.theme.ink)
