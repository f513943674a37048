"""Keeping all the tables in step with the hall. orders.py has what the host can tell them."""

from collections.abc import Callable
from dataclasses import replace

from kems.engine.crowd import sizes
from kems.engine.game import Pause, Refusal
from kems.engine.party.group import PersonId
from kems.server.crowd import bots, places
from kems.server.crowd.orders import Orders
from kems.server.crowd.rounds import Rounds
from kems.server.crowd.seats import Seats, presence_at
from kems.server.tables.messages import Ask, refused
from kems.server.tables.reading_asks import PARTY
from kems.server.tables.screens import Screen
from kems.server.tables.table import Table
from kems.server.tables.tables import CHORES_MS, Tables

FOLLOW_EVERY_MS = 500.0
"""This is also how often the big screen can change, however much goes on at the tables."""
SET_FOR_ALL = ("choose_game", "configure", "use_list", "end_evening", "answer_unfinished")
NOT_IN_THE_HALL = ("add_bots", "add_player", "check_room")
NOT_IN_A_TOURNAMENT = ("start", "stop", "choose_game", "end_evening", "new_evening")


class Crowd:
    def __init__(self, tables: Tables, on_move: Callable[[str, Table], None]) -> None:
        self.seats = Seats(tables, on_move)
        self.seats.after_moving = self._tell_tables_their_places
        self._rounds, self._tables = Rounds(self.seats), tables
        self.orders = Orders(self.seats, self._rounds)
        self._due_ms = 0.0

    def tick(self) -> float:
        """Do whatever is due, and return the time at which to call this again."""
        if self._tables.house.steady_ms() >= self._due_ms:
            self.follow()
        return self._due_ms

    def follow(self) -> None:
        """Call after anything that may have changed who is where."""
        now_ms = self._tables.house.steady_ms()
        self._due_ms = now_ms + CHORES_MS
        with self._tables.surviving("Error in following the crowd"):
            self._keep_in_step()
            self.seats.send_screens_to_their_tables()
            for table in self._tell_tables_their_places():
                table.advance()
                table.send_views()
        is_needed = self.seats.hall.place.split or self.seats.hall.sitting.tournament
        if is_needed and any(table.screens for table in self._tables.real()):
            self._due_ms = now_ms + FOLLOW_EVERY_MS

    def objection(self, table: Table, screen: Screen, ask: Ask) -> Refusal | None:
        if table.house.practice_for:
            return None
        hall = self.seats.hall
        if hall.sitting.in_tournament and ask.name in NOT_IN_A_TOURNAMENT:
            return refused("not_now")
        if table is not hall:
            # Ending a match early would let a leader pick wins for the standings that all share.
            if ask.name in ("finish", "stop") and table.sitting.in_match and not screen.caller.key:
                return refused("not_allowed")
            return refused("set_for_all") if ask.name in SET_FOR_ALL else None
        is_play = ask.to != PARTY and ask.name != "configure"
        if ask.name == "start" and len(hall.sitting.party.people) > sizes.MOST_IN_ONE_LOBBY:
            return refused("too_many_for_one_table")
        if hall.place.is_hall and (is_play or ask.name in NOT_IN_THE_HALL):
            return refused("not_now")
        is_change = ask.name in ("choose_game", "end_evening")
        return refused("not_now") if is_change and self.orders.is_anybody_playing() else None

    def people_elsewhere(self, table: Table) -> dict[PersonId, bool]:
        others = [] if table.house.practice_for else self._tables.real()
        return {p: here for t in others if t is not table for p, here in presence_at(t).items()}

    def _keep_in_step(self) -> None:
        seats, hall = self.seats, self.seats.hall
        for table in seats.sides():
            # Everyone comes in through the hall, so its lock is the only way in.
            table.record.door = replace(table.record.door, locked=True)
        if any(table.sitting.in_match for table in self._tables.real()):
            for table in self._tables.real():
                if table.unfinished:
                    table.drop_unfinished()
        if hall.sitting.tournament and not (
            hall.sitting.in_tournament or hall.sitting.party.podium
        ):
            hall.sitting.tournament = None
        if seats.in_use():
            seats.note_who_is_here()
        self._rounds.follow()
        if not seats.in_use():
            return
        if hall.game.tempo(hall.state) != "lobby":
            seats.hand_over_the_halls_match()
        if hall.sitting.party.podium:
            self.orders.gather()
        elif self._has_the_game_changed():
            self.orders.split()
        self._seat_those_in_the_hall()
        for table in seats.in_use():
            self._keep_table_in_step(table)

    def _has_the_game_changed(self) -> bool:
        games = {table.sitting.party.game for table in (self.seats.hall, *self.seats.in_use())}
        return len(games) > 1 and not self.orders.is_anybody_playing()

    def _keep_table_in_step(self, table: Table) -> None:
        hall, snapshot = self.seats.hall.sitting, table.snapshot()
        if not snapshot.in_match:
            self.orders.share_settings(table)
            return
        # Outside a tournament, someone who is watching may want the empty seat.
        if hall.in_tournament or set(snapshot.present_players) <= set(snapshot.seated):
            bots.fill_seats(table)
        is_held = table.state.pause and table.state.pause.reason != "away"
        if hall.all_paused and table.game.pauses.allowed(table.state) and not is_held:
            table.play_for_host(Pause())

    def _seat_those_in_the_hall(self) -> None:
        """A latecomer goes to a table at once. In a tournament, `Rounds` sees to that."""
        seats, hall = self.seats, self.seats.hall
        for person in hall.sitting.party.people:
            # The host may have let a new phone be someone who has a seat at another table.
            if own := next((t for t in seats.in_use() if t.sitting.party.player_for(person)), None):
                seats.move(person, hall, own)
        if not hall.sitting.in_tournament:
            self.orders.seat_latecomers([p for p, is_here in presence_at(hall).items() if is_here])

    def _tell_tables_their_places(self) -> list[Table]:
        """Returns the tables whose place has changed."""
        changed = []
        is_crowd = bool(self.seats.in_use()) or len(self.seats.everyone()) > sizes.MOST_IN_ONE_LOBBY
        for table, place in places.places(self.seats, self._rounds.ends_ms).items():
            table.timeline.set_pace(in_a_crowd=is_crowd)
            if place != table.place:
                table.place = place
                changed.append(table)
        return changed
