"""What the Elements table says of a danger before the move that opens it, and once it has come true."""

from random import Random

import pytest
from positions import ELEMENTS, elements
from screens import SCREENS
from screens.staging import humans

from game.elements.coach import foresight
from game.errors import IllegalMoveError
from ui.elements.board import ElementsBoard

EXPOSED = {"e2": "fire 3", "h1": "earth 1", "e4": "lightning 1", "i4": "ice 3", "b8": "wind 3"}


def forewarning(state, move):
    danger = ELEMENTS.coach().forewarning(state.view(state.turn), ELEMENTS.parse(move))
    return danger and str(danger)


@pytest.mark.parametrize(
    ("actions", "move", "told"),
    [
        (1, "lightning@f3", "Wind could wipe out your ally Earth with Lightning next turn."),
        (1, "lightning@d5", None),
        (2, "lightning@f3", None),  # the mark comes in time for the second action
    ],
)
def test_only_a_turns_last_action_is_warned_of(actions, move, told):
    assert forewarning(elements("fire ice wind", actions=actions, **EXPOSED), move) == told


@pytest.mark.parametrize(
    ("move", "told"),
    [
        ("earth@h2", "Water could wipe out Fire next turn, and you would be out."),
        ("e4xe5", "Fire would have no stack left, and you would be out."),
        ("fire@e3", None),
    ],
)
def test_under_a_threat_only_a_saving_move_goes_unwarned(move, told):
    assert forewarning(elements(actions=1, e4="fire 1", e5="water 1", e8="water 1", supply={"water": 0}), move) == told


def test_an_ally_that_is_marked_already_is_not_laid_on_the_move():
    assert forewarning(elements(actions=1, e2="fire 3", e8="water 1", h2="earth 1", h3="wind 1"), "fire@e3") is None


@pytest.mark.parametrize("hunter", ["e3", "e4"])
def test_a_threat_is_shown_as_a_blow_on_its_victim_though_the_rival_commands_that_too(hunter):
    table = elements("fire earth", e2="fire 1", h2="earth 3", **{hunter: "ice 1"}).table
    assert str(foresight.hunt(table, "earth", "fire")[-1]) == "e3xe2"


def test_a_last_action_is_warned_of_just_when_it_opens_a_side_to_a_wipe_out():
    rng, told = Random(4), set()
    middle = sorted(cell for cell in ELEMENTS.board.cells if ELEMENTS.board.distance(cell, "e5") <= 2)
    for _ in range(20):
        stacks = ("fire 3", "lightning 1", "earth 1", "ice 2", "wind 2")
        state = elements("fire ice wind", actions=1, **dict(zip(rng.sample(middle, 5), stacks, strict=True)))
        side = ELEMENTS.controlled("fire")
        safe = [one for one in side if one == "fire" or not foresight.hunter(state.table, "fire", one)]
        for move in state.legal_moves():
            now = state.play(move).table
            danger = ELEMENTS.coach().forewarning(state.view("fire"), move)
            key = danger and danger.key.removeprefix("elements.warning.")
            if key != "relay":
                assert bool(key) == bool(now.turn and any(foresight.hunter(now, "fire", one) for one in safe))
            told.add(key)
    assert told >= {None, "own", "ally"}


def test_the_preview_warns_only_with_the_coaching_marks_on(driver):
    SCREENS["elements_forewarning"](driver)
    assert "After this move: María José Núñez could wipe out your ally Earth" in driver.words
    driver.app.settings.coaching = False
    driver.redraw()
    assert "Preview:" in driver.words and "wipe out" not in driver.words


def test_a_warning_leaves_the_last_attackers_pointed_at(driver, monkeypatch):
    driver.app.settings.coaching, shown = True, []
    monkeypatch.setattr(ElementsBoard, "_annotate", lambda *given: shown.append(set(given[-1])))
    state = elements(supply=0, e4="fire 1", e5="water 1", e8="water 1", d9="water 1", e2="fire 1")
    table = driver.sit(humans("elements", "fire water", position=state.position() | {"passes": 1}))
    assert "If you pass, the game ends and you lose." in driver.words and table.adviser.warnings
    assert shown[-1] == {"e4"}


@pytest.mark.parametrize("key", ["element:earth", "seat:earth"])
def test_a_dead_allys_tooltips_say_that_it_is_dead(driver, key):
    driver.sit(humans("elements", "fire water", position=elements(dead="earth", e2="fire 1", e8="water 1").position()))
    driver.hover(key)
    driver.step(30)
    assert "Earth lost its last stack, and is dead" in driver.words


def test_gold_is_refused_as_gold_though_the_supply_is_empty_too():
    with pytest.raises(IllegalMoveError) as refusal:
        elements(supply={"fire": 0}, e4="fire 3", e8="water 1").play("+e4")
    assert refusal.value.reason.values["reason"].key.endswith("gold_is_highest")


def test_no_pointer_invites_an_attack_on_ones_own_side(driver, monkeypatch):
    shown = []
    monkeypatch.setattr(ElementsBoard, "_annotate", lambda *given: shown.append(set(given[-1])))
    state = elements(supply=0, e2="fire 1", e8="water 1", e4="earth 1", e5="lightning 1", h2="earth 1", h3="wind 1")
    driver.sit(humans("elements", "fire water", position=state.position()))
    assert "e4xe5" in map(str, state.legal_moves()) and shown[-1] == {"h2"}
