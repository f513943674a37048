"""A phone falls asleep in the middle of a round, and wakes again."""

from dataclasses import dataclass

from tests.kit.races.heats import duel
from tests.kit.races.links import SLOWEST
from tests.kit.races.virtual import VirtualArena, virtual_arena

NAP_MS = (1_000.0, 6_000.0)
UNLOCK_MS = 1_000.0
"""From waking until the first touch."""
GAPS_MS = (5, 20)
OTHERS_GAP_MS = 20
STALL_MS = 100.0
"""Far longer than good links ever hold a touch."""


@dataclass(frozen=True)
class Nap:
    stalls: int
    longest_hold_ms: float
    gap_ms: int
    wrong: bool
    """Whether the race just after waking went to the second finger."""


def run_naps(links: str, count: int, seed: object) -> list[Nap]:
    naps = []
    with virtual_arena(links, f"naps/{links}/{seed}") as arena:
        for number in range(count):
            holds_ms = _play_while_asleep(arena)
            _wake(arena, reconnect=arena.rng.random() < 0.5)
            gap_ms = GAPS_MS[number % len(GAPS_MS)]
            race = duel(arena, arena.rng.randrange(SLOWEST), gap_ms)
            arena.call(race)
            arena.settle(race)
            stalls = sum(ms > STALL_MS for ms in holds_ms)
            naps.append(Nap(stalls, max(holds_ms), gap_ms, race.winner is not race.first))
    return naps


def _play_while_asleep(arena: VirtualArena) -> list[float]:
    """How long the server held each winning touch of the others."""
    arena.lay_out()
    arena.await_stillness([0], set(range(SLOWEST)))
    arena.phones[SLOWEST].sleep()
    wake_ms = arena.now_ms + arena.rng.uniform(*NAP_MS)
    holds_ms = []
    while arena.now_ms < wake_ms:
        first, second = arena.rng.sample(range(SLOWEST), 2)
        arena.await_stillness([0], {first, second})
        race = arena.new_race({first: 0, second: OTHERS_GAP_MS})
        arena.grab(race, 0)
        arena.settle(race)
        holds_ms.append(race.decided_ms - race.first.arrived_ms)
    return holds_ms


def _wake(arena: VirtualArena, reconnect: bool) -> None:
    sleeper = arena.phones[SLOWEST]
    if reconnect:
        sleeper.disconnect(cleanly=False)
    sleeper.wake()
    if reconnect:
        sleeper.connect()
    arena.driver.wait(UNLOCK_MS)
