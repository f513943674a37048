"""What the host can tell all the tables to do. The asker's power has already been checked."""

from dataclasses import replace
from itertools import islice

from kems.engine.chance import chance
from kems.engine.crowd import sizes, tournament
from kems.engine.crowd.seating import FEWEST_SEATS
from kems.engine.crowd.tournament import Tournament
from kems.engine.game import PlayOn, Refusal, Start, Step, Stop
from kems.engine.party import actions as do
from kems.engine.party.group import PersonId
from kems.server.crowd import bots, places
from kems.server.crowd.rounds import Rounds, end_match
from kems.server.crowd.seats import Seats, presence_at
from kems.server.tables.messages import refused
from kems.server.tables.screens import Screen
from kems.server.tables.table import Table


class Orders:
    def __init__(self, seats: Seats, rounds: Rounds) -> None:
        self._seats, self._rounds = seats, rounds

    def carry_out(self, table: Table, screen: Screen, action: object) -> Refusal | None:
        seats, hall = self._seats, self._seats.hall.sitting
        is_free = not (self.is_anybody_playing() or hall.in_tournament)
        match action:
            case do.PlayFinal() if table is not seats.hall or places.is_hall(seats):
                is_host = screen.caller.key == "host" and not table.house.practice_for
                return self._play_the_crowds_final() if is_host else refused("not_allowed")
            case do.PlayFinal() if is_free:
                return self._play_a_final_at_one_table()
            case do.Split() if not hall.in_tournament and len(seats.playing()) >= FEWEST_SEATS:
                self.split()
            case do.HoldTournament(minutes, fixed_pairs) if not hall.in_tournament:
                if minutes not in tournament.MINUTES:
                    return refused("malformed")
                return self._hold(tournament.plan(minutes, fixed_pairs))
            case do.Move(person, number):
                return self._move(person, number)
            case do.StartAll() if not hall.all_paused:
                return self._start_all()
            case do.PauseAll(on) if seats.in_use():
                self._pause_all(on)
            case do.EndAll():
                self._end_all()
            case do.Gather() if places.is_hall(seats):
                self._end_all()
                hall.tournament = None
                self.gather()
            case _:
                return refused("not_now")
        return None

    def is_anybody_playing(self) -> bool:
        return any(table.sitting.in_match for table in (self._seats.hall, *self._seats.in_use()))

    def split(self) -> None:
        """The first split keeps those together who came together. A later one mixes everybody."""
        seats, people = self._seats, self._in_their_pairs()
        if in_use := seats.in_use():
            chance(in_use[0].sitting.seed, "mix").shuffle(people)
        self._clear_the_hall()
        queue = iter(people)
        groups = [list(islice(queue, size)) for size in places.table_sizes(seats.hall, len(people))]
        for table in seats.seat([group for group in groups if group]):
            bots.fill_seats(table)

    def gather(self) -> None:
        self._seats.hall.sitting.all_paused = False
        self._seats.seat([])

    def seat_latecomers(self, people: list[PersonId]) -> None:
        """Four or more get tables of their own. Fewer join a table, which may then divide."""
        if len(people) >= FEWEST_SEATS:
            self._divide(people)
            return
        for person in people:
            tables = self._seats.in_use()
            with_room = [t for t in tables if len(t.sitting.party.people) < sizes.MOST_AT_A_TABLE]
            if with_room:
                table = min(with_room, key=_unfitness_for_a_latecomer)
                self._seats.move(person, self._seats.hall, table)
                there = table.sitting.party.people
                if not table.sitting.in_match and len(places.table_sizes(table, len(there))) > 1:
                    self._divide(there, table)

    def _divide(self, people: list[PersonId], first_table: Table | None = None) -> None:
        seats, queue = self._seats, iter(people)
        groups = [list(islice(queue, size)) for size in places.table_sizes(seats.hall, len(people))]
        tables = [first_table] if first_table else []
        tables += seats.free_tables(len(groups) - len(tables), seats.in_use())
        seats.reseat(dict(zip(tables, groups, strict=True)))
        for table in tables:
            bots.fill_seats(table)

    def share_settings(self, table: Table) -> None:
        """Give a table that is between matches the hall's settings and word list."""
        game, hall = table.sitting.party.game, self._seats.hall.sitting
        state = table.game.crowds.follow_hall(table.state, hall.states[game])
        if state != table.state or table.sitting.party.bot_level != hall.party.bot_level:
            table.sitting.party = replace(table.sitting.party, bot_level=hall.party.bot_level)
            table.advance()
            states = {game: state}
            table.house.library.hand_over(states)
            table.commit(Step(states[game]))

    def _in_their_pairs(self) -> list[PersonId]:
        """Everyone who is to play, with partners next to each other if the game has pairs."""
        playing, in_order = self._seats.playing(), []
        for table in (*self._seats.in_use(), self._seats.hall):
            pairs = table.game.crowds.tournaments
            wished = map(
                table.sitting.party.player, pairs.wished_pairs(table.state) if pairs else ()
            )
            in_order += [player.person for player in wished if player and player.person]
        return [person for person in dict.fromkeys((*in_order, *playing)) if person in playing]

    def _clear_the_hall(self) -> None:
        """Whoever has started a match cannot hold up the host: it is ended where it stands."""
        hall = self._seats.hall
        for table in (hall, *self._seats.in_use()):
            end_match(table)
        hall.play_for_host(Stop())
        hall.sitting.party = replace(hall.sitting.party, podium=False)
        hall.sitting.all_paused, hall.check = False, None

    def _hold(self, planned: Tournament) -> Refusal | None:
        people = self._in_their_pairs()
        if self._seats.hall.game.crowds.tournaments is None:
            return refused("not_now")
        if len(people) < FEWEST_SEATS:
            return refused("too_few_people")
        self._clear_the_hall()
        self._rounds.begin(planned, people)
        return None

    def _play_the_crowds_final(self) -> Refusal | None:
        hall = self._seats.hall.sitting
        if hall.tournament and hall.in_tournament:
            hall.tournament = replace(hall.tournament, rounds_planned=len(hall.tournament.rounds))
            return None
        return refused("not_now") if self.is_anybody_playing() else self._hold(Tournament())

    def _play_a_final_at_one_table(self) -> Refusal | None:
        table = self._seats.hall
        here = [person for person, is_present in presence_at(table).items() if is_present]
        if table.game.crowds.tournaments is None:
            return refused("not_now")
        if len(here) < FEWEST_SEATS:
            return refused("too_few_people")
        finalists = (person for pair in self._rounds.finalists(here) for person in pair)
        players = tuple(p.id for p in map(table.sitting.party.player_for, finalists) if p)
        table.commit(table.game.crowds.tournaments.begin_final(table.state, players))
        return None

    def _move(self, person: PersonId, number: int) -> Refusal | None:
        source, sides = self._seats.table_of(person), self._seats.sides()
        target = sides[number - 1] if 1 <= number <= len(sides) else None
        if source is None or person not in self._seats.everyone():
            return refused("not_now")
        if target is None or target is source or target not in self._seats.in_use():
            return refused("not_now")
        if len(target.sitting.party.people) >= sizes.MOST_AT_A_TABLE:
            return Refusal("table_full")
        if self._seats.hall.sitting.in_tournament:
            if not self._rounds.may_change_seats():
                return refused("only_before_a_round")
            self._rounds.move(person, source, target)
            return None
        self._seats.move(person, source, target)
        bots.give_up_a_seat(target, person)
        for table in {source, target}.intersection(self._seats.in_use()):
            bots.send_spare_ones_away(table)
            bots.fill_seats(table)
        return None

    def _start_all(self) -> Refusal | None:
        held = self._seats.hall.sitting.tournament
        if held and held.stage in ("seating", "break"):
            self._rounds.end_the_stage()
            return None
        idle = [table for table in self._seats.in_use() if not table.sitting.in_match]
        if self._seats.hall.sitting.in_tournament or not idle:
            return refused("not_now")
        refusals = []
        for table in idle:
            self.share_settings(table)
            bots.fill_seats(table)
            refusals.append(table.play_for_host(Start()))
        return refused("a_table_is_short") if any(refusals) else None

    def _pause_all(self, on: bool) -> None:
        """`Crowd` pauses the tables, and goes on doing so to those that reach a deal meanwhile."""
        self._seats.hall.sitting.all_paused = on
        self._seats.hall.save()
        for table in self._seats.in_use():
            if not on and table.state.pause and table.state.pause.reason == "host":
                table.play_for_host(PlayOn())

    def _end_all(self) -> None:
        hall = self._seats.hall.sitting
        hall.all_paused &= hall.in_tournament  # A tournament's clock must not start by itself.
        for table in self._seats.in_use():
            end_match(table)


def _unfitness_for_a_latecomer(table: Table) -> tuple[bool, bool, int]:
    """A table that is short of people needs them most, and then one with an odd seat.

    After that, a game of pairs fills one table until it divides. Otherwise the smallest is chosen.
    """
    people, has_pairs = len(table.sitting.party.people), table.game.crowds.tournaments is not None
    may_divide = has_pairs and not table.sitting.in_match
    return people >= FEWEST_SEATS, not (has_pairs and people % 2), -people if may_divide else people
