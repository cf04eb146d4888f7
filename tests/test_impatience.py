"""Clicks that hurry the rivals along, and what the table does for a player who has looked away."""

import pygame
import pytest
from screens.staging import card_position, humans
from screens.tables import multiuniversum_long_log

from game.setup import Setup

DUELS = {
    "cell:e3": (Setup("elements", {"fire": "human", "water": "aprendiz"}, seed=1), ["fire@e2"]),
    "card:c13": (card_position("yellow red", ["c03", "c13", "c45"]), ["pass"]),
}


def click_on(driver, spot, gap):
    driver.app.now += gap
    driver.press_at(spot)
    driver.step(2)


def hurried_to_own_turn(driver, control, gap):
    driver.app.settings.speed = "slow"
    table = driver.sit(*DUELS[control])
    driver.until(lambda: table.playback.before)
    spot = driver.where(control)
    while not table.active:
        click_on(driver, spot, gap)
    return table, spot


@pytest.mark.parametrize("gap", [0.15, 0.7])
@pytest.mark.parametrize("control", DUELS)
def test_clicks_that_hurry_a_rival_make_no_move_until_they_pause(driver, control, gap):
    table, spot = hurried_to_own_turn(driver, control, gap)
    played = len(table.match.moves)
    for _ in range(12):
        click_on(driver, spot, gap)
    assert len(table.match.moves) == played and "Clicks count again" in driver.words
    for _ in range(2):
        click_on(driver, spot, 1)
    assert len(table.match.moves) > played


def test_a_click_elsewhere_counts_at_once(driver):
    table, _ = hurried_to_own_turn(driver, "cell:e3", 0.2)
    click_on(driver, driver.where("cell:d3"), 0.2)
    assert str(table.match.moves[-1].move) == "fire@d3"


def test_a_log_that_was_scrolled_back_follows_again_after_the_players_move(driver):
    multiuniversum_long_log(driver)
    table, scroll = driver.scene, driver.scene.log.scroll
    end = scroll.offset
    driver.hover("log:bar")
    driver.post(pygame.MOUSEWHEEL, y=3, x=0, precise_y=3.0, precise_x=0.0, flipped=False)
    driver.step(2)
    assert scroll.offset < end
    table.play(next(move for move in table.playback.view.legal_moves() if move.kind == "tool"))
    driver.step(3)
    assert scroll.offset > end


def test_a_game_that_another_window_has_open_is_said_to_go_into_a_copy(driver):
    first = driver.sit(humans("elements", "fire water"), ["fire@e2"])
    assert "into a copy" not in driver.words
    second = type(first)(driver.app, type(first.match).from_record(first.match.record()), first.keeper.path)
    driver.app.push(second)
    driver.step(2)
    assert "Your moves go into a copy." in driver.words
