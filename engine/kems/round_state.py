"""Everything that is forgotten at the next deal.

Seats run clockwise. With n seats, seat s and seat s + n/2 are opposite and form team s mod n/2.
Every card is in exactly one of the stock, a hand, the table and the swept pile.
"""

from dataclasses import dataclass
from typing import Literal, NewType

from kems.engine.game import PlayerId, Refusal
from kems.engine.game.state import Instant
from kems.engine.kems.cards import Card, Hand
from kems.engine.race import Finger, PhotoFinish

Seat = NewType("Seat", int)
Team = NewType("Team", int)
FIRST_SEAT = Seat(0)
CallName = Literal["games", "double", "counter"]


@dataclass(frozen=True, slots=True)
class Placement:
    """One stay of a card on the table. A card that leaves and comes back gets a new id."""

    id: int
    card: Card
    reveal_ms: float


@dataclass(frozen=True, slots=True)
class ShownCard:
    """When the table screen showed a placement, by its own report."""

    slot: int
    placement: int
    from_ms: float
    until_ms: float | None = None


@dataclass(frozen=True, slots=True)
class FifthCard:
    """A seat holds five cards. The taken card is last in the hand, and its slot is empty."""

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
class JudgedCall:
    seat: Seat
    call: CallName
    accused: Seat | None
    points: int


@dataclass(frozen=True, slots=True)
class CallRace:
    verdict: JudgedCall
    winner: Finger
    losers: tuple[Finger, ...] = ()


@dataclass(frozen=True, slots=True)
class Claim:
    """A call that has been judged, with the hands of that instant, and has yet to count."""

    verdict: JudgedCall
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
    verdict: JudgedCall
    finger: Finger
    taken_back: bool = False
    by_a_person: bool = False
    """True if a person made the call, so that it counted in the standings."""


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
class Happening:
    """One line of a round's replay."""

    kind: Literal["four", "broken", "call", "race"]
    at_ms: Instant
    seat: Seat
    card: Card | None = None
    verdict: JudgedCall | None = None
    finish: PhotoFinish | None = None
    taken_back: bool = False
    player: PlayerId | None = None
    """Who made a call or won a race. A substitute may have taken the seat since."""


@dataclass(frozen=True, slots=True)
class Hunch:
    """A watcher's guess at who holds four alike."""

    player: PlayerId
    seat: Seat


@dataclass(frozen=True, slots=True)
class TableCards:
    """Four cards, from the moment they are laid out until they are swept."""

    slots: tuple[Placement | None, ...] = ()
    cards_seen: tuple[Card, ...] = ()
    grip_due_ms: float = 0.0
    grip_ms: float | None = None
    fresh_ms: float = 0.0
    """The time of the grip, or of the landing of the last card that was new to this layout."""
    passed: tuple[Seat, ...] = ()
    sweep_due: bool = False
    landed_ms: float = 0.0
    """When the last card landed, whether or not it was new."""


@dataclass(frozen=True, slots=True)
class Round:
    number: int = 0
    dealer: Seat = FIRST_SEAT
    stock: tuple[Card, ...] = ()
    hands: tuple[Hand, ...] = ()
    swept: tuple[Card, ...] = ()
    shown: tuple[Card, ...] = ()
    """Cards that everyone has had the chance to see in a hand."""
    holds: tuple[FifthCard, ...] = ()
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
    """When a pause, sweep, timer or round's end last took away something that could be touched."""
    claims: tuple[Claim, ...] = ()
    void_calls: tuple[VoidCall, ...] = ()
    penalties: tuple[Penalty, ...] = ()
    broken_fours: tuple[BrokenFour, ...] = ()
    """When each seat last gave up four alike."""
    called_hands: tuple[Hand, ...] = ()
    """The hands at the touch of the call that ended the round."""
    began_ms: Instant | None = None
    replay: tuple[Happening, ...] = ()
    hunches: tuple[Hunch, ...] = ()
    ended_with: tuple[PlayerId, ...] = ()
    """Who held each seat at the end, so that the result never names someone who took over later."""
    eyes_up: bool = False
    """Whether the cards show only on the table screen. It changes only before a grip."""
    sightings: tuple[ShownCard, ...] = ()
    sighted_grip_ms: float | None = None
    """The last `TableCards.grip_ms` that the table screen has shown."""
