"""What the table and the coach say when the tie-break is about to decide a game of Elements."""

import pytest
from positions import elements
from screens.staging import humans
from screens.studies import level_on_cells

from game.elements.scoring import tie_for_first


@pytest.mark.parametrize(
    ("more", "tie"),
    [
        ({"supply": 0}, ("water", 1, 0)),
        ({"supply": {"fire": 0, "water": 1}}, None),
        ({"supply": 0, "e3": "fire 1"}, None),
    ],
)
def test_a_tie_counts_once_neither_can_pull_ahead(more, tie):
    assert tie_for_first(elements(e2="fire 1", e8="water 1", h2="earth 1", **more).table, "fire") == tie


def test_the_table_and_the_coach_name_the_tie_break(driver):
    level_on_cells(driver)
    view, rules = driver.scene.playback.view, driver.scene.rules
    attack, coach = rules.parse("d6xd7"), rules.coach()
    assert "Level on cells with Fire, so the allies' cells decide: 4 against 2." in driver.tips
    assert str(coach.reason(view, attack)).endswith("This improves your margin: 1 against 2.")
    assert str(coach.drawback(view, rules.parse("pass"), attack)).startswith("Lets Ice end the game")  # graver still
    assert str(coach.deficit(view)) == "Before this move you trail on the tie-break, 2 to 4."
    assert driver.scene.board.choice.is_pass_costly()


def test_a_last_pass_that_shares_the_win_says_so(driver):
    position = elements(e2="fire 1", e3="water 1", supply=0).position() | {"passes": 1}
    driver.sit(humans("elements", "fire water", position=position))
    assert "A pass ends the game: you share the win." in driver.words


def test_a_seat_that_gave_up_has_no_part_in_the_tie():
    table = elements("fire water wind", e2="fire 1", e8="water 1", b8="wind 1", h2="earth 1", supply=0).table
    assert tie_for_first(table, "fire").rival == "water"
    assert tie_for_first(table, "fire", ["water"]).rival == "wind"
    assert tie_for_first(table, "water", ["water"]) is tie_for_first(table, "fire", ["water", "wind"]) is None
