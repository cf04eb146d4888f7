"""The wizard's table: its wood, the stone boards and the scrolls, with the things that lie round them."""

import math
from functools import partial

import numpy as np
from PIL import Image

from tools.art import papers, paths, sparks, vessels
from tools.art.canvas import Canvas
from tools.art.fields import Field, bell, mix, noise_at, ramp, smooth, unit
from tools.art.paths import oval, polar
from tools.art.solids import ball, box, drum, hoop, rod
from tools.art.studio import BRASS, Camera, Material, Parts, Piece, photograph
from ui.elements.art import board_extent

ROOT_3 = math.sqrt(3)
GOLD = "#4a3210 #a87c2e #e2bd68 #fff3c4"
PARCHMENT = Material("#f6d9a0", gloss=0.05, glow=0.1, wear=0.1)
WALNUT = Material("#5d331c", gloss=0.8, wear=0.4)


def astrolabe(c: Canvas, x: float, y: float, radius: float) -> Field:
    """The lines of a wizard's diagram."""
    rings = "".join(oval(x, y, radius * share) for share in (1, 0.98, 0.87, 0.83, 0.5, 0.47, 0.18))
    moons = "".join(oval(*polar(x, y, 0.665 * radius, 60 * n), 0.165 * radius) for n in range(6))
    ticks = paths.spokes(x, y, 0.83 * radius, 0.87 * radius, 120) + paths.spokes(
        x, y, 0.18 * radius, 0.83 * radius, 6, 30
    )
    script = paths.rune_ring(c.rng, x, y, 0.925 * radius, 0.06 * radius)
    return c.stroke(rings + moons + ticks + script + paths.star(x, y, 0.47 * radius, 0.18 * radius, 12), radius / 230)


def planks(c: Canvas, breadth: float) -> None:
    plank, across = np.divmod(c.y + 0.3 * breadth, breadth)
    along = c.x + 173 * plank
    figure = noise_at(along / 62, (c.y + 40 * plank) / 11, 3)
    rings = (14 * figure + c.y / 2.6 + 0.5 * c.noise(0.8, 2, 14)) % 1
    fibre = c.noise(0.3, 2, 26)
    tone = 0.12 + 0.22 * smooth(rings, 0, 0.8) * smooth(rings, 1, 0.85) + 0.3 * fibre + 0.3 * figure
    c.wash(ramp(tone + 0.05 * np.sin(5 * plank), "#120804 #30190c #583219 #86542b"))
    seam = np.minimum(across, breadth - across) + 0.2 * (c.noise(3, 3) - 0.5)
    c.shade(0.25 + 0.75 * smooth(seam, 0, 0.3))
    c.light(bell(across, 0.38, 0.12) * fibre, "#8a5a30", 0.35)


def backdrop() -> Image.Image:
    c = Canvas("table", 2560, 1440)
    planks(c, 21)
    scratches = "".join(
        paths.line([(x, y), polar(x, y, reach, turn)])
        for x, y, reach, turn in c.rng.uniform(0, (178, 100, 7, 360), (110, 4))
    )
    c.light(c.stroke(scratches, 0.06), "#a87848", 0.14)
    diagram = (astrolabe(c, 8, 88, 46) + astrolabe(c, 170, 10, 38)) * smooth(c.noise(6), 0.2, 0.6)
    c.paint(c.shift(diagram, 0.1, 0.1), "#000000", 0.45)
    c.paint(diagram, "#c8964a", 0.36)
    c.colour *= ramp(c.distance(80, 44, 0.66) / 112, "#fff6e4 #e0d0c0 #948490 #48425c")
    c.light(c.halo(40, -8, 70), "#ff9a3c", 0.13)
    return c.finish(0, 0.15)


def _hexagon(x: Field, y: Field) -> Field:
    """How far a point lies from the origin, measured to the sides of a flat-topped hexagon."""
    return np.asarray(np.maximum(abs(y), (ROOT_3 * abs(x) + abs(y)) / 2))


