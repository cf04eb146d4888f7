"""The menu's backdrop, each game's title picture and the app's icon."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from PIL import Image, ImageOps

from game import load_rules
from game.paths import ASSETS
from tools.art import coins, machines, marks, paths, portraits, room
from tools.art.canvas import Canvas
from tools.art.fields import bell, noise_at, ramp, rgb, sampled, smooth
from tools.art.laboratory import CYAN, METAL, vortex
from tools.art.lighting import Lamp, place_lit
from tools.art.paths import limb, oval, polar, regular, spokes
from tools.art.portraits import lit
from tools.art.scenery import motes, nebula, sun
from tools.art.studio import Camera, photograph
from tools.art.table import GOLD, astrolabe
from tools.art.wizard import wizard
from ui.elements.art import board_extent

SIZE = 1600, 1100
COIN_PITCH = 30
FORESHORTENING = 1.25
# The stacks on the title's board, from the back: q, r, height and element.
POSITION = (
    (-1, -2, 1, "ice"),
    (2, -3, 2, "wind"),
    (-3, 1, 2, "earth"),
    (3, -1, 1, "lightning"),
    (0, 0, 3, "fire"),
    (-2, 2, 1, "water"),
    (1, 1, 2, "ice"),
)


def _sprite(name: str) -> Image.Image:
    return Image.open(ASSETS / "sprites" / name).convert("RGBA")


def seat_colours(game: str) -> dict[str, str]:
    rules = load_rules(game)
    return {seat: rules.seat_colour(seat) for seat in rules.seats}


def _lay(c: Canvas, name: str, horizon: float, middle: float, width: float) -> None:
    """Lays a sprite flat in perspective: `width` wide where its centre is, at height `middle`."""
    picture = np.asarray(_sprite(name), np.float32) / 255
    away = (middle - horizon) / np.maximum(c.y - horizon, 1)
    rows, columns = picture.shape[:2]
    seen = sampled(
        picture, columns * (0.5 + (c.x - c.width / 2) * away / width), rows * (0.5 + FORESHORTENING * (1 - away))
    )
    c.paint(seen[..., 3], seen[..., :3])


def menu() -> Image.Image:
    c = Canvas("menu", 2560, 1440)
    c.wash(c.down("#0b0a1c #12102a #090814"))
    nebula(c, "#8a3414", c.halo(0, 85, 130), 0.75)
    nebula(c, "#12589c", c.halo(178, 20, 130), 0.5)
    nebula(c, "#38186c", bell(c.y + 0.4 * c.x, 85, 34), 0.3)
    c.light(c.specks(900, 0.13), "#c8d0f0", 0.6)
    c.light(astrolabe(c, 6, 62, 58) * smooth(c.x, 70, 0), "#d8a050", 0.16)
    c.light(smooth(c.distance(176, 36), 62, 10), vortex(c, 176, 36, 56, "#000000 #0c1438 #185088 #3080a8"), 0.26)
    c.light(c.stroke(oval(176, 36, 47) + oval(176, 36, 50) + spokes(176, 36, 47, 50, 90), 0.16), CYAN, 0.12)
    return c.finish(0, 0.35)


def study(c: Canvas, lefts: Sequence[float]) -> None:
    """A stone wall with a great round window on the night, and a bookcase at each of `lefts`."""
    middle = c.width / 2
    course, within = np.divmod(c.y / 6, 1)
    blocks = smooth(abs(within - 0.5), 0.5, 0.42) * smooth(abs((c.x / 12 + course * 0.37) % 1 - 0.5), 0.5, 0.46)
    c.wash(ramp(0.2 + 0.2 * blocks + 0.3 * c.slope(0.4 * blocks + c.noise(3)), "#060510 #181428 #38304c"))
    window = c.paint(oval(middle, 34, 33), c.down("#0a1238 #182c70 #385098", 0, 66))
    nebula(c, "#5878c8", window, 0.4)
    c.light(window * c.specks(900, 0.2), "#ffffff")
    sun(c, middle, 27, 17, "#c0d0f0 #7890d0", "#101c40")
    tracery = oval(middle, 34, 25) + "".join(oval(*polar(middle, 34, 29, turn), 4) for turn in range(0, 360, 20))
    c.solid(
        np.maximum(c.stroke(tracery, 0.7), c.stroke(oval(middle, 34, 34), 2.6)), "#060510 #201c34 #585070", 0.6, rim=0.1
    )
    for left in lefts:
        for shelf in (22, 42, 62):
            for first, tones in enumerate(
                ("#0c0406 #3c1418 #784030", "#04080c #142838 #385060", "#0c0804 #382810 #786030")
            ):
                books = (paths.rect(left + 2.9 * n, shelf, 2.5, -c.rng.uniform(9, 15)) for n in range(first, 9, 3))
                spines = c.solid("".join(books), tones, 0.6, rim=0)
                c.paint(spines * (bell(c.y, shelf - 2 - first / 2, 0.2) + bell(c.y, shelf - 7.5, 0.3)), "#a87c2e", 0.6)
            c.solid(c.cast(paths.rect(left - 1, shelf, 28, 2), 1), "#0c0604 #30190c #684020", 0.5, rim=0)


def orb(c: Canvas, x: float, y: float, name: str, colour: str) -> None:
    distance, angle = c.distance(x, y), c.angle(x, y)
    flames = noise_at(2.6 * np.sin(angle + distance / 9) + x, 2.6 * np.cos(angle + distance / 9) + distance / 5, 4)
    c.light(
        np.exp(-np.maximum(distance - 6, 0) / (0.4 + 6 * flames**3)) + 0.3 * c.halo(x, y, 16), rgb(colour) ** 1.5, 0.9
    )
    c.paint(c.disc(x, y, 6.2), rgb(colour) * (0.12 + 0.9 * (distance / 6.2) ** 5)[..., None])
    c.shine(
        c.svg(f'<g transform="translate({x - 4.2} {y - 4.2}) scale(.084)">{marks.ELEMENTS[name]}</g>'),
        rgb(colour),
        0.5,
        0.7,
    )
    c.light(bell(c.distance(x - 2.6, y - 4, 0.6), 0, 1.3), "#ffffff", 0.45)


def _current(c: Canvas, orbs: Sequence[tuple[float, float]], colours: Sequence[str]) -> None:
    """Threads of light that run up from the orb in each of the wizard's hands, through the others on that side."""
    for half, hues in ((orbs[:3], colours[:3]), (orbs[:2:-1], colours[:2:-1])):
        for ((x, y), (to_x, to_y)), colour in zip(pairwise(half), hues[1:], strict=True):
            bends = c.rng.uniform(-5, 5, (5, 2))
            threads = (f"M{x} {y}C{x + a} {y - 6} {to_x + b} {to_y + 8} {to_x} {to_y}" for a, b in bends)
            c.shine(c.stroke("".join(threads), 0.12), colour, 0.8, 0.75)


