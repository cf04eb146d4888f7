"""The rulebook of Multiuniversum. Its numbers, cards and portals come from the rules in force."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, get_args

from pygame import FRect

from game.messages import Message
from game.multiuniversum.definitions import Action
from game.multiuniversum.rules import MultiuniversumRules
from ui.board import Chapter, Figure, Heading
from ui.kit.canvas import Canvas
from ui.kit.layout import at_most, columns, cut_bottom, cut_left, grid, inset
from ui.multiuniversum import art, faces, words
from ui.multiuniversum.dialogs import offer_card, offer_portal

if TYPE_CHECKING:
    from ui.app import App

HOUSE_RULINGS = 10
LARGE_PORTAL = (216, 178)


def chapters(app: App, rules: MultiuniversumRules) -> list[Chapter]:
    found = rules.definitions
    draws = tuple(words.say("book.draws", level=x.name, count=x.automaton_draws) for x in rules.levels.values())
    sets = [words.say("book.same", size=size, bonus=bonus) for size, bonus in found.scoring.same_dimension.items()]
    sets += [
        words.say("book.different", size=n, bonus=bonus) for n, bonus in found.scoring.different_dimensions.items()
    ]
    values = {
        "actions": found.turn.actions,
        "hand": found.turn.hand,
        "discards": found.open_discards,
        "stacks": found.end.empty_stacks,
        "rounds": found.end.quiet_rounds,
        "penalty": found.scoring.unused_tool,
        "portals": len(rules.portals),
        "cards": len(rules.cards),
        "sets": tuple(sets),
        "draws": draws,
    }

    def say(*keys: str) -> list[Message]:
        return [words.say(f"book.{key}", **values) for key in keys]

    def title(key: str) -> Message:
        return words.say(f"book.{key}.title")

    def section(key: str) -> list[Heading | Message]:
        return [Heading(title(key)), *say(key)]

    deeds = [Figure(44, partial(_deed, deed)) for deed in ("tool", "discard", *get_args(Action))]
    abilities = [Figure(66, partial(_ability, rules, place)) for place in rules.places]
    card, portal = Figure(200, partial(_card, rules)), Figure(170, partial(_portal, rules))
    recipe = Figure(64, partial(_steps, {deed: words.deed_name(deed) for deed in ("tool", "move", "seal")}))
    automaton = Figure(150, partial(_automaton, rules))
    variants = [Message(f"option.scoring.{scoring}.note") for scoring in ("basic", "deadly")]
    return [
        Chapter(
            Message("book.summary"),
            [*say("goal"), recipe, *say(*(f"summary.{n}" for n in range(1, 6)))],
        ),
        Chapter(title("pieces"), [*say("pieces"), card, portal]),
        Chapter(title("turn"), [*say("turn"), *deeds, *section("cleanup")]),
        Chapter(title("abilities"), [*say("abilities"), *abilities]),
        Chapter(
            title("end"),
            [*say("end"), *section("score"), Figure(74, partial(_sets, rules)), *say("sets_note"), *section("memory")],
        ),
        Chapter(
            title("variants"),
            [*variants, Message("option.short.note"), *section("solo"), automaton],
        ),
        Chapter(title("portals"), list(_portal_gallery(app, rules))),
        Chapter(title("cards"), list(_card_gallery(app, rules))),
        Chapter(
            Message("book.house"),
            [Message("book.house.intro"), *say(*(f"house.{n + 1}" for n in range(HOUSE_RULINGS)))],
        ),
    ]


def _automaton(rules: MultiuniversumRules, c: Canvas, rect: FRect) -> None:
    figure = cut_left(rect, 110, 10)
    c.glow(figure.center, figure.w, rules.seat_colour(rules.seats[1]))
    faces.draw_pawn(c, rules, rules.seats[1], figure.center, 0.9 * figure.h, robot=True)
    turn = {deed: words.say(f"book.automaton.{deed}") for deed in ("tool", "seal", "move")}
    _steps(turn, c, at_most(rect, rect.w, 70))


def _steps(deeds: Mapping[str, Message], c: Canvas, rect: FRect) -> None:
    for index, (deed, cell) in enumerate(zip(deeds, columns(inset(rect, 0, 6), len(deeds), 30), strict=True)):
        if index:
            c.icon("arrow-right", (cell.x - 15, cell.centery), 20, c.theme.accent)
        c.box(cell, c.theme.well, c.theme.line)
        c.put(art.action(deed, c.px(28), c.theme.accent), cut_left(cell, 52).center)
        c.text(deeds[deed], inset(cell, 5).move(-5, 0), 15, "bold")


def _sets(rules: MultiuniversumRules, c: Canvas, rect: FRect) -> None:
    scoring, dimensions = rules.definitions.scoring, list(rules.dimensions)
    examples = [(dimensions[:1] * size, bonus) for size, bonus in scoring.same_dimension.items()]
    examples += [(dimensions[:size], bonus) for size, bonus in scoring.different_dimensions.items()]
    for (marks, bonus), cell in zip(examples, columns(rect, len(examples)), strict=True):
        c.box(cell, c.theme.well)
        c.text(Message("signed", number=bonus), cut_bottom(cell, 28), 18, "title", faces.POINTS, "centre")
        for dimension, spot in zip(marks, columns(at_most(cell, 36 * len(marks), cell.h), len(marks), 0), strict=True):
            faces.draw_dimension(c, rules, dimension, spot.move(0, 4).center, 0.9 * spot.w)


def _deed(deed: str, c: Canvas, rect: FRect) -> None:
    c.box(rect, c.theme.well)
    c.put(art.action(deed, c.px(26), c.theme.accent), cut_left(rect, 52).center)
    c.text(words.deed_meaning(deed), inset(rect, 2), 14)


def _ability(rules: MultiuniversumRules, place: int, c: Canvas, rect: FRect) -> None:
    c.box(rect, c.theme.well)
    faces.draw_number(c, rules, place, cut_left(rect, 40).center, 24)
    faces.draw_machine(c, rules, place, cut_left(rect, 62).center, 62)
    c.put(art.action(rules.ability(place), c.px(26), c.theme.accent), cut_left(rect, 46).center)
    c.text(words.deed_meaning(rules.ability(place)), inset(rect, 4), 14)


def _card(rules: MultiuniversumRules, c: Canvas, rect: FRect) -> None:
    faces.draw_card(c, at_most(cut_left(rect, 230, 16), 190, 200), rules, next(iter(rules.cards)), 1)
    c.text(words.say("book.card"), rect, 14)


def _portal(rules: MultiuniversumRules, c: Canvas, rect: FRect) -> None:
    faces.draw_portal(c, cut_left(rect, 230, 16), rules, list(rules.portals)[len(rules.portals) // 2])
    c.text(words.say("book.portal"), rect, 14)


def _portal_gallery(app: App, rules: MultiuniversumRules) -> Iterator[Figure | Heading]:
    """A heading for each dimension that can make a set, and one for all the others."""
    groups: dict[object, list[str]] = {}
    for id_, portal in sorted(rules.portals.items(), key=lambda item: -faces.copies(rules, item[1].dimension)):
        is_alone, name = faces.copies(rules, portal.dimension) == 1, rules.dimensions[portal.dimension].name
        groups.setdefault(words.say("lone_portals") if is_alone else name, []).append(id_)
    for title, portals in groups.items():
        yield Heading(title)
        yield from _gallery(portals, LARGE_PORTAL, 3, lambda c, cell, portal: offer_portal(c, app, cell, rules, portal))


def _card_gallery(app: App, rules: MultiuniversumRules) -> Iterator[Figure]:
    return _gallery(list(rules.cards), faces.CARD, 4, lambda c, cell, card: offer_card(c, app, cell, rules, card, None))


def _gallery(
    ids: Sequence[str], size: tuple[int, int], across: int, draw: Callable[[Canvas, FRect, str], None]
) -> Iterator[Figure]:
    def draw_row(row: Sequence[str], c: Canvas, rect: FRect) -> None:
        for id_, cell in zip(row, grid(rect, across, size, 12)[0], strict=False):
            draw(c, cell, id_)

    for first in range(0, len(ids), across):
        yield Figure(size[1], partial(draw_row, ids[first : first + across]))
