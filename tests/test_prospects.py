"""What a lab says that its next portals would add."""

import pytest

from game.multiuniversum.grouping import groups_of, prospect
from tests.positions import multiuniversum

FOUR_KINDS = "tide_pool moss_garden ash_dunes paper_moon"


@pytest.mark.parametrize(
    ("sealed", "rivals", "dimension", "expected"),
    [
        ("", "", None, (5, 9)),
        ("tide_pool", "", "ocean", (1, 4)),
        ("tide_pool sunken_city", "", "ocean", (1, 5)),
        ("tide_pool sunken_city", "kraken_trench", "ocean", None),
        ("tide_pool sunken_city kraken_trench", "", "ocean", None),
        (FOUR_KINDS, "", None, (1, 9)),
        (f"{FOUR_KINDS} sunken_city", "", None, (1, 5)),  # the five would break up the pair
        (f"{FOUR_KINDS} sunken_city kraken_trench giant_fungi", "", None, (2, 5)),  # one alone would add nothing
    ],
)
def test_a_prospect_is_the_net_gain_from_portals_still_to_be_had(sealed, rivals, dimension, expected):
    table = multiuniversum(sealed=sealed, rival={"sealed": rivals}).table
    assert prospect(table, "yellow", dimension) == expected


def test_no_set_is_promised_that_takes_more_portals_than_are_left():
    table = multiuniversum(stacks=[["tide_pool"], ["moss_garden"], ["ash_dunes"], [], []]).table
    assert prospect(table, "yellow", None) is None


@pytest.mark.parametrize(("beneath", "expected"), [([], None), (["black_star"], (1, 4))])
def test_a_portal_that_is_not_on_show_is_promised_only_while_one_is_face_down(beneath, expected):
    stacks = [["moss_garden", *beneath], ["ash_dunes"], ["paper_moon"], [], []]
    table = multiuniversum(sealed="tide_pool", stacks=stacks).view("yellow").table
    assert prospect(table, "yellow", "ocean") == expected


def test_a_whole_dimension_is_not_broken_up_for_an_equal_bonus():
    sealed = "tide_pool sunken_city kraken_trench ash_dunes magma_forge moss_garden paper_moon black_star"
    groups = groups_of(multiuniversum(sealed=sealed).table, "yellow")
    assert [(group.kind, group.points) for group in groups] == [("same", 9), ("same", 4), ("loose", 0)]


@pytest.mark.parametrize(("beneath", "expected"), [([], None), (["black_star"], (2, 9))])
def test_no_set_is_promised_that_the_game_would_end_before(beneath, expected):
    stacks = [["toy_workshop", *beneath], ["paper_moon"], ["quartz_cave"], [], []]
    table = multiuniversum(sealed="tide_pool moss_garden ash_dunes", stacks=stacks).table
    assert prospect(table, "yellow", None) == expected
