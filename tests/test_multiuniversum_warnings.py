"""The coaching marks of Multiuniversum: the seals and the quiet rounds that would end a game badly."""

import pytest
from screens.pickers import before_a_losing_seal
from screens.staging import humans

from game.coach.hints import warnings
from tests.positions import MULTIUNIVERSUM, NEARLY_OVER, STACKS, multiuniversum


def marks(state):
    return [(str(mark.message), mark.points) for mark in warnings(state.view("yellow"))]


def test_a_seal_that_would_end_the_game_while_behind_is_warned_of():
    state = multiuniversum(hand="c05", tools="c08 c11", stacks=NEARLY_OVER, rival={"sealed": "magma_forge"})
    assert marks(state) == [
        ("Sealing Tide Pool would end the game, and you would lose, with 0 DP against 3.", ("portal:1", "end"))
    ]
    assert state.play("seal c05").result().scores == {"yellow": 0, "red": 3}


def test_so_is_a_rivals_seal_that_would():
    state = multiuniversum(hand="c05", stacks=NEARLY_OVER, rival={"tools": "c08"})
    assert marks(state) == [
        (
            "Red has the tools for Tide Pool. "
            "If Red seals it as things stand, the game would end, and you would lose, with 0 DP against 1.",
            ("portal:1", "lab:red"),
        )
    ]


def test_in_a_crowd_it_names_the_winner():
    keys = {"hand": "c05", "tools": "c08 c11", "stacks": NEARLY_OVER, "rival": {"sealed": "magma_forge"}}
    assert [words for words, _ in marks(multiuniversum("yellow red blue", **keys))] == [
        "Sealing Tide Pool would end the game, and you would lose to Red, with 0 DP against 3."
    ]


def test_a_rivals_gravest_seal_comes_before_ones_own_and_the_others_after():
    stacks = [STACKS[0][:1], [], [], STACKS[3], STACKS[4][:1]]
    rival = {"at": 5, "tools": "c09 c11 c21 c31 c41", "sealed": "magma_forge black_star"}
    state = multiuniversum(hand="c05", tools="c08", stacks=stacks, rival=rival)
    assert [points for _, points in marks(state)] == [
        ("portal:5", "lab:red"),
        ("portal:1", "end"),
        ("portal:1", "lab:red"),
    ]


def test_the_rival_who_plays_soonest_comes_first():
    stacks = [STACKS[0][:1], [], [], STACKS[3], STACKS[4][:1]]
    position = multiuniversum("yellow red blue", stacks=stacks, tools="c08", rival={"hand": "c05"}).position()
    position["deck"].remove("c41")
    position["tools"]["blue"], position["turn"] = ["c41"], "red"
    found = warnings(MULTIUNIVERSUM.resume(position).view("red"))
    assert [mark.points[1] for mark in found] == ["lab:blue", "lab:yellow"]


def test_a_seal_that_wins_or_that_ends_nothing_is_not():
    assert marks(multiuniversum(hand="c05", tools="c08", stacks=NEARLY_OVER)) == []
    stacks = [STACKS[0][:1], [], *STACKS[2:]]
    assert marks(multiuniversum(hand="c05", tools="c08", stacks=stacks, rival={"sealed": "magma_forge"})) == []


def test_whoever_is_behind_is_told_that_the_quiet_rounds_are_running_out():
    behind = {"hand": "c01", "rival": {"sealed": "magma_forge"}}
    assert marks(multiuniversum(quiet_turns=19, **behind)) == []
    assert marks(multiuniversum(quiet_turns=20, **behind)) == [
        ("Unless someone seals, the game ends in 4 turns, and you are behind.", ("end",))
    ]
    assert marks(multiuniversum(quiet_turns=20, hand="c01", sealed="magma_forge")) == []


def test_the_warning_begins_with_the_portal_where_the_rival_stands():
    stacks = [STACKS[0][:1], [], [], STACKS[3], STACKS[4][:1]]
    state = multiuniversum(
        hand="c05", stacks=stacks, rival={"at": 5, "tools": "c08 c11 c21 c31 c41", "sealed": "magma_forge black_star"}
    )
    assert [points[0] for _, points in marks(state)] == ["portal:5", "portal:1"]


