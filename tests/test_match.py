import pickle
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import GameError, HumanController, IllegalMoveError, SetupError
from game.match import Match
from game.setup import AUTOMATON, HUMAN, Setup
from game.storage import read_record, write_record
from tests.matches import new_match, play_on, rules_of


def first(match, kind):
    return next(move for move in match.view(match.turn).legal_moves() if move.kind == kind)


def test_a_human_and_a_computer_take_turns():
    match = new_match()
    assert not match.poll()
    match.submit("fire@e2")
    assert not match.poll(may_play=False)
    assert match.turn == "water"
    assert match.poll()
    assert [played.seat for played in match.moves] == ["fire", "water"]
    assert match.view(None, ply=0).position()["board"] == {}


@pytest.mark.parametrize(
    ("before", "move", "reason"), [([], "fire@e5", "start cells"), (["fire@e2"], "water@e8", "not your")]
)
def test_a_refused_move_changes_nothing(before, move, reason):
    match = new_match()
    for legal in before:
        match.submit(legal)
    with pytest.raises(IllegalMoveError, match=reason):
        match.submit(move)
    assert len(match.moves) == len(before)


def test_a_human_controller_passes_each_move_on_once():
    rules = rules_of("elements")
    view, human = rules.start(["fire", "water"]).view("fire"), HumanController(rules)
    human.give("fire@e2")
    assert str(human.choose(view)) == "fire@e2"
    with pytest.raises(IllegalMoveError):
        human.choose(view)


@pytest.mark.parametrize(
    "change",
    [
        {"players": {"fire": HUMAN}},
        {"players": {"fire": HUMAN, "water": "wizard"}},
        {"players": {"fire": HUMAN, "water": AUTOMATON}},
        {"level": "easy"},
        {"options": {"short": True}},
        {"game": "multiuniversum"},
        {"position": rules_of("elements").start(["fire", "ice"]).position()},
    ],
)
def test_a_set_up_that_cannot_start_is_refused(change):
    with pytest.raises(SetupError):
        Match(rules_of("elements"), replace(new_match().setup, **change))


def test_the_next_seat_clockwise_starts_a_rematch_and_computers_follow_the_level():
    setup = Setup("elements", {"water": HUMAN, "earth": "aprendiz", "wind": "journeyman"}, "journeyman")
    again = setup.rematch(rules_of("elements"), "maestro")
    assert list(again.players.items()) == [("wind", "maestro"), ("earth", "aprendiz"), ("water", HUMAN)]
    assert (again.level, again.seed != setup.seed) == ("maestro", True)


def test_the_automaton_is_a_player_that_never_starts():
    match = new_match("multiuniversum")
    assert match.players == {"yellow": HUMAN, "purple": AUTOMATON}
    assert list(match.setup.rematch(match.rules).players) == ["yellow"]
    with pytest.raises(SetupError):
        match.hand_over("purple", HUMAN)


def test_states_are_out_of_reach_until_the_game_is_over():
    match = new_match("multiuniversum")
    with pytest.raises(GameError):
        match.states()
    assert len(play_on(match).states()) == len(match.moves) + 1


def test_a_resumed_game_goes_on_as_it_would_have():
    whole, half = play_on(new_match()), play_on(new_match(), 15)
    assert play_on(Match.from_record(pickle.loads(pickle.dumps(half.record())))).moves == whole.moves


def test_undo_goes_back_to_each_decision_and_redo_returns():
    match = play_on(new_match(), 6)
    moves, lengths = list(match.moves), []
    while match.undo_kind():
        assert match.undo_kind() == "free"
        match.undo()
        lengths.append(len(match.moves))
    assert lengths == [3, 2, 0]
    while match.can_redo():
        match.redo()
        assert match.turn == "fire"
    assert (match.moves, match.assisted) == (moves, False)


def test_another_move_ends_the_chance_to_redo():
    match = play_on(new_match(), 2)
    match.undo()
    match.submit("fire@f1")
    assert not match.can_redo()
    with pytest.raises(GameError):
        match.redo()


def test_an_answer_from_before_an_undo_is_never_played():
    match = play_on(new_match(), 1)
    match.poll(may_play=False)
    match.undo()
    assert not match.poll()
    assert match.moves == []


