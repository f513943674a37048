"""The queue that releases actions in order of touch.

An action leaves the queue once every live phone's watermark shows that it touched nothing earlier,
or after `CAP_MS`. A reaction to a reveal is ordered by how long its phone had been showing it.
"""

from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from heapq import heappop, heappush
from math import inf
from random import Random
from typing import Generic, TypeVar

from kems.engine.arbiter.link import CAP_MS, QUICKEST_BEAT_MS, REVEALS_KEPT, Link, Reveal
from kems.engine.arbiter.stalls import CATCH_UP_MS, Stalls

T = TypeVar("T")

STALE_MS = 1_500.0
"""A touch this old was made on a dead link, and is never played."""
REACTION_MS = 1_000.0
"""A touch later than this after a reveal is no reaction, so it is never moved earlier."""
SHORTEST_LEAD_MS = 100.0
LONGEST_LEAD_MS = 300.0
LEAD_MARGIN_MS = 25.0
USUAL_GUARD_MS = 16.0
"""How far a phone's watermark trails its clock, unless its touch events arrive unusually late."""


@dataclass(order=True, slots=True)
class Touch(Generic[T]):
    at_ms: float
    """Its place in the queue."""
    lot: float
    action: T = field(compare=False)
    arrived_ms: float = field(compare=False)
    link: Link | None = field(compare=False)
    reveal: Reveal | None = field(compare=False)
    moved_ms: float = field(compare=False, default=0.0)
    """How far the limits in `Arbiter.submit` have moved `at_ms` past the touch's own instant."""
    shown_late_ms: float = field(compare=False, default=0.0)

    @property
    def own_ms(self) -> float:
        """The instant that it is judged at, wherever it stands in the queue."""
        return self.at_ms - self.moved_ms

    def blur_ms(self) -> float:
        return self.link.clock.blur_ms() if self.link and self.link.clock.known else 0.0


