"""Multiuniversum positions as plain data: what is read, and what is impossible."""

import pytest

from game import RecordError
from tests.positions import MULTIUNIVERSUM, STACKS, legal, multiuniversum, play

POSITION = multiuniversum(hand="c01 c02 c03").position()
DECK = POSITION["deck"]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"deck": [*DECK, "c01"]}, "“c01” is in two places"),
        ({"deck": DECK[1:]}, "the card “c50” is nowhere"),
        ({"deck": [*DECK, "c99"]}, "“c99” cannot stand in cards"),
        ({"deck": [None, *DECK[1:]]}, "deck.0"),
        ({"sealed": {"yellow": ["tide_pool"], "red": []}}, "“tide_pool” is in two places"),
        ({"sealed": {"yellow": ["atlantis"], "red": []}}, "“atlantis” cannot stand in portals"),
        ({"stacks": STACKS[:4]}, "“stacks”"),
        ({"stacks": [STACKS[0] + STACKS[1], [], *STACKS[2:]]}, "more than 6 portals"),
        ({"stacks": [[], [], [], *STACKS[3:]]}, "the game is over"),
        ({"pawns": {"yellow": 0, "red": 3}}, "pawns.yellow"),
        ({"pawns": {"yellow": 6, "red": 3}}, "pawns.yellow"),
        ({"pawns": {"yellow": 1}}, "“pawns.red” is missing"),
        ({"tools": {"yellow": [], "red": [], "blue": []}}, "“blue” cannot stand in tools"),
        ({"actions_left": 4}, "actions_left cannot be 4"),
        ({"actions_left": 0}, "actions_left cannot be 0"),
        ({"scoring": "golf"}, "scoring"),
    ],
)
def test_an_impossible_position_says_why(keys, words):
    with pytest.raises(RecordError, match=words):
        MULTIUNIVERSUM.resume(POSITION | keys)


def test_the_automaton_cannot_hold_a_card():
    with pytest.raises(RecordError, match="no hand"):
        multiuniversum("yellow", rival={"hand": "c01"})


def test_portals_that_are_nowhere_are_out_of_the_game():
    stacks = [list(stack[:2]) for stack in STACKS]
    assert MULTIUNIVERSUM.resume(POSITION | {"stacks": stacks}).position()["stacks"] == stacks


def test_no_action_left_means_that_a_keep_is_due():
    position = play(multiuniversum(at=5, hand="c03"), "ability c03", "pass").position()
    del position["due"]
    assert legal(MULTIUNIVERSUM.resume(position)) == {"keep c03"}


def test_a_step_that_an_edit_has_made_impossible_is_dropped():
    position = multiuniversum(hand="c02").play("ability c02 2").position()
    position["stacks"][1] = ["moss_garden"]
    assert legal(MULTIUNIVERSUM.resume(position)) == {"pass"}
