"""What the network sees of a node: a row of numbers for each place, and one for the table as a whole.

No number names a card, a portal or a tool, so the same weights serve edited definitions. Each is scaled to lie near
0 to 1. The *leader* is the rival with the most points banked. The trainer has a twin of this file in C++.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import cache
from itertools import chain
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.multiuniversum.ai.chart import Ability, Action, Bits, Counts, members
from game.multiuniversum.ai.prospects import Prospect, prospects
from game.multiuniversum.ai.turn import HIDDEN, Board, Buried, Node, Setting, Stack, rival_standings, standing

Array = NDArray[Any]
Key = TypeVar("Key", bound=Hashable)

LIMIT = 3  # keeps extreme definitions within sight of what the network has met
MARGIN_UNITS = 4  # leads are measured in so many of the chart's units


def floats(rows: object) -> Array:
    return np.array(rows, np.float32)


def distinct(keys: Sequence[Key]) -> tuple[list[Key], Array]:
    """The different keys, and where in them each key is. Nodes share most of their parts."""
    seen: dict[Key, int] = {}
    index = [seen.setdefault(key, len(seen)) for key in keys]
    return list(seen), np.array(index)


def looked_up(describe: Callable[[Key], object], keys: Sequence[Key]) -> Array:
    different, index = distinct(keys)
    return floats([describe(key) for key in different]).take(index, axis=0)


def joined(shape: tuple[int, ...], *parts: Array) -> Array:
    """Single features and blocks of them, side by side."""
    blocks = [part if part.ndim > len(shape) else part[..., None] for part in parts]
    result = np.empty((*shape, sum(block.shape[-1] for block in blocks)), np.float32)
    start = 0
    for block in blocks:
        result[..., start : start + block.shape[-1]] = block
        start += block.shape[-1]
    return result


def lab_features(lab: Counts) -> tuple[float, ...]:
    kinds = len(lab) - lab.count(0)
    return sum(lab) / 4, kinds / len(lab), (sum(lab) - kinds) / 4


class Collection(NamedTuple):
    """What follows from the portals that the player holds. Tables by portal end in zeros, for `HIDDEN`."""

    portals: Array
    summary: tuple[float, ...]
    banked: int


class Batch(NamedTuple):
    """Nodes as arrays, one row each."""

    place: Array
    actions: Array
    lab: Array
    reach: Array  # the lab, with the tools in the hand
    missing: Array  # tools, for each portal
    holds: Array  # whether the hand has each action, at each place
    tops: Array
    seconds: Array
    collection: Array  # the row of `portals` to read
    portals: Array


OWN_WORTH, LEADER_WORTH = 0, len(Prospect._fields)  # columns of `Collection.portals`


class Observer:
    """Describes the nodes of one turn."""

    def __init__(self, setting: Setting) -> None:
        self.setting, self.chart = setting, setting.chart
        self.needs = floats([*self.chart.needs, [0] * len(self.chart.with_tool)])
        self.free = self.chart.all_portals - sum(rival.sealed for rival in setting.rivals)
        self.banked = [self.chart.banked(rival.sealed) for rival in setting.rivals]
        self.leader = self.banked.index(max(self.banked))
        self.best_rival = max(rival_standings(setting, ()))
        self.lacks = self._missing(floats([rival.lab for rival in setting.rivals]))
        self.supply = floats([self._unseen_share(cards) for cards in self.chart.with_tool])
        self.places = np.arange(len(self.chart.abilities))
        stands = floats([rival.place == self.places for rival in setting.rivals])
        self.threatened = stands.T @ (self.lacks <= 1) > 0  # by place and portal
        self.sites = floats([[self._site(place) for place in range(len(self.places))]])
        self.game = floats([self._game()])
        self._collection, self._stack = cache(self._find_collection), cache(self._describe_stack)
        self._hand, self._board = cache(self._describe_hand), cache(self._describe_board)

    def describe(self, nodes: Sequence[Node]) -> tuple[Array, Array]:
        """Features by node and place, and features by node."""
        boards, labs, hands, piles, _, *numbers = zip(*nodes, strict=True)
        place, actions, deck, keeps, drops, draws, ordering = np.array(numbers)
        different, board = distinct(boards)
        stacks, hidden, by_board = (np.array(part)[board] for part in zip(*map(self._board, different), strict=True))
        sealed, collection = distinct([one.sealed for one in different])
        different_labs, lab = distinct(labs)
        tools, hand, pile = floats(different_labs), looked_up(self._hand, hands), looked_up(self._describe_pile, piles)
        kinds = tools.shape[1]
        batch = Batch(
            place=place,
            actions=actions,
            lab=tools[lab],
            reach=tools[lab] + hand[:, :kinds],
            missing=self._missing(tools)[lab],
            holds=hand[:, kinds:].reshape(len(nodes), -1, len(Action)),
            tops=stacks[..., 0].astype(int),
            seconds=stacks[..., 1].astype(int),
            collection=collection[board],
            portals=np.array([self._collection(one).portals for one in sealed]),
        )
        places = joined(
            batch.tops.shape,
            place[:, None] == self.places,
            ordering[:, None] == self.places,
            stacks[..., 2:8],
            self.sites,
            stacks[..., 8:],
            batch.holds,
            pile[:, 1:],
            *self._second_portals(batch),
            *self._top_portals(batch),
        )
        held = hand[:, :kinds].sum(axis=1)
        coming = np.where(actions | drops, draws, np.maximum(draws, self.chart.hand - held))
        deck = np.maximum(deck - coming, 0)
        table = joined(
            place.shape,
            self.game,
            *(actions == 0, actions == 1, actions == 2, actions / 3, coming / 3, held / 3, keeps, drops / 2),
            *(ordering >= 0, np.minimum(deck, 20) / 20, deck < 4, pile[:, 0]),
            ((batch.reach > 0) & (batch.lab == 0)).sum(axis=1) / 2,
            floats([lab_features(one) for one in different_labs])[lab],
            floats([self._collection(one).summary for one in sealed])[batch.collection],
            *self._race(batch, by_board),
            by_board[:, 5:],
            *self._hidden_portals(hidden, batch.portals[batch.collection, :, OWN_WORTH], batch.missing),
            *self._hidden_portals(hidden, batch.portals[batch.collection, :, LEADER_WORTH], self.lacks[self.leader]),
        )
        return places.clip(-LIMIT, LIMIT, out=places), table.clip(-LIMIT, LIMIT, out=table)

    def _missing(self, labs: Array) -> Array:
        """How many tools each lab lacks for each portal."""
        return floats(np.maximum(self.needs - labs[:, None], 0).sum(axis=2))

    def _unseen_share(self, cards: Bits) -> float:
        return 5 * (cards & self.setting.unseen).bit_count() / max(self.setting.unseen.bit_count(), 1)

    def _site(self, place: int) -> list[float]:
        """A place's ability, the rivals at it or coming, and the odds of drawing a card to seal or to leave it."""
        rivals, cards = self.setting.rivals, self.chart.with_action[place]
        leader = rivals[self.leader]
        steps = (place - leader.place) % len(self.places) if self.setting.automaton_draws else 0
        return [
            *(self.chart.abilities[place] == ability for ability in Ability),
            leader.place == place,
            sum(rival.place == place for rival in rivals) - (leader.place == place),
            *(steps / len(self.places), steps == 1, bool(leader.known & cards[Action.SEAL])),
            *(self._unseen_share(cards[Action.SEAL]), self._unseen_share(cards[Action.MOVE])),
        ]

    def _game(self) -> list[float]:
        """The rules in force, the kind of table, and the rivals' labs and hands."""
        chart, rivals, draws = self.chart, self.setting.rivals, self.setting.automaton_draws
        leader, others = rivals[self.leader], len(rivals) - 1
        others_tools = sum(sum(rival.lab) for rival in rivals) - sum(leader.lab)
        return [
            *(chart.actions / 3, chart.hand / 5, chart.unused_tool / chart.unit),
            *(bool(chart.same_bonus or chart.different_bonus), chart.deadly, others > 0, others / 3),
            *(draws > 0, draws > 1, draws / 3, self.leader / 3),
            *lab_features(leader.lab),
            *(leader.hand_size / 5, leader.known.bit_count() / 2, others_tools / 4 / max(others, 1)),
        ]

    def _find_collection(self, sealed: Bits) -> Collection:
        chart, free = self.chart, self.free & ~sealed
        own, rivals = prospects(chart, sealed, free), [prospects(chart, r.sealed, free) for r in self.setting.rivals]
        leader, lacks = rivals[self.leader], self.lacks[:, :-1]
        ready_worth = floats([[portal.worth for portal in rival.portals] for rival in rivals]) * (lacks == 0)
        is_other = np.arange(len(rivals))[:, None] != self.leader
        portals = joined(
            (len(chart.points),),
            *(floats(own.portals), floats(leader.portals), floats(chart.costs) / 3, floats(chart.points) / chart.unit),
            *(lacks[self.leader] == lack for lack in range(3)),
            ready_worth[self.leader],
            *((is_other & (lacks == lack)).sum(axis=0) for lack in range(2)),
            (ready_worth * is_other).max(axis=0, initial=0),
        )
        return Collection(np.vstack([portals, np.zeros_like(portals[0])]), own.summary + leader.summary, own.banked)

    def _describe_hand(self, hand: Bits) -> Array:
        tools = [(hand & cards).bit_count() for cards in self.chart.with_tool]
        return floats(tools + [hand & cards != 0 for cards in chain(*self.chart.with_action)])

    def _describe_pile(self, pile: Bits) -> list[float]:
        """Its size, and whether a seal card for each place can be recycled from it."""
        seals = [min((pile & cards[Action.SEAL]).bit_count(), 2) / 2 for cards in self.chart.with_action]
        return [min(pile.bit_count(), 20) / 20, *seals]

    def _describe_stack(self, stack: Stack, buried: Buried) -> list[float]:
        """Its two top portals; its height; and what its hidden portals cost."""
        top, second = (*stack, HIDDEN, HIDDEN)[:2]
        costs = [*buried.costs, *(self.chart.costs[portal] for portal in buried.named)] if HIDDEN in stack else []
        return [
            *(top, second),
            *(len(stack) == height for height in range(4)),
            *(len(stack) / 4, stack[:1] == (HIDDEN,)),
            *(sum(costs) / max(len(costs), 1) / 3, costs.count(1) / max(len(costs), 1)),
        ]

    def _describe_board(self, board: Board) -> tuple[Array, Array, Array]:
        """Its stacks; which portals are hidden; and the scores (for `_race`) with the nearness of the end."""
        hidden = np.zeros(len(self.needs), np.float32)
        hidden[list(set(members(self.free & ~board.sealed)).difference(*board.stacks))] = 1
        banked = self._collection(board.sealed).banked
        own, best = (banked, board.sealed.bit_count()), self.best_rival
        if self.chart.deadly:
            own = standing(self.chart, board.stacks, board.sealed, 0)
            best = max(rival_standings(self.setting, board.stacks))
        numbers = [*own, *best, banked, *self._nearness_of_end(board), hidden.sum() / 15]
        return floats(list(map(self._stack, board.stacks, board.buried))), hidden, floats(numbers)

    def _nearness_of_end(self, board: Board) -> list[float]:
        chart, setting = self.chart, self.setting
        heights = sorted(map(len, board.stacks))
        to_empty, seals = chart.empty_stacks - heights.count(0), sum(heights[: chart.empty_stacks])
        is_quiet = board.sealed == setting.sealed
        rounds = setting.turns_left / (len(setting.rivals) + 1) if is_quiet else chart.quiet_rounds
        return [
            *(to_empty == 1, to_empty == 2, seals / 8, seals == 1, seals == 2, seals == 3, sum(heights) / 20),
            *(min(rounds, 12) / 12, 1 / max(rounds, 1)),
        ]

    def _second_portals(self, batch: Batch) -> list[Array]:
        """What lies just under each top, where the player knows."""
        seconds, collection = batch.seconds, batch.collection[:, None]
        return [
            seconds != HIDDEN,
            batch.portals[collection, seconds, OWN_WORTH],
            np.take_along_axis(batch.missing, seconds, axis=1) / 3,
            batch.portals[collection, seconds, LEADER_WORTH],
            self.lacks[self.leader][seconds] / 3,
        ]

    def _top_portals(self, batch: Batch) -> list[Array]:
        """What each portal on show is worth to everyone, and how near the player is to sealing it."""
        tops, shown = batch.tops, batch.tops != HIDDEN
        portals, needs = batch.portals[batch.collection[:, None], tops], self.needs.T[:, tops]
        lack = np.take_along_axis(batch.missing, tops, axis=1)
        beyond_hand = np.maximum(needs - batch.reach.T[..., None], 0).sum(axis=0)
        scarcest = np.where(needs > batch.lab.T[..., None], self.supply[:, None, None], LIMIT).min(axis=0)
        is_away = batch.place[:, None] != self.places
        can_leave = batch.holds[np.arange(len(tops)), batch.place, Action.MOVE, None] > 0
        in_time = shown & (lack + is_away < np.where(batch.actions, batch.actions, self.chart.actions)[:, None])
        is_equipped = (beyond_hand == 0) & (batch.holds[..., Action.SEAL] > 0) & (can_leave | ~is_away)
        return [
            portals,
            *(shown & (lack == 0), lack == 1, lack == 2, lack / 3, shown & (beyond_hand == 0), beyond_hand / 3),
            *(portals[..., OWN_WORTH] * (lack == 0), scarcest * (lack > 0), in_time, in_time & is_equipped),
            shown & self.threatened[self.places, tops],
        ]

    def _race(self, batch: Batch, by_board: Array) -> list[Array]:
        """The player's lead if the game ended now, and in points banked."""
        score, portals, best_score, best_portals, banked = by_board.T[:5]
        span = MARGIN_UNITS * self.chart.unit
        lead = (score + self.chart.unused_tool * batch.lab.sum(axis=1) - best_score) / span
        return [
            *(lead, lead / (abs(lead) + 0.25), np.sign(np.where(lead, lead, portals - best_portals))),
            *((banked - max(self.banked)) / span, (banked - sum(self.banked) / len(self.banked)) / span),
        ]

    @staticmethod
    def _hidden_portals(hidden: Array, worth: Array, missing: Array) -> list[Array]:
        """What a seat can expect of a portal that is yet to be uncovered."""
        ones = np.ones(hidden.shape[1], np.float32)
        shares = hidden / np.maximum(hidden @ ones, 1)[:, None]
        ready = shares * (missing == 0)
        return [
            (shares * worth) @ ones,
            (shares * missing) @ ones / 3,
            2 * (ready @ ones),
            4 * ((ready * worth) @ ones),
        ]
