"""The tables of one server and its one host key: opening, restoring, finding and closing them."""

import logging
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from hmac import compare_digest
from math import inf
from random import Random
from typing import ParamSpec

from kems.engine.game import Language, Refusal
from kems.engine.party.actions import ShowWifi
from kems.engine.party.snapshot import KeyRole
from kems.server import limits
from kems.server.groups.stored_group import StoredGroup
from kems.server.laptop.awake import Awake
from kems.server.store.store import Store
from kems.server.tables import saving
from kems.server.tables.evening import Evening
from kems.server.tables.house import House
from kems.server.tables.messages import refused
from kems.server.tables.record import Record
from kems.server.tables.screens import Screen
from kems.server.tables.sitting import Sitting
from kems.server.tables.table import Table
from kems.server.words.library import Library, SaveList

# There are no vowels, so a code spells no word. Letters that are easily confused are left out too.
CODE_LETTERS = "BCDFGHJKLMNPRSTVXZ"
CODE_LENGTH = 4
CHORES_MS = 3_000.0
REST_AFTER_ERROR_MS = 100.0

P = ParamSpec("P")
log = logging.getLogger("kems")


class Tables:
    def __init__(
        self,
        house: House,
        language: Language,
        *,
        entropy: Random = secrets.SystemRandom(),  # noqa: B008
        wake_by: Callable[[float], None] = lambda _ms: None,
        language_is_a_guess: bool = False,
        awake: Awake | None = None,
    ) -> None:
        self.house, self.store, self.entropy = house, house.stored_group.store, entropy
        self.by_code: dict[str, Table] = {}
        """The first table is the one whose QR code the terminal prints."""
        self.evening = Evening(house, self.real, entropy)
        self.host_key = self.store.setting("host_key") or self._new_host_key()
        self._practisers: dict[str, Screen] = {}
        """Who opened each practice table, by its code."""
        self._language_is_a_guess, self._awake = language_is_a_guess, awake
        self._language, self._wake_by = language, wake_by
        self._errors = limits.Allowance(limits.ERRORS_LOGGED, house.steady_ms())
        self._chores_ms = house.steady_ms() + CHORES_MS

    @property
    def first(self) -> Table:
        return next(iter(self.by_code.values()))

    def real(self) -> list[Table]:
        return [table for table in self.by_code.values() if table.house is self.house]

    def restore(self, fresh: bool = False) -> None:
        """Bring back the saved tables, and open one if that leaves none."""
        addresses = self.house.addresses
        addresses.choose(self.store.setting("address") or "")
        if name := self.store.setting("wifi_name"):
            addresses.wifi = ShowWifi(
                name,
                self.store.setting("wifi_password") or "",
                hidden=bool(self.store.setting("wifi_hidden")),
                wpa3_only=bool(self.store.setting("wifi_wpa3_only")),
            )
        self._open_saved_tables()
        if not self.by_code:
            self.open()
        elif fresh:
            self.renew_links()
        self.evening.follow_the_clock()
        self.store.flush()

    def role_of(self, table: Table, key: str | None) -> KeyRole | None:
        if key is None or table.house is not self.house:
            return None
        if compare_digest(key.encode(), self.host_key.encode()):
            return "host"
        return "table_key" if compare_digest(key.encode(), table.record.key.encode()) else None

    def open(self) -> Table:
        """Open a new table. It copies the settings and time of the first, if there is one."""
        record = self._new_record()
        if self.by_code:
            record.language, record.clock_ms = self.first.record.language, self.first.clock.now_ms
        record.awaits_language = self._language_is_a_guess and not self.by_code
        earlier = self.first.sitting if self.by_code else None
        sitting = Sitting.after(earlier, record.language, self.entropy)
        sitting.party = replace(sitting.party, game=next(iter(sitting.states)))
        saving.add_table(self.store, record)
        self.by_code[record.code] = Table(record, sitting, self.house)
        return self.by_code[record.code]

    def open_practice(self, home: Table, screen: Screen) -> Table | Refusal:
        """Open a practice table. A browser may have one at a time, and an IP address a few.

        When the server has no room for more, deserted practice tables are closed first.
        """
        for code, opener in list(self._practisers.items()):
            is_full = len(self._practisers) >= limits.PRACTICE_TABLES
            is_own = opener.caller.browser == screen.caller.browser
            if is_own or (is_full and self._is_deserted(self.by_code[code], limits.ARRIVAL_S)):
                self.close(self.by_code[code])
        from_there = sum(each.address == screen.address for each in self._practisers.values())
        if (
            len(self._practisers) >= limits.PRACTICE_TABLES
            or from_there >= limits.PRACTICES_PER_ADDRESS
        ):
            return refused("too_many_tables")
        store, record = Store(None), self._new_record()
        stored_group, real_code = (
            StoredGroup.begin(store, "", self.entropy),
            home.house.practice_for,
        )
        house = replace(self.house, stored_group=stored_group, library=Library(store))
        house.practice_for = real_code or home.record.code
        sitting = Sitting.after(None, record.language, self.entropy)
        self.by_code[record.code] = Table(record, sitting, house)
        self._practisers[record.code] = screen
        return self.by_code[record.code]

    def close(self, table: Table) -> None:
        table.is_closed = True
        del self.by_code[table.record.code]
        self._practisers.pop(table.record.code, None)
        saving.delete_table(table.house.stored_group.store, table.record.code)
        self.store.flush()

    def renew_links(self) -> None:
        """End the evening, and replace every code and key, so that no old link works.

        The first table stays under a new code, and so does any that has an unfinished match.
        """
        self.evening.end()
        self.host_key = self._new_host_key()
        for place, old in enumerate(list(self.by_code.values())):
            if place > 0 and not saving.groups_with_a_match(self.store, old.record):
                self.close(old)
                continue
            new = self._new_record()
            record = replace(old.record, code=new.code, key=new.key, asks={}, door=new.door)
            saving.change_code(self.store, old.record.code, record.code)
            old.is_closed = True
            self.by_code[record.code] = Table(record, replace(old.sitting), self.house)
        for code in [code for code, table in self.by_code.items() if table.is_closed]:
            del self.by_code[code]

    def hand_over_words(self, saved: SaveList | None = None) -> None:
        """Call when a list has changed. A board that is already dealt keeps its words."""
        for table in self.real():
            table.advance()
            self.house.library.hand_over(table.sitting.states, saved)
            table.reseat()
        self.store.flush()

    def reload(self) -> None:
        """Call when the stored people, results, lists or tables have been changed."""
        self.house.stored_group.reload()
        self.house.library.reload()
        self._open_saved_tables()
        self.hand_over_words()

    def tick(self) -> float:
        """Do whatever is due, and return the time at which to call this again."""
        now_ms = self.house.steady_ms()
        for table in list(self.by_code.values()):
            if table.wake_ms <= now_ms:
                self.guard(table, table.tick)
        if now_ms >= self._chores_ms:
            self._chores_ms = now_ms + CHORES_MS
            for chore in (
                self.house.addresses.refresh,
                self._look_after_the_store,
                self.evening.follow_the_clock,
                self._close_idle_practice,
                self._stay_up,
            ):
                with self.surviving("Error in a background chore"):
                    chore()
        return min(self._chores_ms, min((t.wake_ms for t in self.by_code.values()), default=inf))

    def guard(self, table: Table, act: Callable[P, None], *args: P.args, **named: P.kwargs) -> None:
        """Call `act` and log any error, so that a bug at one table leaves the others running."""
        try:
            act(*args, **named)
        except Exception:
            if self._errors.spend(self.house.steady_ms()):
                log.exception("Error in table %s", table.record.code)
            table.wake_ms = self.house.steady_ms() + REST_AFTER_ERROR_MS
        self._wake_by(table.wake_ms)

    @contextmanager
    def surviving(self, complaint: str) -> Iterator[None]:
        try:
            yield
        except Exception:
            if self._errors.spend(self.house.steady_ms()):
                log.exception(complaint)

    def _open_saved_tables(self) -> None:
        for record in saving.saved_records(self.store):
            try:
                if record.code not in self.by_code:
                    self.by_code[record.code] = self._saved_table(record)
            except Exception:  # The other tables must still open, so that people can play.
                log.exception(
                    "A bug in Kems keeps table %s from opening. It is still saved.", record.code
                )

    def _saved_table(self, record: Record) -> Table:
        sitting = saving.saved_sitting(self.house.stored_group, record)
        if sitting is None:
            earlier = saving.saved_sitting(self.house.stored_group, record, earlier=True)
            sitting = Sitting.after(earlier, record.language, self.entropy)
        # Only a new --lang counts: a restart must not undo what was chosen in the lobby.
        is_new = record.awaits_language or record.language != self._language
        if is_new and not self._language_is_a_guess:
            record.language, record.awaits_language = self._language, False
            sitting.speak(self._language)
        return Table(record, sitting, self.house)

    def _new_record(self) -> Record:
        code, used = (
            "",
            {*self.by_code, *(c for (c,) in self.store.rows("SELECT code FROM tables"))},
        )
        while not code or code in used:
            code = "".join(self.entropy.choices(CODE_LETTERS, k=CODE_LENGTH))
        return Record(code, self.entropy.randbytes(16).hex(), self._language)

    def _new_host_key(self) -> str:
        key = self.entropy.randbytes(16).hex()
        self.store.set_setting("host_key", key)
        return key

    def _look_after_the_store(self) -> None:
        if self.store.look_after():
            self.reload()

    def _is_deserted(self, table: Table, for_s: float) -> bool:
        return not table.screens and self.house.steady_ms() - table.left_ms > for_s * 1000

    def _close_idle_practice(self) -> None:
        for table in [self.by_code[code] for code in self._practisers]:
            if self._is_deserted(table, limits.IDLE_PRACTICE_S):
                self.close(table)

    def _stay_up(self) -> None:
        if self._awake:
            in_use = any(table.is_in_use() for table in self.by_code.values())
            self._awake.follow(in_use, self.house.steady_ms())
            self.house.may_sleep = self._awake.refused
