import gc
import os
import sys
import threading
import time
from contextlib import suppress
from itertools import count

import pytest

from game import GameError, SetupError, load_rules
from game.worker import Job, Worker, WorkerDiedError
from tests.matches import PATIENCE, new_match, play_on, plug_in, python, wait_until


@pytest.fixture(scope="module")
def worker():
    worker = Worker()
    yield worker
    worker.close()


def count_to(number):
    yield from range(number)
    return "done"


def sleep_for_ever():
    yield os.getpid()
    time.sleep(10**6)


def test_jobs_run_in_order_in_one_other_process(worker):
    jobs = [worker.submit(os.getpid), worker.submit(count_to, 3), worker.submit(os.getpid)]
    assert jobs[2].result() == jobs[0].result() != os.getpid()
    assert (jobs[1].done(), jobs[1].items, jobs[1].result()) == (True, [0, 1, 2], "done")


def test_errors_come_back_as_game_errors(worker):
    with pytest.raises(SetupError, match="no game “chess”"):
        worker.submit(load_rules, "chess").result()
    with pytest.raises(GameError, match="ZeroDivisionError") as caught:
        worker.submit(divmod, 1, 0).result()
    assert "Traceback" in caught.value.__notes__[0]


def test_the_job_after_a_death_gets_a_new_process(worker):
    fatal, following = worker.submit(os._exit, 3), worker.submit(abs, -2)
    with pytest.raises(WorkerDiedError):
        fatal.result()
    assert following.result() == 2


def test_cancelling_ends_every_job_and_the_process(worker):
    running, queued = worker.submit(sleep_for_ever), worker.submit(abs, -1)
    (pid,) = wait_until(lambda: running.items)
    worker.cancel()
    for job in (running, queued):
        assert job.done()
        with pytest.raises(GameError, match="cancelled"):
            job.result()
    assert worker.submit(os.getpid).result() != pid


@pytest.mark.parametrize(
    ("game", "players"),
    [("elements", {"fire": "aprendiz", "water": "random"}), ("multiuniversum", {"yellow": "aprendiz"})],
)
def test_a_seed_gives_the_same_game_with_or_without_a_worker(worker, game, players):
    assert play_on(new_match(game, worker, **players), 16).moves == play_on(new_match(game, **players), 16).moves


@pytest.mark.parametrize("leave", [lambda m: m.undo(), lambda m: m.close(), lambda m: m.hand_over("water", "human")])
def test_a_late_answer_is_never_played(worker, leave):
    match = play_on(new_match(worker=worker), 1)
    match.poll(may_play=False)
    worker.submit(abs, 0).wait()  # so the answer has arrived
    leave(match)
    assert not match.poll()
    assert all(played.seat == "fire" for played in match.moves)


def test_a_match_asks_again_if_another_user_of_its_worker_cancelled(worker):
    match = play_on(new_match(worker=worker), 1)
    worker.submit(sleep_for_ever)
    assert not match.poll()
    worker.cancel()
    assert len(play_on(match, 1).moves) == 2


PARENT = """
import sys, time
from game.worker import Worker
from tests.matches import new_match
match = new_match(worker=Worker(), fire=sys.argv[1], water="random")
match.poll()
time.sleep(10**6)
"""


def test_no_process_outlives_a_killed_parent(tmp_path):
    parent = python("-c", PARENT, plug_in(tmp_path, "print('thinking', flush=True)\nwhile True: pass"))
    assert parent.stderr.readline() == "thinking\n"
    parent.kill()
    assert parent.communicate(timeout=PATIENCE) == ("", "")  # the pipes close when their last holder is gone


@pytest.mark.parametrize("step", range(1, 25))
def test_a_job_can_be_ended_whichever_step_of_a_wait_for_it_was_interrupted(step):
    job, steps = Job(b""), count(1)

    def interrupt(*_):
        if next(steps) == step:
            raise KeyboardInterrupt
        return interrupt

    gc.disable()  # or a collector's callback may take the interrupt
    with suppress(KeyboardInterrupt):
        sys.settrace(interrupt)
        job.wait(0)
    sys.settrace(None)
    gc.enable()
    ender = threading.Thread(target=job._end, daemon=True)
    ender.start()
    ender.join(5)
    assert not ender.is_alive() and job.wait(0)
