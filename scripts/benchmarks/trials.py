"""Running many virtual parties side by side, and the row that their races make."""

from collections.abc import Hashable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from scripts.benchmarks.heats import Heats, Tally, run_heats
from scripts.benchmarks.naps import Naps
from scripts.benchmarks.races import JUDGES, OURS
from scripts.benchmarks.report import Options, Row, Value, percent, progress
from scripts.benchmarks.rooms import PLAIN_ROOM, Conditions

K = TypeVar("K", bound=Hashable)
R = TypeVar("R", Tally, Naps)

RACES_PER_PARTY = 500


@dataclass(frozen=True)
class Trial:
    heats: Heats
    profile: str
    gap_ms: int
    races: int
    room: Conditions = PLAIN_ROOM

    def party(self, left: int, seed: str) -> partial[Tally]:
        races = min(left, RACES_PER_PARTY)
        return partial(
            run_heats, self.heats, self.profile, self.gap_ms, races, f"{seed}/{left}", self.room
        )


def run_trials(name: str, trials: dict[K, Trial], options: Options) -> dict[K, Tally]:
    jobs = [
        (key, trial.party(left, options.seed))
        for key, trial in trials.items()
        for left in range(trial.races, 0, -RACES_PER_PARTY)
    ]
    return gather(name, jobs, options)


def gather(name: str, jobs: list[tuple[K, partial[R]]], options: Options) -> dict[K, R]:
    totals: dict[K, R] = {}
    pool = ProcessPoolExecutor(options.workers)
    try:
        running = [(key, pool.submit(job)) for key, job in jobs]
        for done, (key, future) in enumerate(running, 1):
            if key in totals:
                totals[key].add(future.result())
            else:
                totals[key] = future.result()
            progress(f"{name}, parties", done, len(jobs))
    finally:
        pool.shutdown(cancel_futures=True)
    return totals


def accuracy(about: dict[str, Value], tally: Tally, target: float | None = None) -> Row:
    right = {f"{judge} %": percent(tally.right[judge], tally.races) for judge in JUDGES}
    values = {**about, "races": tally.races, "wrong": tally.races - tally.right[OURS], **right}
    if target is None:
        return Row(values)
    return Row(values, f"{target:g}%", right[f"{OURS} %"] >= target)
