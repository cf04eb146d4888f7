"""Scores, the tie-break and why a game ended."""

from collections.abc import Collection
from typing import NamedTuple

from game.core import Result, best_of
from game.elements.table import ElementsTable


def score(table: ElementsTable, seat: str) -> int:
    """The cells that the seat's own element holds, whatever their heights."""
    return len(table.cells_of(seat))


def tie_break(table: ElementsTable, seat: str) -> int:
    return sum(score(table, ally) for ally in table.rules.allies(seat))


class Tie(NamedTuple):
    """The cells of a seat's allies, and of those of the rival who does best by them."""

    rival: str
    own: int
    theirs: int

    @property
    def margin(self) -> int:
        return self.own - self.theirs


def tie_for_first(table: ElementsTable, seat: str, given_up: Collection[str] = ()) -> Tie | None:
    """Only once none of those who are level has a token left to pull ahead with."""
    contenders = [one for one in table.still_in() if one not in given_up]
    most = max((score(table, one) for one in contenders), default=0)
    level = [one for one in contenders if score(table, one) == most]
    if seat not in level or len(level) < 2 or any(table.supply[one] for one in level):
        return None
    rival = max((one for one in level if one != seat), key=lambda one: tie_break(table, one))
    return Tie(rival, tie_break(table, seat), tie_break(table, rival))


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
