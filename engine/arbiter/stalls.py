"""Times when nothing could get through, for which no phone is blamed.

Either the server stood still, or the host's Wi-Fi held every link at once. The second shows only
as silence from all the phones. One may still be heard, since it may be on the host's computer.
"""

from collections.abc import Collection
from math import inf

from kems.engine.arbiter.link import CAP_MS, SLOWEST_BEAT_MS, Link

LONGEST_STALL_MS = 1_500.0
CATCH_UP_MS = 50.0
"""Time for the server to read its sockets after its own stall. A Wi-Fi stall gets `CAP_MS`."""


class Stalls:
    def __init__(self) -> None:
        self.since_ms = self.until_ms = -inf
        """The latest stall, with the time to catch up after it."""
        self.slowest_beat_ms = SLOWEST_BEAT_MS
        self._silence_ms = self._look_ms = -inf

    def excuse(self, since_ms: float, until_ms: float) -> None:
        if self.until_ms > since_ms:  # Messages that the last stall delayed may still be arriving.
            since_ms = max(min(self.since_ms, since_ms), since_ms - CAP_MS)
        self.since_ms, self.until_ms = since_ms, until_ms

    def listen(self, links: Collection[Link], now_ms: float) -> None:
        """Detect a Wi-Fi stall. In live play, call this before taking any message or due action."""
        if now_ms < self._look_ms:
            return
        silence_ms, shortest_ms = _silent_since_ms(links), 2 * self.slowest_beat_ms
        self._look_ms = min(silence_ms, now_ms) + shortest_ms
        if shortest_ms <= now_ms - silence_ms <= LONGEST_STALL_MS + shortest_ms:
            if silence_ms != self._silence_ms:
                self._silence_ms = silence_ms
                self.excuse(silence_ms, now_ms)
            self.until_ms = now_ms + CAP_MS

    def timeout_clock_ms(self, now_ms: float) -> float:
        return self.since_ms if now_ms < self.until_ms else now_ms

    def covers(self, link: Link) -> bool:
        """Whether this phone was being waited for when the stall began."""
        return link.visible and link.heard_ms + CAP_MS > self.since_ms


def _silent_since_ms(links: Collection[Link]) -> float:
    """When all the phones, or all but one, went silent. It takes at least two silent phones."""
    heard = sorted((link.heard_ms for link in links if link.visible), reverse=True)
    if len(heard) > 2 and heard[2] + CAP_MS > heard[1]:
        return heard[1]
    return heard[0] if len(heard) > 1 and heard[1] + CAP_MS > heard[0] else inf
