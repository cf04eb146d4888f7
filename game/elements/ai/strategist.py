"""The computer's Elements: a value network for each seating, under one search."""

import math
from random import Random

import numpy as np

from game.ai.strategist import Strategist
from game.core import Move, State, View, shares
from game.definitions import Effort
from game.elements import scoring
from game.elements.actions import after
from game.elements.ai.closing import tidiest
from game.elements.ai.evaluation import CROWD, Floats, shipped
from game.elements.ai.forecast import Forecast
from game.elements.ai.mistakes import fallible_choice, lead_after
from game.elements.ai.search import Search
from game.elements.ai.translation import engine_moves, inner_form
from game.elements.moves import PASS, ElementsMove
from game.elements.state import ElementsState, ElementsView
from game.elements.table import ElementsTable

RATING_WORK = 40_000
CHANCES_WORK = 5_000
LEAST_WORK = 3_000  # however plain a choice looks, a level that can afford it checks the reply
MOST_WORK = 500_000  # a larger tree would not fit the memory of a worker
VARIETY = 0.002  # moves this close to the best take turns, so that games differ
THRIFT = 0.04  # at even chances
THRIFTY_SEATS = 4  # at a table of three, it lost more games than it won
DECIDED = 0.001
LEAST_NEED = 0.03
CONTESTED = 0.8  # with a chance beyond this, either way, a choice needs less work
CLEAR_MARGIN = 0.04  # and so it does when the best move is further than this ahead of the next
CONFIDENCE = 1.2  # fitted to games among the levels


def _search(table: ElementsTable, work: int, kind: type[Search] = Search) -> Search:
    root = inner_form(table)
    network = shipped(table.rules.seating(table.seats) or CROWD)
    # A position on a larger board costs more, and a move should take about as long there.
    return kind(root, network, 2 * min(work, MOST_WORK) // (1 + root.grid.words))


def _forecast(table: ElementsTable, work: int) -> Search:
    """For a review's figures. Between two, a beaten seat decides nothing."""
    return _search(table, work, Forecast if len(table.still_in()) > 2 else Search)


def _need(search: Search) -> float:
    """The part of its work that a choice deserves: little when the game is decided or one move stands out."""
    chance = float(search.chances()[search.mover])
    worths = np.sort(search.move_worths())
    margin = float(worths[-1] - worths[-2:][0])
    tension = abs(chance * (1 - chance)) / (CONTESTED * (1 - CONTESTED))
    return max(LEAST_NEED, min(math.pow(tension, 1.5), CLEAR_MARGIN / max(margin, CLEAR_MARGIN)))


def _changes_nothing(search: Search, passing: int) -> bool:
    """Whether passing keeps a won game won, or nothing saves a lost one."""
    chances = search.move_chances()[:, search.mover]
    return bool(chances[passing] > 1 - DECIDED or chances.max() < DECIDED)


def _thrift(view: ElementsView, search: Search) -> float:
    """What a cell of lead in hand adds to a move in a crowd, where rivals seldom play as the search expects."""
    chance = float(search.chances()[search.mover])
    crowded = len(view.order) >= THRIFTY_SEATS and len(view.still_in()) > 2
    return THRIFT * 4 * chance * (1 - chance) if crowded else 0


def _honest(chances: Floats) -> Floats:
    """The network's chances hold between equals. They are sharpened, as the leader is often the better player."""
    odds: Floats = chances**CONFIDENCE
    sharpened: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return sharpened


def _exact(view: ElementsView, move: Move, work: int) -> float | None:
    """The mover's chance after a move, if a search of that move alone reaches every ending that matters."""
    assert isinstance(move, ElementsMove)
    if (table := after(view.table, move)).turn is None:
        return shares(scoring.result(table))[str(view.seat)]
    search = _forecast(table, work)
    search.finish()
    return float(search.chances()[view.table.rules.seats.index(str(view.seat))]) if search.solved else None


class ElementsStrategist(Strategist):
    def choose(self, view: View, effort: Effort, rng: Random) -> Move:
        assert isinstance(view, ElementsView)
        search = _search(view.table, effort.work)
        moves = engine_moves(view.table, search.moves)
        passing = moves.index(PASS) if PASS in moves else None
        while search.size < max(_need(search) * search.work, LEAST_WORK) and search.deepen(passing):
            pass
        if passing is not None and _changes_nothing(search, passing):
            return PASS
        worths = search.move_worths().tolist()
        if effort.noise:
            return fallible_choice(view, dict(zip(moves, worths, strict=True)), effort.noise, rng)
        thrift = _thrift(view, search)
        appeal = {move: worth + VARIETY * rng.random() for move, worth in zip(moves, worths, strict=True)}
        best = max(moves, key=lambda move: appeal[move] + thrift * lead_after(view, move))
        return tidiest(view, dict(zip(moves, search.move_chances()[:, search.mover].tolist(), strict=True)), best)

    def rate(self, view: View, played: Move, rng: Random) -> dict[Move, float]:
        """The best move comes first, and no other is rated above it."""
        assert isinstance(view, ElementsView)
        search = _forecast(view.table, RATING_WORK)
        moves: list[Move] = [*engine_moves(view.table, search.moves)]
        focus = moves.index(played)
        search.finish(focus)
        if isinstance(search, Forecast) and search.is_beaten:  # to hope for a rival's whim is nobody's duty
            return {played: float(_honest(search.chances())[search.mover])}
        best = int(search.move_worths().argmax())
        chances = _honest(search.move_chances())[:, search.mover].tolist()
        if chances[best] - chances[focus] > VARIETY:
            own = _exact(view, played, CHANCES_WORK)
            # A mere estimate would flatter the best move beside an exact loss, so it gets a longer search.
            other = _exact(view, moves[best], CHANCES_WORK if own is None else RATING_WORK)
            for index, exact in ((focus, own), (best, other)):
                chances[index] = chances[index] if exact is None else exact
        return {moves[index]: min(chances[index], chances[best]) for index in (best, focus)}

    def chances(self, state: State, rng: Random) -> dict[str, float]:
        assert isinstance(state, ElementsState)
        table = state.table
        if result := state.result():
            return shares(result)
        search = _forecast(table, CHANCES_WORK)
        search.finish()
        chances = dict(zip(table.rules.seats, _honest(search.chances()).tolist(), strict=True))
        total = sum(chances[seat] for seat in table.order)
        return {seat: chances[seat] / total for seat in table.order}

    def positions_searched(self, view: View, work: int) -> int:
        assert isinstance(view, ElementsView)
        search = _search(view.table, work)
        search.finish()
        return search.size
