"""The wizards of Elements: who has a face, and what it shows."""

from itertools import product
from typing import get_args

import pygame
import pytest
from screens import SCREENS
from screens.staging import humans

from game import load_rules
from game.definitions import LEVELS
from game.setup import HUMAN, Setup
from tests.positions import elements
from ui.elements import rivals

FRONT = {"e2": "fire 1", "e3": "fire 1", "e4": "water 1", "e5": "water 1", "e6": "water 1", "d3": "fire 1"}


@pytest.fixture
def faces(driver, monkeypatch):
    """Gives the level and mood of each computer's face on the screen, or else of each human's."""
    drawn = set()

    def spy(draw):
        return lambda rules, seat, level, mood: (drawn.add((level, mood)), draw(rules, seat, level, mood))[1]

    monkeypatch.setattr(rivals, "sitter", spy(rivals.sitter))

    def look(figures=LEVELS):
        drawn.clear()
        driver.post(pygame.WINDOWEXPOSED)
        driver.step()
        return {(figure, mood) for figure, mood in drawn if figure in figures}

    return look


def duel(driver, moves, turn="fire", **more):
    position = elements(turn=turn, **FRONT, **more).position()
    driver.sit(humans("elements", "fire water", position=position), moves).hand_over("water", "aprendiz")
    driver.redraw()


def test_every_seat_has_a_picture_of_its_own_for_every_level_and_mood_even_in_the_same_robe():
    rules = load_rules("elements")
    sitters = (rivals.sitter(rules, *one) for one in product(rules.seats, LEVELS, get_args(rivals.Mood)))
    pictures = [rivals._round(sitter._replace(robe="#2f7fe0"), 40) for sitter in sitters]
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == 6 * 3 * 4


def test_humans_are_hooded_and_have_moods_too(driver, faces):
    driver.sit(humans("elements", "fire water"))
    assert faces() == set() and faces([HUMAN]) == {(HUMAN, "thinking"), (HUMAN, "calm")}
    duel(driver, ["e3xe4"])
    assert faces([HUMAN]) == {(HUMAN, "pleased")}


@pytest.mark.parametrize(
    ("turn", "moves", "mood"),
    [
        ("fire", [], "calm"),
        ("fire", ["e3xe4"], "upset"),
        ("fire", ["e3xe4", "fire@f2", "water@f5", "water@d6"], "calm"),
        ("water", ["e4xe3", "water@f5"], "pleased"),
        ("water", ["e4xe3", "water@f5", "fire@f2"], "calm"),
    ],
)
def test_a_blow_shows_on_the_face_until_it_is_answered(driver, faces, turn, moves, mood):
    duel(driver, moves, turn)
    assert faces() == {("aprendiz", mood)}


def test_the_loss_of_an_allys_stack_leaves_a_wizard_calm(driver, faces):
    duel(driver, ["d3xd4"], d4="ice 1", h5="ice 1")
    assert faces() == {("aprendiz", "calm")}


def test_only_the_wizard_to_move_thinks(driver, faces):
    SCREENS["elements_watching"](driver)
    assert faces() == {("aprendiz", "thinking"), ("aprendiz", "calm")}


def test_the_result_shows_a_beaten_wizard_upset(driver, faces):
    SCREENS["elements_duel_result"](driver)
    assert faces() == {("journeyman", "upset")}


def test_the_result_shows_a_winning_wizard_pleased(driver, faces):
    SCREENS["elements_defeat"](driver)
    assert faces() == {("maestro", "pleased")}


def test_a_wizard_down_to_its_last_token_is_upset(driver, faces):
    position = elements(e2="fire 1", e8="water 1", supply={"water": 0}).position()
    driver.sit(Setup("elements", {"fire": HUMAN, "water": "aprendiz"}, position=position))
    assert faces() == {("aprendiz", "upset")}


def test_a_stack_that_a_rival_spends_upsets_its_owner(driver, faces):
    position = elements("fire water wind", turn="wind", actions=1, **FRONT, b8="wind 1").position()
    table = driver.sit(humans("elements", "fire water wind", position=position), ["e4xe3"])
    table.hand_over("water", "aprendiz")
    table.hand_over("wind", "maestro")
    driver.redraw()
    assert faces() == {("aprendiz", "upset"), ("maestro", "pleased")}


def test_set_up_shows_and_describes_a_rival_of_another_strength_than_the_level(driver, faces):
    SCREENS["elements_setup"](driver)
    driver.scene.players["water"] = "maestro"
    assert faces() == {("maestro", "calm")} and "Maestro holds nothing back" in driver.words


def test_set_up_shows_the_chosen_level_while_a_computer_plays_at_it(driver, faces):
    SCREENS["elements_setup"](driver)
    driver.click("level:maestro")
    assert faces() == {("maestro", "calm")}
    driver.click("kind:water")
    assert faces() == set()


def test_a_rematch_at_a_mixed_table_names_the_wizard_who_changes(driver):
    SCREENS["elements_result_at_a_mixed_table"](driver)
    assert "Rematch, Lightning as Maestro" in driver.words
    driver.click("harder")
    assert driver.scene.match.setup.players == {"fire": HUMAN, "ice": "aprendiz", "lightning": "maestro"}


@pytest.mark.parametrize(("seats", "words"), [("fire ice wind", "shares each"), ("fire earth wind", "a rival's own")])
def test_set_up_speaks_of_allies_that_are_rivals_only_where_there_are_some(driver, seats, words):
    SCREENS["elements_setup"](driver)
    driver.scene.players = dict.fromkeys(seats.split(), HUMAN)
    driver.redraw()
    assert words in driver.words
