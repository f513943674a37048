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
from kems.engine.party import Party
from kems.server import limits
from kems.server.links import Links, host_path
from kems.server.messages import Sender
from kems.server.saves import Unreadable
from kems.server.store import Store
from kems.server.table.record import Ledger, Record
from kems.server.table.table import Table

# No vowels, so no words; and none of the letters that are misread or misheard.
CODE_LETTERS = "BCDFGHJKLMNPRSTVXZ"
CODE_LENGTH = 4
CHORES_MS = 3_000.0
REST_AFTER_ERROR_MS = 100.0

P = ParamSpec("P")
log = logging.getLogger("kems")


class Hall:
    def __init__(
        self,
        store: Store,
        links: Links,
        sender: Sender,
        language: Language,
        *,
        clock_ms: Callable[[], float] = lambda: time.perf_counter() * 1000,
        wall_s: Callable[[], float] = time.time,
        entropy: Random = secrets.SystemRandom(),  # noqa: B008
        wake_by: Callable[[float], None] = lambda _ms: None,
    ) -> None:
        self.store, self.links, self.sender = store, links, sender
        self.clock_ms, self.wall_s = clock_ms, wall_s
        self.tables: dict[str, Table] = {}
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
        for record in sorted(records, key=lambda record: record.ledger.opened_s):
            if fresh or self._is_idle(record.ledger):
                ended.append(record)
                self.store.delete(record.ledger.code)
            else:
                with self._opening(record.ledger.code):
                    self.tables[record.ledger.code] = self._table(record)
        self.links.choose(self.store.setting("address") or "")
        if not self.tables:
            self._open_table(earlier=ended[0] if ended else None)

    def open_another_table(self) -> str | None:
        if len(self.tables) >= limits.TABLES:
            return None
        ledger = self._open_table(None).ledger
        return host_path(ledger.code, ledger.key)

    def choose_address(self, ip: str) -> bool:
        if chosen := self.links.choose(ip):
            self.store.set_setting("address", ip)
        return chosen

    def tick(self) -> float:
        """Do whatever is due, and tell when to come again."""
        now_ms = self.clock_ms()
        for table in list(self.tables.values()):
            if table.wake_ms <= now_ms:
                self.guard(table, table.tick)
        if now_ms >= self._chores_ms:
            self._chores_ms = now_ms + CHORES_MS
            self.links.refresh()
            self._expire_tables()
        return min(self._chores_ms, min((t.wake_ms for t in self.tables.values()), default=inf))

    def guard(self, table: Table, act: Callable[P, None], *args: P.args, **named: P.kwargs) -> None:
        """An error in one table leaves the others running."""
        try:
            act(*args, **named)
        except Exception:
            if self._errors.spend(self.clock_ms()):
                log.exception("Error in table %s", table.ledger.code)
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
        ledger = Ledger(code, key, seed, self._language, party, now_s, now_s)
        record, taken = Record.new(ledger, earlier), {}
        for ended, words in left_words.items():
            with self._opening(ended):
                taken[ended] = record.take_words(words)
        self.tables[code] = self._table(record)
        # Only now that the new table has saved them, so that a kill in between loses none.
        for ended, names in taken.items():
            self.store.forget(ended, names)
        return self.tables[code]

    def _table(self, record: Record) -> Table:
        return Table(record, self.store, self.links, self.sender, self.clock_ms, self.wall_s)

    def _is_idle(self, ledger: Ledger) -> bool:
        return self.wall_s() - ledger.active_s > limits.IDLE_TABLE_S

    def _expire_tables(self) -> None:
        for number, (code, table) in enumerate(list(self.tables.items())):
            if table.screens or not self._is_idle(table.ledger):
                continue
            if number > 0:
                del self.tables[code]
                self.store.delete(code)
            elif table.ledger.party.players:
                # The first table is only cleared, since its links are the ones in the terminal.
                self.guard(table, table.start_afresh)
