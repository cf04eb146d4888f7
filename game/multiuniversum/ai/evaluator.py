"""The value network: from a node's features to the player's chance to win and its margin.

The margin is the final lead, which counts for ever less as it grows, less a cost for each turn still to be played.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from math import tanh
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from game.ai.weights import load_layers, save_layers
from game.multiuniversum.ai.features import MARGIN_UNITS, Array, Observer
from game.multiuniversum.ai.turn import Node, Setting, is_over, rival_standings, standing

WEIGHTS = Path(__file__).with_name("weights.npz")
FORMAT = 1
MARGIN_WEIGHT = 0.04  # small beside the win, but it keeps play purposeful when the game is won or lost
STALL_COST = 0.6  # off the margin of a game that ends for want of a seal
BATCH = 512  # nodes; more would only spill out of the processor's cache


class Value(NamedTuple):
    """Values compare by `utility`, which is the chance to win and a little for the margin."""

    utility: float
    win: float

    @property
    def margin(self) -> float:
        return (self.utility - self.win) / MARGIN_WEIGHT


class Network:
    """Each layer is one matrix, with the bias as its last row."""

    def __init__(self, layers: Mapping[str, Array]) -> None:
        self.layers = layers

    def save(self, path: Path) -> None:
        save_layers(path, self.layers, FORMAT)

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls(load_layers(path, FORMAT))

    def judge(self, places: Array, table: Array) -> tuple[Array, Array]:
        """Every place goes through the same layer, so what is learnt of one holds for all, however many there are."""
        count = len(table)
        by_place = places.transpose(1, 0, 2).reshape(-1, places.shape[2])
        units = self._apply("place", by_place).reshape(places.shape[1], count, -1)
        units += self._apply("context", table)
        np.maximum(units, 0, out=units)
        here = units[places[..., 0].argmax(axis=1), np.arange(count)]
        pooled = np.hstack([units.mean(axis=0), units.max(axis=0), here, table])
        middle = np.maximum(self._apply("trunk", pooled), 0)
        odds, margin = self._apply("output", np.maximum(self._apply("head", middle), 0)).T
        return 0.5 + 0.5 * np.tanh(odds / 2), margin

    def _apply(self, name: str, inputs: Array) -> Array:
        outputs: Array = inputs @ self.layers[name][:-1]
        outputs += self.layers[name][-1]
        return outputs


@cache
def shipped_network() -> Network:
    return Network.load(WEIGHTS)


def outcome(setting: Setting, node: Node) -> Value:
    """The exact value of a node that ends the game."""
    own = standing(setting.chart, node.board.stacks, node.board.sealed, sum(node.lab))
    rivals = rival_standings(setting, node.board.stacks)
    win = 1 / (1 + rivals.count(own)) if own >= max(rivals) else 0
    lead = tanh((own.score - max(rivals).score) / (MARGIN_UNITS * setting.chart.unit))
    return Value(win + MARGIN_WEIGHT * (lead - STALL_COST * (node.board.sealed == setting.sealed)), win)


class Evaluator:
    """The values of the nodes of one turn, each worked out once.

    The network is shown the `believed` setting. The end of the game is always scored by the true one.
    """

    def __init__(self, network: Network, setting: Setting, believed: Setting | None = None) -> None:
        self.network, self.setting = network, setting
        self.observer = Observer(believed or setting)
        self.known: dict[Node, Value] = {}

    def values(self, nodes: Sequence[Node]) -> list[Value]:
        new = []
        for node in dict.fromkeys(node for node in nodes if node not in self.known):
            if is_over(self.setting, node):
                self.known[node] = outcome(self.setting, node)
            else:
                new.append(node)
        for start in range(0, len(new), BATCH):
            batch = new[start : start + BATCH]
            win, margin = self.network.judge(*self.observer.describe(batch))
            self.known.update(
                zip(batch, map(Value, (win + MARGIN_WEIGHT * margin).tolist(), win.tolist()), strict=True)
            )
        return [self.known[node] for node in nodes]
