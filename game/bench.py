"""Measures the engines and the computer. Every time is CPU time on one core, so a busy machine changes little."""

import sys
from collections.abc import Callable, Iterator
from random import Random
from time import process_time
from typing import NamedTuple

from game.chance import draw_seed
from game.core import Rules, View
from game.match import Match
from game.players import make_controller
from game.setup import Setup

SECONDS = 2.0  # that a rate is measured for, at least
POSITIONS = 12  # on which each level is timed
SEARCH_WORK = 20_000
SEED = 1


class Timing(NamedTuple):
    mean: float
    longest: float


def duel(rules: Rules) -> tuple[str, str]:
    """Two seats across the table from each other."""
    return rules.seats[0], rules.seats[len(rules.seats) // 2]


def moves_a_second(rules: Rules, seconds: float = SECONDS) -> float:
    """In whole random games, through the public interface."""
    rng = Random(SEED)

    def play_a_game() -> int:
        state, moves = rules.start(duel(rules), seed=draw_seed(rng)), 0
        while state.turn is not None:
            state, moves = state.play(rng.choice(state.legal_moves())), moves + 1
        return moves

    return _rate(play_a_game, seconds)


def _rate(work: Callable[[], int], seconds: float) -> float:
    """Repeats some work, which says how much it did, for at least so long."""
    began, done = process_time(), work()
    while process_time() - began < seconds:
        done += work()
    return done / (process_time() - began)


def typical_views(rules: Rules, count: int = POSITIONS) -> list[View]:
    """Decisions spread evenly over a game between two of the weakest computers."""
    match = Match(rules, Setup(rules.game, dict.fromkeys(duel(rules), next(iter(rules.levels))), seed=SEED))
    while match.poll():
        pass
    if match.failure:
        raise match.failure
    views = (match.view(played.seat, ply) for ply, played in enumerate(match.moves))
    decisions = [view for view in views if len(view.legal_moves()) > 1]
    return [decisions[index * len(decisions) // count] for index in range(count)]


def time_a_move(level: str, views: list[View]) -> Timing:
    times = list(_times(level, views))
    return Timing(sum(times) / len(times), max(times))


def _times(level: str, views: list[View]) -> Iterator[float]:
    controller = make_controller(level, views[0].rules, SEED)
    for view in views:
        began = process_time()
        controller.choose(view)
        yield process_time() - began


def positions_a_second(views: list[View], work: int = SEARCH_WORK, seconds: float = SECONDS) -> float:
    strategist = views[0].rules.strategist()
    return _rate(lambda: sum(strategist.positions_searched(view, work) for view in views), seconds)


def peak_megabytes() -> float:
    """The most memory that this process has held."""
    if sys.platform == "win32":
        import ctypes

        counters = (ctypes.c_size_t * 10)()  # PROCESS_MEMORY_COUNTERS: two 32-bit fields, then the peak working set
        ctypes.windll.psapi.GetProcessMemoryInfo(ctypes.c_void_p(-1), counters, ctypes.sizeof(counters))
        return float(counters[8 // ctypes.sizeof(ctypes.c_size_t)]) / 1e6
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
