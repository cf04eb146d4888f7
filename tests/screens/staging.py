"""What puts a screen on stage: set-ups, positions and a library with games in it."""

from dataclasses import replace
from random import Random

from game import load_rules, make_controller
from game.config import copy_originals
from game.history import Change
from game.match import Match
from game.setup import HUMAN, Setup
from game.storage import write_record
from ui.scenes.game import open_table

SCREENS = {}
LONG_NAME = "María José Núñez"


def screen(function):
    SCREENS[function.__name__] = function
    return function


def humans(game, seats, **more):
    return Setup(game, dict.fromkeys(seats.split(), HUMAN), **{"seed": 3, **more})


def moves_of(setup, count=10_000, rules=None, player="aprendiz"):
    rules = rules or load_rules(setup.game)
    state, bot, moves = setup.start(rules), make_controller(player, rules, seed=1), []
    while state.turn and len(moves) < count:
        moves.append(bot.choose(state.view(state.turn)))
        state = state.play(moves[-1])
    return moves


def finished_match(setup, player="random"):
    match = Match(load_rules(setup.game), setup)
    for move in moves_of(setup, player=player):
        match.submit(move)
    return match


def against_computers(d, setup, count, rules=None, player="aprendiz"):
    """A table in mid-game at which the seat to move is the only human."""
    table = d.sit(setup, moves_of(setup, count, rules, player), rules)
    for seat in setup.players:
        if seat != table.match.turn:
            table.hand_over(seat, "journeyman")
    d.redraw()
    d.click(*{"ready"} & set(d.controls))
    return table


def card_that(deed, place=1):
    rules = load_rules("multiuniversum")
    return next(card for card in rules.cards if rules.deed(card, place) == deed)


def card_position(seats, hand=(), lab=0, discards=5, sealed=0, place=1, **keys):
    """A start in which the first seat has this hand, and the rest of the cards are spread as asked."""
    rules, seats = load_rules("multiuniversum"), seats.split()
    position = rules.start(seats, seed=5).position()
    cards = [card for card in rules.cards if card not in hand]
    Random(1).shuffle(cards)

    def take(count):
        return [cards.pop() for _ in range(min(count, len(cards)))]

    position["hands"] = {seat: list(hand) if seat == seats[0] else take(1) for seat in seats}
    position["tools"][seats[0]], position["discard"] = take(lab), take(discards)
    position["deck"], position["pawns"] = cards, dict.fromkeys(seats, place)
    for index in range(sealed):
        position["sealed"][seats[0]].append(position["stacks"][index % 5].pop())
    players = {seat: HUMAN if seat == seats[0] else "journeyman" for seat in seats}
    return Setup("multiuniversum", players, position=position | keys, names={seats[0]: LONG_NAME})


def edit(file, old, new):
    path = copy_originals() / file
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def fill_library(d):
    for setup, count in (
        (humans("elements", "fire water", names={"fire": LONG_NAME}), 10_000),
        (humans("elements", "fire earth ice water wind lightning"), 20),
        (humans("multiuniversum", "yellow purple red blue green"), 9),
    ):
        match = Match(load_rules(setup.game), setup)
        keeper = d.app.library.keep(match)
        for move in moves_of(setup, count, player="random"):
            match.submit(move)
        keeper.close()
        if match.turn is None:  # as if a computer had played the rival's moves
            rivals = replace(setup, players={"fire": HUMAN, "water": "journeyman"})
            write_record(replace(match.record(), setup=rivals), d.app.library.entries()[0].path)
    match = Match(load_rules("multiuniversum"), humans("multiuniversum", "blue"))
    keeper = d.app.library.keep(match)
    while match.turn:
        match.submit("pass") if match.is_human(match.turn) else match.poll()
    keeper.close()


def finish(d, setup, player, relieved=(), hints_every=0):
    """The seats that are `relieved` went to a computer half-way through."""
    match = Match(load_rules(setup.game), replace(setup, players=dict.fromkeys(setup.players, HUMAN)))
    for move in moves_of(setup, player=player):
        match.submit(move) if match.is_human(match.turn) else match.poll()
    changes = tuple(Change(len(match.moves) // 2, seat, "journeyman") for seat in relieved)
    record = replace(match.record(), setup=setup, changes=changes)
    if hints_every:
        record = replace(record, assisted=True, hinted=frozenset(range(0, len(match.moves) // 2, hints_every)))
    open_table(d.app, Match.from_record(record))
    d.until(lambda: d.showing == "ResultDialog")
