"""Elements, one rule an example."""

import pytest

from tests.positions import ELEMENTS, elements, legal, play, refusal, stacks

RING = {  # home, start cells, allies, prey
    "fire": ("e1", "d2 e2 f1", "lightning earth", "ice water wind"),
    "earth": ("i1", "h1 h2 i2", "fire ice", "water wind lightning"),
    "ice": ("i5", "h5 h6 i4", "earth water", "wind lightning fire"),
    "water": ("e9", "d9 e8 f8", "ice wind", "lightning fire earth"),
    "wind": ("a9", "a8 b8 b9", "water lightning", "fire earth ice"),
    "lightning": ("a5", "a6 b4 b5", "wind fire", "earth ice water"),
}


def duel(**more):
    """Fire and Water each have a stack by their home, far from the action."""
    return elements(**{"e2": "fire 1", "e8": "water 1"} | more)


def test_the_board_has_55_cells_and_no_home_among_them():
    assert len(ELEMENTS.board.cells) == 55
    assert ELEMENTS.board.homes == tuple(home for home, *_ in RING.values())
    assert not set(ELEMENTS.board.homes) & set(ELEMENTS.board.cells)


def test_neighbours_are_the_playable_cells_that_touch():
    assert set(ELEMENTS.neighbours("e5")) == {"e4", "f4", "f5", "e6", "d6", "d5"}
    assert set(ELEMENTS.neighbours("e2")) == {"d2", "d3", "e3", "f1", "f2"}
    for cell in ELEMENTS.board.cells:
        assert all(cell in ELEMENTS.neighbours(other) for other in ELEMENTS.neighbours(cell))


@pytest.mark.parametrize("element", RING)
def test_a_first_turn_is_one_token_of_ones_own_on_a_start_cell(element):
    rival = RING[element][3].split()[0]
    state = ELEMENTS.start([element, rival])
    assert legal(state) == {f"{element}@{cell}" for cell in RING[element][1].split()}
    assert state.position()["actions_left"] == 1
    assert state.play(state.legal_moves()[0]).turn == rival


@pytest.mark.parametrize("element", RING)
def test_an_element_attacks_all_but_itself_and_its_allies(element):
    assert ELEMENTS.allies(element) == tuple(RING[element][2].split())
    seats = " ".join([element, *(other for other in RING if other != element)])
    prey = {other for other in RING if "e5xe6" in legal(elements(seats, e5=f"{element} 1", e6=f"{other} 1"))}
    assert prey == set(RING[element][3].split())


@pytest.mark.parametrize(("level", "tokens"), [("aprendiz", 20), ("journeyman", 15), ("maestro", 10)])
def test_the_level_sets_every_supply(level, tokens):
    assert ELEMENTS.start(["fire", "water"], level=level).position()["supply"] == dict.fromkeys(RING, tokens)


def test_play_goes_clockwise_from_the_first_seat_given():
    state, turns = ELEMENTS.start(["water", "ice", "fire", "wind"]), []
    for _ in range(8):
        turns.append(state.turn)
        state = state.play(state.legal_moves()[0])
    assert turns == ["water", "wind", "fire", "ice", "water", "water", "wind", "wind"]
    assert state.position()["seats"] == ["water", "ice", "fire", "wind"]


@pytest.mark.parametrize(
    ("seats", "name"),
    [
        ("fire water", "opposite"),
        ("fire ice", "asymmetric"),
        ("fire earth", "adjacent"),
        ("lightning fire", "adjacent"),
    ],
)
def test_the_seatings_of_two_players(seats, name):
    assert ELEMENTS.seating(seats.split()) == name


def test_a_later_turn_is_two_actions_with_any_of_three_elements():
    state = duel()
    assert {move.element for move in state.legal_moves() if move.element} == {"fire", "earth", "lightning"}
    assert state.play("earth@h2").turn == "fire"
    assert play(state, "earth@h2", "lightning@b5").turn == "water"


def test_an_element_that_nobody_controls_stays_out():
    state = elements("fire earth", e2="fire 1", h2="earth 1")
    assert refusal(state, "water@e8") == "not_controlled"
    assert refusal(play(state, "+e2", "+e2"), "water@e8") == "not_controlled"


def test_a_shared_ally_has_one_supply():
    state = play(elements("fire ice", e2="fire 1", h5="ice 1"), "earth@h2", "+h2", "+h2", "earth@g3")
    assert state.position()["supply"]["earth"] == 1


def test_an_adjacent_player_spends_the_rivals_supply():
    state = elements("fire earth", e2="fire 1", h2="earth 1").play("+h2")
    assert stacks(state)["h2"] == "earth 2"
    assert state.position()["supply"]["earth"] == 4


@pytest.mark.parametrize(
    ("move", "element", "cell", "stack"),
    [("earth@h1", "earth", "h1", "earth 1"), ("fire@e3", "fire", "e3", "fire 1"), ("+e2", "fire", "e2", "fire 2")],
)
def test_placing_expanding_and_building_each_cost_a_token(move, element, cell, stack):
    after = duel().play(move)
    assert stacks(after) == stacks(duel()) | {cell: stack}
    assert after.position()["supply"] == duel().position()["supply"] | {element: 4}


