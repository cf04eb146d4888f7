"""The computer's Multiuniversum: its inner form against the rules, its luck, its play and its weights."""

from collections import Counter
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import make_controller
from game.definitions import Effort
from game.multiuniversum.ai.attention import Attention
from game.multiuniversum.ai.chart import members
from game.multiuniversum.ai.evaluator import FORMAT, WEIGHTS, Evaluator, Network, outcome
from game.multiuniversum.ai.luck import imagined, spread_luck
from game.multiuniversum.ai.planner import Planner
from game.multiuniversum.ai.turn import HIDDEN, after_step, branches, is_over, rival_standings, standing
from tests.inner_forms import READER, STRATEGIST, decisions, eager_move, edited, inner_form
from tests.positions import MULTIUNIVERSUM, multiuniversum, play

LEVELS = tuple(MULTIUNIVERSUM.levels)
SCORINGS = MULTIUNIVERSUM.options["scoring"]
CAREFUL = Effort(work=4000, noise=0)


def choice(state, effort=CAREFUL, seed=0):
    return state.rules.strategist().choose(state.view(state.turn), effort, Random(seed))


def own_turn(state, effort=CAREFUL, seed=0):
    """The moves of the mover's turn, and the state after it."""
    seat, moves = state.turn, []
    while state.turn == seat:
        moves.append(str(choice(state, effort, seed)))
        state = state.play(moves[-1])
    return moves, state


def finished(state, players, seed=0):
    controllers = {seat: make_controller(players.get(seat, "random"), state.rules, seed) for seat in state.order}
    while state.turn:
        state = state.play(controllers[state.turn].choose(state.view(state.turn)))
    return state.result()


def last_portal(**keys):
    """Two stacks are empty, and the tide pool lies alone at transformer 1, where c05 seals."""
    stacks = [["tide_pool"], [], [], ["twin_suns", "titan_graves"], ["neon_hive", "frozen_aurora"]]
    return multiuniversum(**{"hand": "c05 c11 c21", "tools": "c01", "stacks": stacks} | keys)


# The inner form


def assert_same_knowledge(child, seen, ended_turn):
    """`seen` is the node read after the real move. It may know more than `child` only where that was blind."""
    assert (child.lab, child.place, child.board.sealed) == (seen.lab, seen.place, seen.board.sealed)
    for expected, actual in zip(child.board.stacks, seen.board.stacks, strict=True):
        assert all(portal in (HIDDEN, real) for portal, real in zip(expected, actual, strict=True))
    assert child.is_done() == ended_turn
    assert child.hand & ~seen.hand == 0
    if ended_turn:
        return
    assert (child.actions, child.keeps, child.ordering) == (seen.actions, seen.keeps, seen.ordering)
    if not child.is_blind():
        assert child._replace(board=child.board.stacks) == seen._replace(board=seen.board.stacks)
    elif child.draws < child.deck:
        assert (seen.hand.bit_count(), seen.drops) == (child.hand.bit_count() + child.draws, child.drops)


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.booleans(), st.integers(1, 5), st.sampled_from(SCORINGS), st.booleans(), st.integers(0, 10_000))
def test_the_inner_form_plays_by_the_rules(is_edited, seats, scoring, short, seed):
    rules = edited(actions=4, hand=5) if is_edited else MULTIUNIVERSUM
    reader, start = rules.strategist().reader, rules.start(rules.seats[:seats], seed=seed, scoring=scoring, short=short)
    for state, move in decisions(start, Random(seed)):
        setting, node = inner_form(state, reader)
        children = dict(branches(setting.chart, node))
        assert set(children) == set(map(reader.step, state.legal_moves()))
        step = reader.step(move)
        child, after = children[step], state.play(reader.move(node, step))
        assert is_over(setting, child) == (after.turn is None)
        if after.turn:
            assert_same_knowledge(child, reader.node(after.view(state.turn)), after.turn != state.turn)
        elif not child.is_blind():
            winners = after.result().winners
            assert outcome(setting, child).win == (state.turn in winners) / len(winners)
        own = standing(setting.chart, node.board.stacks, node.board.sealed, sum(node.lab))
        scores = [one.score for one in (own, *rival_standings(setting, node.board.stacks))]
        assert sorted(scores) == sorted(state.scores().values())


@pytest.mark.parametrize("short", [False, True])
def test_an_imagined_portal_is_as_likely_as_in_samples_of_the_view(short):
    state = MULTIUNIVERSUM.start(["blue", "red"], seed=3, short=short)
    setting, node = inner_form(state)
    rotated = node._replace(board=node.board.restacked({0: node.board.stacks[0][::-1]}))
    rng, view = Random(1), state.view("blue")
    ours = Counter(
        READER.portal_ids[imagined(setting, rotated, luck).board.stacks[0][0]] for luck in spread_luck(600, rng)
    )
    theirs = Counter(view.sample(rng).table.stacks[0][-1] for _ in range(600))
    assert ours.keys() == theirs.keys()
    assert max(abs(ours[portal] - theirs[portal]) for portal in ours) < 30


