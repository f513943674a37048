"""Races at a real `kems` process, over real sockets and in real time."""

import asyncio

from kems.engine.kems.grip import LAYOUT_SIZE
from scripts.benchmarks.heats import VOLLEY_SPACING_MS
from scripts.benchmarks.live_party import live_party
from scripts.benchmarks.profiles import PHONES, SLOWEST
from scripts.benchmarks.races import ARRIVAL, OURS, Race
from scripts.benchmarks.report import Figures, Options, Row, Value, percent, progress
from tests.kit.racing import BY_ORDER_OF_ARRIVAL
from tests.kit.server import Server

GAP_MS = 10
SETTLE_S = 5
TRIALS = {0: (GAP_MS, 1_000, 99.5), PHONES // 2: (20, 300, 99.0), PHONES: (20, 300, 99.0)}
"""By how many phones poll: the gap, how many races, and how many percent must be right."""
RACES_BY_ARRIVAL = 100


def sockets(options: Options) -> Figures:
    """Real sockets and polls, through a delaying relay for each phone, on mixed links."""
    rows = []
    for polling, (gap_ms, count, target) in TRIALS.items():
        with Server() as server:
            races = asyncio.run(
                _volleys(server, options.count(count, 50), gap_ms, polling, options.seed)
            )
        with Server(prelude=BY_ORDER_OF_ARRIVAL) as server:
            by_arrival = asyncio.run(
                _volleys(server, options.count(RACES_BY_ARRIVAL, 10), gap_ms, polling, options.seed)
            )
        right, share = _right(races), percent(_right(races), len(races))
        values: dict[str, Value] = {
            "links": "mixed",
            "phones that poll": polling,
            "gap, ms": gap_ms,
        }
        values |= {"races": len(races), "wrong": len(races) - right, f"{OURS} %": share}
        values[f"{ARRIVAL}, % of {len(by_arrival)}"] = percent(_right(by_arrival), len(by_arrival))
        rows.append(Row(values, f"{target:g}%", share >= target))
    return Figures([rows])


def _right(races: list[Race]) -> int:
    return sum(race.winner is race.first for race in races)


async def _volleys(server: Server, wanted: int, gap_ms: int, polling: int, seed: str) -> list[Race]:
    races: list[Race] = []
    async with live_party(server.port, server.code, server.key, "mixed", seed, polling) as party:
        await asyncio.sleep(SETTLE_S)
        while len(races) < wanted:
            cards = await party.await_stillness(range(LAYOUT_SIZE), call=True)
            takes = [*enumerate(cards), None]
            rivals = party.rng.sample(range(SLOWEST), len(takes))
            duels = (
                party.duel(
                    party.rng.sample((SLOWEST, rival), 2),
                    gap_ms,
                    n * (VOLLEY_SPACING_MS + gap_ms),
                    take,
                )
                for n, (rival, take) in enumerate(zip(rivals, takes, strict=True))
            )
            races += await asyncio.gather(*duels)
            await party.catch_up()
            progress("sockets, volleys", len(races) // len(takes), wanted // len(takes))
    return races
