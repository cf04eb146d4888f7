"""Tutorials, hints, the review and puzzles, through the real event loop."""

from dataclasses import replace
from types import SimpleNamespace

import pygame
import pytest
from screens.puzzles import fail_puzzle
from screens.staging import card_position, fill_library, humans, moves_of
from screens.studies import elements_review
from screens.tables import elements_attack

from game import load_rules
from game.coach.hints import Hint
from game.coach.lessons import load_tutorial
from game.coach.puzzles import load_puzzles
from game.coach.review import Judged
from game.history import Change
from game.match import Match
from game.messages import Message
from game.setup import HUMAN
from ui.kit.theme import DANGER
from ui.scenes.replay import ReplayScene
from ui.settings import Settings

GAMES = ("elements", "multiuniversum")


def test_retrying_a_computers_move_changes_sides_and_keeps_the_advice(driver):
    elements_review(driver)
    review = driver.scene
    seat = review.playback.view.turn
    review.match.changes.append(Change(0, seat, "aprendiz"))
    driver.click("retry")
    match = driver.scene.match
    assert {one: match.players[one] for one in match.players if match.is_human(one)} == {seat: HUMAN}
    assert match.assisted and driver.scene.adviser.hint.move == review.review.judged[len(match.moves)].better
    driver.click("menu", "to_replay")
    assert driver.scene is review


def test_a_lesson_lights_only_what_it_asks_for(driver):
    driver.click("tutorial:elements", "skip_lesson")
    assert driver.scene.step.waits and not driver.scene.board.choice.lit()


def test_a_failed_puzzle_can_be_undone(driver):
    puzzle = load_puzzles("elements")[0]
    driver.click("puzzles:elements", "puzzle:0")
    table, line = driver.scene, next(line for line, verdict in puzzle.lines() if verdict == "failed" and len(line) == 2)
    for move in line:
        driver.make(move)
    assert "Not quite" in driver.words
    driver.click("undo")
    assert table.active and [played.move for played in table.match.moves] == [line[0]]


def test_a_hint_leaves_the_chosen_card_alone(driver):
    table = driver.sit(card_position("yellow red", ["c04", "c13", "c45"], lab=3))
    driver.click("hint")
    driver.until(lambda: table.adviser.hint)
    other = next(card for card in ("c04", "c13") if card != table.adviser.hint.move.card)
    driver.click(f"card:{other}", "hint", "prepare")
    assert str(table.match.moves[0].move) == f"tool {other}"


def test_a_hint_is_shown_and_marks_the_game(driver):
    elements_attack(driver)
    driver.key(pygame.K_h)
    driver.until(lambda: driver.scene.adviser.hint)
    assert driver.scene.match.assisted and "Maestro's hint" in driver.words


@pytest.mark.parametrize("game", GAMES)
def test_a_tutorial_is_finished_by_clicks_and_leads_to_a_game(driver, game):
    driver.click(f"learn:{game}")
    table = driver.scene
    while "Tutorial complete" not in driver.words:
        if table.step_done:
            driver.click("next") if "next" in driver.controls else driver.step()
            continue
        assert all(point in driver.app.frame.landmarks for point in table.step.points), table.step.points
        if table.step.waits:
            driver.make(next(move for move in table.playback.view.legal_moves() if table.step.accepts(move)))
        else:
            driver.click("next")
    count = len(load_tutorial(game).lessons)
    assert Settings.load().tutorials[game] == len(Settings.load().lessons_done(game, count)) == count
    driver.click("answer:1")
    assert driver.showing == "GameScene" and "aprendiz" in driver.scene.match.players.values()


def test_a_wrong_try_in_a_lesson_gets_its_line_and_the_tutorial_resumes(driver):
    driver.click("tutorial:multiuniversum")
    table = driver.scene
    while not table.step.waits:
        driver.click("next")
    driver.click("pass")
    assert table.step.wrong.en in driver.words and not table.match.moves
    driver.click("skip_lesson", "lessons", "to_menu", "tutorial:multiuniversum")
    assert driver.scene.number == 1


@pytest.mark.parametrize("game", GAMES)
def test_puzzles_are_solved_by_clicks_and_remembered(driver, game):
    puzzles = load_puzzles(game)
    for index in (0, len(puzzles) - 1):
        driver.click(f"puzzles:{game}", f"puzzle:{index}")
        for move in puzzles[index].solution:
            driver.make(driver.app.scenes[2].rules.parse(move))
        assert "Solved!" in driver.words
        driver.click("leave", "back")
    assert Settings.load().puzzles[game] == [puzzles[0].id, puzzles[-1].id]


def test_the_reply_that_beats_a_try_is_played_out_and_undone_with_it(driver):
    table = fail_puzzle(driver, "elements", "survive")
    own = [played for played in table.match.moves if played.seat == table.seat]
    assert "with this reply: 1. " in driver.words and table.seat not in table.playback.view.still_in()
    driver.click("undo")
    assert table.active and table.match.moves == own[:-1] and "reply" not in driver.words


