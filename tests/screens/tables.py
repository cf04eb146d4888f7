"""Games being played and taught."""

import pygame

from game import load_rules, paths
from game.coach.hints import Hint
from game.messages import Message
from game.multiuniversum.scoring import lost_portals
from game.setup import HUMAN, Setup
from tests.positions import NEARLY_OVER, elements, multiuniversum

from .staging import LONG_NAME, against_computers, card_position, card_that, edit, humans, moves_of, screen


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
def elements_attack_on_an_ally(d):
    position = load_rules("elements").start(["fire", "water"]).position()
    board = {"e2": ["fire", 1], "e8": ["water", 1], "e4": ["lightning", 2], "e5": ["earth", 1]}
    position |= {"board": board, "entered": ["fire", "water", "lightning", "earth"], "actions_left": 2}
    table = d.sit(humans("elements", "fire water", position=position))
    d.click("cell:e4", "cell:e5")
    return table


@screen
def elements_first_hint(d):
    elements_attack(d)
    d.click("hint")


@screen
def elements_hint(d):
    elements_attack(d)
    d.hint()


@screen
def elements_six_on_radius_six(d):
    edit("elements.yaml", "radius: 4", "radius: 6")
    d.app.settings.cell_names = d.app.settings.coaching = True
    setup = humans("elements", "fire earth ice water wind lightning", level="aprendiz", names={"fire": LONG_NAME})
    against_computers(d, setup, 66, load_rules("elements", paths.home() / "config"))


@screen
def elements_forewarning(d):
    d.app.settings.coaching = True
    board = {"e2": ["fire", 3], "h1": ["earth", 1], "e4": ["lightning", 1], "i4": ["ice", 3], "b8": ["wind", 3]}
    position = load_rules("elements").start(["fire", "ice", "wind"]).position()
    position |= {"board": board, "entered": [element for element, _ in board.values()], "actions_left": 1}
    d.sit(humans("elements", "fire ice wind", position=position, names={"wind": LONG_NAME}))
    d.click("element:lightning")
    d.app.input.by_keyboard, d.app.input.focus = True, "cell:f3"  # a pointer would slip off it in a resize
    d.redraw()


@screen
def elements_two_warnings(d):
    d.app.settings.coaching = True
    board = {"e4": ["fire", 1], "e5": ["water", 2], "h3": ["earth", 1], "h4": ["wind", 2], "e8": ["water", 1]}
    position = load_rules("elements").start(["fire", "water"]).position()
    position |= {"board": board, "entered": ["fire", "water", "earth", "wind"], "actions_left": 2}
    d.sit(humans("elements", "fire water", position=position))


@screen
def elements_hint_over_two_warnings(d):
    elements_two_warnings(d)
    d.hint()


@screen
def elements_duel(d):
    against_computers(d, humans("elements", "fire water"), 34)


@screen
def elements_three(d):
    against_computers(d, humans("elements", "fire ice wind"), 41)


@screen
def elements_hint_among_six(d):
    against_computers(d, humans("elements", "fire earth ice water wind lightning"), 42, player="random")
    d.hint()


@screen
def elements_hint_to_an_empty_cell(d):
    d.sit(humans("elements", "fire water"))
    d.hint()


@screen
def elements_hint_left_behind(d):
    d.app.settings.cell_names = True
    against_computers(d, humans("elements", "fire water"), 10)
    d.scene.adviser.give(
        Hint(next(move for move in d.scene.match.view("fire").legal_moves() if move.element), Message("hint.forced"))
    )
    d.click(next(f"element:{ally}" for ally in ("fire", "earth") if ally != d.scene.board.choice.element))


@screen
def elements_pause(d):
    setup = humans("elements", "fire earth ice water wind lightning", names={"lightning": LONG_NAME})
    d.sit(setup, moves_of(setup, 8))
    d.click("menu")


