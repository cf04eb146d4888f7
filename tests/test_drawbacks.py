"""What a review says against a move, beside a better one."""

from itertools import permutations
from random import Random

import pytest

from game.house_rules import with_house_rules
from game.messages import CATALOGUE
from tests.claims import kinds_in_catalogue
from tests.positions import ELEMENTS, MULTIUNIVERSUM, NEARLY_OVER, STACKS, elements, multiuniversum, raided

HOMES = {"e2": "fire 1", "d2": "fire 1", "f2": "fire 1", "e8": "water 1", "d8": "water 1", "f7": "water 1"}
TWO_PREYS = {"h3": "earth 1", "h2": "earth 1", "h4": "wind 1", "g4": "water 1", "b8": "wind 1"}
TWO_PREYS |= dict.fromkeys(("h5", "h6", "g6", "g7", "i4"), "ice 1")
# Fire's half of the board is closed but for e5, and Wind stands at the gap.
WALL = HOMES | dict.fromkeys(("a7", "b7", "c6", "d6"), "lightning 1") | {"e6": "wind 1", "a8": "wind 1"}
WALL |= dict.fromkeys(("f5", "g5", "h4", "i4"), "earth 1")
CORNER = dict.fromkeys(("c3", "d3", "e4", "f3", "g2", "g1", "h3"), "earth 1")  # it leaves Fire e3 and f1
PAID = {"hand": "c05 c01 c11", "tools": "c08"}  # for Tide Pool, which c05 seals


def nearly_full(**cells):
    """Water is a cell ahead once it has taken the two that are free, e7 and f6."""
    others = [cell for cell in ELEMENTS.board.cells if cell not in {*HOMES, *cells, "e7", "f6"}]
    return elements(**dict.fromkeys(others, "ice 3") | HOMES | cells, actions=1)