def test_undo_passes_over_moves_that_were_forced():
    match = play_on(new_match(fire=HUMAN, earth=HUMAN))
    assert len(match.view(match.moves[-1].seat, len(match.moves) - 1).legal_moves()) == 1
    match.undo()
    assert len(match.view(match.turn).legal_moves()) > 1


def test_undo_is_free_until_a_card_is_drawn():
    match = new_match("multiuniversum")
    match.submit(first(match, "tool"))
    assert match.undo_kind() == "free"
    match.submit(first(match, "discard"))
    assert (match.undo_kind(), match.assisted) == ("assisted", False)
    match.undo()
    assert match.assisted


def test_a_rivals_move_shows_a_secret_too():
    match = new_match("multiuniversum", yellow=HUMAN, red="random")
    match.submit("pass")
    assert match.undo_kind() == "free"
    match.poll()
    assert match.undo_kind() == "assisted"


@pytest.mark.parametrize(("kind", "undo"), [("tool", "free"), ("discard", None), ("pass", None)])
def test_among_several_humans_undo_is_free_or_not_offered(kind, undo):
    match = new_match("multiuniversum", yellow=HUMAN, red=HUMAN)
    match.submit(first(match, kind))
    assert match.undo_kind() == undo


@pytest.mark.parametrize(("game", "assisted"), [("elements", False), ("multiuniversum", True)])
def test_playing_on_from_a_point_is_assisted_where_cards_were_seen(game, assisted):
    match = play_on(new_match(game))
    branch = match.branch(4)
    assert (branch.moves, branch.assisted, match.assisted) == (match.moves[:4], assisted, False)
    assert branch.view(None) == match.view(None, 4)


@pytest.mark.parametrize("gives_up", [False, True])
def test_a_branch_has_the_rivals_chosen_at_its_start_and_the_human_who_left_there(gives_up):
    match = Match(rules_of("elements"), Setup("elements", {"fire": HUMAN, "ice": "random", "wind": "random"}))
    play_on(match, 4).hand_over("ice", "aprendiz")
    if gives_up:
        match.give_up("fire")
    else:
        match.hand_over("fire", "random")
    play_on(match, 2)
    assert match.branch(4).players == {"fire": HUMAN, "ice": "aprendiz", "wind": "random"}
    assert not match.branch(4).given_up
    assert match.branch(3).players["ice"] == "random" and not match.branch(5).is_human("fire")


def test_a_branch_remembers_how_many_moves_it_took_over():
    match = play_on(new_match(), 10)
    branch = play_on(match.branch(4), 4)
    assert (match.branched_at, match.record().branched_at, match.branch(0).branched_at) == (None, None, 0)
    assert (branch.branched_at, Match.from_record(branch.record()).branched_at) == (4, 4)
    assert (branch.branch(6).branched_at, branch.branch(2).branched_at) == (6, 2)


def test_undoing_past_the_start_of_a_branch_moves_its_start():
    match = play_on(new_match(fire=HUMAN, water=HUMAN), 10)
    branch = match.branch(4)
    branch.undo()
    assert branch.branched_at == 3
    branch.redo()
    assert branch.branched_at == 4
    branch.undo()
    branch.submit(next(move for move in branch.view(branch.turn).legal_moves() if move != match.moves[3].move))
    assert play_on(branch, 2).branched_at == 3


def test_moving_for_a_computer_rival_is_help():
    match = play_on(new_match(), 1)
    match.hand_over("water", HUMAN)
    with pytest.raises(IllegalMoveError):
        match.submit("fire@e8")
    assert not match.assisted
    assert play_on(match, 1).assisted
    watched = new_match(fire="random", water="random")
    watched.hand_over("fire", HUMAN)
    assert not play_on(watched, 1).assisted


def test_a_seat_goes_to_a_computer_and_back_and_the_record_notes_it():
    match = play_on(new_match(), 2)
    match.hand_over("fire", "random")
    assert not match.assisted
    assert match.poll()
    match.hand_over("fire", HUMAN)
    match.hand_over("water", "aprendiz")
    assert [change[:3] for change in match.record().changes] == [
        (2, "fire", "random"),
        (3, "fire", HUMAN),
        (3, "water", "aprendiz"),
    ]
    assert (match.players, match.assisted) == ({"fire": HUMAN, "water": "aprendiz"}, True)


