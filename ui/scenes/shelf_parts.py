"""What the library's list and its statistics share: dates, and the games' banners."""

from datetime import datetime

import pygame
from pygame import Surface

from game.messages import Message
from ui import sprites
from ui.games import PRESENTATIONS
from ui.kit import shapes
from ui.kit.theme import WHITE
from ui.sprites import Size

NAMED_DAYS = {0: "today", 1: "yesterday"}


def date_words(date: datetime) -> Message:
    return Message("date", day=date.day, month=Message(f"month.{date.month}"), year=date.year, time=f"{date:%H:%M}")


def recent_date_words(date: datetime, now: datetime) -> Message:
    day = NAMED_DAYS.get((now.date() - date.date()).days)
    return Message(f"date.{day}", time=f"{date:%H:%M}") if day else date_words(date)


@sprites.cached
def banner(game: str, size: Size, radius: int) -> Surface:
    """The faces of a game's picture, fading away at its foot."""
    whole = sprites.title_picture(game, (size[0], max(size[1], round(size[0] / 1.45))))
    strip = pygame.Rect((0, PRESENTATIONS[game].title_focus * whole.height - 0.42 * size[1]), size)
    part = shapes.cropped(whole.subsurface(strip.clamp(whole.get_rect())), radius)
    veil = shapes.gradient(size, *(shapes.faded(WHITE, opacity) for opacity in (1, 1, 0.7, 0.2, 0)))
    part.blit(veil, special_flags=pygame.BLEND_RGBA_MULT)
    return part
