"""Every reason of Elements is checked against the engine, by brute force where it looks ahead."""

from functools import cache
from random import Random

import pytest

from game.coach.puzzles import load_puzzles
from game.elements.coach.foresight import wipe_outs
from game.elements.coach.ground import prospect
from tests.claims import claims, kinds_in_catalogue, random_games, spread
from tests.positions import ELEMENTS, elements, legal, play, raided, stacks, turn_ends, turn_of
from tools.find_puzzles.elements import Brawler

TABLES = [(seats, {}) for seats in ("fire water", "fire ice", "fire earth", "fire ice wind", "earth wind")]
LOOKING_AHEAD = {"saves", "saves_ally", "prepares_save", "threatens"}


@cache
def said():
    rng = Random(1)
    states = list(
        random_games(ELEMENTS, TABLES, rng, lambda s, rng: Brawler(ELEMENTS, rng.randrange(99)).choose(s.view(s.turn)))
    )
    moves = [
        (state, move) for state in states for move in rng.sample(state.legal_moves(), min(5, len(state.legal_moves())))
    ]
    for puzzle in load_puzzles("elements"):
        start = ELEMENTS.resume(puzzle.position)
        moves += [
            (play(start, *puzzle.solution[:done]), ELEMENTS.parse(move)) for done, move in enumerate(puzzle.solution)
        ]
    for state in (
        elements("fire ice wind", e4="fire 1", e5="ice 2", d5="lightning 1", b8="wind 1", supply=0),
        elements("fire ice wind", e4="fire 2", e5="ice 1", b8="wind 1", supply=0),
        elements("fire ice wind", e4="fire 1", e5="ice 1", b8="wind 1", supply=1),
        elements(e4="fire 1", e5="water 1", e6="water 1", supply=2),
        elements("fire earth water", e2="fire 1", g4="earth 1", e5="water 1", e6="water 1"),
        elements("fire earth water", e2="fire 1", e3="fire 1", d3="fire 1", h2="earth 1", e8="water 1"),
        elements("fire earth water", e2="fire 3", e4="fire 1", f4="earth 1", h2="earth 3", e6="water 1", e8="water 3"),
        elements(
            e2="fire 3", e3="lightning 1", e8="water 3", actions=1, **dict.fromkeys(("d2", "d3", "f1", "f2"), "earth 1")
        ),
        raided(),
        elements(e2="fire 3", e8="water 3", h4="earth 1", h6="earth 1", h5="earth 1"),
        elements("fire earth", e2="fire 3", h4="earth 1"),
        elements(
            "fire earth water",
            e2="fire 1",
            h2="earth 1",
            g3="earth 1",
            e8="water 3",
            e7="water 3",
            e6="water 3",
            d7="water 3",
        ),
        elements(**dict.fromkeys(set(ELEMENTS.board.cells) - {"e4", "e5"}, "fire 3") | {"e8": "water 3"}),
        elements(e2="fire 3", g3="earth 3", h3="earth 1", g4="wind 2", b8="wind 3", a8="wind 3", e8="water 3"),
        elements("fire ice", e2="fire 3", h5="ice 3", d6="lightning 1", e6="earth 1"),
    ):
        moves += [(state, move) for move in state.legal_moves()]
    return claims(moves, ELEMENTS.elements.values())


def cells(state, element):
    return [cell for cell, stack in stacks(state).items() if stack.startswith(element)]


def allied(state, seat):
    return sum(stack.split()[0] in state.rules.allies(seat) for stack in stacks(state).values())


def level_with(c):
    return [one for one, cells in c.before.scores().items() if one != c.seat and cells == c.before.scores()[c.seat]]


def gained(claim, element):
    return len(cells(claim.after, element)) - len(cells(claim.before, element))


def supply(state, element):
    return state.position()["supply"][element]


def height(state, cell):
    return state.position()["board"][cell][1]


def can_kill(state, seat, victim):
    return any(not cells(end, victim) for end in turn_ends(turn_of(state, seat)))