def candle(c: Canvas, x: float, foot: float, height: float) -> None:
    top = foot - height
    c.solid(c.cast(oval(x, foot, 4.6, 1.5), 0.8), GOLD, 0.6, rim=0)
    drips = "".join(
        limb([(x + side, top), (x + side, top + c.rng.uniform(2, 6))], 1.2, 0.7) for side in (-1.9, -0.4, 1.9)
    )
    wax = c.solid(paths.rect(x - 2, top, 4, height) + drips, "#382010 #a07848 #e8c890", 1, rim=0)
    c.light(wax * c.halo(x, top, 7) + 0.45 * c.halo(x, top - 2, 20), "#ff9030", 0.8)
    c.shine(f"M{x} {top - 5.5}q2.2 4.6 0 5.2q-2.2 -.6 0 -5.2Z", "#ffb040", 0.8, 1.3)
    c.light(bell(c.distance(x, top - 1.8, 2), 0, 0.7), "#ffffff")


def elements() -> Image.Image:
    c = Canvas("elements", *SIZE)
    middle, colours = c.width / 2, seat_colours("elements")
    study(c, (0, c.width - 26))
    c.shade(1 - 0.7 * bell(c.y, 68, 13))
    lamps = (
        Lamp(middle - 16, 40, 22, "#ffd0a0", 1.35, 50),
        Lamp(middle - 40, 40, 9, "#ff6020", 1.3, 30),
        Lamp(middle + 40, 40, 9, "#ffd040", 1.1, 30),
        Lamp(middle + 20, 4, -4, "#80a8ff", 2.6),
    )
    place_lit(c, lit(wizard, "#4636a8", round(96 * c.scale), (-54, -24, 212, 170)).image(), middle, 39.5, 96, lamps)
    c.shade(1 - 0.5 * bell(c.y, 68, 7))
    top = c.cast(c.inside(65 - c.y), 2)
    away = 60 / np.maximum(c.y - 20, 1)
    c.paint(
        top,
        ramp(
            noise_at((c.x - middle) * away / 40, 42 * away) * (0.4 + c.halo(middle, 80, 130)), "#120804 #40220f #86542b"
        ),
    )
    _lay(c, "boards/4.webp", 22, 81, 104)
    c.light(c.halo(middle, 78, 50, 0.4), "#ffb060", 0.3)
    camera = Camera((256, 256), 2.9, COIN_PITCH, 0.7)
    stacks = {height: photograph(coins.stack_parts(height), camera) for height in coins.METALS}
    for q, r, height, name in POSITION:
        cells_wide, cells_high = board_extent(4)
        away = 1 - math.sqrt(3) * (r + q / 2) / cells_high / FORESHORTENING
        right, y, width = 104 * 1.5 * q / cells_wide / away, 22 + 59 / away, 14 / away
        c.place(stacks[height].painted(colours[name]), middle + right, y - 0.2 * width, width)
        face = y - width / camera.span * height * coins.THICKNESS * math.cos(math.radians(COIN_PITCH))
        place = f"translate({middle + right} {face}) scale({width / 260} {width / 520}) translate(-50 -50)"
        ink = "#283040" if rgb(colours[name])[1] > 0.7 else "#fffaf0"
        c.paint(c.cast(c.svg(f'<g transform="{place}">{marks.ELEMENTS[name]}</g>'), 0.15), ink)
    arc = ((-40, 41), (-40, 24), (-27, 11.5), (27, 11.5), (40, 24), (40, 41))
    _current(c, [(middle + right, y) for right, y in arc], list(colours.values()))
    for (right, y), (name, colour) in zip(arc, colours.items(), strict=True):
        orb(c, middle + right, y, name, colour)
    for x, foot, height in ((14, 76, 15), (7, 82, 9), (c.width - 12, 78, 13)):
        candle(c, x, foot, height)
    motes(c, 150, "#ffb860", 0.26, 5, 80)
    return c.finish(0.25, 0.45)


