"""One person's link: a little slow always, and now and then held altogether."""

import time
from typing import Literal

from tests.kit.relay import Relay

Direction = Literal["up", "down", "both"]
DIRECTIONS: tuple[Direction, ...] = ("up", "down", "both")


def now_ms() -> float:
    """On the clock that the pages share."""
    return time.time() * 1000


class Wifi:
    def __init__(self, server_port: int, one_way_ms: float) -> None:
        self._one_way_ms = one_way_ms
        self._held: Direction = "both"
        self._held_until_ms = 0.0
        self.relay = Relay(server_port, lambda: self._delay("up"), lambda: self._delay("down"))

    @property
    def held(self) -> Direction | None:
        return self._held if now_ms() < self._held_until_ms else None

    def hold(self, direction: Direction, for_ms: float) -> None:
        if not self.held:
            self._held, self._held_until_ms = direction, now_ms() + for_ms

    def _delay(self, direction: Direction) -> float:
        held = self.held in (direction, "both")
        return self._one_way_ms + held * (self._held_until_ms - now_ms())
