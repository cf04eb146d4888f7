"""Computer seats that live in a file of the user's, named as `FILE.py:Class`."""

import ast
import re
import sys
import traceback
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from game import paths
from game.controllers import ComputerController
from game.errors import SetupError
from game.messages import Message

PATIENCE = 30.0  # seconds that a plug-in may take to load or to move


class PlugInError(SetupError):
    """A plug-in that cannot be loaded, or that does not play as it should."""


class PlugIn(NamedTuple):
    name: str
    player: str


def is_plug_in(player: str) -> bool:
    return player.rpartition(":")[0].lower().endswith(".py")


def plug_in_name(player: str) -> str:
    """`FILE.py:Class` without its folders, whichever system wrote them."""
    return re.split(r"[/\\]", player)[-1]


def load_class(player: str) -> type[ComputerController]:
    """Runs the plug-in's file, once for each version of it, and gives the class."""
    file, _, name = player.rpartition(":")
    path = Path(file).expanduser().absolute()
    if not path.is_file():
        raise PlugInError(Message("plugin.no_file", player=plug_in_name(player), file=str(path)))
    with blamed_on(player, "plugin.import_failed"):
        module = _run(path, path.read_bytes())
    found = getattr(module, name, None)
    if found is None:
        raise PlugInError(Message("plugin.no_class", player=plug_in_name(player), name=name))
    if not (isinstance(found, type) and issubclass(found, ComputerController)):
        raise PlugInError(Message("plugin.not_a_controller", player=plug_in_name(player), name=name))
    return found


@cache
def _run(path: Path, source: bytes) -> ModuleType:
    module = ModuleType(f"plug_in_{abs(hash((path, source))):x}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses and pickle look their module up
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))  # last, so that it finds its neighbours and hides nothing of ours
    exec(compile(source, path, "exec"), module.__dict__)
    return module


@contextmanager
def blamed_on(player: str, key: str) -> Iterator[None]:
    """Turns whatever a plug-in raises, `sys.exit()` too, into an error that names it and its line."""
    try:
        yield
    except (Exception, SystemExit) as error:
        raise PlugInError(Message(key, player=plug_in_name(player), error=_described(error, player))) from error


def _described(error: BaseException, player: str) -> str:
    file = plug_in_name(player).rpartition(":")[0]
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if Path(frame.filename).name == file]
    text = f"{type(error).__name__}: {error}".removesuffix(": ")
    return f"{text} ({file}:{lines[-1]})" if lines else text


def plug_ins() -> list[PlugIn]:
    """The computer seats of the user's `players/` folder. Their files are read, never run."""
    try:
        files = sorted((paths.home() / "players").glob("[!._]*.py"))
    except OSError:
        return []
    found = [(name, file) for file in files for name in _controllers_in(file) if not name.startswith("_")]
    names = [name for name, _ in found]
    return [
        PlugIn(name if names.count(name) == 1 else f"{name} ({file.stem})", f"{file}:{name}") for name, file in found
    ]


def _controllers_in(file: Path) -> list[str]:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(file.read_bytes())
    except (OSError, SyntaxError, ValueError, RecursionError):
        return _controllers_in_broken(file)
    bases = {ComputerController.__name__}
    playable: list[str] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            bases.update(alias.asname for alias in node.names if alias.asname and alias.name in bases)
    for node in tree.body:
        if isinstance(node, ast.ClassDef):
            parents = {ast.unparse(base).rpartition(".")[2] for base in node.bases}
            chooses = any(isinstance(part, ast.FunctionDef) and part.name == "choose" for part in node.body)
            if parents & bases or any(parent.endswith("Controller") for parent in parents):
                if chooses or parents - bases or parents.intersection(playable):
                    playable.append(node.name)
                bases.add(node.name)
    return playable


def _controllers_in_broken(file: Path) -> list[str]:
    """A file that does not parse is offered all the same: choosing it is how its author learns what is wrong."""
    try:
        return re.findall(r"^class\s+(\w+)\s*\(.*Controller", file.read_text("utf-8", "replace"), re.MULTILINE)
    except OSError:
        return []
