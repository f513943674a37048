"""A table's rows in the store.

A sitting is saved as parts of JSON: `party`, one for each game, and one named GAME.FIELD for each
of a game's long lists of words. A group has the present sitting at each table, and the one before.
"""

from dataclasses import fields, replace
from typing import Any

import msgspec

from kems.engine.games import GAMES
from kems.server.groups.stored_group import StoredGroup
from kems.server.store.notices import Notice
from kems.server.store.reading import Unreadable, parse
from kems.server.store.schema import FORMAT_VERSION
from kems.server.store.store import Store
from kems.server.tables.record import Record
from kems.server.tables.sitting import Sitting
from kems.server.words.library import HANDED_OVER

_ONE_SITTING = "code = ? AND group_id = ? AND earlier = ?"


class Saver:
    """Writes only those parts of a table's present sitting that have changed."""

    def __init__(self) -> None:
        self._states: dict[str, Any] = {}
        self._party: dict[str, object] = {}

    def is_behind(self, sitting: Sitting) -> bool:
        return any(state is not self._states.get(name) for name, state in sitting.states.items())

    def save(
        self, stored_group: StoredGroup, record: Record, sitting: Sitting, earlier: bool = False
    ) -> None:
        store, changed = stored_group.store, self._changed_states(sitting)
        if (party := _fields_of(sitting, but="states")) != self._party:
            changed["party"] = self._party = party
        for name, part in changed.items():
            row = (record.code, stored_group.group.id, earlier, name, msgspec.json.encode(part))
            store.put("sittings", *row, needs_backup=False)
        json = msgspec.json.encode(record)
        store.change(
            "UPDATE tables SET json = ? WHERE code = ?", json, record.code, needs_backup=False
        )

    def _changed_states(self, sitting: Sitting) -> dict[str, object]:
        changed: dict[str, object] = {}
        for name, state in sitting.states.items():
            if state is not (saved := self._states.get(name)):
                changed[name] = rest = _fields_of(state)
                for field in GAMES[name].words.lists:
                    words = rest.pop(field)
                    if field != HANDED_OVER and words is not getattr(saved, field, None):
                        changed[f"{name}.{field}"] = words
        self._states = dict(sitting.states)
        return changed


def add_table(store: Store, record: Record) -> None:
    [(last,)] = store.rows("SELECT max(place) FROM tables")
    store.put("tables", record.code, (last or 0) + 1, msgspec.json.encode(record))


def delete_table(store: Store, code: str) -> None:
    for table in ("tables", "sittings"):
        store.change(f"DELETE FROM {table} WHERE code = ?", code)


def change_code(store: Store, old: str, new: str) -> None:
    for table in ("tables", "sittings"):
        store.change(f"UPDATE {table} SET code = ? WHERE code = ?", new, old)


def saved_records(store: Store) -> list[Record]:
    records = []
    for code, json in store.rows("SELECT code, CAST(json AS BLOB) FROM tables ORDER BY place"):
        try:
            records.append(parse("table", json, Record))
        except Unreadable as problem:
            _set_aside(store, code, {"table": json}, problem)
            store.change("DELETE FROM tables WHERE code = ?", code)
    return records


def saved_sitting(
    stored_group: StoredGroup, record: Record, earlier: bool = False
) -> Sitting | None:
    return _saved(stored_group.store, stored_group.group.id, record, earlier)


def _saved(store: Store, group: str, record: Record, earlier: bool) -> Sitting | None:
    """A sitting that cannot be read is moved to set_aside, and None is returned."""
    where = (record.code, group, earlier)
    sql = f"SELECT part, CAST(json AS BLOB) FROM sittings WHERE {_ONE_SITTING}"
    parts = dict(store.rows(sql, *where))
    try:
        return _read(parts, record) if parts else None
    except Unreadable as problem:
        _set_aside(store, record.code, parts, problem)
        store.change(f"DELETE FROM sittings WHERE {_ONE_SITTING}", *where)
        return None


def groups_with_a_match(store: Store, record: Record) -> set[str]:
    """The groups that left a match unfinished at this table, tonight or on their last evening."""
    sql = "SELECT DISTINCT group_id, earlier FROM sittings WHERE code = ?"
    saved = ((g, _saved(store, g, record, earlier)) for g, earlier in store.rows(sql, record.code))
    return {group for group, sitting in saved if sitting and sitting.is_unfinished}


def drop_earlier(stored_group: StoredGroup, code: str) -> None:
    stored_group.store.change(
        f"DELETE FROM sittings WHERE {_ONE_SITTING}", code, stored_group.group.id, True
    )


def _read(parts: dict[str, bytes], record: Record) -> Sitting:
    sitting = parse("party", parts.get("party", b""), Sitting)
    if sitting.party.game not in GAMES:
        raise Unreadable("party", f"no game is called {sitting.party.game!r}")
    for name, game in GAMES.items():
        if name in parts:
            state = parse(name, parts[name], game.types.state)
        else:
            state = game.create(f"{name}/{sitting.seed}", record.language, None)
        named = {field: f"{name}.{field}" for field in game.words.lists}
        lists = {f: parse(p, parts[p], tuple[str, ...]) for f, p in named.items() if p in parts}
        sitting.states[name] = replace(state, **lists)
    return sitting


def _set_aside(store: Store, code: str, parts: dict[str, bytes], problem: Unreadable) -> None:
    for part in parts.items():
        sql = "INSERT INTO set_aside VALUES (?, ?, ?, ?, datetime())"
        store.change(sql, code, *part, FORMAT_VERSION)
    store.notices.append(Notice("table_set_aside", cause=str(problem), table=code))


def _fields_of(value: Any, but: str = "") -> dict[str, object]:
    return {field.name: getattr(value, field.name) for field in fields(value) if field.name != but}
