"""The wizards of Elements, speaking."""

from positions import elements

from game.setup import HUMAN, Setup

from .staging import finish, humans, screen

FRONT = {"e2": "fire 1", "e3": "fire 2", "e4": "water 1", "d3": "fire 1", "d4": "water 2", "e7": "water 1"}


def after_blows(d, moves, seats="fire water", turn="fire", level="journeyman", **cells):
    position = elements(seats, turn=turn, **FRONT | cells).position()
    table = d.sit(humans("elements", seats, position=position), moves)
    for seat in seats.split()[1:]:
        table.hand_over(seat, level)
    d.redraw()
    return table


@screen
def elements_greeting(d):
    d.sit(Setup("elements", {"fire": HUMAN, "water": "maestro"}))


@screen
def elements_greeting_from_the_last_of_four(d):
    d.sit(Setup("elements", {"fire": HUMAN, "earth": "aprendiz", "water": "aprendiz", "wind": "journeyman"}))


@screen
def elements_wizard_who_lost_a_cell(d):
    after_blows(d, ["e3xe4"], level="aprendiz")


@screen
def elements_result_at_a_mixed_table(d):
    finish(d, Setup("elements", {"fire": HUMAN, "ice": "aprendiz", "lightning": "journeyman"}, seed=3), "random")
