"""A job that several processes share."""

import os
import time

import pytest
from screens.staging import finished_match, humans

from game import GameError
from game.coach.review import review_record
from game.crew import STRETCH, Crew
from game.messages import Message
from game.worker import Worker
from tests.matches import wait_until
from ui.scenes.replay import ReplayScene

LENGTH = 4 * STRETCH + 5


@pytest.fixture
def foreman():
    worker = Worker()
    yield worker
    worker.close()


def numbers(trouble, start, stop=LENGTH):
    for number in range(start, stop):
        if trouble == ("fails", number):
            raise GameError(Message("review.not_over"))
        if trouble == ("hangs", number):
            time.sleep(10**6)
        yield number, os.getpid()


@pytest.mark.parametrize(("size", "start", "processes"), [(1, 0, 1), (3, 7, 3), (3, LENGTH - 2, 1), (3, LENGTH, 0)])
def test_the_items_come_in_order_from_no_more_processes_than_are_of_use(foreman, size, start, processes):
    crew = Crew(foreman, size, numbers, None, range(start, LENGTH))
    crew.finish()
    assert crew.done() and [number for number, _ in crew.items] == list(range(start, LENGTH))
    assert len({process for _, process in crew.items}) == processes


def test_a_failure_ends_the_work_and_keeps_what_came_before_it(foreman):
    crew = Crew(foreman, 2, numbers, ("fails", STRETCH + 3), range(LENGTH))
    wait_until(crew.done)
    with pytest.raises(GameError, match="finished game"):
        crew.finish()
    assert [number for number, _ in crew.items] == list(range(STRETCH + 3))


def test_a_dismissed_crew_leaves_no_gap_and_frees_its_foreman(foreman):
    crew = Crew(foreman, 2, numbers, ("hangs", 3), range(LENGTH))
    wait_until(lambda: len(crew.items) == 3 and crew._jobs[1].done())
    assert not crew.done()
    crew.dismiss()
    assert len(crew.items) == 3 and foreman.submit(abs, -2).result() == 2


def test_a_shared_review_is_the_one_that_a_single_process_makes(driver):
    match, driver.app.reviewers = finished_match(humans("multiuniversum", "yellow red")), 2
    driver.app.push(table := ReplayScene(driver.app, match, None, reviewing=True))
    alone = list(review_record(match.record()))
    driver.until(lambda: table.review.is_done)
    assert len(alone) > 2 * STRETCH and table.review.judged == alone
