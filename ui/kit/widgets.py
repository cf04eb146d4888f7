"""Buttons and the other small controls. None keeps any state: each is told its value and reports a new one."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal, TypeVar

import pygame
from pygame import Event, FRect, Surface

from ui import sprites
from ui.kit import shapes
from ui.kit.animation import Point, around, clamp
from ui.kit.canvas import Canvas
from ui.kit.controls import ARROWS, Action, Control
from ui.kit.layout import at_most, columns, cut_bottom, cut_left, cut_right, inset
from ui.kit.theme import BLACK, WHITE

Value = TypeVar("Value")
Look = Literal["plain", "primary", "danger", "off"]
Picture = str | Callable[[int, str], Surface]  # an icon's name, or what draws one for a size and a colour

RADIUS = 7


def button(
    c: Canvas,
    key: str,
    rect: FRect,
    label: object,
    action: Action | None,
    icon: Picture | None = None,
    look: Look = "plain",
    tip: object = None,
    shortcut: int | None = None,
    size: float = 14,
    note: object = None,
) -> None:
    """With the look "off" it seems disabled, and its action should say why. A note goes under the label."""
    look = look if action else "off"
    hot = c.add(Control(key, rect, action, tip, inviting=look != "off")) if action else False
    if action and shortcut:
        c.shortcut(shortcut, action)
    fill, border, ink = _colours(c, look, hot)
    face = rect.move(0, 1) if hot and c.input.pressed == key else rect
    if look == "off":
        c.box(face, c.theme.well, border, RADIUS)
    else:
        c.box(rect.move(0, 2), shapes.faded(BLACK, 0.4), radius=RADIUS)
        c.fill(shapes.raised(c.size(face), c.px(RADIUS), fill, border, c.px(1)), face)
    room, icon_size = inset(face, 8, 1), min(size + 5, max(14, rect.h - 10))
    note_width = c.measure(note, 12)[0] if note else 0
    if icon and (not note or icon_size + 7 + note_width <= room.w):
        width = min(room.w, icon_size + 7 + max(c.measure(label, size, "bold")[0], note_width)) if label else icon_size
        room = FRect(face.centerx - width / 2, room.y, width, room.h)
        image = sprites.icon(icon, c.px(icon_size), ink) if isinstance(icon, str) else icon(c.px(icon_size), ink)
        c.put(image, cut_left(room, icon_size, 6).center)
    if note:
        room = at_most(room, room.w, size + 22)
        c.text(note, cut_bottom(room, 17), 12, colour=ink, align="centre")
    if label:
        c.text(label, room, size, "bold", ink, "centre")


def _colours(c: Canvas, look: Look, hot: bool) -> tuple[sprites.Colour, sprites.Colour, str]:
    theme = c.theme
    if look == "off":
        return theme.well, shapes.faded(theme.line, 0.55), "#94909a"
    fill, ink = {
        "plain": (theme.button, theme.ink),
        "primary": (theme.accent, theme.accent_ink),
        "danger": ("#8c2f26", WHITE),
    }[look]
    border = theme.accent if hot and look == "plain" else sprites.mixed(fill, WHITE, 0.25)
    return sprites.mixed(fill, WHITE, 0.12 if hot else 0), border, ink


def choice(
    c: Canvas, key: str, rect: FRect, options: Mapping[Value, object], value: Value, choose: Callable[[Value], object]
) -> None:
    """A row of options, one of them chosen."""
    for (option, label), cell in zip(options.items(), columns(rect, len(options), 4), strict=True):
        look: Look = "primary" if option == value else "plain"
        button(c, f"{key}:{option}", cell, label, partial(choose, option), look=look, size=13)


def stepper(
    c: Canvas, key: str, rect: FRect, options: Mapping[Value, object], value: Value, choose: Callable[[Value], object]
) -> None:
    """One option at a time, with an arrow on either side."""
    values, room = list(options), rect.copy()
    index = values.index(value) if value in values else 0
    c.box(rect, c.theme.well, c.theme.line, RADIUS)
    button(c, f"{key}:previous", cut_left(room, 28, 3), None, partial(choose, values[index - 1]), "chevron-left")
    following = values[(index + 1) % len(values)]
    button(c, f"{key}:next", cut_right(room, 28, 3), None, partial(choose, following), "chevron-right")
    c.text(options.get(value, value), room, 13, "bold", align="centre")


def switch(c: Canvas, key: str, rect: FRect, label: object, on: bool, turn: Callable[[bool], object]) -> None:
    hot, room = c.add(Control(key, rect, partial(turn, not on))), rect.copy()
    track = inset(cut_right(room, 46, 8), 0, (rect.h - 24) / 2)
    c.text(label, room, colour=WHITE if hot else None)
    c.box(track, c.theme.accent if on else c.theme.well, c.theme.accent if hot else c.theme.line, 12)
    knob = track.x + c.glide(key, track.w - 12 if on else 12), track.centery
    c.disc(knob, 18, c.theme.accent_ink if on else c.theme.soft)
    c.icon("check" if on else "x", knob, 12, c.theme.accent if on else c.theme.accent_ink)


def slider(c: Canvas, key: str, rect: FRect, value: int, most: int, slide: Callable[[int], object]) -> None:
    track = inset(rect, 10, rect.h / 2 - 3)

    def drag(point: Point) -> None:
        slide(round(clamp((point[0] - track.x) / track.w) * most))

    def handle(event: Event) -> bool:
        step = ARROWS.get(event.key, (0, 0))[0] if event.type == pygame.KEYDOWN else 0
        if step:
            slide(round(clamp(value + step, 0, most)))
        return bool(step)

    hot = c.add(Control(key, rect, drag=drag, handle=handle))
    done = track.w * value / max(1, most)
    c.box(track, c.theme.well, c.theme.line, 3)
    c.rule(FRect(track.x + 1, track.y + 1, done, track.h - 2), c.theme.accent)
    c.disc((track.x + done, track.centery), 20 if hot else 17, c.theme.accent, c.theme.accent_ink)


def pips(c: Canvas, left: Point, count: int, filled: int, colour: sprites.Colour, size: float = 12) -> FRect:
    """A row of dots, the first ones filled."""
    for index in range(count):
        c.disc((left[0] + (index + 0.5) * (size + 4), left[1]), size, colour if index < filled else None, colour)
    return FRect(left[0], left[1] - size / 2 - 2, count * (size + 4), size + 4)


def key_cap(c: Canvas, centre: Point, key: object) -> None:
    """The key that picks what it lies on, for a player who is using the keyboard."""
    if c.input.by_keyboard:
        c.offer.key_caps.append((centre, key))


def draw_key_caps(c: Canvas) -> None:
    for centre, key in c.offer.key_caps:
        c.box(cap := around(centre, 17), c.theme.ink, BLACK, 4)
        c.text(key, cap, 12, "bold", BLACK, "centre")
