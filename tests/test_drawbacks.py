"""What a review says against a move, beside a better one."""

from itertools import permutations
from random import Random

import pytest

from game.elements.coach.attacking import _wins_ground
from game.elements.coach.reasons import change_by
from game.house_rules import with_house_rules
from game.messages import CATALOGUE
from tests.claims import kinds_in_catalogue
from tests.drawback_cases import CASES, EVERY_TOOL, HOMES, PAID, PINCER, SWAPPING, WALL, WATCHED, WORDS, nearly_full
from tests.positions import ELEMENTS, MULTIUNIVERSUM, STACKS, elements, multiuniversum


def said(state, played, better):
    rules = state.rules
    return rules.coach().drawback(state.view(state.turn), rules.parse(played), rules.parse(better))


@pytest.mark.parametrize(("state", "played", "better", "kind"), CASES, ids=[case[-1] for case in CASES])
def test_a_drawback_is_said_of_the_worse_move_and_not_of_the_better(state, played, better, kind):
    assert {played, better} <= set(map(str, state.legal_moves()))
    drawback, reverse = said(state, played, better), said(state, better, played)
    assert drawback.key == f"{state.rules.game}.drawback.{kind}" != (reverse and reverse.key)
    assert CATALOGUE.say(drawback, "es").endswith(".")
    assert kind != "idles" or str(drawback).startswith(f"Leaves {state.position()['actions_left']} actions unused")
    assert kind not in WORDS or str(drawback) == WORDS[kind]


@pytest.mark.parametrize("game", ["elements", "multiuniversum"])
def test_every_kind_has_a_case(game):
    assert kinds_in_catalogue(f"{game}.drawback.") == {kind for state, *_, kind in CASES if state.rules.game == game}


def test_spending_a_seal_is_not_held_against_a_move_if_the_better_one_spends_it_too():
    drawback = said(multiuniversum(hand="c14 c11", actions_left=1), "discard c14", "tool c14")
    assert drawback.key == "multiuniversum.drawback.forgoes_tool"


def test_a_missed_seal_does_not_hang_on_the_card_that_is_guessed_to_come(monkeypatch):
    """One draw in five seals here, and would hide the loss if it counted."""
    state, told = multiuniversum(**PAID), set()
    for seed in range(25):
        monkeypatch.setattr("game.multiuniversum.coach.Random", lambda _, seed=seed: Random(seed))
        told.add(str(said(state, "discard c05", "seal c05")))
    assert told == {WORDS["stakes_seal"]}


def test_a_cell_is_not_said_to_be_left_to_the_element_that_the_better_move_puts_there():
    state = elements("fire earth", e2="fire 1", h2="earth 1", g4="ice 1", actions=1)
    puts = [move for move in state.legal_moves() if move.element]
    pairs = [(said(state, str(played), str(better)), better) for played in puts for better in puts]
    conceded = [(told, better) for told, better in pairs if told and told.key.endswith("concedes")]
    assert conceded
    assert all(told.values["other"] != state.rules.seat_name(better.element) for told, better in conceded)


def test_a_cell_where_a_rival_could_bring_in_a_shared_ally_is_disputed():
    state = elements("fire ice wind", d2="fire 1", c3="fire 1", b4="fire 1", h5="ice 1", a8="wind 1")
    assert said(state, "fire@b5", "lightning@b5").key == "elements.drawback.benches"


def test_a_lost_token_is_not_held_against_an_attack_if_the_better_one_loses_another_allys():
    state = elements(**HOMES, h2="earth 1", h3="wind 1", b5="lightning 2", b6="ice 1", a8="wind 1", h6="ice 1")
    drawback = said(state, "h2xh3", "b5xb6")
    assert drawback is None or not drawback.key.endswith("trades")


def test_a_first_action_hands_over_the_game_only_if_no_second_one_saves_it():
    state = nearly_full(e4="fire 1", h2="earth 1", h3="wind 1")
    state = ELEMENTS.resume(state.position() | {"actions_left": 2})
    assert "lets_win" not in said(state, "+e2", "h2xh3").key


def test_an_allys_stack_is_said_to_be_exposed_too():
    state = elements(**HOMES, h2="earth 1", i2="earth 3", h3="wind 2", actions=1)
    assert str(said(state, "+e2", "+h2")) == "Leaves h2 open to a taller stack of Wind."


def test_a_cell_nearer_to_the_rival_than_the_better_one_is_not_said_to_have_time():
    state = elements(**HOMES, b6="lightning 1", h2="earth 1", h3="earth 1")
    assert said(state, "lightning@b7", "earth@h4").key == "elements.drawback.lags"