def test_a_portal_that_a_rival_buried_is_imagined_in_its_stack():
    state = multiuniversum(hand="c02", rival={"hand": "c11"})
    state = play(state, "ability c02 5", "order neon_hive mirror_lake paper_moon frozen_aurora", "pass")
    setting, node = inner_form(state)
    for luck in spread_luck(20, Random(1)):
        stack = [READER.portal_ids[p] for p in imagined(setting, node._replace(ordering=4), luck).board.stacks[4]]
        assert "paper_moon" in stack
        assert sorted(map(MULTIUNIVERSUM.cost, set(stack))) == [1, 2, 2, 3]


def test_spread_luck_draws_every_unseen_card_once():
    state = MULTIUNIVERSUM.start(["yellow", "red"], seed=3)
    setting, node = inner_form(state)
    unseen = [*state.table.deck, *state.table.hands["red"]]
    hands = [imagined(setting, node._replace(draws=1), luck).hand for luck in spread_luck(len(unseen), Random(1))]
    assert sorted(READER.card_ids[card] for hand in hands for card in members(hand ^ node.hand)) == sorted(unseen)


# Play


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_seal_that_wins(level):
    for seed in range(5):
        effort = MULTIUNIVERSUM.levels[level].computer["multiuniversum"]
        _, after = own_turn(last_portal(sealed="black_star"), effort, seed)
        assert after.result().winners == {"yellow"}


@pytest.mark.parametrize(("level", "always"), [("aprendiz", False), ("journeyman", True), ("maestro", True)])
def test_only_a_beginner_overlooks_a_win_by_a_tool_a_move_and_a_seal(level, always):
    effort = MULTIUNIVERSUM.levels[level].computer["multiuniversum"]
    state = last_portal(at=2, hand="c01 c05 c11", tools="", sealed="black_star")
    endings = [own_turn(state, effort, seed)[1].result() for seed in range(20)]
    assert all(result and result.winners == {"yellow"} for result in endings) == always


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_ends_a_close_game_that_it_would_lose(level):
    for seed in range(5):
        effort = MULTIUNIVERSUM.levels[level].computer["multiuniversum"]
        assert own_turn(last_portal(rival={"sealed": "sunken_city"}), effort, seed)[1].turn == "red"


@pytest.mark.parametrize(("scoring", "ends"), [("standard", True), ("basic", False), ("deadly", True)])
def test_it_ends_the_game_by_the_scoring_in_force(scoring, ends):
    # Yellow needs the pair of oceans for its bonus, or red to lose the forge to the twin suns on show.
    state = last_portal(sealed="sunken_city", rival={"sealed": "magma_forge giant_fungi"}, scoring=scoring)
    assert (own_turn(state)[1].turn is None) == ends


def test_it_recycles_the_card_that_seals():
    moves, after = own_turn(last_portal(hand="c03 c11", discard="c12 c25 c31", sealed="black_star"))
    assert moves == ["recycle c03 c25", "seal c25"]
    assert after.result().winners == {"yellow"}


def test_it_swaps_in_the_portal_that_it_can_seal():
    stacks = [[], [], ["quartz_cave"], ["twin_suns", "titan_graves"], ["tide_pool", "frozen_aurora"]]
    moves, after = own_turn(multiuniversum(at=3, hand="c05 c03", tools="c01", stacks=stacks))
    assert moves == ["ability c05 3 5", "seal c03"]
    assert after.result().winners == {"yellow"}


def test_it_orders_to_the_top_the_portal_that_it_can_seal():
    rival = {"at": 1, "tools": "c12 c42", "sealed": "quartz_cave titan_graves frozen_aurora"}
    own = {"hand": "c02 c05 c21", "tools": "c11 c41", "sealed": "tide_pool kraken_trench"}
    state = multiuniversum(**own, rival=rival).play("ability c02 1")
    assert own_turn(state)[1].table.sealed["yellow"][-1] == "sunken_city"


def test_it_keeps_the_tool_that_it_lacks():
    stacks = [[], [], ["quartz_cave"], ["titan_graves"], ["sunken_city"]]
    state = multiuniversum(at=5, hand="c12", tools="c13", played=["c03", "c46"], actions_left=0, stacks=stacks)
    assert str(choice(state)) == "keep c46"


