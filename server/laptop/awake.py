"""Keeps this computer from sleeping while people are at a table. Open sockets do not."""

import threading
from queue import SimpleQueue

# In a break every phone may be locked, and the computer has been idle for long enough already.
LINGER_MS = 15 * 60 * 1000


class Awake:
    """It asks from a thread of its own, since a system can be slow to answer."""

    def __init__(self) -> None:
        self.refused = False
        """The last time it was needed, the system would not promise it."""
        self._until_ms = 0.0
        self._wanted = False
        self._wishes = SimpleQueue[bool]()
        self._keeper = threading.Thread(target=self._keep, daemon=True)

    def follow(self, in_use: bool, now_ms: float) -> None:
        if in_use:
            self._until_ms = now_ms + LINGER_MS
        if (wanted := now_ms < self._until_ms) != self._wanted:
            self._wanted = wanted
            self._wishes.put(wanted)
            if not self._keeper.is_alive():
                self._keeper.start()

    def _keep(self) -> None:
        """Wishes alternate. The system drops its promise when this process ends."""
        while True:
            if not self._wishes.get():
                continue
            try:
                from wakepy import keep  # Slow to import.

                with keep.running(on_fail="error"):
                    self.refused = False
                    self._wishes.get()
            except Exception:  # whatever the cause, the host needs to be told the same
                self.refused = True
