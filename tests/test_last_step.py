"""The top bar and the undo key keep to what is on show."""

import pygame
import pytest
from screens.staging import card_position, card_that, humans, moves_of

from game.setup import HUMAN, Setup
from tests.positions import elements
from ui.scenes.puzzle import PuzzleScene


def solo_before_its_last_move(driver):
    """The automaton's seal will end it."""
    table = driver.sit(humans("multiuniversum", "yellow", options={"short": True}))
    while table.match.turn:
        table.match.submit("pass") if table.match.is_human(table.match.turn) else table.match.poll()
    driver.app.settings.speed = "normal"
    table.jump(len(table.match.moves) - 1)
    driver.step()
    return table


def test_the_automatons_turn_is_told_step_by_step_and_its_end_no_sooner(driver):
    table, told = solo_before_its_last_move(driver), []
    while table.playback.before:
        assert "result" not in driver.controls
        told.append(driver.app.frame.say(table.waiting_words()).split()[0])
        driver.step()
    assert list(dict.fromkeys(told)) == ["Takes", "Seals"] and "result" in driver.controls


def test_undo_shows_the_end_before_it_asks_to_reopen_the_game(driver):
    table = solo_before_its_last_move(driver)
    driver.key(pygame.K_u)
    assert "This game is over" in driver.words and table.playback.is_settled


def test_a_watched_game_keeps_its_buttons_until_its_last_move_is_shown(driver):
    setup = humans("multiuniversum", "yellow red", options={"short": True})
    table = driver.sit(setup, moves_of(setup)[:-1])
    driver.app.settings.speed = "normal"
    for seat in setup.players:
        table.hand_over(seat, "aprendiz")
    driver.redraw()
    offered = set(driver.controls)
    driver.until(lambda: table.match.turn is None)
    assert table.playback.before and {"hint", "result"}.isdisjoint(driver.controls)
    assert {key for key in offered if ":" not in key} <= set(driver.controls)


@pytest.mark.parametrize("deed", ["recycle", "move"])
def test_undo_drops_an_action_that_is_only_begun_before_it_takes_a_move_back(driver, deed):
    table = driver.sit(card_position("yellow red", [card := card_that(deed), "c48", "c49"]), ["tool c48"])
    driver.click(f"card:{card}", "action")
    driver.key(pygame.K_u)
    assert driver.scene is table and len(table.match.moves) == 1
    driver.key(pygame.K_u)
    assert not table.match.moves


def test_undo_in_the_picker_of_a_stacks_order_goes_for_the_move_that_opened_it(driver):
    table = driver.sit(card_position("yellow red", ["c02", "c13", "c45"]))
    driver.click("card:c02", "action", "portal:2")
    driver.key(pygame.K_u)
    driver.click("answer:1")
    assert driver.scene is table and not table.match.moves


def slowly(driver, position, players, move):
    table = driver.sit(Setup("elements", players, position=position.position()))
    driver.app.settings.speed = "normal"
    table.play(table.rules.parse(move))
    driver.step()
    return table


def test_the_tray_is_the_movers_until_their_last_token_has_landed(driver):
    start = elements(e2="fire 1", e8="water 1", actions=1)
    table = slowly(driver, start, {"fire": HUMAN, "water": HUMAN}, "fire@e3")
    assert table.playback.before and "element:fire" in driver.controls
    driver.step(20)
    assert "element:water" in driver.controls and "element:fire" not in driver.controls


def test_a_knockout_is_told_as_it_happens_and_its_victim_is_no_onlooker_before(driver):
    start = elements("fire ice wind", e4="fire 1", e5="ice 2", b8="wind 1")
    table = slowly(driver, start, {"fire": HUMAN, "ice": "aprendiz", "wind": "aprendiz"}, "e4xe5")
    told = []
    while table.playback.before:
        assert "hint" in driver.controls
        told.append(driver.app.frame.say(table.waiting_words()))
        driver.step()
    attack, death, *_ = map(driver.app.frame.say, table.presentation.narrate(table.playback.view))
    assert list(dict.fromkeys(told)) == [attack, death]


def test_a_pause_during_the_last_move_shows_the_end_that_it_speaks_of(driver):
    table = solo_before_its_last_move(driver)
    driver.key(pygame.K_ESCAPE)
    assert driver.showing == "PauseDialog" and table.playback.is_settled


def test_a_dead_ally_is_called_dead_and_a_rivals_death_a_knockout(driver):
    start = elements(e4="fire 2", e5="water 1", e3="ice 1", dead="lightning")
    driver.sit(Setup("elements", {"fire": HUMAN, "water": HUMAN}, position=start.position()))
    driver.click("element:lightning")
    assert "Lightning is dead" in driver.words
    driver.click("cell:e4")
    for target, words in (("e5", "knock Water out"), ("e3", "kill Ice")):
        driver.hover(f"cell:{target}")
        assert words in driver.words


def test_a_puzzles_moves_can_be_redone_to_its_solution(driver):
    driver.app.push(table := PuzzleScene(driver.app, "elements", 0))
    driver.step(2)
    for move in table.puzzle.solution:
        driver.make(table.rules.parse(move))
    driver.key(pygame.K_u, pygame.K_u)
    assert not table.match.moves
    driver.key(pygame.K_y, pygame.K_y)
    assert table.verdict == "solved"
