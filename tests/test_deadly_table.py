"""What the table shows of the points that deadly scoring puts at risk."""

import pytest
from positions import STACKS, multiuniversum
from screens.staging import humans


@pytest.mark.parametrize(("sealed", "skulls"), [("kraken_trench", 1), ("quartz_cave", 0)])
def test_a_portal_that_puts_the_viewers_points_at_risk_has_a_skull(driver, sealed, skulls):
    position = multiuniversum(hand="c01", sealed=sealed, scoring="deadly").position()
    driver.sit(humans("multiuniversum", "yellow red", position=position)).show_hand()
    driver.redraw()
    portal, frame = driver.controls["portal:1"].rect, driver.app.frame
    tips = [frame.say(tip) for rect, tip in frame.offer.tips if portal.contains(rect)]
    assert sum(tip.startswith("Ocean: 3 points, lost if") for tip in tips) == skulls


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
