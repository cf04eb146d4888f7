"""A best-first search that grows in batches, so that numpy does the work.

Each round backs the values up, then lets attention flow down from the root: at every position most of it goes to the
moves that look best for whoever moves there. The leaves that get the most are expanded together. Positions reached
by the same actions in another order are one node.
"""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from game.elements.ai.evaluation import CHANCE, Evaluator, Floats, worth
from game.elements.ai.grid import RING, Indices
from game.elements.ai.positions import LIVING, MOVER, NUMBERS, PLANES, Moves, Positions, members

ROOT = 0
SPARE = 20_000  # room for the last batch, which may overshoot the work
DOUBT = 0.025  # the loss of chance, in an even game, at which a move gets an eighth of the best one's attention
INERTIA = 0.2  # the part of a node's value that stays its first impression, which steadies the noise of the leaves
GROWTH = 0.12  # each batch, as a part of the tree so far
SMALLEST_BATCH = 16  # leaves
# Added to what a seat plays for, and fading with depth: win soon, fall late, and do not drag out a finished game.
WIN_BONUS, FALL_PENALTY, END_BONUS, FADE = 0.2, 0.1, 0.002, 0.95
FOCUS = 0.5  # the least attention for a move that the caller asks about


def _no_indices() -> Indices:
    return np.zeros(0, np.intp)


@dataclass
class Ply:
    """The expanded nodes at one depth, and their moves in the same order."""

    nodes: Indices = field(default_factory=_no_indices)
    starts: Indices = field(default_factory=_no_indices)  # of each node's moves
    owners: Indices = field(default_factory=_no_indices)  # for each move, its node's place in `nodes`
    children: Indices = field(default_factory=_no_indices)
    stakes: Indices = field(default_factory=_no_indices)  # for each move, where its worth to the mover is kept
    shares: Floats = field(default_factory=lambda: np.zeros(0, np.float32))  # of its node's attention

    def add(self, nodes: Indices, owners: Indices, children: Indices, movers: Indices) -> None:
        starts = np.flatnonzero(np.diff(owners, prepend=-1))
        self.starts = np.concatenate((self.starts, starts + len(self.children)))
        self.owners = np.concatenate((self.owners, owners + len(self.nodes)))
        self.nodes = np.concatenate((self.nodes, nodes))
        self.children = np.concatenate((self.children, children))
        self.stakes = np.concatenate((self.stakes, children * 2 * RING + movers))


def _keys(positions: Positions, depth: Indices) -> NDArray[np.uint64]:
    keys = depth.astype(np.uint64)
    numbers = np.ascontiguousarray(positions.numbers.T).view(np.uint32).T
    for row in (*positions.planes.reshape(-1, len(positions)), *numbers):
        keys = (keys ^ row) * np.uint64(0x9E3779B97F4A7C15)
        keys ^= keys >> 29
    return keys


