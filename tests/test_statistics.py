"""The statistics, and the figures that they draw on."""

from dataclasses import replace
from datetime import timedelta

import pygame
import pytest
from screens import SCREENS
from screens.shelves import crowd_library
from screens.staging import fill_library, humans

from game import load_rules
from game.match import Match
from game.setup import Setup
from game.storage import Library, read_record, write_record
from game.storage.statistics import bests, level_of, recent_form, scored_games, statistics, tallies
from game.storage.summary import Outcome
from ui.scenes.shelf_parts import is_a_shared_win


def test_recent_form_is_the_last_results_in_order(driver):
    fill_library(driver)
    entries = driver.app.library.entries()
    won = next(entry for entry in entries if entry.game == "elements" and entry.result)
    lost = replace(won, humans=("fire",), result=Outcome(scores=won.result.scores, winners=("water",)))
    games = (won, lost, won, won, replace(lost, assisted=True), replace(lost, result=None))
    dated = [replace(entry, date=won.date + timedelta(days)) for days, entry in enumerate(games)]
    assert [good for _, good in recent_form(dated, "elements", 3)] == [True, True, False]


def test_the_statistics_show_results_and_progress(driver):
    fill_library(driver)
    driver.app.settings.tutorials["elements"] = 2
    driver.app.settings.puzzles["elements"] = ["no longer shipped"]
    driver.click("library", "tab:statistics")
    for words in ("100% Win rate", "Journeyman 1 of 1", "Journeyman 0 of 1", "Widest win +2", "2 of 9 Tutorial"):
        assert words in driver.words
    driver.key(pygame.K_PAGEDOWN)
    driver.step(10)
    assert driver.words.count("0 of 48 Puzzles") == 2


def test_a_game_is_filed_under_its_strongest_computer_and_humans_alone_win_nothing(driver):
    fill_library(driver)
    won = next(entry for entry in driver.app.library.entries() if entry.game == "elements" and entry.result)
    games = [replace(won, level="maestro"), replace(won, humans=("fire", "water"))]
    assert [(row.level, row.played) for row in statistics(games).rows] == [("human", 1), ("journeyman", 1)]
    assert [entry for entry, _ in recent_form(games, "elements", 5)] == games[:1]
    assert [row.won for row in statistics([replace(won, players=won.players | {"fire": "aprendiz"})]).rows] == [0]


def test_many_games_are_broken_down_and_the_branches_are_said_to_be_left_out(driver):
    crowd_library(driver)
    driver.click("library")
    assert "Assisted Branch after move 24" in driver.words and "Branch from the start" in driver.words
    driver.click("tab:statistics")
    assert "(you have 2)" in driver.words and driver.words.count("Played (4 assisted) 29") == 2
    assert "Best solo scores" in driver.words
    driver.key(pygame.K_PAGEDOWN, pygame.K_PAGEDOWN)
    for words in ("Aprendiz 2 players 6 of 7 86%", "Journeyman Solo 0 of 5 0%"):
        assert words in driver.words


def test_records_are_set_without_help_and_outside_branches(driver):
    fill_library(driver)
    base = next(entry for entry in driver.app.library.entries() if entry.game == "elements" and entry.result)

    def duel(own, rival, **more):
        winners = ("fire" if own > rival else "water",)
        return replace(base, result=Outcome(scores={"fire": own, "water": rival}, winners=winners), **more)

    games = (
        *(duel(5, 4), duel(30, 0, assisted=True), duel(0, 1, branched_at=0), duel(6, 1), duel(1, 2, assisted=True)),
        *(duel(9, 12), duel(40, 0, branched_at=5), duel(9, 8), duel(3, 2), duel(50, 0, humans=("fire", "water"))),
    )
    dated = [replace(entry, date=base.date + timedelta(days)) for days, entry in enumerate(games)]
    assert bests(dated[::-1], "elements") == ((2, dated[3]), (9, dated[5]), (5, dated[3]))
    assert bests(dated, "multiuniversum") == (None, None, None)


