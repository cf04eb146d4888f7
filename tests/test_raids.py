"""What the coach says of a foe that can walk up to an element with no tokens left."""

import pytest
from positions import ELEMENTS, elements, raided

COACH, parse = ELEMENTS.coach(), ELEMENTS.parse


def reason(state, move):
    return str(COACH.reason(state.view("fire"), parse(move)))


def drawback(state, played, better):
    return str(COACH.drawback(state.view("fire"), parse(played), parse(better)))


def test_an_ally_beside_the_way_guards_it():
    assert reason(raided(), "lightning@f4") == "Guards the way by which Ice, with 5 tokens, could come to attack Fire."
    told = drawback(raided(), "lightning@b5", "lightning@f4")
    assert told == "Leaves Ice, with 5 tokens, an unguarded way to Fire's stacks."


def test_an_ally_that_cannot_attack_the_foe_can_still_block_its_way():
    state = raided(h3="earth 3", h2="earth 3", f3="earth 3", f4="earth 3")
    assert reason(state, "earth@g3").startswith("Blocks the way by which Ice")


@pytest.mark.parametrize(
    "state",
    [raided(own_tokens=1), raided(foes_tokens=2), raided(f3="lightning 1")],
    ids=["tokens to win a cell back", "a foe too poor to come", "a guard already there"],
)
def test_no_raid_is_feared_with(state):
    assert "way by which" not in reason(state, "lightning@f4")
    assert "unguarded" not in drawback(state, "lightning@b5", "lightning@f4")


@pytest.mark.parametrize(("tokens", "foe"), [(1, "Ice"), (2, "Wind")])
def test_a_foe_on_its_last_token_is_not_the_one_to_be_blocked(tokens, foe):
    board = {"e2": "fire 3", "e8": "water 3", "f4": "lightning 3", "f5": "wind 3", "h4": "ice 3", "b4": "lightning 3"}
    state = elements(supply={"wind": tokens, "water": 0}, actions=1, **board)
    assert foe in reason(state, "lightning@g4")
    assert drawback(state, "lightning@b5", "lightning@g4") == f"Leaves g4 for {foe} to take."
