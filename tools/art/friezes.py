"""A long, low picture for each game. Its people stand in the middle, so that either end can be cut off."""

from functools import partial

import numpy as np
from PIL import Image, ImageOps

from tools.art import paths, portraits, rivals, room, titles, wizard
from tools.art.canvas import Canvas
from tools.art.fields import smooth
from tools.art.lighting import Lamp, place_lit
from tools.art.moods import MOODS
from tools.art.portraits import lit
from tools.art.scenery import motes

SIZE = 3600, 900  # of the canvas, from which a band is cut
TOP, FOOT = 14, 47.4


def _band(c: Canvas, bloom: float) -> Image.Image:
    """Darker towards its ends, where words go."""
    c.shade(1 - 0.55 * smooth(abs(c.x - c.width / 2), 90, 200))
    return c.finish(bloom, 0).crop((0, round(TOP * c.scale), c.columns, round(FOOT * c.scale)))


def elements() -> Image.Image:
    c = Canvas("elements frieze", *SIZE)
    middle, colours = c.width / 2, titles.seat_colours("elements")
    titles.study(c, lefts=[middle - 13 + side * (50 + 28 * bay) for side in (-1, 1) for bay in range(6)])
    c.solid(c.cast(paths.rect(0, 44, c.width, 9), 1), "#0c0604 #30190c #684020", 0.5, rim=0)
    for right in (-95, 143, 152):
        titles.candle(c, middle + right, 44.5, 9 + abs(right) % 5)
    sitters = (
        (partial(rivals.apprentice, rivals.APPRENTICES[0]), colours["fire"], -27, 30),
        (partial(rivals.journeyman, rivals.JOURNEYMEN[3]), colours["earth"], 27, 31),
        (wizard.master, "#4636a8", 0, 34),
    )
    for draw, colour, right, width in sitters:
        picture = lit(
            partial(draw, mood=MOODS["calm"]), colour, round(1.2 * width * c.scale), (-8, -8, 120, 120)
        ).image()
        lamps = Lamp(middle - 10 + right, 28, 20, "#ffd8b0", 1.45, 50), Lamp(middle + 20, 4, -4, "#80a8ff", 2.2)
        place_lit(c, ImageOps.mirror(picture) if right > 0 else picture, middle + right, 33.5, 1.2 * width, lamps)
    for right, (name, colour) in zip((-78, -55, 55, 78, 101, 124), colours.items(), strict=True):
        titles.orb(c, middle + right, 28, name, colour)
    motes(c, 260, "#ffb860", 0.22, TOP, FOOT)
    return _band(c, 0.25)


def multiuniversum() -> Image.Image:
    c = Canvas("multiuniversum frieze", *SIZE)
    middle, colours = c.width / 2, list(titles.seat_colours("multiuniversum").values())
    c.rim = "#80d8ff"
    c.place(room.wall(c.rows // 2).image(), middle, 34, 450)
    c.colour = np.float32(0.6) * c.blur(c.colour, 0.2)
    titles.gate(c, middle, 36)
    rifts = (
        ("floating_isles", -72, 11, "#58c8ff"),
        ("twin_suns", 72, 11, "#ff8838"),
        ("kraken_trench", -104, 8.5, "#30e0b0"),
        ("giant_fungi", 104, 8.5, "#e060f0"),
        ("frozen_aurora", 134, 7, "#60f0c0"),
        ("magma_forge", 162, 6, "#ff6020"),
    )
    for world, right, radius, colour in rifts:
        titles.rift(c, world, middle + right, 30, radius, colour)
    motes(c, 260, "#70d0ff", 0.25, TOP, FOOT)
    sitters = list(portraits.SITTERS.values())
    for seat, right in ((3, -40), (4, 40), (1, -21), (2, 21), (0, 0)):
        width = 40 - abs(right) / 9
        picture = lit(sitters[seat], colours[seat], round(width * c.scale), (-12, -2, 124, 124)).image()
        lamps = Lamp(middle - 8 + right, 24, 30, "#ffe8d8", 1.4, 75), Lamp(middle, 22, -7, "#60c8ff", 2.3, 70)
        picture = ImageOps.mirror(picture) if right > 0 else picture
        place_lit(c, picture, middle + right, 35 + abs(right) / 30, width, lamps)
    return _band(c, 0.15)


RECIPES = {"titles/elements_frieze.webp": elements, "titles/multiuniversum_frieze.webp": multiuniversum}
