"""The figures round the board: each element's scroll, and the list of players."""

from collections.abc import Mapping

from pygame import FRect

from game.elements import scoring
from game.elements.table import ElementsTable
from game.messages import Message
from ui import sprites
from ui.board import Stage, Who
from ui.elements import art, rivals
from ui.elements.pieces import BRASS, FADED_INK, INK, ROLL, draw_emblem, draw_parchment, draw_seal
from ui.i18n import in_lines
from ui.kit import shapes
from ui.kit.animation import Point, around, clamp
from ui.kit.canvas import Canvas
from ui.kit.figures import score_tile, score_tiles
from ui.kit.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from ui.kit.steady import steady
from ui.kit.theme import DANGER, GOOD

SCROLL = (146, 62)
BANNER = (282, 36)  # the same in one line, which leaves more height to the board
SEAL = 25
LOWEST_ROW = 28
ALLIES = 57  # the width of their signs and cells
TIED_TILE = 70  # the least width of one that has room for the tie-break
TWO_LINES = 46  # the least height of a row that says who plays
FULL_ROW = 52
FRAMED = 92  # the height of a duel's row with a large portrait
LONGER_LOG = 160  # what the log gets before the rows grow beyond that
_BLOOD = "#7a1408"


def controllers(table: ElementsTable, element: str) -> list[str]:
    return [seat for seat in table.still_in() if element in table.rules.controlled(seat)]


def seals_room(scroll: FRect) -> FRect:
    """What the seals and their ribbons may cover below a scroll."""
    return FRect(0, 0, 3 * SEAL, SEAL - 2).move_to(midtop=scroll.midbottom)


@steady
def draw_scroll(c: Canvas, rect: FRect, table: ElementsTable, element: str, seats: Mapping[str, Who]) -> None:
    rules, name = table.rules, table.rules.seat_name(element)
    c.landmarks[f"seat:{element}"] = rect
    if not any(element in rules.controlled(seat) for seat in table.seats):
        c.fill(art.scroll(c.size(rect), False), rect)
        c.tip(rect, Message("elements.tip.absent", element=name))
        return
    if element == table.turn:
        c.halo(inset(rect, 4), c.theme.accent, 14)
    draw_parchment(c, rect, rules.seat_colour(element))
    players, cells = controllers(table, element), scoring.score(table, element)
    values = {"element": name, "cells": cells, "tokens": table.supply[element]}
    played_by = tuple(seats[seat].introduction for seat in players) or Message("elements.nobody")
    room, is_dead, is_banner = inset(rect, ROLL + 7, 8), element in table.dead(), rect.h < SCROLL[1]
    tip = Message(f"elements.tip.{'dead' if is_dead else 'scroll'}", players=played_by, **values)
    if element not in table.entered and all(cell in table.board for cell in rules.neighbours(rules.homes[element])):
        tip = Message("sentences", first=tip, second=Message("elements.tip.locked_out"))
    c.tip(rect, tip)
    if is_banner:
        c.text(name, cut_left(room, 86, 4), 14, "title", INK)
        figures, seals = cut_left(room, 92), room.center
    else:
        c.text(name, cut_top(room, 21, 3), 14, "title", INK, "centre")
        c.put(art.flourish((c.px(room.w), c.px(6))), (room.centerx, room.y - 2))
        figures, seals = around(room.move(0, -1).center, 92, room.h), (rect.centerx, rect.bottom + 2)
    if is_dead:
        c.icon("skull", cut_left(figures, 16, 4).center, 16, _BLOOD)
        c.text(Message("elements.dead"), figures, 13, "bold", _BLOOD)
        return
    held, supply = columns(figures, 2, 8)
    c.put(shapes.hexagon(c.px(7), rules.seat_colour(element), FADED_INK, 1.4 * c.scale), cut_left(held, 15, 4).center)
    c.text(cells, held, 17, "bold", INK)
    c.icon("layers", cut_left(supply, 15, 4).center, 15, FADED_INK)
    c.text(table.supply[element], supply, 15, "bold", INK)
    if players and not is_banner:  # a frame around the scroll should not cut through its seals
        c.landmarks[f"seat:{element}"] = rect.union(seals_room(rect))
        c.tip(seals_room(rect), tip)
    step = 18 if is_banner else SEAL - 2
    for index, seat in enumerate(players):  # those who play the element have set their seals to it
        x, y = seals[0] + step * (index - (len(players) - 1) / 2), seals[1]
        if not is_banner:
            c.put(art.ribbon((c.px(19), c.px(20))), (x, y + 11))
        draw_seal(c, rules, seat, (x, y), SEAL)


def draw_players(c: Canvas, column: FRect, table: ElementsTable, stage: Stage, spare: float) -> None:
    height = (column.h - spare) / len(table.order) - 5
    if height < LOWEST_ROW and len(table.order) > 2:
        for seat, tile in zip(table.order, score_tiles(column, len(table.order)), strict=True):
            border = c.theme.accent if seat == table.turn or stage.seats[seat].has_won else None
            cells, tie = scoring.score(table, seat), _tie(table, seat, stage)
            is_roomy = tile.w >= TIED_TILE
            spot = score_tile(c, tile, f"{cells} ({tie.own})" if tie and is_roomy else cells, c.theme.accent, border)
            draw_emblem(c, table.rules, seat, spot, 24)
            who = stage.seats[seat].introduction
            c.tip(tile, in_lines(who, _tie_words(tie, stage)) if tie else who)
        return
    height = min(height, max(TWO_LINES, height - LONGER_LOG / len(table.order)))
    is_roomy_duel = len(table.order) == 2 and height >= FRAMED
    for seat in table.order:
        is_framed = is_roomy_duel and rivals.figure_of(stage.seats[seat])
        own = FRAMED if is_framed else int(clamp(height, LOWEST_ROW, FULL_ROW))
        _draw_player(c, cut_top(column, own, 5), table, seat, stage)


