"""What the last turn leaves on the table and in the log."""

from game.setup import HUMAN, Setup
from tests.positions import STACKS, elements, multiuniversum

from .staging import card_that, humans, screen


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


@screen
def multiuniversum_log_with_an_aside(d):
    rival = {"sealed": "kraken_trench sunken_city"}
    state = multiuniversum(hand="c05 c11 c21", tools="c08", rival=rival, scoring="deadly")
    d.sit(humans("multiuniversum", "yellow red", position=state.position()), ["seal c05", "tool c11"]).show_hand()
    d.redraw()


@screen
def multiuniversum_with_nothing_to_rotate(d):
    card = card_that("rotate", 4)
    state = multiuniversum(at=4, hand=card, stacks=[stack[:1] for stack in STACKS])
    d.sit(humans("multiuniversum", "yellow red", position=state.position())).show_hand()
    d.redraw()
    d.click(f"card:{card}")


@screen
def multiuniversum_with_a_card_to_keep(d):
    stacks = [*STACKS[1:], STACKS[0]]
    keeper, sealer = card_that("keep", 5), card_that("seal", 5)
    state = multiuniversum(at=5, hand=f"{keeper} {sealer} c13", tools="c08", stacks=stacks)
    d.sit(humans("multiuniversum", "yellow red", position=state.position()), [f"ability {keeper}", f"seal {sealer}"])
    d.scene.show_hand()
    d.redraw()


@screen
def elements_defeat(d):
    position = elements(e4="water 3", e3="water 1", e2="water 2", e5="fire 1", turn="water").position()
    d.sit(Setup("elements", {"fire": HUMAN, "water": "maestro"}, position=position))
    d.until(lambda: d.showing == "ResultDialog")


@screen
def multiuniversum_cards_in_play(d):
    multiuniversum_after_a_seal(d)
    d.click(*{"ready"} & set(d.controls))
    d.click("played")
