"""Runs functions in another process, so that their caller never waits and never dies with them."""

import atexit
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Generator
from contextlib import suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import Empty, SimpleQueue
from typing import Any

from game.errors import GameError
from game.messages import Message

_STARTED, _YIELDED, _RETURNED, _RAISED = range(4)  # what the process tells of a job


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class WorkerError(GameError):
    """A job that was cancelled, that met an unexpected error, or whose process died."""


class WorkerDiedError(WorkerError):
    """The process ended in the middle of a job."""


class Bell:
    """Wakes a waiting thread. Ctrl-C inside the wait of a `threading.Event` can leave that locked for good."""

    def __init__(self) -> None:
        self._rings: SimpleQueue[None] = SimpleQueue()

    def ring(self) -> None:
        self._rings.put(None)

    def wait(self, seconds: float | None) -> None:
        with suppress(Empty):
            self._rings.get(timeout=seconds)


class Job:
    """One call in a worker. If the function is a generator, `items` grows with what it yields."""

    def __init__(self, call: bytes) -> None:
        self.items: list[Any] = []
        self.cancelled = False
        self._call = call
        self._heard: float | None = None
        self._outcomes: list[tuple[Any, GameError | None]] = []  # the first counts, whichever thread brings it
        self._ended = Bell()

    def done(self) -> bool:
        return bool(self._outcomes)

    def wait(self, seconds: float | None = None) -> bool:
        """Blocks until the job is done, or for so long. Says whether it is done."""
        if not self.done():
            self._ended.wait(seconds)
        return self.done()

    def result(self) -> Any:
        """What the function returned, or the `GameError` that ended it. It blocks unless the job is done."""
        self.wait()
        value, error = self._outcomes[0]
        if error:
            raise error
        return value

    @property
    def silent_seconds(self) -> float:
        """How long it has run since it started or last yielded. Time spent in the queue does not count."""
        return 0.0 if self._heard is None or self.done() else time.monotonic() - self._heard

    def _end(self, value: object = None, error: GameError | None = None) -> None:
        self._outcomes.append((value, error))
        self._ended.ring()


class Worker:
    """One process, started when first needed, that runs jobs in the order of their arrival."""

    def __init__(self, on_done: Callable[[], None] = lambda: None) -> None:
        """`on_done` is called after each job, from another thread."""
        self._on_done = on_done
        self._line: _Line | None = None
        self._jobs: list[Job] = []

    def warm_up(self) -> None:
        """Starts the process ahead of its first job."""
        self._connected()

    def submit(self, function: Callable[..., object], *args: object) -> Job:
        """Queues a call of a module-level function."""
        job = Job(pickle.dumps((function, args)))
        self._jobs = [*self._unfinished(), job]
        self._connected().queue.put(job)
        return job

    def cancel(self) -> None:
        """Ends every unfinished job, by killing the process if there is one. The next job starts another."""
        if self._unfinished():
            self.close()

    def close(self) -> None:
        for job in self._unfinished():
            job.cancelled = True
            job._end(error=WorkerError(Message("worker.cancelled")))
        if self._line:
            self._line.hang_up()
        self._line = None

    def _unfinished(self) -> list[Job]:
        return [job for job in self._jobs if not job.done()]

    def _connected(self) -> "_Line":
        self._line = self._line or _Line(self._on_done)
        return self._line


class _Line:
    """The thread that does all the waiting: it starts the process, feeds it and listens to it."""

    def __init__(self, on_done: Callable[[], None]) -> None:
        self.queue: SimpleQueue[Job | None] = SimpleQueue()
        self._on_done = on_done
        self._process: BaseProcess | None = None
        self._hung_up = False
        self._thread = threading.Thread(target=self._work, name="worker line", daemon=True)
        atexit.register(self._finish)
        self._thread.start()

    def hang_up(self) -> None:
        self._hung_up = True
        self.queue.put(None)
        if process := self._process:
            process.kill()

    def _finish(self) -> None:
        self.hang_up()
        self._thread.join()

    def _work(self) -> None:
        with suppress(OSError):  # the first job tries again, and reports it
            self._start()
        while not self._hung_up and (job := self.queue.get()):
            try:
                self._run(job)
            except (EOFError, OSError):
                job._end(error=WorkerDiedError(Message("worker.died")))
                self._stop()
            self._on_done()
        self._stop()
        atexit.unregister(self._finish)

    def _start(self) -> None:
        if sys.platform != "win32":
            # Ctrl-C reaches the whole process group, and a child that is still importing would print a traceback.
            resource_tracker.ensure_running()  # it unblocks the signal when it starts
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        with far_end:
            process = context.Process(target=_serve, args=(far_end,), daemon=True)
            process.start()
        self._process = process

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            process.join()
            self._pipe.close()

    def _run(self, job: Job) -> None:
        if not (self._process and self._process.is_alive()):
            self._stop()
            self._start()
        if self._hung_up:  # meanwhile, when there was no process yet to kill
            return
        self._pipe.send_bytes(job._call)
        while not job.done():
            self._hear(job, self._pipe.recv_bytes())

    def _hear(self, job: Job, news: bytes) -> None:
        job._heard = time.monotonic()
        try:
            kind, value = pickle.loads(news)
        except Exception as error:
            kind, value = _RAISED, _unexpected(error)
            self._stop()  # it may have more to say of this job
        if kind == _YIELDED:
            job.items.append(value)
        elif kind == _RETURNED:
            job._end(value)
        elif kind == _RAISED:
            job._end(error=value)


def _unexpected(error: BaseException) -> WorkerError:
    failure = WorkerError(Message("worker.failed", error=f"{type(error).__name__}: {error}"))
    failure.add_note("".join(traceback.format_exception(error)))  # for the log
    return failure


def _serve(pipe: Connection) -> None:
    """The life of the worker's process."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    with suppress(OSError):  # a program without a console has neither stream
        os.dup2(2, 1)  # the parent's standard output may be JSON, which a plug-in's print would spoil
    sys.stdout = sys.stderr
    with suppress(EOFError, OSError):
        while True:
            _do(pipe, pipe.recv_bytes())


def _do(pipe: Connection, call: bytes) -> None:
    try:
        function, args = pickle.loads(call)
        pipe.send((_STARTED, None))
        value = function(*args)
        pipe.send((_RETURNED, _relay(pipe, value) if isinstance(value, Generator) else value))
    except GameError as error:
        pipe.send((_RAISED, error))
    except BaseException as error:
        pipe.send((_RAISED, _unexpected(error)))


def _relay(pipe: Connection, items: Generator[object, None, object]) -> object:
    while True:
        try:
            item = next(items)
        except StopIteration as end:
            return end.value
        pipe.send((_YIELDED, item))


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
