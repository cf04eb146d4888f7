"""The command line. A command's module is imported only when it runs, so that the menu opens fast."""

import multiprocessing
import os
import sys
from collections.abc import Sequence

INTERRUPTED = 130  # what shells report for Ctrl-C


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs one command and gives its exit status."""
    multiprocessing.freeze_support()
    try:
        from ui.cli.commands import run

        status = run(sys.argv[1:] if arguments is None else arguments)
        if sys.stdout:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as in `replay FILE | head`: whoever was reading has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
