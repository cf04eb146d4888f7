"""Many games played side by side, each move chosen by the network, and the lessons drawn from them."""

from typing import NamedTuple

import numpy as np

from game.elements.ai.evaluation import CHANCE, CROWD, Evaluator, Floats, worth
from game.elements.ai.features import MOST_ACTIONS, MOST_TOKENS, Counts, features, frames
from game.elements.ai.grid import RING, Cells, Grid, Indices, count
from game.elements.ai.positions import (
    ACTIONS,
    LEFT,
    LIVING,
    MOVER,
    SEATS,
    TALL,
    Flags,
    Positions,
    members,
    of_foes,
)
from game.elements.rules import SEATINGS

RIVAL_PLACES = {seating: steps for steps, seating in SEATINGS.items()}
USUAL_SUPPLIES = (10, 15, 20)
USUAL_ACTIONS = 2
CROWD_SIZES = {3: 0.55, 4: 0.2, 5: 0.1, 6: 0.15}
ODD_SUPPLY, ODD_ACTIONS = 0.12, 0.06  # shares of the games
HUNTERS = 0.05  # share of the seats
SLIPS = 0.02  # share of the moves that are random
COOLEST, HOTTEST = (0.002, 0.03)  # each game's noise lies between these
TRACE_REGRET = 0.06  # a move this much worse than the best passes on only 1/e of what follows
DECIDED, ABANDON = 0.96, 0.12  # past this chance, a game is dropped with this probability at each move


class Lessons(NamedTuple):
    """Positions as the network sees them, with what it should have said. The first axis runs over the positions."""

    features: Counts
    living: Flags
    targets: Floats


class _Step(NamedTuple):
    positions: Positions
    best: Floats  # the outlook after the best move
    chosen: Floats  # and after the move that was played
    trace: Floats  # how much of the surprise that follows belongs to the best move too


def _best_of_each(scores: Floats, group: Indices) -> Indices:
    """The index of the highest score in each run of equal `group` numbers."""
    tops = np.maximum.reduceat(scores, np.flatnonzero(np.diff(group, prepend=-1)))
    hits = np.flatnonzero(scores == tops[group])
    return hits[np.diff(group[hits], prepend=-1) > 0]


def _hunting(positions: Positions, hunter: Indices) -> Floats:
    """How well the hunter's rivals are cornered: few tokens on the board, with foes close by."""
    prey = members(positions.numbers[LIVING] & ~(1 << hunter))
    tokens = count(positions.stacks) + count(positions.stacks & positions.planes[TALL])
    score = -3 * tokens.astype(np.float32)
    around: Cells = of_foes(positions.stacks)
    for _ in range(2 * positions.grid.radius - 1):
        around = around | positions.grid.touching(around)
        score += count(around & positions.stacks) > 0
    total: Floats = (score * prey).sum(axis=0)
    return total


class Tables:
    """Games of one seating on one board. A game that ends makes room for a new one."""

    def __init__(self, seating: str, grid: Grid, size: int, rng: np.random.Generator) -> None:
        self.seating, self.rng = seating, rng
        self.games = Positions.blank(grid, size)
        self.temperature = np.zeros(size, np.float32)
        self.hunters = np.zeros((RING, size), np.bool_)
        self._restart(np.arange(size))

    def _draw_seats(self, size: int) -> Flags:
        if self.seating != CROWD:
            return members(np.full(size, 1 | 1 << RIVAL_PLACES[self.seating], np.int16))
        players = self.rng.choice(list(CROWD_SIZES), size, p=list(CROWD_SIZES.values()))
        seats: Flags = self.rng.random((RING, size)).argsort(axis=0) < players
        evenly = (players == 3) & (self.rng.random(size) < 0.3)  # chance alone would seldom seat three like this
        seats[:, evenly] = np.arange(RING)[:, None] % 2 == 0
        return seats

    def _restart(self, which: Indices) -> None:
        rng, size = self.rng, len(which)
        if not size:
            return
        fresh, seats = Positions.blank(self.games.grid, size), self._draw_seats(size)
        odd_supply, odd_actions = rng.integers(2, MOST_TOKENS + 1, size), rng.integers(1, MOST_ACTIONS + 1, size)
        fresh.supply[:] = np.where(rng.random(size) < ODD_SUPPLY, odd_supply, rng.choice(USUAL_SUPPLIES, size))
        fresh.numbers[ACTIONS] = np.where(rng.random(size) < ODD_ACTIONS, odd_actions, USUAL_ACTIONS)
        fresh.numbers[SEATS] = fresh.numbers[LIVING] = (1 << np.arange(RING)) @ seats
        fresh.numbers[MOVER] = (rng.random((RING, size)) * seats).argmax(axis=0)
        fresh.numbers[LEFT] = 1
        self.games[which] = fresh
        self.temperature[which] = np.exp(rng.uniform(np.log(COOLEST), np.log(HOTTEST), size))
        self.hunters[:, which] = rng.random((RING, size)) < HUNTERS

    def _whims(self, children: Positions, game: Indices, mover: Indices) -> Floats:
        """What leads a seat off its best move, so that training sees more than the network's own habits."""
        slipping = self.rng.random(len(self.games)) < SLIPS
        whims: Floats = -np.log(self.rng.standard_exponential(len(game), np.float32) + 1e-9)
        whims *= (self.temperature + 100 * slipping)[game]
        hunts = np.flatnonzero(self.hunters[mover, game])
        if hunts.size:
            whims[hunts] += 0.1 * _hunting(children[hunts], mover[hunts])
        return whims

    def _step(self, evaluate: Evaluator) -> _Step:
        before, moves = self.games, self.games.moves()
        children = before.after(moves)
        outlook = evaluate(children)
        mover = before.numbers[MOVER, moves.position].astype(np.intp)
        scores = worth(outlook)[mover, np.arange(len(children))]
        best = _best_of_each(scores, moves.position)
        chosen = _best_of_each(scores + self._whims(children, moves.position, mover), moves.position)
        self.games = children[chosen]
        decided = outlook[CHANCE][:, chosen].max(axis=0) > DECIDED
        ended = self.games.over | decided & (self.rng.random(len(before)) < ABANDON)
        self._restart(np.flatnonzero(ended))
        trace = np.exp((scores[chosen] - scores[best]) / TRACE_REGRET) * ~ended
        return _Step(before, outlook[..., best], outlook[..., chosen], trace)

    def play(self, evaluate: Evaluator, moves: int, trace: float) -> Lessons:
        """Plays on in every game. A position's target is its best move's outlook, corrected by what came after."""
        steps = [self._step(evaluate) for _ in range(moves)]
        target, targets = steps[-1].chosen, []
        for step in reversed(steps):
            target = step.best + trace * step.trace * (target - step.chosen)
            targets.append(target)
        seen = Positions.joined([step.positions for step in reversed(steps)])
        frame = frames(seen)
        living = np.take_along_axis(members(seen.numbers[LIVING]), frame, axis=0)
        framed = np.take_along_axis(np.concatenate(targets, axis=2), frame[None], axis=1).reshape(2 * RING, -1)
        return Lessons(features(seen, frame).T, living.T, framed.T)
