"""The wheel works outside the checkout, and the app is given all that it needs."""

import json
import os
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from game import __version__
from tools import build_app

ROOT = Path(__file__).resolve().parents[1]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A folder with the wheel unpacked in it, as pip leaves it."""
    folder = tmp_path_factory.mktemp("wheel")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


def run_installed(site, code, *arguments):
    environment = os.environ | {"PYTHONPATH": str(site)}
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, cwd=site.parent, env=environment, capture_output=True, text=True, check=True).stdout


def test_the_package_and_the_launchers_install_the_same_libraries():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["dependencies"] == (ROOT / "requirements.txt").read_text().split()


def test_the_wheel_holds_two_packages_with_all_their_data_and_licences(installed):
    info = installed / f"portales-{__version__}.dist-info"
    assert set(installed.iterdir()) == {installed / "game", installed / "ui", info}
    assert "portales = ui.cli:main" in (info / "entry_points.txt").read_text()
    assert (info / "licenses" / "LICENSE").is_file()
    moved = {"config": "game", "assets": "ui"}
    for file, folder in build_app.data_files():
        assert not folder.parts or (installed / moved.get(folder.parts[0], "") / folder / file.name).is_file()


def test_the_wheel_finds_its_own_files(installed):
    code = "from game import config, paths; print(config.check_folder(None), paths.CONFIG, paths.ASSETS, sep='\\n')"
    expected = ["[]", str(installed / "game" / "config"), str(installed / "ui" / "assets")]
    assert run_installed(installed, code).splitlines() == expected


def test_the_wheels_command_plays_a_game(installed):
    arena = ["arena", "elements", "--seats", "fire=aprendiz,water=random", "--games", "1", "--seed", "1", "--json"]
    result = json.loads(run_installed(installed, "import sys, ui.cli; sys.exit(ui.cli.main())", *arena))
    assert sum(seat["wins"] for seat in result["seats"].values()) == 1


def test_the_app_gets_the_weights_the_texts_and_the_modules_imported_late():
    files = {(folder / file.name).as_posix() for file, folder in build_app.data_files()}
    assert {"config/cards.yaml", "game/text/rules.yaml", "assets/sprites/icon.png", "LICENSE"} <= files
    assert any(file.endswith(".npz") for file in files)
    assert {"game", "game.elements.ai.strategist", "ui.cli.arena"} <= set(build_app.modules())
