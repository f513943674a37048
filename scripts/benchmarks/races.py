"""A race as only the harness knows it, and how other ways of judging would have called it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf

FIXED_WAIT_MS = 100.0
OURS = "Kems"
ARRIVAL = "order of arrival"
ENDLESS = {"settings": {"target": None, "sweep_after_s": None, "sweep_when_quiet": False}}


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
    fingers: list[Touch]
    floor_ms: float
    """Until one message from every phone, sent at the touch, has arrived."""
    winner: Touch | None = None
    decided_ms: float = inf
    refusals: list[str] = field(default_factory=list)

    @property
    def first(self) -> Touch:
        return min(self.fingers, key=lambda finger: finger.after_ms)

    @property
    def settled(self) -> bool:
        return self.winner is not None or len(self.refusals) == len(self.fingers)


Verdict = tuple[Touch | None, float]
"""Who won, and when that was decided."""


def _arrived_ms(finger: Touch) -> float:
    return finger.arrived_ms - finger.held_back_ms


def _by_arrival(race: Race, _longest_half_trip_ms: float) -> Verdict:
    winner = min(race.fingers, key=_arrived_ms)
    return winner, _arrived_ms(winner)


def _by_half_trip(race: Race, longest_half_trip_ms: float) -> Verdict:
    """It is given each link's true usual delay, and waits as long as the slowest one's."""
    winner = min(race.fingers, key=lambda finger: _arrived_ms(finger) - finger.half_trip_ms)
    return winner, _arrived_ms(winner) - winner.half_trip_ms + longest_half_trip_ms


def _by_fixed_wait(race: Race, _longest_half_trip_ms: float) -> Verdict:
    """It is given our clocks, and plays each touch a fixed time after its stamp."""

    def played_ms(finger: Touch) -> float:
        return max(_arrived_ms(finger), finger.stamp_ms - finger.held_back_ms + FIXED_WAIT_MS)

    winner = min(race.fingers, key=played_ms)
    return winner, played_ms(winner)


JUDGES: dict[str, Callable[[Race, float], Verdict]] = {
    OURS: lambda race, _: (race.winner, race.decided_ms),
    ARRIVAL: _by_arrival,
    "arrival minus half the round trip": _by_half_trip,
    "synced stamps, fixed 100 ms wait": _by_fixed_wait,
}
