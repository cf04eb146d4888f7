"""No way round the table shows hidden cards for free."""

import pygame
import pytest
from screens import SCREENS
from screens.staging import humans, moves_of

FRIENDS = humans("multiuniversum", "yellow red")


def shows_a_hand(driver):
    return any(key.startswith("card:") for key in driver.controls)


def leave_and_replay(driver, setup):
    table = driver.sit(setup)
    for move in moves_of(setup, 3):
        table.match.submit(move)
    driver.click("menu", "to_menu", "library", "replay:0", "last", "play_on")


@pytest.mark.parametrize(("answer", "showing", "is_assisted"), [(0, "ReplayScene", False), (1, "GameScene", True)])
def test_a_branch_off_an_unfinished_card_game_asks_first_and_marks_that_game(driver, answer, showing, is_assisted):
    leave_and_replay(driver, FRIENDS)
    driver.click(f"answer:{answer}")
    assert driver.showing == showing
    driver.app.unwind()
    assert [entry.assisted for entry in driver.app.library.entries()] == [is_assisted]


def test_a_game_with_no_secrets_is_played_on_without_a_question(driver):
    leave_and_replay(driver, humans("elements", "fire water"))
    assert driver.showing == "GameScene" and not driver.app.library.entries()[0].assisted


def test_a_friends_hand_stays_hidden_when_a_game_with_a_lent_seat_is_resumed(driver):
    table = driver.sit(FRIENDS)
    table.match.submit(moves_of(FRIENDS, 1)[0])
    table.hand_over("yellow", "aprendiz")
    driver.app.unwind()
    driver.step(2)
    driver.click("continue")
    assert not shows_a_hand(driver)
    driver.until(lambda: "ready" in driver.controls)
    driver.click("ready")
    assert shows_a_hand(driver)


def test_a_pause_covers_the_hand_among_friends(driver):
    driver.sit(FRIENDS)
    driver.click("ready")
    driver.key(pygame.K_ESCAPE, pygame.K_ESCAPE)
    assert "ready" in driver.controls and not shows_a_hand(driver)


def test_undo_takes_back_no_move_of_a_friend_whose_seat_is_lent(driver):
    match = driver.sit(FRIENDS, ["pass", "pass"]).match
    match.hand_over("red", "aprendiz")
    assert match.undo_kind() is None
    match.submit(next(move for move in match.view("yellow").legal_moves() if move.kind == "discard"))
    assert match.undo_kind() == "assisted"


def test_a_rivals_hand_is_laid_open_at_the_end_and_covered_again_by_an_undo(driver):
    SCREENS["multiuniversum_hand_laid_open"](driver)
    match = driver.app.scenes[-2].match
    hand = {f"card:{card}" for card in match.view("red").table.hands["red"]}
    assert len(hand) == 3 and hand <= set(driver.controls) and "Hand: 3 cards" in driver.words
    driver.click("close", "undo", "answer:1", "lab:red")
    assert "Hand: you know 1 of 3 cards" in driver.words and match.assisted


def test_the_replay_of_a_finished_game_opens_a_rivals_hand_at_any_move(driver):
    SCREENS["multiuniversum_hand_laid_open"](driver)
    driver.app.unwind(1)
    driver.step(2)
    driver.click("library", "replay:0", "first")
    assert any("Click to see" in tip for tip in driver.tips)
    driver.click("lab:red")
    dealt = driver.app.scenes[-2].match.view("red", 0).table.hands["red"]
    assert dealt and {f"card:{card}" for card in dealt} <= set(driver.controls)


def test_the_replay_of_an_unfinished_game_opens_no_hand(driver):
    driver.sit(FRIENDS, moves_of(FRIENDS, 3))
    driver.click("menu", "to_menu", "library", "replay:0", "last", "lab:red")
    assert "Hand: you know 0 of" in driver.words


def test_the_arrows_of_a_lab_go_round_the_table_and_show_only_the_viewers_hand(driver):
    table = driver.sit(humans("multiuniversum", "yellow red green"))
    own = {f"card:{card}" for card in table.match.view("yellow").table.hands["yellow"]}
    driver.click("ready", "lab:yellow")
    arrow = driver.controls["next_lab"].rect
    for name, cards in (("Red", set()), ("Green", set()), ("Yellow", own)):
        driver.click("next_lab")
        assert f"Lab: {name}" in driver.words and driver.controls["next_lab"].rect == arrow
        assert {key for key in driver.controls if key.startswith("card:")} == cards
    driver.click("previous_lab")
    assert "Lab: Green" in driver.words


def test_labs_that_are_compared_share_one_frame(driver):
    SCREENS["multiuniversum_lab_with_sets"](driver)
    corners = set()
    for _ in driver.scene.all_labs:
        driver.click("next_lab")
        corners.add(driver.controls["close"].rect.topleft)
    assert len(corners) == 1
