"""Tables with a hint that is made to order, such as the longest there can be."""

import pygame
from drawback_cases import WALL
from positions import elements

from game.coach.coach import followed_by, set_apart
from game.coach.hints import Hint, hint
from game.messages import CATALOGUE, LANGUAGES, Message, Name

from .staging import against_computers, card_position, card_that, humans, screen
from .tables import multiuniversum_drop


def _give_hint(d, reason):
    d.scene.adviser.give(Hint(d.scene.playback.view.legal_moves()[0], reason))
    d.redraw()


@screen
def elements_longest_hint(d):
    name = against_computers(d, humans("elements", "fire earth ice water wind lightning"), 20).rules.seat_name
    names = {"element": name("lightning"), "other": name("wind"), "rival": name("wind"), "target": "e5"}
    names["means"] = Message("elements.means", element=name("earth"))
    reason, caveat = Message("elements.hint.outgrows", **names), Message("elements.caveat.hunted", **names)
    deficit = Message("elements.trails_with_tokens", count=10, own=13, theirs=11)
    rest = Message("elements.plan.instead", step=Message("elements.step.attack", cell="e4", **names))
    reason, chance = followed_by(followed_by(reason, caveat), rest), Message("hint.chance.under", percent=5)
    _give_hint(d, Message("hint.with_chance", reason=reason, deficit=deficit, chance=chance))


def _longest(texts):
    """In each language, since one staging serves both."""
    texts = list(texts)
    return Name(**{tongue: max((CATALOGUE.say(one, tongue) for one in texts), key=len) for tongue in LANGUAGES})


@screen
def multiuniversum_longest_hint(d):
    d.sit(card_position("yellow purple red blue green", ["c04", "c13", "c45"], lab=3, sealed=6))
    give_longest_hint(d)


def give_longest_hint(d):
    rules = d.scene.rules
    portal = _longest(portal.name for portal in rules.portals.values())
    reason = Message("multiuniversum.hint.makes_room", portal=portal)
    steps = tuple(Message(f"multiuniversum.step.{kind}", places=(1, 3)) for kind in ("tool", "swap", "seal"))
    way = Message(
        "multiuniversum.caveat.way", steps=(Message("multiuniversum.step.otherwise", step=steps[0]), *steps[1:])
    )
    keys = ("multiuniversum.caveat.seal", "multiuniversum.caveat.seal_uncontested")
    rival = rules.seat_name("purple")
    kinds = ("starves", "delays", "hastens", "drains", "uncovers", "can_wait", "repeats", "judgement")
    values = {"portal": portal, "count": 6, "bonus": 9, "points": "5+9", "rival": rival}
    cost = _longest(Message(f"multiuniversum.cost.{kind}", **values) for kind in kinds)
    caveats = (
        Message(key, portal=portal, points=14, sets=True, frees=False, way=way, rival=rival, cost=cost) for key in keys
    )
    caveat = _longest(caveats)
    tool = _longest(tool.name for tool in rules.tools.values())
    steps = tuple(Message(f"multiuniversum.step.{kind}", tool=tool, count=1) for kind in ("prepare", "discard"))
    _give_hint(d, set_apart(followed_by(reason, Message("multiuniversum.plan.rest", steps=steps)), caveat))


@screen
def multiuniversum_recycle_with_a_long_hint(d):
    multiuniversum_recycle_with_a_hint(d)
    adviser, more = d.scene.below.adviser, Message("hint.hopeless")
    adviser.give(adviser.hint._replace(reason=followed_by(followed_by(adviser.hint.reason, more), more)))
    d.redraw()


@screen
def multiuniversum_recycle_with_a_hint(d, depth=9):
    table = d.sit(card_position("yellow red", ["c03", "c13", "c45"], discards=45))
    d.click("card:c03", "action")
    view = table.playback.view
    move = table.rules.parse(f"recycle c03 {view.table.discard[-depth]}")
    table.adviser.give(Hint(move, table.rules.coach().reason(view, move)))
    d.redraw()


@screen
def multiuniversum_hint_to_recycle(d):
    multiuniversum_recycle_with_a_hint(d)
    d.key(pygame.K_ESCAPE)


@screen
def elements_with_allies_waiting(d, **supply):
    position = elements("fire water", e2="fire 1", e3="fire 1", e4="fire 1", e8="water 1").position()
    position["supply"] |= supply
    table = d.sit(humans("elements", "fire water", position=position))
    d.click("element:fire")
    return table


@screen
def elements_with_only_allies_left(d):
    elements_with_allies_waiting(d, fire=0)
    d.click("element:earth")


@screen
def multiuniversum_picture_of_a_blocked_seal(d):
    d.sit(card_position("yellow red", [card := card_that("seal", 3)], place=3))
    d.click(f"card:{card}")
    d.hover("part:prepare")


@screen
def multiuniversum_hint_to_drop_two(d):
    multiuniversum_drop(d)
    d.scene.adviser.give(hint(d.scene.playback.view))
    d.redraw()


@screen
def elements_hint_to_build_by_keyboard(d):
    state = elements(e2="fire 1", e5="lightning 1", e6="water 1", e7="water 3", e8="water 3")
    table = d.sit(humans("elements", "fire water", position=state.position()))
    d.key(pygame.K_TAB)
    view, move = table.playback.view, table.rules.parse("+e5")
    table.adviser.give(Hint(move, table.rules.coach().reason(view, move)))
    d.app.input.focus = "cell:e5"
    d.redraw()


@screen
def elements_hint_that_fences_off_ground(d):
    view = d.sit(humans("elements", "fire water", position=elements(**WALL).position())).playback.view
    move = view.rules.parse("lightning@e5")
    d.scene.adviser.give(Hint(move, view.rules.coach().reason(view, move)))
    d.redraw()
