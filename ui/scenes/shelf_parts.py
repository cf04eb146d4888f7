"""What the library's list and its statistics share: dates, and the games' banners."""

from datetime import datetime
from typing import Literal

import pygame
from pygame import Surface

from game.messages import Message
from game.setup import HUMAN
from game.storage import Entry
from game.storage.statistics import is_won
from game.storage.summary import Variants
from ui import sprites
from ui.games import PRESENTATIONS
from ui.kit import shapes
from ui.kit.animation import Point
from ui.kit.canvas import Canvas
from ui.kit.figures import level, tick
from ui.kit.theme import BLACK, WHITE
from ui.sprites import Size

NAMED_DAYS = {0: "today", 1: "yesterday"}
SHAPE = 1.45  # a title picture's width over its height
HEADROOM = 0.34  # of that height: from the faces up to the tip of the tallest hat
HEADS = 0.62  # and from there down to the shoulders
FRIEZE, CAST, TITLE = 12, 3.5, 1.8  # in heights: the width of a frieze, of its people and of a title beside them

Opacities = tuple[float, ...]


def date_words(date: datetime) -> Message:
    return Message("date", day=date.day, month=Message(f"month.{date.month}"), year=date.year, time=f"{date:%H:%M}")


def recent_date_words(date: datetime, now: datetime) -> Message:
    day = NAMED_DAYS.get((now.date() - date.date()).days)
    return Message(f"date.{day}", time=f"{date:%H:%M}") if day else date_words(date)


def _picture_frame(width: int, least_height: int) -> pygame.Rect:
    return pygame.Rect(0, 0, width, max(least_height, round(width / SHAPE)))


def banner_frame(game: str, size: Size) -> tuple[Size, pygame.Rect]:
    """The size at which a banner shows a game's picture, and the part of it: never less than whole heads."""
    whole = _picture_frame(min(size[0], round(size[1] / HEADS * SHAPE)), size[1])
    shoulders = (PRESENTATIONS[game].title_focus - HEADROOM + HEADS) * whole.h
    return whole.size, pygame.Rect(0, shoulders - size[1], whole.w, size[1]).clamp(whole)


@sprites.cached
def banner(game: str, size: Size, radius: int, along: float = 0.5) -> Surface:
    """The faces of a game's picture, fading away at its foot. `along` is how much of any spare width lies before it.

    A long banner has the game's frieze instead, unless it is to end in spare width.
    """
    if along and size[0] >= CAST * size[1]:
        return shapes.cropped(_frieze(game, size), radius)
    whole, frame = banner_frame(game, size)
    surface, left = sprites.blank(size), round(along * (size[0] - frame.w))
    sides = (0 if left else 1, *[1] * 7, 0 if left + frame.w < size[0] else 1)
    surface.blit(_faded_part(game, whole, frame, across=sides, down=(1, 1, 1, 1, 0.7, 0.2, 0)), (left, 0))
    return shapes.cropped(surface, radius)


def _frieze(game: str, size: Size) -> Surface:
    """Its people in the middle or, where that would leave no room for a title, at the right."""
    width, height = size
    whole = sprites.title_picture(f"{game}_frieze", (max(width, FRIEZE * height), height))
    beyond = max(CAST * height / 2, min(width / 2, width - (CAST / 2 + TITLE) * height))  # the middle of the frieze
    right = min(whole.width, whole.width / 2 + beyond)
    surface = sprites.blank(size)
    surface.blit(whole, (width - right, 0))
    sprites.centred(surface, sprites.glow((3 * height, height), BLACK), (0.9 * height / width, 0.85))  # under the title
    surface.blit(_veil(size, (1, 1, 0.9, 0.55)), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def _faded_part(game: str, whole: Size, frame: pygame.Rect, across: Opacities, down: Opacities) -> Surface:
    part = sprites.blank(frame.size)
    part.blit(sprites.title_picture(game, whole), area=frame)
    part.blit(pygame.transform.rotate(_veil(frame.size[::-1], across), 90), special_flags=pygame.BLEND_RGBA_MULT)
    part.blit(_veil(frame.size, down), special_flags=pygame.BLEND_RGBA_MULT)
    return part


def _veil(size: Size, opacities: Opacities) -> Surface:
    return shapes.gradient(size, *(shapes.faded(WHITE, opacity) for opacity in opacities))


def fate_of(entry: Entry) -> Literal["won", "lost", "computer"]:
    """Of a settled game. It is the computer's if computers played it, or the winning seat changed hands with one."""
    if entry.result is None:  # its humans gave up, and left before the computers had finished
        return "lost"
    if is_won(entry):
        return "won"
    had_a_human = any(seat in entry.humans or entry.players[seat] == HUMAN for seat in entry.result.winners)
    return "lost" if entry.humans and not had_a_human else "computer"


def is_a_shared_win(entry: Entry) -> bool:
    return entry.result is not None and is_won(entry) and len(entry.result.winners) > 1


def draw_fate(c: Canvas, centre: Point, size: float, entry: Entry) -> None:
    if (fate := fate_of(entry)) == "computer":
        c.icon("bot", centre, size - 1, c.theme.soft)
    elif is_a_shared_win(entry):
        level(c, centre, size)
    else:
        tick(c, centre, size, fate == "won")


def variant_names(game: str, variants: Variants) -> list[Message]:
    return [Message(f"option.{option}" if value is True else f"{game}.{option}.{value}") for option, value in variants]
