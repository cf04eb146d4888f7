"""A marked move and the better one, played out."""

from itertools import groupby
from random import Random
from types import SimpleNamespace

import pygame
import pytest
from drawback_cases import WALL
from positions import elements
from reviews import made_up_review
from screens.comparisons import compare
from screens.staging import finished_match, humans

from game.coach.variations import Variation
from game.elements.coach.ledger import ground_won
from game.errors import GameError
from game.messages import Message
from ui.scenes import comparison

DUEL = humans("elements", "fire water")
TABLES = [
    DUEL,
    humans("elements", "fire ice wind"),
    *(humans("multiuniversum", s) for s in ("red blue", "red blue green")),
]


@pytest.fixture
def asked(monkeypatch):
    """The views from which Maestro was asked for a move. It answers at random."""
    views, rng = [], Random(2)
    monkeypatch.setattr(comparison, "advice", lambda view: views.append(view) or rng.choice(view.legal_moves()))
    return views


def at_once(function, *values):
    answer = function(*values)
    return SimpleNamespace(done=lambda: True, result=lambda: answer)


def comparing(driver, monkeypatch, submit=at_once):
    made_up_review(driver, monkeypatch, DUEL)
    driver.click("first_mark")
    monkeypatch.setattr(driver.app.coach, "submit", submit)
    driver.click("compare")
    return driver.scene


@pytest.mark.parametrize("setup", TABLES)
def test_a_variation_lasts_until_its_mover_has_answered_the_replies(setup):
    match, rng = finished_match(setup), Random(2)
    record, (mover, move) = match.record(), match.moves[1]
    variation = Variation.after(match, 1, [move])
    names = [entry.name for entry in variation.ledger()]
    while not variation.is_complete:
        variation.extend(rng.choice(variation.view(variation.turn).legal_moves()))
    turns = [seat for seat, _ in groupby(played.seat for played in variation.moves[1:])]
    assert turns[0] == turns[-1] == mover and len(turns) == len(match.players) + 1 and variation.turn != mover
    assert [entry.name for entry in variation.ledger()] == names and match.record() == record
    assert variation.ledger()[0].figure == variation.view(None).scores()[mover]


def test_a_variation_that_ends_the_game_is_complete():
    match = finished_match(DUEL)
    variation = Variation.after(match, len(match.moves) - 1, [match.moves[-1].move])
    assert variation.is_complete and variation.result() == match.result()


def test_a_side_that_closes_its_wall_reaches_all_the_ground_behind_it_first():
    open_wall = elements(**WALL)
    closed = open_wall.play(open_wall.rules.parse("lightning@e5"))
    assert "e5" not in ground_won(open_wall.table, "fire") and "e4" in ground_won(closed.table, "fire")
    assert not ground_won(closed.table, "fire") & ground_won(closed.table, "water")


def play_to_a_stop(driver):
    for _ in range(200):
        driver.step(seconds=0.5)
        if not driver.scene.playing:
            return
    raise AssertionError("still playing")


def test_both_moves_play_out_by_themselves_and_the_review_is_left_as_it_was(driver, monkeypatch, asked):
    table = comparing(driver, monkeypatch)
    play_to_a_stop(driver)
    better, played = (side.variation for side in table.sides)
    assert better.is_complete and played.is_complete and table.playback.view == played.view(table.mover)
    assert all(view.seat == view.turn for view in asked) and "…" not in driver.words
    driver.key(pygame.K_c)
    assert table.playback.view == better.view(table.mover) and not table.playing
    driver.key(pygame.K_LEFT, pygame.K_LEFT, pygame.K_c)
    assert table.match is played and table.playback.ply == len(better.moves) - 2
    driver.key(pygame.K_ESCAPE)
    assert driver.scene.playback.ply == table.start and "retry" in driver.controls and not driver.app.library.entries()


def test_the_end_is_followed_while_moves_still_come_in(driver, monkeypatch, asked):
    table = comparing(driver, monkeypatch)
    assert table.is_growing()
    driver.key(pygame.K_END)
    driver.until(lambda: not table.is_growing())
    assert table.playback.ply == len(table.match.moves)


def test_n_goes_on_to_the_next_marked_move(driver, monkeypatch, asked):
    table = comparing(driver, monkeypatch)
    driver.key(pygame.K_n)
    assert driver.scene.playback.ply == driver.scene.review.marked()[1] > table.start


def test_the_side_on_show_is_worked_out_first(driver, monkeypatch, asked):
    jobs = []

    def submit(*call):
        jobs.append(job := at_once(*call))
        job.done = lambda: False
        return job

    table = comparing(driver, monkeypatch, submit)
    driver.click("side:played")
    for _ in range(3):
        jobs[-1].done = lambda: True
        driver.step()
    assert [len(side.variation.moves) - table.start for side in table.sides] == [2, 3]


def test_a_worker_that_fails_is_told_and_asked_again_only_on_a_click(driver, monkeypatch, asked):
    def fail():
        raise GameError(Message("worker.cancelled"))

    jobs = []
    table = comparing(driver, monkeypatch, lambda *_: jobs.append(0) or SimpleNamespace(done=lambda: True, result=fail))
    play_to_a_stop(driver)
    assert len(jobs) == 1 and driver.app.notice.words == Message("worker.cancelled")
    monkeypatch.setattr(driver.app.coach, "submit", at_once)
    driver.click("side:better")
    driver.until(lambda: all(side.variation.is_complete for side in table.sides))


def test_stepping_stays_within_the_variation(driver):
    table = compare(driver, DUEL, 9)
    driver.key(pygame.K_LEFT)
    assert table.playback.ply == 9 and "Before move 10" in driver.words
    driver.key(pygame.K_END, pygame.K_RIGHT)
    assert table.playback.ply == len(table.sides[0].variation.moves)


def test_the_two_chances_differ_by_the_verdicts_loss(driver):
    compare(driver, DUEL, 9)
    assert "46% The better move" in driver.words and "36% The move played" in driver.words


def test_a_dead_allys_tokens_are_not_counted():
    state = elements(e2="fire 1", h4="earth 1", h5="water 1", e8="water 1")
    before, after = (one.rules.coach().ledger(one.view("fire"))[-1] for one in (state, state.play("h4xh5")))
    assert before.figure - after.figure == state.table.supply["earth"] > 0
