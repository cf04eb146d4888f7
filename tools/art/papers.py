"""The painted things on the wizard's table: books, a quill and the cloth under the board."""

import math

import numpy as np
from PIL import Image

from tools.art import paths
from tools.art.canvas import Canvas
from tools.art.fields import Field, bell, mix, noise_at, ramp, smooth, unit
from tools.art.paths import line, oval, polar, rect
from tools.art.vessels import faded_out, inkwell

GILT = "#2e1e0a #7c5a22 #bc9648 #f0dca0"
PAPER = "#4a3018 #94744a #c0a676 #d6c294"
SEPIA = "#2c180c"
RUBRIC = "#7c1c14"


def gild(c: Canvas, mask: Field, depth: float, tones: str = GILT) -> None:
    """Raised metal, a little worn."""
    c.cast(mask, 0.7 * depth, 0.7)
    c.paint(mask, ramp(0.28 + 0.5 * c.noise(7) + 0.6 * c.slope(2.4 * depth * c.blur(mask, 0.6 * depth)), tones))


def _handwriting(rng: np.random.Generator, left: float, right: float, top: float, bottom: float) -> str:
    """Lines of a joined hand that says nothing."""
    words = ""
    for y in np.arange(top, bottom, 3.7):
        x = left
        while x < right - 2.5:
            loops = min(int(rng.integers(3, 9)), int((right - x) / 0.95))
            turn = np.linspace(0, loops, 8 * loops, endpoint=False)
            tall = rng.choice((0.7, 1, 1.1, 1.1, 2.3, -1.2), loops)[turn.astype(int)] * np.sin(np.pi * turn) ** 2
            along = x + 0.95 * turn + 0.3 * np.sin(math.tau * turn) + 0.3 * tall
            words += line(zip(along, y - tall, strict=True))
            x += 0.95 * loops + 1.3
    return words


def _lay(c: Canvas, flat: Canvas, at: paths.Point, zoom: float, turn: float, lift: float = 1) -> None:
    """Lays a flat painting on the table, turned and with its shadow."""
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    x, y = (c.x - at[0]) / zoom, (c.y - at[1]) / zoom / 0.92
    u, v = flat.width / 2 + x * cos + y * sin, 50 + y * cos - x * sin
    alpha = flat.read(flat.alpha, u, v)
    c.paint(c.shift(c.blur(alpha, 2 * lift), 1.6 * lift, 2.2 * lift), "#030104", 0.7)
    c.paint(c.shift(c.blur(alpha, 0.5), 0.2, 0.7 * lift), "#030104", 0.7)
    c.colour = c.colour * (1 - alpha[..., None]) + flat.read(flat.colour, u, v)
    c.alpha += (1 - c.alpha) * alpha


def _leather(c: Canvas, box: tuple[float, float, float, float], tones: str) -> None:
    """A book's board, with brass at its corners."""
    left, top, width, height = box
    board = smooth(c.blur(c.fill(rect(*box)), 0.8), 0.42, 0.58)
    c.solid(board, tones, 1, 0.22 * c.noise(0.9, 2) + 0.9 * c.noise(9), 0.1)
    c.shade(0.6 + 0.8 * c.noise(16))
    x, y = width / 2 - abs(c.x - left - width / 2), height / 2 - abs(c.y - top - height / 2)
    corners = c.inside(x + y + 1.2 * np.cos(0.8 * (x - y)) - 13) * c.inside(-0.3 - np.minimum(x, y))
    gild(c, corners * c.inside(0.9 - np.hypot(x - 3.6, y - 3.6)), 0.6)


def _spread() -> Canvas:
    """Two flat pages: a diagram of the six elements, and a spell."""
    c = Canvas("spread", 1000, 700)
    x, y = 42, 43
    c.wash(ramp(0.56 + 0.42 * c.noise(18, 6), PAPER))
    orbs = [polar(x, y, 13.4, 60 * n) for n in range(6)]
    rings = "".join(oval(x, y, radius) for radius in (23, 22.2, 17.8, 4.5))
    star = paths.regular(x, y, 13.4, 6) + paths.spokes(x, y, 4.5, 13.4, 6) + paths.spokes(x, y, 4.5, 17.8, 6, 30)
    c.paint(c.stroke(rings + star + paths.rune_ring(c.rng, x, y, 20, 2.7), 0.42), SEPIA, 0.85)
    for orb, wash in zip(orbs, ("#a04024", "#586c30", "#8cacb0", "#34548c", "#7c5c98", "#c09c34"), strict=True):
        c.paint(oval(*orb, 3.2), wash)
        c.paint(c.stroke(oval(*orb, 3.2), 0.45), SEPIA)
    c.paint(paths.star(x, y, 4, 1.4, 8), RUBRIC)
    blocks = ((19, 65, 73, 83), (93, 125, 26, 37), (79, 125, 37.1, 54), (79, 104, 60, 83))
    c.paint(c.stroke("".join(_handwriting(c.rng, *block) for block in blocks), 0.36), SEPIA, 0.85)
    c.paint(c.stroke(paths.runes(c.rng, [(85 + 3.8 * n, 17.5, 0) for n in range(10)], 3.6), 0.6), RUBRIC)
    c.paint(rect(79, 23, 11.5, 11), "#24305c")
    gild(c, c.stroke(rect(79, 23, 11.5, 11) + "M82.5 32V25.2l5 2l-5 2l5 2.8", 0.9), 0.25)
    c.paint(c.disc(116, 70, 6.6) * (1 - c.disc(118.6, 68.4, 5.6)), "#24305c", 0.9)
    c.paint(c.stroke(oval(116, 70, 8) + paths.spokes(116, 70, 8, 10, 24), 0.36), SEPIA, 0.85)
    return c


