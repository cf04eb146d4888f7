"""Multiuniversum's set-up, actions, abilities and turn, one rule an example.

The wrenches c01 to c05 have, between them, every action at every transformer.
"""

from collections import Counter

import pytest

from tests.positions import MULTIUNIVERSUM, STACKS, legal, multiuniversum, play, refusal


def mine(state, key):
    return state.position()[key]["yellow"]


def tops(state):
    return [stack[0] if stack else None for stack in state.position()["stacks"]]


def test_the_published_counts():
    assert (len(MULTIUNIVERSUM.portals), len(MULTIUNIVERSUM.cards)) == (20, 50)
    for card in MULTIUNIVERSUM.cards.values():
        assert sorted(card.actions) == ["ability", "move", "recycle", "seal", "search"]


@pytest.mark.parametrize("seed", range(5))
def test_the_deal(seed):
    position = MULTIUNIVERSUM.start(["red", "yellow", "green"], seed=seed).position()
    assert position["pawns"] == {"red": 3, "green": 5, "yellow": 1}
    assert [len(hand) for hand in position["hands"].values()] == [3, 3, 3]
    assert (len(position["discard"]), len(position["deck"]), position["actions_left"]) == (5, 36, 3)
    for stack in position["stacks"]:
        assert sorted(len(MULTIUNIVERSUM.portals[portal].tools) for portal in stack) == [1, 2, 2, 3]


def test_a_seed_deals_the_same_on_any_python():
    position = MULTIUNIVERSUM.start(["yellow", "red"], seed=7).position()
    assert (position["hands"]["yellow"], position["stacks"][0]) == (
        ["c46", "c02", "c47"],
        ["sunken_city", "tide_pool", "titan_graves", "kraken_trench"],
    )


def test_any_portal_can_come_on_top():
    firsts = Counter(top for seed in range(100) for top in tops(MULTIUNIVERSUM.start(["red"], seed=seed)))
    assert set(firsts) == set(MULTIUNIVERSUM.portals)
    assert max(firsts.values()) < 2 * firsts.total() / len(firsts)


def test_the_short_game_leaves_a_portal_of_each_stack_out():
    state = MULTIUNIVERSUM.start(["yellow", "red"], seed=1, short=True)
    assert [len(stack) for stack in state.position()["stacks"]] == [3] * 5


def test_play_goes_clockwise_from_the_first_seat_given():
    state = MULTIUNIVERSUM.start(["red", "yellow", "green"], seed=1)
    assert [play(state, *["pass"] * turns).turn for turns in range(4)] == ["red", "green", "yellow", "red"]


def test_the_rulebooks_example_prepare_move_seal():
    state = play(multiuniversum(hand="c21 c04 c03"), "tool c21", "move c04 3", "seal c03")
    assert (mine(state, "sealed"), mine(state, "tools"), mine(state, "pawns")) == (["ash_dunes"], [], 3)
    assert state.position()["discard"] == ["c04", "c03", "c21"]
    assert (state.turn, len(mine(state, "hands")), tops(state)[2]) == ("red", 3, "walking_wood")


def test_a_card_offers_its_action_here_its_tool_and_its_discard():
    assert legal(multiuniversum(hand="c01")) == {"search c01", "tool c01", "discard c01", "pass"}
    assert legal(multiuniversum(hand="c01", at=2)) == {"ability c01", "tool c01", "discard c01", "pass"}


def test_discard_and_draw():
    state = multiuniversum(hand="c01 c02", deck="c10", discard="c09").play("discard c01")
    assert (mine(state, "hands"), state.position()["discard"]) == (["c02", "c10"], ["c09", "c01"])


def test_search_draws_two():
    state = multiuniversum(hand="c01", deck="c10 c11 c12").play("search c01")
    assert (mine(state, "hands"), state.position()["played"]) == (["c10", "c11"], ["c01"])


def test_move_goes_to_any_other_transformer_even_a_rivals():
    state = multiuniversum(hand="c04")
    assert {move.places for move in state.legal_moves() if move.kind == "move"} == {(2,), (3,), (4,), (5,)}
    assert state.play("move c04 3").position()["pawns"] == {"yellow": 3, "red": 3}


def test_a_seal_spends_the_oldest_of_like_tools_and_sets_it_aside():
    state = multiuniversum(hand="c05 c03", tools="c11 c08 c07").play("seal c05")
    assert (mine(state, "tools"), state.position()["spent"]) == (["c11", "c07"], ["c08"])
    assert state.position()["discard"] == []


