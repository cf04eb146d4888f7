"""A marked move and the better one, played out."""

from itertools import groupby
from random import Random
from types import SimpleNamespace

import pygame
import pytest
from reviews import made_up_review
from screens.comparisons import compare
from screens.staging import finished_match, humans

from game.coach import variations
from game.coach.variations import Variation, advance
from game.errors import GameError
from game.messages import Message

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
    monkeypatch.setattr(variations, "advice", lambda view: views.append(view) or rng.choice(view.legal_moves()))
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
def test_a_variation_lasts_until_its_mover_has_answered_the_replies(setup, asked):
    match = finished_match(setup)
    record, (mover, move) = match.record(), match.moves[1]
    variation = Variation.after(match, 1, [move])
    while not isinstance(answer := advance(variation.record(), 1), float):
        assert asked[-1] == variation.view(variation.turn)
        variation.extend(answer)
    turns = [seat for seat, _ in groupby(played.seat for played in variation.moves[1:])]
    assert turns[0] == turns[-1] == mover and len(turns) == len(match.players) + 1 and variation.turn != mover
    assert 0 <= answer <= 1 and match.record() == record


def test_a_variation_that_ends_the_game_has_its_result_for_a_chance():
    match = finished_match(DUEL)
    variation = Variation.after(match, len(match.moves) - 1, [match.moves[-1].move])
    winners = match.result().winners
    assert variation.is_complete and variation.chance() == (variation.mover in winners) / len(winners)


def test_both_moves_play_out_by_themselves_and_the_review_is_left_as_it_was(driver, monkeypatch, asked):
    table = comparing(driver, monkeypatch)
    driver.until(lambda: not table.playing)
    better, played = (side.variation for side in table.sides)
    assert better.is_complete and table.playback.view == better.view(table.mover)
    driver.key(pygame.K_c)
    assert table.playback.ply == table.start
    driver.until(lambda: not table.playing)
    assert played.is_complete and table.playback.view == played.view(table.mover)
    assert driver.words.count("Then: ") == 2
    driver.key(pygame.K_ESCAPE)
    assert driver.scene.playback.ply == table.start and "retry" in driver.controls and not driver.app.library.entries()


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
    driver.until(lambda: not table.playing)
    assert len(jobs) == 1 and driver.app.notice.words == Message("worker.cancelled")
    monkeypatch.setattr(driver.app.coach, "submit", at_once)
    driver.click("side:better")
    driver.until(lambda: all(side.chance is not None for side in table.sides))


def test_stepping_stays_within_the_variation(driver):
    table = compare(driver, DUEL, 9, (0.6, 0.4))
    driver.key(pygame.K_LEFT)
    assert table.playback.ply == 9 and "Before move 10" in driver.words
    driver.key(pygame.K_END, pygame.K_RIGHT)
    assert table.playback.ply == len(table.sides[0].variation.moves)


@pytest.mark.parametrize(("chances", "is_owned_up_to"), [((0.6, 0.4), False), ((0.4, 0.6), True)])
def test_a_better_move_that_comes_out_behind_is_owned_up_to(driver, chances, is_owned_up_to):
    compare(driver, DUEL, 9, chances)
    assert ("does not come out ahead" in driver.words) == is_owned_up_to
