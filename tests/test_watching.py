"""Which hands an onlooker is shown."""

import pygame
from screens.staging import humans

from game.setup import Setup
from ui.scenes.replay import ReplayScene

COMPUTERS = Setup("multiuniversum", {"yellow": "aprendiz", "red": "aprendiz"}, seed=1)


def cards_on_show(driver):
    return {key.removeprefix("card:") for key in driver.app.frame.landmarks if key.startswith("card:")}


def test_a_game_among_computers_shows_the_movers_hand_and_no_buttons_for_it(driver):
    table = driver.sit(COMPUTERS)
    for seat in ("yellow", "red"):
        driver.until(lambda seat=seat: table.playback.view.turn == seat)
        driver.redraw()
        hand = table.match.view(seat, table.playback.ply).table.hands[seat]
        assert cards_on_show(driver) == set(hand) and "prepare" not in driver.controls
    assert ReplayScene(driver.app, table.match, None).playback.view.seat == "yellow"


def test_whoever_takes_a_seat_there_sees_no_other_hand_from_then_on(driver):
    table = driver.sit(COMPUTERS)
    driver.key(pygame.K_p)
    table.hand_over("red", "human")
    driver.redraw()
    assert table.match.turn == "yellow" and cards_on_show(driver) == set(table.match.view("red").table.hands["red"])


def test_a_human_who_may_come_back_is_shown_no_rivals_hand(driver):
    table = driver.sit(humans("multiuniversum", "yellow red"))
    for seat in ("red", "yellow"):
        table.hand_over(seat, "aprendiz")
    driver.step(3)
    assert table.playback.view.seat is None and not cards_on_show(driver)


def test_a_hand_stays_on_show_while_the_last_move_of_its_turn_is_animated(driver):
    driver.app.settings.speed = "slow"
    playback = driver.sit(COMPUTERS).playback
    driver.until(lambda: playback.before and playback.view.turn == "red")
    assert (playback.before.seat, playback.view.seat) == ("yellow", "yellow")
    driver.until(lambda: playback.before is None)
    assert playback.view.seat == "red"


def test_a_pause_does_not_outlast_taking_a_seat(driver):
    table = driver.sit(COMPUTERS)
    driver.key(pygame.K_p)
    for player in ("human", "aprendiz"):
        table.hand_over("yellow", player)
    assert not table.watching.paused


def test_a_watcher_steps_through_a_game_one_move_at_a_time(driver):
    table = driver.sit(COMPUTERS)
    for _ in range(3):
        made = len(table.match.moves)
        driver.key(pygame.K_n)
        driver.until(lambda made=made: len(table.match.moves) > made and table.match.thinker.answer() is not None)
        driver.step(20)
        assert len(table.match.moves) == made + 1 and "Paused. Last move: " in driver.words
    driver.key(pygame.K_p)
    driver.until(lambda: len(table.match.moves) > made + 2)
