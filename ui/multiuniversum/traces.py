"""Marks on the floor for what the rivals have just done, what they could do next, and what is advised."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from game.core import Event
from game.messages import Message
from game.multiuniversum.actions import deep_stacks
from game.multiuniversum.moves import MultiuniversumMove
from game.multiuniversum.rules import MultiuniversumRules
from game.multiuniversum.table import MultiuniversumTable, Pile
from ui.board import Stage, Who
from ui.kit.animation import around, between
from ui.kit.canvas import Canvas
from ui.kit.shapes import faded
from ui.kit.theme import DANGER, HINT, WARNING, WHITE
from ui.multiuniversum import art, faces, words
from ui.multiuniversum.floor import CROWD, Floor

THREAT = 24  # a crowd's portraits are smaller, to fit beside their portal and keep off its tools


def draw_trails(c: Canvas, floor: Floor, rules: MultiuniversumRules, stage: Stage) -> None:
    """The rivals' last journeys."""
    for event in stage.recent:
        if event.kind in ("move", "step"):
            start, end = (floor.pawn(place, 0, 1) for place in event.numbers)
            for step in range(1, 14):
                c.disc(between(start, end, step / 14), 3 + step / 3, faded(rules.seat_colour(event.seat), 0.75))


def draw_traces(c: Canvas, floor: Floor, table: MultiuniversumTable, then: MultiuniversumTable, stage: Stage) -> None:
    """A badge on each stack that a rival has just sealed or rearranged; the latest, where there were several.

    While a move to `then` is animated, only at the portals that stay put.
    """
    rules = table.rules
    latest = {place: event for event in stage.recent for place in _stacks_changed(table, event)}
    for place, event in latest.items():
        if table.top(place) != then.top(place):
            continue
        colour, spot = rules.seat_colour(event.seat), around(floor.portal(place).move(-4, -2).midleft, 24)
        if event.kind == "seal" and table.top(place):  # a padlock would seem to be about the portal on show
            spot = around(spot.move(10, 0).center, c.measure(words.say("new"), 12, "bold")[0] + 12, 19)
            c.box(spot, faces.NIGHT, colour, 9, 2)
            c.text(words.say("new"), spot, 12, "bold", align="centre")
        else:
            c.disc(spot.center, 24, faces.NIGHT, colour, 2)
            c.put(art.action(event.things[1] if event.kind == "ability" else "seal", c.px(15), WHITE), spot.center)
        _attach(c, place, [spot])
        turn = Message("log.turn", name=stage.seats[event.seat].name)
        c.tip(spot, Message("lines", first=turn, second=words.narrate(rules, (event,))[0]))


def _stacks_changed(table: MultiuniversumTable, event: Event) -> Sequence[int]:
    if event.kind == "ability" and event.things[1] == "rotate":
        return deep_stacks(table)
    return event.numbers if event.kind in ("seal", "ability") else ()


def draw_threats(c: Canvas, floor: Floor, table: MultiuniversumTable, then: MultiuniversumTable, stage: Stage) -> None:
    """While a move to `then` is animated, only at the portals that stay put."""
    rivals = {seat: who for seat, who in stage.seats.items() if seat != stage.view.seat}
    for place in table.rules.places if table.turn else ():
        if (portal := table.top(place)) and portal == then.top(place):
            spots = draw_rivals_ready(c, floor.portal(place), table, portal, place, rivals, floor.area.right)
            _attach(c, place, spots)
            if stage.view.seat:
                draw_peril(c, floor.portal(place), table, stage.view.seat, portal)


def draw_depth(c: Canvas, rect: FRect, table: MultiuniversumTable, seat: str | None, stack: Pile) -> None:
    """How many portals a stack has, with an eye if the seat knows the next one."""
    knows_next = all(stack[:2]) and len(stack) > 1
    tip = words.say("tip.stack", count=len(stack))
    if knows_next:
        tip = words.say("tip.next_portal", portal=words.portal_prospect(table, seat, stack[1]))
    c.tip(faces.draw_depth(c, rect, len(stack), knows_next), tip)


def draw_peril(c: Canvas, rect: FRect, table: MultiuniversumTable, seat: str, portal: str) -> None:
    """Under deadly scoring, a skull on a portal that puts the seat's points at risk whenever it is on show."""
    if peril := words.peril(table, seat, portal):
        spot = around((rect.right - 18, rect.y + 38), 21)
        c.disc(spot.center, spot.w, DANGER, faces.NIGHT, 1)
        c.icon("skull", spot.center, 15, faces.NIGHT)
        c.tip(spot, peril)


def _attach(c: Canvas, place: int, badges: list[FRect]) -> None:
    """Makes them part of a portal's landmark, so that no ring around it cuts them."""
    c.landmarks[f"portal:{place}"] = c.landmarks[f"portal:{place}"].unionall(badges)


def draw_rivals_ready(
    c: Canvas, rect: FRect, table: MultiuniversumTable, portal: str, place: int, rivals: Mapping[str, Who], edge: float
) -> list[FRect]:
    """Beside a portal, the portrait of every rival whose lab has all its tools. Those who stand there come first."""
    ready = [seat for seat in rivals if not table.payment(seat, portal)[1]]
    ready.sort(key=lambda seat: table.pawns[seat] != place)
    size = THREAT if len(ready) < CROWD else min(THREAT, rect.h / 4 - 4)
    x = min(rect.right + size / 2 - 3, edge - size / 2)
    there = sum(table.pawns[seat] == place for seat in ready)
    is_spaced = there > 1 and len(ready) < CROWD  # so that a warning clears the portrait above it
    step = size + (8 if is_spaced else 1)
    spots = [around((x, rect.y + 3 + size / 2 + index * step), size) for index in range(len(ready))]
    for seat, spot in zip(ready, spots, strict=True):
        faces.draw_portrait(c, table.rules, seat, spot.center, spot.w, seat == table.automaton)
        c.tip(
            spot,
            words.say("tip.rival_there" if table.pawns[seat] == place else "tip.rival_ready", name=rivals[seat].name),
        )
    warnings = [
        around((min(spot.right, edge - 5) - 2, spot.top + (3 if index and not is_spaced else -1)), 14)
        for index, spot in enumerate(spots[:there])
    ]
    for spot in warnings:
        draw_warning(c, *spot.center)
    return spots + warnings


def draw_warning(c: Canvas, x: float, y: float) -> None:
    """An exclamation mark, since a tick is for one's own tools."""
    c.disc((x, y), 14, WARNING, faces.NIGHT, 1)
    c.box(around((x, y - 1.5), 2, 5), faces.NIGHT, radius=0)
    c.box(around((x, y + 3), 2), faces.NIGHT, radius=0)


def draw_card_to_take(c: Canvas, floor: Floor, table: MultiuniversumTable, stage: Stage) -> None:
    """The discard that an advised Recycle takes stands out of the pile, where words alone would have to find it."""
    for move, colour in stage.shown_moves:
        if colour == HINT and isinstance(move, MultiuniversumMove) and move.taken:
            rect = floor.card_to_take()
            c.halo(rect, HINT, 10)
            faces.draw_card(c, rect, table.rules, move.taken, table.pawns[table.mover], bin_does=None)
            c.box(rect, None, HINT, 9, 2)
