"""A human who is put out of a game that goes on."""

from screens.tables import elements_knocked_out


def test_the_game_waits_for_the_last_human_who_may_undo(driver):
    table = elements_knocked_out(driver)
    driver.step(20)
    assert "You are out of the game" in driver.words and len(table.match.moves) == 1
    driver.click("answer:2")
    assert table.active and not table.match.moves
    table.play(table.rules.parse("e4xe5"))
    driver.step(3)
    assert "You are out of the game" in driver.words


def test_they_may_skip_to_the_result(driver):
    table = elements_knocked_out(driver)
    driver.click("answer:1")
    driver.until(lambda: driver.showing == "ResultDialog")
    assert "fire" not in table.match.result().winners


def test_one_who_stays_to_watch_is_not_told_to_wait_for_a_turn(driver):
    table = elements_knocked_out(driver)
    table.watching.paused = True
    driver.click("answer:0", "cell:e2")
    assert driver.scene is table and "Only computers are left" in driver.words


def test_among_humans_it_is_only_a_notice(driver):
    table = elements_knocked_out(driver, "human")
    assert driver.scene is table and "Fire is out of the game" in driver.words
