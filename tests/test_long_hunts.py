"""Wipe-outs that take the three actions which a house rule gives."""

from random import Random

import pytest

from game.coach.hints import warnings
from game.elements.actions import after
from game.elements.coach.foresight import wipe_outs
from game.elements.legal import legal_moves
from game.house_rules import with_house_rules
from tests.positions import ELEMENTS, elements

LONG = with_house_rules(ELEMENTS, {"actions": 3})


def with_long_turns(state):
    return LONG.resume(state.position() | {"actions_left": 3})


def can_kill(table, victim):
    ends = (
        [after(table, move) for move in legal_moves(table)] if len(table.cells_of(victim)) <= table.actions_left else []
    )
    return any(not end.cells_of(victim) or (end.turn == table.turn and can_kill(end, victim)) for end in ends)


def test_the_quick_search_finds_all_that_brute_force_does():
    rng, long_kills = Random(3), 0
    patch = [cell for cell in ELEMENTS.board.cells if ELEMENTS.board.distance(cell, "e5") <= 2]
    for _ in range(80):
        board = {cell: f"{rng.choice(ELEMENTS.seats)} {rng.randint(1, 3)}" for cell in rng.sample(patch, 7)}
        supplies = {element: rng.choice([0, 1, 2]) for element in ELEMENTS.seats}
        table = with_long_turns(elements(supply=supplies, **{"e2": "fire 1", "e8": "water 1"} | board)).table
        for victim in (one for one in ELEMENTS.seats if table.cells_of(one)):
            dies = can_kill(table, victim)
            assert any(wipe_outs(table, victim, 3)) == dies, (table.board, victim)
            long_kills += dies and not any(wipe_outs(table, victim, 2))
    assert long_kills > 10


@pytest.mark.parametrize(("cell", "attacks"), [("e5", ["e3xe2"]), ("e6", [])])
def test_a_rival_two_steps_from_striking_is_warned_of(cell, attacks):
    view = with_long_turns(elements(e2="fire 1", **{cell: "water 1"})).view("fire")
    assert [str(move) for mark in warnings(view) for move in LONG.coach().threats(view, mark)] == attacks


def test_a_move_that_answers_such_a_threat_says_so():
    view = with_long_turns(elements(e2="fire 1", e5="water 1")).view("fire")
    assert LONG.coach().reason(view, LONG.parse("fire@f1")).key.endswith(".saves")
