"""Every reason of Multiuniversum is checked against the true table, which the coach never sees."""

from collections import Counter
from functools import cache
from itertools import chain
from random import Random

import pytest

from game.coach.puzzles import load_puzzles
from game.multiuniversum.scoring import lost_portals
from tests.claims import claims, kinds_in_catalogue, random_games, spread, word
from tests.positions import MULTIUNIVERSUM as RULES
from tests.positions import NEARLY_OVER, multiuniversum, play

TABLES = [("yellow red", {}), ("blue green purple", {"scoring": "deadly"}), ("red", {"short": True})]
WRENCHES = [card.id for card in RULES.cards.values() if card.tool == "wrench"]
RECYCLER, ROTATOR = (next(c for c in RULES.cards if RULES.deed(c, 4) == deed) for deed in ("recycle", "rotate"))
CONTESTED = [["tide_pool"], ["moss_garden"], ["sunken_city"], ["ash_dunes"], ["toy_workshop"]]
EAGERNESS = {"seal": 50, "tool": 3, "pass": 0.1, "recycle": 0.1, "move": 0.5}


def eager_move(state, rng):
    return rng.choices(state.legal_moves(), [EAGERNESS.get(move.kind, 1) for move in state.legal_moves()])[0]


@cache
def said():
    rng, moves = Random(1), []
    for state in random_games(RULES, TABLES, rng, eager_move):
        by_kind = {move.kind: move for move in rng.sample(state.legal_moves(), len(state.legal_moves()))}
        moves += [
            (state, move) for kind, move in by_kind.items() if kind != "auto" and (kind == "seal" or rng.random() < 0.4)
        ]
    for puzzle in load_puzzles("multiuniversum"):
        start = RULES.resume(puzzle.position)
        moves += [
            (play(start, *puzzle.solution[:done]), RULES.parse(move)) for done, move in enumerate(puzzle.solution)
        ]
    poised = {"at": 2, "tools": "c11"}
    recycler = next(card for card in RULES.cards if RULES.deed(card, 3) == "recycle" and card not in ("c05", "c11"))
    for state in (
        multiuniversum(at=3, hand=recycler, discard="c05", rival=poised),
        multiuniversum(
            hand="c05 c02 c04", tools="c08", sealed="quartz_cave ash_dunes neon_hive giant_fungi", rival=poised
        ),
        multiuniversum(at=3, hand="c05", tools="c08"),
        multiuniversum(at=3, hand="c05 c02", tools="c08", actions_left=1),
        multiuniversum(at=3, hand="c05", tools="c08", sealed="moss_garden kraken_trench magma_forge", rival={"at": 5}),
        multiuniversum(hand="c04"),
        multiuniversum(
            hand=f"{next(c for c in RULES.cards if RULES.deed(c, 1) == 'recycle')} c08", discard="c05", actions_left=1
        ),
        multiuniversum(hand="c12", stacks=CONTESTED, tools="c41", rival={"at": 3, "tools": "c13 c42"}, actions_left=1),
        multiuniversum("yellow", at=3, hand="c05 c11", sealed="tide_pool", rival={"at": 5, "tools": "c12 c42"}),
        multiuniversum(hand="c05", tools="c08", sealed="moss_garden", scoring="deadly"),
        multiuniversum(hand=WRENCHES[0], tools=" ".join(WRENCHES[1:])),
        (at_risk := multiuniversum(hand="c02", sealed="sunken_city", scoring="deadly")),
        multiuniversum(hand="c05", tools="c08", sealed="sunken_city", scoring="deadly"),
        multiuniversum(hand="c05", tools="c08", stacks=NEARLY_OVER, rival={"sealed": "magma_forge"}),
        multiuniversum(hand="c05", tools="c08", stacks=NEARLY_OVER, rival={"sealed": "ash_dunes"}),
        multiuniversum(at=3, hand="c05", stacks=NEARLY_OVER, rival={"tools": "c08", "sealed": "magma_forge"}),
        at_risk.play("ability c02 1"),
        (fetching := multiuniversum(at=4, hand=RECYCLER, discard=ROTATOR, sealed="sunken_city", scoring="deadly")),
        fetching.play(f"recycle {RECYCLER} {ROTATOR}"),
        multiuniversum(hand="c02", rival={"at": 5}).play("ability c02 1"),
        multiuniversum(hand="c01", deck="c10", spare="hand"),
        multiuniversum(hand="c01 c02", spare="hand"),
        multiuniversum(at=2, hand="c01 c02", spare="hand"),
        multiuniversum(at=2, hand="c01", deck="c02 c03 c11").play("ability c01"),
    ):
        moves += [(state, move) for move in state.legal_moves()]
    return claims(
        moves,
        chain(RULES.portals.values(), RULES.tools.values(), RULES.dimensions.values(), RULES.transformers.values()),
    )


