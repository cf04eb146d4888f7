"""What hints promise in both games. Each game's coach has its own tests of what is said."""

import pickle
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from game import IllegalMoveError, load_rules, make_controller
from game.coach.hints import hint
from game.house_rules import with_house_rules
from game.messages import CATALOGUE, Message
from game.multiuniversum.coach import _advised_change
from game.multiuniversum.coach.outlook import foreseen
from tests.positions import STACKS, elements, multiuniversum


def test_a_hint_finds_a_win_and_says_what_its_first_move_prepares():
    state = elements(supply={"lightning": 0, "earth": 0}, e4="fire 2", e5="water 2")
    advice = hint(state.view("fire"))
    assert state.play(advice.move).play("e4xe5").result().winners == {"fire"}
    assert str(advice.reason) == "Prepares the attack from e4 on e5, which wipes out Water and wins."


def test_a_hint_is_maestros_move_and_the_same_whatever_is_hidden():
    state = multiuniversum(hand="c21 c04 c03", stacks=[[], [], STACKS[2][:1], STACKS[3][::-1], STACKS[4][::-1]])
    view = state.view("yellow")
    advice = hint(view)
    assert advice.move == make_controller("maestro", state.rules, seed=0).choose(view)
    assert advice == pickle.loads(pickle.dumps(hint(view.sample(Random(1)).view("yellow"))))
    assert str(advice.reason).startswith("Prepares to win this turn with Ash Dunes.")


@pytest.mark.parametrize(
    ("spent", "tokens", "chance"),
    [("water ice wind", ", but have more tokens left: 5 to 0", "over 95%"), ("fire", "", "under 5%")],
)
def test_a_hint_tells_a_player_who_trails_their_chance(spent, tokens, chance):
    stacks = dict.fromkeys(("e8", "e7", "d8"), "water 3") | {"e2": "fire 3", "b4": "lightning 1", "b8": "wind 1"}
    state = elements(supply=dict.fromkeys(spent.split(), 0), **stacks)
    said = str(hint(state.view("fire")).reason).splitlines()
    assert said[1:] == [
        f"Before this move you trail by 2 cells{tokens}. With good play on all sides, your chance to win is {chance}."
    ]


def test_spare_tokens_are_no_comfort_to_an_element_that_is_walled_in():
    wall = {"e2": "fire 1", "d3": "water 1", "d2": "water 1", "e3": "water 1", "f1": "water 1"}
    open_, walled = (elements(supply={"water": 0}, **wall, **last) for last in ({}, {"f2": "water 1"}))
    said = [str(state.rules.coach().deficit(state.view("fire"))) for state in (open_, walled)]
    assert "more tokens left" in said[0] and said[1] == "Before this move you trail by 4 cells."


def test_a_hint_gives_no_chance_to_a_player_who_is_level():
    assert "chance" not in str(hint(elements(e2="fire 1", e8="water 1").view("fire")).reason)


def test_a_forced_move_is_called_so_and_a_seat_that_waits_gets_no_hint():
    state = elements(supply=0, e2="fire 1", e8="water 1")
    assert tuple(map(str, hint(state.view("fire")))) == ("pass", "It is your only move.")
    with pytest.raises(IllegalMoveError, match="not your turn"):
        hint(state.view("water"))


