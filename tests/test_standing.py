"""What a turning point is said to have done to the game."""

from itertools import groupby

import pygame
import pytest
from positions import ELEMENTS, MULTIUNIVERSUM, NEARLY_OVER, STACKS, elements, multiuniversum
from reviews import made_up_review
from screens import SCREENS
from screens.staging import LONG_NAME, humans

from game.coach.review import grade_of
from ui.scenes.explaining import _waits_to_score, explain_swing

CROWD = {"e2": "fire 3", "e3": "fire 3", "h5": "ice 3", "b8": "wind 3", "e6": "wind 1", "e8": "water 3"}


@pytest.mark.parametrize(
    ("cells", "move", "told"),
    [
        ({"e5": "ice 1"}, "e6xe5", "After this move, Fire has 2 cells to Ice's 1."),
        (
            {"h6": "ice 3", "h2": "earth 3"},
            "lightning@b4",
            "After this move, the tie-break stands at 2 for Fire and 2 for Ice.",
        ),
        (
            {"h6": "ice 3", "h2": "earth 3", "e7": "water 3"},
            "lightning@b4",
            "With this move Fire closes in on Ice in the tie-break: 2 to 3.",
        ),
        ({"h2": "earth 3"}, "lightning@b4", None),
        ({"h6": "ice 3"}, "wind@b7", None),
    ],
)
def test_a_standing_is_told_only_by_what_decides_it(cells, move, told):
    state = elements("wind fire ice", **CROWD | cells)
    said = ELEMENTS.coach().standing(state.view(None), state.play(move).view(None), "fire", "ice")
    assert (said and str(said)) == told


def test_a_swing_as_the_last_turn_begins_is_put_down_to_the_cards_that_end_the_game(driver):
    SCREENS["multiuniversum_review_of_a_hand_that_ends_the_game"](driver)
    assert "who already held good cards to end the game. Then, at move" in driver.words


def test_a_swing_at_a_pass_is_put_down_to_the_hidden_cards(driver):
    SCREENS["multiuniversum_review_of_a_swing_at_a_pass"](driver)
    assert f"The others held cards that {LONG_NAME} could not see" in driver.words


@pytest.mark.parametrize(
    ("sealed", "told"),
    [("magma_forge quartz_cave", "After this move, Red is one seal from ending the game in the lead."), ("", None)],
)
def test_a_seal_that_leaves_a_rival_one_seal_from_winning_says_so(sealed, told):
    stacks = [NEARLY_OVER[0], [], ["ash_dunes"], STACKS[3], STACKS[4]]
    rival = {"sealed": sealed, "tools": "c02 c03 c04"}
    state = multiuniversum(hand="c05 c01 c11", tools="c08", stacks=stacks, rival=rival)
    now = state.play(MULTIUNIVERSUM.parse("seal c05"))
    said = MULTIUNIVERSUM.coach().standing(state.view(None), now.view(None), "red", "yellow")
    assert (said and str(said)) == told


def test_every_swing_of_an_elements_game_has_a_note_that_names_its_gainer_unless_they_only_pass(driver, monkeypatch):
    review = made_up_review(driver, monkeypatch, humans("elements", "fire water")).review
    moves, calm = review.match.moves, [one._replace(grade=None, better=None, loss=0) for one in review.judged]
    passes = [ply for ply in range(1, len(moves) - 1) if moves[ply].move.kind == "pass"]
    for ply in (*passes, *range(1, len(moves) - 1, 7)):
        chances = {"fire": 0.8, "water": 0.2}, {"fire": 0.2, "water": 0.8}
        review.judged = [one._replace(chances=chances[index >= ply]) for index, one in enumerate(calm)]
        _, note = explain_swing(review, ply)
        answer = next((played.move for played in moves[ply + 1 :] if played.seat == "water"), None)
        assert "Water" in driver.app.frame.say(note) or answer is None or answer.kind == "pass"
    assert passes


