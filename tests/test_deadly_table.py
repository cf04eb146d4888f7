"""What the table shows of the points that deadly scoring puts at risk."""

import pytest
from positions import multiuniversum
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
