"""A line of text that the player can edit."""

import unicodedata
from collections.abc import Callable

import pygame
from pygame import Event, FRect

from ui.kit.animation import Point
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.layout import cut_right, inset
from ui.kit.widgets import RADIUS

SIZE = 13
SELECTED = -1  # in place of a caret: the whole text
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META
_WAYS_OUT = (pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT)


def edited(before: str, after: str, event: Event) -> tuple[str, str]:
    """The text on either side of the caret once a key is pressed. Letters come composed, so dead keys work."""
    if event.type == pygame.TEXTINPUT:
        return before + event.text, after
    match event.key, bool(event.mod & _COMMAND):
        case pygame.K_v, True:
            return before + " ".join(pygame.scrap.get_text().split()), after
        case pygame.K_BACKSPACE, True:
            return before[: before.rstrip().rfind(" ") + 1], after
        case pygame.K_BACKSPACE, _:
            return before[:-1], after
        case pygame.K_DELETE, _:
            return before, after[1:]
        case pygame.K_LEFT, _:
            return before[:-1], before[-1:] + after
        case pygame.K_RIGHT, _:
            return before + after[:1], after[1:]
        case pygame.K_HOME, _:
            return "", before + after
        case pygame.K_END, _:
            return before + after, ""
    return before, after


def around_selection(value: str, event: Event) -> tuple[str, str] | None:
    """What `edited` starts from when all of the text is selected. None if the key leaves the selection alone."""
    key = event.key if event.type == pygame.KEYDOWN else None
    if key in (pygame.K_LEFT, pygame.K_HOME):
        return "", value
    if key in (pygame.K_RIGHT, pygame.K_END):
        return value, ""
    is_paste = key == pygame.K_v and event.mod & _COMMAND
    return ("", "") if is_paste or key in (None, pygame.K_BACKSPACE, pygame.K_DELETE) else None


def text_field(
    c: Canvas,
    key: str,
    rect: FRect,
    value: str,
    placeholder: object,
    edit: Callable[[str], object],
    longest: int,
    too_long: Callable[[], object],
    icon: str | None = "pencil",
) -> None:
    room, is_selected = inset(rect, 9, 2), c.input.caret == SELECTED
    caret = len(value) if c.input.caret is None or is_selected else min(len(value), c.input.caret)
    icon_spot = cut_right(room, 14, 4)

    def handle(event: Event) -> bool:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_a and event.mod & _COMMAND:
            c.input.caret = SELECTED if value else None
            return True
        sides = around_selection(value, event) if is_selected else (value[:caret], value[caret:])
        if sides is None:
            return event.key not in _WAYS_OUT
        before, after = edited(*sides, event)
        before = unicodedata.normalize("NFC", "".join(filter(str.isprintable, before))).lstrip()
        if len(before) > (free := max(0, longest - len(after))):
            before = before[:free]
            too_long()
        edit(before + after)
        c.input.caret = len(before)
        return event.type == pygame.TEXTINPUT or event.key not in _WAYS_OUT or len(before) != caret or is_selected

    def offset(count: int) -> float:
        """Where the caret stands after so many letters. A long name is written smaller, and a last space counts."""
        width, whole = c.measure(value[:count], SIZE, "bold")[0], c.measure(value, SIZE, "bold")[0]
        return room.x + (width - 1 + 3 * value[:count].endswith(" ")) * min(1, room.w / whole)

    def place_caret(point: Point) -> None:
        c.input.caret = min(range(len(value) + 1), key=lambda count: abs(offset(count) - point[0]))

    hot, typing = c.add(Control(key, rect, handle=handle, drag=place_caret)), c.input.focus == key
    c.box(rect, c.theme.well, c.theme.accent if hot or typing else c.theme.line, RADIUS)
    if icon:
        c.icon(icon, icon_spot.center, 14, c.theme.soft)
    if typing and is_selected:
        c.box(FRect(room.x - 2, rect.y + 5, offset(caret) - room.x + 3, rect.h - 10), c.theme.button, c.theme.accent, 3)
    c.text(value or placeholder, room, SIZE, "bold" if value else "body", None if value else c.theme.soft)
    if typing and not is_selected:
        c.rule(FRect(offset(caret) - 1.5, rect.y + 7, 1.5, rect.h - 14), c.theme.accent)
