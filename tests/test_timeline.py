"""The graph of a game that was decided early."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from reviews import decided_early
from screens.staging import humans

from ui.scenes.graph import plot_of
from ui.scenes.timeline import Timeline, fold_of

ROOM = pygame.FRect(0, 0, 800, 150)


@given(st.integers(1, 400), st.data())
def test_each_position_is_found_where_it_is_drawn(moves, data):
    timeline = Timeline(moves, data.draw(st.integers(1, moves)))
    shares = [timeline.share(ply) for ply in range(moves + 1)]
    assert (shares[0], shares[-1]) == (0, pytest.approx(1))
    assert [timeline.ply_at(share) for share in shares] == list(range(moves + 1))


@pytest.mark.parametrize(
    ("in_doubt", "marks", "fold"), [(range(30), [], 33), (range(30), [50], 54), ([90], [], 100), ([], [], 10)]
)
def test_only_a_long_ending_with_no_doubt_and_no_mark_is_narrowed(in_doubt, marks, fold):
    chances = [{"fire": 0.5, "water": 0.5} if ply in in_doubt else {"fire": 0.03, "water": 0.97} for ply in range(99)]
    assert fold_of([*chances, {"fire": 0, "water": 1}], marks) == fold


@pytest.mark.parametrize("seats", ["fire water", "fire earth water wind"])
def test_the_moves_that_decided_a_game_get_most_of_the_graph(driver, monkeypatch, seats):
    table = decided_early(driver, monkeypatch, humans("elements", seats))
    plot = plot_of(ROOM, table.review, None)
    assert plot.moves > 80 and plot.at(20, 0)[0] > 0.7 * ROOM.w and "Decided by move 21" in driver.words
    assert plot.ply_at(plot.rect.right) == plot.moves


def test_the_scores_and_an_unfinished_review_keep_their_whole_width(driver, monkeypatch):
    review = decided_early(driver, monkeypatch, humans("elements", "fire water")).review
    review.is_done = False
    assert not plot_of(ROOM, review, None).timeline.is_folded
    review.is_done, review.measure = True, "score"
    assert not plot_of(ROOM, review, None).timeline.is_folded


def test_a_marked_first_move_falls_by_its_loss_and_has_its_chances(driver, monkeypatch):
    table = decided_early(driver, monkeypatch, humans("elements", "fire water"))
    assert plot_of(ROOM, table.review, None).values[0] == pytest.approx({"fire": 0.8, "water": 0.2})
    driver.click("from_start")
    assert "Before move 1 of" in driver.words and "Fire 80%" in driver.words
