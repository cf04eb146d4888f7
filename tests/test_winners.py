"""How a finished game shows its winners and their scores."""

import pytest
from positions import elements, multiuniversum
from screens import SCREENS
from screens.staging import humans

from game.multiuniversum.scoring import lost_portals
from game.setup import HUMAN, Setup
from ui import sprites
from ui.multiuniversum import art
from ui.multiuniversum.busts import best_worlds
from ui.scenes.result import TROPHY


def test_it_shows_the_winners_best_worlds_and_none_that_was_lost(driver):
    SCREENS["multiuniversum_duel_result"](driver)
    table, (winner,) = driver.scene.view.table, driver.scene.winners
    portals, shown = table.rules.portals, best_worlds(table, [winner])
    assert set(shown) < set(table.sealed[winner])
    lost = lost_portals(table, winner)
    points = sorted((portals[one].points for one in table.sealed[winner] if one not in lost), reverse=True)
    assert [portals[one].points for one in shown] == points[:3]
    assert lost
    assert best_worlds(table._replace(sealed={**table.sealed, winner: lost}), [winner]) == ()


@pytest.mark.parametrize(
    ("screen", "sitters"),
    [
        ("multiuniversum_sets_result", {"3"}),
        ("multiuniversum_solo_result", {"automaton"}),
        ("multiuniversum_result_of_a_tie_of_three", {"1", "3", "5"}),
        ("multiuniversum_result", set()),
    ],
)
def test_it_shows_every_winner_where_few_seats_leave_it_room(driver, monkeypatch, screen, sitters):
    painted, bust = set(), art.bust
    monkeypatch.setattr(art, "bust", lambda name, *rest: painted.add(name) or bust(name, *rest))
    SCREENS[screen](driver)
    driver.redraw()
    assert painted == sitters


@pytest.mark.parametrize("screen", ["elements_duel_result", "multiuniversum_solo_result"])
def test_a_finished_table_gives_the_winner_a_trophy_until_the_end_is_undone(driver, monkeypatch, screen):
    SCREENS[screen](driver)
    awards, award = [], sprites.award
    driver.click("see_table")
    monkeypatch.setattr(sprites, "award", lambda name, size: awards.append(name) or award(name, size))
    driver.resize((1280, 720))
    assert "trophy" in awards
    driver.scene.jump(len(driver.scene.match.moves) - 1)
    awards.clear()
    driver.resize((1366, 768))
    assert not awards


def test_the_automaton_has_a_dash_only_for_its_tools(driver):
    position = multiuniversum("yellow", hand="c05", tools="c01", sealed="moss_garden giant_fungi").position()
    table = driver.sit(humans("multiuniversum", "yellow", position=position))
    table.match.give_up("yellow")
    table.refresh()
    driver.until(lambda: driver.showing == "ResultDialog")
    assert {"sets", "tools"} <= set(driver.scene.parts) and driver.words.split().count("–") == 1


def test_a_stack_gives_no_advice_once_the_game_is_over(driver):
    SCREENS["multiuniversum_solo_result"](driver)
    driver.click("see_table")
    driver.click(next(key for key in driver.controls if key.startswith("portal:")))
    assert "The stack at" in driver.words and "Your lab" not in driver.words


def test_the_deck_of_a_finished_game_gives_no_advice(driver):
    SCREENS["multiuniversum_duel_result"](driver)
    driver.click("see_table", "deck")
    assert "The game is over" in driver.words and "refilled" not in driver.words


@pytest.mark.parametrize(("human", "has_trophy"), [("fire", True), ("water", False)])
def test_the_result_raises_no_trophy_for_a_computer_that_beat_the_player(driver, monkeypatch, human, has_trophy):
    position = elements(e4="fire 3", e3="fire 1", e5="water 1").position()
    players = {"fire": "maestro", "water": "maestro"} | {human: HUMAN}
    driver.sit(Setup("elements", players, position=position), ["e4xe5"] * has_trophy)
    driver.until(lambda: driver.showing == "ResultDialog")
    sizes, award = [], sprites.award
    monkeypatch.setattr(sprites, "award", lambda name, size: sizes.append((name, size)) or award(name, size))
    driver.redraw()
    assert (("trophy", driver.app.frame.px(TROPHY)) in sizes) == has_trophy