def test_it_takes_away_the_portal_that_would_win_for_a_rival():
    stacks = [["tide_pool"], [], [], ["quartz_cave", "titan_graves"], ["frozen_aurora", "floating_isles"]]
    rival = {"at": 1, "tools": "c01", "hand": "c07 c14 c19", "sealed": "sunken_city"}
    state = multiuniversum(at=3, hand="c05", sealed="black_star", rival=rival, stacks=stacks, actions_left=1)
    assert own_turn(state)[1].table.top(1) != "tide_pool"


def test_what_the_seat_cannot_see_changes_nothing():
    for state, _ in list(decisions(MULTIUNIVERSUM.start(["yellow", "red", "blue"], seed=5), Random(5)))[:90:15]:
        other = state.view(state.turn).sample(Random(1))
        assert other.table.deck != state.table.deck
        assert choice(state) == choice(other)


def test_a_careless_player_overlooks_options_but_never_a_seal_or_a_follow_up():
    node = READER.node(MULTIUNIVERSUM.start(["yellow"], seed=1).view("yellow"))
    players = [Attention(0.5, READER.charts["standard"], node, Random(seed)) for seed in range(40)]
    for kind in ("recycle", "ability", "search", "move", "tool", "discard"):
        assert {player.notices((kind, 0, (1,))) for player in players} == {True, False}
    assert all(player.notices((kind, 0, ())) for player in players for kind in ("seal", "order", "keep", "drop"))


def test_a_beginner_with_a_full_lab_prepares_only_what_a_portal_on_show_lacks():
    chart = READER.charts["standard"]
    node = READER.node(last_portal().view("yellow"))._replace(lab=(1,) * 5)
    node = node._replace(board=node.board._replace(stacks=(node.board.stacks[0], (), (), (), ())))
    short_of = chart.needs[node.board.stacks[0][0]].index(1)
    lacking = node._replace(lab=tuple(int(tool != short_of) for tool in range(5)))

    def prepared(noise, node):
        players = [Attention(noise, chart, node, Random(seed)) for seed in range(20)]
        return {
            tool for card, tool in enumerate(chart.tools) if any(one.notices(("tool", card, ())) for one in players)
        }

    assert (prepared(0.95, node), prepared(0.95, lacking)) == (set(), {short_of})
    assert prepared(0.4, node) == prepared(0.95, node._replace(lab=(1, 1, 1, 0, 0))) == set(range(5))


def test_five_aprendices_leave_cards_to_draw_and_empty_the_stacks():
    for seed in range(500, 505):
        state = MULTIUNIVERSUM.start(MULTIUNIVERSUM.seats, seed=seed)
        assert finished(state, dict.fromkeys(MULTIUNIVERSUM.seats, "aprendiz")).ending == "stacks_empty"


@pytest.mark.parametrize(
    ("seats", "scoring", "short"), [(1, "standard", True), (3, "deadly", False), (5, "basic", True)]
)
def test_aprendiz_finishes_any_kind_of_game_with_portals_and_ahead_of_random_play(seats, scoring, short):
    state = MULTIUNIVERSUM.start(MULTIUNIVERSUM.seats[:seats], level="aprendiz", seed=2, scoring=scoring, short=short)
    result = finished(state, {"yellow": "aprendiz"})
    assert result.breakdown["yellow"]["portals"] > 5
    assert seats == 1 or result.winners == {"yellow"}


@pytest.mark.parametrize(
    "changes", [{"actions": 2, "hand": 2}, {"scale": 90}, {"actions": 6, "hand": 12, "cards": 500}]
)
def test_it_plays_edited_definitions_to_the_end(changes):
    result = finished(edited(**changes).start(["yellow", "red"], seed=1, short=True), {"red": "journeyman"})
    assert (result.winners, result.ending) == ({"red"}, "stacks_empty")


def with_a_huge_hand_and_pile():
    rules = edited(actions=6, hand=12, cards=500)
    position = rules.start(["yellow", "red"], seed=1).position()
    return rules.resume(
        position | {"deck": position["deck"][:50], "discard": position["deck"][50:] + position["discard"]}
    )


def test_work_stays_bounded_with_a_huge_hand_and_pile():
    state = with_a_huge_hand_and_pile()
    setting, node = inner_form(state, state.rules.strategist().reader)
    planner = Planner(Evaluator(STRATEGIST.network, setting), Random(1))
    plan = planner.best_plan(node, 4000)
    assert plan.first in dict(branches(setting.chart, node))
    assert planner.work_done < 8000


# The review


def test_a_move_that_gives_the_game_away_is_rated_so():
    state = last_portal(rival={"sealed": "sunken_city"})
    ratings = STRATEGIST.rate(state.view("yellow"), MULTIUNIVERSUM.parse("seal c05"), Random(1))
    assert ratings.pop(MULTIUNIVERSUM.parse("seal c05")) == 0
    assert 0.1 < max(ratings.values()) < 1


