"""Hints at the table, through the real event loop."""

from functools import partial
from types import SimpleNamespace

import pygame
import pytest
from positions import elements, multiuniversum
from screens import SCREENS
from screens.hints import give_longest_hint
from screens.pickers import multiuniversum_keep, multiuniversum_order
from screens.staging import card_position, card_that, humans
from screens.tables import elements_attack

from game import load_rules
from game.coach.hints import Hint, warnings
from game.elements.moves import put
from game.messages import Message
from game.setup import HUMAN, Setup
from ui.kit.theme import HINT
from ui.multiuniversum import faces


def test_a_hint_leaves_the_chosen_card_alone(driver):
    table = driver.sit(card_position("yellow red", ["c04", "c13", "c45"], lab=3))
    driver.hint()
    other = next(card for card in ("c04", "c13") if card != table.adviser.hint.move.card)
    driver.click(f"card:{other}", "hint", "prepare")
    assert str(table.match.moves[0].move) == f"tool {other}"


def test_a_hint_outlasts_a_pause(driver):
    table = driver.sit(card_position("yellow red", ["c04", "c13"]))
    table.adviser.give(Hint(table.rules.parse("tool c13"), Message("hint.forced")))
    driver.click("menu", "resume")
    driver.key(pygame.K_RETURN, pygame.K_RETURN)
    assert str(table.match.moves[0].move) == "tool c13"


def test_a_hint_is_shown_and_marks_the_game(driver):
    elements_attack(driver)
    driver.hint()
    assert driver.scene.match.assisted and "Maestro's hint" in driver.words


def test_only_the_first_hint_asks_and_a_stray_one_costs_nothing(driver):
    table = driver.sit(humans("elements", "fire water"))
    driver.key(pygame.K_h)
    assert "will count as assisted" in driver.words
    driver.key(pygame.K_RETURN)
    assert driver.scene is table and not (table.match.assisted or table.adviser.is_thinking)
    driver.hint()
    driver.make(table.adviser.hint.move)
    driver.key(pygame.K_h)
    assert driver.scene is table and (table.adviser.is_thinking or table.adviser.hint)


def test_a_hint_in_a_picker_scrolls_to_its_card_and_moves_none(driver):
    table = driver.sit(card_position("yellow red", ["c03"], discards=30))
    driver.click("card:c03", "action")
    order = list(driver.scene.cards)
    table.adviser.give(Hint(table.rules.parse(f"recycle c03 {order[-2]}"), Message("hint.forced")))
    driver.redraw()
    card = driver.controls[f"card:{order[-2]}"]
    assert driver.scene.cards == order and driver.scene.chosen == order[-2] and card.clip.contains(card.rect)
    driver.key(pygame.K_RETURN)
    assert table.match.moves[0].move.taken == order[-2]


def test_a_hint_owns_up_to_counting_a_seat_that_gave_up(driver):
    table = driver.sit(humans("elements", "fire ice wind"))
    hint = Hint(table.rules.parse("fire@e2"), Message("hint.forced"))
    table.adviser.give(hint)
    driver.redraw()
    assert "Maestro's hint" in driver.words and "still count" not in driver.words
    table.give_up("wind")
    table.adviser.give(hint)
    driver.redraw()
    assert "still count Wind as a rival" in driver.words
    driver.make(hint.move)
    driver.until(lambda: table.active)
    table.adviser.give(Hint(table.playback.view.legal_moves()[0], hint.reason))
    driver.redraw()
    assert "Maestro's hint" in driver.words and "still count" not in driver.words


def test_asking_for_a_hint_in_mid_animation_hurries_it_and_is_not_refused(driver):
    table = driver.sit(card_position("yellow red", ["c04", "c13"]))
    driver.app.settings.speed = "slow"
    driver.click("card:c13", "prepare")
    table.match.mark_assisted()
    driver.key(pygame.K_h)
    assert driver.app.notice is None and (table.adviser.is_thinking or table.adviser.hint)


def test_a_hint_tells_apart_the_cards_that_have_one_tool(driver):
    rules = load_rules("multiuniversum")
    first, second = [card for card in rules.cards if rules.cards[card].tool == "flask"][:2]
    other = next(card for card in rules.cards if rules.cards[card].tool == "prism")
    table = driver.sit(card_position("yellow red", [first, other, second]))
    for card, name in ((second, "the second Flask card"), (other, "the Prism card")):
        table.adviser.give(Hint(rules.parse(f"tool {card}"), Message("hint.forced")))
        driver.redraw()
        assert f"Prepare {name} as a tool" in driver.words


