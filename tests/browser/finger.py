"""A real touch at a place on the glass. Unlike Playwright's tap, it waits for no control."""

import time

from playwright.sync_api import expect

from tests.browser.checks import SETTLE

NOTE_LANDINGS = """() => addEventListener("pointerdown", ({ target }) => {
    window.met = target.closest("button")?.dataset.testid;
}, true)"""


def now_ms():
    return time.time() * 1000


class Finger:
    """It sets out for a control, and lands where that was, whatever is there by then."""

    def __init__(self, control):
        self._page = control.page
        expect(control).to_be_enabled()
        self._page.evaluate(SETTLE)
        self._page.evaluate(NOTE_LANDINGS)
        box = control.bounding_box()
        self._point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self._glass = self._page.context.new_cdp_session(self._page)

    def land(self, at_ms=None):
        """With its own stamp, so that a busy machine delays the event but not the finger."""
        at_ms = at_ms or now_ms()
        time.sleep(max(at_ms - now_ms(), 0) / 1000)
        for kind, points in (("touchStart", [self._point]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": at_ms / 1000}
            self._glass.send("Input.dispatchTouchEvent", event)
        return at_ms

    @property
    def met(self):
        """The test id of the button that it landed on."""
        return self._page.evaluate("met")
