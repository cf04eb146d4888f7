"""In an Elements game that is all but won, height that no foe is near is marked as waste."""

import pytest

from game.coach.explanation import contrast
from game.coach.review import Reviewer, rating_of
from game.match import Match
from game.setup import HUMAN, Setup
from tests.positions import ELEMENTS, elements

AHEAD = dict.fromkeys(("d2", "f2", "e3", "d3"), "fire 3") | {"e2": "fire 1", "e8": "water 3"}
SUPPLY = dict.fromkeys(ELEMENTS.seats, 0) | {"fire": 4}


def ahead(supply=None, **cells):
    return elements(supply=SUPPLY | (supply or {}), **AHEAD | cells)


@pytest.mark.parametrize(
    ("state", "move", "is_waste"),
    [
        (ahead(), "+e2", True),
        (ahead(), "fire@e4", False),
        (ahead(f1="water 1"), "+e2", False),
        (ahead({"earth": 2}, h2="earth 1"), "+h2", False),
        (ahead(**dict.fromkeys(("c3", "c4", "d4", "e4", "f3", "g2", "g1", "f1"), "earth 1")), "+e2", False),
    ],
    ids=["idle height", "a cell", "a foe is near", "an ally's token", "more tokens than land"],
)
def test_only_a_token_that_could_have_scored_is_wasted(state, move, is_waste):
    assert move in map(str, state.legal_moves())
    thrifty = ELEMENTS.coach().thrift(state.view("fire"), ELEMENTS.parse(move))
    assert (thrifty and thrifty.element) == ("fire" if is_waste else None)


def test_the_review_and_a_retry_mark_it_and_blame_the_height():
    state = ahead()
    match = Match(ELEMENTS, Setup("elements", dict.fromkeys(state.order, HUMAN), position=state.position()))
    match.submit("+e2")
    match.give_up("water")
    judged, view = Reviewer(match.record()).judged(1), state.view("fire")
    assert (judged.mark, judged.better.element) == ("waste", "fire")
    assert str(contrast(view, judged).drawback).startswith("Gains height on e2 but no ground")
    assert (rating_of(view, judged.move).mark, rating_of(view, judged.better).mark) == ("waste", None)


def test_it_is_no_waste_if_the_scoring_move_is_less_safe(monkeypatch):
    def rate(self, view, played, rng):
        return {played: 0.99 if played.kind == "build" else 0.97}

    monkeypatch.setattr(type(ELEMENTS.strategist()), "rate", rate)
    assert rating_of(ahead().view("fire"), ELEMENTS.parse("+e2")).mark is None