def test_all_that_the_window_does_itself_leaves_numpy_unloaded():
    script = """
import sys
from game.coach import hints, lessons, puzzles, review
for game in ("elements", "multiuniversum"):
    lessons.load_tutorial(game)
    puzzle = puzzles.load_puzzles(game)[0]
    view = puzzle.rules.resume(puzzle.position).view(puzzle.seat)
    hints.warnings(view), puzzle.verdict(view), puzzle.task
sys.exit("numpy" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parent.parent).returncode == 0


@pytest.mark.parametrize(("move", "is_passed_up"), [("move c42 2", True), ("move c08 2", False), ("pass", True)])
def test_advice_that_passes_up_a_sure_seal_owns_to_it(move, is_passed_up, monkeypatch):
    rules = load_rules("multiuniversum")
    cave = next(portal.id for portal in rules.portals.values() if portal.tools == ("magnet", "flask", "battery"))
    rest = [portal for portal in rules.portals if portal != cave]
    stacks = [rest[:4], [cave, *rest[4:7]], rest[7:11], rest[11:15], rest[15:]]
    start = multiuniversum(hand="c08 c18 c42", tools="c32 c28", stacks=stacks).view("yellow")
    monkeypatch.setattr(
        "game.coach.hints.advice", lambda view: rules.parse(move) if view == start else view.legal_moves()[0]
    )
    assert ("Or you could seal Quartz Cave now" in str(hint(start).reason)) == is_passed_up


@pytest.mark.parametrize(("sealed", "worth"), [("", "1 DP,"), ("sunken_city", "5 DP with its bonus,")])
def test_a_seal_that_is_passed_up_is_quoted_with_its_sets(sealed, worth):
    view = multiuniversum(hand="c05 c11", tools="c08", sealed=sealed).view("yellow")
    caveat = view.rules.coach().caveat(view, view.rules.parse("pass"))
    assert str(caveat).startswith(f"Or you could seal Tide Pool now for {worth} but it is not urgent")


def test_advice_that_leaves_the_last_stack_open_says_so():
    view = elements(e4="fire 1", e6="water 2", b4="lightning 1").view("fire")
    caveats = [view.rules.coach().caveat(view, view.rules.parse(move)) for move in ("+b4", "fire@e3")]
    assert str(caveats[0]) == "Mind your next action: Water could still wipe out Fire." and caveats[1] is None


def test_advice_that_ends_the_turn_with_the_last_stack_open_says_so():
    view = elements(e4="fire 1", e5="water 2", supply=0).view("fire")
    caveat = view.rules.coach().caveat(view, view.rules.parse("pass"))
    assert str(caveat) == "Water can then wipe out Fire, but Maestro sees nothing better."


def test_a_plan_that_ends_without_the_seal_on_offer_says_so_at_its_first_step(monkeypatch):
    view = multiuniversum(hand="c05 c11 c21 c31", tools="c08", rival={"tools": "c01"}).view("yellow")

    def prepare(later):
        return next(move for move in later.legal_moves() if move.kind == "tool" and move.card != "c05")

    monkeypatch.setattr("game.coach.hints.advice", prepare)
    assert "Or you could seal Tide Pool now for 1 DP, ahead of Red" in str(hint(view).reason)


@pytest.mark.parametrize(
    ("sealed", "is_lost"), [("black_star quartz_cave floating_isles titan_graves", True), ("", False)]
)
def test_a_hint_in_a_game_that_is_all_but_lost_says_so(sealed, is_lost):
    stacks = [stack[:1] for stack in STACKS[:3]] + [[], []]
    state = multiuniversum(hand="c01 c11 c21", stacks=stacks, rival={"sealed": sealed, "hand": "c02 c12 c22"})
    assert ("all but lost" in str(hint(state.view("yellow")).reason)) == is_lost


def test_advice_that_goes_for_a_cheaper_seal_owns_to_the_dearer_one():
    table = {"hand": "c01 c03 c05", "tools": "c08 c11 c21 c31 c41", "sealed": "sunken_city", "actions_left": 2}
    view = multiuniversum(at=4, **table).view("yellow")

    def seal(later):
        return next(move for move in later.legal_moves() if move.kind == "seal")

    cheap, dear = (str(view.rules.coach().counsel(view, view.rules.parse(f"move c01 {to}"), seal)) for to in (3, 1))
    assert "Tide Pool would bring 5 DP with its bonus" in cheap and "would bring" not in dear


def test_advice_that_puts_off_a_seal_says_that_it_can_wait():
    view = multiuniversum(hand="c05 c11", tools="c08").view("yellow")
    caveats = [view.rules.coach().caveat(view, view.rules.parse(move)) for move in ("tool c11", "seal c05")]
    assert str(caveats[0]) == "Afterwards you can still seal Tide Pool this turn." and caveats[1] is None


def test_a_seal_that_waits_says_what_it_would_take_from_the_portal_that_the_hint_aims_at():
    stacks = [stack[::-1] if place else stack for place, stack in enumerate(STACKS)]
    view = multiuniversum(hand="c05 c11 c21 c31 c41", tools="c08", stacks=stacks).view("yellow")
    coach, portals, told = view.rules.coach(), view.rules.portals.values(), set()
    for move in (view.rules.parse(f"tool {card}") for card in ("c11", "c21", "c31", "c41")):
        reason = coach.reason(view, move, lambda _: view.rules.parse("seal c05"))
        aim = next(portal for portal in portals if portal.name == reason.values["portal"])
        told.add(("wrench" in aim.tools, str(coach.caveat(view, move, reason))))
    assert told == {
        (True, "You can still seal Tide Pool this turn, but that uses up your Wrench, which both need."),
        (False, "Afterwards you can still seal Tide Pool this turn."),
    }


def test_a_plan_that_seals_does_not_offer_its_own_seal_as_a_choice():
    stacks = [["paper_moon", "tide_pool"], ["mirror_lake"], ["walking_wood"], ["clock_tower"], ["magma_forge"]]
    view = multiuniversum(hand="c33 c14 c25", tools="c04 c23 c43", stacks=stacks).view("yellow")
    plan = {2: "tool c14", 1: "seal c25"}
    told = view.rules.coach().counsel(
        view, view.rules.parse("tool c33"), lambda later: view.rules.parse(plan[later.table.actions_left])
    )
    assert str(told).endswith(
        "seal Paper Moon.\nThat seal uses up your Prism, so you will need another for Walking Wood."
    )


def test_a_move_with_a_seal_of_its_own_in_view_does_not_promise_another_afterwards():
    view = multiuniversum(at=4, hand="c01 c05 c03 c11", tools="c08 c21 c31 c41 c18 c28 c38 c48").view("yellow")
    coach, checked = view.rules.coach(), 0
    for move in view.legal_moves():
        if coach.reason(view, move).key.endswith("prepares_seal"):
            checked += 1
            assert "Afterwards" not in str(coach.caveat(view, move))
    assert checked


def test_a_seal_that_can_wait_is_told_of_where_the_reason_names_no_other():
    view = multiuniversum(at=1, hand="c05 c04 c11 c01 c03 c13 c14", tools="c08").view("yellow")
    coach, move = view.rules.coach(), view.rules.parse("tool c11")
    assert coach.reason(view, move).key.endswith("prepares_seal")
    reason = coach.reason(view, move, lambda _: view.rules.parse("seal c05"))
    assert str(coach.caveat(view, move, reason)) == "Afterwards you can still seal Tide Pool this turn."


def test_a_seal_that_is_passed_up_is_told_with_the_way_to_it():
    view = multiuniversum(at=4, hand="c01 c05", tools="c08", actions_left=2).view("yellow")
    caveat = view.rules.coach().caveat(view, view.rules.parse("tool c05"))
    assert str(caveat).startswith("Or you could seal Tide Pool now for 1 DP (move to 1 and seal), but")


def test_an_order_that_buries_a_sure_seal_says_so():
    state = multiuniversum(hand="c02 c05", tools="c08").play("ability c02 1")
    buried = state.rules.parse("order sunken_city tide_pool giant_fungi black_star")
    caveat = state.rules.coach().caveat(state.view("yellow"), buried)
    assert str(caveat).startswith("Or you could seal Tide Pool now for 1 DP (put it on top and seal), but")


def test_a_plan_names_no_step_that_its_seal_does_not_need():
    view = multiuniversum(hand="c05 c08 c11").view("yellow")
    advised = map(view.rules.parse, ("tool c11", "seal c05"))
    reason = view.rules.coach().reason(view, view.rules.parse("tool c08"), lambda _: next(advised))
    assert str(reason) == "Lets you seal Tide Pool this turn."


def test_a_threat_names_the_element_that_would_carry_it_out():
    view = elements("fire earth", e2="fire 1", e4="lightning 2", e5="earth 2", turn="earth", actions=1).view("earth")
    coach, (idle, gold) = view.rules.coach(), map(view.rules.parse, ("ice@h6", "+e5"))
    assert str(coach.drawback(view, idle, gold)) == "Lets Fire wipe out Earth with Lightning next turn."
    assert "Fire could have wiped it out with Lightning in one turn" in str(coach.reason(view, gold))


@pytest.mark.parametrize(("sealed", "has_bonus"), [("", False), ("sunken_city", True)])
def test_a_planned_seal_says_if_it_adds_a_set(sealed, has_bonus):
    view = multiuniversum(at=4, hand="c01 c05", tools="c08", sealed=sealed, actions_left=2).view("yellow")
    told = str(view.rules.coach().reason(view, view.rules.parse("move c01 1")))
    assert told.startswith("Lets you seal Tide Pool") and ("set bonus" in told) == has_bonus


def _following(*moves):
    """Advice that gives these moves in turn."""
    line = iter(moves)
    return lambda view: view.rules.parse(next(line))


@pytest.mark.parametrize(
    ("hand", "line", "ending"),
    [
        ("c11 c21 c31", ("tool c11", "tool c21", "tool c31"), " Next: prepare the Flask and Battery cards."),
        ("c11 c21 c22", ("tool c11", "tool c21", "tool c22"), " Next: prepare 2 Flask cards."),
        ("c21 c22 c23", ("tool c21", "tool c22", "tool c23"), " Next: prepare 2 more Flask cards."),
        ("c21 c22 c31", ("tool c21", "tool c22", "pass"), " Next: prepare another Flask card and end the turn."),
        ("c11 c21 c31", ("tool c11", "discard c21", "pass"), " Next: discard the Flask card."),
        ("c11 c21 c05", ("tool c11", "tool c21", "seal c05"), " Next: prepare the Flask card and seal Tide Pool."),
        ("c11 c21 c31", ("tool c11", "pass"), " Next: end the turn."),
        ("c11 c21 c31", ("discard c11", "pass"), ""),
    ],
)
def test_a_hint_ends_with_the_rest_of_the_turn_as_far_as_it_is_known(hand, line, ending):
    view = multiuniversum(hand=hand, tools="c08").view("yellow")
    coach, move = view.rules.coach(), view.rules.parse(line[0])
    said = coach.counsel(view, move, _following(*line[1:]))
    assert str(said) == str(coach.reason(view, move, _following(*line[1:]))) + ending


@pytest.mark.parametrize("seed", range(2))
def test_the_rest_of_the_turn_that_a_hint_foresees_is_what_the_next_hints_give(seed):
    rules, promised, kept = load_rules("multiuniversum"), [], 0
    state = rules.start(["yellow", "red"], seed=seed)

    def advise(view):
        return make_controller("journeyman", rules, seed=0).choose(view)

    while state.turn:
        view = state.view(state.turn)
        move, guess = advise(view), view.sample(Random(0))
        assert promised[:1] in ([], [move])
        kept += bool(promised)
        rest = foreseen(*_advised_change(view, guess, move, advise))
        promised = promised[1:] or [later for _, later in rest]
        said = rules.coach().counsel(view, move, advise)
        assert all(
            CATALOGUE.say(said, language).count(word) <= 1 for language, word in (("en", "Next:"), ("es", "Luego:"))
        )
        state = state.play(move)
    assert kept > 20


def test_a_portal_that_is_taken_from_a_rival_is_no_aim_that_a_waiting_seal_competes_with():
    stacks = [stack[::-1] if place else stack for place, stack in enumerate(STACKS)]
    view = multiuniversum(hand="c05 c11 c21 c31 c41", tools="c08", stacks=stacks).view("yellow")
    coach, move = view.rules.coach(), view.rules.parse("tool c11")
    aim = next(one for stack in stacks[1:] if "wrench" in (one := view.rules.portals[stack[0]]).tools)
    reasons = Message("last_tool", portal=aim.name), Message("thwarts", portal=aim.name, rival="Red")
    assert [coach.caveat(view, move, reason).key.split(".")[-1] for reason in reasons] == [
        "seal_competes",
        "seal_waits",
    ]


@pytest.mark.parametrize(
    ("rival", "ending"),
    [
        ({"tools": "c18", "at": 3}, "no rival has its tools yet."),
        ({"tools": "c18", "at": 1}, "ahead of Red, but Maestro expects more from this move."),
        ({"tools": "c07", "at": 3}, "ahead of Red, but Maestro expects more from this move."),
    ],
)
def test_a_seal_that_is_passed_up_is_not_urgent_unless_a_rival_can_pay_or_stands_there_one_short(rival, ending):
    view = multiuniversum(hand="c05 c11", tools="c08", rival=rival).view("yellow")
    assert str(view.rules.coach().caveat(view, view.rules.parse("pass"))).endswith(ending)


def test_a_way_to_a_seal_that_begins_like_the_advised_move_says_that_it_takes_another_card():
    rules = load_rules("multiuniversum")
    both = next(card for card in rules.cards if (rules.action(card, 1), rules.action(card, 2)) == ("move", "seal"))
    mover = next(card for card in rules.cards if rules.action(card, 1) == "move" and rules.action(card, 2) != "seal")
    view = multiuniversum(hand=f"{both} {mover}", tools="c18").view("yellow")
    caveat = rules.coach().caveat(view, rules.parse(f"move {both} 2"))
    assert "(move to 2 with another card and seal)" in str(caveat)


@pytest.mark.parametrize(("rivals_tokens", "is_won"), [(0, True), (5, False)])
def test_a_hint_in_an_elements_game_that_is_all_but_won_says_so(monkeypatch, rivals_tokens, is_won):
    monkeypatch.setattr(
        "game.coach.hints.advice", lambda view: view.rules.parse(f"fire@e{5 - view.table.actions_left}")
    )
    supply = dict.fromkeys(("water", "ice", "wind"), rivals_tokens)
    view = elements(e2="fire 2", e8="water 2", supply=supply).view("fire")
    assert ("all but won" in str(hint(view).reason)) == is_won


def test_a_hint_tells_a_leader_whose_game_is_lost_that_the_score_flatters_them():
    supply = dict.fromkeys(("fire", "earth", "lightning"), 0) | {"water": 12}
    view = elements(e2="fire 1", d2="fire 1", h2="earth 1", h3="wind 1", e8="water 1", supply=supply).view("fire")
    told = str(hint(view).reason)
    assert "flatters you: Water has the tokens and room for 13 cells, and you for 2." in told and "under 5%" in told


@pytest.mark.parametrize(("actions", "aim"), [(1, "Black Star"), (2, "Tide Pool")])
def test_a_last_action_is_not_aimed_at_a_portal_where_a_rival_waits_with_the_tools(actions, aim):
    stacks = [["tide_pool"], ["black_star"], ["walking_wood"], ["floating_isles"], ["clock_tower"]]
    rival = {"at": 1, "tools": "c07"}
    state = multiuniversum(at=4, hand="c01", tools="c11", stacks=stacks, rival=rival, actions_left=actions)
    assert aim in str(state.rules.coach().reason(state.view("yellow"), state.rules.parse("tool c01")))


def test_a_seal_is_not_said_to_free_a_dimension_that_the_player_knows_comes_next():
    def reason(state):
        return state.rules.coach().reason(state.view("yellow"), state.rules.parse("seal c05")).key

    second = tuple(portal for portal in STACKS[1] if portal != "kraken_trench")
    stacks = [("tide_pool", "kraken_trench"), second + STACKS[0][2:], *STACKS[2:]]
    state = multiuniversum(hand="c02 c05", tools="c08", sealed="sunken_city", scoring="deadly", stacks=stacks)
    assert reason(state) == "multiuniversum.hint.seals_frees"
    looked = state.play("ability c02 1").play("order tide_pool kraken_trench")
    assert reason(looked) == "multiuniversum.hint.seals_at_risk"


def test_a_tool_that_completes_two_equal_portals_is_told_by_the_one_here_first():
    stacks = [STACKS[3][::-1], STACKS[1][::-1], STACKS[2], STACKS[0], STACKS[4]]
    view = multiuniversum(hand="c31", tools="c01 c11 c21 c41", stacks=stacks, actions_left=1).view("yellow")
    reason = view.rules.coach().reason(view, view.rules.parse("tool c31"))
    assert str(reason) == "With it you can pay for either Titan Graves or Quartz Cave."


def test_a_hint_tells_a_win_that_takes_a_longer_turn_than_usual():
    stacks = [STACKS[3][::-1][:1], *STACKS[1:3], STACKS[0], STACKS[4]]
    position = multiuniversum(
        hand="c05 c01 c31 c41", sealed="toy_workshop twin_suns endless_stairs", stacks=stacks
    ).position()
    rules = with_house_rules(load_rules("multiuniversum"), {"actions": 4, "empty_stacks": 1})
    view = rules.resume(position | {"actions_left": 4}).view("yellow")
    said = rules.coach().reason(view, rules.parse("tool c01"), _following("tool c31", "tool c41", "seal c05"))
    assert said.key.endswith(".prepares_win") and "Titan Graves" in str(said)


def test_a_card_is_not_said_to_be_fetched_for_a_seal_if_the_advice_spends_it():
    rules = load_rules("multiuniversum")
    recycler = next(card for card in rules.cards if rules.action(card, 2) == "recycle" and card not in ("c05", "c08"))
    view = multiuniversum(at=2, hand=recycler, tools="c08", discard="c05", actions_left=2).view("yellow")
    move = rules.parse(f"recycle {recycler} c05")
    kept, spent = (rules.coach().reason(view, move, _following(then)) for then in ("pass", "tool c05"))
    assert kept.key.endswith(".fetches_seal") and not spent.key.endswith(".fetches_seal")


def test_a_hint_names_the_tools_that_its_portal_still_lacks():
    view = multiuniversum(hand="c01 c21", stacks=[stack[::-1] for stack in STACKS]).view("yellow")
    said = view.rules.coach().counsel(view, view.rules.parse("tool c01"), _following("tool c21", "pass"))
    assert "Black Star, which then lacks only the Magnet and Flask." in str(said)


def test_a_build_that_an_attack_follows_is_told_for_that_attack():
    view = elements(e2="fire 1", e4="fire 1", e5="wind 2", a6="wind 1", a7="wind 1", e8="water 1").view("fire")
    build, coach = view.rules.parse("+e4"), view.rules.coach()
    keys = [coach.reason(view, build, _following(then)).key.split(".")[-1] for then in ("e4xe5", "+e4")]
    assert keys == ["arms", "prepares_gold"]
