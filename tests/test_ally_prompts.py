"""What the Elements table says of allies to a player who has read nothing."""

from screens.hints import elements_with_allies_waiting, elements_with_only_allies_left


def test_a_player_who_brings_in_no_ally_is_told_of_them_until_one_enters(driver):
    table = elements_with_allies_waiting(driver)
    assert "Your allies wait in the tray" in driver.words
    driver.make(next(move for move in table.playback.view.legal_moves() if move.element == "earth"))
    driver.click("element:fire")
    assert "Choose a lit cell for Fire" in driver.words and "wait in the tray" not in driver.words


def test_the_prompt_says_why_an_ally_is_picked(driver):
    elements_with_only_allies_left(driver)
    assert "Fire has no tokens left. Choose a lit cell for Earth" in driver.words
