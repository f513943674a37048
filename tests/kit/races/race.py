"""A race as only the harness knows it, and how other ways of judging would have called it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf

from tests.kit.races.links import SLOWEST

FIXED_WAIT_MS = 100.0
OURS = "Kems"
ARRIVAL = "order of arrival"


@dataclass(eq=False, slots=True)
class Touch:
    phone: int
    after_ms: float
    """From the start of the race, or from when this phone showed the card."""
    half_trip_ms: float
    touched_ms: float = inf
    stamp_ms: float = inf
    """The touch by the server's estimate of that phone's clock."""
    arrived_ms: float = inf
    held_back_ms: float = 0.0
    """How long the phone kept the card hidden. The baselines show it as soon as it arrives."""


@dataclass(eq=False, slots=True)
class Race:
    touches: list[Touch]
    floor_ms: float = 0.0
    """Until one message from every phone, sent at the touch, has arrived."""
    longest_half_trip_ms: float = 0.0
    """Of all the phones at the table."""
    winner: Touch | None = None
    decided_ms: float = inf
    refused: int = 0

    @property
    def first(self) -> Touch:
        return min(self.touches, key=lambda touch: touch.after_ms)

    @property
    def settled(self) -> bool:
        return self.winner is not None or self.refused == len(self.touches)


Verdict = tuple[Touch | None, float]
"""Who won, and when that was decided."""


def _arrived_ms(touch: Touch) -> float:
    return touch.arrived_ms - touch.held_back_ms


def _by_arrival(race: Race) -> Verdict:
    winner = min(race.touches, key=_arrived_ms)
    return winner, _arrived_ms(winner)


def _by_half_trip(race: Race) -> Verdict:
    """It is given each link's true usual delay, and waits as long as the slowest one's."""
    winner = min(race.touches, key=lambda touch: _arrived_ms(touch) - touch.half_trip_ms)
    return winner, _arrived_ms(winner) - winner.half_trip_ms + race.longest_half_trip_ms


def _by_fixed_wait(race: Race) -> Verdict:
    """It is given our clocks, and plays each touch a fixed time after its stamp."""

    def played_ms(touch: Touch) -> float:
        return max(_arrived_ms(touch), touch.stamp_ms - touch.held_back_ms + FIXED_WAIT_MS)

    winner = min(race.touches, key=played_ms)
    return winner, played_ms(winner)


JUDGES: dict[str, Callable[[Race], Verdict]] = {
    OURS: lambda race: (race.winner, race.decided_ms),
    ARRIVAL: _by_arrival,
    "arrival minus half the round trip": _by_half_trip,
    "synced stamps, fixed 100 ms wait": _by_fixed_wait,
}


@dataclass
class Tally:
    """How each judge did over many races."""

    right: Counter[str] = field(default_factory=Counter)
    slowest_won: Counter[str] = field(default_factory=Counter)
    delays_ms: dict[str, list[float]] = field(default_factory=dict)
    floors_ms: list[float] = field(default_factory=list)

    def note(self, race: Race) -> None:
        self.floors_ms.append(race.floor_ms)
        for name, judge in JUDGES.items():
            winner, decided_ms = judge(race)
            self.right[name] += winner is race.first
            self.slowest_won[name] += winner is not None and winner.phone == SLOWEST
            self.delays_ms.setdefault(name, []).append(decided_ms - race.first.touched_ms)

    def add(self, other: "Tally") -> None:
        self.right.update(other.right)
        self.slowest_won.update(other.slowest_won)
        self.floors_ms += other.floors_ms
        for name, delays_ms in other.delays_ms.items():
            self.delays_ms.setdefault(name, []).extend(delays_ms)
