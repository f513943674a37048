"""The tables of one server: opening, restoring, finding and expiring them."""

import logging
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from random import Random
from typing import ParamSpec

from kems.engine.game import Language, Refusal
from kems.engine.games import GAMES
from kems.engine.party import actions as do
from kems.engine.party.roster import Party
from kems.server import limits
from kems.server.laptop.addresses import Addresses, host_path, join_path
from kems.server.laptop.awake import Awake
from kems.server.store.saves import Unreadable
from kems.server.store.store import Store
from kems.server.tables.messages import Sender, refused
from kems.server.tables.record import Record
from kems.server.tables.table import Table
from kems.server.words.library import Library

# No vowels, so no words; and none of the letters that are misread or misheard.
CODE_LETTERS = "BCDFGHJKLMNPRSTVXZ"
CODE_LENGTH = 4
CHORES_MS = 3_000.0
REST_AFTER_ERROR_MS = 100.0

P = ParamSpec("P")
log = logging.getLogger("kems")


class Tables:
    def __init__(
        self,
        store: Store,
        addresses: Addresses,
        sender: Sender,
        language: Language,
        *,
        clock_ms: Callable[[], float] = lambda: time.perf_counter() * 1000,
        wall_s: Callable[[], float] = time.time,
        entropy: Random = secrets.SystemRandom(),  # noqa: B008
        wake_by: Callable[[float], None] = lambda _ms: None,
        language_is_a_guess: bool = False,
        awake: Awake | None = None,
    ) -> None:
        self.store, self.addresses, self.sender = store, addresses, sender
        self.clock_ms, self.wall_s = clock_ms, wall_s
        self.by_code: dict[str, Table] = {}
        """By code, oldest first."""
        self.library = Library(store, self.by_code.values())
        self._language_is_a_guess, self._awake = language_is_a_guess, awake
        self._language, self._entropy, self._wake_by = language, entropy, wake_by
        self._errors = limits.Allowance(limits.ERRORS_LOGGED, clock_ms())
        self._chores_ms = clock_ms() + CHORES_MS

    def restore(self, fresh: bool = False) -> None:
        """Bring back the saved tables, and open one if that leaves none."""
        records, ended = [], []
        for code, parts in self.store.load().items():
            with self._opening(code):
                records.append(Record.from_parts(parts))
        self.library.restore()
        for record in sorted(records, key=lambda record: record.opened_s):
            self.library.take_in(record)
            if fresh or self._is_idle(record):
                ended.append(record)
                self.store.delete(record.code)
            else:
                # Not if it is the same: a restart must not undo what was chosen in the lobby.
                if not self._language_is_a_guess and (
                    record.awaits_language or record.language != self._language
                ):
                    record.speak(self._language)
                with self._opening(record.code):
                    self.by_code[record.code] = self._table(record)
        self.addresses.choose(self.store.setting("address") or "")
        if name := self.store.setting("wifi_name"):
            self.addresses.wifi = do.ShowWifi(name, self.store.setting("wifi_password") or "")
        if not self.by_code:
            self._open_table(earlier=ended[0] if ended else None)

    def carry_out(self, code: str, action: do.BeyondTheTable) -> Refusal | str | None:
        """For the table with that code. A string is the path of a table that it opened."""
        match action:
            case do.OpenTable():
                if len(self.real()) >= limits.TABLES:
                    return refused("too_many_tables")
                record = self._open_table(None, opened_from=code).record
                return host_path(record.code, record.key)
            case do.OpenPractice():
                return self._open_practice(self.by_code[code].record)
            case do.ShowWifi(name, password):
                if max(len(name), len(password)) > limits.WIFI_CHARS:
                    return refused("too_large")
                self.addresses.wifi = action if name else None
                self.addresses.wifi_changes += 1
                self.store.set_setting("wifi_name", name)
                self.store.set_setting("wifi_password", password if name else "")
            case do.ChooseAddress(ip):
                if not self.addresses.choose(ip):
                    return refused("no_such_address")
                self.store.set_setting("address", ip)
        return None

    def real(self) -> list[Table]:
        return [table for table in self.by_code.values() if not table.record.is_practice]

    def hosted_from(self, own: Table) -> list[Table]:
        """The first table's key opens them all, and another's those that were opened from it."""
        tables, codes = self.real(), {own.record.code}
        for table in tables:
            if own is tables[0] or table.record.opened_from in codes:
                codes.add(table.record.code)
        return [table for table in tables if table.record.code in codes]

    def close(self, table: Table) -> None:
        """The first table is only cleared, since its links are the ones in the terminal."""
        if table is self.real()[0]:
            self.guard(table, table.start_afresh)
        else:
            del self.by_code[table.record.code]
            self.store.delete(table.record.code)

    def tick(self) -> float:
        """Do whatever is due, and tell when to come again."""
        now_ms = self.clock_ms()
        for table in list(self.by_code.values()):
            if table.wake_ms <= now_ms:
                self.guard(table, table.tick)
        if now_ms >= self._chores_ms:
            self._chores_ms = now_ms + CHORES_MS
            for chore in (
                self.addresses.refresh,
                self._expire_tables,
                self.store.retry,
                self._stay_up,
            ):
                with self.surviving("Error in a background chore"):
                    chore()
        return min(self._chores_ms, min((t.wake_ms for t in self.by_code.values()), default=inf))

    def guard(self, table: Table, act: Callable[P, None], *args: P.args, **named: P.kwargs) -> None:
        """An error in one table leaves the others running."""
        try:
            act(*args, **named)
        except Exception:
            if self._errors.spend(self.clock_ms()):
                log.exception("Error in table %s", table.record.code)
            table.wake_ms = self.clock_ms() + REST_AFTER_ERROR_MS
        self._wake_by(table.wake_ms)

    @contextmanager
    def surviving(self, complaint: str) -> Iterator[None]:
        try:
            yield
        except Exception:
            if self._errors.spend(self.clock_ms()):
                log.exception(complaint)

    @contextmanager
    def _opening(self, code: str) -> Iterator[None]:
        """Whatever is wrong with one saved table, the others open and the party can start."""
        try:
            yield
        except Unreadable as problem:
            self.store.set_aside(code, problem)
        except Exception:
            log.exception("A bug in Kems keeps table %s from opening. It is still saved.", code)

    def _new_record(self, opened_from: str | None) -> Record:
        code, used = "", {*self.by_code, *self.store.load(), *self.store.left_words()}
        while not code or code in used:
            code = "".join(self._entropy.choices(CODE_LETTERS, k=CODE_LENGTH))
        key, seed = self._entropy.randbytes(16).hex(), self._entropy.randbytes(32).hex()
        party, now_s = Party(next(iter(GAMES))), self.wall_s()
        return Record(code, key, seed, self._language, party, now_s, now_s, opened_from=opened_from)

    def _open_practice(self, home: Record) -> Refusal | str:
        if len(self.by_code) - len(self.real()) >= limits.PRACTICE_TABLES:
            return refused("too_many_tables")
        record = self._new_record(home.opened_from if home.is_practice else home.code)
        record.is_practice = True
        record.clear()
        self.by_code[record.code] = self._table(record)
        return join_path(record.code)

    def _open_table(self, earlier: Record | None, opened_from: str | None = None) -> Table:
        record, left_words = self._new_record(opened_from), self.store.left_words()
        code = record.code
        record.states, taken = earlier.states if earlier else {}, {}
        record.clear()
        record.speak(self._language)
        record.awaits_language = self._language_is_a_guess
        for ended, words in left_words.items():
            with self._opening(ended):
                taken[ended] = record.take_words(words)
        self.library.take_in(record)
        self.by_code[code] = self._table(record)
        # Only now that the new table has saved them, so that a kill in between loses none.
        for ended, names in taken.items():
            self.store.forget(ended, names)
        return self.by_code[code]

    def _table(self, record: Record) -> Table:
        return Table(record, self.store, self.addresses, self.sender, self.clock_ms, self.wall_s)

    def _is_idle(self, record: Record) -> bool:
        idle_s = limits.IDLE_PRACTICE_S if record.is_practice else limits.IDLE_TABLE_S
        return self.wall_s() - record.active_s > idle_s

    def _stay_up(self) -> None:
        if self._awake:
            tables = self.by_code.values()
            self._awake.follow(any(table.is_in_use() for table in tables), self.clock_ms())
            for table in tables:
                table.may_sleep = self._awake.refused

    def _expire_tables(self) -> None:
        for number, table in enumerate(list(self.by_code.values())):
            is_used = number > 0 or table.record.party.players
            if is_used and not table.screens and self._is_idle(table.record):
                self.close(table)
