"""Keeps a page's own timer from running out before a test on a busy machine has acted."""

from contextlib import contextmanager

# These are the client's constants of the same names. `timer_held` fails if one no longer matches.
CONFIRM_WITHIN_MS = 4_000
SECOND_TOUCH_MS = 3_000
REPLAY_AFTER_MS = 8_000
TIME_TO_READ_MS = 7_000

HOLD = """(lengthMs) => {
    const [start, dayMs] = [setTimeout, 24 * 60 * 60 * 1000];
    window.timerWasHeld = false;
    window.setTimeout = (act, ms, ...rest) => {
        timerWasHeld ||= ms === lengthMs;
        return start(act, ms === lengthMs ? dayMs : ms, ...rest);
    };
    window.stopHolding = () => void (window.setTimeout = start);
}"""


@contextmanager
def timer_held(page, length_ms):
    """A timer of that length must start within the block, and it never runs out."""
    page.evaluate(HOLD, length_ms)
    yield
    page.wait_for_function("() => timerWasHeld")
    page.evaluate("stopHolding()")
