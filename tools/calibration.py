"""Checks that the review's chances are honest: are positions rated 70% won 70% of the time?

python -m tools.calibration GAME [--games N] [--seed N] [--players aprendiz,journeyman,maestro] [--most-work N]
"""

import argparse
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from statistics import fmean
from typing import NamedTuple

from tqdm import tqdm

from game import Rules, load_rules
from game.ai.levels import LevelController
from game.arena import Z_95
from game.chance import draw_seed, fresh_seed, stream
from game.coach.review import Reviewer
from game.core import shares
from game.match import Match
from game.registry import GAMES
from game.setup import HUMAN, Setup

BAND = 10  # percentage points
POSITIONS_A_GAME = 8
MOST_WORK = {"elements": 1200, "multiuniversum": 600}  # under a second a game


class Forecast(NamedTuple):
    game: int
    chance: float
    won: float  # the seat's share of the win


class Band(NamedTuple):
    centre: int
    positions: int
    rated: float
    won: float
    margin: float  # of 95%; positions of one game rise and fall together, so it counts games


def play(rules: Rules, players: Sequence[str], most_work: int, seed: int) -> Match:
    """A duel at a random table and level."""
    rng = stream(seed, "table")
    seats = rng.sample(rules.seats, len(players))
    setup = Setup(rules.game, dict.fromkeys(seats, HUMAN), level=rng.choice(list(rules.levels)), seed=draw_seed(rng))
    match = Match(rules, setup)
    controllers = {
        seat: LevelController(rules, draw_seed(rng), level) for seat, level in zip(seats, players, strict=True)
    }
    for controller in controllers.values():
        controller.effort = controller.effort.model_copy(update={"work": min(controller.effort.work, most_work)})
    while seat := match.turn:
        match.submit(controllers[seat].choose(match.view(seat)))
    return match


def forecasts(match: Match, game: int) -> Iterator[Forecast]:
    """What the review shows at evenly spaced moves, each seat's chance with what came of it."""
    result, reviewer = match.result(), Reviewer(match.record())
    assert result is not None
    plies = range(1, len(match.moves))
    stride = math.ceil(len(plies) / POSITIONS_A_GAME)
    for ply in plies[game % stride :: stride]:
        for seat, chance in reviewer.chances(ply).items():
            yield Forecast(game, chance, shares(result)[seat])


def bands(found: Iterable[Forecast]) -> list[Band]:
    """The forecasts grouped by their nearest multiple of `BAND`."""
    groups: dict[int, list[Forecast]] = defaultdict(list)
    for forecast in found:
        groups[BAND * round(100 * forecast.chance / BAND)].append(forecast)
    return [_band(centre, groups[centre]) for centre in sorted(groups)]


def _band(centre: int, group: list[Forecast]) -> Band:
    won = fmean(forecast.won for forecast in group)
    surprises: dict[int, float] = defaultdict(float)
    for forecast in group:
        surprises[forecast.game] += forecast.won - won
    margin = Z_95 * math.hypot(*surprises.values()) / len(group)
    return Band(centre, len(group), fmean(forecast.chance for forecast in group), won, margin)


def table(rows: Iterable[Band]) -> str:
    lines = [
        f"| {row.centre}% | {row.positions} | {row.rated:.0%} | {row.won:.0%} ± {100 * row.margin:.0f} |"
        for row in rows
    ]
    return "\n".join(["| Rated about | Positions | Mean rating | Won |", "|---|---|---|---|", *lines])


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Compares the review's chances with the results of fresh duels.")
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=fresh_seed())
    parser.add_argument("--players", help="levels, with commas between; each meets each, itself too (default: all)")
    parser.add_argument("--most-work", type=int, help="a cap on the players' search; the chances are never capped")
    chosen = parser.parse_args(arguments)
    rules, most_work = load_rules(chosen.game), chosen.most_work or MOST_WORK[chosen.game]
    levels = chosen.players.split(",") if chosen.players else list(rules.levels)
    if unknown := set(levels) - set(rules.levels):
        parser.error(f"no such level: {', '.join(sorted(unknown))}")
    pairs = list(product(levels, repeat=2))
    found: list[Forecast] = []
    for game in tqdm(range(chosen.games), disable=None):
        match = play(rules, pairs[game % len(pairs)], most_work, draw_seed(stream(chosen.seed, game)))
        found += forecasts(match, game)
    print(f"{chosen.game}: {chosen.games} duels of {', '.join(levels)}; work up to {most_work}; seed {chosen.seed}\n")
    print(table(bands(found)))


if __name__ == "__main__":
    main()
