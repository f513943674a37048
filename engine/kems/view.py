"""What one screen may know. Each part starts empty and is given only that."""

from dataclasses import dataclass, replace

from kems.engine.game import PlayerId, TableScreen
from kems.engine.game.state import PauseReason
from kems.engine.game.steps import once_per_state
from kems.engine.kems import calls, latecomers, lessons, lineup, replay, signs, sweeps, tally
from kems.engine.kems.awards import four_held_ms
from kems.engine.kems.cards import Hand
from kems.engine.kems.round_state import (
    FifthCard,
    Happening,
    JudgedCall,
    Placement,
    Proof,
    Seat,
    Team,
    VoidCall,
)
from kems.engine.kems.state import (
    Award,
    HouseRules,
    KemsState,
    MatchKind,
    NextPairs,
    Settings,
    Sign,
    Stage,
)
from kems.engine.race import PhotoFinish, photo_finish


@dataclass(frozen=True, slots=True)
class SeatView:
    player: PlayerId | None
    cards: int
    ready: bool
    held_by: PlayerId
    """The seat's player, even if they have left. In a round's result, it is whoever played it."""


@dataclass(frozen=True, slots=True)
class PlayView:
    slots: tuple[Placement | None, ...]
    stock: int
    grip_ms: float | None
    calls_open_ms: float | None
    passed: int
    present: int
    sweep_due: bool
    last_call_ms: float | None
    proofs: tuple[Proof, ...]
    quiet_since_ms: float
    sweep_ms: float | None
    """When the table is swept if nobody does anything more."""
    eyes_up: bool
    head_start_ms: int
    """How much earlier the grip and each new card open on this screen than on others."""


@dataclass(frozen=True, slots=True)
class ResultView:
    verdict: JudgedCall | None
    """The call that ended the round, or None if the round ended without one."""
    finish: PhotoFinish | None
    hands: tuple[Hand, ...]
    four_held_ms: tuple[int | None, ...]
    next_round_ms: float | None
    awaits_sign: bool
    """The countdown has run out, and a pair is still changing its sign."""
    length_ms: int
    replay: tuple[Happening, ...]
    guessed_right: tuple[PlayerId, ...]
    players: tuple[PlayerId, ...]
    """Who was in each seat when the round ended."""


@dataclass(frozen=True, slots=True)
class WrongCallView:
    """The round's last wrong call."""

    id: int
    verdict: JudgedCall
    taken_back: bool
    caller: PlayerId
    """A substitute may have taken the caller's seat since."""


@dataclass(frozen=True, slots=True)
class EndingView:
    winners: tuple[Team, ...]
    history: tuple[tuple[int, ...], ...]
    awards: tuple[Award, ...]
    signs: tuple[tuple[Sign, ...], ...]
    """Empty for a pair that has not chosen to reveal its own."""
    next_pairs: NextPairs


@dataclass(frozen=True, slots=True)
class MatchView:
    seats: tuple[SeatView, ...]
    scores: tuple[int, ...]
    round: int
    dealer: Seat
    gestures: bool
    pause: PauseReason | None
    waiting_for: tuple[PlayerId, ...]
    play: PlayView | None
    result: ResultView | None
    ending: EndingView | None
    last_wrong_call: WrongCallView | None
    rules: HouseRules
    lesson: lessons.Lesson | None
    kind: MatchKind
    target: int | None
    latecomers: tuple[PlayerId, ...]
    """Those who are waiting for a seat."""
    may_deal_in: tuple[PlayerId, ...]
    """The pair that the leader can let into the match right now."""


@dataclass(frozen=True, slots=True)
class OwnView:
    seat: Seat
    hand: Hand
    hold: FifthCard | None
    passed: bool
    sign: Sign
    sign_version: int
    agreed: bool
    partner_agreed: bool
    sign_is_new: bool
    call_waits: bool
    """This seat's call is in line behind a motgames that awaits its second touch."""
    void_call: VoidCall | None


@dataclass(frozen=True, slots=True)
class KemsView:
    stage: Stage
    settings: Settings
    next_match: tuple[PlayerId, ...]
    """Those who have seats in the next match, two by two."""
    players_missing: int
    match: MatchView | None
    own: OwnView | None
    waiting: tuple[PlayerId, ...]
    guess: Seat | None
    table_screen: TableScreen | None
    seat_to_reclaim: Seat | None = None
    """This player's own seat, if someone took it while they were away."""


