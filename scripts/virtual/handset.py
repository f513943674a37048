"""The protocol as client/link/ speaks it, whatever keeps the time and carries the messages."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from math import ceil, floor
from random import Random
from typing import Any, Protocol

from kems.server.messages import Pulse, Reply, View

GUARD_MS = 16


class Timeline(Protocol):
    rng: Random

    @property
    def now_ms(self) -> float: ...

    def at(self, when_ms: float, act: Callable[..., None], *args: Any) -> None: ...


class Handset(ABC):
    """Its clock has a zero and a drift of its own, and reads in whole milliseconds."""

    def __init__(self, timeline: Timeline, code: str, key: str | None) -> None:
        self.timeline, self.code, self.key = timeline, code, key
        self.token = timeline.rng.randbytes(16).hex()
        self.views: list[View] = []
        """The newest last. Whoever runs for long empties it."""
        self.replies: dict[int | None, Reply] = {}
        self.bye: str | None = None
        self.connection: str | None = None
        self.visible = True
        self._rate = 1 + timeline.rng.uniform(-100e-6, 100e-6)
        self._zero_ms = timeline.rng.uniform(0, 1e6)
        self._asleep_since_ms: float | None = None
        self._echoes: list[tuple[float, float]] = []
        self._wakes = self._last_ask = self._beats = 0
        self._beat_ms: int | None = None
        self._offset_ms = 0.0

    @abstractmethod
    def _transmit(self, connection: str, event: str, payload: object) -> None: ...

    @property
    def view(self) -> View:
        return self.views[-1]

    def clock_ms(self, world_ms: float) -> int:
        return floor(self._zero_ms + world_ms * self._rate)

    def world_ms(self, server_ms: float) -> float:
        """When this phone believes an instant of server time has come."""
        return (ceil(server_ms - self._offset_ms) - self._zero_ms) / self._rate

    def sleep(self) -> None:
        """The screen locks without a word: nothing is sent or heard, and the clock stops."""
        self._asleep_since_ms = self.timeline.now_ms

    def wake(self) -> None:
        if self._asleep_since_ms is not None:
            self._zero_ms -= (self.timeline.now_ms - self._asleep_since_ms) * self._rate
            self._asleep_since_ms, self._echoes, self._beat_ms = None, [], None
            self._wakes += 1

    def emit(self, event: str, payload: object) -> None:
        if self.connection and self._asleep_since_ms is None:
            self._transmit(self.connection, event, payload)

    def ask(self, to: str, name: str, args: object = None, touched_ms: float | None = None) -> int:
        """Ask now, for a touch at `touched_ms` of world time. The reply comes under the id."""
        self._last_ask += 1
        at_ms = self.clock_ms(self.timeline.now_ms if touched_ms is None else touched_ms)
        order = {"to": to, "name": name, "args": args or {}}
        self.emit("ask", {**order, "id": self._last_ask, "at_ms": at_ms, "beat": self.take_beat()})
        return self._last_ask

    def take_beat(self) -> dict[str, Any]:
        now_ms = self.clock_ms(self.timeline.now_ms)
        echoes, self._echoes = self._echoes[-64:], []
        return {
            "now_ms": now_ms,
            "mark_ms": now_ms - GUARD_MS,
            "echoes": echoes,
            "wakes": self._wakes,
            "visible": self.visible,
        }

    def on_view(self, view: View) -> None:
        self.views.append(view)

    def on_reply(self, reply: Reply) -> None:
        self.replies[reply.id] = reply

    def _greet(self, connection: str) -> None:
        self.connection = connection
        self._echoes, self._beat_ms, self.bye = [], None, None
        self.emit("hello", {"code": self.code, "token": self.token, "key": self.key})

    def _hear(self, connection: str, event: str, message: Any) -> None:
        if connection != self.connection or self._asleep_since_ms is not None:
            return
        if event in ("pulse", "view"):
            self._echoes.append((message.now_ms, self.clock_ms(self.timeline.now_ms)))
        match event:
            case "pulse":
                self._on_pulse(message)
            case "view":
                self.on_view(message)
            case "reply":
                self.on_reply(message)
            case "welcome":
                self._last_ask = max(self._last_ask, message.last_ask)
            case "bye":
                self.bye = message.reason
            case "disconnect":
                self.connection = None

    def _on_pulse(self, pulse: Pulse) -> None:
        if pulse.offset_ms is not None:
            self._offset_ms = pulse.offset_ms
        hurry = self._beat_ms is None or 2 * pulse.beat_ms <= self._beat_ms
        self._beat_ms = pulse.beat_ms
        if pulse.probe_ms is not None:
            due_ms = self.world_ms(pulse.probe_ms + GUARD_MS + 1)
            self.timeline.at(max(due_ms, self.timeline.now_ms), self._beat, due_ms)
        if hurry:
            self._beat(self.timeline.now_ms)

    def _beat(self, due_ms: float, number: int | None = None) -> None:
        """A numbered beat is the steady one, which any later beat puts off."""
        if number not in (None, self._beats) or self._beat_ms is None:
            return
        if self.connection and self._asleep_since_ms is None:
            self._beats += 1
            beat = self.take_beat()
            # Touches may be queued behind the same work that made this beat late.
            beat["mark_ms"] -= max(0, floor(self.timeline.now_ms - due_ms))
            self.emit("beat", beat)
            next_ms = self.timeline.now_ms + self._beat_ms
            self.timeline.at(next_ms, self._beat, next_ms, self._beats)
