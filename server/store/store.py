"""Saved tables, word lists and settings, in one SQLite file. saves.py knows what the JSON means.

- The file always holds one moment: each write is a transaction, and takes along whatever earlier
  writes failed to store.
- A disk that fails never stops play. It shows in `saving` and `notices`.
- A file is written to only after a read-only look has found it sound and ours. Any other is moved
  aside as it is.
"""

import itertools
import os
import sqlite3
import time
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from urllib.parse import quote

from filelock import FileLock, Timeout

from kems.server.store.saves import FORMAT_VERSION, Parts, Unreadable, is_word_list, upgrade

FILE_NAME = "kems.sqlite3"
APPLICATION_ID = int.from_bytes(b"Kems")
LIBRARY = "library"
"""In place of a table's code, for the word lists that belong to the server."""
SIDE_FILES = ("-wal", "-shm", "-journal")
DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)

_ROWS = "code TEXT NOT NULL, name TEXT NOT NULL, json BLOB NOT NULL"
# Left open for the first write, so that a file's rows and its version change together.
SET_UP = f"""
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS parts ({_ROWS}, PRIMARY KEY (code, name));
CREATE TABLE IF NOT EXISTS words ({_ROWS}, PRIMARY KEY (code, name));
CREATE TABLE IF NOT EXISTS set_aside ({_ROWS}, format INTEGER NOT NULL, at TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS settings (name TEXT NOT NULL PRIMARY KEY, value TEXT NOT NULL);
DELETE FROM parts;
DELETE FROM words;
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
"""


class FolderInUse(Exception):
    """Another server holds the data folder."""


class _Unusable(Exception):
    """The file is damaged, newer or not ours. The message says which."""


@dataclass
class _Contents:
    tables: dict[str, Parts] = field(default_factory=dict)
    """By code. A table that has ended keeps its word lists."""
    settings: dict[str, str] = field(default_factory=dict)
    version: int = FORMAT_VERSION


@dataclass
class _Changes:
    parts: set[tuple[str, str]] = field(default_factory=set)
    settings: set[str] = field(default_factory=set)
    set_aside: list[tuple[str, str, bytes, int]] = field(default_factory=list)


class Store:
    def __init__(self, folder: Path) -> None:
        self.notices: list[str] = []
        self.saving = True
        self._path = folder.absolute() / FILE_NAME
        self._lock = FileLock(self._path.with_name("kems.lock"), mode=0o600, thread_local=False)
        self._connection: sqlite3.Connection | None = None
        self._claimed = False  # the folder is locked, and its file may be written to
        self._closed = False
        self._contents, self._unsaved = _Contents(), _Changes()
        try:
            self._claim()
            self._prepare_file()
        except (OSError, sqlite3.Error) as error:
            self._note_failure(error)
            with suppress(OSError, sqlite3.Error, _Unusable):
                self._take_in(_read(self._path))

    def load(self) -> dict[str, Parts]:
        """Every table's JSON in the current format, by table code and part name."""
        tables = self._contents.tables.items()
        return {code: dict(parts) for code, parts in tables if not all(map(is_word_list, parts))}

    def left_words(self) -> dict[str, Parts]:
        """The word lists of tables that have ended."""
        tables = [(code, parts) for code, parts in self._contents.tables.items() if code != LIBRARY]
        return {code: dict(parts) for code, parts in tables if all(map(is_word_list, parts))}

    def library(self) -> Parts:
        return dict(self._contents.tables.get(LIBRARY, {}))

    def save(self, code: str, parts: Mapping[str, bytes]) -> bool:
        """Store these parts of a table, leaving its others. False if the disk refused."""
        self._contents.tables.setdefault(code, {}).update(parts)
        self._unsaved.parts.update((code, name) for name in parts)
        return self._flush()

    def delete(self, code: str) -> None:
        """End a table, and keep its word lists."""
        self.forget(code, [name for name in self.load().get(code, ()) if not is_word_list(name)])

    def forget(self, code: str, names: Iterable[str]) -> None:
        for name in names:
            del self._contents.tables[code][name]
            self._unsaved.parts.add((code, name))
        self._flush()

    def set_aside(self, code: str, problem: Unreadable) -> None:
        """End a table, and keep a copy of it. Its sound word lists stay in use."""
        parts = self._contents.tables[code]
        self._keep_copy(code, parts, FORMAT_VERSION, problem)
        self.forget(code, [n for n in parts if n == problem.part or not is_word_list(n)])

    def setting(self, name: str) -> str | None:
        return self._contents.settings.get(name)

    def set_setting(self, name: str, value: str) -> None:
        self._contents.settings[name] = value
        self._unsaved.settings.add(name)
        self._flush()

    def retry(self) -> None:
        """A table that stands still would otherwise stay unsaved after the disk has recovered."""
        if not self.saving:
            self._flush()

    def close(self) -> None:
        if self._unsaved != _Changes():
            self._flush()
        self._closed = True
        if self._connection is not None:
            self._connection.close()
        self._lock.release()

    def _claim(self) -> None:
        """Lock the folder, and take in what is saved or clear away a file that cannot be used."""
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
        try:
            self._take_in(_read(self._path))
        except _Unusable as problem:
            self._notify(f"The saved games in {self._path} cannot be used: {problem}.")
            self._notify(f"That file is kept as {_move_aside(self._path)}. Starting afresh.")
        self._claimed = True

    def _take_in(self, found: _Contents) -> None:
        """What this server already holds wins: it may have played on without the folder."""
        self._contents.settings = found.settings | self._contents.settings
        for code, parts in found.tables.items():
            if code not in self._contents.tables:
                try:
                    self._contents.tables[code] = upgrade(parts, found.version)
                except Unreadable as problem:
                    self._contents.tables[code] = {}
                    self._keep_copy(code, parts, found.version, problem)

    def _keep_copy(self, code: str, parts: Parts, version: int, problem: Unreadable) -> None:
        self._unsaved.set_aside += [(code, name, json, version) for name, json in parts.items()]
        self._notify(
            f"What was saved for table {code} cannot be read ({problem}). "
            f"It is kept under set_aside in {self._path}."
        )

    def _prepare_file(self) -> None:
        """Make the file exist, privately, or raise if it is read-only."""
        self._path.touch(mode=0o600)
        self._path.open("r+b").close()
        with suppress(OSError):  # memory sticks have no permissions to set
            self._path.chmod(0o600)  # SQLite gives its side files the same

    def _connect(self) -> sqlite3.Connection:
        """Open the file and write it whole, which also upgrades it."""
        if not self._claimed:
            self._claim()
        self._prepare_file()
        tables, settings = self._contents.tables, self._contents.settings
        self._unsaved.parts.update((code, name) for code in tables for name in tables[code])
        self._unsaved.settings.update(settings)
        # No waiting for a busy file: every table's play would wait too.
        connection = sqlite3.connect(self._path, timeout=0, check_same_thread=False)
        try:
            connection.executescript(SET_UP)
            _write(connection, self._contents, self._unsaved)
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _flush(self) -> bool:
        if self._closed:
            return False
        try:
            if self._connection is None:
                self._connection = self._connect()
            else:
                _write(self._connection, self._contents, self._unsaved)
        except (OSError, sqlite3.Error, FolderInUse) as error:
            self._note_failure(error)
            return False
        if not self.saving:
            self._notify("Games are being saved again.")
        self._unsaved, self.saving = _Changes(), True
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


