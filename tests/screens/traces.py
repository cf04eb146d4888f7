"""What the last turn leaves on the table and in the log."""

from tests.positions import elements, multiuniversum

from .staging import humans, screen


@screen
def elements_after_a_fight(d):
    state = elements(e2="fire 1", e3="fire 1", e4="water 1", e5="water 1", d3="fire 1", h5="ice 1", b5="lightning 2")
    d.sit(humans("elements", "fire water", position=state.position()), ["e3xe4", "fire@f2"])


@screen
def elements_after_a_capture(d):
    state = elements(e2="fire 1", e3="fire 2", e4="water 1", e5="water 1", h5="ice 1", b5="lightning 3", b6="ice 1")
    d.sit(humans("elements", "fire water", position=state.position()), ["e3xe4", "b5xb6"])


@screen
def multiuniversum_after_a_seal(d):
    state = multiuniversum(hand="c05 c11", tools="c08")
    d.sit(humans("multiuniversum", "yellow red", position=state.position()), ["seal c05"])
