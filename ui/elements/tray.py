"""The buttons that pick the element to place: the viewer's own, between its allies."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.elements.table import BRONZE, ElementsTable, Stack
from ui.board import Stage
from ui.elements import words
from ui.elements.choosing import Choice
from ui.elements.pieces import draw_stack
from ui.kit.animation import around
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.layout import columns, cut_bottom, inset
from ui.kit.theme import DANGER
from ui.kit.widgets import key_cap

TRAY = (222, 84)
TRAY_LABEL = 68  # a wider name takes two lines


def draw_tray(
    c: Canvas, rect: FRect, table: ElementsTable, stage: Stage, choice: Choice | None, pick: Callable[[str], None]
) -> None:
    """`choice` is there only while the viewer may move."""
    assert stage.view.seat is not None
    own, before, after = table.rules.controlled(stage.view.seat)
    wraps = any(c.measure(table.rules.seat_name(one), 12, "bold")[0] > TRAY_LABEL for one in (own, before, after))
    label = 20 + 14 * wraps
    rect = rect.union(rect.move(0, 20 - label))
    c.panel(rect)
    cells = columns(inset(rect, 5), 3, 4)
    for number, (element, cell) in enumerate(zip((before, own, after), cells, strict=True), 1):
        name, is_dead = table.rules.seat_name(element), element in table.dead()
        action = partial(pick, element)
        tip = words.tray_tip(table, own, element, number)
        lift = action if stage.active else None
        key = f"element:{element}"
        hot = c.add(Control(key, cell.copy(), action, tip, stage.active, lift=lift, only_selects=True))
        c.shortcut(pygame.K_0 + number, action)
        picked = choice and choice.is_picked and choice.element == element
        if picked or (hot and stage.active):
            c.box(cell, c.theme.button, c.theme.accent if picked else c.theme.line, line=2)
        c.text(name, cut_bottom(cell, label), 12, "bold", c.theme.accent if picked else None, "centre")
        is_blocked = choice and choice.is_blocked(element)
        spent = is_dead or is_blocked or not table.supply[element]
        draw_stack(
            c, table.rules, Stack(element, BRONZE), (cell.centerx - 4, cell.centery + 5), 48, 0.4 if spent else 1
        )
        badge = around((cell.right - 16, cell.bottom - 12), 22)
        c.disc(badge.center, 22, c.theme.accent_ink, c.theme.line)
        if is_dead:
            c.icon("skull", badge.center, 14, DANGER)
        else:
            c.text(table.supply[element], badge, 12, "bold", align="centre")
        if stage.active:
            key_cap(c, (cell.centerx, rect.top - 2), number)
