"""Everything the game remembers.

Seats run clockwise. With n seats, seat s and seat s + n/2 are opposite and form team s mod n/2.
Every card is in exactly one of the stock, a hand, the table and the swept pile.
"""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, NewType

from kems.engine.game import Credit, Member, PlayerId, Refusal
from kems.engine.kems.cards import Card, Hand
from kems.engine.kems.timing import PACES, Durations, PaceName
from kems.engine.party.state import GameState, Instant
from kems.engine.race import Finger
from kems.engine.steps import put

Seat = NewType("Seat", int)
Team = NewType("Team", int)
FIRST_SEAT = Seat(0)
Stage = Literal["lobby", "signs", "play", "round_over", "match_over"]
CallName = Literal["games", "double", "counter"]
GestureName = Literal["wink", "yawn", "ear", "nod", "brows", "tongue", "cheeks", "whistle"]


@dataclass(frozen=True, slots=True)
class HeadStart:
    player: PlayerId
    ms: int


@dataclass(frozen=True, slots=True)
class Settings:
    target: int | None = 5
    sweep_after_s: int | None = 20
    gestures: bool = False
    pace: PaceName = "normal"
    head_starts: tuple[HeadStart, ...] = ()
    sweep_when_quiet: bool | None = None
    """None follows `sweep_after_s`: switching off that alone gives a table with no timer."""


@dataclass(frozen=True, slots=True)
class Sign:
    """One of a numbered suggestion, on-screen gestures, or the pair's own (perhaps unwritten)."""

    suggestion: int | None = None
    gestures: tuple[GestureName, ...] = ()
    text: str = ""


@dataclass(frozen=True, slots=True)
class Pact:
    """A pair's sign. `version` counts its changes, so nobody confirms one they have not seen."""

    sign: Sign = Sign()
    version: int = 0
    draws: int = 0
    confirmed: tuple[Seat, ...] = ()
    played: tuple[Sign, ...] = ()
    untold: tuple[Seat, ...] = ()
    """The seats that have yet to see the sign that is in play."""


@dataclass(frozen=True, slots=True)
class Placement:
    """One stay of a card on the table. A card that leaves and comes back gets a new id."""

    id: int
    card: Card
    reveal_ms: float


@dataclass(frozen=True, slots=True)
class Hold:
    """The five-card moment: the taken card is last in the hand, and its slot is empty."""

    seat: Seat
    slot: int
    placement: int
    until_ms: float


@dataclass(frozen=True, slots=True)
class Ban:
    """A seat may not take this card, or any card when it is None."""

    seat: Seat
    card: Card | None
    until_ms: float


@dataclass(frozen=True, slots=True)
class CardRace:
    placement: Placement
    winner: Finger
    losers: tuple[Finger, ...] = ()


@dataclass(frozen=True, slots=True)
class Verdict:
    seat: Seat
    call: CallName
    accused: Seat | None
    points: int


@dataclass(frozen=True, slots=True)
class CallRace:
    verdict: Verdict
    winner: Finger
    losers: tuple[Finger, ...] = ()


@dataclass(frozen=True, slots=True)
class Claim:
    """A call that has been judged, with the hands of that instant, and has yet to count."""

    verdict: Verdict
    finger: Finger
    hands: tuple[Hand, ...]
    four_since_ms: tuple[float | None, ...]
    lapses_ms: float | None

    @property
    def is_aim(self) -> bool:
        """The first touch of a motgames that needs two."""
        return self.lapses_ms is not None


@dataclass(frozen=True, slots=True)
class VoidCall:
    seat: Seat
    at_ms: float
    why: Refusal


@dataclass(frozen=True, slots=True)
class Penalty:
    id: int
    verdict: Verdict
    finger: Finger
    taken_back: bool = False


@dataclass(frozen=True, slots=True)
class BrokenFour:
    seat: Seat
    at_ms: float


@dataclass(frozen=True, slots=True)
class Proof:
    seat: Seat
    cards: tuple[Card, Card]
    until_ms: float


@dataclass(frozen=True, slots=True)
class Layout:
    """Four cards, from the moment they are laid out until they are swept."""

    slots: tuple[Placement | None, ...] = ()
    cards_seen: tuple[Card, ...] = ()
    grip_due_ms: float = 0.0
    grip_ms: float | None = None
    fresh_ms: float = 0.0
    """The grip, or the landing of the last card new to this layout."""
    passed: tuple[Seat, ...] = ()
    countdown_ms: float | None = None
    sweep_due: bool = False
    landed_ms: float = 0.0
    """The landing of the last card, new or not."""


