import pickle
import subprocess
import sys
from queue import SimpleQueue

import pytest

from hotfoot.odds.forecaster import Forecaster
from hotfoot.odds.job import Job
from tests.table import Chase

PATIENCE = 60
"""Seconds, only so that a fault can't hang the suite."""


def state_of(script):
    return Chase(f"new steps scene=none ; add quarry Ash ; {script}").session.state


@pytest.fixture
def answers():
    return SimpleQueue()


@pytest.fixture
def forecaster(answers):
    forecaster = Forecaster(lambda ticket, answer: answers.put((ticket, answer)))
    yield forecaster
    forecaster.close()


def answer_to(ticket, answers):
    while (heard := answers.get(timeout=PATIENCE))[0] != ticket:
        assert heard[0] < ticket
    return heard[1]


def test_each_job_is_answered_under_its_own_ticket(forecaster, answers):
    forecaster.submit(Job(1, state_of("add hunter Rex speed=0")))
    assert answer_to(1, answers).share("escaped") == 1
    forecaster.submit(Job(2, state_of("add hunter Rex athletics=+30 ; edit Ash speed=0")))
    assert answer_to(2, answers).share("caught") == 1
    forecaster.submit(Job(3, state_of("add hunter Rex"), balancing=True))
    assert answer_to(3, answers).settings.keys() >= {"lead", "escape"}


def test_the_worker_outlives_a_chase_that_cannot_start_but_not_its_input():
    command = [sys.executable, "-m", "hotfoot.odds.worker"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as worker:
        try:
            for job in (Job(1, state_of("")), Job(2, state_of("add hunter Rex"))):
                pickle.dump(job, worker.stdin)
            worker.stdin.flush()
            assert pickle.load(worker.stdout)[0] == 2
            worker.stdin.close()
            assert worker.wait(PATIENCE) == 0
        finally:
            worker.kill()
