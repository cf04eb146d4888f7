"""Where clicks land and where the focus goes, through the real event loop."""

import time

import pygame
import pytest
from positions import ELEMENTS, elements
from screens import SCREENS
from screens.staging import card_position, card_that, finish, humans
from screens.tables import (
    elements_attack,
)

from game.setup import Setup
from ui.kit.controls import Offer
from ui.kit.overlays import place_beside


def test_arrow_keys_walk_the_board(driver):
    elements_attack(driver)
    driver.key(pygame.K_DOWN, pygame.K_DOWN)
    assert driver.app.input.hot.key == "cell:e5"
    driver.key(pygame.K_RIGHT, pygame.K_LEFT, pygame.K_RETURN)
    assert str(driver.scene.match.moves[0].move) == "e4xe5"


def test_a_double_click_makes_one_move(driver):
    driver.sit(humans("elements", "fire water"), ["fire@e2", "water@e8"])
    table, spot = driver.scene, driver.where("cell:e3")
    driver.app.now += 1
    for _ in range(2):
        driver.press_at(spot)
    driver.step(3)
    assert len(table.match.moves) == 3 and table.board.choice.selected is None


def test_a_click_during_an_animation_only_hurries_it(driver):
    table = driver.sit(humans("elements", "fire water"), ["fire@e2", "water@e8"])
    driver.app.settings.speed = "slow"
    driver.click("cell:e3")
    assert table.playback.before is not None
    driver.click("cell:d3")
    assert table.playback.before is None and len(table.match.moves) == 3


def test_the_wheel_is_never_a_click(driver):
    table = driver.sit(humans("elements", "fire water"))
    for button in (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN):
        driver.press_at(driver.where("cell:e2"), button)
    driver.step(3)
    assert not table.match.moves


@pytest.mark.parametrize("size", [(1024, 640), (3440, 1440), (3840, 2160), (1100, 1400)])
def test_clicks_land_after_a_resize_in_mid_animation(driver, size):
    table = driver.sit(humans("elements", "fire water"))
    driver.app.settings.speed = "normal"
    driver.click("cell:d2")
    driver.resize(size)
    driver.step(6, 0.1)
    driver.click("cell:f8")
    assert [str(played.move) for played in table.match.moves] == ["fire@d2", "water@f8"]


