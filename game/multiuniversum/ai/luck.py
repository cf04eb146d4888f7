"""Imagines what a blind node will turn out to be, from what the player knows and nothing else."""

from collections.abc import Iterator
from itertools import chain, cycle
from random import Random

from game.chance import shuffled
from game.multiuniversum.ai.chart import members
from game.multiuniversum.ai.turn import HIDDEN, NOWHERE, Board, Buried, Node, Setting

Luck = tuple[float, ...]  # numbers from 0 to 1, one for each unknown card or portal
UNKNOWNS = 6


def spread_luck(count: int, rng: Random) -> list[Luck]:
    """So many lucks, in which each unknown covers its range evenly (a Latin hypercube): few are then enough."""
    offsets = [rng.random() for _ in range(UNKNOWNS)]
    columns = [shuffled(((stratum + offset) / count for stratum in range(count)), rng) for offset in offsets]
    return list(zip(*columns, strict=True))


def can_imagine(node: Node) -> bool:
    """Whether imagining can tell more than the network does. A draw that reshuffles the pile is left to it."""
    return node.hides_a_portal() or (0 < node.draws < node.deck and not node.is_done())


def imagined(setting: Setting, node: Node, luck: Luck) -> Node:
    numbers = cycle(luck)
    if node.draws:
        return _drawn(setting, node, numbers)
    board = node.board
    for place, stack in enumerate(board.stacks):
        looked_at = stack if place == node.ordering else stack[:1] if node.ordering == NOWHERE else ()
        for depth, portal in enumerate(looked_at):
            if portal == HIDDEN:
                board = _uncovered(setting, board, place, depth, next(numbers))
    return node._replace(board=board)


def _drawn(setting: Setting, node: Node, numbers: Iterator[float]) -> Node:
    # Sorted by what they do here, so that evenly spread numbers draw each action in its true share.
    rows = setting.chart.rows
    unseen, hand = sorted(members(setting.unseen), key=lambda card: rows[card][node.place]), node.hand
    for _ in range(node.draws):
        hand |= 1 << unseen.pop(int(next(numbers) * len(unseen)))
    return node._replace(hand=hand, draws=0, deck=node.deck - node.draws)


def _uncovered(setting: Setting, board: Board, place: int, depth: int, number: float) -> Board:
    stack, (named, costs) = board.stacks[place], board.buried[place]
    slot = number * stack.count(HIDDEN)
    if slot < len(named):
        portal = named[int(slot)]
        left = Buried(tuple(other for other in named if other != portal), costs)
    else:
        # In the short game there is one more cost than there are portals, for the one that left the game.
        index, rest = divmod((slot - len(named)) / (stack.count(HIDDEN) - len(named)) * len(costs), 1)
        alike = _unlocated(setting, board, costs[int(index)])
        portal = alike[int(rest * len(alike))]
        left = Buried(named, costs[: int(index)] + costs[int(index) + 1 :])
    board = board.restacked({place: (*stack[:depth], portal, *stack[depth + 1 :])})
    return board._replace(buried=(*board.buried[:place], left, *board.buried[place + 1 :]))


def _unlocated(setting: Setting, board: Board, cost: int) -> list[int]:
    """The portals of this cost whose stack the player does not know."""
    located = set(chain(members(board.sealed), *board.stacks, *(buried.named for buried in board.buried)))
    located.update(*(members(rival.sealed) for rival in setting.rivals))
    return [portal for portal, needed in enumerate(setting.chart.costs) if needed == cost and portal not in located]
