"""The kinds of race. Those that take any `Arena` also run over sockets."""

from collections.abc import Callable, Iterator
from itertools import count, islice

from kems.engine.kems.grip import LAYOUT_SIZE
from tests.kit.races.arena import Arena
from tests.kit.races.conditions import PLAIN, Conditions
from tests.kit.races.links import PHONES, SLOWEST
from tests.kit.races.race import Race, Tally
from tests.kit.races.virtual import VirtualArena, virtual_arena

VOLLEY_SPACING_MS = 30
REACTIONS_MS = (200.0, 350.0)
DISCARDS_PER_GRIP = 3
STALLS_MS = (300.0, 1_400.0)
BEFORE_STALL_MS = 100.0

Heats = Callable[[VirtualArena, float], Iterator[Race]]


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
        arena.await_stillness([slot], {SLOWEST, rival})
        race = duel(arena, rival, gap_ms)
        arena.grab(race, slot)
        arena.settle(race)
        yield race


def stalled_duels(arena: VirtualArena, gap_ms: float) -> Iterator[Race]:
    """Every link is held, and the first finger lands at any time from just before to the end."""
    for number in count():
        slot, rival = number % LAYOUT_SIZE, arena.rng.randrange(SLOWEST)
        arena.await_stillness([slot], {SLOWEST, rival})
        # Announced well ahead, so that it also catches the messages that are then on their way.
        from_ms, length_ms = arena.now_ms + STALLS_MS[0], arena.rng.uniform(*STALLS_MS)
        arena.world.stall_ms = from_ms, from_ms + length_ms
        race = duel(arena, rival, gap_ms)
        arena.grab(race, slot, STALLS_MS[0] + arena.rng.uniform(-BEFORE_STALL_MS, length_ms))
        arena.settle(race)
        arena.driver.wait(max(0.0, from_ms + length_ms - arena.now_ms))
        yield race


def reactions(arena: VirtualArena, gap_ms: float) -> Iterator[Race]:
    """The slowest phone and one other, for a card that has just appeared."""

    def race(_number: int) -> Race:
        return duel(arena, arena.rng.randrange(SLOWEST), gap_ms, arena.rng.uniform(*REACTIONS_MS))

    return _on_fresh_cards(arena, race)


def scrambles(arena: VirtualArena, _gap_ms: float) -> Iterator[Race]:
    """All ten, equally quick. The best of each draw goes to each in turn, to leave out luck."""

    def race(number: int) -> Race:
        best_ms, *rest_ms = sorted(arena.rng.uniform(*REACTIONS_MS) for _ in range(PHONES))
        arena.rng.shuffle(rest_ms)
        rest_ms.insert(number % PHONES, best_ms)
        return arena.new_race(dict(enumerate(rest_ms)))

    return _on_fresh_cards(arena, race)


def _on_fresh_cards(arena: VirtualArena, new_race: Callable[[int], Race]) -> Iterator[Race]:
    """One race at the grip, then some for the card that the last winner put down."""
    for number in count():
        if number % (DISCARDS_PER_GRIP + 1) == 0:
            arena.lay_out()
        race = new_race(number)
        arena.react(race, 0)
        arena.settle(race)
        yield race


def run_heats(
    heats: Heats, links: str, gap_ms: float, races: int, seed: object, room: Conditions = PLAIN
) -> Tally:
    """That many races at one virtual party."""
    with virtual_arena(links, f"{heats.__name__}/{links}/{gap_ms}/{seed}", room) as arena:
        run = list(islice(heats(arena, gap_ms), races))
    tally = Tally()
    for race in run:
        tally.note(race)
    return tally
