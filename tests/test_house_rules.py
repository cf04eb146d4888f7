"""Games whose edits changed how they play, and how the library and the statistics treat them."""

import shutil
from dataclasses import replace

import pytest
from matches import SAMPLES
from screens.shelves import library_with_house_rules
from screens.staging import edit, fill_library

from game import load_rules
from game.config import user_config
from game.registry import GAMES
from game.storage import Library
from game.storage.editions import has_house_rules
from game.storage.statistics import bests, medals, statistics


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
        assert found == {"format-1-edited", "format-2-house-rules"}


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
    tips = [driver.app.frame.say(tip) for _, tip in driver.app.frame.offer.tips]
    assert any("earn no medal" in tip for tip in tips) and not any("You have won at" in tip for tip in tips)


def test_the_result_says_that_a_game_had_house_rules(driver):
    library_with_house_rules(driver)
    driver.click("open:0")
    driver.until(lambda: driver.showing == "ResultDialog")
    assert "Result · House rules" in driver.words
