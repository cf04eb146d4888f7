"""What the coach says of a move agrees with what it advises next, and hides no rival's chance."""

import pytest

from game.coach.explanation import contrast
from game.coach.review import Judged
from tests.positions import MULTIUNIVERSUM, STACKS, elements, multiuniversum

COACH = MULTIUNIVERSUM.coach()


def advising(*moves):
    """Each move as soon as it is legal, and otherwise a pass or anything."""

    def advice(view):
        legal = {str(move): move for move in view.legal_moves()}
        return next((legal[move] for move in (*moves, "pass") if move in legal), view.legal_moves()[0])

    return advice


@pytest.mark.parametrize(("sequel", "is_promised"), [("e5xe6", True), ("fire@d2", False)])
def test_a_knockout_is_promised_and_missed_only_if_the_better_turn_makes_it(sequel, is_promised):
    board = {"e2": "fire 1", "e4": "earth 3", "e5": "water 1", "e6": "water 1", "b8": "wind 1", "a8": "wind 1"}
    view = elements("fire water wind", **board).view("fire")
    played, better, then = map(view.rules.parse, ("fire@e3", "e4xe5", sequel))
    told = contrast(view, Judged("fire", played, {}, "mistake", better, 0.1, then))
    assert ("puts Water out" in str(told.reason), "wipe out Water" in str(told.drawback)) == (is_promised,) * 2


@pytest.mark.parametrize(("stack", "is_aim"), [(1, False), (3, True)])
def test_a_move_is_not_said_to_go_to_a_portal_whose_stack_is_reordered_next(stack, is_aim):
    view = multiuniversum(at=2, hand="c03 c02", tools="c11", stacks=[STACKS[0][1:], *STACKS[1:]]).view("yellow")
    told = COACH.reason(view, view.rules.parse("move c03 1"), advising(f"ability c02 {stack}"))
    assert ("Sunken City" in str(told)) == is_aim


@pytest.mark.parametrize(("tools", "is_warned"), [("c21 c31", True), ("c21", False)])
def test_an_order_warns_of_a_rival_who_can_pay_for_its_new_top(tools, is_warned):
    view = multiuniversum(hand="c02 c41", rival={"tools": tools}).play("ability c02 2").view("yellow")
    order = view.rules.parse("order kraken_trench moss_garden magma_forge quartz_cave")
    told = str(COACH.counsel(view, order, advising("tool c41")))
    assert ("Red can pay for Kraken Trench, which goes on top" in told) == is_warned


@pytest.mark.parametrize(("tools", "is_named"), [("c07", True), ("c17", False)])
def test_a_dearer_seal_that_is_given_up_names_a_rival_who_can_pay_for_it(tools, is_named):
    own = {"hand": "c01 c03 c05", "tools": "c08 c21", "sealed": "sunken_city", "actions_left": 2}
    view = multiuniversum(at=4, rival={"tools": tools}, **own).view("yellow")
    told = str(COACH.counsel(view, view.rules.parse("move c01 3"), advising("seal c03")))
    assert "Tide Pool would bring 5 DP" in told and ("Red can pay for it" in told) == is_named


def test_the_first_hint_of_a_plan_owns_up_to_the_dearer_seal_that_the_plan_gives_up():
    view = multiuniversum(at=4, hand="c01 c03 c05 c41", tools="c08 c21", sealed="sunken_city").view("yellow")
    told = str(COACH.counsel(view, view.rules.parse("tool c41"), advising("move c01 3", "seal c03")))
    assert "seal Ash Dunes" in told and "Tide Pool would bring 5 DP" in told


def test_a_cheaper_seal_is_said_to_be_urgent_if_a_rival_can_pay_only_for_that_one():
    own = {"hand": "c01 c03 c05", "tools": "c08 c21", "sealed": "sunken_city", "actions_left": 2}
    view = multiuniversum(at=4, rival={"tools": "c22"}, **own).view("yellow")
    told = str(COACH.counsel(view, view.rules.parse("move c01 3"), advising("seal c03")))
    assert told.endswith("but Red could take Ash Dunes first.")


