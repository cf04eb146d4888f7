"""Builds the app for this system, which needs no Python, and packs it for download. Both go to dist/.

python tools/launcher.py dev -m tools.build_app
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from packaging.requirements import Requirement

from game import __version__, load_rules
from game.registry import GAMES

ROOT = Path(__file__).resolve().parent.parent
NAME = "Portales"
LARGEST_APP = 100_000_000  # bytes

# Development tools that a library imports if it finds them, and large parts of Python that nothing here uses.
LEFT_OUT = (
    *("IPython", "PIL", "hypothesis", "mypy", "pkg_resources", "pygments", "pytest", "rich", "setuptools"),
    *("_hashlib", "_ssl", "curses", "readline", "sqlite3", "ssl", "tkinter"),
    *("numpy.f2py", "numpy.testing", "pydantic.v1", "pydoc_data"),
)


def data_files() -> Iterator[tuple[Path, Path]]:
    """Each file that is not code, and its folder in the app. The app is laid out like a checkout."""
    for folder in ("assets", "config", "game", "ui"):
        for file in sorted((ROOT / folder).rglob("*")):
            if file.is_file() and file.suffix not in (".py", ".pyc"):
                yield file, file.parent.relative_to(ROOT)
    yield ROOT / "LICENSE", Path()


def modules() -> list[str]:
    """Every module, because some are imported by name, and a plug-in may import any."""
    files = (file.relative_to(ROOT) for package in ("game", "ui") for file in sorted((ROOT / package).rglob("*.py")))
    return [".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files]


def libraries() -> list[str]:
    return [Requirement(line).name for line in (ROOT / "requirements.txt").read_text().split()]


def pyinstaller_options(dist: Path, scratch: Path) -> list[str]:
    options = [str(ROOT / "main.py"), "--name", NAME, "--noconfirm", "--noupx", "--log-level", "WARN"]
    options += ["--distpath", str(dist), "--workpath", str(scratch), "--specpath", str(scratch)]
    if sys.platform != "linux":  # a Linux program has no icon of its own: its window shows ours
        options += ["--windowed", "--icon", str(ROOT / "assets" / "sprites" / "icon.png")]
    options += [f"--add-data={file}{os.pathsep}{folder}" for file, folder in data_files()]
    options += [f"--hidden-import={module}" for module in modules()]
    options += [f"--recursive-copy-metadata={library}" for library in libraries()]  # it holds their licences
    return options + [f"--exclude-module={module}" for module in LEFT_OUT]


def slim_down(contents: Path) -> None:
    """Takes from a Linux app what it never reads, and the C++ runtime, which may be too old for a graphics driver."""
    for runtime in (*contents.glob("libstdc++.so*"), *contents.glob("libgcc_s.so*")):
        runtime.unlink()
    for inventory in contents.glob("*.dist-info/sboms"):  # the licences lie beside it
        shutil.rmtree(inventory)
    # Not the libraries that wheels bring along: they were relinked in a way that `strip` can break.
    patterns = ("libpython*", "python3*/lib-dynload/*.so", "yaml/*.so")
    subprocess.run(["strip", *(file for pattern in patterns for file in contents.glob(pattern))], check=True)


def size_of(folder: Path) -> int:
    return sum(file.lstat().st_size for file in folder.rglob("*") if not file.is_dir())


def pack(app: Path) -> Path:
    """An archive that keeps what the system needs: links and the right to run."""
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    base = app.with_name(f"portales-{__version__}-{system}-{platform.machine().lower()}")
    return Path(shutil.make_archive(str(base), "zip" if system == "windows" else "gztar", app.parent, app.name))


def smoke_tests() -> Iterator[list[str]]:
    """A game of each kind between computers, which needs the YAML, the weights and the worker processes."""
    for game in GAMES:
        seats = ",".join(f"{seat}=aprendiz" for seat in load_rules(game).seats[::2])
        yield ["--config", str(ROOT / "config"), "arena", game, "--seats", seats, "--games", "1", "--seed", "1"]


def main() -> str | None:
    """Gives what went wrong, if anything."""
    parser = argparse.ArgumentParser(description="Builds the app that needs no Python.")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="where it goes (default: dist/)")
    dist = parser.parse_args().out.resolve()

    import PyInstaller.__main__  # type: ignore[import-untyped]

    with tempfile.TemporaryDirectory() as scratch:
        PyInstaller.__main__.run(pyinstaller_options(dist, Path(scratch)))
    app = dist / (f"{NAME}.app" if sys.platform == "darwin" else NAME)
    program = app / "Contents" / "MacOS" / NAME if sys.platform == "darwin" else app / NAME
    if sys.platform == "linux":
        slim_down(app / "_internal")
    for arguments in smoke_tests():
        if subprocess.run([program, *arguments], stdout=subprocess.DEVNULL).returncode:
            return f"The app fails at: {' '.join(arguments)}"
    size = size_of(app)
    if size >= LARGEST_APP:
        return f"The app takes {size / 1e6:.1f} MB, and must stay under {LARGEST_APP / 1e6:.0f} MB."
    print(f"{app} ({size / 1e6:.1f} MB), packed as {pack(app)}")
    return None


if __name__ == "__main__":
    sys.exit(main())
