"""A human who is put out of a game that goes on."""

import pytest
from screens.knockouts import BLOW, LAST_OF_FIRE, elements_review_of_a_knockout, knockout_game
from screens.staging import LONG_NAME
from screens.tables import elements_knocked_out

from game.history import Change
from ui.games import PRESENTATIONS
from ui.i18n import CATALOGUE
from ui.scenes.seats import introduce_at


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


def test_the_log_tells_it_by_name():
    match = knockout_game()
    views = (match.view(None, ply) for ply in (BLOW, BLOW + 1))
    *_, last = PRESENTATIONS["elements"].chronicle(*views, introduce_at(match, BLOW))
    assert CATALOGUE.say(last, "en") == f"{LONG_NAME} is out of the game"


@pytest.mark.parametrize(("marked", "moment"), [((LAST_OF_FIRE,), LAST_OF_FIRE), ((), BLOW)])
def test_a_knockout_is_a_turning_point_however_little_chance_it_cost(driver, marked, moment):
    elements_review_of_a_knockout(driver, marked)
    assert f"moment:{moment}" in driver.controls
    assert driver.words.count("knocked out") == driver.words.count("Knocked out") == 1


def test_a_retry_leaves_the_seat_of_one_who_is_out_as_it_was(driver):
    table = elements_review_of_a_knockout(driver)
    table.match.changes.append(Change(30, "ice", "maestro"))
    driver.app.pop()
    table.jump(52)
    driver.redraw()
    driver.click("retry")
    assert driver.scene.match.players == {"fire": "human", "ice": "human", "wind": "maestro"}
