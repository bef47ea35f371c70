import os
import random

import pyperclip
import pytest
from hypothesis import HealthCheck, settings

from hotfoot import notices
from hotfoot.web import addresses

pytest.register_assert_rewrite("tests.rules.contract")
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a user folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("HOTFOOT_HOME", str(folder))
    monkeypatch.delenv("NO_COLOR", raising=False)
    notices.take()
    return folder


@pytest.fixture(autouse=True)
def take_reports(home):
    """The app outlives a fault, so a test fails if it leaves a report that it hasn't taken."""

    def take():
        reports = {path: path.read_text("utf-8") for path in home.glob("faults/*.txt")}
        for path in reports:
            path.unlink()
        return reports

    yield take
    if reports := take():
        pytest.fail("\n".join(reports.values()), pytrace=False)


@pytest.fixture(autouse=True)
def same_dice_every_time(request):
    """For chases that name no seed. Another DICE finds the tests that pass only by luck."""
    random.seed(f"{request.node.nodeid} {os.environ.get('DICE', '')}")


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """Whatever keys a test presses, it listens on loopback alone, and on a port that is free."""
    monkeypatch.setattr(addresses, "lan_hosts", lambda: {addresses.LOOPBACK: "Wi-Fi"})
    monkeypatch.setattr("hotfoot.web.DEFAULT_PORT", 0)


@pytest.fixture(autouse=True)
def clipboard(monkeypatch):
    """All that is copied goes to this list, and not to the system's clipboard."""
    copied = []
    monkeypatch.setattr(pyperclip, "copy", copied.append)
    return copied
