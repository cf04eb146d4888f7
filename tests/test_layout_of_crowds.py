"""The table changes its form with the number of players and of actions, so every number is laid out."""

import pygame
import pytest
from positions import elements
from reviews import review_marking_every_move
from screens.puzzles import open_puzzle
from screens.staging import LONG_NAME, against_computers, edit, humans
from test_layout import clipped, overlapping

from game import load_rules
from game.config import user_config
from game.definitions import MOST_ACTIONS

SEATS = {"elements": "fire water ice wind earth lightning", "multiuniversum": "yellow red blue green purple"}
TABLES = [(game, seats.split()[:count]) for game, seats in SEATS.items() for count in range(3, len(seats.split()) + 1)]


def faults_of(driver):
    for size in ((1920, 1080), (1024, 640)):
        driver.resize(size)
        yield from ((size, fault) for check in (clipped, overlapping) for fault in check(driver.app.frame))


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_any_number_of_players_is_readable_over_a_long_log_and_in_a_review(driver, monkeypatch, game, seats):
    setup, driver.app.language = humans(game, " ".join(seats), names={seats[0]: LONG_NAME}), "es"
    against_computers(driver, setup, 50).long_log = True
    faults = list(faults_of(driver))
    driver.app.unwind()
    table = review_marking_every_move(driver, monkeypatch, setup)
    faults += faults_of(driver)
    driver.key(pygame.K_ESCAPE)
    table.jump(3 * len(table.match.moves) // 4)
    assert not [*faults, *faults_of(driver)]


@pytest.mark.parametrize("actions", range(1, MOST_ACTIONS + 1))
def test_any_number_of_actions_left_is_readable(driver, actions):
    edit("elements.yaml", "actions: 2}", f"actions: {MOST_ACTIONS}}}")
    position = elements(e2="fire 1", e8="water 1").position() | {"actions_left": actions}
    driver.app.language = "es"
    driver.sit(humans("elements", "fire water", position=position), rules=load_rules("elements", user_config()))
    assert not list(clipped(driver.app.frame))


def test_a_solvers_lab_is_as_tall_as_any_rivals_where_the_log_can_spare_it(driver):
    open_puzzle(driver, "multiuniversum", "score-5774eb")
    heights = {seat: driver.controls[f"lab:{seat}"].rect.h for seat in driver.scene.match.players}
    assert len(heights) == 3 and heights[driver.scene.seat] == max(heights.values())