def test_a_hint_that_is_being_worked_out_outlasts_a_pause(driver):
    table = driver.sit(card_position("yellow red", ["c04", "c13", "c45"]))
    table.match.mark_assisted()
    table.adviser.ask()
    table.leave()
    driver.key(pygame.K_ESCAPE)
    assert table.adviser.is_thinking or table.adviser.hint
    driver.until(lambda: table.adviser.hint)


@pytest.mark.parametrize(("stage", "button"), [(multiuniversum_order, "confirm"), (multiuniversum_keep, "take")])
def test_a_hint_can_be_asked_for_in_a_picker_and_is_laid_out_there(driver, stage, button):
    stage(driver)
    table, picker = driver.app.scenes[-2:]
    driver.hint()
    advice, ply = table.adviser.hint.move, len(table.match.moves)
    assert driver.scene is picker and "Maestro's hint ·" in driver.words and table.match.assisted
    driver.click(button)
    assert table.match.moves[ply].move == advice


def test_a_hint_that_is_not_about_an_open_picker_closes_it_and_puts_its_card_down(driver):
    table = driver.sit(card_position("yellow red", [card := card_that("recycle"), "c13"]))
    driver.click(f"card:{card}", "action")
    table.adviser.give(Hint(table.rules.parse("tool c13"), Message("hint.forced")))
    driver.redraw()
    assert driver.scene is table and table.board.choice.card is None
    driver.click(f"card:{card}", "action")
    assert driver.showing == "PickerDialog" and "Maestro's hint ·" not in driver.words


@pytest.mark.parametrize(
    ("stage", "move"),
    [(elements_attack, "e4xe5"), (lambda d: d.sit(card_position("yellow red", ["c04"])), "move c04 3")],
)
def test_escape_puts_a_hint_away_before_it_pauses(driver, stage, move):
    stage(driver)
    table = driver.scene
    table.adviser.give(Hint(table.rules.parse(move), Message("hint.forced")))
    driver.redraw()
    driver.key(pygame.K_ESCAPE)
    assert driver.scene is table and "Maestro's hint" not in driver.words
    driver.key(pygame.K_ESCAPE)
    assert driver.showing == "PauseDialog"


def test_a_trailing_players_chance_is_told_again_only_when_a_new_turn_has_changed_it(driver, monkeypatch):
    table, told = driver.sit(humans("elements", "fire water")), []
    for percent in (20, 20, 10, 5, 5):
        move, chance = table.playback.view.legal_moves()[0], Message("hint.chance.about", percent=percent)
        reason = Message("hint.with_chance", reason=Message("hint.forced"), deficit="You trail.", chance=chance)
        job = SimpleNamespace(done=lambda: True, result=partial(Hint, move, reason))
        monkeypatch.setattr(driver.app.coach, "submit", lambda *_, job=job: job)
        driver.hint()
        assert "It is your only move." in driver.words
        told.append("your chance to win" in driver.words)
        driver.make(move)
    assert told == [True, False, True, False, True]


def ask_and_hold(driver, monkeypatch, move):
    """Asks for a hint, which arrives only when the function that this gives is called."""
    table, found = driver.app.scenes[1], []
    job = SimpleNamespace(done=partial(bool, found), result=found.pop)
    monkeypatch.setattr(driver.app.coach, "submit", lambda *_: job)
    table.match.mark_assisted()
    driver.click("hint")

    def arrive():
        found.append(Hint(table.rules.parse(move), Message("hint.forced")))
        driver.until(lambda: table.adviser.hint)

    return arrive


def test_a_hint_that_arrives_in_mid_click_does_not_swallow_it(driver, monkeypatch):
    elements_attack(driver)
    table = driver.scene
    driver.click("element:fire")
    cell, arrive = min(table.board.choice.lit()), ask_and_hold(driver, monkeypatch, "e4xe5")
    driver.app.now += 1
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.where(f"cell:{cell}"), button=pygame.BUTTON_LEFT)
    driver.step()
    arrive()
    driver.post(pygame.MOUSEBUTTONUP, pos=driver.where(f"cell:{cell}"), button=pygame.BUTTON_LEFT)
    driver.step(3)
    assert table.match.moves[-1].move == put("fire", cell)


