"""What every game must do behind the common interface."""

import json
import pickle
from collections import Counter
from itertools import chain
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import GameError, RecordError, SetupError, load_rules
from game.messages import CATALOGUE, LANGUAGES, Message, Name
from tests.positions import ELEMENTS, MULTIUNIVERSUM, cards_in

COMMON_KEYS = ["game", "seats", "level", "turn", "actions_left"]
REQUIRED_KEYS = {
    "elements": [*COMMON_KEYS, "board", "supply", "entered"],
    "multiuniversum": [
        *COMMON_KEYS,
        "deck",
        "discard",
        "stacks",
        "played",
        "spent",
        "hands",
        "tools",
        "sealed",
        "pawns",
    ],
}
LONGEST_GAME = 5_000

every_game = pytest.mark.parametrize("rules", [ELEMENTS, MULTIUNIVERSUM], ids=lambda rules: rules.game)


def duel(rules):
    return rules.start(rules.seats[:2], seed=1)


@st.composite
def starts(draw, rules):
    seats = draw(st.lists(st.sampled_from(rules.seats), min_size=rules.fewest_seats, unique=True))
    options = {option: draw(st.sampled_from(values)) for option, values in rules.options.items()}
    return rules.start(seats, draw(st.sampled_from(list(rules.levels))), draw(st.integers(0, 2**32)), **options)


def any_move(state, rng):
    """A random kind of move first, so that the rare kinds get played; a seal is never missed."""
    moves = state.legal_moves()
    kinds = sorted({move.kind for move in moves})
    kind = "seal" if "seal" in kinds else rng.choice(kinds)
    return rng.choice([move for move in moves if move.kind == kind])


def pieces(state):
    """Every card, portal and token that is in the game."""
    position = state.position()
    if state.rules is MULTIUNIVERSUM:
        return Counter(chain(cards_in(position), *position["stacks"], *position["sealed"].values()))
    return sum(
        (Counter({element: height}) for element, height in position["board"].values()), Counter(position["supply"])
    )


def destroyed(state):
    fights = [event for event in state.events if event.kind == "attack"]
    return Counter({element: min(fight.numbers) for fight in fights for element in fight.things[::2]})


def agrees(known, whole):
    """Whether all that a view's position says is so. A rival's known cards may be anywhere in the hand."""
    if isinstance(known, dict):
        return all(
            all(
                len(hand) == len(whole[key][seat]) and set(hand) <= {None, *whole[key][seat]}
                for seat, hand in value.items()
            )
            if key == "hands"
            else agrees(value, whole[key])
            for key, value in known.items()
        )
    if isinstance(known, list):
        return len(known) == len(whole) and all(map(agrees, known, whole))
    return known is None or known == whole


def check_position(state):
    position = json.loads(json.dumps(state.position()))
    resumed = state.rules.resume(position)
    assert (resumed, hash(resumed), resumed.position()) == (state, hash(state), position)
    assert (resumed.legal_moves(), resumed.result()) == (state.legal_moves(), state.result())
    required = {key: position[key] for key in REQUIRED_KEYS[state.rules.game]}
    assert state.rules.resume(required).position().items() >= required.items()
    return resumed


def check_view(state, seat, rng):
    view = state.view(seat)
    assert view.legal_moves() == (state.legal_moves() if seat == state.turn else ())
    assert agrees(view.position(), state.position())
    assert pickle.loads(pickle.dumps(view)) == view
    sample = view.sample(rng)
    assert (sample.view(seat), sample.scores()) == (view, state.scores())
    assert pieces(sample).total() == pieces(state).total()
    assert state.rules.resume(sample.position()) == sample


@every_game
@settings(max_examples=20, deadline=None, derandomize=True, database=None)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_a_random_game_ends_and_keeps_every_promise_on_the_way(rules, data, seed):
    state, rng = data.draw(starts(rules)), Random(seed)
    expected = pieces(state)
    for _ in range(LONGEST_GAME):
        if state.turn is None:
            break
        moves, move = state.legal_moves(), any_move(state, rng)
        assert state.result() is None
        assert len(set(moves)) == len(moves)
        assert rules.parse(str(move)) == move
        if rng.random() < 0.08:
            assert check_position(state).play(str(move)) == state.play(move)
            check_view(state, rng.choice([state.turn, *state.order]), rng)
        state = state.play(move)
        expected -= destroyed(state)
        assert pieces(state) == expected
    result = state.result()
    assert (state.legal_moves(), state.position()["actions_left"]) == ((), 0)
    assert set(result.scores) == set(state.order) >= result.winners != set()
    assert {result.scores[seat] for seat in result.winners} == {max(result.scores.values())}
    check_position(state)
    check_view(state, state.order[0], rng)


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 9) | st.sampled_from(["", "fire", "yellow", "e2", "c01", "order"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["fire", "yellow", "e2", 1]), inner),
    max_leaves=6,
)