def test_a_record_opens_the_replay_of_its_game(driver):
    fill_library(driver)
    driver.click("library", "tab:statistics", "margin:elements")
    assert (driver.showing, driver.scene.match.result().scores) == ("ReplayScene", {"fire": 9, "water": 7})


def test_a_level_that_was_met_only_with_help_says_so(driver):
    fill_library(driver)
    for entry in driver.app.library.entries():
        write_record(replace(read_record(entry.path), assisted=True), entry.path)
    driver.click("library", "tab:statistics")
    for tile in ("Assisted only", "No wins"):
        assert driver.words.count(f"Aprendiz No wins Journeyman {tile} Maestro No wins") == 1


def test_only_a_game_that_the_statistics_count_is_said_to_leave_them(driver):
    fill_library(driver)
    driver.click("library")
    warned = []
    for index, entry in enumerate(driver.app.library.entries()):
        driver.click(f"delete:{index}")
        warned.append(("from the statistics too" in driver.words, entry.result is not None))
        driver.click("answer:0")
    assert set(warned) == {(True, True), (False, False)}


def test_an_assisted_game_among_humans_is_counted_as_assisted(driver):
    table = driver.sit(humans("elements", "fire water"))
    table.match.mark_assisted()
    table.give_up("water")
    driver.app.unwind()
    driver.step(2)
    driver.click("library", "tab:statistics")
    assert "Played (1 assisted)" in driver.words and "against the computer Won" in driver.words


def test_games_among_humans_are_tallied_by_name_whatever_its_case_or_seat(driver):
    for names, loser in (({"fire": "Ana"}, "water"), ({"fire": "Luis", "water": "ANA"}, "fire"), ({}, "fire")):
        driver.sit(humans("elements", "fire water", names=names)).give_up(loser)
        driver.app.unwind()
    driver.sit(humans("elements", "fire water", names={"fire": "Ana"}), ["fire@e2"])  # unfinished
    driver.app.unwind()
    found = tallies(driver.app.library.entries(), "elements")
    told = [(driver.app.frame.say(one.name).title(), one.won, one.played) for one in found]
    assert told[:2] == [("Ana", 2, 2), ("Water", 1, 2)] and sorted(told[2:]) == [("Fire", 0, 1), ("Luis", 0, 1)]


def test_a_solo_game_left_to_the_computer_sets_no_best_score(driver):
    driver.sit(Setup("multiuniversum", {"yellow": "human"}, seed=1), ["pass"]).hand_over("yellow", "aprendiz")
    driver.redraw()
    driver.click("skip")
    driver.until(lambda: driver.showing == "ResultDialog")
    driver.app.unwind()
    found = statistics(driver.app.library.entries())
    assert [row.played for row in found.rows] == [1] and not found.best_solo


def test_a_win_by_no_points_is_not_the_widest(driver):
    fill_library(driver)
    won = next(entry for entry in driver.app.library.entries() if entry.game == "elements" and entry.result)
    level = replace(won, result=Outcome(scores={"fire": 5, "water": 5}, winners=("fire", "water")))
    assert bests([level], "elements").margin is None


@pytest.mark.parametrize("points", [-3, 0, 1])
def test_only_a_score_above_nothing_is_a_record(driver, points):
    fill_library(driver)
    game = next(entry for entry in driver.app.library.entries() if entry.game == "elements" and entry.result)
    lost = replace(game, result=Outcome(scores={"fire": points, "water": 5}, winners=("water",)))
    assert bests([lost], "elements").score == ((1, lost) if points == 1 else None)


def test_a_best_solo_score_that_was_a_loss_says_so(driver):
    SCREENS["statistics_of_solo_variants"](driver)
    tips = [driver.app.frame.say(one.tip) for key, one in driver.controls.items() if key.startswith("solo.")]
    assert len(tips) == 3 and all(tip.startswith("Lost with 0 to the automaton's") for tip in tips)