def attackers_of_own(state, seat, cell):
    then = state.play(f"{seat}@{cell}")
    replies = [move for rival in then.still_in() if rival != seat for move in turn_of(then, rival).legal_moves()]
    return {then.position()["board"][move.cell][0] for move in replies if move.target == cell}


def is_safe(state, seat):
    return not any(can_kill(state, rival, seat) for rival in state.still_in() if rival != seat)


def room(state, element):
    sources = cells(state, element) if element in state.position()["entered"] else [ELEMENTS.homes[element]]
    free = {near for cell in sources for near in ELEMENTS.neighbours(cell)} - set(stacks(state))
    return free if supply(state, element) else set()


def land(state, element):
    found = room(state, element)
    for _ in ELEMENTS.board.cells:
        found = found.union(*map(ELEMENTS.neighbours, found)) - set(stacks(state))
    return found


def unshared_land(state, seat):
    foes = set(state.still_in()) - {seat} | set(ELEMENTS.seats) - set(ELEMENTS.controlled(seat))
    played = {one for player in state.still_in() for one in ELEMENTS.controlled(player)}
    return land(state, seat).difference(*(land(state, foe) for foe in foes & played))


def steps_apart(state, element, other):
    reached, steps = set(cells(state, element)), 0
    while reached.isdisjoint(cells(state, other)):
        walls = set(state.position()["board"]) - set(cells(state, other))
        reached, steps = reached | (set().union(*map(ELEMENTS.neighbours, reached)) - walls), steps + 1
        assert steps < len(ELEMENTS.board.cells)
    return steps


def comes_near(c):
    is_nearer = steps_apart(c.before, c.element, c.other) > steps_apart(c.after, c.element, c.other) == c.count <= 3
    return is_nearer and supply(c.after, c.element) >= c.count - 1


def strike(claim, cell, target):
    """The stacks after an attack that the hint says is now possible."""
    return stacks(turn_of(claim.after, claim.seat).play(f"{cell}x{target}"))


def is_ally(claim):
    return claim.element in ELEMENTS.allies(claim.seat) and claim.move.element == claim.element


def is_rivals(claim):
    spent = supply(claim.before, claim.element) - 1 == claim.count == supply(claim.after, claim.element)
    return spent and claim.element != claim.seat and claim.element in claim.before.order


