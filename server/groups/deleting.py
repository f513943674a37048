"""What the host deletes leaves the disk at once. It is kept in memory, so that it can be undone."""

from dataclasses import dataclass
from itertools import count
from typing import Any, Literal

from msgspec import Struct

from kems.engine.party.group import Person
from kems.server.store.schema import free_name
from kems.server.store.store import Store

Kind = Literal["list", "person", "merge", "evening", "group"]
Rows = list[tuple[str, tuple[Any, ...]]]
"""Each row, after the name of its SQL table."""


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
    added_lines: tuple[tuple[str, str], ...] = ()
    """The result and the person of each line that a merge made."""


class Wastebasket:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._held: dict[int, _Deletion] = {}
        self._numbers = count(1)

    def shown(self, group: str) -> tuple[DeletionView, ...]:
        """The latest first."""
        held = reversed(self._held.values())
        return tuple(each.view for each in held if each.group in (None, group))

    def delete_list(self, name: str) -> None:
        self._hold("list", name, None, self._take("lists", "name = ?", name))
        self._store.erase_traces()

    def delete_person(self, group: str, person: Person) -> None:
        rows = self._take("lines", "person = ?", person.id) + self._take(
            "people", "id = ?", person.id
        )
        alone = "group_id = ? AND NOT EXISTS (SELECT 1 FROM lines WHERE result = results.id)"
        self._hold("person", person.name, group, rows + self._take("results", alone, group))
        self._store.erase_traces([person.name])

    def delete_evening(self, group: str, evening: int) -> bool:
        """False if it has no results."""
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
        self._store.erase_traces([row[2] for _, row in people])

    def merge(self, group: str, person: Person, into: Person) -> None:
        """A match that both were in counts once, as won if either won it."""
        store = self._store
        own = self._take("lines", "person = ?", person.id)
        shared = [
            ("lines", row)
            for _, (result, *_) in own
            for row in store.rows(
                "SELECT * FROM lines WHERE result = ? AND person = ?", result, into.id
            )
        ]
        summed = ", ".join(
            f"{n} = {n} + excluded.{n}" for n in ("right_calls", "wrong_calls", "caught", "guesses")
        )
        for _, (result, _, *figures) in own:
            store.change(
                f"INSERT INTO lines VALUES (?, ?{', ?' * len(figures)}) ON CONFLICT DO UPDATE SET "
                f"played = max(played, excluded.played), wins = max(wins, excluded.wins), {summed}",
                *(result, into.id, *figures),
            )
        rows = own + shared + self._take("people", "id = ?", person.id)
        rows += [
            ("people", row) for row in store.rows("SELECT * FROM people WHERE id = ?", into.id)
        ]
        devices = " ".join(dict.fromkeys((*person.devices, *into.devices)))
        store.change("UPDATE people SET devices = ? WHERE id = ?", devices, into.id)
        added = tuple((row[0], into.id) for _, row in own)
        view = DeletionView(next(self._numbers), "merge", person.name)
        self._held[view.id] = _Deletion(view, group, rows, added)

    def undo(self, number: int, group: str) -> bool:
        if all(view.id != number for view in self.shown(group)):
            return False
        deletion = self._held.pop(number)
        for line in deletion.added_lines:
            self._store.change("DELETE FROM lines WHERE result = ? AND person = ?", *line)
        for table, row in deletion.rows:
            if table == "lists":  # Another list may have been given its name since.
                taken = {name.casefold() for (name,) in self._store.rows("SELECT name FROM lists")}
                row = (free_name(row[0], lambda name: name.casefold() in taken), row[1])  # noqa: B023
            self._store.put(table, *row)
        return True

    def _take_results(self, where: str, *values: object) -> Rows:
        lines = self._take("lines", f"result IN (SELECT id FROM results WHERE {where})", *values)
        return lines + self._take("results", where, *values)

    def _take(self, table: str, where: str, *values: object) -> Rows:
        rows = self._store.rows(f"SELECT * FROM {table} WHERE {where}", *values)
        self._store.change(f"DELETE FROM {table} WHERE {where}", *values)
        return [(table, row) for row in rows]

    def _hold(
        self, kind: Kind, name: str, group: str | None, rows: Rows, began_s: float | None = None
    ) -> None:
        view = DeletionView(next(self._numbers), kind, name, began_s)
        self._held[view.id] = _Deletion(view, group, rows)
