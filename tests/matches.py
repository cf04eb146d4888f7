"""Matches, plug-ins and processes for the tests of everything round the rules."""

import os
import subprocess
import sys
import textwrap
import time
from functools import cache
from pathlib import Path
from random import Random

from game import load_rules
from game.match import Match
from game.setup import HUMAN, Setup

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = ROOT / "tests" / "samples"
PATIENCE = 60  # seconds before a test that waits for a process gives up; it says nothing about speed

rules_of = cache(load_rules)


def new_match(game="elements", worker=None, seed=1, level="maestro", options=(), names=(), **players):
    players = players or {"elements": {"fire": HUMAN, "water": "random"}, "multiuniversum": {"yellow": HUMAN}}[game]
    return Match(rules_of(game), Setup(game, players, level, seed, dict(options), dict(names)), worker)


def play_on(match, moves=10**6):
    """So many more moves, or to the end. Humans move at random."""
    goal = len(match.moves) + moves
    while match.turn and len(match.moves) < goal:
        if match.is_human(match.turn):
            match.submit(Random(len(match.moves)).choice(match.view(match.turn).legal_moves()))
        else:
            wait_until(lambda: match.poll() or match.trouble)
            assert not match.trouble
    return match


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.002)
    return outcome


def plug_in(folder, body, before="", name="bot"):
    """Writes a plug-in whose `choose` is `body`, and gives its player."""
    file = Path(folder) / f"{name}.py"
    file.parent.mkdir(parents=True, exist_ok=True)
    header = f"import os, sys, time\nfrom game import ComputerController\n{before}\n"
    choose = textwrap.indent(body, " " * 8)
    file.write_text(f"{header}class Bot(ComputerController):\n    def choose(self, view):\n{choose}\n", "utf-8")
    return f"{file}:Bot"


def python(*arguments, **settings):
    """Starts Python in the project's root, with its output in pipes."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "encoding": "utf-8"}
    environment = os.environ | {"PYTHONIOENCODING": "utf-8"}
    return subprocess.Popen([sys.executable, *map(str, arguments)], cwd=ROOT, env=environment, **pipes, **settings)