@pytest.mark.parametrize(("at", "is_warned"), [(2, True), (3, False)])
def test_a_tool_for_a_portal_where_a_rival_waits_comes_with_a_warning(at, is_warned):
    stacks = [STACKS[0], STACKS[1][1:], STACKS[2][1:], STACKS[3][1:], STACKS[4][1:]]
    view = multiuniversum(hand="c21", stacks=stacks, rival={"at": at, "tools": "c22 c31"}).view("yellow")
    told = str(COACH.counsel(view, view.rules.parse("tool c21"), advising()))
    assert "counts towards Kraken Trench" in told and ("Red may seal Kraken Trench first" in told) == is_warned


@pytest.mark.parametrize(("hand", "step"), [("c11 c31", "card."), ("c11 c31 c35", "card that says “Search”.")])
@pytest.mark.parametrize(("kind", "verb"), [("tool", "prepare"), ("discard", "discard")])
def test_a_next_step_tells_its_card_from_another_with_that_tool(hand, step, kind, verb):
    view = multiuniversum(hand=hand, actions_left=2).view("yellow")
    told = str(COACH.counsel(view, view.rules.parse("tool c11"), advising(f"{kind} c31")))
    assert f"Next: {verb} the Battery {step}" in told


@pytest.mark.parametrize(("actions", "kind"), [(3, "stakes_seal"), (2, "misses_seal")])
def test_a_seal_is_left_to_luck_only_while_the_turn_has_the_actions_for_it(actions, kind):
    view = multiuniversum(at=4, hand="c01 c05", tools="c08", actions_left=actions).view("yellow")
    drawback = COACH.drawback(view, *map(view.rules.parse, ("discard c05", "move c01 1")))
    assert drawback.key == f"multiuniversum.drawback.{kind}"


@pytest.mark.parametrize(("actions", "cell", "is_warned"), [(1, "e4", True), (2, "e4", False), (1, "d3", False)])
def test_a_turn_that_ends_with_a_new_stack_open_to_attack_says_so(actions, cell, is_warned):
    view = elements(e2="fire 3", e3="fire 1", e5="water 1", e6="water 3", actions=actions).view("fire")
    caveat = view.rules.coach().caveat(view, view.rules.parse(f"fire@{cell}"))
    assert (caveat and str(caveat)) == ("The risk: Water can attack e4 before your next turn." if is_warned else None)


def test_an_ally_that_closes_in_names_every_stack_that_it_could_attack():
    view = elements(e2="fire 3", g5="earth 1", f6="water 1", f7="water 1", e8="water 3", actions=1).view("fire")
    assert "Water's stacks on f6 and f7" in str(view.rules.coach().reason(view, view.rules.parse("earth@g6")))


def test_a_bronze_beside_a_taller_stack_is_not_said_to_threaten_it():
    view = elements(e2="fire 3", g5="earth 1", f6="water 2", e8="water 3", actions=1).view("fire")
    assert "threatens" not in str(view.rules.coach().reason(view, view.rules.parse("earth@g6")))


@pytest.mark.parametrize(("tools", "is_warned"), [("c08", True), ("c21", False)])
def test_a_swap_warns_of_the_rival_whom_it_serves(tools, is_warned):
    view = multiuniversum(at=3, hand="c05 c01", rival={"at": 2, "tools": tools}).view("yellow")
    told = str(COACH.counsel(view, view.rules.parse("ability c05 1 2"), advising()))
    assert ("it brings Tide Pool to Red" in told) == is_warned


@pytest.mark.parametrize(("sealed", "is_told"), [("kraken_trench", True), ("magma_forge", False)])
def test_a_seal_owns_up_to_the_points_that_it_saves_for_a_rival(sealed, is_told):
    view = multiuniversum(hand="c05", tools="c08", rival={"sealed": sealed}, scoring="deadly").view("yellow")
    told = str(COACH.counsel(view, view.rules.parse("seal c05"), advising()))
    assert ("3 of Red's DP out of risk" in told) == is_told


