"""The commands that open the window: the menu, `play` and `open`. What is wrong is said before it opens."""

import os
from argparse import Namespace
from pathlib import Path

from game.errors import GameError
from game.messages import Message
from game.setup import Setup
from ui.cli.choices import chosen_setup
from ui.cli.console import Console

OLDEST_PYGAME = (2, 5, 8)


def window(arguments: Namespace, console: Console) -> int:
    start = _start(arguments)
    require_pygame()
    from ui.launch import open_window

    return open_window(arguments.config, arguments.lang, start)


def _start(arguments: Namespace) -> Setup | Path | None:
    if arguments.command == "play":
        from game.arena import try_plug_ins

        rules, setup = chosen_setup(arguments)
        try_plug_ins(rules, setup.players.values())
        return setup
    return None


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
