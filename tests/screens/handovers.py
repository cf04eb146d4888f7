"""Tables whose seats change hands."""

from .staging import LONG_NAME, humans, moves_of, screen


def seats_change_hands(d, game, seats):
    first, second, third, _ = seats.split()
    setup = humans(game, seats, names={first: "Íñigo", second: LONG_NAME})
    table = d.sit(setup, moves_of(setup, 3 if game == "elements" else 9))
    table.hand_over(third, "maestro")
    table.give_up(second)
    d.redraw()
    return table


@screen
def elements_log_of_handovers(d):
    seats_change_hands(d, "elements", "fire earth water wind")


@screen
def multiuniversum_log_of_handovers(d):
    seats_change_hands(d, "multiuniversum", "yellow red blue green")
