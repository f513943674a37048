"""The real connections, tables and store on a clock that only moves when told to."""

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count
from math import ceil, inf
from pathlib import Path
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from kems.engine.game import Language
from kems.server.groups.stored_group import StoredGroup
from kems.server.laptop.addresses import Addresses
from kems.server.laptop.awake import Awake
from kems.server.laptop.network import Address
from kems.server.net.connections import Connections
from kems.server.store.store import Store
from kems.server.tables.house import House
from kems.server.tables.table import Table
from kems.server.tables.tables import Tables
from kems.server.words.library import Library

PACKET_BYTES = 1_400
NEW_YEAR_S = 1_800_000_000.0


class World:
    """Also the tables' `Sender`: it hands each message to whoever listens on that connection."""

    def __init__(self, folder: Path, seed: object = 0, language: Language | None = "en") -> None:
        self.language = language
        """The `--lang` that the server starts with."""
        self.now_ms = 0.0
        self.rng = Random(f"world/{seed}")
        self.listeners: dict[str, Callable[[str, Any], None]] = {}
        self.awake: Awake | None = None
        self.addresses = [Address("party.test", "")]
        self.wall_lead_s = NEW_YEAR_S
        self.stall_ms = (0.0, 0.0)
        """From when to when the host's Wi-Fi holds every link."""
        self.packet_ms = 0.0
        """How long each packet holds the one channel that all links share, if they share one."""
        self.channel_free_ms = 0.0
        self._folder, self._entropy = folder, Random(f"server/{seed}")
        self._agenda: list[tuple[float, int, Callable[..., object], tuple[Any, ...]]] = []
        self._numbers = count()
        self._tick_ms = inf
        self.start_server()

    @property
    def table(self) -> Table:
        return self.tables.first

    def start_server(self, fresh: bool = False) -> None:
        addresses = Addresses(5367, lambda: list(self.addresses))
        store = Store(self._folder)
        book, library = StoredGroup.present(store, self._entropy), Library(store)
        clocks = (lambda: self.now_ms, lambda: self.wall_lead_s + self.now_ms / 1000)
        self.tables = Tables(
            House(book, library, addresses, self, *clocks),
            self.language or "en",
            entropy=self._entropy,
            wake_by=self._wake_by,
            language_is_a_guess=self.language is None,
            awake=self.awake,
        )
        self.tables.restore(fresh)
        self.connections = Connections(self.tables)
        self._tick_ms = self.now_ms

    def stop_server(self) -> None:
        for connection in list(self.listeners):
            self.drop(connection)
        self.tables.store.close()
        self._tick_ms = inf

    def at(self, when_ms: float, act: Callable[..., object], *args: Any) -> None:
        heappush(self._agenda, (when_ms, next(self._numbers), act, args))

    def run(self, for_ms: float) -> None:
        until_ms, agenda = self.now_ms + for_ms, self._agenda
        while (next_ms := min(agenda[0][0] if agenda else inf, self._tick_ms)) <= until_ms:
            self.now_ms = max(self.now_ms, next_ms)
            if next_ms == self._tick_ms:
                self._tick_ms = self.connections.tick()
            else:
                _, _, act, args = heappop(agenda)
                act(*args)
        self.now_ms = until_ms

    def pass_the_channel(self, message: object) -> float:
        """When a message that is sent now has had its turn on the shared channel."""
        if not self.packet_ms:
            return self.now_ms
        packets = ceil(len(msgspec.json.encode(message)) / PACKET_BYTES)
        self.channel_free_ms = max(self.channel_free_ms, self.now_ms) + packets * self.packet_ms
        return self.channel_free_ms

    def open(self, listener: Callable[[str, Any], None], address: str) -> str:
        connection = f"connection-{next(self._numbers)}"
        self.listeners[connection] = listener
        self.connections.open(connection, address)
        return connection

    def send(self, connection: str, event: str, message: Struct) -> None:
        if listener := self.listeners.get(connection):
            listener(event, message)

    def drop(self, connection: str) -> None:
        if listener := self.listeners.pop(connection, None):
            listener("disconnect", None)

    def receive(self, connection: str, event: str, payload: object) -> None:
        if connection in self.listeners:
            self.connections.receive(connection, event, payload)

    def close(self, connection: str) -> None:
        if self.listeners.pop(connection, None):
            self.connections.close(connection)

    def _wake_by(self, due_ms: float) -> None:
        self._tick_ms = min(self._tick_ms, due_ms)
