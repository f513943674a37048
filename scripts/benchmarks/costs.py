"""What a real `kems` process costs in processor, memory and delay."""

import gc
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import psutil

from kems.engine.kems.grip import LAYOUT_SIZE
from scripts.benchmarks.report import Figures, Options, Row, Value, percentile, progress
from tests.kit.races.arena import Arena
from tests.kit.races.links import PHONES
from tests.kit.races.race import Race
from tests.kit.races.sockets import socket_arenas
from tests.kit.server import Server

SETTLE_S = 5
RACE_EVERY_MS = 500
GAP_MS = 10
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
    rounds, sizes_mb = options.count(1_000, 100), []
    with Server() as server, socket_arenas(server, options.seed) as (arena,):
        for number in range(1, rounds + 1):
            arena.leader = number % PHONES  # No one phone may ask this often.
            arena.lay_out()
            _duel(arena, 0)  # The grip is still to come, so both are false starts.
            arena.lead("finish")
            sizes_mb.append(_megabytes(server))
            progress("memory, rounds", number, rounds)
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
    with Server(data=data) as server, socket_arenas(server, seed, tables, profile) as arenas:
        for arena in arenas:
            arena.lay_out()
        gc.freeze()  # A pause here would stop all the phones at once, as no real pause does.
        time.sleep(SETTLE_S)
        process = psutil.Process(server.process.pid)
        began_s, used_s = time.monotonic(), sum(process.cpu_times()[:2])
        with ThreadPoolExecutor(tables) as pool:
            played = list(pool.map(_keep_busy, arenas, [seconds] * tables))
        time.sleep(max(0, began_s + seconds - time.monotonic()))
        used_s, mb = sum(process.cpu_times()[:2]) - used_s, _megabytes(server)
        cpu = round(100 * used_s / (time.monotonic() - began_s), 2)
    delays_ms = [race.decided_ms - race.first.touched_ms for each in played for race in each]
    p50_ms, p99_ms = percentile(delays_ms, 0.5), percentile(delays_ms, 0.99)
    return Load(tables, profile, len(delays_ms), cpu, mb, p50_ms, p99_ms)


def _keep_busy(arena: Arena, seconds: int) -> list[Race]:
    races, began_ms = [], arena.now_ms
    for number in range(seconds * 1000 // RACE_EVERY_MS):
        due_ms = began_ms + (number + arena.rng.random()) * RACE_EVERY_MS
        arena.driver.wait(max(0, due_ms - arena.now_ms))
        arena.await_stillness([number % LAYOUT_SIZE], set(range(PHONES)))
        races.append(_duel(arena, number % LAYOUT_SIZE))
    return races


def _duel(arena: Arena, slot: int) -> Race:
    first, second = arena.rng.sample(range(PHONES), 2)
    race = arena.new_race({first: 0, second: GAP_MS})
    arena.grab(race, slot)
    arena.settle(race)
    return race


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
