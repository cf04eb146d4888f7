"""The coaching marks of Elements."""

from game.coach.hints import warnings
from tests.positions import elements, play, turn_of


def marks(state):
    return [(str(mark.message), mark.points) for mark in warnings(state.view("fire"))]


def test_a_warning_names_the_hunter_and_points_at_the_stacks_in_danger():
    assert marks(elements(e4="fire 1", e6="water 1", h2="earth 1", i3="wind 1")) == [
        ("Water could wipe out Fire next turn, and you would be out.", ("cell:e4",)),
        ("Water could wipe out your ally Earth with Wind next turn.", ("cell:h2",)),
    ]


def test_two_rivals_who_share_an_element_are_a_danger_together():
    def crowd(**cells):
        return elements("fire ice wind", h6="ice 1", b8="wind 1", **cells)

    warning = "Ice and then Wind could advance Water and wipe out Fire before your next turn."
    assert marks(state := crowd(e2="fire 1", e6="water 1")) == [(warning, ("cell:e2",))]
    moves = ("earth@h1", "earth@h2", "water@e5", "water@e4", "water@e3", "e3xe2")
    assert "fire" not in play(state, *moves).still_in()
    assert marks(crowd(e2="fire 1", e7="water 1")) == marks(crowd(e2="fire 3", e6="water 1")) == []


def test_there_is_no_warning_out_of_reach_for_gold_or_out_of_turn():
    assert marks(elements(e3="fire 1", e6="water 1")) == []
    assert marks(elements(e4="fire 3", e5="water 2")) == []
    assert marks(elements(e4="fire 1", e6="water 1", turn="water")) == []


def test_a_pass_that_would_lose_the_game_is_warned_of():
    state = elements(supply=0, turn="water", e2="fire 3", e3="water 1", e8="water 3")
    assert marks(state.play("pass")) == [("If you pass, the game ends and you lose.", ("pass",))]
    assert marks(turn_of(state, "fire")) == []
