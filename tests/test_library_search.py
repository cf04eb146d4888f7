"""Finding one game among many."""

from dataclasses import replace
from datetime import datetime

import pygame
import pytest
from screens.shelves import crowd_library, library, library_delete_listed
from screens.staging import humans, moves_of

from game.messages import Message
from game.storage import read_record, write_record
from ui.scenes.shelf_parts import fate_of


def search(driver, words):
    driver.click("search")
    driver.post(pygame.TEXTINPUT, text=words)
    driver.step(2)
    return driver.scene.entries


@pytest.fixture
def shelf(driver):
    """Sixty games, of which Íñigo played one and computers another."""
    crowd_library(driver)
    for number, names, human in ((20, {"fire": "Íñigo Ruiz"}, "human"), (22, {}, "random")):
        record = read_record(path := driver.app.library.folder / f"{number}.yaml")
        players = dict.fromkeys(record.setup.players, "random") | {"fire": human}
        write_record(replace(record, setup=replace(record.setup, players=players, names=names)), path)
    driver.click("library")
    return driver.scene


@pytest.mark.parametrize("words", ["inigo", "ÍÑI", "ruiz  elements iñigo"])
def test_a_name_is_found_however_it_is_typed(driver, shelf, words):
    assert [entry.path.name for entry in search(driver, words)] == ["20.yaml"]
    assert "All (1)" in driver.words and "Multiuniversum (0)" in driver.words


def test_a_search_and_the_filters_narrow_the_list_together(driver, shelf):
    everything = shelf.entries
    driver.click("fate:played")
    assert [entry.path.name for entry in everything if entry not in shelf.entries] == ["22.yaml"]
    driver.click("fate:lost", "filter:elements")
    wanted = [one for one in everything if one.game == "elements" and "maestro" in one.players.values()]
    lost = [entry for entry in wanted if fate_of(entry) == "lost"]
    assert search(driver, "maestro") == lost and 0 < len(lost) < len(wanted)


@pytest.mark.parametrize("way", [pygame.K_BACKSPACE, pygame.K_ESCAPE, "search:clear", "show_all"])
def test_a_search_that_finds_nothing_can_be_taken_back(driver, shelf, way):
    assert search(driver, "q") == [] and "No game fits" in driver.words and "New game" not in driver.words
    driver.click(way) if isinstance(way, str) else driver.key(way)
    assert driver.scene is shelf and len(shelf.entries) == 60


def test_a_label_can_be_searched_for(driver, shelf):
    entry = next(one for one in shelf.entries if not one.assisted)
    write_record(replace(read_record(entry.path), assisted=True), entry.path)
    shelf.resume()
    found = search(driver, driver.app.frame.say(Message("library.assisted.label")))
    assert entry.path in [one.path for one in found] and all(one.assisted for one in found)


def test_the_desktops_chord_starts_a_search(driver, shelf):
    driver.key(pygame.K_f, mod=pygame.KMOD_CTRL)
    assert driver.app.input.focus == "search"


@pytest.mark.parametrize(
    "words", ["2 nov 2020", "02 November 2020", "2/11/2020", "02/11/2020", "2020-11-02", "2 nov 2020, 20:"]
)
def test_a_date_is_found_however_it_is_typed(driver, shelf, words):
    for day, entry in zip((2, 12, 20), shelf.entries, strict=False):
        write_record(replace(read_record(entry.path), date=datetime(2020, 11, day, 20, 2).astimezone()), entry.path)
    shelf.resume()
    assert [entry.date.day for entry in search(driver, words)] == [2]


def test_among_humans_a_win_is_that_of_the_one_who_is_sought(driver, shelf):
    entry = next(one for one in shelf.entries if len(one.players) == 2 and one.game == "elements")
    record = read_record(entry.path)
    names = {seat: "Ana" if seat in entry.result.winners else "Tom" for seat in entry.players}
    setup = replace(record.setup, players=dict.fromkeys(names, "human"), names=names)
    write_record(replace(record, setup=setup), entry.path)
    shelf.resume()
    driver.click("fate:won")
    assert entry.path not in [one.path for one in shelf.entries]
    assert search(driver, "tom") == []
    driver.click("fate:lost")
    assert [one.path for one in shelf.entries] == [entry.path]


def test_a_small_library_has_no_search(driver):
    library(driver)
    assert "filter:all" in driver.controls and "search" not in driver.controls


def test_the_focus_stays_on_its_game_when_a_branch_joins_the_list(driver):
    setup = humans("elements", "fire water")
    driver.sit(setup, moves_of(setup, 8))
    driver.click("menu", "to_menu")
    (entry,) = driver.app.library.entries()
    write_record(replace(read_record(entry.path), date=entry.date.replace(year=2020, day=1)), entry.path)
    driver.click("library", "replay:0", "play_on")
    driver.scene.match.submit(moves_of(setup, 1)[0])
    driver.click("menu", "to_replay")
    driver.key(pygame.K_ESCAPE)
    assert (driver.scene.entries[1].path, driver.app.input.focus) == (entry.path, "replay:1")


def test_the_bin_over_the_list_deletes_what_is_listed_and_nothing_else(driver, shelf):
    every = {entry.path for entry in shelf.entries}
    driver.click("delete_listed")
    assert "All your 60 games" in driver.words
    driver.key(pygame.K_RETURN)
    driver.click("filter:elements", "fate:lost")
    listed = {entry.path for entry in shelf.entries}
    driver.click("delete_listed")
    assert 1 < len(listed) < 30 and f"The {len(listed)} games in this list, of your 60," in driver.words
    driver.click("answer:1")
    assert set(driver.app.library.folder.glob("*.yaml")) == every - listed and "delete_listed" not in driver.controls


@pytest.mark.parametrize("words", ["3 de marzo del 2021", "3rd of mar 2021"])
def test_a_date_is_found_as_people_say_it(driver, shelf, words):
    path = driver.app.library.folder / "20.yaml"
    write_record(replace(read_record(path), date=datetime(2021, 3, 3, 12).astimezone()), path)
    driver.app.language = "es"
    driver.click("back", "library")
    assert [entry.path for entry in search(driver, words)] == [path]


def test_deleting_many_games_says_how_many_went(driver):
    library_delete_listed(driver)
    count = len(driver.app.scenes[-2].entries)
    driver.click("answer:1")
    assert count > 1 and f"{count} games deleted." in driver.words
