"""The `arena` command."""

import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from tqdm import tqdm

from game.arena import Standing, check_computers_only, play_series, try_plug_ins
from game.history import players_after
from game.messages import Message
from ui.cli.choices import chosen_setup
from ui.cli.console import OK, Console

QUIET_INTERVAL = 10.0  # seconds between reports of progress when they go to a file


def arena(arguments: Namespace, console: Console) -> int:
    rules, setup = chosen_setup(arguments)
    check_computers_only(setup)
    try_plug_ins(rules, setup.players.values(), arguments.patience)
    players = {**setup.players, **players_after(rules, setup, ())}
    standings = {seat: Standing(player) for seat, player in players.items()}
    series = play_series(rules, setup, arguments.games, arguments.jobs, arguments.patience)
    try:
        with closing(series), _progress(arguments.games, console) as progress:
            for number, record in series:
                assert record.result is not None
                with _uninterrupted():
                    for seat, standing in standings.items():
                        standing.add(seat, record.result)
                progress.update()
    except KeyboardInterrupt:
        console.complain(Message("cli.arena.interrupted"))
    with _uninterrupted():
        _report(standings, arguments, setup.seed, console)
    return OK


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds Ctrl-C back, so that a game is counted for every seat or for none."""
    held: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, _: held.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if held:
        raise KeyboardInterrupt


def _progress(games: int, console: Console) -> "tqdm[None]":
    watched = bool(sys.stderr and sys.stderr.isatty())
    layout = console.text("cli.arena.games") + " {n}/{total} {bar} {elapsed}<{remaining}"
    interval = 0.1 if watched else QUIET_INTERVAL
    return tqdm(total=games, bar_format=layout, leave=False, mininterval=interval, disable=not sys.stderr)


def _report(standings: dict[str, Standing], arguments: Namespace, seed: int, console: Console) -> None:
    games = next(iter(standings.values())).games
    if arguments.json:
        seats = {
            seat: {"player": standing.player, "wins": standing.wins, "mean_score": standing.mean_score}
            for seat, standing in standings.items()
        }
        console.show_json({"games": games, "seats": seats})
        return
    console.show(Message("cli.arena.title", count=games, game=arguments.game, level=arguments.level, seed=str(seed)))
    headings = [Message(f"cli.column.{name}") for name in ("seat", "player", "wins", "share", "mean_score")]
    rows = [
        (seat, one.player, f"{one.wins:.1f}", f"{one.share:.1%} ± {one.margin:.1%}", f"{one.mean_score:.1f}")
        for seat, one in standings.items()
    ]
    console.show_table([headings, *rows], "<<>>>")
