"""Tutorials and puzzles, through the real event loop."""

import pygame
import pytest
from screens import SCREENS
from screens.puzzles import fail_puzzle
from screens.staging import card_position, card_that

from game import load_rules
from game.coach.lessons import load_tutorial
from game.coach.puzzles import load_puzzles
from game.messages import Message
from game.multiuniversum.moves import PASS
from ui.kit.confetti import Confetti
from ui.scenes.puzzle import title_of
from ui.settings import Settings

GAMES = ("elements", "multiuniversum")


def tile(id_):
    return f"puzzle:{[puzzle.id for puzzle in load_puzzles('elements')].index(id_)}"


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
            assert table.step.do.en in driver.words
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
        assert (
            "Solved!" in driver.words
            and f"{index + 1}. {driver.app.frame.say(title_of(puzzles[index]))}" in driver.words
        )
        driver.click("leave", "back")
    assert Settings.load().puzzles[game] == [puzzles[0].id, puzzles[-1].id]


def test_a_puzzle_stays_hinted_until_it_is_solved_unaided_on_a_later_visit(driver):
    puzzle = load_puzzles("elements")[0]
    driver.click("puzzles:elements")
    for clicks, is_hinted in ((("solution", "again"), True), ((), False), (("solution", "again"), False)):
        driver.click("puzzle:0", *clicks)
        for move in puzzle.solution:
            driver.make(puzzle.rules.parse(move))
        assert ("Solved with a hint" in driver.words) == is_hinted
        assert Settings.load().hinted["elements"] == [puzzle.id] * is_hinted
        driver.click("leave")


def test_the_reply_that_beats_a_try_is_played_out_and_undone_with_it(driver):
    table = fail_puzzle(driver, "elements", "survive")
    own = [played for played in table.match.moves if played.seat == table.seat]
    assert "with this reply: 1. " in driver.words and table.seat not in table.playback.view.still_in()
    driver.click("undo")
    assert table.active and table.match.moves == own[:-1] and "reply" not in driver.words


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


def test_the_tutorial_reopens_where_it_was_left_after_a_look_at_a_later_lesson(driver):
    driver.click("tutorial:elements", "lessons", "lesson:7", "lessons", "lesson:2", "lessons", "to_menu")
    driver.click("tutorial:elements")
    assert driver.scene.number == 2


def test_a_tutorial_that_was_gone_through_reopens_at_its_first_skipped_lesson(driver):
    driver.app.settings.tutorials, driver.app.settings.skipped = {"elements": 99}, {"elements": [4, 6]}
    driver.click("tutorial:elements")
    assert driver.scene.number == 3


def test_a_puzzle_keeps_the_picked_element_for_the_second_action(driver):
    driver.click("puzzles:elements", tile("survive-c32963"), "element:earth", "cell:h1")
    assert "h2" in driver.scene.board.choice.lit()


def test_undo_in_mid_animation_takes_back_one_move_of_a_puzzle(driver):
    driver.click("puzzles:elements", tile("survive-c32963"))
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
    assert not table.match.moves and driver.app.notice.words == Message("puzzle.anew")


@pytest.mark.parametrize("game", GAMES)
def test_confetti_falls_on_a_solved_puzzle_but_not_on_its_words(driver, game):
    driver.click(f"puzzles:{game}", "puzzle:0")
    table = driver.scene
    for move in table.puzzle.solution:
        driver.make(table.rules.parse(move))
    driver.step(60)

    def pixels():
        driver.redraw()
        frame = driver.app.frame
        areas = [frame.rect, *(written.rect for written in frame.written)]
        return [
            pygame.image.tobytes(driver.app.window.surface.subsurface(area.clip(frame.rect)), "RGB") for area in areas
        ]

    whole, *words = pixels()
    table.confetti = Confetti(falling=True)
    for _ in range(5):
        assert table.confetti.update(0.5)
        now = pixels()
        assert now[0] != whole and now[1:] == words
    assert table.confetti.update(1) and not table.confetti.update(1)


def test_a_hint_in_a_puzzles_picker_chooses_the_card_to_take(driver):
    puzzles = load_puzzles("multiuniversum")
    index = next(index for index, puzzle in enumerate(puzzles) if puzzle.solution[0].startswith("recycle"))
    driver.click("puzzles:multiuniversum", f"puzzle:{index}")
    table, card = driver.scene, f"card:{puzzles[index].solution[0].split()[1]}"
    driver.click(card, "action", "hint", "take")
    assert str(table.match.moves[0].move) == puzzles[index].solution[0]


