"""The computer's Elements: its inner form against the rules, its search, its levels and its trainer."""

import shutil
from contextlib import suppress
from functools import cache
from itertools import permutations
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import RecordError, make_controller
from game.definitions import Effort
from game.elements.ai.evaluation import CHANCE, CROWD, FORMAT, WEIGHTS, Evaluator, final_outlook, shipped
from game.elements.ai.search import Search
from game.elements.ai.translation import engine_moves, inner_form
from game.elements.rules import ElementsRules
from tests.positions import ELEMENTS, elements, play
from tools.train_elements.native import NativeEvaluator
from tools.train_elements.training import ROUNDS, Recipe, train

STRATEGIST = ELEMENTS.strategist()
LEVELS = tuple(ELEMENTS.levels)
QUICK = Effort(work=300, noise=0)
CAREFUL = Effort(work=6000, noise=0)
needs_compiler = pytest.mark.skipif(not shutil.which("g++"), reason="the trainer is compiled with g++")


@cache
def edited(radius=4, actions=2, tokens=15, prefix=""):
    data = ELEMENTS.definitions.model_dump()
    data |= {"board": {"radius": radius}, "turn": {"actions": actions}}
    data["elements"] = [element | {"id": prefix + element["id"]} for element in data["elements"]]
    rules = ElementsRules(type(ELEMENTS.definitions).model_validate(data), ELEMENTS.level_definitions)
    rules.levels = {name: level.model_copy(update={"tokens": tokens}) for name, level in rules.levels.items()}
    return rules


def choice(state, effort=CAREFUL, seed=0):
    return state.table.rules.strategist().choose(state.view(state.turn), effort, Random(seed))


def board_of(heights):
    return {one[:2]: f"{element} {one[-1]}" for element, stacks in heights.items() for one in stacks.split()}


def own_turn(state, choose):
    seat = state.turn
    while state.turn == seat:
        state = state.play(choose(state))
    return state


def can_put_out(state, seat):
    """Whether the mover can put `seat` out in what is left of this turn."""
    followers = (state.play(move) for move in state.legal_moves())
    return any(
        seat not in after.still_in() or (after.turn == state.turn and can_put_out(after, seat)) for after in followers
    )


def any_move(state, rng, aggression=0.0):
    attacks = [move for move in state.legal_moves() if move.kind == "attack"]
    return rng.choice(attacks if attacks and rng.random() < aggression else state.legal_moves())


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    radius=st.integers(3, 6),
    actions=st.integers(1, 3),
    tokens=st.integers(1, 14),
    places=st.lists(st.integers(0, 5), min_size=2, max_size=6, unique=True),
    aggression=st.sampled_from([0, 0.3, 1]),
    seed=st.integers(0, 2**32),
)
def test_the_inner_form_plays_by_the_rules(radius, actions, tokens, places, aggression, seed):
    rules, rng = edited(radius, actions, tokens), Random(seed)
    state = rules.start([rules.seats[place] for place in places])
    while state.turn:
        state = step_both_forms(state, any_move(state, rng, aggression))


def step_both_forms(state, move):
    inner = inner_form(state.table)
    named = engine_moves(state.table, inner.moves())
    assert sorted(map(str, named)) == sorted(map(str, state.legal_moves()))
    child, state = inner.after(inner.moves())[np.array([named.index(move)])], state.play(move)
    assert child.over[0] == (state.turn is None)
    if result := state.result():
        shares = [(element in result.winners) / len(result.winners) for element in state.table.rules.seats]
        assert final_outlook(child)[CHANCE, :, 0] == pytest.approx(shares)
    else:
        expected = inner_form(state.table)
        assert np.array_equal(child.planes, expected.planes)
        assert np.array_equal(child.numbers, expected.numbers)
    return state


@pytest.mark.parametrize("attacker", [1, 2, 3])
@pytest.mark.parametrize("defender", [1, 2])
@pytest.mark.parametrize("seats", ["fire water", "fire water earth"])
def test_the_inner_form_settles_a_fight_between_last_stacks(attacker, defender, seats):
    state = elements(seats, e4=f"fire {attacker}", e5=f"water {defender}", h1="earth 1")
    after = step_both_forms(state, ELEMENTS.parse("e4xe5"))
    assert ("fire" in after.still_in()) == (attacker > defender)


@pytest.mark.parametrize("turn", ["fire", "water"])
def test_the_inner_form_counts_the_pass_of_a_seat_that_cannot_enter(turn):
    state = elements(supply=0, turn=turn, e8="water 1")
    for _ in range(2):
        state = step_both_forms(state, ELEMENTS.parse("pass"))
    assert state.result().ending == "all_passed"


