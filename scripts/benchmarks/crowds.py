"""A crowd under one code: its speed on real sockets, and its Wi-Fi in the simulation."""

import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any
from unittest.mock import patch

from kems.engine.arbiter.timeline import Timeline
from scripts.benchmarks.costs import GAP_MS, Load, measure
from scripts.benchmarks.report import Figures, Options, Row, Value, percent, percentile
from scripts.benchmarks.trials import side_by_side
from tests.kit.races.crowd import join, keep_busy, split_into_arenas, virtual_crowd
from tests.kit.races.links import PHONES
from tests.kit.races.sockets import SocketRacer, socket_racers
from tests.kit.server import Server
from tests.kit.sockets.driver import SocketDriver

CROWD = 120
JOIN_WITHIN_S = 20
VIEW_WITHIN_S = 2
LEAST_RIGHT_PERCENT = 99.5
MOST_SLOWDOWN = 2
MOST_CPU_TIMES = 8
MOST_MB = 120
MOST_LATER_MS = 80
ON_ONE_CHANNEL = 60
PACKET_MS = 0.5
SETTLE_MS = 5_000


@dataclass(frozen=True)
class Run:
    load: Load
    join_s: float
    """The longest that a phone took from opening its socket to having joined."""
    reseat_s: float


def crowd(options: Options) -> Figures:
    """120 phones on one code beside one table of ten, on real sockets."""
    rows, seconds = [], options.count(30, 5)
    for links in ("good", "mixed"):
        one = _run(PHONES, PHONES, links, seconds, options.seed)
        rows.append(Row(_values(one, links, PHONES, PHONES)))
        for size in (4, PHONES):
            many = _run(CROWD, size, links, seconds, options.seed)
            missed = [target for target, is_met in _targets(many, one, links).items() if not is_met]
            rows.append(
                Row(_values(many, links, CROWD, size), ", ".join(missed) or "all", not missed)
            )
    return Figures([rows])


def _run(people: int, table_size: int, links: str, seconds: int, seed: str) -> Run:
    rng = Random(seed)
    with Server() as server, socket_racers(server, people, links, rng) as (driver, phones):
        driver.seat(server.key, people=0)
        rng.shuffle(phones)
        with ThreadPoolExecutor(people) as pool:
            join_s = max(pool.map(partial(_arrive, driver), phones, range(people)))
        load = measure(server, split_into_arenas(driver, phones, table_size, rng), seconds)
        driver.does(
            driver.host, *(("party", "end_all") if people > table_size else ("kems", "stop"))
        )
        began_s = time.monotonic()
        driver.does(driver.host, "party", "hold_tournament", minutes=30)
        driver.until(lambda: all(phone.view.game.stage == "signs" for phone in phones))
        return Run(load, join_s, time.monotonic() - began_s)


def _arrive(driver: SocketDriver, phone: SocketRacer, number: int) -> float:
    time.sleep(number * JOIN_WITHIN_S / CROWD)
    began_s = time.monotonic()
    join(driver, phone, number)
    return time.monotonic() - began_s


def _values(run: Run, links: str, people: int, table_size: int) -> dict[str, Value]:
    busy = run.load.busy
    return {
        "links": links,
        "tables": f"{people // table_size}x{table_size}",
        **run.load.values,
        "right %": percent(busy.right, len(busy.races)),
        "messages": round(busy.messages_per_s, 1),
        "join, s": round(run.join_s, 2),
        "reseat, s": round(run.reseat_s, 2),
    }


def _targets(many: Run, one: Run, links: str) -> dict[str, bool]:
    busy = many.load.busy
    return {
        "first finger": percent(busy.right, len(busy.races)) >= LEAST_RIGHT_PERCENT,
        "p99": many.load.p99_ms <= MOST_SLOWDOWN * one.load.p99_ms,
        "processor": many.load.cpu <= MOST_CPU_TIMES * one.load.cpu,
        "memory": many.load.mb < MOST_MB,
        "views": max(many.join_s, many.reseat_s) <= VIEW_WITHIN_S,
        "messages": links != "mixed" or busy.messages_per_s <= one.load.busy.messages_per_s / 2,
    }


def channel(options: Options) -> Figures:
    """Whether a crowd's fewer messages are as fair, and whether 60 phones fit on one channel."""
    long_ms, short_ms = options.count(250_000, 20_000), options.count(30_000, 10_000)
    jobs = [
        partial(_simulate, people, gap_ms, 0.0, long_ms * PHONES // people, options.seed)
        for gap_ms in (2, 5)
        for people in (PHONES, 2 * PHONES)
    ]
    shared = partial(_simulate, ON_ONE_CHANNEL, GAP_MS, PACKET_MS, short_ms, options.seed)
    *apart, sharing, unslowed = side_by_side(
        [*jobs, shared, partial(shared, is_slowed=False)], options
    )
    rows = []
    for one, two in zip(apart[::2], apart[1::2], strict=True):
        is_soon = two["p50 ms"] <= one["p50 ms"] + MOST_LATER_MS
        rows += [Row(one), Row(two, f"+{MOST_LATER_MS} ms", is_soon)]
    holds = sharing["right %"] >= LEAST_RIGHT_PERCENT
    return Figures([[*rows, Row(sharing, f"{LEAST_RIGHT_PERCENT}%", holds), Row(unslowed)]])


def _simulate(
    people: int, gap_ms: int, packet_ms: float, for_ms: int, seed: str, is_slowed: bool = True
) -> dict[str, Any]:
    set_pace = Timeline.set_pace if is_slowed else lambda *_, **__: None
    with (
        patch.object(Timeline, "set_pace", set_pace),
        virtual_crowd(people, PHONES, "mixed", seed) as (world, arenas),
    ):
        world.run(SETTLE_MS)
        world.packet_ms = packet_ms
        busy = keep_busy(arenas, for_ms, gap_ms)
    return {
        "phones": people,
        "beats": "slowed" if is_slowed and people > PHONES else "usual",
        "gap, ms": gap_ms,
        "races": len(busy.races),
        "right %": percent(busy.right, len(busy.races)),
        "p50 ms": percentile(busy.delays_ms, 0.5),
        "p99 ms": percentile(busy.delays_ms, 0.99),
        "messages": round(busy.messages_per_s, 1),
    }
