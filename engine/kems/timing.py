"""Every duration in the rules."""

from dataclasses import dataclass, replace
from typing import Literal

GRIP_LEAD_MS = 500  # This lets a phone on a bad link hear of the grip before it is due.
GRIP_SPREAD_MS = 700
# New cards appear 200 ms into this wait, so they show for 1 to 1.4 s before the grip.
SWEPT_GRIP_LEAD_MS = 1_200
SWEPT_GRIP_SPREAD_MS = 400
DEALER_PATIENCE_MS = 5_000
AWAY_DEALER_MS = 1_000
FALSE_START_MS = 300
HEAD_STARTS_MS = (500, 1_000)

HOLD_MS = 3_000
RETAKE_BAN_MS = 3_000
CLOSE_RACE_MS = 150
# A discard lands this late so that fingers aimed at the slot's previous card do not hit it.
LANDING_MS = 300
EMPTY_PLACE_MS = 300
"""No screen shows a new card sooner than this after hearing of it. It must match the value in
client/kems/play/places.ts."""
LATE_FINGER_MS = 500
"""A touch this soon after a card has left a screen is meant for that card. places.ts must match."""

QUIET_MS = 5_000
LAST_LAYOUT_MS = 12_000
LAST_CALL_MS = 3_000

SAME_TIME_MS = 500
SECOND_TOUCH_MS = 3_500  # The phone waits 3 s, and the rest allows for a late touch.
PROOF_MS = 3_000
GESTURE_GAP_MS = 400

NEXT_ROUND_MS = 15_000
BOTS_NEXT_ROUND_MS = 7_000

PaceName = Literal["relaxed", "normal", "quick"]


@dataclass(frozen=True, slots=True)
class Durations:
    """The durations that differ from one pace to another."""

    dealer_ms: int
    quiet_ms: int
    hold_ms: int
    retake_ban_ms: int
    false_start_ms: int
    next_round_ms: int | None


_NORMAL = Durations(
    DEALER_PATIENCE_MS, QUIET_MS, HOLD_MS, RETAKE_BAN_MS, FALSE_START_MS, NEXT_ROUND_MS
)
PACES: dict[PaceName, Durations] = {
    "relaxed": Durations(
        dealer_ms=15_000,
        quiet_ms=10_000,
        hold_ms=10_000,
        retake_ban_ms=0,
        false_start_ms=0,
        next_round_ms=None,
    ),
    "normal": _NORMAL,
    "quick": replace(_NORMAL, quiet_ms=3_000),
}
