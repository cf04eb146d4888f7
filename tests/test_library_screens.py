"""The result, the library and the statistics, and the figures that they draw on."""

from dataclasses import replace
from datetime import timedelta
from random import Random

import pygame
import pytest
from screens.staging import fill_library, finish, humans, moves_of
from screens.studies import multiuniversum_result

from game import load_rules
from game.core import Result
from game.multiuniversum.grouping import groups_of
from game.multiuniversum.scoring import score_parts
from game.standings import places
from game.storage import previews
from game.storage.statistics import recent_form, statistics
from game.storage.summary import Outcome
from ui.games import PRESENTATIONS
from ui.kit import confetti


def test_places_follow_the_tie_break_and_put_the_beaten_last():
    ranks = {"quitter": (9, 0), "b": (5, 1), "c": (5, 2), "d": (5, 1), "winner": (6, 0)}
    breakdown = {seat: {"tie_break": rank[1]} for seat, rank in ranks.items()}
    result = Result({seat: rank[0] for seat, rank in ranks.items()}, {"winner"}, "", breakdown)
    assert list(places(result, {"quitter"}).items()) == [("winner", 1), ("c", 2), ("b", 3), ("d", 3), ("quitter", 5)]


@pytest.mark.parametrize("scoring", load_rules("multiuniversum").options["scoring"])
def test_groups_hold_each_portal_once_and_add_up_to_the_score(scoring):
    rules, rng = load_rules("multiuniversum"), Random(2)
    fresh = rules.start(["yellow", "red"], seed=1, scoring=scoring).table
    for _ in range(150):
        sealed = tuple(rng.sample(list(rules.portals), rng.randrange(len(rules.portals))))
        table = fresh._replace(sealed={"yellow": sealed, "red": ()})
        groups, parts = groups_of(table, "yellow"), score_parts(table, "yellow")
        assert sorted(portal for group in groups for portal in group.portals) == sorted(sealed)
        assert sum(group.points for group in groups) == parts["sets"] + parts["lost"]
        for kind, portals, _ in groups:
            dimensions = len({rules.portals[portal].dimension for portal in portals})
            assert dimensions == {"same": 1, "different": len(portals)}.get(kind, dimensions)


@pytest.mark.parametrize("game, seats", [("elements", "fire water"), ("multiuniversum", "yellow red")])
def test_a_miniature_follows_the_position_and_is_made_once(driver, game, seats):
    setup = humans(game, seats)
    start = state = setup.start(load_rules(game))
    for move in moves_of(setup, 30, player="random"):
        state = state.play(move)
    first, later, again = (PRESENTATIONS[game].miniature(one.view(None), (132, 94), 7) for one in (start, state, state))
    assert later is again
    assert pygame.image.tobytes(first, "RGBA") != pygame.image.tobytes(later, "RGBA")


def test_a_result_has_places_and_true_minus_signs(driver):
    multiuniversum_result(driver)
    written = driver.app.frame.written
    words = [line for one in written if one.layer == written[-1].layer for line in one.block.lines]
    assert {"1st", "2nd"} <= set(words)
    assert any(word.startswith("\N{MINUS SIGN}") for word in words) and not any(word[0] == "-" for word in words)


@pytest.mark.parametrize(("speed", "celebrates"), [("fast", True), ("instant", False)])
def test_a_humans_win_is_celebrated_for_a_while(driver, speed, celebrates):
    driver.app.settings.speed = speed
    finish(driver, humans("elements", "fire water"), "random")
    assert driver.scene.update(1.0) == driver.scene.update(0.1) == celebrates
    driver.scene.update(confetti.SECONDS)
    assert not driver.scene.update(0.1)


def test_a_computers_win_is_not_celebrated(driver):
    fill_library(driver)
    driver.app.settings.speed = "fast"
    driver.click("library", "filter:multiuniversum")
    driver.click(f"open:{next(index for index, entry in enumerate(driver.scene.entries) if entry.result)}")
    driver.until(lambda: driver.showing == "ResultDialog")
    assert "The automaton wins" in driver.words and driver.scene.celebrated == 1


def test_the_library_replays_only_the_games_in_sight_and_then_rests(driver, monkeypatch):
    fill_library(driver)
    original = driver.app.library.entries()[0].path
    for number in range(40):
        original.with_stem(f"copy-{number}").write_bytes(original.read_bytes())
    read, read_record = [], previews.read_record
    monkeypatch.setattr(previews, "read_record", lambda path: read.append(path) or read_record(path))
    driver.click("library")
    driver.step(40)
    assert read == [entry.path for entry in driver.scene.entries[: len(read)]] and 4 < len(read) < 10
    frame = driver.app.frame
    driver.step(3)
    assert driver.app.frame is frame


def test_a_game_that_is_spoilt_after_listing_has_no_picture_and_is_left_alone(driver):
    fill_library(driver)
    entry = driver.app.library.entries()[0]
    assert previews.preview(entry).seat is None
    entry.path.write_text("moves: [")
    assert previews.preview(entry) is None and entry.path.read_text() == "moves: ["


def test_a_filter_narrows_the_list_and_its_buttons_follow(driver):
    fill_library(driver)
    driver.click("library", "filter:elements")
    assert [entry.game for entry in driver.scene.entries] == ["elements"] * 2
    driver.click("filter:unfinished")
    kept = driver.scene.entries[1]
    driver.click("delete:0", "answer:1")
    assert driver.scene.entries == [kept] and len(driver.app.library.entries()) == 3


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
    for words in ("2 players 1 of 1 100%", "Solo 0 of 1 0%", "Best solo scores", "2 of 9 Tutorial"):
        assert words in driver.words
    assert driver.words.count("0 of 36 Puzzles") == 2


def test_a_game_is_filed_under_its_strongest_computer_and_humans_alone_win_nothing(driver):
    fill_library(driver)
    won = next(entry for entry in driver.app.library.entries() if entry.game == "elements" and entry.result)
    games = [replace(won, level="maestro"), replace(won, humans=("fire", "water"))]
    assert [(row.level, row.played) for row in statistics(games).rows] == [("human", 1), ("journeyman", 1)]
    assert [entry for entry, _ in recent_form(games, "elements", 5)] == games[:1]
    assert [row.won for row in statistics([replace(won, players=won.players | {"fire": "aprendiz"})]).rows] == [0]