@screen
def elements_watching(d):
    d.sit(Setup("elements", {"fire": "aprendiz", "earth": "aprendiz"}, seed=1))
    d.key(pygame.K_p)


@screen
def multiuniversum_watching(d):
    d.sit(Setup("multiuniversum", {"yellow": "aprendiz", "red": "aprendiz"}, seed=1))
    d.key(pygame.K_p)


@screen
def elements_lesson(d):
    d.click("tutorial:elements")


@screen
def elements_lessons(d):
    d.click("tutorial:elements", "skip_lesson", "lessons")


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
    d.hint()


@screen
def multiuniversum_card(d):
    d.sit(card_position("yellow red", ["c03", "c13", "c45"]))
    d.click("card:c13", button=pygame.BUTTON_RIGHT)


@screen
def multiuniversum_solo_pause(d):
    d.sit(humans("multiuniversum", "blue", level="journeyman"))
    d.click("menu")


@screen
def multiuniversum_drop(d):
    d.sit(card_position("yellow red", ["c01", "c13", "c45"], place=2))
    d.click("card:c01", "action", "card:c13")


@screen
def multiuniversum_curtain(d):
    setup = humans("multiuniversum", "yellow red blue", names={"yellow": LONG_NAME})
    d.sit(setup, ["pass"] * 30)


@screen
def multiuniversum_lesson(d):
    d.click("tutorial:multiuniversum")


@screen
def multiuniversum_hand_of_seven(d):
    d.sit(card_position("yellow red blue", [f"c{number:02}" for number in range(1, 20, 3)], lab=4, sealed=7, place=3))
    d.hover("card:c07")


@screen
def multiuniversum_deadly(d):
    against_computers(d, humans("multiuniversum", "yellow red", options={"scoring": "deadly"}), 66)


@screen
def multiuniversum_deadly_crowded(d):
    setup = card_position("yellow purple red blue green", ["c45", "c04", "c13"], lab=7, sealed=10, scoring="deadly")
    d.sit(setup)


@screen
def multiuniversum_deadly_recycle(d):
    d.sit(card_position("yellow red", ["c03", "c13", "c45"], lab=3, sealed=6, scoring="deadly"))
    d.click("card:c03", "action")


@screen
def multiuniversum_deadly_order(d):
    d.sit(card_position("yellow red", ["c02", "c13", "c45"], lab=3, sealed=6, scoring="deadly"))
    d.click("card:c02", "action", "portal:4")


@screen
def multiuniversum_deadly_stack(d):
    stacks = [[], [], ["endless_stairs", "paper_moon"], ["tide_pool"], ["black_star"]]
    state = multiuniversum(hand="c01", sealed="mirror_lake", scoring="deadly", stacks=stacks)
    remembered = {"public": {"paper_moon": [3, 1]}}
    d.sit(humans("multiuniversum", "yellow red", position=state.position() | {"remembered": remembered})).show_hand()
    d.redraw()
    d.click("portal:3")


@screen
def multiuniversum_deadly_lab(d):
    multiuniversum_deadly(d)
    table = d.scene.playback.view.table
    d.click(f"lab:{next(seat for seat in table.order if lost_portals(table, seat))}")


@screen
def elements_giving_up(d):
    d.sit(humans("elements", "fire ice wind", names={"fire": LONG_NAME}))
    d.click("menu", "give_up:fire")


def rival_out_of_tokens(d, board):
    position = load_rules("elements").start(["water", "fire"]).position()
    position |= {"board": {cell: [element, 1] for cell, element in board.items()}, "actions_left": 2}
    position |= {"entered": ["fire", "water"], "supply": dict.fromkeys(position["supply"], 0) | {"fire": 3}}
    table = d.sit(Setup("elements", {"water": "aprendiz", "fire": HUMAN}, position=position))
    d.until(lambda: table.active)
    return table


@screen
def elements_decided(d):
    rival_out_of_tokens(d, {"e2": "fire", "d2": "fire", "e8": "water"})