TRUE_IF = {
    "wins": lambda c: c.after.result().winners == {c.seat},
    "puts_out": lambda c: c.other in set(c.before.still_in()) - set(c.after.still_in()),
    "prepares_win": lambda c: c.after.play(f"{c.cell}x{c.target}").result().winners == {c.seat},
    "prepares_filling": lambda c: any(
        end.turn is None and (end.result().winners, end.result().ending) == ({c.seat}, "board_full")
        for end in turn_ends(c.after)
    ),
    "prepares_out": lambda c: c.other not in c.after.play(f"{c.cell}x{c.target}").still_in(),
    "saves": lambda c: can_kill(c.before, c.rival, c.seat) and is_safe(c.after, c.seat),
    "saves_ally": lambda c: (
        c.element in ELEMENTS.allies(c.seat)
        and can_kill(c.before, c.rival, c.element)
        and not can_kill(c.after, c.rival, c.element)
    ),
    "prepares_save": lambda c: (
        can_kill(c.after, c.rival, c.seat) and any(is_safe(end, c.seat) for end in turn_ends(c.after) if end.turn)
    ),
    "kills": lambda c: cells(c.before, c.other) and not cells(c.after, c.other),
    "prepares_kill": lambda c: cells(c.after, c.other) and not cells(c.after.play(f"{c.cell}x{c.target}"), c.other),
    "threatens": lambda c: len(cells(c.after, c.other)) == c.count and can_kill(c.after, c.seat, c.other),
    "enters": lambda c: (
        not cells(c.before, c.seat)
        and len(room(c.after, c.seat)) == c.count
        and c.is_narrow == any(len(room(c.before.play(move), c.seat)) > c.count for move in c.before.legal_moves())
    ),
    "scores_first": lambda c: gained(c, c.seat) == 1 and c.move.cell in room(c.before, c.other),
    "scores_and_opens": lambda c: (
        gained(c, c.seat) == 1 and len(room(c.after, c.seat) - room(c.before, c.seat)) == c.count
    ),
    "scores": lambda c: c.before.scores()[c.seat] + 1 == c.after.scores()[c.seat] == c.count,
    "scores_alone": lambda c: (
        c.before.scores()[c.seat] + 1 == c.after.scores()[c.seat] == c.count
        and not any(room(c.after, rival) for rival in c.after.still_in() if rival != c.seat)
    ),
    "diverts": lambda c: (
        gained(c, c.element) == 1
        and c.cell == c.move.cell in room(c.before, c.other)
        and c.seat not in (c.element, c.other)
        and c.before.scores()[c.other] > c.before.scores()[c.element]
    ),
    "stands_in": lambda c: (
        gained(c, c.element) == 1 and c.move.cell == c.cell and c.other in attackers_of_own(c.before, c.seat, c.cell)
    ),
    "feeds": lambda c: (
        gained(c, c.element) == 1 and c.after.scores()[c.seat] - c.after.scores()[c.element] == c.count > 0
    ),
    "sends": lambda c: (
        gained(c, c.element) == 1
        and c.other in ELEMENTS.prey[c.element]
        and c.after.scores()[c.other] > max(c.after.scores()[one] for one in (c.seat, c.element))
    ),
    "steers": lambda c: (
        c.element in set(c.before.still_in()) - {c.seat}
        and gained(c, c.element) == supply(c.before, c.element) - supply(c.after, c.element) == 1
    ),
    "walls": lambda c: is_ally(c) and c.move.cell in room(c.before, c.other) and c.other in ELEMENTS.allies(c.element),
    "closes_in": lambda c: c.target in cells(c.after, c.other) and strike(c, c.move.cell, c.target) != stacks(c.after),
    "locks_out": lambda c: not cells(c.after, c.other) and set(room(c.before, c.other)) == {c.move.cell},
    "bars_entry": lambda c: (
        gained(c, c.element) == 1 and not cells(c.after, c.other) and len(room(c.before, c.other)) == c.count + 1 > 1
    ),
    "blocks": lambda c: is_ally(c) and c.move.cell in room(c.before, c.other),
    "claims": lambda c: (
        is_ally(c) and not cells(c.before, c.element) and c.rival != c.seat and c.element in ELEMENTS.allies(c.rival)
    ),
    "sets_out": lambda c: (
        is_ally(c)
        and not cells(c.before, c.element)
        and c.other not in ELEMENTS.controlled(c.element)
        and steps_apart(c.after, c.element, c.other) == c.count <= supply(c.after, c.element) + 1
    ),
    "brings_in": lambda c: is_ally(c) and not cells(c.before, c.element) and cells(c.after, c.element),
    "approaches": lambda c: comes_near(c) and room(c.after, c.other) and supply(c.after, c.other) > 2,
    "stalks": lambda c: comes_near(c) and not room(c.after, c.other) and c.other not in ELEMENTS.allies(c.element),
    "ally_opens": lambda c: (
        is_ally(c)
        and supply(c.after, c.seat) == supply(c.before, c.seat)
        and len(room(c.after, c.element) - room(c.before, c.element)) == c.count
    ),
    "tie_break": lambda c: is_ally(c) and supply(c.after, c.seat) == supply(c.before, c.seat),
    "wastes": lambda c: is_rivals(c) and gained(c, c.element) == 0,
    "outgrows": lambda c: (
        c.target in cells(c.after, c.other)
        and strike(c, c.move.cell, c.target)[c.target].split()[0] == stacks(c.after)[c.move.cell].split()[0]
    ),
    "gold": lambda c: height(c.after, c.cell) == 3,
    "braces": lambda c: (
        stacks(c.after)[c.target] == f"{c.other} 1"
        and any(c.other in ELEMENTS.controlled(rival) for rival in c.after.still_in() if rival != c.seat)
        and c.target in ELEMENTS.neighbours(c.move.cell)
        and height(c.after, c.move.cell) == 2
    ),
    "arms": lambda c: f"{c.cell}x{c.target}" in legal(c.after) and c.target in cells(c.after, c.other),
    "uses_up": lambda c: all(
        near in stacks(c.after)
        and stacks(c.after)[c.cell].split()[0] not in ELEMENTS.prey[stacks(c.after)[near].split()[0]]
        for near in ELEMENTS.neighbours(c.cell)
    ),
    "prepares_gold": lambda c: height(turn_of(c.after, c.seat).play(f"+{c.cell}"), c.cell) == 3,
    "silver": lambda c: height(c.after, c.cell) == 2,
    "splits": lambda c: (gained(c, c.element), gained(c, c.other)) == (1, -1),
    "captures": lambda c: (
        c.target in cells(c.after, c.element) and (gained(c, c.element), gained(c, c.other)) == (0, -1)
    ),
    "softens": lambda c: c.target not in cells(c.after.play(f"{c.cell}x{c.target}"), c.other),
    "weakens": lambda c: gained(c, c.element) == -1 and stacks(c.after)[c.target] == f"{c.other} 1",
    "spends_rival": lambda c: c.element in set(c.before.still_in()) - {c.seat} and gained(c, c.element) == -1,
    "ally_trades": lambda c: (gained(c, c.seat), gained(c, c.element), gained(c, c.other)) == (0, -1, -1),
    "clears": lambda c: (
        not stacks(c.before)[c.cell].startswith(c.element) and f"{c.element}@{c.cell}" in legal(c.after)
    ),
    "pushes_back": lambda c: (
        c.move.cell not in stacks(c.after)
        and gained(c, c.other) == -1
        and len(room(c.before, c.other)) - len(room(c.after, c.other)) == c.count > 1
    ),
    "fences": lambda c: (
        c.element == c.seat != c.other and len(unshared_land(c.after, c.seat) & land(c.before, c.other)) == c.count > 4
    ),
    "guards": lambda c: (
        supply(c.before, c.seat) == 0
        and 1 < steps_apart(c.before, c.other, c.seat) <= supply(c.before, c.other) == c.count
        and (c.move.cell in land(c.before, c.other) if c.bars else c.other in ELEMENTS.prey[c.move.element])
    ),
    "disarms": lambda c: (
        c.target in cells(c.after, c.element)
        and c.cell in ELEMENTS.neighbours(c.target)
        and height(c.before, c.cell) <= height(c.before, c.target)
        and stacks(c.before)[c.cell].split()[0] in ELEMENTS.prey[c.other]
    ),
    "makes_room": lambda c: (
        gained(c, c.seat) == 0
        and (len(land(c.before, c.seat)), len(land(c.after, c.seat))) == (c.instead, c.count)
        and c.instead < min(c.count, c.tokens)
        and c.tokens == supply(c.after, c.seat)
    ),
    "trades": lambda c: (gained(c, c.element), gained(c, c.other), gained(c, c.seat)) == (-1, -1, 0),
    "tips_the_tie": lambda c: (
        c.after.scores()[c.seat] == c.after.scores()[c.rival] == max(c.after.scores().values())
        and (c.own, c.theirs) == (allied(c.after, c.seat), allied(c.after, c.rival))
        and c.own - c.theirs > allied(c.before, c.seat) - max(allied(c.before, one) for one in level_with(c))
        and c.own - c.theirs > allied(c.before, c.seat) - allied(c.before, c.rival)
    ),
    "gives_a_cell": lambda c: (gained(c, c.seat), gained(c, c.other)) == (-1, -1),
    "outlasts": lambda c: (
        (gained(c, c.seat), gained(c, c.other)) == (-1, -1)
        and prospect(c.after.table, c.seat) > prospect(c.after.table, c.other)
    ),
    "passes": lambda c: c.move.kind == "pass" and c.after.scores()[c.seat] == c.count,
}