@pytest.mark.parametrize(("sequel", "is_held"), [("e5xe6", False), ("fire@d2", True)])
def test_a_threat_that_the_next_hint_does_not_carry_out_is_said_to_be_held(sequel, is_held):
    view = elements(e2="fire 3", e5="earth 1", h2="earth 3", e6="water 1", e8="water 3").view("fire")
    told = str(view.rules.coach().counsel(view, view.rules.parse("+e5"), advising(sequel)))
    assert "threatens to take" in told and ("That attack can wait" in told) == is_held


@pytest.mark.parametrize(("other", "is_warned"), [("water 3", True), ("fire 3", False)])
def test_a_hint_to_pass_says_if_passing_all_round_would_lose(other, is_warned):
    view = elements(e2="fire 3", e8="water 3", b6=other, supply=0).view("fire")
    assert ("you lose" in str(view.rules.coach().caveat(view, view.rules.parse("pass")))) == is_warned


def test_a_seal_is_not_called_safe_from_a_rival_who_was_seen_to_take_its_tool():
    before = multiuniversum(turn="red", rival={"at": 1, "hand": "c03"}, discard="c22", at=3, hand="c23", tools="c21")
    view = before.play("recycle c03 c22").play("pass").view("yellow")
    assert "ahead of Red" in str(COACH.caveat(view, view.rules.parse("pass")))


def test_an_order_that_leaves_a_rival_only_a_cheaper_portal_is_said_to_bury_the_dearer():
    stacks = [STACKS[0], ("kraken_trench", "moss_garden"), *STACKS[2:]]
    state = multiuniversum(hand="c02", stacks=stacks, rival={"at": 4, "tools": "c11 c21 c31"}).play("ability c02 2")
    told = COACH.reason(state.view("yellow"), state.rules.parse("order moss_garden kraken_trench"))
    assert str(told).startswith("Buries Kraken Trench")


@pytest.mark.parametrize(
    ("sequel", "words"),
    [
        ("fire@d2", "expand Fire to d2"),
        ("+e3", "build on e3"),
        ("lightning@b5", "place Lightning on b5"),
        ("h2xh3", "attack Water on h3 from h2"),
    ],
)
def test_the_first_hint_of_an_elements_turn_gives_the_second_action_too(sequel, words):
    board = {"e2": "fire 1", "h2": "earth 3", "h3": "water 1", "e8": "water 3"}
    view, last = (elements(**board, actions=left).view("fire") for left in (2, 1))
    coach, move = view.rules.coach(), view.rules.parse("fire@e3")
    assert str(coach.counsel(view, move, advising(sequel))).endswith(f"Next: {words}.")
    assert "Next" not in str(coach.counsel(last, move, advising(sequel)))


@pytest.mark.parametrize(("use", "is_for_the_lab"), [("tool c04", True), ("move c04 2", False)])
def test_a_recycled_card_is_said_to_be_for_the_lab_only_if_the_advice_puts_it_there(use, is_for_the_lab):
    recycler = next(card for card in MULTIUNIVERSUM.cards if MULTIUNIVERSUM.action(card, 1) == "recycle")
    view = multiuniversum(hand=recycler, discard="c04").view("yellow")
    told = str(COACH.reason(view, view.rules.parse(f"recycle {recycler} c04"), advising(use)))
    assert ("which your lab lacks" in told) == is_for_the_lab


def test_a_new_stack_that_attacks_next_is_not_said_to_block():
    view = elements(e2="fire 3", g4="earth 1", h2="earth 3", e5="water 1", e8="water 3").view("fire")
    coach, move = view.rules.coach(), view.rules.parse("earth@f4")
    told = str(coach.counsel(view, move, advising("f4xe5")))
    assert told == "Brings Earth beside Water's stack on e5, to attack it next."
    assert "to attack it next" not in str(coach.counsel(view, move, advising("fire@d2")))


@pytest.mark.parametrize(("sequel", "spares"), [("earth@g3", True), ("fire@d2", False), ("+e2", False)])
def test_an_allys_move_is_not_said_to_spare_a_token_that_the_turn_spends(sequel, spares):
    view = elements(e2="fire 1", h2="earth 3", e8="water 3").view("fire")
    assert ("Spares" in str(view.rules.coach().reason(view, view.rules.parse("earth@h3"), advising(sequel)))) == spares
