"""The program in a real window under Xvfb, worked with real clicks and keys. Skipped where those tools are missing."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from driver import PATIENCE, Driver

from game import load_rules
from game.setup import HUMAN, Setup
from game.storage import read_record

ROOT = Path(__file__).parent.parent
SEED = 4

pytestmark = pytest.mark.skipif(not all(map(shutil.which, ("Xvfb", "xdotool", "openbox"))), reason="needs Xvfb")


def wait_for(found):
    deadline = time.monotonic() + PATIENCE
    while not (value := found()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return value


@contextmanager
def running(*command, **options):
    process = subprocess.Popen(command, **options)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


@pytest.fixture(scope="module")
def display():
    read, write = os.pipe()
    server = ("Xvfb", "-displayfd", str(write), "-screen", "0", "1440x900x24", "-nolisten", "tcp", "-noreset")
    with running(*server, pass_fds=[write], stderr=subprocess.DEVNULL), os.fdopen(read) as pipe:
        os.close(write)
        name = f":{pipe.readline().strip()}"
        environment = os.environ | {"DISPLAY": name}
        with running("openbox", env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
            wait_for(
                lambda: not subprocess.run(["xdotool", "get_desktop"], env=environment, capture_output=True).returncode
            )
            # The first synthetic key changes the keymap, and openbox can miss a shortcut while it reloads that.
            subprocess.run(["xdotool", "key", "shift"], env=environment, check=True)
            yield name


class RealWindow:
    def __init__(self, process, environment, home):
        self.process, self.environment, self.home = process, environment, home
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--pid", process.pid).split()[0]
        self.xdotool("windowactivate", "--sync", self.id)

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, timeout=PATIENCE).stdout

    def moves(self):
        files = list((self.home / "games").glob("*.yaml"))
        return [str(played.move) for played in read_record(files[0]).moves] if files else []

    def click(self, spot):
        self.xdotool("mousemove", "--window", self.id, *spot, "click", 1, "sleep", 0.5)

    def family(self):
        """The processes of its session: itself and its workers."""
        alive = []
        for stat in Path("/proc").glob("[0-9]*/stat"):
            try:
                state, _, _, session = stat.read_text().rpartition(")")[2].split()[:4]
            except OSError:
                continue
            alive += [stat.parent.name] * (int(session) == self.process.pid and state != "Z")
        return alive


@contextmanager
def opened(display, home, game, seats):
    home = home / "real"
    home.mkdir()
    (home / "settings.yaml").write_text("format: 1\nspeed: instant\n")
    environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
    environment.pop("SDL_FRAMEBUFFER_ACCELERATION", None)
    environment["PORTALES_HOME"] = str(home)
    command = (sys.executable, ROOT / "main.py", "play", game, "--seats", seats, "--seed", str(SEED))
    with running(*command, env=environment, start_new_session=True) as process:
        yield RealWindow(process, environment, home)
    assert not (home / "portales.log").exists()


def places(game, seats, size):
    """Where the controls of a new game lie in a window of this size."""
    twin = Driver(size)
    twin.sit(Setup(game, dict(zip(seats, (HUMAN, "maestro"), strict=True)), seed=SEED))
    found = {key: twin.where(key) for key in twin.controls}
    twin.close()
    return found


def test_elements_with_clicks_and_a_resize_then_closed(display, home):
    small, large = (places("elements", ("fire", "water"), size) for size in ((1024, 640), (1360, 820)))
    with opened(display, home, "elements", "fire=human,water=aprendiz") as window:
        window.xdotool("windowsize", "--sync", window.id, 1024, 640, "sleep", 1)
        window.click(small["cell:e2"])
        wait_for(lambda: len(window.moves()) == 2)
        window.xdotool("windowsize", "--sync", window.id, 1360, 820, "sleep", 1)
        window.click(large["cell:e3"])
        window.click(large["cell:e4"])
        wait_for(lambda: len(window.moves()) == 6)
        assert window.moves()[0:4:2] == ["fire@e2", "fire@e3"] and len(window.family()) > 1
        window.xdotool("key", "alt+F4")
        assert window.process.wait(PATIENCE) == 0
        wait_for(lambda: not window.family())


def test_multiuniversum_with_keys_and_clicks_then_killed(display, home):
    spots = places("multiuniversum", ("yellow", "red"), (1024, 640))
    hand = load_rules("multiuniversum").start(["yellow", "red"], seed=SEED).position()["hands"]["yellow"]
    with opened(display, home, "multiuniversum", "yellow=human,red=maestro") as window:
        window.xdotool("windowsize", "--sync", window.id, 1024, 640, "sleep", 1)
        window.click(spots[f"card:{hand[1]}"])
        window.click(spots["prepare"])
        wait_for(window.moves)
        window.xdotool("sleep", 1, "key", "1", "t")
        wait_for(lambda: len(window.moves()) == 2)
        window.xdotool("sleep", 1, "key", "e", "sleep", 1)
        assert len(window.moves()) == 2, "the last card could seal a portal, so it asks first"
        window.xdotool("key", "Right", "Return")
        wait_for(lambda: len(window.moves()) > 3)
        assert window.moves()[:3] == [f"tool {hand[1]}", f"tool {hand[0]}", "pass"] and len(window.family()) > 1
        assert "libGL" not in Path(f"/proc/{window.process.pid}/maps").read_text(), "frames go straight to the screen"
        window.process.kill()
        wait_for(lambda: not window.family())
