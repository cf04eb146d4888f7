"""House rules: choosing them at set-up, and how the library and the statistics treat a game that had any."""

import shutil
from dataclasses import replace

import pytest
from matches import SAMPLES
from screens.shelves import library_with_house_rules
from screens.staging import edit, fill_library, humans, moves_of
from screens.studies import multiuniversum_result_with_house_rules

from game import load_rules
from game.config import user_config
from game.house_rules import DIALS, differences, with_house_rules
from game.registry import GAMES
from game.setup import Setup
from game.storage import Library
from game.storage.editions import has_house_rules, has_more_than_dials
from game.storage.statistics import bests, medals, statistics
from ui.settings import LastSetup, Settings


@pytest.mark.parametrize(
    ("file", "old", "new", "game"),
    [
        ("elements.yaml", "radius: 4", "radius: 5", "elements"),
        ("elements.yaml", "en: Fire", "en: Lava", None),
        ("elements.yaml", "#e8542f", "#ff0000", None),
        ("cards.yaml", "tools/prism.png", "mine.png", None),
        ("cards.yaml", "unused_tool: -1", "unused_tool: 1", "multiuniversum"),
        ("levels.yaml", "tokens: 20", "tokens: 6", "elements"),
        ("levels.yaml", "automaton_draws: 3", "automaton_draws: 0", "multiuniversum"),
        ("levels.yaml", "work: 200000", "work: 1", "elements"),
        ("levels.yaml", "en: Maestro", "en: Master", None),
    ],
)
def test_only_an_edit_that_changes_play_makes_house_rules_and_only_of_its_game(home, file, old, new, game):
    edit(file, old, new)
    assert {one for one in GAMES if has_house_rules(load_rules(one, user_config()))} == {game} - {None}


def test_an_edited_game_of_an_earlier_release_is_known_for_one(home):
    shutil.copytree(SAMPLES / "records", home / "games")
    for _ in ("replayed", "from the index"):
        found = {entry.path.stem for entry in Library().entries() if entry.house_rules}
        assert found == {"format-1-edited", "format-2-house-rules", "format-2-quick"}


def test_house_rules_count_as_played_and_set_no_record(driver):
    fill_library(driver)
    entries = driver.app.library.entries()
    edited = [replace(entry, house_rules=True) for entry in entries]
    assert statistics(edited).rows == statistics(entries).rows
    assert medals(entries, "elements") == {"journeyman"} and all(bests(entries, "elements"))
    assert not medals(edited, "elements") and not any(bests(edited, "elements"))
    assert statistics(entries).best_solo and not statistics(edited).best_solo


def test_the_library_labels_house_rules_and_the_medal_says_why_it_is_not_won(driver):
    library_with_house_rules(driver)
    assert driver.words.count("House rules") == 2
    driver.click("tab:statistics")
    tips = driver.tips
    assert any("earn no medal" in tip for tip in tips) and not any("You have won at" in tip for tip in tips)
    assert "Records, without house rules" in driver.words


def test_the_result_says_that_a_game_had_house_rules(driver):
    library_with_house_rules(driver)
    driver.click("open:0")
    driver.until(lambda: driver.showing == "ResultDialog")
    assert "House rules: edited cards, elements or levels" in driver.words


def test_the_result_names_the_house_rules(driver):
    multiuniversum_result_with_house_rules(driver)
    assert "House rules: 4 actions a turn, a hand of 5 cards and an end at 2 empty stacks" in driver.words


@pytest.mark.parametrize(("game", "dial"), [(game, dial) for game in DIALS for dial in DIALS[game]])
def test_every_number_on_a_dial_makes_a_game_that_the_computer_plays_to_its_end(game, dial):
    usual = load_rules(game)
    for value in dial.values:
        rules, is_usual = with_house_rules(usual, {dial.key: value}), value == dial.value_in(usual)
        assert differences(rules, usual) == ({} if is_usual else {dial.key: value})
        assert (rules == usual, has_house_rules(rules)) == (is_usual, not is_usual)
        setup = humans(game, " ".join(rules.seats[::3]))
        assert len(moves_of(setup, 2000, rules)) < 2000


def test_house_rules_chosen_at_set_up_are_played_saved_and_remembered(driver):
    driver.click("play:elements", "house_rules", "radius:5", "actions:3", "done")
    assert "House rules: 85 cells and 3 actions a turn." in driver.words
    driver.click("start")
    rules = driver.scene.match.rules
    assert (rules.board.radius, rules.definitions.turn.actions) == (5, 3)
    assert Settings.load().setups["elements"].house_rules == {"radius": 5, "actions": 3}
    driver.make(driver.scene.match.view("fire").legal_moves()[0])
    driver.app.unwind()
    driver.step()
    (entry,) = driver.app.library.entries()
    assert entry.house_rules and driver.app.library.open(entry.path).record.rules == rules
    driver.click("library")
    driver.until(lambda: any("85 cells" in tip for tip in driver.tips))
    driver.click("back", "play:elements")
    assert driver.scene.rules == rules
    driver.click("house_rules", "usual", "done", "start")
    assert driver.scene.match.rules == load_rules("elements")
    assert Settings.load().setups["elements"].house_rules == {}


