"""A hint credits a move with a seal only if the seal needs it."""

from positions import MULTIUNIVERSUM as RULES
from positions import STACKS, multiuniversum, play

from game.house_rules import with_house_rules


def test_a_reorder_of_another_stack_is_not_said_to_lead_to_the_seal_here():
    look = next(card for card in reversed(RULES.cards) if RULES.action(card, 1) == "ability")
    start = multiuniversum(hand=f"c05 c08 c02 {look}").position() | {"actions_left": 4}
    state = play(with_house_rules(RULES, {"actions": 4}).resume(start), f"ability {look} 2")
    view = state.play(state.legal_moves()[0]).view("yellow")
    assert view.table.top(1) == STACKS[0][0] and view.table.actions_left == 3
    coach = view.rules.coach()
    assert "Lets you seal" not in str(coach.reason(view, RULES.parse("ability c02 2")))


def test_a_move_that_the_advice_follows_with_another_is_called_a_detour():
    movers = [card for card in RULES.cards if RULES.action(card, 1) == "move"]
    second = next(card for card in RULES.cards if RULES.action(card, 2) == "move")
    view, first = multiuniversum(hand=f"{movers[0]} {second}").view("yellow"), RULES.parse(f"move {movers[0]} 2")
    for sequel, is_detour in ((f"move {second} 3", True), (f"tool {second}", False)):

        def advice(later, sequel=sequel):
            return RULES.parse(sequel if later.table.actions_left == 2 else "pass")

        assert str(RULES.coach().reason(view, first, advice)).startswith("A detour") == is_detour