def test_taking_over_a_rivals_hand_is_assistance():
    match = new_match("multiuniversum", yellow=HUMAN, red="random")
    match.hand_over("red", HUMAN)
    assert match.assisted


@pytest.mark.parametrize(
    ("game", "seat", "rival"), [("elements", "fire", "water"), ("multiuniversum", "yellow", "purple")]
)
def test_giving_up_ends_a_duel_or_a_solo_game(game, seat, rival):
    match = play_on(new_match(game), 5)
    match.give_up(seat)
    result = match.result()
    assert (match.turn, result.ending, result.winners) == (None, "gave_up", {rival})
    assert result.scores == match.view(None).scores()
    assert match.undo_kind() is None
    assert not match.poll()


def test_where_others_play_on_a_computer_takes_the_seat_and_cannot_win():
    players = {"yellow": "random", "red": "random", "green": "random"}
    (winner,) = play_on(new_match("multiuniversum", **players)).result().winners
    match = new_match("multiuniversum", **players | {winner: HUMAN})
    match.give_up(winner)
    assert match.players[winner] == "maestro"
    match.hand_over(winner, "random")
    result = play_on(match).result()
    assert result.scores[winner] == max(result.scores.values())
    assert result.winners
    assert winner not in result.winners
    assert not match.assisted


def test_only_a_human_gives_up():
    with pytest.raises(SetupError):
        new_match().give_up("water")


def test_every_change_is_announced():
    match, seen = new_match(), []
    match.on_change = lambda: seen.append(len(match.moves))
    play_on(match, 2)
    match.undo()
    match.redo()
    match.mark_assisted()
    match.hand_over("water", HUMAN)
    match.give_up("fire")
    assert seen == [1, 2, 0, 2, 2, 2, 2]


STEPS = st.lists(st.tuples(st.sampled_from(["play"] * 3 + ["undo", "redo", "hand", "give up"]), st.integers(0, 11)))


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.sampled_from(["elements", "multiuniversum"]), STEPS)
def test_whatever_is_done_the_saved_file_gives_the_same_game(tmp_path_factory, game, steps):
    seats = rules_of(game).seats[:3]
    match = new_match(game, **dict(zip(seats, [HUMAN, "random", HUMAN], strict=True)))
    for step, number in steps:
        seat = seats[number % 3]
        if step == "play":
            play_on(match, number)
        elif step == "undo" and match.undo_kind():
            match.undo()
        elif step == "redo" and match.can_redo():
            match.redo()
        elif step == "give up" and match.turn and match.is_human(seat):
            match.give_up(seat)
        if match.turn and (step == "hand" or match.players[seat] == "maestro"):
            match.hand_over(seat, HUMAN if number % 2 else "random")
    file = tmp_path_factory.mktemp("games") / "game.yaml"
    write_record(match.record(), file)
    again = Match.from_record(read_record(file))
    assert again.record() == match.record()
    assert (again.players, again.turn, again.view(None)) == (match.players, match.turn, match.view(None))


def test_a_rematch_one_level_up_goes_by_the_rival_and_not_by_the_tokens():
    setup = Setup("elements", {"fire": HUMAN, "water": "journeyman"}, "maestro")
    assert setup.strength == setup.rematch(rules_of("elements")).players["water"] == "journeyman"
    assert setup.rematch(rules_of("elements"), "maestro").players["water"] == "maestro"


@pytest.mark.parametrize("is_changed_between", [False, True])
def test_redone_moves_stay_with_those_who_made_them(is_changed_between):
    match = play_on(new_match(fire=HUMAN, ice=HUMAN, wind=HUMAN), 6)
    match.give_up("ice")
    changes = list(match.changes)
    while match.undo_kind():
        match.undo()
    if is_changed_between:
        match.hand_over("ice", "random")
    while match.can_redo():
        match.redo()
    assert match.changes[:1] == changes and {change.ply for change in match.changes} == {6}
