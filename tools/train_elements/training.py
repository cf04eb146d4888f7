"""One network's training: play, remember, learn, and again."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle

import numpy as np

from game.elements.ai.evaluation import Evaluator
from game.elements.ai.features import features, frames
from game.elements.ai.grid import grid_of
from tools.train_elements.learner import Learner
from tools.train_elements.native import NativeEvaluator
from tools.train_elements.selfplay import Lessons, Tables
from tools.trainers import Memory


@dataclass(frozen=True)
class Recipe:
    tables: int = 256  # games played side by side on the standard board
    moves: int = 32  # moves in each of them in one round
    memory: int = 10  # rounds that are remembered
    batch: int = 1024
    batches: int = 16  # in one round
    rate: float = 0.01  # at first; it falls in a straight line to nothing
    hidden: tuple[int, int] = (160, 48)
    first_trace: float = 0.93  # the lambda of TD(lambda): high while the network knows little
    last_trace: float = 0.75


ROUNDS = {"opposite": 1700, "asymmetric": 1600, "adjacent": 1400, "crowd": 1800}
STANDARD_RADIUS = 4
# The other boards take turns, each with its radius and its share of the tables: the large ones are slow to play.
OTHER_BOARDS = ((3, 0.75), (5, 0.1), (6, 0.06))
ROUNDS_BETWEEN_OTHERS = 5


def train(seating: str, rounds: int, seed: int, recipe: Recipe) -> Iterator[Evaluator]:
    """Yields the network after every round."""
    rng = np.random.default_rng(seed)
    standard = Tables(seating, grid_of(STANDARD_RADIUS), recipe.tables, rng)
    others = cycle(
        [Tables(seating, grid_of(radius), max(1, int(share * recipe.tables)), rng) for radius, share in OTHER_BOARDS]
    )
    blind = Learner(features(standard.games, frames(standard.games)).T, recipe.hidden, rng).evaluator()
    sample = standard.play(NativeEvaluator(blind.layers), 4 * recipe.moves, recipe.first_trace)
    learner = Learner(sample.features, recipe.hidden, rng)
    memory = Memory(recipe.memory * recipe.moves * recipe.tables)
    memory.add(*sample)
    for number in range(rounds):
        remaining = 1 - number / rounds
        trace = recipe.last_trace + (recipe.first_trace - recipe.last_trace) * remaining
        player = NativeEvaluator(learner.evaluator().layers)
        memory.add(*standard.play(player, recipe.moves, trace))
        if number % ROUNDS_BETWEEN_OTHERS == 0:
            player.check(standard.games)
            memory.add(*next(others).play(player, recipe.moves, trace))
        for _ in range(recipe.batches):
            learner.learn(Lessons(*memory.draw(recipe.batch, rng)), recipe.rate * remaining)
        yield learner.evaluator()
