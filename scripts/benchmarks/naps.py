"""A phone falls asleep in the middle of a round, and wakes again."""

import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from scripts.benchmarks.arena import Arena
from scripts.benchmarks.heats import duel
from scripts.benchmarks.profiles import SLOWEST

NAP_MS = (1_000.0, 6_000.0)
UNLOCK_MS = 1_000.0
"""From waking until the first touch."""
GAPS_MS = (5, 20)
OTHERS_GAP_MS = 20
STALL_MS = 100.0
"""Far longer than good links ever hold a touch."""


@dataclass
class Naps:
    most_stalls: int = 0
    longest_hold_ms: float = 0.0
    races: Counter[int] = field(default_factory=Counter)
    wrong: Counter[int] = field(default_factory=Counter)
    """After waking, by gap."""

    def add(self, other: "Naps") -> None:
        self.most_stalls = max(self.most_stalls, other.most_stalls)
        self.longest_hold_ms = max(self.longest_hold_ms, other.longest_hold_ms)
        self.races.update(other.races)
        self.wrong.update(other.wrong)


def run_naps(profile: str, naps: int, seed: object) -> Naps:
    seen = Naps()
    with tempfile.TemporaryDirectory(prefix="kems-") as folder:
        arena = Arena(Path(folder), profile, f"naps/{profile}/{seed}")
        for number in range(naps):
            holds_ms = _play_while_asleep(arena)
            seen.most_stalls = max(seen.most_stalls, sum(ms > STALL_MS for ms in holds_ms))
            seen.longest_hold_ms = max(seen.longest_hold_ms, *holds_ms)
            _wake(arena, reconnect=arena.rng.random() < 0.5)
            gap_ms = GAPS_MS[number % len(GAPS_MS)]
            race = duel(arena, arena.rng.randrange(SLOWEST), gap_ms)
            arena.call(race)
            arena.settle(race)
            seen.races[gap_ms] += 1
            seen.wrong[gap_ms] += race.winner is not race.first
        arena.finish()
    return seen


def _play_while_asleep(arena: Arena) -> list[float]:
    """How long the server held each winning touch of the others."""
    arena.lay_out()
    arena.await_stillness(range(1), set(range(SLOWEST)))
    arena.phones[SLOWEST].sleep()
    wake_ms = arena.now_ms + arena.rng.uniform(*NAP_MS)
    holds_ms = []
    while arena.now_ms < wake_ms:
        first, second = arena.rng.sample(range(SLOWEST), 2)
        arena.await_stillness(range(1), {first, second})
        race = arena.new_race({first: 0, second: OTHERS_GAP_MS})
        arena.grab(race, 0)
        arena.settle(race)
        holds_ms.append(race.decided_ms - race.first.arrived_ms)
    return holds_ms


def _wake(arena: Arena, reconnect: bool) -> None:
    sleeper = arena.phones[SLOWEST]
    if reconnect:
        sleeper.disconnect(cleanly=False)
    sleeper.wake()
    if reconnect:
        sleeper.connect()
    arena.run(UNLOCK_MS)
