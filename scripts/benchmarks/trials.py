"""Running many virtual parties side by side, and the rows that their races make."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from scripts.benchmarks.report import Options, Row, Value, percent, progress
from tests.kit.races.conditions import PLAIN, Conditions
from tests.kit.races.heats import Heats, run_heats
from tests.kit.races.race import OURS, Tally

T = TypeVar("T")

RACES_PER_PARTY = 500


@dataclass
class Trial:
    """The races behind one row."""

    heats: Heats
    links: str
    gap_ms: int
    races: int
    target: float | None = None
    """How many percent must be right."""
    conditions: Conditions = PLAIN
    about: dict[str, Value] = field(default_factory=dict)
    """The row's first columns. By default, they name the links."""
    tally: Tally = field(default_factory=Tally, init=False)

    def right(self, judge: str = OURS) -> float:
        return percent(self.tally.right[judge], self.races)

    def row(self, judges: Iterable[str]) -> Row:
        values = self.about or {"links": self.links}
        values = values | {"gap, ms": self.gap_ms, "races": self.races}
        values |= {f"{judge} %": self.right(judge) for judge in judges}
        if self.target is None:
            return Row(values)
        return Row(values, f"{self.target:g}%", self.right() >= self.target)


def run_trials(wanted: Iterable[Trial], options: Options) -> list[Trial]:
    """Return the trials with their tallies filled in."""
    trials, owners, jobs = list(wanted), [], []
    for trial in trials:
        for left in range(trial.races, 0, -RACES_PER_PARTY):
            party = (min(left, RACES_PER_PARTY), f"{options.seed}/{left}", trial.conditions)
            jobs.append(partial(run_heats, trial.heats, trial.links, trial.gap_ms, *party))
            owners.append(trial)
    for trial, tally in zip(owners, side_by_side(jobs, options), strict=True):
        trial.tally.add(tally)
    return trials


def side_by_side(jobs: Sequence[Callable[[], T]], options: Options) -> list[T]:
    """Each job's result, in order."""
    pool, results = ProcessPoolExecutor(options.workers), []
    try:
        for running in [pool.submit(job) for job in jobs]:
            results.append(running.result())
            progress("parties", len(results), len(jobs))
    finally:
        pool.shutdown(cancel_futures=True)
    return results