def spellbook() -> Image.Image:
    book, spread = Canvas("open book", 1000, 700), _spread()
    middle = book.width / 2
    _leather(book, (4, 9, book.width - 8, 85), "#120406 #3c1014 #6c2420 #985040")
    across = abs(book.x - middle)
    for leaf in range(7, -1, -1):
        reach = across / (57.5 + 0.8 * leaf)
        rise = (5.5 - 0.5 * leaf) * (1 - np.exp(-7 * reach)) * (1 - 0.62 * reach)
        y = book.y + rise - 0.18 * leaf
        edge = np.minimum((1 - reach) * 58, 38.5 - abs(y - 51)) + 0.7 * (book.noise(7, 3) - 0.5)
        page = book.cast(book.inside(-edge), 0.22, 0.55)
        tone = mix(book.read(spread.colour, book.x, y - 1), "#6c4820", 0.55 * smooth(edge * book.noise(9), 3.4, -1))
        curl = 0.94 - 0.66 * np.exp(-across / 3.2) + 0.13 * bell(book.x, middle + 14, 9)
        book.paint(page, tone * (curl - 0.16 * bell(book.x, middle - 9, 9))[..., None])
    ribbon = book.fill(f"M{middle - 1} 12q1 40 3 60t-1 26l2.6 -2.6l2 3q3 -8 .6 -26t-4.4 -60.4Z")
    book.solid(book.cast(ribbon, 0.5), "#28060a #6c1018 #a83030", 0.5, 2 * book.noise(9, 1), 0)
    c = Canvas("spellbook", 1180, 920)
    _lay(c, book, (c.width / 2 - 1, 47), 0.78, 11)
    c.colour *= ramp(c.distance(20, 20) / 125, "#fff8ec #f0e4d4 #b4a8ac")
    return faded_out(c).reduce(2)


def _closed_book(seed: str, tones: str) -> Canvas:
    c = Canvas(seed, 560, 700)
    _leather(c, (5, 10, 69, 86), tones)
    c.paint(c.cast(rect(7, 10, 65, 83.6), 0.4), ramp(0.25 + 0.6 * c.noise(0.35, 1, 40), PAPER))
    c.cast(rect(4, 4, 69, 85), 1, 0.8)
    _leather(c, (4, 3, 69, 86), tones)
    c.shade(1 - 0.6 * bell(c.x, 11, 0.8) * smooth(abs(c.y - 46), 33, 30))
    tooling = (
        rect(15, 10, 51, 72) + oval(40.5, 46, 20) + oval(40.5, 46, 14.5) + paths.rune_ring(c.rng, 40.5, 46, 17.2, 3)
    )
    stars = "".join(paths.star(40.5 + side, y, 3 - abs(side) / 8, 0.7, 4) for y in (18, 74) for side in (-9, 0, 9))
    gild(c, unit(c.stroke(tooling, 0.55) + c.fill(stars + paths.star(40.5, 46, 13, 5.5, 8))), 0.4)
    c.solid(c.cast(oval(40.5, 46, 4), 0.5), "#180408 #701424 #e88070", 1.6)
    gild(c, c.fill("".join(f"M76 {y}h-12l-3 3l3 3h12Z" for y in (26, 60))), 0.7)
    return c


def tomes() -> Image.Image:
    c = Canvas("tomes", 880, 960)
    _lay(c, _closed_book("lower tome", "#100806 #301a10 #54341c #7c5834"), (45, 49), 0.82, 12)
    _lay(c, _closed_book("upper tome", "#040c0c #0e2a28 #1e4a42 #487868"), (44, 46), 0.76, -11, 1.2)
    return faded_out(c).reduce(2)


