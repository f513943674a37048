"""Keeps this computer and its display awake while people are at a table.

Open sockets do not prevent sleep.
"""

import threading
from queue import SimpleQueue

# We stay awake this long after the last use. In a break every phone may be locked, and the computer
# would sleep at once, because nobody has touched it for a long time.
LINGER_MS = 15 * 60 * 1000


class Awake:
    """Asks the operating system from a separate thread, since it can be slow to answer."""

    def __init__(self) -> None:
        self.refused = False
        """True if the system refused our latest request to stay awake."""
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
        """The queue alternates between True and False. A request ends when this process does."""
        while True:
            if not self._wishes.get():
                continue
            try:
                from wakepy import keep  # Slow to import.

                # On battery, Windows soon ends a request that lets the display go dark.
                with keep.presenting(on_fail="error"):
                    self.refused = False
                    self._wishes.get()
            except Exception:  # The host gets the same warning whatever the cause.
                self.refused = True
