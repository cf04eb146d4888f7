"""The shape of the command line."""

import argparse
import math
import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, NoReturn

from game import __version__
from game.core import DEFAULT_LEVEL
from game.errors import SetupError
from game.messages import LANGUAGES, Message
from game.plugins import PATIENCE, is_plug_in
from game.registry import GAMES
from ui.cli.console import BAD_USAGE, Console

OPTIONS = {option: values for rules in GAMES.values() for option, values in rules.options.items()}

# argparse words its own refusals in English alone.
_REFUSALS = {
    r"the following arguments are required: (?P<what>.*)": "cli.required",
    r"unrecognized arguments: (?P<what>.*)": "cli.unrecognised",
    r"argument (?P<what>\S+): expected one argument": "cli.needs_value",
    r"argument (?P<what>\S+): invalid choice: (?P<value>.*) \(choose from (?P<choices>.*)\)": "cli.invalid_choice",
}


def language_in(arguments: Sequence[str]) -> str | None:
    """The value of `--lang`, which is needed before the parser and its help can be built."""
    words = [word.lower() for argument in arguments for word in argument.split("=", 1)]
    return next((value for name, value in pairwise(words) if name == "--lang" and value in LANGUAGES), None)


class Parser(argparse.ArgumentParser):
    def __init__(self, console: Console, **settings: Any) -> None:
        super().__init__(add_help=False, allow_abbrev=False, **settings)
        self.console = console
        self._positionals.title, self._optionals.title = console.text("cli.arguments"), console.text("cli.options")
        self.takes("-h", "--help", action="help")

    def takes(self, *names: str, **settings: Any) -> None:
        """Adds an argument, whose help is in the catalogue under its name."""
        self.add_argument(*names, help=self.console.text(f"cli.help.{names[-1].lstrip('-')}"), **settings)

    def format_usage(self) -> str:
        return super().format_usage().replace("usage", self.console.text("cli.usage"), 1)

    def format_help(self) -> str:
        return super().format_help().replace("usage", self.console.text("cli.usage"), 1)

    def error(self, message: str) -> NoReturn:
        for pattern, key in _REFUSALS.items():
            if found := re.fullmatch(pattern, message):
                message = self.console.text(key, **found.groupdict())
        self.exit(BAD_USAGE, f"{self.format_usage()}{message}\n")


def build_parser(console: Console) -> Parser:
    parser = Parser(console, prog="portales", description=console.text("cli.description"))
    parser.takes("--config", type=_path, metavar="DIR")
    parser.takes("--lang", type=str.lower, choices=LANGUAGES)
    parser.takes("--version", action="version", version=f"Portales y Elementos {__version__}")
    commands = parser.add_subparsers(dest="command", title=console.text("cli.commands"), metavar="COMMAND")

    def command(name: str) -> Parser:
        about = console.text(f"cli.command.{name}")
        return commands.add_parser(name, console=console, help=about, description=about)

    _takes_setup(command("play"))
    command("open").takes("file", type=_path, metavar="FILE")
    arena = command("arena")
    _takes_setup(arena)
    arena.takes("--games", type=_positive(int, "--games"), required=True, metavar="N")
    arena.takes("--save", type=_path, metavar="DIR")
    arena.takes("--json", action="store_true")
    arena.takes("--jobs", type=_positive(int, "--jobs"), metavar="N")
    arena.takes("--patience", type=_positive(float, "--patience"), default=PATIENCE, metavar="SECONDS")
    for reader in (command("replay"), command("review")):
        reader.takes("file", type=_path, metavar="FILE")
        reader.takes("--json", action="store_true")
    command("check").takes("dir", type=_path, nargs="?", metavar="DIR")
    command("bench")
    return parser


def _takes_setup(parser: Parser) -> None:
    parser.takes("game", type=_id, metavar="GAME")
    parser.takes("--seats", type=_seats, required=True, metavar="SEAT=PLAYER,...")
    parser.takes("--level", type=_id, default=DEFAULT_LEVEL, metavar="L")
    parser.takes("--seed", type=_seed, metavar="N")
    for option, values in OPTIONS.items():
        if isinstance(values[0], bool):
            parser.takes(f"--{option}", action="store_const", const=True)
        else:
            parser.takes(f"--{option}", type=_id, metavar="|".join(map(str, values)))


def _id(text: str) -> str:
    return text.strip().lower()


def _path(text: str) -> Path:
    try:
        return Path(text).expanduser()
    except RuntimeError:  # a name such as "~copy.yaml", which is nobody's home
        return Path(text)


def _seats(text: str) -> dict[str, str]:
    players: dict[str, str] = {}
    for entry in _entries(text):
        seat, _, player = (part.strip() for part in entry.partition("="))
        if not seat or not player:
            raise SetupError(Message("cli.seats_form", entry=entry.strip()))
        if _id(seat) in players:
            raise SetupError(Message("setup.repeated_seat", seat=_id(seat)))
        players[_id(seat)] = player if is_plug_in(player) or ".py" in player else _id(player)
    return players


def _entries(seats: str) -> list[str]:
    """Splits at the commas, except those in a plug-in's path."""
    groups = re.split(r",(?=[^,=]*=)", seats.strip(", "))
    return [entry for group in groups for entry in ([group] if is_plug_in(group) else group.split(","))]


def _seed(text: str) -> int:
    if not re.fullmatch(r"[-+]?\d{1,100}", text.strip()):
        raise SetupError(Message("setup.seed", seed=text))
    return int(text)


def _positive(kind: Callable[[str], float], option: str) -> Callable[[str], float]:
    def read(text: str) -> float:
        try:
            if 0 < (number := kind(text)) < math.inf:
                return number
        except ValueError:
            pass
        raise SetupError(Message("cli.whole_positive" if kind is int else "cli.positive", what=option, value=text))

    return read