@pytest.mark.parametrize(("keys", "picked"), [([], "fire"), ([pygame.K_3], "earth")])
def test_a_hint_picks_its_element_unless_the_player_has_picked_meanwhile(driver, monkeypatch, keys, picked):
    elements_attack(driver)
    choice = driver.scene.board.choice
    driver.click("element:lightning")
    arrive = ask_and_hold(driver, monkeypatch, str(put("fire", min(choice.places("fire")))))
    driver.key(*keys)
    arrive()
    assert choice.element == picked
    driver.click("hint")
    assert choice.element == "fire"


def test_a_hint_leaves_open_a_picker_that_the_player_opened_meanwhile(driver, monkeypatch):
    driver.sit(card_position("yellow red", [card := card_that("recycle"), "c13"]))
    arrive = ask_and_hold(driver, monkeypatch, "tool c13")
    driver.click(f"card:{card}", "action")
    arrive()
    assert driver.showing == "PickerDialog"


def test_a_hint_brings_the_warnings_with_it_though_the_coaching_marks_are_off(driver):
    position = elements(e4="fire 1", e5="water 3").position()
    table = driver.sit(Setup("elements", dict.fromkeys(position["seats"], HUMAN), position=position))
    warning = str(warnings(table.playback.view)[0].message)
    assert warning not in driver.words
    driver.hint()
    assert warning in driver.words
    driver.key(pygame.K_ESCAPE)
    assert warning not in driver.words


@pytest.mark.parametrize("is_long", [False, True])
@pytest.mark.parametrize("seats", ["yellow purple red blue", "yellow purple red blue green"])
def test_the_players_make_room_for_both_warnings_under_any_hint(driver, seats, is_long):
    driver.app.set_language("es")
    stacks, rival = [["quartz_cave"], ["clock_tower"], ["black_star"], [], []], {"tools": "c12 c22 c32 c42"}
    position = multiuniversum(seats, hand="c01", stacks=stacks, rival=rival).position()
    table = driver.sit(Setup("multiuniversum", dict.fromkeys(position["seats"], HUMAN), position=position))
    driver.click(*{"ready"} & set(driver.controls))
    reason = Message("multiuniversum.hint.stocks", count=6, held=1, has_some=False)
    table.adviser.give(Hint(table.rules.parse("tool c01"), reason))
    give_longest_hint(driver) if is_long else driver.redraw()
    assert [driver.app.frame.say(mark.message) in driver.words for mark in table.adviser.warnings] == [True, True]


@pytest.mark.parametrize("language", ["en", "es"])
def test_two_warnings_leave_room_for_a_retrys_verdict_at_a_table_of_four(driver, language):
    driver.app.set_language(language)
    SCREENS["multiuniversum_retry_among_four_with_two_warnings"](driver)
    assert "again" in driver.controls and driver.app.frame.say(Message("hint.warning")) in driver.words


def test_a_hinted_cells_name_gives_way_to_the_coin_that_a_click_would_place(driver):
    table = driver.sit(humans("elements", "fire water"))
    driver.hint()
    cell = table.adviser.hint.move.cell

    def is_named():
        return (cell,) in [written.block.lines for written in driver.app.frame.written]

    assert is_named()
    driver.hover(f"cell:{cell}")
    assert not is_named()


def test_the_hint_button_warns_of_its_cost_only_until_that_is_paid(driver):
    table = driver.sit(humans("elements", "fire water"))
    assert "assisted" in driver.app.frame.say(driver.controls["hint"].tip)
    table.match.mark_assisted()
    driver.redraw()
    assert driver.app.frame.say(driver.controls["hint"].tip) == "Hint (H)"


@pytest.mark.parametrize("name", ["multiuniversum_hint_to_recycle", "multiuniversum_review_of_a_missed_recycle"])
def test_the_discard_that_an_advised_recycle_takes_is_pictured(driver, monkeypatch, name):
    SCREENS[name](driver)
    advised = next(move for move, colour in driver.scene.shown_moves() if colour == HINT)
    drawn = []
    monkeypatch.setattr(faces, "draw_card", lambda c, rect, rules, card, *_, **__: drawn.append(card) or {})
    driver.redraw()
    assert set(drawn) & set(driver.scene.playback.view.table.discard) == {advised.taken}


def test_a_hint_asked_while_a_card_is_being_aimed_puts_that_card_down(driver):
    card = card_that("move", 1)
    table = driver.sit(card_position("yellow red", [card, "c13", "c45"], lab=3))
    driver.click(f"card:{card}", "action")
    assert table.board.is_aiming()
    driver.click("hint")
    assert table.board.choice.card is None
