"""Whole games and their incidents, through the real event loop."""

import pygame
import pytest
from screens import card_position, edit, elements_attack, elements_review, humans, moves_of

from game import load_rules, make_controller
from game.coach.lessons import load_tutorial
from game.coach.puzzles import load_puzzles
from game.history import Change
from game.setup import HUMAN, Setup
from ui.settings import Settings

GAMES = ("elements", "multiuniversum")


def play_out(d, table, make, player="aprendiz"):
    bot = make_controller(player, table.rules, seed=2)
    while d.showing != "ResultDialog":
        d.until(lambda: table.active or d.showing == "ResultDialog")
        moves, played = table.playback.view.legal_moves(), len(table.match.moves)
        if table.active and [move.kind for move in moves] != ["pass"]:
            move = bot.choose(table.playback.view)
            make(move)
            assert table.match.moves[played].move == move


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_mouse_starts_two_clicks_from_the_menu(driver, game, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 11)
    driver.click(f"play:{game}", "start")
    table = driver.scene
    assert list(table.match.players.values()) == [HUMAN, "aprendiz"]
    play_out(driver, table, driver.make)
    assert all(str(score) in driver.words for score in table.match.result().scores.values())
    driver.click("harder")
    assert list(driver.scene.match.players.values()) == ["journeyman", HUMAN]


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_keyboard(driver, game, monkeypatch):
    def press(*keys):
        for key in keys:
            for _ in range(len(driver.controls) + 2):
                if driver.app.input.by_keyboard and driver.app.input.focus == key:
                    break
                driver.app.input.key(pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0))
            driver.key(pygame.K_RETURN)

    monkeypatch.setattr(driver, "click", press)
    monkeypatch.setattr("secrets.randbits", lambda _: 12)
    press(
        f"play:{game}", *(["short"] if game == "multiuniversum" else ["level:maestro", "strength:water:next"]), "start"
    )
    play_out(driver, driver.scene, driver.make)
    assert driver.app.input.pointer is None


@pytest.mark.parametrize(
    ("place", "hand", "moves"),
    [
        (1, "c01 c02 c04", "search c01, ability c02 3, order, move c04 2"),
        (2, "c01 c02 c05", "ability c01, drop c02, drop c05, pass"),
        (3, "c01 c05 c03", "recycle, ability c05 2 5, seal c03"),
        (4, "c04 c13 c45", "ability c04, tool c13, discard c45"),
        (5, "c03 c02 c45", "ability c03, search c02, pass, keep c02"),
    ],
)
def test_every_kind_of_card_move_can_be_clicked_and_animated(driver, place, hand, moves):
    driver.app.settings.speed = "fast"
    table = driver.sit(card_position("yellow red", hand.split(), lab=25, place=place))
    for index, beginning in enumerate(moves.split(", ")):
        driver.until(lambda: table.active)
        move = [move for move in table.playback.view.legal_moves() if str(move).startswith(beginning)][-1]
        driver.make(move)
        assert table.match.moves[index].move == move
    driver.until(lambda: table.playback.before is None)


def test_arrow_keys_walk_the_board(driver):
    elements_attack(driver)
    driver.key(pygame.K_DOWN, pygame.K_DOWN)
    assert driver.app.input.hot.key == "cell:e5"
    driver.key(pygame.K_RIGHT, pygame.K_LEFT, pygame.K_RETURN)
    assert str(driver.scene.match.moves[0].move) == "e4xe5"


def test_hovering_a_target_says_what_will_be_left(driver):
    elements_attack(driver)
    assert "leaves bronze Fire on e4 and bronze Fire on e5" in driver.words


@pytest.mark.parametrize(
    ("cell", "reason"),
    [("e6", "does not touch"), ("a7", "Fire expands only"), ("g2", "Earth can, and is now picked")],
)
def test_a_refused_click_says_why_and_changes_nothing(driver, cell, reason):
    elements_attack(driver)
    driver.click(f"cell:{cell}")
    assert reason in driver.words
    assert not driver.scene.match.moves


