"""One group's stored people and results. Standings are always summed from the results."""

from dataclasses import astuple, replace
from random import Random

from kems.engine.crowd import tournament
from kems.engine.game import MatchResult
from kems.engine.party.group import Group, Person, PersonId
from kems.engine.party.results import Line, Played, Standings, Totals, ranked, with_finalists_first
from kems.server.store.store import Store

# Otherwise a guest could fill the file by joining under one new name after another.
MOST_WITHOUT_RESULTS = 700
SUMS = "sum(played), sum(wins), sum(right_calls), sum(wrong_calls), sum(caught), sum(guesses)"
LINES = "results JOIN lines ON result = results.id"


class StoredGroup:
    def __init__(self, store: Store, group_id: str) -> None:
        self.store = store
        self.group = Group(group_id)
        self.tonight: Standings = []
        self._summed: dict[tuple[object, ...], Standings] = {}
        self._scores: dict[str, tuple[tuple[int, ...], ...]] = {}
        self._tournaments: dict[tuple[str, ...], tuple[Standings, dict[PersonId, int]]] = {}
        self.reload()

    @staticmethod
    def begin(store: Store, name: str, entropy: Random) -> "StoredGroup":
        """Create a new group in the store."""
        group = Group(entropy.randbytes(8).hex(), name)
        _save_group(store, group)
        return StoredGroup(store, group.id)

    @staticmethod
    def present(store: Store, entropy: Random) -> "StoredGroup":
        """The group that played last. At first start, creates a group with no name."""
        if group_id := store.setting("group"):
            return StoredGroup(store, group_id)
        stored_group = StoredGroup.begin(store, "", entropy)
        store.set_setting("group", stored_group.group.id)
        return stored_group

    def reload(self) -> None:
        """Call after other code has changed the group's rows in the store."""
        group_id, rows = self.group.id, self.store.rows
        [(_, name, evening, rule, leads, kept_out)] = rows(
            "SELECT * FROM groups WHERE id = ?", group_id
        )
        people = {
            id_: Person(id_, name, face, bool(fixed), tuple(devices.split()), arrival)
            for id_, _, name, face, fixed, devices, arrival in rows(
                "SELECT * FROM people WHERE group_id = ? ORDER BY arrival", group_id
            )
        }
        self.group = Group(
            group_id, name, evening, rule, bool(leads), tuple(kept_out.split()), people
        )
        self._results_changed()

    def update_group(self, group: Group) -> None:
        """Make this the group's current state, and store the people who have changed."""
        before, self.group = self.group, group
        _save_group(self.store, group)
        for person in group.people.values():
            if person is not before.people.get(person.id):
                details = (person.name, person.face, person.name_is_fixed, " ".join(person.devices))
                self.store.put("people", person.id, group.id, *details, person.arrival)
        idle = [person for person in group.people.values() if person.id not in group.with_results]
        if len(idle) > MOST_WITHOUT_RESULTS:
            oldest = min(idle, key=lambda person: person.arrival)
            self.store.change("DELETE FROM people WHERE id = ?", oldest.id)
            self.reload()
        elif group.evening != before.evening:
            self._results_changed()

    def record(
        self, result_id: str, game: str, result: MatchResult, lines: list[Line], now_s: float
    ) -> None:
        """Store a result. Storing it again corrects it, and keeps its evening and its time."""
        when = self.store.rows("SELECT evening, finished_s FROM results WHERE id = ?", result_id)
        self._erase(result_id)
        if lines := [line for line in lines if line.totals.person in self.group.people]:
            evening, finished_s = when[0] if when else (self.group.evening, now_s)
            match = (game, " ".join(map(str, result.scores)), result.is_final)
            self.store.put("results", result_id, self.group.id, evening, finished_s, *match)
        for line in lines:
            self.store.put("lines", result_id, *astuple(line.totals), line.side, line.quickest_ms)
        self._results_changed()

    def withdraw(self, result_id: str) -> None:
        self._erase(result_id)
        self._results_changed()

    def standings(self, where: str = "1", *values: object) -> Standings:
        """Standings over the results that meet an SQL condition, cached until a result changes."""
        if (where, *values) not in self._summed:
            sql = (
                f"SELECT person, {SUMS} FROM {LINES} WHERE group_id = ? AND {where} GROUP BY person"
            )
            rows = self.store.rows(sql, self.group.id, *values)
            totals = (Totals(*row) for row in rows if row[0] in self.group.people)
            self._summed[where, *values] = ranked(totals)
        return self._summed[where, *values]

    def of_evening(self, evening: int) -> Standings:
        standings = self.standings("evening = ?", evening)
        return with_finalists_first(standings, self._last_final("evening = ?", evening))

    def of_tournament(self, sittings: tuple[str, ...]) -> tuple[Standings, dict[PersonId, int]]:
        """The standings over those sittings' matches, and each person's points difference."""
        if sittings not in self._tournaments:
            # A result's id begins with its sitting's id.
            where = f"substr(id, 1, instr(id, '/') - 1) IN ({', '.join('?' * len(sittings))})"
            differences = tournament.differences(self._sides(where, *sittings))
            everyone = (totals for _, totals in self.standings(where, *sittings))
            standings = tournament.standings(everyone, differences)
            final = self._last_final(where, *sittings)
            self._tournaments[sittings] = with_finalists_first(standings, final), differences
        return self._tournaments[sittings]

    def scores_in(self, game: str) -> tuple[tuple[int, ...], ...]:
        """The different `scores` of all results in that game, cached until a result changes."""
        if game not in self._scores:
            sql = "SELECT DISTINCT scores FROM results WHERE group_id = ? AND game = ?"
            rows = self.store.rows(sql, self.group.id, game)
            self._scores[game] = tuple(tuple(map(int, scores.split())) for (scores,) in rows)
        return self._scores[game]

    def go_back_to(self, evening: int) -> None:
        """Make that evening the present one, and move the results of later evenings into it."""
        later = "group_id = ? AND evening > ?"
        self.store.change(
            f"UPDATE results SET evening = ? WHERE {later}", evening, self.group.id, evening
        )
        self.update_group(replace(self.group, evening=evening))

    def _last_final(self, where: str, *values: object) -> list[Played]:
        """The sides in the last final among the results that meet a condition."""
        finals = f"SELECT id FROM results WHERE group_id = ? AND is_final AND {where}"
        return self._sides(f"id = ({finals} ORDER BY finished_s DESC)", self.group.id, *values)

    def _sides(self, where: str, *values: object) -> list[Played]:
        sql = f"SELECT person, side, scores FROM {LINES} WHERE side NOT NULL AND {where}"
        rows = self.store.rows(sql, *values)
        return [Played(who, side, tuple(map(int, scores.split()))) for who, side, scores in rows]

    def _erase(self, result_id: str) -> None:
        self.store.change("DELETE FROM lines WHERE result = ?", result_id)
        self.store.change("DELETE FROM results WHERE id = ?", result_id)

    def _results_changed(self) -> None:
        group, rows = self.group, self.store.rows
        has_lines = "EXISTS (SELECT 1 FROM lines WHERE person = people.id)"
        found = rows(f"SELECT id FROM people WHERE group_id = ? AND {has_lines}", group.id)
        self.group = replace(group, with_results=frozenset(person for (person,) in found))
        self._summed.clear()
        self._scores.clear()
        self._tournaments.clear()
        self.tonight = self.of_evening(group.evening)
        earlier = "SELECT max(evening) FROM results WHERE group_id = ? AND evening < ?"
        self.last_evening: int | None = rows(earlier, group.id, group.evening)[0][0]
        """The number of the latest earlier evening that has results."""


def _save_group(store: Store, group: Group) -> None:
    rules = (group.name_rule, group.host_leads, " ".join(group.kept_out))
    store.put("groups", group.id, group.name, group.evening, *rules)
