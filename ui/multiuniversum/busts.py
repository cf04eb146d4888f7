"""The scientists, large, under the best worlds that they sealed: beside a result, and in a lab."""

from collections.abc import Sequence

from pygame import FRect, Surface

from game.multiuniversum.rules import MultiuniversumRules
from game.multiuniversum.scoring import lost_portals
from game.multiuniversum.table import MultiuniversumTable, without
from ui import sprites
from ui.kit import shapes
from ui.kit.canvas import Canvas
from ui.kit.ornaments import draw_corners
from ui.multiuniversum import art, faces
from ui.sprites import Size, cached

CORNER = 10
SHAPE = 0.66  # width over height; in a wider picture things grow no larger
TROPHY = 0.36  # of the width
ORBS = (((0.5, 0.18), 0.46), ((0.18, 0.35), 0.29), ((0.82, 0.35), 0.29))  # centres and sizes, in parts of the picture
APART = 0.5  # of a bust's width, between two who share a win
FEET = 0.08  # of the height, under busts that share a win, which are smaller

Sitter = tuple[str, str]  # the name of their portrait, and their colour


def best_worlds(table: MultiuniversumTable, winners: Sequence[str]) -> tuple[str, ...]:
    """Of those that scored, the best first."""
    scored = [portal for seat in winners for portal in without(table.sealed[seat], *lost_portals(table, seat))]
    return tuple(sorted(scored, key=lambda portal: -table.rules.portals[portal].points)[: len(ORBS)])


def draw_winners(c: Canvas, rect: FRect, table: MultiuniversumTable, winners: Sequence[str]) -> None:
    rules = table.rules
    sitters = tuple((faces.sitter(rules, seat, seat == table.automaton), rules.seat_colour(seat)) for seat in winners)
    c.fill(_picture(rules, sitters, best_worlds(table, winners), c.size(rect), c.px(CORNER)), rect)
    c.box(rect, None, c.theme.accent, CORNER)
    draw_corners(c, rect)


def draw_scientist(c: Canvas, rect: FRect, table: MultiuniversumTable, seat: str) -> None:
    rules = table.rules
    sitter = faces.sitter(rules, seat, seat == table.automaton), rules.seat_colour(seat)
    c.fill(_close_up(rules, sitter, best_worlds(table, [seat])[:2], c.size(rect), c.px(8)), rect)


@cached
def _close_up(rules: MultiuniversumRules, sitter: Sitter, worlds: tuple[str, ...], size: Size, radius: int) -> Surface:
    surface, (width, height) = art.laboratory(size), size
    for world, centre in zip(worlds, ((0.15, 0.3), (0.85, 0.3)), strict=False):
        sprites.centred(surface, art.orb(rules.portals[world].picture, world, round(0.2 * width)), centre)
    bust = art.bust(*sitter, round(min(1.1 * height, 0.85 * width)))
    sprites.centred(surface, sprites.glow(round(1.2 * bust.width), shapes.faded(sitter[1], 0.7)))
    surface.blit(bust, bust.get_rect(midtop=(width / 2, max(0, height - bust.height))))
    shade = shapes.fade((width, round(0.25 * height)), faces.NIGHT)
    surface.blit(shade, (0, height - shade.height))
    return shapes.cropped(surface, radius)


@cached
def _picture(
    rules: MultiuniversumRules, sitters: tuple[Sitter, ...], worlds: tuple[str, ...], size: Size, radius: int
) -> Surface:
    surface, unit = art.laboratory(size), min(size[0], SHAPE * size[1])
    for world, (centre, share) in zip(worlds, ORBS, strict=False):
        sprites.centred(surface, art.orb(rules.portals[world].picture, world, round(share * unit)), centre)
    _paint_sitters(surface, sitters)
    trophy = sprites.award("trophy", round(TROPHY * unit))
    surface.blit(trophy, trophy.get_rect(midbottom=(size[0] / 2, 0.985 * size[1])))
    return shapes.cropped(surface, radius)


def _paint_sitters(surface: Surface, sitters: Sequence[Sitter]) -> None:
    others, (whole_width, height) = len(sitters) - 1, surface.size
    width, bottom = min(0.54 * height, whole_width / (1 + APART * others)), round(height * (1 - FEET * others))
    for index, (name, colour) in enumerate(sitters):
        bust = art.bust(name, colour, round(width))
        spot = bust.get_rect(midbottom=(whole_width / 2 + (index - others / 2) * APART * width, bottom))
        light = sprites.glow(round(1.3 * width), shapes.faded(colour, 0.7))
        surface.blit(light, light.get_rect(center=spot.center))
        surface.blit(bust, spot)
    shade = shapes.fade((whole_width, round(0.4 * width)), faces.NIGHT)
    surface.blit(shade, (0, bottom - shade.height))
    surface.fill(faces.NIGHT, (0, bottom, whole_width, height - bottom))
