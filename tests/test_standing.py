"""What a turning point is said to have done to the game."""

import pytest
from positions import ELEMENTS, MULTIUNIVERSUM, NEARLY_OVER, STACKS, elements, multiuniversum
from screens import SCREENS
from screens.staging import LONG_NAME

CROWD = {"e2": "fire 3", "e3": "fire 3", "h5": "ice 3", "b8": "wind 3", "e6": "wind 1", "e8": "water 3"}


@pytest.mark.parametrize(
    ("cells", "move", "told"),
    [
        ({"e5": "ice 1"}, "e6xe5", "After this move, Fire has 2 cells to Ice's 1."),
        (
            {"h6": "ice 3", "h2": "earth 3"},
            "lightning@b4",
            "After this move, the tie-break stands at 2 for Fire and 2 for Ice.",
        ),
        (
            {"h6": "ice 3", "h2": "earth 3", "e7": "water 3"},
            "lightning@b4",
            "With this move Fire closes in on Ice in the tie-break: 2 to 3.",
        ),
        ({"h2": "earth 3"}, "lightning@b4", None),
        ({"h6": "ice 3"}, "wind@b7", None),
    ],
)
def test_a_standing_is_told_only_by_what_decides_it(cells, move, told):
    state = elements("wind fire ice", **CROWD | cells)
    said = ELEMENTS.coach().standing(state.view(None), state.play(move).view(None), "fire", "ice")
    assert (said and str(said)) == told


def test_a_swing_as_the_last_turn_begins_is_put_down_to_the_cards_that_end_the_game(driver):
    SCREENS["multiuniversum_review_of_a_hand_that_ends_the_game"](driver)
    assert "who already held good cards to end the game. Then, at move" in driver.words


def test_a_swing_at_a_pass_is_put_down_to_the_hidden_cards(driver):
    SCREENS["multiuniversum_review_of_a_swing_at_a_pass"](driver)
    assert f"the odds also count cards that {LONG_NAME} could not see" in driver.words


@pytest.mark.parametrize(
    ("sealed", "told"),
    [("magma_forge quartz_cave", "After this move, Red is one seal from ending the game in the lead."), ("", None)],
)
def test_a_seal_that_leaves_a_rival_one_seal_from_winning_says_so(sealed, told):
    stacks = [NEARLY_OVER[0], [], ["ash_dunes"], STACKS[3], STACKS[4]]
    rival = {"sealed": sealed, "tools": "c02 c03 c04"}
    state = multiuniversum(hand="c05 c01 c11", tools="c08", stacks=stacks, rival=rival)
    now = state.play(MULTIUNIVERSUM.parse("seal c05"))
    said = MULTIUNIVERSUM.coach().standing(state.view(None), now.view(None), "red", "yellow")
    assert (said and str(said)) == told