def rift(c: Canvas, world: str, x: float, y: float, radius: float, colour: str) -> None:
    """A round rift with a world in it."""
    picture = np.asarray(_sprite(f"portals/{world}.webp"), np.float32)[..., :3] / 255
    zoom = len(picture) / (2.3 * radius)
    distance, angle = c.distance(x, y), c.angle(x, y)
    wisps = noise_at(3 * np.sin(angle + distance / 5) + x, 3 * np.cos(angle + distance / 5) + distance / 3, 4)
    c.light(
        np.exp(-np.maximum(distance - radius, 0) / (0.3 + 0.6 * radius * wisps**3)) + 0.3 * c.halo(x, y, 2 * radius),
        colour,
        0.9,
    )
    c.paint(c.disc(x, y, radius), sampled(picture, (c.x - x + 1.15 * radius) * zoom, (c.y - y + 1.1 * radius) * zoom))
    c.light(bell(distance, radius, 0.35) + 0.5 * bell(distance, radius, 1.2), 0.3 + 0.7 * rgb(colour))


def gate(c: Canvas, x: float, y: float) -> None:
    distance = c.distance(x, y)
    c.light(c.halo(x, y, 52), "#2060d0", 0.85)
    c.paint(c.disc(x, y, 27), vortex(c, x, y, 30, "#140838 #4020a0 #2888f0 #90f0ff #ffffff"))
    c.solid(
        c.cast(c.inside(abs(distance - 29) - 3), 1),
        METAL,
        0.9,
        0.25 * smooth(abs(np.sin(15 * c.angle(x, y))), 0, 0.1) + 0.2 * c.noise(2),
        0.3,
    )
    c.solid(c.cast(c.stroke(spokes(x, y, 28, 32, 10, 18), 4), 0.6), METAL, 0.6, rim=0.3)
    c.shine(c.stroke(spokes(x, y, 28.5, 31.5, 10, 18), 0.9), "#ffb347", 0.6)
    c.shine(c.stroke(oval(x, y, 26), 0.6), CYAN, 1.2, 1.2)


