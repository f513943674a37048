"""What a real `kems` process costs in processor, memory and delay."""

import asyncio
import gc
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import psutil

from kems.engine.kems.grip import LAYOUT_SIZE
from scripts.benchmarks.live import GAP_MS
from scripts.benchmarks.live_party import PLANNED_AHEAD_MS, LiveParty, live_party
from scripts.benchmarks.profiles import PHONES
from scripts.benchmarks.races import Race
from scripts.benchmarks.report import Figures, Options, Row, Value, percentile, progress
from tests.kit.server import Server

SETTLE_S = 5
RACE_EVERY_S = 0.5
TABLES = 10
MOST_CPU_PERCENT = 15
MOST_MB = 80
MOST_GROWTH_MB = 1.0
READY_WITHIN_S = 1.0
MOST_SLOWDOWN = 3
SPIN = "import time\nend_s = time.time() + 600\nwhile time.time() < end_s: pass"


def cost(options: Options) -> Figures:
    """Processor and memory for one busy table and for ten, and the time to start."""
    seconds, small = options.count(30, 5), f"{MOST_CPU_PERCENT}%, {MOST_MB} MB"
    one, mixed, ten = (
        load(tables, profile, seconds, options.seed)
        for tables, profile in ((1, None), (1, "mixed"), (TABLES, None))
    )
    with _contention():
        crowded_one, crowded_ten = (load(n, None, seconds, options.seed) for n in (1, TABLES))
    scales = ten.p99_ms <= MOST_SLOWDOWN * one.p99_ms and ten.cpu <= TABLES * one.cpu
    idle, crowded = {"machine": "idle"}, {"machine": "contended"}
    loads = [
        *(
            Row({**idle, **each.values}, small, each.cpu <= MOST_CPU_PERCENT and each.mb <= MOST_MB)
            for each in (one, mixed)
        ),
        Row(
            {**idle, **ten.values},
            f"{MOST_SLOWDOWN} times one table's p99, {TABLES} times its CPU",
            scales,
        ),
        Row({**crowded, **crowded_one.values}),
        Row(
            {**crowded, **crowded_ten.values},
            f"{TABLES} times one table's CPU",
            crowded_ten.cpu <= TABLES * crowded_one.cpu,
        ),
    ]
    starts_s = [start_s() for _ in range(options.count(5, 1))]
    ready_s = round(median(starts_s), 2)
    start: dict[str, Value] = {"starts": len(starts_s), "links printed after, median s": ready_s}
    return Figures([loads, [Row(start, f"{READY_WITHIN_S:g} s", ready_s <= READY_WITHIN_S)]])


def memory(options: Options) -> Figures:
    """The server's memory over a thousand rounds."""
    rounds = options.count(1_000, 100)
    with Server() as server:
        sizes_mb = asyncio.run(_short_rounds(server, rounds, options.seed))
    marks = (rounds // 10, rounds // 2, rounds)
    values: dict[str, Value] = {f"MB after {n:,} rounds": sizes_mb[n - 1] for n in marks}
    flat = sizes_mb[-1] - sizes_mb[marks[0] - 1] <= MOST_GROWTH_MB
    return Figures([[Row(values, f"flat, within {MOST_GROWTH_MB:g} MB", flat)]])


@dataclass(frozen=True)
class Load:
    tables: int
    profile: str | None
    races: int
    cpu: float
    mb: float
    p50_ms: float
    p99_ms: float

    @property
    def values(self) -> dict[str, Value]:
        return {
            "tables": self.tables,
            "phones": self.tables * PHONES,
            "links": self.profile or "loopback",
            "races": self.races,
            "% of one core": self.cpu,
            "MB": self.mb,
            "touch to reply, p50 ms": self.p50_ms,
            "p99 ms": self.p99_ms,
        }


def load(
    tables: int, profile: str | None, seconds: int, seed: str, data: Path | None = None
) -> Load:
    async def run(server: Server) -> Load:
        async with AsyncExitStack() as stack:
            parties: list[LiveParty] = []
            code, key = server.code, server.key
            for number in range(tables):
                if parties:
                    path = (await parties[0].host.insist("party", "open_table")).path
                    code = str(path).rpartition("/")[2].partition("#")[0]
                joining = live_party(server.port, code, key, profile, f"{seed}/{number}")
                parties.append(await stack.enter_async_context(joining))
                progress(f"cost, {profile or 'loopback'} tables seated", number + 1, tables)
            await asyncio.gather(*(party.deal() for party in parties))
            gc.freeze()  # a pause here would stop all the phones at once, as no real pause does
            await asyncio.sleep(SETTLE_S)
            process = psutil.Process(server.process.pid)
            began_s, used_s = time.monotonic(), sum(process.cpu_times()[:2])
            played = await asyncio.gather(*(_keep_busy(party, seconds) for party in parties))
            await asyncio.sleep(began_s + seconds - time.monotonic())
            used_s, mb = sum(process.cpu_times()[:2]) - used_s, _megabytes(server)
            cpu = round(100 * used_s / (time.monotonic() - began_s), 2)
        delays_ms = [race.decided_ms - race.first.touched_ms for each in played for race in each]
        p50_ms, p99_ms = percentile(delays_ms, 0.5), percentile(delays_ms, 0.99)
        return Load(tables, profile, len(delays_ms), cpu, mb, p50_ms, p99_ms)

    with Server(data=data) as server:
        return asyncio.run(run(server))


async def _keep_busy(party: LiveParty, seconds: int) -> list[Race]:
    races = []
    began_s = time.monotonic()
    for number in range(round(seconds / RACE_EVERY_S)):
        due_s = began_s + (number + party.rng.random()) * RACE_EVERY_S
        await asyncio.sleep(due_s - time.monotonic())
        slot = number % LAYOUT_SIZE
        (card,) = await party.await_stillness(range(slot, slot + 1))
        races.append(await party.duel(party.rng.sample(range(PHONES), 2), GAP_MS, 0, (slot, card)))
        await party.catch_up()
    return races


async def _short_rounds(server: Server, rounds: int, seed: str) -> list[float]:
    """Each is dealt, gripped, raced for by two false starters, and ended by the host."""
    sizes_mb = []
    async with live_party(server.port, server.code, server.key, None, seed) as party:
        for number in range(rounds):
            party.host = party.phones[number % PHONES]  # no one phone may ask this often
            await party.deal()
            take = (0, party.host.play["slots"][0]["id"])
            await party.duel(party.rng.sample(range(PHONES), 2), 0, -PLANNED_AHEAD_MS, take)
            await party.host.insist("kems", "finish")
            await asyncio.gather(*(p.until(lambda p=p: not p.play) for p in party.phones))  # type: ignore[misc]
            sizes_mb.append(_megabytes(server))
            progress("memory, rounds", number + 1, rounds)
    return sizes_mb


def _megabytes(server: Server) -> float:
    return round(psutil.Process(server.process.pid).memory_info().rss / 1e6, 1)


def start_s(data: Path | None = None) -> float:
    began_s = time.perf_counter()
    with Server(data=data):
        return time.perf_counter() - began_s


@contextmanager
def _contention() -> Iterator[None]:
    """One spinning process for each core."""
    with ExitStack() as stack:
        for _ in range(os.cpu_count() or 1):
            stack.callback(stack.enter_context(subprocess.Popen([sys.executable, "-c", SPIN])).kill)
        yield