def test_the_inner_form_plays_by_the_rules_from_positions_that_no_game_reaches():
    rng, played = Random(1), 0
    for _ in range(100):
        seats, entered = rng.sample(ELEMENTS.seats, rng.randint(2, 4)), rng.sample(ELEMENTS.seats, rng.randint(1, 6))
        position = ELEMENTS.start(seats).position() | {
            "board": {cell: [rng.choice(entered), rng.randint(1, 3)] for cell in rng.sample(ELEMENTS.board.cells, 25)},
            "supply": {element: rng.choice([0, 0, 1]) for element in ELEMENTS.seats},
            "entered": entered,
            "actions_left": rng.randint(1, 2),
            "passes": rng.randint(0, 2),
        }
        with suppress(RecordError):
            state = ELEMENTS.resume(position)
            while state.turn:
                state, played = step_both_forms(state, any_move(state, rng)), played + 1
    assert played > 1000


def test_the_inner_form_ends_on_a_full_board():
    cells = {cell: "fire 3" if place % 3 else "water 3" for place, cell in enumerate(ELEMENTS.board.cells[1:])}
    state = elements(**cells)
    filling = next(move for move in state.legal_moves() if move.kind == "put")
    assert step_both_forms(state, filling).result().ending == "board_full"


@pytest.mark.parametrize(("seats", "count"), [("fire water", 160_783), ("fire earth", 423_318)])
def test_a_batch_counts_the_same_six_move_sequences_as_the_rules(seats, count):
    batch = inner_form(ELEMENTS.start(seats.split()).table)
    for _ in range(6):
        batch = batch[np.flatnonzero(~batch.over)]
        batch = batch.after(batch.moves())
    assert len(batch) == count


def test_each_seating_has_its_network():
    seatings = {ELEMENTS.seating(seats) for seats in permutations(ELEMENTS.seats, 2)}
    assert {*seatings, CROWD} == set(ROUNDS) == {file.stem for file in WEIGHTS.iterdir()}


def test_a_duel_looks_the_same_turned_and_mirrored():
    def outlook(seats, *moves):
        state = play(ELEMENTS.start(seats), *moves)
        chances = shipped("asymmetric")(inner_form(state.table))[CHANCE, :, 0]
        return [chances[ELEMENTS.seats.index(seat)] for seat in seats]

    plain = outlook(["fire", "ice"], "fire@f1", "ice@h5", "earth@h2")
    assert outlook(["fire", "wind"], "fire@d2", "wind@b8", "lightning@b5") == pytest.approx(plain, abs=1e-5)
    assert outlook(["water", "lightning"], "water@d9", "lightning@b5", "wind@b8") == pytest.approx(plain, abs=1e-5)


def test_weights_survive_the_disk_and_a_later_format_is_refused(tmp_path):
    position, path = inner_form(ELEMENTS.start(["fire", "water"]).table), tmp_path / "weights.npz"
    shipped("opposite").save(path)
    assert np.array_equal(Evaluator.load(path)(position), shipped("opposite")(position))
    np.savez(path, format=FORMAT + 1)
    with pytest.raises(ValueError, match="format"):
        Evaluator.load(path)


def perfect_share(state, seat):
    if result := state.result():
        return (seat in result.winners) / len(result.winners)
    return (max if state.turn == seat else min)(perfect_share(state.play(move), seat) for move in state.legal_moves())


@pytest.mark.parametrize("seed", range(6))
def test_the_search_solves_small_endings_as_plain_minimax_does(seed):
    rng, state = Random(seed), edited(3, 2, 2).start(["fire", ELEMENTS.seats[2 + seed % 2]])
    while sum(state.table.supply[element] for element in state.table.entered) > 2 or len(state.table.entered) < 5:
        state = state.play(any_move(state, rng))
    search = Search(inner_form(state.table), shipped("opposite"), 100_000)
    search.finish()
    assert search.solved
    assert search.chances()[search.mover] == perfect_share(state, state.turn)


def test_the_search_keeps_to_its_work():
    search = Search(inner_form(ELEMENTS.start(["fire", "water"]).table), shipped("opposite"), 5000)
    search.finish()
    assert 5000 <= search.size < 5500


def test_it_finds_a_kill_that_takes_both_actions():
    state = elements(e2="fire 1", e5="earth 1", e7="water 1", b8="wind 3")
    assert own_turn(state, choice).result().winners == {"fire"}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seed", range(3))