def test_any_legal_move_can_be_rated():
    state = multiuniversum(hand="c02 c05 c01").play("ability c02 2")
    for situation in (state, state.play(state.legal_moves()[0])):
        for move in situation.legal_moves()[-5:]:
            ratings = STRATEGIST.rate(situation.view("yellow"), move, Random(1))
            assert ratings.keys() <= set(situation.legal_moves())
            assert 0 < ratings[move] < 1


def test_so_can_the_recycling_of_a_card_that_the_search_leaves_in_a_huge_pile():
    state = with_a_huge_hand_and_pile()
    strategist = state.rules.strategist()
    reader = strategist.reader
    setting, node = inner_form(state, reader)
    searched = dict(branches(setting.chart, node))
    move = next(move for move in state.legal_moves() if reader.step(move) not in searched)
    assert after_step(setting.chart, node, reader.step(move)) == inner_form(state.play(move), reader)[1]
    assert 0 <= strategist.rate(state.view("yellow"), move, Random(1))[move] <= 1


@pytest.mark.parametrize("seats", [1, 2, 4])
def test_chances_add_up_to_one_and_end_with_the_result(seats):
    state, rng = MULTIUNIVERSUM.start(MULTIUNIVERSUM.seats[:seats], seed=4, short=True), Random(4)
    while state.turn:
        if rng.random() < 0.2:
            chances = STRATEGIST.chances(state, rng)
            assert tuple(chances) == state.order
            assert sum(chances.values()) == pytest.approx(1) and min(chances.values()) >= 0
        state = state.play(eager_move(state, rng))
    assert {seat for seat, chance in STRATEGIST.chances(state, rng).items() if chance} == state.result().winners


def test_the_lead_does_not_change_hands_with_the_turn():
    gains = []
    for seed in range(6):
        state = MULTIUNIVERSUM.start(["yellow", "red"], seed=seed)
        for _ in range(14):
            move = make_controller("journeyman", MULTIUNIVERSUM, seed=seed).choose(state.view(state.turn))
            before, state = state, state.play(move)
            if state.turn != before.turn:
                earlier, later = (STRATEGIST.chances(one, Random(0))[state.turn] for one in (before, state))
                gains.append(later - earlier)
    assert abs(sum(gains) / len(gains)) < 0.05


def test_chances_follow_the_lead():
    state = multiuniversum(
        "yellow red blue", hand="c01 c11 c21", rival={"sealed": "sunken_city kraken_trench tide_pool"}
    )
    assert STRATEGIST.chances(state, Random(1))["red"] > 0.6


def test_a_win_in_the_next_seats_hand_counts_before_the_turn_passes():
    sealed = {
        "yellow": ["giant_fungi", "black_star", "clock_tower"],
        "purple": ["titan_graves", "sunken_city", "tide_pool", "frozen_aurora"],
        "blue": ["twin_suns", "moss_garden", "quartz_cave", "walking_wood"],
    }
    hands = {"yellow": ["c18", "c28", "c37"], "purple": ["c14", "c43", "c38"], "blue": ["c26", "c11", "c05"]}
    tools = {"yellow": [], "purple": ["c25", "c07", "c33"], "blue": ["c06"]}
    held = {card for piles in (hands, tools) for pile in piles.values() for card in pile}
    position = MULTIUNIVERSUM.start(sealed, seed=1, short=True).position()
    del position["remembered"]
    position |= {"turn": "blue", "actions_left": 1, "pawns": {"yellow": 2, "purple": 2, "blue": 4}}
    position |= {"sealed": sealed, "hands": hands, "tools": tools, "deck": sorted(set(MULTIUNIVERSUM.cards) - held)}
    position["stacks"] = [[], ["toy_workshop"], [], ["neon_hive"], ["ash_dunes", "endless_stairs"]]
    position["boxed"] = [["paper_moon"], ["mirror_lake"], ["magma_forge"], ["kraken_trench"], ["floating_isles"]]
    state = MULTIUNIVERSUM.resume(position | {"discard": []})
    assert play(state, "pass", "tool c37", "seal c18").result().winners == {"yellow"}
    chances = STRATEGIST.chances(state, Random(1))
    assert chances["yellow"] > 2 * chances["purple"]


# The weights


def test_the_weights_carry_their_format_and_survive_saving(tmp_path):
    STRATEGIST.network.save(tmp_path / "copy.npz")
    with np.load(WEIGHTS) as shipped, np.load(tmp_path / "copy.npz") as copy:
        assert shipped["format"] == FORMAT
        assert all(np.array_equal(shipped[name], copy[name]) for name in {*shipped, *copy})


def test_weights_of_a_later_format_are_refused(tmp_path):
    np.savez(tmp_path / "later.npz", format=FORMAT + 1, **STRATEGIST.network.layers)
    with pytest.raises(ValueError, match="format"):
        Network.load(tmp_path / "later.npz")
