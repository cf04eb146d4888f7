"""Edited games really play: in the rules, and for the computer."""

import json
from random import Random

import pytest

from game import load_rules, make_controller
from game.definitions import LEVELS
from tests.editing import deck, portals, shipped_data, write_config

COMPUTER_MOVES = 9
LIGHTER = 20  # the levels search this many times less than they do in a real game


def radius(size, actions, tokens):
    def change(files):
        files["elements"] |= {"board": {"radius": size}, "turn": {"actions": actions}}
        for level in files["levels"]["levels"]:
            level["tokens"] = tokens

    return change


def renamed_elements(files):
    for element, id_ in zip(files["elements"]["elements"], ["pass", "Añil", "7", "no", "e5", "a-x_b"], strict=True):
        element |= {"id": id_, "name": "{0} %s", "colour": "#123"}


def card_set(cards, tools, portal_count, dimensions, dearest=3, **others):
    def change(files):
        tool_ids, dimension_ids = [f"t{n}" for n in range(tools)], [f"d{n}" for n in range(dimensions)]
        files["cards"] |= others | {
            "tools": [{"id": id_, "name": id_} for id_ in tool_ids],
            "dimensions": [{"id": id_, "name": id_} for id_ in dimension_ids],
            "portals": portals(portal_count, tool_ids, dimension_ids, dearest),
            "cards": deck(cards, tool_ids),
        }

    return change


def abilities(*names):
    def change(files):
        for transformer, ability in zip(files["cards"]["transformers"], names, strict=True):
            transformer |= {"id": f"seat-{transformer['id']}", "ability": ability}
        for number, card in enumerate(files["cards"]["cards"]):
            card["id"] = number

    return change


def bonuses(tool, same, different):
    return {"unused_tool": tool, "same_dimension": same, "different_dimensions": different}


EDITS = {
    "small board": ("elements", radius(3, actions=1, tokens=40)),
    "one token": ("elements", radius(5, actions=10, tokens=1)),
    "large board": ("elements", radius(6, actions=3, tokens=25)),
    "renamed elements": ("elements", renamed_elements),
    "500 cards": ("multiuniversum", card_set(500, 8, 30, 12, scoring=bonuses(-2, {2: 1, 4: 50}, {3: 5, 6: 20}))),
    "fewest cards": (
        "multiuniversum",
        card_set(6, 1, 10, 1, turn={"actions": 1, "hand": 1}, open_discards=0, scoring=bonuses(1, {}, {})),
    ),
    "long turns": (
        "multiuniversum",
        card_set(60, 3, 13, 4, 6, turn={"actions": 5, "hand": 7}, end={"empty_stacks": 5, "quiet_rounds": 3}),
    ),
    "moved abilities": ("multiuniversum", abilities("keep", "rotate", "reorder", "draw", "swap")),
    "repeated abilities": ("multiuniversum", abilities("draw", "draw", "keep", "keep", "draw")),
}


@pytest.fixture(params=EDITS, scope="module")
def rules(request, tmp_path_factory):
    (game, change), files = EDITS[request.param], shipped_data()
    change(files)
    for level in files["levels"]["levels"]:
        level["computer"][game]["work"] = max(1, level["computer"][game]["work"] // LIGHTER)
    return load_rules(game, write_config(tmp_path_factory.mktemp("edited"), files))


def eager_move(state, rng):
    moves = state.legal_moves()
    return rng.choice([move for move in moves if move.kind == "seal"] or moves)


@pytest.mark.parametrize("crowded", [False, True])
def test_an_edited_game_plays_to_its_end_in_notation(rules, crowded):
    seats = rules.seats if crowded else rules.seats[: rules.fewest_seats]
    options = {option: values[crowded] for option, values in rules.options.items()}
    state, rng, played = rules.start(seats, seed=3, **options), Random(3), 0
    while state.turn is not None:
        if played % 25 == 0:
            assert rules.resume(json.loads(json.dumps(state.position()))) == state
            view = state.view(state.turn)
            assert view.sample(rng).view(state.turn) == view
        state, played = state.play(str(eager_move(state, rng))), played + 1
    assert set() < state.result().winners <= set(state.order)


@pytest.mark.parametrize("level", LEVELS)
def test_the_computer_plays_an_edited_game(rules, level):
    state, bot = rules.start(rules.seats[::2], level, seed=5), make_controller(level, rules, seed=5)
    for _ in range(COMPUTER_MOVES):
        if state.turn is not None:
            move = bot.choose(state.view(state.turn))
            assert move in state.legal_moves()
            state = state.play(move)
