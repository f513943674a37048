"""A real touch at a place on the glass. Unlike Playwright's tap, it waits for no control."""

import time

from playwright.sync_api import CDPSession, Locator, expect

FINISH_ANIMATIONS = """async () => {
    await document.fonts.ready;
    for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
}"""
NOTE_LANDINGS = """() => addEventListener("pointerdown", ({ target }) => {
    window.met = target.closest("button")?.dataset.testid;
}, true)"""
# A page takes a stamp that is seconds old for a fault, and would count the touch from now. So while
# it handles a touch, its clocks show the touch's instant, however late a busy machine delivered it.
HEAR_TOUCHES_ON_TIME = """() => {
    if (Object.hasOwn(performance, "now")) return;
    const [now, dateNow] = [performance.now.bind(performance), Date.now];
    const isTouch = () => window.event?.type === "pointerdown";
    performance.now = () => (isTouch() ? window.event.timeStamp : now());
    Date.now = () => dateNow() - (isTouch() ? Math.round(now() - window.event.timeStamp) : 0);
}"""


def now_ms() -> float:
    """On the clock that all pages share."""
    return time.time() * 1000


def touch(glass: CDPSession, x: float, y: float, at_ms: float) -> None:
    """It bears its own stamp, so that a busy machine delays the event but not the finger."""
    time.sleep(max(at_ms - now_ms(), 0) / 1000)
    for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
        event = {"type": kind, "touchPoints": points, "timestamp": at_ms / 1000}
        glass.send("Input.dispatchTouchEvent", event)


class Finger:
    """It sets out for a control, and lands where that was, whatever is there by then."""

    def __init__(self, control: Locator) -> None:
        self._page = control.page
        expect(control).to_be_enabled()
        self._page.evaluate(FINISH_ANIMATIONS)
        self._page.evaluate(NOTE_LANDINGS)
        self._page.evaluate(HEAR_TOUCHES_ON_TIME)
        box = control.bounding_box()
        assert box, f"{control} is not on the screen."
        self._middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self._glass = self._page.context.new_cdp_session(self._page)

    def land(self, at_ms: float | None = None) -> float:
        at_ms = at_ms or now_ms()
        touch(self._glass, *self._middle, at_ms)
        return at_ms

    @property
    def met(self) -> object:
        """The test id of the button that it landed on."""
        return self._page.evaluate("met")
