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
    winner: Touch | None = None
    decided_ms: float = inf
    refused: int = 0

    @property
    def first(self) -> Touch:
        return min(self.touches, key=lambda touch: touch.after_ms)

    @property
    def settled(self) -> bool:
        return self.winner is not None or self.refused == len(self.touches)


def _arrived_ms(touch: Touch) -> float:
    return touch.arrived_ms - touch.held_back_ms


def _less_half_a_trip_ms(touch: Touch) -> float:
    """This judge is given each link's true usual delay."""
    return _arrived_ms(touch) - touch.half_trip_ms


def _after_a_fixed_wait_ms(touch: Touch) -> float:
    """This judge is given our clocks, and plays each touch a fixed time after its stamp."""
    return max(_arrived_ms(touch), touch.stamp_ms - touch.held_back_ms + FIXED_WAIT_MS)


JUDGES: dict[str, Callable[[Race], Touch | None]] = {
    OURS: lambda race: race.winner,
    ARRIVAL: lambda race: min(race.touches, key=_arrived_ms),
    "half trip": lambda race: min(race.touches, key=_less_half_a_trip_ms),
    "fixed wait": lambda race: min(race.touches, key=_after_a_fixed_wait_ms),
}


@dataclass
class Tally:
    """How each judge did over many races, and how soon Kems decided them."""

    right: Counter[str] = field(default_factory=Counter)
    slowest_won: Counter[str] = field(default_factory=Counter)
    delays_ms: list[float] = field(default_factory=list)
    floors_ms: list[float] = field(default_factory=list)

    def note(self, race: Race) -> None:
        self.floors_ms.append(race.floor_ms)
        self.delays_ms.append(race.decided_ms - race.first.touched_ms)
        for name, judge in JUDGES.items():
            winner = judge(race)
            self.right[name] += winner is race.first
            self.slowest_won[name] += winner is not None and winner.phone == SLOWEST

    def add(self, other: "Tally") -> None:
        self.right.update(other.right)
        self.slowest_won.update(other.slowest_won)
        self.floors_ms += other.floors_ms
        self.delays_ms += other.delays_ms
