"""Clicks that hurry the rivals along, and what the table does for a player who has looked away."""

import pygame
import pytest
from screens.staging import card_position, humans
from screens.tables import multiuniversum_long_log

from game.setup import Setup
from tests.positions import elements
from ui.scenes.game import REST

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


@pytest.mark.parametrize("by_key", [False, True])
def test_an_element_that_is_picked_while_a_token_lands_is_the_next_one_placed(driver, by_key):
    driver.app.settings.speed = "slow"
    position = elements(e2="fire 1", h2="earth 1", e8="water 1").position()
    table = driver.sit(humans("elements", "fire water", position=position))
    driver.click("cell:f2")
    assert table.playback.before
    driver.key(pygame.K_3) if by_key else click_on(driver, driver.where("element:earth"), 0.2)
    driver.click("cell:g2")
    assert str(table.match.moves[-1].move) == "earth@g2"


@pytest.mark.parametrize("by_key", [False, True])
def test_a_card_that_is_chosen_while_another_is_played_stays_chosen(driver, by_key):
    table = driver.sit(card_position("yellow red", ["c03", "c13", "c45"]))
    driver.app.settings.speed = "slow"
    driver.click("card:c45", "prepare")
    assert table.playback.before
    driver.key(pygame.K_2) if by_key else click_on(driver, driver.where("card:c13"), 0.2)
    assert table.board.choice.card == "c13" and len(table.match.moves) == 1


def test_a_click_on_a_cell_while_a_token_lands_only_hurries_it(driver):
    driver.app.settings.speed = "slow"
    table = driver.sit(humans("elements", "fire water"), ["fire@e2", "water@e8"])
    driver.click("cell:e3")
    click_on(driver, driver.where("cell:d2"), 0.2)
    assert table.active and len(table.match.moves) == 3


@pytest.mark.parametrize("speed", ["slow", "instant"])
def test_one_persons_taps_do_not_play_the_next_ones_turn(driver, speed):
    table = driver.sit(humans("elements", "fire water"), ["fire@e2", "water@e8", "fire@e3"])
    driver.app.settings.speed, driver.app.input.focus = speed, "cell:e4"
    driver.key(*[pygame.K_SPACE] * 8)
    assert len(table.match.moves) == 4
    driver.app.now += 1
    driver.key(pygame.K_SPACE)
    assert len(table.match.moves) == 5


@pytest.mark.parametrize("speed", ["fast", "instant"])
def test_one_persons_clicks_neither_show_the_next_ones_hand_nor_play_it(driver, speed):
    table = driver.sit(humans("multiuniversum", "yellow red"))
    driver.app.settings.speed, spot = speed, driver.where("ready")
    for _ in range(8):
        click_on(driver, spot, 0.2)
    assert table.active and not table.match.moves and table.board.choice.card is None
    table.play(table.rules.parse("pass"))
    for _ in range(12):
        click_on(driver, spot, 0.2)
    assert "ready" in driver.controls and table.playback.view.seat is None


def test_a_double_click_skips_one_lesson(driver):
    driver.click("tutorial:elements", "skip_lesson")
    click_on(driver, driver.where("skip_lesson"), 0.1)
    assert driver.scene.number == 1


def test_nor_do_clicks_that_hurry_a_lessons_rival_go_on(driver):
    driver.app.settings.speed = "slow"
    driver.click("tutorial:elements")
    lesson = driver.scene
    while not lesson.active:
        driver.key(pygame.K_n)
    driver.click("cell:e2")
    driver.until(lambda: len(lesson.match.moves) == 2)
    for _ in range(10):
        click_on(driver, driver.where("cell:e3"), 0.2)
    assert lesson.active and len(lesson.match.moves) == 2


@pytest.mark.parametrize("by_key", [False, True])
def test_undo_can_be_pressed_on_through_several_persons_turns(driver, by_key):
    moves = ["fire@e2", "water@e8", "fire@e3", "fire@e4", "water@e7", "water@e6"]
    table = driver.sit(humans("elements", "fire water"), moves)
    for _ in range(5):
        driver.app.input.focus = "undo"
        driver.key(pygame.K_RETURN) if by_key else click_on(driver, driver.where("undo"), 0.2)
    assert len(table.match.moves) == 1


def test_a_stack_that_is_clicked_while_a_token_lands_is_selected(driver):
    driver.app.settings.speed = "slow"
    table = driver.sit(humans("elements", "fire water"), ["fire@e2", "water@e8"])
    driver.click("cell:e3")
    click_on(driver, driver.where("cell:e2"), 0.2)
    assert table.board.choice.selected == "e2" and len(table.match.moves) == 3


@pytest.mark.parametrize(("key", "is_refused"), [(pygame.K_SPACE, False), (pygame.K_h, True)])
def test_space_between_two_moves_of_a_computer_hurries_the_second(driver, key, is_refused):
    driver.app.settings.speed = "slow"
    table = driver.sit(*DUELS["cell:e3"])
    for _ in range(2):
        driver.until(lambda: table.active)
        table.play(table.rules.parse("+e2"))
    driver.until(lambda: table.playback.ply == 5)
    table.hurry()
    driver.redraw()
    driver.app.input.focus = "cell:e5"
    driver.key(key)
    assert (driver.app.notice is not None) == is_refused
    assert (table.playback.ply == 6 or table.playback.rested >= REST * table.pace) != is_refused
