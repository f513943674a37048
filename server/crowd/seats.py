"""Who sits at which table, and moving people and their screens between tables."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from kems.engine.crowd.seating import BOT
from kems.engine.party import joining, requests, roster
from kems.engine.party.group import PersonId
from kems.engine.party.roster import Party
from kems.server.tables.screens import Screen
from kems.server.tables.sitting import Sitting
from kems.server.tables.table import Table
from kems.server.tables.tables import Tables

GONE_AFTER_MS = 300_000
"""A phone in a pocket is away too. So someone is left out of a seating only after this long."""


class Seats:
    def __init__(self, tables: Tables, on_move: Callable[[str, Table], None]) -> None:
        """`on_move` is told of each connection that goes to another table."""
        self.tables, self._on_move = tables, on_move
        self.after_moving: Callable[[], object] = lambda: None
        """Called when people have moved, before any screen is sent its new view."""
        self._seen_ms: dict[PersonId, float] = {}

    @property
    def hall(self) -> Table:
        return self.tables.first

    def sides(self) -> list[Table]:
        """Every table but the first. A table's number is its place in this list, from 1."""
        return self.tables.real()[1:]

    def in_use(self) -> list[Table]:
        return [table for table in self.sides() if table.sitting.party.people]

    def table_of(self, person: PersonId) -> Table | None:
        return next((t for t in self.tables.real() if t.sitting.party.player_for(person)), None)

    def everyone(self) -> list[PersonId]:
        """Those who have a phone, in the order in which they came."""
        known = self.tables.house.stored_group.group.people
        players = (p for table in self.tables.real() for p in table.sitting.party.players)
        with_phones = dict.fromkeys(p.person for p in players if p.person and not p.phoneless)
        people = (known[person] for person in with_phones if person in known)
        return [each.id for each in sorted(people, key=lambda person: person.arrival)]

    def note_who_is_here(self) -> None:
        """A pause is a break for everyone, so nobody counts as away during one."""
        now_ms, seen = self.tables.house.steady_ms(), self._seen_ms
        is_paused = self.hall.sitting.all_paused
        self._seen_ms = {
            person: now_ms
            if is_present or (is_paused and seen.get(person, now_ms) > now_ms - GONE_AFTER_MS)
            else seen.get(person, now_ms)
            for table in self.tables.real()
            for person, is_present in presence_at(table).items()
        }

    def playing(self) -> list[PersonId]:
        """Everyone but those who seem to have gone home. If most seem to, they are only asleep."""
        self.note_who_is_here()
        gone_ms, everyone = self.tables.house.steady_ms() - GONE_AFTER_MS, self.everyone()
        here = [person for person in everyone if self._seen_ms[person] > gone_ms]
        return here if 2 * len(here) > len(everyone) else everyone

    def free_tables(self, count: int, taken: Collection[Table] = ()) -> list[Table]:
        """The first tables that are not `taken`. More are opened if need be."""
        while len(self.sides()) < count + len(taken):
            self.tables.open()
        return [table for table in self.sides() if table not in taken][:count]

    def seat(self, groups: Sequence[Sequence[PersonId]]) -> list[Table]:
        """Give each group a table, and send everybody else to the hall."""
        chosen = self.free_tables(len(groups))
        self.reseat(dict.fromkeys(self.in_use(), ()) | dict(zip(chosen, groups, strict=True)))
        return chosen

    def reseat(self, groups: Mapping[Table, Sequence[PersonId]]) -> None:
        """Give these tables new sittings with these people, and leave the other tables alone.

        Whoever loses a seat by it goes to the hall.
        """
        hall, seated = self.hall.sitting, {person for group in groups.values() for person in group}
        devices = {person: self._devices_of(person) for person in self.everyone()}
        unseated = {person for table in groups for person in table.sitting.party.people} - seated
        with self._changing(list(groups), has_new_sittings=True):
            for player in hall.party.players:
                if player.person in seated or (player.bot and seated):
                    hall.party = roster.remove(hall.party, player.id, None, ())
            for person in (person for person in devices if person in unseated):
                hall.party = _with_person(hall.party, person, devices[person], self.hall)
            if not seated and devices and (first := hall.party.player_for(next(iter(devices)))):
                hall.party = replace(hall.party, leader=first.id)  # As before the split.
            for table, group in groups.items():
                table.sitting = Sitting.after(hall, table.record.language, self.tables.entropy)
                table.sitting.played_s = self.tables.house.wall_s()
                for person in group:
                    table.sitting.party = (
                        joining.add_bot(table.snapshot()).party or table.sitting.party
                        if person == BOT
                        else _with_person(table.sitting.party, person, devices[person], table)
                    )

    def move(self, person: PersonId, source: Table, target: Table) -> None:
        """If the person has a seat at the target already, their phone takes that seat."""
        player, devices = source.sitting.party.player_for(person), self._devices_of(person, source)
        assert player
        with self._changing([source, target]):
            named = source.snapshot().named_in_match
            source.sitting.party = roster.remove(source.sitting.party, player.id, None, named)
            target.sitting.party = _with_person(target.sitting.party, person, devices, target)

    def hand_over_the_halls_match(self) -> None:
        """Version 1 had no hall, so a first table that it saved may be playing beside others."""
        self.hall.advance()
        table, hall = self.tables.open(), self.hall
        with self._changing([hall, table], has_new_sittings=True):
            table.sitting, hall.sitting = hall.sitting, self.tables.evening.sitting_after(hall)

    def tables_by_device(self) -> dict[str, Table]:
        """Where each phone with a seat outside the hall belongs. Any other belongs in the hall."""
        return {device: table for table in self.sides() for device in table.sitting.party.owners}

    def send_screens_to_their_tables(self) -> None:
        if self._moves():
            with self._changing([]):
                pass

    def _moves(self) -> list[tuple[Screen, Table, Table]]:
        """Each screen that is at the wrong table, with that table and the right one."""
        hall, by_device, featured = self.hall, self.tables_by_device(), self._featured()

        def right_table(screen: Screen, table: Table) -> Table:
            if not screen.table:
                return by_device.get(screen.device, hall)
            if screen.home != hall.record.code:
                return table
            # A screen that is locked out of the hall must not be let in at another table.
            may_watch = table is not hall or hall.snapshot().may(screen.caller, "see_table")
            return featured if featured and may_watch else hall

        screens = ((s, table) for table in self.tables.real() for s in table.screens.values())
        moves = ((screen, table, right_table(screen, table)) for screen, table in screens)
        return [
            (screen, source, target) for screen, source, target in moves if target is not source
        ]

    def _featured(self) -> Table | None:
        """While a tournament has only one table in play, as in its final, the room watches that."""
        tournament, in_use = self.hall.sitting.tournament, self.in_use()
        is_on = tournament and tournament.stage not in ("seating", "over")
        return in_use[0] if is_on and len(in_use) == 1 else None

    @contextmanager
    def _changing(self, tables: list[Table], has_new_sittings: bool = False) -> Iterator[None]:
        """The block changes these tables' parties. Screens then follow their people.

        Everything is saved in one transaction, so that a kill leaves nobody between two tables.
        """
        for table in self.tables.real():
            table.advance()
        with self.tables.store.all_or_nothing():
            yield
            moves = self._moves()
            for screen, source, target in moves:
                self._move_screen(screen, source, target)
            self.after_moving()
            changed = dict.fromkeys([*tables, *(table for _, *both in moves for table in both)])
            for table in (each for each in changed if each is not self.hall):
                self._take_effect(table, has_new_sittings and table in tables)
            # The hall comes last, since its big screen shows what the other tables have become.
            self.after_moving()
            self._take_effect(self.hall, has_new_sittings and self.hall in tables)

    def _take_effect(self, table: Table, has_a_new_sitting: bool) -> None:
        if has_a_new_sitting:
            table.set_sitting(table.sitting)
        else:
            table.reseat(must_save=True)
        self.tables.guard(table, table.tick)

    def _move_screen(self, screen: Screen, source: Table, target: Table) -> None:
        screen.caller = replace(screen.caller, key=self.tables.role_of(target, screen.key))
        why = source.sitting.party.lost_seats.get(screen.device)
        if why and target is self.hall and screen.device not in target.sitting.party.owners:
            lost_seats = target.sitting.party.lost_seats | {screen.device: why}
            target.sitting.party = replace(target.sitting.party, lost_seats=lost_seats)
        if why != "removed":
            target.record.door = requests.admit(target.record.door, screen.caller.browser)
        target.take_over(screen, source)
        self._on_move(screen.connection, target)

    def _devices_of(self, person: PersonId, table: Table | None = None) -> list[str]:
        party = (table or self.table_of(person) or self.hall).sitting.party
        player = party.player_for(person)
        return [device for device, owned in party.owners.items() if player and owned == player.id]


def presence_at(table: Table) -> dict[PersonId, bool]:
    """For each person at this table, whether their phone is present."""
    present = table.snapshot().present_players
    return {p.person: p.id in present for p in table.sitting.party.players if p.person}


def _with_person(party: Party, person: PersonId, devices: list[str], table: Table) -> Party:
    if player := party.player_for(person):
        party = roster.unseat(party, player.id, "given_away")
    else:
        party = roster.add(party, person, joined_ms=table.clock.now_ms)
        player = party.players[-1]
    for device in devices:
        party = roster.seat(party, device, player.id)
    return party
