"""What the Multiuniversum log says of the stacks."""

import pytest
from screens.staging import card_that, humans

from tests.positions import MULTIUNIVERSUM as RULES
from tests.positions import STACKS, multiuniversum, play
from ui.games import PRESENTATIONS
from ui.i18n import CATALOGUE
from ui.scenes.seats import introduce


def log(state):
    return [CATALOGUE.say(line, "en") for line in PRESENTATIONS["multiuniversum"].narrate(state.view(None))]


def test_a_rotation_names_every_new_top_whether_or_not_it_was_known():
    stacks = [STACKS[0][:2], STACKS[1][:1], [], STACKS[3][:2], STACKS[4][:1]]
    once = multiuniversum(at=4, hand="c04 c07 c11", stacks=stacks).play("ability c04")
    assert log(once) == ["Rotates every stack", "Now on top: Sunken City and Twin Suns"]
    assert log(once.play("ability c07")) == ["Rotates every stack", "Now on top: Tide Pool and Toy Workshop"]


def test_a_seal_names_the_portal_under_it_though_everyone_knew_it():
    stacks = [*STACKS[:3], ("twin_suns", "toy_workshop"), STACKS[4]]
    state = multiuniversum(at=4, hand="c04 c11 c21", tools="c31", stacks=stacks)
    assert log(play(state, "ability c04", "seal c11"))[-1] == "Twin Suns appears on stack 4"


def test_a_seal_says_that_it_empties_its_stack():
    state = multiuniversum(hand="c05 c11", tools="c08", stacks=[STACKS[0][:1], *STACKS[1:]])
    assert log(state.play("seal c05"))[-1] == "Stack 1 is now empty"


@pytest.mark.parametrize(
    ("sealed", "line"),
    [
        ("sunken_city", "Set of 2 from one dimension (+4)"),
        ("sunken_city kraken_trench", "Set of 3 from one dimension, worth 9 instead of 4 (+5)"),
        ("moss_garden ash_dunes toy_workshop paper_moon", "Set of 5 dimensions (+9)"),
        (
            "moss_garden giant_fungi walking_wood ash_dunes toy_workshop paper_moon",
            "Regroups into sets of 2 alike and 5 different (+4)",
        ),
    ],
)
def test_a_seal_names_the_set_that_it_makes(sealed, line):
    state = multiuniversum(hand="c05 c11", tools="c08", sealed=sealed).play("seal c05")
    listed = [CATALOGUE.say(one, "en") for one in PRESENTATIONS["multiuniversum"].headlines(state.view(None))]
    assert listed == log(state)[:3] == ["Seals Tide Pool (+1)", line, "1 tool no longer costs points (+1)"]


def test_a_portal_that_frees_others_for_a_pair_is_not_credited_with_that_pair():
    sealed = "sunken_city kraken_trench moss_garden ash_dunes toy_workshop paper_moon"
    stacks = [["black_star"], *([portal] for portal in ("magma_forge", "clock_tower", "twin_suns", "neon_hive"))]
    tools = [
        next(card.id for card in RULES.cards.values() if card.tool == one) for one in RULES.portals["black_star"].tools
    ]
    state = multiuniversum(hand="c05 c13", tools=" ".join(tools), sealed=sealed, stacks=stacks).play("seal c05")
    assert "Regroups into sets of 2 alike and 5 different (+4)" in log(state)


def test_under_deadly_scoring_any_move_tells_whose_points_it_frees_or_puts_at_risk():
    def news(state, move):
        seats = introduce(state.rules, dict.fromkeys(state.order, "human"), {"red": "Ana"})
        lines = PRESENTATIONS["multiuniversum"].chronicle(state.view(None), state.play(move).view(None), seats)
        return [CATALOGUE.say(line, "en") for line in lines]

    stacks = [
        ["tide_pool", "black_star"],
        ["moss_garden"],
        ["ash_dunes"],
        ["toy_workshop", "neon_hive"],
        ["paper_moon"],
    ]
    rival = {"sealed": "kraken_trench"}
    state = multiuniversum(hand="c05 c11", tools="c08", rival=rival, stacks=stacks, scoring="deadly")
    assert news(state, "seal c05")[-1] == "Ana · Points out of danger: +3 (Ocean)"
    assert news(state, "tool c05") == ["Prepares: Wrench (−1)"]
    stacks[2].append(stacks[0].pop())
    state = multiuniversum(at=4, hand="c04", sealed="magma_forge", stacks=stacks, scoring="deadly", actions_left=1)
    assert news(state, "ability c04")[-2:] == ["Points out of danger: +3 (Ember)", "Refills the hand with 3 cards"]


def test_a_deadly_ending_names_only_dimensions_that_somebody_loses():
    def ending(sealed):
        view = multiuniversum(sealed=sealed, scoring="deadly").view(None)
        return CATALOGUE.say(PRESENTATIONS["multiuniversum"].ending(view, "quiet"), "en")

    assert "Ocean portals are lost" in ending("kraken_trench") and "costs nobody a portal" in ending("")


def test_a_swap_says_where_each_portal_goes():
    state = multiuniversum(at=3, hand=(card := card_that("swap", 3)) + " c50")
    assert log(state.play(f"ability {card} 1 2"))[1:] == ["Moss Garden goes to 1", "Tide Pool goes to 2"]


def test_the_new_tag_leaves_with_its_portal(driver):
    state = multiuniversum(hand="c05 c07 c11", tools="c08 c12 c41", stacks=[STACKS[0][:2], *STACKS[1:]])
    table = driver.sit(humans("multiuniversum", "yellow red", position=state.position()), ["seal c05"])
    table.playback.viewer, driver.app.settings.speed = lambda ply: "red", "slow"
    table.jump(1)
    driver.redraw()
    assert "New" in driver.words.split()
    table.match.submit("seal c07")
    driver.step(2)
    assert table.playback.before and "New" not in driver.words.split()
