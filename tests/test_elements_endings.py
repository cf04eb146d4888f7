"""How a game of Elements ends, and who wins it."""

from tests.positions import ELEMENTS, elements, play, refusal


def passed_out(**cells):
    return play(elements(supply=0, **cells), "pass", "pass").result()


def test_a_full_board_ends_the_game_in_mid_turn():
    cells = {cell: "fire 3" if cell < "e6" else "water 3" for cell in ELEMENTS.board.cells if cell != "e5"}
    state = elements(**cells).play("fire@e5")
    assert (state.turn, state.position()["actions_left"], state.legal_moves()) == (None, 0, ())
    assert state.result().ending == "board_full"
    assert (state.result().scores, state.result().winners) == ({"fire": 28, "water": 27}, {"fire"})
    assert refusal(state, "pass") == "over"


def test_the_last_player_in_wins():
    result = elements(e4="fire 2", e5="water 1", h5="ice 1", h6="ice 1").play("e4xe5").result()
    assert (result.ending, result.winners, result.scores) == ("last_standing", {"fire"}, {"fire": 1, "water": 0})


def test_killing_ones_own_element_loses():
    assert elements(e4="fire 1", e5="water 2").play("e4xe5").result().winners == {"water"}


def test_the_game_ends_when_everyone_has_passed_a_whole_turn():
    state = elements("fire ice wind", supply=0, e2="fire 1", h5="ice 1", b8="wind 1")
    assert play(state, "pass", "pass").result() is None
    assert play(state, "pass", "pass", "pass").result().ending == "all_passed"


def test_a_pass_after_an_action_is_not_a_whole_turn():
    state = elements(supply=0, e2="fire 1", e8="water 1", e4="fire 1", e5="water 1")
    state = play(state, "e4xe5", "pass", "pass")
    assert state.turn == "fire"
    assert state.play("pass").turn is None


def test_an_action_starts_the_count_of_passes_again():
    state = elements(supply=0, e2="fire 1", e8="water 1", e4="fire 1", e5="water 1")
    assert play(state, "pass", "e5xe4", "pass", "pass").turn == "water"


def test_players_who_are_out_need_not_pass():
    result = play(elements("fire ice wind", supply=0, dead="ice", e2="fire 1", b8="wind 1"), "pass", "pass").result()
    assert (result.scores, result.winners) == ({"fire": 1, "ice": 0, "wind": 1}, {"fire", "wind"})


def test_the_score_is_ones_own_cells_whatever_their_heights():
    result = passed_out(e2="fire 3", h1="earth 1", h2="earth 1", e8="water 1", e7="water 1")
    assert (result.scores, result.winners) == ({"fire": 1, "water": 2}, {"water"})


def test_a_tie_goes_to_the_allies_cells():
    result = passed_out(e2="fire 1", h1="earth 1", b5="lightning 1", e8="water 1", h5="ice 3")
    assert result.winners == {"fire"}
    assert result.breakdown == {"fire": {"cells": 1, "tie_break": 2}, "water": {"cells": 1, "tie_break": 1}}


def test_a_tie_after_that_is_shared():
    assert passed_out(e2="fire 1", e8="water 2").winners == {"fire", "water"}


def test_the_last_two_put_out_together_are_compared_alone():
    state = elements("fire ice water", dead="ice", e4="fire 1", e5="water 1", h2="earth 1", b8="wind 1", b9="wind 1")
    after = state.play("e4xe5")
    assert (after.result().ending, after.result().winners) == ("all_out", {"water"})
    assert ELEMENTS.resume(after.position()).result() == after.result()
