import pytest

from support.browser import chromium


@pytest.fixture(scope="module")  # no wider: while it lasts, its event loop is running
def browser():
    with chromium() as browser:
        yield browser