def test_every_kind_of_reason_is_checked():
    assert set(TRUE_IF) == kinds_in_catalogue("elements.hint.") == set(said())


@pytest.mark.parametrize("kind", TRUE_IF)
def test_a_reason_is_true(kind):
    for claim in spread(said()[kind], 3 if kind in LOOKING_AHEAD else 100):
        assert TRUE_IF[kind](claim), claim


def test_the_quick_search_for_kills_finds_all_that_brute_force_does():
    rng, kills = Random(2), 0
    patch = ["e5", *ELEMENTS.neighbours("e5"), "e3", "f3", "g4", "d7", "c6"]
    for _ in range(60):
        board = {cell: f"{rng.choice(ELEMENTS.seats)} {rng.randint(1, 3)}" for cell in rng.sample(patch, 8)}
        supplies = {element: rng.choice([0, 0, 1, 2]) for element in ELEMENTS.seats}
        state = elements(rng.choice(["fire water", "fire earth"]), supply=supplies, **{"e2": "fire 1"} | board)
        ends = [end.table for end in turn_ends(state)]
        for victim in state.position()["entered"]:
            dies = any(not end.cells_of(victim) for end in ends)
            assert any(wipe_outs(state.table, victim)) == dies, (state.position(), victim)
            kills += dies
    assert kills > 40


