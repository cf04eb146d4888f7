"""A hint's reason speaks of what the rest of its turn is after."""

from positions import MULTIUNIVERSUM, elements, multiuniversum
from screens.hints import elements_hint_that_fences_off_ground
from screens.staging import card_that, humans

from game.coach.explanation import contrast
from game.coach.review import Judged


def counsel(state, move, *then):
    """With the moves `then` advised in turn, and after them the end of the turn."""
    rules, left = state.rules, state.position()["actions_left"]

    def advice(view):
        done = left - view.table.actions_left
        return rules.parse([move, *then, "pass", "pass"][done])

    return str(rules.coach().counsel(state.view(state.turn), rules.parse(move), advice))


def test_a_tool_is_said_to_be_for_the_portal_that_the_turn_goes_to():
    stacks = [["tide_pool"], ["black_star"], ["walking_wood"], ["floating_isles"], ["clock_tower"]]
    trip = card_that("move", 4)
    state = multiuniversum(at=4, hand=f"c02 {trip}", stacks=stacks)
    assert "Tide Pool" in counsel(state, "tool c02")
    assert counsel(state, "tool c02", f"move {trip} 2").startswith("It counts towards Black Star")


def test_a_last_tool_is_still_owned_to_complete_the_portal_where_a_rival_waits():
    stacks = [["tide_pool"], ["black_star"], ["walking_wood"], ["floating_isles"], ["clock_tower"]]
    rival = {"at": 1, "tools": "c07"}
    state = multiuniversum(at=4, hand="c01", tools="c11", stacks=stacks, rival=rival, actions_left=1)
    assert counsel(state, "tool c01").endswith("It also completes Tide Pool, but Red stands ready to seal that first.")


def test_a_cell_that_is_given_up_for_an_ally_to_hold_says_so_once():
    state = elements(e2="fire 3", g4="fire 1", g3="earth 1", h4="ice 1", h5="ice 3", e8="water 3", supply={"fire": 0})
    told = counsel(state, "g4xh4", "earth@g4")
    assert "Earth takes g4 and holds the front in your place, where Ice cannot attack it" in told
    assert "Next:" not in told


def test_an_element_whose_start_cells_are_taken_says_so_on_its_scroll(driver):
    state = elements(e2="fire 3", e8="water 3", h5="earth 1", h6="earth 1", i4="earth 1")
    driver.sit(humans("elements", "fire water", position=state.position()))
    (tip,) = {tip for tip in driver.tips if "cannot enter" in tip}
    assert tip.startswith("Ice holds 0 cells")


def test_a_better_move_that_leaves_a_seal_in_reach_says_so_even_if_the_played_one_does_too():
    state = multiuniversum(hand="c05 c01 c11", tools="c08")
    played, better = map(state.rules.parse, ("discard c01", "tool c11"))
    verdict = Judged("yellow", played, {}, "mistake", better, 0.1)
    assert str(contrast(state.view("yellow"), verdict).reason).endswith("you can still seal Tide Pool this turn.")


def test_an_own_token_is_not_held_against_a_move_if_the_better_turn_spends_one_too():
    view = elements(e2="fire 1", h2="earth 1", e8="water 3", supply={"fire": 1}).view("fire")
    played, better, *sequels = map(view.rules.parse, ("+e2", "+h2", "fire@e3", "+h2"))
    told = [view.rules.coach().drawback(view, played, better, sequel) for sequel in sequels]
    assert [bool(one and one.key.endswith(".spends_last")) for one in told] == [False, True]


def test_a_hint_that_closes_a_gap_shows_the_cells_that_it_counts(driver):
    elements_hint_that_fences_off_ground(driver)
    cells = {point.removeprefix("ground:") for point, _ in driver.scene.marks() if point.startswith("ground:")}
    assert f"cannot get to {len(cells)} free cells" in driver.words
    assert {"e4", "e3"} <= cells and not cells & {"e5", "e7", "e2"}


def test_a_build_that_attacks_next_is_not_praised_for_what_it_would_survive():
    state = elements(e2="fire 3", e5="lightning 1", f4="ice 1", e6="water 2", e8="water 3")
    assert counsel(state, "+e5", "e5xe6") == "Adds a token to the attack from e5 on Water's stack at e6."


def test_a_recycled_card_is_not_wanted_for_a_seal_that_the_hand_already_has():
    first, second = [card for card in MULTIUNIVERSUM.cards if MULTIUNIVERSUM.action(card, 1) == "seal"][-2:]
    recycler = card_that("recycle", 1)
    for hand, is_wanted in ((recycler, True), (f"{recycler} {first}", False)):
        state = multiuniversum(hand=hand, tools="c08", discard=second, actions_left=1)
        said = state.rules.coach().reason(state.view("yellow"), state.rules.parse(f"recycle {recycler} {second}"))
        assert ("seals at transformer 1" in str(said)) == is_wanted


def test_an_ally_that_the_last_action_cannot_save_along_with_the_seat_is_the_drawback():
    state = elements(f5="fire 2", e5="fire 1", g6="water 1", b8="wind 2", turn="water")
    played, better = map(state.rules.parse, ("ice@h5", "wind@b7"))
    assert "wipe out your ally Ice" in str(state.rules.coach().drawback(state.view("water"), played, better))


def test_a_tool_is_not_said_to_be_for_a_portal_that_the_turn_rotates_away():
    stacks = [["tide_pool", "paper_moon"], ["black_star"], ["walking_wood"], ["floating_isles"], ["clock_tower"]]
    rotator = card_that("rotate", 4)
    state = multiuniversum(at=4, hand=f"c01 {rotator}", stacks=stacks)
    assert "Tide Pool" in counsel(state, "tool c01")
    assert "Tide Pool" not in counsel(state, "tool c01", f"ability {rotator}")


def test_a_spent_tool_is_not_missed_for_a_portal_that_a_rival_seals_either_way():
    for rival, is_missed in (({"at": 2}, True), ({"at": 1, "tools": "c07"}, False)):
        state = multiuniversum(at=4, hand="c01 c22", rival=rival, actions_left=2)
        played, better = map(state.rules.parse, ("discard c01", "tool c22"))
        said = state.rules.coach().drawback(state.view("yellow"), played, better)
        assert (said is not None and said.key.endswith(".spends_tool") and "Tide Pool" in str(said)) == is_missed