def test_no_level_leaves_its_last_token_to_a_rush(level, seed):
    cells = {"e2": "fire 1", "e4": "wind 1", "e8": "water 3", "h1": "earth 1"}
    assert can_put_out(elements(turn="water", **cells), "fire")
    effort = ELEMENTS.levels[level].computer["elements"]
    effort = effort.model_copy(update={"work": min(effort.work, CAREFUL.work)})
    assert not can_put_out(own_turn(elements(**cells), lambda state: choice(state, effort, seed)), "fire")


def test_a_won_game_is_ended_and_not_dragged_out():
    state = elements(supply=0, e2="fire 3", e3="fire 3", f1="fire 3", e8="water 3", e5="earth 1", e6="wind 1")
    assert str(choice(state)) == "pass"


@pytest.mark.parametrize("seed", range(5))
def test_a_won_games_last_token_scores_and_no_ally_is_thrown_away(seed):
    heights = {
        "fire": "c3:1 c4:1 d3:1 e2:3 e3:3 e4:3 e5:2 f1:1 f2:1 g1:1 h1:1",
        "earth": "c5:2 d4:2 d5:2 e6:1 f4:2 g3:1 g4:2 h2:2",
        "lightning": "b5:2 b6:1 c6:3 c7:3 d6:2 d7:2 e7:1",
        "water": "c9:3 d8:3 d9:3",
        "wind": "a6:3 a7:3 a8:3 b7:3 b8:3 b9:2 c8:3",
        "ice": "f6:2 f7:3 g5:1 g6:2 g7:3 h4:3 h5:1 h6:3 i4:2",
    }
    state = elements(supply=dict.fromkeys(ELEMENTS.seats, 0) | {"fire": 1}, **board_of(heights))
    end = own_turn(state, lambda now: choice(now, seed=seed))
    assert end.scores()["fire"] == 12 and {"e6", "e7"} <= set(end.position()["board"])


@pytest.mark.parametrize("seed", range(3))
def test_in_a_won_game_no_cell_is_freed_for_a_rival_who_can_only_pass(seed):
    heights = {
        "fire": "b4:1 c3:1 c4:1 d2:1 d3:1 d4:1 e2:1 e3:1 e4:1 e5:1 f1:1 f2:1 f3:1 f4:1 g1:1 g2:1 g3:1 h1:1",
        "earth": "f5:2 g5:1 h2:3",
        "lightning": "b5:1 c5:1 d5:1 d6:2 e6:2 f6:2",
        "water": "b9:1 c9:1 d9:1 f8:1 g7:2 h5:1 h6:1 i4:3",  # on all of Ice's start cells
        "wind": "a7:3 a8:1 b6:1 b7:1 b8:3 c6:1 c7:1 c8:3 d8:3 e7:1 f7:1 g6:1",
    }
    supply = dict.fromkeys(ELEMENTS.seats, 0) | {"earth": 11, "lightning": 7, "ice": 15}
    state = elements(actions=1, supply=supply, **board_of(heights))
    assert "g5xh5" in map(str, state.legal_moves())
    assert "pass" in map(str, state.play(choice(state, seed=seed)).legal_moves())


def test_a_beginner_varies_but_never_attacks_its_own_side():
    state = elements(e2="fire 2", e4="earth 1", d4="lightning 1", e8="water 2", b8="wind 1")
    assert "e4xd4" in map(str, state.legal_moves())
    chosen = {str(choice(state, Effort(work=1, noise=0.99), seed)) for seed in range(150)}
    assert len(chosen) > 10
    assert not chosen & {"e4xd4", "d4xe4"}


def test_a_beginner_in_a_crowd_does_not_play_for_a_rival():
    state = elements("fire earth water", e2="fire 2", h2="earth 2", e8="water 2")
    chosen = {choice(state, Effort(work=1, noise=0.88), seed) for seed in range(60)}
    assert any(move.element == "earth" for move in state.legal_moves())
    assert len(chosen) > 5 and not any(move.element == "earth" or move.cell == "h2" for move in chosen)


@pytest.mark.parametrize(
    ("rules", "seats"),
    [
        ({"radius": 3, "tokens": 6, "prefix": "my_"}, [4, 1]),
        ({"radius": 6, "tokens": 8}, [0, 2]),
        ({"radius": 5, "actions": 3, "tokens": 8}, [5, 4]),
        ({"actions": 1, "tokens": 8}, [3, 0, 1]),
        ({"tokens": 8}, [0, 1, 2, 3, 4, 5]),
    ],
)
def test_it_beats_random_players_under_edited_rules(rules, seats):
    rules, rng = edited(**rules), Random(1)
    state = rules.start([rules.seats[place] for place in seats])
    ours = state.turn
    while state.turn:
        state = state.play(choice(state, QUICK) if state.turn == ours else any_move(state, rng))
    assert state.result().winners == {ours}


