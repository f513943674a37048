"""Reading one SQLite file without changing it, and moving one aside."""

import os
import sqlite3
import time
from collections.abc import Collection
from contextlib import closing, suppress
from itertools import count
from pathlib import Path, PurePath
from urllib.parse import quote

from kems.server.store.schema import APPLICATION_ID, FORMAT_VERSION, in_memory, setting, version_of

FILE_NAME = "kems.sqlite3"
SIDE_FILES = ("-wal", "-shm", "-journal")
DAMAGE_CODES = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_PROTOCOL,  # A read-only connection gives this for a log with a damaged header.
)
LOG_HEADER_BYTES, LOG_SIGNATURE = 32, b"\x37\x7f\x06"


class Unusable(Exception):
    """The file is damaged or not ours. Its argument is the code of the `Notice` that says which."""


class NewerFile(Exception):
    """A later release of Kems wrote the file."""


def read(path: Path) -> sqlite3.Connection | None:
    """A checked copy in memory, in the file's own format. None if nothing has been saved there."""
    if not _has_bytes(path):
        if _has_bytes(Path(f"{path}-wal")):
            raise Unusable("damaged")
        return None
    # Opening reads nothing, so damage only shows inside the `try`.
    with closing(_open_read_only(path)) as file:
        try:
            return _checked_copy(file, path)
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            # Python itself detects text that is not UTF-8, so that error has no SQLite code.
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in DAMAGE_CODES:
                raise Unusable("damaged") from error
            raise


def last_writer(path: Path) -> str | None:
    """The random id of the server that last opened the file for writing. It is cheap to read."""
    with suppress(OSError, sqlite3.Error, UnicodeDecodeError):
        if _has_bytes(path):  # SQLite would delete the log of an empty file, even read-only.
            with closing(_open_read_only(path)) as file:
                return setting(file, "writer") if version_of(file) == FORMAT_VERSION else None
    return None


def identity(path: Path) -> tuple[int, int] | None:
    """The device and inode, which change if the file at that path is replaced."""
    with suppress(OSError):
        status = path.stat()
        return status.st_dev, status.st_ino
    return None


def file_uri(path: PurePath) -> str:
    """SQLite refuses a URI with a host, so a network folder's server goes into the path."""
    quoted = quote(os.fsencode(path.as_posix()), "/:")
    return f"file://{quoted}" if quoted.startswith("/") else f"file:///{quoted}"


def move_aside(path: Path) -> Path:
    day = time.strftime("%Y-%m-%d")
    names = (path.with_stem(f"damaged-{day}-{number}") for number in count(1))
    target = next(name for name in names if not any(path.parent.glob(f"{name.name}*")))
    # The main file is moved last. If we are killed before that, the next start tries again.
    for suffix in (*SIDE_FILES, ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{target}{suffix}")
    return target


def remove(path: Path) -> None:
    for suffix in ("", *SIDE_FILES):
        Path(f"{path}{suffix}").unlink(missing_ok=True)


def remove_damaged_with(folder: Path, marks: Collection[str]) -> list[Path]:
    """Remove each damaged or set-aside file that holds one of `marks`, as we cannot edit it."""

    def holds_a_mark(path: Path) -> bool:
        held = b"".join(each.read_bytes() for each in folder.glob(f"{path.name}*"))
        return any(mark.encode() in held for mark in marks)

    kept = (*folder.glob("damaged-*.sqlite3"), *folder.glob("set-aside-*.sqlite3"))
    removed = [path for path in kept if marks and holds_a_mark(path)]
    for path in removed:
        remove(path)
    return removed


def _open_read_only(path: Path) -> sqlite3.Connection:
    # Plain read-only mode writes an index of the log, which a full or read-only disk refuses.
    uri = f"{file_uri(path)}?mode=ro"
    log = Path(f"{path}-wal")
    if not log.exists() or _is_unreadable_log(log):
        uri += "&immutable=1"
    elif Path(f"{path}-shm").exists():
        uri += "&readonly_shm=1"
    return sqlite3.connect(uri, uri=True)


def _is_unreadable_log(log: Path) -> bool:
    """True if it has bytes but no entry that SQLite can use, as after a kill in its first write.

    The data file is then complete by itself, but SQLite would refuse to open it read-only.
    """
    with log.open("rb") as file:
        start = file.read(LOG_HEADER_BYTES + 1)
    has_entries = len(start) > LOG_HEADER_BYTES and start.startswith(LOG_SIGNATURE)
    return bool(start) and not has_entries


def _checked_copy(file: sqlite3.Connection, path: Path) -> sqlite3.Connection | None:
    application, version, schema_changes = (
        file.execute(f"PRAGMA {name}").fetchone()[0]
        for name in ("application_id", "user_version", "schema_version")
    )
    if application == version == schema_changes == 0:
        return None  # A server was stopped while it made the file.
    if application != APPLICATION_ID or version < 1:
        raise Unusable("not_ours")
    if version > FORMAT_VERSION:
        raise NewerFile(path)
    copy = in_memory(file)
    if copy.execute("PRAGMA integrity_check").fetchone()[0] != "ok":
        raise Unusable("damaged")
    if version == FORMAT_VERSION:
        _check_contents(copy)
    else:
        for table in ("settings", "parts", "words")[: version + 1]:
            copy.execute(f"SELECT * FROM {table} LIMIT 0")
    return copy


def _check_contents(copy: sqlite3.Connection) -> None:
    """SQLite's own check does not notice a bad byte inside a value or a column's name."""
    schema = "SELECT sql FROM sqlite_master"
    with closing(in_memory()) as empty:
        if not set(empty.execute(schema)) <= set(copy.execute(schema)):
            raise Unusable("damaged")
    for table in ("settings", "groups", "people"):
        columns = [kind for _, _, kind, *_ in copy.execute(f"PRAGMA table_info({table})")]
        for row in copy.execute(f"SELECT * FROM {table}"):
            if [type(value) for value in row] != [str if k == "TEXT" else int for k in columns]:
                raise Unusable("damaged")
    group, groups = (
        setting(copy, "group"),
        [id_ for (id_,) in copy.execute("SELECT id FROM groups")],
    )
    if group not in (groups or [None]):
        raise Unusable("damaged")
    for table in ("lists", "tables", "sittings"):
        rows = copy.execute(
            f"SELECT *, CAST(json AS TEXT), json_valid(CAST(json AS TEXT)) FROM {table}"
        )
        if not all(is_valid for *_, is_valid in rows):
            raise Unusable("damaged")


def _has_bytes(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0
