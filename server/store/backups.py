"""A few rolling copies of the data file, each a whole SQLite database.

A copy is called NUMBER-KIND-SERIES.sqlite3. The highest number is the newest, so a wrong clock does
no harm. When the host deletes something a new series begins, and older series are removed.
"""

import os
import re
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Literal

from kems.server.store import files
from kems.server.store.schema import setting

Kind = Literal["running", "stop", "upgrade"]
KEPT: dict[Kind, int] = {"running": 2, "stop": 3, "upgrade": 1}
_NAME = re.compile(r"(\d+)-(\w+)-(\w+)\.sqlite3")


def newest_sound(folder: Path) -> tuple[Path, sqlite3.Connection] | None:
    for *_, path in _listed(folder):
        with suppress(files.Unusable):
            if copy := files.read(path):
                return path, copy
    return None


def write(folder: Path, snapshot: sqlite3.Connection, kind: Kind) -> None:
    """Blocks until the backup is on the disk. Closes `snapshot`, which is a copy in memory."""
    earlier, series = _listed(folder), setting(snapshot, "backup_series") or "first"
    target = (
        folder / "backups" / f"{earlier[0][0] + 1 if earlier else 1:06}-{kind}-{series}.sqlite3"
    )
    draft = target.with_name("unfinished")
    target.parent.mkdir(mode=0o700, exist_ok=True)
    files.remove(draft)
    draft.touch(mode=0o600)
    with closing(snapshot):
        # The Wi-Fi's password is kept for one evening, and a backup lasts longer.
        snapshot.execute("DELETE FROM settings WHERE name LIKE 'wifi%'")
        snapshot.execute("VACUUM INTO ?", (str(draft),))
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    draft.replace(target)
    same_kind = [path for _, its_kind, _, path in earlier if its_kind == kind]
    for _, _, its_series, path in earlier:
        if its_series != series or path in same_kind[KEPT[kind] - 1 :]:
            path.unlink()


def _listed(folder: Path) -> list[tuple[int, str, str, Path]]:
    """Each backup's number, kind, series and path, the newest first."""
    named = ((_NAME.fullmatch(path.name), path) for path in folder.glob("backups/*"))
    return sorted(((int(m[1]), m[2], m[3], path) for m, path in named if m), reverse=True)
