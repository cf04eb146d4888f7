"""Builds the C++ in `native/` and calls it."""

import ctypes
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from game.multiuniversum.ai.chart import Chart, members
from game.multiuniversum.ai.turn import HIDDEN, Node, Setting
from tools.train_multiuniversum.learner import SIGHT, Array
from tools.train_multiuniversum.variants import Variant
from tools.trainers import compiled

SOURCE = Path(__file__).parent / "native" / "selfplay.cpp"
FAST = ("-O3", "-march=native", "-fassociative-math", "-freciprocal-math", "-ffinite-math-only", "-fno-signed-zeros")
EXAMPLE = SIGHT + 2
MOST_EXAMPLES = 8192


class Style(ctypes.Structure):
    """How a native player searches: its beam, what the margin counts beside the win, and how often it explores."""

    _fields_ = (("width", ctypes.c_int), ("margin_weight", ctypes.c_float), ("exploration", ctypes.c_float))


def counted(numbers: Iterable[int]) -> list[int]:
    listed = list(numbers)
    return [len(listed), *listed]


def by_size(bonuses: tuple[tuple[int, int], ...]) -> list[int]:
    return [dict(bonuses).get(size, 0) for size in range(max(bonuses)[0] + 1)] if bonuses else []


def chart_numbers(chart: Chart) -> list[int]:
    numbers = [chart.actions, chart.hand, chart.open_discards, chart.empty_stacks, chart.quiet_rounds]
    numbers += [chart.unused_tool, chart.deadly, len(chart.needs[0]), round(chart.unit * 1e4)]
    bonuses = (by_size(chart.same_bonus), by_size(chart.different_bonus))
    for column in (*bonuses, chart.abilities, chart.points, chart.dimensions, chart.tools, *chart.needs):
        numbers += counted(column)
    return numbers + [action for row in chart.rows for action in row]


def position_numbers(setting: Setting, node: Node) -> list[int]:
    numbers = counted(members(setting.sealed)) + counted(members(setting.unseen))
    numbers += [setting.automaton_draws, setting.turns_left]
    for stack, (named, costs) in zip(node.board.stacks, node.board.buried, strict=True):
        numbers += counted([*costs, *(setting.chart.costs[portal] for portal in named)] if HIDDEN in stack else [])
    numbers.append(len(setting.rivals))
    for place, hand_size, sealed, known, lab in setting.rivals:
        numbers += [place, hand_size, *counted(members(sealed)), *counted(members(known)), *counted(lab)]
    for column in (*node.board.stacks, *map(members, (node.board.sealed, node.hand, node.pile, node.played)), node.lab):
        numbers += counted(column)
    return [*numbers, node.place, node.actions, node.keeps, node.drops, node.draws, node.ordering, node.deck]


def packed(numbers: list[int]) -> bytes:
    return np.array(numbers, np.int32).tobytes()


def packed_variant(variant: Variant) -> bytes:
    return packed([*chart_numbers(variant.chart), variant.players, variant.automaton_draws, variant.short])


class Native:
    def __init__(self, flags: tuple[str, ...] = FAST) -> None:
        self.library = compiled(SOURCE, "-std=c++20", "-fno-trapping-math", *flags)
        self.library.match.restype = ctypes.c_float
        self.examples = np.empty((MOST_EXAMPLES, EXAMPLE), np.float32)

    def self_play(self, variant: Variant, weights: Array, style: Style, trace: float, games: int, seed: int) -> Array:
        """Rows of features, each followed by its two targets. `trace` is the lambda of TD(lambda)."""
        count = self.library.self_play(
            packed_variant(variant),
            weights.ctypes,
            ctypes.byref(style),
            ctypes.c_float(trace),
            games,
            ctypes.c_uint64(seed),
            self.examples.ctypes,
            MOST_EXAMPLES,
        )
        return self.examples[:count].copy()

    def match(self, variant: Variant, own: tuple[Array, Style], rival: tuple[Array, Style], games: int) -> float:
        sides = [part for weights, style in (own, rival) for part in (weights.ctypes, ctypes.byref(style))]
        return float(self.library.match(packed_variant(variant), *sides, games, ctypes.c_uint64(0)))

    def probe(self, setting: Setting, node: Node, weights: Array) -> Array:
        """For each step from a node: the features, the chance to win and the margin that the C++ finds after it."""
        position = packed(chart_numbers(setting.chart) + position_numbers(setting, node))
        return self.examples[: self.library.probe(position, weights.ctypes, self.examples.ctypes, MOST_EXAMPLES)].copy()
