"""What a Multiuniversum hint holds against a seal that it passes up."""

import pytest

from tests.positions import MULTIUNIVERSUM, STACKS, multiuniversum

COACH = MULTIUNIVERSUM.coach()
TWIN_SUNS_ON_TOP = [*STACKS[:3], STACKS[3][1:], STACKS[4]]
WITHOUT_THE_FORGE = [[portal for portal in stack if portal != "magma_forge"] for stack in TWIN_SUNS_ON_TOP]
ONE_LEFT = [STACKS[0][:1], *STACKS[1:]]


@pytest.mark.parametrize(
    ("table", "cost"),
    [
        (
            {"tools": "c08 c41", "stacks": TWIN_SUNS_ON_TOP, "actions_left": 1},
            "you would lack the tools for Twin Suns (3 DP)",
        ),
        (
            {"tools": "c08 c41", "sealed": "magma_forge", "stacks": WITHOUT_THE_FORGE, "actions_left": 1},
            "you would lack the tools for Twin Suns (3+4 DP)",
        ),
        ({"tools": "c08 c41", "stacks": TWIN_SUNS_ON_TOP, "actions_left": 2}, "Maestro expects more from this move"),
        ({"stacks": ONE_LEFT, "rival": {"tools": "c07", "sealed": "black_star"}}, "it hastens the end while you trail"),
        ({"stacks": ONE_LEFT, "rival": {"tools": "c07 c17"}}, "Maestro expects more from this move"),
        ({"rival": {"tools": "c07 c17"}}, "it may open a portal to a rival"),
    ],
)
def test_a_contested_seal_is_passed_up_for_a_cost_that_it_really_has(table, cost):
    state = multiuniversum(**{"hand": "c01 c05 c11", "tools": "c08", "rival": {"tools": "c07"}} | table)
    assert str(COACH.caveat(state.view("yellow"), state.rules.parse("pass"))).endswith(f"ahead of Red, but {cost}.")


@pytest.mark.parametrize(("cheap_stack", "is_blamed"), [(STACKS[2], False), (STACKS[2][:1], True)])
def test_a_dearer_seal_is_not_blamed_for_what_the_advised_one_does_too(cheap_stack, is_blamed):
    stacks = [STACKS[0][:1] + STACKS[0][2:], STACKS[1], cheap_stack, *STACKS[3:]]
    own = {"hand": "c01 c03 c05", "tools": "c08 c21", "sealed": "sunken_city", "actions_left": 2}
    view = multiuniversum(at=4, stacks=stacks, rival={"tools": "c07 c17"}, **own).view("yellow")

    def seal(later):
        return next(move for move in later.legal_moves() if move.kind == "seal")

    told = str(COACH.counsel(view, view.rules.parse("move c01 3"), seal))
    assert "Tide Pool would bring 5 DP" in told and ("it may open a portal to a rival" in told) == is_blamed


def test_a_plan_of_tools_is_told_first_and_then_how_many_more_it_keeps_than_the_seal():
    stacks = [STACKS[0], *(stack[3:] for stack in STACKS[1:])]
    view = multiuniversum(at=2, hand="c01 c05 c07", stacks=stacks, rival={"tools": "c08"}).view("yellow")
    line = iter(("tool c05", "tool c07"))
    told = str(COACH.counsel(view, view.rules.parse("tool c01"), lambda _: view.rules.parse(next(line, "pass"))))
    assert told.endswith("but you would have 3 fewer tools for later.") and told.index("Next") < told.index("could")


@pytest.mark.parametrize(("rival", "is_aim"), [({"sealed": "magma_forge"}, False), ({}, True)])
def test_no_reason_aims_at_a_portal_whose_seal_would_lose_the_game(rival, is_aim):
    stacks = [["tide_pool"], [], [], ["quartz_cave", "titan_graves"], ["floating_isles", "frozen_aurora"]]
    view = multiuniversum(at=4, hand="c01 c11", stacks=stacks, rival=rival).view("yellow")
    assert ("Tide Pool" in str(COACH.reason(view, view.rules.parse("tool c01")))) == is_aim


def test_of_two_rivals_who_can_pay_the_one_who_stands_there_is_named():
    position = multiuniversum("yellow red blue", hand="c05 c11", tools="c08", rival={"tools": "c07"}).position()
    position["deck"].remove("c06")
    position["tools"]["blue"], position["pawns"]["blue"] = ["c06"], 1
    view = MULTIUNIVERSUM.resume(position).view("yellow")
    assert "ahead of Blue" in str(view.rules.coach().caveat(view, view.rules.parse("tool c05")))


