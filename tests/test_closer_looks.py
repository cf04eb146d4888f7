"""What a lab shows of a hand and of its sets, and what a result enlarges and names."""

from random import Random

import pygame
import pytest
from screens import SCREENS
from screens.staging import card_position

from game.coach.hints import advice
from game.coach.lessons import load_tutorial
from game.multiuniversum.grouping import Group
from ui.multiuniversum.lab_dialog import _shelved


def test_a_rivals_hand_says_how_much_of_it_is_known_and_your_own_does_not(driver):
    SCREENS["multiuniversum_with_a_known_card"](driver)
    hands = [tip for tip in driver.tips if "in hand" in tip]
    assert hands == ["1 card in hand", "5 cards in hand, and you know 1. Click to see it."]


def test_a_lab_shows_each_set_in_a_frame_with_its_bonus(driver):
    SCREENS["multiuniversum_lab_with_sets"](driver)
    sets = [group for group in driver.scene.lab.groups if group.points]
    assert len(sets) == sum(tip.startswith("A set of") for tip in driver.tips) > 1
    for group in sets:
        assert f"+{group.points}" in driver.words
        assert len({driver.where(f"portal:{portal}")[1] for portal in group.portals}) == 1


def test_only_a_set_starts_a_new_row_to_stay_whole():
    groups = [Group("same", tuple("abc"), 9), Group("same", tuple("def"), 9), Group("loose", tuple("ghi"), 0)]
    assert _shelved(groups) == [*"abc", "", "", *"defghi"]


@pytest.mark.parametrize("name", ["multiuniversum_sets_result", "multiuniversum_finished"])
def test_a_right_click_enlarges_a_portal_of_a_finished_game(driver, name):
    SCREENS[name](driver)
    frame = driver.app.frame
    rect, tip = next((rect, tip) for rect, tip in frame.offer.tips if getattr(tip, "key", "") == "result.world")
    driver.press_at((frame.px(rect.x + 4), frame.px(rect.centery)), pygame.BUTTON_RIGHT)
    driver.step(2)
    assert driver.showing == "PortalDialog"
    assert driver.scene.rules.portals[driver.scene.portal].name == tip.values["name"]


def test_a_result_names_its_variant(driver):
    SCREENS["multiuniversum_duel_result"](driver)
    assert "Deadly scoring" in driver.words


@pytest.mark.parametrize(
    "name", ["multiuniversum_rivals_lab", "multiuniversum_lab_with_a_known_card", "multiuniversum_deadly_lab"]
)
def test_every_lab_begins_with_the_hand_however_little_is_known(driver, name):
    SCREENS[name](driver)
    assert driver.words.index("Hand:") < driver.words.index("Sealed portals")


def test_a_hint_rings_both_cards_to_drop(driver):
    SCREENS["multiuniversum_hint_to_drop_two"](driver)
    table = driver.scene
    first = table.adviser.hint.move
    second = advice(table.playback.view.sample(Random(0)).play(first).view(table.match.turn))
    assert second.kind == "drop"
    assert {point for point, _ in table.marks() if point.startswith("card:")} == {
        f"card:{first.card}",
        f"card:{second.card}",
    }


def test_a_short_stack_does_not_mention_the_box_when_the_unseen_portals_cost_the_same(driver):
    SCREENS["multiuniversum_short_stack_of_equal_costs"](driver)
    assert "The one that you have not seen needs 2 tools." in driver.words


def test_the_cards_in_play_tell_a_spent_tool_from_a_played_card(driver):
    SCREENS["multiuniversum_cards_in_play"](driver)
    assert (len(driver.scene.cards), driver.words.count("Spent")) == (2, 1)


def test_a_right_click_on_the_rack_opens_your_lab(driver):
    SCREENS["multiuniversum_duel"](driver)
    frame = driver.app.frame
    driver.press_at(tuple(map(frame.px, frame.landmarks["rack"].center)), pygame.BUTTON_RIGHT)
    driver.step(2)
    assert driver.showing == "LabDialog"


def test_your_own_lab_with_two_rows_of_portals_needs_no_scrolling(driver):
    driver.sit(card_position("yellow red", ["c03", "c13", "c45"], lab=3, sealed=7))
    driver.click("lab:yellow")
    card = driver.controls["card:c45"]
    assert card.clip.contains(card.rect)


@pytest.mark.parametrize("number", range(len(load_tutorial("multiuniversum").lessons)))
def test_every_stack_and_lab_of_a_lesson_opens(driver, number):
    driver.click("tutorial:multiuniversum")
    driver.scene.go_to(number)
    driver.redraw()
    stacks = driver.scene.playback.view.table.stacks
    looks = {f"portal:{place}": "StackDialog" for place, stack in enumerate(stacks, 1) if stack}
    for key, dialog in (looks | {"lab:yellow": "LabDialog", "lab:red": "LabDialog"}).items():
        driver.click(key, button=pygame.BUTTON_RIGHT)
        assert driver.showing == dialog and "short game" not in driver.words
        driver.key(pygame.K_ESCAPE)
