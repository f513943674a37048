"""What every game offers the table: pure functions over one frozen state.

A game's state lasts as long as the party does. It holds the game's own lobby (who sits where,
the settings) as well as the match in progress, so the server knows nothing of any game.

- States, actions, views and events are frozen dataclasses of plain JSON-like values.
- A step that changes nothing returns the very same state object.
- Events are public: every screen gets them. Secrets travel only in views.
- Every game has the actions "start" (also the rematch) and "stop" (back to the lobby).
- Times are milliseconds on the table's clock. A touch that a very slow link delayed can have an
  earlier time than the action applied before it. The game must judge it as things stood at that
  time, or refuse it.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, NewType, Protocol, TypeVar

S = TypeVar("S")

PlayerId = NewType("PlayerId", int)
"""Ids count up from 1 at each table. Someone who leaves and comes back gets the same one again."""

Language = Literal["nb", "en"]
BotLevel = Literal["easy", "normal", "hard"]
Deed = Literal["wins", "right_calls", "wrong_calls", "caught", "guesses"]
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


@dataclass(frozen=True, slots=True)
class Actor:
    """Who asks: a player, a screen with controls, or both.

    `hosts` means that the screen has the host key or the table's key, and it implies `leads`.
    """

    player: PlayerId | None = None
    leads: bool = False
    hosts: bool = False
    shared: bool = False
    """It is the table screen that the room watches."""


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
    credit_ms: float = 0.0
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
    player: PlayerId
    deed: Deed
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
    """One score for each side."""
    quickest_ms: tuple[tuple[PlayerId, int], ...] = ()
    """Each player's quickest grab."""


class Bot(Protocol):
    """A bot is given what a phone in its seat would get, and nothing more."""

    def see(self, view: Any, events: tuple[Any, ...], now_ms: float) -> None: ...

    def wake_ms(self) -> float | None:
        """When `act` should next be called."""

    def act(self, now_ms: float) -> object | None:
        """Return one action, or None. Afterwards `wake_ms` must lie in the future."""


@dataclass(frozen=True)
class Game(Generic[S]):
    state_type: type[S]
    view_type: type
    event_type: type
    refusal_codes: object
    """A `Literal` of every code that the game refuses with."""
    actions: Mapping[str, type]

    create: Callable[[str, Language, S | None], S]
    """Makes an empty lobby from a secret seed. It may keep settings from an earlier party's
    state."""
    seat: Callable[[S, tuple[Member, ...], Moment], Step[S]]
    """Somebody came, left, went away or returned. Members are in order of joining."""
    apply: Callable[[S, Actor, Any, Moment], Step[S]]
    deadline: Callable[[S], float | None]
    expire: Callable[[S, Moment], Step[S]]
    """The deadline has come. The next one must be later, or of another kind."""
    interrupt: Callable[[S, Moment], Step[S]]
    """The server was down or asleep, and the table's clock stood still meanwhile."""

    view: Callable[[S, PlayerId | None], object]
    """What one player may know, or anyone at all when the player is None."""
    tempo: Callable[[S], Tempo]
    seated: Callable[[S], tuple[PlayerId, ...]]
    """Who is playing, or would be if the match began now."""
    allies: Callable[[S, PlayerId], tuple[PlayerId, ...]]
    """The player's partner or teammates."""
    reveal_of: Callable[[S, Any], float | None] = lambda state, action: None
    """The `Step.reveal_ms` that this action is a reaction to."""

    bot: Callable[[BotLevel, str], Bot] | None = None
    """A bot of that level from a seed, if the game has bots."""
    bots_wanted: Callable[[S], int] = lambda state: 0
    """How many more players would make the next playable number."""

    word_lists: tuple[str, ...] = ()
    """The state's fields, each a tuple of words, that are too long to save at every step."""
    result: Callable[[S], MatchResult | None] = lambda state: None
    """None until a match has really begun."""
    spare_bots: Callable[[S], tuple[PlayerId, ...]] = lambda state: ()
    """The bots whose seats people have taken. The party removes them between matches."""

    watch: Callable[[S, TableScreen | None, Moment], Step[S]] = lambda state, *_: Step(state)
    """Tells the game of the table screen that the room watches, if any. Called after each
    `seat`."""
    shares_screen: Callable[[S], bool] = lambda state: False
    """Whether players now react to that screen. If so, the timeline waits for its reports."""

    phoneless_view: Callable[[S], object | None] | None = None
    """The secret view that a player with no phone may now see on the host's screen, if there is
    one. A game without this function is never told of such players."""
    in_language: Callable[[S, Language], S] = lambda state, language: state
    """The state, with whatever it deals from now on in that language."""
    secret_sharers: Callable[[S, PlayerId], tuple[PlayerId, ...] | None] = lambda state, player: (
        None
    )
    """The other players who may know this seat's secret anyway, or None if it holds no secret."""
