"""Every screen, the crowded cases too. Each function takes a driver at the menu and leaves it on its screen."""

from random import Random

import pygame

from game import load_rules, make_controller, paths
from game.config import copy_originals
from game.match import Match
from game.setup import HUMAN, Setup
from ui.launch import recover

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


def against_computers(d, setup, count, rules=None):
    """A table in mid-game at which the seat to move is the only human."""
    table = d.sit(setup, moves_of(setup, count, rules), rules)
    for seat in setup.players:
        if seat != table.match.turn:
            table.hand_over(seat, "journeyman")
    d.redraw()
    d.click(*{"ready"} & set(d.controls))
    return table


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
    match = Match(load_rules("multiuniversum"), humans("multiuniversum", "blue"))
    keeper = d.app.library.keep(match)
    while match.turn:
        match.submit("pass") if match.is_human(match.turn) else match.poll()
    keeper.close()


@screen
def menu_first_launch(d):
    assert "learn:elements" in d.controls


@screen
def menu_with_a_game_to_continue(d):
    fill_library(d)
    d.click("decline:elements", "decline:multiuniversum", "library", "back")


@screen
def settings(d):
    d.click("settings")


@screen
def keys(d):
    d.key(pygame.K_k)


@screen
def credits(d):
    d.click("credits")


@screen
def library_empty(d):
    d.click("library")


@screen
def library(d):
    fill_library(d)
    d.click("library")


@screen
def library_delete(d):
    library(d)
    d.click("delete:0")


@screen
def statistics(d):
    library(d)
    d.click("tab:statistics")


@screen
def faults(d):
    edit("cards.yaml", "tool: wrench", "tool: wrenhc")
    d.click("play:multiuniversum")


@screen
def unexpected_error(d):
    recover(d.app, ValueError("for the test"))
    d.step()


@screen
def elements_setup(d):
    d.click("play:elements")


@screen
def elements_setup_six(d):
    edit("elements.yaml", "radius: 4", "radius: 6")
    d.click("play:elements", "seat:earth", "seat:ice", "seat:ice", "seat:wind", "seat:lightning")


@screen
def elements_setup_impossible(d):
    d.click("play:elements", "seat:water", "start")


@screen
def elements_first_turn(d):
    d.click("play:elements", "start")


@screen
def elements_attack(d):
    position = load_rules("elements").start(["fire", "water"]).position()
    stacks = "e2 fire 1,e3 fire 2,e4 fire 3,d4 fire 1,e5 water 1,d5 water 2,e6 water 3,e7 water 1,e8 water 1,f4 ice 1"
    stacks += ",g4 ice 2,h4 ice 1,i4 ice 1,g3 earth 3,h2 earth 1,b4 lightning 1,c4 lightning 2,b8 wind 1,c7 wind 1"
    position["board"] = {cell: [element, int(height)] for cell, element, height in map(str.split, stacks.split(","))}
    for element, height in position["board"].values():
        position["supply"][element] -= height
    position |= {"entered": list(position["supply"]), "actions_left": 2}
    d.sit(Setup("elements", {"fire": HUMAN, "water": "maestro"}, position=position))
    d.click("cell:e4")
    d.hover("cell:e5")


@screen
def elements_hint(d):
    elements_attack(d)
    d.click("hint")
    d.until(lambda: d.scene.hint)


@screen
def elements_six_on_radius_six(d):
    edit("elements.yaml", "radius: 4", "radius: 6")
    d.app.settings.cell_names = d.app.settings.coaching = True
    setup = humans("elements", "fire earth ice water wind lightning", level="aprendiz", names={"fire": LONG_NAME})
    against_computers(d, setup, 66, load_rules("elements", paths.home() / "config"))


@screen
def elements_pause(d):
    setup = humans("elements", "fire earth ice water wind lightning", names={"lightning": LONG_NAME})
    d.sit(setup, moves_of(setup, 8))
    d.click("menu")


@screen
def elements_watching(d):
    d.sit(Setup("elements", {"fire": "aprendiz", "earth": "aprendiz"}, seed=1))
    d.key(pygame.K_p)


def finish(d, setup, player):
    d.sit(setup, moves_of(setup, player=player))
    d.until(lambda: d.showing == "ResultDialog")


@screen
def elements_result(d):
    finish(d, humans("elements", "fire earth ice water wind lightning", names={"fire": LONG_NAME}), "random")


