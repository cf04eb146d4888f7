"""The pictures of Multiuniversum: the machine, the pawns, the tools and the cards."""

import pygame
from pygame import Surface

from ui import sprites, stand_ins
from ui.kit import shapes
from ui.sprites import Colour, Size, cached

CORNER = 0.07  # of a card's shorter side
CLOSE_UP = 48  # pixels
UNLIT = (168, 172, 190)


@cached
def ring(size: Size) -> Surface:
    """The machine's ring on the floor. Its centre line lies 0.42 of the size from the centre."""
    side = round(0.7 * max(size))  # its lines are soft enough to be stretched a little
    return sprites.scaled(sprites.shipped("ring.webp", (side, side)), size)


@cached
def transformer(colour: Colour, picture: str | None, key: str, size: int, lit: bool) -> Surface:
    """A machine in its colour. A picture with no paint layer floats over a plinth of that colour."""
    image = sprites.find(picture, colour=colour) or _on_plinth(colour, picture, key)
    machine = sprites.fitted(image, (size, size))
    if not lit:
        return sprites.tinted(machine, UNLIT)
    return sprites.centred(sprites.glow(size, colour).copy(), machine)


def _on_plinth(colour: Colour, picture: str | None, key: str) -> Surface:
    plinth = sprites.painted("plinth.png", colour)
    side = round(0.56 * plinth.width)
    image = sprites.find_piece(picture) or stand_ins.emblem(key, side, colour)
    return sprites.centred(plinth, sprites.fitted(image, (side, side)), (0.5, 0.36))


@cached
def scientist(colour: Colour, number: int, height: int) -> Surface:
    """The pawn of the seat that starts at transformer `number`."""
    return _pawn(str(number), colour, height)


@cached
def automaton(colour: Colour, height: int) -> Surface:
    return _pawn("automaton", colour, height)


@cached
def portrait(name: str, colour: Colour, size: int) -> Surface:
    """A scientist, by the number of their transformer, or the automaton, in a ring."""
    face = shapes.gradient((size, size), sprites.mixed(colour, "#ffffff", 0.3), sprites.mixed(colour, "#000000", 0.55))
    zoom = 1.25 if size < CLOSE_UP else 1.05
    bust = sprites.scaled(sprites.painted(f"portraits/{name}.png", colour), (zoom * size, zoom * size))
    sprites.centred(face, bust, (0.5, 0.05 + 0.42 * zoom))
    return shapes.ringed(face, colour, size / 18)


def bust(name: str, colour: Colour, width: int) -> Surface:
    """The sitter of a portrait, large and with no ring."""
    image = sprites.painted(f"busts/{name}.webp", colour)
    return sprites.scaled(image, (width, width * image.height / image.width))


def _pawn(name: str, colour: Colour, height: int) -> Surface:
    image = sprites.painted(f"pawns/{name}.png", colour)
    return sprites.scaled(image, (height * image.width / image.height, height))


@cached
def tool(picture: str | None, key: str, size: int) -> Surface:
    image = sprites.find_piece(picture) or stand_ins.emblem(key, size, stand_ins.key_colour(key))
    return sprites.fitted(image, (size, size))


@cached
def tool_scene(picture: str | None, key: str, size: Size) -> Surface:
    """What lies behind a tool on a card, in the tool's own hue."""
    hue, saturation, _, _ = pygame.Color(
        pygame.transform.average_color(tool(picture, key, 32), (0, 0, 32, 32), True)
    ).hsva
    drawing = sprites.covering(sprites.shipped("cards/scene.webp", size), size)
    light = bytearray(b"\xff" * 4 * drawing.width * drawing.height)
    light[3::4] = pygame.image.tobytes(drawing, "RGB")[::3]
    colour = shapes.faded(sprites.hue(hue, min(65, 30 + saturation), 100), 0.55)
    return sprites.tinted(pygame.image.frombytes(bytes(light), drawing.size, "RGBA"), colour)


@cached
def dimension(picture: str | None, key: str, size: int) -> Surface:
    """A dimension's coloured badge."""
    if image := sprites.find_piece(picture):
        return sprites.fitted(image, (size, size))
    badge = sprites.painted("badge.png", sprites.mixed(stand_ins.key_colour(key), "#000000", 0.25))
    return sprites.centred(sprites.scaled(badge, (size, size)), stand_ins.sigil(key, round(0.66 * size)))


@cached
def action(name: str, size: int, colour: Colour) -> Surface:
    """The icon of an action or an ability, in one colour."""
    return sprites.tinted(sprites.scaled(sprites.shipped(f"actions/{name}.png"), (size, size)), colour)


def laboratory(size: Size) -> Surface:
    return sprites.covering(sprites.shipped("backdrops/multiuniversum.webp", size), size)


def _world(picture: str | None, key: str, size: Size) -> Surface:
    return sprites.covering(sprites.find(picture, size) or stand_ins.world(key, max(size)), size)


def _light_of(world: Surface) -> Colour:
    return sprites.mixed(pygame.transform.average_color(world)[:3], "#ffffff", 0.62)


def orb(picture: str | None, key: str, size: int) -> Surface:
    """A world seen through a round portal of this size, in its own glow."""
    view = sprites.centred(sprites.blank((size, size)), _world(picture, key, (size, size)))
    light = _light_of(view)
    return sprites.centred(sprites.glow(2 * size, light).copy(), shapes.ringed(view, light, size / 36))


@cached
def portal(picture: str | None, key: str, size: Size) -> Surface:
    """A window on a portal's world, darkened at top left and along the bottom for its figures."""
    view = _world(picture, key, size)
    light = _light_of(view)
    view.blit(sprites.scaled(sprites.shipped("cards/shade.png"), size))
    return _framed(view, light)


@cached
def portal_back(size: Size) -> Surface:
    return _card("portal_back", size, "#a995f0")


@cached
def card_face(size: Size) -> Surface:
    """The blank face of an action card."""
    return _card("face", size, "#6f86a8")


@cached
def card_back(size: Size) -> Surface:
    return _card("back", size, "#79c9dd")


def _card(name: str, size: Size, light: Colour) -> Surface:
    return _framed(sprites.covering(sprites.shipped(f"cards/{name}.webp", size), size), light)


def _framed(image: Surface, light: Colour) -> Surface:
    """`image` with rounded corners and a fine line of light round it."""
    card = sprites.blank(image.size)
    card.fill("#0b0f1c")
    card.blit(image)
    card.blit(sprites.tinted(_frame(image.size), light))
    card.blit(_shape(image.size), special_flags=pygame.BLEND_RGBA_MULT)
    return card


def _outline(size: Size, inset: float, style: str) -> str:
    box = f'x="{inset}" y="{inset}" width="{size[0] - 2 * inset}" height="{size[1] - 2 * inset}"'
    return f'<rect {box} rx="{max(0.0, CORNER * min(size) - inset)}" {style}/>'


@cached
def _frame(size: Size) -> Surface:
    def stroke(inset: float, width: float, ink: str, opacity: float) -> str:
        return _outline(size, inset, f'fill="none" stroke="{ink}" stroke-width="{width}" stroke-opacity="{opacity}"')

    line = max(1.0, min(size) / 90)
    halo = "".join(stroke(line * reach / 2, line * reach, "#fff", 0.09) for reach in (3, 4, 5.5))
    return sprites.drawn(halo + stroke(1.2 * line, line, "#fff", 1) + stroke(0, 1.4 * line, "#181820", 1), size, size)


@cached
def _shape(size: Size) -> Surface:
    return sprites.silhouette(sprites.drawn(_outline(size, 0, 'fill="#fff"'), size, size), "#ffffff")
