"""Pictures for what a player defines without one. Each is always the same for its key."""

import math
import random
from collections.abc import Iterator

import pygame
from pygame import Surface

from ui import sprites
from ui.kit.shapes import gradient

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
    "M0 -16V16M-14 -8L14 8M14 -8L-14 8",
    "M0 -15Q14 3 7 10T-7 10Q-14 3 0 -15Z",
    "M-12 -3L0 -14 12 -3M-12 14L0 3 12 14",
    "M0 -16Q1 -1 16 0Q1 1 0 16Q-1 1 -16 0Q-1 -1 0 -16Z",
    "M0 16V-14M-12 -3L0 -15 12 -3",
    "M-10 -14H10L-10 14H10Z",
    "M-14 9L-16 -7 -7 1 0 -11 7 1 16 -7 14 9Z",
    "M-11 -11h.1M11 -11h.1M-11 11h.1M11 11h.1",
    "M-13 13V7M0 13V-2M13 13V-13",
    "M-15 11H15M0 -9h.1",
    "M-13 13Q-12 -12 13 -13Q12 12 -13 13Z",
    "M-13 -10H13L0 13Z",
)


def key_colour(key: str) -> str:
    """A bright colour."""
    return sprites.hue(random.Random(key).random() * 360, 62, 92)


def _marks(key: str) -> tuple[str, str]:
    rng = random.Random(f"sigil {key}")
    return rng.choice(FRAMES), rng.choice(MOTIFS)


def _pen(colour: str, width: float = 9) -> str:
    return f'fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'


def _centred(shapes: str, size: int) -> Surface:
    return sprites.drawn(f'<g transform="translate(50 50)">{shapes}</g>', (100, 100), (size, size))


def sigil(key: str, size: int) -> Surface:
    """A white frame round a motif. Its outline tells it from others, however small."""
    return _centred(f'<path {_pen("#fff")} d="{"".join(_marks(key))}"/>', size)


def emblem(key: str, size: int, colour: sprites.Colour) -> Surface:
    """The sigil as a piece of enamel in a metal rim, to stand beside painted things."""
    (frame, motif), side = _marks(key), (size, size)
    shade = gradient(side, sprites.mixed(colour, "#ffffff", 0.15), sprites.mixed(colour, "#000000", 0.6))
    enamel = _centred(f'<path fill="#fff" d="{frame}"/>', size)
    enamel.blit(shade, special_flags=pygame.BLEND_RGBA_MULT)
    shadow = f'<path transform="translate(0 2.5)" opacity=".55" {_pen("#000")} d="{motif}"/>'
    rim = f'<path {_pen("#2b3142")} d="{frame}"/><path {_pen("#d5dce8", 5)} d="{frame}"/>'
    return sprites.centred(enamel, _centred(f'{shadow}{rim}<path {_pen("#fff")} d="{motif}"/>', size))


def _sun(key: str, size: int) -> Surface:
    rng = random.Random(f"sun {key}")  # or worlds of one colour would have one sun
    return _centred(f'<g fill="#fff">{rng.choice((_rosette, _ringed, _crescent, _moons))(rng)}</g>', size)


def _ringed(rng: random.Random) -> str:
    ring = f'<ellipse rx="47" ry="{8 + 7 * rng.random()}" {_pen("#fff", 3.5)} opacity=".8"/>'
    return f'<circle r="{21 + 6 * rng.random()}"/><g transform="rotate({70 * rng.random() - 35})">{ring}</g>'


def _crescent(rng: random.Random) -> str:
    bite = 39 + 14 * rng.random()
    return f'<path transform="rotate({360 * rng.random()})" d="M0 -38A38 38 0 0 1 0 38A{bite} {bite} 0 0 0 0 -38Z"/>'


def _moons(rng: random.Random) -> str:
    moons = '<circle cx="-18" r="26"/><circle cx="28" cy="-14" r="13"/><circle cx="24" cy="22" r="6"/>'
    return f'<g transform="rotate({360 * rng.random()})">{moons}</g>'


def _rosette(rng: random.Random) -> str:
    arms = 3 + int(rng.random() * 5)
    core, belly, lean = 6 + rng.random() * 9, 27 + rng.random() * 10, rng.random() * 16 - 8
    spread = belly * math.sin(math.pi / arms) * (0.7 + rng.random() * 0.3)
    joint = "Q" if rng.random() < 0.5 else "L"
    petal = f"M0 {-core - 4}{joint}{spread + lean} {-belly} 0 -48{joint}{lean - spread} {-belly} 0 {-core - 4}Z"
    bead = f'<circle cy="{-belly - 4}" r="{3 + rng.random() * 2.5}" transform="rotate({180 / arms})"/>'
    turns = "".join(f'<g transform="rotate({360 * arm / arms})"><path d="{petal}"/>{bead}</g>' for arm in range(arms))
    return f'<circle r="{core}"/>{turns}'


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
    sprites.centred(picture, _sun(key, round(0.36 * side)), sun)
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
