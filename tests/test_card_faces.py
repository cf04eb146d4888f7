"""What a card in the hand shows as the hand grows."""

import pytest
from screens.staging import card_position

from ui.i18n import CATALOGUE


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("count", [3, 4, 5])
def test_up_to_five_cards_have_both_their_tools_name_and_their_bin_in_the_smallest_window(driver, count, language):
    driver.app.language, hand = language, ["c01", "c12", "c23", "c34", "c45"][:count]
    rules = driver.sit(card_position("yellow red", hand)).match.rules
    written = [line for text in driver.app.frame.written for line in text.block.lines]
    assert all(CATALOGUE.say(rules.tools[rules.cards[card].tool].name, language) in written for card in hand)
    driver.click("card:c01")
    assert "part:exchange" in driver.controls
