"""The kinds of race that are run in virtual time, and their tally."""

import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count, islice
from pathlib import Path

from kems.engine.kems.grip import LAYOUT_SIZE
from scripts.benchmarks.arena import Arena
from scripts.benchmarks.profiles import PHONES, SLOWEST
from scripts.benchmarks.races import JUDGES, Race
from scripts.benchmarks.rooms import PLAIN_ROOM, Conditions

VOLLEY_SPACING_MS = 30
REACTIONS_MS = (200.0, 350.0)
DISCARDS_PER_GRIP = 3
STALLS_MS = (300.0, 1_400.0)
BEFORE_STALL_MS = 100.0

Heats = Callable[[Arena, float], Iterator[Race]]


def duel(arena: Arena, rival: int, gap_ms: float, after_ms: float = 0.0) -> Race:
    first, second = arena.rng.sample((SLOWEST, rival), 2)
    return arena.new_race({first: after_ms, second: after_ms + gap_ms})


def volleys(arena: Arena, gap_ms: float) -> Iterator[Race]:
    """The slowest phone races four others for the four cards, and a fifth for a call."""
    while True:
        rivals = arena.rng.sample(range(SLOWEST), LAYOUT_SIZE + 1)
        arena.await_stillness(range(LAYOUT_SIZE), {SLOWEST, *rivals}, call=True)
        races = [duel(arena, rival, gap_ms) for rival in rivals]
        for slot in range(LAYOUT_SIZE):
            arena.grab(races[slot], slot, slot * (VOLLEY_SPACING_MS + gap_ms))
        arena.call(races[-1], LAYOUT_SIZE * (VOLLEY_SPACING_MS + gap_ms))
        arena.settle(*races)
        yield from races


def lone_duels(arena: Arena, gap_ms: float) -> Iterator[Race]:
    """One race at a time, so that no other touch hurries or holds up the decision."""
    for number in count():
        slot, rival = number % LAYOUT_SIZE, arena.rng.randrange(SLOWEST)
        arena.await_stillness(range(slot, slot + 1), {SLOWEST, rival})
        race = duel(arena, rival, gap_ms)
        arena.grab(race, slot)
        arena.settle(race)
        yield race


def stalled_duels(arena: Arena, gap_ms: float) -> Iterator[Race]:
    """Every link is held, and the first finger lands at any time from just before to the end."""
    for number in count():
        slot, rival = number % LAYOUT_SIZE, arena.rng.randrange(SLOWEST)
        arena.await_stillness(range(slot, slot + 1), {SLOWEST, rival})
        # Announced well ahead, so that it also catches the messages that are then on their way.
        from_ms, length_ms = arena.now_ms + STALLS_MS[0], arena.rng.uniform(*STALLS_MS)
        arena.stall_ms = from_ms, from_ms + length_ms
        race = duel(arena, rival, gap_ms)
        arena.grab(race, slot, STALLS_MS[0] + arena.rng.uniform(-BEFORE_STALL_MS, length_ms))
        arena.settle(race)
        arena.run(max(0.0, from_ms + length_ms - arena.now_ms))
        yield race


def reactions(arena: Arena, gap_ms: float) -> Iterator[Race]:
    """The slowest phone and one other, for a card that has just appeared."""

    def race(_number: int) -> Race:
        return duel(arena, arena.rng.randrange(SLOWEST), gap_ms, arena.rng.uniform(*REACTIONS_MS))

    return _on_fresh_cards(arena, race)


def scrambles(arena: Arena, _gap_ms: float) -> Iterator[Race]:
    """All ten, equally quick. The best of each draw goes to each in turn, to leave out luck."""

    def race(number: int) -> Race:
        best_ms, *rest_ms = sorted(arena.rng.uniform(*REACTIONS_MS) for _ in range(PHONES))
        arena.rng.shuffle(rest_ms)
        rest_ms.insert(number % PHONES, best_ms)
        return arena.new_race(dict(enumerate(rest_ms)))

    return _on_fresh_cards(arena, race)


def _on_fresh_cards(arena: Arena, new_race: Callable[[int], Race]) -> Iterator[Race]:
    """One race at the grip, then some for the card that the last winner put down."""
    for number in count():
        if number % (DISCARDS_PER_GRIP + 1) == 0:
            arena.lay_out()
        race = new_race(number)
        arena.react(race, 0)
        arena.settle(race)
        yield race


@dataclass
class Tally:
    races: int = 0
    right: Counter[str] = field(default_factory=Counter)
    slowest_won: Counter[str] = field(default_factory=Counter)
    delays_ms: dict[str, list[float]] = field(default_factory=dict)
    floors_ms: list[float] = field(default_factory=list)

    def note(self, race: Race, longest_half_trip_ms: float) -> None:
        self.races += 1
        self.floors_ms.append(race.floor_ms)
        for name, judge in JUDGES.items():
            winner, decided_ms = judge(race, longest_half_trip_ms)
            self.right[name] += winner is race.first
            self.slowest_won[name] += winner is not None and winner.phone == SLOWEST
            self.delays_ms.setdefault(name, []).append(decided_ms - race.first.touched_ms)

    def add(self, other: "Tally") -> None:
        self.races += other.races
        self.right.update(other.right)
        self.slowest_won.update(other.slowest_won)
        self.floors_ms += other.floors_ms
        for name, delays_ms in other.delays_ms.items():
            self.delays_ms.setdefault(name, []).extend(delays_ms)


def run_heats(
    heats: Heats, profile: str, gap_ms: float, races: int, seed: object, room: Conditions = PLAIN_ROOM
) -> Tally:
    """One party: new links, new clocks, and that many races."""
    with tempfile.TemporaryDirectory(prefix="kems-") as folder:
        arena = Arena(Path(folder), profile, f"{heats.__name__}/{profile}/{gap_ms}/{seed}", room)
        run = list(islice(heats(arena, gap_ms), races))
        arena.finish()
    tally = Tally()
    for race in run:
        tally.note(race, arena.longest_half_trip_ms)
    return tally