def test_the_same_seed_gives_the_same_moves_and_another_gives_others():
    def opening(seed):
        state, player, moves = ELEMENTS.start(["fire", "ice"]), make_controller("aprendiz", ELEMENTS, seed), []
        for _ in range(12):
            moves.append(player.choose(state.view(state.turn)))
            state = state.play(moves[-1])
        return moves

    assert opening(1) == opening(1) != opening(2)


def test_a_rating_tells_the_win_from_the_move_that_throws_it_away():
    state = elements(actions=1, e4="fire 2", e5="water 1", d5="wind 3", supply={"fire": 0})
    missed = ELEMENTS.parse("earth@h1")
    ratings = STRATEGIST.rate(state.view("fire"), missed, Random(0))
    assert str(max(ratings, key=ratings.get)) == "e4xe5"
    assert ratings[ELEMENTS.parse("e4xe5")] == 1
    assert ratings[missed] == 0


def test_a_move_that_ends_the_same_way_as_the_best_is_rated_the_same(monkeypatch):
    """The search of all the moves is stopped here with a passing doubt about the one played."""
    moves = """
        fire@e2 earth@i2 ice@h6 water@e8 wind@b8 lightning@a6 fire@e3 fire@d2 earth@i3 earth@h3 ice@g7 ice@f8 water@d8
        water@c9 wind@b7 wind@a7 lightning@b6 lightning@b5 fire@f1 fire@e4 earth@h2 earth@i4 ice@f7 ice@g6 water@b9
        water@c8 wind@a8 wind@c7 lightning@b4 lightning@c3 fire@f2 fire@d3 earth@h4 earth@g2 ice@h5 +c9 water@d9 ice@g5
        wind@c6 water@d7 lightning@c4 lightning@c5 fire@g1 fire@e5 earth@h1 +e5 ice@g4 ice@g3 water@e7 water@f6 wind@d5
        +b5 lightning@d4 d5xe5 +h1 lightning@d5 earth@f3
    """
    state = play(ELEMENTS.start(ELEMENTS.seats, "maestro", 1), *moves.split())
    ratings = STRATEGIST.rate(state.view("earth"), ELEMENTS.parse("+f7"), Random(0))
    assert len(ratings) == 2 and len(set(ratings.values())) == 1
    monkeypatch.setattr("game.elements.ai.forecast.WHIM", 0)  # then it is a sure tie of three
    ratings = STRATEGIST.rate(state.view("earth"), ELEMENTS.parse("+f7"), Random(0))
    assert list(ratings.values()) == pytest.approx([1 / 3] * 2)


def test_chances_add_up_and_are_nil_for_a_seat_that_is_out():
    state = elements("fire ice wind", dead="wind", e2="fire 3", h5="ice 3")
    chances = STRATEGIST.chances(state, Random(0))
    assert set(chances) == {"fire", "ice", "wind"}
    assert sum(chances.values()) == pytest.approx(1)
    assert chances["wind"] == 0 < chances["fire"]


def test_the_chances_of_a_finished_game_are_its_result():
    state = elements(e4="fire 2", e5="water 1").play("e4xe5")
    assert STRATEGIST.chances(state, Random(0)) == {"fire": 1, "water": 0}


@needs_compiler
@pytest.mark.parametrize("radius", [3, 4])
def test_the_native_evaluator_agrees_with_the_python_one(radius):
    rng, rules = Random(radius), edited(radius)
    state = rules.start(["fire", "earth", "water", "wind"])
    native = NativeEvaluator(shipped("crowd").layers)
    while state.turn:
        batch = inner_form(state.table)
        batch = batch.after(batch.moves())
        assert native(batch) == pytest.approx(shipped("crowd")(batch), abs=1e-3)
        state = state.play(any_move(state, rng))


@needs_compiler
def test_training_changes_the_network_and_a_seed_repeats_it():
    recipe = Recipe(tables=8, moves=4, batch=64, batches=2)
    (first, second), (_, again) = (list(train("crowd", 2, 5, recipe)) for _ in range(2))
    assert not np.array_equal(first.layers[0][0], second.layers[0][0])
    assert all(np.array_equal(np.hstack(a), np.hstack(b)) for a, b in zip(second.layers, again.layers, strict=True))