@pytest.mark.parametrize(
    ("at", "tools", "is_warned"),
    [(1, "c08", True), (5, "c08", True), (4, "c08", False), (5, "c08 c11 c21 c31 c41", False)],
)
def test_the_automaton_threatens_only_the_seal_that_it_comes_to_next(at, tools, is_warned):
    state = multiuniversum("yellow", hand="c05", stacks=NEARLY_OVER, rival={"at": at, "tools": tools})
    assert [points[0] for _, points in marks(state)] == ["portal:1"] * is_warned


@pytest.mark.parametrize("was_recycled", [True, False])
def test_a_tool_that_a_rival_was_seen_to_recycle_counts_and_a_hidden_one_does_not(was_recycled):
    rival = {"at": 1, "hand": "c03" if was_recycled else "c08"}
    state = multiuniversum(hand="c05", discard="c08" * was_recycled, stacks=NEARLY_OVER, rival=rival).play("pass")
    state = (state.play("recycle c03 c08") if was_recycled else state).play("pass")
    told = [words for words, _ in marks(state)]
    assert any(words.startswith("Red has the tools for Tide Pool, counting those") for words in told) == was_recycled


def test_a_hint_that_wins_puts_the_warnings_away(driver):
    state = multiuniversum(hand="c05", tools="c08", stacks=NEARLY_OVER, rival={"tools": "c07"})
    driver.app.settings.coaching = True
    driver.sit(humans("multiuniversum", "yellow red", position=state.position()))
    driver.click("ready")
    assert "If Red seals it" in driver.words
    driver.hint()
    assert "you win" in driver.words and "If Red seals it" not in driver.words


def test_a_warning_names_all_who_would_share_the_win():
    state = multiuniversum(
        "yellow red blue", hand="c05", tools="c08", stacks=NEARLY_OVER, rival={"sealed": "magma_forge"}
    )
    position = state.position()
    position["sealed"]["blue"] = ["kraken_trench"]
    assert "lose to Red and Blue" in marks(MULTIUNIVERSUM.resume(position))[0][0]


@pytest.mark.parametrize(("stacks", "is_last"), [(NEARLY_OVER, True), ([STACKS[0][:1], *STACKS[1:]], False)])
def test_the_seal_that_ends_the_game_says_so_without_coaching(driver, stacks, is_last):
    position = multiuniversum(hand="c05", tools="c08", stacks=stacks).position()
    driver.sit(humans("multiuniversum", "yellow red", position=position)).show_hand()
    driver.redraw()
    driver.click("card:c05")
    driver.hover("action")
    assert ["Seal: ends the game" in driver.words, "Tide Pool ends the game" in driver.words] == [is_last] * 2
    assert ("1 DP for you, 0 for your rival." in driver.words) == is_last
    assert driver.app.frame.say(driver.controls["action"].tip).startswith("Seal: key A\n")


def test_a_seal_that_loses_the_game_asks_first(driver):
    table = before_a_losing_seal(driver)
    assert "would end the game, and you would lose" in driver.words and "You can seal" not in driver.words
    driver.click("card:c05", "action", "answer:0")
    assert not table.match.moves
    driver.click("action", "answer:1")
    assert table.match.result().winners == {"red"}


def test_holding_back_a_seal_that_loses_the_game_does_not_ask(driver):
    table = before_a_losing_seal(driver)
    driver.click("pass")
    assert table.match.moves[0].move.kind == "pass"


def test_two_rivals_who_could_end_it_with_one_portal_share_a_warning():
    stacks = [STACKS[0][:1], [], [], STACKS[3], STACKS[4]]
    position = multiuniversum("yellow red blue green", hand="c11", stacks=stacks, rival={"tools": "c08"}).position()
    position["deck"].remove("c07")
    position["tools"]["blue"], position["sealed"]["green"] = ["c07"], ["magma_forge"]
    (mark,) = warnings(MULTIUNIVERSUM.resume(position).view("yellow"))
    assert str(mark.message).startswith("Red and Blue have the tools for Tide Pool. If one of them seals it")
    assert mark.points == ("portal:1", "lab:red", "lab:blue")
    position["deck"].remove("c09")
    position["tools"]["green"] = ["c09"]
    (mark,) = warnings(MULTIUNIVERSUM.resume(position).view("yellow"))
    assert str(mark.message).startswith("Red, Blue and Green have") and str(mark.message).endswith("you would lose.")
