"""What the two trainers share. Each game's own is tested with its computer."""

import sys

import numpy as np
import pytest

from tools.train_elements import __main__ as elements
from tools.train_multiuniversum import __main__ as multiuniversum
from tools.trainers import Memory, orthogonalised


def test_a_memory_keeps_the_latest_rows_of_its_tables_together():
    memory, numbers = Memory(capacity=4), np.arange(6)[:, None]
    for part in (numbers[:3], numbers[3:]):
        memory.add(part, part / 2)
    whole, halves = memory.draw(100, np.random.default_rng(1))
    assert set(whole.ravel()) == {2, 3, 4, 5}
    assert np.array_equal(halves, whole / 2)


@pytest.mark.parametrize("shape", [(8, 20), (20, 8)])
def test_an_orthogonalised_matrix_has_its_singular_values_near_one(shape):
    matrix = 50 * np.random.default_rng(1).standard_normal(shape, np.float32)
    assert np.linalg.svd(orthogonalised(matrix), compute_uv=False) == pytest.approx(1, abs=0.35)


@pytest.mark.parametrize(
    ("trainer", "options", "words"),
    [
        (elements, "--rounds 0", "at least 1"),
        (elements, "--out gone", "no folder"),
        (multiuniversum, "--seed -1", "at least 0"),
        (multiuniversum, "--out gone/weights.npz", "no folder"),
        (multiuniversum, "--out .", "is a folder"),
    ],
)
def test_options_that_would_waste_a_training_are_refused_first(trainer, options, words, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["train", *options.split()])
    with pytest.raises(SystemExit):
        trainer.main()
    assert words in capsys.readouterr().err
