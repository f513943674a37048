"""Every message on the socket. client/protocol.ts is generated from these and the games' types."""

from typing import Annotated, Any, Literal, Protocol

from msgspec import Meta, Struct

from kems.engine.crowd.tournament import Stage
from kems.engine.game import BotLevel, LatestCall, PlayerId, Refusal, TableScreen, Tempo
from kems.engine.party.group import NameRule, PersonId
from kems.engine.party.roster import LostSeat, RequestKind
from kems.engine.powers import Power
from kems.server.groups.history import StandingView
from kems.server.words.library import ListSummary

Millis = Annotated[float, Meta(ge=-1e13, le=1e13)]
Count = Annotated[int, Meta(ge=0, le=2**53)]
Word = Annotated[str, Meta(max_length=64)]
Token = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]

ServerRefusal = Literal[
    "a_table_is_short",
    "bot_is_playing",
    "both_at_a_table",
    "duplicate",
    "group_name_taken",
    "kept_out",
    "malformed",
    "no_such_address",
    "no_such_pass",
    "no_such_table",
    "not_allowed",
    "not_now",
    "only_before_a_round",
    "server_error",
    "set_for_all",
    "stale",
    "too_fast",
    "too_few_people",
    "too_large",
    "too_many_for_one_table",
    "too_many_groups",
    "too_many_guesses",
    "too_many_tables",
]
ByeReason = Literal[
    "closed", "flooding", "no_such_table", "replaced", "server_full", "too_many_guesses"
]


def refused(code: ServerRefusal) -> Refusal:
    return Refusal(code)