def of(state, key, seat):
    return state.position()[key][seat]


def tools(cards):
    return [RULES.cards[card].tool for card in cards]


def lacking(state, seat, portal):
    return Counter(RULES.portals[portal].tools) - Counter(tools(of(state, "tools", seat)))


def tops(state):
    return [stack[0] if stack else None for stack in state.position()["stacks"]]


def facing(state, seat):
    return tops(state)[of(state, "pawns", seat) - 1]


def rest_of_hand(c):
    return [card for card in of(c.before, "hands", c.seat) if card != c.move.card]


def actions(cards, place):
    shown = {RULES.cards[card].actions[place - 1] for card in cards}
    return {RULES.transformers[place].ability if action == "ability" else action for action in shown}


def here(c):
    return of(c.before, "pawns", c.seat)


def ends_of_plan(state, seat, steps):
    """The states reached by moves of these kinds, in this order."""
    if not steps:
        yield state
    for move in state.legal_moves() if steps and state.turn == seat else ():
        ability = RULES.transformers[of(state, "pawns", seat)].ability
        if move.kind == "tool":
            made = "prepare", RULES.tools[RULES.cards[move.card].tool].name
        else:
            made = ability if move.kind == "ability" else move.kind, move.places
        if made == (word(steps[0]), steps[0].values.get("tool") or steps[0].values["places"]):
            yield from ends_of_plan(state.play(move), seat, steps[1:])


def has_sealed(c):
    return of(c.after, "sealed", c.seat)[-1] == c.portal and RULES.portals[c.portal].points == c.points


def sets_gained(c):
    before, after = (
        RULES.resume(s.position() | {"turn": None}).result().breakdown[c.seat] for s in (c.before, c.after)
    )
    return after["sets"] - before["sets"]


def repeats(c):
    return c.dimension in [RULES.portals[portal].dimension for portal in of(c.before, "sealed", c.seat)]


def prepares(c, left, portal=None):
    missing = lacking(c.before, c.seat, portal := portal or c.portal)
    is_that_tool = tools([c.move.card]) == [c.tool]
    return portal in tops(c.before) and is_that_tool and missing[c.tool] and missing.total() - 1 == left


def is_equipped(c):
    return not lacking(c.before, c.seat, c.portal)


def lacks_count(c):
    return lacking(c.before, c.seat, c.portal).total() == c.count > 0


def is_poised(c):
    return c.rival != c.seat and facing(c.before, c.rival) == c.portal and not lacking(c.before, c.rival, c.portal)


def is_at_risk(state, c):
    shown = {RULES.portals[portal].dimension for portal in tops(state) if portal}
    return state.position()["scoring"] == "deadly" and repeats(c) and c.dimension in shown


def draws(c):
    return sum(event.kind == "draw" for event in c.after.events)


def can_draw_another(c):
    return bool(c.before.position()["deck"] or c.before.position()["discard"])


def unsealed(state):
    return set(RULES.portals).difference(*state.position()["sealed"].values())


