"""The actions that reach beyond one table. The caller has already checked the asker's power."""

from collections.abc import Mapping
from dataclasses import replace

from kems.engine.game import PlayerId, Refusal
from kems.engine.party import actions as do
from kems.engine.party import decisions, names, roster
from kems.engine.party.group import PersonId
from kems.server import limits
from kems.server.crowd.crowd import Crowd
from kems.server.groups.stored_group import StoredGroup
from kems.server.laptop.addresses import host_path, join_path
from kems.server.tables.messages import Ask, refused
from kems.server.tables.screens import Screen
from kems.server.tables.table import Table
from kems.server.tables.tables import Tables

Players = set[tuple[str, PlayerId]]
"""Pairs of a sitting's id and a player in that sitting."""


class Hosting:
    def __init__(self, tables: Tables, crowd: Crowd) -> None:
        self._crowd = crowd
        self._tables, self._house, self._evening = tables, tables.house, tables.evening
        self._merged: dict[int, tuple[PersonId, Players]] = {}
        """For undoing each merge: who was merged into another, and which players they were."""

    def people_elsewhere(self, table: Table) -> Mapping[PersonId, bool]:
        return self._crowd.people_elsewhere(table)

    def objection(self, table: Table, screen: Screen, ask: Ask) -> Refusal | None:
        return self._crowd.objection(table, screen, ask)

    def carry_out(self, table: Table, screen: Screen, action: object) -> Refusal | str | None:
        """A returned string is the path of a page that the asker should open."""
        tables, house = self._tables, self._house
        if any(type(action) is kind for kind, _ in do.FOR_THE_CROWD.values()):
            return self._crowd.orders.carry_out(table, screen, action)
        match action:
            case do.OpenPractice():
                opened = tables.open_practice(table, screen)
                return opened if isinstance(opened, Refusal) else join_path(opened.record.code)
            case do.Lock(locked):
                first = tables.first
                first.advance()
                first.record.door = decisions.with_lock(first.snapshot(), locked)
                first.reseat(must_save=True)
            case do.NewLinks():
                tables.renew_links()
                return host_path(tables.first.record.code, tables.host_key)
            case do.UseList():
                return self.use_list(table, action)
            case do.ShowWifi(name, password):
                if max(len(name), len(password)) > limits.WIFI_CHARS:
                    return refused("too_large")
                house.show_wifi(action if name else None)
            case do.ChooseAddress(ip):
                if not house.addresses.choose(ip):
                    return refused("no_such_address")
                tables.store.set_setting("address", ip)
            case do.AnswerUnfinished() | do.StartAfresh() | do.NewEvening() | do.LastEvening():
                return self._change_evening(table, action)
            case do.NewGroup() | do.SwitchGroup() | do.DeleteGroup():
                return self._change_groups(action)
            case _:
                return self._change_history(action)
        return None

    def use_list(self, table: Table, order: do.UseList) -> Refusal | None:
        return table.house.library.put_to_use(table.sitting.states, order.name, order.use)

    def delete_list(self, name: str) -> None:
        if not isinstance(self._house.library.words(name), Refusal):
            self._house.wastebasket.delete_list(name)
            self._tables.reload()

    def _change_evening(self, table: Table, action: object) -> Refusal | None:
        last_evening = self._house.stored_group.last_evening
        match action:
            case do.AnswerUnfinished(go_on) if table.place.unfinished:
                for each in self._tables.real():
                    if go_on and each.unfinished:
                        self._evening.go_on_with_unfinished(each)
                    elif each.unfinished:
                        each.drop_unfinished()
            case do.StartAfresh():
                self._evening.begin_with_nobody()
            case do.NewEvening() if not any(each.sitting.in_match for each in self._tables.real()):
                self._evening.begin_with_the_same_people()
            case do.LastEvening() if last_evening is not None:
                self._evening.go_back_to(last_evening)
            case _:
                return refused("not_now")
        return None

    def _change_groups(self, action: object) -> Refusal | None:
        store, present = self._tables.store, self._house.stored_group.group.id
        groups = dict(store.rows("SELECT id, name FROM groups ORDER BY name"))
        match action:
            case do.NewGroup(typed_name):
                name = names.tidy(typed_name)
                if fault := names.fault_in(name):
                    return Refusal(fault)
                if names.likeness(name) in map(names.likeness, groups.values()):
                    return refused("group_name_taken")
                if len(groups) >= limits.GROUPS:
                    return refused("too_many_groups")
                self._switch_to(StoredGroup.begin(store, name, self._tables.entropy))
            case do.SwitchGroup(group) if group in groups:
                if group != present:
                    self._switch_to(StoredGroup(store, group))
            case do.DeleteGroup(group) if group in groups:
                if group == present:
                    other = next((each for each in groups if each != present), None)
                    self._switch_to(
                        StoredGroup(store, other)
                        if other
                        else StoredGroup.begin(store, "", self._tables.entropy)
                    )
                self._house.wastebasket.delete_group(group)
            case _:
                return refused("not_now")
        return None

    def _switch_to(self, stored_group: StoredGroup) -> None:
        self._evening.leave_group()
        self._evening.switch_to(stored_group)

    def _change_history(self, action: object) -> Refusal | None:
        group, basket = self._house.stored_group.group, self._house.wastebasket
        match action:
            case do.DeletePerson(person) if person in group.people:
                basket.delete_person(group.id, group.people[person])
            case do.MergePeople(person, into) if person != into and {person, into} <= set(
                group.people
            ):
                if not self._leave_one_at_each_table(person, into):
                    return refused("both_at_a_table")
                number = basket.merge(group.id, group.people[person], group.people[into])
                self._merged[number] = person, self._players_of(person)
                self._reassign_players(into, self._merged[number][1])
            case do.DeleteEvening(evening) if abs(evening) < limits.LARGEST_NUMBER:
                if not basket.delete_evening(group.id, evening):
                    return refused("not_now")
            case do.Undo(deletion):
                if not basket.undo(deletion, group):
                    return refused("not_now")
                if deletion in self._merged:
                    self._reassign_players(*self._merged.pop(deletion))
            case _:
                return refused("not_now")
        self._tables.reload()
        return None

    def _leave_one_at_each_table(self, *people: PersonId) -> bool:
        """Where both people are at one table, remove an absent one. False if both are present."""
        for table in self._tables.real():
            snapshot = table.snapshot()
            both = [player for player in snapshot.party.players if player.person in people]
            if len(both) == 2:
                absent = [player.id for player in both if player.id not in snapshot.present_players]
                if not absent:
                    return False
                table.sitting.party = roster.remove(
                    snapshot.party, absent[0], None, snapshot.named_in_match
                )
        return True

    def _players_of(self, person: PersonId) -> Players:
        sittings = [table.sitting for table in self._tables.real()]
        everyone = ((s.id, p) for s in sittings for p in (*s.party.players, *s.party.departed))
        return {(sitting, player.id) for sitting, player in everyone if player.person == person}

    def _reassign_players(self, person: PersonId, chosen: Players) -> None:
        for sitting in (table.sitting for table in self._tables.real()):
            players, departed = (
                tuple(
                    replace(p, person=person) if (sitting.id, p.id) in chosen else p for p in each
                )
                for each in (sitting.party.players, sitting.party.departed)
            )
            sitting.party = replace(sitting.party, players=players, departed=departed)
