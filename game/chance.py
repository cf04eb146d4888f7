"""Randomness that replays on any Python: only `Random.random()` is promised to keep its sequence."""

import secrets
from collections.abc import Iterable
from random import Random
from typing import TypeVar

Item = TypeVar("Item")

SEED_BITS = 48  # survives JSON readers that hold numbers as doubles


def fresh_seed() -> int:
    return secrets.randbits(SEED_BITS)


def draw_seed(rng: Random) -> int:
    return int(rng.random() * 2**SEED_BITS)


def stream(seed: int, purpose: object) -> Random:
    """A generator of its own for each use of a seed. Text seeds are hashed, so one stream tells nothing of another."""
    return Random(f"{seed}/{purpose}")


def shuffled(items: Iterable[Item], rng: Random) -> list[Item]:
    result = list(items)
    for last in range(len(result) - 1, 0, -1):
        other = int(rng.random() * (last + 1))
        result[last], result[other] = result[other], result[last]
    return result
