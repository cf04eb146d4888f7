"""Gradient descent on the value network."""

from itertools import pairwise

import numpy as np

from game.elements.ai.evaluation import Evaluator, Floats, outlook_of
from game.elements.ai.features import Counts
from game.elements.ai.grid import RING
from tools.train_elements.selfplay import Lessons
from tools.trainers import orthogonalised

MOMENTUM = 0.9
DECAY = 0.02
AVERAGING = 0.08  # how fast the network that plays follows the one that learns


class Learner:
    """Each layer is one matrix, with the biases as its last column. Inputs are standardised as in `sample`."""

    def __init__(self, sample: Counts, hidden: tuple[int, ...], rng: np.random.Generator) -> None:
        self.mean = sample.mean(axis=0, dtype=np.float32)[:, None]
        self.scale = 1 / (sample.std(axis=0, dtype=np.float32)[:, None] + 0.5)
        sizes = (sample.shape[1], *hidden, 2 * RING)
        self.layers = [
            rng.standard_normal((outputs, inputs + 1), np.float32) / inputs**0.5 for inputs, outputs in pairwise(sizes)
        ]
        self.layers[-1] *= 0.1
        self.velocity = [np.zeros_like(layer) for layer in self.layers]
        self.average = [layer.copy() for layer in self.layers]

    def evaluator(self) -> Evaluator:
        """The running average of the weights, with the standardisation folded into the first layer."""
        (weights, biases), *rest = [(layer[:, :-1].copy(), layer[:, -1:].copy()) for layer in self.average]
        weights *= self.scale.T
        return Evaluator([(weights, biases - weights @ self.mean), *rest])

    def learn(self, batch: Lessons, rate: float) -> None:
        """One step down the cross-entropy of the chances and the squared error of the leads."""
        signals = [batch.features.astype(np.float32).T]
        signals[0] -= self.mean
        signals[0] *= self.scale
        for layer in self.layers:
            signal = layer[:, :-1] @ signals[-1]
            signal += layer[:, -1:]
            signals.append(signal if layer is self.layers[-1] else signal * (signal > 0))
        error = outlook_of(signals.pop(), batch.living.T).reshape(2 * RING, -1) - batch.targets.T
        error *= np.tile(batch.living.T, (2, 1))
        for depth in reversed(range(len(self.layers))):
            gradient = np.hstack([error @ signals[depth].T, error.sum(axis=1, keepdims=True)])
            if depth:
                error = (self.layers[depth][:, :-1].T @ error) * (signals[depth] > 0)
            self._descend(depth, gradient, rate)

    def _descend(self, depth: int, gradient: Floats, rate: float) -> None:
        layer, velocity = self.layers[depth], self.velocity[depth]
        velocity *= MOMENTUM
        velocity += gradient
        layer -= rate * (orthogonalised(gradient + MOMENTUM * velocity) + DECAY * layer)
        self.average[depth] += AVERAGING * (layer - self.average[depth])
