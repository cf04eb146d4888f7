"""Aprendiz, Journeyman and Maestro: one strategist, with the effort that `levels.yaml` gives each."""

from game.controllers import ComputerController
from game.core import Move, Rules, View

STRONGEST = "maestro"


class LevelController(ComputerController):
    def __init__(self, rules: Rules, seed: int | None = None, level: str = STRONGEST) -> None:
        super().__init__(rules, seed)
        self.effort = rules.levels[rules.checked_level(level)].computer[rules.game]
        self.strategist = rules.strategist()

    def choose(self, view: View) -> Move:
        moves = view.legal_moves()
        return moves[0] if len(moves) == 1 else self.strategist.choose(view, self.effort, self.rng)
