"""Elements positions as plain data: what is read, and what is impossible."""

import pytest

from game import RecordError
from tests.positions import ELEMENTS, elements, play

SUPPLY = dict.fromkeys(ELEMENTS.seats, 5)


def edited(**keys):
    return elements(e2="fire 2", e8="water 1").position() | keys


def test_the_keys_of_a_position():
    position = play(ELEMENTS.start(["fire", "water"], level="maestro"), "fire@e2").position()
    assert position == {
        "game": "elements",
        "seats": ["fire", "water"],
        "level": "maestro",
        "turn": "water",
        "actions_left": 1,
        "board": {"e2": ["fire", 1]},
        "supply": dict.fromkeys(ELEMENTS.seats, 10) | {"fire": 9},
        "entered": ["fire"],
        "passes": 0,
        "finalists": [],
    }


def test_a_position_carries_the_passes_so_far():
    state = elements(supply=0, e2="fire 1", e8="water 1").play("pass")
    assert ELEMENTS.resume(state.position()).play("pass").turn is None


def test_a_first_turn_stays_one_action_long():
    assert elements(e8="water 1", actions=2).play("fire@e2").turn == "water"


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"board": {"e1": ["fire", 1], "e8": ["water", 1]}}, "“e1” cannot stand in board"),
        ({"board": {"z9": ["fire", 1], "e8": ["water", 1]}}, "“z9” cannot stand in board"),
        ({"board": {"e2": ["steam", 1]}}, "“steam” cannot stand in board"),
        ({"board": {"e2": ["fire", 4]}}, "board.e2"),
        ({"board": {"e2": ["fire", 0]}}, "board.e2"),
        ({"board": {"e2": ["fire", True]}}, "board.e2"),
        ({"board": {"e2": "fire"}}, "board.e2"),
        ({"supply": SUPPLY | {"fire": -1}}, "supply.fire"),
        ({"supply": SUPPLY | {"fire": 16}}, "above the level's 15 tokens"),
        ({"supply": SUPPLY | {"steam": 1}}, "“steam” cannot stand in supply"),
        ({"supply": {"fire": 1}}, "“supply.earth” is missing"),
        ({"entered": ["fire"]}, "water is on the board but not in"),
        ({"entered": ["fire", "water", "steam"]}, "“steam” cannot stand in entered"),
        ({"actions_left": 0}, "actions_left cannot be 0"),
        ({"actions_left": 3}, "actions_left cannot be 3"),
        ({"board": {"e8": ["water", 1]}}, "turn of “fire”"),
        ({"board": {"e2": ["fire", 1]}}, "the game is over"),
        ({"board": {cell: ["fire" if cell < "e" else "water", 1] for cell in ELEMENTS.board.cells}}, "is over"),
        ({"seats": ["fire"]}, "At least 2 seats"),
    ],
)
def test_an_impossible_position_says_why(keys, words):
    with pytest.raises(RecordError, match=words):
        ELEMENTS.resume(edited(**keys))
