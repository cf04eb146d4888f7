"""The plans that a Multiuniversum hint names: only seals that need its move, and only what the advice would do."""

from functools import partial

import pytest
from claims import word
from positions import MULTIUNIVERSUM as RULES
from positions import NEARLY_OVER, STACKS, multiuniversum, play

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


def test_no_plan_counts_on_a_portal_that_is_still_hidden():
    state = multiuniversum(at=4, hand="c04 c02", tools=" ".join(f"c{tens}5 c{tens}6" for tens in range(5)))
    assert word(RULES.coach().reason(state.view("yellow"), RULES.parse("ability c04"))) == "rotates"


def test_no_plan_is_promised_that_the_next_hint_would_drop():
    state = multiuniversum(at=3, hand="c05 c03", tools="c08", actions_left=2)
    view, swap = state.view("yellow"), RULES.parse("ability c05 1 3")
    reason = partial(RULES.coach().reason, view, swap)
    assert word(reason(lambda _: RULES.parse("seal c03"))) == word(reason()) == "prepares_seal"
    assert word(reason(lambda _: RULES.parse("pass"))) != "prepares_seal"


def test_a_plan_names_its_ability_and_where_it_acts():
    view = multiuniversum(at=4, hand="c01 c11 c03", tools="c08").view("yellow")
    told = str(RULES.coach().reason(view, RULES.parse("move c01 3")))
    assert told == "Lets you seal Tide Pool this turn. Next: swap portals 1 and 3 and seal."


def test_going_to_a_portal_is_not_said_to_put_its_seal_off():
    state = multiuniversum(at=4, hand="c01 c03 c05", tools="c08", actions_left=3)
    assert RULES.coach().caveat(state.view("yellow"), RULES.parse("move c01 1")) is None


def test_a_seal_that_would_lose_the_game_is_not_held_out():
    state = multiuniversum(hand="c05 c11", tools="c08", stacks=NEARLY_OVER, rival={"sealed": "black_star"})
    caveats = [RULES.coach().caveat(state.view("yellow"), RULES.parse(move)) for move in ("tool c11", "tool c05")]
    assert caveats == [None, None]


def test_a_plan_is_named_even_if_another_card_could_have_begun_it():
    view = multiuniversum(at=4, hand="c01 c10 c05", tools="c08").view("yellow")
    ways = [move for move in view.legal_moves() if move.kind == "move" and move.places == (1,)]
    assert len(ways) > 1 and {word(RULES.coach().reason(view, move)) for move in ways} == {"prepares_seal"}


def test_a_card_is_said_to_be_fetched_against_a_rival_only_if_the_advice_would_use_it_so():
    recycler, swapper = (
        next(card for card in RULES.cards if RULES.deed(card, 3) == deed and card != "c11")
        for deed in ("recycle", "swap")
    )
    view = multiuniversum(at=3, hand=recycler, discard=swapper, rival={"at": 2, "tools": "c11"}).view("yellow")
    reason = partial(RULES.coach().reason, view, RULES.parse(f"recycle {recycler} {swapper}"))

    def advising(move):
        return lambda later: RULES.parse(move if swapper in later.table.hands["yellow"] else "pass")

    assert word(reason(advising(f"ability {swapper} 1 2"))) == "fetches_to_thwart"
    assert word(reason(advising(f"tool {swapper}"))) != "fetches_to_thwart"
    assert word(reason(advising(f"ability {swapper} 1 4"))) != "fetches_to_thwart"


def test_the_first_of_two_seals_that_win_tells_the_way_to_the_second():
    stacks = [STACKS[0][:1], STACKS[1][:1], [], STACKS[3], STACKS[4]]
    sealer = next(
        card for card in RULES.cards if RULES.action(card, 2) == "seal" and card not in ("c04", "c05", "c08", "c18")
    )
    view = multiuniversum(
        hand=f"c05 c04 {sealer}",
        tools="c08 c18",
        stacks=stacks,
        sealed="sunken_city giant_fungi black_star kraken_trench magma_forge quartz_cave " + " ".join(STACKS[2]),
    ).view("yellow")
    said = RULES.coach().reason(view, RULES.parse("seal c05"))
    assert str(said) == "Prepares to win this turn with Moss Garden. Next: move to 2 and seal."


