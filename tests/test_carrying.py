"""Moves made by dragging, and by clicking the parts of a chosen card."""

import pygame
import pytest
from screens.pickers import multiuniversum_order
from screens.staging import card_position, card_that, humans
from screens.tables import elements_attack

from game.coach.hints import Hint
from game.messages import Message

HAND = ["c04", "c01", "c45"]  # at transformer 1, c04 moves and c01 searches


def played(table):
    return [str(one.move) for one in table.match.moves]


@pytest.mark.parametrize(
    ("card", "target", "move"),
    [
        ("c04", "transformer:3", "move c04 3"),
        ("c01", "part:action", "search c01"),
        ("c45", "part:prepare", "tool c45"),
        ("c45", "lab:yellow", "tool c45"),
        ("c45", "prepare", "tool c45"),
        ("c45", "part:exchange", "discard c45"),
    ],
)
def test_a_card_is_carried_to_its_use(driver, card, target, move):
    table = driver.sit(card_position("yellow red", HAND))
    driver.carry(f"card:{card}", target)
    assert played(table) == [move]


def test_a_card_let_go_on_nothing_or_after_escape_is_not_spent(driver):
    table = driver.sit(card_position("yellow red", HAND))
    driver.carry("card:c45", "lab:red")
    driver.carry("card:c01", "prepare", let_go=False)
    spot = driver.where("prepare")
    driver.key(pygame.K_ESCAPE)
    driver.post(pygame.MOUSEBUTTONUP, pos=spot, button=pygame.BUTTON_LEFT)
    driver.step(3)
    assert driver.scene is table and not played(table)


def test_cards_that_must_be_dropped_are_carried_to_the_discards(driver):
    table = driver.sit(card_position("yellow red", HAND, place=2), ["ability c01"])
    driver.carry("card:c45", "part:drop")
    driver.carry("card:c04", "drop")
    assert played(table)[1:] == ["drop c45", "drop c04"]


@pytest.mark.parametrize(
    ("part", "move"), [("action", "search c01"), ("prepare", "tool c01"), ("exchange", "discard c01")]
)
def test_the_parts_of_the_chosen_card_are_its_buttons(driver, part, move):
    table = driver.sit(card_position("yellow red", HAND))
    driver.click("card:c01", f"part:{part}")
    assert played(table) == [move]


def test_a_double_click_only_chooses_a_card(driver):
    table = driver.sit(card_position("yellow red", HAND))
    driver.app.now += 1
    for _ in range(2):
        driver.press_at(driver.where("card:c01"))
    driver.step(3)
    assert table.board.choice.card == "c01" and not played(table)


def test_a_portal_is_carried_to_its_place_in_the_stack(driver):
    table = driver.sit(card_position("yellow red", ["c02", "c13"]))
    driver.click("card:c02", "action", "portal:4")
    first, second, third, fourth = driver.scene.portals
    driver.carry(f"portal:{first}", f"portal:{third}")
    driver.click("confirm")
    assert table.match.moves[-1].move.portals == (second, third, first, fourth)


def test_the_picker_takes_the_card_whose_number_is_pressed_twice(driver):
    table = driver.sit(card_position("yellow red", ["c03", "c13"]))
    second_newest = table.playback.view.table.discard[-2]
    driver.click("card:c03", "action")
    driver.key(pygame.K_2, pygame.K_2)
    assert played(table) == [f"recycle c03 {second_newest}"]


@pytest.mark.parametrize(
    ("start", "end", "moves"),
    [
        ("element:earth", "cell:g2", ["earth@g2"]),
        ("element:fire", "cell:e2", ["+e2"]),
        ("cell:d4", "cell:d5", ["d4xd5"]),
        ("element:fire", "cell:h2", []),
        ("cell:e2", "cell:f1", ["fire@f1"]),
        ("cell:e4", "cell:a7", []),
        ("cell:e4", "cell:e6", []),
    ],
)
def test_coins_and_stacks_are_carried_or_refused(driver, start, end, moves):
    elements_attack(driver)
    driver.carry(start, end)
    assert played(driver.scene) == moves
    assert (driver.app.notice is None) == bool(moves)


