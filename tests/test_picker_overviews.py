"""What a picker shows of the table that it covers."""

import pygame
import pytest
from screens.hints import multiuniversum_recycle_with_a_hint, multiuniversum_recycle_with_a_long_hint
from screens.pickers import (
    multiuniversum_keep,
    multiuniversum_order,
    multiuniversum_recycle,
    multiuniversum_recycle_among_five,
)
from screens.staging import card_position

from game.coach.hints import Hint
from game.messages import Message
from tests.positions import MULTIUNIVERSUM
from ui.multiuniversum.pickers import PickerDialog
from ui.multiuniversum.words import deed_name


def test_recycling_shows_what_the_rest_of_the_hand_does_at_the_lit_transformer(driver):
    def deeds():
        return {tip for tip in driver.tips if "in your hand say" in tip}

    multiuniversum_recycle(driver)
    assert deeds() == {f"1 card in your hand says {deed} at transformer 1." for deed in ("Recycle", "Reorder")}
    driver.click("row:2")
    assert deeds() == {f"1 card in your hand says {deed} at transformer 2." for deed in ("Search", "Seal")}


def test_a_picker_names_the_portals_since_hints_do(driver):
    multiuniversum_recycle(driver)
    table, frame = driver.scene.table, driver.app.frame
    names = (frame.say(table.rules.portals[stack[0]].name) for stack in table.stacks)
    assert {driver.words.count(name) for name in names} == {2}  # the table behind it names them too


def test_reordering_shows_the_dimensions_that_each_seat_holds(driver):
    setup = card_position("yellow red", ["c02"])
    setup.position["sealed"]["red"].append(portal := setup.position["stacks"][4].pop())
    rules = driver.sit(setup).rules
    driver.click("card:c02", "action", "portal:1")
    dimension = driver.app.frame.say(rules.dimensions[rules.portals[portal].dimension].name)
    assert any(tip.startswith(dimension) for tip in driver.tips)


@pytest.mark.parametrize("depth", [9, 20, 45])
def test_a_hint_in_the_smallest_window_leaves_two_whole_rows_of_cards_in_sight(driver, depth):
    multiuniversum_recycle_with_a_hint(driver, depth)
    cards = [control for key, control in driver.controls.items() if key.startswith("card:")]
    whole = {control.rect.y for control in cards if control.clip.contains(control.rect)}
    assert len(whole) == 2 and driver.controls[f"card:{driver.scene.chosen}"].rect.y in whole


def test_a_filter_stays_on_at_another_transformer_unless_it_has_nothing_there(driver):
    multiuniversum_recycle(driver)
    driver.click("only:seal", "row:3")
    assert driver.scene.only == "seal"
    driver.click("only:swap", "row:2")
    assert driver.scene.only is None


def test_a_hint_that_closes_the_picker_says_why(driver):
    multiuniversum_recycle(driver)
    table = driver.scene.below
    table.adviser.give(Hint(table.rules.parse("tool c13"), Message("hint.forced")))
    driver.step(2)
    assert driver.scene is table and "a better move than recycling" in driver.words


def test_keeping_two_cards_says_that_there_are_two(driver):
    first, second, *_ = (card for card in MULTIUNIVERSUM.cards if MULTIUNIVERSUM.deed(card, 5) == "keep")
    driver.sit(card_position("yellow red", [first, second], place=5), [f"ability {first}", f"ability {second}", "pass"])
    assert "Keep 2 played cards as tools" in driver.words


def test_cards_that_shrink_under_a_long_hint_keep_the_names_of_their_actions(driver):
    multiuniversum_recycle_with_a_long_hint(driver)
    frame, card = driver.app.frame, driver.scene.chosen
    rect, name = driver.controls[f"card:{card}"].rect, frame.say(deed_name(MULTIUNIVERSUM.deed(card, 1)))
    assert rect.h < 135 and (name,) in [one.block.lines for one in frame.written if rect.contains(one.rect)]


def test_cards_are_sorted_by_tool_in_the_order_of_the_labs(driver):
    multiuniversum_recycle(driver)
    driver.click("sort:tool")
    tools = dict.fromkeys(MULTIUNIVERSUM.cards[card].tool for card in driver.scene._shown())
    assert list(tools) == list(MULTIUNIVERSUM.tools)


def test_a_lab_that_is_opened_during_a_move_shows_what_the_move_brings(driver):
    table = driver.sit(card_position("yellow red", ["c03", "c13"]))
    driver.app.settings.speed = "slow"
    table.play(table.rules.parse("tool c03"))
    driver.step()
    driver.controls["lab:yellow"].action()
    assert table.playback.before and driver.scene.lab.table.tools["yellow"] == ("c03",)