def test_a_move_that_puts_the_player_out_asks_first(driver):
    position = load_rules("elements").start(["fire", "water"]).position()
    position |= {"board": {"e4": ["fire", 1], "e5": ["water", 2]}, "entered": ["fire", "water"], "actions_left": 2}
    table = driver.sit(humans("elements", "fire water", position=position))
    driver.click("cell:e4", "cell:e5", "answer:0")
    assert not table.match.moves
    driver.click("cell:e5", "answer:1")
    assert table.match.result().winners == {"water"}


def test_a_human_with_no_other_move_passes(driver):
    position = load_rules("elements").start(["fire", "water"]).position()
    position |= {"board": {"e2": ["fire", 1], "e8": ["water", 1]}, "entered": ["fire", "water"], "actions_left": 2}
    position["supply"] = dict.fromkeys(position["supply"], 0) | {"water": 3}
    table = driver.sit(humans("elements", "fire water", position=position))
    driver.step(3)
    assert [str(played.move) for played in table.match.moves] == ["pass"]


def test_a_double_click_makes_one_move(driver):
    driver.sit(humans("elements", "fire water"), ["fire@e2", "water@e8"])
    table, spot = driver.scene, driver.where("cell:e3")
    driver.app.now += 1
    for _ in range(2):
        driver.press_at(spot)
    driver.step(3)
    assert len(table.match.moves) == 3 and table.board.choice.selected is None


def test_a_click_during_an_animation_only_hurries_it(driver):
    table = driver.sit(humans("elements", "fire water"), ["fire@e2", "water@e8"])
    driver.app.settings.speed = "slow"
    driver.click("cell:e3")
    assert table.playback.before is not None
    driver.click("cell:d3")
    assert table.playback.before is None and len(table.match.moves) == 3


def test_the_wheel_is_never_a_click(driver):
    table = driver.sit(humans("elements", "fire water"))
    for button in (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN):
        driver.press_at(driver.where("cell:e2"), button)
    driver.step(3)
    assert not table.match.moves


@pytest.mark.parametrize("size", [(1024, 640), (3440, 1440), (3840, 2160), (1100, 1400)])
def test_clicks_land_after_a_resize_in_mid_animation(driver, size):
    table = driver.sit(humans("elements", "fire water"))
    driver.app.settings.speed = "normal"
    driver.click("cell:d2")
    driver.resize(size)
    driver.step(6, 0.1)
    driver.click("cell:f8")
    assert [str(played.move) for played in table.match.moves] == ["fire@d2", "water@f8"]


