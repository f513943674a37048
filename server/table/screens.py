"""The screens connected to a table: who is present, and who is in charge."""

from collections.abc import Iterator
from dataclasses import dataclass

from kems.engine.arbiter.link import Link
from kems.engine.game import Actor, Member
from kems.server.messages import Beat, SeatRequest
from kems.server.table.record import Ledger

AWAY_MS = 2_000.0


@dataclass(eq=False)
class Screen:
    connection: str
    device: str
    hosts: bool
    link: Link
    present: bool = True
    request: SeatRequest | None = None
    requested_ms: float = 0.0
    turned_down: bool = False
    pulse_due_ms: float = 0.0
    lag_ms: int = 0
    """The link's lag as last shown: rounded, and changed seldom, so that views stay still."""
    views_sent: int = 0
    last_view: tuple[object, ...] = ()

    def hear(self, beat: Beat, now_ms: float) -> None:
        self.link.hear(beat.now_ms, beat.echoes, beat.wakes, now_ms)
        self.link.visible = beat.visible

    def away_from_ms(self) -> float:
        return self.link.heard_ms + AWAY_MS

    def check_presence(self, now_ms: float) -> bool:
        """Tell whether the screen has just gone away or come back."""
        was, self.present = self.present, self.link.visible and now_ms < self.away_from_ms()
        return was != self.present


class Screens:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self.by_connection: dict[str, Screen] = {}

    def __iter__(self) -> Iterator[Screen]:
        return iter(list(self.by_connection.values()))

    def __len__(self) -> int:
        return len(self.by_connection)

    def player_of(self, screen: Screen) -> int | None:
        return self._ledger.owners.get(screen.device)

    def phones(self) -> dict[int, Screen]:
        owners = self._ledger.owners
        return {owners[screen.device]: screen for screen in self if screen.device in owners}

    def present_people(self) -> set[int]:
        return {player for player, screen in self.phones().items() if screen.present}

    def members(self) -> tuple[Member, ...]:
        present = self.present_people()
        return tuple(
            Member(player.id, True, True)
            if player.bot or player.stand_in
            else Member(player.id, player.id in present)
            for player in self._ledger.party.players
        )

    def leader(self, seated: tuple[int, ...]) -> int | None:
        """The longest-seated person present; a watcher only when no such player is."""
        present = self.present_people()
        return min(present.intersection(seated) or present, default=None)

    def actor(self, screen: Screen, leader: int | None) -> Actor:
        player = self.player_of(screen)
        return Actor(
            player, screen.hosts or (player is not None and player == leader), screen.hosts
        )
