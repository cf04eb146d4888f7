"""Restarts, rematches, and undoing the end of a game."""

import pytest
from screens.staging import finish, humans, moves_of

from game import load_rules
from game.match import Match
from game.setup import HUMAN, Setup
from ui.scenes.seats import last_setup

THREE = {"fire": HUMAN, "ice": "aprendiz", "wind": "maestro"}


def test_a_restart_has_the_seats_that_the_pause_menu_shows(driver):
    table = driver.sit(Setup("elements", THREE, seed=1))
    driver.click("menu", "player:ice:previous", "resume", "menu", "player:wind:previous", "restart", "answer:1")
    assert driver.scene is not table
    assert list(driver.scene.match.setup.players.items()) == [("fire", HUMAN), ("ice", HUMAN), ("wind", "journeyman")]


def test_a_restart_seats_whoever_gave_up(driver):
    table = driver.sit(humans("elements", "fire ice wind"))
    table.give_up("ice")
    driver.step()
    driver.click("menu", "restart", "answer:1")
    assert driver.scene is not table and set(driver.scene.match.players.values()) == {HUMAN}


@pytest.mark.parametrize(
    ("changes", "ice"),
    [({"ice": HUMAN}, HUMAN), ({"ice": HUMAN, "fire": "aprendiz"}, "aprendiz"), ({"fire": "aprendiz"}, "aprendiz")],
)
def test_a_rematch_keeps_a_human_who_joined_but_not_a_change_of_sides(changes, ice):
    match = Match(load_rules("elements"), Setup("elements", THREE, seed=1))
    for seat, player in changes.items():
        match.hand_over(seat, player)
    assert last_setup(match).players == THREE | {"ice": ice}


@pytest.mark.parametrize("agrees", [False, True])
def test_undo_asks_before_it_takes_a_result_away(driver, agrees):
    finish(driver, humans("elements", "fire water"), "random")
    driver.click("see_table")
    table = driver.scene
    driver.click("undo")
    assert "loses its result" in driver.words and table.match.result()
    driver.click(f"answer:{agrees:d}")
    assert driver.scene is table and (table.match.result() is None) == agrees


def lose_to(driver, loser):
    driver.scene.give_up(loser)
    driver.until(lambda: driver.showing == "ResultDialog")


def test_rematches_keep_a_running_score_that_an_abandoned_game_does_not_change(driver):
    driver.sit(humans("elements", "fire water", names={"water": "Ana"}))
    lose_to(driver, "fire")
    assert "games:" not in driver.words
    driver.click("rematch")
    lose_to(driver, "fire")
    assert "After 2 games: Ana 2–0 Fire" in driver.words
    driver.click("see_table", "result")
    assert "After 2 games: Ana 2–0 Fire" in driver.words
    driver.click("rematch", "menu", "restart", "answer:1")
    lose_to(driver, "water")
    assert "After 3 games: Ana 2–1 Fire" in driver.words


@pytest.mark.parametrize(("button", "goes_on"), [("rematch", True), ("harder", False)])
def test_another_level_starts_another_running_score(driver, button, goes_on):
    driver.sit(Setup("elements", {"fire": HUMAN, "water": "aprendiz"}, level="aprendiz"))
    lose_to(driver, "fire")
    driver.click(button)
    lose_to(driver, "fire")
    assert ("After 2 games: Water 2–0 Fire" in driver.words) == goes_on


def test_a_win_by_a_computer_in_a_humans_seat_is_not_theirs_in_the_running_score(driver):
    finish(driver, humans("elements", "fire water"), "random", relieved=["fire", "water"])
    (winner,) = driver.scene.result.winners
    driver.click("rematch")
    lose_to(driver, winner)
    assert "After 2 games" in driver.words and "1–0" in driver.words


def test_the_plain_rematch_stays_put_and_set_up_follows_another_level(driver):
    driver.click("play:elements", "start")
    places = []
    for _ in range(2):
        lose_to(driver, "fire")
        places.append(driver.controls["rematch"].rect)
        driver.click("harder")
    lose_to(driver, "fire")
    assert places == [driver.controls["rematch"].rect] * 2
    driver.click("to_menu", "play:elements")
    assert (driver.scene.level, driver.scene.players["water"]) == ("maestro", "maestro")


@pytest.mark.parametrize(("answer", "kept"), [(1, 1), (2, 0)])
def test_a_restart_keeps_or_deletes_the_game_that_it_leaves(driver, answer, kept):
    setup = humans("elements", "fire water")
    driver.sit(setup, moves_of(setup, 4))
    driver.click("menu", "restart", f"answer:{answer}")
    assert sum(entry.move_count == 4 for entry in driver.app.library.entries()) == kept


def test_a_restart_says_that_whoever_gave_up_is_back(driver):
    driver.sit(humans("elements", "fire ice wind")).give_up("ice")
    driver.click("menu", "restart")
    assert "and whoever gave up is back." in driver.words


def test_a_new_game_does_not_count_its_scores_down_from_the_last_ones(driver):
    finish(driver, humans("elements", "fire water"), "random")
    driver.app.settings.speed = "slow"
    driver.controls["rematch"].action()
    driver.step()
    first_words = driver.words
    driver.step(200)
    assert first_words == driver.words
