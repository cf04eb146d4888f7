"""The real launchers, in a scratch checkout. A stand-in for pip keeps them quick and off the network."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tools import launcher, menu_entry

ROOT = Path(__file__).resolve().parents[1]
LAUNCHERS = ("play.sh", "play.command", "test.sh", "tools/launch.sh", "tools/tell.sh", "tools/launcher.py")

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="these are the launchers of Linux and macOS")

# Each environment gets this as its pip, and the launcher is otherwise untouched.
WITH_FAKE_PIP = """
_really_succeeds = _succeeds
def _succeeds(command):
    if "venv" not in command:
        return _really_succeeds(command)
    made = "NO_VENV" not in os.environ and _really_succeeds([*command, "--without-pip"])
    for site in Path(command[-1]).glob("lib/*/site-packages"):
        shutil.copy(ROOT / "fake_pip.py", site / "pip.py")
    return made
"""
FAKE_PIP = """
import os, signal, sys
if __name__ == "__main__":
    with open(os.environ["PIP_CALLS"], "a") as calls:
        print(*sys.argv[1:], file=calls)
    print("pip's chatter")
    if "KILLED" in os.environ:
        os.kill(os.getppid(), signal.SIGKILL)
    sys.exit("OFFLINE" in os.environ)
"""
FAKE_GAME = """
import json, os, sys
print(json.dumps({"arguments": sys.argv[1:], "folder": os.getcwd(), "prefix": sys.prefix}))
sys.exit(int(os.environ.get("STATUS", 0)))
"""


class Checkout:
    def __init__(self, scratch):
        self.scratch, self.root = scratch, scratch / "mis juegos" / "año 100% $uyo"
        (self.root / "tools").mkdir(parents=True)
        for file in (*LAUNCHERS, "requirements.txt", "requirements-dev.txt"):
            shutil.copy(ROOT / file, self.root / file)
        script = self.root / "tools" / "launcher.py"
        script.write_text(
            script.read_text("utf-8").replace("if __name__ ==", WITH_FAKE_PIP + "if __name__ =="), "utf-8"
        )
        for name, code in (("fake_pip.py", FAKE_PIP), ("main.py", FAKE_GAME), ("pytest.py", FAKE_GAME)):
            (self.root / name).write_text(code)
        self.calls = scratch / "pip-calls"
        self.calls.touch()

    def start(self, *arguments, script="play.sh", **variables):
        environment = {
            "PATH": os.environ["PATH"],
            "PYTHON": sys.executable,
            "HOME": str(self.scratch),
            "XDG_CACHE_HOME": str(self.scratch / "cache"),
            "PIP_CALLS": str(self.calls),
        }
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        command = [self.root / script, *arguments]
        return subprocess.Popen(command, cwd=self.scratch, env=environment | variables, encoding="utf-8", **pipes)

    def run(self, *arguments, **settings):
        process = self.start(*arguments, **settings)
        self.output, self.errors = process.communicate(timeout=60)
        return process.returncode

    def game(self, *arguments, **settings):
        """What the game saw."""
        assert self.run(*arguments, **settings) == 0, self.errors
        return json.loads(self.output)

    def installs(self):
        return self.calls.read_text("utf-8").splitlines()


@pytest.fixture
def checkout(tmp_path):
    if sys.platform == "win32":
        pytest.skip("these are the launchers of Linux and macOS")
    return Checkout(tmp_path.resolve())


def test_the_first_run_installs_and_later_ones_need_no_network(checkout):
    seen = checkout.game("open", "my game.yaml", "")
    assert seen["arguments"] == ["open", "my game.yaml", ""]
    assert (seen["folder"], seen["prefix"]) == (str(checkout.scratch), str(checkout.root / ".venv"))
    assert "Installing" in checkout.errors
    assert "Instalando" in checkout.errors
    assert checkout.run(script="play.command", OFFLINE="1", STATUS="2") == 2
    assert (checkout.errors, len(checkout.installs())) == ("", 1)


def test_a_link_to_a_moved_folder_works_without_a_new_install(checkout):
    checkout.game()
    checkout.root = checkout.root.rename(checkout.scratch / "elsewhere")
    link = checkout.scratch / "link"
    link.symlink_to("elsewhere/play.sh")
    assert checkout.game(script=link, OFFLINE="1")["prefix"] == str(checkout.root / ".venv")
    assert len(checkout.installs()) == 1


def test_the_tests_get_their_tools_and_their_arguments(checkout):
    checkout.game()
    seen = checkout.game("-k", "a or b", script="test.sh")
    assert (seen["arguments"][-2:], seen["folder"]) == (["-k", "a or b"], str(checkout.root))
    assert ["requirements-dev.txt" in install for install in checkout.installs()] == [False, True]


@pytest.mark.parametrize("obstacle", [".venv", ".venv/pyvenv.cfg"], ids=["cannot be made", "is a developer's"])
def test_the_environment_goes_to_the_cache_when_its_place_is_not_ours(checkout, obstacle):
    (checkout.root / obstacle).parent.mkdir(exist_ok=True)
    (checkout.root / obstacle).write_text("mine")
    assert checkout.game()["prefix"].startswith(str(checkout.scratch / "cache" / "portales"))
    assert (checkout.root / obstacle).read_text() == "mine"


def test_an_interrupted_first_install_starts_afresh(checkout):
    assert checkout.run(KILLED="1") < 0
    (checkout.root / ".venv" / "half a package").touch()
    checkout.game()
    assert not (checkout.root / ".venv" / "half a package").exists()


def test_an_interrupted_update_is_done_again_in_full(checkout):
    checkout.game()
    assert checkout.run(script="test.sh", KILLED="1") < 0
    checkout.game(script="test.sh")
    assert "--force-reinstall" in checkout.installs()[-1]


def test_changed_requirements_are_installed_as_soon_as_there_is_a_network(checkout):
    checkout.game()
    (checkout.root / "requirements.txt").write_text("something-new\n")
    checkout.game(OFFLINE="1")
    assert "could not be updated" in checkout.errors
    checkout.game()
    checkout.game()
    assert len(checkout.installs()) == 3


@pytest.mark.parametrize(("trouble", "words"), [("OFFLINE", "conexión a internet"), ("NO_VENV", "python3-venv")])
def test_a_first_install_that_fails_says_what_to_do(checkout, trouble, words):
    assert checkout.run(**{trouble: "1"}) == 1
    assert words in checkout.errors
    assert "Traceback" not in checkout.errors
    checkout.game()


@pytest.mark.parametrize("damage", ["old pygame", "python removed"])
def test_a_spoilt_environment_is_made_anew(checkout, damage):
    checkout.game()
    (site,) = checkout.root.glob(".venv/lib/*/site-packages")
    if damage == "old pygame":
        (site / "pygame-2.6.1.dist-info").mkdir()
    else:
        (checkout.root / ".venv" / "bin" / "python").unlink()
    checkout.game()
    assert len(checkout.installs()) == 2
    assert not list(site.glob("pygame*"))


def test_two_launchers_at_once_install_once(checkout):
    both = [checkout.start(), checkout.start()]
    assert all(json.loads(process.communicate(timeout=60)[0]) for process in both)
    assert len(checkout.installs()) == 1


def test_a_folder_that_another_launcher_claims_in_the_same_instant_is_still_ours(tmp_path, monkeypatch):
    listing = Path.iterdir

    def after_the_other(folder):
        (folder / "portales.lock").touch()
        return listing(folder)

    monkeypatch.setattr(Path, "iterdir", after_the_other)
    assert launcher.Environment(tmp_path / ".venv").claim()


def machine_with(scratch, **programs):
    """A PATH with the shell's basics and these scripts."""
    folder = scratch / "bin"
    folder.mkdir()
    for basic in ("sh", "dirname", "readlink"):
        (folder / basic).symlink_to(shutil.which(basic))
    for name, script in programs.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    return str(folder)