def view(state: KemsState, player: PlayerId | None) -> KemsView:
    seat, public = state.seat_of(player), _public(state)
    return replace(
        public,
        match=_match(state, seat) if state.head_start_ms(seat) else public.match,
        own=None if seat is None else _own(state, seat),
        guess=next((each.seat for each in state.round.hunches if each.player == player), None),
        seat_to_reclaim=state.seat_to_reclaim(player),
    )


@once_per_state
def _public(state: KemsState) -> KemsView:
    return KemsView(
        state.stage,
        state.settings,
        lineup.next_match(state),
        lineup.players_missing(state),
        None if state.stage == "lobby" else _match(state, None),
        None,
        lineup.waiting(state),
        None,
        state.table_screen,
    )


def _own(state: KemsState, seat: Seat) -> OwnView:
    pact, claim = state.match.pacts[state.team_of(seat)], state.claim_of(seat)
    return OwnView(
        seat,
        state.round.hands[seat] if state.round.hands else (),
        state.fifth_card_of(seat),
        seat in state.layout.passed,
        pact.sign,
        pact.version,
        signs.has_agreed(state, seat),
        signs.has_agreed(state, state.partner_of(seat)),
        seat in pact.untold,
        claim is not None and not claim.is_aim,
        next((each for each in state.round.void_calls if each.seat == seat), None),
    )


def _match(state: KemsState, seat: Seat | None) -> MatchView:
    return MatchView(
        _seats(state),
        state.match.scores,
        state.round.number,
        state.round.dealer,
        state.match.gestures,
        state.pause.reason if state.pause else None,
        state.waited_for(),
        _play(state, state.head_start_ms(seat)) if state.stage == "play" else None,
        _result(state) if state.stage in ("round_over", "match_over") else None,
        _ending(state) if state.stage == "match_over" else None,
        _last_wrong_call(state),
        state.match.rules,
        lessons.lesson(state),
        state.match.kind,
        state.target,
        latecomers.waiting(state),
        latecomers.pair_to_deal_in(state),
    )


def _last_wrong_call(state: KemsState) -> WrongCallView | None:
    if not state.round.penalties:
        return None
    last = state.round.penalties[-1]
    return WrongCallView(last.id, last.verdict, last.taken_back, last.finger.player)


def _seats(state: KemsState) -> tuple[SeatView, ...]:
    members = {member.id for member in state.members}
    hands = state.round.hands or ((),) * len(state.seats)
    named = (state.stage == "round_over" and state.round.ended_with) or state.match.players
    if state.stage == "signs":
        ready = [seat for seat in state.seats if signs.has_agreed(state, seat)]
    else:
        ready = [*state.round.ready, *state.bot_seats()] if state.stage == "round_over" else []
    return tuple(
        SeatView(
            player if player in members else None, len(hands[seat]), seat in ready, named[seat]
        )
        for seat, player in enumerate(state.match.players)
    )


def _play(state: KemsState, head_ms: int) -> PlayView:
    layout, present = state.layout, state.present_seats()
    return PlayView(
        tuple(
            replace(each, reveal_ms=each.reveal_ms - head_ms) if each and head_ms else each
            for each in layout.slots
        ),
        len(state.round.stock),
        None if layout.grip_ms is None else layout.grip_ms - head_ms,
        state.round.calls_open_ms,
        sum(seat in present for seat in layout.passed),
        len(present),
        layout.sweep_due,
        state.round.last_call_ms,
        state.round.proofs,
        sweeps.quiet_since_ms(state),
        sweeps.due_ms(state),
        state.round.eyes_up,
        head_ms,
    )


def _result(state: KemsState) -> ResultView:
    last = state.round.call
    call = last if last and calls.ends_the_round(state, last.verdict) else None
    return ResultView(
        call.verdict if call else None,
        photo_finish(call.winner, call.losers) if call and call.losers else None,
        state.round.called_hands or state.round.hands,
        tuple(four_held_ms(state, seat, state.round.ended_ms) for seat in state.seats),
        state.round.next_round_ms,
        state.round.waited and state.in_match,
        replay.since_grip_ms(state, state.round.ended_ms),
        replay.from_the_grip(state),
        replay.right_guessers(state),
        state.round.ended_with or state.match.players,
    )


def _ending(state: KemsState) -> EndingView:
    return EndingView(
        tally.winners(state),
        state.match.history,
        state.match.awards,
        tuple(pact.played if pact.revealed else () for pact in state.match.pacts),
        state.next_pairs,
    )
