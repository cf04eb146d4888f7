"""The rulebook's examples for Elements, played out by the rules in force."""

from collections.abc import Mapping
from typing import NamedTuple

from game.elements import actions, legal, moves
from game.elements.board import Axial
from game.elements.moves import ElementsMove
from game.elements.rules import ElementsRules
from game.elements.table import BRONZE, GOLD, SILVER, ElementsTable, Stack

# The board's centre and the cells round it. Every board has them.
MIDDLE, UP, DOWN = (0, 0), (0, -1), (0, 1)
UP_LEFT, DOWN_LEFT, UP_RIGHT, DOWN_RIGHT = (-1, 0), (-1, 1), (1, -1), (1, 0)


class Example(NamedTuple):
    before: ElementsTable
    move: ElementsMove
    after: ElementsTable
    focus: tuple[float, float]  # where its pictures centre, in axial coordinates


def duel(rules: ElementsRules) -> tuple[str, str]:
    """The two players of every example, who sit opposite."""
    return rules.seats[0], rules.seats[len(rules.seats) // 2]


def table_of(rules: ElementsRules, stacks: Mapping[Axial, Stack]) -> ElementsTable:
    """The first player is to move, with a token of each element to spend."""
    seats, board = duel(rules), {rules.board.name(cell): stack for cell, stack in stacks.items()}
    entered, supply = frozenset(stack.element for stack in board.values()), dict.fromkeys(rules.seats, 1)
    return ElementsTable(rules, seats, seats, next(iter(rules.levels)), seats[0], 1, board, supply, entered)


def examples(rules: ElementsRules) -> dict[str, Example]:
    """Those whose move is legal."""
    (own, rival), name, by_home = duel(rules), rules.board.name, (0, 1 - rules.board.radius)
    bronze, foe, strike = Stack(own, BRONZE), Stack(rival, BRONZE), moves.attack(name(MIDDLE), name(DOWN_RIGHT))
    plans: dict[str, tuple[dict[Axial, Stack], ElementsMove]] = {
        "place": ({}, moves.put(own, name(by_home))),
        "expand": ({UP_LEFT: bronze, UP: bronze, DOWN_RIGHT: foe}, moves.put(own, name(MIDDLE))),
        "build": ({UP_LEFT: bronze, MIDDLE: bronze, DOWN_RIGHT: foe}, moves.build(name(MIDDLE))),
        "attack": ({MIDDLE: Stack(own, GOLD), DOWN_RIGHT: foe, DOWN: foe}, strike),
        "death": ({UP_LEFT: bronze, MIDDLE: Stack(own, SILVER), DOWN_RIGHT: foe}, strike),
    }
    found = {}
    for key, (stacks, move) in plans.items():
        table = table_of(rules, stacks)
        if move in legal.legal_moves(table):
            found[key] = Example(table, move, actions.after(table, move), by_home if key == "place" else MIDDLE)
    return found


def final_table(rules: ElementsRules) -> ElementsTable:
    """A finished game in which the player with fewer tokens on the board holds more cells."""
    (own, rival), ally = duel(rules), rules.seats[1]
    stacks = dict.fromkeys([(0, -2), (-1, -1), (1, -2), UP, UP_LEFT, (-2, 0), MIDDLE], Stack(own, BRONZE))
    stacks |= dict.fromkeys([(0, 2), (-1, 2), (1, 1)], Stack(rival, BRONZE))
    stacks |= {DOWN: Stack(rival, GOLD), DOWN_LEFT: Stack(rival, GOLD)}
    stacks |= dict.fromkeys([UP_RIGHT, (2, -2), (2, -1)], Stack(ally, BRONZE))
    return table_of(rules, stacks)._replace(turn=None, actions_left=0, finalists=(own, rival))
