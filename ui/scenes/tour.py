"""The button that leads through a review's marked moves, or its turning points."""

from collections.abc import Mapping
from functools import partial

import pygame
from pygame import FRect

from game.messages import Message
from ui.board import Who
from ui.kit.canvas import Canvas
from ui.kit.controls import Action
from ui.kit.figures import meter
from ui.kit.layout import cut_right, inset
from ui.kit.widgets import Look, button
from ui.scenes.review import Review, Stop
from ui.scenes.seats import shortened


def draw_tour(c: Canvas, rect: FRect, review: Review, seats: Mapping[str, Who], now: Stop, go_on: Action) -> None:
    """Until the review is done, its progress stands there."""
    if not review.is_done:
        c.panel(rect, radius=7)
        room = inset(rect, 8, 2)
        meter(c, inset(cut_right(room, 110, 6), 0, 8), len(review.judged) / max(1, len(review.match.moves)))
        c.text(Message("review.working"), room, 12)
        if review.marked():
            c.shortcut(pygame.K_n, go_on)
        return
    stops = review.stops()
    number = stops.index(now) + 1 if now in stops else 0
    words = partial(Message, f"review.{_label(review, stops, now)}", number=number, count=len(stops))
    labels = [words(name=name) for name in shortened(review.seat, review.match.rules, seats)]
    label = next((one for one in labels if c.measure(one, 13, "bold")[0] <= rect.w - 2 * rect.h), labels[-1])
    look: Look = "primary" if stops and not number else "plain"
    button(c, "next_mark", rect, label, go_on, "chevrons-right" if stops else "check", look, None, pygame.K_n, 13)
    c.offer.preferred = "next_mark"


def _label(review: Review, stops: list[Stop], now: Stop) -> str:
    kind = "mark" if review.marked() else "moment"
    if not stops:
        return "none_marked.human" if review.is_shared(review.seat) else "none_marked"
    if now in stops:
        return "last_mark" if now == stops[-1] else f"next_{kind}"
    return f"a_{kind}" if now < stops[-1] else f"first_{kind}"
