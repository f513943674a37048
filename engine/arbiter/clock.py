"""A phone's clock, as the server estimates it.

offset = server time - phone time. No message arrives before it was sent, so each one from the
phone puts a ceiling on the offset, and each one to the phone puts a floor under it. The estimate
is the line midway between the lowest ceilings and the highest floors; its slope is the drift.
Only the quickest messages count, which is why jitter hardly matters.
"""

from collections import deque
from math import inf

WINDOW_S = 60
DRIFT_FIT_FROM_S = 4
MOST_DRIFT = 120e-6
STAMP_BLUR_MS = 0.5  # Some browsers round their stamps to whole milliseconds.
# Rounding cannot put a floor this far above a ceiling, so the phone's clock has stopped or jumped.
CONTRADICTION_MS = 20.0

Bound = tuple[float, float]  # phone time, offset


class PhoneClock:
    def __init__(self, known_one_way_ms: float = inf) -> None:
        self._known_one_way_ms = known_one_way_ms
        # The tightest bound of each second. Floors are negated, so lower is tighter for both.
        self._ceilings: deque[Bound] = deque(maxlen=WINDOW_S)
        self._floors: deque[Bound] = deque(maxlen=WINDOW_S)
        self._drift = 0.0
        self._ceiling = self._floor = inf
        self.one_way_ms = known_one_way_ms
        """Half the quickest round trip."""

    def restarted(self) -> "PhoneClock":
        """A new estimate, after the phone's clock has stopped or jumped.

        It keeps the link's delay.
        """
        return PhoneClock(self._known_one_way_ms if self.young else self.one_way_ms)

    def shift(self, by_ms: float) -> None:
        """From now on, measure against a server clock that is this much further on."""
        for bounds, change_ms in ((self._ceilings, by_ms), (self._floors, -by_ms)):
            for place, (phone_ms, offset) in enumerate(list(bounds)):
                bounds[place] = phone_ms, offset + change_ms
        self._ceiling += by_ms
        self._floor -= by_ms

    @property
    def known(self) -> bool:
        return self._ceiling < inf and self._floor < inf

    @property
    def young(self) -> bool:
        """True while there are so few samples that the phone should be pulsed more often."""
        return len(self._floors) < 3

    @property
    def contradicted(self) -> bool:
        return self.round_trip_ms < -CONTRADICTION_MS

    @property
    def round_trip_ms(self) -> float:
        """The quickest recent round trip. It bounds how precisely a stamp can be converted."""
        return self._ceiling + self._floor

    def to_server(self, phone_ms: float) -> float:
        return phone_ms + self._drift * phone_ms + self._ceiling - self.one_way_ms

    def offset_ms(self, server_ms: float) -> float:
        return server_ms - (server_ms - self.to_server(0)) / (1 + self._drift)

    def sent_by_phone(self, phone_ms: float, arrived_ms: float) -> None:
        offset = arrived_ms - phone_ms
        new_second = _keep(self._ceilings, phone_ms, offset)
        self._ceiling = min(self._ceiling, offset - self._drift * phone_ms)
        if new_second and self._floors and not self.contradicted:
            self._fit()
        self._measure_trip()

    def received_by_phone(self, phone_ms: float, sent_ms: float) -> None:
        offset = phone_ms - sent_ms
        _keep(self._floors, phone_ms, offset)
        self._floor = min(self._floor, offset + self._drift * phone_ms)
        self._measure_trip()

    def blur_ms(self) -> float:
        """How far off a stamp may be, going by how well the best few seconds agree."""
        if min(len(self._ceilings), len(self._floors)) < DRIFT_FIT_FROM_S:
            return STAMP_BLUR_MS + self.one_way_ms
        ceilings = sorted(offset - self._drift * ms for ms, offset in self._ceilings)
        floors = sorted(offset + self._drift * ms for ms, offset in self._floors)
        return STAMP_BLUR_MS + (ceilings[2] - ceilings[0] + floors[2] - floors[0]) / 2

    def _measure_trip(self) -> None:
        self.one_way_ms = max(0.0, self.round_trip_ms / 2)
        if self.young:
            # Messages that waited for a phone to wake look slow, which would make its stamps too
            # early.
            self.one_way_ms = min(self.one_way_ms, self._known_one_way_ms)

    def _fit(self) -> None:
        """Find, by bisection, the drift that leaves most room between floors and ceilings."""
        low, high = (-MOST_DRIFT, MOST_DRIFT) if len(self._floors) >= DRIFT_FIT_FROM_S else (0, 0)
        while True:
            drift = (low + high) / 2
            ceiling, ceiling_ms = min([(offset - drift * ms, ms) for ms, offset in self._ceilings])
            floor, floor_ms = min([(offset + drift * ms, ms) for ms, offset in self._floors])
            if high - low < 2e-6:
                break
            low, high = (drift, high) if floor_ms > ceiling_ms else (low, drift)
        self._drift, self._ceiling, self._floor = drift, ceiling, floor


def _keep(bounds: deque[Bound], phone_ms: float, offset: float) -> bool:
    """Keep the tightest bound of each second, and tell whether a new second began."""
    if not bounds or phone_ms // 1000 > bounds[-1][0] // 1000:
        bounds.append((phone_ms, offset))
        return True
    if offset < bounds[-1][1]:
        bounds[-1] = (phone_ms, offset)
    return False
