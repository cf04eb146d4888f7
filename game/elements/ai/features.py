"""What the network sees: counts of cells for each element, which mean the same on a board of any size."""

from collections.abc import Iterator
from functools import reduce
from operator import and_, or_
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.elements.ai.grid import RING, Cells, Grid, Indices, count, only_if
from game.elements.ai.positions import (
    ACTIONS,
    ENTERED,
    GOLD,
    LEFT,
    LIVING,
    MOVER,
    PASSES,
    SEATS,
    TALL,
    Flags,
    Positions,
    members,
    of_foes,
    round_by,
)

Counts = NDArray[np.uint8]

HORIZON = 5  # expansions that an element's reach looks ahead
# Larger numbers than these were not seen in training, so they are shown as these.
MOST_TOKENS = 36
MOST_ACTIONS = 3


def _frame(seats: int, mover: int) -> list[int]:
    """The ring from the mover on. A duel is mirrored where that brings the rival nearer, as both look alike."""
    mirrored = seats.bit_count() == 2 and any(seats >> (mover - gap) % RING & 1 for gap in (1, 2))
    return [(mover + (-place if mirrored else place)) % RING for place in range(RING)]


_FRAMES: Indices = np.array([_frame(seats, mover) for seats in range(1 << RING) for mover in range(RING)]).T.copy()


def frames(positions: Positions) -> Indices:
    """For each position, the elements in the order in which the network sees them."""
    frame: Indices = _FRAMES.take(positions.numbers[SEATS] * RING + positions.numbers[MOVER], axis=1)
    return frame


class _Scene(NamedTuple):
    """A batch with its elements in the order of their frames."""

    grid: Grid
    own: Cells
    tall: Cells
    soft: Cells  # stacks that can be attacked
    empty: Cells
    near: Cells  # cells that touch the element
    reach: list[Cells]  # empty cells that it can take with 1, 2, ... tokens
    strike: list[Cells]  # cells that it can touch after 0, 1, ... expansions
    supply: Counts
    living: Flags
    waiting: Flags


def _scene(positions: Positions, frame: Indices) -> _Scene:
    grid, numbers, size = positions.grid, positions.numbers, len(positions)
    framed = frame * size + np.arange(size)
    own = np.stack([positions.stacks[:, word].take(framed) for word in range(grid.words)], axis=1)
    living = members(numbers[LIVING]).take(framed)
    waiting = members(~numbers[ENTERED] & (1 << RING) - 1).take(framed)
    played = living | np.roll(living, 1, axis=0) | np.roll(living, -1, axis=0)
    usable = played & (waiting | (count(own) > 0))
    supply = np.minimum(positions.supply, MOST_TOKENS).astype(np.uint8).take(framed) * usable
    empty, near = positions.empty(), grid.touching(own)
    entries = only_if(waiting, np.stack([grid.starts[:, word, 0].take(frame) for word in range(grid.words)], axis=1))
    reach, strike = [only_if(supply > 0, (near | entries) & empty)], [only_if(played, near)]
    for spent in range(1, HORIZON):
        strike.append(strike[-1] | grid.touching(reach[-1]))
        reach.append(reach[-1] | only_if(supply > spent, strike[-1] & empty))
    tall, soft = own & positions.planes[TALL], own & ~positions.planes[GOLD]
    return _Scene(grid, own, tall, soft, empty, near, reach, strike, supply, living, waiting)


def _at_most(counts: Counts, limit: int) -> Counts:
    return np.minimum(counts, np.full_like(counts, limit))  # numpy is much slower with a plain number


def _material(scene: _Scene) -> Iterator[Counts]:
    cells, tall = count(scene.own), count(scene.tall)
    gold = cells - count(scene.soft)
    yield from (cells, tall, gold, scene.supply, scene.living.view(np.uint8), scene.waiting.view(np.uint8))
    yield from (_at_most(cells, 2), _at_most(cells + tall + 2 * gold, 4), _at_most(gold, 1))
    yield from (_at_most(scene.supply, 1), _at_most(scene.supply, 4))
    yield count(scene.own & scene.grid.rim)
    yield count(scene.own & scene.grid.middle)
    yield count(scene.own & scene.grid.touching(scene.empty))


def _room(scene: _Scene) -> Iterator[Counts]:
    """Where each element can still grow, and where it gets before the others."""
    reach = scene.reach
    clear_of_foes = [~of_foes(cells) for cells in reach]
    safe = [cells & clear for cells, clear in zip(reach, clear_of_foes, strict=True)]
    alone = [cells & ~(round_by(all_, 1) | round_by(all_, -1)) for cells, all_ in zip(safe, reach, strict=True)]
    first = reduce(or_, safe)
    level = reduce(or_, map(and_, reach[1:-1], clear_of_foes), reach[0])  # where no foe gets first
    front = count(reach[0])
    yield from (front, _at_most(front, 2), count(reach[1]), count(safe[0]), count(alone[0]), count(level))
    yield count(reduce(or_, alone[:-1]))
    yield count(reach[0] & of_foes(scene.strike[0]))
    yield _at_most(count(alone[-1]), MOST_TOKENS)
    for cells in (reach[-1], first, safe[-1]):
        room = count(cells)
        yield from (room, np.minimum(room, scene.supply))
    yield np.minimum(count(reach[-1] & ~of_foes(scene.strike[-1])), scene.supply)
    for gap in (1, 2, 3):
        yield count(reach[1] & round_by(reach[1], gap))


def _fights(scene: _Scene) -> Iterator[Counts]:
    """Which stacks can be attacked, how soon, by whom and at what price."""
    own, soft, strike = scene.own, scene.soft, scene.strike
    bronze = own ^ scene.tall
    now, this_turn = of_foes(strike[0]), of_foes(strike[1])
    by_tall = of_foes(scene.grid.touching(scene.tall))
    near_soft = scene.grid.touching(soft)
    yield from (count(soft & now), count(bronze & now), count(bronze & this_turn))
    yield from (count(soft & by_tall), count(bronze & by_tall), count(scene.tall & of_foes(near_soft)))
    sheltered = count(own & ~(soft & this_turn))
    yield from (sheltered, _at_most(sheltered, 1), count(soft & of_foes(strike[-1])))
    for gap in (2, 3, 4):
        for expansions in range(3):
            yield count(soft & round_by(strike[expansions], gap))
        prey = round_by(near_soft, gap)
        yield from (count(own & prey), count(scene.reach[0] & prey))


def features(positions: Positions, frame: Indices) -> Counts:
    """One row for each feature, one column for each position."""
    scene, numbers = _scene(positions, frame), positions.numbers
    turn = [
        numbers[LEFT] > 1,
        numbers[LEFT] > 2,
        np.minimum(numbers[ACTIONS], MOST_ACTIONS),
        numbers[PASSES],
        np.full(len(positions), scene.grid.radius),
        count(scene.empty),
        _at_most(count(scene.empty), 4),
        count(scene.empty) & 1,
    ]
    ahead = np.take_along_axis(positions.winners(), frame, axis=0).view(np.uint8)
    return np.concatenate([*_material(scene), *_room(scene), *_fights(scene), ahead, np.array(turn, np.uint8)])