no_fixed_python = pytest.mark.skipif(Path("/opt/homebrew/bin/python3").exists(), reason="it is found without a PATH")


@no_fixed_python
def test_an_old_python_is_named_in_both_languages(checkout):
    path = machine_with(checkout.scratch, python3='[ "$1" = -V ] && echo Python 3.8.18')
    assert checkout.run(PATH=path, PYTHON="") == 1
    assert "needs Python 3.11 or newer (found: Python 3.8.18)" in checkout.errors
    assert "necesita Python 3.11" in checkout.errors


def test_a_newer_python_is_found_behind_an_old_one(checkout):
    programs = {"python3": "exit 1", "python3.12": f'exec {shlex.quote(sys.executable)} "$@"'}
    assert checkout.game(PATH=machine_with(checkout.scratch, **programs), PYTHON="")["arguments"] == []


@no_fixed_python
def test_after_a_double_click_a_dialog_says_that_python_is_missing(checkout):
    path = machine_with(checkout.scratch, zenity='echo "$*" > "$HOME/dialog"')
    assert checkout.run(PATH=path, PYTHON="", DISPLAY="none") == 1
    dialog, deadline = checkout.scratch / "dialog", time.monotonic() + 30
    while not (dialog.exists() and dialog.stat().st_size) and time.monotonic() < deadline:
        time.sleep(0.01)
    assert "python.org" in dialog.read_text("utf-8")


@posix_only
def test_the_menu_entry_quotes_an_awkward_path():
    entry = menu_entry.entry(Path('/my games/año "100%" $x'))
    assert 'Exec=sh "/my games/año \\\\"100%%\\\\" \\\\$x/play.sh"\n' in entry


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has this menu")
def test_the_menu_entry_goes_where_desktops_look(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert menu_entry.main() is None
    assert f"Icon={ROOT}/assets/sprites/icon.png\n" in (tmp_path / "applications/portales.desktop").read_text("utf-8")


@posix_only
def test_a_game_without_a_console_is_left_running_unless_it_fails_at_once(tmp_path, monkeypatch, capsys):
    (tmp_path / "pythonw.exe").symlink_to(sys.executable)
    assert launcher.open_without_console(tmp_path / "python.exe", ["-c", "raise SystemExit('no window')"]) == 1
    assert "no window" in capsys.readouterr().err
    monkeypatch.setattr(launcher, "EARLY_FAILURE_SECONDS", 0)
    assert launcher.open_without_console(tmp_path / "python.exe", ["-c", "import time; time.sleep(0.5); 1 / 0"]) == 0


def test_each_launcher_has_the_line_ends_of_its_system():
    assert b"\n" not in (ROOT / "play.bat").read_bytes().replace(b"\r\n", b"")
    assert not any(b"\r" in (ROOT / file).read_bytes() for file in LAUNCHERS)
