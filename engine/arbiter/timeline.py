"""The server's side of the first-touch protocol, with no I/O.

Messages and the time go in. Due actions, pulses and the time of the next wake-up come out.

Invariants:

1. Time moves only in `advance`, and never backwards. It stands still across a sleep, after which
   every clock is measured afresh and no screen is present until it is heard.
2. A message is taken in three steps: hear its beat, queue its action, then accept its watermark.
   The beat may correct the clock that the action's stamp is read by. The watermark may lie after
   the touch that it came with, and would push that touch back if it were accepted first.
3. Touches and the game's timer come due in order of time, the timer first in a tie. Each comes
   due when every seated phone's watermark has passed it, and at most `CAP_MS` after it.
4. A hidden or silent phone is not waited for. When the server or every link stalls, nobody counts
   as silent or late until the messages that piled up have had time to be read.
5. Pulses and views never share a stamp, so each echo identifies one of them. A reveal is stamped
   before the view that carries it. If a page does not report when it draws, the echo of that view
   tells us how late the page got the reveal.
"""

from collections.abc import Sequence
from math import inf
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from kems.engine.arbiter.link import SLOWEST_BEAT_MS, Link
from kems.engine.arbiter.pulses import CROWD_BEAT_MS, pace
from kems.engine.arbiter.queue import Arbiter, Touch
from kems.engine.arbiter.table_clock import TableClock
from kems.engine.game import Moment, Step

T = TypeVar("T")

AWAY_MS = 2_000.0


class Beat(Protocol):
    """server/tables/messages.py explains each field."""

    @property
    def now_ms(self) -> float: ...
    @property
    def mark_ms(self) -> float: ...
    @property
    def echoes(self) -> Sequence[tuple[float, float]]: ...
    @property
    def wakes(self) -> int: ...
    @property
    def visible(self) -> bool: ...
    @property
    def drawn(self) -> Sequence[tuple[float, float]]: ...
    @property
    def frame_ms(self) -> float | None: ...
    @property
    def polling(self) -> bool | None: ...


class Pulse(NamedTuple):
    now_ms: float
    offset_ms: float | None
    beat_ms: int
    probe_ms: float | None