@screen
def multiuniversum_rivals_lab(d):
    d.click("play:multiuniversum", "start", "lab:red")


@screen
def multiuniversum_automatons_lab(d):
    table = d.sit(humans("multiuniversum", "blue"))
    for _ in range(4):
        table.match.submit("pass")
        table.refresh()
        d.until(lambda: table.active)
    d.click(f"lab:{table.playback.view.table.automaton}")


@screen
def multiuniversum_four_threats(d):
    """Every rival holds one tool of each kind."""
    setup = card_position("yellow purple red blue green", ["c45", "c04", "c13", "c07", "c01"])
    deck, cards = setup.position["deck"], load_rules("multiuniversum").cards
    for seat in ("purple", "red", "blue", "green"):
        lab = list({cards[card].tool: card for card in deck}.values())
        setup.position["tools"][seat], deck[:] = lab, [card for card in deck if card not in lab]
    d.sit(setup)


@screen
def multiuniversum_five_labs(d):
    return against_computers(d, humans("multiuniversum", "yellow purple red blue green"), 52)


@screen
def multiuniversum_long_log(d):
    multiuniversum_five_labs(d)
    d.click("log_size")


@screen
def multiuniversum_long_log_of_three(d):
    against_computers(d, humans("multiuniversum", "yellow red blue", options={"scoring": "deadly"}), 90)
    d.click("log_size")


@screen
def multiuniversum_move_chosen(d):
    d.sit(card_position("yellow purple red blue", ["c45", "c04", "c13", "c07"], lab=2))
    d.click(next(f"card:{card}" for card in ("c45", "c04", "c13", "c07") if d.scene.rules.deed(card, 1) == "move"))
    d.hover("transformer:3")


@screen
def multiuniversum_seal_out_of_reach(d):
    card = card_that("seal")
    d.sit(card_position("yellow red", [card]))
    d.click(f"card:{card}")
    d.post(pygame.MOUSEMOTION, pos=(0, 0))
    d.step(2)


@screen
def multiuniversum_computer_between_humans(d):
    table = d.sit(humans("multiuniversum", "yellow red blue"))
    table.hand_over("yellow", "aprendiz")
    table.update = lambda seconds: False  # it stays its turn
    d.redraw()


@screen
def elements_knocked_out(d, third="aprendiz"):
    position = elements("fire ice wind", e4="fire 1", e5="ice 2", h6="ice 1", b8="wind 1").position()
    table = d.sit(Setup("elements", {"fire": HUMAN, "ice": "aprendiz", "wind": third}, position=position))
    table.play(table.rules.parse("e4xe5"))
    d.step(3)
    return table


@screen
def elements_warned_of_two_rivals(d):
    d.app.settings.coaching = True
    position = elements("fire ice wind", e2="fire 1", e6="water 1", h6="ice 1", b8="wind 1").position()
    d.sit(humans("elements", "fire ice wind", position=position))


@screen
def elements_by_keyboard(d):
    elements_attack(d)
    d.key(pygame.K_ESCAPE, pygame.K_TAB)


@screen
def multiuniversum_by_keyboard(d):
    d.sit(card_position("yellow red", ["c03", "c13", "c45"], place=2))
    d.key(pygame.K_TAB, pygame.K_1)


@screen
def multiuniversum_seal_that_ends_the_game(d):
    position = multiuniversum(hand="c05 c02 c03", tools="c08", stacks=NEARLY_OVER).position()
    d.sit(humans("multiuniversum", "yellow red", position=position)).show_hand()
    d.redraw()
    d.click("card:c05")
    d.hover("action")


@screen
def multiuniversum_with_scientists_in_two_rows(d):
    setup = card_position("yellow purple red blue green", ["c03", "c13", "c45"], lab=2)
    setup.position["pawns"].update(yellow=2, purple=2, red=2, blue=4, green=4)
    d.sit(setup)