def reviewing(driver, monkeypatch, marked):
    """A replay of a human against a computer, and a job that ends with marks on these moves."""
    setup = humans("elements", "fire water")
    match = Match(load_rules("elements"), setup)
    for move in moves_of(setup, player="random"):
        match.submit(move)
    match.setup = replace(setup, players={"fire": HUMAN, "water": "aprendiz"})
    match = Match.from_record(match.record())
    job = SimpleNamespace(items=[], done=lambda: bool(job.items), result=lambda: None)
    monkeypatch.setattr(driver.app.coach, "submit", lambda *_: job)
    driver.app.push(ReplayScene(driver.app, match, None, reviewing=True))
    driver.step(2)

    def judge(ply, seat, move):
        better = (
            next(other for other in match.view(seat, ply).legal_moves() if other != move) if ply in marked else None
        )
        return Judged(seat, move, {"fire": 0.5, "water": 0.5}, better and "mistake", better, 0.1 + ply / 1000)

    def finish():
        job.items += [judge(ply, *played) for ply, played in enumerate(match.moves)]
        driver.step(2)

    return driver.scene, finish


def test_a_review_goes_through_one_seats_marks_from_the_costliest(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, {1, 2, 4, 6})
    finish()
    assert not table.playback.is_behind and not table.playing

    def visit():
        driver.click("next_mark")
        return table.playback.ply

    assert [visit() for _ in range(3)] == [6, 2, 6] and driver.words.endswith(("Played Better", "Better Played"))
    assert (f"cell:{table.match.moves[6].move.cell}", DANGER) in table.marks()
    driver.click("first", "reviewed:water")
    assert [visit() for _ in range(2)] == [4, 1]


def test_a_review_that_plays_stops_at_a_marked_move(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, {1, 6})
    finish()
    driver.click("pause")
    driver.step(100)
    assert table.playback.ply == 6 and not table.playing


def test_a_finished_review_is_not_worked_out_again(driver, monkeypatch):
    _, finish = reviewing(driver, monkeypatch, {2})
    finish()
    driver.app.pop()
    table, _ = reviewing(driver, monkeypatch, set())
    assert table.review.is_done and table.review.marked() == [2]


def test_a_replay_plays_by_itself_until_it_is_touched(driver):
    fill_library(driver)
    driver.click("library", "replay:0")
    driver.step(30)
    assert driver.scene.playback.ply > 1
    driver.click("first")
    driver.step(30)
    assert driver.scene.playback.ply == 0


@pytest.mark.parametrize("move", ["tool c13", "discard c45", "search c01", "move c04 3", "pass"])
def test_enter_follows_a_hint_of_cards(driver, move):
    table = driver.sit(card_position("yellow red", ["c04", "c13", "c45", "c01"]))
    table.adviser.give(Hint(table.rules.parse(move), Message("hint.forced")))
    driver.redraw()
    driver.key(*[pygame.K_RETURN] * {"pass": 1, "move c04 3": 3}.get(move, 2))
    assert str(table.match.moves[0].move) == move


@pytest.mark.parametrize("move", ["e4xe5", "+e2", "earth@g2"])
def test_enter_follows_a_hint_on_the_board(driver, move):
    elements_attack(driver)
    driver.scene.adviser.give(Hint(driver.scene.rules.parse(move), Message("hint.forced")))
    driver.redraw()
    driver.key(pygame.K_RETURN)
    assert str(driver.scene.match.moves[0].move) == move


def test_a_puzzle_opens_with_no_cells_lit_and_its_portal_marked(driver):
    driver.click("puzzles:elements", "puzzle:0")
    assert not driver.scene.board.choice.lit()
    driver.click("leave", "back", "puzzles:multiuniversum", "puzzle:0")
    table = driver.scene
    ((landmark, _),) = table.marks()
    assert table.playback.view.table.top(int(landmark.removeprefix("portal:"))) == table.puzzle.goal.target


def test_a_lesson_that_was_skipped_or_jumped_over_is_not_ticked(driver):
    driver.click("tutorial:elements", "skip_lesson", "lessons", "lesson:4")
    assert (Settings.load().tutorials, Settings.load().lessons_done("elements", 9)) == ({"elements": 4}, set())


def test_a_puzzle_keeps_the_picked_element_for_the_second_action(driver):
    driver.click("puzzles:elements", "puzzle:3", "element:earth", "cell:h1")
    assert "h2" in driver.scene.board.choice.lit()


def test_enter_follows_a_hint_whose_card_is_already_chosen(driver):
    table = driver.sit(card_position("yellow red", ["c04", "c13"]))
    driver.click("card:c13")
    table.adviser.give(Hint(table.rules.parse("tool c13"), Message("hint.forced")))
    driver.redraw()
    driver.key(pygame.K_RETURN)
    assert str(table.match.moves[0].move) == "tool c13"


def test_asking_for_a_hint_in_mid_animation_hurries_it_and_is_not_refused(driver):
    table = driver.sit(card_position("yellow red", ["c04", "c13"]))
    driver.app.settings.speed = "slow"
    driver.click("card:c13", "prepare")
    driver.key(pygame.K_h)
    assert driver.app.notice is None and (table.adviser.is_thinking or table.adviser.hint)


def test_undo_in_mid_animation_takes_back_one_move_of_a_puzzle(driver):
    driver.click("puzzles:elements", "puzzle:3")
    table = driver.scene
    first, second = map(table.rules.parse, table.puzzle.solution)
    driver.make(first)
    driver.app.settings.speed = "slow"
    table.play(second)
    driver.key(pygame.K_u)
    assert [played.move for played in table.match.moves] == [first]


def test_a_hint_after_solving_starts_again_without_blaming_the_solver(driver):
    driver.click("puzzles:elements", "puzzle:0")
    table = driver.scene
    for move in table.puzzle.solution:
        driver.make(table.rules.parse(move))
    driver.key(pygame.K_h)
    assert not table.match.moves and driver.app.notice.words == Message("puzzle.look_here")