def test_clicks_land_on_a_high_density_screen(driver, monkeypatch):
    dense = pygame.Surface((2048, 1280))
    monkeypatch.setattr(type(driver.app.window), "surface", dense)
    table = driver.sit(humans("elements", "fire water"))
    x, y = driver.where("cell:f1")
    driver.press_at((x // 2, y // 2))
    driver.step()
    assert str(table.match.moves[0].move) == "fire@f1"


def test_no_single_click_spends_a_card(driver):
    table = driver.sit(card_position("yellow red", ["c04", "c13", "c45"]))
    for key in [key for key in driver.controls if key != "pass"]:
        driver.click(key)
        driver.app.unwind(2)
        table.board.cancel()
        driver.redraw()
    assert not table.match.moves


def test_a_half_made_choice_is_cancelled_step_by_step(driver):
    table = driver.sit(card_position("yellow red", ["c06", "c10", "c45"], place=3))
    driver.click("card:c06", "action")
    driver.key(pygame.K_ESCAPE, pygame.K_ESCAPE)
    assert driver.scene is table and table.board.choice.card is None and not table.match.moves
    driver.key(pygame.K_ESCAPE)
    assert driver.showing == "PauseDialog"


def test_with_two_humans_a_hand_and_its_refill_wait_for_their_owner(driver):
    table = driver.sit(humans("multiuniversum", "yellow red"))
    assert not any(key.startswith("card:") for key in driver.controls)
    driver.click("ready")
    first = table.match.view("yellow").table.hands["yellow"][0]
    driver.click(f"card:{first}", "prepare")
    driver.app.settings.speed = "slow"
    driver.click("pass")
    assert table.playback.before.seat is None and table.playback.view.seat is None
    driver.until(lambda: "ready" in driver.controls)
    assert not any(key.startswith("card:") for key in driver.controls)
    assert "Draws 1 card" in driver.words and "Draws:" not in driver.words


def test_enter_pressed_to_hurry_a_turn_does_not_show_the_next_hand(driver):
    table = driver.sit(humans("multiuniversum", "yellow red"))
    driver.click("ready", "pass")
    driver.key(pygame.K_RETURN, pygame.K_RETURN)
    assert table.playback.view.seat is None
    driver.step(30)
    driver.key(pygame.K_RETURN)
    assert table.playback.view.seat == "red"


def test_handing_a_seat_to_the_computer_does_not_show_the_other_humans_hand(driver):
    table = driver.sit(humans("multiuniversum", "yellow red"), ["pass", "pass"])
    driver.click("menu", "player:yellow:next", "resume")
    assert table.playback.view.seat is None and table.log_reader() is None
    driver.until(lambda: "ready" in driver.controls)
    driver.click("ready", "pass")
    assert table.playback.view.seat == "red"


def test_retrying_a_computers_move_changes_sides_and_keeps_the_advice(driver):
    elements_review(driver)
    review = driver.scene
    seat = review.playback.view.turn
    review.match.changes.append(Change(0, seat, "aprendiz"))
    driver.click("retry")
    match = driver.scene.match
    assert {one: match.players[one] for one in match.players if match.is_human(one)} == {seat: HUMAN}
    assert match.assisted and driver.scene.hint.move == review.judged[len(match.moves)].better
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


def test_undo_is_free_until_a_draw_and_then_asks(driver):
    table = driver.sit(card_position("yellow red", ["c01", "c13", "c45"]))
    driver.click("card:c13", "prepare", "undo")
    assert not table.match.moves and not table.match.assisted
    driver.click("redo", "card:c01", "action", "undo")
    assert driver.showing == "Question"
    driver.click("answer:1")
    assert len(table.match.moves) == 1 and table.match.assisted


def test_a_hint_is_shown_and_marks_the_game(driver):
    elements_attack(driver)
    driver.key(pygame.K_h)
    driver.until(lambda: driver.scene.hint)
    assert driver.scene.match.assisted and "Maestro's hint" in driver.words


def test_computers_can_be_paused_and_skipped(driver):
    driver.app.settings.speed = "slow"
    table = driver.sit(Setup("elements", {"fire": "aprendiz", "water": "random"}, "maestro", seed=1))
    driver.click("pause")
    driver.until(lambda: table.playback.before is None)
    played = len(table.match.moves)
    driver.until(lambda: table.playback.rested > 20)
    assert len(table.match.moves) == played
    driver.click("skip")
    driver.until(lambda: driver.showing == "ResultDialog")


def test_leaving_and_continuing_keeps_the_game(driver):
    driver.sit(humans("elements", "fire water"))
    driver.click("cell:e2", "cell:e8", "menu", "to_menu", "continue")
    assert [str(played.move) for played in driver.scene.match.moves] == ["fire@e2", "water@e8"]


def test_a_dropped_file_opens_and_a_bad_one_is_named(driver, tmp_path):
    driver.sit(humans("elements", "fire water"))
    driver.click("cell:e2", "menu", "to_menu")
    (tmp_path / "notes.yaml").write_text("hello")
    driver.post(pygame.DROPFILE, file=str(tmp_path / "notes.yaml"))
    driver.step(2)
    assert "Cannot be opened" in driver.words
    driver.post(pygame.DROPFILE, file=str(driver.app.library.entries()[0].path))
    driver.step(2)
    assert len(driver.scene.match.moves) == 1


def test_the_pause_menu_hands_a_seat_over_and_gives_up(driver):
    table = driver.sit(humans("elements", "fire water"))
    driver.click("menu", "player:water:next", "player:water:next", "resume")
    assert table.match.players["water"] == "journeyman"
    driver.click("menu", "give_up:fire", "answer:1")
    driver.until(lambda: driver.showing == "ResultDialog")
    assert table.match.result().winners == {"water"} and "Fire gave up" in driver.words


def test_a_failing_plug_in_is_named_and_its_seat_handed_to_a_level(driver, home):
    (home / "players").mkdir()
    source = "from game import ComputerController\nclass Clumsy(ComputerController):\n  def choose(self, view): 1 / 0"
    (home / "players" / "clumsy.py").write_text(source)
    driver.click("play:elements", "strength:water:previous", "start", "cell:e2")
    table = driver.app.scenes[1]
    driver.until(lambda: driver.showing == "Question")
    assert "Clumsy" in driver.words and "ZeroDivisionError" in driver.words
    driver.click("answer:2")
    driver.until(lambda: len(table.match.moves) == 2)


def test_replay_plays_on_as_a_new_game(driver):
    setup = humans("elements", "fire water")
    driver.sit(setup, moves_of(setup, 8))
    driver.click("menu", "to_menu", "library", "replay:0")
    driver.key(pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RIGHT)
    driver.click("play_on", "menu", "to_menu")
    assert sorted(entry.move_count for entry in driver.app.library.entries()) == [3, 8]


def test_set_up_is_remembered_with_a_name_typed_with_accents(driver):
    driver.click("play:elements", "seat:ice", "level:maestro", "name:fire")
    for text in ("Ín", "\u0303", "igo {x}", "!"):
        driver.post(pygame.TEXTINPUT, text=text)
    driver.key(pygame.K_BACKSPACE)
    driver.click("start")
    assert "Your turn, Íñigo {x}" in driver.words
    last = Settings.load().setups["elements"]
    assert (last.players, last.names) == ({"fire": HUMAN, "ice": HUMAN, "water": "maestro"}, {"fire": "Íñigo {x}"})


def test_a_set_up_that_cannot_start_says_why(driver):
    driver.click("play:elements", "seat:water", "start")
    assert driver.showing == "SetupScene" and "At least 2 seats" in driver.words


def test_edited_games_are_used_and_one_click_goes_back(driver, home):
    edit("elements.yaml", "en: Fire", "en: Lava")
    driver.click("play:elements")
    assert "Lava" in driver.words and "Your edited game" in driver.words
    driver.click("files")
    assert "Lava" not in driver.words and "Lava" in (home / "config" / "elements.yaml").read_text("utf-8")
    driver.click("files")
    assert "Lava" in driver.words


def test_faulty_files_are_listed_and_the_originals_offered(driver):
    edit("elements.yaml", "radius: 4", "radius: 40")
    driver.click("play:elements")
    assert "elements.yaml:" in driver.words
    driver.click("answer:2", "start")
    assert driver.scene.rules == load_rules("elements")


def test_settings_apply_at_once_and_are_remembered(driver):
    driver.click("settings", "language:es", "speed:slow", "coaching", "volume")
    stored = Settings.load()
    assert "Ajustes" in driver.words
    assert (stored.language, stored.speed, stored.coaching, stored.volume) == ("es", "slow", True, 0.5)


def test_nothing_is_drawn_while_waiting_for_a_human(driver):
    driver.sit(humans("multiuniversum", "yellow"))
    driver.step(30)
    frame = driver.app.frame
    driver.step(100)
    assert driver.app.frame is frame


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
    assert Settings.load().tutorials[game] == len(load_tutorial(game).lessons)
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
