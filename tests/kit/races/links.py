"""The Wi-Fi of ten phones. In every profile the last phone is the slowest."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

PHONES = 10
SLOWEST = PHONES - 1
TARGETED = ("good", "mixed", "bad")
PROFILES = (*TARGETED, "lopsided")


@dataclass(frozen=True)
class Way:
    """One direction of one link."""

    base_ms: float
    jitter_ms: float
    spike_chance: float = 0.0
    spike_ms: tuple[float, float] = (0.0, 0.0)

    @property
    def usual_ms(self) -> float:
        return self.base_ms + self.jitter_ms / 2

    def delays(self, rng: Random) -> Callable[[], float]:
        def delay_ms() -> float:
            spike_ms = rng.uniform(*self.spike_ms) if rng.random() < self.spike_chance else 0.0
            return self.base_ms + self.jitter_ms * rng.random() + spike_ms

        return delay_ms


def links(profile: str, rng: Random) -> list[tuple[Way, Way]]:
    """Up and down, for each phone."""
    if profile == "mixed":
        ways = [Way(2 + 58 * n / SLOWEST, 20, 0.01, (100, 200)) for n in range(PHONES)]
    else:
        ways = [Way(base_ms, 2) for base_ms in sorted(rng.uniform(2, 6) for _ in range(PHONES))]
    if profile == "bad":
        ways[SLOWEST] = Way(120, 40, 0.02, (200, 300))
    both_ways = [(way, way) for way in ways]
    if profile == "lopsided":
        both_ways[SLOWEST] = (Way(40, 2), Way(10, 2))
    return both_ways
