"""Flat signs: the elements' glyphs, the actions' icons, the dimensions' badges and the seat figures."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image

from tools.art import paths
from tools.art.canvas import Canvas
from tools.art.fields import Field, bell, ramp, rgb, smooth
from tools.art.paths import gear, oval, star
from tools.art.studio import Piece


def shape(path: str, ink: str = "#fff") -> str:
    return f'<path d="{path}" fill="{ink}"/>'


def pen(path: str, width: float, ink: str = "#fff") -> str:
    return f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="{width}"/>'


def turned(elements: str, count: int) -> str:
    return "".join(f'<g transform="rotate({360 * n / count} 50 50)">{elements}</g>' for n in range(count))


CUT = "#000"
FLAME = shape(
    "M52 1C57 19 74 26 71 47C77 43 80 37 80 29C99 56 90 96 50 98C14 97 3 64 21 37C22 45 25 50 30 53C25 31 46 22 52 1Z"
) + shape("M51 52C54 64 66 69 65 80C64 88 58 91 50 91C39 91 32 82 37 70C39 74 41 75 43 76C42 66 48 61 51 52Z", CUT)
SNOWFLAKE = (
    turned(pen("M50 50V5M37 13L50 25L63 13", 7.5), 6)
    + shape(paths.regular(50, 50, 17, 6))
    + shape(paths.regular(50, 50, 7, 6), CUT)
)

ELEMENTS = {
    "fire": FLAME,
    "earth": shape("M0 86L39 8L60 48L71 32L100 86Z") + pen("M39 30L33 48L43 58L36 76M60 48L70 70", 5, CUT),
    "ice": SNOWFLAKE,
    "water": shape("M50 1C58 22 83 42 83 66A33 33 0 0 1 17 66C17 42 42 22 50 1Z")
    + pen("M30 64C29 76 37 85 48 86", 6.5, CUT),
    "wind": pen("M12 35H50A13 13 0 1 0 38 17M5 52H80A14 14 0 1 0 67 33M16 69H58A12 12 0 1 1 47 86", 9.5),
    "lightning": shape("M44 1H78L58 37H85L29 100L43 56H17Z"),
}

ACTIONS = {
    "search": pen(oval(41, 41, 29), 14) + pen("M65 65L89 89", 19),
    "ability": shape("M50 0Q57 43 100 50Q57 57 50 100Q43 57 0 50Q43 43 50 0Z" + paths.regular(50, 50, 27, 4))
    + shape(oval(83, 17, 9) + oval(17, 83, 9)),
    "recycle": turned(pen("M13 44A38 38 0 0 1 72 20", 14) + shape("M95 6V44H57Z"), 2),
    "move": shape("M2 37H50V10L99 50L50 90V63H2Z"),
    "seal": pen("M30 46V30A20 20 0 0 1 70 30V46", 13) + shape("M12 42H88V98H12Z") + pen("M50 62V79", 14, CUT),
    "discard": pen("M12 21H88M39 8H61", 13) + shape("M18 35H82L76 98H24Z") + pen("M40 50V83M60 50V83", 8, CUT),
    "tool": pen("M32 32V14H68V32", 11) + shape("M2 32H98V92H2Z") + pen("M2 58H36M64 58H98M50 52V66", 8, CUT),
    "points": shape(star(50, 54, 52, 24, 5)),
    "reorder": pen("M8 18H46M8 50H46M8 82H46M78 25V75", 14) + shape("M56 31L78 2L100 31ZM56 69L78 98L100 69Z"),
    "draw": shape("M14 2H86V98H14Z") + pen("M50 30V70M30 50H70", 14, CUT),
    "swap": turned(pen("M12 27H66", 14) + shape("M62 2L98 27L62 52Z"), 2),
    "rotate": pen("M8 14H62A31 31 0 0 1 62 78H44M8 45H56", 14) + shape("M46 56V100L10 78Z"),
    "keep": pen("M9 62V90H91V62M50 8V42", 15) + shape("M22 37H78L50 72Z"),
}

DIMENSIONS = {
    "ocean": ("#1f74e0", shape("M2 84C14 70 16 20 56 14C74 12 88 22 90 38C74 28 58 38 60 54C62 70 82 76 98 70V84Z")),
    "forest": ("#2a9440", shape("M50 0L74 32H63L84 58H70L92 82H58V100H42V82H8L30 58H16L37 32H26Z")),
    "ember": ("#ea521c", FLAME),
    "machine": ("#b0801e", shape(gear(50, 50, 49, 8, 0.32))),
    "dream": ("#d24ba5", shape(oval(50, 50, 46)) + shape(oval(69, 38, 36), CUT) + shape(star(72, 38, 19, 7, 4))),
    "void": (
        "#2b2145",
        turned(shape("M50 27C74 22 94 44 86 80C84 56 74 44 60 42Z"), 5)
        + shape(oval(50, 50, 25))
        + shape(oval(50, 50, 16), CUT),
    ),
    "crystal": (
        "#8f54ea",
        shape("M24 14H76L99 42L50 98L1 42Z") + pen("M0 42H100M40 14L31 42L50 96L69 42L60 14", 4, CUT),
    ),
    "sky": ("#4fb2ee", shape(oval(21, 60, 20) + oval(47, 42, 26) + oval(78, 58, 22) + "M21 55H78V80H21Z")),
    "bone": ("#8f7c62", turned(pen("M50 50L75 25", 19) + shape(oval(68, 17, 14) + oval(83, 32, 14)), 2)),
    "frost": ("#1b9c9c", SNOWFLAKE),
}

WIZARD = (
    shape(
        "M33 28C39 20 41 8 52 3C58 1 64 5 66 11"
        "C61 8 57 9 56 13L61 28C68 29 73 31 74 34C58 38 34 38 19 34C21 31 27 29 33 28Z"
    )
    + shape("M34 43C22 48 17 62 13 77L22 80L17 97C35 100 58 100 75 97L69 71L79 73L82 55C72 55 68 46 59 43Z")
    + shape("M34 38H60C64 54 56 66 47 79C38 66 30 54 34 38Z")
    + pen("M34 39C30 54 38 66 47 80C56 66 64 54 60 39M35 27Q47 30 60 27M27 62L22 80M66 60L69 71", 1.7, CUT)
    + shape("M37 38.5H57C57 44 54 47 47 46C40 47 37 44 37 38.5Z", CUT)
    + shape(oval(42.5, 41.3, 1.3) + oval(51.5, 41.3, 1.3))
    + pen("M47 55V69M42 53L43.5 62M52 53L50.5 62M47 85V97M35 80L32 95M59 80L62 95", 1, CUT)
    + shape(star(49, 19, 4, 1.6, 5), CUT)
    + pen("M84 98L85 30C78 26 78 18 81 15M85 30C92 26 92 18 89 15", 3)
    + shape(oval(85, 19, 3.4) + oval(84, 57, 4.4) + star(85, 7, 6, 1.3, 4))
)
GEARS = (
    shape(gear(37, 61, 36, 12, 0.56) + gear(76, 24, 22, 8, 0.42, 18) + gear(84, 77, 15, 7, 0.34, 8))
    + pen(paths.spokes(37, 61, 0, 22, 5), 4.5)
    + shape(oval(37, 61, 8) + oval(76, 24, 4.5))
    + shape(oval(37, 61, 3), CUT)
    + pen(oval(37, 61, 24.5), 1.2, CUT)
)


def white(mask: Field) -> Image.Image:
    picture = Image.new("RGBA", mask.shape[::-1], "white")
    picture.putalpha(Image.fromarray((mask * 255).round().astype(np.uint8)))
    return picture


def mark(elements: str, size: int) -> Image.Image:
    return white(Canvas("mark", size).svg(elements))


def glow() -> Image.Image:
    distance = Canvas("glow", 192).distance(50, 50)
    return white(bell(distance, 0, 27) * smooth(distance, 49.5, 30))


def in_both_paints(draw: Callable[[str], Canvas]) -> Piece:
    black, pale = draw("#000000"), draw("#ffffff")
    return Piece.between(black.colour, pale.colour, pale.alpha)


def badge(colour: str) -> Canvas:
    c = Canvas("badge", 160)
    c.paint(c.disc(50, 50, 49.5), "#0a0c16")
    c.paint(c.disc(50, 50, 47.5), 0.45 * rgb(colour) + 0.6 * ramp((c.x + 2 * c.y) / 300, "#fff #999 #333"))
    c.paint(c.disc(50, 50, 43), rgb(colour) * ramp(c.distance(42, 28) / 70, "#fff #e4e4e4 #777"))
    c.light(c.disc(50, 50, 43) * c.halo(38, 16, 36), "#ffffff", 0.25)
    return c


def dimension(colour: str, elements: str) -> Image.Image:
    c = badge(colour)
    c.paint(c.cast(c.svg(f'<g transform="translate(18 18) scale(.64)">{elements}</g>'), 1.8, 0.75), "#ffffff")
    return c.image()


def home(colour: str) -> Canvas:
    """Rays of coloured stone, edged with gold wire, round a dark field for the glyph."""
    c = Canvas("home", 288)
    rays, field = star(50, 50, 49, 30, 6, 30), c.disc(50, 50, 30)
    c.paint(star(50, 50, 42, 27, 6), 0.5 * rgb(colour))
    facets = np.where(np.sin(6 * c.angle(50, 50)) > 0, 1, 0.62) * (0.55 + 0.75 * c.noise(7))
    c.paint(rays, rgb(colour) * facets[..., None])
    c.paint(c.stroke(rays, 0.9), ramp(c.noise(14), "#6b4a1c #d9b262 #fff0bd"))
    c.paint(field, rgb("#0c0b12") + 0.42 * rgb(colour) * bell(c.distance(50, 50), 0, 21)[..., None])
    return c


RECIPES: dict[str, Callable[[], Image.Image | Piece]] = {
    **{f"elements/{name}.png": partial(mark, elements, 320) for name, elements in ELEMENTS.items()},
    **{f"actions/{name}.png": partial(mark, elements, 160) for name, elements in ACTIONS.items()},
    **{f"dimensions/{name}.png": partial(dimension, *look) for name, look in DIMENSIONS.items()},
    "figures/human.png": partial(mark, WIZARD, 400),
    "figures/computer.png": partial(mark, GEARS, 400),
    "glow.png": glow,
    "badge.png": partial(in_both_paints, badge),
    "home.png": partial(in_both_paints, home),
}
