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

CARRIED = (56, 76)


class Target(NamedTuple):
    key: str  # that of the control which does the same, so that pointing at it explains the same
    rect: FRect
    deed: str | None  # None where it is not marked, and letting go only says why not
    drop: Action
    label: Point  # where it hides nothing that the choice depends on


def _targets(c: Canvas, choice: Choice, floor: Floor) -> Iterator[Target]:
    discards, lab = floor.pile(1).inflate(14, 14), c.landmarks[f"lab:{choice.view.seat}"]
    if choice.due:
        yield Target("drop", discards, "drop", partial(choice.spend, "drop"), discards.center)
        return
    if choice.deed == "move":
        for place in {place for move in choice.actions() for place in move.places}:
            go = partial(choice.act_at, place)
            yield Target(f"transformer:{place}", floor.site(place), "move", go, floor.machine(place).center)
    elif choice.deed:
        refuse = partial(choice.host.app.refuse, words.say("not_a_move", action=words.deed_name(choice.deed)))
        for place in choice.rules.places:
            yield Target(f"out of reach:{place}", floor.site(place), None, refuse, (0, 0))
        deed = choice.deed if choice.actions() else None
        yield Target("action", floor.site(choice.here), deed, choice.act, floor.machine(choice.here).center)
    yield Target("exchange", discards, "discard", partial(choice.spend, "discard"), discards.center)
    yield Target("prepare", lab, "tool", partial(choice.spend, "tool"), (lab.centerx, lab.top + 16))


def draw_carried(c: Canvas, choice: Choice, floor: Floor) -> None:
    if not (c.input.carried and c.input.pointer and choice.card):
        return
    c.float_above()
    for key, rect, deed, drop, spot in _targets(c, choice, floor):
        c.offer.controls.pop(key, None)  # so that it lies on top
        hot = c.add(Control(key, rect, drop=drop))
        if deed is None:
            continue
        c.box(rect, faded(c.theme.accent, 0.26 if hot else 0.08), c.theme.accent, 12, 3 if hot else 1.5)
        name = words.say("drop") if deed == "drop" else words.deed_name(deed)
        label = around(spot, *c.measure(name, 13, "bold", max(rect.w, 84))).inflate(14, 6)
        c.box(label, c.theme.accent if hot else faces.NIGHT, c.theme.accent, 7)
        c.text(name, at_most(label, label.w - 12, label.h), 13, "bold", c.theme.accent_ink if hot else None, "centre")
    card = FRect(c.input.pointer, CARRIED).move(2, 2)
    c.halo(card, faded(BLACK, 0.8), 10)
    faces.draw_small_card(c, card, choice.rules, choice.card)