def uses(c):
    needing = {portal for portal in unsealed(c.before) if c.tool in RULES.portals[portal].tools}
    seen, stacked = c.before.table.memories[c.seat].seen, {one for stack in c.before.table.stacks for one in stack}
    return min(len(needing), len(needing & seen) + len(stacked - seen))


def held(c):
    return tools(of(c.before, "tools", c.seat)).count(c.tool)


TRUE_IF = {
    "wins": lambda c: c.after.result().winners == {c.seat} and c.after.scores()[c.seat] == c.points,
    "shares_win": lambda c: {c.seat} < c.after.result().winners and c.after.scores()[c.seat] == c.points,
    "prepares_win": lambda c: any(
        end.result() and end.result().winners == {c.seat} for end in ends_of_plan(c.after, c.seat, c.steps)
    ),
    "prepares_seal": lambda c: any(
        c.portal in of(end, "sealed", c.seat) for end in ends_of_plan(c.after, c.seat, c.steps)
    ),
    "seals_same": lambda c: has_sealed(c) and sets_gained(c) == c.bonus > 0 and repeats(c),
    "seals_different": lambda c: has_sealed(c) and sets_gained(c) == c.bonus > 0 and not repeats(c),
    "seals_first": lambda c: has_sealed(c) and c.rival != c.seat and not lacking(c.before, c.rival, c.portal),
    "seals_frees": lambda c: (
        is_at_risk(c.before, c)
        and [RULES.portals[top].dimension for top in tops(c.before) if top].count(c.dimension) == 1
        and c.count
        == sum(p.points for p in map(RULES.portals.get, of(c.before, "sealed", c.seat)) if p.dimension == c.dimension)
    ),
    "seals_beaten": lambda c: c.portal in of(c.after, "sealed", c.seat) and c.seat not in c.after.result().winners,
    "seals": has_sealed,
    "seals_at_risk": lambda c: has_sealed(c) and c.portal in lost_portals(c.after.table, c.seat),
    "last_tool": lambda c: prepares(c, 0),
    "last_tool_contested": lambda c: (
        prepares(c, 0)
        and is_poised(c)
        and any(prepares(c, 0, other) for other in tops(c.before) if other not in (None, c.portal))
    ),
    "last_tool_many": lambda c: (
        prepares(c, 0) and c.count == sum(bool(prepares(c, 0, portal)) for portal in tops(c.before) if portal) > 2
    ),
    "last_tool_twice": lambda c: prepares(c, 0) and c.other != c.portal and prepares(c, 0, c.other),
    "tool_for_two": lambda c: (
        prepares(c, 0) and facing(c.before, c.seat) == c.other and lacking(c.before, c.seat, c.other)[c.tool]
    ),
    "tool_towards": lambda c: prepares(c, c.count),
    "serves_twice": lambda c: (
        tools(of(c.after, "tools", c.seat)).count(c.tool) == 2
        and c.portal != c.other
        and all(one in tops(c.before) and c.tool in RULES.portals[one].tools for one in (c.portal, c.other))
    ),
    "makes_room": lambda c: (
        len(of(c.after, "hands", c.seat)) <= 3
        and c.portal in tops(c.before)
        and not lacking(c.before, c.seat, c.portal)
        and not any(
            "seal" in actions(of(c.before, "hands", c.seat), place)
            for place, top in enumerate(tops(c.before), 1)
            if top and not lacking(c.before, c.seat, top)
        )
    ),
    "stocks": lambda c: uses(c) == c.count > held(c) == c.held,
    "withholds": lambda c: uses(c) <= held(c) and c.move.card in of(c.after, "tools", c.seat),
    "goes_ready": lambda c: (
        facing(c.after, c.seat) == c.portal
        and is_equipped(c)
        and "seal" in actions(rest_of_hand(c), of(c.after, "pawns", c.seat))
        and c.after.turn != c.seat
    ),
    "goes_equipped": lambda c: facing(c.after, c.seat) == c.portal and is_equipped(c),
    "goes_holding": lambda c: (
        facing(c.after, c.seat) == c.portal and lacking(c.before, c.seat, c.portal) <= Counter(tools(rest_of_hand(c)))
    ),
    "goes_towards": lambda c: facing(c.after, c.seat) == c.portal and lacks_count(c),
    "goes_for_actions": lambda c: set(map(word, c.actions)) == actions(rest_of_hand(c), of(c.after, "pawns", c.seat)),
    "goes": lambda c: of(c.after, "pawns", c.seat) == c.place != here(c),
    "fetches_seal": lambda c: (
        tops(c.before)[c.place - 1] == c.portal and is_equipped(c) and actions([c.move.taken], c.place) == {"seal"}
    ),
    "fetches_seal_holding": lambda c: (
        facing(c.before, c.seat) == c.portal
        and actions([c.move.taken], here(c)) == {"seal"}
        and lacking(c.before, c.seat, c.portal) <= Counter(tools(rest_of_hand(c)))
    ),
    "fetches_tool": lambda c: (
        tools([c.move.taken]) == [c.tool]
        and lacking(c.before, c.seat, c.portal)[c.tool] >= tools(of(c.after, "hands", c.seat)).count(c.tool)
    ),
    "fetches": lambda c: tools([c.move.taken]) == [c.tool] and actions([c.move.taken], here(c)) == {word(c.action)},
    "looks_for_tool": lambda c: (
        draws(c) and lacking(c.before, c.seat, c.portal)[c.tool] and c.tool not in tools(of(c.before, "hands", c.seat))
    ),
    "looks_for_seal": lambda c: (
        is_equipped(c)
        and facing(c.before, c.seat) == c.portal
        and "seal" not in actions(of(c.before, "hands", c.seat), here(c))
        and c.later == (c.before.position()["actions_left"] == 1)
    ),
    "looks_for_move": lambda c: (
        is_equipped(c)
        and facing(c.before, c.seat) != c.portal
        and "move" not in actions(of(c.before, "hands", c.seat), here(c))
        and c.later == (c.before.position()["actions_left"] == 1)
    ),
    "searches": lambda c: c.move.kind == "search" and draws(c) >= c.count > 1,
    "redraws": lambda c: c.move.kind in ("discard", "search") and draws(c) and can_draw_another(c),
    "sheds": lambda c: not draws(c) and c.move.card not in of(c.after, "hands", c.seat),
    "bides": lambda c: not can_draw_another(c) and c.move.card in of(c.after, "hands", c.seat),
    "sifts": lambda c: c.move.kind == "ability" and draws(c) >= c.count > 0,
    "drops_needless": lambda c: (
        tools([c.move.card]) == [c.tool]
        and not any(lacking(c.before, c.seat, top)[c.tool] for top in tops(c.before) if top)
    ),
    "drops_spare": lambda c: tools([c.move.card]) == [c.tool] and c.tool in tools(rest_of_hand(c)),
    "drops": lambda c: tools([c.move.card]) == [c.tool] and actions([c.move.card], here(c)) == {word(c.action)},
    "may_bury": lambda c: is_poised(c) and c.portal in c.after.legal_moves()[0].portals,
    "may_save": lambda c: c.portal in c.after.legal_moves()[0].portals and is_at_risk(c.before, c),
    "buries_peril": lambda c: c.portal in set(tops(c.before)) - set(tops(c.after)) and is_at_risk(c.before, c),
    "fetches_to_save": lambda c: (
        is_at_risk(c.before, c)
        and c.portal in tops(c.before)
        and any((move.kind, move.card) == ("ability", c.move.taken) for move in c.after.legal_moves())
    ),
    "saves": lambda c: is_at_risk(c.before, c) and not is_at_risk(c.after, c),
    "looks_under": lambda c: tops(c.before)[c.move.places[0] - 1] == c.portal and lacks_count(c),
    "may_deny": lambda c: c.portal in tops(c.before) and c.rival != c.seat and not lacking(c.before, c.rival, c.portal),
    "reorders": lambda c: len(c.after.legal_moves()[0].portals) == c.count and c.move.places == (c.place,),
    "tops_payable": lambda c: c.portal in tops(c.after) and is_equipped(c),
    "tops": lambda c: c.portal in set(tops(c.after)) - set(tops(c.before)) and lacks_count(c),
    "leaves": lambda c: c.portal in set(tops(c.after)) & set(tops(c.before)) and lacks_count(c),
    "thwarts": lambda c: is_poised(c) and facing(c.after, c.rival) != c.portal,
    "defuses": lambda c: (
        [c.portal] in c.before.position()["stacks"]
        and c.before.position()["stacks"].count([]) == 2
        and not lacking(c.before, c.rival, c.portal) - Counter(tools(of(c.before, "hands", c.rival)))
        and ([c.portal] not in c.after.position()["stacks"] or c.rival == c.before.table.automaton)
    ),
    "diverts": lambda c: (
        c.before.table.top(stop := c.before.table.pawns[robot := c.before.table.automaton] % 5 + 1) == c.portal
        and c.after.table.top(stop) != c.portal
        and not lacking(c.before, robot, c.portal)
    ),
    "brings_payable": lambda c: facing(c.after, c.seat) == c.portal != facing(c.before, c.seat) and is_equipped(c),
    "brings": lambda c: facing(c.after, c.seat) == c.portal != facing(c.before, c.seat) and lacks_count(c),
    "hinders": lambda c: (
        facing(c.after, c.rival) == c.portal
        and lacking(c.before, c.rival, c.portal).total() == c.count
        and c.count > lacking(c.before, c.rival, facing(c.before, c.rival)).total()
    ),
    "sends_to_seal": lambda c: (
        tops(c.after)[c.place - 1] == c.portal and is_equipped(c) and "seal" in actions(rest_of_hand(c), c.place)
    ),
    "sends_last": lambda c: [c.portal] in c.after.position()["stacks"] and is_equipped(c),
    "swaps": lambda c: tops(c.after).index(c.portal) == tops(c.before).index(c.other),
    "fetches_to_thwart": lambda c: (
        is_poised(c)
        and any(
            facing(c.after.play(move), c.rival) != c.portal
            for move in c.after.legal_moves()
            if move.card == c.move.taken
        )
    ),
    "buries": lambda c: (
        c.portal in set(tops(c.before)) - set(tops(c.after))
        and bool(lacking(c.before, c.seat, c.portal)) == c.lacks
        and not lacking(c.before, c.rival, c.portal)
    ),
    "rotates": lambda c: sum(old != new for old, new in zip(tops(c.before), tops(c.after), strict=True)) == c.count,
    "keeps_for": lambda c: (
        c.tool in lacking(c.before, c.seat, c.portal)
        and c.tool in {c.before.rules.cards[card].tool for card in c.after.position()["played"]}
    ),
    "will_keep": lambda c: c.after.position()["keeps"] or c.after.position()["due"][0] == "keep",
    "holds_seal": lambda c: (
        facing(c.after, c.seat) == c.portal and "seal" in actions(of(c.after, "hands", c.seat), here(c))
    ),
    "holds": lambda c: c.move.kind == "pass" and len(of(c.before, "hands", c.seat)) == c.count,
}


def test_every_kind_of_reason_is_checked():
    assert set(TRUE_IF) == kinds_in_catalogue("multiuniversum.hint.") == set(said())


@pytest.mark.parametrize("kind", TRUE_IF)
def test_a_reason_is_true(kind):
    for claim in spread(said()[kind], 100):
        assert TRUE_IF[kind](claim), claim


def test_an_order_that_sets_a_rival_back_says_so():
    state = multiuniversum(hand="c02", rival={"at": 2}).play("ability c02 2")
    top = tops(state)[1]
    harder = [
        move
        for move in state.legal_moves()
        if len(RULES.portals[move.portals[0]].tools) > len(RULES.portals[top].tools)
    ]
    assert {word(RULES.coach().reason(state.view("yellow"), move)) for move in harder} == {"hinders"}
