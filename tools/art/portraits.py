"""The faces of the five scientists and the automaton. They look to the right, with a lamp at their left."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image

from tools.art.canvas import Canvas
from tools.art.features import DEEP, FAIR, GOLDEN, PALE, TANNED, Skin, eyes, head, lips, nose
from tools.art.fields import mix, resized, smooth
from tools.art.paths import oval, polar
from tools.art.sketch import INK, SHADE, WHITE, Sketch, flicks
from tools.art.studio import Piece

SIDE = 192
BUST = 576  # wide; it goes down to the chest
BRASS = "#e8b452"
GLASS = "#7fe4ff"
STEEL = "#b9c6da"
LINEN = "#eceef6"
DARK = "#2a2c44"


def _coat(s: Sketch, skin: Skin, shirt: str, broad: float = 1) -> None:
    """Shoulders and a neck. The coat runs on below the portrait, for the title picture."""
    with s.moved(f"translate(50 0) scale({broad} 1) translate(-50 0)"):
        with s.form("M37 71L14 81Q5 85 3 100L-3 160H101L96 100Q94 85 85 81L63 71Z", s.paint, 7):
            s.fill("M-9 112H110V170H-9Z", SHADE, 0.4, 9)
            s.brush("15 90 21 110 17 160, 84 90 79 110 83 160, 53 108 54 130 53 160", INK, 1.8, 0.55)
            s.brush(
                "20 112 26 120 35 124, 81 114 75 122 67 125, 4 116 9 121 17 122, 96 118 90 123 83 123", SHADE, 2, 0.35
            )
            s.brush("8 92 11 83 28 78", WHITE, 2.2, 0.35)
            for y in (119, 133):
                s.shape(oval(58, y, 1.9), BRASS, 1)
        s.shape("M33 74L35 64Q50 60 65 65L67 74L53 110Z", s.paint)
        s.fill("M33 74L35 64Q50 60 65 65L67 74L53 110Z", SHADE, 0.6)
        s.shape("M37 73H64L66 86L53 112L37 86Z", shirt, 4)
        with s.form("M40 56Q41 68 39 75Q45 83 53 86Q59 82 61 75Q59 68 60 58Z", skin.base):
            s.fill("M38 56L41 65Q47 76 57 78L55 90H66V56Z", skin.shade, 0.62, 0.3)


def _lapels(s: Sketch, broad: float = 1) -> None:
    with s.moved(f"translate(50 0) scale({broad} 1) translate(-50 0)"):
        for lapel, ink, opacity in (
            ("M65 66L74 73L78 85L71 87L77 92L53 114Q65 88 63 76Z", SHADE, 0.1),
            ("M35 65L26 72L22 86L31 87L26 93L53 114Q38 90 38 76Z", WHITE, 0.16),
        ):
            with s.moved("translate(.8 2)"):
                s.fill(lapel, SHADE, 0.5, 0.7)
            with s.form(lapel, s.paint, 1.6):
                s.fill(lapel, ink, opacity)


def _collar(s: Sketch) -> None:
    s.shape("M39 71Q44 78 53 81L45 89Q39 83 37 75Z", LINEN, 1.2)
    s.shape("M61 71Q59 78 53 81L61 88Q64 81 63 74Z", "#c4c8de", 1.2)


def _lens(s: Sketch, x: float, y: float, wide: float, tall: float, rim: float, opacity: float) -> None:
    s.line(oval(x, y, wide, tall), INK, rim + 0.7, 0.8)
    s.fill(oval(x, y, wide, tall), GLASS, opacity)
    if opacity > 0.5:
        s.fill(oval(x + 0.2 * wide, y + 0.3 * tall, 0.7 * wide, 0.6 * tall), "#1668b8", 0.7, 0.8)
    s.brush(
        f"{x - 0.7 * wide} {y} {x - 0.6 * wide} {y - 0.65 * tall} {x} {y - 0.7 * tall}", "#ffffff", 1.2, 0.3 + opacity
    )
    s.line(oval(x, y, wide, tall), BRASS, rim)
    s.brush(f"{x - wide} {y} {x - wide} {y - tall} {x} {y - tall}", WHITE, 0.55 * rim, 0.8)


def professor(s: Sketch) -> None:
    """Wild white hair, a moustache and a bow tie."""
    white, grey = "#eef0f8", "#8c90b8"
    _coat(s, PALE, LINEN)
    _collar(s)
    _lapels(s)
    s.shape("M53 83L43 79Q41 85 44 91L53 86L62 90Q64 84 62 79Z", "#7c2436", 1.5)
    s.shape(oval(53, 84.5, 2.2, 2.8), "#a83848", 1)
    mane = (
        "M35 60Q26 64 19 58Q23 57 24 55Q14 55 10 45Q15 48 19 46Q10 40 11 29Q15 34 20 33Q15 25 19 15Q22 21 28 21"
        "Q27 12 35 6Q35 12 40 13Q45 4 56 4Q52 7 53 10Q63 6 73 11Q68 12 67 15Q78 15 85 24Q80 22 77 25"
        "Q86 30 88 40Q84 36 80 38Q85 45 82 53Q80 49 77 49Q77 57 67 60Z"
    )
    with s.form(mane, white, 3.5):
        s.fill(oval(52, 45, 27, 22), grey, 0.75, 2.5)
        s.brush(
            "32 44 22 44 15 36, 33 35 25 32 21 23, 38 26 31 20 33 12, 46 22 43 14 49 8, 56 20 58 14 66 12, 66 27 72 "
            "20 79 21, 70 36 78 30 83 34, 30 52 24 53 16 50",
            grey,
            1.5,
            0.8,
        )
    head(s, PALE, "Q68 44 70 50Q69 58 66 64Q63 74 55 73.5Q44 72 38 63Q34 57 32 42")
    s.fill(
        flicks(
            "36 47 35 36 24 28, 36 38 38 28 28 18, 38 30 44 22 38 12, 44 23 52 22 50 10, 52 22 60 22 63 13, 61 23 68 "
            "25 73 18, 69 36 68 28 77 25",
            5.5,
        ),
        white,
    )
    s.brush("35 42 34 35 28 31, 38 30 38 24 33 20, 45 22 48 19 48 14, 58 22 62 20 63 16", grey, 0.7, 0.8)
    s.brush(
        "43 29 52 26 63 29, 45 32.5 53 30 62 32.4, 41 48.5 46 51 51 48, 59.5 48.4 63 50.4 67 48, 40 45 38 45.6 36.8 "
        "47.4, 50 53 44 57 44 65, 51 70 55 68.4 60 70",
        PALE.line,
        0.6,
        0.6,
    )
    eyes(s, PALE, "#4c9cd0", 0.95)
    s.shape("M49 62Q55 70 62 62Z", "#6c2430")
    s.brush("51 66.4 55 68.4 60 66", "#d07870", 1.3)
    nose(s, PALE, 1.2, 1.08)
    whiskers = (
        "M56 57.5C50 54 46 61 40 60Q42 66 49 64.4Q54 64 56.4 61.6Q59 64.4 64 64Q69 64 70.6 59C66 60 62 54.6 56 57.5Z"
    )
    with s.form(whiskers, white, 1.6, edge=0.35):
        s.brush("54 59 51 62 45 63, 51 58.4 48 61 44 61.4, 58 59 61 62 66 62", grey, 0.6)
    s.shape("M52.5 39.6Q51 35 45 35L39 33.6L40.4 36L36.4 37L39 38.2L37 41Q44 37.6 52.5 39.6Z", white, 1, 0.35)
    s.shape("M58.4 38.4Q59 33.6 64 33L70 31.6L69 34L73 35L70.4 36L72 39Q66 35.4 58.4 38.4Z", white, 1, 0.35)


def chemist(s: Sketch) -> None:
    """A crown of curls, round spectacles and gold earrings."""
    hair, sheen = "#2c1a26", "#7c5060"
    rng = np.random.default_rng(2)
    _coat(s, DEEP, LINEN, 0.92)
    s.line("M42 77Q52 92 59 77", BRASS, 0.8)
    _lapels(s, 0.92)
    curls = "".join(
        oval(*polar(48.5, 32, rng.uniform(22, 24), turn), rng.uniform(4.5, 6)) for turn in range(-140, 125, 15)
    )
    with s.form(curls + oval(48.5, 32, 24), hair, 3):
        s.fill(oval(36, 16, 14, 9), sheen, 0.5, 4)
        for turn, reach in rng.uniform((-140, 16), (120, 27), (80, 2)):
            x, y = polar(48.5, 32, reach, turn)
            s.brush(f"{x - 1.6} {y + 1} {x - 1.4} {y - 2} {x + 1.8} {y - 0.8}", sheen, 0.8, 0.9 - abs(turn + 40) / 220)
    band = "M31 44C23 12 66 5 71 33L69.6 37C64 17 39 22 35 44Z"
    head(s, DEEP, "Q68.4 44 69.4 50Q68.6 58 64.6 64.4Q60.6 71.6 55.6 71.4Q46 70 39.6 62Q34 56 32 42", band)
    s.shape("M33 45C32 15 68 15 70 38Q66 26 56 25.6Q42 25 38 37Q36 40 35.6 46Z", hair, edge=0.2)
    with s.form("M29.6 42C22 10 66 5 71 32C60 14 37 19 33.4 42Z", s.paint, 1.5):
        s.brush("30 32 33 17 52 16", WHITE, 1.4, 0.4)
    eyes(s, DEEP, "#8a4c20", 1.05, lashes=True)
    s.brush("51.6 38 45 33.6 39.6 38, 58.6 37.4 64 32.4 68.4 36", INK, 1.7)
    nose(s, DEEP, 1.1, 0.94)
    lips(s, DEEP, "#9c2844", 1.25, parted=True)
    s.line("M52.6 44Q54.8 42.4 57 44M39 44L33 42.6", BRASS, 0.9)
    _lens(s, 45.8, 45, 6.8, 6.4, 0.9, 0.1)
    _lens(s, 63.4, 45, 6, 6.4, 0.9, 0.1)
    s.line(oval(32, 60, 3.8, 5.4), INK, 2.2)
    s.line(oval(32, 60, 3.8, 5.4), "#ffd468", 1.3)


def engineer(s: Sketch) -> None:
    """A full beard and a grin, under a hard hat with a lamp."""
    hair, sheen = "#44281e", "#9c6844"
    _coat(s, TANNED, DARK, 1.12)
    _lapels(s, 1.15)
    brim = "M23 36Q50 22 79 32Q82 35 77 36.6Q54 29 25 40Q21 39 23 36Z"
    head(s, TANNED, "Q70 44 71 51Q71 70 55 74Q35 70 32 42", brim, 0.28)
    beard = (
        "M33 38L37.6 37Q37 50 42 54.6Q46 57 51 55.6Q57 54 62 55.4Q68 56 70.6 48Q74 58 71.6 67L72.4 69Q69 76 65 79"
        "L64.6 77.6Q61 83 56 84L55 82L52 83.6Q45 81 42 77L41 78.6Q35 71 34 64L32.6 65Q33.6 54 34.6 50Z"
    )
    with s.form(beard, hair, 3):
        s.brush(
            "36 52 36 60 40 67, 40 59 40 67 44 73, 45 69 46 75 50 79, 51 72 51 77 54 81, 57 73 58 77 57 81, 64 69 64 "
            "73 62 77, 69 58 70 64 67 70",
            sheen,
            1.2,
            0.8,
        )
    s.fill("M47 62Q56 77 64.6 62Z", "#b8605c")
    with s.form("M47 61Q56 62.6 64.6 61Q62 68 56 68Q50 68 47 61Z", "#481018", edge=0.25):
        s.fill("M46 60H66V63Q56 67 46 63Z", "#ffffff")
    with s.form("M56.6 57Q47 54.6 43 63.6Q50 62.6 56.6 60.8Q62 62.6 68 63Q66 54.6 56.6 57Z", hair, edge=0.25):
        s.brush("55 58 49 57.6 45.6 61.6, 58 58 63 57.6 66 61", sheen, 1)
    eyes(s, TANNED, "#6c8c3c", 0.8)
    s.brush("41 48 46 50 50.6 47.6, 59.6 48 63 49.6 67 47.6, 40.6 45 39 45.4 38 47", TANNED.line, 0.6, 0.7)
    s.brush("52.6 40.6 45 36.4 39 41, 58 40.4 64 36.2 69.4 40", hair, 2.9)
    nose(s, TANNED, 1.35, 1)
    with s.form("M27 37C23 1 75 -1 74.6 33Z", s.paint, 5):
        s.brush("31 28 32 15 44 11", WHITE, 3, 0.6)
        s.brush("42 30 40 16 48 8, 68 29 68 17 60 8", SHADE, 1.5, 0.45)
    s.shape("M26.6 29Q50 18 74 25L74.6 29.6Q50 22 26.6 34Z", DARK, 1)
    s.shape(brim, s.paint, 1.5)
    s.shape(oval(56, 21, 7.2), DARK, 1)
    _lens(s, 57, 21, 5.4, 5.6, 1.5, 1)
    s.fill(oval(57, 21, 4), "#ffffff", 1, 1.3)


def pilot(s: Sketch) -> None:
    """Young and freckled, with a red plait, goggles and a scarf."""
    hair, sheen, deep = "#d4581e", "#ffb058", "#7c2410"
    s.shape("M30 28Q22 48 28 64L44 68L68 64Q78 52 72 28Z", deep)
    _coat(s, FAIR, DARK, 0.92)
    _lapels(s, 0.95)
    s.shape("M52 82L63 81Q67 94 63 108L53 104Q56 94 52 82Z", LINEN, 2)
    with s.form("M37 70Q50 78 62 70Q67 76 63 82Q50 91 37 81Q34 76 37 70Z", LINEN, 2.5):
        s.brush("37 75 48 84 63 76, 42 82 50 86 58 83", "#6c70a0", 1.1, 0.7)
    fringe = (
        "M32 50C20 22 36 9 52 10C70 10 80 26 72 50Q71 35 62 28Q60 34 52 36Q55 33 55 30Q48 37 38 38Q36 43 36 51L34 43Z"
    )
    head(s, FAIR, "Q68.4 44 69.2 50Q68.4 57 64 64Q59.6 70.6 55.6 70.6Q47 69.6 40 62Q34 56 32 42", fringe, 0.3)
    eyes(s, FAIR, "#30a070", 1.2, lashes=True)
    s.brush("51.4 39 45 36.4 40 39.4, 58.6 38 64 33.6 68 37", deep, 1.4)
    nose(s, FAIR, 0.82, 0.9)
    with s.moved("rotate(-5 55 61) translate(0 -.6)"):
        lips(s, FAIR, "#dc6864", 1.1, parted=True)
    spots = (
        (42, 51),
        (45, 52.6),
        (47.6, 50.6),
        (50, 52),
        (44, 49.8),
        (41, 53.6),
        (62.6, 51),
        (65, 52.4),
        (66, 50.2),
        (54, 49),
    )
    s.fill("".join(oval(x, y, 0.45) for x, y in spots), "#b05830", 0.75)
    with s.form(fringe, hair, 2.4):
        s.brush("56 26 48 33 38 35, 34 28 30 36 32 44, 64 26 71 31 72 41, 50 12 38 12 32 23", sheen, 1.5, 0.85)
        s.brush("60 25 59 31 54 34, 50 28 44 33 35 38, 62 14 70 18 73 28", deep, 0.9, 0.8)
    for link in range(7, -1, -1):
        with s.moved(
            f"translate({30 - 1.2 * link + 2 * (link % 2)} {59 + 5 * link}) rotate({35 if link % 2 else -20})"
        ):
            s.shape("M0 -5.6C6 -3 5 3 0 6C-5 3 -6 -3 0 -5.6Z", hair, 1.8)
            s.brush("-1 -4 -3 0 -.6 4", sheen, 1.1)
    s.shape("M27.4 28Q48 13 73 22L74.6 28Q48 20 27.4 34.6Z", s.paint, 1.2)
    s.shape(oval(46, 21, 8.6, 7.8) + oval(63.6, 20, 7.4, 7.6), "#5c3420", 1.5)
    _lens(s, 46.4, 20.6, 6.2, 5.6, 1.7, 1)
    _lens(s, 64, 19.6, 5.2, 5.4, 1.7, 1)


def inventor(s: Sketch) -> None:
    """A black bob with a silver streak, a jeweller's lens and a knowing look."""
    hair, sheen = "#1e2034", "#66749c"
    s.shape("M28 30Q20 54 27 68Q50 72 72 67Q79 52 73 30Z", "#14142a")
    _coat(s, GOLDEN, DARK, 0.94)
    with s.form("M39 70Q50 77 61 70L63 82Q52 90 38 82Z", DARK, 2):
        s.line("M39 72Q50 79 61 72", BRASS, 0.9)
    _lapels(s, 0.96)
    s.shape(oval(53, 84, 3.2), BRASS, 1)
    s.shape(oval(53, 84, 1.7), s.paint, 0.8, 0.25)
    bob = (
        "M39 69Q29 70 23 64C20 40 24 10 50 10C76 9 80 36 77 62Q73 68 66 68"
        "Q73 50 68 36Q65 28 60 24Q52 35 38 40Q34 54 39 69Z"
    )
    head(s, GOLDEN, "Q69 44 70 50Q69 58 65 64Q60.6 71.6 55.6 71.4Q46 70.6 39.6 63Q34 56 32 42", bob, 0.16)
    eyes(s, GOLDEN, "#5c3820", 0.76, lashes=True)
    s.brush("51.6 39.6 45 37 40 39.6, 58.4 37 63.6 31.6 68 35.4", INK, 1.4)
    s.brush(
        "50.6 54 47 56.6 46.2 60.6, 62 55 63.6 57 63.6 60, 42 48 46 49.6 50 47.8, 40.6 46 39.4 46.6 38.6 48",
        GOLDEN.line,
        0.5,
        0.55,
    )
    nose(s, GOLDEN, 0.92, 0.96)
    with s.moved("rotate(-6 55 61)"):
        lips(s, GOLDEN, "#b42c3c", 0.95)
    with s.form(bob, hair, 2):
        s.brush("46 14 28 20 26 46, 27 44 25 56 29 66, 64 15 74 24 74 44, 33 46 31 56 34 67", sheen, 1.8, 0.75)
        s.brush("60 14 54 30 26 30 31 70", "#dfe4f4", 5.4)
        s.brush("59 17 52 30 29 32 31 62, 58 24 50 33 38 37", "#8c94b8", 0.8)
    s.line("M68.6 49Q74 66 67 80", BRASS, 0.7)
    _lens(s, 63, 44.6, 6.2, 6.4, 1.6, 0.22)


