"""The `bench` command."""

import platform
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing

from game import __version__
from game import bench as measure
from game.core import Rules
from game.messages import Message
from game.registry import GAMES, load_rules
from game.worker import Worker, cores
from ui.cli.choices import config_dir
from ui.cli.console import OK, Console
from ui.cli.window import require_pygame

LABEL_WIDTH = 58


def bench(arguments: Namespace, console: Console) -> int:
    def show(label: object, figure: object) -> None:
        console.show(f"{console.say(label):<{LABEL_WIDTH}} {console.say(figure)}")

    every_rules = [load_rules(game, config_dir(arguments)) for game in GAMES]
    machine = {"python": platform.python_version(), "system": platform.platform(), "count": cores()}
    console.show(Message("cli.bench.title", version=__version__, **machine))
    for rules in every_rules:
        for label, figure in _game_figures(rules):
            show(label, figure)
    require_pygame()
    from ui.bench import window_figures

    for name, value in window_figures():
        show(name, value)
    return OK


def _game_figures(rules: Rules) -> Iterator[tuple[Message, object]]:
    """Measured in a worker of its own, whose memory is then one more figure."""
    game = rules.game
    with closing(Worker()) as worker:
        moves = worker.submit(measure.moves_a_second, rules).result()
        yield Message("cli.bench.moves", game=game), f"{moves:.0f}"
        views = worker.submit(measure.typical_views, rules).result()
        positions = worker.submit(measure.positions_a_second, views).result()
        yield Message("cli.bench.positions", game=game), f"{positions:.0f}"
        for level in rules.levels:
            timing = worker.submit(measure.time_a_move, level, views).result()
            figure = Message("cli.bench.timing", mean=f"{timing.mean:.3f}", longest=f"{timing.longest:.3f}")
            yield Message("cli.bench.level", game=game, level=level), figure
        yield Message("cli.bench.memory", game=game), f"{worker.submit(measure.peak_megabytes).result():.0f} MB"
