"""Finish the game: Maestro makes the last moves of a player whose rivals only pass."""

from screens.tables import elements_decided, rival_out_of_tokens

from ui.scenes import adviser


def test_a_decided_game_is_finished_in_a_click_and_is_not_assisted(driver):
    elements_decided(driver)
    match = driver.scene.match
    driver.click("finish")
    driver.until(lambda: driver.showing == "ResultDialog")
    assert match.result().winners == {"fire"} and not match.assisted


def test_a_game_is_not_finished_for_a_player_who_is_not_ahead(driver):
    rival_out_of_tokens(driver, {"e2": "fire", "e8": "water"})
    assert "finish" not in driver.controls


def test_finishing_goes_on_when_the_lead_is_given_up_for_a_while(driver, monkeypatch):
    elements_decided(driver)
    match = driver.scene.match
    monkeypatch.setattr(adviser, "is_decided", lambda match: False)
    driver.click("finish")
    driver.until(lambda: driver.showing == "ResultDialog" or not driver.scene.adviser.finishing)
    assert match.turn is None


def test_finishing_says_why_it_stops_when_a_rival_plays_again(driver, monkeypatch):
    elements_decided(driver)
    monkeypatch.setattr(adviser, "is_unopposed", lambda match: False)
    driver.click("finish")
    driver.until(lambda: not driver.scene.adviser.finishing)
    assert driver.scene.active and "A rival is playing again" in driver.words


def test_nothing_is_asked_of_the_player_while_their_game_is_finished_for_them(driver):
    elements_decided(driver)
    driver.scene.adviser.finishing = True
    driver.redraw()
    assert "Maestro is moving for you" in driver.words
    assert "Choose" not in driver.words and "can be made for you" not in driver.words
