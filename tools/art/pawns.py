"""The five scientists and the automaton, as painted miniatures of their portraits."""

from collections.abc import Callable
from functools import partial

from PIL import Image, ImageFilter

from tools.art.anatomy import LEATHER, NECK, SOLE, body, chain, face, joined, matt, on_neck, rippled, scalp, taper
from tools.art.features import DEEP, FAIR, GOLDEN, PALE, TANNED
from tools.art.paths import polar
from tools.art.solids import Solid, ball, below, box, drum, hoop, prism, rod
from tools.art.studio import (
    BRASS,
    CHINA,
    CLOTH,
    COPPER,
    IRON,
    LAMP,
    PAINT,
    RUBBER,
    STEEL,
    Camera,
    Material,
    Parts,
    Piece,
    photograph,
)

CAMERA = Camera((200, 320), 1.45, 16, 0.91, cast=0.25)
LENS = Material("#8fe4ff", glow=0.7)


def _stand() -> Parts:
    return [
        (drum(0.55, 0, SOLE, 0.025, 0.05), PAINT),
        (hoop(0.485, 0.014).at(up=SOLE), BRASS),
        (drum(0.56, -0.01, 0.03, 0.01), IRON),
    ]


def _eyeglass(radius: float, thickness: float) -> Solid:
    return hoop(radius, thickness).pitched(90).at(0.054, 0.003, 0.136)


def professor() -> Parts:
    """He holds up an atom, with a book at his hip."""
    hair = scalp(0.14).at(0, 0.005, -0.02)
    for n, turn in enumerate(range(-112, 113, 25)):
        x, y = polar(0, 0, 0.23 + 0.025 * (n % 2), turn)
        hair = hair.melt(taper((0.4 * x, 0.02 - 0.4 * y, -0.03), (x, 0.03 - 0.8 * y, -0.05), 0.06, 0.008), 0.02)
    whiskers = taper((0.016, -0.062, 0.13), (0.085, -0.078, 0.1), 0.022, 0.01).paired()
    arms = ((-0.43, 1.23, -0.02), (-0.34, 1.06, 0.15)), ((0.43, 1.26, 0.05), (0.48, 1.44, 0.18))
    orbits = joined(*(hoop(0.14, 0.011).pitched(24).rolled(60 * n) for n in range(3)))
    return [
        *body(0.25, 0.21, -0.09, arms, matt(PALE.base), CHINA),
        *on_neck([*face(PALE.base, "#ffffff"), (rippled(hair, 0.003, (90, 0, 0)) | whiskers, CHINA)], 16),
        (taper((0, 1.56, 0.15), (0.055, 1.56, 0.15), 0.014, 0.03).paired(), matt("#982c40")),
        (box(0.11, 0.15, 0.03, 0.01).rolled(-16).at(-0.3, 1, 0.2), matt("#7c2436")),
        (box(0.1, 0.15, 0.018, 0.005).rolled(-16).at(-0.29, 1.014, 0.2), CHINA),
        (orbits.at(0.51, 1.78, 0.22), BRASS),
        (ball(0.058).at(0.51, 1.78, 0.22), LAMP),
    ]


def chemist() -> Parts:
    """She looks into a glowing flask, with a hand on her hip."""
    curls = rippled(rippled(ball(0.185), 0.006, (70, 30, 0)), 0.006, (-30, 70, 30)).at(0, 0.07, -0.085)
    arms = ((-0.46, 1.26, -0.05), (-0.31, 1.15, 0.07)), ((0.41, 1.27, 0.06), (0.47, 1.42, 0.18))
    head = [
        *face(DEEP.base, "#2c1a26", "#a82848"),
        (curls | scalp(0.138), matt("#402832")),
        (hoop(0.14, 0.026).pitched(-42).at(0, 0.065, 0.03), CLOTH),
        ((_eyeglass(0.042, 0.006) | hoop(0.032, 0.008).pitched(90).at(0.13, -0.075, 0.01)).paired(), BRASS),
    ]
    return [
        *body(0.225, 0.165, -0.13, arms, matt(DEEP.base), CHINA),
        *on_neck(head, 22, -4),
        (drum(0.145, 1.58, 1.77, 0.03, 0.1).at(0.5, 0, 0.24), LAMP),
        ((drum(0.04, 1.74, 1.88) | hoop(0.04, 0.014).at(up=1.88)).at(0.5, 0, 0.24), matt("#c8ecff")),
        (ball(0.028).at(0.48, 1.97, 0.24) | ball(0.02).at(0.53, 2.05, 0.24), LAMP),
    ]


