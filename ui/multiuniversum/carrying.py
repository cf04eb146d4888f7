"""A card carried off the hand with the pointer, and the places where it can be let go."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from ui.kit.animation import Point, around
from ui.kit.canvas import Canvas
from ui.kit.controls import Action, Control
from ui.kit.layout import at_most
from ui.kit.shapes import faded
from ui.kit.theme import BLACK
from ui.multiuniversum import faces, words
from ui.multiuniversum.choosing import Choice
from ui.multiuniversum.floor import Floor

SMALL = (56, 76)  # over a target, so as not to hide it


class Target(NamedTuple):
    key: str  # it says, as the prompt reads it, what pointing there explains
    rect: FRect
    drop: Action
    deed: str | None = None  # None where it is not marked
    label: Point | None = None  # where it hides nothing that the choice depends on


def _targets(c: Canvas, choice: Choice, floor: Floor) -> Iterator[Target]:
    discards = floor.pile(1).inflate(14, 14)
    if choice.due:
        yield Target("part:drop", discards, partial(choice.spend, "drop"), "drop", discards.center)
        return
    places = {place for move in choice.actions() for place in move.places}
    if choice.deed and choice.deed != "move":
        refuse = partial(choice.host.app.refuse, words.say("not_a_move", action=words.deed_name(choice.deed)))
        yield from (Target(f"out of reach:{place}", floor.site(place), refuse) for place in choice.rules.places)
        if choice.here not in places:
            deed = choice.deed if choice.actions() else None
            yield Target("part:action", floor.site(choice.here), choice.act, deed, floor.machine(choice.here).center)
    for place in sorted(places):  # where to move, the stack to reorder, or the first of two to swap
        aim, shift = ("transformer", 0) if choice.deed == "move" else ("portal", 14)  # a long name clears the number
        label = floor.machine(place).move(shift, 0).center
        yield Target(f"{aim}:{place}", floor.site(place), partial(choice.act_at, place), choice.deed, label)
    if choice.deed in ("search", "draw") and choice.actions():
        deck = floor.pile(-1).inflate(14, 14)
        yield Target("deck", deck, choice.act, choice.deed, deck.move(-14, -8).midtop)  # clear of the discards' label
    yield Target("part:exchange", discards, partial(choice.spend, "discard"), "discard", discards.center)
    prepare, lab = partial(choice.spend, "tool"), f"lab:{choice.view.seat}"
    if rack := c.landmarks.get("rack"):
        yield Target("part:prepare", rack, prepare, "prepare", rack.center)
    beside_the_tools = c.landmarks[f"sealed:{choice.view.seat}"].center
    yield Target(lab, c.landmarks[lab], prepare, "prepare", None if rack else beside_the_tools)


def draw_carried(c: Canvas, choice: Choice, floor: Floor) -> None:
    if not (c.input.carried and c.input.pointer and choice.card):
        return
    c.float_above()
    for key in {"action", "prepare", "exchange", "drop"} & c.offer.controls.keys():  # the buttons take it too
        c.offer.controls[key].drop = c.offer.controls[key].action
    targets = list(_targets(c, choice, floor))
    for target in targets:
        c.offer.controls.pop(target.key, None)  # so that it lies on top
        hot = c.add(Control(target.key, target.rect, drop=target.drop))
        if target.deed:
            c.box(target.rect, faded(c.theme.accent, 0.26 if hot else 0.08), c.theme.accent, 12, 3 if hot else 1.5)
    _draw_card(c, choice, choice.card, c.input.pointer, floor)
    c.float_above()
    for key, rect, _, deed, label in targets:
        if deed and label:
            _draw_label(
                c,
                label,
                words.say(deed) if deed in ("drop", "prepare") else words.deed_name(deed),
                rect.w,
                c.hot == key,
            )


def _draw_card(c: Canvas, choice: Choice, card: str, pointer: Point, floor: Floor) -> None:
    under = c.offer.controls.get(c.hot or "")
    is_small = under is not None and under.drop is not None
    rect = FRect(pointer, SMALL).move(6, 6) if is_small else around(pointer, *faces.CARD)
    if under and is_small and floor.area.collidepoint(pointer) and rect.bottom > floor.area.bottom:
        rect.bottomleft = under.rect.right + 4, floor.area.bottom  # the hand shows what it would do there
    c.halo(rect.clamp(c.rect), faded(BLACK, 0.85), 14)
    if is_small:
        faces.draw_small_card(c, rect.clamp(c.rect), choice.rules, card)
    else:
        faces.draw_card(c, rect.clamp(c.rect), choice.rules, card, choice.here)


def _draw_label(c: Canvas, centre: Point, name: object, width: float, hot: bool) -> None:
    label = around(centre, *c.measure(name, 13, "bold", max(width, 84))).inflate(14, 6)
    c.box(label, c.theme.accent if hot else faces.NIGHT, c.theme.accent, 7)
    c.text(name, at_most(label, label.w - 12, label.h), 13, "bold", c.theme.accent_ink if hot else None, "centre")
