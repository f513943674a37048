"""The table's clock. It stands still while the server is down, asleep or unwatched."""

from collections.abc import Callable
from typing import Literal

STALL_MS = 250.0
SLEEP_MS = 2_000.0


class TableClock:
    def __init__(
        self, read_ms: Callable[[], float], wall_s: Callable[[], float], start_ms: float
    ) -> None:
        self._read_ms, self._wall_s = read_ms, wall_s
        self._last_wall_s = wall_s()
        self._offset_ms = start_ms - read_ms()
        self._stamp_ms = self.now_ms = start_ms

    def advance(self) -> Literal["stalled", "slept"] | None:
        """Move to the present. A table in use is woken far more often than `STALL_MS`."""
        gap_ms = self._read_ms() + self._offset_ms - self.now_ms
        # On Linux and macOS the steady clock sleeps too, and only the wall clock tells.
        before_s, self._last_wall_s = self._last_wall_s, self._wall_s()
        if gap_ms > SLEEP_MS or (self._last_wall_s - before_s) * 1000 > SLEEP_MS:
            self._offset_ms -= gap_ms
            return "slept"
        self.now_ms += gap_ms
        return "stalled" if gap_ms > STALL_MS else None

    def stamp(self) -> float:
        """The present, but never the same twice, so that an echo names one message."""
        self._stamp_ms = round(max(self.now_ms, self._stamp_ms + 0.001), 3)
        return self._stamp_ms

    def outside_ms(self, table_ms: float) -> float:
        return table_ms - self._offset_ms
