"""Upgrades the files of earlier releases to the current format.

Formats 1 and 2 kept each table as parts of JSON, with its people and standings inside. The steps
work on that plain JSON and never on today's classes, which may change.
"""

import sqlite3

import msgspec

from kems.server.store import old_games, schema
from kems.server.store.notices import Notice
from kems.server.store.old_tables import Json, OldTable, hashed
from kems.server.store.reading import Unreadable, parse
from kems.server.store.schema import FORMAT_VERSION, Rows

Parts = dict[str, bytes]

USED_WORDS = "codenames.used_words"
UNNAMED_LIST = {"nb": "Egne ord", "en": "My words"}
WRONG_SHAPE = (Unreadable, LookupError, TypeError, AttributeError, ValueError)


def upgraded(old: sqlite3.Connection, notices: list[Notice]) -> sqlite3.Connection:
    """The same file always gives the same ids. What cannot be read goes under set_aside."""
    version = schema.version_of(old)
    if version == FORMAT_VERSION:
        return old
    saved = _parts_by_code(old, version)
    group, upgrade = hashed(repr(saved)), _Upgrade(version, notices)
    rows: Rows = [("settings", row) for row in old.execute("SELECT * FROM settings")]
    rows += [("settings", ("writer", group)), ("settings", ("group", group))]
    if version > 1:
        rows += [("set_aside", row) for row in old.execute("SELECT * FROM set_aside")]
    new = schema.in_memory()
    for table, row in (*rows, *upgrade.rows(saved, group)):
        new.execute(schema.inserting(table, row), row)
    new.execute("UPDATE set_aside SET at = datetime() WHERE at = ''")
    return new


class _Upgrade:
    def __init__(self, version: int, notices: list[Notice]) -> None:
        self._version, self._notices = version, notices
        self._lists: dict[str, list[str]] = {}
        self._set_aside: Rows = []

    def rows(self, saved: dict[str, Parts], group: str) -> Rows:
        """Every saved table becomes a table of one evening, of one group."""
        for part, json in saved.pop("library", {}).items():
            if words := self._words("library", part, json):
                self._lists[part.removeprefix("list.")] = words
        ended = {code: saved.pop(code) for code in list(saved) if "table" not in saved[code]}
        used = [word for each in ended.items() for word in self._take_words(*each, settings={})]
        tables = filter(None, (self._read(code, parts) for code, parts in saved.items()))
        rows, kept_out = Rows(), []
        for place, table in enumerate(sorted(tables, key=lambda table: table.order)):
            if place == 0:
                table.states[USED_WORDS] = used + table.states[USED_WORDS]
            try:
                rows += table.rows(group, place)
                kept_out += table.kept_out()
            except WRONG_SHAPE as problem:
                self._put_aside(table.code, saved[table.code], problem)
        rows += [("lists", (n, msgspec.json.encode(words))) for n, words in self._lists.items()]
        rows.append(("groups", (group, "", 1, "free", False, " ".join(kept_out))))
        return rows + self._set_aside

    def _read(self, code: str, parts: Parts) -> OldTable | None:
        """The table's own words become a word list, even if the rest of it cannot be read."""
        try:
            states: Json = {
                name: parse(name, parts[name], Json) for name in parts if "." not in name
            }
            words = old_games.words_from_format_1(states) if self._version == 1 else parts
            settings = states.get("codenames", {}).get("settings", {})
            states[USED_WORDS] = self._take_words(code, words, settings)
            return OldTable(states.pop("table"), states)
        except WRONG_SHAPE as problem:
            self._take_words(code, parts, settings={})
            self._put_aside(code, parts, problem)
            return None

    def _take_words(self, code: str, parts: Parts, settings: Json) -> list[str]:
        """Return the table's used words, and save its own words as a list if they are in none.

        The name of that list is written into `settings`.
        """
        own, used = (
            self._words(code, name, parts.get(name, b"[]"))
            for name in ("codenames.own_words", USED_WORDS)
        )
        if own and settings.get("own_list") not in self._lists:
            stem = settings.get("own_list") or UNNAMED_LIST[settings.get("language", "en")]
            taken = set(map(str.casefold, self._lists))
            same = (name for name, words in self._lists.items() if words == own)
            name = next(same, None) or schema.free_name(stem, lambda n: n.casefold() in taken)
            self._lists[name], settings["own_list"] = own, name
        return used

    def _words(self, code: str, name: str, json: bytes) -> list[str]:
        try:
            return parse(name, json, list[str])
        except Unreadable as problem:
            self._put_aside(code, {name: json}, problem)
            return []

    def _put_aside(self, code: str, parts: Parts, problem: Exception) -> None:
        self._set_aside += [
            ("set_aside", (code, *part, self._version, "")) for part in parts.items()
        ]
        self._notices.append(Notice("table_set_aside", cause=str(problem), table=code))


def _parts_by_code(old: sqlite3.Connection, version: int) -> dict[str, Parts]:
    saved: dict[str, Parts] = {}
    for table in ("parts", "words")[:version]:
        for code, name, json in old.execute(f"SELECT code, name, CAST(json AS BLOB) FROM {table}"):
            saved.setdefault(code, {})[name] = json
    return saved
