"""What is known of one phone: its clock, its watermark, and what it has been shown."""

from collections import deque
from collections.abc import Collection, Iterable
from copy import deepcopy
from dataclasses import dataclass, field
from math import inf

from kems.engine.arbiter.clock import WINDOW_S, PhoneClock

CAP_MS = 500.0
"""The longest that a touch waits for other phones, and so the most that a false stamp can gain."""
FIRST_MEASURED_MS = 3_000.0
DELAYS_KEPT = 20
REVEALS_KEPT = 64
ENOUGH_ECHOES = 250
OLDEST_ECHO_MS = 5_000.0

# A quick link answers a probe in time. A slow link does not, so it has to beat often instead.
QUICK_LINK_MS = 8.0
QUICKEST_BEAT_MS = 16.0
SLOWEST_BEAT_MS = 100.0
BEAT_PER_SLACK = 0.8
BEATS_IN_FLIGHT = 3


@dataclass(eq=False, slots=True)
class Reveal:
    """Something sent ahead, to appear on every screen at `at_ms`."""

    at_ms: float
    sent_ms: float
    late_ms: dict["Link", float] = field(default_factory=dict)
    """For each phone that it was sent to: how late it showed there, or infinity until it has."""
    notice_ms: float = 0.0
    """A phone shows it no sooner than this long after the message arrived."""


