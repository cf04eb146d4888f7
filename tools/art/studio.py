"""Photographs solids by marching rays, under one set of lights, so that all the pieces belong together."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image

from tools.art.fields import Field, blurred, noise_at, resized, rgb, smooth, to_image, unit
from tools.art.solids import Solid

FAR = 6.0
GAMMA = 2.2


@dataclass(frozen=True)
class Material:
    colour: str | None  # None is paint, which takes the player's colour at run time
    metal: float = 0
    gloss: float = 0.5
    glow: float = 0
    wear: float = 0.12


PAINT = Material(None, gloss=0.6)
CLOTH = Material(None, gloss=0.08)
LAMP = Material(None, glow=1, wear=0)
SPARK = Material("#ffffff", glow=1.2, wear=0)
STEEL = Material("#c3ccda", metal=0.85)
IRON = Material("#4a5468", metal=0.55)
BRASS = Material("#e6b866", metal=0.9)
COPPER = Material("#dd8a58", metal=0.9)
RUBBER = Material("#22252e", gloss=0.3)
CHINA = Material("#eef0f4", gloss=0.25, wear=0.03)

Parts = Sequence[tuple[Solid, Material]]


@dataclass(frozen=True)
class Piece:
    """A picture rendered with black paint, and the light that white paint would add to it."""

    base: Image.Image
    paint: Image.Image

    @classmethod
    def between(cls, black: Field, white: Field, alpha: Field) -> "Piece":
        return cls(to_image(black, alpha), to_image(unit(white - black), alpha).convert("RGB"))

    def painted(self, colour: str) -> Image.Image:
        pixels = np.array(self.base, np.float32)
        pixels[..., :3] += np.asarray(self.paint) * rgb(colour)
        return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


@dataclass(frozen=True)
class Camera:
    size: tuple[int, int]
    span: float  # how many units the picture is wide
    pitch: float  # degrees above the horizon
    origin: float  # how far down the picture the point (0, 0, 0) lies
    floor: bool = True  # whether a shadow falls on y = 0
    cast: float = 0.42  # how dark the long part of that shadow is

    @property
    def axes(self) -> Field:
        """Rows: right, up, and towards the camera."""
        cos, sin = math.cos(math.radians(self.pitch)), math.sin(math.radians(self.pitch))
        return np.array([(1, 0, 0), (0, cos, -sin), (0, sin, cos)], np.float32)

    def film(self, zoom: float) -> Field:
        """Where each pixel's ray starts, for a picture `zoom` times the size."""
        width, height = (round(side * zoom) for side in self.size)
        rows, columns = (np.indices((height, width), np.float32).reshape(2, -1) + 0.5) * (self.span / width)
        local = columns - self.span / 2, self.origin * self.span * height / width - rows, np.full_like(rows, FAR / 2)
        return np.asarray(self.axes.T @ np.stack(local))


def _direction(*parts: float) -> Field:
    return np.array(parts, np.float32) / math.hypot(*parts)


KEY = _direction(-0.5, 0.78, 0.5)
BACK = _direction(0.85, 0.3, -0.4)


def _nearest(parts: Parts, points: Field) -> Field:
    return np.asarray(np.minimum.reduce([solid.distance(*points) for solid, _ in parts]))