def test_a_picker_shows_where_the_rivals_stand_and_which_could_seal_there(driver):
    table = multiuniversum_recycle_among_five(driver)
    told = [tip for tip in driver.tips if "stands at" in tip]
    assert told[-5:] == [
        "Purple stands at transformer 1.",
        "Red stands at transformer 1.",
        "Blue stands at transformer 1.",
        "Red has all the tools for this portal, and stands at its transformer.",
        "Green stands at transformer 3.",
    ]
    assert sum(tip.startswith("Red has all the tools") for tip in driver.tips) == 5
    assert "You are here" in driver.tips and table.match.turn == "yellow"


@pytest.mark.parametrize(
    ("key", "page"), [(pygame.K_r, "RulebookScene"), (pygame.K_F1, "RulebookScene"), (pygame.K_k, "KeysDialog")]
)
def test_the_rules_and_the_keys_open_over_a_picker_and_lead_back_to_its_choice(driver, key, page):
    multiuniversum_recycle(driver)
    picker, chosen = driver.scene, driver.scene.chosen
    driver.key(key)
    assert driver.showing == page
    driver.key(key)
    assert driver.scene is picker and picker.chosen == chosen


def test_reordering_shows_the_rest_of_the_hand(driver):
    multiuniversum_order(driver)
    told = [tip for tip in driver.tips if "Where you stand, it says" in tip]
    assert told == ["Magnet. Where you stand, it says Reorder.", "Prism. Where you stand, it says Recycle."]


@pytest.mark.parametrize(("size", "across"), [((1024, 640), 6), ((1920, 1080), 7), ((2560, 1080), 9)])
def test_a_long_pile_spreads_over_a_wider_window(driver, size, across):
    multiuniversum_recycle(driver)
    driver.resize(size)
    assert len({one.rect.x for key, one in driver.controls.items() if key.startswith("card:")}) == across


def test_a_pile_opens_in_the_order_last_chosen(driver):
    multiuniversum_recycle(driver)
    driver.click("sort:tool")
    sorted_cards = [key for key in driver.controls if key.startswith("card:")]
    driver.click("close", "action")
    assert [key for key in driver.controls if key.startswith("card:")] == sorted_cards


@pytest.mark.parametrize(("answer", "showing", "moves"), [(0, "OrderDialog", 1), (1, "GameScene", 0)])
def test_a_picker_stays_open_until_its_move_is_undone(driver, answer, showing, moves):
    multiuniversum_order(driver)
    table = driver.app.scenes[-2]
    driver.key(pygame.K_u)
    driver.click(f"answer:{answer}")
    assert (driver.showing, len(table.match.moves)) == (showing, moves)


def test_a_picker_tells_the_next_portal_of_a_stack_that_the_seat_knows(driver):
    table = driver.sit(card_position("yellow red", ["c03", "c13", "c45"], discards=5))
    known = table.match.setup.start(table.match.rules).table
    picker = PickerDialog(driver.app, "", known, (), table.seats(), known.discard, "", print)
    driver.app.push(picker)
    driver.redraw()
    assert all(any(known.rules.portals[stack[1]].name.en in tip for tip in driver.tips) for stack in known.stacks)


@pytest.mark.parametrize(("stage", "key"), [(multiuniversum_recycle, "row:4"), (multiuniversum_keep, "stack:4")])
def test_a_right_click_on_a_pickers_portal_opens_its_stack_and_leaves_the_picker_as_it_was(driver, stage, key):
    stage(driver)
    picker, lit = driver.scene, driver.scene.place
    driver.click(key, button=pygame.BUTTON_RIGHT)
    assert (driver.showing, driver.scene.place) == ("StackDialog", 4)
    driver.key(pygame.K_ESCAPE)
    assert (driver.scene, driver.scene.place) == (picker, lit)


def test_a_portal_that_is_being_reordered_can_be_enlarged(driver):
    multiuniversum_order(driver)
    order = list(driver.scene.portals)
    driver.click(f"portal:{order[-1]}", button=pygame.BUTTON_RIGHT)
    assert (driver.showing, driver.scene.portal, driver.scene.below.portals) == ("PortalDialog", order[-1], order)


def test_the_other_portals_make_room_for_one_that_is_carried_over_them(driver):
    multiuniversum_order(driver)
    *others, last = driver.scene.portals
    driver.carry(f"portal:{last}", f"portal:{others[0]}", let_go=False)
    driver.step(30)
    shown = sorted(driver.scene.portals, key=lambda portal: driver.controls[f"portal:{portal}"].rect.x)
    assert shown == [last, *others] != driver.scene.portals


@pytest.mark.parametrize(
    ("stage", "shown"), [(multiuniversum_order, "CardDialog"), (multiuniversum_recycle, "CardsDialog")]
)
def test_a_right_click_on_the_hand_in_a_picker_shows_its_cards(driver, stage, shown):
    stage(driver)
    hand = driver.scene.table.hands["yellow"]
    driver.press_at(driver.app.frame.offer.closer_looks[-1][0].center, pygame.BUTTON_RIGHT)
    driver.step()
    assert driver.showing == shown
    assert driver.scene.card == hand[-1] if shown == "CardDialog" else driver.scene.cards == list(hand)
