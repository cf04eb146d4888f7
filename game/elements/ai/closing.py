"""How the highest level plays a won game: where every move wins, it plays the one that a person would."""

from collections.abc import Mapping

from game.elements import scoring
from game.elements.ai.mistakes import falls, is_fatal, is_friendly_fire, lead_after
from game.elements.ai.translation import inner_form
from game.elements.legal import attacks, legal_moves
from game.elements.moves import PASS, ElementsMove
from game.elements.state import ElementsView
from game.elements.table import ElementsTable

WON = 0.995
SLACK = 0.002  # of the chance to win, which a tidier move may cost


def tidiest(view: ElementsView, chances: Mapping[ElementsMove, float], best: ElementsMove) -> ElementsMove:
    """Left alone, the search would waste tokens and allies to end the game a little sooner."""
    if chances[best] < WON or _finishes(view, best):
        return best

    stuck = [rival for rival in view.still_in() if rival != view.seat and _is_stuck(view.table, rival)]

    def tidiness(move: ElementsMove) -> tuple[bool, bool, int, int, int, bool, float]:
        table = view.preview(move)
        frees_nobody, is_kind = all(_is_stuck(table, rival) for rival in stuck), not is_friendly_fire(view, move)
        cells, at_risk = scoring.score(table, str(view.seat)), _cells_at_risk(table, str(view.seat))
        return frees_nobody, is_kind, lead_after(view, move), cells, -at_risk, move == best, chances[move]

    safe = sorted((move for move in chances if chances[move] >= chances[best] - SLACK), key=tidiness, reverse=True)
    return next(move for move in safe if move == best or not is_fatal(view, move))


def _cells_at_risk(table: ElementsTable, seat: str) -> int:
    """Those of the seat's that a rival could take or empty with one attack."""
    board, rivals = table.board, (rival for rival in table.still_in() if rival != seat)
    hostile = {element for rival in rivals for element in table.rules.controlled(rival)}
    blows = (move for element in hostile for move in attacks(table, element, table.cells_of(element)))
    felled = {str(one.target) for one in blows if board[str(one.cell)].height >= board[str(one.target)].height}
    return sum(board[cell].element == seat for cell in felled)


def _is_stuck(table: ElementsTable, seat: str) -> bool:
    """Whether it could spend no token."""
    return PASS in legal_moves(table._replace(turn=seat))


def _finishes(view: ElementsView, move: ElementsMove) -> bool:
    """Whether the move ends the game, or this turn can go on to put a rival out."""
    table = view.preview(move)
    if table.turn is None or len(table.still_in()) < len(view.still_in()):
        return True
    actions, seats = min(table.actions_left, 1) if table.turn == view.seat else 0, table.rules.seats
    rivals = (rival for rival in table.still_in() if rival != view.seat)
    return any(falls(inner_form(table), seats.index(rival), actions)[0] for rival in rivals)
