"""A puzzle's hints, through the real event loop."""

import pygame
import pytest
from screens import SCREENS

from game.coach.puzzles import load_puzzles
from ui.scenes.puzzle import PuzzleScene


@pytest.mark.parametrize("game", ["elements", "multiuniversum"])
def test_a_puzzles_hint_in_the_middle_of_an_animation_is_about_the_next_move(driver, game):
    driver.app.settings.speed = "slow"
    for index, puzzle in enumerate(load_puzzles(game)):
        if len(puzzle.solution) > 1:
            driver.app.push(table := PuzzleScene(driver.app, game, index))
            table.play(table.rules.parse(puzzle.solution[0]))
            table.hint_button()[1]()
            move = table.rules.parse(puzzle.solution[1])
            is_placed = game == "elements" and move.element  # its cell would give the whole move away
            assert (f"element:{move.element}" if is_placed else table.board.points(move)[0]) in dict(table.marks())
            assert table.active
            driver.app.unwind()


def test_a_puzzles_hint_takes_back_only_what_left_the_solution(driver):
    index, puzzle = next(one for one in enumerate(load_puzzles("elements")) if len(one[1].solution) == 2)
    driver.app.push(table := PuzzleScene(driver.app, "elements", index))
    table.play(first := table.rules.parse(puzzle.solution[0]))
    driver.step(3)
    start = table.rules.resume(puzzle.position).play(first)
    table.play(next(move for move in start.legal_moves() if puzzle.verdict(start.play(move)) == "failed"))
    driver.step(3)
    driver.key(pygame.K_h)
    assert [played.move for played in table.match.moves] == [first] and "You began well" in driver.words


def test_a_puzzles_hint_in_a_picker_stands_in_its_reminder(driver):
    SCREENS["multiuniversum_puzzle_hint_over_a_picker"](driver)
    table = driver.app.scenes[-2]
    assert table.reminder().values["second"] == table.presentation.describe(
        table.playback.view, table.board.choice.suggested
    )


def test_a_puzzles_hint_keeps_a_half_made_swap_that_solves_it(driver):
    starts = (
        (index, puzzle.rules.parse(puzzle.solution[0])) for index, puzzle in enumerate(load_puzzles("multiuniversum"))
    )
    index, swap = next((index, move) for index, move in starts if len(move.places) == 2)
    driver.app.push(table := PuzzleScene(driver.app, "multiuniversum", index))
    driver.step(2)
    driver.click(f"card:{swap.card}", "action", f"portal:{swap.places[0]}", "solution", f"portal:{swap.places[1]}")
    assert [played.move for played in table.match.moves] == [swap]


@pytest.mark.parametrize(("puzzle", "says"), [("win-4367bf", "has to come first"), ("seal-56bf3e", "Start with")])
def test_a_puzzles_hint_says_when_its_mark_only_gets_ready_for_the_idea(driver, puzzle, says):
    index = [one.id for one in load_puzzles("multiuniversum")].index(puzzle)
    driver.app.push(PuzzleScene(driver.app, "multiuniversum", index))
    driver.step(2)
    driver.key(pygame.K_h)
    assert says in driver.words


def test_j_plays_a_puzzles_hint_once_it_shows_the_move_and_says_so_until_then(driver):
    driver.app.push(table := PuzzleScene(driver.app, "elements", 0))
    driver.step(2)
    driver.key(pygame.K_h, pygame.K_j)
    assert "Press H to ask" in driver.words and not table.match.moves
    driver.key(pygame.K_h, pygame.K_j)
    assert [str(played.move) for played in table.match.moves] == [table.puzzle.solution[0]]