def _depths(parts: Parts, camera: Camera) -> Field:
    """How far each ray of a double-size picture goes. Coarse rays go first, and give fine ones their start."""
    depth = np.zeros((camera.size[1] // 4, camera.size[0] // 4), np.float32)
    for zoom in (0.25, 0.5, 1, 2):
        film, flat = camera.film(zoom), depth.ravel()
        near_enough = camera.span / camera.size[0] / zoom * (0.15 if zoom == 2 else 1)
        going = np.flatnonzero(flat < FAR)
        for _ in range(70):
            step = _nearest(parts, film[:, going] - camera.axes[2][:, None] * flat[going])
            flat[going] += step - near_enough / 2
            going = going[(step > near_enough) & (flat[going] < FAR)]
        depth = depth if zoom == 2 else depth.repeat(2, 0).repeat(2, 1)
    return depth


def _normals(parts: Parts, points: Field) -> Field:
    corners = np.array([(1, -1, -1), (-1, -1, 1), (-1, 1, -1), (1, 1, 1)], np.float32)[..., None]
    normals = np.sum([corner * _nearest(parts, points + 0.002 * corner) for corner in corners], axis=0)
    return np.asarray(normals / (np.linalg.norm(normals, axis=0) + 1e-9))


def _openness(parts: Parts, points: Field, direction: Field, reaches: Sequence[float], soft: float) -> list[Field]:
    return [unit(_nearest(parts, points + reach * direction) / (soft * reach)) for reach in reaches]


def _sunlight(parts: Parts, points: Field) -> Field:
    reaches = (0.03, 0.06, 0.1, 0.15, 0.22, 0.3, 0.42, 0.6)
    return np.asarray(np.min(_openness(parts, points, KEY[:, None], reaches, 0.3), axis=0))


def _room(directions: Field) -> Field:
    """What a mirror would show in each direction: a dim room, with a warm lamp and a cool one."""
    right, up, near = directions
    walls = 0.1 + 0.42 * smooth(up, -0.3, 0.9) + 0.5 * smooth(near - 0.4 * right, 0.3, 1)
    window = 1.3 * smooth(abs(right + 0.55), 0.3, 0.1) * smooth(near, -0.3, 0.2) + 0.35 * smooth(
        abs(right - 0.7), 0.15, 0.05
    )
    warm, cool = 2.4 * smooth(KEY @ directions, 0.72, 0.97) + window, 1.3 * smooth(BACK @ directions, 0.6, 0.95)
    return np.asarray(walls[:, None] + np.outer(warm, rgb("#fff1dc")) + np.outer(cool, rgb("#9cc8ff")))


def _shaded(parts: Parts, points: Field, eye: Field) -> list[tuple[Field, Field]]:
    """The light that each point shows and gives off, with black paint and then with white."""
    owner = np.argmin([solid.distance(*points) for solid, _ in parts], axis=0)
    table = np.array([(m.metal, m.gloss, m.glow, m.wear) for _, m in parts], np.float32)
    metal, gloss, glow, wear = table[owner].T[..., None]
    normals = _normals(parts, points)
    facing = unit(eye @ normals)
    sun = _sunlight(parts, points + 0.012 * normals)
    open_air = np.mean(_openness(parts, points, normals, (0.025, 0.07, 0.16), 1), axis=0)[:, None] ** 1.3
    matt = np.outer(unit(KEY @ normals) * sun, 0.82 * rgb("#fff4e4")) + np.outer(
        unit(BACK @ normals), 0.4 * rgb("#8fbcff")
    )
    matt += open_air * np.outer(0.27 + 0.1 * normals[1], rgb("#dfe6ff"))
    mirror = _room(2 * facing * normals - eye[:, None]) * open_air * (0.55 + 0.45 * sun[:, None])
    stain = 1 + 3 * wear * (noise_at(9 * points[0] + 5 * points[1], 9 * points[2] - 11 * points[1])[:, None] - 0.5)
    sheen = (1 - metal) * gloss * (0.004 * mirror**3.6 + 0.16 * (1 - facing[:, None]) ** 4 * mirror)
    heat = 0.5 * (glow >= 1)  # only true lamps burn white at the core
    lights = []
    for paint in ("#000000", "#ffffff"):
        albedo = np.array([rgb(m.colour or paint) for _, m in parts])[owner] ** GAMMA * stain
        core = glow * (albedo * (0.6 + facing[:, None]) + heat * facing[:, None] ** 5)
        lights.append(
            (albedo * (matt * (1 - metal) + mirror * metal) * unit(1 - glow) + sheen + core, (glow > 0.5) * albedo)
        )
    return lights


def _floor_shadow(parts: Parts, camera: Camera) -> Field:
    film, eye = camera.film(0.5), camera.axes[2][:, None]
    floor = film - eye * film[1] / eye[1]
    contact = smooth(_nearest(parts, floor), 0.16, -0.02)
    shadow = np.maximum(0.75 * contact, camera.cast * (1 - _sunlight(parts, floor))).reshape(camera.size[1] // 2, -1)
    return blurred(resized(shadow, *camera.size), camera.size[0] / 70)


def photograph(parts: Parts, camera: Camera) -> Piece:
    depth = _depths(parts, camera)
    hit = depth < FAR
    points = camera.film(2)[:, hit.ravel()] - camera.axes[2][:, None] * depth[hit]

    def developed(values: Field) -> Field:
        picture = np.zeros((*hit.shape, 3), np.float32)
        picture[hit] = unit(np.where(values > 0.7, 0.7 + 0.3 * np.tanh((values - 0.7) / 0.3), values)) ** (1 / GAMMA)
        return resized(picture, *camera.size, Image.Resampling.BOX)

    alpha = resized(hit, *camera.size, Image.Resampling.BOX)
    rows, columns = (np.linspace(-1, 1, side, dtype=np.float32) for side in alpha.shape)
    within = np.outer(smooth(abs(rows), 1, 0.92), smooth(abs(columns), 1, 0.92))  # no shadow or halo is cut off
    if camera.floor:
        alpha = alpha + (1 - alpha) * within * _floor_shadow(parts, camera)
    pictures = []
    for shown, given in _shaded(parts, points, camera.axes[2]):
        halo = 0.75 * within[..., None] * blurred(developed(given), camera.size[0] / 32)
        pictures.append(1 - (1 - developed(shown)) * (1 - halo))
    return Piece.between(pictures[0], pictures[1], 1 - (1 - alpha) * (1 - halo.max(-1)))
