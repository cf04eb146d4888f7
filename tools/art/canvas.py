"""A surface to paint on with masks and light. It is 100 units high, with y downwards."""

import io
import zlib
from collections.abc import Sequence

import numpy as np
import resvg_py
from PIL import Image

from tools.art import paths
from tools.art.fields import Field, Ink, blurred, mix, noise_at, ramp, resized, rgb, sampled, smooth, to_image, unit

Shape = str | Field  # path data, or a mask


class Canvas:
    def __init__(self, seed: str, width: int, height: int | None = None) -> None:
        self.columns, self.rows = width, height or width
        self.scale = self.rows / 100
        self.width = self.columns / self.scale
        self.rng = np.random.default_rng(zlib.crc32(seed.encode()))
        self.y, self.x = (np.indices((self.rows, self.columns), np.float32) + 0.5) / np.float32(self.scale)
        self.colour: Field = np.zeros((self.rows, self.columns, 3), np.float32)  # premultiplied
        self.alpha: Field = np.zeros((self.rows, self.columns), np.float32)
        self.light_from = (-0.6, -0.8)
        self.rim = "#ffffff"  # the light that edges catch
        self.shadow = "#05060f"

    def image(self) -> Image.Image:
        return to_image(self.colour, self.alpha)

    # Masks

    def svg(self, elements: str) -> Field:
        """How much of each pixel the white parts of some SVG elements cover."""
        return np.asarray(self._raster(elements).getchannel(0), np.float32) / 255

    def facets(self, faces: Sequence[tuple[str, int]], edge: int, width: float) -> tuple[Field, Field]:
        """Flat faces, each an outline and a lightness up to 255, later over earlier: their mask and their lightness."""
        style = f'stroke="rgb({edge},255,0)" stroke-width="{width}"'
        picture = self._raster(
            "".join(f'<path d="{path}" fill="rgb({level},255,0)" {style}/>' for path, level in faces)
        )
        levels, mask = (np.asarray(picture.getchannel(band), np.float32) / 255 for band in "RG")
        return mask, levels / np.maximum(mask, 0.01)

    def _raster(self, elements: str) -> Image.Image:
        size = f'width="{self.columns}" height="{self.rows}" viewBox="0 0 {self.width} 100"'
        style = 'fill="#fff" stroke-linecap="round" stroke-linejoin="round"'
        body = f'<rect width="100%" height="100%"/><g {style}>{elements}</g>'
        text = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>'
        png = bytes(resvg_py.svg_to_bytes(svg_string=text, skip_system_fonts=True))
        return Image.open(io.BytesIO(png))

    def fill(self, shape: Shape, transform: str = "") -> Field:
        return self.svg(f'<path d="{shape}" transform="{transform}"/>') if isinstance(shape, str) else shape

    def stroke(self, path: str, width: float, transform: str = "") -> Field:
        return self.svg(f'<path d="{path}" fill="none" stroke="#fff" stroke-width="{width}" transform="{transform}"/>')

    def distance(self, x: float, y: float, squash: float = 1) -> Field:
        return np.asarray(np.sqrt((self.x - x) ** 2 + ((self.y - y) / squash) ** 2))

    def angle(self, x: float, y: float) -> Field:
        """Radians clockwise from the top, from -pi to pi."""
        return np.asarray(np.arctan2(self.x - x, y - self.y))

    def inside(self, distance: Field) -> Field:
        """The mask of where a signed distance is negative."""
        return unit(0.5 - distance * self.scale)

    def disc(self, x: float, y: float, radius: float) -> Field:
        return self.inside(self.distance(x, y) - radius)

    def halo(self, x: float, y: float, radius: float, squash: float = 1) -> Field:
        return np.asarray(np.exp(-np.minimum(2 * self.distance(x, y, squash) / radius, 30)))

    def noise(self, size: float, octaves: int = 5, stretch: float = 1) -> Field:
        """Fresh fractal noise round 0.5, with features `size` high and `stretch` times as wide."""
        total = np.zeros_like(self.x)
        for octave in range(octaves):
            cells = [min(self.rows, 100 * 2**octave / size), min(self.columns, self.width * 2**octave / size / stretch)]
            lattice = self.rng.random([int(count) + 2 for count in cells], np.float32)
            total += (resized(lattice, self.columns, self.rows) - 0.5) * 0.58**octave
        return np.asarray(0.5 + 0.62 * total)

    def blur(self, field: Field, radius: float) -> Field:
        return blurred(field, radius * self.scale)

    def shift(self, field: Field, right: float, down: float) -> Field:
        rows = np.clip(np.arange(self.rows) - round(down * self.scale), 0, self.rows - 1)
        columns = np.clip(np.arange(self.columns) - round(right * self.scale), 0, self.columns - 1)
        return np.asarray(field.take(rows, 0).take(columns, 1))

    def read(self, field: Field, x: Field, y: Field) -> Field:
        return sampled(field, x * self.scale - 0.5, y * self.scale - 0.5)

    def rough(self, shape: Shape, amount: float, size: float = 4) -> Field:
        """The shape with a ragged edge."""
        wander = [2 * amount * (self.noise(size, 4) - 0.5) for _ in range(2)]
        return self.read(self.fill(shape), self.x + wander[0], self.y + wander[1])

    def specks(self, count: int, radius: float, top: float = 0, bottom: float = 100) -> Field:
        """Dots up to `radius`, most of them small and faint."""
        spots = self.rng.uniform((0, top, 0.3), (self.width, bottom, 1), (count, 3))
        return self.svg(
            "".join(
                f'<circle cx="{x}" cy="{y}" r="{radius * (0.25 + 0.75 * z**4)}" opacity="{z}"/>' for x, y, z in spots
            )
        )

    def slope(self, height: Field) -> Field:
        """How much a height field, in units, leans towards the light: from -1 to 1."""
        down, right = np.gradient(height * self.scale)
        return np.asarray(-(right * self.light_from[0] + down * self.light_from[1]) / np.sqrt(1 + right**2 + down**2))

    # Paint

    def paint(self, shape: Shape, ink: Ink, opacity: float = 1) -> Field:
        mask = self.fill(shape)
        cover = unit(mask * opacity)
        self.colour += (rgb(ink) - self.colour) * cover[..., None]
        self.alpha += (1 - self.alpha) * cover
        return mask

    def wash(self, ink: Ink) -> None:
        self.paint(np.ones_like(self.x), ink)

    def down(self, colours: str, top: float = 0, bottom: float = 100) -> Field:
        return ramp((self.y[:, :1] - top) / (bottom - top), colours)

    def light(self, shape: Shape, ink: Ink, strength: float = 1) -> None:
        self.colour += rgb(ink) * (self.fill(shape) * strength)[..., None]
        self.alpha = np.maximum(self.alpha, unit(self.colour.max(-1))) if self.alpha.min() < 1 else self.alpha

    def shade(self, factor: Field) -> None:
        self.colour *= factor[..., None]

    def shine(self, shape: Shape, ink: Ink, radius: float = 1.5, strength: float = 1) -> None:
        """Something that gives off light: a pale core in a coloured halo."""
        mask = self.fill(shape)
        self.light(self.blur(mask, radius) + 0.8 * self.blur(mask, 3.5 * radius), ink, strength)
        self.paint(mask, np.maximum(self.colour, 0.45 + 0.62 * rgb(ink)), min(1, strength))

    def cast(self, shape: Shape, radius: float, opacity: float = 0.6) -> Field:
        """Lays the shape's shadow, and returns its mask."""
        mask = self.fill(shape)
        away = -radius * self.light_from[0], -radius * self.light_from[1]
        self.paint(self.shift(self.blur(mask, radius), *away), self.shadow, opacity)
        return mask

    def solid(self, shape: Shape, tones: str, depth: float = 2, grain: Field | float = 0, rim: float = 0.5) -> Field:
        """A rounded form in the canvas's light, in `tones` from shade to highlight; `grain` is its relief."""
        mask = self.fill(shape)
        swell = depth * (2.6 * self.blur(mask, depth) + 0.7 * self.blur(mask, depth / 3))
        self.paint(mask, ramp(0.45 + 0.56 * self.slope(swell + grain), tones))
        if rim:
            self.edge(mask, rim)
        return mask

    def edge(self, mask: Field, strength: float, width: float = 0.45) -> None:
        """Light caught by the edges that face it."""
        inner = self.shift(self.blur(mask, width / 2), -width * self.light_from[0], -width * self.light_from[1])
        self.light(mask * unit(mask - inner), self.rim, strength)

    def place(self, picture: Image.Image, x: float, y: float, width: float, turn: float = 0) -> None:
        """Lays another picture down, centred on (x, y)."""
        size = round(width * self.scale), round(width * self.scale * picture.height / picture.width)
        piece = picture.convert("RGBA").rotate(-turn, Image.Resampling.BICUBIC) if turn else picture.convert("RGBA")
        sheet = Image.new("RGBA", (self.columns, self.rows))
        corner = round(x * self.scale - size[0] / 2), round(y * self.scale - size[1] / 2)
        sheet.paste(piece.resize(size, Image.Resampling.LANCZOS), corner)
        if box := sheet.getbbox():
            layer = np.asarray(sheet.crop(box), np.float32) / 255
            part = np.s_[box[1] : box[3], box[0] : box[2]]
            self.colour[part] += (layer[..., :3] - self.colour[part]) * layer[..., 3:]
            self.alpha[part] += (1 - self.alpha[part]) * layer[..., 3]

    # Weather

    def mist(self, where: Field, ink: Ink, opacity: float = 0.6) -> None:
        self.paint(where * (0.35 + 1.3 * self.noise(9, 5, 3.5)), ink, opacity)

    def clouds(self, where: Field, tones: str, size: float = 13, stretch: float = 2) -> None:
        """Billows, thickest where `where` is 1."""
        density = self.noise(size, 6, stretch) + 0.8 * where - 0.9
        soft = self.blur(density, size / 60)
        behind = self.shift(self.blur(density, size / 22), *(-size / 7 * part for part in self.light_from))
        self.paint(smooth(density, 0, 0.14), ramp(0.5 + 2.9 * (soft - behind), tones))

    def rays(self, x: float, y: float, ink: Ink, strength: float, reach: float = 90) -> None:
        angle = self.angle(x, y)
        beams = smooth(noise_at(7 * np.sin(angle) + x, 7 * np.cos(angle), 3), 0.4, 0.85)
        self.light(beams * self.halo(x, y, reach), ink, strength)

    def stars(self, count: int, bottom: float = 100) -> None:
        self.light(self.specks(count, 0.26, 0, bottom) * smooth(self.y, bottom + 1, 0.6 * bottom), "#e6ecff")

    def sparkle(self, x: float, y: float, size: float, ink: Ink) -> None:
        self.shine(paths.star(x, y, size, size / 9, 4), ink, size / 5)

    def reflect(self, level: float, ripple: float) -> Field:
        """What water lying below `level` would mirror."""
        depth = np.maximum(self.y - level, 0) + 3
        waves = noise_at((self.x - 50) / depth * 2.2, 330 / depth**0.7, 3) - 0.5
        return self.read(
            self.colour, self.x + ripple * waves * depth / 8, 2 * level - self.y + ripple * waves * depth / 14
        )

    def terrain(self, horizon: float, heights: Field, tones: str, haze: str, fog: float = 0.8) -> Field:
        """Land in perspective. `heights` is over `ground()`, with the eye at height 1."""
        across, away = self.ground()
        rise = np.gradient(heights, axis=1) / np.gradient(across, axis=1)
        climb = (np.gradient(heights, axis=0) - rise * np.gradient(across, axis=0)) / np.gradient(away, axis=0)
        facing = (0.3 + 0.25 * climb - 1.3 * self.light_from[0] * rise) / np.sqrt(1 + rise**2 + climb**2)
        land = mix(ramp(0.25 + 0.85 * facing, tones), haze, fog * unit((away - 1) / 9) ** 0.9)
        skyline = np.minimum.accumulate(horizon + 60 * (1 - heights) / away, axis=0)
        rows = np.stack([np.searchsorted(-column, -self.y[:, 0]) for column in skyline.T], 1)
        seen = land[np.minimum(rows, len(land) - 1), np.arange(self.columns)]
        return self.paint(self.inside(skyline[-1] - self.y), blurred(seen, 0.6))

    def ground(self) -> tuple[Field, Field]:
        """Where each sample of a terrain lies: how far to the side, and how far away."""
        away = np.geomspace(0.7, 10, 900, dtype=np.float32)[:, None] * np.ones(self.columns, np.float32)
        return (self.x[0] - self.width / 2) / 60 * away, away

    def finish(self, bloom: float = 0.35, vignette: float = 0.35) -> Image.Image:
        """Lets bright parts bleed, darkens the corners and softens what is too bright."""
        bright = np.maximum(self.colour - 0.72, 0)
        self.colour += bloom * (self.blur(bright, 1.2) + 2 * self.blur(bright, 5)) * unit(1.05 - self.colour)
        self.shade(1 - vignette * smooth(self.distance(self.width / 2, 50, 100 / self.width) / self.width, 0.28, 0.75))
        self.colour += 0.12 * np.maximum(self.colour - 1, 0).sum(-1, keepdims=True)
        self.colour = np.where(self.colour > 0.8, 0.8 + 0.2 * np.tanh((self.colour - 0.8) * 5), self.colour)
        self.alpha[:] = 1
        return self.image()
