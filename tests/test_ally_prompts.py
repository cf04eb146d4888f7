"""What the Elements table says of allies to a player who has read nothing."""

from screens.hints import elements_with_allies_waiting, elements_with_only_allies_left
from screens.staging import humans


def test_a_player_who_brings_in_no_ally_is_told_of_them_until_one_enters(driver):
    table = elements_with_allies_waiting(driver)
    assert "Your allies wait in the tray" in driver.words
    driver.make(next(move for move in table.playback.view.legal_moves() if move.element == "earth"))
    driver.click("element:fire")
    assert "Choose a lit cell for Fire" in driver.words and "wait in the tray" not in driver.words


def test_the_prompt_says_why_an_ally_is_picked(driver):
    elements_with_only_allies_left(driver)
    assert "Fire has no tokens left. Choose a lit cell for Earth" in driver.words


def test_the_tray_says_when_an_ally_scores_for_a_rival(driver):
    driver.sit(humans("elements", "fire earth water"))
    tips = {one: driver.app.frame.say(driver.controls[f"element:{one}"].tip) for one in ("earth", "lightning")}
    assert "score for them" in tips["earth"] and "score for them" not in tips["lightning"]


def test_the_click_that_chooses_a_stack_is_followed_by_how_to_build(driver):
    elements_with_allies_waiting(driver)
    driver.click("cell:e3")
    driver.hover("cell:e3")
    assert "Choose it again to build it up to silver." in driver.words
