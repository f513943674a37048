"""What the host deletes leaves the disk at once. It is kept in memory, so that it can be undone."""

import json
from dataclasses import dataclass
from itertools import count, takewhile
from typing import Any, Literal

from msgspec import Struct

from kems.engine.party.group import Group, Person
from kems.engine.party.names import likeness
from kems.server.store.disk import Change
from kems.server.store.schema import Rows, free_name
from kems.server.store.store import Store

Kind = Literal["list", "person", "merge", "evening", "group"]

_ADD_TO_LINE = """
INSERT INTO lines VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (result, person) DO UPDATE SET
    played = max(played, excluded.played),
    wins = max(wins, excluded.wins),
    right_calls = right_calls + excluded.right_calls,
    wrong_calls = wrong_calls + excluded.wrong_calls,
    caught = caught + excluded.caught,
    guesses = guesses + excluded.guesses
"""


class DeletionView(Struct, frozen=True):
    id: int
    kind: Kind
    name: str
    began_s: float | None = None
    """For an evening, which has no name."""


@dataclass(frozen=True)
class _Deletion:
    view: DeletionView
    group: str | None
    """The group that must be the present one for this to be undone."""
    rows: Rows
    first: tuple[Change, ...] = ()
    """The SQL statements that an undo must run before it puts `rows` back."""


class Wastebasket:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._held: dict[int, _Deletion] = {}
        self._numbers = count(1)

    def shown(self, group: str) -> tuple[DeletionView, ...]:
        """The deletions that can be undone now, the latest first.

        A merge moves results from one person to another, so the order matters. The group's later
        deletions must be undone before the merge, and its earlier ones only after the merge.
        """
        own = [each.view for each in reversed(self._held.values()) if each.group == group]
        since_a_merge = list(takewhile(lambda view: view.kind != "merge", own))
        others = [each.view for each in self._held.values() if each.group is None]
        return tuple(sorted((*(since_a_merge or own[:1]), *others), key=lambda view: -view.id))

    def delete_list(self, name: str) -> None:
        self._hold("list", name, None, self._take("lists", "name = ?", name))
        self._store.erase_traces()

    def delete_person(self, group: str, person: Person) -> None:
        rows = self._take("lines", "person = ?", person.id) + self._take(
            "people", "id = ?", person.id
        )
        alone = "group_id = ? AND NOT EXISTS (SELECT 1 FROM lines WHERE result = results.id)"
        self._hold("person", person.name, group, rows + self._take("results", alone, group))
        self._store.erase_traces(_marks_of(person.id, person.name))

    def delete_evening(self, group: str, evening: int) -> bool:
        """Returns False if the evening has no results."""
        rows = self._take_results("group_id = ? AND evening = ?", group, evening)
        if times_s := [row[3] for table, row in rows if table == "results"]:
            self._hold("evening", "", group, rows, min(times_s))
            self._store.erase_traces()
        return bool(rows)

    def delete_group(self, group: str) -> None:
        own, people = (
            self._take("groups", "id = ?", group),
            self._take("people", "group_id = ?", group),
        )
        rows = self._take_results("group_id = ?", group) + self._take(
            "sittings", "group_id = ?", group
        )
        self._hold("group", own[0][1][1], None, own + people + rows)
        self._store.erase_traces([mark for _, row in people for mark in _marks_of(row[0], row[2])])

    def merge(self, group: str, person: Person, into: Person) -> int:
        """Returns the number to give to `undo`. A match that both people were in counts once."""
        store, own = self._store, self._take("lines", "person = ?", person.id)
        rows, undoing = own + self._take("people", "id = ?", person.id), list[Change]()
        for _, (result, _, *figures) in own:
            line = ("result = ? AND person = ?", result, into.id)
            rows += self._read("lines", *line)
            undoing.append((f"DELETE FROM lines WHERE {line[0]}", line[1:]))
            store.change(_ADD_TO_LINE, result, into.id, *figures)
        devices = "UPDATE people SET devices = ? WHERE id = ?"
        store.change(devices, " ".join(dict.fromkeys((*person.devices, *into.devices))), into.id)
        undoing.append((devices, (" ".join(into.devices), into.id)))
        view = DeletionView(next(self._numbers), "merge", person.name)
        self._held[view.id] = _Deletion(view, group, rows, tuple(undoing))
        return view.id

    def undo(self, number: int, group: Group) -> bool:
        if all(view.id != number for view in self.shown(group.id)):
            return False
        deletion, store = self._held.pop(number), self._store
        for sql, values in deletion.first:
            store.change(sql, *values)
        for table, row in deletion.rows:
            store.put(table, *self._under_a_free_name(table, row))
        # The host may have gone back to an earlier evening since the deletion. Restored results
        # from later evenings then belong to that one.
        later = "group_id = ?1 AND evening > ?2"
        store.change(f"UPDATE results SET evening = ?2 WHERE {later}", group.id, group.evening)
        return True

    def _under_a_free_name(self, table: str, row: tuple[Any, ...]) -> tuple[Any, ...]:
        """Add a number to the row's name if that name has been taken since the deletion."""
        place = {"lists": 0, "groups": 1, "people": 2}.get(table)
        if place is None or not row[place]:
            return row
        where = ("group_id = ?", row[1]) if table == "people" else ("1",)
        taken = {likeness(other[place]) for _, other in self._read(table, *where)}
        name = free_name(row[place], lambda name: likeness(name) in taken)
        return (*row[:place], name, *row[place + 1 :])

    def _read(self, table: str, where: str, *values: object) -> Rows:
        rows = self._store.rows(f"SELECT * FROM {table} WHERE {where}", *values)
        return [(table, row) for row in rows]

    def _take_results(self, where: str, *values: object) -> Rows:
        lines = self._take("lines", f"result IN (SELECT id FROM results WHERE {where})", *values)
        return lines + self._take("results", where, *values)

    def _take(self, table: str, where: str, *values: object) -> Rows:
        rows = self._read(table, where, *values)
        self._store.change(f"DELETE FROM {table} WHERE {where}", *values)
        return rows

    def _hold(
        self, kind: Kind, name: str, group: str | None, rows: Rows, began_s: float | None = None
    ) -> None:
        view = DeletionView(next(self._numbers), kind, name, began_s)
        self._held[view.id] = _Deletion(view, group, rows)


def _marks_of(person_id: str, name: str) -> tuple[str, str]:
    """Texts that show that a file holds this person: the id, and the name as in formats 1 and 2."""
    return person_id, f'"name":{json.dumps(name, ensure_ascii=False)}'
