"""Builds the positions that tests start from, through the public interface alone."""

from itertools import chain

import pytest

from game import IllegalMoveError, load_rules
from game.messages import CATALOGUE, LANGUAGES

ELEMENTS = load_rules("elements")
MULTIUNIVERSUM = load_rules("multiuniversum")

# A legal deal: each stack has a portal of one tool, two of two and one of three.
STACKS = (
    ("tide_pool", "sunken_city", "giant_fungi", "black_star"),
    ("moss_garden", "kraken_trench", "magma_forge", "quartz_cave"),
    ("ash_dunes", "walking_wood", "clock_tower", "floating_isles"),
    ("toy_workshop", "twin_suns", "endless_stairs", "titan_graves"),
    ("paper_moon", "neon_hive", "mirror_lake", "frozen_aurora"),
)
NEARLY_OVER = [STACKS[0][:1], [], [], STACKS[3], STACKS[4]]


def elements(seats="fire water", *, turn=None, actions=2, supply=None, dead="", **cells):
    """`elements(e4="fire 3")`: the named stacks on a board, with five tokens in each supply unless told otherwise."""
    seats = seats.split()
    board = {cell: [stack.split()[0], int(stack.split()[1])] for cell, stack in cells.items()}
    if not isinstance(supply, int):
        supplies = dict.fromkeys(ELEMENTS.seats, 5) | (supply or {})
    else:
        supplies = dict.fromkeys(ELEMENTS.seats, supply)
    return ELEMENTS.resume(
        {
            "game": "elements",
            "seats": seats,
            "level": "journeyman",
            "turn": turn or seats[0],
            "actions_left": actions,
            "board": board,
            "supply": supplies,
            "entered": sorted({element for element, _ in board.values()}.union(dead.split())),
        }
    )


def raided(own_tokens=0, foes_tokens=5, **cells):
    """Ice is two empty cells, g4 and g3, from Fire."""
    board = dict.fromkeys(("g2", "f2", "e2"), "fire 1") | {"e5": "lightning 1", "g5": "ice 1", "h5": "ice 3"}
    board |= {"b4": "lightning 3", "c4": "lightning 3", "e8": "water 3", "i4": "ice 3"}
    return elements(supply={"fire": own_tokens, "ice": foes_tokens, "water": 0}, actions=1, **board | cells)


def stacks(state):
    """An Elements board, spelt as `elements` takes it."""
    return {cell: f"{element} {height}" for cell, (element, height) in state.position()["board"].items()}


def multiuniversum(
    seats="yellow red", *, at=1, hand="", tools="", sealed="", rival=None, deck="", discard="", spare="deck", **keys
):
    """The first seat to move with this hand, lab and place, and the same for the next seat in `rival`.

    `deck` names its top cards. Cards not named go under them, or with `spare="hand"` to the rival's hand.
    Sealed portals leave `STACKS`; any other key of a position is taken as it is.
    """
    seats = seats.split()
    position = MULTIUNIVERSUM.start(seats, seed=1).position()
    order = list(position["hands"])
    piles = {key: {seat: [] for seat in order} for key in ("hands", "tools", "sealed")}
    own = {"at": at, "hand": hand, "tools": tools, "sealed": sealed}
    for seat, has in zip(order, (own, rival or {}), strict=False):
        position["pawns"][seat] = has.get("at", position["pawns"][seat])
        for key, word in (("hands", "hand"), ("tools", "tools"), ("sealed", "sealed")):
            piles[key][seat] = has.get(word, "").split()
    gone = set(chain(*piles["sealed"].values()))
    position |= piles | {
        "deck": deck.split(),
        "discard": discard.split(),
        "stacks": [[portal for portal in stack if portal not in gone] for stack in STACKS],
    }
    del position["remembered"]
    position |= keys
    named = set(cards_in(position))
    unnamed = [card for card in reversed(MULTIUNIVERSUM.cards) if card not in named]
    (position["deck"] if spare == "deck" else position["hands"][order[1]]).extend(unnamed)
    return MULTIUNIVERSUM.resume(position)


def cards_in(position):
    piles = [position[key] for key in ("deck", "discard", "played", "spent")]
    return list(chain(*piles, *position["hands"].values(), *position["tools"].values()))


def play(state, *moves):
    for move in moves:
        state = state.play(move)
    return state


def legal(state):
    return {str(move) for move in state.legal_moves()}


def refusal(state, move):
    """The last word of the key of the rule that refuses a move. Its text must read in both languages."""
    before = state.position()
    with pytest.raises(IllegalMoveError) as caught:
        state.play(move)
    assert state.position() == before
    said = {CATALOGUE.say(caught.value.reason, language) for language in LANGUAGES}
    assert len(said) == len(LANGUAGES)
    reason = caught.value.reason
    return reason.values.get("reason", reason).key.rpartition(".")[2]


def turn_of(state, seat):
    return ELEMENTS.resume(state.position() | {"turn": seat, "actions_left": 2})


def turn_ends(state):
    """By brute force, every state in which the present turn can end."""
    if state.turn is None:
        yield state
    for move in state.legal_moves():
        after = state.play(move)
        yield from turn_ends(after) if after.turn == state.turn else [after]
