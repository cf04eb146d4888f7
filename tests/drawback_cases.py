"""For every kind of drawback: a position, the move that has it, and a better one."""

from tests.positions import ELEMENTS, NEARLY_OVER, STACKS, elements, multiuniversum, raided

HOMES = {"e2": "fire 1", "d2": "fire 1", "f2": "fire 1", "e8": "water 1", "d8": "water 1", "f7": "water 1"}
TWO_PREYS = {"h3": "earth 1", "h2": "earth 1", "h4": "wind 1", "g4": "water 1", "b8": "wind 1"}
TWO_PREYS |= dict.fromkeys(("h5", "h6", "g6", "g7", "i4"), "ice 1")
# Fire's half of the board is closed but for e5, and Wind stands at the gap.
WALL = HOMES | dict.fromkeys(("a7", "b7", "c6", "d6"), "lightning 1") | {"e6": "wind 1", "a8": "wind 1"}
WALL |= dict.fromkeys(("f5", "g5", "h4", "i4"), "earth 1")
CORNER = dict.fromkeys(("c3", "d3", "e4", "f3", "g2", "g1", "h3"), "earth 1")  # it leaves Fire e3 and f1
PINCER = {"e3": "fire 1", "e4": "fire 1", "f4": "earth 1", "g4": "earth 1", "e5": "water 1"}
ICE_AT_THE_DOOR = {"d2": "fire 1", "e3": "earth 1", "d4": "ice 1", "e6": "water 1"}
SHARED_ALLY = {"e2": "fire 3", "g3": "earth 3", "h5": "ice 3", "b8": "wind 3", "e4": "lightning 2"}
SHARED_ALLY |= dict.fromkeys(("h2", "i2", "g1"), "earth 3") | dict.fromkeys(("b4", "b5", "c3"), "lightning 3")
PAID = {"hand": "c05 c01 c11", "tools": "c08"}  # for Tide Pool, which c05 seals


def nearly_full(**cells):
    """Water is a cell ahead once it has taken the two that are free, e7 and f6."""
    others = [cell for cell in ELEMENTS.board.cells if cell not in {*HOMES, *cells, "e7", "f6"}]
    return elements(**dict.fromkeys(others, "ice 3") | HOMES | cells, actions=1)


