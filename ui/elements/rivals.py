"""The wizards: one for each seat and level, and a hooded one for humans. Faces answer only what all can see."""

from typing import Literal, NamedTuple

from pygame import FRect, Surface

from game.elements.rules import ElementsRules
from game.elements.scoring import score
from game.elements.state import ElementsView
from game.setup import HUMAN
from ui import sprites
from ui.board import Stage, Who
from ui.elements.pieces import BRASS, draw_emblem
from ui.kit import shapes
from ui.kit.animation import Point
from ui.kit.canvas import Canvas
from ui.sprites import cached

Mood = Literal["calm", "thinking", "pleased", "upset"]

SMALLEST = 40  # under this size, the element's sign says more than a face
CORNER = 7
STUDY = ("#4a2c18", "#1c100a")  # the wall behind them, from the top
CANDLELIGHT = "#ffd48a"


class Sitter(NamedTuple):
    picture: str
    robe: str  # its colour


def figure_of(who: Who) -> str | None:
    """A level or `HUMAN`. Plug-ins and an exercise's rivals have no wizard."""
    return HUMAN if who.kind == "human" else who.level


def sitter(rules: ElementsRules, seat: str, figure: str, mood: Mood) -> Sitter:
    name = figure if figure == HUMAN else f"{figure}_{rules.seats.index(seat) + 1}"
    return Sitter(f"rivals/{name}_{mood}.webp", rules.seat_colour(seat))


def mood_after(who: Who) -> Mood:
    return "pleased" if who.has_won else "upset" if who.has_lost else "calm"


def mood(seat: str, stage: Stage) -> Mood:
    """A fight hurts whoever has a stack in it and did not choose it. That shows while the board marks the fight."""
    who, view = stage.seats[seat], stage.settled
    if view.turn is None:
        return mood_after(who)
    assert isinstance(view, ElementsView)
    if seat not in view.still_in() or score(view.table, seat) + view.table.supply[seat] == 1:
        return "upset"
    for event in reversed((*stage.recent, *view.events)):
        hurt = set(event.things[::2]).intersection(stage.seats) - {event.seat} if event.kind == "attack" else set()
        if hurt and seat in (*hurt, event.seat):
            return "upset" if seat in hurt else "pleased"
    return "thinking" if seat == view.turn else "calm"


def draw_portrait(c: Canvas, rules: ElementsRules, seat: str, figure: str, mood: Mood, rect: FRect) -> None:
    c.fill(_framed(sitter(rules, seat, figure, mood), c.size(rect)[0], c.px(CORNER)), rect)
    c.box(rect, None, BRASS, CORNER, 1.5)


def draw_cameo(c: Canvas, rules: ElementsRules, seat: str, figure: str, mood: Mood, centre: Point, size: float) -> None:
    """With the element's sign, since the colour of a robe does not tell every eye whose it is."""
    c.put(_round(sitter(rules, seat, figure, mood), c.px(size)), centre)
    badge, across = (centre[0] - 0.36 * size, centre[1] + 0.34 * size), 12 + 0.18 * size  # the mouth is to the right
    c.disc(badge, 0.84 * across, c.theme.accent_ink)
    draw_emblem(c, rules, seat, badge, across)


@cached
def _framed(who: Sitter, size: int, radius: int) -> Surface:
    return shapes.cropped(_sitting(who, size, 1.14), radius)


@cached
def _round(who: Sitter, size: int) -> Surface:
    return shapes.ringed(_sitting(who, size, 1.25), BRASS, size / 30)


def _sitting(who: Sitter, size: int, zoom: float) -> Surface:
    ground = shapes.gradient((size, size), *STUDY)
    sprites.centred(ground, sprites.glow(round(1.9 * size), CANDLELIGHT))
    wizard = sprites.painted(*who)
    return sprites.centred(ground, sprites.scaled(wizard, (zoom * size, zoom * size)))
