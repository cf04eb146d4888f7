"""Arithmetic on pictures held as arrays: colours, ramps, blur and noise."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

Field = NDArray[Any]  # rows by columns, with a last axis of channels where it is in colour
Ink = str | Field


def rgb(ink: Ink) -> Field:
    return np.array(ImageColor.getrgb(ink), np.float32) / 255 if isinstance(ink, str) else ink


def unit(values: Field) -> Field:
    return np.asarray(np.clip(values, 0, 1))


def smooth(values: Field, start: float, end: float) -> Field:
    """0 at `start`, easing to 1 at `end`, which may be the lower of the two."""
    share = unit((values - start) / (end - start))
    return np.asarray(share * share * (3 - 2 * share))


def bell(values: Field, centre: float, width: float) -> Field:
    return np.asarray(np.exp(-np.minimum(((values - centre) / width) ** 2, 30)))


def mix(first: Ink, second: Ink, share: Field) -> Field:
    return np.asarray(rgb(first) + (rgb(second) - rgb(first)) * share[..., None])


def ramp(share: Field, colours: str) -> Field:
    """The colours, separated by spaces, spread evenly from 0 to 1."""
    stops = np.array([rgb(colour) for colour in colours.split()])
    steps = np.linspace(0, len(stops) - 1, 1024)
    table = np.stack([np.interp(steps, range(len(stops)), channel) for channel in stops.T], -1).astype(np.float32)
    return np.asarray(np.take(table, (unit(share) * 1023).astype(np.intp), axis=0))


def resized(field: Field, width: int, height: int, how: Image.Resampling = Image.Resampling.BICUBIC) -> Field:
    if field.ndim == 3:
        return np.stack([resized(field[..., n], width, height, how) for n in range(field.shape[2])], -1)
    return np.asarray(Image.fromarray(field.astype(np.float32)).resize((width, height), how))


def blurred(field: Field, sigma: float) -> Field:
    """A Gaussian blur of `sigma` pixels."""
    if field.ndim == 3:
        return np.stack([blurred(np.ascontiguousarray(field[..., n]), sigma) for n in range(field.shape[2])], -1)
    if sigma < 4:
        return _blurred_down(_blurred_down(field, sigma).T, sigma).T
    (shrink_rows, grow_rows), (shrink_columns, grow_columns) = (_sampling(side, sigma) for side in field.shape)
    return np.asarray(grow_rows @ (shrink_rows @ field.astype(np.float32) @ shrink_columns.T) @ grow_columns.T)


def _blurred_down(field: Field, sigma: float) -> Field:
    reach = int(2.5 * sigma) + 1
    weights = bell(np.arange(-reach, reach + 1, dtype=np.float32), 0, 1.414 * sigma)
    padded = np.pad(field, ((reach, reach), (0, 0)), "edge")
    return np.asarray(sum(weight * padded[n : n + len(field)] for n, weight in enumerate(weights / weights.sum())))


def _sampling(side: int, sigma: float) -> tuple[Field, Field]:
    """Matrices to a coarse grid and back, which together make a wide blur cheaply."""
    coarse = np.linspace(0, side - 1, int(side / (0.8 * sigma)) + 2, dtype=np.float32)
    weights = bell(coarse[:, None] - np.arange(side, dtype=np.float32), 0, sigma)
    return weights / weights.sum(1, keepdims=True), (weights / weights.sum(0)).T


_LATTICE = np.random.default_rng(0).random((256, 256), np.float32)
_NOISE = resized(np.pad(_LATTICE, 4, "wrap"), 264 * 8, 264 * 8)[32:-31, 32:-31].ravel()  # 2049 square; it tiles


def noise_at(u: Field, v: Field, octaves: int = 5, ridged: bool = False) -> Field:
    """Fractal noise from about 0 to 1, with features one unit wide, at any coordinates."""
    total = np.zeros(np.broadcast_shapes(u.shape, v.shape), np.float32)
    for octave in range(octaves):
        layer = _lookup(8 * u, 8 * v)
        total += (1 - np.abs(2 * layer - 1) if ridged else layer) * 0.5**octave
        u, v = 1.6 * u + 1.2 * v + 17, 1.6 * v - 1.2 * u + 5
    return np.asarray(total / (2 - 0.5 ** (octaves - 1)))


def _lookup(u: Field, v: Field) -> Field:
    column, row = np.floor(u), np.floor(v)
    across, down = u - column, v - row
    at = (row.astype(np.int32) & 2047) * 2049 + (column.astype(np.int32) & 2047)
    upper = _NOISE.take(at) * (1 - across) + _NOISE.take(at + 1) * across
    lower = _NOISE.take(at + 2049) * (1 - across) + _NOISE.take(at + 2050) * across
    return np.asarray(upper + (lower - upper) * down)


def sampled(field: Field, columns: Field, rows: Field) -> Field:
    """`field` read between its pixels."""
    columns, rows = np.clip(columns, 0, field.shape[1] - 1.01), np.clip(rows, 0, field.shape[0] - 1.01)
    left, top = columns.astype(np.intp), rows.astype(np.intp)
    across, down = (columns % 1).astype(np.float32), (rows % 1).astype(np.float32)
    if field.ndim == 3:
        across, down = across[..., None], down[..., None]
    upper = field[top, left] * (1 - across) + field[top, left + 1] * across
    lower = field[top + 1, left] * (1 - across) + field[top + 1, left + 1] * across
    return np.asarray(upper + (lower - upper) * down)


def to_image(colour: Field, alpha: Field) -> Image.Image:
    """From premultiplied colour. Clear pixels take their neighbours' colour, so that scaling leaves no fringe."""
    channels = colour
    if alpha.min() < 0.999:
        nearby = blurred(colour, 4) / (blurred(alpha, 4)[..., None] + 1e-4)
        channels = np.dstack([(colour + 0.004 * nearby) / (alpha[..., None] + 0.004), alpha])
    return Image.fromarray((unit(channels) * 255 + 0.5).astype(np.uint8))