class Search:
    """The tree below one position, in which the game is not over. `work` counts the positions evaluated."""

    def __init__(self, root: Positions, evaluate: Evaluator, work: int) -> None:
        self._evaluate, self.work = evaluate, work
        room, words = work + SPARE, root.grid.words
        planes, numbers = np.empty((PLANES, words, room), np.uint64), np.empty((NUMBERS, room), np.int16)
        self._positions = Positions(root.grid, planes, numbers)
        self._impressions = np.zeros((room, 2 * RING), np.float32)  # each seat's worth, then each seat's chance
        self._values = np.zeros((room, 2 * RING), np.float32)
        self._depths = np.zeros(room, np.intp)
        self._solved = np.zeros(room, np.bool_)
        self._open = np.zeros(room, np.bool_)
        self._keys = np.zeros(room, np.uint64)
        self._slots = np.zeros(1 << (2 * room).bit_length(), np.int32)
        self._plies: list[Ply] = []
        self.size = 0
        self.mover = int(root.numbers[MOVER, 0])
        self.moves = root.moves()
        self._store(root, np.zeros(1, np.intp))
        self._expand(np.array([ROOT]))

    @property
    def solved(self) -> bool:
        return bool(self._solved[ROOT])

    def chances(self) -> Floats:
        """Every element's chance to win."""
        chances: Floats = self._values[ROOT, RING:]
        return chances

    def move_worths(self) -> Floats:
        """What each of `moves` is worth to the mover."""
        worths: Floats = self._values[self._plies[0].children, self.mover]
        return worths

    def move_chances(self) -> Floats:
        """Every element's chance after each of `moves`."""
        return self._values[self._plies[0].children, RING:]

    def deepen(self, focus: int | None = None) -> bool:
        """Expands one batch of leaves. False once the work is done or nothing is left to learn.

        `focus` is the index of one of `moves` that gets attention however bad it looks.
        """
        if self.size >= self.work or (self.solved and (focus is None or self._solved[self._plies[0].children[focus]])):
            return False
        attention = self._attention(focus)
        leaves = np.flatnonzero(self._open[: self.size] & (attention > 0))
        if not leaves.size:
            return False
        expanded = sum(len(ply.nodes) for ply in self._plies)
        affordable = 1 + (self.work - self.size) * expanded // self.size
        batch = min(max(SMALLEST_BATCH, int(GROWTH * expanded)), affordable)
        if batch < len(leaves):
            leaves = np.sort(leaves[np.argpartition(-attention[leaves], batch)[:batch]])
        self._expand(leaves[np.argsort(self._depths[leaves], kind="stable")])
        return True

    def finish(self, focus: int | None = None) -> None:
        while self.deepen(focus):
            pass

    def _attention(self, focus: int | None) -> Floats:
        attention = np.zeros(self.size, np.float32)
        attention[ROOT] = 1
        if focus is not None:
            attention[self._plies[0].children[focus]] = FOCUS
        for ply in self._plies:
            passed_on = attention[ply.nodes] * ~self._solved[ply.nodes]
            np.add.at(attention, ply.children, passed_on.take(ply.owners) * ply.shares)
        return attention

    def _expand(self, leaves: Indices) -> None:
        """Adds the children of these nodes, which come in order of depth."""
        parents = self._positions[leaves]
        moves = parents.moves()
        room = len(self._values) - self.size
        if len(moves.position) > room:
            leaves = leaves[: moves.position[room]]
            moves = Moves(*(part[moves.position < len(leaves)] for part in moves))
        depths = self._depths[leaves]
        children = self._nodes_of(parents.after(moves), depths[moves.position] + 1)
        movers = parents.numbers[MOVER].take(moves.position)
        self._open[leaves] = False
        for depth in np.unique(depths):
            if depth == len(self._plies):
                self._plies.append(Ply())
            first, last = np.searchsorted(depths, (depth, depth + 1))
            span = slice(*np.searchsorted(moves.position, (first, last)))
            self._plies[depth].add(leaves[first:last], moves.position[span] - first, children[span], movers[span])
        for ply in reversed(self._plies[: depths[-1] + 1]):
            self._back_up(ply)

    def _nodes_of(self, positions: Positions, depths: Indices) -> Indices:
        """Finds the positions in the tree, adding those that are new."""
        keys = _keys(positions, depths)
        slots = (keys & np.uint64(len(self._slots) - 1)).astype(np.intp)
        nodes = self._slots[slots].astype(np.intp)
        missing = np.flatnonzero(self._keys[nodes] != keys)
        if missing.size:
            _, firsts, copies = np.unique(keys[missing], return_index=True, return_inverse=True)
            is_first = np.zeros(len(missing), np.bool_)
            is_first[firsts] = True
            new = missing[is_first]  # in their own order: siblings side by side evaluate faster
            nodes[missing] = (self.size - 1 + np.cumsum(is_first))[firsts][copies]
            self._slots[slots[new]], self._keys[nodes[new]] = nodes[new], keys[new]
            self._store(positions[new], depths[new])
        return nodes

    def _store(self, positions: Positions, depths: Indices) -> None:
        span = slice(self.size, self.size + len(positions))
        outlook, over = self._evaluate(positions), positions.over
        bonus = np.float32(-FALL_PENALTY) * ~members(positions.numbers[LIVING])
        bonus[:, over] += END_BONUS + WIN_BONUS * (outlook[CHANCE][:, over] == 1)
        worths = worth(outlook) + bonus * np.float32(FADE) ** depths.astype(np.float32)
        self._impressions[span] = self._values[span] = np.concatenate((worths, outlook[CHANCE])).T
        self._positions[span], self._depths[span] = positions, depths
        self._solved[span], self._open[span] = over, ~over
        self.size = span.stop

    def _back_up(self, ply: Ply) -> None:
        """Gives each node the values of its mover's best move, and shares its attention out among its moves."""
        values = self._values.ravel()
        worths = values.take(ply.stakes)
        regrets = np.maximum.reduceat(worths, ply.starts).take(ply.owners) - worths
        ties = np.flatnonzero(regrets == 0)
        best = ties[np.diff(ply.owners[ties], prepend=-1) > 0]
        followed, chance = ply.children[best], values.take(ply.stakes[best] + RING)
        solved = np.logical_and.reduceat(self._solved.take(ply.children), ply.starts)
        solved |= self._solved[followed] & (chance == 1)
        self._solved[ply.nodes] = solved
        backed = self._values.take(followed, axis=0)
        inertia = np.float32(INERTIA) * ~solved[:, None]
        self._values[ply.nodes] = backed + inertia * (self._impressions.take(ply.nodes, axis=0) - backed)
        doubt = DOUBT * (0.05 + 2 * np.sqrt(np.abs(chance * (1 - chance))))
        nearness = 1 / (1 + regrets / doubt.take(ply.owners))
        weights = nearness * nearness * nearness  # a heavy tail, so that a move that looks bad is still tried in time
        ply.shares = weights / np.add.reduceat(weights, ply.starts).take(ply.owners)
