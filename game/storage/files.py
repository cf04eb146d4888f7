"""Writing, locking and setting aside the user's files, on every system."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from game import paths
from game.errors import Fault
from game.messages import Message
from game.paths import Signature

_CAUSES = {
    errno.ENOSPC: "storage.disk_full",
    errno.EDQUOT: "storage.disk_full",
    errno.EACCES: "storage.read_only",
    errno.EPERM: "storage.read_only",
    errno.EROFS: "storage.read_only",
    errno.EEXIST: "storage.not_a_folder",
    errno.ENOTDIR: "storage.not_a_folder",
}
_TURN_TRIES, _TURN_PAUSE = 50, 0.004  # another window holds a short lock for a few milliseconds
_REPLACE_TRIES = 5


def cache_folder() -> Path:
    """For what can be deleted at no loss."""
    return paths.home() / "cache"


def cause_of(error: OSError) -> Message:
    """Why a write failed."""
    key = _CAUSES.get(error.errno or 0)
    return Message(key) if key else Message("storage.other_cause", cause=error.strerror or str(error))


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever the process dies, the file holds all that it held before or all of `data`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        _replace(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while someone is reading the file, as a virus scanner does for a moment after each write."""
    for _ in range(_REPLACE_TRIES if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(_TURN_PAUSE)
    draft.replace(path)


def free_names(path: Path) -> Iterator[Path]:
    """`path`, then `path-2` and so on, less those that exist."""
    for number in count(1):
        name = path if number == 1 else path.with_stem(f"{path.stem}-{number}")
        if not os.path.lexists(name):
            yield name


def set_aside(path: Path) -> Path:
    """Moves a damaged file, unchanged, to where nothing will write over it."""
    folder = paths.home() / "damaged"
    folder.mkdir(parents=True, exist_ok=True)
    return path.rename(next(free_names(folder / f"{path.stem[:100]}.{datetime.now():%Y%m%d-%H%M%S}{path.suffix}")))


def fault_in_words(fault: Fault) -> Message:
    """For a player. A fault of the whole file is given line 1, which would only puzzle them."""
    key = "storage.cause" if fault.line > 1 else "storage.cause.whole"
    return Message(key, file=Path(fault.file).name, line=fault.line, problem=fault.problem)


def damage_notice(outcome: Message, fault: Fault, aside: Path | None = None) -> Message:
    """What became of a faulty file's contents, then the cause, then where it was set aside."""
    cause = fault_in_words(fault)
    if aside is None:
        return Message("storage.notice", outcome=outcome, cause=cause)
    return Message("storage.notice.set_aside", outcome=outcome, cause=cause, folder=str(aside.parent))


class Lock:
    """One window's claim on a file of the user's. The system drops it when the process dies."""

    def __init__(self, file: Path) -> None:
        self._path = cache_folder() / "locks" / file.name
        self._descriptor: int | None = None

    def acquire(self) -> bool:
        """False if someone else holds it. It never waits."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o600)
        with suppress(FileNotFoundError):  # its last holder removed it meanwhile
            if _try_lock(descriptor) and os.path.samestat(os.fstat(descriptor), self._path.stat()):
                self._descriptor = descriptor
                return True
        os.close(descriptor)
        return False

    def release(self) -> None:
        if self._descriptor is None:
            return
        if sys.platform == "win32":  # it removes no open file; elsewhere, it is only safe to remove a locked one
            os.close(self._descriptor)
        with suppress(OSError):
            self._path.unlink()
        if sys.platform != "win32":
            os.close(self._descriptor)
        self._descriptor = None


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return error.errno not in (errno.EAGAIN, errno.EACCES)  # a drive without locks must still save
    return True


@contextmanager
def taking_turns(file: Path) -> Iterator[None]:
    """Waits briefly for other windows to finish with a file. One that is stuck does not hold this one up."""
    lock = Lock(file)
    with suppress(OSError):
        for _ in range(_TURN_TRIES):
            if lock.acquire():
                break
            time.sleep(_TURN_PAUSE)
    try:
        yield
    finally:
        lock.release()


def modified(mark: Signature) -> datetime:
    """When the file with this signature was written."""
    return datetime.fromtimestamp(max(mark[0], 0) / 1e9).astimezone()