@pytest.mark.parametrize(("following", "is_named"), [("fire@e4", True), ("+e2", False)])
def test_a_reason_names_a_next_step_only_if_it_would_be_advised(following, is_named):
    state = elements(e2="fire 1", e3="fire 1", d4="lightning 1", e4="ice 1", h6="ice 1", b5="lightning 1", e8="water 1")
    reason = ELEMENTS.coach().reason(state.view("fire"), ELEMENTS.parse("d4xe4"), lambda _: ELEMENTS.parse(following))
    assert (str(reason) == "Clears e4, where Fire can then expand.") == is_named


def test_an_ally_is_not_said_to_be_ready_for_an_attack_that_another_stack_makes_next():
    state = elements(e4="fire 1", e5="water 1", e8="water 1", e2="fire 3", g3="earth 1", h2="earth 3")
    view, move = state.view("fire"), ELEMENTS.parse("earth@f4")
    keys = [ELEMENTS.coach().reason(view, move, lambda _, m=m: ELEMENTS.parse(m)).key for m in ("f4xe5", "e4xe5")]
    assert [key.endswith((".lines_up", ".closes_in")) for key in keys] == [True, False]


@pytest.mark.parametrize("tokens", [0, 3])
def test_only_tokens_that_exist_are_said_to_be_spared(tokens):
    supplies = dict.fromkeys(ELEMENTS.seats, 5) | {"fire": tokens}
    view = elements(e2="fire 1", e8="water 1", h2="earth 1", supply=supplies).view("fire")
    told = str(ELEMENTS.coach().reason(view, ELEMENTS.parse("earth@h3")))
    assert told.startswith("Spares your own tokens" if tokens else "Puts ")


def test_an_ally_that_no_rival_commands_is_no_threat_to_brace_against():
    view = elements(e2="fire 3", e8="water 3", d6="lightning 1", e6="earth 1").view("fire")
    assert ELEMENTS.coach().reason(view, ELEMENTS.parse("+d6")).key == "elements.hint.prepares_gold"
    assert str(ELEMENTS.coach().caveat(view, ELEMENTS.parse("d6xe6"))).startswith("Earth is on your side")


@pytest.mark.parametrize("target", ["e5", "f4"])
def test_a_build_names_the_stack_that_the_next_hint_attacks(target):
    view = elements(e2="fire 3", e4="fire 1", e5="wind 1", f4="wind 1", e8="water 1", b8="wind 1").view("fire")
    reason = ELEMENTS.coach().reason(view, ELEMENTS.parse("+e4"), lambda _: ELEMENTS.parse(f"e4x{target}"))
    assert f"stack on {target}" in str(reason)


def test_a_build_is_not_said_to_aim_at_a_lower_stack_if_the_next_hint_attacks_an_equal():
    view = elements(e2="fire 3", e4="fire 1", e5="wind 1", f4="wind 2", e8="water 1", b8="wind 1").view("fire")
    reason = ELEMENTS.coach().reason(view, ELEMENTS.parse("+e4"), lambda _: ELEMENTS.parse("e4xf4"))
    assert reason.key == "elements.hint.arms" and reason.values["target"] == "f4"
