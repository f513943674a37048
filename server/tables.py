"""The tables of one server: opening, restoring, finding and expiring them."""

import logging
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from random import Random
from typing import ParamSpec

from kems.engine.game import Language
from kems.engine.games import GAMES
from kems.engine.party.roster import Party
from kems.server import limits
from kems.server.addresses import Addresses, host_path
from kems.server.messages import Sender
from kems.server.saves import Unreadable
from kems.server.store import Store
from kems.server.table.record import Record
from kems.server.table.table import Table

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
    ) -> None:
        self.store, self.addresses, self.sender = store, addresses, sender
        self.clock_ms, self.wall_s = clock_ms, wall_s
        self.by_code: dict[str, Table] = {}
        """By code, oldest first."""
        self._language, self._entropy, self._wake_by = language, entropy, wake_by
        self._errors = limits.Allowance(limits.ERRORS_LOGGED, clock_ms())
        self._chores_ms = clock_ms() + CHORES_MS

    def restore(self, fresh: bool = False) -> None:
        """Bring back the saved tables, and open one if that leaves none."""
        records, ended = [], []
        for code, parts in self.store.load().items():
            with self._opening(code):
                records.append(Record.from_parts(parts))
        for record in sorted(records, key=lambda record: record.opened_s):
            if fresh or self._is_idle(record):
                ended.append(record)
                self.store.delete(record.code)
            else:
                with self._opening(record.code):
                    self.by_code[record.code] = self._table(record)
        self.addresses.choose(self.store.setting("address") or "")
        if not self.by_code:
            self._open_table(earlier=ended[0] if ended else None)

    def open_another_table(self) -> str | None:
        if len(self.by_code) >= limits.TABLES:
            return None
        record = self._open_table(None).record
        return host_path(record.code, record.key)

    def choose_address(self, ip: str) -> bool:
        if chosen := self.addresses.choose(ip):
            self.store.set_setting("address", ip)
        return chosen

    def tick(self) -> float:
        """Do whatever is due, and tell when to come again."""
        now_ms = self.clock_ms()
        for table in list(self.by_code.values()):
            if table.wake_ms <= now_ms:
                self.guard(table, table.tick)
        if now_ms >= self._chores_ms:
            self._chores_ms = now_ms + CHORES_MS
            self.addresses.refresh()
            self._expire_tables()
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
    def _opening(self, code: str) -> Iterator[None]:
        """Whatever is wrong with one saved table, the others open and the party can start."""
        try:
            yield
        except Unreadable as problem:
            self.store.set_aside(code, problem)
        except Exception:
            log.exception("A bug in Kems keeps table %s from opening. It is still saved.", code)

    def _open_table(self, earlier: Record | None) -> Table:
        code, left_words = "", self.store.left_words()
        while not code or code in self.store.load() or code in left_words:
            code = "".join(self._entropy.choices(CODE_LETTERS, k=CODE_LENGTH))
        key, seed = self._entropy.randbytes(16).hex(), self._entropy.randbytes(32).hex()
        party, now_s = Party(next(iter(GAMES))), self.wall_s()
        record = Record(code, key, seed, self._language, party, now_s, now_s)
        record.states, taken = earlier.states if earlier else {}, {}
        record.clear()
        for ended, words in left_words.items():
            with self._opening(ended):
                taken[ended] = record.take_words(words)
        self.by_code[code] = self._table(record)
        # Only now that the new table has saved them, so that a kill in between loses none.
        for ended, names in taken.items():
            self.store.forget(ended, names)
        return self.by_code[code]

    def _table(self, record: Record) -> Table:
        return Table(record, self.store, self.addresses, self.sender, self.clock_ms, self.wall_s)

    def _is_idle(self, record: Record) -> bool:
        return self.wall_s() - record.active_s > limits.IDLE_TABLE_S

    def _expire_tables(self) -> None:
        for number, (code, table) in enumerate(list(self.by_code.items())):
            if table.screens or not self._is_idle(table.record):
                continue
            if number > 0:
                del self.by_code[code]
                self.store.delete(code)
            elif table.record.party.players:
                # The first table is only cleared, since its links are the ones in the terminal.
                self.guard(table, table.start_afresh)
