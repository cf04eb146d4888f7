"""What the Multiuniversum log says of the stacks."""

from tests.positions import STACKS, multiuniversum, play
from ui.games import PRESENTATIONS
from ui.i18n import CATALOGUE


def log(state):
    return [CATALOGUE.say(line, "en") for line in PRESENTATIONS["multiuniversum"].narrate(state.view(None))]


def test_a_rotation_names_every_new_top_whether_or_not_it_was_known():
    stacks = [STACKS[0][:2], STACKS[1][:1], [], STACKS[3][:2], STACKS[4][:1]]
    once = multiuniversum(at=4, hand="c04 c07 c11", stacks=stacks).play("ability c04")
    assert log(once) == ["Rotates every stack", "Now on top: Sunken City and Twin Suns"]
    assert log(once.play("ability c07")) == ["Rotates every stack", "Now on top: Tide Pool and Toy Workshop"]


def test_a_seal_names_the_portal_under_it_though_everyone_knew_it():
    stacks = [*STACKS[:3], ("twin_suns", "toy_workshop"), STACKS[4]]
    state = multiuniversum(at=4, hand="c04 c11 c21", tools="c31", stacks=stacks)
    assert log(play(state, "ability c04", "seal c11"))[-1] == "Twin Suns appears on stack 4"


def test_a_seal_says_that_it_empties_its_stack():
    state = multiuniversum(hand="c05 c11", tools="c08", stacks=[STACKS[0][:1], *STACKS[1:]])
    assert log(state.play("seal c05"))[-1] == "Stack 1 is now empty"
