"""Where connections come in: every message is counted and checked before a table sees it."""

from dataclasses import dataclass
from hmac import compare_digest
from typing import Literal

import msgspec

from kems.server import limits
from kems.server.limits import Allowance
from kems.server.tables.messages import (
    Ask,
    Beat,
    Bye,
    ByeReason,
    Hello,
    Reply,
    ServerRefusal,
    refused,
)
from kems.server.tables.record import device_of
from kems.server.tables.screens import Screen
from kems.server.tables.table import Table
from kems.server.tables.tables import Tables

GUESSERS_REMEMBERED = 1_000

NoEntry = Literal["no_such_table", "too_many_guesses"]


@dataclass
class Connection:
    id: str
    address: str
    opened_ms: float
    messages: Allowance
    asks: Allowance
    table: Table | None = None


def holds_key(table: Table, key: str | None) -> bool:
    return key is not None and compare_digest(key.encode(), table.record.key.encode())


class Connections:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self._by_id: dict[str, Connection] = {}
        self._strangers: dict[str, Connection] = {}
        self._guesses: dict[str, Allowance] = {}

    def open(self, connection_id: str, address: str) -> None:
        now_ms = self.tables.clock_ms()
        allowances = Allowance(limits.MESSAGES, now_ms), Allowance(limits.ASKS, now_ms)
        connection = Connection(connection_id, address, now_ms, *allowances)
        self._by_id[connection_id] = self._strangers[connection_id] = connection

    def close(self, connection_id: str) -> None:
        self._strangers.pop(connection_id, None)
        connection = self._by_id.pop(connection_id, None)
        if connection and connection.table:
            self.tables.guard(connection.table, connection.table.disconnect, connection_id)

    def receive(self, connection_id: str, event: str, payload: object) -> None:
        connection = self._by_id.get(connection_id)
        if connection is None:
            return
        now_ms, table = self.tables.clock_ms(), connection.table
        if not connection.messages.spend(now_ms):
            self._dismiss(connection_id, "flooding")
            return
        try:
            if table and event == "beat":
                self.tables.guard(table, table.beat, connection_id, msgspec.convert(payload, Beat))
            elif table and event == "ask":
                ask = msgspec.convert(payload, Ask)
                if connection.asks.spend(now_ms):
                    self.tables.guard(table, table.ask, connection_id, ask, self.tables.carry_out)
                else:
                    self._refuse(connection, payload, "too_fast")
            elif not table and event == "hello":
                self._greet(connection, msgspec.convert(payload, Hello))
            else:
                known = event in ("hello", "beat", "ask")
                self._refuse(connection, payload, "not_now" if known else "malformed")
        except msgspec.ValidationError:
            self._refuse(connection, payload, "malformed")

    def tick(self) -> float:
        """Do whatever is due, and tell when to come again."""
        overdue_ms = self.tables.clock_ms() - limits.HELLO_WITHIN_MS
        for stranger in [each for each in self._strangers.values() if each.opened_ms < overdue_ms]:
            self.close(stranger.id)
            self.tables.sender.drop(stranger.id)
        return self.tables.tick()

    def find(self, code: str, address: str) -> Table | NoEntry:
        """The right code always works, since a whole room can share one address."""
        if table := self.tables.by_code.get(code.strip().upper()):
            return table
        now_ms = self.tables.clock_ms()
        guesses = self._guesses.pop(address, None) or Allowance(limits.WRONG_CODES, now_ms)
        self._guesses[address] = guesses
        if len(self._guesses) > GUESSERS_REMEMBERED:
            del self._guesses[next(iter(self._guesses))]
        return "no_such_table" if guesses.spend(now_ms) else "too_many_guesses"

    def _greet(self, connection: Connection, hello: Hello) -> None:
        device = device_of(hello.token)
        table = self.find(hello.code, connection.address)
        if isinstance(table, str):
            self._dismiss(connection.id, table)
            return
        hosts = holds_key(table, hello.key)
        twins = [screen.connection for screen in table.screens.values() if screen.device == device]
        belongs = hosts or twins or device in table.record.owners
        if not belongs and len(table.screens) >= limits.SCREENS_PER_TABLE:
            self._dismiss(connection.id, "server_full")
            return
        # A hello can arrive late, on a connection that its phone has already replaced.
        if any(self._by_id[twin].opened_ms > connection.opened_ms for twin in twins):
            self._dismiss(connection.id, "replaced")
            return
        connection.table = table
        del self._strangers[connection.id]
        screen = Screen(connection.id, device, hosts, hello.table)
        self.tables.guard(table, table.connect, screen, hello.language)
        # The old connections close after the new one is in, so the player is never away.
        for twin in twins:
            self._dismiss(twin, "replaced")

    def close_table(self, table: Table) -> None:
        self.tables.close(table)
        if table.record.code not in self.tables.by_code:
            for connection in list(table.screens):
                self._by_id[connection].table = None  # or its leaving would save the table again
                self._dismiss(connection, "closed")

    def _refuse(self, connection: Connection, payload: object, code: ServerRefusal) -> None:
        ask_id = payload.get("id") if isinstance(payload, dict) else None
        answerable = type(ask_id) is int and 0 <= ask_id <= 2**53
        reply = Reply(ask_id if answerable else None, refused(code))
        self.tables.sender.send(connection.id, "reply", reply)

    def _dismiss(self, connection_id: str, reason: ByeReason) -> None:
        self.tables.sender.send(connection_id, "bye", Bye(reason))
        self.close(connection_id)
        self.tables.sender.drop(connection_id)
