"""The commands that open the window: the menu, `play` and `open`. What is wrong is said before it opens."""

import os
from argparse import Namespace
from pathlib import Path

from game.arena import try_plug_ins
from game.config import check_folder
from game.errors import ConfigError, GameError
from game.messages import Message
from game.setup import Setup
from game.storage import UnreadableRecordError, read_record
from ui.cli.choices import chosen_setup
from ui.cli.console import Console

OLDEST_PYGAME = (2, 5, 8)


def window(arguments: Namespace, console: Console) -> int:
    start = _start(arguments)
    require_pygame()
    from ui import sprites

    if start is None:
        sprites.decode_menu_ahead()
    from ui.launch import open_window

    return open_window(arguments.config, arguments.lang, start)


def _start(arguments: Namespace) -> Setup | Path | None:
    if arguments.command == "play":
        rules, setup = chosen_setup(arguments)
        try_plug_ins(rules, setup.players.values())
        return setup
    if arguments.config and not arguments.config.is_dir():
        raise ConfigError(check_folder(arguments.config))  # the faults of a folder that exists are the window's to list
    return _openable(arguments.file) if arguments.command == "open" else None


def _openable(file: Path) -> Path:
    """A damaged game opens too, if some of it can be read."""
    try:
        read_record(file)
    except UnreadableRecordError as error:
        if error.salvaged is None:
            raise
    return file


def require_pygame() -> None:
    """Says how to mend a pygame that is missing, or that is not the one that we need."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        import pygame
    except ImportError as error:
        raise GameError(Message("cli.pygame.missing", error=str(error))) from None
    if not getattr(pygame, "IS_CE", False):
        raise GameError(Message("cli.pygame.not_ce"))
    if tuple(pygame.version.vernum) < OLDEST_PYGAME:
        needed = ".".join(map(str, OLDEST_PYGAME))
        raise GameError(Message("cli.pygame.old", found=pygame.version.ver, needed=needed))