def _nearest_cell(x: Field, y: Field) -> tuple[Field, Field]:
    """The axial coordinates of the cell that holds each point, which is given in cells."""
    exact = np.stack([x / 1.5, y / ROOT_3 - x / 3, -y / ROOT_3 - x / 3])
    whole = np.round(exact)
    whole -= (np.arange(3)[:, None, None] == abs(whole - exact).argmax(0)) * whole.sum(0)
    return whole[0], whole[1]


def _notches(c: Canvas, radius: int, cell: float) -> Field:
    """A fan of leaves in each notch between the outer cells."""
    leaves = ""
    for angle in range(30, 360, 60):
        middle = polar(c.width / 2, 50, (1.5 * radius + 1.1) * cell, angle)
        for n in range(radius):
            root = polar(*middle, ROOT_3 * cell * (n - (radius - 1) / 2), angle + 90)
            for turn, reach in ((0, 0.46), (-42, 0.36), (42, 0.36), (-78, 0.56), (78, 0.56)):
                way = angle + 180 + turn
                sides = [polar(*root, 0.62 * reach * cell, way + lean) for lean in (-13, 13)]
                leaves += paths.polygon([root, sides[0], polar(*root, reach * cell, way), sides[1]])
    return c.fill(leaves)


def _compass(c: Canvas, radius: int, cell: float) -> Field:
    """The diagram that is cut across the cells: rings of script, and a ray to each home."""
    x, outer, inner = c.width / 2, (1.5 * radius - 0.25) * cell, 0.62 * radius * cell
    rings = "".join(
        oval(x, 50, at) for at in (outer, outer - 0.1 * cell, outer - 0.68 * cell, inner, inner - 0.2 * cell)
    )
    script = paths.rune_ring(c.rng, x, 50, outer - 0.39 * cell, 0.36 * cell)
    rays = paths.star(x, 50, outer - 0.68 * cell, 0.42 * inner, 6) + paths.spokes(x, 50, 0, outer - 0.68 * cell, 6)
    ticks = paths.spokes(x, 50, inner - 0.2 * cell, inner, 72) + paths.spokes(x, 50, 0, inner, 6, 30)
    return c.stroke(rings + script + rays + ticks, 0.036 * cell)


def board(radius: int) -> Image.Image:
    width, height = board_extent(radius)
    c, cell = Canvas(f"board {radius}", round(2000 * width / height), 2000), 100 / height
    x, y = (c.x - c.width / 2) / cell, (c.y - 50) / cell
    q, r = _nearest_cell(x, y)
    steps = np.maximum(np.maximum(abs(q), abs(r)), abs(q + r))
    is_cell, is_home = steps <= radius, (steps == radius) & (q * r * (q + r) == 0)
    across, down = x - 1.5 * q, y - ROOT_3 * (r + q / 2)
    inset = ROOT_3 / 2 - _hexagon(across, down)
    slab = np.minimum(1.5 * radius + 1.6 - _hexagon(y, x), ROOT_3 * (radius + 0.5) + 0.58 - _hexagon(x, y))
    chips = 0.13 * np.maximum(c.noise(0.16 * cell, 3) - 0.62, 0)
    grit, cloud = c.noise(0.1 * cell, 3), c.noise(1.1 * cell, 5)
    veins = smooth(noise_at(x / 2.2 + 7 * q, y / 1.3 + 13 * r, 5, ridged=True), 0.8, 0.95)

    tile = smooth(inset - chips, 0.005, 0.04) * is_cell
    engraving = _compass(c, radius, cell) * smooth(inset, 0.07, 0.1) * is_cell * ~is_home
    frame = np.where(is_cell, 0, smooth(c.blur(is_cell.astype(np.float32), 0.04 * cell), 0.5, 0.05))
    relief = (
        0.075 * (smooth(inset - chips, -0.02, 0.12) * is_cell + frame)
        - 0.1 * is_home * smooth(inset, 0.12, 0.2)
        - 0.022 * c.blur(engraving, 0.014 * cell)
    )
    lit = c.slope(cell * (relief + 0.007 * grit + 0.035 * cloud))

    shade_of_cell = 0.06 * ((q - r) % 3 - 1) + 0.025 * np.sin(12.9 * q + 78.2 * r)
    stone = ramp(0.25 + 0.42 * cloud + 0.12 * grit + shade_of_cell + 0.2 * veins, "#22272b #3b4449 #586265 #8c908a")
    stone = mix(ramp(0.5 * cloud + 0.3 * grit + 0.3 * veins, "#0c0b0e #1e1a1e #463c38"), stone, tile)
    rays = smooth(np.cos(24 * np.arctan2(across, down)), -0.3, 0.3)
    stone = mix(stone, ramp(0.4 * cloud + 0.4 * rays, "#08070e #171526 #38334e"), is_home * smooth(inset, 0.1, 0.13))
    stone *= ((0.3 + 0.7 * np.maximum(tile, frame)) * (1 + 1.05 * lit) * (1 - 0.22 * engraving))[..., None]

    outline = c.inside(-slab * cell)
    c.paint(c.shift(c.blur(outline, 0.06 * cell), 0.03 * cell, 0.1 * cell), "#000000", 0.9)
    c.paint(c.shift(outline, 0, 0.08 * cell), "#20150a")
    c.paint(outline, stone)
    c.paint(engraving * (0.6 + 0.4 * smooth(cloud, 0.3, 0.6)), "#d0ac60", 0.26)

    bezel = is_home * c.inside((abs(inset - 0.085) - 0.055) * cell)
    fillet = c.inside((abs(slab - 0.45) - 0.016) * cell)
    gilding = unit(bezel + (fillet + 0.85 * _notches(c, radius, cell)) * frame)
    c.cast(gilding, 0.02 * cell, 0.8)
    c.paint(gilding, ramp(0.1 + 0.55 * cloud + 0.6 * c.slope(0.08 * cell * c.blur(gilding, 0.02 * cell)), GOLD))
    _bind(c, slab, cell, cloud)
    c.colour *= 1.14 * ramp(c.distance(0.38 * c.width, 34) / 72, "#fff2dc #ece6e0 #b4b6c8")
    return c.image()


