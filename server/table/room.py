"""What a table consists of. The other modules here are the things that happen to it."""

from collections.abc import Callable
from typing import Any, Protocol

from kems.engine.game import Actor, Game
from kems.engine.games import GAMES
from kems.server.links import Links
from kems.server.messages import Sender
from kems.server.store import Store
from kems.server.table.clock import TableClock
from kems.server.table.record import Record
from kems.server.table.screens import Screen, Screens


class House(Protocol):
    """What a table is given by whatever hosts it."""

    links: Links
    store: Store
    sender: Sender
    clock_ms: Callable[[], float]
    wall_s: Callable[[], float]

    def choose_address(self, ip: str) -> bool: ...

    def open_another_table(self) -> str | None: ...


class Room:
    def __init__(self, record: Record, house: House) -> None:
        self.record, self.ledger, self.house = record, record.ledger, house
        self.clock = TableClock(house.clock_ms, house.wall_s, self.ledger.clock_ms)
        self.screens = Screens(self.ledger)

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.ledger.party.game]

    @property
    def state(self) -> Any:
        return self.record.states[self.ledger.party.game]

    @state.setter
    def state(self, state: Any) -> None:
        self.record.states[self.ledger.party.game] = state

    def actor(self, screen: Screen) -> Actor:
        return self.screens.actor(screen, self.screens.leader(self.game.seated(self.state)))

    def save(self) -> None:
        self.ledger.clock_ms = self.clock.now_ms
        if self.screens:
            self.ledger.active_s = self.house.wall_s()
        self.house.store.save(self.ledger.code, self.record.changed_parts())
