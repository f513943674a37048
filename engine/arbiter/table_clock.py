"""The table's clock. It stands still while the server is down, asleep or unwatched."""

from typing import Literal

STALL_MS = 250.0
SLEEP_MS = 2_000.0


class TableClock:
    def __init__(self, start_ms: float, steady_ms: float, wall_s: float) -> None:
        """`steady_ms` and `wall_s` are readings of the computer's two clocks."""
        self._wall_s = wall_s
        self._offset_ms = start_ms - steady_ms
        self._stamp_ms = self.now_ms = start_ms

    def advance(self, steady_ms: float, wall_s: float) -> Literal["stalled", "slept"] | None:
        """Move to the present, and tell whether the server stalled or slept.

        In live play a table is woken more often than `STALL_MS`, so a longer gap is a stall.
        """
        gap_ms = steady_ms + self._offset_ms - self.now_ms
        # On Linux and macOS the steady clock sleeps too, and only the wall clock shows the gap.
        wall_gap_ms, self._wall_s = (wall_s - self._wall_s) * 1000, wall_s
        if max(gap_ms, wall_gap_ms) > SLEEP_MS:
            self._offset_ms -= gap_ms
            return "slept"
        self.now_ms += gap_ms
        return "stalled" if gap_ms > STALL_MS else None

    def stamp(self) -> float:
        """The present, but never the same value twice, so that an echo identifies one message."""
        self._stamp_ms = round(max(self.now_ms, self._stamp_ms + 0.001), 3)
        return self._stamp_ms

    def to_steady(self, table_ms: float) -> float:
        return table_ms - self._offset_ms
