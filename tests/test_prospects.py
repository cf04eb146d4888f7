"""What a lab says that its next portals would add."""

from collections import Counter

import pytest

from game import load_rules
from game.multiuniversum.grouping import prospect


@pytest.mark.parametrize(
    ("held", "dimension", "expected"),
    [
        ("", None, (5, 9)),
        ("ocean", "ocean", (1, 4)),
        ("ocean ocean", "ocean", (1, 5)),
        ("ocean ocean ocean", "ocean", None),
        ("ocean forest ember dream", None, (1, 9)),
        ("ocean ocean forest ember dream", None, (1, 5)),  # the five would break up the pair
        ("ocean ocean ocean forest forest ember dream", None, (2, 5)),  # a fifth dimension alone would add nothing
    ],
)
def test_a_prospect_is_the_net_gain(held, dimension, expected):
    assert prospect(load_rules("multiuniversum"), Counter(held.split()), dimension) == expected
