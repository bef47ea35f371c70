import pytest

from tests.web.browser import CHROMIUM, DRIVER, chromium


@pytest.fixture(scope="session")
def browser():
    if not (CHROMIUM and DRIVER):
        pytest.skip("The players' page was not tested: it needs chromium and chromedriver on PATH.")
    with chromium() as browser:
        yield browser
