"""A turn as its player knows it: the lean form of the rules that the planner searches.

Nothing in here is random. A step that draws cards or uncovers a portal leaves a *blind* node, which says only that
something unknown is coming; `luck.py` can then imagine what.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from operator import ge, sub
from typing import NamedTuple

from game.multiuniversum.actions import ABILITY_DRAWS, ABILITY_DROPS, SEARCH_DRAWS
from game.multiuniversum.ai.chart import Ability, Action, Bits, Chart, Counts, members

HIDDEN = -1  # a portal that the player cannot place
NOWHERE = -1
MOST_RECYCLABLE = 50  # from a larger pile, one card of each sort will do

Stack = tuple[int, ...]  # top first


class Buried(NamedTuple):
    """What the hidden portals of a stack can be: some known by name, the rest only by how many tools they need."""

    named: tuple[int, ...]
    costs: tuple[int, ...]


class Board(NamedTuple):
    stacks: tuple[Stack, ...]
    buried: tuple[Buried, ...]
    sealed: Bits  # by the player

    def restacked(self, changed: dict[int, Stack]) -> "Board":
        stacks = tuple(changed.get(place, stack) for place, stack in enumerate(self.stacks))
        return Board(stacks, self.buried, self.sealed)


class Node(NamedTuple):
    board: Board
    lab: Counts
    hand: Bits
    pile: Bits
    played: Bits
    place: int
    actions: int
    deck: int  # how many cards it holds
    keeps: int = 0
    drops: int = 0
    draws: int = 0  # cards on their way to the hand
    ordering: int = NOWHERE  # the stack that the player has to put in order

    def is_done(self) -> bool:
        return not (self.actions or self.keeps or self.drops) and self.ordering == NOWHERE

    def hides_a_portal(self) -> bool:
        """Whether a portal that the player is about to see is still hidden."""
        stacks = self.board.stacks
        if self.ordering != NOWHERE:
            return HIDDEN in stacks[self.ordering]
        return any(stack and stack[0] == HIDDEN for stack in stacks)

    def is_blind(self) -> bool:
        return bool(self.draws) or self.hides_a_portal()


class Rival(NamedTuple):
    place: int
    hand_size: int
    sealed: Bits
    known: Bits  # the cards that it was seen to recycle
    lab: Counts


class Setting(NamedTuple):
    """What stays the same throughout a turn."""

    chart: Chart
    rivals: tuple[Rival, ...]  # in the order of play
    sealed: Bits  # by the player, before the search began
    unseen: Bits  # cards in the deck or hidden in a rival's hand
    automaton_draws: int  # 0 unless the rival is the automaton
    turns_left: int  # until the game ends for want of a seal, this turn included


# The kind of move, its card (-1 for none), and what it chooses: places, a card to take, or the two top portals.
Step = tuple[str, int, tuple[int, ...]]
Branch = tuple[Step, Node]


def branches(chart: Chart, node: Node) -> list[Branch]:
    """Every step from a node that is neither blind nor done, with where it leads."""
    if node.ordering != NOWHERE:
        found = _orders(node)
    elif node.drops:
        found = _drops(node)
    else:
        found = _actions(chart, node) if node.actions else _keeps(chart, node)
    return [(step, child if child.actions else _cleared(child)) for step, child in found]


def after_step(chart: Chart, node: Node, step: Step) -> Node:
    """Where any legal step leads, also the recycling of a card that `branches` passes over in a large pile."""
    kind, _, choice = step
    others = node.pile ^ 1 << choice[0] if kind == "recycle" else 0
    child = dict(branches(chart, node._replace(pile=node.pile ^ others)))[step]
    return child._replace(pile=child.pile | others)


def _cleared(node: Node) -> Node:
    """Played cards go to the pile when the turn is done."""
    if not node.is_done():
        return node
    return Node(node.board, node.lab, node.hand, node.pile | node.played, 0, node.place, 0, node.deck, 0, 0, node.draws)


def _with_tool(lab: Counts, tool: int) -> Counts:
    return (*lab[:tool], lab[tool] + 1, *lab[tool + 1 :])


def _actions(chart: Chart, node: Node) -> Iterator[Branch]:
    # The search spends its time here, and `_replace` is several times slower than building a node anew.
    board, lab, hand, pile, played, place, actions, deck, keeps = node[:9]
    left = actions - 1
    for card in members(hand):
        rest, used = hand ^ 1 << card, played | 1 << card
        equipped = _with_tool(lab, chart.tools[card])
        yield ("tool", card, ()), Node(board, equipped, rest, pile, played, place, left, deck, keeps)
        yield ("discard", card, ()), Node(board, lab, rest, pile | 1 << card, played, place, left, deck, keeps, 0, 1)
        action = chart.rows[card][place]
        if action is Action.RECYCLE:
            for taken in _recyclable(chart, pile, place):
                child = Node(board, lab, rest | 1 << taken, pile ^ 1 << taken, used, place, left, deck, keeps)
                yield ("recycle", card, (taken,)), child
        elif action is Action.MOVE:
            for there in range(len(board.stacks)):
                if there != place:
                    yield ("move", card, (there,)), Node(board, lab, rest, pile, used, there, left, deck, keeps)
        else:
            yield from _other_plays(chart, Node(board, lab, rest, pile, used, place, left, deck, keeps), card)
    yield ("pass", -1, ()), Node(board, lab, hand, pile, played, place, 0, deck, keeps)


def _recyclable(chart: Chart, pile: Bits, place: int) -> Sequence[int]:
    if pile.bit_count() <= MOST_RECYCLABLE:
        return members(pile)
    sorts = (pile & tool & action for action in reversed(chart.with_action[place]) for tool in chart.with_tool)
    return [cards.bit_length() - 1 for cards in sorts if cards][:MOST_RECYCLABLE]


def _other_plays(chart: Chart, node: Node, card: int) -> Iterator[Branch]:
    """Search, ability or seal. `node` has already paid the card and the action."""
    action, stack = chart.rows[card][node.place], node.board.stacks[node.place]
    if action is Action.SEARCH:
        yield ("search", card, ()), node._replace(draws=SEARCH_DRAWS)
    elif action is Action.ABILITY:
        for places, child in _abilities(chart.abilities[node.place], node):
            yield ("ability", card, places), child
    elif stack and all(map(ge, node.lab, chart.needs[stack[0]])):
        board = node.board.restacked({node.place: stack[1:]})._replace(sealed=node.board.sealed | 1 << stack[0])
        yield ("seal", card, ()), node._replace(board=board, lab=tuple(map(sub, node.lab, chart.needs[stack[0]])))


def _abilities(ability: Ability, node: Node) -> Iterator[tuple[tuple[int, ...], Node]]:
    stacks = {place: stack for place, stack in enumerate(node.board.stacks) if stack}
    match ability:
        case Ability.REORDER:
            yield from (((place,), node._replace(ordering=place)) for place in stacks if len(stacks[place]) > 1)
        case Ability.DRAW:
            yield (), node._replace(draws=ABILITY_DRAWS, drops=ABILITY_DROPS)
        case Ability.SWAP:
            for (here, one), (there, other) in combinations(stacks.items(), 2):
                board = node.board.restacked({here: other[:1] + one[1:], there: one[:1] + other[1:]})
                yield (here, there), Node(board, *node[1:])
        case Ability.ROTATE:
            board = node.board.restacked({place: stack[1:] + stack[:1] for place, stack in stacks.items()})
            yield (), node._replace(board=board)
        case Ability.KEEP:
            yield (), node._replace(keeps=node.keeps + 1)


def _orders(node: Node) -> Iterator[Branch]:
    """The network looks two portals deep, so the rest stay as they lie."""
    stack = node.board.stacks[node.ordering]
    for pair in permutations(stack, 2):
        board = node.board.restacked({node.ordering: (*pair, *(portal for portal in stack if portal not in pair))})
        yield ("order", -1, pair), node._replace(board=board, ordering=NOWHERE)


def _drops(node: Node) -> Iterator[Branch]:
    for card in members(node.hand):
        rest = node.hand ^ 1 << card
        yield ("drop", card, ()), node._replace(hand=rest, pile=node.pile | 1 << card, drops=rest and node.drops - 1)


def _keeps(chart: Chart, node: Node) -> Iterator[Branch]:
    for card in members(node.played):
        lab = _with_tool(node.lab, chart.tools[card])
        yield ("keep", card, ()), node._replace(lab=lab, played=node.played ^ 1 << card, keeps=node.keeps - 1)


def is_over(setting: Setting, node: Node) -> bool:
    if node.board.sealed != setting.sealed:
        return node.board.stacks.count(()) >= setting.chart.empty_stacks
    return setting.turns_left <= 1 and node.is_done()


class Standing(NamedTuple):
    score: int
    portals: int  # breaks a tie


def standing(chart: Chart, stacks: tuple[Stack, ...], sealed: Bits, unused_tools: int) -> Standing:
    """How a seat would stand if the game ended now."""
    if chart.deadly:
        for stack in stacks:
            if stack and stack[0] != HIDDEN:
                sealed &= ~chart.kin[chart.dimensions[stack[0]]]
    return Standing(chart.banked(sealed) + chart.unused_tool * unused_tools, sealed.bit_count())


def rival_standings(setting: Setting, stacks: tuple[Stack, ...]) -> list[Standing]:
    return [
        standing(setting.chart, stacks, rival.sealed, 0 if setting.automaton_draws else sum(rival.lab))
        for rival in setting.rivals
    ]
