"""A worker that goes at the pace of a test, so that a seed repeats a run on any machine."""

import pickle
from collections import deque
from collections.abc import Generator

from game.errors import GameError
from game.worker import Job, Worker


class PacedWorker(Worker):
    """It works in this process, and only when told to. An unexpected error in a job reaches the test."""

    def __init__(self):
        super().__init__()
        self._work = deque()

    def warm_up(self):
        pass

    def submit(self, function, *args):
        job = Job(pickle.dumps((function, args)))
        self._jobs = [*self._unfinished(), job]
        self._work.append(_steps(job))
        return job

    def close(self):
        super().close()
        self._work.clear()

    def advance(self):
        """Takes the first job to its next item, or to its end."""
        if self._work and not next(self._work[0], False):
            self._work.popleft()


def _steps(job):
    function, args = pickle.loads(job._call)
    try:
        value = function(*args)
        while isinstance(value, Generator):
            job.items.append(next(value))
            yield True
    except StopIteration as end:
        job._end(end.value)
    except GameError as error:
        job._end(error=error)
    else:
        job._end(value)