def review(d, setup):
    finish(d, setup, "random")
    d.click("review")
    d.until(lambda: "next_mark" in d.controls)
    d.click("next_mark")


@screen
def elements_review(d):
    position = load_rules("elements").start(["fire", "water"]).position()
    position["supply"] = dict.fromkeys(position["supply"], 3)
    review(d, humans("elements", "fire water", position=position))


@screen
def elements_lesson(d):
    d.click("tutorial:elements")


@screen
def elements_lessons(d):
    d.click("tutorial:elements", "skip_lesson", "lessons")


@screen
def multiuniversum_puzzles(d):
    d.click("puzzles:multiuniversum")


@screen
def elements_review_summary(d):
    elements_review(d)
    d.click("first")


@screen
def elements_puzzles(d):
    d.click("puzzles:elements")


@screen
def elements_puzzle(d):
    d.click("puzzles:elements", "puzzle:20")


@screen
def multiuniversum_setup(d):
    d.click("play:multiuniversum")


@screen
def multiuniversum_setup_five(d):
    d.click("play:multiuniversum", "seat:purple", "seat:blue", "seat:green", "seat:green", "scoring:deadly", "short")


@screen
def multiuniversum_setup_solo(d):
    d.click("play:multiuniversum", "seat:red")


@screen
def multiuniversum_duel(d):
    table = against_computers(d, humans("multiuniversum", "yellow red"), 36)
    d.click(f"card:{table.playback.view.table.hands[table.match.turn][0]}")


@screen
def multiuniversum_moving(d):
    d.sit(card_position("yellow red", ["c04", "c13", "c45", "c33"], lab=2))
    d.click("card:c04", "action")
    d.hover("transformer:3")


@screen
def multiuniversum_crowded(d):
    hand = [f"c{number:02}" for number in range(1, 46, 3)]
    d.sit(card_position("yellow purple red blue green", hand, lab=20, sealed=14, place=2))


@screen
def multiuniversum_lab(d):
    multiuniversum_crowded(d)
    d.click("lab:yellow")


@screen
def multiuniversum_hint(d):
    d.sit(card_position("yellow purple red blue green", ["c04", "c13", "c45"], lab=3))
    d.click("hint")
    d.until(lambda: d.scene.hint)


@screen
def multiuniversum_recycle(d):
    d.sit(card_position("yellow red", ["c03", "c13", "c45"], discards=45))
    d.click("card:c03", "action", "card:" + d.scene.playback.view.table.discard[-2])


@screen
def multiuniversum_card(d):
    d.sit(card_position("yellow red", ["c03", "c13", "c45"]))
    d.click("card:c13", button=pygame.BUTTON_RIGHT)


@screen
def multiuniversum_order(d):
    d.sit(card_position("yellow red", ["c02", "c13", "c45"], lab=2))
    d.click("card:c02", "action", "portal:4")


@screen
def multiuniversum_stack(d):
    multiuniversum_order(d)
    d.click("confirm", "portal:4")


@screen
def multiuniversum_drop(d):
    d.sit(card_position("yellow red", ["c01", "c13", "c45"], place=2))
    d.click("card:c01", "action", "card:c13")


@screen
def multiuniversum_keep(d):
    d.sit(card_position("yellow red", ["c03", "c14", "c45"], place=5))
    d.click("card:c03", "action", "card:c14", "action", "pass")


@screen
def multiuniversum_curtain(d):
    setup = humans("multiuniversum", "yellow red blue", names={"yellow": LONG_NAME})
    d.sit(setup, ["pass"] * 30)


@screen
def multiuniversum_result(d):
    finish(
        d,
        humans("multiuniversum", "yellow purple red blue green", options={"scoring": "deadly", "short": True}),
        "aprendiz",
    )


@screen
def multiuniversum_replay(d):
    fill_library(d)
    d.click("library")
    index = next(i for i, entry in enumerate(d.scene.entries) if entry.game == "multiuniversum" and entry.result)
    d.click(f"replay:{index}", "last", "previous")


@screen
def multiuniversum_lesson(d):
    d.click("tutorial:multiuniversum")


@screen
def multiuniversum_puzzle(d):
    d.click("puzzles:multiuniversum", "puzzle:20")


def _chapter(game, index):
    return lambda d: d.click(f"rules:{game}", f"chapter:{index}")


SCREENS |= {f"elements_book_{index}": _chapter("elements", index) for index in range(7)}
SCREENS |= {f"multiuniversum_book_{index}": _chapter("multiuniversum", index) for index in range(9)}
