"""Multiuniversum games in the computer's inner form, for the tests of the player and of its trainer."""

from functools import cache
from random import Random

from game.multiuniversum.rules import MultiuniversumRules
from tests.positions import MULTIUNIVERSUM

STRATEGIST = MULTIUNIVERSUM.strategist()
READER = STRATEGIST.reader


@cache
def edited(actions=3, hand=3, cards=50, scale=1):
    """Other cards, portals and bonuses, and the abilities the other way round."""
    rng, data = Random(cards), MULTIUNIVERSUM.definitions.model_dump()
    tools, rows = [tool["id"] for tool in data["tools"]][:4], data["cards"][0]["actions"]
    abilities = [transformer["ability"] for transformer in data["transformers"]]
    data |= {
        "turn": {"actions": actions, "hand": hand},
        "end": {"empty_stacks": 2, "quiet_rounds": 9},
        "scoring": {
            "unused_tool": -scale,
            "same_dimension": {2: 3 * scale},
            "different_dimensions": {3: 4 * scale, 4: 8 * scale},
        },
        "transformers": [one | {"ability": abilities.pop()} for one in data["transformers"]],
        "cards": [{"id": f"k{n}", "tool": tools[n % 4], "actions": rng.sample(rows, 5)} for n in range(cards)],
        "portals": [
            portal | {"points": scale * rng.randint(1, 6), "tools": rng.choices(tools, k=len(portal["tools"]))}
            for portal in data["portals"][2:19]
        ],
    }
    return MultiuniversumRules(type(MULTIUNIVERSUM.definitions).model_validate(data), MULTIUNIVERSUM.level_definitions)


def eager_move(state, rng):
    """Random, but keen enough on seals, tools and abilities to reach every part of a game."""
    weights = {"seal": 200, "tool": 10, "ability": 6, "move": 3, "search": 3}
    return rng.choices(state.legal_moves(), [weights.get(move.kind, 1) for move in state.legal_moves()])[0]


def decisions(state, rng):
    """Each (state, move) of a game, but for the automaton's."""
    while state.turn:
        move = eager_move(state, rng)
        if move.kind != "auto":
            yield state, move
        state = state.play(move)


def inner_form(state, reader=READER):
    view = state.view(state.turn)
    return reader.setting(view), reader.node(view)
