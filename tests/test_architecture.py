"""The arrows of the design."""

import ast
import gc
import subprocess
import sys
from pathlib import Path
from types import FunctionType, ModuleType

import pytest
from screens.staging import humans, moves_of

from game import GameError, State
from game.match import Match
from game.registry import GAMES

ROOT = Path(__file__).parent.parent


def nodes(folder):
    return [(path, node) for path in (ROOT / folder).rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes()))]


def imports(folder):
    found = set()
    for _, node in nodes(folder):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "imports are absolute"
            found |= {f"{node.module}.{alias.name}" for alias in node.names}
    assert found
    return found


def test_game_imports_neither_pygame_nor_ui():
    assert not {name for name in imports("game") if name.split(".")[0] in ("pygame", "ui", "tools")}


@pytest.mark.parametrize("package", ["game", "ui"])
@pytest.mark.parametrize("game", GAMES)
def test_the_games_do_not_import_each_other(package, game):
    others = set(GAMES) - {game}
    assert not {name for name in imports(f"{package}/{game}") if others & set(name.split("."))}


@pytest.mark.parametrize("folder", ["ui/scenes", "ui/kit"])
def test_what_the_games_share_on_screen_knows_neither(folder):
    assert not {name for name in imports(folder) if set(GAMES) & set(name.split("."))}


def test_the_window_starts_without_numpy_of_its_own_or_the_searches():
    code = "import sys, ui.launch; print([name for name in sys.modules if '.ai.' in name and 'game.ai' not in name])"
    printed = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True)
    assert printed.stdout.strip() == "[]"


def test_ui_names_no_state_and_reads_nothing_private_of_another_object():
    assert not {name for name in imports("ui") if name.endswith("State")}
    private = [
        f"{path.name}: {ast.unparse(node)}"
        for path, node in nodes("ui")
        if isinstance(node, ast.Attribute)
        and node.attr.startswith("_")
        and not node.attr.startswith("__")
        and node.attr not in ("_replace", "_asdict")
        and ast.unparse(node.value) not in ("self", "cls", "super()", "settings")
    ]
    assert private == []


def reachable(root):
    """Every object that can be reached without opening a match."""
    seen, queue = {}, [root]
    while queue:
        thing = queue.pop()
        if id(thing) not in seen and not isinstance(thing, type | ModuleType | Match):
            seen[id(thing)] = thing
            queue += (thing.__closure__ or ()) if isinstance(thing, FunctionType) else gc.get_referents(thing)
    return list(seen.values())


def test_no_scene_and_no_view_holds_a_state_while_the_game_is_on(driver):
    setup = humans("multiuniversum", "yellow red")
    table = driver.sit(setup, moves_of(setup, 12))
    driver.click("ready", "lab:red")
    things = reachable([driver.app, table.match.view("yellow")])
    assert table.board in things
    assert not [thing for thing in things if isinstance(thing, State)]
    assert not [thing for thing in things if getattr(thing, "_fields", None) and any(getattr(thing, "deck", ()))]
    with pytest.raises(GameError):
        table.match.states()
