import pytest
from hypothesis import HealthCheck, settings

from hotfoot import notices
from hotfoot.text import units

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
    units.show_metres(False)
    return folder