QUARTZ_AND_ISLES = [["quartz_cave"], ["floating_isles"], STACKS[0], STACKS[3], STACKS[4]]
TWO_OCEANS = [STACKS[0], (*STACKS[1][1:], STACKS[1][0]), *STACKS[2:]]
TWO_PAID = {"at": 4, "hand": "c01", "tools": "c08 c11", "actions_left": 1}  # for Tide Pool and Moss Garden
LAST_TOKEN = elements(
    **HOMES, h2="earth 1", h3="wind 1", a8="wind 1", supply=dict.fromkeys(ELEMENTS.seats, 0) | {"earth": 1}, actions=1
)
SWAPPING = {  # Walking Wood is alone in its stack, and Quartz Cave can take its place
    "at": 3,
    "hand": "c50 c28",
    "tools": "c30 c24 c27 c14 c35 c01 c44",
    "stacks": [STACKS[0][:2], ["quartz_cave", "moss_garden"], ["walking_wood"], [], STACKS[3]],
    "rival": {"sealed": "paper_moon black_star magma_forge neon_hive frozen_aurora"},
    "actions_left": 2,
}
A_SWAP_AWAY = multiuniversum(**SWAPPING, sealed="floating_isles giant_fungi mirror_lake")
LAST_SEAL = multiuniversum(
    at=3, hand="c05 c01", stacks=NEARLY_OVER, rival={"at": 4, "tools": "c08", "sealed": "magma_forge"}
)
CASES = [
    (LAST_SEAL, "tool c01", "ability c05 1 4", "lets_end"),
    (
        elements(e4="fire 1", e5="water 2", c5="earth 1", d5="water 1", supply=0),
        "e4xd5",
        "c5xd5",
        "loses",
    ),
    (elements("fire ice wind", e4="fire 1", e5="ice 2", b8="wind 1"), "e4xe5", "+e4", "goes_out"),
    (elements(e4="fire 2", e5="water 1", actions=1), "+e4", "e4xe5", "spares"),
    (elements(**HOMES, c6="fire 1", b8="wind 1"), "fire@c5", "fire@c7", "spares"),
    (elements(e4="fire 2", e5="water 3", actions=1), "earth@h1", "+e4", "endangers"),
    (nearly_full(e4="fire 1", h2="earth 1", h3="wind 1"), "+e2", "h2xh3", "lets_win_board_full"),
    (elements(**HOMES, d9="water 1", h2="earth 1", h3="wind 1", supply=0), "pass", "h2xh3", "lets_win_all_passed"),
    (elements(**HOMES, e4="fire 2", e5="water 3", actions=1), "fire@e3", "+e4", "exposes"),
    (elements(**HOMES, h2="earth 1", h4="water 1", actions=1), "+e2", "earth@g2", "abandons"),
    (elements(**HOMES, e4="fire 1", e5="water 1"), "e4xe5", "+e2", "sacrifices"),
    (elements(**HOMES, h3="earth 2", h4="wind 2", a6="wind 1"), "h3xh4", "+h3", "trades"),
    (elements(**HOMES), "+e2", "fire@e3", "falls_behind"),
    (
        elements(**HOMES, h2="earth 1", b4="lightning 1", supply={"fire": 0, "water": 0}),
        "+h2",
        "earth@h3",
        "lags_in_the_tie",
    ),
    (LAST_TOKEN, "+h2", "h2xh3", "exhausts"),
    (elements(**HOMES, g4="ice 1", h2="earth 1", actions=1), "earth@h1", "earth@g3", "concedes"),
    (elements("fire earth water", **HOMES, e4="ice 1", h2="earth 1"), "fire@e3", "fire@f1", "lends"),
    (elements(**HOMES), "fire@f1", "fire@e3", "cramps"),
    (elements(**HOMES), "+e2", "earth@h2", "squanders"),
    (elements(**HOMES, b4="lightning 1"), "+b4", "earth@h2", "benches"),
    (elements(**HOMES, b4="fire 1", b5="fire 1"), "fire@a6", "earth@h2", "shuts_out"),
    (elements(**HOMES, h3="earth 1"), "+h3", "earth@h4", "lags"),
    (elements(**HOMES, e6="lightning 1", e7="ice 1", h5="ice 1", actions=1), "e6xe7", "+e6", "opens"),
    (elements(**HOMES, h2="earth 2", g3="earth 1", h3="wind 1", a6="wind 1"), "h2xh3", "g3xh3", "breaks_up"),
    (elements(**HOMES, h2="earth 1", h3="wind 1", a6="wind 1"), "+e2", "h2xh3", "waits"),
    (elements(**HOMES, h2="earth 1", g3="earth 1", h3="wind 1", a6="wind 1"), "+e2", "g3xh3", "leaves_standing"),
    (elements(**HOMES, h2="earth 1", h3="wind 1"), "+e2", "+h2", "offers"),
    (elements(**HOMES, h2="earth 2", h3="wind 1"), "+e2", "+h2", "squanders"),
    (elements(**HOMES, h2="earth 2", h3="wind 1", b4="lightning 1"), "+b4", "+h2", "stays_back"),
    (elements(**WALL, actions=1), "lightning@a6", "lightning@e5", "leaves_gap"),
    (raided(), "lightning@b5", "lightning@f4", "lets_in"),
    (elements(**WALL), "fire@e3", "lightning@e5", "less_urgent"),
    (elements(**HOMES, **CORNER), "earth@e3", "earth@h4", "crowds"),
    (elements(**HOMES, h2="earth 1", b5="lightning 1", b6="lightning 1"), "earth@h1", "lightning@c6", "can_wait"),
    (elements(**HOMES, h2="earth 1", h3="wind 3", b4="lightning 2", b5="ice 1"), "+h2", "+b4", "towers"),
    (elements(**HOMES, h2="earth 1", b4="lightning 1"), "+b4", "lightning@b5", "piles_up"),
    (elements(**HOMES, e3="fire 1", e4="fire 1"), "fire@e5", "fire@f1", "overreaches"),
    (elements(**HOMES, e3="fire 1", e4="fire 1", h2="earth 1"), "fire@e5", "+h2", "overreaches"),
    (elements(**HOMES), "earth@h1", "lightning@b5", "enters_aside"),
    (elements(**HOMES, h3="earth 1", b5="lightning 1"), "lightning@b4", "lightning@c4", "hugs_the_rim"),
    (elements(**HOMES, h2="earth 1", h3="wind 1", b4="lightning 1"), "lightning@b5", "+h2", "off_the_front"),
    (elements(**HOMES, h2="earth 1"), "+e2", "+h2", "spends"),
    (elements(**HOMES, e3="fire 1", h2="earth 1", h3="wind 1", a8="wind 1", supply=0), "pass", "h2xh3", "idles"),
    (elements("fire ice water wind", **HOMES, **TWO_PREYS), "h3xh4", "h3xg4", "aims_low"),
    (elements(**HOMES), "fire@e3", "lightning@b5", "benches_for_nothing"),
    (multiuniversum(hand="c01 c04", spare="hand"), "search c01", "move c04 3", "draws_nothing"),
    (multiuniversum(**PAID, stacks=NEARLY_OVER, rival={"sealed": "magma_forge"}), "seal c05", "tool c11", "loses"),
    (multiuniversum(**PAID, stacks=NEARLY_OVER), "discard c05", "seal c05", "misses_win"),
    (multiuniversum(**PAID), "tool c05", "seal c05", "misses_seal"),
    (multiuniversum(**PAID, stacks=NEARLY_OVER, rival={"sealed": "ash_dunes"}), "tool c05", "seal c05", "misses_share"),
    (multiuniversum(hand="c01 c21", tools="c08", actions_left=1), "search c01", "tool c21", "forgoes_tool"),
    (multiuniversum(**TWO_PAID, sealed="sunken_city"), "move c01 2", "move c01 1", "aims_low"),
    (multiuniversum(**TWO_PAID, rival={"tools": "c07", "at": 5}), "move c01 2", "move c01 1", "could_wait"),
    (multiuniversum(**PAID, stacks=TWO_OCEANS, scoring="deadly"), "seal c05", "tool c11", "risks"),
    (multiuniversum(at=2, hand="c03 c18", tools="c21", actions_left=1), "move c03 3", "discard c03", "leaves_seal"),
    (multiuniversum(at=3, hand="c05 c03 c19", tools="c08", actions_left=2), "ability c05 1 3", "tool c19", "detours"),
    (multiuniversum(at=3, hand="c05 c01", rival={"at": 2, "tools": "c11"}), "tool c01", "ability c05 1 2", "lets_seal"),
    (multiuniversum(at=3, hand="c05 c01", rival={"at": 2, "tools": "c08"}), "ability c05 1 2", "tool c01", "serves"),
    (multiuniversum(**PAID, rival={"at": 1, "tools": "c06"}), "discard c11", "seal c05", "dawdles"),
    (
        multiuniversum(**PAID, stacks=[STACKS[0][:1], *STACKS[1:]], rival={"sealed": "black_star"}),
        "seal c05",
        "tool c11",
        "hastens",
    ),
    (A_SWAP_AWAY, "seal c50", "ability c28 2 3", "repeats"),
    (multiuniversum(hand="c01 c11"), "pass", "tool c11", "idles"),
    (multiuniversum(hand="c14 c11", actions_left=1), "discard c14", "tool c11", "spends_seal"),
    (multiuniversum(hand="c01 c11"), "search c01", "tool c11", "spends_tool"),
    (multiuniversum(hand="c01 c11", tools="c08"), "tool c01", "tool c11", "clutters"),
    (multiuniversum(hand="c11 c21", stacks=QUARTZ_AND_ISLES), "tool c11", "tool c21", "narrows"),
    (multiuniversum(hand="c04 c01", tools="c11"), "move c04 3", "move c04 2", "strays"),
    (multiuniversum(hand="c04 c01", tools="c11", stacks=NEARLY_OVER), "move c04 3", "move c04 4", "strands"),
    (multiuniversum(hand="c04 c13", tools="c08"), "move c04 2", "tool c13", "walks_off"),
    (multiuniversum(**PAID, stacks=[*STACKS[:3], STACKS[3][1:], STACKS[4]]), "seal c05", "tool c11", "depletes"),
    (multiuniversum(hand="c01 c02 c11"), "search c01", "tool c11", "gambles"),
    (multiuniversum(hand="c01 c02 c11"), "discard c01", "tool c11", "forgoes_tool"),
    (multiuniversum(hand="c04 c01 c02 c11"), "move c04 2", "tool c04", "unequipped"),
    (multiuniversum(hand="c04 c01 c02 c11"), "discard c01", "search c01", "draws_less"),
    (multiuniversum(hand="c04 c01 c02 c11", at=2), "discard c02", "ability c01", "draws_less"),
    (multiuniversum(hand="c04 c01 c02 c11"), "ability c02 1", "tool c04", "no_tool"),
    (multiuniversum(hand="c04 c01 c02 c11"), "tool c04", "move c04 2", "stockpiles"),
    (
        multiuniversum(at=4, hand="c01 c03 c05", tools="c08 c11 c21 c31 c41", sealed="sunken_city", actions_left=2),
        "move c01 3",
        "move c01 1",
        "settles",
    ),
]
WORDS = {
    "endangers": "Lets Water wipe out Fire next turn.",
    "lets_win_board_full": "Lets Water fill the board next turn, and win.",
    "overreaches": "Puts a bronze of Fire 3 steps from Water over empty cells, which brings an attack on it nearer.",
    "leaves_gap": "Leaves a gap at e5, through which Wind can spread into Fire's ground.",
    "less_urgent": "Nobody is disputing e3 yet, while Wind can already take e5.",
    "off_the_front": "Nobody is disputing b5 yet, and the fight is at h2.",
    "crowds": "Takes ground from Fire, which has 5 tokens and is left 1 free cell to grow into.",
    "opens": "Empties e7, where Water can then expand for a point.",
    "exposes": "Leaves e4 open to a taller stack of Water.",
    "leaves_standing": "Leaves Wind on h3, from where it can knock Earth off h2.",
    "offers": "Leaves Earth's stack on h2 for Wind to knock off.",
    "unequipped": "Leaves you at Moss Garden, 1 tool short of sealing it.",
    "narrows": "That tool counts towards fewer portals: it is no help with Floating Isles.",
    "stockpiles": "Until it is spent, the Wrench costs you 1 DP.",
    "enters_aside": "From h1, Earth has 3 cells to grow into; from h2 it would have 5.",
    "sacrifices": "The attack costs you your own cell, e4.",
    "trades": "The attack costs Earth 2 tokens as well, for good.",
    "falls_behind": "Compared with the better move, it leaves you 1 cell worse off against your rival.",
    "lags_in_the_tie": "Leaves the tie-break with Water at 2 to 0 in allies' cells, when you could do better.",
    "cramps": "Leaves Fire 6 cells to expand to, not 8.",
    "spends": "Spends a token of your own. You have 4 left for the rest of the game.",
    "misses_seal": "Misses the chance to seal Tide Pool this turn.",
    "settles": "Leaves you Ash Dunes to seal for 1 DP, where Tide Pool would bring 5, sets included.",
    "lets_seal": "Does not stop Red, who stands at Moss Garden with its tools.",
    "serves": "Puts Tide Pool in front of Red, who has its tools.",
    "spends_tool": "Spends your only Wrench card, a tool that you lack for Tide Pool.",
}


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
    assert told == {WORDS["misses_seal"]}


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
    assert ["Nobody is disputing" in words for words in said] == [True, False]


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
    assert str(said).startswith("Puts a bronze of Fire 4 steps from")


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
