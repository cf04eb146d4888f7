"""How a weaker level errs. It overlooks things, as a beginner does, and plays the best plan among those it sees."""

from random import Random

from game.multiuniversum.ai.chart import Chart
from game.multiuniversum.ai.turn import Setting, Step


class Attention:
    """What a player has in mind for one move. `noise`, from 0 to 1, is the chance of each oversight."""

    def __init__(self, noise: float, places: int, rng: Random) -> None:
        self.missed_kinds = {kind for kind in ("recycle", "ability", "search") if rng.random() < noise}
        self.missed_places = {place for place in range(places) if rng.random() < min(noise, 1) / 2}
        self.forgets_scoring, self.forgets_rivals = rng.random() < noise, rng.random() < noise

    def notices(self, step: Step) -> bool:
        kind, _, choice = step
        return kind not in self.missed_kinds and not (kind == "move" and choice[0] in self.missed_places)

    def believed(self, setting: Setting, face_values: Chart) -> Setting:
        """The setting as the player weighs it: perhaps by printed points alone, perhaps blind to its rivals' labs."""
        if self.forgets_scoring:
            setting = setting._replace(chart=face_values)
        if self.forgets_rivals:
            setting = setting._replace(rivals=tuple(r._replace(lab=(0,) * len(r.lab)) for r in setting.rivals))
        return setting