def _bind(c: Canvas, slab: Field, cell: float, cloud: Field) -> None:
    """The bronze band round the slab: a plait between two beads. `slab` is the way in from its edge, in cells."""
    side = np.round(c.angle(c.width / 2, 50) / (math.pi / 3) - 0.5) * math.pi / 3 + math.pi / 6
    along = ((c.x - c.width / 2) * np.cos(side) + (c.y - 50) * np.sin(side)) / cell
    wave = 0.068 * np.sin(11 * along)
    strands = [
        smooth(abs(slab - 0.195 + sign * wave), 0.048, 0.005) * (0.8 + 0.2 * sign * np.cos(11 * along))
        for sign in (-1, 1)
    ]
    raised = np.maximum.reduce([*strands, smooth(abs(slab - 0.04), 0.06, 0), smooth(abs(slab - 0.34), 0.04, 0)])
    tone = raised * (0.12 + 0.55 * cloud) + 0.5 * c.slope(0.045 * cell * raised)
    band = c.cast(c.inside((abs(slab - 0.185) - 0.185) * cell), 0.02 * cell, 0.8)
    c.paint(band, ramp(0.11 + 1.12 * tone, "#0e0a06 #4a3214 #94702e #d0ac5c #fff0c0"))


def sheet() -> Image.Image:
    c = Canvas("parchment", 900, 400)
    sag = 1.8 * np.sin(np.pi * c.x / c.width)
    nicks = 1.6 * c.noise(9) + 14 * np.maximum(c.noise(30, 3, 0.12) - 0.74, 0)
    inset = np.minimum(c.y - 5.5 - sag, 93.5 - 0.4 * sag - c.y) - nicks
    paper = c.cast(c.inside(-inset), 1.5, 0.6)
    age = 0.5 * smooth(inset + 10 * (c.noise(14) - 0.5), 11, -3) + 0.55 * smooth(abs(c.x / c.width - 0.5), 0.41, 0.51)
    c.paint(
        paper, ramp(age + 0.24 * c.noise(30, 6) + 0.07 * c.noise(1, 2, 3) - 0.04, "#f8ecca #e6cd98 #b88c50 #6a4420")
    )
    c.shade(1 + 0.5 * c.slope(c.noise(22, 5)))
    return c.image()


