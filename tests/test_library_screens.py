"""The result and the library."""

from dataclasses import replace
from datetime import datetime, timedelta
from random import Random

import pygame
import pytest
from positions import elements
from screens.figures import statistics_of_a_first_game, statistics_of_games_given_up_in_a_crowd
from screens.shelves import (
    crowd_library,
    library_of_a_change_of_sides_in_a_crowd,
    library_of_a_crowd_that_two_humans_left,
    library_of_a_seat_left_among_humans,
    library_of_seats_left,
    menu_with_a_branch_to_continue,
    result_of_a_seat_taken_over,
)
from screens.staging import LONG_NAME, fill_library, finish, humans, moves_of
from screens.studies import elements_shared_result, multiuniversum_result

from game import load_rules
from game.core import Result
from game.multiuniversum.grouping import groups_of
from game.multiuniversum.scoring import score_parts
from game.paths import ASSETS
from game.setup import HUMAN, Setup
from game.standings import places
from game.storage import previews, write_record
from ui.games import PRESENTATIONS
from ui.kit import confetti
from ui.scenes.shelf_parts import banner_frame, fate_of, recent_date_words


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
    assert "The automaton wins" in driver.words and driver.scene.confetti.progress == 1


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


def test_a_branch_is_in_the_list_on_coming_back_from_its_replay(driver):
    setup = humans("elements", "fire water")
    driver.sit(setup, moves_of(setup, 8))
    driver.click("menu", "to_menu", "library", "replay:0")
    driver.key(pygame.K_RIGHT, pygame.K_RIGHT)
    driver.click("play_on")
    driver.scene.match.submit(moves_of(setup, 3)[-1])
    driver.click("menu", "to_replay")
    driver.key(pygame.K_ESCAPE)
    assert "Branch after move 2" in driver.words and "All (2)" in driver.words


def test_an_empty_library_offers_a_game(driver):
    driver.click("library", "play:multiuniversum")
    assert (driver.showing, driver.scene.rules.game) == ("SetupScene", "multiuniversum")


@pytest.mark.parametrize(("hours", "key"), [(0, "date.today"), (1, "date.yesterday"), (25, "date"), (-24, "date")])
def test_only_today_and_yesterday_are_named(hours, key):
    now = datetime(2027, 1, 1, 0, 30)
    assert recent_date_words(now - timedelta(hours=hours), now).key == key


def test_continue_says_when_its_game_is_a_branch(driver):
    menu_with_a_branch_to_continue(driver)
    assert "Continue a branch: Multiuniversum" in driver.words
    setup = humans("elements", "fire water")
    driver.sit(setup, moves_of(setup, 3))
    driver.click("menu", "to_menu")
    assert "Continue: Elements" in driver.words


def test_the_library_tells_of_seats_that_were_left(driver):
    library_of_seats_left(driver)
    assert "Water won" in driver.words and "Given up" in driver.words
    assert f"The computer won in {LONG_NAME}'s seat" in driver.words and "Handed over" in driver.words
    assert f"{LONG_NAME} left to Aprendiz" in driver.words
    assert f"{LONG_NAME} won" not in driver.words


def test_the_library_counts_those_who_left_where_another_human_stayed(driver):
    library_of_a_seat_left_among_humans(driver)
    assert "1 gave up" in driver.words and "1 seat handed over" in driver.words and "Given up" not in driver.words


def test_down_from_the_filters_goes_to_the_games_and_not_to_the_scroll_bar(driver):
    crowd_library(driver)
    driver.click("library", "filter:all")
    driver.key(pygame.K_TAB, *[pygame.K_RIGHT] * 3)
    assert driver.app.input.focus == "filter:unfinished"
    driver.key(pygame.K_DOWN, pygame.K_DOWN)
    assert driver.app.input.focus in ("open:0", "review:0")


def test_spanish_has_one_word_for_a_replay():
    assert not [path.name for path in (ASSETS / "text").glob("*.yaml") if "reproduc" in path.read_text("utf-8").lower()]


@pytest.mark.parametrize(("game", "hat", "chin"), [("elements", 0.02, 0.45), ("multiuniversum", 0.28, 0.62)])
@pytest.mark.parametrize("size", [(478, 102), (900, 190), (478, 150), (478, 260), (478, 360), (1000, 240)])
def test_a_banner_shows_whole_heads(game, hat, chin, size):
    (_, height), frame = banner_frame(game, size)
    assert frame.top <= hat * height and chin * height <= frame.top + 0.85 * frame.h
    assert frame.w <= size[0] and frame.h == size[1]


def test_a_row_of_a_mixed_table_says_that_its_level_is_the_strongest_rivals(driver):
    setup = humans("elements", "fire ice wind")
    record = driver.sit(setup, moves_of(setup, 3)).match.record()
    driver.click("menu", "to_menu")
    players = {"fire": "human", "ice": "aprendiz", "wind": "maestro"}
    write_record(replace(record, setup=replace(setup, players=players)), driver.app.library.entries()[0].path)
    driver.click("library")
    assert "Up to Maestro · Today" in driver.words


