"""The pass that is made for a player who has no other move, and what they are told of it."""

import pytest
from positions import ELEMENTS, elements, multiuniversum
from screens.staging import humans

from game import load_rules
from game.setup import HUMAN, Setup

SPENT = dict.fromkeys(("fire", "earth", "lightning"), 0)
WALL = dict.fromkeys(ELEMENTS.neighbours("e2"), "water 3")


def test_the_notice_of_a_last_forced_pass_makes_way_for_the_result(driver):
    position = load_rules("elements").start(["fire", "water"]).position()
    position |= {"board": {"e2": ["fire", 1], "e8": ["water", 1]}, "entered": ["fire", "water"], "actions_left": 2}
    driver.sit(humans("elements", "fire water", position=position | {"supply": dict.fromkeys(position["supply"], 0)}))
    driver.until(lambda: driver.showing == "ResultDialog")
    assert len(driver.scene.match.moves) == 2 and driver.app.notice is None


@pytest.mark.parametrize(("rival", "words"), [("aprendiz", "You had to pass"), (HUMAN, "Fire had to pass")])
def test_a_forced_pass_is_told_by_name_only_among_several_humans(driver, rival, words):
    position = elements(e2="fire 1", e8="water 1", supply=SPENT).position()
    driver.sit(Setup("elements", {"fire": HUMAN, "water": rival}, position=position))
    driver.until(lambda: words in driver.words)
    assert str(driver.scene.match.moves[0].move) == "pass"


@pytest.mark.parametrize(
    ("state", "why"),
    [
        (elements(e2="fire 1", e8="water 1", supply=SPENT), "no tokens left"),
        (elements(e2="fire 3", **WALL, supply=SPENT | {"fire": 3}), "no room to grow"),
        (elements(**dict.fromkeys(ELEMENTS.start_cells("fire"), "water 3")), "every starting cell was taken"),
        (multiuniversum(actions_left=1), "no cards left in hand"),
    ],
)
def test_a_forced_pass_says_why(driver, state, why):
    driver.sit(Setup(state.rules.game, {state.order[0]: HUMAN, state.order[1]: "aprendiz"}, position=state.position()))
    driver.until(lambda: "You had to pass" in driver.words)
    assert why in driver.words