def _tie(table: ElementsTable, seat: str, stage: Stage) -> scoring.Tie | None:
    return scoring.tie_for_first(table, seat, [one for one, who in stage.seats.items() if who.gave_up])


def _tie_words(tie: scoring.Tie, stage: Stage) -> Message:
    return Message("elements.tip.tie", rival=stage.seats[tie.rival].name, own=tie.own, theirs=tie.theirs)


def _draw_player(c: Canvas, rect: FRect, table: ElementsTable, seat: str, stage: Stage) -> None:
    rules, who, is_out = table.rules, stage.seats[seat], seat not in table.still_in()
    is_lit = seat == table.turn or who.has_won
    c.panel(rect, c.theme.accent if is_lit else None)
    if not is_out:
        ground = inset(rect, 2)
        c.fill(art.pennant(rules.seat_colour(seat), c.size(ground), c.px(8)), ground)
    if is_lit:
        c.box(rect, None, c.theme.accent, 10, 2)
    room, slim, is_framed = inset(rect, 6, 3), rect.h < TWO_LINES, rect.h >= FRAMED
    if is_framed and (figure := rivals.figure_of(who)):
        face = cut_left(room, room.h - 6, 8).inflate(0, -6)
        rivals.draw_portrait(c, rules, seat, figure, rivals.mood(seat, stage), face)
        _offer_face(c, face, seat, who.level, table)
        top = cut_top(room, 34)
        draw_emblem(c, rules, seat, cut_left(top, 24, 4).center, 26)
        _draw_score(c, cut_right(room, 40, 2), table, seat, slim)
        bottom = inset(room, 0, 4)
    else:
        _draw_medal(c, cut_left(room, 38, 6).center, min(40, room.h), table, seat, stage)
        _draw_score(c, cut_right(room, 40, 2), table, seat, slim)
        top, bottom = (room, room) if slim else rows(room, 2, 0)
    if who.has_won:
        c.put(sprites.award("trophy", c.px(24)), (cut_right if is_framed else cut_left)(top, 22, 4).center)
    c.text(who.name, top, 14 if slim else 15, "bold")
    if slim:
        return
    if is_out:
        c.icon("skull", cut_left(bottom, 14, 4).center, 14, DANGER)
        c.text(Message("elements.out"), bottom, 12, colour=DANGER)
        return
    allies = cut_left(cut_bottom(bottom, 23), ALLIES) if is_framed else cut_right(bottom, ALLIES, 0)
    _draw_allies(c, allies, table, seat, stage)
    c.icon(who.icon, cut_left(bottom, 13, 3).center, 13, c.theme.soft)
    is_too_long = who.gave_up and c.measure(who.player, 12)[0] > bottom.w
    c.text(Message("player.gave_up") if is_too_long else who.player, bottom, 12, colour=c.theme.soft)


def _draw_medal(c: Canvas, centre: Point, size: float, table: ElementsTable, seat: str, stage: Stage) -> None:
    who, is_large = stage.seats[seat], size >= rivals.SMALLEST
    if is_large and (figure := rivals.figure_of(who)):
        rivals.draw_cameo(c, table.rules, seat, figure, rivals.mood(seat, stage), centre, size)
        _offer_face(c, around(centre, size), seat, who.level, table)
    else:
        c.disc(centre, size, c.theme.accent_ink, BRASS, 1.5)
        draw_emblem(c, table.rules, seat, centre, size - 3 * is_large)


def _offer_face(c: Canvas, face: FRect, seat: str, level: str | None, table: ElementsTable) -> None:
    if level:
        c.landmarks[f"face:{seat}"] = face
        c.tip(face, Message(f"setup.level.{level}", level=table.rules.levels[level].name))


def _draw_score(c: Canvas, plaque: FRect, table: ElementsTable, seat: str, slim: bool) -> None:
    score = round(c.glide(f"score:{seat}", 10 * scoring.score(table, seat), 8) / 10)
    c.tip(plaque.copy(), Message("elements.tip.score", element=table.rules.seat_name(seat)))
    if not slim:  # a cell, since cells are what it counts
        c.put(shapes.hexagon(c.px(20), c.theme.well, BRASS, 1.5 * c.scale), plaque.center)
    c.text(score, plaque, 16 if slim else 20, "figure", c.theme.accent, "centre")


def _draw_allies(c: Canvas, rect: FRect, table: ElementsTable, seat: str, stage: Stage) -> None:
    rules, cells = table.rules, scoring.tie_break(table, seat)
    tip = Message("elements.tip.allies", allies=tuple(map(rules.seat_name, rules.allies(seat))), cells=cells)
    ink, size = c.theme.soft, 18
    if tie := _tie(table, seat, stage):
        tip, ink = _tie_words(tie, stage), GOOD if tie.margin > 0 else c.theme.ink
        c.box(inset(rect, 1, 1), c.theme.well, ink, 7, 1.5)
        rect, size = inset(rect, 4, 0), 14
    c.tip(rect.copy(), tip)
    for ally in rules.allies(seat):
        draw_emblem(c, rules, ally, cut_left(rect, size, 1).center, size)
    c.text(cells, rect.move(2, 0), 13, "bold", ink)
