"""What a seat sees and remembers, and the tables that it can imagine."""

from random import Random

import pytest

from game.multiuniversum.knowledge import could_lie_in
from tests.positions import MULTIUNIVERSUM, STACKS, multiuniversum, play

ORDER = ["quartz_cave", "magma_forge", "moss_garden", "kraken_trench"]


def seen(state, seat, key):
    return state.view(seat).position()[key]


def samples(state, seat, count=40):
    rng = Random(1)
    return [state.view(seat).sample(rng).position() for _ in range(count)]


def costs(stack):
    return sorted(len(MULTIUNIVERSUM.portals[portal].tools) for portal in stack)


def reordered():
    state = multiuniversum(hand="c02", rival={"at": 1, "hand": "c10"})
    return play(state, "ability c02 2", f"order {' '.join(ORDER)}")


def test_a_seat_sees_its_hand_the_tops_and_the_discards_and_no_more():
    state = MULTIUNIVERSUM.start(["yellow", "red"], seed=1)
    whole, known = state.position(), state.view("yellow").position()
    assert known["hands"] == {"yellow": whole["hands"]["yellow"], "red": [None] * 3}
    assert known["stacks"] == [[stack[0], None, None, None] for stack in whole["stacks"]]
    assert (known["deck"], known["discard"]) == ([None] * 39, whole["discard"])
    assert "seed" not in known


def test_a_draw_is_seen_only_by_who_draws():
    state = multiuniversum(hand="c01", deck="c10 c11").play("search c01")
    assert [event.things for event in state.view("yellow").events] == [("c01",), ("c10",), ("c11",)]
    assert [event.things for event in state.view("red").events] == [("c01",), ("",), ("",)]


def test_a_recycled_card_is_known_and_listed_first_until_it_leaves_the_hand():
    state = multiuniversum(hand="c03 c01", discard="c30").play("recycle c03 c30")
    assert seen(state, "red", "hands")["yellow"] == ["c30", None]
    assert all("c30" in sample["hands"]["yellow"] for sample in samples(state, "red"))
    assert seen(state.play("tool c30"), "red", "hands")["yellow"] == [None]


def test_a_recycled_card_that_comes_back_by_a_draw_is_unknown_again():
    state = play(multiuniversum(hand="c03", discard="c30", spare="hand"), "recycle c03 c30", "discard c30")
    assert (seen(state, "yellow", "hands")["yellow"], seen(state, "red", "hands")["yellow"]) == (["c30"], [None])


def test_everyone_follows_a_portal_to_the_bottom():
    state = multiuniversum(at=4, hand="c04").play("ability c04")
    assert seen(state, "red", "stacks") == [[stack[1], None, None, stack[0]] for stack in STACKS]


def test_only_the_mover_sees_the_stack_being_ordered():
    state = multiuniversum(hand="c02").play("ability c02 2")
    assert seen(state, "yellow", "stacks")[1] == list(STACKS[1])
    assert seen(state, "red", "stacks")[1] == ["moss_garden", None, None, None]
    assert state.view("red").legal_moves() == ()
    assert not any(portal in event.things for event in state.view("red").events for portal in STACKS[1])


def test_the_others_see_only_the_new_top():
    assert seen(reordered(), "yellow", "stacks")[1] == ORDER
    assert seen(reordered(), "red", "stacks")[1] == ["quartz_cave", None, None, None]
    other = play(multiuniversum(hand="c02", rival={"at": 1, "hand": "c10"}), "ability c02 2")
    other = other.play("order quartz_cave moss_garden kraken_trench magma_forge")
    assert (other.view("red"), other.view("red").events) == (reordered().view("red"), reordered().view("red").events)


def test_an_order_is_remembered_until_another_seat_reorders_the_stack():
    state = play(reordered(), "pass", "ability c10 2", f"order {' '.join(reversed(ORDER))}")
    assert seen(state, "yellow", "stacks")[1] == ["kraken_trench", None, None, None]
    imagined = {tuple(sample["stacks"][1]) for sample in samples(state, "yellow")}
    assert len(imagined) == 6
    assert all(sorted(stack) == sorted(ORDER) for stack in imagined)


def test_a_sample_tells_a_rival_nothing_that_only_the_seat_knows():
    sample = reordered().view("yellow").sample(Random(1))
    assert seen(sample, "red", "stacks")[1] == ["quartz_cave", None, None, None]


def test_a_sample_fits_a_legal_deal_given_the_swaps_and_seals_seen():
    stacks = [STACKS[0][::-1], *STACKS[1:]]
    state = multiuniversum(at=3, hand="c05 c03", tools="c21", stacks=stacks)
    state = play(state, "seal c03", "ability c05 1 2")
    imagined = samples(state, "red")
    for sample in imagined:
        assert [costs(stack) for stack in sample["stacks"][:3]] == [[1, 1, 2, 2], [2, 2, 3, 3], [2, 2, 3]]
    assert len({sample["stacks"][0][1] for sample in imagined}) > 5
    assert len({sample["seed"] for sample in imagined}) == len(imagined)


@pytest.mark.parametrize("short", [False, True])
def test_what_could_lie_in_a_stack_is_what_the_seats_samples_put_there(short):
    rng, states = Random(3), [MULTIUNIVERSUM.start(["yellow", "red"], seed=3, short=short)]
    while states[-1].turn:
        states.append(states[-1].play(rng.choice(states[-1].legal_moves())))
    for state in states[: -1 : len(states) // 4]:
        view, imagined = state.view("red"), [*samples(state, "red", 150), state.position()]
        for place, stack in enumerate(view.table.stacks, 1):
            dealt = {portal for sample in imagined for portal in sample["stacks"][place - 1]} - set(stack)
            assert could_lie_in(view.table, "red", place, view.backs[place - 1]) == dealt


def test_nobody_knows_which_portals_the_short_game_left_out():
    state = MULTIUNIVERSUM.start(["yellow", "red"], seed=1, short=True)
    imagined = samples(state, "yellow")
    assert {portal for sample in imagined for stack in sample["stacks"] for portal in stack} == set(
        MULTIUNIVERSUM.portals
    )
    assert len({tuple(costs(sample["stacks"][0])) for sample in imagined}) > 1


def test_memories_survive_a_position():
    assert seen(MULTIUNIVERSUM.resume(reordered().position()), "yellow", "stacks")[1] == ORDER


def test_memories_that_an_edit_contradicts_are_dropped():
    position = reordered().position()
    position["stacks"][1][2:] = reversed(ORDER[2:])
    assert seen(MULTIUNIVERSUM.resume(position), "yellow", "stacks")[1] == [*ORDER[:2], None, None]

    position = multiuniversum(hand="c03", discard="c30").play("recycle c03 c30").position()
    position["hands"] = {"yellow": [], "red": ["c30"]}
    assert seen(MULTIUNIVERSUM.resume(position), "yellow", "hands")["red"] == [None]
