import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.registry import GAMES


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("first", ["sys", "numpy"])
def test_a_search_uses_one_thread_whoever_loaded_numpy(game, first):
    code = f"""import {first}, game, threadpoolctl
game.make_controller("aprendiz", game.load_rules("{game}"))
assert "numpy" in __import__("sys").modules
assert all(pool["num_threads"] == 1 for pool in threadpoolctl.threadpool_info())"""
    environment = {name: value for name, value in os.environ.items() if not name.endswith("_THREADS")}
    assert (
        subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parent.parent, env=environment).returncode == 0
    )