def test_drawing_level_is_told_with_the_tie_break():
    before = elements(e2="fire 1", h2="earth 1", e8="water 1", e7="water 1")
    told = before.rules.coach().standing(before.view(None), before.play("fire@e3").view(None), "fire", "water")
    assert str(told) == "Fire and Water are now level on 2 cells, and the tie-break stands at 1 to 0."


def test_a_seal_that_uncovers_a_portal_for_the_gainer_says_so():
    under = MULTIUNIVERSUM.portals[STACKS[0][1]]
    spare = [card for card in MULTIUNIVERSUM.cards.values() if card.id not in ("c05", "c08")]
    tools = " ".join(next(card.id for card in spare if card.tool == tool) for tool in under.tools)
    before = multiuniversum(hand="c05", tools="c08", rival={"tools": tools})
    views = before.view(None), before.play("seal c05").view(None)
    told = MULTIUNIVERSUM.coach().standing(*views, "red", "yellow")
    assert str(told) == f"The move uncovers {under.name.en}, and Red has the tools for it."
    assert MULTIUNIVERSUM.coach().standing(*views, "yellow", "red") is None


def test_a_move_that_leaves_the_last_cell_to_the_leader_says_so():
    board = dict.fromkeys(set(ELEMENTS.board.cells) - {"e4", "e6"}, "water 3") | {"e3": "fire 3"}
    state = elements(actions=1, **board)
    said = ELEMENTS.coach().standing(
        state.view(None), state.play(ELEMENTS.parse("fire@e4")).view(None), "water", "fire"
    )
    assert str(said) == "But that lets Water, who plays next, fill the board and win."


def test_a_seal_that_uncovers_the_winning_portal_names_it():
    stacks = [["tide_pool", "ash_dunes"], [], [], STACKS[3], STACKS[4]]
    state = multiuniversum(hand="c05", tools="c08 c21", sealed="magma_forge", stacks=stacks)
    now = state.play(MULTIUNIVERSUM.parse("seal c05"))
    said = MULTIUNIVERSUM.coach().standing(state.view(None), now.view(None), "yellow", "red")
    assert str(said) == "The move uncovers Ash Dunes, and Yellow has the tools for it: that seal would win the game."


def test_a_swing_as_a_winners_turn_draws_near_is_put_down_to_their_hand(driver, monkeypatch):
    review = made_up_review(driver, monkeypatch, humans("multiuniversum", "yellow red blue")).review
    moves = review.match.moves
    seal = next(ply for ply in range(9, len(moves)) if moves[ply].move.kind == "seal")
    turns = [list(plies) for _, plies in groupby(range(seal + 1), lambda ply: moves[ply].seat)]
    ply, riser = turns[-3][-1], moves[seal].seat
    monkeypatch.setattr(review, "gainer", lambda ply: riser)
    assert _waits_to_score(review, ply) == riser and _waits_to_score(review, turns[-4][-1]) is None


def test_a_knockout_is_pinned_on_the_last_marked_move_before_it(driver, monkeypatch):
    review = made_up_review(driver, monkeypatch, humans("elements", "fire water")).review
    moves = review.match.moves
    last = max(ply for ply in range(1, len(moves)) if moves[ply - 1].seat == moves[ply].seat == "fire")
    monkeypatch.setattr("ui.scenes.review.last_turn", lambda match, seat: [last, last - 1])
    for ply, loss in ((last - 1, 0.3), (last, 0.06)):
        one = review.judged[ply]
        review.judged[ply] = one._replace(grade=grade_of(loss), better=one.move, loss=loss)
    review.knockouts, review.seat = {"fire": last}, "fire"
    assert review.downfall() == last


def test_a_swing_is_explained_when_the_player_steps_onto_it(driver):
    SCREENS["multiuniversum_review_of_a_swing_at_a_pass"](driver)
    driver.key(pygame.K_LEFT)
    assert "could not see" not in driver.words
    driver.key(pygame.K_RIGHT)
    assert "could not see" in driver.words
