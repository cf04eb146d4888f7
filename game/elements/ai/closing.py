"""How the highest level plays a won game: where every move wins, it plays the one that a person would."""

from collections.abc import Mapping

from game.elements import scoring
from game.elements.ai.mistakes import falls, is_fatal, is_friendly_fire, lead_after
from game.elements.ai.translation import inner_form
from game.elements.moves import ElementsMove
from game.elements.state import ElementsView

WON = 0.995
SLACK = 0.002  # of the chance to win, which a tidier move may cost


def tidiest(view: ElementsView, chances: Mapping[ElementsMove, float], best: ElementsMove) -> ElementsMove:
    """Left alone, the search would waste tokens and allies to end the game a little sooner."""
    if chances[best] < WON or _finishes(view, best):
        return best

    def tidiness(move: ElementsMove) -> tuple[bool, int, int, bool, float]:
        cells = scoring.score(view.preview(move), str(view.seat))
        return not is_friendly_fire(view, move), lead_after(view, move), cells, move == best, chances[move]

    safe = sorted((move for move in chances if chances[move] >= chances[best] - SLACK), key=tidiness, reverse=True)
    return next(move for move in safe if move == best or not is_fatal(view, move))


def _finishes(view: ElementsView, move: ElementsMove) -> bool:
    """Whether the move ends the game, or this turn can go on to put a rival out."""
    table = view.preview(move)
    if table.turn is None or len(table.still_in()) < len(view.still_in()):
        return True
    actions, seats = min(table.actions_left, 1) if table.turn == view.seat else 0, table.rules.seats
    rivals = (rival for rival in table.still_in() if rival != view.seat)
    return any(falls(inner_form(table), seats.index(rival), actions)[0] for rival in rivals)
