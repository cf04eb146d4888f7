"""A crowd's chances, where a seat that cannot win decides who does."""

from random import Random

import pytest

from game import load_rules
from game.elements.moves import PASS
from game.house_rules import with_house_rules

RULES = with_house_rules(load_rules("elements"), {"radius": 3})
STRATEGIST = RULES.strategist()
BRONZE = {
    "fire": "c2 e1 e2 e3 f1 f3",
    "earth": "g2",
    "ice": "d6 e5 e6 f4 f5 g3",
    "water": "b7 c6 c7 e4",
    "wind": "a5 a6 b4 b5 b6",
    "lightning": "b3 c3 d3",
}


@pytest.fixture
def ice_to_move():
    """No tokens are left. Fire leads by a cell and has passed. Ice could win, and Wind only choose between them."""
    board = {cell: [element, 1] for element, cells in BRONZE.items() for cell in cells.split()}
    board |= {"c5": ["water", 3], "d2": ["fire", 2], "f2": ["earth", 2]}
    keys = {"board": board, "supply": dict.fromkeys(BRONZE, 0), "entered": list(BRONZE), "passes": 1, "turn": "ice"}
    return RULES.resume(RULES.start(["fire", "ice", "wind"]).position() | keys | {"actions_left": 2})


def test_no_win_is_certain_that_a_beaten_seat_could_give_to_another(ice_to_move):
    chances = STRATEGIST.chances(ice_to_move.play(PASS), Random(0))
    assert 0.2 < chances["ice"] < chances["fire"] < 0.8


def test_leaving_the_game_to_a_beaten_seat_is_a_loss_and_that_seats_choice_is_none(ice_to_move):
    rated = STRATEGIST.rate(ice_to_move.view("ice"), PASS, Random(0))
    assert max(rated.values()) > 0.99 and rated[PASS] < 0.5
    view = ice_to_move.play(PASS).view("wind")
    assert all(list(STRATEGIST.rate(view, move, Random(0))) == [move] for move in view.legal_moves())
