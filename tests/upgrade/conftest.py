import shutil
from contextlib import ExitStack, closing

import pytest

from hotfoot.session import Session
from tests.table import Chase
from tests.upgrade.releases import FIXTURES


@pytest.fixture
def saves(home, release):
    shutil.copytree(FIXTURES / release / "home", home)
    return home / "saves"


@pytest.fixture
def resume(saves):
    with ExitStack() as opened:
        yield lambda name: Chase(
            session=opened.enter_context(closing(Session.open(saves / f"{name}.jsonl")))
        )