def _write(connection: sqlite3.Connection, contents: _Contents, changes: _Changes) -> None:
    with connection:
        for code, name in sorted(changes.parts):
            rows = "words" if is_word_list(name) else "parts"
            if (json := contents.tables[code].get(name)) is None:
                connection.execute(f"DELETE FROM {rows} WHERE code = ? AND name = ?", (code, name))
            else:
                upsert = "ON CONFLICT (code, name) DO UPDATE SET json = excluded.json"
                connection.execute(
                    f"INSERT INTO {rows} VALUES (?, ?, ?) {upsert}", (code, name, json)
                )
        for name in changes.settings:
            connection.execute(
                "REPLACE INTO settings VALUES (?, ?)", (name, contents.settings[name])
            )
        for row in changes.set_aside:
            connection.execute("INSERT INTO set_aside VALUES (?, ?, ?, ?, datetime())", row)


def _read(path: Path) -> _Contents:
    """What the file holds, without changing a byte of it or of its log."""
    has_log = _has_bytes(Path(f"{path}-wal"))
    if not _has_bytes(path):
        if has_log:
            raise _Unusable("it is damaged")
        return _Contents()
    # Plain read-only mode writes an index of the log, which a full or read-only disk refuses.
    uri = f"{file_uri(path)}?mode=ro"
    if not has_log:
        uri += "&immutable=1"
    elif Path(f"{path}-shm").exists():
        uri += "&readonly_shm=1"
    connection = sqlite3.connect(uri, uri=True)  # this reads nothing, so it can find no damage
    try:
        with closing(connection):
            return _checked_contents(connection)
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        # Text that is not UTF-8 is found by Python, and so has no code from SQLite.
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in DAMAGE_CODES:
            raise _Unusable("it is damaged") from error
        raise


def file_uri(path: PurePath) -> str:
    """SQLite refuses a URI with a host, so a network folder's server goes into the path."""
    quoted = quote(os.fsencode(path.as_posix()), "/:")
    return f"file://{quoted}" if quoted.startswith("/") else f"file:///{quoted}"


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
    contents.version = version
    for rows in ("parts", "words") if version > 1 else ("parts",):
        for code, name, json in connection.execute(
            f"SELECT code, name, CAST(json AS BLOB) FROM {rows}"
        ):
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
