"""Plays the move that scores most at once."""

from random import Random

from game.ai.strategist import Strategist
from game.core import Move, State, View
from game.definitions import Effort


class MultiuniversumStrategist(Strategist):
    def choose(self, view: View, effort: Effort, rng: Random) -> Move:
        ratings = self.rate(view, None, rng)
        return max(ratings, key=lambda move: ratings[move] + rng.random() * (effort.noise + 0.01))

    def rate(self, view: View, played: Move | None, rng: Random) -> dict[Move, float]:
        state = view.sample(rng)
        return {move: self.chances(state.play(move), rng)[str(view.seat)] for move in view.legal_moves()}

    def chances(self, state: State, rng: Random) -> dict[str, float]:
        odds = {seat: 1.3**score for seat, score in state.scores().items()}
        return {seat: value / sum(odds.values()) for seat, value in odds.items()}
