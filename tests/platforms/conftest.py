"""No file here is named test_*.py, so only scripts/platforms.py runs them."""

import pytest
from playwright.sync_api import expect

from tests.kit.browser.chromium import chromium
from tests.kit.browser.driver import BrowserDriver
from tests.kit.driver import PATIENCE_MS

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture
def no_pythonpath(monkeypatch):
    """So that a program finds only what was installed for it."""
    monkeypatch.delenv("PYTHONPATH", raising=False)


@pytest.fixture
def party(tmp_path):
    with chromium() as browser, BrowserDriver(browser, tmp_path) as party:
        yield party
        assert party.troubles() == []
