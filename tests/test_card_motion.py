"""The order in which a move's cards, portals and lights fly."""

import pytest
from screens.staging import card_position, card_that

from tests.positions import MULTIUNIVERSUM, multiuniversum
from ui.multiuniversum.motion import Timeline, piles_of

EVERY_STACK = {f"portal:{place}" for place in MULTIUNIVERSUM.places}
REACHED = {
    "reorder": {"portal:3"},
    "draw": {"deck"},
    "swap": {"portal:2", "portal:5"},
    "rotate": EVERY_STACK,
    "keep": {"played"},
}


def timeline_of(state, move):
    return Timeline(state.view(state.turn).table, state.play(MULTIUNIVERSUM.parse(move)).view(state.turn).table)


def use(ability):
    place = next(place for place in MULTIUNIVERSUM.places if MULTIUNIVERSUM.ability(place) == ability)
    card = card_that(ability, place)
    setup = card_position("yellow red", [card], place=place)
    state = MULTIUNIVERSUM.resume(setup.position)
    wanted = {"reorder": (3,), "swap": (2, 5)}.get(ability, ())
    move = next(move for move in state.legal_moves() if move.kind == "ability" and move.places == wanted)
    return place, timeline_of(state, str(move))


@pytest.mark.parametrize("ability", REACHED)
def test_an_ability_strikes_what_it_works_on_from_its_transformer_before_anything_changes(ability):
    place, timeline = use(ability)
    bolts = [flight for flight in timeline.flights if flight.look == "bolt"]
    assert {bolt.target for bolt in bolts} == REACHED[ability]
    assert {bolt.source for bolt in bolts} == {f"machine:{place}"}
    assert {bolt.end for bolt in bolts} == {timeline.restacked}


@pytest.mark.parametrize("ability", REACHED)
def test_the_lights_of_an_ability_add_nothing_to_a_pile(ability):
    _, timeline = use(ability)
    assert timeline.piles_at(timeline.seconds) == piles_of(timeline.after)


def test_a_seals_tools_go_into_the_portal_before_it_rises():
    timeline = timeline_of(multiuniversum(hand="c05 c01", tools="c08"), "seal c05")
    paid, spent = (flight for flight in timeline.flights if flight.thing == "c08")
    assert (paid.target, paid.end, spent.target) == ("portal:1", timeline.restacked, "played")
    assert timeline.piles_at(timeline.seconds) == piles_of(timeline.after)


def test_an_old_top_portal_is_tucked_under_its_stack_unless_it_stays_on_top():
    state = multiuniversum(hand=card_that("reorder")).play(MULTIUNIVERSUM.parse(f"ability {card_that('reorder')} 2"))
    for move in state.legal_moves():
        tucked = [flight.thing for flight in timeline_of(state, str(move)).flights if flight.look == "tuck"]
        assert tucked == ([] if move.portals[0] == "moss_garden" else ["moss_garden"])
