"""The open data file. Writes go to SQLite's write-ahead log, and a thread syncs them to disk.

A write to the log never waits for the disk, and survives if the process is killed. It survives a
power cut only after the thread's next checkpoint.

Once a checkpoint has copied the whole log, SQLite's next write would start the log over. That is
safe only if the writer waits for the disk, and ours does not. So the thread holds a read
transaction open during the checkpoint, which prevents the reuse, and then empties the log itself.
"""

import sqlite3
import threading
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from kems.server.store import files

SYNC_EVERY_S = 0.5

Change = tuple[str, tuple[object, ...]]
"""One SQL statement, and its values."""


class DataFile:
    def __init__(self, path: Path) -> None:
        path.touch(mode=0o600)
        path.open("r+b").close()  # SQLite itself would open a read-only file without complaint.
        with suppress(OSError):  # Memory sticks have no permissions to set.
            path.chmod(0o600)  # SQLite gives its side files the same permissions.
        self._path, self._identity = path, files.identity(path)
        self._writer = self._connect()
        self._lock, self._closing = threading.Lock(), threading.Event()
        self._writes = self._synced_writes = 0
        self._error: sqlite3.Error | None = None
        self._syncer = threading.Thread(target=self._keep_syncing, daemon=True)

    def begin(self, whole: sqlite3.Connection | None) -> None:
        """Start syncing. If `whole` is given, first replace the file with it in one transaction."""
        self._writer.execute("PRAGMA journal_mode = WAL")
        if whole:
            self.replace_with(whole)
        self._writer.executescript("PRAGMA synchronous = OFF; PRAGMA wal_autocheckpoint = 0")
        self._syncer.start()

    def write(self, changes: Iterable[Change]) -> None:
        """Write the changes in one transaction."""
        with self._lock, self._writer:
            self._writes += 1
            for change in changes:
                self._writer.execute(*change)

    def replace_with(self, whole: sqlite3.Connection) -> None:
        def give_up_if_busy(status: int, *_: int) -> None:
            if status in (
                sqlite3.SQLITE_BUSY,
                sqlite3.SQLITE_LOCKED,
            ):  # Python's `backup` would otherwise retry for ever.
                raise sqlite3.OperationalError("database is locked")

        with self._lock:
            self._writes += 1
            whole.backup(self._writer, progress=give_up_if_busy)

    def check(self) -> None:
        """Raises if what is written no longer reaches the file at the path."""
        if files.identity(self._path) != self._identity:
            raise sqlite3.OperationalError("the file has gone from its place")
        if self._error:
            raise self._error

    def close(self) -> None:
        self._closing.set()
        if self._syncer.is_alive():
            self._syncer.join()
        with suppress(sqlite3.Error):
            self._writer.execute("PRAGMA synchronous = FULL")  # Closing makes a last checkpoint.
        self._writer.close()

    def _connect(self) -> sqlite3.Connection:
        # The timeout is 0, because waiting for a busy file would stop play at every table.
        uri = f"{files.file_uri(self._path)}?mode=rw"
        connection = sqlite3.connect(uri, uri=True, timeout=0, check_same_thread=False)
        # On macOS a plain fsync does not flush the drive's cache.
        connection.execute("PRAGMA fullfsync = ON")
        return connection

    def _keep_syncing(self) -> None:
        while not self._closing.wait(SYNC_EVERY_S):
            if self._writes != self._synced_writes and files.identity(self._path) == self._identity:
                try:
                    self._sync()
                except sqlite3.Error as error:
                    self._error = error

    def _sync(self) -> None:
        with closing(self._connect()) as reader, closing(self._connect()) as syncer:
            syncer.execute("PRAGMA synchronous = FULL")
            with self._lock:
                writes = self._writes
                reader.execute("BEGIN")
                reader.execute("PRAGMA schema_version").fetchall()
            _, logged, copied = syncer.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
            with self._lock:
                reader.rollback()
                if writes == self._writes and logged == copied:
                    is_busy, *_ = syncer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
                    self._synced_writes = self._synced_writes if is_busy else writes
