"""A lead that the rivals' last stacks cannot close."""

import math
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from positions import ELEMENTS, elements

from game.elements.coach.foresight import lead
from game.elements.coach.last_fights import most_lost
from game.match import Match
from game.setup import HUMAN, Setup
from ui.scenes.finishing import Offer, offer_to_finish

APART = {"e2": "fire 1", "d2": "fire 1", "e3": "fire 1", "e8": "water 1"}


@pytest.mark.parametrize(
    ("more", "lost"),
    [
        ({}, 0),
        ({"e4": "ice 1"}, 1),
        ({"e5": "ice 1"}, 0),
        ({"e5": "ice 2"}, 1),
        ({"e4": "ice 1", "e3": "fire 3"}, 0),
        ({"e4": "earth 2"}, 0),
        ({"e8": "water 3"}, 1),
    ],
)
def test_only_stacks_in_a_rivals_reach_are_at_stake(more, lost):
    assert most_lost(elements(supply=0, **APART | more).table, "fire") == lost


@pytest.mark.parametrize(
    ("tokens", "more", "lost"), [(1, {"e6": "ice 1"}, 0), (2, {"e6": "ice 1"}, 1), (1, {}, 0), (9, {}, 3)]
)
def test_each_token_takes_a_rivals_ally_one_step_further(tokens, more, lost):
    supply = dict.fromkeys(ELEMENTS.seats, 0) | {"ice": tokens}
    assert most_lost(elements(supply=supply, **APART | more).table, "fire") == lost


def test_nothing_is_sure_while_a_rival_has_a_token_of_its_own_or_commands_the_seats_element():
    spent = dict.fromkeys(ELEMENTS.seats, 0)
    assert most_lost(elements(supply=spent | {"water": 1}, **APART).table, "fire") == math.inf
    assert most_lost(elements("fire earth", supply=0, e2="fire 2", h2="earth 1").table, "fire") == math.inf


def test_a_pass_that_ends_the_game_loses_nothing():
    state = elements(supply=0, turn="water", **APART, e4="ice 1")
    assert most_lost(state.table, "fire") == 1
    assert most_lost(state.play(ELEMENTS.parse("pass")).table, "fire") == 0


@given(st.integers(0, 10**6))
def test_a_seat_that_never_attacks_never_loses_more(seed):
    rng = Random(seed)
    cells = rng.sample(sorted(ELEMENTS.board.cells), rng.randint(4, 40))
    kinds = ["fire", "water", *rng.choices(ELEMENTS.seats, k=len(cells) - 2)]
    supply = {element: rng.choice((0, 0, 1, 2, 3)) for element in ELEMENTS.seats} | {"fire": 0, "water": 0}
    stacks = {cell: f"{kind} {rng.randint(1, 3)}" for cell, kind in zip(cells, kinds, strict=True)}
    state = elements(supply=supply, **stacks)
    least = lead(state.table, "fire") - most_lost(state.table, "fire")
    while state.turn:
        moves = state.legal_moves()
        attacks = [move for move in moves if move.target]
        wanted = attacks if state.turn == "water" else [move for move in moves if not move.target]
        state = state.play(rng.choice(wanted or moves))
        assert lead(state.table, "fire") >= least


@pytest.mark.parametrize(("more", "offer"), [({"e4": "ice 1"}, Offer.FREE), ({"e4": "ice 2"}, Offer.ASSISTED)])
def test_such_a_lead_is_finished_unassisted_even_against_maestro(more, offer):
    position = elements(supply=0, **APART | more).position()
    setup = Setup("elements", {"fire": HUMAN, "water": "maestro"}, position=position)
    assert offer_to_finish(Match(ELEMENTS, setup)) is offer
