"""The figures round the board: each element's scroll, and the list of players."""

from pygame import FRect

from game.elements import scoring
from game.elements.table import ElementsTable
from game.messages import Message
from ui.board import Stage
from ui.elements import art
from ui.elements.pieces import FADED_INK, INK, draw_emblem
from ui.kit import shapes
from ui.kit.animation import clamp
from ui.kit.canvas import Canvas
from ui.kit.layout import columns, cut_left, cut_right, cut_top, inset, rows
from ui.kit.theme import DANGER

SCROLL = (146, 60)
BANNER = (264, 38)  # the same in one line, which leaves more height to the board
_BLOOD = "#7a1408"


def controllers(table: ElementsTable, element: str) -> list[str]:
    return [seat for seat in table.still_in() if element in table.rules.controlled(seat)]


def draw_scroll(c: Canvas, rect: FRect, table: ElementsTable, element: str, stage: Stage) -> None:
    rules, name = table.rules, table.rules.seat_name(element)
    c.landmarks[f"seat:{element}"] = rect
    if not any(element in rules.controlled(seat) for seat in table.seats):
        c.fill(art.scroll(c.size(rect), False), rect)
        c.tip(rect, Message("elements.tip.absent", element=name))
        return
    if element == table.turn:
        c.halo(inset(rect, 4), c.theme.accent, 14)
    c.fill(art.scroll(c.size(rect), True), rect)
    top, bottom = columns(inset(rect, 16, 6), 2, 16) if rect.h < SCROLL[1] else rows(inset(rect, 16, 8), 2, 0)
    players, cells = controllers(table, element), scoring.score(table, element)
    values = {"element": name, "cells": cells, "tokens": table.supply[element]}
    played_by = tuple(stage.seats[seat].name for seat in players) or Message("elements.nobody")
    c.tip(rect, Message("elements.tip.scroll", players=played_by, **values))
    c.text(cells, cut_right(top, 20, 2), 17, "bold", INK, "right")
    c.put(shapes.hexagon(c.px(6.5), None, FADED_INK, 1.5 * c.scale), cut_right(top, 12 if cells > 9 else 1, 7).center)
    c.text(name, top, 14, "title", INK)
    if element in table.dead():
        c.icon("skull", cut_left(bottom, 16, 4).center, 16, _BLOOD)
        c.text(Message("elements.dead"), bottom, 13, "bold", _BLOOD)
        return
    for seat in reversed(players):
        draw_emblem(c, rules, seat, cut_right(bottom, 20).center, 21)
    c.icon("layers", cut_left(bottom, 14, 4).center, 14, FADED_INK)
    c.text(table.supply[element], bottom, 14, "bold", INK)


def draw_players(c: Canvas, column: FRect, table: ElementsTable, stage: Stage, spare: float) -> None:
    height = clamp((column.h - spare) // len(table.order) - 5, 20 if len(table.order) > 4 else 28, 52)
    for seat in table.order:
        _draw_player(c, cut_top(column, height, 5), table, seat, stage)


def _draw_player(c: Canvas, rect: FRect, table: ElementsTable, seat: str, stage: Stage) -> None:
    rules, who, is_out = table.rules, stage.seats[seat], seat not in table.still_in()
    c.panel(rect, c.theme.accent if seat == table.turn else None)
    room, slim = inset(rect, 8, 3), rect.h < 42
    draw_emblem(c, rules, seat, cut_left(room, 34, 7).center, min(34, room.h))
    score = round(c.glide(f"score:{seat}", 10 * scoring.score(table, seat), 8) / 10)
    c.text(score, cut_right(room, 34, 4), 16 if slim else 24, "figure", c.theme.accent, "right")
    if slim:
        c.text(who.name, room, 14, "bold")
        return
    top, bottom = rows(room, 2, 0)
    c.text(who.name, top, 15, "bold")
    if is_out:
        c.icon("skull", cut_left(bottom, 14, 4).center, 14, DANGER)
        c.text(Message("elements.out"), bottom, 12, colour=DANGER)
        return
    allies, cells = cut_right(bottom, 60, 2), scoring.tie_break(table, seat)
    c.tip(
        allies.copy(),
        Message("elements.tip.allies", allies=tuple(map(rules.seat_name, rules.allies(seat))), cells=cells),
    )
    for ally in rules.allies(seat):
        draw_emblem(c, rules, ally, cut_left(allies, 18, 1).center, 18)
    c.text(cells, allies.move(2, 0), 13, "bold", c.theme.soft)
    c.icon(who.icon, cut_left(bottom, 13, 4).center, 13, c.theme.soft)
    c.text(who.player, bottom, 12, colour=c.theme.soft)
