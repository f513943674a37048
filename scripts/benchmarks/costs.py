"""What a real `kems` process costs in processor, memory and delay."""

import gc
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import psutil

from scripts.benchmarks.report import Figures, Options, Row, Value, percentile, progress
from tests.kit.races.arena import Arena
from tests.kit.races.crowd import Busy, keep_busy
from tests.kit.races.links import PHONES
from tests.kit.races.sockets import socket_arena
from tests.kit.server import Server

SETTLE_S = 5
GAP_MS = 10
MOST_CPU_PERCENT = 15
MOST_MB = 80
MOST_GROWTH_MB = 1.0
READY_WITHIN_S = 1.0


def cost(options: Options) -> Figures:
    """Processor and memory for one busy table, and the time to start."""
    seconds, loads = options.count(30, 5), []
    for profile in (None, "mixed"):
        each = load(profile, seconds, options.seed)
        is_small = each.cpu <= MOST_CPU_PERCENT and each.mb <= MOST_MB
        values: dict[str, Value] = {"links": profile or "loopback", **each.values}
        loads.append(Row(values, f"{MOST_CPU_PERCENT}%, {MOST_MB} MB", is_small))
    starts_s = [start_s() for _ in range(options.count(5, 1))]
    ready_s = round(median(starts_s), 2)
    start: dict[str, Value] = {"starts": len(starts_s), "median seconds": ready_s}
    return Figures([loads, [Row(start, f"{READY_WITHIN_S:g} s", ready_s <= READY_WITHIN_S)]])


def memory(options: Options) -> Figures:
    """The server's memory over a thousand rounds."""
    rounds, sizes_mb = options.count(1_000, 100), []
    with Server() as server, socket_arena(server, options.seed) as arena:
        for number in range(1, rounds + 1):
            arena.leader = number % PHONES  # No one phone may ask this often.
            arena.lay_out()
            arena.settle(arena.duel(0, GAP_MS))  # The grip is still to come, so both start falsely.
            arena.lead("finish")
            sizes_mb.append(_megabytes(server))
            progress("memory, rounds", number, rounds)
    marks = (rounds // 10, rounds // 2, rounds)
    values: dict[str, Value] = {f"MB after {n:,}": sizes_mb[n - 1] for n in marks}
    flat = sizes_mb[-1] - sizes_mb[marks[0] - 1] <= MOST_GROWTH_MB
    return Figures([[Row(values, f"+{MOST_GROWTH_MB:g} MB", flat)]])


@dataclass(frozen=True)
class Load:
    busy: Busy
    cpu: float
    mb: float

    @property
    def p50_ms(self) -> float:
        return percentile(self.busy.delays_ms, 0.5)

    @property
    def p99_ms(self) -> float:
        return percentile(self.busy.delays_ms, 0.99)

    @property
    def values(self) -> dict[str, Value]:
        return {
            "core %": self.cpu,
            "MB": self.mb,
            "p50 ms": self.p50_ms,
            "p99 ms": self.p99_ms,
        }


def load(profile: str | None, seconds: int, seed: str, data: Path | None = None) -> Load:
    """One table of ten."""
    with Server(data=data) as server, socket_arena(server, seed, profile) as arena:
        return measure(server, [arena], seconds)


def measure(server: Server, arenas: Sequence[Arena], seconds: int) -> Load:
    for arena in arenas:
        arena.lay_out()
    gc.freeze()  # A pause here would stop all the phones at once, as no real pause does.
    time.sleep(SETTLE_S)
    process = psutil.Process(server.process.pid)
    began_s, used_s = time.monotonic(), sum(process.cpu_times()[:2])
    busy = keep_busy(arenas, seconds * 1000, GAP_MS)
    used_s = sum(process.cpu_times()[:2]) - used_s
    return Load(busy, round(100 * used_s / (time.monotonic() - began_s), 2), _megabytes(server))


def _megabytes(server: Server) -> float:
    return round(psutil.Process(server.process.pid).memory_info().rss / 1e6, 1)


def start_s(data: Path | None = None) -> float:
    began_s = time.perf_counter()
    with Server(data=data):
        return time.perf_counter() - began_s