def test_recycle_takes_any_discard_but_no_card_played_or_spent_this_turn():
    state = multiuniversum(hand="c05 c03", tools="c08", discard="c20 c21 c22").play("seal c05")
    assert {move.taken for move in state.legal_moves() if move.taken} == {"c20", "c21", "c22"}
    state = state.play("recycle c03 c21")
    assert (mine(state, "hands"), state.position()["discard"]) == (["c21"], ["c20", "c22"])


def test_reorder_takes_a_stack_of_two_or_more_and_then_any_order():
    state = multiuniversum(hand="c02", stacks=[STACKS[0], STACKS[1][:2], STACKS[2][:1], [], STACKS[4]])
    assert {move.places for move in state.legal_moves() if move.kind == "ability"} == {(1,), (2,), (5,)}
    assert len(state.play("ability c02 1").legal_moves()) == 24
    state = play(state, "ability c02 2", "order kraken_trench moss_garden")
    assert (state.position()["stacks"][1], state.position()["actions_left"]) == (["kraken_trench", "moss_garden"], 2)


def test_draw_takes_three_and_drops_any_two():
    state = multiuniversum(at=2, hand="c01 c02", deck="c10 c11 c12").play("ability c01")
    assert legal(state) == {"drop c02", "drop c10", "drop c11", "drop c12"}
    state = play(state, "drop c02", "drop c11")
    assert (mine(state, "hands"), state.position()["discard"]) == (["c10", "c12"], ["c02", "c11"])
    assert state.position()["actions_left"] == 2


def test_draw_drops_fewer_if_the_hand_runs_out():
    assert legal(play(multiuniversum(at=2, hand="c01 c02", spare="hand"), "ability c01", "drop c02")) == {"pass"}
    assert legal(multiuniversum(at=2, hand="c01", spare="hand").play("ability c01")) == {"pass"}


def test_swap_trades_the_tops_of_two_stacks_that_are_not_empty():
    state = multiuniversum(at=3, hand="c05", stacks=[STACKS[0], [], [], STACKS[3][:1], STACKS[4]])
    assert {move.places for move in state.legal_moves() if move.kind == "ability"} == {(1, 4), (1, 5), (4, 5)}
    stacks = state.play("ability c05 1 4").position()["stacks"]
    assert (stacks[0], stacks[3]) == (["toy_workshop", *STACKS[0][1:]], ["tide_pool"])


def test_rotate_sends_every_top_to_the_bottom_even_from_an_empty_transformer():
    state = multiuniversum(at=4, hand="c04", stacks=[STACKS[0], STACKS[1][:2], STACKS[2][:1], [], []])
    assert state.play("ability c04").position()["stacks"] == [
        [*STACKS[0][1:], "tide_pool"],
        ["kraken_trench", "moss_garden"],
        ["ash_dunes"],
        [],
        [],
    ]


def test_keep_is_compulsory_and_takes_a_played_card_but_never_a_spent_tool():
    state = play(multiuniversum(at=5, hand="c03 c01", tools="c41"), "ability c03", "seal c01", "pass")
    assert (legal(state), state.position()["actions_left"]) == ({"keep c03", "keep c01"}, 0)
    state = state.play("keep c03")
    assert (mine(state, "tools"), state.position()["discard"], state.turn) == (["c03"], ["c01", "c41"], "red")


def test_each_use_of_keep_keeps_a_card():
    state = play(multiuniversum(at=5, hand="c03 c06 c05"), "ability c03", "ability c06", "move c05 1", "keep c05")
    assert legal(state) == {"keep c03", "keep c06"}
    assert mine(state.play("keep c06"), "tools") == ["c05", "c06"]


def test_the_third_actions_follow_ups_come_before_the_turn_ends():
    state = play(multiuniversum(at=2, hand="c01", deck="c10 c11 c12", actions_left=1), "ability c01", "drop c10")
    assert state.turn == "yellow"
    assert state.play("drop c11").turn == "red"


def test_the_hand_is_refilled_to_three_and_a_larger_one_is_kept():
    assert mine(multiuniversum(hand="c01", deck="c10 c11 c12").play("pass"), "hands") == ["c01", "c10", "c11"]
    assert len(mine(play(multiuniversum(hand="c01 c02 c03"), "search c01", "pass"), "hands")) == 4