def _feather() -> Canvas:
    """Lying flat, with its nib at the left. Each barb is a stroke."""
    c = Canvas("feather", 1500, 500)
    spine = paths.curve([(6, 62), (110, 62), (210, 56), (286, 34)], 330)
    barbs = []
    for side, breadth in ((-1, 33), (1, 23)):
        lean = 0.0
        for n, (x, y) in enumerate(spine[80:]):
            along = n / 250
            lean = 7 if c.rng.random() < 0.022 else 0.93 * lean
            reach = breadth * min(1, 0.25 + 5 * along) * (1.02 - along**2.6) ** 0.7 * c.rng.uniform(0.95, 1.03)
            stray = c.rng.uniform(-12, 6) * (along < 0.09)
            tip = x + 0.9 * reach + 5 * along + lean + stray, y + side * reach - 9 * along**2
            barb = paths.limb([(x, y), (x + 0.25 * reach, y + 0.55 * side * reach), tip], 1.7, 0.5)
            barbs.append((barb, int(c.rng.uniform(150, 215) - 24 * side - 5 * lean)))
    vane, lightness = c.facets(barbs, 0, 0)
    off = abs(c.y - np.interp(c.x, *np.array(spine).T))
    bars = smooth(np.sin((c.x - 0.8 * off) / 5.2 + 3 * c.noise(16)), 0.1, 0.9) * smooth(c.x, 120, 190)
    tone = lightness * (1 - 0.5 * bars) * (1 - 0.55 * smooth(c.x, 225, 285)) * (0.75 + 0.3 * smooth(off, 0, 9))
    c.paint(vane, ramp(tone, "#140c0a #4c3424 #9c8468 #d4c8b0 #ece4d4"))
    c.solid(c.cast(paths.limb(spine[20::44], 5.4, 0.5), 0.8), "#54401e #bca878 #f4ecd0", 1, rim=0)
    gild(c, c.fill("M2 62l20 -4.4l5 1.6h17v5.8h-17l-5 1.4Z"), 1.2)
    c.paint("M2 62l10 -2.2v4.4Z", "#0a0a1c")
    return c


def quill() -> Image.Image:
    note = Canvas("note", 700, 500)
    edge = np.minimum(64 - abs(note.x - 70), 43 - abs(note.y - 50)) + 5 * (note.noise(13) - 0.5)
    note.paint(note.inside(-edge), ramp(0.1 + 0.4 * smooth(edge, -2, 12) + 0.36 * note.noise(22, 6), PAPER))
    note.shade(1 + 0.6 * note.slope(3 * note.noise(26, 3) + 0.1 * abs(note.x - 72)))
    note.paint(note.stroke(_handwriting(note.rng, 11, 76, 13, 40), 0.36, "scale(1.6)"), SEPIA, 0.85)
    note.paint(note.rough(oval(30, 76, 4.2) + oval(39, 81, 1.4) + oval(22, 71, 0.9), 1.4), "#0c0c20", 0.9)
    c = Canvas("quill", 1180, 680)
    _lay(c, note, (80, 54), 0.76, -8, 0.4)
    c.place(inkwell(), 34, 33, 54)
    _lay(c, _feather(), (98, 57), 0.5, -19, 1.1)
    c.shade(np.full_like(c.x, 0.88))
    return faded_out(c).reduce(2)


def cloth() -> Image.Image:
    """Round, of night-blue velvet, with an embroidered border and a fringe."""
    c = Canvas("cloth", 1400)
    out, angle = c.distance(50, 50), c.angle(50, 50)
    folds = noise_at(9 * np.sin(angle + out / 70) + 20, 9 * np.cos(angle + out / 70), 2)
    threads = "".join(
        line([polar(50, 50, 47.4, turn), polar(50, 50, c.rng.uniform(48.7, 49.2), turn + c.rng.uniform(-0.3, 0.3))])
        for turn in np.arange(0, 360, 0.4)
    )
    c.paint(c.blur(c.disc(50.1, 50.2, 48.7), 0.35), "#030104", 0.7)
    c.paint(c.stroke(threads, 0.17), ramp(0.1 + 0.75 * c.noise(0.5, 2) * (0.5 + folds), GILT))
    nap = 0.08 + 0.5 * c.noise(3.2, 4) + 0.14 * c.noise(0.2, 1)
    c.paint(c.disc(50, 50, 47.7), ramp(nap - 0.14 * smooth(out, 43.4, 43.6), "#07081c #131942 #222c66 #3c4a90"))
    rings = oval(50, 50, 47.1) + oval(50, 50, 43.5) + oval(50, 50, 43) + paths.rune_ring(c.rng, 50, 50, 45.3, 1.9)
    stars = "".join(
        paths.star(*polar(50, 50, reach, 7.5 * n + turn), size, size / 3.4, 4, 7.5 * n + turn)
        for n in range(48)
        for reach, turn, size in ((41.4, 0, 0.75), (39.6, 3.75, 0.45))
    )
    stitches = 0.86 + 0.14 * np.sin(22 * (c.x + c.y))
    gild(c, stitches * unit(c.stroke(rings, 0.2) + c.fill(stars) + c.stroke(oval(50, 50, 47.6), 0.4)), 0.1)
    c.shade((1 + 0.75 * c.slope(2 * folds * smooth(out, 34, 48))) * (1.04 - c.distance(25, 15) / 230))
    c.paint(smooth(out, 35, 33), "#0c102c")  # the board hides this, and a plain colour packs small
    return c.image()


RECIPES = {
    "props/spellbook.webp": spellbook,
    "props/tomes.webp": tomes,
    "props/quill.webp": quill,
    "props/cloth.webp": cloth,
}