class Link:
    def __init__(self, now_ms: float, woke_ms: float = -inf) -> None:
        """`woke_ms` is when the table's clock resumed, if the server has just slept."""
        self.clock = PhoneClock()
        self.lost_its_clock = woke_ms > -inf
        """True if the clock had to be measured afresh. Touches are refused until it is known."""
        self._woke_ms = woke_ms
        self.heard_ms = now_ms
        self.visible = True
        self.mark_ms = -inf
        """The watermark: every touch up to this instant of server time has arrived."""
        self.last_touch_ms = -inf
        self.lag_ms = 0.0
        """The watermark's usual age on arrival, which is how long others wait for this phone."""
        self.beat_ms = QUICKEST_BEAT_MS
        """How often this phone should report while fingers race."""
        self.rivals: Collection[Link] = ()
        """Every phone in the game, this one included."""
        self.frame_ms: float | None = None
        """The time between its frames. A page that reports this also reports when it draws."""
        self.polling = False
        self.passed_over = False
        """True if we have decided a touch without waiting for this phone since it went silent."""
        self._wakes = 0
        self._measured_since_ms = inf
        self._phone_now_ms = self._phone_mark_ms = self._old_clocks_mark_ms = -inf
        self._unseen: deque[Reveal] = deque(maxlen=REVEALS_KEPT)
        self._undrawn: deque[Reveal] = deque(maxlen=REVEALS_KEPT)
        self._delays_ms: deque[float] = deque([0.0], maxlen=DELAYS_KEPT)
        self._echoed_ms: deque[float] = deque(maxlen=ENOUGH_ECHOES)
        self._last_tables_ms = -inf
        """The last stamp of the table that this phone has moved from, if it has moved."""

    def moved(self, from_ms: float, to_ms: float) -> "Link":
        """This phone's link at another table. The two arguments are the tables' clocks right now.

        It keeps the measured clock, since measuring a whole crowd afresh would flood the Wi-Fi.
        """
        by_ms, link = to_ms - from_ms, Link(self.heard_ms + to_ms - from_ms)
        link.clock = deepcopy(self.clock)
        link.clock.shift(by_ms)
        link.visible, link.frame_ms, link.polling = self.visible, self.frame_ms, self.polling
        link.lag_ms, link.lost_its_clock = self.lag_ms, self.lost_its_clock
        link._wakes, link._measured_since_ms = self._wakes, self._measured_since_ms + by_ms
        link._last_tables_ms = from_ms + 1
        return link

    def hear(
        self, phone_ms: float, echoes: Iterable[tuple[float, float]], wakes: int, now_ms: float
    ) -> None:
        """Take a message sent at `phone_ms`.

        Each echo is when we sent something and when it came.
        """
        self.heard_ms, self._phone_now_ms, self.passed_over = now_ms, phone_ms, False
        if wakes != self._wakes:
            self._wakes = wakes
            self._start_again()
        self._measured_since_ms = min(self._measured_since_ms, now_ms)
        self.clock.sent_by_phone(phone_ms, now_ms)
        for sent_ms, received_ms in echoes:
            is_from_last_table = 0 <= self._last_tables_ms - sent_ms < OLDEST_ECHO_MS
            if sent_ms < self._woke_ms or is_from_last_table:
                continue
            self.clock.received_by_phone(received_ms, sent_ms)
            if self.clock.contradicted:
                self._start_again()
                self.clock.sent_by_phone(phone_ms, now_ms)
                self.clock.received_by_phone(received_ms, sent_ms)
            self._saw(sent_ms, self.clock.to_server(received_ms))
        if self.clock.contradicted:
            self._start_again()

    def accept_watermark(self, phone_mark_ms: float) -> None:
        """Accept a watermark: the phone has sent every touch up to this time on its own clock."""
        if not self.clock.known:
            return
        self._phone_mark_ms = max(self._phone_mark_ms, min(phone_mark_ms, self._phone_now_ms))
        self.mark_ms = max(self.clock.to_server(self._phone_mark_ms), self._old_clocks_mark_ms)
        lag_ms = min(max(self.heard_ms - self.mark_ms, 0.0), 2 * CAP_MS)
        self.lag_ms += (lag_ms - self.lag_ms) / 16

    def can_date_a_stamp(self) -> bool:
        """False while a new clock has been measured only by messages that were badly delayed."""
        is_new = self.heard_ms < self._measured_since_ms + FIRST_MEASURED_MS
        return not (is_new and self.clock.round_trip_ms > CAP_MS)

    def touched_ms(self, stamp_ms: float) -> float:
        """A stamp in server time, but no earlier than the phone's watermark."""
        return max(self.clock.to_server(stamp_ms), self.mark_ms)

    def expect(self, reveal: Reveal) -> None:
        reveal.late_ms[self] = inf
        (self._unseen if self.frame_ms is None else self._undrawn).append(reveal)

    def drew(self, reveal_ms: float, phone_ms: float) -> None:
        """The phone drew the reveal due at `reveal_ms` in a frame that began at `phone_ms`."""
        for reveal in [each for each in self._undrawn if each.at_ms == reveal_ms]:
            self._undrawn.remove(reveal)
            self._showed(reveal, self.clock.to_server(phone_ms) if self.clock.known else -inf)

    def is_short_of_echoes(self, now_ms: float) -> bool:
        echoed_ms = self._echoed_ms
        return len(echoed_ms) < ENOUGH_ECHOES or echoed_ms[0] < now_ms - WINDOW_S * 1000

    def waited_for_until_ms(self) -> float:
        """When we stop waiting for this phone: `CAP_MS` after its next beat is due.

        A hidden phone is not waited for, nor is one whose watermark lags far behind its messages.
        """
        if not self.visible or self.heard_ms - self.mark_ms > 2 * CAP_MS:
            return -inf
        return self.heard_ms + self.beat_ms + CAP_MS

    def holds_a_touch_until_ms(self) -> float:
        """When this phone, if it stays silent, can no longer hold up a touch.

        The first touch during a short silence waits the full `CAP_MS`, however late in the silence
        it comes. Later touches do not, because the phone may be locked and not just on a stalled
        link.
        """
        return self.waited_for_until_ms() + (0.0 if self.passed_over else CAP_MS)

    def slowest_rival_ms(self, now_ms: float) -> float:
        """The one-way delay of the slowest phone that is being waited for."""
        slowest_ms = 0.0
        for link in self.rivals:
            if slowest_ms < link.clock.one_way_ms < inf and link.waited_for_until_ms() > now_ms:
                slowest_ms = link.clock.one_way_ms
        return slowest_ms

    def choose_beat(self, now_ms: float) -> float:
        """Only the slowest phones hold up a decision, so only they need to report often."""
        own_ms, slowest_ms = self.clock.one_way_ms, self.slowest_rival_ms(now_ms)
        # A lost beat blocks the messages behind it, so only a few should be in flight at once.
        quickest_ms = max(QUICKEST_BEAT_MS, max(own_ms, slowest_ms) / BEATS_IN_FLIGHT)
        wanted_ms = quickest_ms + BEAT_PER_SLACK * max(slowest_ms - own_ms, 0.0)
        is_quick = slowest_ms < QUICK_LINK_MS
        self.beat_ms = SLOWEST_BEAT_MS if is_quick else min(wanted_ms, SLOWEST_BEAT_MS)
        return self.beat_ms

    def jitter_ms(self) -> float:
        """How much longer our messages often take than the quickest one did."""
        return self.delay_ms() - self.clock.one_way_ms

    def delay_ms(self) -> float:
        """How long our messages take to reach the phone, leaving out the slowest quarter."""
        return sorted(self._delays_ms)[len(self._delays_ms) * 3 // 4]

    def worst_delay_ms(self) -> float:
        """The longest that any of our latest messages took to reach the phone."""
        return max(self._delays_ms)

    def _saw(self, sent_ms: float, received_ms: float) -> None:
        self._delays_ms.append(received_ms - sent_ms)
        self._echoed_ms.append(self.heard_ms)
        while self._unseen and self._unseen[0].sent_ms <= sent_ms:
            reveal = self._unseen.popleft()
            self._showed(reveal, received_ms + reveal.notice_ms)

    def _showed(self, reveal: Reveal, shown_ms: float) -> None:
        reveal.late_ms[self] = min(max(shown_ms - reveal.at_ms, 0.0), CAP_MS)

    def _start_again(self) -> None:
        self.clock, self.lost_its_clock = self.clock.restarted(), True
        self._measured_since_ms = self.heard_ms
        self._echoed_ms.clear()
        self._phone_mark_ms, self._old_clocks_mark_ms = -inf, self.mark_ms