def test_a_solo_game_is_of_its_automatons_level_whoever_plays_the_seat(home):
    setup = Setup("multiuniversum", {"green": "aprendiz"}, level="maestro", seed=1)
    write_record(Match(load_rules(setup.game), setup).record(), home / "games" / "solo.yaml")
    assert (setup.strength, level_of(*Library().entries())) == ("maestro", "maestro")


def test_a_best_solo_score_names_its_variants(driver):
    SCREENS["statistics_of_solo_variants"](driver)
    assert driver.words.count("Short game") == 2


def test_a_human_who_joined_is_tallied_with_the_one_who_began(driver):
    fill_library(driver)
    game = next(entry for entry in driver.app.library.entries() if entry.game == "elements" and entry.result)
    joined = replace(game, players=dict.fromkeys(game.players, "human"))
    assert len(joined.humans) == 1 and [one[1:] for one in tallies([joined], "elements")] == [(1, 1), (1, 0)]
    changed_sides = replace(game, players={"fire": "aprendiz", "water": "human"})
    assert not tallies([changed_sides], "elements")


@pytest.mark.parametrize(
    ("name", "cards"), [("statistics_empty", 2), ("statistics_of_a_first_game", 1), ("statistics_crowded", 2)]
)
def test_a_game_never_played_is_folded_away_beside_one_that_was(driver, name, cards):
    SCREENS[name](driver)
    assert driver.words.count("Wins by level") == cards
    assert "Elements" in driver.words and "Multiuniversum" in driver.words


def test_a_lone_card_and_the_folded_one_fit_the_smallest_window(driver):
    SCREENS["statistics_of_solo_variants"](driver)
    assert "statistics" not in driver.controls  # the scroll bar
    assert driver.words.count("Tutorial") == 2


@pytest.mark.parametrize(
    ("name", "table"), [("statistics_of_a_first_game", "2 players"), ("statistics_of_solo_variants", "Solo")]
)
def test_a_recent_game_tells_the_size_of_its_table(driver, name, table):
    SCREENS[name](driver)
    assert any(tip.endswith(f"\n{table}") for tip in driver.tips)


def test_the_scores_of_the_latest_games_are_charted_with_their_averages(driver):
    SCREENS["statistics_crowded_with_one_game"](driver)
    latest = scored_games(driver.app.library.entries(), "multiuniversum")[-10:]
    own = [max(one.entry.result.scores[seat] for seat in one.entry.humans) for one in latest]
    rivals = [max(v for seat, v in one.entry.result.scores.items() if seat not in one.entry.humans) for one in latest]
    assert f"10 games: {sum(own) / 10:g} for you, {sum(rivals) / 10:g} for" in driver.words.replace("−", "-")
    driver.click("scores.9:multiuniversum")
    assert driver.showing == "ReplayScene" and driver.scene.match.result().scores == latest[-1].entry.result.scores


def test_a_game_that_was_given_up_or_played_among_humans_has_no_bar_of_scores(driver):
    fill_library(driver)
    won = next(entry for entry in driver.app.library.entries() if entry.game == "elements" and entry.result)
    games = [won, replace(won, given_up=won.humans), replace(won, humans=("fire", "water"))]
    assert [(one.entry, one.own - one.rival) for one in scored_games(games, "elements")] == [(won, 2)]


def test_a_shared_win_is_told_from_an_outright_one(driver):
    fill_library(driver)
    entry = next(entry for entry in driver.app.library.entries() if entry.game == "elements" and entry.result)
    wins = (Outcome(scores=entry.result.scores, winners=winners) for winners in (("fire",), ("fire", "water")))
    assert [is_a_shared_win(replace(entry, humans=("fire",), result=won)) for won in wins] == [False, True]