def test_start_cells_are_ordinary_once_an_element_has_entered():
    assert refusal(elements(e5="fire 1", e8="water 1"), "fire@e2") == "not_touching"


def test_an_element_cannot_enter_while_its_start_cells_are_taken():
    state = duel(h1="water 1", h2="fire 1", i2="water 1", g2="fire 1")
    assert not any(move.startswith("earth@") for move in legal(state))
    assert "earth@h1" in legal(state.play("g2xh1"))


def test_a_player_who_cannot_enter_passes():
    state = elements(d2="water 1", e2="water 1", f1="water 1")
    assert legal(state) == {"pass"}


@pytest.mark.parametrize(
    ("attacker", "defender", "left"),
    [
        (1, 1, {}),
        (2, 2, {}),
        (1, 2, {"e5": "water 1"}),
        (2, 1, {"e5": "earth 1"}),
        (3, 2, {"e5": "earth 1"}),
        (3, 1, {"e4": "earth 1", "e5": "earth 1"}),  # the rulebook's worked example
    ],
)
def test_each_row_of_the_attack_table(attacker, defender, left):
    after = duel(e4=f"earth {attacker}", e5=f"water {defender}").play("e4xe5")
    assert stacks(after) == stacks(duel()) | left
    assert after.position()["supply"] == duel().position()["supply"]


def test_a_players_two_allies_may_attack_each_other():
    assert stacks(duel(e4="earth 2", e5="lightning 1").play("e4xe5"))["e5"] == "earth 1"


def test_an_empty_supply_still_attacks_but_need_not():
    assert legal(duel(supply=0, e4="fire 1", e5="water 1")) == {"e4xe5", "pass"}


def test_passing_gives_up_the_whole_turn():
    assert duel(supply=0).play("pass").turn == "water"


def test_a_dead_ally_never_returns_and_its_player_goes_on():
    state = duel(e4="earth 1", e5="water 1").play("e4xe5")
    assert [event.kind for event in state.events] == ["attack", "death"]
    assert state.turn == "fire"
    assert refusal(state, "earth@h2") == "dead"


def test_a_player_is_out_in_mid_turn_and_the_allies_stay():
    state = elements("fire ice wind", e4="fire 1", e5="ice 2", b8="wind 1", h2="earth 1").play("e4xe5")
    assert (state.turn, state.position()["actions_left"]) == ("ice", 2)
    assert stacks(state)["h2"] == "earth 1"
    assert play(state, "+e5", "+e5", "+b8", "+b8").turn == "ice"


def test_rivals_together_can_put_a_player_out_before_their_second_turn():
    state = ELEMENTS.start(["fire", "earth", "ice", "water", "wind", "lightning"])
    state = play(state, "fire@f1", "earth@h1", "ice@h5", "water@e8", "wind@b8", "lightning@b5")
    state = play(state, "earth@g2", "earth@f3", "earth@e4", "earth@d5", "earth@c5", "c5xb5")
    assert "lightning" not in state.still_in()


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("fire@e1", "home"),
        ("e2xe1", "home"),
        ("fire@a1", "off_board"),
        ("pass", "pass"),
        ("+c5", "no_stack"),
        ("c5xc6", "no_stack"),
        ("e2xe3", "no_stack"),
        ("steam@e3", "unknown_element"),
        ("water@e7", "not_controlled"),
        ("+e8", "not_controlled"),
        ("e6xe5", "not_controlled"),
        ("lightning@b5", "no_tokens"),
        ("+e5", "gold_is_highest"),
        ("fire@d2", "taken"),
        ("fire@b8", "not_touching"),
        ("earth@g3", "not_a_start"),
        ("e2xe8", "too_far"),
        ("e2xd2", "own_element"),
        ("e5xd5", "allies"),
        ("e5xe6", "gold_is_safe"),
        ("fire to e3", "notation"),
        ("", "notation"),
    ],
)
def test_a_refusal_names_its_rule(move, rule):
    state = duel(d2="fire 1", e5="fire 3", e6="water 3", d5="lightning 1", supply={"lightning": 0})
    assert refusal(state, move) == rule


@pytest.mark.parametrize("move", ["earth@h2", "pass", "+e2"])
def test_nothing_else_is_legal_on_a_first_turn(move):
    assert refusal(ELEMENTS.start(["fire", "water"]), move) == "first_turn"


PERFT = {  # sequences of 4 and of 6 moves, counted by an independent engine
    "fire water": (1_203, 160_783),
    "fire ice": (1_203, 190_741),
    "fire earth": (1_588, 423_318),
    "fire ice wind": (288, 41_943),
    "fire earth ice water wind lightning": (81, 729),
}


def perft(state, depth, known):
    if depth == 1:
        return len(state.legal_moves())
    key = depth, frozenset(state.table.board.items())  # so early, the board and the depth fix all the rest
    if key not in known:
        known[key] = sum(perft(state.play(move), depth - 1, known) for move in state.legal_moves())
    return known[key]


@pytest.mark.parametrize("seats", PERFT)
def test_move_counts(seats):
    start = ELEMENTS.start(seats.split())
    assert (perft(start, 4, {}), perft(start, 6, {})) == PERFT[seats]
