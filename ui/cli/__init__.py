"""The command line. A command's module is imported only when it runs, so that the menu opens fast."""

import multiprocessing
import os
import sys
from collections.abc import Sequence

INTERRUPTED = 130  # what shells report for Ctrl-C

# In both languages at once, because the catalogues cannot be read without the libraries.
MISSING_LIBRARY = """A library is missing ({error}). Start with play.sh, play.command or play.bat, or run this.
Falta una biblioteca. Inicia el juego con play.sh, play.command o play.bat, o ejecuta esta línea:
    {python} -m pip install -r requirements.txt"""


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs one command and gives its exit status."""
    multiprocessing.freeze_support()
    try:
        from ui.cli.commands import run

        status = run(sys.argv[1:] if arguments is None else arguments)
        if sys.stdout:
            sys.stdout.flush()
    except ImportError as error:
        print(MISSING_LIBRARY.format(error=error, python=sys.executable), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as in `replay FILE | head`: whoever was reading has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
