"""Saved tables and settings, in one SQLite file. Knows nothing of what the JSON means.

- The file always holds one moment: each write is a transaction, and takes along whatever earlier
  writes failed to store.
- A disk that fails never stops play. It shows in `saving` and `notices`.
- A file is written to only after a read-only look has found it sound and ours. Any other is moved
  aside as it is.
"""

import itertools
import sqlite3
import time
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock, Timeout

FILE_NAME = "kems.sqlite3"
FORMAT_VERSION = 1
APPLICATION_ID = int.from_bytes(b"Kems")
SIDE_FILES = ("-wal", "-shm", "-journal")
DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)

SET_UP = f"""
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS parts (
    code TEXT NOT NULL, name TEXT NOT NULL, json BLOB NOT NULL, PRIMARY KEY (code, name)
);
CREATE TABLE IF NOT EXISTS settings (name TEXT NOT NULL PRIMARY KEY, value TEXT NOT NULL);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


class FolderInUse(Exception):
    """Another server holds the data folder."""


class _Unusable(Exception):
    """The file is damaged, newer or not ours. The message says which."""


@dataclass
class _Contents:
    tables: dict[str, dict[str, bytes]] = field(default_factory=dict)
    settings: dict[str, str] = field(default_factory=dict)


class Store:
    def __init__(self, folder: Path) -> None:
        self.notices: list[str] = []
        self.saving = True
        self._path = folder.absolute() / FILE_NAME
        self._lock = FileLock(self._path.with_name("kems.lock"), mode=0o600, thread_local=False)
        self._connection: sqlite3.Connection | None = None
        self._claimed = False  # the folder is locked, and its file may be written to
        self._closed = False
        self._rejection: str | None = None  # why the file has yet to be moved aside
        self._contents = _Contents()
        self._unsaved = _Contents()
        self._deleted: set[str] = set()
        try:
            self._contents = self._claim()
            # Nothing is written yet: the caller may still ask for the file to be set aside.
            self._prepare_file()
        except (OSError, sqlite3.Error) as error:
            self._note_failure(error)
            with suppress(OSError, sqlite3.Error, _Unusable):
                self._contents = _read(self._path)

    def load(self) -> dict[str, dict[str, bytes]]:
        """Every table's JSON, by table code and part name."""
        return {code: dict(parts) for code, parts in self._contents.tables.items()}

    def save(self, code: str, parts: Mapping[str, bytes]) -> bool:
        """Store these parts of a table, leaving its others. False if the disk refused."""
        for contents in (self._contents, self._unsaved):
            contents.tables.setdefault(code, {}).update(parts)
        return self._flush()

    def delete(self, code: str) -> None:
        for contents in (self._contents, self._unsaved):
            contents.tables.pop(code, None)
        self._deleted.add(code)
        self._flush()

    def setting(self, name: str) -> str | None:
        return self._contents.settings.get(name)

    def set_setting(self, name: str, value: str) -> None:
        for contents in (self._contents, self._unsaved):
            contents.settings[name] = value
        self._flush()

    def set_aside(self, reason: str) -> None:
        """Keep the file under another name and start empty. `reason` reads like "it is damaged"."""
        self._disconnect()
        self._claimed, self._rejection = False, reason
        self._contents, self._unsaved, self._deleted = _Contents(), _Contents(), set()
        self._flush()

    def close(self) -> None:
        if self._unsaved != _Contents() or self._deleted:
            self._flush()
        self._closed = True
        self._disconnect()
        self._lock.release()

    def _claim(self) -> _Contents:
        """Lock the folder, clear away a file that cannot be used, and return what is saved."""
        folder = self._path.parent
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self._lock.is_locked:
            try:
                self._lock.acquire(timeout=0)
            except Timeout:
                raise FolderInUse(
                    f"Another Kems server is using {folder}. "
                    "Stop it, or give this one another folder with --data."
                ) from None
        found = _Contents()
        if self._rejection is None:
            try:
                found = _read(self._path)
            except _Unusable as problem:
                self._rejection = str(problem)
        if self._rejection is not None:
            self._notify(f"The saved games in {self._path} cannot be used: {self._rejection}.")
            self._notify(f"That file is kept as {_move_aside(self._path)}. Starting afresh.")
            self._rejection = None
        self._claimed = True
        return found

    def _prepare_file(self) -> None:
        """Make the file exist, privately, or raise if it is read-only."""
        self._path.touch(mode=0o600)
        self._path.open("r+b").close()
        with suppress(OSError):  # memory sticks have no permissions to set
            self._path.chmod(0o600)  # SQLite gives its side files the same

    def _connect(self) -> sqlite3.Connection:
        if not self._claimed:
            self._claim()
            # Another server may have had the folder meanwhile, so our tables are written whole.
            self._unsaved.tables = self.load()
            self._deleted.update(self._unsaved.tables)
        self._prepare_file()
        # No waiting for a busy file: every table's play would wait too.
        connection = sqlite3.connect(self._path, timeout=0, check_same_thread=False)
        try:
            connection.executescript(SET_UP)
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def _flush(self) -> bool:
        if self._closed:
            return False
        try:
            self._connection = self._connection or self._connect()
            _write(self._connection, self._deleted, self._unsaved)
        except (OSError, sqlite3.Error, FolderInUse) as error:
            self._note_failure(error)
            return False
        self._unsaved, self._deleted = _Contents(), set()
        self.saving = True
        return True

    def _note_failure(self, error: Exception) -> None:
        if self.saving:
            cause = error.strerror if isinstance(error, OSError) else error
            self._notify(
                f"Games are not being saved in {self._path.parent} ({cause}). "
                "Play goes on, but a restart would lose it."
            )
        self.saving = False

    def _notify(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)


