"""What the card table says to a player who has read nothing."""

import pytest
from positions import MULTIUNIVERSUM as RULES
from screens import SCREENS
from screens.staging import card_position, card_that


def test_the_aim_is_told_until_a_tool_is_prepared_and_the_log_shows_what_that_costs(driver):
    driver.sit(card_position("yellow red", ["c03", "c13", "c45"]))
    assert "To seal a portal, prepare its tools" in driver.words
    driver.click("card:c03")
    driver.hover("prepare")
    assert "It counts −1 until you spend it" in driver.words
    driver.click("prepare")
    assert "(−1)" in driver.words and "Its lit row" in driver.words and "To seal" not in driver.words


def test_a_seal_that_is_ready_is_announced(driver):
    table = driver.sit(card_position("yellow red", [card_that("seal")], lab=25))
    portal = RULES.portals[table.playback.view.table.top(1)].name.en
    assert f"You can seal {portal} now" in driver.words


@pytest.mark.parametrize(
    ("deed", "lab", "told"),
    [
        ("move", 0, "Click a lit transformer"),
        ("seal", 25, "Click the lit portal"),
        ("seal", 0, "your lab still needs"),
        ("search", 0, "title to play Search"),
    ],
)
def test_a_pointer_left_on_the_picture_hides_nothing_about_the_cards_action(driver, deed, lab, told):
    card = card_that(deed)
    driver.sit(card_position("yellow red", [card], lab=lab))
    driver.click(f"card:{card}")
    driver.hover("part:prepare")
    assert told in driver.words and "picture to prepare" in driver.words


def test_a_lone_move_card_promises_no_preview(driver):
    card = card_that("move")
    driver.sit(card_position("yellow red", [card]))
    driver.click(f"card:{card}")
    driver.hover("transformer:2")
    assert "Click to go to transformer 2." in driver.words and "now show" not in driver.words


def test_an_action_that_cannot_be_played_says_why_on_its_button(driver):
    SCREENS["multiuniversum_seal_out_of_reach"](driver)
    tip = driver.app.frame.say(driver.controls["action"].tip)
    assert "key A" not in tip and tip in driver.words