def test_under_deadly_scoring_a_plan_prefers_the_portal_whose_points_are_safe():
    stacks = [["twin_suns", "moss_garden"], ["ash_dunes"], ["tide_pool"], ["toy_workshop"], ["paper_moon"]]
    cards = {deed: [card for card in RULES.cards if RULES.deed(card, 1) == deed] for deed in ("reorder", "seal")}
    mover = next(card for card in RULES.cards if RULES.deed(card, 2) == "move" and RULES.deed(card, 1) not in cards)
    hand = [mover, cards["reorder"][0], cards["seal"][0]]
    tools = [next(c.id for c in RULES.cards.values() if c.tool == tool and c.id not in hand) for tool in RULES.tools]
    start = partial(multiuniversum, at=2, hand=" ".join(hand), tools=" ".join(tools), stacks=stacks)

    def advice(scoring):
        rest = " ".join(RULES.portals.keys() - {portal for stack in stacks for portal in stack})
        remembered = {"public": {"moss_garden": [1, 1]}}
        state = start(scoring=scoring, rival={"sealed": rest}, remembered=remembered)
        return str(RULES.coach().reason(state.view("yellow"), RULES.parse(f"move {mover} 1")))

    assert "Twin Suns" in advice("basic") and "Moss Garden" in advice("deadly")


def test_a_hint_to_drop_names_both_cards_after_the_turns_last_action():
    state = multiuniversum(at=2, hand="c01", deck="c02 c03 c11", actions_left=1).play("ability c01")
    said = RULES.coach().counsel(state.view("yellow"), RULES.parse("drop c11"), lambda view: view.legal_moves()[0])
    assert "Next: discard" in str(said)


def test_a_card_is_not_dropped_for_a_spare_that_the_advice_drops_next():
    view = multiuniversum(at=2, hand="c01", deck="c02 c03 c11").play("ability c01").view("yellow")
    reason = partial(RULES.coach().reason, view, RULES.parse("drop c02"))

    def dropping(card):
        return lambda later: RULES.parse(f"drop {card}" if later.table.due else "pass")

    assert word(reason(dropping("c11"))) == "drops_spare" != word(reason(dropping("c03")))


def test_a_move_is_not_made_for_actions_that_only_move_on_or_that_the_advice_spends_as_tools():
    mover = next(card for card in RULES.cards if RULES.action(card, 1) == "move")
    first, coach = RULES.parse(f"move {mover} 2"), RULES.coach()

    def view_with(action):
        cards = (card for card in RULES.cards if card != mover and RULES.action(card, 2) == action)
        stacks = [STACKS[0], STACKS[1][::-1], *STACKS[2:]]  # a portal of one tool would be reason enough
        views = (multiuniversum(hand=f"{mover} {card}", stacks=stacks).view("yellow") for card in cards)
        return next(view for view in views if word(coach.reason(view, first)) in ("goes", "goes_for_actions"))

    def prepare(later):
        return next(move for move in later.legal_moves() if move.kind in ("tool", "pass"))

    assert word(coach.reason(view_with("move"), first)) == "goes"
    assert word(coach.reason(view_with("search"), first)) == "goes_for_actions"
    assert word(coach.reason(view_with("search"), first, prepare)) == "goes"


@pytest.mark.parametrize(("stacks", "wins"), [(STACKS, False), (NEARLY_OVER, True)])
def test_a_last_move_tells_of_the_seal_that_waits_and_whether_it_would_win(stacks, wins):
    state = multiuniversum(hand="c05", tools="c08", stacks=stacks, actions_left=1)
    rules = state.rules
    card = next(card for card in state.position()["deck"] if rules.action(card, 4) == "move")
    state = multiuniversum(hand=f"c05 {card}", tools="c08", stacks=stacks, actions_left=1)
    state = rules.resume(state.position() | {"pawns": {"yellow": 4, "red": 3}})
    said = str(rules.coach().reason(state.view("yellow"), rules.parse(f"move {card} 1")))
    assert "a card that seals it next turn" in said and ("that would win" in said) == wins


def two_ways_to_recycle(**more):
    """Either card in the hand fetches either discard, and both of those seal Tide Pool."""
    recyclers, sealers = ([one for one in RULES.cards if RULES.action(one, 1) == deed] for deed in ("recycle", "seal"))
    hand, discard = ([one for one in cards if one != "c08"][:2] for cards in (recyclers, sealers))
    return multiuniversum(hand=" ".join(hand), discard=" ".join(discard), tools="c08", **more), hand, discard


def test_a_win_is_told_though_the_turn_has_another_way_to_it():
    state, (card, _), (taken, _) = two_ways_to_recycle(stacks=NEARLY_OVER)
    move = RULES.parse(f"recycle {card} {taken}")
    said = RULES.coach().counsel(state.view("yellow"), move, lambda _: RULES.parse(f"seal {taken}"))
    assert str(said) == "Prepares to win this turn with Tide Pool. Next: seal."


def test_two_recycles_in_a_row_are_one_step():
    state, hand, discard = two_ways_to_recycle()
    position = state.position()
    position["hands"]["yellow"].append(spare := position["deck"].pop())
    recycles = {2 - index: f"recycle {hand[index]} {discard[index]}" for index in range(2)}
    view, first = RULES.resume(position).view("yellow"), RULES.parse(f"tool {spare}")
    said = RULES.coach().counsel(view, first, lambda later: RULES.parse(recycles.get(later.table.actions_left, "pass")))
    assert "Next: recycle twice." in str(said)
