"""The group's evening at all its tables: when it ends, and how the last one is taken up again.

`end` saves each table's sitting as that table's earlier sitting, so that it can be resumed. If the
earlier sitting has an unfinished match that is still on offer, that one is kept instead.
"""

from collections.abc import Callable
from dataclasses import replace
from math import inf
from random import Random

from kems.engine.game import Pause
from kems.engine.party import roster
from kems.server.groups.stored_group import StoredGroup
from kems.server.tables import saving
from kems.server.tables.house import House
from kems.server.tables.sitting import Sitting
from kems.server.tables.table import Table

EVENING_ENDS_AFTER_S = 8 * 60 * 60
JUST_ATTENDED_MS = 7_000


class Evening:
    def __init__(self, house: House, tables: Callable[[], list[Table]], entropy: Random) -> None:
        self._house, self._tables, self._entropy = house, tables, entropy
        self._attended_ms = -inf

    def follow_the_clock(self) -> None:
        """End an evening with no play for a long time, or undo that if the clock was wrong."""
        tables, now_ms = self._tables(), self._house.steady_ms()
        if any(map(_is_well_attended, tables)):
            self._attended_ms = now_ms
        if now_ms - self._attended_ms > JUST_ATTENDED_MS:
            self._follow_the_wall_clock()
        # Most players were just here, so a jump in the wall clock only means that someone set it.
        # We use the steady clock instead.
        elif now_ms - max(table.played_ms for table in tables) > EVENING_ENDS_AFTER_S * 1000:
            self.end(by_clock=True)

    def end(self, by_clock: bool = False) -> None:
        """Empty every table. An unfinished match is offered again on the next evening."""
        stored_group, ended = self._house.stored_group, self._house.stored_group.group.evening
        for table in self._tables():
            self._stand_still(table)
            if not table.unfinished:
                earlier = replace(table.sitting, evening=ended)
                saving.Saver().save(stored_group, table.record, earlier, earlier=True)
        self._begin_the_next()
        self._attended_ms = -inf
        devices = {
            device for person in stored_group.group.people.values() for device in person.devices
        }
        for table in self._tables():
            table.asks.keep_only(devices | {screen.device for screen in table.screens.values()})
            table.set_sitting(replace(self.sitting_after(table), began_by_clock=by_clock))

    def begin_with_the_same_people(self) -> None:
        self._begin_the_next()
        for table in self._tables():
            table.advance()
            party = replace(
                table.sitting.party, podium=False, latest_match=None, watched_screen=None
            )
            played_s = table.sitting.played_s
            table.set_sitting(replace(self.sitting_after(table), party=party, played_s=played_s))

    def begin_with_nobody(self) -> None:
        self._begin_the_next()
        for table in self._tables():
            sitting, owners = self.sitting_after(table), table.sitting.party.owners
            sitting.party = replace(sitting.party, lost_seats=dict.fromkeys(owners, "afresh"))
            table.advance()
            table.set_sitting(sitting)

    def go_back_to(self, evening: int) -> None:
        """Resume that evening. Each table that is still empty gets its sitting from then back."""
        stored_group = self._house.stored_group
        stored_group.go_back_to(evening)
        for table in self._tables():
            table.advance()
            earlier = saving.saved_sitting(stored_group, table.record, earlier=True)
            if earlier and earlier.evening == evening and not table.sitting.party.players:
                table.drop_unfinished()
                table.set_sitting(replace(earlier, played_s=self._house.wall_s()))
            table.sitting.began_by_clock = False

    def go_on_with_unfinished(self, table: Table) -> None:
        """Resume the match. Its players get their seats, and others who came tonight watch."""
        earlier = saving.saved_sitting(self._house.stored_group, table.record, earlier=True)
        table.advance()
        table.drop_unfinished()
        if earlier:
            playing = earlier.game.seated(earlier.state)
            party = roster.joined_by(earlier.party, playing, table.sitting.party)
            table.set_sitting(replace(earlier, party=party, played_s=self._house.wall_s()))

    def leave_group(self) -> None:
        for table in self._tables():
            self._stand_still(table)

    def switch_to(self, stored_group: StoredGroup) -> None:
        """Switch to another group, and restore the tables as that group left them."""
        self._house.stored_group = stored_group
        stored_group.store.set_setting("group", stored_group.group.id)
        for table in self._tables():
            table.advance()
            saved = saving.saved_sitting(stored_group, table.record)
            table.set_sitting(saved or Sitting.after(None, table.record.language, self._entropy))
        self._follow_the_wall_clock()

    def sitting_after(self, table: Table) -> Sitting:
        return Sitting.after(table.sitting, table.record.language, self._entropy)

    def _begin_the_next(self) -> None:
        stored_group = self._house.stored_group
        stored_group.update_group(
            replace(stored_group.group, evening=stored_group.group.evening + 1)
        )
        if self._house.addresses.wifi:
            self._house.show_wifi(None)

    def _stand_still(self, table: Table) -> None:
        """Pause any match and save. The table's clock runs on, so the match's timers must stop."""
        table.advance()
        if table.sitting.in_match and not table.state.pause:
            table.play_for_host(Pause())
        table.sitting.all_paused |= table.sitting.in_tournament
        table.sitting.party = replace(table.sitting.party, requests=())
        table.save()

    def _follow_the_wall_clock(self) -> None:
        now_s, sittings = self._house.wall_s(), [table.sitting for table in self._tables()]
        idle_s = [abs(now_s - each.played_s) for each in sittings if each.played_s is not None]
        if not idle_s:
            self._undo_a_wrong_clock(now_s)
        elif min(idle_s) > EVENING_ENDS_AFTER_S:
            self.end(by_clock=True)

    def _undo_a_wrong_clock(self, now_s: float) -> None:
        for table in self._tables():
            if table.sitting.began_by_clock:
                earlier = saving.saved_sitting(self._house.stored_group, table.record, earlier=True)
                if earlier and abs(now_s - (earlier.played_s or inf)) < EVENING_ENDS_AFTER_S:
                    self.go_back_to(earlier.evening)
                    return


def _is_well_attended(table: Table) -> bool:
    """True if more than half of the players with phones are present, and at least two.

    A single page proves little: it may be on the laptop itself, which has just woken from sleep.
    """
    present = len(table.snapshot().present_players)
    return present >= 2 and present * 2 > len(table.sitting.party.owners)
