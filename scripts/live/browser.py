"""Real Chromium pages on a plain-http host name, as phones and as the table."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from scripts.workspace import chromium_on_path

# 127.0.0.1 counts as secure, and would hide all that a phone lacks on plain http.
HOST_NAME = "party.test"
PHONE, SMALL_PHONE, TABLET = (390, 844), (320, 568), (1180, 820)
FLAGS = [
    "--disable-gpu",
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


def open_screen(
    browser: Browser,
    url: str,
    size: tuple[int, int] = PHONE,
    locale: str = "en-GB",
    *,
    touch: bool = True,
    scale: float = 1,
) -> Page:
    """A device of its own: it shares no storage with any other."""
    context = browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        locale=locale,
        has_touch=touch,
        is_mobile=touch,
        device_scale_factor=scale,
    )
    page = context.new_page()
    page.goto(url)
    return page


def join(page: Page, name: str) -> Page:
    page.get_by_test_id("name").fill(name)
    page.get_by_test_id("join").click()
    page.wait_for_selector("body[data-phase]")
    return page


def wait_for_phase(page: Page, *phases: str) -> None:
    page.wait_for_selector(", ".join(f'body[data-phase="{phase}"]' for phase in phases))
