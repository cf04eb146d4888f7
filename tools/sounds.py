"""Synthesizes the effects in assets/sounds: `python -m tools.sounds`."""

import wave
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.paths import ASSETS

RATE = 24_000
Wave = NDArray[np.float64]
Partials = Sequence[tuple[float, float]]  # each a multiple of the pitch, and its loudness

METAL: Partials = ((1, 1), (1.59, 0.6), (2.32, 0.45), (3.61, 0.2), (4.53, 0.1))
WOOD: Partials = ((1, 1), (2.57, 0.4), (4.2, 0.15))
BELL: Partials = ((1, 1), (2, 0.32), (3.01, 0.12), (4.17, 0.06))


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def note(semitones: float) -> float:
    """The pitch that many semitones above middle C."""
    return float(261.63 * 2 ** (semitones / 12))


def struck(pitch: float, seconds: float, partials: Partials) -> Wave:
    """Something that is hit and rings; its higher partials die sooner."""
    time = clock(seconds)
    tone = np.zeros_like(time)
    for ratio, level in partials:
        tone += level * np.sin(2 * np.pi * pitch * ratio * time) * np.exp(-6 * ratio**0.6 * time / seconds)
    return tone * np.minimum(1, time / 0.002)


def sweep(start: float, end: float, seconds: float, swell: float) -> Wave:
    """A gliding tone that is loudest at the fraction `swell` of its length."""
    phase = 2 * np.pi * np.cumsum(np.geomspace(start, end, len(clock(seconds)))) / RATE
    return (np.sin(phase) + 0.4 * np.sin(1.008 * phase) + 0.2 * np.sin(2 * phase)) * envelope(seconds, swell)


def envelope(seconds: float, swell: float) -> Wave:
    return np.interp(clock(seconds) / seconds, (0, swell, 1), (0, 1, 0)) ** 2


def hiss(pitch: float, seconds: float, swell: float) -> Wave:
    """Noise in the octaves round `pitch`."""
    count = len(clock(seconds))
    noise = np.random.default_rng(zlib.crc32(f"{pitch:.1f} {seconds:.3f}".encode())).standard_normal(count)
    band = np.exp(-(np.log2((np.fft.rfftfreq(count, 1 / RATE) + 1) / pitch) ** 2))
    filtered = np.fft.irfft(np.fft.rfft(noise) * band, count)
    return np.asarray(filtered / np.abs(filtered).max() * envelope(seconds, swell))


def mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Parts given as (start in seconds, loudness, wave)."""
    total = np.zeros(max(round(start * RATE) + len(part) for start, _, part in parts))
    for start, level, part in parts:
        first = round(start * RATE)
        total[first : first + len(part)] += level * part
    return total


def tune(semitones: Sequence[float], step: float, ring: float) -> Wave:
    return mix(*((index * step, 1, struck(note(pitch), ring, BELL)) for index, pitch in enumerate(semitones)))


def in_a_room(dry: Wave, seconds: float = 0.5) -> Wave:
    tail = hiss(1500, seconds, 0.02)
    count = len(dry) + len(tail)
    wet = np.fft.irfft(np.fft.rfft(dry, count) * np.fft.rfft(tail, count), count)
    return mix((0, 1, dry), (0.015, 0.22 * np.abs(dry).max() / np.abs(wet).max(), wet))


def coin(pitch: float = 2100) -> Wave:
    return mix(
        (0, 1, struck(210, 0.1, WOOD)), (0, 0.5, struck(pitch, 0.25, METAL)), (0.055, 0.2, struck(pitch, 0.2, METAL))
    )


def clash() -> Wave:
    blades = (0, 0.7, struck(830, 0.5, METAL)), (0.012, 0.5, struck(1270, 0.4, METAL))
    return in_a_room(mix((0, 1, sweep(170, 60, 0.22, 0.02)), (0, 0.8, hiss(2500, 0.1, 0.02)), *blades))


def seal() -> Wave:
    collapse = (0, 0.4, sweep(900, 110, 0.42, 0.7)), (0, 0.4, hiss(1400, 0.42, 0.85))
    return in_a_room(mix(*collapse, (0.38, 0.8, sweep(140, 50, 0.3, 0.03)), (0.4, 0.45, tune((12, 19, 24), 0.05, 0.7))))


# Each effect with its peak: those heard most often are the quietest.
EFFECTS: dict[str, tuple[float, Callable[[], Wave]]] = {
    "click": (0.3, lambda: mix((0, 1, struck(720, 0.06, WOOD)), (0, 0.25, hiss(3000, 0.015, 0.1)))),
    "refuse": (0.45, lambda: mix((0, 1, struck(note(-3), 0.16, WOOD)), (0.1, 1, struck(note(-7), 0.22, WOOD)))),
    "coin": (0.6, coin),
    "build": (0.6, lambda: in_a_room(mix((0, 1, coin(2350)), (0.06, 0.4, tune((19, 24), 0.07, 0.4))), 0.3)),
    "clash": (0.75, clash),
    "death": (0.65, lambda: in_a_room(mix((0, 1, sweep(220, 55, 0.8, 0.05)), (0, 0.6, struck(note(-8), 1, METAL))))),
    "card": (0.35, lambda: mix((0, 1, hiss(2800, 0.11, 0.6)), (0.085, 0.5, struck(260, 0.05, WOOD)))),
    "shuffle": (0.38, lambda: mix(*((0.11 * n**0.65, 1, hiss(2000 + 130 * n, 0.05, 0.15)) for n in range(13)))),
    "tool": (0.5, lambda: mix((0, 1, struck(520, 0.07, METAL)), (0.06, 0.8, struck(1180, 0.25, METAL)))),
    "travel": (
        0.42,
        lambda: in_a_room(mix((0, 0.6, sweep(240, 720, 0.34, 0.55)), (0, 0.6, hiss(900, 0.36, 0.5))), 0.3),
    ),
    "seal": (0.7, seal),
    "ability": (
        0.48,
        lambda: in_a_room(mix((0, 0.4, sweep(330, 660, 0.3, 0.4)), (0.04, 1, tune((14, 18, 21, 26), 0.05, 0.3)))),
    ),
    "turn": (0.4, lambda: in_a_room(tune((7, 12), 0.11, 0.55))),
    "win": (
        0.7,
        lambda: in_a_room(
            mix((0, 1, tune((0, 4, 7, 12, 7), 0.12, 0.6)), (0.62, 0.8, tune((0, 12, 16, 19, 24), 0.02, 1.7)))
        ),
    ),
    "lose": (
        0.55,
        lambda: in_a_room(mix((0, 1, tune((7, 3, 2), 0.24, 0.8)), (0.74, 0.7, tune((-12, -5, 0, 3), 0.03, 1.5)))),
    ),
    "tick": (0.22, lambda: struck(1500, 0.04, WOOD)),
    "hint": (0.38, lambda: in_a_room(tune((21, 28), 0.08, 0.45))),
}


def write(path: Path, sound: Wave, peak: float) -> None:
    fade = np.minimum(1, np.arange(len(sound))[::-1] / (0.01 * RATE))  # a wave cut short ends in a pop
    samples = sound * fade * peak / np.abs(sound).max()
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((samples * 32767).astype("<i2").tobytes())


def main() -> None:
    for name, (peak, make) in EFFECTS.items():
        write(ASSETS / "sounds" / f"{name}.wav", make(), peak)


if __name__ == "__main__":
    main()
