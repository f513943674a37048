"""How often each screen is sent a pulse, and how often it is asked to beat."""

from kems.engine.arbiter.link import Link

# Phones read their clocks in whole milliseconds. With a fraction in the interval, some pulse
# arrives just as a millisecond begins, and its echo has no rounding error.
GRID_MS = 25.19
SETTLING_PULSE_MS = GRID_MS
# Only the quickest messages measure a clock, and a jittery link has few quick ones.
JITTERY_PULSE_MS = 2 * GRID_MS
STEADY_PULSE_MS = 8 * GRID_MS
# This is well below the silence after which a page says that it is offline.
CALM_PULSE_MS = 36 * GRID_MS
JITTERY_MS = 5.0
VERY_JITTERY_MS = 20.0

SETTLING_BEAT_MS = 25
CALM_BEAT_MS = 900

# A crowd shares one access point, where more messages make every link slower. So in a crowd these
# rates are fixed, and never rise as a link gets worse. A probe asks for a beat when one is needed.
CROWD_BEAT_MS = 200
CROWD_PULSE_MS = 16 * GRID_MS
CROWD_SETTLING_PULSE_MS = 4 * GRID_MS


def pace(
    link: Link, present: bool, racing: bool, in_a_crowd: bool, now_ms: float
) -> tuple[float, int]:
    """When the next pulse is due, and the time between beats until then."""
    if present and in_a_crowd and (link.clock.young or racing):
        pulse_ms = CROWD_SETTLING_PULSE_MS if link.clock.young else CROWD_PULSE_MS
        link.beat_ms = beat_ms = CROWD_BEAT_MS
    elif present and link.clock.young:
        pulse_ms, beat_ms = SETTLING_PULSE_MS, SETTLING_BEAT_MS
    elif present and racing:
        pulse_ms = JITTERY_PULSE_MS if _needs_more_echoes(link, now_ms) else STEADY_PULSE_MS
        beat_ms = round(link.choose_beat(now_ms))
    else:
        pulse_ms, beat_ms = CALM_PULSE_MS, CALM_BEAT_MS
        link.beat_ms = beat_ms  # This is too seldom to wait for, so the phone will be probed.
    # Pulses fall on a common grid, so that one wake-up serves the whole table.
    return ((now_ms + 1) // pulse_ms + 1) * pulse_ms, beat_ms


def _needs_more_echoes(link: Link, now_ms: float) -> bool:
    """Whether to pulse faster, to measure the clock of a jittery link.

    Only a link that is also slow keeps the faster rate. A busy server makes every quick link look
    jittery, and more pulses would make it busier still.
    """
    jitter_ms = link.jitter_ms()
    is_bad = min(jitter_ms, link.clock.one_way_ms) > VERY_JITTERY_MS
    return is_bad or (jitter_ms > JITTERY_MS and link.is_short_of_echoes(now_ms))
