"""The panel in a table's top bar: whose turn it is, and what they may do or are doing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from game.messages import Message
from ui.board import Stage
from ui.kit.animation import clamp
from ui.kit.canvas import Canvas
from ui.kit.layout import cut_left, cut_top, inset
from ui.kit.theme import DANGER
from ui.kit.widgets import pips

if TYPE_CHECKING:
    from ui.scenes.table import TableScene

PIP = 13  # the width that an action takes
TURN = 176  # the least width for whose turn it is


def draw_status(c: Canvas, bar: FRect, table: TableScene, stage: Stage) -> None:
    c.landmarks["status"] = bar
    view = stage.settled
    turn = None if table.headline() else table.match.turn if table.playback.is_settled else view.turn
    c.panel(bar, c.theme.accent if stage.active else None)
    room = inset(bar, 10, 3)
    if turn:
        table.presentation.draw_emblem(c, table.rules, turn, cut_left(room, 32, 8).center, 36, stage.seats[turn])
    longest = max(c.measure(Message("table.your_turn", name=who.name), 15, "bold")[0] for who in stage.seats.values())
    heading = cut_left(room, clamp(longest + 6, TURN, max(TURN, 0.3 * room.w)), 10)
    if turn:
        _draw_turn(c, heading, stage, turn, table.is_yours(turn))
    else:
        c.text(table.headline() or Message("table.finished"), heading, 16, "title", c.theme.accent)
    c.rule(FRect(room.x - 6, room.y + 5, 1, room.h - 10))
    c.offer.notice_area = FRect(room.x - 7, bar.y, bar.right - room.x + 7, bar.h)
    if stage.active and (danger := table.forewarning(c.hot)):
        c.icon("triangle-alert", cut_left(room, 26, 0).center, 18, DANGER)
        c.text(danger, inset(room, 5, 0), 14, colour=DANGER)
    elif stage.active:
        c.text(table.prompt(view, c.hot), inset(room, 5, 0), 14)
    else:
        table.draw_waiting_words(c, inset(room, 5, 0))


def _draw_turn(c: Canvas, rect: FRect, stage: Stage, turn: str, is_yours: bool) -> None:
    who = stage.seats[turn]
    title = Message("table.your_turn" if is_yours else "table.their_turn", name=who.name)
    c.text(title, cut_top(rect, 24), 15, "bold", c.theme.accent if is_yours else None)
    if who.is_automaton:  # its turn is not made of actions
        c.text(who.player, rect, 12, colour=c.theme.soft)
        return
    left = stage.settled.table.actions_left
    words = Message("table.actions_left" if left else "table.no_actions", count=left)
    if 0 < left * PIP <= rect.w - 2 - c.measure(words, 12)[0]:
        cut_left(rect, pips(c, (rect.x - 2, rect.centery), left, left, c.theme.accent, 9).w, 2)
    c.text(words, rect, 12, colour=c.theme.soft)