@pytest.mark.parametrize(("rival", "words"), [("maestro", "Maestro · Today"), ("human", "Among humans · Today")])
def test_a_row_names_the_level_that_the_statistics_file_it_under(driver, rival, words):
    setup = humans("elements", "fire water", level="aprendiz")
    record = driver.sit(setup, moves_of(setup, 3)).match.record()
    driver.click("menu", "to_menu")
    record = replace(record, setup=replace(setup, players={"fire": "human", "water": rival}))
    write_record(record, driver.app.library.entries()[0].path)
    driver.click("library")
    assert words in driver.words
    driver.click("delete:0")
    assert "The Elements game of" in driver.words


def test_a_game_whose_human_changed_sides_is_not_said_to_be_among_humans(driver):
    table = driver.sit(Setup("elements", {"fire": "human", "water": "aprendiz"}, seed=1), ["fire@e2"])
    table.hand_over("water", "human")
    table.hand_over("fire", "journeyman")
    driver.click("menu", "to_menu", "library")
    assert "Journeyman · " in driver.words and "Among humans" not in driver.words


@pytest.mark.parametrize(("more", "is_said"), [({"h2": "earth 1"}, True), ({"e3": "fire 1"}, False), ({}, False)])
def test_a_row_says_that_a_game_was_won_on_the_tie_break(driver, more, is_said):
    position = elements(supply=0, e2="fire 1", e8="water 1", **more).position()
    finish(driver, Setup("elements", {"fire": HUMAN, "water": HUMAN}, position=position), "random")
    write_record(driver.scene.match.record(), driver.app.library.folder / "tie.yaml")
    driver.app.unwind()
    driver.redraw()
    driver.click("library")
    driver.until(lambda: " won" in driver.words)
    assert ("Fire won on the tie-break" in driver.words) == is_said


def test_a_shared_win_is_not_said_to_be_decided_by_the_tie_break(driver):
    elements_shared_result(driver)
    assert "The winners are level" in driver.words and "The tie went" not in driver.words


@pytest.mark.parametrize(("way_in", "first", "steps"), [("open", "ResultDialog", 2), ("review", "OverviewDialog", 1)])
def test_escape_leads_from_a_finished_game_back_to_the_library(driver, way_in, first, steps):
    fill_library(driver)
    driver.click("library", "filter:multiuniversum")
    library = driver.scene
    driver.click(f"{way_in}:{next(index for index, entry in enumerate(library.entries) if entry.result)}")
    driver.until(lambda: driver.showing == first)
    driver.key(*[pygame.K_ESCAPE] * steps)
    assert driver.scene is library and library.filters.kind == "multiuniversum"


def test_a_result_names_the_human_whose_seat_a_computer_took(driver):
    setup = humans("multiuniversum", "yellow red", names={"red": "Begoña"}, options={"short": True})
    table = driver.sit(setup, moves_of(setup))
    table.match.players["red"] = "maestro"
    driver.until(lambda: driver.showing == "ResultDialog")
    driver.key(pygame.K_ESCAPE)
    driver.click("result")
    assert "Red Begoña, then Maestro" in driver.words


def test_a_win_that_the_computer_finished_is_neither_won_nor_lost(driver):
    fill_library(driver)
    entry = next(entry for entry in driver.app.library.entries() if entry.game == "elements" and entry.result)
    handed, beaten = replace(entry, players=entry.players | {"fire": "aprendiz"}), replace(entry, humans=("water",))
    assert [fate_of(one) for one in (entry, handed)] == ["won", "computer"]
    assert fate_of(replace(beaten, players={"fire": "aprendiz", "water": HUMAN})) == "lost"


def test_a_seat_that_a_human_took_over_says_so_and_its_win_is_no_loss(driver):
    result_of_a_seat_taken_over(driver)
    assert "Maestro, then Human" in driver.words
    (entry,) = driver.app.library.entries()
    assert entry.result.winners == ("fire",) and fate_of(entry) == "computer"
    driver.app.unwind(1)
    driver.redraw()
    driver.click("library")
    assert "Fire at first Maestro" in driver.words


def test_a_crowded_row_names_its_humans_and_labels_both_ways_of_leaving(driver):
    library_of_a_crowd_that_two_humans_left(driver)
    for words in ("1 gave up", "1 seat handed over", "Íñigo Gave up", f"{LONG_NAME} left to Aprendiz"):
        assert driver.words.count(words) == 2


def test_a_change_of_sides_is_not_called_a_hand_over(driver):
    library_of_a_change_of_sides_in_a_crowd(driver)
    assert "Changed sides" in driver.words and "Handed over" not in driver.words


def test_a_game_given_up_while_computers_play_on_is_a_loss_in_the_statistics(driver):
    statistics_of_games_given_up_in_a_crowd(driver)
    assert [(entry.result, fate_of(entry)) for entry in driver.app.library.entries()] == [(None, "lost")] * 2
    assert driver.words.count("Aprendiz 0 of 1") == 2


def test_the_library_tells_a_lone_unnamed_human_that_they_won(driver):
    statistics_of_a_first_game(driver)
    driver.click("tab:games")
    assert "You won" in driver.words and "Fire won" not in driver.words
