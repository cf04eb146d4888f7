"""The corner of the table where the cards of a turn wait for its end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from game.multiuniversum.table import MultiuniversumTable
from ui.i18n import in_lines
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.layout import cut_left, inset
from ui.kit.shapes import faded
from ui.kit.theme import WARNING
from ui.multiuniversum import faces
from ui.multiuniversum.dialogs import PlayedDialog
from ui.multiuniversum.words import card_in_full, say

if TYPE_CHECKING:
    from ui.app import App


def draw_played(c: Canvas, rect: FRect, app: App, table: MultiuniversumTable, cards: list[str]) -> None:
    """It says how many are to be kept. Spent tools cannot be, and lie in shadow."""
    keeps = table.due.number if table.due and table.due.kind == "keep" else table.keeps
    tip = say("tip.played.keep", count=keeps) if keeps else say("tip.played")
    look = app.opener(PlayedDialog, table.rules, cards, table.spent)
    hot = c.add(Control("played", rect, look, tip, inspect=look))
    c.panel(rect, c.theme.accent if hot else WARNING if keeps else None)
    room = inset(rect, 10, 5)
    label, colour = (say("played.keep", count=keeps), WARNING) if keeps else (say("played"), c.theme.soft)
    c.text(label, cut_left(room, 68, 2), 12, colour=colour)
    step = min(34, (room.w - 30) / max(1, len(cards) - 1))
    c.box(room.inflate(4, 2), c.theme.well, radius=5)
    if not cards:
        c.text(say("played.none"), room, 12, colour=c.theme.soft, align="centre")
    for index, card in enumerate(cards):
        spot = FRect(room.x + index * step, room.y + 1, 30, 40)
        c.landmarks[f"played:{card}"] = spot.move_to(width=min(spot.w, step))  # the next card may cover the rest
        faces.draw_small_card(c, spot, table.rules, card)
        if card in table.spent:
            c.box(spot, faded(faces.NIGHT, 0.5), radius=3)
        c.tip(spot, in_lines(card_in_full(table.rules, card), say("tip.spent") if card in table.spent else tip))
