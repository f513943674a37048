import pytest
from playwright.sync_api import expect

from tests.browser.party import PATIENCE_MS, Party
from tests.kit.browser.chromium import chromium

expect.set_options(timeout=PATIENCE_MS)


def pytest_collection_modifyitems(items):
    """Crowded tests go first, in one worker, while the others have tests that need no browser.

    A page that is starved for 2 s is away, and its player is rightly left out of the match.
    """
    items.sort(key=lambda item: not item.get_closest_marker("crowded"))


@pytest.fixture(scope="package")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def party(browser, tmp_path):
    """Fails the test for any trouble on a page or in the server, whatever else it asserts."""
    with Party(browser, tmp_path) as party:
        yield party
        assert party.troubles() == []