def test_house_rules_lie_over_an_edited_file_and_offer_its_number(driver):
    edit("elements.yaml", "actions: 2", "actions: 7")
    edit("elements.yaml", "en: Fire", "en: Lava")
    driver.click("play:elements", "house_rules", "radius:3", "actions:1", "actions:7", "done")
    assert "House rules: a quick game on 31 cells." in driver.words and "Lava" in driver.words
    driver.click("files")
    assert differences(driver.scene.rules, load_rules("elements")) == {"radius": 3}


def test_a_hand_that_the_deck_cannot_deal_is_refused_with_the_cause_and_never_remembered(driver):
    edit("cards.yaml", "open_discards: 5", "open_discards: 30")
    numbers = {"hand": 5, "actions": 4, "empty_stacks": 99, "dice": 1}
    driver.app.settings.setups["multiuniversum"] = LastSetup({"yellow": "human"}, house_rules=numbers)
    driver.click("play:multiuniversum", "house_rules", "hand:4")
    assert "too small to deal 5 hands of 4" in driver.words
    assert differences(driver.scene.rules, driver.scene.usual) == {"actions": 4}


@pytest.mark.parametrize(("radius", "tokens"), [(3, [11, 8, 6]), (4, [20, 15, 10]), (6, [44, 33, 22])])
def test_the_tokens_follow_the_board_whatever_was_chosen_before(driver, radius, tokens):
    driver.click("play:elements", "house_rules", "radius:3", "radius:5", "actions:1", f"radius:{radius}", "done")
    assert [level.tokens for level in driver.scene.rules.levels.values()] == tokens
    assert f"each element {tokens[0]} tokens" in driver.words


@pytest.mark.parametrize(
    ("numbers", "words"),
    [({}, "House rules: edited"), ({"hand": 4}, "House rules: a hand of 4 cards and edited files.")],
)
def test_the_pause_menu_names_house_rules(driver, numbers, words):
    driver.sit(humans("multiuniversum", "yellow"))
    driver.click("menu")
    assert "House rules" not in driver.words
    edit("cards.yaml", "unused_tool: -1", "unused_tool: 0")
    rules = with_house_rules(load_rules("multiuniversum", user_config()), numbers)
    driver.sit(humans("multiuniversum", "yellow"), rules=rules)
    driver.click("menu")
    assert words in driver.words


@pytest.mark.parametrize(("game", "dial"), [(game, dial) for game in DIALS for dial in DIALS[game]])
def test_a_dial_alone_is_not_taken_for_an_edited_file(game, dial):
    assert not has_more_than_dials(with_house_rules(load_rules(game), {dial.key: dial.values[0]}))


@pytest.mark.parametrize(("way_out", "is_kept"), [("done", True), ("cancel", False), ("close", False)])
def test_only_ok_keeps_what_was_chosen_in_the_dialog(driver, way_out, is_kept):
    driver.click("play:elements", "house_rules", "radius:3", way_out)
    assert ("31 cells" in driver.words) == is_kept


def test_the_library_and_the_statistics_call_a_level_what_the_player_does(driver):
    edit("levels.yaml", "en: Journeyman", "en: Adept")
    table = driver.sit(
        Setup("elements", {"fire": "human", "water": "journeyman"}),
        ["fire@e2"],
        load_rules("elements", user_config()),
    )
    table.give_up("fire")
    driver.app.unwind()
    driver.step()
    driver.click("library")
    for _ in ("games", "statistics"):
        driver.step(10)
        assert "Adept" in driver.words and "Journeyman" not in driver.words
        driver.click("tab:statistics")


@pytest.mark.parametrize(("numbers", "is_at_stake"), [({}, True), ({"radius": 3}, True), ({"radius": 5}, False)])
def test_the_question_before_a_hint_speaks_of_a_streak_only_if_a_loss_would_end_it(driver, numbers, is_at_stake):
    rules = with_house_rules(load_rules("elements"), numbers)
    driver.sit(Setup("elements", {"fire": "human", "water": "aprendiz"}), rules=rules)
    driver.click("hint")
    assert driver.showing == "Question" and ("streak" in driver.words) == is_at_stake


def test_quick_game_picks_the_smallest_board_and_keeps_the_other_house_rules(driver):
    driver.click("play:elements", "house_rules", "actions:3", "done", "quick")
    assert "House rules: a quick game on 31 cells and 3 actions a turn." in driver.words
    driver.click("quick")
    assert "House rules: 3 actions a turn." in driver.words
    driver.click("quick", "start")
    assert len(driver.scene.rules.board.cells) == 31


def test_no_quick_game_is_offered_where_the_board_is_already_the_smallest(driver):
    edit("elements.yaml", "radius: 4", "radius: 3")
    driver.click("play:elements")
    assert "start" in driver.controls and "quick" not in driver.controls