def test_of_two_rivals_who_could_throw_a_stack_away_the_next_to_move_is_named():
    state = elements("fire earth ice", turn="earth", e2="fire 1", h2="earth 1", h5="ice 1", f3="wind 1")
    assert str(said(state, "earth@g2", "earth@i2")).startswith("Ice commands Earth too")


def test_sets_are_not_mentioned_where_they_score_nothing():
    tools, stacks = "c08 c09 c11 c12 c21 c22 c31 c32 c41 c42", [STACKS[0][::-1], *STACKS[1:]]
    state = multiuniversum(at=4, hand="c01 c03 c05", tools=tools, actions_left=2, scoring="basic", stacks=stacks)
    drawbacks = [said(state, f"move c01 {one}", f"move c01 {other}") for one, other in permutations((1, 2, 3, 5), 2)]
    settling = [str(one) for one in drawbacks if one and one.key.endswith("settles")]
    assert settling and not any("sets" in words for words in settling)


def test_a_rival_without_tokens_is_not_said_to_reach_a_stack_sooner():
    supplies = dict.fromkeys(ELEMENTS.seats, 5) | {"water": 0}
    drawback = said(elements(**HOMES, e3="fire 1", e4="fire 1", supply=supplies), "fire@e5", "fire@f1")
    assert drawback is None or not drawback.key.endswith("overreaches")


def test_a_drawback_names_no_portal_that_the_move_would_bring_to_light(monkeypatch):
    rules = MULTIUNIVERSUM
    place, card = next((at, card) for at in rules.places for card in rules.cards if rules.deed(card, at) == "rotate")
    state = multiuniversum(at=place, hand=f"{card} c21 c31", tools="c11")
    rotation, told = next(str(move) for move in state.legal_moves() if move.kind == "ability"), set()
    for seed in range(10):
        monkeypatch.setattr("game.multiuniversum.coach.Random", lambda _, seed=seed: Random(seed))
        told.add(tuple(str(said(state, rotation, str(move))) for move in state.legal_moves()))
    assert len(told) == 1


def test_a_cell_that_a_foe_reaches_in_one_turn_is_not_called_undisputed():
    far, near = (elements(e2="fire 1", **{cell: "water 1"}).view("fire") for cell in ("e6", "e5"))
    moves = [far.rules.parse(move) for move in ("fire@e3", "lightning@b5")]
    said = [str(view.rules.coach().drawback(view, *moves)) for view in (far, near)]
    assert ["Nobody is contesting" in words for words in said] == [True, False]


def test_a_stack_put_in_harms_way_is_told_before_an_allys_distance():
    state = elements(e5="fire 1", g4="earth 1", c6="wind 1", e8="water 1")
    assert str(said(state, "fire@d6", "earth@g5")) == "Leaves Fire's stack on d6 for Wind to knock off."


def test_a_move_that_leads_to_a_sure_seal_is_not_said_to_walk_away_from_one():
    rules = MULTIUNIVERSUM
    sealer = next(card for card in rules.cards if (rules.action(card, 1), rules.action(card, 2)) == ("recycle", "seal"))
    view = multiuniversum(hand=f"c04 c01 {sealer}", tools="c08 c18").view("yellow")
    drawback = rules.coach().drawback(view, rules.parse("move c04 2"), rules.parse("search c01"))
    assert drawback is None or not drawback.key.endswith("walks_off")


def test_a_drawback_names_no_other_seal_than_the_better_moves_reason_does():
    stacks = [["paper_moon"], ["tide_pool"], ["neon_hive", "walking_wood"], ["mirror_lake"], ["quartz_cave"]]
    state = multiuniversum(at=5, hand="c34 c41 c33", tools="c01 c13 c17 c25 c39", discard="c02", stacks=stacks)
    better = state.rules.parse("recycle c34 c02")
    assert "Mirror Lake" in str(state.rules.coach().reason(state.view("yellow"), better))
    assert "Quartz Cave" not in str(said(state, "move c33 4", str(better)))


@pytest.mark.parametrize(("actions", "is_blamed"), [(2, False), (1, True)])
def test_an_old_threat_is_blamed_only_on_the_turns_last_action(actions, is_blamed):
    state = elements(**HOMES, e3="fire 1", e4="fire 1", e5="water 2", actions=actions)
    assert ("open to a taller stack" in str(said(state, "+e3", "+e4"))) == is_blamed