class Timeline(Generic[T]):
    """Screens are identified by their connections. Actions, of type `T`, are never inspected."""

    def __init__(self, clock: TableClock, lots: Random) -> None:
        self.clock = clock
        self.links: dict[str, Link] = {}
        self.present: set[str] = set()
        self._arbiter: Arbiter[T] = Arbiter(lots)
        self._pulse_due_ms: dict[str, float] = {}
        self._deadline_ms = inf
        self._live = self._in_a_crowd = False
        self._phones: list[Link] = []

    def advance(self, steady_ms: float, wall_s: float) -> bool:
        """Take the time from the computer's two clocks, and tell whether the computer has slept."""
        before_ms = self.clock.now_ms
        gap = self.clock.advance(steady_ms, wall_s)
        if gap == "stalled":
            self._arbiter.excuse_stall(before_ms, self.clock.now_ms)
        elif gap == "slept":
            self.links = {each: Link(-inf, woke_ms=self.clock.stamp()) for each in self.links}
            self.present.clear()
        if self._live:
            self._arbiter.stalls.listen(self._phones, self.clock.now_ms)
        return gap == "slept"

    def connect(self, connection: str) -> None:
        self.links[connection], self._pulse_due_ms[connection] = Link(self.clock.now_ms), 0.0
        self.present.add(connection)

    def take_over(self, connection: str, other: "Timeline[T]") -> None:
        """Move a screen here from another table. Both clocks must have just been advanced."""
        self.links[connection] = other.links[connection].moved(
            other.clock.now_ms, self.clock.now_ms
        )
        self._pulse_due_ms[connection] = 0.0
        self.present |= other.present & {connection}
        other.disconnect(connection)

    def set_pace(self, in_a_crowd: bool) -> None:
        self._in_a_crowd = in_a_crowd
        self._arbiter.stalls.slowest_beat_ms = CROWD_BEAT_MS if in_a_crowd else SLOWEST_BEAT_MS

    def disconnect(self, connection: str) -> None:
        self.links.pop(connection, None)
        self._pulse_due_ms.pop(connection, None)
        self.present.discard(connection)

    def receive(
        self,
        connection: str | None,
        beat: Beat | None,
        action: T | None = None,
        stamp_ms: float | None = None,
        reacts_to_ms: float | None = None,
    ) -> dict[str, Pulse] | None:
        """Take a beat, an action or both. A bot has no connection.

        Returns the probes to send, or None if the action is too old to be played.
        """
        link, now_ms = self.links[connection] if connection else None, self.clock.now_ms
        if link and beat:
            link.hear(beat.now_ms, beat.echoes, beat.wakes, now_ms)
            link.visible = beat.visible
            if beat.frame_ms is not None:
                link.frame_ms, link.polling = beat.frame_ms, bool(beat.polling)
            for reveal_ms, phone_ms in beat.drawn:
                link.drew(reveal_ms, phone_ms)
        probes: dict[str, Pulse] | None = {}
        if action is not None:
            touch = self._arbiter.submit(action, now_ms, link, stamp_ms, reacts_to_ms)
            probes = self._probes(touch) if touch else None
        if link and beat:
            link.accept_watermark(beat.mark_ms)
        return probes

    def follow(
        self,
        step: Step[Any],
        seated: Sequence[str],
        deadline_ms: float | None,
        live: bool,
        shared: str | None = None,
    ) -> None:
        """The game has taken a step. Call this before the step's views are stamped.

        `shared` is a screen that everyone reacts to. It is waited for as their phones are.
        """
        racing = self._arbiter.links if self._live else ()
        self._deadline_ms, self._live = inf if deadline_ms is None else deadline_ms, live
        self._phones = [self.links[each] for each in seated]
        waited_for = {each: self.links[each] for each in (*seated, shared) if each}
        self._arbiter.links = list(waited_for.values())
        for connection, link in waited_for.items():
            # Pulse it now, since its next slow pulse may be most of a second away.
            if live and link not in racing:
                self._pulse_due_ms[connection] = 0.0
        if step.reveal_ms is not None:
            self._arbiter.announce(step.reveal_ms, self.clock.stamp(), step.notice_ms)

    def check_presence(self) -> bool:
        """Bring `present` up to date, and tell whether anyone has come or gone."""
        now_ms, before = self._arbiter.timeout_clock_ms(self.clock.now_ms), self.present
        self.present = {
            connection
            for connection, link in self.links.items()
            if link.visible and now_ms < link.heard_ms + AWAY_MS
        }
        # It may have slept, so its clock may need measuring.
        for connection in self.present - before:
            self._pulse_due_ms[connection] = 0.0
        return self.present != before

    def take_pulses(self) -> dict[str, Pulse]:
        return {
            connection: self._pulse(connection, self._live and link in self._arbiter.links)
            for connection, link in self.links.items()
            if self._pulse_due_ms[connection] <= self.clock.now_ms
        }

    def is_waiting(self) -> bool:
        """Whether a touch or the timer is waiting, so that a new watermark might release it."""
        return self._deadline_ms <= self.clock.now_ms or self._arbiter.first() is not None

    def take_due(self) -> tuple[T | None, Moment] | None:
        """The next action if its turn has come, with None as the action for the game's timer."""
        touch, due_ms = self._next()
        if due_ms > self.clock.now_ms:
            return None
        reveal_ms = self.moment().reveal_ms
        if touch is None:
            return None, Moment(self._deadline_ms, reveal_ms)
        self._arbiter.release_first()
        moment = Moment(
            touch.own_ms, reveal_ms, touch.arrived_ms, touch.blur_ms(), touch.shown_late_ms
        )
        return touch.action, moment

    def moment(self) -> Moment:
        """The present, for a step that nobody races for."""
        now_ms = self.clock.now_ms
        return Moment(now_ms, float(round(now_ms + self._arbiter.lead_ms(now_ms))))

    def wake_ms(self, latest_ms: float = inf) -> float:
        """When to come back if no message arrives, on the steady clock."""
        heard_ms = min([self.links[each].heard_ms for each in self.present], default=inf)
        away_ms = max(heard_ms + AWAY_MS, self._arbiter.stalls.until_ms)
        due_ms = min(latest_ms, self._next()[1], away_ms, *self._pulse_due_ms.values())
        return self.clock.to_steady(max(due_ms, self.clock.now_ms + 1))

    def _next(self) -> tuple[Touch[T] | None, float]:
        """The first touch, or None if the timer is before it, and when that comes due."""
        touch, deadline_ms = self._arbiter.first(), self._deadline_ms
        if touch and touch.at_ms < deadline_ms:
            return touch, self._arbiter.touch_due_ms(touch)
        return None, self._arbiter.timer_due_ms(deadline_ms)

    def _probes(self, touch: Touch[T]) -> dict[str, Pulse]:
        # Until a phone reports how late it showed the reveal, ask for the touch's own time.
        needed = {
            link: touch.at_ms if ms == inf else ms for link, ms in self._arbiter.probes(touch)
        }
        return {
            connection: self._pulse(connection, self._live, round(needed[link], 1))
            for connection, link in self.links.items()
            if connection in self.present and link in needed
        }

    def _pulse(self, connection: str, racing: bool, probe_ms: float | None = None) -> Pulse:
        link, now_ms, present = (
            self.links[connection],
            self.clock.stamp(),
            connection in self.present,
        )
        self._pulse_due_ms[connection], beat_ms = pace(
            link, present, racing, self._in_a_crowd, now_ms
        )
        offset_ms = round(link.clock.offset_ms(now_ms), 2) if link.clock.known else None
        return Pulse(now_ms, offset_ms, beat_ms, probe_ms)