def test_a_lesson_refuses_an_unwanted_recycle_before_its_picker_opens(driver, monkeypatch):
    table = driver.sit(card_position("yellow red", [card := card_that("recycle")]))
    monkeypatch.setattr(table, "objection", lambda move: "Not now")
    driver.click(f"card:{card}", "action")
    assert driver.scene is table and "Not now" in driver.words and not table.match.moves


@pytest.mark.parametrize(("wanted", "is_kept"), [("c01", True), ("c11", False)])
def test_a_refused_use_leaves_the_card_chosen_only_if_the_lesson_wants_that_card(driver, monkeypatch, wanted, is_kept):
    table = driver.sit(card_position("yellow red", ["c01", "c11"]))
    monkeypatch.setattr(table, "objection", lambda move: None if str(move) == f"tool {wanted}" else "Not now")
    driver.click("card:c01", "action")
    assert "Not now" in driver.words and table.board.choice.card == ("c01" if is_kept else None)


def test_next_takes_the_focus_from_the_board_when_a_lesson_ends(driver):
    driver.click("tutorial:elements")
    table = driver.scene
    while not table.is_over:
        if table.takes_moves():
            driver.make(next(move for move in table.playback.view.legal_moves() if table.step.accepts(move)))
        elif "next" in driver.controls:
            driver.click("next")
        driver.step()
    driver.step(2)
    driver.key(pygame.K_RETURN)
    assert table.number == 1


@pytest.mark.parametrize("game", GAMES)
def test_the_next_puzzle_opens_with_the_focus_on_the_table(driver, game):
    driver.click(f"puzzles:{game}", "puzzle:0", "next")
    assert driver.scene.index == 1 and driver.app.input.focus.startswith(("cell:", "card:", "element:"))


def test_a_lesson_does_not_offer_to_go_on_with_a_move_that_it_would_refuse(driver):
    driver.click("tutorial:elements")
    while "Life and death" not in driver.words:
        driver.click("skip_lesson")
    driver.click("cell:e4", "cell:e5")
    assert driver.showing == "LessonScene" and not driver.scene.match.moves
    assert "taller than Water" in driver.words


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("hints", [1, 2])
def test_escape_puts_a_puzzles_hint_away_before_it_leaves(driver, game, hints):
    driver.click(f"puzzles:{game}", "puzzle:0")
    table, unmarked = driver.scene, list(driver.scene.marks())
    driver.key(*[pygame.K_h] * hints)
    driver.key(pygame.K_ESCAPE)
    assert driver.scene is table and list(table.marks()) == unmarked and driver.app.notice is None


@pytest.mark.parametrize("game", GAMES)
def test_a_solution_counts_before_its_last_move_has_been_shown(driver, game):
    puzzle = load_puzzles(game)[0]
    driver.click(f"puzzles:{game}", "puzzle:0")
    table = driver.scene
    for move in puzzle.solution[:-1]:
        driver.make(table.rules.parse(move))
    assert not driver.app.settings.puzzles.get(game)
    table.play(table.rules.parse(puzzle.solution[-1]))
    assert table.verdict == "open" and driver.app.settings.puzzles[game] == [puzzle.id]


def test_a_lesson_counts_before_its_last_step_has_been_shown(driver):
    driver.click("tutorial:elements")
    table = driver.scene
    table.index = len(table.lesson.steps) - 1
    table.played()
    assert not table.is_over and driver.app.settings.tutorials["elements"] == 1


def lesson_at(driver, game, wanted):
    """Plays the first lesson that has a wanted step, up to that step."""
    lessons = load_tutorial(game).lessons
    number, index = next((n, i) for n, one in enumerate(lessons) for i in range(len(one.steps)) if wanted(one.steps, i))
    driver.click(f"tutorial:{game}")
    table = driver.scene
    table.go_to(number)
    while table.index < index:
        before = table.index
        driver.step(2)
        if table.step.waits:
            table.play(next(filter(table.step.accepts, table.playback.view.legal_moves())))
        else:
            driver.click("next")
        driver.until(lambda before=before: table.index > before)
    return table


