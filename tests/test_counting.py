"""What the card table tells a player who counts."""

import pygame
import pytest
from screens import SCREENS
from screens.staging import card_position, card_that

from game import load_rules
from ui.i18n import CATALOGUE
from ui.multiuniversum import words

RULES = load_rules("multiuniversum")


def cards_shown(driver):
    return [key.removeprefix("card:") for key in driver.controls if key.startswith("card:")]


def test_the_cards_in_play_are_enlarged_in_the_order_of_their_strip(driver):
    first, second = card_that("search"), card_that("move")
    driver.sit(card_position("yellow red", [first, second, "c45"]), [f"search {first}", f"move {second} 2"])
    driver.click("played")
    assert cards_shown(driver) == [first, second]


def test_discards_sorted_by_tool_are_counted_and_filtered_by_tool(driver):
    SCREENS["multiuniversum_discards_by_tool"](driver)
    flasks = {card for card in driver.scene.cards if RULES.cards[card].tool == "flask"}
    assert set(cards_shown(driver)) == flasks and driver.controls["only:flask"].tip.values["count"] == len(flasks)
    driver.click("sort:newest")
    assert len(cards_shown(driver)) > len(flasks) and "only:seal" in driver.controls


@pytest.mark.parametrize("place", RULES.places)
def test_a_stack_tells_how_many_tools_its_unseen_portals_need(driver, place):
    setup = card_position("yellow red", ["c03"])
    driver.sit(setup)
    driver.click(f"portal:{place}")
    low, middle, high = sorted(RULES.cost(portal) for portal in setup.position["stacks"][place - 1][1:])
    assert f"have not seen need {low}, {middle} and {high} tools." in driver.words and "short" not in driver.words


def test_unseen_portals_of_one_cost_are_told_together(driver):
    SCREENS["multiuniversum_stack_that_a_rival_reordered"](driver)
    assert "Each one that you have not seen needs 2 tools." in driver.words


def test_a_short_games_stack_does_not_tell_which_portal_was_boxed(driver):
    SCREENS["multiuniversum_stack_of_a_short_game"](driver)
    assert len(driver.scene.unplaced.costs) == 3 and "this stack hides 2" in driver.words


def candidates_shown(driver):
    return {key.removeprefix("candidate:") for key in driver.controls if key.startswith("candidate:")}


def test_a_stack_offers_every_portal_out_of_sight_that_costs_what_it_holds(driver):
    setup = card_position("yellow red", ["c03"])
    stacks = setup.position["stacks"]
    driver.sit(setup)
    driver.click("portal:2")
    costs, buried = set(map(RULES.cost, stacks[1][1:])), [portal for stack in stacks for portal in stack[1:]]
    assert candidates_shown(driver) == {portal for portal in buried if RULES.cost(portal) in costs} != set(buried)
    driver.click(f"candidate:{stacks[1][1]}")
    assert (driver.showing, driver.scene.portal) == ("PortalDialog", stacks[1][1])


@pytest.mark.parametrize("short", [False, True])
def test_a_stack_that_was_seen_and_then_reordered_can_hide_only_its_own(driver, short):
    setup = card_position("yellow red", ["c03"])
    stacks = setup.position["stacks"]
    if short:
        setup.position.update(short=True, boxed=[[stack.pop()] for stack in stacks])
    setup.position["remembered"] = {"public": {portal: [2, None] for portal in stacks[1][1:]}}
    driver.sit(setup)
    driver.click("portal:2")
    assert candidates_shown(driver) == set(stacks[1][1:]) and "only be these, in some order" in driver.words


def test_a_stack_whose_order_is_known_offers_no_candidates(driver):
    SCREENS["multiuniversum_stack"](driver)
    assert not candidates_shown(driver) and "Unknown" not in driver.words


def test_unknown_cards_beside_a_known_one_lie_in_one_pile(driver):
    SCREENS["multiuniversum_lab_with_a_known_card"](driver)
    assert "you know 1 of 5" in driver.words and "\N{MULTIPLICATION SIGN}4" in driver.words


def test_a_line_of_the_log_tells_all_of_the_card_that_was_recycled(driver):
    setup = card_position("yellow red", [card := card_that("recycle"), "c45"])
    taken = setup.position["discard"][0]
    driver.sit(setup, [f"recycle {card} {taken}"])
    line = next(one for one in driver.app.frame.written if one.block.lines[0].startswith("Recycles"))
    driver.post(pygame.MOUSEMOTION, pos=line.rect.center)
    driver.step(20)
    rows = [f"{CATALOGUE.say(words.deed_name(RULES.deed(taken, place)), 'en')} at {place}" for place in RULES.places]
    assert ", ".join(rows[:4]) in driver.words


def test_the_log_says_how_many_cards_a_shuffle_turns_up(driver):
    setup = card_position("yellow red", ["c03", "c13", "c45"], discards=45)
    driver.sit(setup, ["discard c03", "discard c13"])
    assert "a new deck, with 5 turned up" in driver.words
