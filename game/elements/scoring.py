"""Scores, the tie-break and why a game ended."""

from game.core import Result, best_of
from game.elements.table import ElementsTable


def score(table: ElementsTable, seat: str) -> int:
    """The cells that the seat's own element holds, whatever their heights."""
    return len(table.cells_of(seat))


def tie_break(table: ElementsTable, seat: str) -> int:
    return sum(score(table, ally) for ally in table.rules.allies(seat))


def ending(table: ElementsTable) -> str:
    match len(table.still_in()):
        case 0:
            return "all_out"
        case 1:
            return "last_standing"
    return "board_full" if table.is_full() else "all_passed"


def result(table: ElementsTable) -> Result:
    ranks = {seat: (score(table, seat), tie_break(table, seat)) for seat in table.order}
    return Result(
        scores={seat: cells for seat, (cells, _) in ranks.items()},
        winners=best_of({seat: ranks[seat] for seat in table.finalists}),
        ending=ending(table),
        breakdown={seat: {"cells": cells, "tie_break": allies} for seat, (cells, allies) in ranks.items()},
    )