def test_a_second_tool_is_no_clutter_while_two_portals_on_show_need_one():
    stacks = [["tide_pool"], ["neon_hive"], ["ash_dunes"], ["paper_moon"], ["toy_workshop"]]
    told = [
        said(multiuniversum(hand="c01 c21", tools=lab, stacks=stacks), "tool c01", "tool c21")
        for lab in ("c07", "c07 c08")
    ]
    assert ["needs another" in str(one) for one in told] == [False, True]


def test_a_cell_is_not_conceded_while_the_turn_can_still_take_it():
    drawback = said(elements(**HOMES, g4="ice 1", h2="earth 1"), "earth@h1", "earth@g3")
    assert not (drawback and drawback.key.endswith("concedes"))


def test_an_action_spent_before_the_way_to_a_seal_is_told_as_such():
    state = multiuniversum(at=4, hand="c01 c05 c11", tools="c08")
    assert said(state, "discard c11", "move c01 1").key.endswith("dawdles")


@pytest.mark.parametrize(("actions", "kind"), [(1, "spends_seal"), (2, "no_tool")])
def test_a_sealing_card_is_not_missed_if_the_better_turn_may_prepare_it_next(actions, kind):
    state = multiuniversum(at=3, hand="c05 c11", tools="c08 c12", actions_left=actions)
    assert said(state, "ability c05 4 5", "tool c11").key.endswith(kind)


def test_a_gap_is_said_to_let_in_the_foe_that_is_nearest_to_it():
    state = elements(**WALL | {"e6": "ice 1"}, actions=1)
    assert "through which Ice can spread" in str(said(state, "lightning@a6", "lightning@e5"))


def test_an_ally_that_stays_far_behind_is_named_where_nothing_else_tells_two_moves_apart():
    state = elements(e2="fire 1", e8="water 1", b5="lightning 1", actions=1)
    told = said(state, "earth@h2", "lightning@c5")
    assert str(told) == "Lightning stays 6 steps from Water over empty cells, when it could come within 5."


def test_of_two_cards_that_seal_the_one_whose_tool_is_still_needed_should_be_kept():
    stacks = [["tide_pool", "black_star"], ["moss_garden"], ["ash_dunes"], ["toy_workshop"], ["paper_moon"]]
    state = multiuniversum(hand="c05 c14", tools="c08", stacks=stacks)
    assert (
        str(said(state, "seal c14", "seal c05"))
        == "Spends your only Magnet card, a tool that you lack for Moss Garden."
    )
    assert said(state, "seal c05", "seal c14") is None


@pytest.mark.parametrize(("lab", "words"), [("", "needs the Wrench."), ("c08", "needs another Wrench.")])
def test_a_needless_tool_is_another_only_beside_one_in_the_lab(lab, words):
    stacks = [["moss_garden"], ["ash_dunes"], ["toy_workshop"], ["paper_moon"], ["clock_tower"]]
    assert str(said(multiuniversum(hand="c01 c21", tools=lab, stacks=stacks), "tool c01", "tool c21")).endswith(words)


def test_a_wipe_out_is_told_of_the_last_action_of_a_long_turn_too():
    position = elements(e2="fire 1", e4="water 1", e8="water 1", actions=1).position()
    state = with_house_rules(ELEMENTS, {"actions": 3}).resume(position)
    assert said(state, "earth@h1", "fire@d2").key == "elements.drawback.endangers"


def test_no_gap_is_closed_while_another_foe_can_still_walk_in():
    state = elements(**WALL | {"a7": "ice 1"})
    assert "gap" not in str(ELEMENTS.coach().reason(state.view("fire"), ELEMENTS.parse("lightning@e5")))


def test_an_own_stack_that_goes_nearer_to_a_far_foe_is_named_where_nothing_else_tells_two_moves_apart():
    view = elements("fire ice wind", e2="fire 1", e3="fire 1", h5="ice 1", b8="wind 1", actions=1).view("fire")
    said = ELEMENTS.coach().drawback(view, *map(ELEMENTS.parse, ("fire@e4", "fire@f1")))
    assert str(said).startswith("Brings a bronze of Fire within 4 steps of")


def test_a_card_that_seals_the_paid_portal_here_is_missed_though_a_rival_waits_there():
    stacks = [["giant_fungi"], ["ash_dunes"], [], ["walking_wood"], ["toy_workshop"]]
    rival = {"at": 2, "tools": "c30 c41 c29 c44 c33"}
    state = multiuniversum(at=2, hand="c42 c25", tools="c39 c34 c46 c21", rival=rival, stacks=stacks, actions_left=1)
    said = state.rules.coach().drawback(state.view("yellow"), *map(state.rules.parse, ("discard c42", "discard c25")))
    assert str(said) == "Spends your only card that seals at transformer 2, where Ash Dunes is."


