"""The trick that a puzzle's hint gives away, and that its solver is told."""

import pygame
import pytest

from game.coach.puzzles import load_puzzles
from game.messages import CATALOGUE
from game.registry import GAMES

PUZZLES = {puzzle.id: puzzle for game in GAMES for puzzle in load_puzzles(game)}


def idea_of(puzzle, moves=None, language="en"):
    return CATALOGUE.say(puzzle.idea(tuple(map(puzzle.rules.parse, moves or puzzle.solution))), language)


@pytest.mark.parametrize(
    ("id_", "moves", "ideas"),
    [
        ("kill-b39b1c", "g4xg5, g5xh5", "follow_through"),
        ("kill-6621a6", "a7xa6, b6xb5", "even_trade"),
        ("kill-ef7395", "+d3, d3xd2", "build_first"),
        ("win-84c1bc", "ice@c7, c7xb8", "come_alongside"),
        ("win-2af77d", "ice@b8, b8xa8", "come_alongside allies"),
        ("win-19f0fa", "g2xh2, h1xh2", "wear_down allies"),
        ("lead-ecdad3", "f8xe8, water@d8", "gold_gains"),
        ("lead-fa8e6e", "e2xe3, f3xe4", "ally_trade"),
        ("endgame-cfe5ae", "g3xg4, i3xh3", "sacrifice"),
        ("trap-25f042", "wind@d6, wind@e5", "close_in"),
        ("survive-a4ec96", "earth@h2, earth@h1", "outlast"),
        ("survive-c32963", "i4xh5, ice@g5", "strike_first"),
        ("survive-c32963", "+i4, earth@h1", "gold_is_safe"),
        ("seal-0a318b", "move c49 3, tool c19, seal c23", "three_needs"),
        ("seal-5da297", "tool c46, recycle c18 c15, seal c15", "recycle.seal"),
        ("seal-56bf3e", "recycle c18 c30, tool c30, seal c15", "recycle.tool"),
        ("seal-7f73ce", "recycle c20 c47, move c47 4, seal c11", "recycle.move"),
        ("seals-39c671", "seal c35, move c12 4, seal c40", "two_stops"),
        ("seals-558acc", "move c24 2, seal c34, seal c04", "dig"),
        ("score-c349a7", "recycle c43 c36, ability c05 3 5, seal c36", "swap"),
        ("score-556b29", "ability c15, move c26 1, seal c25", "rotate"),
        ("set-cad44e", "ability c50 5, order magma_forge frozen_aurora, move c08 5, seal c15", "reorder"),
    ],
)
def test_the_idea_is_that_of_the_turn_played(id_, moves, ideas):
    puzzle = PUZZLES[id_]
    told = (CATALOGUE.entries[f"{puzzle.rules.game}.idea.{idea}"]["en"] for idea in ideas.split())
    assert idea_of(puzzle, moves.split(", ")) == " ".join(told)


def test_every_way_to_solve_a_puzzle_has_an_idea():
    for puzzle in PUZZLES.values():
        assert all(puzzle.idea(line) for line, verdict in puzzle.lines() if verdict == "solved"), puzzle.id


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_gives_the_whole_idea_in_the_smallest_window(driver, game):
    driver.app.language = "es"
    driver.click(f"puzzles:{game}", "puzzle:0")
    for puzzle in load_puzzles(game):
        idea = idea_of(puzzle, language="es")
        assert idea not in driver.words
        driver.key(pygame.K_h)
        assert idea in driver.words, puzzle.id
        driver.key(pygame.K_n)


def test_the_idea_stays_while_it_is_followed_and_a_solver_is_told_their_own(driver):
    puzzle = PUZZLES["survive-c32963"]
    driver.click("puzzles:elements", f"puzzle:{load_puzzles('elements').index(puzzle)}", "solution")
    driver.key(pygame.K_ESCAPE)
    driver.make(puzzle.rules.parse("+i4"))
    assert "An attack can be a defence" in driver.words
    driver.make(puzzle.rules.parse("earth@h1"))
    assert "Gold cannot be attacked" in driver.words and "a defence" not in driver.words


@pytest.mark.parametrize(("id_", "words"), [("trap-a95cc1", "no useful move left"), ("trap-d2af78", "Watch one try")])
def test_a_trap_promises_a_try_only_if_the_rival_has_one(driver, id_, words):
    puzzle = PUZZLES[id_]
    driver.click("puzzles:elements", f"puzzle:{load_puzzles('elements').index(puzzle)}")
    for move in puzzle.solution:
        driver.make(puzzle.rules.parse(move))
    assert words in driver.words


@pytest.mark.parametrize("hinted", [False, True])
def test_a_first_solution_is_not_called_solved_before_it_has_been_shown(driver, hinted):
    puzzle = PUZZLES["kill-b39b1c"]
    driver.click("puzzles:elements", f"puzzle:{load_puzzles('elements').index(puzzle)}", *["solution"] * hinted)
    driver.make(puzzle.rules.parse(puzzle.solution[0]))
    driver.app.settings.speed = "slow"
    driver.scene.play(puzzle.rules.parse(puzzle.solution[1]))
    driver.redraw()
    assert puzzle.id in driver.app.settings.puzzles["elements"] and "solved" not in driver.words.lower()
    driver.until(lambda: "Solved!" in driver.words)
    assert ("Solved with a hint" in driver.words) == hinted
