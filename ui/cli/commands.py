"""Picks the command, and turns whatever goes wrong into a message and an exit status."""

from argparse import Namespace
from collections.abc import Sequence

from game.errors import ConfigError, GameError, SetupError
from game.messages import Message
from game.plugins import PlugInError
from game.storage import UnreadableRecordError
from ui.cli.console import BAD_FILE, BAD_USAGE, Console
from ui.cli.parser import build_parser, language_in
from ui.crash import log_error
from ui.language import system_language


def run(arguments: Sequence[str]) -> int:
    console = Console(language_in(arguments) or system_language())
    try:
        return _dispatch(build_parser(console).parse_args(arguments), console)
    except SystemExit as end:  # how argparse leaves after help, the version or a refusal
        return int(end.code or 0)
    except (ConfigError, UnreadableRecordError) as error:
        for fault in error.faults:
            console.complain(fault.message)
        return BAD_FILE
    except GameError as error:
        console.complain(error.reason)
        if getattr(error, "__notes__", None):  # a worker's traceback
            console.complain(Message("cli.logged", log=str(log_error(error))))
        return BAD_USAGE if isinstance(error, SetupError) and not isinstance(error, PlugInError) else BAD_FILE
    except BrokenPipeError:
        raise
    except Exception as error:
        console.complain(Message("cli.unexpected", error=f"{type(error).__name__}: {error}"))
        console.complain(Message("cli.logged", log=str(log_error(error))))
        return BAD_FILE


def _dispatch(arguments: Namespace, console: Console) -> int:
    match arguments.command:
        case "arena":
            from ui.cli.arena import arena as command
        case "replay":
            from ui.cli.records import replay as command
        case "review":
            from ui.cli.records import review as command
        case "check":
            from ui.cli.choices import check as command
        case "bench":
            from ui.cli.bench import bench as command
        case _:
            from ui.cli.window import window as command
    return command(arguments, console)
