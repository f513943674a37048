"""No file here is named test_*.py, so only scripts/platforms.py runs them."""

import pytest
from playwright.sync_api import expect

from tests.browser.party import PATIENCE_MS, Party
from tests.kit.browser.chromium import chromium

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture
def no_pythonpath(monkeypatch):
    """So that a program finds only what was installed for it."""
    monkeypatch.delenv("PYTHONPATH", raising=False)


@pytest.fixture
def party(tmp_path):
    with chromium() as browser, Party(browser, tmp_path) as party:
        yield party
        assert party.troubles() == []
