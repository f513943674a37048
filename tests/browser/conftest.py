import pytest
from playwright.sync_api import expect

from tests.kit.browser.chromium import chromium
from tests.kit.browser.driver import BrowserDriver
from tests.kit.driver import PATIENCE_MS

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def party(browser, tmp_path):
    """Fails the test for any trouble on a page or in the server, whatever else it asserts."""
    with BrowserDriver(browser, tmp_path) as party:
        yield party
        assert party.troubles() == []
