"""All that is saved. It is read from a copy in memory, and each change also goes to the file.

- The file is always consistent, since each `flush` is one transaction.
- A failing disk never stops play. `saving` and `notices` report it, and the file is brought up to
  date when the disk works again.
- We never write to a file that we have not read. If one turns up later, it is merged in first.
"""

import secrets
import sqlite3
from collections.abc import Collection, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

from filelock import FileLock, Timeout

from kems.server.store import backups, files, schema
from kems.server.store.disk import Change, DataFile
from kems.server.store.files import FILE_NAME, NewerFile
from kems.server.store.folder import Found, read_folder
from kems.server.store.merging import merge_into
from kems.server.store.notices import Notice

DISK_ERRORS = (OSError, sqlite3.Error)


class FolderInUse(Exception):
    """Another server holds the data folder."""


class FolderIsAway(OSError):
    """The data folder has vanished, as a memory stick can."""


WHY_NOT_SAVED: dict[type, str] = {
    NewerFile: "newer_saves_there",
    FolderInUse: "another_saves_there",
    FolderIsAway: "folder_is_away",
}


class Store:
    def __init__(self, folder: Path | None) -> None:
        """With no folder, data is kept only in memory. Raises `FolderInUse` or `NewerFile`."""
        self.notices: list[Notice] = []
        self.saving = True
        self._folder = folder.absolute() if folder else None
        self._memory = schema.in_memory()
        self._file: DataFile | None = None
        self._lock: FileLock | None = None
        self._unflushed: list[Change] = []
        self._writer = secrets.token_hex(8)
        """A random id that we save in the file, to tell later if another server wrote there."""
        self._writers_read: set[str | None] = {self._writer}
        self._has_started = self._has_news = self._needs_backup = False
        self._has_saved = self._is_held = False
        self._marks_to_erase: frozenset[str] = frozenset()
        self._backup_thread = ThreadPoolExecutor(1)
        self._backup: Future[None] | None = None
        try:
            self._attach()
        except DISK_ERRORS as error:
            self._fail(error)
        except NewerFile:
            self._detach()
            raise
        self._has_started = True

    def rows(self, sql: str, *values: object) -> list[Any]:
        return self._memory.execute(sql, values).fetchall()

    def change(self, sql: str, *values: object, needs_backup: bool = True) -> None:
        """The change reaches the file at the next `flush`."""
        self._memory.execute(sql, values)
        self._needs_backup |= needs_backup
        if self._file:
            self._unflushed.append((sql, values))

    def put(self, table: str, *row: object, needs_backup: bool = True) -> None:
        self.change(schema.inserting(table, row), *row, needs_backup=needs_backup)

    def as_bytes(self) -> bytes:
        """A copy of everything, for another process to read."""
        image = bytearray(self._memory.serialize())
        # These header bytes turn off WAL mode, in which SQLite cannot open a copy in memory.
        image[18:20] = b"\1\1"
        return bytes(image)

    def setting(self, name: str) -> str | None:
        return schema.setting(self._memory, name)

    def set_setting(self, name: str, value: str) -> None:
        self.put("settings", name, value)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """Whatever is flushed inside this block reaches the file in one transaction, at its end."""
        was_held, self._is_held = self._is_held, True
        try:
            yield
        finally:
            self._is_held = was_held
            self.flush()

    def flush(self) -> None:
        if self._is_held:
            return
        changes, self._unflushed = self._unflushed, []
        if self._file and changes:
            try:
                self._file.write(changes)
            except DISK_ERRORS as error:
                self._fail(error)

    def rewrite(self) -> None:
        """Write the file anew, since deleted rows linger in its unused pages."""
        self._unflushed = []
        self._memory.execute("VACUUM")
        try:
            if self._file:
                self._file.replace_with(self._memory)
        except DISK_ERRORS as error:
            self._fail(error)

    def erase_traces(self, marks: Collection[str] = ()) -> None:
        """Remove every trace of what was just deleted from the file and the backups.

        Unreadable data that was set aside is removed too, if it contains one of `marks`.
        """
        self.set_setting("backup_series", secrets.token_hex(4))
        for mark in marks:
            self.change("DELETE FROM set_aside WHERE instr(json, CAST(? AS BLOB))", mark)
        self._marks_to_erase |= set(marks)
        self.rewrite()
        if self._file:
            self._back_up("running")

    def look_after(self) -> bool:
        """Call every few seconds. True if saved data has turned up and been merged into ours."""
        self._catch_up()
        is_idle = self._backup is None or self._backup.done()
        if self._file and self._needs_backup and is_idle:
            self._back_up("running")
        has_news, self._has_news = self._has_news, False
        return has_news

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        """Make no backup after an error, or repeated failed starts would replace the good ones."""
        self.close(back_up=error is None)

    def close(self, back_up: bool = True) -> None:
        self._catch_up()
        if self._file and back_up:
            self._back_up("stop")
        self._backup_thread.shutdown()
        self._detach()
        self._folder = None

    def _catch_up(self) -> None:
        self.flush()
        try:
            if self._file:
                self._file.check()
        except DISK_ERRORS as error:
            self._fail(error)
        try:
            if self._file is None:
                self._attach()
        except (*DISK_ERRORS, FolderInUse, NewerFile) as error:
            self._fail(error)

    def _attach(self) -> None:
        """Read any data in the folder that we lack, and then open its file for our writes."""
        if self._folder is None:
            return
        path, found = self._folder / FILE_NAME, Found()
        try:
            self._lock_folder(self._folder)
        finally:  # A folder that cannot be locked, such as a read-only one, can still be read.
            if files.last_writer(path) not in self._writers_read:
                found = self._read(self._folder)
        if found.is_unusable:
            self._notify(Notice("kept_as", files.move_aside(path)))
        if found.before_upgrade:
            backups.write(self._folder, found.before_upgrade, "upgrade")
        self._file = DataFile(path)
        self.set_setting("writer", self._writer)
        is_alike = found.is_the_file and not self._has_started
        self._file.begin(None if is_alike else self._memory)
        self._file.write(self._unflushed)
        for each in found.taken_in:
            files.remove(each)
        if not self.saving:
            self._notify(Notice("saving_again"))
        self._unflushed, self.saving, self._has_saved = [], True, True

    def _lock_folder(self, folder: Path) -> None:
        # An empty folder may be the mount point of a memory stick that was pulled out. A file
        # written there would be hidden, and go stale, once the stick is back.
        if self._has_saved and not any(folder.iterdir()):
            raise FolderIsAway
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._lock = FileLock(folder / "kems.lock", mode=0o600, thread_local=False)
        try:
            self._lock.acquire(timeout=0)
        except Timeout:
            raise FolderInUse from None

    def _read(self, folder: Path) -> Found:
        found = read_folder(folder)
        writer = schema.setting(found.database, "writer") if found.database else None
        if found.database is None or writer not in self._writers_read:
            for notice in found.notices:
                self._notify(notice)
        if found.database and writer not in self._writers_read:
            if self._has_started:
                merge_into(self._memory, found.database, keep_their_links=True)
                self._has_news = True
                self._notify(Notice("folder_is_back", folder))
            else:
                self._memory = found.database
            self._writers_read |= {writer} - {None}
        return found

    def _back_up(self, kind: backups.Kind) -> None:
        def write(folder: Path, snapshot: sqlite3.Connection, marks: frozenset[str]) -> None:
            try:
                backups.write(folder, snapshot, kind)
                for path in files.remove_damaged_with(folder, marks):
                    self._notify(Notice("erased", path))
            except DISK_ERRORS as error:
                self._needs_backup = True
                self._notify(Notice("backup_failed", folder, _cause(error)))

        assert self._folder
        self._needs_backup, snapshot = False, schema.in_memory(self._memory)
        self._backup = self._backup_thread.submit(
            write, self._folder, snapshot, self._marks_to_erase
        )

    def _fail(self, error: Exception) -> None:
        self._detach()
        if self.saving:
            code = WHY_NOT_SAVED.get(type(error), "disk_fails")
            self._notify(Notice(code, self._folder, _cause(error)))
        self.saving = False

    def _detach(self) -> None:
        file, self._file, self._unflushed = self._file, None, []
        with suppress(*DISK_ERRORS):
            if file:
                file.close()
        with suppress(OSError):
            if self._lock:
                self._lock.release()

    def _notify(self, notice: Notice) -> None:
        if notice not in self.notices:
            self.notices.append(notice)


def _cause(error: Exception) -> str:
    return str(error.strerror if isinstance(error, OSError) else error)