@pytest.mark.parametrize(("discards", "deck", "turned_up"), [(8, 3, 5), (6, 1, 5), (5, 1, 4), (1, 1, 0)])
def test_drawing_the_last_card_reshuffles_at_once(discards, deck, turned_up):
    pile = " ".join(f"c2{number}" for number in range(discards))
    state = multiuniversum(hand="c01 c02", deck="c10", discard=pile, spare="hand").play("pass")
    position = state.position()
    assert (len(position["deck"]), len(position["discard"])) == (deck, turned_up)
    assert sorted(position["deck"] + position["discard"]) == pile.split()
    assert [event.kind for event in state.events] == ["pass", "end_turn", "draw", "shuffle"]


def test_an_empty_deck_is_remade_before_a_draw():
    assert mine(multiuniversum(hand="c01", spare="hand").play("discard c01"), "hands") == ["c01"]


def test_a_draw_with_no_card_anywhere_gives_nothing():
    assert mine(multiuniversum(hand="c01", deck="c10", spare="hand").play("search c01"), "hands") == ["c10"]


@pytest.mark.parametrize(
    ("at", "moves", "rule"),
    [
        (1, ["tool c40"], "not_in_hand"),
        (1, ["search c02"], "other_action"),
        (1, ["move c04 1"], "move"),
        (1, ["move c04 6"], "move"),
        (1, ["move c04"], "move"),
        (1, ["seal c05"], "missing_tools"),
        (4, ["seal c02"], "no_portal"),
        (1, ["recycle c03 c40"], "no_discards"),
        (1, ["discard c01", "recycle c03 c40"], "not_discarded"),
        (1, ["ability c02 3"], "reorder"),
        (1, ["ability c02"], "reorder"),
        (3, ["ability c05 2 1"], "swap"),
        (3, ["ability c05 1 4"], "swap"),
        (4, ["ability c04 1"], "no_choice"),
        (1, ["ability c02 1", "pass"], "order_due"),
        (1, ["ability c02 1", "order tide_pool"], "order"),
        (2, ["ability c01", "tool c02"], "drop_due"),
        (2, ["ability c01", "drop c01"], "not_in_hand"),
        (5, ["ability c03", "pass", "pass"], "keep_due"),
        (5, ["ability c03", "tool c01", "pass", "keep c01"], "keep"),
        (5, ["ability c03", "keep c03"], "nothing_due"),
        (1, ["auto"], "not_the_automaton"),
        (1, ["move c04 north"], "notation"),
        (1, [""], "notation"),
    ],
)
def test_a_refusal_names_its_rule(at, moves, rule):
    stacks = [STACKS[0], STACKS[1], STACKS[2][:1], [], STACKS[4]]
    state = multiuniversum(at=at, hand="c01 c02 c03 c04 c05", stacks=stacks)
    assert refusal(play(state, *moves[:-1]), moves[-1]) == rule


def solo(level="journeyman", **more):
    return multiuniversum("yellow", hand="c01 c02 c03", level=level, **more).play("pass")


@pytest.mark.parametrize(("seat", "automaton"), [("yellow", "purple"), ("green", "yellow")])
def test_the_automaton_takes_the_next_colour_and_has_no_hand(seat, automaton):
    state = MULTIUNIVERSUM.start([seat], seed=1).play("pass")
    position = state.position()
    assert (state.turn, position["actions_left"], position["seats"]) == (automaton, 1, [seat])
    assert (position["hands"][automaton], legal(state)) == ([], {"auto"})
    assert refusal(state, "pass") == "automaton"


@pytest.mark.parametrize(("level", "draws"), [("aprendiz", 1), ("journeyman", 2), ("maestro", 3)])
def test_the_automaton_draws_into_its_lab_and_steps_on(level, draws):
    state = solo(level, deck="c41 c42 c43", rival={"at": 4}).play("auto")
    assert state.position()["tools"]["purple"] == ["c41", "c42", "c43"][:draws]
    assert (state.position()["pawns"]["purple"], state.turn) == (5, "yellow")


def test_the_automaton_seals_where_it_stands_and_wraps_round_the_circle():
    position = solo(deck="c11 c41", rival={"at": 5}).play("auto").position()
    assert (position["sealed"]["purple"], position["tools"]["purple"]) == (["paper_moon"], ["c11"])
    assert (position["discard"], position["pawns"]["purple"]) == (["c41"], 1)


def test_the_automaton_stays_put_once_its_seal_ends_the_game():
    state = solo(deck="c11 c41", stacks=[[], STACKS[1][:1], [], STACKS[3], STACKS[4]]).play("auto")
    assert (state.turn, state.position()["pawns"]["purple"], state.position()["discard"]) == (None, 2, ["c11"])
    assert (state.result().scores, state.result().winners) == ({"yellow": 0, "purple": 1}, {"purple"})
