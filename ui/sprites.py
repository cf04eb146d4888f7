"""Pictures at the size asked for: finding, scaling, tinting and caching them, and those that both games share.

Every surface returned is shared through the cache, so copy it before drawing on it.
"""

import io
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import ParamSpec

import pygame
from pygame import Surface

from game.paths import ASSETS, SPRITES, signature

Size = tuple[int, int]
Colour = str | tuple[int, ...]
Arguments = ParamSpec("Arguments")

CACHE_BYTES = 68_000_000
INGREDIENT_BYTES = 1_000_000  # a larger surface that only goes into another cached one is not kept
ENTRY_BYTES = 512  # what an entry costs besides its pixels, so that tiny surfaces cannot pile up without end
LARGEST_PIECE = 480  # pixels


class SurfaceCache:
    """Keeps surfaces up to a number of bytes, and lets the least recently used go first."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.used = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._being_made = 0

    @contextmanager
    def making(self) -> Iterator[None]:
        """What is made meanwhile is only an ingredient."""
        self._being_made += 1
        try:
            yield
        finally:
            self._being_made -= 1

    def make(self, key: Hashable, recipe: Callable[[], Surface]) -> Surface:
        with self.making():
            surface = recipe()
        if not self._being_made or self._cost(surface) <= INGREDIENT_BYTES:
            self.put(key, surface)
        return surface

    def get(self, key: Hashable) -> Surface | None:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
        return surface

    def put(self, key: Hashable, surface: Surface) -> None:
        self._surfaces[key] = surface
        self.used += self._cost(surface)
        while self.used > self.limit and len(self._surfaces) > 1:
            self.used -= self._cost(self._surfaces.popitem(last=False)[1])

    def clear(self) -> None:
        self._surfaces.clear()
        self.used = 0

    @staticmethod
    def _cost(surface: Surface) -> int:
        return surface.width * surface.height * surface.get_bytesize() + ENTRY_BYTES


_cache = SurfaceCache(CACHE_BYTES)
# The backdrop is kept apart: in a large window it would fill half the cache, and each frame would evict the next's.
_backdrop: dict[tuple[str, Size], Surface] = {}
_folders = [SPRITES]
_asked_for: dict[Path, object] = {}  # in the player's folder, each with how it was found
_ahead: dict[Path, Future[Surface]] = {}


def cached(make: Callable[Arguments, Surface]) -> Callable[Arguments, Surface]:
    """Decorates a function of hashable arguments, so that each of its surfaces is made once."""

    @wraps(make)
    def fetch(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Surface:
        key = (make, args, tuple(kwargs.items()))
        surface = _cache.get(key)
        return _cache.make(key, lambda: make(*args, **kwargs)) if surface is None else surface

    return fetch


def clear() -> None:
    """Forgets every cached surface."""
    _cache.clear()
    _backdrop.clear()
    _asked_for.clear()


def refresh() -> None:
    """Forgets them if the player has added, redrawn or removed a picture that was asked for."""
    if any(signature(path) != found for path, found in _asked_for.items()):
        clear()


def look_in(folder: Path | None) -> None:
    """Sets the player's folder, where pictures are looked for before the shipped ones."""
    _folders[:] = [SPRITES] if folder is None else [folder, SPRITES]
    clear()


# Reading


def shipped(name: str, size: Size = (0, 0)) -> Surface:
    """One of the game's own pictures; its half-size copy where that is enough for `size`."""
    return _read(SPRITES / name, size)


def find(picture: str | None, size: Size = (0, 0), colour: Colour | None = None) -> Surface | None:
    """The picture that the YAML names, if it can be read. With `colour`, only one that has a paint layer, painted."""
    if not picture:
        return None
    for folder in _folders:
        try:
            if folder != SPRITES and folder / picture not in _asked_for:
                _asked_for[folder / picture] = signature(folder / picture)
            path = (folder / picture).resolve()
            if not (path.is_relative_to(folder.resolve()) and path.is_file()):
                continue
            if colour is None:
                return _read(path, size)
            return _paint(path, colour) if _beside(path, "paint") else None
        except (OSError, ValueError, RuntimeError):  # pygame.error is a RuntimeError, and so is a loop of links
            continue
    return None


