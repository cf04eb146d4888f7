"""Shares a long job among several processes."""

from collections.abc import Callable, Iterator
from itertools import cycle, pairwise
from typing import Any

from game.errors import GameError
from game.worker import Job, Worker, cores

STRETCH = 12  # items that a process takes at a time
LARGEST = 4  # each process holds a search of its own


def full_size() -> int:
    return min(cores(), LARGEST)


class Crew:
    """Works out `function(subject, start, stop)` stretch by stretch, and gives the items in their order.

    The last stretch is given no `stop`. The `foreman` is borrowed; the other processes end with the work.
    """

    def __init__(
        self, foreman: Worker, size: int, function: Callable[..., Iterator[object]], subject: object, span: range
    ) -> None:
        starts = span[::STRETCH] if size > 1 and span else [span.start]
        self._foreman, self._hands = foreman, [Worker() for _ in starts[1:size]]
        stretches = zip(cycle([foreman, *self._hands]), [*pairwise(starts), (starts[-1],)])
        self._jobs: list[Job] = [worker.submit(function, subject, *bounds) for worker, bounds in stretches]

    @property
    def items(self) -> list[Any]:
        """As far as there is no gap in them."""
        found: list[Any] = []
        for job in self._jobs:
            is_whole = job.done() and not _has_failed(job)  # asked first, since it may end meanwhile
            found += job.items
            if not is_whole:
                break
        return found

    def done(self) -> bool:
        """Also once the items have come as far as a failure."""
        for job in self._jobs:
            if not job.done():
                return False
            if _has_failed(job):
                break
        return True

    def finish(self) -> None:
        """Waits for the work, and raises the `GameError` that stopped it, if one did."""
        try:
            for job in self._jobs:
                job.result()
        finally:
            self.dismiss()

    def dismiss(self) -> None:
        if not all(job.done() for job in self._jobs):
            self._foreman.cancel()
        for hand in self._hands:
            hand.close()


def _has_failed(job: Job) -> bool:
    try:
        job.result()
    except GameError:
        return True
    return False
