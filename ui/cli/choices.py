"""The YAML and the set-up that a command line chooses."""

from argparse import Namespace
from pathlib import Path

from game import config, paths
from game.chance import fresh_seed
from game.core import Rules
from game.errors import ConfigError
from game.messages import Message
from game.pictures import unusable_pictures
from game.registry import GAMES, load_rules
from game.setup import Setup
from ui.cli.console import OK, Console
from ui.cli.parser import OPTIONS


def config_dir(arguments: Namespace) -> Path | None:
    chosen: Path | None = arguments.config
    return chosen or config.user_config()


def chosen_setup(arguments: Namespace) -> tuple[Rules, Setup]:
    """The rules and the set-up of `play` or `arena`, if a game can start with them."""
    rules = load_rules(arguments.game, config_dir(arguments))
    options = {option: value for option in OPTIONS if (value := getattr(arguments, option)) is not None}
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    setup = Setup(arguments.game, arguments.seats, arguments.level, seed, options)
    setup.start(rules)
    return rules, setup


def check(arguments: Namespace, console: Console) -> int:
    folder = arguments.dir or config_dir(arguments) or paths.CONFIG
    if faults := config.check_folder(folder):
        raise ConfigError(faults)
    for trouble, files in unusable_pictures((load_rules(game, folder) for game in GAMES), folder).items():
        console.complain(Message(f"pictures.{trouble}", files=files, count=len(files)))
    console.show(Message("cli.check.clean", folder=str(folder)))
    return OK