def _plated_arm(s: Sketch) -> None:
    """The one at the left: a ribbed sleeve under three overlapping plates."""
    with s.form("M3 100H19L18 160H0Z", DARK, 3):
        s.line("".join(f"M0 {y}Q10 {y + 3} 19 {y}" for y in range(114, 160, 4)), STEEL, 1.2, 0.6)
    with s.form("M-1 124Q9 120 19.6 124L19 160H-3Z", STEEL, 4):
        s.line("M-1 127.6Q9 123.6 19.6 127.6", BRASS, 2)
        s.brush("3 131 2 142 2 156", WHITE, 1.8, 0.6)
    s.shape("M0 102H21L20 112Q10 110 -1 115Z", "#8492b0", 2.5)
    s.shape("M0 95H23L22 105.6Q10 103 -2 109Z", STEEL, 2.5)
    with s.form("M27 78Q3 75 -2.6 102Q10 95.6 24 98.6Q30 90 27 78Z", STEEL, 4):
        s.line("M-2.6 100.6Q10 94.2 24.6 97.2", BRASS, 2.6)
        s.brush("3 91 8 82 20 80.6", WHITE, 2.2, 0.75)
    s.shape(oval(16, 88.6, 3.4), BRASS, 1.2)
    s.line("M14.2 87.4L17.8 89.8", INK, 0.7, 0.8)


