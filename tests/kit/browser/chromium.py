"""Real Chromium pages on a plain-http host name, as phones and as the table."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from scripts.setup.browsers import chromium_to_launch

# 127.0.0.1 counts as secure, and would hide all that a phone lacks on plain http.
HOST_NAME = "party.test"
PHONE, SMALL_PHONE, TABLET = (390, 844), (320, 568), (1180, 820)
FLAGS = [
    "--disable-gpu",
    # Each device's unseen address bar would cost a process. Playwright's own list is replaced by
    # this one, so the two of its entries that matter here come along.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,HttpsUpgrades,PaintHolding",
    "--disable-quic",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND",
]


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        program = chromium_to_launch(playwright.chromium.executable_path)
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()


def open_device(
    browser: Browser,
    size: tuple[int, int] = PHONE,
    locale: str = "en-GB",
    *,
    touch: bool = True,
    scale: float = 1,
    **options: Any,
) -> BrowserContext:
    """It shares no storage with any other."""
    return browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        locale=locale,
        has_touch=touch,
        is_mobile=touch,
        device_scale_factor=scale,
        **options,
    )


def open_screen(
    browser: Browser,
    url: str,
    size: tuple[int, int] = PHONE,
    locale: str = "en-GB",
    **options: Any,
) -> Page:
    """A page on a device of its own."""
    page = open_device(browser, size, locale, **options).new_page()
    page.goto(url)
    return page


def join(page: Page, name: str) -> Page:
    page.get_by_test_id("name").fill(name)
    page.get_by_test_id("join").click()
    page.wait_for_selector("body[data-phase]")
    return page


def wait_for_phase(page: Page, *phases: str) -> None:
    page.wait_for_selector(", ".join(f'body[data-phase="{phase}"]' for phase in phases))
