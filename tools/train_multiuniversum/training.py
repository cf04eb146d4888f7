"""Rounds of self-play and learning."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from game.multiuniversum.ai.chart import Chart
from game.multiuniversum.ai.evaluator import MARGIN_WEIGHT
from tools.train_multiuniversum.bridge import Native, Style
from tools.train_multiuniversum.learner import Array, Learner, first_weights
from tools.train_multiuniversum.variants import draw_variant
from tools.trainers import Memory

VARIANTS_A_ROUND, GAMES_A_VARIANT = 32, 6
GAMES_A_ROUND = VARIANTS_A_ROUND * GAMES_A_VARIANT
MEMORY = 300_000
AVERAGING = 0.15  # of the learner's weights enter the players' after each round


@dataclass(frozen=True)
class Recipe:
    """A pair holds its first number for half of the rounds, then cools down to its second."""

    rate: tuple[float, float] = (1.2e-3, 1e-5)
    trace: tuple[float, float] = (0.65, 0.45)
    exploration: tuple[float, float] = (0.07, 0.03)
    margin_weight: float = MARGIN_WEIGHT
    width: int = 4
    batch: int = 1024
    batches_a_round: int = 32


def between(ends: tuple[float, float], progress: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * progress


def cooling(rounds: int) -> list[float]:
    """For each round, how far the cooling has gone."""
    return [max(0, 2 * number / rounds - 1) for number in range(rounds)]


def train(
    native: Native, shipped: Chart, recipe: Recipe, schedule: Iterable[float], seed: int
) -> Iterator[tuple[Array, float]]:
    """Yields the weights and the error of the last batch after each round."""
    rng, array_rng = random.Random(seed), np.random.default_rng(seed)
    learner, memory = Learner(first_weights(array_rng)), Memory(MEMORY)
    weights = learner.weights.copy()
    for number, progress in enumerate(schedule):
        # At first only the margin tells good play from bad.
        margin_weight = max(recipe.margin_weight, 0.5 - number / 200)
        style = Style(recipe.width, margin_weight, between(recipe.exploration, progress))
        for _ in range(VARIANTS_A_ROUND):
            variant, trace = draw_variant(shipped, rng), between(recipe.trace, progress)
            memory.add(native.self_play(variant, weights, style, trace, GAMES_A_VARIANT, rng.getrandbits(60)))
        rate = between(recipe.rate, progress)
        batches = (memory.draw(recipe.batch, array_rng) for _ in range(recipe.batches_a_round))
        errors = [learner.step(batch, rate) for (batch,) in batches]
        weights += max(AVERAGING, 1 - number / 100) * (learner.weights - weights)
        yield weights, errors[-1]
