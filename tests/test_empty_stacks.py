"""Aiming a card when stacks have run out, and what waits for the end of a turn."""

import pytest
from positions import NEARLY_OVER, STACKS, multiuniversum
from screens.staging import card_that
from screens.traces import multiuniversum_with_a_card_to_keep

from game.setup import HUMAN, Setup
from ui.multiuniversum.board import MultiuniversumBoard


def choose(driver, deed, place, stacks=NEARLY_OVER):
    card = card_that(deed, place)
    position = multiuniversum(at=place, hand=card, stacks=stacks).position()
    table = driver.sit(Setup("multiuniversum", {"yellow": HUMAN, "red": "aprendiz"}, position=position))
    driver.click(f"card:{card}")
    return table


@pytest.mark.parametrize("first", [(), ("action",)])
def test_a_click_on_an_empty_stack_moves_there(driver, first):
    table = choose(driver, "move", 1)
    driver.click(*first, "portal:2")
    assert table.match.view(None).table.pawns["yellow"] == 2


@pytest.mark.parametrize("spot", ["portal:2", "transformer:2"])
def test_an_empty_stack_is_refused_for_a_swap_and_the_first_pick_stays(driver, spot):
    table = choose(driver, "swap", 3)
    driver.click("action", "portal:1", spot)
    assert "Stack 2 is empty" in driver.words
    driver.click("portal:4")
    assert table.match.moves[0].move.places == (1, 4)


@pytest.mark.parametrize("depth", [1, 2])
def test_a_rotation_that_would_change_nothing_says_so(driver, depth):
    choose(driver, "rotate", 4, [STACKS[0][:depth], *(stack[:1] for stack in STACKS[1:])])
    assert ("rotating would change nothing" in driver.words) == (depth == 1)


def test_no_portal_lies_under_a_last_one_while_it_is_swapped(driver, monkeypatch):
    table, depths = choose(driver, "swap", 3), {}
    driver.app.settings.speed = "slow"
    driver.click("action", "portal:1")
    table.board.choice.point_at(4)
    draw = MultiuniversumBoard._draw_stack
    monkeypatch.setattr(MultiuniversumBoard, "_draw_stack", lambda *to: depths.update({to[2]: len(to[4])}) or draw(*to))
    driver.until(lambda: table.playback.progress > 0.5)
    assert table.playback.before and (depths[1], depths[4]) == (0, 3)


def test_the_cards_in_play_say_that_one_is_to_be_kept_and_which_cannot_be(driver):
    multiuniversum_with_a_card_to_keep(driver)
    assert "1 will be kept" in driver.words
    assert sum("Spent on a seal" in tip for tip in driver.tips) == 1
