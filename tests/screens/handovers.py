"""Seats that change hands, and the games that count as assisted."""

from game.messages import Message
from game.setup import HUMAN, Setup
from ui.scenes.game import open_table

from .staging import LONG_NAME, finish, finished_match, humans, moves_of, screen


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


def six_seats_paused(d):
    computers = dict.fromkeys(("earth", "ice", "water", "wind", "lightning"), "aprendiz")
    d.sit(Setup("elements", {"fire": HUMAN, **computers}, seed=1))
    d.click("menu")


@screen
def pause_about_to_hand_over(d):
    six_seats_paused(d)
    d.click("player:fire:next")
    assert d.app.frame.say(Message("pause.handing_over")) in d.words


@screen
def pause_about_to_take_over_a_rival(d):
    six_seats_paused(d)
    d.click("player:ice:previous")
    assert d.app.frame.say(Message("pause.taking_over")) in d.words


@screen
def undo_of_a_finished_card_game(d):
    finish(d, Setup("multiuniversum", {"yellow": HUMAN, "red": "aprendiz"}, seed=1), "random")
    d.click("see_table", "undo")
    assert d.app.frame.say(Message("undo.reopens")) in d.words and d.app.frame.say(Message("undo.body")) in d.words


@screen
def result_of_an_assisted_game(d):
    finish(d, humans("elements", "fire water"), "random")
    title = d.app.frame.say(Message("result.assisted"))
    assert title not in d.words
    d.scene.match.mark_assisted()
    d.redraw()
    assert title in d.words


@screen
def last_human_about_to_give_up(d):
    d.sit(Setup("elements", {"fire": HUMAN, "ice": "aprendiz", "wind": "aprendiz"}, seed=1, names={"fire": LONG_NAME}))
    d.click("menu", "give_up:fire")


@screen
def result_of_a_long_series(d):
    seats = ["fire", "earth", "ice", "water", "wind", "lightning"]
    setup = humans("elements", " ".join(seats), names={seat: f"{LONG_NAME[:14]} {n}" for n, seat in enumerate(seats)})
    match = finished_match(setup)
    match.mark_assisted()
    open_table(d.app, match, series=tuple(frozenset({seat}) for seat in seats * 2))
    d.until(lambda: d.showing == "ResultDialog")
