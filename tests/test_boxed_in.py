"""What the coach says of a game in which Fire ran out of room."""

import pytest
from screens.staging import humans

from game import load_rules
from game.coach.explanation import contrast
from game.coach.post_mortem import post_mortem
from game.coach.review import Judged
from game.match import Match

MOVES = """
water@e8 fire@e2 ice@h5 wind@b8 lightning@b5 earth@h2 ice@g5 wind@c7 lightning@c5 earth@g3 ice@f5 ice@e5 lightning@d5
earth@f4 ice@e4 wind@d6 +d5 d5xe4 wind@d5 wind@d4 lightning@e3 lightning@d3 wind@c4 wind@c3 fire@f1 fire@f2 +e5 +e5
lightning@d2 fire@g1 water@d9 water@c9 fire@g2 fire@h1 water@f8 water@d8 fire@f3 earth@h3 ice@f6 water@b9 earth@g4
earth@h4 water@g7 water@f7 earth@i3 earth@i2 wind@e6 water@h6 lightning@b6 lightning@a6 water@g6 wind@e7 e4xf4 fire@f4
e5xf4 f4xf3 lightning@a7 earth@i4 wind@e4 ice@f4 fire@f3 +f3 +f4 pass +g3 pass pass pass
"""


@pytest.fixture
def match():
    match = Match(load_rules("elements"), humans("elements", "water fire", level="maestro"))
    for move in MOVES.split():
        match.submit(move)
    return match


def better_reason(match, ply, played, better, sequel=None):
    played, better, sequel = (move and match.rules.parse(move) for move in (played, better, sequel))
    verdict = Judged("fire", played, {}, "mistake", better, 0.1)._replace(sequel=sequel)
    return str(contrast(match.view("fire", ply), verdict).reason)


def test_a_break_out_that_came_to_nothing_does_not_take_the_blame(match):
    assert str(post_mortem(match, "fire")) == "Fire was boxed in at move 37, with 3 tokens left and nowhere to expand."


@pytest.mark.parametrize(
    ("sequel", "told"),
    [("earth@f4", "over this turn, the free cells open to it go from 5 to 6."), (None, "from 5 to 13.")],
)
def test_room_that_the_next_action_fills_is_not_counted(match, sequel, told):
    assert told in better_reason(match, 28, "lightning@d2", "e4xf4", sequel)


@pytest.mark.parametrize(("played", "is_told"), [("earth@h2", False), ("fire@e3", True)])
def test_sparing_your_own_tokens_is_a_merit_only_beside_a_move_that_spent_one(match, played, is_told):
    assert ("Spares your own tokens" in better_reason(match, 5, played, "lightning@c5")) == is_told
