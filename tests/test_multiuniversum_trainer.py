"""The trainer of the computer's Multiuniversum: what it sees, its gradient and its seed."""

import shutil
from random import Random

import numpy as np
import pytest

from game.multiuniversum.ai.evaluator import Evaluator, Network
from game.multiuniversum.ai.features import Observer
from game.multiuniversum.ai.turn import branches
from tests.inner_forms import READER, STRATEGIST, decisions, edited, inner_form
from tests.positions import MULTIUNIVERSUM
from tools.train_multiuniversum import training
from tools.train_multiuniversum.bridge import Native
from tools.train_multiuniversum.learner import (
    MARGIN_LOSS,
    PLACE_FEATURES,
    PLACES,
    SIGHT,
    Learner,
    first_weights,
    joined_layers,
)


@pytest.fixture(scope="module")
def native():
    if not shutil.which("g++"):
        pytest.skip("the trainer is compiled with g++")
    return Native(("-O1",))


@pytest.mark.parametrize(("seats", "scoring"), [(1, "standard"), (2, "deadly"), (3, "basic"), (4, "standard")])
def test_the_trainer_sees_what_the_player_sees(native, seats, scoring):
    rules = edited(actions=4, hand=5) if seats > 3 else MULTIUNIVERSUM
    reader, weights = rules.strategist().reader, joined_layers(STRATEGIST.network.layers)
    start = rules.start(rules.seats[:seats], seed=seats, scoring=scoring, short=seats == 3)
    for state, _ in decisions(start, Random(seats)):
        setting, node = inner_form(state, reader)
        children = [child for _, child in branches(setting.chart, node)]
        places, table = Observer(setting).describe(children)
        wins = [value.win for value in Evaluator(STRATEGIST.network, setting).values(children)]
        ours = np.column_stack([places.reshape(len(children), -1), table, wins])
        np.testing.assert_allclose(native.probe(setting, node, weights)[:, :-1], ours, atol=1e-3)


def test_the_gradient_is_the_slope_of_the_loss():
    rng = np.random.default_rng(1)
    examples, learner = rng.random((16, SIGHT + 2)) / 2, Learner(first_weights(rng).astype(float))
    places, table = (
        examples[:, : PLACES * PLACE_FEATURES].reshape(16, PLACES, -1),
        examples[:, PLACES * PLACE_FEATURES : SIGHT],
    )

    def loss():
        win, margin = Network(learner.layers).judge(places, table)
        surprise = -examples[:, -2] * np.log(win) - (1 - examples[:, -2]) * np.log(1 - win)
        return np.mean(surprise + MARGIN_LOSS * (margin - examples[:, -1]) ** 2 / 2)

    learner.find_gradient(examples)
    before, nudge = loss(), 1e-8 * rng.normal(size=learner.weights.shape)
    learner.weights += nudge
    assert loss() - before == pytest.approx(learner.gradient @ nudge, rel=1e-3)


def test_a_seed_fixes_the_training(native, monkeypatch):
    monkeypatch.setattr(training, "VARIANTS_A_ROUND", 1)
    monkeypatch.setattr(training, "GAMES_A_VARIANT", 1)
    recipe = training.Recipe(width=1, batch=32, batches_a_round=2)

    def weights(seed):
        *_, (last, _) = training.train(native, READER.charts["standard"], recipe, training.cooling(2), seed)
        return last

    assert np.array_equal(weights(1), weights(1))
    assert not np.array_equal(weights(1), weights(2))