class Incoming(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Hello(Incoming, frozen=True, forbid_unknown_fields=False):
    """Only this message may have unknown fields, so that a page from any build can connect."""

    code: Word
    token: Token
    """The device's own secret, which is what owns a seat."""
    key: Word | None = None
    table: TableScreen | None = None
    """Whether this screen is upright or lies flat, if it is a table screen."""
    language: Word | None = None
    browser: Token | None = None
    """The token that this browser plays with. It differs from `token` on a table screen."""


class Beat(Incoming, frozen=True):
    """Times are on the phone's clock, except the first of each echo, which is the server's."""

    now_ms: Millis
    mark_ms: Millis
    echoes: Annotated[tuple[tuple[Millis, Millis], ...], Meta(max_length=64)] = ()
    """For each view or pulse since the last beat: its `now_ms`, and when it reached the phone."""
    wakes: Count = 0
    """Changes whenever the phone's clock may have stopped."""
    visible: bool = True
    drawn: Annotated[tuple[tuple[Millis, Millis], ...], Meta(max_length=64)] = ()
    """For each card or grip shown since the last beat: when it was due, and when it was drawn."""
    frame_ms: Annotated[float, Meta(ge=1, le=1_000)] | None = None
    """The time between frames. It is sent together with `polling`, when either has changed."""
    polling: bool | None = None


class Ask(Incoming, frozen=True):
    to: Word
    """"party", or the name of the game being played."""
    name: Word
    args: dict[str, Any]
    id: Count
    """Rises with every ask from a device. An ask whose id is no higher counts as a repeat."""
    at_ms: Millis | None = None
    beat: Beat | None = None


class Welcome(Struct, frozen=True):
    last_ask: int


class Pulse(Struct, frozen=True):
    now_ms: float
    offset_ms: float | None
    """Server time minus the phone's."""
    beat_ms: int
    probe_ms: float | None
    """Asks the phone for a beat as soon as its watermark can pass this instant of server time."""


class Reply(Struct, frozen=True):
    id: int | None
    refusal: Refusal | None = None
    path: str | None = None
    """The page to go to, such as that of a table just opened."""


class Bye(Struct, frozen=True):
    reason: ByeReason


Health = Literal["good", "slow", "bad", "away"]


class PlayerView(Struct, frozen=True):
    id: int
    person: PersonId | None
    """None for a bot."""
    name: str
    label: str
    """The name, or a short form of a long one."""
    face: int
    bot: bool
    stand_in: bool
    health: Health
    pinned: bool = False
    phoneless: bool = False
    long_away: bool = False
    """Their seat may be offered to somebody else."""


class WifiView(Struct, frozen=True):
    """The network whose QR code the table shows. The password is sent only inside that code."""

    name: str
    version: int


Advice = Literal["slow_link", "stalls", "unsure_clock", "slow_frames", "polling"]


class PhoneCheck(Struct, frozen=True):
    player: PlayerId
    delay_ms: int
    worst_delay_ms: int
    clock_error_ms: float
    frames_per_s: int | None
    """This and `polling` are None until the page has reported them."""
    polling: bool | None
    advice: tuple[Advice, ...]


class StrikeGap(Struct, frozen=True):
    first: PlayerId
    second: PlayerId
    """The two in order of joining."""
    gap_ms: float
    """How much later the second phone stamped the same strike of a hand on both phones."""


class RoomCheckView(Struct, frozen=True):
    phones: tuple[PhoneCheck, ...]
    gaps: tuple[StrikeGap, ...]


class TournamentView(Struct, frozen=True):
    round: int
    rounds: int
    in_final: bool
    is_final_next: bool
    stage: Stage
    ends_ms: float | None
    """When this stage ends, on the table's clock. None while its time is not running."""
    left_ms: float | None
    """The time left of this stage, while that stands still."""


class CrowdView(Struct, frozen=True):
    """The crowd that a table is part of."""

    code: str
    """The hall's code, which is the one that everybody scans."""
    table: int | None
    """This table's number, or None in the hall."""
    is_split: bool
    paused: bool
    tournament: TournamentView | None


class SideGlance(Struct, frozen=True):
    players: tuple[PlayerView, ...]
    score: int | None


class TableGlance(Struct, frozen=True):
    """One table on the big screen. It holds only what any watcher of that table is shown."""

    number: int
    code: str
    tempo: Tempo
    paused: bool
    is_ready: bool
    """False while a tournament's round waits for this table."""
    sides: tuple[SideGlance, ...]
    waiting: tuple[PlayerView, ...]
    call: LatestCall | None


class PartyView(Struct, frozen=True):
    code: str
    origin: str | None
    """Where phones reach the server, or None when it has no network."""
    game: str
    tempo: Tempo
    locked: bool
    players: tuple[PlayerView, ...] = ()
    seated: tuple[PlayerId, ...] = ()
    leader: PlayerId | None = None
    bot_level: BotLevel | None = None
    """None when the game has no bots."""
    standings: tuple[StandingView, ...] = ()
    """The best first."""
    departed: tuple[PlayerView, ...] = ()
    """Players who have left, and phoneless players while the game needs a phone."""
    podium: bool = False
    wifi: WifiView | None = None
    practice_for: str | None = None
    """The code of the real table, if this is a practice table."""
    room_check: RoomCheckView | None = None
    group: str = ""
    has_history: bool = False
    """The group has results from an earlier evening."""
    name_rule: NameRule = "free"
    crowd: CrowdView | None = None
    tables: tuple[TableGlance, ...] = ()
    """Sent only to the hall's big screens."""


class AddressView(Struct, frozen=True):
    ip: str
    interface: str


class ControlView(Struct, frozen=True):
    hosts: bool
    """True if this screen has the host key."""
    saving: bool
    lags_ms: tuple[tuple[int, int], ...]
    slowing: PlayerId | None
    addresses: tuple[AddressView, ...]
    kept_out: int
    may_sleep: bool
    """The server's computer could not be kept awake."""
    host_leads: bool
    has_groups_to_manage: bool
    """True if there are results, a named or second group, or something to undo. Host only."""
    waiting_at: tuple[str, ...]
    """For the host: the codes of the other tables at which a request waits."""
    lists: tuple[ListSummary, ...]
    unfinished: str | None
    """The game of a match that the last evening left unfinished, while it can be resumed."""
    split: tuple[int, ...]
    """For the host: the sizes of the tables that a split would make, if one is on offer."""
    has_tournaments: bool
    """Whether the chosen game can be played as a tournament, or as a final."""


class RequestView(Struct, frozen=True):
    id: int
    kind: RequestKind
    player: PlayerId | None
    name: str
    is_new_name: bool
    """Nobody holds that name, so the asker is not claiming to be somebody."""
    was_named: str | None
    """The name that the host has given that device, if it now asks to join under another."""


class DeviceView(Struct, frozen=True):
    player: PlayerId | None
    screen: str
    """The id that the page sends to the routes for pictures and history, to show who is asking."""
    powers: tuple[Power, ...]
    known_as: str | None
    """The name that this browser last used in the group. None once it has a player here."""
    may_rename: bool
    asking: RequestKind | None
    asking_for: PlayerId | None
    turned_down: bool
    to_approve: tuple[RequestView, ...]
    controls: ControlView | None
    lost_seat: LostSeat | None
    shared: bool
    """True if this is the table screen that we assume the players are watching."""


class View(Struct, frozen=True):
    now_ms: float
    party: PartyView
    device: DeviceView
    game: Any
    """None for a screen that may not see the table."""
    events: tuple[Any, ...]


class Sender(Protocol):
    def send(self, connection: str, event: str, message: Struct) -> None: ...

    def drop(self, connection: str) -> None:
        """Close the connection once what was sent has left."""
