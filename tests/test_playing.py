"""Whole games and their incidents, through the real event loop."""

import math
from dataclasses import replace

import pygame
import pytest
from screens.staging import card_position, finish, humans
from screens.tables import (
    elements_attack,
    elements_two_warnings,
)

from game import load_rules, make_controller
from game.match import Match
from game.messages import Message
from game.multiuniversum.moves import PASS
from game.setup import HUMAN, Setup
from tests.positions import elements
from ui.scenes.game import open_table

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
                driver.app.input.key(pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0), 0)
            driver.key(pygame.K_RETURN)

    monkeypatch.setattr(driver, "click", press)
    monkeypatch.setattr("secrets.randbits", lambda _: 12)
    press(
        f"play:{game}", *(["short"] if game == "multiuniversum" else ["level:maestro", "strength:water:next"]), "start"
    )
    play_out(driver, driver.scene, driver.make)
    assert driver.app.input.pointer is None


def test_hovering_a_target_says_what_will_be_left(driver):
    elements_attack(driver)
    assert "would leave bronze Fire on e4 and bronze Fire on e5" in driver.words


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


def between_allies(driver, seats):
    position = load_rules("elements").start(seats.split()).position()
    board = {"e2": ["fire", 1], "e8": ["water", 1], "e4": ["lightning", 1], "e5": ["earth", 1]}
    position |= {"board": board, "entered": ["fire", "water", "lightning", "earth"], "actions_left": 2}
    return driver.sit(humans("elements", seats, position=position))


def test_a_click_that_would_attack_ones_own_ally_asks_first_and_may_select_it(driver):
    table = between_allies(driver, "fire water")
    driver.click("cell:e4", "cell:e5")
    assert "Both stacks belong to your allies" in driver.words
    driver.click("answer:1")
    assert (table.match.moves, table.board.choice.selected) == ([], "e5")
    driver.click("cell:e4", "answer:2")
    assert str(table.match.moves[0].move) == "e5xe4"


def test_an_attack_on_an_ally_is_made_at_once_if_it_is_dragged_or_the_ally_is_a_rival(driver):
    table = between_allies(driver, "fire water")
    driver.carry("cell:e4", "cell:e5")
    assert len(table.match.moves) == 1
    table = between_allies(driver, "fire earth water")
    driver.click("cell:e4", "cell:e5")
    assert len(table.match.moves) == 1


def test_a_human_with_no_other_move_passes(driver):
    position = load_rules("elements").start(["fire", "water"]).position()
    position |= {"board": {"e2": ["fire", 1], "e8": ["water", 1]}, "entered": ["fire", "water"], "actions_left": 2}
    position["supply"] = dict.fromkeys(position["supply"], 0) | {"water": 3}
    table = driver.sit(humans("elements", "fire water", position=position))
    driver.step(3)
    assert [str(played.move) for played in table.match.moves] == ["pass"]


def test_undo_is_free_until_a_draw_and_then_asks(driver):
    table = driver.sit(card_position("yellow red", ["c01", "c13", "c45"]))
    driver.click("card:c13", "prepare", "undo")
    assert not table.match.moves and not table.match.assisted
    driver.click("redo", "card:c01", "action", "undo")
    assert driver.showing == "Question"
    driver.click("answer:1")
    assert len(table.match.moves) == 1 and table.match.assisted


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


def test_the_pause_menu_hands_a_seat_over_and_gives_up(driver):
    table = driver.sit(humans("elements", "fire water"))
    driver.click("menu", "player:water:next", "player:water:next", "resume")
    assert table.match.players["water"] == "journeyman"
    driver.click("menu", "give_up:fire", "answer:1")
    driver.until(lambda: driver.showing == "ResultDialog")
    assert table.match.result().winners == {"water"} and "Fire gave up" in driver.words
    assert driver.app.frame.say(table.outcome_words()) == "Water wins, as Fire gave up"


def test_the_status_line_does_not_list_several_who_gave_up(driver):
    table = driver.sit(humans("elements", "fire ice wind"))
    table.give_up("fire")
    table.give_up("ice")
    driver.until(lambda: driver.showing == "ResultDialog")
    assert driver.app.frame.say(table.outcome_words()) == "Wind wins, as the others gave up"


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


