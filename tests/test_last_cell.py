"""What a player is told before filling the Elements board, which ends the game."""

import pytest

from game.coach.hints import warnings
from tests.positions import ELEMENTS, elements
from tests.screens.staging import humans

LAST = "e5"


def one_cell_left(lead):
    """Fire and its ally Earth both border on the last cell. Fire leads Water by so many cells, and loses a tie."""
    cells = [cell for cell in ELEMENTS.board.cells if cell not in (LAST, "e4", "f4")]
    owners = ["fire"] * (4 + lead) + ["water"] * 5 + ["ice"] * len(cells)
    return elements(e4="fire 1", f4="earth 1", **{cell: f"{one} 1" for cell, one in zip(cells, owners, strict=False)})


@pytest.mark.parametrize(
    ("lead", "told"),
    [
        (-1, ["The last free cell is e5. If you fill it, the game ends and you lose."]),
        (0, ["Filling e5 ends the game. Fire wins it for you, but not every element does."]),
        (1, []),
    ],
)
def test_a_last_cell_that_would_lose_the_game_is_warned_of(lead, told):
    marks = [mark for mark in warnings(one_cell_left(lead).view("fire")) if mark.points == (f"cell:{LAST}",)]
    assert [str(mark.message) for mark in marks] == told


@pytest.mark.parametrize(("element", "outcome"), [("fire", "you win"), ("earth", "you lose")])
def test_the_preview_of_the_last_cell_says_how_the_game_ends(driver, element, outcome):
    driver.sit(humans("elements", "fire water", position=one_cell_left(0).position()))
    driver.click(f"element:{element}")
    driver.hover(f"cell:{LAST}")
    assert f"fills the board and ends the game: {outcome}." in driver.words


def test_an_element_that_cannot_be_placed_says_whether_it_lacks_room_or_tokens(driver):
    position = one_cell_left(0).position()
    position["supply"]["earth"] = 0
    choice = driver.sit(humans("elements", "fire water", position=position)).board.choice
    assert [choice.is_blocked(element) for element in ("fire", "lightning")] == [False, True]
    for element, lack in (("lightning", "Lightning has no free cell in reach"), ("earth", "Earth has no tokens left")):
        driver.click(f"element:{element}")
        assert lack in driver.words