def test_clicks_land_on_a_high_density_screen(driver, monkeypatch):
    dense = pygame.Surface((2048, 1280))
    monkeypatch.setattr(type(driver.app.window), "surface", dense)
    table = driver.sit(humans("elements", "fire water"))
    x, y = driver.where("cell:f1")
    driver.press_at((x // 2, y // 2))
    driver.step()
    assert str(table.match.moves[0].move) == "fire@f1"


def test_the_arrows_keep_to_the_targets_of_an_action(driver):
    driver.sit(card_position("yellow red", ["c05", "c13"], place=3))
    driver.key(pygame.K_1, pygame.K_a)
    visited = set()
    for arrow in (pygame.K_RIGHT, pygame.K_DOWN, pygame.K_LEFT, pygame.K_UP):
        for _ in range(3):
            driver.key(arrow)
            visited.add(driver.app.input.focus)
    assert len(visited) > 3 and all(key.startswith("portal:") for key in visited)


def test_enter_starts_a_rematch_only_once_the_result_has_been_seen(driver):
    finish(driver, humans("elements", "fire water", level="maestro"), "random")
    driver.key(pygame.K_RETURN, pygame.K_RETURN)
    assert driver.showing == "ResultDialog"
    driver.step(40)
    driver.key(pygame.K_RETURN)
    assert driver.showing == "GameScene" and not driver.scene.match.moves


@pytest.mark.parametrize("resting_on", ["portal:1", "card:c04"])
def test_z_goes_by_a_number_key_until_the_pointer_moves_again(driver, resting_on):
    driver.sit(card_position("yellow red", ["c04", "c13", "c45"]))
    driver.hover(resting_on)
    driver.key(pygame.K_2, pygame.K_z)
    assert (driver.showing, driver.scene.card) == ("CardDialog", "c13")
    driver.key(pygame.K_ESCAPE)
    driver.hover("card:c45")
    driver.key(pygame.K_z)
    assert driver.scene.card == "c45"


def test_z_enlarges_the_chosen_card_and_leaves_it_chosen(driver):
    table = driver.sit(card_position("yellow red", ["c04", "c13", "c45"]))
    driver.key(pygame.K_TAB, pygame.K_2, pygame.K_z)
    assert (driver.showing, driver.scene.card) == ("CardDialog", "c13")
    driver.key(pygame.K_ESCAPE, pygame.K_t)
    assert str(table.match.moves[0].move) == "tool c13"


def test_the_focus_stays_on_show_when_the_window_changes_under_the_pointer(driver):
    driver.key(pygame.K_TAB)
    driver.resize((1400, 900))
    driver.post(pygame.MOUSEMOTION, pos=(5, 5))
    driver.step(20)
    assert driver.app.input.by_keyboard
    driver.post(pygame.MOUSEMOTION, pos=(9, 9))
    driver.step()
    assert not driver.app.input.by_keyboard


@pytest.mark.parametrize(("key", "dialog"), [(pygame.K_e, "Question"), (pygame.K_ESCAPE, "PauseDialog")])
def test_a_dialog_opened_by_a_key_shows_its_focus_and_follows_the_first_tab(driver, key, dialog):
    driver.sit(card_position("yellow red", ["c04", "c13", "c45"]))
    driver.click("card:c04", "prepare")
    driver.key(key)
    first = driver.app.input.hot.key
    assert driver.showing == dialog and driver.app.input.by_keyboard
    driver.key(pygame.K_TAB)
    assert driver.app.input.hot.key != first


def test_a_page_opened_by_a_key_is_not_covered_by_a_tooltip(driver):
    driver.sit(card_position("yellow red", ["c04"]))
    driver.key(pygame.K_k)
    driver.step(40)
    assert driver.app.input.hot.key == "close" and "Close" not in driver.words


def test_a_tooltip_takes_the_side_where_it_hides_least():
    window, about, box = pygame.FRect(0, 0, 1024, 640), pygame.FRect(400, 300, 130, 50), pygame.FRect(0, 0, 200, 60)
    assert place_beside(about, box, window, Offer()).bottom < about.top
    assert place_beside(about, box, window, Offer(wholes=[about.move(0, -55)])).top > about.bottom
    assert not place_beside(about.move(0, -295), box, window, Offer()).colliderect(about.move(0, -295))


def test_the_desktops_chords_undo_and_redo(driver):
    table = driver.sit(humans("elements", "fire water"), ["fire@e2"])
    counts = []
    for key, shift in ((pygame.K_z, 0), (pygame.K_y, 0), (pygame.K_z, 0), (pygame.K_z, pygame.KMOD_LSHIFT)):
        driver.key(key, mod=pygame.KMOD_LCTRL | shift)
        counts.append(len(table.match.moves))
    assert counts == [0, 1, 0, 1]


def test_taps_that_hurry_a_rival_make_no_move_until_they_pause(driver):
    driver.app.settings.speed = "slow"
    table = driver.sit(Setup("elements", {"fire": "human", "water": "aprendiz"}, seed=1), ["fire@e2"])
    driver.until(lambda: table.playback.before)
    driver.app.input.focus = "cell:e3"
    while not table.active:
        driver.key(pygame.K_SPACE)
    played = len(table.match.moves)
    driver.key(*[pygame.K_SPACE] * 8)
    assert len(table.match.moves) == played
    driver.app.now += 1
    driver.key(pygame.K_SPACE, pygame.K_SPACE)
    assert len(table.match.moves) > played


def test_after_a_move_by_keyboard_the_focus_is_back_in_the_hand(driver):
    table = driver.sit(card_position("yellow red", [card_that("move"), "c13"]))
    driver.key(pygame.K_1, pygame.K_a, pygame.K_4)
    assert table.playback.view.table.pawns["yellow"] == 4 and driver.app.input.focus.startswith("card:")


def test_a_curtain_takes_the_focus_and_says_what_a_hint_needs(driver):
    table = driver.sit(humans("multiuniversum", "yellow red"))
    driver.app.input.focus = "deck"
    driver.key(pygame.K_h)
    assert "Show your hand first." in driver.words
    driver.step(30)
    driver.key(pygame.K_RETURN)
    assert table.active


def test_a_shortcut_previews_no_attack_until_the_player_points_again(driver):
    elements_attack(driver)
    driver.hover("cell:e5")
    previewed = driver.words
    assert "This attack would" in previewed
    driver.key(pygame.K_y)
    driver.app.notice = None
    driver.redraw()
    assert driver.app.input.hot.key == "cell:e5" and "This attack would" not in driver.words
    driver.hover("cell:e5")
    assert driver.words == previewed


def test_a_still_window_dozes_and_any_event_wakes_it(driver, monkeypatch):
    def frames_a_second():
        with monkeypatch.context() as patch:
            naps = []
            patch.setattr(time, "monotonic", lambda: 0)
            patch.setattr(time, "sleep", naps.append)
            driver.app.wait_for_frame(0)
        return round(1 / naps[0])

    elements_attack(driver)
    assert frames_a_second() == 60
    driver.step(60)
    assert frames_a_second() == 25
    driver.post(pygame.MOUSEMOTION, pos=(1, 1))
    driver.step()
    assert frames_a_second() == 60
    for event, rate in ((pygame.WINDOWMINIMIZED, 10), (pygame.WINDOWRESTORED, 60)):
        driver.post(event)
        driver.step()
        assert frames_a_second() == rate


def test_a_focus_that_the_game_placed_opens_no_tooltip(driver):
    driver.sit(card_position("yellow red", ["c03", "c13", "c45"]))
    driver.key(pygame.K_TAB, pygame.K_RETURN, pygame.K_t)
    assert driver.app.input.hot.key.startswith("card:") and driver.app.input.tip() is None
    driver.key(pygame.K_RIGHT)
    assert driver.app.input.tip() is not None


def test_picking_an_element_that_can_only_build_puts_the_focus_on_its_stack(driver):
    wall = dict.fromkeys(ELEMENTS.neighbours("h1"), "fire 1")
    driver.sit(humans("elements", "fire water", position=elements(h1="earth 1", e8="water 1", **wall).position()))
    driver.key(pygame.K_TAB, pygame.K_3)
    assert driver.app.input.focus == "cell:h1"


def test_the_focus_leaves_the_last_humans_stack_though_a_computer_moved_between(driver):
    table = driver.sit(Setup("elements", {"fire": "human", "earth": "aprendiz", "ice": "human"}))
    driver.key(pygame.K_TAB, pygame.K_RETURN)
    driver.until(lambda: table.active and table.match.turn == "ice")
    driver.step(2)
    assert driver.app.input.focus.removeprefix("cell:") in ELEMENTS.start_cells("ice")


@pytest.mark.parametrize(("there", "back"), [(pygame.K_RIGHT, pygame.K_LEFT), (pygame.K_LEFT, pygame.K_RIGHT)])
def test_an_arrow_keeps_to_its_row_of_hexagons_and_the_opposite_one_retraces_it(driver, there, back):
    driver.sit(humans("elements", "fire water"), ["fire@e2", "water@e8"])
    hands = driver.app.input
    hands.by_keyboard, hands.focus = True, "cell:e5"
    driver.redraw()
    path = [hands.focus]
    for _ in range(4):
        driver.key(there)
        path.append(hands.focus)
    assert driver.where(path[2])[1] == driver.where(path[4])[1] == driver.where(path[0])[1]
    for expected in reversed(path[:-1]):
        driver.key(back)
        assert hands.focus == expected


@pytest.mark.parametrize("width", [180, 280])
def test_the_top_labs_tooltip_leaves_the_bar_above_it_in_sight(driver, width):
    driver.sit(card_position("yellow red", ["c04"]))
    driver.hover("lab:yellow")
    frame, box = driver.app.frame, pygame.FRect(0, 0, width, 48)
    place = place_beside(driver.app.input.tip()[0], box, frame.rect.inflate(-8, -8), frame.offer)
    assert not place.colliderect(frame.landmarks["status"]) and not place.colliderect(driver.controls["hint"].rect)


def test_the_first_arrow_moves_a_focus_that_already_shows(driver):
    SCREENS["elements_giving_up"](driver)
    assert driver.showing == "Question" and not driver.app.input.by_keyboard
    driver.key(pygame.K_RIGHT)
    assert driver.app.input.focus == "answer:1"
