"""The five transformers, each with a silhouette of its own, and the plinth for a player's picture."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from tools.art.solids import Solid, ball, below, box, drum, hoop, prism, rod
from tools.art.studio import (
    BRASS,
    CHINA,
    COPPER,
    IRON,
    LAMP,
    PAINT,
    RUBBER,
    SPARK,
    STEEL,
    Camera,
    Parts,
    Piece,
    photograph,
)

CAMERA = Camera((352, 352), 2.4, 24, 0.8)


def footing() -> Parts:
    return [
        (drum(0.95, 0, 0.16, 0.03, 0.04) | drum(0.74, 0, 0.3, 0.03, 0.05), IRON),
        (box(0.11, 0.11, 0.15, 0.04).at(0, 0.11, 0.85).around(6).turned(30), PAINT),
        (hoop(0.78, 0.035).at(up=0.18) | box(0.16, 0.022, 0.02).at(0, 0.08, 0.92).around(6), LAMP),
        (ball(0.04).at(0, 0.22, 0.9).around(6).turned(30) | hoop(0.68, 0.022).at(up=0.3), STEEL),
    ]


def _arc(*corners: tuple[float, float]) -> Solid:
    """A zigzag of lightning."""
    bolt = ball(0.01).at(*corners[0])
    for start, end in pairwise(corners):
        bolt |= rod((*start, 0.1), (*end, 0.1), 0.013)
    return bolt


def coil() -> Parts:
    """A tall coil under a wide crown."""
    spark = _arc((0.4, 1.45), (0.62, 1.3), (0.52, 1.17), (0.7, 1.03), (0.62, 0.86))
    return [
        (drum(0.46, 0.3, 0.6, 0.05, 0.16) | hoop(0.37, 0.15).at(up=1.52), PAINT),
        (
            hoop(0.2, 0.04).stacked(9, 0.085).at(up=0.66) | rod((0.62, 0.3, 0.1), (0.62, 0.78, 0.1), 0.03).paired(),
            COPPER,
        ),
        (drum(0.13, 0.5, 1.6) | ball(0.09).at(0.62, 0.8, 0.1).paired() | hoop(0.32, 0.035).at(up=0.6), STEEL),
        (ball(0.22).at(up=1.75) | ball(0.05).at(0, 0.44, 0.37).around(9), LAMP),
        (hoop(0.06, 0.03).stacked(3, 0.08).at(0.62, 0.4, 0.1).paired(), CHINA),
        (spark.paired(), SPARK),
    ]


def orrery() -> Parts:
    """An orb in crossed rings."""
    rings = hoop(0.56, 0.035).rolled(32).pitched(12) | hoop(0.48, 0.03).rolled(-48).pitched(20)
    frame = drum(0.76, -0.07, 0.07, 0.035) - drum(0.63, -1, 1)
    return [
        (frame.pitched(80).at(up=1.16) | drum(0.4, 0.3, 0.48, 0.04, 0.2), PAINT),
        (rings.at(up=1.16), BRASS),
        (ball(0.31).at(up=1.16), LAMP),
        (box(0.06, 0.1, 0.1).at(near=0.7).around(6).pitched(80).at(up=1.16), STEEL),
        (rod((0.55, 0.3, 0), (0.45, 0.62, 0), 0.05).paired(), STEEL),
    ]


def reactor() -> Parts:
    """A square furnace with two chimneys."""
    door = drum(0.3, 0, 0.05).pitched(90).at(0, 0.72, 0.4)
    bars = box(0.3, 0.018, 0.02, 0.01).stacked(3, 0.14).at(0, 0.58, 0.47) | hoop(0.31, 0.05).pitched(90).at(
        0, 0.72, 0.44
    )
    chimneys = (drum(0.14, 1, 1.7) | hoop(0.15, 0.04).stacked(2, 0.3).at(up=1.4)) - drum(0.1, 1.6, 2)
    rivets = ball(0.035).stacked(4, 0.19).at(0.5, 0.44, 0.41).paired()
    parts: Parts = [
        (box(0.6, 0.44, 0.42, 0.09).at(up=0.73), PAINT),
        (door | drum(0.105, 1.5, 1.69).at(0.36).paired(), LAMP),
        (bars | box(0.63, 0.04, 0.45, 0.03).at(up=1.15), IRON),
        (chimneys.at(0.36).paired() | rivets, STEEL),
        (
            hoop(0.24, 0.065).pitched(90).at(0.62, 0.7, 0.1).paired() | hoop(0.13, 0.03).pitched(90).at(0, 1.33, 0.3),
            BRASS,
        ),
        (drum(0.13, -0.04, 0.01).pitched(90).at(0, 1.33, 0.3), CHINA),
        (rod((0, 1.33, 0.32), (0.06, 1.4, 0.32), 0.013), RUBBER),
    ]
    return [(solid.turned(-16), material) for solid, material in parts]


def dish() -> Parts:
    """A dish that leans to one side."""
    bowl = (ball(0.95) - ball(0.9)).at(up=0.9) & below(0.32)
    aimed: Parts = [
        (bowl, PAINT),
        (hoop(0.73, 0.04).at(up=0.32) | rod((0, 0.3, 0.7), (0, 0.78, 0), 0.018).around(3).turned(60), STEEL),
        (ball(0.13).at(up=0.8) | hoop(0.42, 0.018).at(up=0.11) | drum(0.12, 0, 0.1), LAMP),
        (drum(0.22, -0.3, -0.02, 0.05), IRON),
    ]
    return [
        *((solid.pitched(20).rolled(40).at(-0.12, 1.02), material) for solid, material in aimed),
        (drum(0.42, 0.3, 0.52, 0.05, 0.12), PAINT),
        (drum(0.14, 0.5, 0.85).at(-0.14) | rod((0.2, 0.5, 0.1), (-0.1, 0.95, 0), 0.04), STEEL),
        (drum(0.17, -0.2, 0.2, 0.04).pitched(90).at(-0.22, 0.82), BRASS),
    ]


def spire() -> Parts:
    """A crystal held in a pointed frame."""
    gem = Solid(lambda _, y, z: (z + 0.6 * abs(y) - 0.27) / 1.17).around(6).turned(14).at(up=0.95)
    legs = rod((0, 0.34, 0.68), (0, 1.7, 0.05), 0.075).around(3).turned(60)
    return [
        (legs | prism(3, 0.36, 0.3, 0.42, 0.04), PAINT),
        (gem | ball(0.075).at(up=1.93), LAMP),
        (drum(0.2, 1.55, 1.88, 0.02, 0.16) | ball(0.13).at(0, 0.36, 0.66).around(3).turned(60), STEEL),
        (hoop(0.46, 0.025).at(up=0.82) | hoop(0.2, 0.03).at(up=1.54), BRASS),
    ]


def plinth() -> Parts:
    return [(drum(0.56, 0.3, 0.4, 0.04, 0.06), PAINT), (drum(0.4, 0.3, 0.42), LAMP)]


def machine(build: Callable[[], Parts]) -> Piece:
    return photograph([*footing(), *build()], CAMERA)


MACHINES = {"yellow": coil, "purple": orrery, "red": reactor, "blue": dish, "green": spire}
RECIPES = {f"transformers/{name}.png": partial(machine, build) for name, build in MACHINES.items()}
RECIPES["plinth.png"] = partial(machine, plinth)
