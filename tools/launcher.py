"""Keeps the project's own virtual environment ready, and runs something in it. It needs only the standard library.

    launcher.py play [ARGUMENTS]    the game's command line
    launcher.py play --add-to-menu  an entry in the applications menu of a Linux desktop
    launcher.py dev ARGUMENTS       Python with the development tools, in the project's folder

It speaks both languages at once, because the catalogues cannot be read until their libraries are installed.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
REQUIREMENTS = {"play": ("requirements.txt",), "dev": ("requirements.txt", "requirements-dev.txt")}
EARLY_FAILURE_SECONDS = 3
INTERRUPTED = 130

INSTALLING = (
    "Installing the libraries of Portales y Elementos. This needs the internet and a minute or two, just once.",
    "Instalando las bibliotecas de Portales y Elementos. Hace falta internet y un par de minutos, solo esta vez.",
)
WAITING = (
    "Another window is installing the libraries. Waiting for it.",
    "Otra ventana está instalando las bibliotecas. Esperando a que termine.",
)
NO_VENV = (
    "Python could not make a virtual environment in {}. Check that the disk has room. "
    "On Debian or Ubuntu, run: sudo apt install python3-venv",
    "Python no pudo crear un entorno virtual en {}. Comprueba que haya espacio en el disco. "
    "En Debian o Ubuntu, ejecuta: sudo apt install python3-venv",
)
NOT_INSTALLED = (
    "The libraries could not be installed. Check the internet connection and the free space, then start again. "
    "If your Python is very new, they may not exist for it yet: install the version before it.",
    "No se pudieron instalar las bibliotecas. Comprueba la conexión a internet y el espacio libre, y vuelve a empezar. "
    "Si tu Python es muy reciente, quizá aún no existan para él: instala la versión anterior.",
)
NOT_UPDATED = (
    "The libraries could not be updated. Starting with those already installed; the next start tries again.",
    "No se pudieron actualizar las bibliotecas. Se usan las ya instaladas; el próximo inicio lo intentará de nuevo.",
)
NO_ACCESS = (
    "A file could not be read or written: {}. Check that the game's folder is complete, "
    "or copy it to a place where you can write.",
    "No se pudo leer o escribir un archivo: {}. Comprueba que la carpeta del juego esté completa, "
    "o cópiala a un lugar donde puedas escribir.",
)


class LaunchError(Exception):
    """Its arguments are those of `tell`."""


def tell(texts: tuple[str, str], detail: object = "") -> None:
    message = "\n\n".join(text.format(detail) for text in texts)
    if sys.platform == "win32":
        print(message, file=sys.stderr)
    else:
        subprocess.run(["sh", ROOT / "tools" / "tell.sh", message], check=False)


class Environment:
    """A virtual environment, with a stamp for each requirements file that was installed in it to the end."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        self._lock = folder / "portales.lock"  # also tells our environments from those that a developer made
        self._unfinished = folder / "portales.unfinished"

    def is_ready(self, files: Sequence[str]) -> bool:
        with suppress(OSError):
            stamped = all(self._stamp(file).read_bytes() == (ROOT / file).read_bytes() for file in files)
            return stamped and not self._has_old_pygame() and self._runs()
        return False

    def claim(self) -> bool:
        """Whether this environment is ours to change."""
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            entries = list(self.folder.iterdir())  # in one look, since another launcher may be claiming it too
            if not entries or self._lock in entries:
                self._lock.open("a").close()
                return True
        return False

    def prepare(self, files: Sequence[str]) -> None:
        with _locked(self._lock):
            if self.is_ready(files):  # another launcher did it meanwhile
                return
            tell(INSTALLING)
            if not self._stamp(files[0]).exists() or self._has_old_pygame() or not self._runs():
                self._create()
            if self._install(files):
                return
            if not all(self._stamp(file).exists() for file in files):
                raise LaunchError(NOT_INSTALLED)
            tell(NOT_UPDATED)

    def _stamp(self, file: str) -> Path:
        return self.folder / f"installed-{file}"

    def _has_old_pygame(self) -> bool:
        """The `pygame` distribution overwrites the files of `pygame-ce`."""
        patterns = ("lib/*/site-packages/pygame-[0-9]*", "Lib/site-packages/pygame-[0-9]*")
        return any(any(self.folder.glob(pattern)) for pattern in patterns)

    def _runs(self) -> bool:
        """False once the Python that it was made from is removed, or upgraded away from its packages."""
        try:
            return subprocess.run([self.python, "-I", "-c", "import pip"], capture_output=True).returncode == 0
        except OSError:
            return False

    def _create(self) -> None:
        base = os.path.realpath(getattr(sys, "_base_executable", sys.executable))  # not the one about to be deleted
        for entry in sorted(self.folder.iterdir(), key=Path.is_dir):  # the stamps go first
            if entry.is_dir() and not entry.is_symlink():
                shutil.rmtree(entry)
            elif entry != self._lock:
                entry.unlink()
        if not _succeeds([base, "-I", "-m", "venv", str(self.folder)]):
            raise LaunchError(NO_VENV, self.folder)

    def _install(self, files: Sequence[str]) -> bool:
        command = [str(self.python), "-I", "-m", "pip", "install", "--no-user", "--prefer-binary", "--retries", "2"]
        command += ["--disable-pip-version-check", "--no-input", "--no-warn-script-location"]
        command += [f"--requirement={ROOT / file}" for file in files]
        was_cut_short = self._unfinished.exists()  # then a package may be half there
        self._unfinished.touch()
        done = _succeeds([*command, "--force-reinstall"] if was_cut_short else command)
        if done or not was_cut_short:  # pip undoes its own failures
            self._unfinished.unlink()
        for file in files if done else ():
            shutil.copyfile(ROOT / file, self._stamp(file))
        return done


