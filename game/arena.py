"""Many games among computers, on all cores. Each game has a seed of its own, so the cores change nothing."""

import math
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass, replace

from game.chance import draw_seed, stream
from game.core import Result, Rules
from game.errors import SetupError
from game.history import Record
from game.match import Match
from game.messages import Message
from game.players import make_controller
from game.plugins import PATIENCE, is_plug_in
from game.setup import HUMAN, Setup
from game.thinking import death, silence
from game.worker import Bell, Job, Worker, WorkerDiedError, cores

Z_95 = 1.96
GLANCE = 0.1  # seconds between looks for a silent plug-in, and for Ctrl-C where it cannot break a wait


@dataclass
class Standing:
    """One seat's figures so far."""

    player: str
    games: int = 0
    points: int = 0
    shares: int = 0  # of wins, in whole parts so that the order of adding them up does not matter

    PARTS = math.lcm(*range(1, 11))

    def add(self, seat: str, result: Result) -> None:
        self.games += 1
        self.points += result.scores[seat]
        self.shares += self.PARTS // len(result.winners) if seat in result.winners else 0

    @property
    def wins(self) -> float:
        return self.shares / self.PARTS

    @property
    def share(self) -> float:
        return self.wins / max(self.games, 1)

    @property
    def mean_score(self) -> float:
        return self.points / max(self.games, 1)

    @property
    def margin(self) -> float:
        """Half the width of the share's 95% Wilson interval."""
        spread = self.games * self.share * (1 - self.share) + Z_95**2 / 4
        return Z_95 * math.sqrt(spread) / (self.games + Z_95**2)


def check_computers_only(setup: Setup) -> None:
    if HUMAN in setup.players.values():
        raise SetupError(Message("setup.human_in_arena"))


def nth_setup(setup: Setup, number: int) -> Setup:
    """Game `number` of a series, from 0: a new seed, and the next seat of the list starts."""
    seats = list(setup.players)
    turned = seats[number % len(seats) :] + seats[: number % len(seats)]
    seed = draw_seed(stream(setup.seed, f"game {number}"))
    return replace(setup, players={seat: setup.players[seat] for seat in turned}, seed=seed)


def play_series(
    rules: Rules, setup: Setup, games: int, processes: int | None = None, patience: float = PATIENCE
) -> Generator[tuple[int, Record], None, None]:
    """Each game's number and record, as they finish. Closing the generator ends the workers."""
    waiting = iter(range(games))
    news = Bell()
    workers = [Worker(news.ring) for _ in range(min(games, processes or cores()))]
    running: dict[Worker, tuple[int, Job]] = {}
    try:
        while True:
            for worker, number in zip([w for w in workers if w not in running], waiting, strict=False):
                running[worker] = number, worker.submit(_play, rules, nth_setup(setup, number))
            if not running:
                return
            news.wait(GLANCE)
            for worker, (number, job) in list(running.items()):
                if _is_done(job, patience):
                    del running[worker]
                    yield number, job.result()
    finally:
        for worker in workers:
            worker.close()


def try_plug_ins(rules: Rules, players: Iterable[str], patience: float = PATIENCE) -> None:
    """Loads and builds the plug-ins among some players, in a process that they are free to hang or kill."""
    if plug_ins := list(filter(is_plug_in, players)):
        worker = Worker()
        try:
            job = worker.submit(_build, rules, plug_ins)
            while not _is_done(job, patience):
                job.wait(GLANCE)
            job.result()
        finally:
            worker.close()


def _is_done(job: Job, patience: float) -> bool:
    """A job here yields each plug-in that it is about to run, and None after it: that is who to blame."""
    done = job.done()
    suspect = job.items[-1] if job.items else None
    if suspect and job.silent_seconds > patience:
        raise silence(suspect, patience)
    if suspect and done:
        try:
            job.result()
        except WorkerDiedError:
            raise death(suspect) from None
    return done


def _build(rules: Rules, plug_ins: list[str]) -> Iterator[str]:
    for player in plug_ins:
        yield player
        make_controller(player, rules, seed=0)


def _play(rules: Rules, setup: Setup) -> Generator[str | None, None, Record]:
    match = Match(rules, setup)
    watched = any(map(is_plug_in, setup.players.values()))
    while seat := match.turn:
        if watched:
            yield match.players[seat] if is_plug_in(match.players[seat]) else None
        match.poll()
        if match.failure:
            raise match.failure
    return match.record()
