"""Gradient descent on the value network: Muon for the hidden layers, Adam for the biases and the output."""

from collections.abc import Mapping

import numpy as np

from tools.trainers import orthogonalised

Array = np.ndarray[tuple[int, ...], np.dtype[np.float32]]

PLACES, PLACE_FEATURES, TABLE_FEATURES = 5, 63, 72
PLACE_UNITS, TRUNK_UNITS, HEAD_UNITS = 64, 128, 64
SIGHT = PLACES * PLACE_FEATURES + TABLE_FEATURES
LAYERS = {
    "place": (PLACE_FEATURES, PLACE_UNITS),
    "context": (TABLE_FEATURES, PLACE_UNITS),
    "trunk": (3 * PLACE_UNITS + TABLE_FEATURES, TRUNK_UNITS),
    "head": (TRUNK_UNITS, HEAD_UNITS),
    "output": (HEAD_UNITS, 2),
}
MARGIN_LOSS = 0.5
MOMENTUM, SQUARES_MOMENTUM, WEIGHT_DECAY = 0.9, 0.99, 0.02


def split_layers(weights: Array) -> dict[str, Array]:
    """Views of a flat vector, one matrix a layer, with the bias as its last row."""
    layers: dict[str, Array] = {}
    start = 0
    for name, (inputs, outputs) in LAYERS.items():
        layers[name] = weights[start : start + (inputs + 1) * outputs].reshape(inputs + 1, outputs)
        start += layers[name].size
    return layers


def joined_layers(layers: Mapping[str, Array]) -> Array:
    return np.concatenate([layers[name].ravel() for name in LAYERS])


def first_weights(rng: np.random.Generator) -> Array:
    weights = np.zeros(sum((inputs + 1) * outputs for inputs, outputs in LAYERS.values()), np.float32)
    for name, layer in split_layers(weights).items():
        layer[:-1] = rng.normal(0, (0.1 if name == "output" else 1) / np.sqrt(len(layer)), layer[:-1].shape)
    return weights


class Learner:
    def __init__(self, weights: Array) -> None:
        self.weights = weights
        self.layers = split_layers(weights)
        self.gradient, self.momentum = np.zeros_like(weights), np.zeros_like(weights)
        self.squares = np.full_like(weights, 1e-4)

    def step(self, examples: Array, rate: float) -> float:
        """Learns from one batch and returns the mean squared error of its chances."""
        error = self.find_gradient(examples)
        self.momentum += (1 - MOMENTUM) * (self.gradient - self.momentum)
        self.squares += (1 - SQUARES_MOMENTUM) * (self.gradient**2 - self.squares)
        change = self.momentum.copy()
        change /= np.sqrt(self.squares) + 1e-8
        ahead = self.momentum.copy()  # Nesterov's look ahead
        ahead += (1 - MOMENTUM) * (self.gradient - self.momentum)
        for name, layer in split_layers(change).items():
            if name != "output":
                layer[:-1] = 0.2 * max(layer.shape) ** 0.5 * orthogonalised(split_layers(ahead)[name][:-1].T).T
        self.weights -= rate * (change + WEIGHT_DECAY * self.weights)
        return error

    def find_gradient(self, examples: Array) -> float:
        count = len(examples)
        by_place = examples[:, : PLACES * PLACE_FEATURES].reshape(count, PLACES, -1).transpose(1, 0, 2)
        places, table = by_place.reshape(-1, PLACE_FEATURES), examples[:, PLACES * PLACE_FEATURES : SIGHT]
        rows, here = np.arange(count), by_place[:, :, 0].argmax(axis=0)

        units = self.forward("place", places).reshape(PLACES, count, -1)
        units += self.forward("context", table)
        np.maximum(units, 0, out=units)
        most = units.max(axis=0)
        pooled = np.hstack([units.mean(axis=0), most, units[here, rows], table])
        middle = np.maximum(self.forward("trunk", pooled), 0)
        last = np.maximum(self.forward("head", middle), 0)
        error = self.forward("output", last)
        error[:, 0] = 0.5 + 0.5 * np.tanh(error[:, 0] / 2)
        error -= examples[:, SIGHT:]

        slope = error.clip(-1, 1) * np.array([1 / count, MARGIN_LOSS / count], np.float32)
        slope = self.backward("output", last, slope) * (last > 0)
        slope = self.backward("head", middle, slope) * (middle > 0)
        of_mean, of_most, of_here = np.hsplit(self.backward("trunk", pooled, slope)[:, : 3 * PLACE_UNITS], 3)
        slope = (units == most) * np.ascontiguousarray(of_most)
        slope += of_mean / PLACES
        slope[here, rows] += of_here
        slope *= units > 0
        self.note_gradient("context", table, slope.sum(axis=0))
        self.note_gradient("place", places, slope.reshape(-1, PLACE_UNITS))
        return float(np.mean(error[:, 0] ** 2))

    def forward(self, name: str, inputs: Array) -> Array:
        outputs = inputs @ self.layers[name][:-1]
        outputs += self.layers[name][-1]
        return outputs

    def backward(self, name: str, inputs: Array, slope: Array) -> Array:
        self.note_gradient(name, inputs, slope)
        return slope @ self.layers[name][:-1].T

    def note_gradient(self, name: str, inputs: Array, slope: Array) -> None:
        layer = split_layers(self.gradient)[name]
        layer[:-1] = inputs.T @ slope
        layer[-1] = np.ones(len(slope), np.float32) @ slope
