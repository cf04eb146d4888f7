"""The value of a position: each seat's chance to win, and the lead that it can expect at the end."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.ai.weights import load_layers, save_layers
from game.elements.ai.features import features, frames
from game.elements.ai.grid import RING, count
from game.elements.ai.positions import LIVING, Flags, Positions, members

Floats = NDArray[np.float32]
Layer = tuple[Floats, Floats]  # weights [outputs, inputs] and biases [outputs, 1]

WEIGHTS = Path(__file__).with_name("weights")
FORMAT = 1
CROWD = "crowd"  # the network for three seats or more; a duel has that of its seating
# An outlook has shape (2, RING, positions): these two rows for every element.
CHANCE, LEAD = 0, 1
FULL_LEAD = 8  # cells ahead that count as a lead of 1
LEAD_WORTH = 0.04  # against a chance of 1: enough to keep play purposeful when the result is plain
CHUNK = 2048  # positions whose features stay in the processor's cache


def worth(outlook: Floats) -> Floats:
    """What each seat plays for."""
    total: Floats = outlook[CHANCE] + LEAD_WORTH * outlook[LEAD]
    return total


def final_outlook(positions: Positions) -> Floats:
    """The outlook of games that are over."""
    living, winners = members(positions.numbers[LIVING]), positions.winners()
    scores = np.where(living, count(positions.stacks).astype(np.float32), -len(positions.grid.bit))
    second, best = np.sort(scores, axis=0)[-2:]
    lead = np.clip((scores - np.where(scores == best, second, best)) / FULL_LEAD, -1, 1)
    return np.array([winners / winners.sum(axis=0), np.where(living, lead, -1)], np.float32)


def outlook_of(outputs: Floats, living: Flags) -> Floats:
    """The network's last layer read as an outlook, in which a seat that is out has lost."""
    out = (~living).astype(np.float32)
    logits = outputs[:RING] - 1e4 * out
    odds = np.exp(np.maximum(logits - logits.max(axis=0), -30)) * (1 - out)
    return np.stack([odds / odds.sum(axis=0), outputs[RING:] * (1 - out) - out])


class Evaluator:
    """A value network over the features, with ReLU between its layers."""

    def __init__(self, layers: Sequence[Layer]) -> None:
        self.layers = layers

    def __call__(self, positions: Positions) -> Floats:
        outlook = outlook_of(self.outputs(positions), members(positions.numbers[LIVING]))
        finished = np.flatnonzero(positions.over)
        if finished.size:
            outlook[..., finished] = final_outlook(positions[finished])
        return outlook

    def outputs(self, positions: Positions) -> Floats:
        """The last layer, with the elements in ring order."""
        size = len(positions)
        chunk = -(-size // max(1, round(size / CHUNK)))
        return np.concatenate([self._forward(positions[at : at + chunk]) for at in range(0, size, chunk)], axis=1)

    def _forward(self, positions: Positions) -> Floats:
        frame, size = frames(positions), len(positions)
        signal = features(positions, frame).astype(np.float32)
        for weights, biases in self.layers[:-1]:
            signal = weights @ signal
            signal += biases
            np.maximum(signal, np.zeros(size, np.float32), out=signal)
        weights, biases = self.layers[-1]
        outputs = np.empty((2, RING * size), np.float32)
        framed = (frame * size + np.arange(size)).ravel()
        outputs[CHANCE, framed], outputs[LEAD, framed] = (weights @ signal + biases).reshape(2, -1)
        return outputs.reshape(2 * RING, size)

    def save(self, path: Path) -> None:
        save_layers(path, {f"layer{depth}": np.hstack(layer) for depth, layer in enumerate(self.layers)}, FORMAT)

    @classmethod
    def load(cls, path: Path) -> "Evaluator":
        stored = load_layers(path, FORMAT)
        layers = [stored[f"layer{depth}"] for depth in range(len(stored))]
        return cls([(layer[:, :-1].copy(), layer[:, -1:].copy()) for layer in layers])


@cache
def shipped(name: str) -> Evaluator:
    return Evaluator.load(WEIGHTS / f"{name}.npz")
