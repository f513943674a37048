"""The screens at one table: whose they are, and which of them the room watches."""

from collections.abc import Collection
from dataclasses import dataclass

from kems.engine.game import PlayerId, TableScreen
from kems.engine.games import GAMES
from kems.engine.party.presence import Presence
from kems.server.tables.messages import View
from kems.server.tables.record import Record


@dataclass(eq=False)
class Screen:
    connection: str
    device: str
    hosts: bool
    table: TableScreen | None = None
    turned_down: bool = False
    shown_lag_ms: int = 0
    last_view: View | None = None


class Screens(dict[str, Screen]):
    """By connection, oldest first."""

    def phones(self, record: Record) -> dict[PlayerId, Screen]:
        """By player. While a device has two screens, the newer counts."""
        owners = record.owners
        return {owners[each.device]: each for each in self.values() if each.device in owners}

    def shared(self, present: Collection[str]) -> Screen | None:
        """One that lies flat, or else the newest: the first is often a laptop in a corner."""
        tables = [each for each in self.values() if each.table and each.connection in present]
        return max(reversed(tables), key=lambda each: each.table == "flat", default=None)

    def presence(self, record: Record, present: Collection[str], now_ms: float) -> Presence:
        phones, party = self.phones(record), record.party
        people = {player for player, phone in phones.items() if phone.connection in present}
        host = any(self[connection].hosts for connection in present)
        asking = (record.requests.get(screen.device) for screen in self.values())
        requests = tuple(dict.fromkeys(filter(None, asking)))
        game, state = GAMES[party.game], record.states[party.game]
        return Presence(party, game, state, people, host, requests, now_ms)
