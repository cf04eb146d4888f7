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


def test_nothing_is_sure_while_a_rival_has_a_token_or_commands_the_seats_element():
    spent = dict.fromkeys(ELEMENTS.seats, 0)
    assert most_lost(elements(supply=spent | {"ice": 1}, **APART).table, "fire") == math.inf
    assert most_lost(elements("fire earth", supply=0, e2="fire 2", h2="earth 1").table, "fire") == math.inf


def test_a_pass_that_ends_the_game_loses_nothing():
    state = elements(supply=0, turn="water", **APART, e4="ice 1")
    assert most_lost(state.table, "fire") == 1
    assert most_lost(state.play(ELEMENTS.parse("pass")).table, "fire") == 0


@given(st.integers(0, 10**6))
def test_a_seat_that_passes_never_loses_more(seed):
    rng = Random(seed)
    cells = rng.sample(sorted(ELEMENTS.board.cells), rng.randint(4, 40))
    kinds = ["fire", "water", *rng.choices(ELEMENTS.seats, k=len(cells) - 2)]
    state = elements(supply=0, **{cell: f"{kind} {rng.randint(1, 3)}" for cell, kind in zip(cells, kinds, strict=True)})
    least = lead(state.table, "fire") - most_lost(state.table, "fire")
    while state.turn:
        *attacks, passing = state.legal_moves()
        state = state.play(rng.choice(attacks) if attacks and state.turn == "water" else passing)
        assert lead(state.table, "fire") >= least


@pytest.mark.parametrize(("more", "offer"), [({"e4": "ice 1"}, Offer.FREE), ({"e4": "ice 2"}, Offer.ASSISTED)])
def test_such_a_lead_is_finished_unassisted_even_against_maestro(more, offer):
    position = elements(supply=0, **APART | more).position()
    setup = Setup("elements", {"fire": HUMAN, "water": "maestro"}, position=position)
    assert offer_to_finish(Match(ELEMENTS, setup)) is offer