@every_game
@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(data=st.data())
def test_a_garbled_position_is_refused_or_can_be_played(rules, data):
    position = duel(rules).position()
    position[data.draw(st.sampled_from(list(position)))] = data.draw(JUNK)
    try:
        state = rules.resume(position)
    except RecordError as error:
        assert str(error).startswith("Impossible position")
    else:
        check_view(state, state.order[0], Random(1))
        assert all(state.play(move) != state for move in state.legal_moves())


@every_game
def test_each_required_key_is_missed_by_name(rules):
    for key in REQUIRED_KEYS[rules.game]:
        position = duel(rules).position()
        del position[key]
        with pytest.raises(RecordError, match=f"“{key}” is missing"):
            rules.resume(position)


@every_game
@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"game": "chess"}, "belongs to “chess”"),
        ({"level": "god"}, "no level “god”"),
        ({"seats": ["north", "south"]}, "no seat “north”"),
        ({"turn": "north"}, "turn of “north”"),
        ({"actions_left": "1"}, "actions_left"),
    ],
)
def test_the_common_keys_are_checked(rules, keys, words):
    with pytest.raises(RecordError, match=words):
        rules.resume(duel(rules).position() | keys)


@every_game
def test_a_position_must_be_a_mapping(rules):
    with pytest.raises(RecordError, match="mapping"):
        rules.resume([])


@every_game
def test_editing_a_position_or_playing_on_leaves_the_state_alone(rules):
    state = duel(rules)
    for position in (state.position(), state.view(state.turn).position()):
        for value in position.values():
            if isinstance(value, list | dict):
                value.clear()
    state.play(state.legal_moves()[0])
    assert state.position() == duel(rules).position()


@every_game
@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"seats": []}, "At least"),
        ({"seats": "fire"}, "must be a list"),
        ({"seats": ["north", "south"]}, "no seat “north”"),
        ({"level": "god"}, "no level “god”"),
        ({"seed": "7"}, "whole number"),
        ({"speed": 2}, "no option “speed”"),
    ],
)
def test_a_set_up_that_cannot_start_says_why(rules, arguments, words):
    with pytest.raises(SetupError, match=words):
        rules.start(**{"seats": rules.seats[:2]} | arguments)


@every_game
def test_a_seat_is_given_once_and_only_those_given_have_a_view(rules):
    with pytest.raises(SetupError, match="twice"):
        rules.start(rules.seats[:1] * 2)
    with pytest.raises(SetupError, match="not in this game"):
        duel(rules).view(rules.seats[3])


def test_unknown_games_and_variants_are_refused():
    with pytest.raises(SetupError, match="no game “chess”"):
        load_rules("chess")
    with pytest.raises(SetupError, match="standard, basic and deadly"):
        MULTIUNIVERSUM.start(["red"], scoring="golf")


def test_the_level_defaults_to_journeyman_and_the_seed_to_a_fresh_one():
    one, other = (MULTIUNIVERSUM.start(["red"]).position() for _ in range(2))
    assert one["level"] == "journeyman"
    assert one["deck"] != other["deck"]


@every_game
def test_a_seat_that_waits_is_told_so(rules):
    state = duel(rules)
    assert state.view(state.order[1]).refusal(state.legal_moves()[0]) == Message("illegal.not_your_turn")


@every_game
def test_an_error_crosses_to_another_process_with_its_words(rules):
    with pytest.raises(GameError) as caught:
        duel(rules).play("resign")
    assert "“resign” is not a move" in str(pickle.loads(pickle.dumps(caught.value)))


def test_messages_are_values_that_read_in_both_languages():
    tools = (Name("Llave", "Wrench"), Name("Imán", "Magnet"))
    assert [CATALOGUE.say(tools, language) for language in LANGUAGES] == ["Llave e Imán", "Wrench and Magnet"]
    assert CATALOGUE.say(("Fuego", "Rayo", "Hielo"), "es") == "Fuego, Rayo y Hielo"
    assert str(Message("setup.too_few_seats", count=1)) == "At least 1 seat must be open."
    assert len({Message("a", count=1), Message("a", count=1), Message("a", count=2)}) == 2