def _succeeds(command: list[str]) -> bool:
    return subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode == 0  # stdout is the game's


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """One launcher at a time. The system lets go of the lock when its holder dies."""
    with path.open("a") as file:
        if not _try_lock(file.fileno()):
            tell(WAITING)
            while not _try_lock(file.fileno()):
                time.sleep(0.2)
        yield


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:  # a file system without locks
        return True
    return True


def spare_folder() -> Path:
    """Where the environment goes when it cannot be in the project's folder."""
    if sys.platform == "win32":
        cache = Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData/Local")
    else:
        usual = "Library/Caches" if sys.platform == "darwin" else ".cache"
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / usual)
    return cache / "portales" / f"venv-{hashlib.sha256(os.fsencode(ROOT)).hexdigest()[:12]}"


def ready_python(files: Sequence[str]) -> Path:
    places = Environment(ROOT / ".venv"), Environment(spare_folder())
    for environment in places:
        if environment.is_ready(files):
            return environment.python
    failure = LaunchError(NO_ACCESS, spare_folder())
    for environment in filter(Environment.claim, places):
        try:
            environment.prepare(files)
        except LaunchError as error:
            failure = error
            if error.args[0] != NO_VENV:  # that may be the disk's doing, as on a memory stick with no links
                break
        else:
            return environment.python
    raise failure


def hand_over(command: list[str]) -> int:
    if sys.platform != "win32":
        os.execv(command[0], command)
    return subprocess.run(command).returncode


def open_without_console(python: Path, arguments: list[str]) -> int:
    """Leaves the game running so that the console can close, unless it fails at once: then its words are shown."""
    with tempfile.TemporaryFile() as errors:
        command = [str(python.with_name("pythonw.exe")), *arguments]
        game = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=errors)
        try:
            status = game.wait(EARLY_FAILURE_SECONDS)
        except subprocess.TimeoutExpired:
            return 0
        errors.seek(0)
        print(errors.read().decode("utf-8", "replace"), file=sys.stderr)
        return status


def launch(purpose: str, arguments: list[str]) -> int:
    python = ready_python(REQUIREMENTS[purpose])
    if purpose == "dev":
        os.chdir(ROOT)
        return hand_over([str(python), *arguments])
    if arguments == ["--add-to-menu"]:
        return hand_over([str(python), "-I", str(ROOT / "tools" / "menu_entry.py")])
    if sys.platform == "win32" and not arguments:
        return open_without_console(python, ["-X", "utf8", str(ROOT / "main.py")])
    return hand_over([str(python), str(ROOT / "main.py"), *arguments])


def main(arguments: list[str]) -> int:
    if not arguments or arguments[0] not in REQUIREMENTS:
        print(__doc__, file=sys.stderr)
        return 2
    try:
        return launch(arguments[0], arguments[1:])
    except LaunchError as error:
        tell(*error.args)
    except OSError as error:
        tell(NO_ACCESS, error)
    except KeyboardInterrupt:
        return INTERRUPTED
    return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
