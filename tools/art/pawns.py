"""The five scientists and the automaton."""

from collections.abc import Callable
from functools import partial

from tools.art.solids import Solid, ball, below, box, drum, hoop, rod
from tools.art.studio import (
    BRASS,
    CHINA,
    CLOTH,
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

CAMERA = Camera((200, 320), 1.5, 16, 0.905)
HEAD = 1.52
LENS = Material("#bdf0ff", glow=0.7)


def _matt(colour: str) -> Material:
    return Material(colour, gloss=0.12, wear=0.05)


def _stand() -> Parts:
    return [(drum(0.58, 0, 0.15, 0.05, 0.04), PAINT), (hoop(0.57, 0.03).at(up=0.03), IRON)]


def _body(girth: float, skin: str, raised: bool = False) -> Parts:
    """A lab coat in the seat's colour, open over a white shirt, with the right hand down or raised."""
    coat = drum(girth + 0.1, 0.33, 1.2, 0.07, 0.17).stretched(1, 1, 0.8)
    gap = box(0.11, 1, 0.5).at(0, 0.6, 0.55)
    shoulder, elbow = (girth - 0.09, 1.08, 0), (girth + 0.1, 0.84, 0.02)
    low, high = (girth + 0.08, 0.68, 0.16), (girth + 0.2, 1.02, 0.2)
    wrist = high if raised else low
    left = rod(shoulder, elbow, 0.095) | rod(elbow, low, 0.085)
    sleeves = rod(shoulder, elbow, 0.095) | rod(elbow, wrist, 0.085) | _mirrored(left)
    hands = ball(0.095).at(wrist[0], wrist[1] + (0.08 if raised else -0.07), 0.22) | ball(0.095).at(-low[0], 0.61, 0.22)
    lapels = box(0.055, 0.17, 0.025).rolled(18).pitched(-10).at(0.15, 1.02, 0.8 * girth - 0.02).paired()
    face = ball(0.33).at(up=HEAD) | ball(0.055).at(0, HEAD - 0.06, 0.33) | ball(0.07).at(0.32, HEAD - 0.03).paired()
    legs = drum(0.1, 0.15, 0.5).at(0.14) | rod((0.15, 0.2, 0), (0.18, 0.19, 0.2), 0.085)
    return [
        ((coat - gap).melt(sleeves, 0.03), CLOTH),
        (coat.grown(-0.025).at(up=0.03) | hands | lapels | hoop(0.18, 0.075).at(up=1.21), CHINA),
        (face, _matt(skin)),
        (legs.paired() | ball(0.04).at(0.125, HEAD + 0.01, 0.29).paired(), RUBBER),
    ]


def _mirrored(solid: Solid) -> Solid:
    return Solid(lambda x, y, z: solid.distance(-x, y, z))


def _scalp() -> Solid:
    """Hair that leaves the face free."""
    return ball(0.365).at(0, HEAD + 0.03, -0.02) - ball(0.36).at(0, HEAD - 0.13, 0.2)


def _spectacles(radius: float, thickness: float, up: float = 0) -> Solid:
    return hoop(radius, thickness).pitched(90).at(0.13, HEAD + up, 0.32).paired()


def professor() -> Parts:
    """Wild white hair and a moustache."""
    tufts = ball(0.16).at(0.3, HEAD + 0.1, -0.08)
    for lean in (18, 42, 64, 86, 110):
        tufts = tufts.melt(drum(0.19, 0.2, 0.62, 0.03, 0.18).rolled(lean).at(0, HEAD + 0.04, -0.12), 0.04)
    whiskers = rod((0.03, HEAD - 0.13, 0.31), (0.16, HEAD - 0.19, 0.27), 0.05)
    brows = rod((0.07, HEAD + 0.11, 0.3), (0.19, HEAD + 0.13, 0.25), 0.03)
    return [*_body(0.33, "#eab896"), ((tufts | whiskers | brows).paired(), _matt("#d9dbe2"))]


def chemist() -> Parts:
    """A high bun, spectacles and a flask held up."""
    flask = drum(0.15, 1.16, 1.38, 0.03, 0.11) | drum(0.045, 1.3, 1.5)
    return [
        *_body(0.28, "#a8704c", raised=True),
        (_scalp() | ball(0.18).at(0, HEAD + 0.49, -0.06), _matt("#54382f")),
        (hoop(0.13, 0.045).at(0, HEAD + 0.38, -0.04), CLOTH),
        (_spectacles(0.1, 0.018), BRASS),
        (flask.at(0.52, 0, 0.22), LAMP),
    ]


def engineer() -> Parts:
    """Stout and bearded, under a hard hat."""
    hat = (ball(0.37) - below(0)) | drum(0.48, -0.01, 0.04) | (hoop(0.35, 0.05).rolled(90) - below(0))
    beard = ball(0.27).at(0, HEAD - 0.22, 0.12) - ball(0.2).stretched(1.6, 1, 1.3).at(0, HEAD + 0.06, 0.28)
    return [
        *_body(0.42, "#e8ac88"),
        (hat.pitched(-16).at(up=HEAD + 0.12), PAINT),
        (beard, _matt("#6d4a34")),
        (ball(0.075).at(0, HEAD + 0.34, 0.3), LENS),
    ]


def pilot() -> Parts:
    """Goggles and two pigtails."""
    tails = ball(0.13).at(0.43, HEAD + 0.18, -0.04).melt(rod((0.52, HEAD + 0.1, 0), (0.57, HEAD - 0.25, 0), 0.07), 0.14)
    return [
        *_body(0.28, "#c98e63"),
        (_scalp() | tails.paired(), _matt("#d8742e")),
        (hoop(0.35, 0.04).at(up=HEAD + 0.05) | ball(0.075).at(0.34, HEAD + 0.26, 0.04).paired(), CLOTH),
        (_spectacles(0.11, 0.038, 0.03), BRASS),
        (ball(0.1).at(0.13, HEAD + 0.03, 0.28).paired(), LENS),
    ]


def inventor() -> Parts:
    """A tall hat, a monocle and a cane."""
    hat = drum(0.24, 0, 0.42, 0.03, -0.05) | drum(0.44, 0, 0.05)
    return [
        *_body(0.31, "#d9a577"),
        (hat.pitched(-10).rolled(-9).at(-0.03, HEAD + 0.2), CLOTH),
        (drum(0.265, 0.04, 0.14).pitched(-10).rolled(-9).at(-0.03, HEAD + 0.2), RUBBER),
        (hoop(0.1, 0.022).pitched(90).at(0.13, HEAD, 0.32) | rod((0.41, 0.15, 0.3), (0.4, 0.72, 0.3), 0.028), BRASS),
        (rod((0, HEAD - 0.21, 0.24), (0, HEAD - 0.31, 0.24), 0.065), _matt("#cfcfd4")),
    ]


def automaton() -> Parts:
    arms = rod((0.36, 1.05, 0), (0.52, 0.8, 0), 0.055) | rod((0.52, 0.8, 0), (0.48, 0.62, 0.16), 0.055)
    return [
        (box(0.33, 0.32, 0.24, 0.09).at(up=0.84) | drum(0.12, -0.43, 0.43, 0.04).rolled(90).at(up=HEAD), PAINT),
        (
            box(0.35, 0.25, 0.27, 0.1).at(up=HEAD) | (arms | hoop(0.08, 0.04).stacked(3, 0.09).at(0.16, 0.3)).paired(),
            STEEL,
        ),
        (box(0.27, 0.11, 0.05, 0.05).at(0, HEAD + 0.03, 0.24) | drum(0.12, 1.1, 1.3), RUBBER),
        (box(0.12, 0.06, 0.17, 0.04).at(0.17, 0.2, 0.05).paired() | drum(0.02, 1.7, 2, 0.01), IRON),
        (ball(0.11).at(0.48, 0.58, 0.18).paired() | hoop(0.15, 0.035).pitched(90).at(0, 0.88, 0.25), BRASS),
        (ball(0.07).at(0.13, HEAD + 0.03, 0.27).paired() | ball(0.13).at(0, 0.88, 0.19), LENS),
        (ball(0.08).at(up=2.04), LAMP),
    ]


def pawn(build: Callable[[], Parts]) -> Piece:
    return photograph([*_stand(), *((solid.turned(-10), material) for solid, material in build())], CAMERA)


PAWNS = {"1": professor, "2": chemist, "3": engineer, "4": pilot, "5": inventor, "automaton": automaton}
RECIPES = {f"pawns/{name}.png": partial(pawn, build) for name, build in PAWNS.items()}