def test_a_seal_is_not_blamed_for_emptying_the_stack_that_the_better_plan_empties_too():
    state = multiuniversum(**SWAPPING, sealed="giant_fungi")
    assert "Empties a stack" not in str(said(state, "seal c50", "ability c28 2 3"))
    assert "Empties a stack" in str(said(state, "seal c50", "discard c28"))


def test_an_ally_is_not_offered_to_a_rival_who_would_pay_a_point_for_it():
    drawback = said(elements(**HOMES, h2="earth 1", h3="water 1"), "+e2", "+h2")
    assert drawback is None or not drawback.key.endswith(".offers")


@pytest.mark.parametrize(("move", "price"), [("e4xe5", ", at the price of your stack on e4"), ("f4xe5", "")])
def test_an_attack_that_clears_a_cell_says_if_it_costs_one(move, price):
    state = elements(**HOMES, **PINCER, d5="lightning 1", supply={"fire": 0, "earth": 0})
    change = change_by(state.table, ELEMENTS.parse(move))
    assert f"Clears e5, where Lightning can then expand{price}." in map(str, _wins_ground(change, move[:2], "e5"))


def test_a_seal_that_is_several_tools_away_is_not_said_to_be_left():
    state = multiuniversum(at=2, hand="c03 c18", stacks=[STACKS[0], STACKS[1][::-1], *STACKS[2:]], actions_left=1)
    assert len(state.table.payment("yellow", state.table.top(2))[1]) > 1
    drawback = said(state, "move c03 3", "discard c03")
    assert drawback is None or not drawback.key.endswith("leaves_seal")


def test_a_tool_is_not_called_needless_while_two_portals_share_the_one_in_the_lab():
    two_wrenches = [STACKS[0], STACKS[1], STACKS[2], STACKS[3][1:], STACKS[4]]

    def is_needless(tools):
        state = multiuniversum(hand="c01 c11 c12 c13", tools=tools, stacks=two_wrenches, due=["drop", 1])
        reason = state.rules.coach().reason(state.view("yellow"), state.rules.parse("drop c01"))
        return reason.key.endswith("drops_needless")

    assert is_needless("c06 c08") and not is_needless("c08")


def test_a_sure_seal_left_to_the_draw_is_a_missed_seal_in_the_advice():
    assert {"stakes_seal", "misses_seal"} <= set(multiuniversum().rules.coach().habits["sealing"])


@pytest.mark.parametrize(("tokens", "is_cramped"), [(7, False), (8, True)])
def test_room_is_not_missed_by_an_element_with_no_more_tokens_than_cells(tokens, is_cramped):
    assert said(elements(supply=tokens, **HOMES), "fire@f1", "fire@e3").key.endswith("cramps") == is_cramped


@pytest.mark.parametrize("rival", [{"at": 2, "tools": EVERY_TOOL}, {"at": 1, "tools": EVERY_TOOL[4:]}])
def test_a_seal_uncovers_nothing_for_a_rival_who_stands_elsewhere_or_may_lack_a_tool(rival):
    drawback = said(multiuniversum(**WATCHED, rival=rival), "seal c05", "tool c11")
    assert not drawback or drawback.key != "multiuniversum.drawback.uncovers"


@pytest.mark.parametrize(("tokens", "is_named"), [(1, False), (2, True)])
def test_a_gap_is_a_threat_only_from_an_element_with_the_tokens_to_get_past_it(tokens, is_named):
    state = elements(**WALL, actions=1, supply={"wind": tokens, "water": 3, "ice": 0})
    view, moves = state.view("fire"), map(state.rules.parse, ("lightning@a6", "lightning@e5"))
    said = str(state.rules.coach().drawback(view, *moves))
    assert ("gap" in said) == is_named


def test_a_move_that_takes_the_cell_meant_for_an_allys_entry_shuts_it_out():
    state = elements(**HOMES, b4="fire 1", b5="fire 1")
    moves = map(state.rules.parse, ("fire@a6", "lightning@a6"))
    assert state.rules.coach().drawback(state.view("fire"), *moves).key.endswith(".shuts_out")


def test_a_cramped_entry_names_another_cell_only_if_the_better_move_enters_there():
    assert str(said(elements(e2="fire 1", e8="water 1"), "earth@h1", "earth@h2")).endswith("from h2 it would have 5.")
