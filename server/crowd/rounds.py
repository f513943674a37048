"""Taking a tournament through its stages. The tournament itself is saved with the hall."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from kems.engine.arbiter import table_clock
from kems.engine.chance import chance
from kems.engine.crowd import seating, tournament
from kems.engine.crowd.seating import BOT, Pair, Round
from kems.engine.crowd.tournament import Stage, Tournament
from kems.engine.game import Stop, Tournaments
from kems.engine.party.group import PersonId
from kems.server.crowd import bots
from kems.server.crowd.seats import Seats, presence_at
from kems.server.tables.table import Table

SAVE_EVERY_MS = 5_000
"""A kill gives a round back at most this much of its time."""
END_MAY_DRIFT_MS = 100


class Rounds:
    def __init__(self, seats: Seats) -> None:
        self._seats, self._house = seats, seats.tables.house
        self.ends_ms: float | None = None
        """When the present stage ends, on the steady clock. None while its time stands still."""
        self._followed_ms = self._saved_ms = self._house.steady_ms()

    @property
    def _tournament(self) -> Tournament:
        assert self._seats.hall.sitting.tournament
        return self._seats.hall.sitting.tournament

    @property
    def _game(self) -> Tournaments[Any]:
        assert self._seats.hall.game.crowds.tournaments
        return self._seats.hall.game.crowds.tournaments

    def begin(self, planned: Tournament, people: Sequence[PersonId]) -> None:
        """With fixed pairs, `people` are paired two by two."""
        self._seats.hall.sitting.tournament = replace(planned, entrants=tuple(people))
        self.end_the_stage()

    def follow(self) -> None:
        """Let time pass, keep the tables playable, and go on to the next stage when it is due."""
        hall, tables, now_ms = self._seats.hall, self._seats.in_use(), self._house.steady_ms()
        passed_ms, self._followed_ms = now_ms - self._followed_ms, now_ms
        if not self._is_running():
            self.ends_ms = None
            return
        # Time in which the computer slept does not count.
        if self.ends_ms is not None or self._tournament.stage_left_ms is None:
            is_awake = passed_ms < table_clock.SLEEP_MS
            hall.sitting.tournament = self._tournament.later_by(passed_ms if is_awake else 0)
        self._note_the_end()
        if self.may_change_seats():
            self._seat_latecomers()
            tables = self._seats.in_use()
        if self._tournament.stage in ("playing", "last_deal"):
            for table in tables:
                bots.stand_in_for_the_absent(table)
        if self._tournament.stage_left_ms == 0 or self._is_done_early(tables):
            self.end_the_stage()
        elif now_ms - self._saved_ms > SAVE_EVERY_MS:
            self._saved_ms = now_ms
            hall.save()

    def end_the_stage(self) -> None:
        tables, stage = self._seats.in_use(), self._tournament.stage
        with self._seats.tables.store.all_or_nothing():
            if stage == "seating":
                self._enter("playing")
                for table in tables:
                    table.direct(self._game.go)
            elif stage == "playing" and any(table.sitting.in_match for table in tables):
                self._enter("last_deal")
                for table in tables:
                    table.direct(self._game.time_is_up)
            elif stage != "break":
                self._enter("break")
                for table in tables:
                    end_match(table)
            elif self._tournament.in_final:
                self._show_the_podium()
            else:
                self._seat_the_next_round()
            self._seats.hall.save()

    def may_change_seats(self) -> bool:
        """Only before a round's deal, since a move in mid-round would leave someone watching."""
        return self._tournament.stage == "seating" and not self._tournament.in_final

    def move(self, person: PersonId, source: Table, target: Table) -> None:
        changes = {target: seating.with_one_more(_seats_at(target), person)}
        if source is not self._seats.hall:
            changes[source] = seating.without(_seats_at(source), person)
        self._change_seats(changes)

    def finalists(self, among: Sequence[PersonId]) -> tuple[Pair, Pair]:
        """By the tournament's standings if it has had any rounds, and otherwise by tonight's."""
        held, stored_group = self._seats.hall.sitting.tournament, self._house.stored_group
        has_rounds = held is not None and held.stage != "over" and bool(held.rounds)
        standings = stored_group.tonight
        if held and has_rounds:
            standings, _ = stored_group.of_tournament(held.sittings)
        ranks = {totals.person: rank for rank, totals in standings}
        # Those who are level on everything are parted by lot.
        lots = chance(self._seats.hall.sitting.seed, "finalists", len(ranks))
        in_order = sorted(
            lots.sample(among, len(among)), key=lambda p: ranks.get(p, len(ranks) + 1)
        )
        if held and has_rounds and held.fixed_pairs:
            return tournament.best_two_pairs(in_order, held.rounds[-1])
        return tournament.best_four(in_order)

    def _is_running(self) -> bool:
        """A tournament stands still while it is paused, and while nobody at all is there."""
        sitting, tables = self._seats.hall.sitting, self._seats.tables.real()
        if not sitting.in_tournament or sitting.all_paused:
            return False
        return any(any(presence_at(table).values()) for table in tables)

    def _is_done_early(self, tables: list[Table]) -> bool:
        playing = [table for table in tables if table.sitting.in_match]
        match self._tournament.stage:
            case "seating":
                return all(self._game.is_ready(table.state) for table in playing)
            case "playing":
                return not playing
            case "last_deal":  # A table at which nobody is present would never end its deal.
                return not any(any(presence_at(table).values()) for table in playing)
        return False

    def _enter(self, stage: Stage, **changes: Any) -> None:
        self._seats.hall.sitting.tournament = replace(self._tournament, **changes).at(stage)
        self._followed_ms = self._house.steady_ms()
        self._note_the_end()

    def _note_the_end(self) -> None:
        """The end is changed only when it has really moved, since every phone is told of it."""
        left_ms = self._tournament.stage_left_ms
        ends_ms = None if left_ms is None else self._followed_ms + left_ms
        if (
            ends_ms is None
            or self.ends_ms is None
            or abs(ends_ms - self.ends_ms) > END_MAY_DRIFT_MS
        ):
            self.ends_ms = ends_ms

    def _seat_the_next_round(self) -> None:
        before, here = self._tournament, self._seats.playing()
        entrants = tuple(dict.fromkeys((*before.entrants, *here)))
        people = [person for person in entrants if person in here]
        if not people:
            self._show_the_podium()
            return
        seats: Round
        if before.is_final_next:
            seats = (self.finalists(people),)
            self._enter("seating", in_final=True)
        else:
            seats = self._draw(people, before.rounds)
            self._enter("seating", entrants=entrants, rounds=(*before.rounds, seats))
        self._begin_matches(self._seats.seat([_people_in(pairs) for pairs in seats]))

    def _draw(self, people: Sequence[PersonId], earlier: Sequence[Round]) -> Round:
        lots = chance(self._seats.hall.sitting.seed, "round", len(self._tournament.sittings))
        return seating.next_round(people, earlier, self._tournament.fixed_pairs, lots)

    def _seat_latecomers(self) -> None:
        """Until the deal, they can still take a bot's seat, or fill a table of their own."""
        seats = self._seats
        waiting = [person for person, is_here in presence_at(seats.hall).items() if is_here]
        changes: dict[Table, list[PersonId]] = {}
        for table in seats.in_use():
            while waiting and BOT in (group := changes.get(table, _seats_at(table))):
                changes[table] = seating.with_one_more(group, waiting.pop(0))
        if len(waiting) >= seating.FEWEST_SEATS - 1:
            drawn = self._draw(waiting, self._tournament.rounds[:-1])
            tables = seats.free_tables(len(drawn), seats.in_use())
            changes |= dict(zip(tables, map(_people_in, drawn), strict=True))
        if changes:
            self._change_seats(changes)

    def _change_seats(self, changes: Mapping[Table, Sequence[PersonId]]) -> None:
        with self._seats.tables.store.all_or_nothing():
            self._seats.reseat(changes)
            self._begin_matches([table for table, group in changes.items() if group])
            held, in_use = self._tournament, self._seats.in_use()
            seats = tuple(tuple(seating.two_by_two(_seats_at(table))) for table in in_use)
            self._seats.hall.sitting.tournament = replace(held, rounds=(*held.rounds[:-1], seats))
            self._seats.hall.save()

    def _begin_matches(self, tables: list[Table]) -> None:
        held = self._tournament
        sittings = (*held.sittings, *(table.sitting.id for table in tables))
        self._seats.hall.sitting.tournament = replace(held, sittings=sittings)
        begin = self._game.begin_final if held.in_final else self._game.begin_round
        for table in tables:
            # They were seated two by two, so that is the order of the table's players.
            players = tuple(player.id for player in table.sitting.party.players)
            table.commit(begin(table.state, players))

    def _show_the_podium(self) -> None:
        hall = self._seats.hall.sitting
        self._enter("over")
        hall.party = replace(hall.party, podium=True)
        self._seats.seat([])


def _people_in(pairs: Sequence[Pair]) -> list[PersonId]:
    return [person for pair in pairs for person in pair]


def _seats_at(table: Table) -> list[PersonId]:
    """Two by two. A bot that has taken the seat of someone who left is in that seat's place."""
    pairs, party = table.game.crowds.tournaments, table.sitting.party
    players = map(party.player, pairs.wished_pairs(table.state) if pairs else ())
    return seating.with_bots([player.person or BOT for player in players if player])


def end_match(table: Table) -> None:
    """A match that can be scored as it stands is counted. Any other is given up."""
    if table.sitting.in_match:
        table.play_for_host(table.game.actions.get("finish", Stop)())