def _chassis(s: Sketch) -> None:
    """An enamelled breastplate, with a lamp for a heart."""
    with s.form("M24 110H78L75 160H27Z", DARK, 4):
        s.line("".join(f"M24 {y}Q52 {y + 6} 78 {y}" for y in range(120, 160, 5)), STEEL, 1.4, 0.6)
    with s.form("M34 76L20 81Q17 104 23 120Q40 124 53 131Q65 124 79 120Q85 104 82 81L66 76Z", s.paint, 6):
        s.line("M22 118.6Q40 122.6 53 129.6Q65 122.6 80 118.6", BRASS, 2.8)
        s.line("M26 103Q36 107 43 103M63 103Q70 107 78 103M53 109V128", INK, 0.8, 0.55)
        s.brush(
            "28 108 33 110 39 110, 29 112 34 114 39 114, 66 110 71 110 76 108, 66 114 71 114 75 112", SHADE, 1.6, 0.7
        )
        s.brush("29 94 31 86 40 86", WHITE, 2.2, 0.4)
        s.fill(oval(53, 99, 14), GLASS, 0.35, 3)
        s.shape(oval(53, 99, 10), DARK, 1)
        _lens(s, 53, 99, 7, 7, 1.8, 1)
    for side in ("translate(0 0)", "translate(101 0) scale(-1 1)"):
        with s.moved(side):
            _plated_arm(s)


