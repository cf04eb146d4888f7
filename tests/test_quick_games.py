"""The records that quick games keep apart from the others."""

import zlib

import pytest
from screens import SCREENS
from screens.figures import write_quick_wins
from screens.staging import edit, fill_library

from game import load_rules
from game.config import user_config
from game.house_rules import QUICK, with_house_rules
from game.storage import Library, summary
from game.storage.editions import is_quick_game
from game.storage.honours import Honour, honours, honours_lost
from game.storage.statistics import bests, medals


@pytest.mark.parametrize(
    ("numbers", "change", "is_quick"),
    [
        ({"radius": QUICK}, None, True),
        ({"radius": QUICK}, ("elements.yaml", "en: Fire", "en: Lava"), True),
        ({"radius": QUICK}, ("levels.yaml", "tokens: 20", "tokens: 6"), False),
        ({"radius": QUICK}, ("levels.yaml", "work: 200000", "work: 1"), False),
        ({"radius": QUICK, "actions": 3}, None, False),
        ({"radius": 5}, None, False),
        ({}, None, False),
    ],
)
def test_a_quick_game_has_no_other_house_rule(home, numbers, change, is_quick):
    if change:
        edit(*change)
    assert is_quick_game(with_house_rules(load_rules("elements", user_config()), numbers)) == is_quick


def test_quick_games_keep_their_own_records_and_earn_no_medal(driver):
    fill_library(driver)
    usual = driver.app.library.entries()
    assert not any(bests(usual, "elements", quick=True))
    write_quick_wins(driver, 3)
    entries = driver.app.library.entries()
    assert (bests(entries, "elements"), medals(entries, "elements")) == (bests(usual, "elements"), {"journeyman"})
    quick = bests(entries, "elements", quick=True)
    assert quick.streak.figure == 3 and all(feat.entry.quick for feat in quick)
    assert honours_lost(entries, [quick.margin.entry]) == ["margin.quick", "score.quick", "streak.quick"]
    first = min((entry for entry in entries if entry.quick), key=lambda entry: entry.date)
    assert list(honours(entries, first)) == [Honour("first_win"), Honour("first", max(first.result.scores.values()))]


def test_a_quick_game_whose_summary_does_not_say_so_is_known_for_one(driver):
    write_quick_wins(driver, 1)
    (path,) = driver.app.library.folder.iterdir()
    body, mark, seal = path.read_bytes().rpartition(summary._MARK)
    line = seal.split(b" ", 2)[2].strip().replace(b',"quick":true', b"")
    assert line not in seal
    path.write_bytes(b"%s%s2): %08x %s\n" % (body, mark, zlib.crc32(body + line), line))
    for _ in ("replayed", "from the index"):
        assert [entry.quick for entry in Library().entries()] == [True]


def test_the_screens_tell_a_quick_game_and_its_records(driver):
    SCREENS["elements_result_with_quick_records"](driver)
    assert "Record: 3 quick games won in a row" in driver.words
    driver.click("to_menu", "library")
    assert driver.words.count("Quick game") == 3 and "House rules" not in driver.words
    driver.click("tab:statistics")
    assert "Records in quick games" in driver.words and driver.words.count("Records") == 1
