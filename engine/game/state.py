"""The part of every game's state that `Game`'s methods write and the game's own rules only read."""

from dataclasses import dataclass
from typing import Annotated, Literal

from kems.engine.game.values import Member, PlayerId

PauseReason = Literal["host", "away", "vacant"]
Instant = Annotated[float, "on the game's clock"]
"""A time on the game's clock. When a pause ends, its length is added to every field of this
type."""


@dataclass(frozen=True, slots=True)
class Absence:
    player: PlayerId
    since_ms: float
    status: Literal["brief", "overdue", "excused"] = "brief"


@dataclass(frozen=True, slots=True)
class Break:
    reason: PauseReason
    since_ms: float


@dataclass(frozen=True, slots=True, kw_only=True)
class GameState:
    members: tuple[Member, ...] = ()
    absences: tuple[Absence, ...] = ()
    pause: Break | None = None

    def member(self, player: PlayerId | None) -> Member | None:
        return next((member for member in self.members if member.id == player), None)

    def is_person(self, player: PlayerId) -> bool:
        """At the table, not a bot, and not played by one."""
        return any(member.id == player and not member.bot for member in self.members)

    def is_bot(self, player: PlayerId) -> bool:
        """A bot, or played by one. Someone who has left is neither a bot nor `is_person`."""
        return any(member.id == player and member.bot for member in self.members)

    def waited_for(self) -> tuple[PlayerId, ...]:
        return tuple(absence.player for absence in self.absences if absence.status == "overdue")

    def game_ms(self, at_ms: float) -> float:
        """What the game's clock shows at that instant."""
        return min(self.pause.since_ms, at_ms) if self.pause else at_ms
