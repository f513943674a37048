"""The server's side of the heartbeat: how often each screen is asked to report."""

from kems.server.messages import Pulse
from kems.server.table.screens import Screen

SETTLING_PULSE_MS = 25
LIVE_PULSE_MS = 100
CALM_PULSE_MS = 200

# A probe gets a quick link's answer in time. Only a steady beat does that for a slow one.
QUICK_LINK_MS = 8.0
SLOW_LINK_BEAT_MS = 25
QUICK_LINK_BEAT_MS = 50
CALM_BEAT_MS = 200


def next_pulse(screen: Screen, racing: bool, now_ms: float, probe_ms: float | None = None) -> Pulse:
    clock = screen.link.clock
    if clock.young and screen.present:
        pulse_ms = beat_ms = SETTLING_PULSE_MS
    elif racing and screen.present:
        pulse_ms = LIVE_PULSE_MS
        beat_ms = QUICK_LINK_BEAT_MS if clock.one_way_ms < QUICK_LINK_MS else SLOW_LINK_BEAT_MS
    else:
        pulse_ms, beat_ms = CALM_PULSE_MS, CALM_BEAT_MS
    # On a common grid, one wake-up serves the whole table.
    screen.pulse_due_ms = (now_ms // pulse_ms + 1) * pulse_ms
    offset_ms = round(clock.offset_ms(now_ms), 2) if clock.known else None
    return Pulse(now_ms, offset_ms, beat_ms, probe_ms)