def automaton(s: Sketch) -> None:
    """A steel head with lamps for eyes, under an enamelled crown."""
    _chassis(s)
    with s.form("M40 62H61V80Q50 86 40 80Z", DARK, 4):
        s.line("M40 71Q50 76 61 71M40 75Q50 80 61 75", STEEL, 1.3, 0.7)
    s.shape("M33 76Q50 87 68 76L70 81Q51 93 31 81Z", BRASS, 1.5)
    s.shape(oval(72, 45, 5, 9), BRASS, 3)
    s.shape("M25.6 40L22.6 19H24.6L29 40Z", STEEL, 1)
    s.shape(oval(23.4, 18, 3.2), s.paint, 1.2)
    with s.form("M38 56H69L66 69Q56 76 43 70Z", "#8492b0", 3):
        s.shape("M46 62.6Q56 65.6 65 62.4L64 67.4Q56 71 47 67.6Z", "#10182c", edge=0.3)
        s.line("M49.6 65v1.8M53 65.4v2.6M56.4 65.4v2.8M59.6 65.2v2.4M62.4 64.6v1.8", GLASS, 1.3)
    with s.form("M29 40C27 5 75 5 73 39L72.6 52Q71 59 66 60Q55 63 44 60L41 66Q30 60 29 40Z", STEEL, 4.5):
        s.shape("M20 36Q50 24 80 32V5H20Z", s.paint)
        s.shape("M50 29Q48 17 45 10H55Q60 18 60 28.6Z", BRASS, 1.5)
        s.brush("33 29 35 19 43 16", WHITE, 2.8, 0.65)
        s.brush("37 54 41 57.6 50 58", WHITE, 1.5, 0.8)
        s.fill("".join(oval(x, y, 0.8) for x, y in ((36, 30.4), (44, 28), (66, 28), (39, 59))), INK, 0.6)
    with s.form("M41 36Q56 33 70 35.6Q75 44 70 52.6Q62 54 57 51Q50 55 41 53Q34 45 41 36Z", "#0c1428", edge=0.8):
        for middle, wide in ((47, 5), (64.4, 4.2)):
            s.fill(oval(middle, 44, wide + 2, 7), "#1890ff", 0.9, 1.6)
            s.fill(oval(middle, 44, wide, 5.2), GLASS)
            s.line(oval(middle + 0.3, 44, 0.6 * wide, 3.1), "#1878d0", 0.7)
            s.fill(oval(middle + 0.3, 44, 1.7, 1.9), "#ffffff")
        s.fill("M36 34H76V39L58 41L54 41L36 38Z", "#0c1428")
    s.shape(oval(29, 46, 6.4, 9), BRASS, 2.5)
    s.shape(oval(28, 46, 3.2, 5), DARK, 1)


