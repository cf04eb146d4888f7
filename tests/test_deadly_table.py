"""What the table shows of the points that deadly scoring puts at risk."""

import re

import pytest
from positions import STACKS, multiuniversum
from screens import SCREENS
from screens.staging import humans

from ui.i18n import CATALOGUE
from ui.multiuniversum.words import risk_news


def perils(driver, key):
    frame, portal = driver.app.frame, driver.controls[key].rect
    tips = (frame.say(tip) for rect, tip in frame.offer.tips if portal.contains(rect))
    return [tip for tip in tips if re.match(r"\w+: \d+ points?, lost if", tip)]


@pytest.mark.parametrize(("sealed", "skulls"), [("kraken_trench", 1), ("quartz_cave", 0)])
def test_a_portal_that_puts_the_viewers_points_at_risk_has_a_skull(driver, sealed, skulls):
    position = multiuniversum(hand="c01", sealed=sealed, scoring="deadly").position()
    driver.sit(humans("multiuniversum", "yellow red", position=position)).show_hand()
    driver.redraw()
    assert [tip.partition(",")[0] for tip in perils(driver, "portal:1")] == ["Ocean: 3 points"] * skulls


def test_a_lab_calls_points_at_risk_until_the_game_is_over(driver):
    position = multiuniversum(hand="c01", sealed="kraken_trench", scoring="deadly").position()
    driver.sit(humans("multiuniversum", "yellow red", position=position))
    driver.click("lab:yellow")
    assert "Points at risk" in driver.words and "Points lost" not in driver.words


@pytest.mark.parametrize("scoring", ["deadly", "basic"])
def test_a_hint_says_if_a_seal_that_it_plans_or_passes_up_would_be_at_risk(scoring):
    stacks = [STACKS[0], (*STACKS[1][1:], STACKS[1][0]), *STACKS[2:]]  # two Ocean portals on show
    view = multiuniversum(at=4, hand="c01 c05 c11", tools="c08", scoring=scoring, stacks=stacks, actions_left=2).view(
        "yellow"
    )
    caveats = (view.rules.coach().caveat(view, view.rules.parse(move)) for move in ("move c01 1", "tool c11"))
    assert ["another Ocean portal" in str(caveat) for caveat in caveats] == [scoring == "deadly"] * 2


def test_the_portals_above_the_discards_keep_their_skulls(driver):
    SCREENS["multiuniversum_deadly_recycle"](driver)
    assert [len(perils(driver, f"row:{place}")) for place in range(1, 6)] == [0, 0, 1, 0, 1]


def test_a_stack_being_reordered_warns_of_a_buried_portal_too(driver):
    SCREENS["multiuniversum_deadly_order"](driver)
    found = {portal: len(perils(driver, f"portal:{portal}")) for portal in driver.scene.portals}
    assert found == {"floating_isles": 0, "twin_suns": 1, "ash_dunes": 1}


def test_two_seals_are_compared_by_what_they_would_leave_safe():
    stacks = [["mirror_lake"], ["paper_moon"], ["twin_suns"], ["tide_pool"], ["clock_tower"]]
    own = {"hand": "c04 c06 c10", "tools": "c41 c01", "sealed": "magma_forge", "actions_left": 2}
    view = multiuniversum(stacks=stacks, scoring="deadly", **own).view("yellow")
    told = view.rules.coach().drawback(view, *map(view.rules.parse, ("move c04 2", "move c04 3")))
    assert str(told).endswith(
        "Paper Moon to seal for 0 DP, where Twin Suns would bring 6, counting the points at risk."
    )
    assert "gets you back 3 DP" in str(view.rules.coach().caveat(view, view.rules.parse("move c04 3")))


def test_a_hint_says_which_points_of_a_rivals_an_order_puts_at_risk():
    state = multiuniversum(hand="c02", rival={"sealed": "walking_wood"}, scoring="deadly", actions_left=1)
    stacks = [["tide_pool", "giant_fungi"], ["quartz_cave"], ["ash_dunes"], ["toy_workshop"], ["paper_moon"]]
    view = (
        state.rules.resume(state.position() | {"stacks": stacks, "remembered": {}}).play("ability c02 1").view("yellow")
    )
    told = {move.portals[0]: view.rules.coach().caveat(view, move) for move in view.legal_moves()}
    assert told["tide_pool"] is None and str(told["giant_fungi"]) == "It also puts 3 DP of Red's at risk."


def test_the_log_tells_points_freed_and_points_put_at_risk_apart():
    stacks = [["twin_suns", "giant_fungi"], ["tide_pool"], ["quartz_cave"], ["toy_workshop"], ["paper_moon"]]
    state = multiuniversum(at=4, hand="c04", sealed="ash_dunes walking_wood", stacks=stacks, scoring="deadly")
    told = [CATALOGUE.say(line, "en") for line in risk_news(state.table, state.play("ability c04").table, "yellow")]
    assert told == ["Points out of danger: +1 (Ember)", "Points at risk: \N{MINUS SIGN}3 (Forest)"]


def test_a_stack_says_what_its_skull_means(driver):
    SCREENS["multiuniversum_deadly_stack"](driver)
    assert "points, lost if the game ends with this dimension on show" in driver.words
    assert len(perils(driver, "portal:paper_moon")) == 1


@pytest.mark.parametrize("scoring", ["standard", "basic", "deadly"])
def test_a_short_game_speaks_of_sets_only_where_they_score(driver, scoring):
    driver.sit(humans("multiuniversum", "yellow red", options={"scoring": scoring, "short": True}))
    (told,) = (tip for tip in driver.tips if "A short game" in tip)
    assert ("sets" in told) == (scoring == "standard")
