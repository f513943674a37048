"""Measures the phones in the room. The figures are shown, but not saved or used in play."""

from collections import defaultdict, deque
from statistics import median
from typing import NamedTuple

from kems.engine.arbiter.link import Link
from kems.engine.game import PlayerId
from kems.server.tables.messages import Advice, PhoneCheck, RoomCheckView, StrikeGap

SLOW_DELAY_MS = 60
STALL_MS = 300
UNSURE_CLOCK_MS = 3.0
SLOW_FRAME_MS = 25.0
ONE_STRIKE_MS = 120.0
"""Touches on two phones count as one strike of a hand if they are at most this far apart."""
GAPS_KEPT = 160
READINGS_KEPT = 20
"""There is one reading a second. Advice uses them all, so it is steady but still recent."""


class Reading(NamedTuple):
    delay_ms: float
    worst_delay_ms: float
    clock_error_ms: float


class RoomCheck:
    def __init__(self) -> None:
        self._phones: dict[PlayerId, PhoneCheck] = {}
        self._readings: dict[PlayerId, deque[Reading]] = defaultdict(
            lambda: deque(maxlen=READINGS_KEPT)
        )
        self._gaps: list[StrikeGap] = []
        self._unpaired: list[tuple[PlayerId, float]] = []

    def measure(self, links: dict[PlayerId, Link]) -> None:
        """A phone that has left keeps its last figures."""
        for player, link in links.items():
            if link.clock.known:
                readings = self._readings[player]
                readings.append(
                    Reading(link.delay_ms(), link.worst_delay_ms(), link.clock.blur_ms())
                )
                self._phones[player] = _check(player, link, readings)

    def strike(self, player: PlayerId, link: Link, stamp_ms: float | None) -> None:
        if stamp_ms is None or not link.clock.known:
            return
        strike = player, link.clock.to_server(stamp_ms)
        for other in self._unpaired:
            if other[0] != player and abs(other[1] - strike[1]) <= ONE_STRIKE_MS:
                self._unpaired.remove(other)
                (first, first_ms), (second, second_ms) = sorted([strike, other])
                gap = StrikeGap(first, second, round(second_ms - first_ms, 1))
                self._gaps = [*self._gaps, gap][-GAPS_KEPT:]
                return
        self._unpaired = [*self._unpaired, strike][-GAPS_KEPT:]

    def view(self) -> RoomCheckView:
        phones = tuple(self._phones[player] for player in sorted(self._phones))
        return RoomCheckView(phones, tuple(self._gaps))


def _check(player: PlayerId, link: Link, readings: deque[Reading]) -> PhoneCheck:
    delay_ms = max(round(median(each.delay_ms for each in readings)), 1)
    worst_ms = max(round(max(each.worst_delay_ms for each in readings)), delay_ms)
    error_ms = round(median(each.clock_error_ms for each in readings), 1)
    findings: dict[Advice, bool] = {
        "slow_link": delay_ms > SLOW_DELAY_MS,
        "stalls": worst_ms > STALL_MS,
        "unsure_clock": error_ms > UNSURE_CLOCK_MS,
        "slow_frames": (link.frame_ms or 0) > SLOW_FRAME_MS,
        "polling": link.polling,
    }
    advice = tuple(name for name, is_found in findings.items() if is_found)
    frames_per_s, polling = (
        (round(1000 / link.frame_ms), link.polling) if link.frame_ms else (None, None)
    )
    return PhoneCheck(player, delay_ms, worst_ms, error_ms, frames_per_s, polling, advice)
