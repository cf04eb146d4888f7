"""Making a hint's move: with Enter, with clicks, or with its button."""

import pygame
import pytest
from positions import elements
from screens import SCREENS
from screens.staging import card_position
from screens.tables import elements_attack

from game.coach.hints import Hint
from game.messages import Message
from game.setup import HUMAN, Setup


@pytest.mark.parametrize("move", ["tool c13", "discard c45", "search c01", "move c04 3", "pass"])
def test_enter_follows_a_hint_of_cards(driver, move):
    table = driver.sit(card_position("yellow red", ["c04", "c13", "c45", "c01"]))
    table.adviser.give(Hint(table.rules.parse(move), Message("hint.forced")))
    driver.redraw()
    driver.key(*[pygame.K_RETURN] * {"pass": 1, "move c04 3": 3}.get(move, 2))
    assert str(table.match.moves[0].move) == move


def test_asking_again_for_a_hint_that_is_half_followed_keeps_the_focus_on_its_next_step(driver):
    table = driver.sit(card_position("yellow red", ["c04", "c13", "c45", "c01"]))
    table.adviser.give(Hint(table.rules.parse("move c04 3"), Message("hint.forced")))
    driver.redraw()
    driver.key(pygame.K_RETURN, pygame.K_RETURN, pygame.K_h, pygame.K_RETURN)
    assert [str(played.move) for played in table.match.moves] == ["move c04 3"]


@pytest.mark.parametrize("move", ["e4xe5", "+e2", "earth@g2"])
def test_enter_follows_a_hint_on_the_board(driver, move):
    elements_attack(driver)
    driver.scene.adviser.give(Hint(driver.scene.rules.parse(move), Message("hint.forced")))
    driver.redraw()
    driver.key(pygame.K_RETURN)
    assert str(driver.scene.match.moves[0].move) == move


@pytest.mark.parametrize(("cells", "made"), [("e5", "e4xe5"), ("e4 e5", "e4xe5"), ("e4 e4", "+e4")])
def test_a_hinted_attack_takes_the_usual_two_clicks_as_well_as_one(driver, cells, made):
    position = elements(e4="fire 1", e5="water 1", e8="water 1", e2="fire 1").position()
    table = driver.sit(Setup("elements", dict.fromkeys(position["seats"], HUMAN), position=position))
    table.adviser.give(Hint(table.rules.parse("e4xe5"), Message("hint.forced")))
    driver.redraw()
    driver.click(*(f"cell:{cell}" for cell in cells.split()))
    assert [str(played.move) for played in table.match.moves] == [made]


def test_enter_follows_a_hint_whose_card_is_already_chosen(driver):
    table = driver.sit(card_position("yellow red", ["c04", "c13"]))
    driver.click("card:c13")
    table.adviser.give(Hint(table.rules.parse("tool c13"), Message("hint.forced")))
    driver.redraw()
    driver.key(pygame.K_RETURN)
    assert str(table.match.moves[0].move) == "tool c13"


def test_enter_alone_follows_a_hinted_swap(driver):
    table = driver.sit(card_position("yellow red", ["c05", "c13"], place=3))
    table.adviser.give(Hint(table.rules.parse("ability c05 2 4"), Message("hint.forced")))
    for _ in ("focus", "card", "action", "first portal", "second portal"):
        driver.step(30)
        driver.key(pygame.K_RETURN)
    assert [str(played.move) for played in table.match.moves] == ["ability c05 2 4"]


def test_a_hint_to_drop_leads_from_its_card_to_the_button_however_often_it_is_asked(driver):
    SCREENS["multiuniversum_drop"](driver)
    table = driver.scene
    advice = Hint(table.rules.parse("drop c45"), Message("hint.forced"))
    table.adviser.give(advice)
    driver.redraw()
    assert "drop" not in driver.app.frame.landmarks and driver.app.input.focus == "card:c45"
    driver.click("card:c45")
    table.adviser.give(advice)
    driver.redraw()
    assert driver.app.input.focus == "drop"


@pytest.mark.parametrize("staging", ["elements_hint", "multiuniversum_hint"])
@pytest.mark.parametrize("by_key", [False, True])
def test_a_hint_can_be_played_at_a_stroke(driver, staging, by_key):
    SCREENS[staging](driver)
    match, move = driver.scene.match, driver.scene.adviser.hint.move
    made = len(match.moves)
    driver.key(pygame.K_j) if by_key else driver.click("follow")
    assert match.moves[made].move == move and made in match.hinted and "follow" not in driver.controls


@pytest.mark.parametrize("staging", ["multiuniversum_order_with_a_hint", "multiuniversum_recycle_with_a_hint"])
def test_a_hint_can_be_played_from_its_picker(driver, staging):
    SCREENS[staging](driver)
    table = driver.scene.below
    move, made = table.adviser.hint.move, len(table.match.moves)
    driver.key(pygame.K_j)
    assert table.match.moves[made].move == move and driver.scene is table
