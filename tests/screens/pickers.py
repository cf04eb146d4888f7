"""The dialogs in which a card or the order of a stack is chosen, and a stack is looked through."""

from dataclasses import replace

from game.multiuniversum.knowledge import Unplaced
from tests.positions import NEARLY_OVER, multiuniversum
from ui.multiuniversum.stack_dialog import StackDialog

from .staging import card_position, humans, screen

AGAINST_ONE = {"yellow": "human", "red": "aprendiz"}


@screen
def multiuniversum_recycle(d):
    d.sit(card_position("yellow red", ["c03", "c13", "c45"], discards=45))
    d.click("card:c03", "action", "card:" + d.scene.playback.view.table.discard[-2])


@screen
def multiuniversum_recycle_for_elsewhere(d):
    multiuniversum_recycle(d)
    d.click("row:3")


@screen
def multiuniversum_recycle_with_every_action_in_hand(d):
    d.sit(card_position("yellow red", ["c01", "c02", "c03", "c04", "c05", "c45"], discards=12))
    d.click("card:c03", "action")


@screen
def multiuniversum_order(d):
    d.sit(card_position("yellow red", ["c02", "c13", "c45"], lab=2))
    d.click("card:c02", "action", f"portal:{d.scene.playback.view.table.pawns['red']}")


@screen
def multiuniversum_order_with_a_hint(d):
    setup = card_position("yellow red blue", ["c02", "c13", "c45"], lab=2, place=1)
    position = setup.position
    position["tools"]["red"], position["deck"] = position["deck"][:18], position["deck"][18:]
    d.sit(setup)
    d.click("card:c02", "action", "portal:1")
    d.hint()


@screen
def multiuniversum_order_among_five(d):
    d.sit(card_position("yellow purple red blue green", ["c02", "c13", "c45"], lab=4, sealed=10))
    d.click("card:c02", "action", f"portal:{d.scene.playback.view.table.pawns['red']}")
    d.hint()


@screen
def multiuniversum_stack(d):
    multiuniversum_order(d)
    d.click("confirm", f"portal:{d.scene.place}")


@screen
def multiuniversum_stack_that_a_rival_reordered(d):
    setup = card_position("yellow red", ["c03"], lab=4)
    setup.position["remembered"] = {"public": {setup.position["stacks"][1][1]: [2, None]}}
    d.sit(setup)
    d.click("portal:2")


@screen
def multiuniversum_keep(d):
    d.sit(card_position("yellow red", ["c03", "c14", "c45"], place=5))
    d.click("card:c03", "action", "card:c14", "action", "pass")


@screen
def multiuniversum_recycle_among_five(d):
    setup = card_position("yellow purple red blue green", ["c03", "c13", "c45"], discards=12)
    position = setup.position
    position["tools"]["red"], position["deck"] = position["deck"][:18], position["deck"][18:]
    position["pawns"]["green"] = 3
    table = d.sit(setup)
    d.click("card:c03", "action")
    return table


@screen
def multiuniversum_last_of_a_stack(d):
    setup = card_position("yellow red", ["c02"])
    stack = setup.position["stacks"][1]
    setup.position["sealed"]["red"], stack[1:] = stack[1:], []
    d.sit(setup)
    d.click("portal:2")


@screen
def multiuniversum_discards_by_tool(d):
    d.sit(card_position("yellow red", ["c03", "c13", "c45"], discards=31))
    d.click("discard", "sort:tool", "only:flask")


@screen
def multiuniversum_stack_of_a_short_game(d):
    d.sit(humans("multiuniversum", "yellow", options={"short": True}))
    d.click("portal:3")


@screen
def multiuniversum_lab_with_a_known_card(d):
    setup = card_position("yellow red", ["c03"], lab=2)
    position = setup.position
    position["hands"]["red"], position["deck"] = position["hands"]["red"] + position["deck"][:4], position["deck"][4:]
    position["remembered"] = {"cards": {"red": position["hands"]["red"][:1]}}
    d.sit(setup)
    d.click("lab:red")


@screen
def multiuniversum_with_a_known_card(d):
    multiuniversum_lab_with_a_known_card(d)
    d.click("close")


@screen
def multiuniversum_lab_with_sets(d):
    d.sit(card_position("yellow red", ["c03", "c13", "c45"], lab=3, sealed=9))
    d.click("lab:yellow")


@screen
def multiuniversum_stack_unseen(d):
    d.sit(card_position("yellow red", ["c03"]))
    d.click("portal:2")


@screen
def multiuniversum_short_stack_of_equal_costs(d):
    table = d.sit(humans("multiuniversum", "yellow red", options={"short": True})).playback.view.table
    table = table._replace(stacks=(table.stacks[0][:2], *table.stacks[1:]))
    d.app.push(StackDialog(d.app, table, None, 1, Unplaced((), (2, 2))))
    d.step(2)


def before_a_losing_seal(d):
    state = multiuniversum(hand="c05", tools="c08 c11", stacks=NEARLY_OVER, rival={"sealed": "magma_forge"})
    position = state.position() | {"actions_left": 1}
    table = d.sit(replace(humans("multiuniversum", "yellow red", position=position), players=AGAINST_ONE))
    d.redraw()
    return table


@screen
def multiuniversum_losing_seal(d):
    before_a_losing_seal(d)


@screen
def multiuniversum_losing_seal_question(d):
    before_a_losing_seal(d)
    d.click("card:c05", "action")
