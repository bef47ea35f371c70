import pickle
import subprocess
import sys
from collections import Counter
from contextlib import closing
from queue import SimpleQueue

import pytest

from hotfoot.odds.forecast import Forecast
from hotfoot.odds.forecaster import Forecaster
from hotfoot.odds.job import Crashed, Job, Refused
from hotfoot.odds.worker import is_good_enough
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
    forecaster.submit(Job(3, state_of("add hunter Rex"), aim="even"))
    assert answer_to(3, answers).settings.keys() >= {"lead", "escape"}


def test_a_chase_that_cannot_start_is_answered_with_the_reason(forecaster, answers):
    forecaster.submit(Job(1, state_of("")))
    assert "hunter" in answer_to(1, answers).reason


def test_a_worker_that_is_stuck_is_ended_and_says_where(answers, monkeypatch):
    program = (
        "import time; from hotfoot.odds import worker; worker.STUCK_AFTER = 0.1;"
        "worker.running_forecast = lambda state: time.sleep(99); worker.main()"
    )
    monkeypatch.setattr("hotfoot.odds.forecaster.WORKER", [sys.executable, "-c", program])
    with closing(Forecaster(lambda ticket, answer: answers.put(answer))) as forecaster:
        forecaster.submit(Job(1, state_of("add hunter Rex")))
        answer = answers.get(timeout=PATIENCE)
    assert isinstance(answer, Crashed) and "in _forecast" in answer.details


def test_the_worker_outlives_a_chase_that_cannot_start_but_not_its_input():
    command = [sys.executable, "-m", "hotfoot.odds.worker"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as worker:
        try:
            for job in (Job(1, state_of("")), Job(2, state_of("add hunter Rex"))):
                pickle.dump(job, worker.stdin)
            worker.stdin.flush()
            while (heard := pickle.load(worker.stdout))[0] == 1:
                assert isinstance(heard[1], Refused)
            worker.stdin.close()
            assert worker.wait(PATIENCE) == 0
        finally:
            worker.kill()


def forecast_of(escaped, caught, **rest):
    outcomes = Counter(escaped=escaped, caught=caught)
    return Forecast(escaped + caught, outcomes, successes=escaped, **rest)


@pytest.mark.parametrize(
    ("escaped", "caught", "seconds", "stops"),
    [
        # At 95%, a margin is about 1.96 × √(p × (1 − p) ÷ runs).
        (750, 750, 0.1, False),  # 2.53 points
        (800, 800, 0.1, True),  # 2.45
        (110, 0, 0.1, True),
        (50, 0, 0.1, False),
        (160, 160, 0.2, False),  # 5.5
        (175, 175, 0.2, True),  # 5.2
        (135, 15, 0.2, True),  # 4.9
        (2, 1, 2, True),
    ],
)
def test_a_forecast_stops_once_its_answer_is_clear(escaped, caught, seconds, stops):
    assert is_good_enough(forecast_of(escaped, caught), seconds) is stops


def test_a_hopeless_run_goes_on_while_the_partys_best_skills_are_in_doubt():
    assert not is_good_enough(forecast_of(0, 200, with_best_skills=forecast_of(25, 25)), 0.1)
    assert is_good_enough(forecast_of(0, 200, with_best_skills=forecast_of(0, 50)), 0.1)


def test_a_sure_split_goes_on_while_the_share_that_is_caught_is_in_doubt():
    assert not is_good_enough(Forecast(200, Counter(split=200), successes=100), 0.1)