def test_a_card_that_does_not_move_is_refused_at_another_transformer(driver):
    table = driver.sit(card_position("yellow red", HAND))
    driver.carry("card:c01", "out of reach:3")
    assert "this card says Search" in driver.words and not played(table)


def test_a_coin_that_cannot_be_lifted_places_no_other(driver):
    table = driver.sit(humans("elements", "fire water"))
    driver.carry("element:earth", "cell:e2")
    assert not played(table)


def test_a_hint_that_arrives_in_mid_drag_ends_the_drag(driver):
    elements_attack(driver)
    table = driver.scene
    driver.carry("element:fire", "cell:e5", let_go=False)
    table.adviser.give(Hint(table.rules.parse("e4xe5"), Message("hint.forced")))
    driver.post(pygame.MOUSEBUTTONUP, pos=driver.where("cell:e5"), button=pygame.BUTTON_LEFT)
    driver.step(3)
    assert not played(table)


def test_a_reorder_card_is_carried_to_the_stack_that_it_reorders(driver):
    table = driver.sit(card_position("yellow red", ["c02", "c13", "c45"]))
    driver.carry("card:c02", "portal:3")
    assert played(table) == ["ability c02 3"]


@pytest.mark.parametrize(
    ("card", "target", "move"), [("c02", "portal:1", "ability c02 1"), ("c01", "deck", "search c01")]
)
def test_a_card_acts_on_the_players_own_stack_and_on_the_deck(driver, card, target, move):
    table = driver.sit(card_position("yellow red", [card, "c13", "c45"]))
    driver.carry(f"card:{card}", target)
    assert played(table) == [move]


def test_the_prompt_asks_for_a_click_only_on_a_part_of_the_chosen_card(driver):
    driver.sit(card_position("yellow red", ["c02", "c13", "c45"]))
    driver.click("card:c13")
    asked = []
    for control in ("part:prepare", "prepare"):
        driver.hover(control)
        asked.append("picture to prepare" in driver.words)
    driver.carry("card:c02", "lab:yellow", let_go=False)
    assert [*asked, "picture to prepare" in driver.words] == [True, False, False]


def test_escape_puts_back_what_is_carried_and_opens_no_menu(driver):
    elements_attack(driver)
    driver.key(pygame.K_ESCAPE)
    driver.carry("element:fire", "cell:d2", let_go=False)
    driver.key(pygame.K_ESCAPE)
    assert driver.showing == "GameScene" and driver.app.input.carried is None


def test_enter_confirms_an_order_after_a_drag(driver):
    multiuniversum_order(driver)
    first, _, third, _ = driver.scene.portals
    driver.carry(f"portal:{third}", f"portal:{first}")
    driver.key(pygame.K_RETURN)
    assert driver.scene.playback.view.table.top(1) == third


@pytest.mark.parametrize("speed", ["slow", "instant"])
def test_two_cards_are_marked_and_dropped_together(driver, speed):
    table = driver.sit(card_position("yellow red", ["c01", "c13", "c45"], place=2), ["ability c01"])
    driver.app.settings.speed = speed
    one, two, three, four, _ = table.playback.view.table.hands["yellow"]
    driver.click(*(f"card:{card}" for card in (one, two, three)))
    driver.key(pygame.K_4)
    assert "Discard both" in driver.words
    driver.click("drop")
    assert [str(played.move) for played in table.match.moves[1:]] == [f"drop {three}", f"drop {four}"]


def test_the_deck_is_marked_for_a_card_that_searches(driver):
    card = card_that("search")
    driver.sit(card_position("yellow red", [card]))
    driver.carry(f"card:{card}", "deck", let_go=False)
    labels = [written.rect for written in driver.app.frame.written if written.block.lines == ("Search",)]
    assert any(driver.controls["deck"].rect.colliderect(label) for label in labels)
