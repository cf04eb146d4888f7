"""The search behind a crowd's chances. A seat that cannot win may still decide who does, and nobody knows how."""

import numpy as np

from game.elements.ai.evaluation import Evaluator
from game.elements.ai.grid import RING, Indices
from game.elements.ai.positions import Positions
from game.elements.ai.search import ROOT, SPARE, Ply, Search

BEATEN = 0.01  # of chance, with the best move
WHIM = 0.7  # how often such a seat does not play for its score
RESIGNATION = 3  # and then, if it may pass, the odds that it does


class Forecast(Search):
    def __init__(self, root: Positions, evaluate: Evaluator, work: int) -> None:
        # The values if nobody had whims. They say who is beaten, or a hope in another's whim would count as a chance.
        self._strict = np.zeros((work + SPARE, 2 * RING), np.float32)
        super().__init__(root, evaluate, work)

    @property
    def is_beaten(self) -> bool:
        """Whether the mover is."""
        return bool(self._strict[ROOT, RING + self.mover] < BEATEN)

    def _store(self, positions: Positions, depths: Indices) -> None:
        first = self.size
        super()._store(positions, depths)
        self._strict[first : self.size] = self._values[first : self.size]

    def _back_up(self, ply: Ply) -> None:
        """A beaten mover's node takes in all its moves, and so does its attention."""
        values, self._values = self._values, self._strict
        super()._back_up(ply)
        self._values = values
        super()._back_up(ply)
        is_beaten = np.maximum.reduceat(self._strict.ravel().take(ply.stakes + RING), ply.starts) < BEATEN
        if not is_beaten.any():
            return
        counts, planes = np.diff(ply.starts, append=len(ply.children)), self._positions.planes
        lasts = ply.starts + counts - 1  # a pass is its node's last move, and the only one that changes no cell
        odds = np.ones(len(ply.children), np.float32)
        odds[lasts] += RESIGNATION * counts * (planes[..., ply.children[lasts]] == planes[..., ply.nodes]).all((0, 1))
        odds /= np.add.reduceat(odds, ply.starts).take(ply.owners)
        expected = np.add.reduceat(values.take(ply.children, axis=0) * odds[:, None], ply.starts)
        whim = np.float32(WHIM) * is_beaten
        values[ply.nodes] += whim[:, None] * (expected - values.take(ply.nodes, axis=0))
        ply.shares += whim.take(ply.owners) * (odds - ply.shares)
