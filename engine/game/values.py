"""The plain values that pass between the table and a game."""

from dataclasses import dataclass
from typing import Generic, Literal, NewType, TypeVar

from kems.engine.languages import Language as Language
from kems.engine.powers import HOLDERS, Power, Role

S = TypeVar("S")

PlayerId = NewType("PlayerId", int)
"""Ids count up from 1 at each table. Someone who leaves and comes back gets the same one again."""

BotLevel = Literal["easy", "normal", "hard"]
# Phones report more often while the tempo is "live": that is when fingers race.
Tempo = Literal["lobby", "calm", "live", "over"]
TableScreen = Literal["upright", "flat"]


@dataclass(frozen=True, slots=True)
class Member:
    """What a game knows of one player. Bots are always present."""

    id: PlayerId
    present: bool = True
    bot: bool = False
    place: int = 0
    """The place in the queue for a seat. Whoever has waited longest has the lowest."""
    pinned: bool = False
    """A bot that keeps its seat when people come."""
    stand_in: bool = False
    """True if this is a person whose seat a bot is playing for now."""
    was: PlayerId | None = None
    """The player that this device was before. It may have seen that player's secrets."""
    phoneless: bool = False
    """The host added this player by name. They play on the table screen, and are always present."""
    devices_had: int = 0
    """It rises whenever a device takes this player's seat, and `was` is then about that device."""


@dataclass(frozen=True, slots=True)
class Actor:
    """Who asks: a player, a screen with controls, or both.

    `has_key` means that the screen has the host key or the table's key, and it implies `leads`.
    """

    player: PlayerId | None = None
    leads: bool = False
    has_key: bool = False
    shared: bool = False
    """It is the table screen that the room watches."""

    def may(self, power: Power) -> bool:
        held: dict[Role, bool] = {
            "table_key": self.has_key,
            "acting_leader": self.leads,
            "player": self.player is not None,
            "shared_screen": self.shared,
        }
        return any(held.get(role) for role in HOLDERS[power])


@dataclass(frozen=True, slots=True)
class Moment:
    at_ms: float
    """When the finger landed, or the timer ran out."""
    reveal_ms: float
    """The earliest instant at which every screen can show the outcome together."""
    arrived_ms: float = 0.0
    """When the message reached the server."""
    blur_ms: float = 0.0
    """How far off `at_ms` may be."""
    shown_late_ms: float = 0.0
    """How far `at_ms` was moved before the real touch, because the screen showed the card late."""


@dataclass(frozen=True, slots=True)
class Refusal:
    """Why an action was refused, as a code. Only the asker is told, and the client words it."""

    code: str
    player: PlayerId | None = None
    margin_ms: int | None = None
    word: str | None = None


@dataclass(frozen=True, slots=True)
class Step(Generic[S]):
    """A refused action can still change the state: a false start locks the player out."""

    state: S
    events: tuple[object, ...] = ()
    refusal: Refusal | None = None
    reveal_ms: float | None = None
    """When something that players will race for appears, if this step announces one."""
    notice_ms: float = 0.0
    """A screen shows that reveal no sooner than this long after it has heard of it."""


@dataclass(frozen=True, slots=True)
class Start:
    """Begin a match from the lobby, or a rematch once one is over."""


@dataclass(frozen=True, slots=True)
class Stop:
    """End the match and return to the lobby."""


@dataclass(frozen=True, slots=True)
class Credit:
    """Something that a player has done in a match, for the standings."""

    player: PlayerId
    deed: str
    """Every game counts "wins". Any other name is the game's own."""
    count: int = 1


@dataclass(frozen=True, slots=True)
class MatchResult:
    """A match so far. It is recorded once the tempo is "over", and can be corrected even then."""

    number: int
    """It differs from the number of this game's previous match."""
    players: tuple[PlayerId, ...]
    """Everyone who has played any of it, bots included."""
    credits: tuple[Credit, ...] = ()
    sides: tuple[tuple[PlayerId, int], ...] = ()
    """Each player, with the number of the side that they played on last."""
    scores: tuple[int, ...] = ()
    """One score for each side. Figures that the game wants back in `on_results` may follow."""
    quickest_ms: tuple[tuple[PlayerId, int], ...] = ()
    """Each player's quickest grab."""
    is_final: bool = False
    """Its winners take the evening's first place."""