@dataclass(frozen=True, slots=True)
class Round:
    number: int = 0
    dealer: Seat = FIRST_SEAT
    stock: tuple[Card, ...] = ()
    hands: tuple[Hand, ...] = ()
    swept: tuple[Card, ...] = ()
    shown: tuple[Card, ...] = ()
    """Cards that everyone has had the chance to see in a hand."""
    holds: tuple[Hold, ...] = ()
    bans: tuple[Ban, ...] = ()
    races: tuple[CardRace, ...] = ()
    call: CallRace | None = None
    proofs: tuple[Proof, ...] = ()
    calls_open_ms: float | None = None
    last_call_ms: float | None = None
    four_since_ms: tuple[Instant | None, ...] = ()
    gestured_ms: tuple[float | None, ...] = ()
    ended_ms: Instant = 0.0
    next_round_ms: float | None = None
    ready: tuple[Seat, ...] = ()
    waited: bool = False
    """The countdown to the next round has run out."""
    closed_ms: float = 0.0
    """When a pause, a sweep, a timer or the round's end last took away what could be touched."""
    claims: tuple[Claim, ...] = ()
    void_calls: tuple[VoidCall, ...] = ()
    penalties: tuple[Penalty, ...] = ()
    broken_fours: tuple[BrokenFour, ...] = ()
    """When each seat last gave up four alike."""
    called_hands: tuple[Hand, ...] = ()
    """The hands at the touch of the right call."""


AwardName = Literal["quickest", "closest", "unnoticed"]


@dataclass(frozen=True, slots=True)
class Award:
    name: AwardName
    player: PlayerId
    ms: int | None
    """None for a race too close to measure."""
    rival: PlayerId | None = None


@dataclass(frozen=True, slots=True)
class Match:
    number: int = 0
    players: tuple[PlayerId, ...] = ()
    """By seat. A player who was removed stays here until someone takes the seat."""
    scores: tuple[int, ...] = ()
    history: tuple[tuple[int, ...], ...] = ()
    pacts: tuple[Pact, ...] = ()
    gestures: bool = False
    awards: tuple[Award, ...] = ()
    credits: tuple[Credit, ...] = ()
    finishers: tuple[PlayerId, ...] = ()
    """The people who held their own seats at the end."""


@dataclass(frozen=True, slots=True)
class KemsState(GameState):
    seed: str
    stage: Stage = "lobby"
    lineup: tuple[PlayerId, ...] = ()
    """Who plays the next match: the first two are a pair, then the next two, and so on."""
    settings: Settings = Settings()
    serial: int = 0
    """Never repeats: numbers the placements and tells one random draw from the next."""
    match: Match = field(default_factory=Match)
    round: Round = field(default_factory=Round)
    layout: Layout = field(default_factory=Layout)

    def with_match(self, **changes: Any) -> "KemsState":
        return replace(self, match=replace(self.match, **changes))

    def with_round(self, **changes: Any) -> "KemsState":
        return replace(self, round=replace(self.round, **changes))

    def with_layout(self, **changes: Any) -> "KemsState":
        return replace(self, layout=replace(self.layout, **changes))

    def with_points(self, seat: Seat, points: int) -> "KemsState":
        team, scores = self.team_of(seat), self.match.scores
        return self.with_match(scores=put(scores, team, scores[team] + points))

    def without_aims(self) -> "KemsState":
        return self.with_round(claims=tuple(c for c in self.round.claims if not c.is_aim))

    @property
    def durations(self) -> Durations:
        return PACES[self.settings.pace]

    @property
    def in_match(self) -> bool:
        return self.stage not in ("lobby", "match_over")

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(map(Seat, range(len(self.match.players))))

    @property
    def teams(self) -> tuple[Team, ...]:
        return tuple(map(Team, range(len(self.match.scores))))

    def seat_of(self, player: PlayerId | None) -> Seat | None:
        """None for a watcher, and for someone removed from a seat that still bears their id."""
        is_seated = player in self.match.players and self.member(player)
        return Seat(self.match.players.index(player)) if is_seated else None

    def team_of(self, seat: Seat) -> Team:
        return Team(seat % len(self.match.scores))

    def partner_of(self, seat: Seat) -> Seat:
        return Seat((seat + len(self.match.scores)) % len(self.match.players))

    def pair_of(self, team: Team) -> tuple[Seat, Seat]:
        return Seat(team), self.partner_of(Seat(team))

    def member_in(self, seat: Seat) -> Member | None:
        return self.member(self.match.players[seat])

    def present_seats(self) -> list[Seat]:
        return self._seats_of({member.id for member in self.members if member.present})

    def bot_seats(self) -> list[Seat]:
        return self._seats_of({member.id for member in self.members if member.bot})

    def vacant_seats(self) -> list[Seat]:
        return self._seats_of(set(self.match.players) - {member.id for member in self.members})

    def _seats_of(self, players: set[PlayerId]) -> list[Seat]:
        return [Seat(seat) for seat, player in enumerate(self.match.players) if player in players]

    def hold_of(self, seat: Seat) -> Hold | None:
        return next((hold for hold in self.round.holds if hold.seat == seat), None)

    def claim_of(self, seat: Seat) -> Claim | None:
        return next((claim for claim in self.round.claims if claim.verdict.seat == seat), None)

    def head_start_ms(self, seat: Seat | None) -> int:
        """How much sooner than the state says the grip and each new card open for this seat."""
        player = None if seat is None else self.match.players[seat]
        return next((each.ms for each in self.settings.head_starts if each.player == player), 0)

    def longest_head_start_ms(self) -> int:
        return max(map(self.head_start_ms, self.seats))
