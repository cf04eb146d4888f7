"""How the lower levels err: they overlook moves, and they covet cells, but they do nothing absurd."""

from collections.abc import Mapping
from random import Random

from game.elements import scoring
from game.elements.moves import ElementsMove
from game.elements.state import ElementsView

GREED = 0.15  # the chance that a cell of lead seems to be worth, at a noise of 1
GLARING = 0.5  # a loss of chance that even a beginner notices


def _lead(view: ElementsView, move: ElementsMove) -> int:
    table = view.preview(move)
    scores = {seat: scoring.score(table, seat) for seat in table.order}
    return scores.pop(str(view.seat)) - max(scores.values())


def _absurd(view: ElementsView, move: ElementsMove) -> bool:
    """Whether the move puts the player out, or attacks one of the player's own elements that is no rival."""
    table = view.table
    if move.target is None:
        return False
    victim = table.board[move.target].element
    friendly = victim in table.rules.controlled(str(view.seat)) and (victim == view.seat or victim not in table.seats)
    return friendly or view.seat not in view.preview(move).still_in()


def fallible_choice(
    view: ElementsView, worths: Mapping[ElementsMove, float], noise: float, rng: Random
) -> ElementsMove:
    """The best-looking of the moves that the player notices. `noise` is the chance of overlooking each."""
    best = max(worths, key=worths.__getitem__)
    if view.preview(best).turn is None:
        return best
    plausible = [move for move, worth in worths.items() if worth > worths[best] - GLARING and not _absurd(view, move)]
    glances = {move: rng.random() for move in plausible or [best]}
    noticed = [move for move, glance in glances.items() if glance >= min(noise, max(glances.values()))]
    return max(noticed, key=lambda move: worths[move] + GREED * noise * _lead(view, move))
