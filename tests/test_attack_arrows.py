"""The arrow from an attacker to its target, wherever the table shows an attack that has not been made."""

import math
from types import SimpleNamespace

import pygame
import pytest
from positions import ELEMENTS, elements
from reviews import review_marking_every_move
from screens.staging import humans

from game.coach.hints import Hint
from game.coach.puzzles import load_puzzles
from game.messages import Message
from ui.elements.pieces import Geometry
from ui.kit.overlays import focus_ring
from ui.kit.theme import DANGER, HINT
from ui.scenes.puzzle import PuzzleScene


@pytest.fixture
def arrows(driver, monkeypatch):
    """Draws a frame, and gives its arrows."""
    drawn, draw = [], Geometry.draw_arrow
    monkeypatch.setattr(Geometry, "draw_arrow", lambda self, c, *arrow: drawn.append(arrow) or draw(self, c, *arrow))

    def of_a_frame():
        drawn.clear()
        driver.redraw()
        return set(drawn)

    return of_a_frame


def test_a_hinted_attack_has_an_arrow_that_no_name_hides_until_the_hint_is_put_away(driver, arrows):
    position = elements(e4="fire 1", e5="water 1", e8="water 1", e2="fire 1").position()
    table = driver.sit(humans("elements", "fire water", position=position))
    table.adviser.give(Hint(table.rules.parse("e4xe5"), Message("hint.forced")))
    assert arrows() == {("e4", "e5", HINT)}
    assert not [one for one in driver.app.frame.written if one.block.lines in (("e4",), ("e5",))]
    driver.key(pygame.K_ESCAPE)
    assert arrows() == set()


def test_a_review_draws_the_played_attack_and_the_better_one_in_their_colours(driver, monkeypatch, arrows):
    table, colours = review_marking_every_move(driver, monkeypatch, humans("elements", "fire water")), set()
    driver.click("from_start")
    for ply, one in enumerate(table.review.judged):
        moves = ((one.move, DANGER), (one.better, HINT))
        if expected := {(move.cell, move.target, colour) for move, colour in moves if move.target}:
            table.jump(ply)
            assert arrows() == expected
            colours |= {colour for *_, colour in expected}
    assert colours == {DANGER, HINT}


def test_a_puzzle_draws_the_arrow_only_when_it_spells_the_move_out(driver, arrows):
    firsts = [ELEMENTS.parse(puzzle.solution[0]) for puzzle in load_puzzles("elements")]
    index, move = next((index, move) for index, move in enumerate(firsts) if move.target)
    driver.app.push(PuzzleScene(driver.app, "elements", index))
    driver.step(2)
    driver.click("solution")
    assert arrows() == set()
    driver.click("solution")
    assert arrows() == {(move.cell, move.target, HINT)}


@pytest.mark.parametrize("target", ["d4", "d5", "e3", "e5", "f3", "f4"])
def test_the_focus_ring_keeps_off_an_arrow(driver, target):
    position = elements(e4="fire 1", e8="water 1", **{target: "water 1"}).position()
    table, corners = driver.sit(humans("elements", "fire water", position=position)), []
    table.adviser.give(Hint(table.rules.parse(f"e4x{target}"), Message("hint.forced")))
    driver.redraw()
    ring = SimpleNamespace(rect=driver.app.frame.rect, offer=driver.app.frame.offer)
    ring.path = lambda points, *_: corners.append(points[1])
    focus_ring(ring, driver.controls[f"cell:{target}"])
    middle = driver.controls["cell:e4"].rect.union(driver.controls[f"cell:{target}"].rect).center
    assert len(set(corners)) >= 3 and min(math.dist(corner, middle) for corner in corners) > 12


@pytest.mark.parametrize(
    ("board", "blows"),
    [
        ({"e4": "fire 1", "e5": "water 2"}, {("e5", "e4")}),
        ({"e4": "fire 1", "e6": "water 1"}, {("e5", "e4")}),
        ({"e4": "fire 1", "e5": "water 1", "h2": "fire 1", "h3": "water 1"}, {("e5", "e4"), ("h3", "h2")}),
        ({"e2": "fire 3", "e8": "water 1", "h2": "earth 1", "h3": "wind 1"}, {("h3", "h2")}),
        ({"e2": "fire 1", "e8": "water 1"}, set()),
    ],
)
def test_a_warning_draws_the_attacks_that_it_is_about(driver, arrows, board, blows):
    driver.app.settings.coaching = True
    table = driver.sit(humans("elements", "fire water", position=elements(**board).position()))
    assert arrows() == {(*blow, DANGER) for blow in blows}
    driver.app.settings.coaching = False
    table.refresh()
    assert arrows() == set()


@pytest.mark.parametrize("board", [{"e4": "lightning 2", "e5": "earth 1"}, {"e4": "fire 1", "e5": "wind 1"}])
def test_a_question_about_an_attack_pictures_what_it_covers(driver, board):
    board = ({} if "fire 1" in board.values() else {"e2": "fire 1"}) | board
    driver.sit(humans("elements", "fire water", position=elements(e8="water 1", **board).position()))
    driver.click("cell:e4", "cell:e5")
    assert driver.showing == "Question" and "Before After" in driver.words