def _write(connection: sqlite3.Connection, deleted: set[str], changes: _Contents) -> None:
    rows = [(code, *part) for code, parts in changes.tables.items() for part in parts.items()]
    with connection:
        connection.executemany("DELETE FROM parts WHERE code = ?", [(code,) for code in deleted])
        connection.executemany(
            "INSERT INTO parts VALUES (?, ?, ?) "
            "ON CONFLICT (code, name) DO UPDATE SET json = excluded.json",
            rows,
        )
        connection.executemany("REPLACE INTO settings VALUES (?, ?)", changes.settings.items())


def _read(path: Path) -> _Contents:
    """What the file holds, without changing a byte of it or of its log."""
    has_log = _has_bytes(Path(f"{path}-wal"))
    if not _has_bytes(path):
        if has_log:
            raise _Unusable("it is damaged")
        return _Contents()
    # Plain read-only mode writes an index of the log, which a full or read-only disk refuses.
    uri = f"{path.as_uri()}?mode=ro"
    if not has_log:
        uri += "&immutable=1"
    elif Path(f"{path}-shm").exists():
        uri += "&readonly_shm=1"
    try:
        with closing(sqlite3.connect(uri, uri=True)) as connection:
            return _checked_contents(connection)
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        # Text that is not UTF-8 is found by Python, and so has no code from SQLite.
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in DAMAGE_CODES:
            raise _Unusable("it is damaged") from error
        raise


def _checked_contents(connection: sqlite3.Connection) -> _Contents:
    contents = _Contents()
    application, version, schema_changes = (
        connection.execute(f"PRAGMA {name}").fetchone()[0]
        for name in ("application_id", "user_version", "schema_version")
    )
    if application == version == schema_changes == 0:
        return contents  # a server was stopped while it made the file
    if application != APPLICATION_ID or version < 1:
        raise _Unusable("it was not written by Kems")
    if version > FORMAT_VERSION:
        raise _Unusable("it was written by a newer version of Kems")
    if connection.execute("PRAGMA integrity_check").fetchone()[0] != "ok":
        raise _Unusable("it is damaged")
    for code, name, json in connection.execute("SELECT code, name, CAST(json AS BLOB) FROM parts"):
        contents.tables.setdefault(code, {})[name] = json
    contents.settings.update(connection.execute("SELECT name, value FROM settings"))
    return contents


def _has_bytes(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _move_aside(path: Path) -> Path:
    day = time.strftime("%Y-%m-%d")
    names = (path.with_stem(f"set-aside-{day}-{number}") for number in itertools.count(1))
    target = next(name for name in names if not any(path.parent.glob(f"{name.name}*")))
    for suffix in ("", *SIDE_FILES):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{target}{suffix}")
    return target
