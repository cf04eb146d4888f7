"""The games that training draws from: mostly the shipped cards, sometimes edited ones, at every kind of table."""

import random
from dataclasses import dataclass, replace

from game.multiuniversum.ai.chart import Ability, Action, Chart

PLAYERS = {1: 20, 2: 54, 3: 12, 4: 8, 5: 6}
AUTOMATON_DRAWS = {1: 12, 2: 60, 3: 25, 4: 3}
SCORINGS = {"standard": 74, "basic": 11, "deadly": 15}
SHORT_SHARE = 0.12
EDITED_SHARE = 0.2
EDIT_CHANCE = 0.35
MOST_CARDS_IN_HANDS = 30


@dataclass(frozen=True)
class Variant:
    chart: Chart
    players: int
    automaton_draws: int = 0
    short: bool = False


def pick(rng: random.Random, weights: dict[int, int]) -> int:
    return rng.choices(list(weights), list(weights.values()))[0]


def draw_variant(shipped: Chart, rng: random.Random) -> Variant:
    players = pick(rng, PLAYERS)
    chart = shipped
    if rng.random() < EDITED_SHARE:
        for edit in (edit_turn, edit_end, edit_abilities, edit_cards, edit_portals, edit_points, edit_bonuses):
            if rng.random() < EDIT_CHANCE:
                chart = edit(chart, rng)
        chart = replace(chart, hand=min(chart.hand, MOST_CARDS_IN_HANDS // players))
    scoring = rng.choices(list(SCORINGS), list(SCORINGS.values()))[0]
    if scoring != "standard":
        chart = replace(chart, same_bonus=(), different_bonus=(), deadly=scoring == "deadly")
    return Variant(chart, players, pick(rng, AUTOMATON_DRAWS) if players == 1 else 0, rng.random() < SHORT_SHARE)


def edit_turn(chart: Chart, rng: random.Random) -> Chart:
    actions = pick(rng, {1: 1, 2: 4, 3: 4, 4: 4, 5: 2, 6: 2})
    return replace(chart, actions=actions, hand=pick(rng, {1: 1, 2: 3, 3: 4, 4: 5, 5: 5, 7: 2, 10: 1, 15: 1}))


def edit_end(chart: Chart, rng: random.Random) -> Chart:
    return replace(
        chart, empty_stacks=rng.randint(1, 5), quiet_rounds=rng.randint(3, 16), open_discards=rng.randint(0, 8)
    )


def edit_abilities(chart: Chart, rng: random.Random) -> Chart:
    choose = rng.sample if rng.random() < 0.7 else rng.choices
    return replace(chart, abilities=tuple(choose(list(Ability), k=len(chart.abilities))))


def edit_cards(chart: Chart, rng: random.Random) -> Chart:
    kinds, count = len(chart.needs[0]), rng.randint(42, 64)
    choose = rng.sample if rng.random() < 0.7 else rng.choices
    rows = tuple(tuple(choose(list(Action), k=len(chart.abilities))) for _ in range(count))
    return replace(chart, tools=tuple(card % kinds for card in range(count)), rows=rows)


def edit_portals(chart: Chart, rng: random.Random) -> Chart:
    kinds, height = rng.randint(3, 7), rng.randint(2, 6)
    costs = [pick(rng, {1: 5, 2: 9, 3: 5, 4: 1}) for _ in range(height)] * len(chart.abilities)
    needed = [rng.choices(range(kinds), k=cost) for cost in costs]
    dimensions = [portal % rng.randint(len(costs) // 4, len(costs)) for portal in range(len(costs))]
    return replace(
        chart,
        points=tuple(2 * cost - 1 for cost in costs),
        dimensions=tuple(rng.sample(dimensions, len(costs))),
        needs=tuple(tuple(tools.count(kind) for kind in range(kinds)) for tools in needed),
        tools=tuple(card % kinds for card in range(len(chart.tools))),
    )


def edit_points(chart: Chart, rng: random.Random) -> Chart:
    points = tuple(rng.randint(0, 3 + 2 * points) for points in chart.points)
    return replace(chart, points=points, unused_tool=pick(rng, {0: 3, -1: 3, -2: 3, -4: 1, 1: 1}))


def edit_bonuses(chart: Chart, rng: random.Random) -> Chart:
    same = tuple((size, rng.randint(size - 1, 5 * size)) for size in (2, 3, 4) if rng.random() < 0.7)
    different = tuple((size, rng.randint(size, 3 * size)) for size in (3, 4, 5, 6) if rng.random() < 0.3)
    return replace(chart, same_bonus=same, different_bonus=different)
