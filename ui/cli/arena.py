"""The `arena` command."""

import signal
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from game.arena import Standing, check_computers_only, play_series, try_plug_ins
from game.errors import GameError
from game.history import Record, players_after
from game.messages import Message
from game.storage import write_record
from game.storage.files import cause_of, free_names
from ui.cli.choices import chosen_setup
from ui.cli.console import OK, Console


def arena(arguments: Namespace, console: Console) -> int:
    rules, setup = chosen_setup(arguments)
    check_computers_only(setup)
    try_plug_ins(rules, setup.players.values(), arguments.patience)
    if arguments.save:
        with _saving_in(arguments.save):
            arguments.save.mkdir(parents=True, exist_ok=True)
    players = {**setup.players, **players_after(rules, setup, ())}
    standings = {seat: Standing(player) for seat, player in players.items()}
    series = play_series(rules, setup, arguments.games, arguments.jobs, arguments.patience)
    try:
        with closing(series), console.progress("cli.arena.games", arguments.games) as progress:
            for number, record in series:
                assert record.result is not None
                with _uninterrupted():
                    if arguments.save:
                        _save(record, number, arguments)
                    for seat, standing in standings.items():
                        standing.add(seat, record.result)
                progress.update()
    except KeyboardInterrupt:
        console.complain(Message("cli.arena.interrupted"))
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


@contextmanager
def _saving_in(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise GameError(Message("cli.arena.not_saved", folder=str(folder), cause=cause_of(error))) from None


def _save(record: Record, number: int, arguments: Namespace) -> None:
    """Never over a file that is there already."""
    name = f"{arguments.game}-{number + 1:0{len(str(arguments.games))}}.yaml"
    with _saving_in(arguments.save):
        write_record(record, next(free_names(arguments.save / name)))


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
