"""Kill a real process while it upgrades, backs up or restores a data folder, and open it again."""

import os
import shutil
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from kems.server.store import files
from kems.server.store.store import Store
from tests.kit.saved import lay_out, run_sql

LONG_LISTS = 30
SCRIPT = """
import pathlib, sys
from kems.server.store.store import Store
store = Store(pathlib.Path(sys.argv[1])) if sys.argv[2] == "backup" else None
print("ready", flush=True)
if store:
    store.close()
else:
    Store(pathlib.Path(sys.argv[1]))
print("done", flush=True)
sys.stdin.read()
"""


def kill_at_random_points(work: str, kills: int, seed: object = 0) -> Counter[str]:
    """`work` is "upgrade", "backup" or "restore". Counts how many kills came before it was done."""
    rng, seen = Random(f"{work}/{seed}"), Counter[str]()
    with TemporaryDirectory(prefix="kems-") as scratch:
        before, folder = Path(scratch, "before"), Path(scratch, "data")
        _prepare(before, work)
        _, takes_s = _run(before, folder, work, None)
        whole = _contents(folder)
        assert len(whole["lists"]) == LONG_LISTS + 1 and whole["lines"]
        for _ in range(kills):
            was_done, _ = _run(before, folder, work, rng.uniform(0, takes_s))
            assert all(map(files.read, folder.glob("backups/*.sqlite3"))), "A backup is unsound."
            assert _contents(folder) == whole, "Something was lost or doubled."
            seen.update({"kills": 1, "in mid-work": not was_done})
    return seen


def _prepare(folder: Path, work: str) -> None:
    """A file of format 2, with enough in it that the work takes a while."""
    folder.mkdir()
    lay_out(folder, 2, "standings")
    for number in range(LONG_LISTS):
        words = ",".join(f'"word {number} {each}"' for each in range(10_000))
        run_sql(
            folder, "INSERT INTO words VALUES ('library', ?, ?)", f"list.{number}", f"[{words}]"
        )
    if work != "upgrade":
        Store(folder).close()
    if work == "restore":
        os.truncate(folder / files.FILE_NAME, 6_000)


def _run(before: Path, folder: Path, work: str, kill_after_s: float | None) -> tuple[bool, float]:
    """On a fresh copy. Tells whether the work was done, and for how long it ran."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(before, folder)
    command = [sys.executable, "-c", SCRIPT, str(folder), work]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as process:
        assert process.stdout and process.stdout.readline().strip() == b"ready"
        began_s, said = time.monotonic(), b""
        if kill_after_s is None:
            said = process.stdout.readline()
        time.sleep(kill_after_s or 0)
        process.kill()
        return b"done" in said + process.stdout.read(), time.monotonic() - began_s


def _contents(folder: Path) -> dict[str, list[object]]:
    with Store(folder) as store:
        assert store.saving
        tables = ("lists", "groups", "people", "results", "lines", "tables", "sittings")
        return {table: sorted(store.rows(f"SELECT * FROM {table}")) for table in tables}
