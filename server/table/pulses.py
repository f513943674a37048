"""The server's side of the heartbeat: how often each screen is measured and asked to report."""

from kems.server.messages import Pulse
from kems.server.table.screens import Screen

# Phones read their clocks in whole milliseconds. The fraction lets pulses meet every part of one.
GRID_MS = 25.19
SETTLING_PULSE_MS = GRID_MS
# Only the quickest messages measure a clock, and a jittery link has few quick ones.
JITTERY_PULSE_MS = 2 * GRID_MS
STEADY_PULSE_MS = 8 * GRID_MS
JITTERY_MS = 5.0

SETTLING_BEAT_MS = 25
CALM_BEAT_MS = 200


def next_pulse(screen: Screen, racing: bool, now_ms: float, probe_ms: float | None = None) -> Pulse:
    link, clock = screen.link, screen.link.clock
    if clock.young and screen.present:
        pulse_ms, beat_ms = SETTLING_PULSE_MS, SETTLING_BEAT_MS
    elif racing and screen.present:
        pulse_ms = JITTERY_PULSE_MS if link.jitter_ms() > JITTERY_MS else STEADY_PULSE_MS
        beat_ms = round(link.choose_beat(now_ms))
    else:
        pulse_ms, beat_ms = STEADY_PULSE_MS, CALM_BEAT_MS
    # On a common grid, one wake-up serves the whole table.
    screen.pulse_due_ms = ((now_ms + 1) // pulse_ms + 1) * pulse_ms
    offset_ms = round(clock.offset_ms(now_ms), 2) if clock.known else None
    return Pulse(now_ms, offset_ms, beat_ms, probe_ms)