@pytest.mark.parametrize(("actions", "is_short"), [(1, True), (2, False)])
@pytest.mark.parametrize(("move", "kind"), [("tool c03", "makes_room"), ("discard c03", "looks_for_move")])
def test_no_card_is_said_to_be_lacking_where_a_swap_would_bring_the_portal_to_one(actions, is_short, move, kind):
    state = multiuniversum(at=3, hand="c08 c03 c10", tools="c01", actions_left=actions)
    assert COACH.reason(state.view("yellow"), state.rules.parse(move)).key.endswith(kind) == is_short


@pytest.mark.parametrize(
    ("use", "told"),
    [
        ("move", "draw to find a card that moves you there."),
        ("pass", "draw to find a card that moves you there next turn."),
        ("tool", "A new card is likely to do more for you than this one."),
    ],
)
def test_a_draw_is_said_to_seek_a_card_only_for_what_the_advice_would_do_with_it(use, told):
    state = multiuniversum(at=3, hand="c03", tools="c01")

    def advice(view):
        uses = (move for move in view.legal_moves() if move.kind == use and move.places in ((), (1,)))
        return next(uses, view.rules.parse("pass"))

    assert str(COACH.reason(state.view("yellow"), state.rules.parse("discard c03"), advice)).endswith(told)


def test_a_seal_with_a_set_bonus_is_not_passed_up_to_pay_for_a_portal_worth_less():
    portals, top = MULTIUNIVERSUM.portals, STACKS[0][0]
    kin = next(one for one in portals if one != top and portals[one].dimension == portals[top].dimension)
    stacks = [[portal for portal in stack if portal != kin] for stack in TWIN_SUNS_ON_TOP]
    own = {"hand": "c01 c05 c11", "tools": "c08 c41", "sealed": kin, "actions_left": 1}
    state = multiuniversum(stacks=stacks, rival={"tools": "c07"}, **own)
    told = str(COACH.caveat(state.view("yellow"), state.rules.parse("pass")))
    assert "5 DP with its bonus" in told and "Twin Suns" not in told


def test_a_seal_is_not_passed_up_for_a_portal_that_a_rival_stands_ready_to_take():
    stacks = [["clock_tower"], ["titan_graves"], [], ["frozen_aurora"], ["floating_isles", "tide_pool"]]
    rival = {"at": 4, "tools": "c02 c21 c48 c12"}
    view = multiuniversum(at=2, hand="c19 c22 c27", tools="c10 c43", stacks=stacks, rival=rival).view("yellow")
    line = iter(("tool c27", "tool c19"))
    told = str(COACH.counsel(view, view.rules.parse("move c22 5"), lambda _: view.rules.parse(next(line, "pass"))))
    assert "could seal Clock Tower" in told and "Frozen Aurora" not in told


@pytest.mark.parametrize(("taken", "is_sought"), [("c25", True), ("c11", False)])
def test_taking_back_the_card_that_a_search_hopes_for_does_no_less_than_the_search(taken, is_sought):
    stacks = [["clock_tower"], ["titan_graves"], [], ["tide_pool"], ["floating_isles"]]
    own = {"at": 4, "hand": "c31 c05 c18", "tools": "c21 c44", "discard": "c25 c11"}
    view = multiuniversum(stacks=stacks, **own).view("yellow")
    reason = COACH.reason(view, view.rules.parse("search c18"))
    assert reason.key.endswith(".looks_for_move")
    assert COACH.is_true_of(view, view.rules.parse(f"recycle c05 {taken}"), reason) == is_sought


def test_a_tool_that_is_only_withheld_is_said_to_cost_a_point():
    stacks = [["tide_pool"], ["ash_dunes"], ["moss_garden"], [], []]
    view = multiuniversum(hand="c01", tools="c02 c03 c04", stacks=stacks).view("yellow")
    assert "so it will cost you 1 DP" in str(COACH.reason(view, view.rules.parse("tool c01")))


def test_one_needless_tool_is_as_needless_as_another():
    state = multiuniversum(hand="c01 c11 c21", tools="c08 c12 c22 c31 c41", due=["drop", 1])
    view, (first, second, _) = state.view("yellow"), state.legal_moves()
    reason = COACH.reason(view, first)
    assert reason.key.endswith(".drops_needless") and reason != COACH.reason(view, second)
    assert COACH.is_true_of(view, second, reason)


@pytest.mark.parametrize(
    ("sealed", "is_near"), [("sunken_city black_star frozen_aurora", True), ("sunken_city", False)]
)
def test_a_dearer_seal_is_blamed_for_adding_no_dimension_only_to_a_set_that_is_near(sealed, is_near):
    stacks = [[portal for portal in stack if portal not in sealed] for stack in STACKS]
    own = {"hand": "c01 c03 c05", "tools": "c08 c21", "sealed": sealed, "actions_left": 2}
    view = multiuniversum(at=4, stacks=stacks, **own).view("yellow")
    told = str(COACH.counsel(view, view.rules.parse("move c01 3"), lambda later: later.rules.parse("seal c03")))
    assert "Tide Pool would bring 5 DP" in told and ("no dimension towards your set" in told) == is_near