def silk() -> Image.Image:
    """The brocade that a sheet is mounted on, in grey for the game to dye."""
    c = Canvas("silk", 590, 260)
    inset = 46 - abs(c.y - 49.5) - 0.8 * np.sin(np.pi * c.x / c.width)
    weave = smooth(np.cos(2 * c.x) * np.cos(inset), 0, 0.5)
    sheen = 0.42 + 0.4 * c.noise(60, 2, 0.5) + 0.08 * weave - 0.4 * smooth(abs(c.x / c.width - 0.5), 0.38, 0.5)
    c.paint(c.cast(c.inside(-inset), 1.6, 0.8), ramp(sheen + 0.4 * bell(inset, 0.8, 1), "#000000 #ffffff"))
    return c.image()


def seal() -> Piece:
    """A blob of wax, pressed flat in the middle."""
    rng = np.random.default_rng(5)
    wax = drum(0.82, 0, 0.2, 0.1)
    for turn in range(0, 360, 45):
        wax = wax.melt(
            drum(rng.uniform(0.24, 0.34), 0, 0.18, 0.09).at(near=0.66).turned(turn + rng.uniform(0, 22)), 0.1
        )
    wax = wax.melt(hoop(0.74, 0.08).at(up=0.2), 0.08) - drum(0.67, 0.08, 1)
    return photograph([(wax, Material(None, gloss=1))], Camera((128, 128), 2.3, 84, 0.5, cast=0))


def _spindle(reach: float, radius: float) -> Parts:
    """An upright rod with a turned knob at each end."""
    knob = ball(0.78 * radius).at(up=reach + 1.05 * radius) | rod((0, 0, 0), (0, reach + radius, 0), 0.45 * radius)
    collar = drum(1.12 * radius, reach, reach + 0.3 * radius, 0.02)
    return [(knob | knob.rolled(180), WALNUT), (collar | collar.rolled(180), BRASS)]


def roller() -> Image.Image:
    """The game stretches its middle half."""
    finial = drum(0.27, 0.66, 0.75, 0.035) | drum(0.1, 0.7, 0.9) | ball(0.17).stretched(1, 0.8, 1).at(up=0.9)
    parts = [(drum(0.235, -0.68, 0.68), Material("#dcbc80", gloss=0.1)), (finial | finial.rolled(180), BRASS)]
    return photograph(parts, Camera((72, 264), 0.58, 3, 0.5, floor=False)).base


def shut() -> Image.Image:
    """Rolled up, tied and sealed."""
    roll = drum(0.24, -0.9, 0.9) | drum(0.2, -0.89, 0.89, 0.01).at(0.045, 0, 0.035)
    tails = box(0.055, 0.2, 0.01, 0.01).rolled(-24).at(0.11, -0.26, 0.27).paired()
    seal = (drum(0.16, 0, 0.05) | hoop(0.15, 0.035).at(up=0.045) | ball(0.03).at(0, 0.05, 0.065).around(6)).pitched(90)
    parts = [
        *((solid.rolled(90), material) for solid, material in [(roll, PARCHMENT), *_spindle(0.9, 0.17)]),
        (drum(0.262, -0.08, 0.08).rolled(90) | tails, Material("#701620", gloss=0.2)),
        (seal.at(near=0.27), Material("#b8261f", gloss=1)),
    ]
    picture = photograph(parts, Camera((640, 280), 2.6, 8, 0.43, floor=False)).base
    c = Canvas("shut", *picture.size)
    c.cast(np.asarray(picture.getchannel("A"), np.float32) / 255, 3)
    c.place(picture, c.width / 2, 50, c.width)
    return c.image()


RECIPES = {
    **{f"boards/{radius}.webp": partial(board, radius) for radius in range(3, 7)},
    **papers.RECIPES,
    **vessels.RECIPES,
    **sparks.RECIPES,
    "backdrops/elements.webp": backdrop,
    "scroll/sheet.webp": sheet,
    "scroll/silk.webp": silk,
    "scroll/seal.png": seal,
    "scroll/roller.png": roller,
    "scroll/shut.webp": shut,
}
