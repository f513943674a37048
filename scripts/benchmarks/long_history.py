"""Whether a group that has played for years starts and plays as quickly as a new one."""

import shutil
import time
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from kems.server.groups.stored_group import StoredGroup
from kems.server.store.store import Store
from scripts.benchmarks.costs import load, start_s
from scripts.benchmarks.report import Figures, Options, Row, Value

MATCHES, MATCHES_AN_EVENING, PEOPLE = 10_000, 10, 28
MOST_START_TIMES = 1.5
NOISE = 1.1
"""Two runs on the same folder differ by about this much."""


def history(options: Options) -> Figures:
    """The start, and the cost of a touch, with 10,000 matches saved and with none."""
    with TemporaryDirectory(prefix="kems-") as scratch:
        folders = [Path(scratch, name) for name in ("empty", "long")]
        for folder, matches in zip(folders, (0, MATCHES), strict=True):
            _fill(folder, matches, Random(options.seed))

        def copy_of(folder: Path) -> Path:
            shutil.rmtree(Path(scratch, "copy"), ignore_errors=True)
            return Path(shutil.copytree(folder, Path(scratch, "copy")))

        # By turns, since a machine's speed drifts.
        starts = [[start_s(copy_of(each)) for each in folders] for _ in range(options.count(9, 1))]
        seconds, turns = options.count(20, 5), range(options.count(3, 1))
        loads = [[load(None, seconds, options.seed, copy_of(f)) for f in folders] for _ in turns]
    return Figures(
        [
            [
                _row("start, s", starts, MOST_START_TIMES),
                _row("core %", [[each.cpu for each in pair] for pair in loads], NOISE),
                _row("p50 ms", [[e.p50_ms for e in pair] for pair in loads], NOISE),
            ]
        ]
    )


def _row(what: str, pairs: list[list[float]], most: float) -> Row:
    empty, long = (median(each) for each in zip(*pairs, strict=True))
    values: dict[str, Value] = {"median": what, "no matches": round(empty, 2)}
    values |= {f"{MATCHES:,} matches": round(long, 2), "times": round(long / empty, 2)}
    return Row(values, f"{most:g}", long <= most * empty)


def _fill(folder: Path, matches: int, rng: Random) -> None:
    with Store(folder) as store:
        group, now_s = StoredGroup.present(store, rng).group.id, time.time()
        people = [rng.randbytes(8).hex() for _ in range(PEOPLE if matches else 0)]
        for number, person in enumerate(people):
            store.put("people", person, group, f"Pupil {number}", 0, False, "", number)
        for match in range(matches):
            evening = match // MATCHES_AN_EVENING + 1
            result, days_ago = f"{evening:016}/kems/{match}", (matches - match) / MATCHES_AN_EVENING
            store.put(
                "results", result, group, evening, now_s - days_ago * 86_400, "kems", "5 3", False
            )
            for seat, person in enumerate(rng.sample(people, 4)):
                calls = (rng.randrange(4), rng.randrange(2), 0, 0)
                store.put("lines", result, person, 1, seat % 2 == 0, *calls, seat % 2, 400)
        store.change("UPDATE groups SET evening = ?", matches // MATCHES_AN_EVENING + 1)
