"""The SQL tables of the current format.

- `settings` has the host key, the present group, the last port, the address and tonight's Wi-Fi.
- `results` has a row for each finished match, and `lines` one for each person in it. A result with
  no game is one person's totals from format 2.
- `tables` has each table's `Record`, and `sittings` the parts of its `Sitting`s, as JSON.
- `set_aside` keeps the parts that could not be read.
"""

import sqlite3
from collections.abc import Callable
from itertools import count
from typing import Any

APPLICATION_ID = int.from_bytes(b"Kems")
FORMAT_VERSION = 3
TABLES = ("settings", "lists", "groups", "people", "results", "lines", "tables", "sittings")

Rows = list[tuple[str, tuple[Any, ...]]]
"""Pairs of an SQL table's name and a row for that table."""

SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
CREATE TABLE settings (name TEXT NOT NULL PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE lists (name TEXT NOT NULL PRIMARY KEY, json BLOB NOT NULL);
CREATE TABLE groups (
    id TEXT NOT NULL PRIMARY KEY, name TEXT NOT NULL, evening INTEGER NOT NULL,
    name_rule TEXT NOT NULL, host_leads INTEGER NOT NULL, kept_out TEXT NOT NULL
);
CREATE TABLE people (
    id TEXT NOT NULL PRIMARY KEY, group_id TEXT NOT NULL, name TEXT NOT NULL,
    face INTEGER NOT NULL, name_is_fixed INTEGER NOT NULL, devices TEXT NOT NULL,
    arrival INTEGER NOT NULL
);
CREATE TABLE results (
    id TEXT NOT NULL PRIMARY KEY, group_id TEXT NOT NULL, evening INTEGER NOT NULL,
    finished_s REAL NOT NULL, game TEXT NOT NULL, scores TEXT NOT NULL,
    is_final INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX results_by_evening ON results (group_id, evening);
CREATE TABLE lines (
    result TEXT NOT NULL, person TEXT NOT NULL, played INTEGER NOT NULL, wins INTEGER NOT NULL,
    right_calls INTEGER NOT NULL, wrong_calls INTEGER NOT NULL, caught INTEGER NOT NULL,
    guesses INTEGER NOT NULL, side INTEGER, quickest_ms INTEGER, PRIMARY KEY (result, person)
) WITHOUT ROWID;
CREATE INDEX lines_by_person ON lines (person);
CREATE TABLE tables (code TEXT NOT NULL PRIMARY KEY, place INTEGER NOT NULL, json BLOB NOT NULL);
CREATE TABLE sittings (
    code TEXT NOT NULL, group_id TEXT NOT NULL, earlier INTEGER NOT NULL, part TEXT NOT NULL,
    json BLOB NOT NULL, PRIMARY KEY (code, group_id, earlier, part)
);
CREATE TABLE set_aside (
    code TEXT NOT NULL, name TEXT NOT NULL, json BLOB NOT NULL, format INTEGER NOT NULL,
    at TEXT NOT NULL
);
"""


def in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """A copy of that database, or an empty one of the current format."""
    memory = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    if source:
        source.backup(memory)
    else:
        memory.executescript(SCHEMA)
    return memory


def version_of(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def setting(database: sqlite3.Connection, name: str) -> str | None:
    row = database.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
    return str(row[0]) if row else None


def inserting(table: str, row: tuple[object, ...], verb: str = "REPLACE") -> str:
    return f"{verb} INTO {table} VALUES ({', '.join('?' * len(row))})"


def free_name(stem: str, is_taken: Callable[[str], bool]) -> str:
    """Return `stem` if it is free, and otherwise the first free one of "stem 2", "stem 3" etc."""
    names = (f"{stem} {number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if not is_taken(name))
