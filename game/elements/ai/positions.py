"""The rules over a batch of positions: the lean inner form that the search and the trainer play on.

An element is its place in the ring, and a set of elements is a six-bit number. The last axis of every array runs
over the positions.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.elements.ai.grid import RING, WORD, Cells, Grid, Indices, any_of, count, only_if

Flags = NDArray[np.bool_]
Numbers = NDArray[np.int16]

# Rows of `Positions.planes`, after one for each element's stacks. A gold stack is tall too.
TALL, GOLD = RING, RING + 1
PLANES = RING + 2
# Rows of `Positions.numbers`, after one for each element's supply.
SEATS, LIVING, ENTERED, MOVER, LEFT, ACTIONS, PASSES, OVER = range(RING, RING + 8)
NUMBERS = RING + 8
# A move's kind: a token for one of the mover's three elements, an attack in one of six directions, or a pass.
TEAM = np.array([0, 1, RING - 1])
ATTACK = len(TEAM)
PASS = ATTACK + RING

ELEMENTS = np.arange(RING)[:, None]
MEMBERS: Flags = (np.arange(1 << RING) >> ELEMENTS & 1).astype(np.bool_)  # [element, set]
_BITS = (1 << ELEMENTS).astype(np.int16)
_NEXT = np.array(  # [living seats, mover]
    [
        [
            min(range(RING), key=lambda seat: (not living >> seat & 1, (seat - mover - 1) % RING))
            for mover in range(RING)
        ]
        for living in range(1 << RING)
    ]
)


def members(elements: Numbers) -> Flags:
    return MEMBERS.take(elements, axis=1)


def round_by(rows: Cells, places: int) -> Cells:
    """For each element, the row of the one that is `places` further round the ring."""
    return np.concatenate((rows[places:], rows[:places]))


def of_foes(cells: Cells) -> Cells:
    """For each element, the union over the three that it can fight."""
    twice = np.concatenate((cells[2:], cells[:4]))
    return twice[:RING] | twice[1 : RING + 1] | twice[2:]


class Moves(NamedTuple):
    """Moves of a batch, grouped by the position that they are played in."""

    position: Indices
    kind: Indices
    bit: Indices  # the cell that gets the token, or that attacks


@dataclass(frozen=True)
class Positions:
    grid: Grid
    planes: Cells
    numbers: Numbers

    @classmethod
    def blank(cls, grid: Grid, size: int) -> "Positions":
        return cls(grid, np.zeros((PLANES, grid.words, size), np.uint64), np.zeros((NUMBERS, size), np.int16))

    @classmethod
    def joined(cls, batches: Sequence["Positions"]) -> "Positions":
        planes = np.concatenate([batch.planes for batch in batches], axis=2)
        return cls(batches[0].grid, planes, np.concatenate([batch.numbers for batch in batches], axis=1))

    def __len__(self) -> int:
        return int(self.numbers.shape[1])

    def __getitem__(self, which: Indices | slice) -> "Positions":
        if isinstance(which, slice):
            return Positions(self.grid, self.planes[..., which], self.numbers[:, which])
        return Positions(self.grid, self.planes.take(which, axis=2), self.numbers.take(which, axis=1))

    def __setitem__(self, which: Indices | slice, others: "Positions") -> None:
        self.planes[..., which] = others.planes
        self.numbers[:, which] = others.numbers

    @property
    def stacks(self) -> Cells:
        return self.planes[:RING]

    @property
    def supply(self) -> Numbers:
        return self.numbers[:RING]

    @property
    def over(self) -> Flags:
        over: Flags = self.numbers[OVER] > 0
        return over

    def empty(self) -> Cells:
        taken: Cells = np.bitwise_or.reduce(self.stacks, axis=0)
        return self.grid.everywhere ^ taken

    def moves(self) -> Moves:
        """Every legal move. No game of the batch may be over."""
        grid, size = self.grid, len(self)
        team = (self.numbers[MOVER] + TEAM[:, None]) % RING
        own = np.take_along_axis(self.stacks, team[:, None], axis=0)
        entered = np.take_along_axis(members(self.numbers[ENTERED]), team, axis=0)
        able = np.take_along_axis(self.supply, team, axis=0) > 0
        able[1:] &= entered[0]  # a first turn is for the seat's own element
        entries = only_if(~entered, grid.starts[team, :, 0].transpose(0, 2, 1))
        options = np.zeros((PASS + 1, grid.words, size), np.uint64)
        options[:ATTACK] = only_if(able, (grid.touching(own) | entries) & self.empty() | own & ~self.planes[GOLD])
        prey = np.take_along_axis(of_foes(self.stacks), team[:, None], axis=0) & ~self.planes[GOLD]
        for direction in range(RING):
            attackers = own & grid.step(prey, (direction + RING // 2) % RING)
            options[ATTACK + direction] = only_if(entered[0], np.bitwise_or.reduce(attackers, axis=0))
        options[PASS, 0] = ~any_of(options[:ATTACK]).any(axis=0)
        octets = np.ascontiguousarray(options.transpose(2, 0, 1), "<u8").view(np.uint8)
        found = np.flatnonzero(np.unpackbits(octets, bitorder="little").view(np.bool_))
        row = found // (grid.words * WORD)
        position = row // (PASS + 1)
        return Moves(position, row - position * (PASS + 1), found - row * (grid.words * WORD))

    def after(self, moves: Moves) -> "Positions":
        """The position that each move leads to."""
        result = self[moves.position]
        result._add_tokens(moves)
        attacks = np.flatnonzero((moves.kind >= ATTACK) & (moves.kind < PASS))
        if attacks.size:
            fought = result[attacks]
            fought._attack(moves.bit[attacks], moves.kind[attacks] - ATTACK)
            result[attacks] = fought
        result._finish_action(passed=moves.kind == PASS)
        return result

    def _add_tokens(self, moves: Moves) -> None:
        adding = moves.kind < ATTACK
        element = (self.numbers[MOVER] + TEAM.take(moves.kind, mode="clip").astype(np.int16)) % RING
        chosen = (element == ELEMENTS.astype(np.int16)) & adding
        cell = only_if(adding, self.grid.single(moves.bit))
        self.planes[GOLD] |= cell & self.planes[TALL]
        self.planes[TALL] |= cell & ~self.empty()
        self.planes[:RING] |= only_if(chosen, cell)
        self.numbers[:RING] -= chosen
        self.numbers[ENTERED] |= adding.astype(np.int16) << element

    def _attack(self, bit: Indices, direction: Indices) -> None:
        source, target = self.grid.single(bit), self.grid.single(bit + np.take(self.grid.steps, direction))
        attacker, defender = count(self.planes & source), count(self.planes & target)
        surplus = (attacker[TALL] + attacker[GOLD]).astype(np.int8) - defender[TALL].astype(np.int8)
        self.planes[:] &= ~(source | target)
        kept = only_if(surplus > 0, target) | only_if(surplus > 1, source)
        self.planes[:RING] |= only_if(attacker[:RING] > 0, kept) | only_if(
            (defender[:RING] > 0) & (surplus < 0), target
        )
        standing = (any_of(self.stacks) * _BITS).sum(axis=0, dtype=np.int16)
        self.numbers[LIVING] &= standing | ~self.numbers[ENTERED]
        # Where the last two fall together, both stay in the comparison.
        fallen = ((attacker[:RING] | defender[:RING]) * _BITS).sum(axis=0, dtype=np.int16)
        self.numbers[OVER] = np.bitwise_count(self.numbers[LIVING]) <= 1
        self.numbers[LIVING] |= fallen * (self.numbers[LIVING] == 0)

    def _finish_action(self, passed: Flags) -> None:
        numbers = self.numbers
        living, mover = numbers[LIVING], numbers[MOVER]
        numbers[PASSES] = (numbers[PASSES] + (numbers[LEFT] == self._turn_length())) * passed
        numbers[OVER] |= (numbers[PASSES] >= np.bitwise_count(living)) | ~any_of(self.empty())
        ended = passed | (numbers[LEFT] == 1) | (living >> mover & 1 == 0)
        numbers[MOVER] = np.where(ended, _NEXT.take(living * RING + mover), mover)
        numbers[LEFT] = np.where(ended, self._turn_length(), numbers[LEFT] - 1)

    def _turn_length(self) -> Numbers:
        """The actions in a whole turn of the mover: one, until its element has entered."""
        return np.where(self.numbers[ENTERED] >> self.numbers[MOVER] & 1, self.numbers[ACTIONS], 1)

    def winners(self) -> Flags:
        """Who would win if the game ended here."""
        cells = count(self.stacks).astype(np.int32)
        allied = np.roll(cells, 1, axis=0) + np.roll(cells, -1, axis=0)
        rank = np.where(members(self.numbers[LIVING]), cells * len(self.grid.bit) + allied, -1)
        winners: Flags = rank == rank.max(axis=0)
        return winners