class Arbiter(Generic[T]):
    def __init__(self, lots: Random) -> None:
        self._links: Collection[Link] = ()
        self._lots = lots
        self._held: list[Touch[T]] = []
        self._reveals: deque[Reveal] = deque(maxlen=REVEALS_KEPT)
        self.stalls = Stalls()

    @property
    def links(self) -> Collection[Link]:
        """The phones of those who are playing."""
        return self._links

    @links.setter
    def links(self, links: Collection[Link]) -> None:
        self._links = links
        for link in links:
            link.rivals = links

    def submit(
        self,
        action: T,
        now_ms: float,
        link: Link | None = None,
        stamp_ms: float | None = None,
        reacts_to_ms: float | None = None,
    ) -> Touch[T] | None:
        """Queue an action, unless it is stale. Without a usable stamp it counts from now."""
        reveal = next(
            (each for each in reversed(self._reveals) if each.at_ms == reacts_to_ms), None
        )
        own_ms = place_ms = now_ms
        shown_late_ms = 0.0
        if link and stamp_ms is not None and link.clock.known:
            # 1. Find the touch's own instant. It cannot lie after its arrival.
            timeout_clock_ms = self.timeout_clock_ms(now_ms)
            own_ms = min(link.clock.to_server(stamp_ms), now_ms)
            if not link.can_date_a_stamp() or own_ms < timeout_clock_ms - STALE_MS:
                return None
            # 2. Its place in the queue is no earlier than its phone's watermark.
            place_ms = min(link.touched_ms(stamp_ms), now_ms)
            # 3. A reaction to a card that this phone showed late counts from that much sooner.
            late_ms = reveal.late_ms.get(link, 0.0) if reveal else inf
            if reveal and late_ms < inf and place_ms - late_ms <= reveal.at_ms + REACTION_MS:
                shown_late_ms = late_ms
            own_ms -= shown_late_ms
            # 4. A late showing and an early stamp together can move it ahead by at most `CAP_MS`.
            place_ms = max(place_ms - shown_late_ms, timeout_clock_ms - CAP_MS)
        elif link and stamp_ms is not None and link.lost_its_clock:
            return None
        if link:
            # 5. One phone's touches are played in the order sent.
            place_ms = link.last_touch_ms = max(place_ms, link.last_touch_ms + 0.001)
        if reveal and not reveal.at_ms <= place_ms <= reveal.at_ms + REACTION_MS:
            # It is not a reaction, so we need not wait for phones that showed the reveal late.
            reveal = None
        lot, moved_ms = self._lots.random(), place_ms - own_ms
        touch = Touch(place_ms, lot, action, now_ms, link, reveal, moved_ms, shown_late_ms)
        heappush(self._held, touch)
        return touch

    def first(self) -> Touch[T] | None:
        return self._held[0] if self._held else None

    def release_first(self) -> Touch[T]:
        touch = heappop(self._held)
        for link, _ in self._rivals(touch):
            link.passed_over = True
        return touch

    def probes(self, touch: Touch[T]) -> list[tuple[Link, float]]:
        """The phones to probe for this touch, each with the watermark that it must reach.

        A phone is not probed if its next beat will come sooner than the answer would, or if we
        must wait longer for a slower phone anyway.
        """
        rivals = [(link, ms) for link, ms in self._rivals(touch) if link.clock.known]
        now_ms = touch.arrived_ms
        slowest_ms = rivals[0][0].slowest_rival_ms(now_ms) if rivals else 0.0
        probes = []
        for link, needed_ms in rivals:
            one_way_ms = link.clock.one_way_ms
            reachable = now_ms + one_way_ms < needed_ms + USUAL_GUARD_MS + link.beat_ms / 2
            could_be_last = one_way_ms + link.beat_ms > slowest_ms + QUICKEST_BEAT_MS
            if reachable and could_be_last:
                probes.append((link, needed_ms))
        return probes

    def touch_due_ms(self, touch: Touch[T]) -> float:
        """When to release the touch if nothing more is heard."""
        rivals = [link for link, _ in self._rivals(touch)]
        return self._give_up_ms(touch.at_ms, rivals, Link.holds_a_touch_until_ms)

    def timer_due_ms(self, at_ms: float) -> float:
        """When to fire a timer if nothing more is heard. An earlier touch may be on its way."""
        rivals = [link for link in self._links if link.mark_ms < at_ms]
        return max(at_ms, self._give_up_ms(at_ms, rivals, Link.waited_for_until_ms))

    def announce(self, at_ms: float, sent_ms: float, notice_ms: float = 0.0) -> None:
        reveal = Reveal(at_ms, sent_ms, notice_ms=notice_ms)
        self._reveals.append(reveal)
        for link in self.links:
            link.expect(reveal)

    def lead_ms(self, now_ms: float) -> float:
        """How far ahead to send something for the slowest live phone to have it in time."""
        delays = [link.delay_ms() for link in self.links if link.waited_for_until_ms() > now_ms]
        lead_ms = max(delays, default=0.0) + LEAD_MARGIN_MS
        return min(max(lead_ms, SHORTEST_LEAD_MS), LONGEST_LEAD_MS)

    def excuse_stall(self, since_ms: float, now_ms: float) -> None:
        """Note that the server stood still. No phone counts as late until its messages are read."""
        self.stalls.excuse(since_ms, max(now_ms + CATCH_UP_MS, self.stalls.until_ms))

    def timeout_clock_ms(self, now_ms: float) -> float:
        """The present for the purpose of timeouts. During a stall it stays at the stall's start."""
        return self.stalls.timeout_clock_ms(now_ms)

    def _rivals(self, touch: Touch[T]) -> list[tuple[Link, float]]:
        """The phones that might still beat this touch, each with the watermark it must reach."""
        late_ms = touch.reveal.late_ms if touch.reveal else {}
        return [
            (link, needed_ms)
            for link in self._links
            if link.mark_ms < (needed_ms := touch.at_ms + late_ms.get(link, 0.0))
            and link is not touch.link
        ]

    def _give_up_ms(
        self, at_ms: float, rivals: list[Link], until: Callable[[Link], float]
    ) -> float:
        if not rivals:
            return -inf
        waited_ms = min(at_ms + CAP_MS, max(map(until, rivals)))
        # After a stall, old beats are read first, and make a healthy phone look far behind.
        if self.stalls.until_ms > waited_ms and any(map(self.stalls.covers, rivals)):
            return self.stalls.until_ms
        return waited_ms