def engineer() -> Parts:
    """Stout, and leaning on a spanner nearly as tall as he is."""
    hat = ((ball(0.15) | hoop(0.14, 0.022).rolled(90)) - below(0)) | drum(0.185, -0.005, 0.018, 0.01).at(near=0.02)
    beard = taper((0, -0.06, 0.02), (0, -0.15, 0.08), 0.118, 0.066) - box(0.2, 0.1, 0.3).at(up=0.05)
    arms = ((-0.53, 1.27, -0.05), (-0.39, 1.13, 0.09)), ((0.46, 1.22, 0.02), (0.49, 1.2, 0.16))
    jaws = drum(0.15, -0.035, 0.035).pitched(90) - box(0.062, 0.13, 0.2).at(up=0.1).rolled(14)
    head = [
        *face(TANNED.base, "#44281e"),
        (rippled(beard, 0.003, (110, 0, 0)), matt("#5c3826")),
        (rod((-0.025, -0.09, 0.13), (0.025, -0.09, 0.13), 0.011), CHINA),
        (hat.pitched(-8).at(up=0.068), PAINT),
        (hoop(0.04, 0.012).pitched(90).at(0, 0.145, 0.145), BRASS),
        (ball(0.038).at(0, 0.145, 0.135), LENS),
    ]
    return [
        *body(0.3, 0.28, 0.02, arms, Material("#b07840"), RUBBER),
        *on_neck(head, 12),
        ((jaws.at(up=1.42) | box(0.044, 0.66, 0.028).at(up=0.68)).rolled(6).at(0.385, SOLE, 0.24), STEEL),
        (box(0.07, 0.08, 0.04).turned(-30).at(-0.2, 1.02, 0.22), LEATHER),
    ]


def pilot() -> Parts:
    """She lifts a lantern into a wind that takes her scarf."""
    plait = joined(
        *(ball(0.047 - 0.002 * n).at(-0.11 - 0.012 * n, 1.72 - 0.058 * n, 0.04 + 0.034 * min(n, 4)) for n in range(7))
    )
    arms = ((-0.37, 1.23, -0.04), (-0.43, 1.03, 0.06)), ((0.42, 1.48, 0.08), (0.48, 1.68, 0.14))
    tail = chain([(-0.08, 0.815, -0.1), (-0.26, 0.84, -0.1), (-0.4, 0.815, -0.1), (-0.58, 0.85, -0.1)], 0.024)
    hair = Material("#d4581e", gloss=0.3)
    head = [
        *face(FAIR.base, "#7c2410", "#d05858"),
        (rippled(scalp(0.15) | taper((0.04, 0.11, 0.09), (-0.11, 0.04, 0.07), 0.04, 0.025), 0.003, (80, 0, 0)), hair),
        (hoop(0.14, 0.018).pitched(-18).at(up=0.08), CLOTH),
        (hoop(0.04, 0.014).pitched(60).at(0.056, 0.135, 0.12).paired(), BRASS),
        (ball(0.038).at(0.056, 0.128, 0.108).paired(), LENS),
    ]
    cage = (
        drum(0.1, 1.6, 1.67, 0.01, 0.07)
        | drum(0.1, 1.38, 1.42)
        | rod((0, 1.4, 0.085), (0, 1.6, 0.085), 0.009).around(5)
    )
    return [
        *body(0.225, 0.17, -0.17, arms, LEATHER, RUBBER),
        *on_neck(head, 20, 3),
        (plait, hair),
        (hoop(0.09, 0.046).pitched(14).at(0, NECK - 0.02, 0.035) | tail.stretched(1, 2, 1), CHINA),
        ((cage | hoop(0.055, 0.01).pitched(90).at(up=1.72)).at(0.53, 0, 0.27), BRASS),
        (drum(0.072, 1.42, 1.6).at(0.53, 0, 0.27), LENS),
    ]


