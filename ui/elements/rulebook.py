"""The rulebook of Elements. Its numbers and its examples come from the rules in force."""

from functools import partial

from pygame import FRect

from game.elements.actions import aftermath
from game.elements.rules import SEATINGS, ElementsRules
from game.elements.table import BRONZE, GOLD, SILVER, Stack
from game.messages import Message
from ui.board import Chapter, Figure, Heading
from ui.elements.pieces import COIN, Geometry, draw_emblem, draw_stack
from ui.elements.seating import draw_alliances
from ui.elements.words import metal
from ui.kit import shapes
from ui.kit.animation import Point
from ui.kit.canvas import Canvas
from ui.kit.layout import at_most, columns, cut_bottom, cut_left, rows

HOUSE_RULINGS = 9
_CELL = 27


def chapters(rules: ElementsRules) -> list[Chapter]:
    own, before, after = rules.controlled(rules.seats[0])
    levels = tuple(Message("elements.book.level", level=x.name, tokens=x.tokens) for x in rules.levels.values())
    values = {
        "actions": rules.actions,
        "cells": len(rules.board.cells),
        "radius": rules.board.radius,
        "levels": levels,
        "element": rules.seat_name(own),
        "allies": (rules.seat_name(before), rules.seat_name(after)),
    }

    def say(*keys: str) -> list[Message]:
        return [Message(f"elements.book.{key}", **values) for key in keys]

    def title(key: str) -> Message:
        return Message(f"elements.book.{key}.title")

    def section(key: str) -> list[Heading | Message]:
        return [Heading(title(key)), *say(key)]

    metals, board = Figure(84, partial(_metals, rules)), Figure(300, partial(_board, rules))
    return [
        Chapter(Message("book.summary"), [*say("goal"), metals, *say(*(f"summary.{n}" for n in range(1, 7)))]),
        Chapter(title("board"), [*say("board"), board, *section("supply")]),
        Chapter(
            title("allies"),
            [
                *say("allies"),
                Figure(210, partial(_ring, rules)),
                Heading(*say("seatings")),
                *(Figure(190, partial(_seating, rules, gap)) for gap in reversed(SEATINGS)),
            ],
        ),
        Chapter(
            title("turn"),
            [*say("turn"), *section("place"), *section("expand"), *section("build"), metals, *section("pass")],
        ),
        Chapter(title("attack"), [*say("attack"), Figure(290, partial(_attacks, rules)), *section("death")]),
        Chapter(title("end"), [*say("end"), *section("score")]),
        Chapter(
            Message("book.house"),
            [Message("book.house.intro"), *say(*(f"house.{n + 1}" for n in range(HOUSE_RULINGS)))],
        ),
    ]


def _cell(c: Canvas, rules: ElementsRules, centre: Point, stack: Stack | None) -> None:
    c.put(shapes.hexagon(c.px(_CELL), "#4b4a4c", "#25232a", 2 * c.scale), centre)
    if stack:
        draw_stack(c, rules, stack, (centre[0], centre[1] + 4), COIN * _CELL)


def _metals(rules: ElementsRules, c: Canvas, rect: FRect) -> None:
    for height, cell in enumerate(columns(at_most(rect, 420, rect.h), GOLD), BRONZE):
        label = Message("elements.book.metal", metal=metal(height), count=height)
        c.text(label, cut_bottom(cell, 22), 13, "bold", c.theme.soft, "centre")
        _cell(c, rules, (cell.centerx, cell.centery + 4), Stack(rules.seats[0], height))


def _board(rules: ElementsRules, c: Canvas, rect: FRect) -> None:
    geometry = Geometry(rules, rect)
    geometry.draw_board(c)
    for element in rules.seats:
        geometry.draw_home(c, element)
        for cell in rules.start_cells(element):
            geometry.mark(c, cell, shapes.faded(rules.seat_colour(element), 0.45), c.theme.accent, 1)


def _seating(rules: ElementsRules, gap: int, c: Canvas, rect: FRect) -> None:
    geometry = Geometry(rules, cut_left(rect, 200, 14))
    geometry.draw_board(c)
    for seat in (rules.seats[0], rules.seats[gap]):
        draw_alliances(c, geometry, seat)
    for element in rules.seats:
        draw_emblem(c, rules, element, geometry.centre(rules.homes[element]), 26)
    c.text(Message(f"elements.seating.{SEATINGS[gap]}"), rect, 15)


def _ring(rules: ElementsRules, c: Canvas, rect: FRect) -> None:
    for element, row in zip(rules.seats, rows(at_most(rect, 560, rect.h), len(rules.seats), 3), strict=True):
        c.box(row, c.theme.well)
        draw_emblem(c, rules, element, cut_left(row, 40).center, 28)
        c.text(rules.seat_name(element), cut_left(row, 110), 14, "bold")
        prey = [other for other in rules.seats if other in rules.prey[element]]
        for label, others in (("with", rules.allies(element)), ("against", prey)):
            c.text(Message(f"elements.book.{label}"), cut_left(row, 96, 8), 13, colour=c.theme.soft, align="right")
            for other in others:
                spot = cut_left(row, 32)
                draw_emblem(c, rules, other, spot.center, 26)
                c.tip(spot, rules.seat_name(other))


def _attacks(rules: ElementsRules, c: Canvas, rect: FRect) -> None:
    attacker, defender = rules.seats[0], rules.seats[len(rules.seats) // 2]
    for height, row in enumerate(rows(at_most(rect, 660, rect.h), GOLD), BRONZE):
        for other, cell in zip((BRONZE, SILVER), columns(row, 2), strict=True):
            c.box(cell, c.theme.well)
            label = Message("elements.book.versus", attacker=metal(height), defender=metal(other))
            c.text(label, cut_bottom(cell, 24), 13, "bold", c.theme.soft, "centre")
            fighters = Stack(attacker, height), Stack(defender, other)
            (x, y), stacks = cell.move(0, 5).center, (*fighters, *aftermath(*fighters))
            for offset, stack in zip((-122, -50, 50, 106), stacks, strict=True):
                _cell(c, rules, (x + offset, y), stack)
            c.icon("swords", (x - 86, y), 15, c.theme.accent)
            c.icon("arrow-right", (x, y), 22, c.theme.accent)
