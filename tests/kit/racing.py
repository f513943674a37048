"""What the race tests share: when a race is spoilt, and an arbiter that they must catch."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from kems.engine.arbiter.link import CAP_MS
from kems.engine.arbiter.pulses import STEADY_PULSE_MS
from kems.engine.arbiter.queue import REACTION_MS

# Until a card has lain this long, a phone that showed it late is owed credit.
CARD_RESTS_MS = REACTION_MS + CAP_MS
# A shorter stall, added to the slowest link in these tests, still leaves a touch inside the cap.
LONGEST_SILENCE_MS = STEADY_PULSE_MS + 130
MOST_SPOILT = 60
BY_ORDER_OF_ARRIVAL = """
from kems.engine.arbiter.queue import Arbiter
submit = Arbiter.submit
Arbiter.submit = lambda self, move, now_ms, link=None, *_, **__: submit(self, move, now_ms, link)
"""


def stalled(pulses_ms: Sequence[float], touched_ms: float) -> bool:
    """Whether the server, a relay or the phone stood still, from when the phone heard each pulse.

    It looks as far past the touch as the arbiter may wait, however soon the race ended.
    """
    end_ms = touched_ms + CAP_MS
    assert pulses_ms[0] < touched_ms and pulses_ms[-1] > end_ms
    return any(
        later - earlier > LONGEST_SILENCE_MS and later > touched_ms and earlier < end_ms
        for earlier, later in pairwise(pulses_ms)
    )


class Tally:
    """A fixed number of races. A spoilt one is set aside unread, and another takes its place."""

    def __init__(self, count: int) -> None:
        self.races: list[Any] = []
        self.started, self._count = 0, count

    def wants_more(self) -> bool:
        spoilt = self.started - len(self.races)
        assert spoilt <= MOST_SPOILT, f"This machine spoilt {spoilt} of {self.started} races."
        return len(self.races) < self._count

    def add(self, race: Any) -> None:
        self.started += 1
        if race.spoilt:
            print(f"Race {self.started} was spoilt.")
        else:
            self.races.append(race)