def _bench(c: Canvas, places: Sequence[tuple[float, int]], colours: Sequence[str]) -> None:
    """The ring's near edge, with each scientist's transformer on it."""
    middle, builds = c.width / 2, list(machines.MACHINES.values())
    c.shade(1 - 0.72 * smooth(c.y, 55, 70))  # so that a machine stands out from the coat of its colour
    edge = c.distance(middle, 108, 0.36)
    c.paint(c.cast(c.inside(edge - 112), 2), c.down("#16305c #06102c", 66, 90))
    c.shine(bell(edge, 110, 0.9), CYAN, 0.8, 0.7)
    c.light(bell(edge, 98, 0.5), CYAN, 0.25)
    for x, seat in places:
        y = 68 + ((x - middle) / 24) ** 2
        c.light(c.halo(x, y + 8, 14, 0.4), colours[seat], 0.7)
        c.place(machines.machine(builds[seat]).painted(colours[seat]), x, y, 21)


def multiuniversum() -> Image.Image:
    c = Canvas("multiuniversum", *SIZE)
    middle, colours = c.width / 2, list(seat_colours("multiuniversum").values())
    c.rim = "#80d8ff"
    c.place(room.wall(c.rows // 2).image(), 40, 50, 450)
    c.colour = 0.6 * c.blur(c.colour, 0.3)
    gate(c, middle, 33)
    c.rays(middle, 33, "#70c8ff", 0.45, 70)
    rifts = (
        ("floating_isles", -43, 15, 11, "#58c8ff"),
        ("twin_suns", 43, 15, 11, "#ff8838"),
        ("kraken_trench", -62, 27, 7, "#30e0b0"),
        ("giant_fungi", 62, 27, 7, "#e060f0"),
    )
    for world, right, y, radius, colour in rifts:
        rift(c, world, middle + right, y, radius, colour)
    motes(c, 160, "#70d0ff", 0.3, 0, 75)
    sitters, places = (
        list(portraits.SITTERS.values()),
        ((3, -50, 36), (4, 50, 36), (1, -27, 27), (2, 27, 26), (0, 0, 24)),
    )
    for seat, right, top in places:
        width = 47 - abs(right) / 6
        picture = lit(sitters[seat], colours[seat], round(1.4 * width * c.scale), (-34, -2, 168, 160)).image()
        picture = ImageOps.mirror(picture) if right > 0 else picture
        leaning = picture.rotate(-right / 5, Image.Resampling.BICUBIC, center=(picture.width / 2, 0.6 * picture.height))
        lamps = (
            Lamp(middle - 8 + 0.75 * right, top + 6, 34, "#ffe8d8", 1.35, 75),
            Lamp(middle + right, 76, 8, colours[seat], 0.5, 18),
            Lamp(middle, 22, -7, "#60c8ff", 2.3, 70),
        )
        place_lit(c, leaning, middle + right, top + width * 2 / 3, 1.4 * width, lamps)
    _bench(c, [(middle + 1.02 * right, seat) for seat, right, _ in places], colours)
    return c.finish(0.15, 0.35)


def icon() -> Image.Image:
    """A flame in a portal, framed as a cell of the board."""
    c = Canvas("icon", 512)
    cell = regular(50, 50, 43, 6)
    c.paint(cell, vortex(c, 50, 52, 46, "#0c0630 #301880 #2870e8 #70e0ff #e8ffff"))
    flame = c.svg(f'<g transform="translate(25 22) scale(.5 .53)">{marks.FLAME}</g>')
    c.paint(c.blur(flame, 3), "#0c0630", 1.7)
    c.solid(flame, "#c82808 #ff8c1c #ffe890", 2.5, rim=0.3)
    c.solid(c.cast(c.stroke(cell, 8), 1.2), GOLD, 1.5, rim=0.3)
    return c.image()


RECIPES = {
    "backdrops/menu.webp": menu,
    "titles/elements.webp": elements,
    "titles/multiuniversum.webp": multiuniversum,
    "icon.png": icon,
}