def find_piece(picture: str | None) -> Surface | None:
    """As `find`, for what has no frame of its own. A picture that fills its corners is cut round."""
    image = find(picture)
    if image is None or not all(image.get_at((x, y)).a for x in (0, image.width - 1) for y in (0, image.height - 1)):
        return image
    side = min(*image.size, LARGEST_PIECE)
    piece = silhouette(drawn('<circle cx="50" cy="50" r="47"/>', (100, 100), (side, side)), "#ffffff")
    piece.blit(covering(image, piece.size), special_flags=pygame.BLEND_RGBA_MIN)
    return piece


def preload(picture: str | None) -> None:
    """Decodes a picture that the YAML names, so that an animation will not have to wait for it."""
    with _cache.making():
        find(picture)


def decode_menu_ahead() -> None:
    """Sets another core to the menu's three large pictures, while this one imports the scenes."""
    decoder = ThreadPoolExecutor(1)
    for name in ("titles/elements", "titles/multiuniversum", "backdrops/menu"):
        path = SPRITES / f"{name}.webp"
        _ahead[path] = decoder.submit(pygame.image.load, path)
    decoder.shutdown(wait=False)


def painted(name: str, colour: Colour) -> Surface:
    """One of the game's own pieces, with its painted parts in `colour`."""
    return _paint(SPRITES / name, colour)


def _paint(path: Path, colour: Colour) -> Surface:
    """A piece is rendered with black paint; its paint layer holds the light that white paint would add."""
    piece = _read(path).copy()
    if layer := _beside(path, "paint"):
        piece.blit(tinted(scaled(_read(layer), piece.size), colour), special_flags=pygame.BLEND_RGB_ADD)
    return piece


def _beside(path: Path, kind: str) -> Path | None:
    """The companion `NAME.kind.EXT` of a picture, if it lies in the same folder."""
    companion = path.with_suffix(f".{kind}{path.suffix}")
    return companion if companion.is_file() and companion.resolve().parent == path.parent.resolve() else None


def _read(path: Path, size: Size = (0, 0), flags: int = pygame.SRCALPHA) -> Surface:
    if path in _ahead:
        return _in_screen_format(_ahead.pop(path).result(), flags)
    half = _beside(path, "half")
    if half and (image := _decoded(half, flags)).width >= size[0] and image.height >= size[1]:
        return image
    return _decoded(path, flags)


@cached
def _decoded(path: Path, flags: int) -> Surface:
    """A small file is decoded once for all the sizes that are made from it."""
    return _in_screen_format(pygame.image.load(path), flags)


def _in_screen_format(image: Surface, flags: int = pygame.SRCALPHA) -> Surface:
    """What `convert_alpha` gives, or `convert` with no flags, without needing a display mode."""
    if not image.width or not image.height:
        raise ValueError("the picture is empty")
    copy = Surface(image.size, flags, 32)
    image.set_alpha(None)
    copy.blit(image)
    return copy


def drawn(shapes: str, view: tuple[float, float], size: Size) -> Surface:
    """Smooth shapes, given as SVG elements in a box of `view` units."""
    width, height = _whole(size)
    scale = f"scale({width / view[0]} {height / view[1]})"
    text = f'<svg width="{width}" height="{height}"><g transform="{scale}">{shapes}</g></svg>'
    return _in_screen_format(pygame.image.load(io.BytesIO(text.encode()), "shapes.svg"))


# Shaping


def _whole(size: tuple[float, float]) -> Size:
    return max(1, round(size[0])), max(1, round(size[1]))


def blank(size: tuple[float, float]) -> Surface:
    return Surface(_whole(size), pygame.SRCALPHA, 32)


