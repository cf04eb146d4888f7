"""What floats over any scene: the focus ring, highlights, tooltips and notices."""

import math

from pygame import FRect

from ui.kit import shapes
from ui.kit.canvas import Canvas
from ui.kit.controls import Control, Offer
from ui.kit.layout import cut_left, inset
from ui.kit.theme import BLACK, WHITE

NOTICE_DEPTH = 56  # how far down the window a short notice reaches
_SHEET = "#0d0c12"
SIDESTEP = 0.12  # the share of a tooltip by which each later side must hide less
PROMPT_WEIGHT = 4  # how much worse it is to hide what the status line asks for than a card


def focus_ring(c: Canvas, control: Control) -> None:
    """Four corners, a shape that no highlight has. On a hexagon they keep off its neighbours."""
    rect = control.rect.scale_by(0.66, 0.8) if control.covers else control.rect.inflate(9, 9)
    rect = rect.clip(c.rect.inflate(-7, -7))  # whole, even at the window's edge
    arm = min(14, (0.26 if control.covers else 0.36) * min(rect.size))
    for x, y in (rect.topleft, rect.topright, rect.bottomleft, rect.bottomright):
        if any(arrow.collidepoint(x, y) for arrow in c.offer.arrows):
            continue
        across, down = math.copysign(arm, rect.centerx - x), math.copysign(arm, rect.centery - y)
        for colour, line in ((BLACK, 7), (WHITE, 4)):
            c.path([(x + across, y), (x, y), (x, y + down)], colour, line)


def highlight(c: Canvas, rect: FRect, colour: str, with_pointer: bool) -> None:
    """The pointer tells it from a selection, whatever colours one sees."""
    c.box(rect.inflate(12, 12), None, shapes.faded(colour, 0.3), 13, 6)
    c.box(rect.inflate(7, 7), None, colour, 11, 2.5)
    if with_pointer:
        c.put(shapes.pointer(c.px(20), colour), rect.move(0, -1).midtop)


def place_beside(about: FRect, box: FRect, window: FRect, offer: Offer) -> FRect:
    """Above if that hides little, and otherwise on the side where it hides least of the cards, controls and prompt."""
    near = about.inflate(14, 14)
    sides = {"midbottom": near.midtop, "midtop": near.midbottom, "midleft": near.midright, "midright": near.midleft}
    places = [box.move_to(**{side: point}).clamp(window) for side, point in sides.items()]
    things = [*offer.wholes, *(control.rect for control in offer.controls.values() if not control.rect.contains(about))]
    things += [offer.notice_area] * PROMPT_WEIGHT if offer.notice_area else []
    bar = offer.notice_area and offer.notice_area.inflate(2 * window.w, 0)  # with whose turn it is, and the buttons

    def hidden(place: FRect, thing: FRect) -> float:
        return math.prod(place.clip(thing).size)

    def harm(place: FRect) -> float:
        share = (sum(hidden(place, thing) for thing in things) + 20 * hidden(place, about)) / math.prod(box.size)
        return share + bool(bar and place.colliderect(bar)) + SIDESTEP * places.index(place)

    return min(places, key=harm)


def tooltip(c: Canvas, about: FRect, words: object) -> None:
    width, height = c.measure(words, 13, width=280)
    box = place_beside(about, FRect(0, 0, width + 22, height + 14), inset(c.rect, 4), c.offer)
    c.float_above()
    c.halo(box, shapes.faded(BLACK, 0.7), 8)
    c.box(box, _SHEET, c.theme.soft, 6)
    c.text(words, inset(box, 10, 6), 13)


def notice(c: Canvas, words: object, icon: str, colour: str) -> None:
    if area := c.offer.notice_area:
        box = FRect(area.topleft, (area.w, max(area.h, c.measure(words, 14, "bold", area.w - 62)[1] + 10)))
    else:
        width, height = c.measure(words, 14, "bold", 680)
        box = FRect(0, 0, width + 62, max(NOTICE_DEPTH - 6, height + 10)).move_to(midtop=(c.rect.centerx, 6))
    c.float_above()
    c.halo(box, shapes.faded(BLACK, 0.8), 14)
    c.box(box, _SHEET, colour, 10, 1.5)
    room = inset(box, 14, 4)
    c.icon(icon, cut_left(room, 22, 10).center, 22, colour)
    c.text(words, room, 14, "bold")
