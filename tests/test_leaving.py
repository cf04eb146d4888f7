"""What the table says and offers to one who leaves a game, or wants it back."""

import pygame
import pytest
from positions import multiuniversum
from screens.staging import humans, moves_of

from game.setup import HUMAN, Setup


def test_the_pause_menu_promises_no_save_before_the_first_move(driver):
    driver.sit(humans("elements", "fire water"))
    driver.click("menu")
    assert "saved from your first move on" in driver.words
    driver.click("resume", "cell:e2", "menu")
    assert "saved after every move" in driver.words


@pytest.mark.parametrize("rival", ["random", HUMAN])
def test_the_last_human_can_give_up_and_go_to_the_result(driver, rival):
    table = driver.sit(Setup("elements", {"fire": HUMAN, "ice": "random", "wind": rival}, "aprendiz", seed=1))
    driver.click("menu", "give_up:fire")
    assert ("answer:2" in driver.controls) == (rival != HUMAN)
    if rival != HUMAN:
        driver.click("answer:2")
        assert table.watching.skipping and table.match.given_up == {"fire"}


def test_undo_in_a_game_that_was_given_up_points_to_the_replay(driver):
    table = driver.sit(humans("elements", "fire water"), ["fire@e2", "water@e8"])
    table.give_up("fire")
    driver.until(lambda: driver.showing == "ResultDialog")
    driver.key(pygame.K_ESCAPE, pygame.K_u)
    assert "cannot be reopened" in driver.words


def test_the_lab_of_the_human_who_ended_the_game_by_giving_up_says_so(driver):
    table = driver.sit(humans("multiuniversum", "yellow red"))
    table.give_up(table.match.turn)
    driver.until(lambda: driver.showing == "ResultDialog")
    driver.key(pygame.K_ESCAPE)
    assert driver.scene is table and "Gave up" in driver.words


def test_a_half_made_order_outlives_a_change_of_seats(driver):
    position = multiuniversum(hand="c02").play("ability c02 1").position()
    driver.sit(Setup("multiuniversum", {"yellow": HUMAN, "red": "aprendiz"}, position=position))
    driver.until(lambda: driver.showing == "OrderDialog")
    table = driver.app.scenes[-2]
    order = table.playback.view.legal_moves()[-1]
    table.board.suggest(order)
    driver.key(pygame.K_ESCAPE)
    table.hand_over("red", HUMAN)
    table.show_hand()
    driver.until(lambda: driver.showing == "OrderDialog")
    driver.click("confirm")
    assert table.match.moves[0].move == order


@pytest.mark.parametrize(("moves", "is_told"), [(1, True), (2, False)])
def test_an_undo_says_when_it_takes_back_a_friends_move(driver, moves, is_told):
    setup = humans("elements", "fire water", names={"fire": "Marta"})
    driver.sit(setup, moves_of(setup, moves))
    driver.click("undo")
    assert ("That took back a move of Marta's." in driver.words) == is_told
