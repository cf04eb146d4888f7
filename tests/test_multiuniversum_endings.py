"""How a game of Multiuniversum ends and is scored."""

from functools import cache
from itertools import combinations, combinations_with_replacement

import pytest

from game.multiuniversum.scoring import SetFinder, bonus_of
from tests.positions import MULTIUNIVERSUM, NEARLY_OVER, STACKS, multiuniversum, play, refusal

OCEANS = "tide_pool sunken_city kraken_trench"
FIVE_KINDS = "moss_garden ash_dunes toy_workshop paper_moon black_star"


def test_a_third_empty_stack_ends_the_game_and_nothing_more_happens():
    state = multiuniversum(at=5, hand="c03 c05 c07", tools="c08", stacks=NEARLY_OVER)
    state = play(state, "ability c03", "move c05 1", "seal c07")
    position = state.position()
    assert (state.turn, position["actions_left"], state.result().ending) == (None, 0, "stacks_empty")
    assert (position["hands"]["yellow"], position["tools"]["yellow"]) == ([], [])
    assert (position["played"], position["spent"]) == (["c03", "c05", "c07"], ["c08"])
    assert refusal(state, "keep c03") == "over"


def test_a_second_empty_stack_does_not():
    state = multiuniversum(hand="c05", tools="c08", stacks=[STACKS[0][:1], [], *STACKS[2:]])
    assert state.play("seal c05").turn == "yellow"


@pytest.mark.parametrize("seats", [["yellow", "red"], ["yellow", "red", "blue"]])
def test_twelve_rounds_without_a_seal_end_the_game(seats):
    state = play(MULTIUNIVERSUM.start(seats, seed=1), *["pass"] * (12 * len(seats) - 1))
    assert state.result() is None
    assert (state.play("pass").result().ending, state.play("pass").result().winners) == ("quiet", set(seats))


def test_a_seal_starts_the_twelve_rounds_again():
    state = play(multiuniversum(hand="c05", tools="c08", quiet_turns=23), "seal c05", "pass", *["pass"] * 23)
    assert state.result() is None
    assert state.play("pass").turn is None


def test_the_automaton_counts_as_a_seat_for_the_twelve_rounds():
    state = multiuniversum("yellow", hand="c01 c02 c03", deck="c41 c42", quiet_turns=22).play("pass")
    assert state.play("auto").result().ending == "quiet"


@pytest.mark.parametrize(
    ("sealed", "points", "sets"),
    [
        ("tide_pool moss_garden", 2, 0),
        ("tide_pool sunken_city", 4, 4),
        (OCEANS, 7, 9),
        (FIVE_KINDS, 9, 9),
        (f"{FIVE_KINDS} giant_fungi", 12, 9),  # the pair of forests would break the five
        (f"{FIVE_KINDS} giant_fungi tide_pool", 13, 13),
        (f"{FIVE_KINDS} giant_fungi twin_suns neon_hive", 18, 12),  # three pairs beat the five
        (f"{OCEANS} {FIVE_KINDS}", 16, 18),
    ],
)
def test_the_score_is_points_plus_sets_less_unused_tools(sealed, points, sets):
    result = multiuniversum(sealed=sealed, tools="c01 c02", turn=None).result()
    assert result.scores["yellow"] == points + sets - 2
    parts = {"portals": points, "lost": 0, "sets": sets, "tools": -2, "tie_break": len(sealed.split())}
    assert result.breakdown["yellow"] == parts


def test_basic_scoring_has_no_sets():
    assert multiuniversum(sealed=OCEANS, tools="c01", scoring="basic").scores()["yellow"] == 6


def test_deadly_scoring_loses_the_dimensions_on_show_also_for_the_tie_break():
    rival = {"sealed": "black_star moss_garden giant_fungi"}  # forests are lost: a walking wood is on show
    stacks = [["walking_wood", "tide_pool"], [], [], [], ["quartz_cave"]]
    state = multiuniversum(sealed="sunken_city kraken_trench", tools="c01", rival=rival, stacks=stacks, turn=None)
    result = MULTIUNIVERSUM.resume(state.position() | {"scoring": "deadly"}).result()
    assert (result.scores, result.winners) == ({"yellow": 5, "red": 5}, {"yellow"})


def test_a_tie_goes_to_more_portals_and_then_is_shared():
    three = "tide_pool moss_garden ash_dunes"
    assert multiuniversum(sealed="neon_hive", rival={"sealed": three}, turn=None).result().winners == {"red"}
    tied = multiuniversum(sealed="neon_hive", rival={"sealed": "twin_suns"}, turn=None)
    assert tied.result().winners == {"yellow", "red"}


def test_the_automaton_scores_sets_and_loses_nothing_for_tools():
    assert multiuniversum("yellow", rival={"sealed": OCEANS, "tools": "c01 c02"}).scores()["purple"] == 16


@pytest.mark.parametrize(("same", "different"), [({2: 4, 3: 9}, {5: 9}), ({2: 7, 3: 8}, {2: 3, 3: 10})])
def test_the_set_finder_agrees_with_brute_force(same, different):
    @cache
    def brute_force(portals):
        """The first portal stays out of the sets, or joins any choice of the others."""
        if not portals:
            return 0
        best = brute_force(portals[1:])
        for size in {*same, *different}:
            for chosen in combinations(range(1, len(portals)), size - 1):
                kinds = len({portals[index] for index in (0, *chosen)})
                bonus = same.get(size) if kinds == 1 else different.get(size) if kinds == size else None
                if bonus:
                    rest = tuple(kind for index, kind in enumerate(portals) if index and index not in chosen)
                    best = max(best, bonus + brute_force(rest))
        return best

    finder = SetFinder(same, different)
    for counts in combinations_with_replacement(range(4), 8):
        if sum(counts) <= 11:
            portals = tuple(kind for kind, count in enumerate(counts) for _ in range(count))
            assert bonus_of(finder.best(counts)) == brute_force(portals), counts
