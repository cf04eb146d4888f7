"""What a review says where its graph and a move's loss differ."""

from types import SimpleNamespace
from typing import get_args

import pygame
import pytest
from reviews import finished_job, made_up_review, open_review
from screens.staging import LONG_NAME, humans, moves_of

from game.coach.review import Judged
from game.history import Change
from game.match import Match
from game.setup import Setup
from tests.drawback_cases import CASES
from ui.scenes.review import Luck, Review

CARDS, COINS = humans("multiuniversum", "yellow red"), humans("elements", "fire water")


def test_the_overview_says_why_a_line_does_not_show_a_loss(driver, monkeypatch):
    made_up_review(driver, monkeypatch, CARDS, chance=0.05)
    assert "got lucky" in driver.words and "hidden cards" not in driver.words
    driver.hover("moment:6")
    driver.step(15)
    assert "the hidden cards softened it" in driver.words


@pytest.mark.parametrize(
    ("setup", "kind", "ends_turn", "fall", "luck"),
    [
        (CARDS, "discard", False, 0.02, "lucky"),
        (CARDS, "discard", False, 0.1, "lucky"),
        (CARDS, "discard", False, 0.12, None),
        (CARDS, "discard", False, 0.2, None),
        (CARDS, "discard", False, 0.4, "unlucky"),
        (CARDS, "tool", False, 0.02, "unseen"),
        (CARDS, "tool", True, 0.02, "hidden"),
        (CARDS, "tool", True, 0.23, "hidden"),
        (CARDS, "tool", True, 0.4, "hidden"),
        (COINS, "put", True, 0.15, None),
        (COINS, "put", True, 0.174, None),
        (COINS, "put", True, 0.176, "unseen"),
        (COINS, "put", True, 0, "unseen"),
        (COINS, "put", False, 0.4, "unseen"),
    ],
)
def test_only_a_move_that_showed_a_card_is_lucky_or_unlucky(driver, setup, kind, ends_turn, fall, luck):
    match = driver.sit(setup, moves_of(setup, player="random")).match
    review = Review(match, SimpleNamespace(submit=lambda *_: None), driver.app.reviews)
    shapes = [
        (move.kind, seat != then.turn) for (seat, move), then in zip(match.moves, match.states()[1:], strict=True)
    ]
    seat, move = match.moves[ply := shapes.index((kind, ends_turn), 1)]
    review.judged = [Judged(seat, move, {seat: chance}, "blunder", move, 0.16) for chance in [0.5] * ply + [0.5 - fall]]
    assert review.luck(ply) == luck


def test_a_verdict_says_nothing_of_the_chances_graph_while_the_scores_are_on_show(driver, monkeypatch):
    made_up_review(driver, monkeypatch, COINS)
    driver.click("first_mark", "next_mark")
    assert "Chance to win: 50% after the better move, 20% after this one." in driver.words
    driver.key(pygame.K_g)
    assert "each of its points is a new estimate" not in driver.words


def test_the_first_verdict_owns_up_to_counting_a_seat_that_had_given_up(driver, monkeypatch):
    leaving = Change(4, "fire", "aprendiz", gave_up=True)
    table = made_up_review(driver, monkeypatch, humans("elements", "fire ice wind"), [leaving])
    driver.click("from_start")
    first, second, *_ = (ply for ply in sorted(table.review.gravest_first()) if ply >= leaving.ply)
    for ply, is_told in ((2, False), (first, True), (second, False)):
        table.jump(ply)
        driver.redraw()
        assert ("still judged with Fire as a rival" in driver.words) == is_told


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_note_on_the_graph_fits_the_smallest_bar_beside_a_long_name(driver, monkeypatch, language):
    table = made_up_review(driver, monkeypatch, humans("multiuniversum", "yellow red", names={"red": LONG_NAME}))
    driver.click(f"moment:{table.review.costliest()[0]}")
    driver.app.set_language(language)
    table.review.measure = "chance"
    for luck in get_args(Luck):
        monkeypatch.setattr(Review, "luck", lambda *_, luck=luck: luck)
        driver.redraw()
        assert driver.app.frame.say(table.review.luck_words(table.playback.ply)) in driver.words


def test_an_accuracy_with_no_marks_says_what_it_counts(driver, monkeypatch):
    review = made_up_review(driver, monkeypatch, COINS).review
    for is_marked in (True, False):
        driver.redraw()
        assert any("Smaller losses still count" in tip for tip in driver.tips) != is_marked
        review.judged = [one._replace(grade=None, better=None) for one in review.judged]


@pytest.mark.parametrize(("kind", "is_told"), [("misses_win", True), ("misses_seal", False)])
def test_the_overview_says_which_move_let_a_sure_win_slip(driver, monkeypatch, kind, is_told):
    state, played, better, _ = next(case for case in CASES if case[-1] == kind)
    match = Match(state.rules, Setup("multiuniversum", CARDS.players, position=state.position()))
    match.submit(played)
    while match.turn:
        match.submit(match.view(match.turn).legal_moves()[-1])
    judged = [Judged(seat, move, {"yellow": 0.5, "red": 0.5}, None, None, 0) for seat, move in match.moves]
    judged[0] = judged[0]._replace(grade="blunder", better=state.rules.parse(better), loss=0.5)
    open_review(driver, monkeypatch, match.record(), finished_job(judged))
    assert "moment:0" in driver.controls and ("missed a win" in driver.words) == is_told