def lit(draw: Callable[[Sketch], None], paint: str, width: int, view: tuple[float, float, float, float]) -> Canvas:
    """A sitter with the portal's light along the far edge."""
    sketch = Sketch(paint)
    draw(sketch)
    picture = sketch.image(width, view)
    c = Canvas("portrait", *picture.size)
    c.place(picture, c.width / 2, 50, c.width)
    step = 100 / view[3]
    from_lamp = c.distance((36 - view[0]) * step, (34 - view[1]) * step) / step
    c.colour *= mix("#ffffff", "#b4b4d8", smooth(from_lamp, 22, 85))
    edge = c.shift(c.alpha, -0.7 * step, 0.3 * step) * (
        1 - c.blur(c.shift(c.alpha, -2.3 * step, 0.8 * step), 0.35 * step)
    )
    c.paint(edge * c.alpha, "#a8f0ff", 0.8)
    return c


def portrait(draw: Callable[[Sketch], None], width: int, view: tuple[float, float, float, float]) -> Piece:
    black, white = (lit(draw, paint, 2 * width, view) for paint in ("#000000", "#ffffff"))
    size = width, round(width * view[3] / view[2])
    return Piece.between(
        *(resized(layer, *size, Image.Resampling.BOX) for layer in (black.colour, white.colour, black.alpha))
    )


SITTERS = {"1": professor, "2": chemist, "3": engineer, "4": pilot, "5": inventor, "automaton": automaton}
RECIPES = {
    **{f"portraits/{name}.png": partial(portrait, draw, SIDE, (2, 0, 96, 96)) for name, draw in SITTERS.items()},
    **{f"busts/{name}.webp": partial(portrait, draw, BUST, (-6, -4, 112, 140)) for name, draw in SITTERS.items()},
}