@pytest.mark.parametrize("is_at_home", [True, False])
def test_a_continued_game_offers_its_plug_in_again_only_from_the_players_own_folder(driver, home, tmp_path, is_at_home):
    source = "from game import ComputerController\nclass First(ComputerController):\n  def choose(self, view): return "
    (home / "players").mkdir()
    (tmp_path / "mine.py").write_text(source + "1 / 0")
    if is_at_home:
        (home / "players" / "mine.py").write_text(source + "view.legal_moves()[0]")
    driver.sit(Setup("elements", {"fire": "human", "water": f"{tmp_path / 'mine.py'}:First"}), ["fire@e2"])
    driver.app.unwind()
    driver.step()
    driver.click("continue")
    table = driver.app.scenes[1]
    driver.until(lambda: driver.showing == "Question")
    assert "Who plays this seat?" in driver.words and ("Seat it again" in driver.words) == is_at_home
    driver.click("answer:1")
    driver.until(lambda: len(table.match.moves) == 2)
    assert table.match.players["water"] == (f"{home / 'players' / 'mine.py'}:First" if is_at_home else "aprendiz")


def test_nothing_is_drawn_while_waiting_for_a_human(driver):
    driver.sit(humans("multiuniversum", "yellow"))
    driver.step(30)
    frame = driver.app.frame
    driver.step(100)
    assert driver.app.frame is frame


def test_not_your_turn_is_taken_down_when_it_is(driver):
    table = driver.sit(Setup("elements", {"fire": "aprendiz", "water": HUMAN}, seed=1))
    table.refuse_waiting()
    driver.app.notice = driver.app.notice._replace(until=math.inf)
    driver.until(lambda: table.active)
    assert driver.app.notice is None


def test_letting_go_of_a_stack_picks_an_element_that_can_be_placed(driver):
    position = load_rules("elements").start(["fire", "water"]).position()
    position |= {"board": {"e2": ["fire", 1], "e8": ["water", 1]}, "entered": ["fire", "water"], "actions_left": 2}
    position["supply"] |= {"fire": 0, "lightning": 0}
    table = driver.sit(humans("elements", "fire water", position=position))
    driver.click("cell:e2")
    driver.key(pygame.K_ESCAPE)
    assert table.board.choice.element == "earth"


def test_the_top_line_tells_what_a_computer_is_doing(driver):
    driver.app.settings.speed = "normal"
    table = driver.sit(card_position("yellow red", ["c04"]))
    table.play(PASS)
    driver.until(lambda: table.playback.ply > 1)
    told = driver.app.frame.say(table.presentation.narrate(table.playback.view)[0])
    assert driver.words.startswith("Red to play") and told in driver.words.split("María")[0]


def test_a_game_among_humans_offers_no_rematch_at_another_level(driver):
    finish(driver, humans("elements", "fire water", level="journeyman"), "random")
    assert {"rematch", "easier", "harder"} & set(driver.controls) == {"rematch"}


def test_a_result_explains_a_total_that_comes_of_unused_tools_alone(driver):
    match = Match(load_rules("multiuniversum"), card_position("yellow red", ["c13"], lab=2))
    match.give_up("yellow")
    open_table(driver.app, match)
    driver.until(lambda: driver.showing == "ResultDialog")
    assert "Unused tools" in driver.words and "Portal points" not in driver.words


def test_a_number_of_players_keeps_the_humans_and_spreads_the_computers(driver):
    driver.click("play:elements", "count:3")
    assert driver.scene.players == {"fire": HUMAN, "ice": "aprendiz", "wind": "aprendiz"}
    driver.click("seat:earth", "count:6", "count:2")
    assert driver.scene.players == {"fire": HUMAN, "earth": HUMAN}


def test_the_pause_menu_warns_that_a_computers_win_is_not_the_players(driver):
    driver.sit(humans("elements", "fire water"))
    driver.click("menu")
    assert "the win is not yours" not in driver.words
    driver.click(next(key for key in driver.controls if key.startswith("player:fire")))
    assert "the win is not yours" in driver.words


def test_a_rematch_keeps_the_strength_that_a_computer_was_last_given(driver):
    setup = Setup("elements", {"fire": HUMAN, "water": "maestro"}, seed=3)
    finish(driver, setup, "random", relieved=["fire", "water"])
    assert "Rematch against Maestro" in driver.words
    driver.click("rematch")
    assert driver.scene.match.setup.players == {"fire": HUMAN, "water": "journeyman"}


def test_the_menu_of_a_finished_game_goes_back_to_the_table(driver):
    finish(driver, humans("elements", "fire water"), "random")
    driver.click("see_table", "menu", "resume")
    driver.step(30)
    assert driver.showing == "GameScene"


@pytest.mark.parametrize(("seats", "told"), [("fire water", "the game ends"), ("fire ice wind", "others play on")])
def test_giving_up_says_beforehand_whether_the_game_ends(driver, seats, told):
    table = driver.sit(humans("elements", seats))
    driver.click("menu", "give_up:fire")
    assert told in driver.words
    driver.click("answer:1")
    assert (table.match.turn is None) == (told == "the game ends")


