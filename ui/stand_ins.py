"""Pictures for what a player defines without one. Each is always the same for its key."""

import math
import random
from collections.abc import Iterator

from pygame import Surface

from ui import sprites

Skyline = Iterator[tuple[float, float]]  # from left to right, in hundredths of the picture

FRAMES = (
    "M0 -44A44 44 0 1 0 .1 -44Z",
    "M-38 -38H38V38H-38Z",
    "M0 -45L45 0 0 45 -45 0Z",
    "M-38 -40H38V8Q38 32 0 45Q-38 32 -38 8Z",
    "M-36 42V-6A36 36 0 0 1 36 -6V42Z",
    "M-22 -39H22L44 0 22 39H-22L-44 0Z",
    "M-36 -42H36V43L0 28 -36 43Z",
)
MOTIFS = (
    "M0 -16V16M-16 0H16",
    "M-15 9L0 -11 15 9",
    "M-18 3Q-9 -14 0 0T18 -3",
    "M-13 -9H13M-13 9H13",
    "M0 -8A8 8 0 1 0 .1 -8ZM0 0h.1",
    "M5 -17L-9 0H9L-5 17",
    "M0 -12h.1M-12 9h.1M12 9h.1",
)


def key_colour(key: str) -> str:
    """A bright colour."""
    return sprites.hue(random.Random(key).random() * 360, 62, 92)


def sigil(key: str, size: int) -> Surface:
    """A white frame round a motif. Its outline tells it from others, however small."""
    rng = random.Random(f"sigil {key}")
    frame, motif = rng.choice(FRAMES), rng.choice(MOTIFS)
    pen = 'fill="none" stroke="#fff" stroke-width="9" stroke-linecap="round" stroke-linejoin="round"'
    return sprites.drawn(f'<path transform="translate(50 50)" {pen} d="{frame}{motif}"/>', (100, 100), (size, size))


def _rosette(key: str, size: int) -> Surface:
    rng = random.Random(f"sun {key}")  # or worlds of one colour would have one sun
    arms = 3 + int(rng.random() * 5)
    core, belly, lean = 6 + rng.random() * 9, 27 + rng.random() * 10, rng.random() * 16 - 8
    spread = belly * math.sin(math.pi / arms) * (0.7 + rng.random() * 0.3)
    joint = "Q" if rng.random() < 0.5 else "L"
    petal = f"M0 {-core - 4}{joint}{spread + lean} {-belly} 0 -48{joint}{lean - spread} {-belly} 0 {-core - 4}Z"
    bead = f'<circle cy="{-belly - 4}" r="{3 + rng.random() * 2.5}" transform="rotate({180 / arms})"/>'
    turns = "".join(f'<g transform="rotate({360 * arm / arms})"><path d="{petal}"/>{bead}</g>' for arm in range(arms))
    return sprites.drawn(
        f'<g transform="translate(50 50)" fill="#fff"><circle r="{core}"/>{turns}</g>', (100, 100), (size, size)
    )


def world(key: str, side: int) -> Surface:
    """A misty land under a strange sun."""
    rng = random.Random(key)
    tone = rng.random() * 360
    sky = sprites.blank((2, 2))
    sky.fill(sprites.hue(tone + 50, 80, 26))
    sky.fill(sprites.hue(tone - 25, 55, 100), (0, 1, 2, 1))
    picture = sprites.scaled(sky, (side, side))
    sun = 0.4 + 0.25 * rng.random(), 0.38
    sprites.centred(picture, sprites.glow(side, sprites.hue(tone - 40, 40, 100)), sun)
    sprites.centred(picture, _rosette(key, round(0.36 * side)), sun)
    shapes = [f'<circle cx="{rng.random() * 100}" cy="{rng.random() * 45}" r=".3" fill="#fff"/>' for _ in range(40)]
    skyline = rng.choice((_peaks, _dunes, _towers, _spires))
    for depth in range(5):
        edge = " ".join(f"{x} {52 + 9 * depth + y}" for x, y in skyline(rng))
        colour = sprites.hue(tone + 10 * depth, 62, 70 - 14 * depth)
        shapes.append(f'<path d="M0 100L{edge} 100 100Z" fill="{colour}"/>')
    return sprites.centred(picture, sprites.drawn("".join(shapes), (100, 100), (side, side)))


def _peaks(rng: random.Random) -> Skyline:
    return ((x, rng.random() * 7 + 5 * (x % 3)) for x in range(0, 101, 5))


def _dunes(rng: random.Random) -> Skyline:
    shift, length = rng.random() * math.tau, 7 + rng.random() * 6
    return ((x, 6 + 6 * math.sin(shift + x / length)) for x in range(0, 101, 2))


def _towers(rng: random.Random) -> Skyline:
    for x in range(0, 100, 10):
        roof = rng.random() * 22 - 8
        yield from ((x, roof), (x + 7, roof), (x + 7, 16), (x + 10, 16))


def _spires(rng: random.Random) -> Skyline:
    for x in range(-round(rng.random() * 12), 100, 13):
        yield from ((x, 14), (x + 4, rng.random() * 20 - 20), (x + 8, 14), (x + 13, 14))
