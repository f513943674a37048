"""Real Chromium pages on a plain-http host name, as phones and as the table."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from tests.kit.browser.programs import chromium_on_path

# 127.0.0.1 counts as secure, and would hide all that a phone lacks on plain http.
HOST_NAME = "party.test"
PHONE, SMALL_PHONE, TABLET = (390, 844), (320, 568), (1180, 820)
FLAGS = [
    "--disable-gpu",
    # Each device's unseen address bar and spare renderer would cost a process. Playwright's own
    # list is replaced by this one, so the two of its entries that matter here come along.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "HttpsUpgrades,PaintHolding",
    "--disable-quic",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND",
]


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_on_path(), args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()


def join(page: Page, name: str) -> Page:
    page.get_by_test_id("name").fill(name)
    page.get_by_test_id("join").click()
    page.wait_for_selector("body[data-phase]")
    return page


def wait_for_phase(page: Page, *phases: str) -> None:
    page.wait_for_selector(", ".join(f'body[data-phase="{phase}"]' for phase in phases))
