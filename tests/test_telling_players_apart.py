"""Whose seat, whose game and whose doing it was."""

import pygame
import pytest
from positions import elements
from screens.staging import finished_match, humans

from game.elements.coach.post_mortem import _was_built_by_rivals
from game.storage import write_record


@pytest.mark.parametrize(("name", "starts"), [("water", False), ("Walter", True)])
def test_a_game_does_not_start_with_two_players_of_one_name(driver, name, starts):
    driver.click("play:elements")
    driver.scene.names["fire"] = name
    driver.click("start")
    assert (driver.showing == "GameScene") == starts == ("Two players would be called" not in driver.words)


@pytest.mark.parametrize(("name", "note"), [("Bob Ross", "Bob gave up"), ("Maximiliananananan", "Gave up")])
def test_a_seat_that_was_given_up_keeps_the_name_where_it_fits(driver, name, note):
    table = driver.sit(humans("elements", "fire ice wind", names={"ice": name}))
    table.match.give_up("ice")
    table.refresh()
    driver.redraw()
    assert note in driver.words


def test_a_crowded_row_of_the_library_names_its_humans(driver):
    names = {"fire": "Begoña Núñez", "earth": "Bob"}
    record = finished_match(humans("elements", "fire earth ice water wind lightning", names=names)).record()
    driver.app.library.folder.mkdir(parents=True, exist_ok=True)
    write_record(record, driver.app.library.folder / "2027-01-04-120000-elements.yaml")
    driver.click("library")
    assert "Begoña, Bob" in driver.words


@pytest.mark.parametrize(("builder", "by_rivals"), [("earth", False), ("fire", True)])
def test_height_that_a_neighbour_built_is_not_put_down_to_the_elements_player(builder, by_rivals):
    state = elements("fire earth water", e2="fire 1", h2="earth 1", e8="water 1", turn=builder)
    assert _was_built_by_rivals([state.table, state.play(state.rules.parse("+h2")).table], "earth") == by_rivals


@pytest.mark.parametrize(("lessons", "scoring"), [(0, "standard"), (8, "basic")])
def test_the_first_set_up_keeps_the_tutorials_promise(driver, lessons, scoring):
    driver.app.change_setting("tutorials", {"multiuniversum": lessons})
    driver.click("play:multiuniversum")
    assert driver.scene.options["scoring"] == scoring


def test_the_page_of_keys_begins_with_the_game_on_the_table(driver):
    driver.sit(humans("multiuniversum", "yellow red"))
    driver.key(pygame.K_k)
    assert driver.words.rindex("Multiuniversum") < driver.words.rindex("Elements")
