"""What a game adds to the player's records, and the solo scores that it is ranked among."""

import json
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest
from screens import SCREENS
from screens.honours import solo_game

from game.messages import Message
from game.storage import Library, summary, write_record
from game.storage.honours import Contest, Honour, honours, honours_lost, solo_tables
from game.storage.summary import Outcome

DEADLY = (("scoring", "deadly"),)


@pytest.fixture
def games(home):
    """Makes solo games of these scores against an automaton's 20, a day apart."""
    write_record(solo_game(None).record(), home / "games" / "solo.yaml")
    (model,) = Library().entries()
    own, automaton = model.players

    def entry(day, score, **more):
        result = Outcome(scores={own: score, automaton: 20}, winners=(own if score > 20 else automaton,))
        return replace(model, path=Path(str(day)), date=model.date + timedelta(day), result=result, **more)

    return lambda *scores: [entry(day, score, **more) for day, (score, more) in enumerate(scores)]


@pytest.fixture
def duels(games):
    """The same against a computer of a level, in place of the automaton."""

    def against(entry, level):
        own, rival = entry.players
        return replace(entry, players={own: "human", rival: level})

    return lambda *played: [
        against(entry, level)
        for entry, (level, _) in zip(games(*((score, {}) for _, score in played)), played, strict=True)
    ]


def test_a_step_up_has_records_of_its_own(duels):
    entries = duels(("aprendiz", 40), *(("maestro", score) for score in (10, 15, 22, 18, 25, 0, 41)))
    assert [list(honours(entries, entry)) for entry in entries] == [
        [Honour("medal")],
        [],
        [Honour("level_score", 15)],
        [Honour("medal"), Honour("level_score", 22)],
        [],
        [Honour("level_score", 25), Honour("level_margin", 5)],
        [],
        [Honour("score", 41), Honour("margin", 21)],
    ]


def test_a_deletion_warns_of_a_record_at_one_level(duels):
    entries = duels(("aprendiz", 40), ("maestro", 10), ("maestro", 15))
    assert (honours_lost(entries, entries[1:2]), honours_lost(entries, entries[2:])) == ([], ["level"])


def test_the_statistics_replay_the_record_of_a_level(driver):
    SCREENS["statistics_of_records_by_level"](driver)
    assert "score.quick:maestro:elements" not in driver.controls
    driver.click("score.quick:journeyman:elements")
    assert "journeyman" in driver.scene.match.players.values()


def test_each_game_has_the_honours_of_its_own_day(games):
    entries = games(*((score, {}) for score in (-1, 10, 25, 15, 22, 30, 30)))
    assert [list(honours(entries, entry)) for entry in entries] == [
        [],
        [Honour("solo_first", 10)],
        [Honour("medal"), Honour("solo_best", 25, 10)],
        [Honour("solo_rank", 2, 25)],
        [Honour("solo_rank", 2, 25)],
        [Honour("solo_best", 30, 25), Honour("streak", 2)],
        [Honour("solo_equal", 30, 30), Honour("streak", 3)],
    ]


@pytest.mark.parametrize("apart", [{"assisted": True}, {"house_rules": True}, {"branched_at": 3}])
def test_help_house_rules_and_branches_earn_nothing(games, apart):
    entries = games((10, {}), (40, apart))
    assert not list(honours(entries, entries[1]))


def test_solo_scores_compare_only_at_one_level_and_variant(games):
    entries = games((30, {}), (8, {"level": "maestro"}), (5, {"variants": DEADLY}), (31, {}))
    tables = solo_tables(entries, "multiuniversum")
    assert [(contest, [one.score for one in scores]) for contest, scores in tables.items()] == [
        (Contest("maestro"), [8]),
        (Contest("journeyman"), [31, 30]),
        (Contest("journeyman", DEADLY), [5]),
    ]


@pytest.mark.parametrize("is_indexed", [False, True])
def test_a_solo_game_whose_summary_lacks_its_variants_is_replayed_for_them(home, is_indexed):
    path = home / "games" / "solo.yaml"
    write_record(solo_game(None, options={"scoring": "deadly"}).record(), path)
    data = path.read_bytes()
    body, untold = data[: data.rindex(b"# For")], summary.seal_of(data).model_copy(update={"variants": None})
    path.write_bytes(summary.sealed(body, untold))
    if is_indexed:
        Library().entries()
        index = json.loads((home / "cache" / "library.json").read_text())
        del index["games"]["solo.yaml"][1]["variants"]
        (home / "cache" / "library.json").write_text(json.dumps(index))
    assert [entry.variants for entry in Library().entries()] == [DEADLY]


def test_the_result_names_its_honours(driver):
    SCREENS["result_of_six_with_three_honours"](driver)
    assert all(words in driver.words for words in ("2 wins in a row", "Record score: 11", "Widest win: by 4"))


def test_an_honour_without_room_gives_way_to_those_before_it(driver):
    SCREENS["elements_result_with_the_longest_honours"](driver)
    assert "Widest quick-game win at Journeyman" in driver.words
    driver.scene.honours[0] = (
        "first_win",
        Message("honour.first_win.quick", level="a level with a long name of its own"),
    )
    driver.redraw()
    assert "Best quick game at" in driver.words and "Widest quick-game win" not in driver.words


def test_solo_set_up_gives_the_score_to_beat_for_what_is_chosen(driver):
    SCREENS["solo_setup_with_a_score_to_beat"](driver)
    (entry,) = driver.app.library.entries()
    assert f"Your best at this level and variant: {entry.result.scores['blue']}." in driver.words
    driver.click("short")
    assert "Your best" not in driver.words


def test_a_solo_rematch_gives_the_score_to_beat(driver):
    SCREENS["result_of_a_solo_record"](driver)
    score = driver.scene.result.scores["blue"]
    driver.click("rematch")
    assert f"Your best at this level and variant: {score}." in driver.words


@pytest.mark.parametrize(
    ("scores", "deleted", "lost"),
    [
        ((5, 10), [0], []),
        ((5, 10), [1], ["score", "solo"]),
        ((10, 10), [0], []),
        ((10, 10), [0, 1], ["score", "solo"]),
        ((-1,), [0], []),
        ((10, 25), [1], ["margin", "medal", "score", "solo", "streak"]),
        ((25, 10, 30), [0], []),
        ((25, 30), [0], ["streak"]),
    ],
)
def test_a_deletion_costs_the_honours_that_no_other_game_upholds(games, scores, deleted, lost):
    entries = games(*((score, {}) for score in scores))
    assert honours_lost(entries, [entries[index] for index in deleted]) == lost


def test_the_library_warns_before_it_deletes_a_record(driver):
    SCREENS["library_delete_of_a_record"](driver)
    assert (
        "You will lose your widest win, a medal, your best score, a solo record and your longest streak."
        in driver.words
    )