@pytest.mark.parametrize("way_out", [["resume"], ["to_menu"], ["give_up:fire", "answer:1"]])
def test_a_change_of_seats_holds_however_the_pause_menu_is_left(driver, way_out):
    match = driver.sit(humans("elements", "fire ice wind")).match
    driver.click("menu")
    driver.scene.players["wind"] = "maestro"
    driver.click(*way_out)
    assert match.players["wind"] == "maestro"
    assert match.given_up == ({"fire"} if len(way_out) > 1 else set())


def test_the_focus_passes_from_one_human_to_the_next(driver):
    driver.sit(humans("elements", "fire water"))
    driver.key(pygame.K_TAB, pygame.K_RETURN)
    driver.step(20)
    driver.key(pygame.K_RETURN)
    assert [played.seat for played in driver.scene.match.moves] == ["fire", "water"]


def test_a_result_names_both_levels_of_a_computer_that_was_changed(driver):
    finish(driver, Setup("elements", {"fire": HUMAN, "water": "maestro"}, seed=3), "random", relieved=["fire", "water"])
    assert "Maestro, then Journeyman" in driver.words


@pytest.mark.parametrize("refusal", ["illegal.not_your_turn", "illegal.over"])
def test_a_refusal_in_a_games_last_moments_makes_way_for_the_result(driver, refusal):
    table = driver.sit(humans("elements", "fire water"))
    table.give_up("water")
    driver.app.refuse(Message(refusal))
    driver.until(lambda: driver.showing == "ResultDialog")
    assert driver.app.notice is None


def test_every_coaching_mark_on_the_table_is_explained(driver):
    elements_two_warnings(driver)
    assert {point for point, _ in driver.scene.marks()} == {"cell:e4", "cell:h3"}
    assert "wipe out Fire" in driver.words and "wipe out your ally Earth" in driver.words
    driver.hint()
    assert "Maestro's hint" in driver.words and "wipe out your ally Earth" in driver.words


def test_a_warning_calls_a_rival_by_name_and_an_element_by_its_own(driver):
    position, driver.app.settings.coaching = elements(e4="fire 1", e5="water 3").position(), True
    driver.sit(humans("elements", "fire water", position=position, names={"fire": "Ana", "water": "Inés {0}"}))
    assert "Inés {0} could wipe out Fire next turn" in driver.words


def test_the_last_human_is_not_asked_to_show_a_hand_that_is_on_show(driver):
    table = driver.sit(humans("multiuniversum", "yellow red blue", level="aprendiz"))
    table.show_hand()
    table.hand_over("red", "aprendiz")
    table.give_up("blue")
    table.play(PASS)
    driver.until(lambda: len(table.match.moves) > 2 and table.match.turn == "yellow" and table.playback.is_settled)
    assert table.active


@pytest.mark.parametrize("count", [0, 1])
def test_restart_promises_the_library_only_a_game_that_is_in_it(driver, count):
    table = driver.sit(humans("elements", "fire water"))
    for move in table.playback.view.legal_moves()[:count]:
        driver.make(move)
    driver.click("menu", "restart")
    is_promised = "stays in the library" in driver.words
    driver.app.unwind()
    assert is_promised == bool(driver.app.library.entries()) == bool(count)


def test_the_status_line_and_the_result_name_the_automaton_alike(driver):
    table = driver.sit(humans("multiuniversum", "yellow"))
    table.give_up("yellow")
    driver.until(lambda: driver.showing == "ResultDialog")
    assert "The automaton wins" in driver.words
    assert driver.app.frame.say(table.outcome_words()) == "The automaton wins, as Yellow gave up"


def test_the_result_says_why_one_who_gave_up_stands_below_a_lower_score(driver):
    position = elements("fire ice wind", e2="fire 1", e3="fire 1", h5="ice 1", b8="wind 1", supply=0).position()
    table = driver.sit(replace(humans("elements", "fire ice wind"), position=position))
    table.give_up("fire")
    while table.match.turn:
        driver.until(lambda: table.active or table.match.turn is None)
        driver.click(*["pass"] * table.active)
    driver.until(lambda: driver.showing == "ResultDialog")
    assert "Whoever gave up comes last." in driver.words


@pytest.mark.parametrize(
    ("game", "players", "notes"),
    [
        ("elements", {"fire": HUMAN, "water": "journeyman"}, ["20 tokens per element", "10 tokens per element"]),
        ("multiuniversum", {"blue": HUMAN}, ["The automaton takes 1 tool", "The automaton takes 3 tools"]),
    ],
)
def test_a_rematch_at_another_level_says_which_rule_changes_with_it(driver, game, players, notes):
    finish(driver, Setup(game, players, seed=3, level="journeyman"), "random")
    assert all(note in driver.words for note in notes)