QUARTZ_AND_ISLES = [["quartz_cave"], ["floating_isles"], STACKS[0], STACKS[3], STACKS[4]]
TWO_OCEANS = [STACKS[0], (*STACKS[1][1:], STACKS[1][0]), *STACKS[2:]]
TWO_PAID = {"at": 4, "hand": "c01", "tools": "c08 c11", "actions_left": 1}  # for Tide Pool and Moss Garden
TWO_SEALS = {"at": 4, "hand": "c01 c03 c05", "tools": "c08 c11 c21 c31 c41", "actions_left": 2}  # at 1 and at 3
LAST_TOKEN = elements(
    **HOMES, h2="earth 1", h3="wind 1", a8="wind 1", supply=dict.fromkeys(ELEMENTS.seats, 0) | {"earth": 1}, actions=1
)
SWAPPING = {  # Walking Wood is alone in its stack, and Quartz Cave can take its place
    "at": 3,
    "hand": "c50 c28",
    "tools": "c30 c24 c27 c14 c35 c01 c44",
    "stacks": [STACKS[0][:2], ["quartz_cave", "moss_garden"], ["walking_wood"], [], STACKS[3]],
    "rival": {"sealed": "paper_moon black_star magma_forge neon_hive frozen_aurora"},
    "actions_left": 2,
}
A_SWAP_AWAY = multiuniversum(**SWAPPING, sealed="floating_isles giant_fungi mirror_lake")
LAST_SEAL = multiuniversum(
    at=3, hand="c05 c01", stacks=NEARLY_OVER, rival={"at": 4, "tools": "c08", "sealed": "magma_forge"}
)
WATCHED = PAID | {"actions_left": 1, "sealed": "sunken_city giant_fungi"}  # only a 5 can lie under Tide Pool
EVERY_TOOL = "c31 c19 c03 c48 c27"
CASES = [
    (multiuniversum(**WATCHED, rival={"at": 1, "tools": EVERY_TOOL}), "seal c05", "tool c11", "uncovers"),
    (LAST_SEAL, "tool c01", "ability c05 1 4", "lets_end"),
    (
        elements(e4="fire 1", e5="water 2", c5="earth 1", d5="water 1", supply=0),
        "e4xd5",
        "c5xd5",
        "loses",
    ),
    (elements("fire ice wind", e4="fire 1", e5="ice 2", b8="wind 1"), "e4xe5", "+e4", "goes_out"),
    (elements(**HOMES, h3="earth 1", h4="wind 1", a6="wind 1"), "h3xh4", "+e2", "wipes_out_ally"),
    (
        multiuniversum(**TWO_SEALS, rival={"at": 5, "tools": "c06", "sealed": "sunken_city"}),
        "move c01 3",
        "move c01 1",
        "leaves_set",
    ),
    (elements(e4="fire 2", e5="water 1", actions=1), "+e4", "e4xe5", "spares"),
    (elements(**HOMES, c6="fire 1", b8="wind 1"), "fire@c5", "fire@c7", "spares"),
    (elements(e4="fire 2", e5="water 3", actions=1), "earth@h1", "+e4", "endangers"),
    (nearly_full(e4="fire 1", h2="earth 1", h3="wind 1"), "+e2", "h2xh3", "lets_win_board_full"),
    (elements(**HOMES, d9="water 1", h2="earth 1", h3="wind 1", supply=0), "pass", "h2xh3", "lets_win_all_passed"),
    (elements(**HOMES, e4="fire 2", e5="water 3", actions=1), "fire@e3", "+e4", "exposes"),
    (
        elements("fire ice wind", **SHARED_ALLY, actions=1),
        "earth@f4",
        "earth@g2",
        "exposes_to_ally",
    ),
    (elements(**HOMES, h2="earth 1", h4="water 1", actions=1), "+e2", "earth@g2", "abandons"),
    (elements(**HOMES, e4="fire 1", e5="water 1"), "e4xe5", "+e2", "sacrifices"),
    (elements(**HOMES, h3="earth 2", h1="earth 1", h4="wind 2", a6="wind 1"), "h3xh4", "+h3", "trades"),
    (elements(**HOMES), "earth@h2", "fire@e3", "falls_behind"),
    (elements(**HOMES), "+e2", "fire@e3", "piles_up"),
    (
        elements(**HOMES, h2="earth 1", b4="lightning 1", supply={"fire": 0, "water": 0}),
        "+h2",
        "earth@h3",
        "lags_in_the_tie",
    ),
    (LAST_TOKEN, "+h2", "h2xh3", "exhausts"),
    (elements(**HOMES, g4="ice 1", h2="earth 1", actions=1), "earth@h1", "earth@g3", "concedes"),
    (elements("fire earth water", **HOMES, e4="ice 1", h2="earth 1"), "fire@e3", "fire@f1", "lends"),
    (elements(supply=12, **HOMES), "fire@f1", "fire@e3", "cramps"),
    (elements(**HOMES), "+e2", "earth@h2", "squanders"),
    (elements(**HOMES, b4="lightning 1"), "+b4", "earth@h2", "benches"),
    (elements(**HOMES, b4="fire 1", b5="fire 1"), "fire@a6", "earth@h2", "shuts_out"),
    (elements(**HOMES, h3="earth 1"), "+h3", "earth@h4", "lags"),
    (elements(**HOMES, e6="lightning 1", b4="lightning 1", e7="ice 1", h5="ice 1", actions=1), "e6xe7", "+e6", "opens"),
    (elements(**HOMES, h2="earth 2", g3="earth 1", h3="wind 1", a6="wind 1"), "h2xh3", "g3xh3", "breaks_up"),
    (elements(**HOMES, **PINCER), "f4xe5", "e4xe5", "wrong_attacker"),
    (elements(**HOMES, h2="earth 1", h3="wind 1", a6="wind 1"), "+e2", "h2xh3", "waits"),
    (elements(**HOMES, h2="earth 1", g3="earth 1", h3="wind 1", a6="wind 1"), "+e2", "g3xh3", "leaves_standing"),
    (elements(**HOMES, h2="earth 1", h3="wind 1"), "+e2", "+h2", "offers"),
    (elements(**HOMES, h2="earth 2", h3="wind 1"), "+e2", "+h2", "squanders"),
    (elements(**HOMES, h2="earth 2", h3="wind 1", b4="lightning 1"), "+b4", "+h2", "stays_back"),
    (elements(**WALL, actions=1), "lightning@a6", "lightning@e5", "leaves_gap"),
    (elements(**ICE_AT_THE_DOOR), "lightning@b4", "earth@d3", "leaves_way"),
    (raided(), "lightning@b5", "lightning@f4", "lets_in"),
    (elements(**WALL), "fire@e3", "lightning@e5", "less_urgent"),
    (elements(**HOMES, **CORNER), "earth@e3", "earth@h4", "crowds"),
    (elements(**HOMES, h2="earth 1", b5="lightning 1", b6="lightning 1"), "earth@h1", "lightning@c6", "can_wait"),
    (elements(**HOMES, h2="earth 1", h3="wind 3", b4="lightning 2", b5="ice 1"), "+h2", "+b4", "towers"),
    (elements(**HOMES, h2="earth 1", b4="lightning 1"), "+b4", "lightning@b5", "piles_up"),
    (elements(**HOMES, e3="fire 1", e4="fire 1"), "fire@e5", "fire@f1", "overreaches"),
    (elements(**HOMES, e3="fire 1", e4="fire 1", h2="earth 1"), "fire@e5", "+h2", "overreaches"),
    (elements(**HOMES), "earth@h1", "lightning@b5", "enters_aside"),
    (elements(**HOMES, h3="earth 1", b5="lightning 1"), "lightning@b4", "lightning@c4", "hugs_the_rim"),
    (elements(**HOMES, h2="earth 1", h3="wind 1", b4="lightning 1"), "lightning@b5", "+h2", "off_the_front"),
    (elements(**HOMES, h2="earth 1"), "+e2", "+h2", "spends"),
    (elements(**HOMES, h2="earth 1", supply={"fire": 1}), "+e2", "+h2", "spends_last"),
    (elements(**HOMES, e3="fire 1", h2="earth 1", h3="wind 1", a8="wind 1", supply=0), "pass", "h2xh3", "idles"),
    (elements("fire ice water wind", **HOMES, **TWO_PREYS), "h3xh4", "h3xg4", "aims_low"),
    (elements(**HOMES), "fire@e3", "lightning@b5", "benches_for_nothing"),
    (multiuniversum(hand="c01 c04", spare="hand"), "search c01", "move c04 3", "draws_nothing"),
    (multiuniversum(**PAID, stacks=NEARLY_OVER, rival={"sealed": "magma_forge"}), "seal c05", "tool c11", "loses"),
    (multiuniversum(**PAID, stacks=NEARLY_OVER), "discard c05", "seal c05", "misses_win"),
    (multiuniversum(**PAID), "tool c05", "seal c05", "misses_seal"),
    (multiuniversum(**PAID), "discard c05", "seal c05", "stakes_seal"),
    (multiuniversum(hand="c13 c05 c04", tools="c08 c11", actions_left=2), "move c04 2", "tool c13", "seals_only"),
    (multiuniversum(**PAID, stacks=NEARLY_OVER, rival={"sealed": "ash_dunes"}), "tool c05", "seal c05", "misses_share"),
    (multiuniversum(hand="c01 c21", tools="c08", actions_left=1), "search c01", "tool c21", "forgoes_tool"),
    (multiuniversum(**TWO_PAID, sealed="sunken_city"), "move c01 2", "move c01 1", "aims_low"),
    (multiuniversum(**TWO_PAID, rival={"tools": "c07", "at": 5}), "move c01 2", "move c01 1", "could_wait"),
    (multiuniversum(**PAID, stacks=TWO_OCEANS, scoring="deadly"), "seal c05", "tool c11", "risks"),
    (multiuniversum(at=2, hand="c03 c18", tools="c21", actions_left=1), "move c03 3", "discard c03", "leaves_seal"),
    (multiuniversum(at=3, hand="c05 c03 c19", tools="c08", actions_left=2), "ability c05 1 3", "tool c19", "detours"),
    (multiuniversum(at=3, hand="c05 c01", rival={"at": 2, "tools": "c11"}), "tool c01", "ability c05 1 2", "lets_seal"),
    (multiuniversum(at=3, hand="c05 c01", rival={"at": 2, "tools": "c08"}), "ability c05 1 2", "tool c01", "serves"),
    (multiuniversum(**PAID, rival={"at": 1, "tools": "c06"}), "discard c11", "seal c05", "dawdles"),
    (multiuniversum(hand="c02 c04 c06", tools="c11"), "ability c02 3", "move c04 2", "peeks"),
    (
        multiuniversum(**PAID, stacks=[STACKS[0][:1], *STACKS[1:]], rival={"sealed": "black_star"}),
        "seal c05",
        "tool c11",
        "hastens",
    ),
    (A_SWAP_AWAY, "seal c50", "ability c28 2 3", "repeats"),
    (
        multiuniversum(at=3, hand="c05 c41", stacks=TWO_OCEANS, rival={"at": 4, "tools": "c21"}),
        "ability c05 2 4",
        "ability c05 1 5",
        "tempts",
    ),
    (multiuniversum(hand="c01 c11"), "pass", "tool c11", "idles"),
    (multiuniversum(hand="c14 c02", tools="c08", actions_left=2), "tool c14", "ability c02 3", "forfeits"),
    (multiuniversum(hand="c14 c11", actions_left=1), "discard c14", "tool c11", "spends_seal"),
    (multiuniversum(hand="c01 c11"), "search c01", "tool c11", "spends_tool"),
    (multiuniversum(hand="c01 c11", tools="c08"), "tool c01", "tool c11", "clutters"),
    (multiuniversum(hand="c11 c21", stacks=QUARTZ_AND_ISLES), "tool c11", "tool c21", "narrows"),
    (multiuniversum(hand="c04 c01", tools="c11"), "move c04 3", "move c04 2", "strays"),
    (multiuniversum(hand="c04 c01", tools="c11", stacks=NEARLY_OVER), "move c04 3", "move c04 4", "strands"),
    (multiuniversum(hand="c04 c13", tools="c08"), "move c04 2", "tool c13", "walks_off"),
    (multiuniversum(**PAID, stacks=[*STACKS[:3], STACKS[3][1:], STACKS[4]]), "seal c05", "tool c11", "depletes"),
    (multiuniversum(hand="c01 c02 c11"), "search c01", "tool c11", "gambles"),
    (multiuniversum(hand="c01 c02 c11"), "discard c01", "tool c11", "forgoes_tool"),
    (multiuniversum(hand="c04 c01 c02 c11"), "move c04 2", "tool c04", "unequipped"),
    (multiuniversum(hand="c04 c01 c02 c11"), "discard c01", "search c01", "draws_less"),
    (multiuniversum(hand="c04 c01 c02 c11", at=2), "discard c02", "ability c01", "draws_less"),
    (multiuniversum(hand="c04 c01 c02 c11"), "ability c02 1", "tool c04", "no_tool"),
    (multiuniversum(hand="c04 c01 c02 c11"), "tool c04", "move c04 2", "stockpiles"),
    (
        multiuniversum(**TWO_SEALS, sealed="sunken_city"),
        "move c01 3",
        "move c01 1",
        "settles",
    ),
]
WORDS = {
    "endangers": "Lets Water wipe out Fire next turn.",
    "wipes_out_ally": "Wipes out Earth, your own ally, with 5 tokens still to play.",
    "leaves_set": "Leaves Tide Pool to Red, who has its tools and would gain 4 DP in sets with it.",
    "lets_win_board_full": "Lets Water fill the board next turn, and win.",
    "overreaches": "Brings a bronze of Fire within 3 steps of Water, where it is easier to attack.",
    "leaves_gap": "Leaves a gap at e5, through which Wind can spread into Fire's ground.",
    "less_urgent": "Nobody is contesting e3 yet, while Wind can already take e5.",
    "off_the_front": "Nobody is contesting b5 yet, and the fight is at h2.",
    "crowds": "Takes ground from Fire, which has 5 tokens and is left with 1 free cell to grow into.",
    "opens": "Empties e7, where Water can then expand for a point.",
    "wrong_attacker": "Right target, wrong attacker: Maestro would keep Earth's stack on f4.",
    "exposes": "Leaves e4 open to a taller stack of Water.",
    "leaves_standing": "Leaves Wind on h3, from where it can knock Earth off h2.",
    "offers": "Leaves Earth's stack on h2 for Wind to knock off.",
    "unequipped": "Leaves you at Moss Garden, 1 tool short of sealing it.",
    "narrows": "That tool counts towards fewer portals: it is no help with Floating Isles.",
    "stockpiles": "Until it is spent, the Wrench costs you 1 DP.",
    "enters_aside": "From h1, Earth has only 3 cells to grow into.",
    "sacrifices": "The attack costs you your own cell, e4.",
    "trades": "The attack costs Earth 2 tokens as well, for good.",
    "falls_behind": "Compared with the better move, it leaves you 1 cell worse off against your rival.",
    "lags_in_the_tie": "Leaves the tie-break with Water at 2 to 0 in allies' cells, when you could do better.",
    "cramps": "Leaves Fire 6 cells to expand to, not 8.",
    "spends": "Spends a token of your own. You have 4 left for the rest of the game.",
    "stakes_seal": "Leaves a sure seal of Tide Pool to the luck of the draw.",
    "misses_seal": "Misses the chance to seal Tide Pool this turn.",
    "settles": "Leaves you Ash Dunes to seal for 1 DP, where Tide Pool would bring 5, sets included.",
    "lets_seal": "Does not stop Red, who stands at Moss Garden with its tools.",
    "uncovers": "Uncovers a portal of at least 5 DP for Red, who stands there and can pay for it, whichever it is.",
    "serves": "Puts Tide Pool in front of Red, who has its tools.",
    "tempts": "Puts Kraken Trench in front of Red, who is one tool short of its 3 DP.",
    "spends_tool": "Spends your only Wrench card, a tool that you lack for Tide Pool.",
}
