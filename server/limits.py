"""How much anyone may ask of the server. Every limit is far above what a party needs."""

import sys

MESSAGE_BYTES = 8_192
# This is a little over the word reader's own limit, whose error message is clearer.
UPLOAD_BYTES = 1_100_000
# A process may commonly open 1,024 files, and Windows can wait on only 512 sockets at once.
CONNECTIONS = 500 if sys.platform == "win32" else 900
SCREENS_PER_TABLE = 160  # The hall holds a whole crowd before it is split.
GROUPS = 50
PRACTICE_TABLES = 12
PRACTICES_PER_ADDRESS = 4
ARRIVAL_S = 20  # A page has this long to reach the practice table that it has opened.
IDLE_PRACTICE_S = 5 * 60
WIFI_CHARS = 63
UNSENT_MESSAGES = 300
HELLO_WITHIN_MS = 10_000
LARGEST_NUMBER = 2**53

# Each is a steady rate per second, and a burst.
MESSAGES = (150.0, 500.0)
ASKS = (20.0, 40.0)
WRONG_CODES = (0.2, 10.0)
WEBSOCKET_BYTES = (100_000.0, 500_000.0)
ERRORS_LOGGED = (0.1, 5.0)


class Allowance:
    """A token bucket."""

    def __init__(self, limit: tuple[float, float], now_ms: float) -> None:
        self._per_s, self._burst = limit
        self._left, self._counted_ms = self._burst, now_ms

    def remains(self, now_ms: float) -> bool:
        self._left = min(self._burst, self._left + (now_ms - self._counted_ms) * self._per_s / 1000)
        self._counted_ms = now_ms
        return self._left >= 1

    def spend(self, now_ms: float, amount: int = 1) -> bool:
        allowed = self.remains(now_ms) and self._left >= amount
        self._left -= amount * allowed
        return allowed