def scaled(image: Surface, size: tuple[float, float]) -> Surface:
    """Stretched to `size`."""
    target = _whole(size)
    if min(image.size) < 2:  # smoothscale needs two pixels to interpolate between
        return pygame.transform.scale(image, target)
    return pygame.transform.smoothscale(image, target)


def fitted(image: Surface, size: tuple[float, float]) -> Surface:
    """Whole and centred in a surface of `size`."""
    surface = blank(size)
    scale = min(surface.width / image.width, surface.height / image.height)
    return centred(surface, scaled(image, (image.width * scale, image.height * scale)))


def covering(image: Surface, size: Size) -> Surface:
    """Filling `size`, with what is left over cropped evenly."""
    crop = pygame.Rect((0, 0), _whole(pygame.FRect((0, 0), _whole(size)).fit(image.get_rect()).size))
    crop.center = image.get_rect().center
    return scaled(image.subsurface(crop.clip(image.get_rect())), size)


def centred(surface: Surface, image: Surface, at: tuple[float, float] = (0.5, 0.5)) -> Surface:
    """Draws `image` on `surface`, centred at these fractions of its size, and returns `surface`."""
    corner = round(surface.width * at[0] - image.width / 2), round(surface.height * at[1] - image.height / 2)
    surface.blit(image, corner)
    return surface


def tinted(image: Surface, colour: Colour) -> Surface:
    """A copy multiplied by `colour`, opacity included."""
    tint = blank(image.size)
    tint.fill(colour)
    tint.blit(image, special_flags=pygame.BLEND_RGBA_MULT)  # several times quicker than a multiplying fill
    return tint


def silhouette(image: Surface, colour: Colour) -> Surface:
    """The shape of `image` in one colour."""
    white = blank(image.size)
    white.fill((255, 255, 255, 0))
    white.blit(image, special_flags=pygame.BLEND_RGBA_MAX)
    return tinted(white, colour)


def mixed(colour: Colour, other: Colour, share: float) -> tuple[int, ...]:
    return tuple(pygame.Color(colour).lerp(other, share))


def _opaque(name: str, size: Size) -> Surface:
    with _cache.making():
        return covering(_read(SPRITES / name, size, flags=0), size)


# Faces for things that have no picture


def hue(degrees: float, saturation: float, value: float) -> str:
    colour = pygame.Color.from_hsva(degrees % 360, saturation, value, 100)
    return f"#{colour.r:02x}{colour.g:02x}{colour.b:02x}"


# Pictures that both games use


@cached
def icon(name: str, size: int, colour: Colour) -> Surface:
    """An interface icon, by its name in assets/icons."""
    text = (ASSETS / "icons" / f"{name}.svg").read_bytes().replace(b"currentColor", b"#ffffff")
    text = text.replace(b'h.01"', b'h%.2f"' % (12 / size))  # a dot is a stroke, and SDL drops one under half a pixel
    image = pygame.image.load_sized_svg(io.BytesIO(text), _whole((size, size)))
    return silhouette(centred(blank((size, size)), _in_screen_format(image)), colour)


def backdrop(game: str, size: Size) -> Surface:
    """What fills the window behind "elements", "multiuniversum" or the "menu". Opaque."""
    if (game, size) not in _backdrop:
        _backdrop.clear()
        _backdrop[game, size] = _opaque(f"backdrops/{game}.webp", size)
    return _backdrop[game, size]


@cached
def title_picture(game: str, size: Size) -> Surface:
    """A game's picture on the menu. Opaque."""
    return _opaque(f"titles/{game}.webp", size)


@cached
def app_icon(size: int) -> Surface:
    return scaled(shipped("icon.png", (size, size)), (size, size))


@cached
def award(name: str, size: int) -> Surface:
    """The trophy, or a medal."""
    return fitted(shipped(f"awards/{name}.png"), (size, size))


@cached
def glow(size: int | Size, colour: Colour) -> Surface:
    """A soft light that fades to nothing at the edge; round, or an ellipse for a (width, height)."""
    return tinted(scaled(shipped("glow.png"), size if isinstance(size, tuple) else (size, size)), colour)
