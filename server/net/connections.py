"""Where connections come in: every message is counted and checked before a table sees it."""

from dataclasses import dataclass
from typing import Literal

import msgspec

from kems.engine.game import Refusal
from kems.engine.party.snapshot import Caller
from kems.server import limits
from kems.server.crowd.crowd import Crowd
from kems.server.crowd.hosting import Hosting
from kems.server.limits import Allowance
from kems.server.net.passes import Passes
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
from kems.server.tables.reading_asks import PARTY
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


class Connections:
    def __init__(self, tables: Tables) -> None:
        self.tables, self._house = tables, tables.house
        self.crowd = Crowd(tables, self._note_move)
        self.hosting = Hosting(tables, self.crowd)
        self.passes = Passes(tables.entropy, tables.house.steady_ms, tables.house.wall_s)
        self._by_id: dict[str, Connection] = {}
        self._strangers: dict[str, Connection] = {}
        self._guesses: dict[str, Allowance] = {}
        self.crowd.follow()

    def open(self, connection_id: str, address: str) -> None:
        now_ms = self._house.steady_ms()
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
        now_ms, table = self._house.steady_ms(), connection.table
        if not connection.messages.spend(now_ms):
            self._dismiss(connection_id, "flooding")
            return
        try:
            if table and event == "beat":
                self.tables.guard(table, table.beat, connection_id, msgspec.convert(payload, Beat))
            elif table and event == "ask":
                ask = msgspec.convert(payload, Ask)
                if connection.asks.spend(now_ms):
                    self.tables.guard(table, table.ask, connection_id, ask, self.hosting)
                    if ask.to == PARTY:
                        self._dismiss_from_closed_tables()
                        self.crowd.follow()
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
        """Do whatever is due, and return the time at which to call this again."""
        overdue_ms = self._house.steady_ms() - limits.HELLO_WITHIN_MS
        for stranger in [each for each in self._strangers.values() if each.opened_ms < overdue_ms]:
            self.close(stranger.id)
            self._house.sender.drop(stranger.id)
        return min(self.crowd.tick(), self.tables.tick())

    def find(self, code: str, address: str, hello: Hello | None = None) -> Table | NoEntry:
        """Find a table by its code.

        An address that has tried too many wrong codes must wait, unless the table already knows the
        screen that is asking.
        """
        table = self.tables.by_code.get(code.strip().upper())
        seated = self.crowd.seats.tables_by_device()
        if (
            table
            and hello
            and (device_of(hello.token) in seated or table.knows(self._caller(table, hello)))
        ):
            return table
        if not self._may_guess(address, is_wrong=table is None):
            return "too_many_guesses"
        return table or "no_such_table"

    def redeem(self, code: str, address: str) -> str | Refusal:
        if not self._may_guess(address, is_wrong=False):
            return refused("too_many_guesses")
        path = self.passes.redeem(code)
        self._may_guess(address, is_wrong=path is None)
        return path or refused("no_such_pass")

    def _note_move(self, connection_id: str, table: Table) -> None:
        self._by_id[connection_id].table = table

    def _dismiss_from_closed_tables(self) -> None:
        for connection in list(self._by_id.values()):
            if connection.table and connection.table.is_closed:
                self._dismiss(connection.id, "closed")

    def _may_guess(self, address: str, is_wrong: bool) -> bool:
        now_ms = self._house.steady_ms()
        guesses = self._guesses.pop(address, None) or Allowance(limits.WRONG_CODES, now_ms)
        self._guesses[address] = guesses
        if len(self._guesses) > GUESSERS_REMEMBERED:
            del self._guesses[next(iter(self._guesses))]
        return guesses.spend(now_ms) if is_wrong else guesses.remains(now_ms)

    def _caller(self, table: Table, hello: Hello) -> Caller:
        device, browser = device_of(hello.token), device_of(hello.browser or hello.token)
        return Caller(device, browser, self.tables.role_of(table, hello.key))

    def _greet(self, connection: Connection, hello: Hello) -> None:
        table = self.find(hello.code, connection.address, hello)
        if isinstance(table, str):
            self._dismiss(connection.id, table)
            return
        with self.tables.surviving("Error in following the clock"):
            self.tables.evening.follow_the_clock()
        home, seats = table.record.code, self.crowd.seats
        if not (hello.table or table.house.practice_for):
            table = seats.tables_by_device().get(device_of(hello.token), seats.hall)
        caller = self._caller(table, hello)
        twins = [each.connection for each in table.screens.values() if each.device == caller.device]
        belongs = caller.key or twins or caller.device in table.sitting.party.owners
        if not belongs and len(table.screens) >= limits.SCREENS_PER_TABLE:
            self._dismiss(connection.id, "server_full")
            return
        # A hello can arrive late, on a connection that its phone has already replaced.
        if any(self._by_id[twin].opened_ms > connection.opened_ms for twin in twins):
            self._dismiss(connection.id, "replaced")
            return
        connection.table = table
        del self._strangers[connection.id]
        screen = Screen(connection.id, connection.address, caller, hello.table, home, hello.key)
        self.tables.guard(table, table.connect, screen, hello.language)
        # The old connections close after the new one is in, so the player is never away.
        for twin in twins:
            self._dismiss(twin, "replaced")
        self.crowd.follow()

    def _refuse(self, connection: Connection, payload: object, code: ServerRefusal) -> None:
        ask_id = payload.get("id") if isinstance(payload, dict) else None
        answerable = type(ask_id) is int and 0 <= ask_id <= limits.LARGEST_NUMBER
        reply = Reply(ask_id if answerable else None, refused(code))
        self._house.sender.send(connection.id, "reply", reply)

    def _dismiss(self, connection_id: str, reason: ByeReason) -> None:
        self._house.sender.send(connection_id, "bye", Bye(reason))
        self.close(connection_id)
        self._house.sender.drop(connection_id)
