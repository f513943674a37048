"""The protocol as client/link/ speaks it, whatever keeps the time and carries the messages.

tests/client/ holds this and client/link/handset.ts to the same exchanges.
"""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from math import ceil, floor
from random import Random
from typing import Any, Protocol

from kems.server.tables.messages import Pulse, Reply, View

GUARD_MS = 16
LONGEST_GUARD_MS = 150
GUARD_PER_LAG = 1.5
SLOW_FRAME_MS = 25
GUARD_OVER_FRAME_MS = 8
LAGS_KEPT = 16
HICCUP_MS = 10_000
ECHOES_KEPT = 64
SLEEP_MS = 100
POLLING_BEAT_MS = 80


class Timers(Protocol):
    rng: Random

    @property
    def now_ms(self) -> float: ...

    def at(self, when_ms: float, act: Callable[..., None], *args: Any) -> None: ...


class Handset(ABC):
    """Its clock has a zero and a drift of its own, and reads in whole milliseconds."""

    def __init__(self, timeline: Timers, code: str, key: str | None) -> None:
        self.timeline, self.code, self.key = timeline, code, key
        self.token = timeline.rng.randbytes(16).hex()
        self.views: list[View] = []
        """The newest last. Whoever runs for long empties it."""
        self.replies: dict[int | None, Reply] = {}
        self.bye: str | None = None
        self.connection: str | None = None
        self.table: str | None = None
        """How it stands, if it is a table screen."""
        self.language: str | None = None
        self.browser: str | None = None
        """The token of the browser's phone page, if this is another page of that browser."""
        self.frame_ms: float | None = None
        """A page tells this once it has measured it, and from then on it must call `draw`."""
        self.messages = 0
        """How many it has sent and received."""
        self._told: object = None
        self._drawn: list[tuple[float, float]] = []
        self._visible = True
        self._rate = 1 + timeline.rng.uniform(-100e-6, 100e-6)
        self._zero_ms = timeline.rng.uniform(0, 1e6)
        self._asleep_since_ms: float | None = None
        self._slept_ms = 0.0
        self._stopped_timers: list[tuple[float, Callable[[], None]]] = []
        self._wall_lead_ms = floor(timeline.now_ms) - self.clock_ms(timeline.now_ms)
        self._echoes: list[tuple[float, float]] = []
        self._lags: deque[tuple[int, int]] = deque(maxlen=LAGS_KEPT)
        """How late each touch was heard of, and when it landed."""
        self._wakes = self._last_ask = self._beats = self._usual_lag_ms = 0
        self._beat_ms = 200
        self._greeted = self._measured = self._beating = False
        self._offset_ms = 0.0

    @abstractmethod
    def _transmit(self, connection: str, event: str, payload: object) -> None: ...

    @property
    def view(self) -> View:
        return self.views[-1]

    @property
    def visible(self) -> bool:
        return self._visible

    @visible.setter
    def visible(self, visible: bool) -> None:
        self._visible = visible
        self._beat()

    def is_polling(self) -> bool:
        return False

    def clock_ms(self, world_ms: float) -> int:
        return floor(self._zero_ms + world_ms * self._rate)

    def world_ms(self, server_ms: float) -> float:
        """When this phone believes an instant of server time has come."""
        return (ceil(server_ms - self._offset_ms) - self._zero_ms) / self._rate

    def sleep(self) -> None:
        """The screen locks without a word: nothing is sent or heard, and clock and timers stop."""
        self._asleep_since_ms = self.timeline.now_ms

    def wake(self) -> None:
        """The page is not told. It finds out from the wall clock."""
        if self._asleep_since_ms is not None:
            slept_ms, self._asleep_since_ms = self.timeline.now_ms - self._asleep_since_ms, None
            self._zero_ms -= slept_ms * self._rate
            self._slept_ms += slept_ms
            timers, self._stopped_timers = self._stopped_timers, []
            for awake_ms, act in timers:
                self._set_timer(awake_ms, act)

    def emit(self, event: str, payload: object) -> None:
        if self.connection and self._asleep_since_ms is None:
            self.messages += 1
            self._transmit(self.connection, event, payload)

    def touch(self, touched_ms: float) -> None:
        """The page hears now of a finger that landed at `touched_ms` of world time."""
        at_ms = self.clock_ms(touched_ms)
        self._lags.append((self._now_ms() - at_ms, at_ms))
        lags_ms = sorted(ms for ms, _ in self._lags)
        self._usual_lag_ms = lags_ms[(len(lags_ms) - 1) * 3 // 4] if len(lags_ms) > 2 else 0

    def draw(self, reveal_ms: float) -> None:
        """The frame now being drawn shows what was due at that instant of server time."""
        self._drawn.append((reveal_ms, self._now_ms()))

    def ask(self, to: str, name: str, args: object = None, touched_ms: float | None = None) -> int:
        """Ask now, for a touch at `touched_ms` of world time. The reply comes under the id."""
        if touched_ms is not None:
            self.touch(touched_ms)
        self._last_ask += 1
        at_ms = self.clock_ms(self.timeline.now_ms if touched_ms is None else touched_ms)
        order = {"to": to, "name": name, "args": args or {}}
        self.emit("ask", {**order, "id": self._last_ask, "at_ms": at_ms, "beat": self.take_beat()})
        return self._last_ask

    def take_beat(self, late_ms: float = 0) -> dict[str, Any]:
        now_ms = self._read_clock()
        tenths = floor((now_ms - self._guard_ms() - late_ms) * 10)
        mark_ms = tenths / 10 if tenths % 10 else tenths // 10  # as JavaScript writes it
        beat: dict[str, Any] = {"now_ms": now_ms, "mark_ms": mark_ms}
        if self._echoes:
            beat["echoes"], self._echoes = self._echoes[-ECHOES_KEPT:], []
        if self._wakes:
            beat["wakes"] = self._wakes
        if not self.visible:
            beat["visible"] = False
        if self._drawn:
            beat["drawn"], self._drawn = self._drawn[-ECHOES_KEPT:], []
        if self.frame_ms and self._told != (news := (self.frame_ms, self.is_polling())):
            beat["frame_ms"], beat["polling"] = self._told = news
        return beat

    def on_view(self, view: View) -> None:
        self.views.append(view)

    def on_reply(self, reply: Reply) -> None:
        self.replies[reply.id] = reply

    def _greet(self, connection: str) -> None:
        self.connection = connection
        self._echoes, self.bye, self._greeted, self._measured = [], None, False, False
        self._drawn, self._told = [], None
        hello = {"code": self.code, "token": self.token, "key": self.key}
        more = {"table": self.table, "language": self.language, "browser": self.browser}
        self.emit("hello", hello | {name: value for name, value in more.items() if value})

    def _hear(self, connection: str, event: str, message: Any) -> None:
        self.messages += 1
        if connection != self.connection or self._asleep_since_ms is not None:
            return
        match event:
            case "pulse":
                self._on_pulse(message)
            case "view":
                self._on_arrival(message.now_ms)
                self.on_view(message)
            case "reply":
                self.on_reply(message)
            case "welcome":
                self._last_ask, self._greeted = max(self._last_ask, message.last_ask), True
            case "bye":
                self.bye = message.reason
            case "disconnect":
                self.connection = None

    def _on_arrival(self, sent_ms: float, offset_ms: float | None = None) -> None:
        now_ms = self._read_clock()
        self._echoes.append((sent_ms, now_ms))
        if offset_ms is not None:
            self._offset_ms, self._measured = offset_ms, True
        elif not self._measured:
            self._offset_ms = sent_ms - now_ms

    def _on_pulse(self, pulse: Pulse) -> None:
        self._on_arrival(pulse.now_ms, pulse.offset_ms)
        wanted_ms = max(pulse.beat_ms, POLLING_BEAT_MS if self.is_polling() else 0)
        hurry = 2 * wanted_ms <= self._beat_ms or not self._beating
        self._beat_ms = wanted_ms
        if pulse.probe_ms is not None:
            self._beat_at(pulse.probe_ms + self._guard_ms() + 1)
        if hurry:
            self._beat()

    def _beat_at(self, server_ms: float) -> None:
        left_ms = server_ms - (self._now_ms() + self._offset_ms)
        if left_ms > 0:
            self._after(200 if left_ms > 300 else ceil(left_ms), lambda: self._beat_at(server_ms))
        else:
            self._beat(-left_ms)

    def _beat(self, late_ms: float = 0) -> None:
        self._beats += 1
        self._beating = self._greeted and self.connection is not None
        if not self._beating:
            return
        # Touches may be queued behind the same work that made this beat late.
        self.emit("beat", self.take_beat(max(0, late_ms)))
        number, due_ms = self._beats, self._now_ms() + self._beat_ms

        def beat_again() -> None:
            if number == self._beats:  # any later beat cancels this one
                self._beat(self._now_ms() - due_ms)

        self._after(self._beat_ms, beat_again)

    def _guard_ms(self) -> float:
        now_ms, lags = self._now_ms(), self._lags
        worst_ms = max(
            [self._usual_lag_ms, *[ms for ms, at_ms in lags if now_ms - at_ms < HICCUP_MS]]
        )
        frame_ms = self.frame_ms or 0
        least_ms = frame_ms + GUARD_OVER_FRAME_MS if frame_ms > SLOW_FRAME_MS else GUARD_MS
        return min(max(least_ms, worst_ms * GUARD_PER_LAG), LONGEST_GUARD_MS)

    def _now_ms(self) -> int:
        return self.clock_ms(self.timeline.now_ms)

    def _read_clock(self) -> int:
        """The page's time. If the wall clock has run on without it, the phone has slept."""
        now_ms = self._now_ms()
        lead_ms = floor(self.timeline.now_ms) - now_ms
        if abs(lead_ms - self._wall_lead_ms) > SLEEP_MS:
            self._wakes, self._echoes = self._wakes + 1, []
        self._wall_lead_ms = lead_ms
        return now_ms

    def _after(self, ms: float, act: Callable[[], None]) -> None:
        self._set_timer(self.timeline.now_ms - self._slept_ms + ms, act)

    def _set_timer(self, awake_ms: float, act: Callable[[], None]) -> None:
        """`awake_ms` is world time less the time slept, so a sleep puts the timer off."""
        self.timeline.at(awake_ms + self._slept_ms, self._ring, awake_ms, self._slept_ms, act)

    def _ring(self, awake_ms: float, slept_ms: float, act: Callable[[], None]) -> None:
        if self._asleep_since_ms is not None:
            self._stopped_timers.append((awake_ms, act))
        elif slept_ms != self._slept_ms:
            self._set_timer(awake_ms, act)
        else:
            act()
