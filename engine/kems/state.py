"""Everything the game remembers. round_state.py has the part that lasts one round."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from kems.engine.game import Credit, Member, PlayerId, TableScreen
from kems.engine.game.state import GameState
from kems.engine.kems.round_state import (
    Claim,
    FifthCard,
    Round,
    Seat,
    TableCards,
    Team,
)
from kems.engine.kems.timing import PACES, Durations, PaceName

FINAL_TARGET = 3

Stage = Literal["lobby", "signs", "play", "round_over", "match_over"]
HouseRules = Literal["written", "kemps"]
MatchKind = Literal["usual", "timed", "last_deal", "final"]
"""A tournament's round is "timed" until its time is up. It then ends with the deal in hand."""
NextPairs = Literal["same", "new", "winners"]
GestureName = Literal["wink", "yawn", "ear", "nod", "brows", "tongue", "cheeks", "whistle"]


@dataclass(frozen=True, slots=True)
class HeadStart:
    player: PlayerId
    ms: int


@dataclass(frozen=True, slots=True)
class Settings:
    """`SettingChanges` in actions.py has the same fields, and lobby.py checks their ranges."""

    target: int | None = 5
    sweep_after_s: int | None = 20
    gestures: bool = False
    pace: PaceName = "normal"
    head_starts: tuple[HeadStart, ...] = ()
    sweep_when_quiet: bool = True
    rules: HouseRules = "written"
    coached: bool = False
    """The deals are lessons for one newcomer among bots."""
    eyes_up: bool = False
    """The table's cards show on the table screen alone, whenever there is one."""


@dataclass(frozen=True, slots=True)
class Sign:
    """A numbered suggestion, on-screen gestures, or the pair's own sign (its text is optional)."""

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
    revealed: bool = False


@dataclass(frozen=True, slots=True)
class KeptSign:
    """A sign that was never revealed, for when the same two play together again."""

    players: tuple[PlayerId, ...]
    sign: Sign


AwardName = Literal["quickest", "closest", "unnoticed"]


@dataclass(frozen=True, slots=True)
class Award:
    name: AwardName
    player: PlayerId
    ms: int | None
    """None for a race too close to measure."""
    rival: PlayerId | None = None


@dataclass(frozen=True, slots=True)
class SeatGivenUp:
    """Someone else took over this player's seat in the middle of the match."""

    player: PlayerId
    seat: Seat
    was_away: bool
    """They had not left the table, so they can have the seat back."""


@dataclass(frozen=True, slots=True)
class Match:
    number: int = 0
    players: tuple[PlayerId, ...] = ()
    """The player in each seat. One who was removed stays here until someone takes the seat."""
    scores: tuple[int, ...] = ()
    history: tuple[tuple[int, ...], ...] = ()
    pacts: tuple[Pact, ...] = ()
    gestures: bool = False
    awards: tuple[Award, ...] = ()
    rules: HouseRules = "written"
    credits: tuple[Credit, ...] = ()
    finishers: tuple[PlayerId, ...] = ()
    """The people who held their own seats at the end."""
    seats_given_up: tuple[SeatGivenUp, ...] = ()
    quickest_ms: tuple[tuple[PlayerId, int], ...] = ()
    """Each person's quickest grab."""
    kind: MatchKind = "usual"


@dataclass(frozen=True, slots=True)
class KemsState(GameState):
    seed: str
    stage: Stage = "lobby"
    lineup: tuple[PlayerId, ...] = ()
    """Everyone who wants to play, two by two. lineup.py decides which of them get seats."""
    settings: Settings = Settings()
    serial: int = 0
    """A counter that never repeats. It numbers the placements and makes each random draw differ."""
    match: Match = field(default_factory=Match)
    round: Round = field(default_factory=Round)
    layout: TableCards = field(default_factory=TableCards)
    favoured: tuple[PlayerId, ...] = ()
    """Those who go first in the queue for one match, because they won or the leader seated them."""
    displaced: tuple[PlayerId, ...] = ()
    """Bots that are to give up their seats to newcomers."""
    next_pairs: NextPairs = "same"
    past_pairs: tuple[tuple[PlayerId, ...], ...] = ()
    kept_signs: tuple[KeptSign, ...] = ()
    told_signs: tuple[Sign, ...] = ()
    """The signs of teams in which a seat changed hands, newest first. A third person knows them."""
    table_screen: TableScreen | None = None

    def with_match(self, **changes: Any) -> "KemsState":
        return replace(self, match=replace(self.match, **changes))

    def with_round(self, **changes: Any) -> "KemsState":
        return replace(self, round=replace(self.round, **changes))

    def with_layout(self, **changes: Any) -> "KemsState":
        return replace(self, layout=replace(self.layout, **changes))

    def without_aims(self) -> "KemsState":
        return self.with_round(claims=tuple(c for c in self.round.claims if not c.is_aim))

    @property
    def durations(self) -> Durations:
        return PACES["relaxed" if self.settings.coached else self.settings.pace]

    @property
    def in_match(self) -> bool:
        return self.stage not in ("lobby", "match_over")

    @property
    def target(self) -> int | None:
        """The score that wins this match, if any does."""
        targets = {"usual": self.settings.target, "final": FINAL_TARGET}
        return targets.get(self.match.kind)

    @property
    def wants_eyes_up(self) -> bool:
        return self.settings.eyes_up and self.table_screen is not None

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

    def seat_to_reclaim(self, player: PlayerId | None) -> Seat | None:
        """The seat that was taken while this player was away."""
        lost = (each for each in self.match.seats_given_up if each.player == player)
        return next((each.seat for each in lost if each.was_away and self.in_match), None)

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

    def fifth_card_of(self, seat: Seat) -> FifthCard | None:
        return next((hold for hold in self.round.holds if hold.seat == seat), None)

    def claim_of(self, seat: Seat) -> Claim | None:
        return next((claim for claim in self.round.claims if claim.verdict.seat == seat), None)

    def head_start_ms(self, seat: Seat | None) -> int:
        """How much earlier the grip and each new card open for this seat than for others."""
        player = None if seat is None else self.match.players[seat]
        return next((each.ms for each in self.settings.head_starts if each.player == player), 0)

    def longest_head_start_ms(self) -> int:
        return max(map(self.head_start_ms, self.seats))