def inventor() -> Parts:
    """She carries a staff with a crystal in a coil, and a rolled plan."""
    bob = taper((0, 0.035, -0.01), (0, -0.08, -0.02), 0.152, 0.165) - below(-0.125)
    bob -= rod((0.008, -0.01, 0.11), (0, -0.2, 0.11), 0.108)
    streak = chain([(0.02, 0.15, 0.085), (-0.065, 0.09, 0.11), (-0.115, 0, 0.095), (-0.125, -0.11, 0.09)], 0.017)
    arms = ((-0.4, 1.24, 0), (-0.3, 1.2, 0.17)), ((0.38, 1.25, 0.02), (0.44, 1.3, 0.15))
    crystal = (drum(0.085, 0, 0.16, 0.005, 0.08) | drum(0.005, -0.12, 0, 0.003, -0.08)) & prism(5, 0.065, -1, 1, 0.003)
    head = [
        *face(GOLDEN.base, "#1e2034", "#b42c3c"),
        (rippled(bob, 0.002, (100, 0, 0)), Material("#30344e", gloss=0.7)),
        (streak, CHINA),
        (_eyeglass(0.04, 0.009), BRASS),
    ]
    return [
        *body(0.23, 0.18, 0.07, arms, matt(GOLDEN.base), RUBBER),
        *on_neck(head, 10),
        (rod((0.4, SOLE, 0.24), (0.5, 1.78, 0.24), 0.021) | ball(0.028).at(0, 1.52, 0.145), BRASS),
        (
            hoop(0.135, 0.016).pitched(90).at(0.51, 1.92, 0.24)
            | hoop(0.035, 0.016).stacked(4, 0.04).at(0.495, 1.64, 0.24),
            COPPER,
        ),
        (crystal.at(0.51, 1.91, 0.24), LAMP),
        (drum(0.04, -0.24, 0.24, 0.008).rolled(-32).at(-0.25, 1.2, 0.25), matt("#f0e2c0")),
    ]


def automaton() -> Parts:
    """It weighs a spark in its claw."""
    chest = taper((0, 1.24, 0), (0, 1.39, 0), 0.17, 0.25).stretched(1.1, 1, 0.75)
    thigh, shin = (
        taper((0.13, 0.93, 0), (0.17, 0.72, 0.03), 0.1, 0.08),
        taper((0.19, 0.5, 0.02), (0.22, 0.27, 0), 0.08, 0.105),
    )
    forearms = taper((-0.43, 1.14, 0.02), (-0.45, 0.96, 0.1), 0.065, 0.085) | taper(
        (0.46, 1.25, 0.06), (0.5, 1.41, 0.17), 0.065, 0.085
    )
    bones = chain([(-0.33, 1.5, 0), (-0.43, 1.2, 0)], 0.05) | chain([(0.33, 1.5, 0), (0.45, 1.2, 0.03)], 0.05)
    claw = chain([(0, 0, 0.03), (0, 0.07, 0.075), (0, 0.14, 0.055)], 0.02).around(3)
    skull = taper((0, 0.025, 0), (0, -0.05, 0.02), 0.14, 0.11)
    head = [
        (skull, STEEL),
        (skull.grown(0.008) - below(0.06) | ball(0.03).at(-0.17, 0.2), PAINT),
        (skull.grown(0.008) & (box(0.11, 0.04, 0.1).at(near=0.12) | box(0.05, 0.016, 0.1).at(0, -0.09, 0.12)), RUBBER),
        (ball(0.03).at(0.052, 0, 0.122).paired(), LENS),
        (drum(0.055, -0.165, 0.165).rolled(90) | rod((-0.15, 0, 0), (-0.17, 0.2, 0), 0.009), BRASS),
    ]
    return [
        *on_neck(head, 14),
        (chest | (thigh | shin).paired() | forearms | box(0.17, 0.06, 0.11, 0.05).at(up=0.99), PAINT),
        (bones | hoop(0.09, 0.028).stacked(3, 0.045).at(up=1.04) | drum(0.06, 1.6, 1.75), IRON),
        ((ball(0.115).at(0.33, 1.5) | box(0.09, 0.05, 0.15, 0.04).at(0.23, SOLE + 0.045, 0.06)).paired(), STEEL),
        (claw.at(0.51, 1.49, 0.2) | claw.rolled(180).at(-0.45, 0.89, 0.12), STEEL),
        (ball(0.072).at(0.18, 0.61, 0.05).paired() | hoop(0.085, 0.02).pitched(90).at(0, 1.39, 0.185), BRASS),
        (ball(0.08).at(0, 1.39, 0.15) | ball(0.065).at(0.51, 1.72, 0.2), LENS),
    ]


def _washed(picture: Image.Image) -> Image.Image:
    """Darker recesses and lighter ridges, as a painter gives a miniature so that it reads from afar."""
    colours = picture.convert("RGB").filter(ImageFilter.UnsharpMask(4, 45, 0)).point(lambda level: round(1.1 * level))
    return Image.merge(picture.mode, (*colours.split(), *picture.split()[3:]))


def pawn(build: Callable[[], Parts]) -> Piece:
    piece = photograph([*_stand(), *build()], CAMERA)
    return Piece(_washed(piece.base), _washed(piece.paint))


PAWNS = {"1": professor, "2": chemist, "3": engineer, "4": pilot, "5": inventor, "automaton": automaton}
RECIPES = {f"pawns/{name}.png": partial(pawn, build) for name, build in PAWNS.items()}
