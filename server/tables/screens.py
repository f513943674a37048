"""The screens at one table: whose they are, and which of them the room watches."""

from collections.abc import Collection
from dataclasses import dataclass

from kems.engine.game import PlayerId, TableScreen
from kems.engine.party.roster import Party
from kems.engine.party.snapshot import Caller, TableSnapshot
from kems.server.tables.messages import View


@dataclass(eq=False)
class Screen:
    connection: str
    address: str
    caller: Caller
    table: TableScreen | None
    home: str
    """The code that it came with. In a crowd it may since have been moved to another table."""
    key: str | None
    turned_down: bool = False
    shown_lag_ms: int = 0
    last_view: View | None = None

    @property
    def device(self) -> str:
        return self.caller.device


class Screens(dict[str, Screen]):
    """Keyed by connection id, oldest first."""

    def phones(self, party: Party) -> dict[PlayerId, Screen]:
        """Each player's screen. While a device has two screens, the newer one counts."""
        owners = party.owners
        return {owners[each.device]: each for each in self.values() if each.device in owners}

    def shared(self, snapshot: TableSnapshot, present: Collection[str]) -> Screen | None:
        """The table screen that the players are assumed to watch.

        Once the party has settled on a screen, no other takes its place by itself, since nobody
        would be looking at it. Until then we prefer the one chosen on an earlier evening, then one
        that lies flat, then the newest. The oldest is often the laptop, standing in a corner.
        """
        tables = [each for each in self.values() if each.table and each.connection in present]
        entitled = [each for each in tables if snapshot.may(each.caller, "be_table_screen")]
        if watched := snapshot.party.watched_screen:
            entitled = [each for each in entitled if each.caller.browser == watched]

        def claim(screen: Screen) -> tuple[bool, bool]:
            return screen.caller.browser == snapshot.door.chosen_screen, screen.table == "flat"

        return max(reversed(entitled), key=claim, default=None)
