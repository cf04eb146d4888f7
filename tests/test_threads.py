import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.registry import GAMES


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("first", ["sys", "numpy"])
def test_a_search_uses_one_thread_whoever_loaded_numpy(game, first):
    code = f"""import {first}, sys, game, threadpoolctl
game.make_controller("aprendiz", game.load_rules("{game}"))
assert "numpy" in sys.modules
threads = {{pool["num_threads"] for pool in threadpoolctl.threadpool_info()}}
assert threads == {{1}} or (not threads and sys.platform == "darwin")  # Apple's BLAS cannot be asked"""
    environment = {name: value for name, value in os.environ.items() if not name.endswith("_THREADS")}
    assert (
        subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parent.parent, env=environment).returncode == 0
    )