def test_a_lesson_is_finished_once_only_notes_are_left(driver):
    table = lesson_at(
        driver, "elements", lambda steps, i: 0 < i == len(steps) - 1 and steps[i - 1].waits and not steps[i].waits
    )
    assert driver.app.settings.lessons_done("elements", len(table.tutorial.lessons)) == {table.number + 1}


def test_a_lesson_does_not_question_the_end_of_a_turn_that_it_asks_for(driver, monkeypatch):
    table = lesson_at(driver, "multiuniversum", lambda steps, i: steps[i].waits and steps[i].accepts(PASS))
    monkeypatch.setattr(table.board.choice, "_waste", lambda: "A seal would be given up.")
    driver.click("pass")
    assert driver.scene is table and PASS in [played.move for played in table.match.moves]


def test_a_wrong_pick_in_a_lesson_leaves_the_picker_open(driver):
    right = load_rules("multiuniversum").parse("recycle c02 c11")
    table = lesson_at(driver, "multiuniversum", lambda steps, i: str(right) in steps[i].moves)
    wrong = next(card for card in table.playback.view.table.discard if card != right.taken)
    driver.redraw()
    driver.click("card:c02", "action", f"card:{wrong}", "take")
    assert driver.showing == "PickerDialog" and table.step.wrong.en in driver.words
    driver.click("card:c11", "take")
    assert driver.scene is table and table.match.moves[-1].move == right


def test_the_list_of_puzzles_comes_back_to_the_last_one_opened(driver):
    def is_on(key):
        control = driver.controls[key]
        return driver.app.input.focus == key and control.clip.contains(control.rect)

    driver.click("puzzles:elements", "puzzle:23", "next", "leave")
    assert is_on("puzzle:24")
    driver.click("back", "puzzles:elements")
    assert is_on("puzzle:24")
    driver.app.settings.puzzles["multiuniversum"] = [puzzle.id for puzzle in load_puzzles("multiuniversum")[:30]]
    driver.click("back", "puzzles:multiuniversum")
    assert is_on("puzzle:30")


def test_a_lesson_takes_the_two_cards_of_a_draw_one_by_one(driver):
    lessons = load_tutorial("multiuniversum").lessons
    number = next(n for n, lesson in enumerate(lessons) if any("drop c36" in step.moves for step in lesson.steps))
    driver.click("tutorial:multiuniversum")
    (table := driver.scene).go_to(number)
    driver.redraw()
    while "drop c36" not in table.step.moves:
        if table.step.waits:
            driver.make(next(filter(table.step.accepts, table.playback.view.legal_moves())))
        else:
            driver.click("next")
        driver.until(lambda: not table.step_done and table.playback.is_settled)
    driver.click(*(f"card:{card}" for card in table.playback.view.table.hands["yellow"][:2]))
    assert "one by one" in driver.words and "Discard both" not in driver.words


@pytest.mark.parametrize("name", ["elements_puzzle", "multiuniversum_puzzle"])
def test_a_puzzle_leads_to_the_settings_and_back(driver, name):
    SCREENS[name](driver)
    table = driver.scene
    driver.click("speed")
    assert driver.showing == "SettingsDialog"
    driver.click("close")
    assert driver.scene is table


def test_the_last_lesson_left_ends_the_tutorial_and_no_prompt_offers_what_it_refuses(driver):
    SCREENS["elements_lesson"](driver)
    table, settings = driver.scene, driver.app.settings
    settings.tutorials, settings.skipped = {"elements": len(table.tutorial.lessons)}, {"elements": [1]}
    table.go_to(0)
    driver.step(2)
    while driver.scene is table:
        if table.active:
            driver.app.input.pointer = None
            driver.redraw()
            assert "to build on" not in driver.words
            table.play(next(move for move in table.playback.view.legal_moves() if table.step.accepts(move)))
        elif "next" in driver.controls:
            driver.click("next")
        driver.step(5)
        assert table.number == 0
    assert driver.showing == "Graduation"


def test_a_lessons_move_starts_with_the_focus_on_the_marked_transformer(driver):
    driver.click("tutorial:multiuniversum", "next", "card:c21", "prepare", "card:c04", "action")
    assert driver.app.input.focus == "transformer:3"
