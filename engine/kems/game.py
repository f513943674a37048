"""Kems behind the game interface."""

from kems.engine.game import (
    Bots,
    Game,
    MatchResult,
    Pauses,
    PlayerId,
    SharedScreen,
    Teams,
    Tempo,
    Types,
)
from kems.engine.kems import eyes_up, lineup, rounds, rules, swaps, tally
from kems.engine.kems.bots.bot import make_bot
from kems.engine.kems.crowds import CROWDS
from kems.engine.kems.outcomes import KemsEvent, KemsRefusal
from kems.engine.kems.state import KemsState
from kems.engine.kems.timers import next_timer
from kems.engine.kems.view import KemsView, view


def _tempo(state: KemsState) -> Tempo:
    if not state.in_match:
        return "lobby" if state.stage == "lobby" else "over"
    return "calm" if state.pause else "live"


def _seated(state: KemsState) -> tuple[PlayerId, ...]:
    if state.stage == "lobby":
        return lineup.next_match(state)
    return tuple(player for player in state.match.players if state.member(player))


def _allies(state: KemsState, player: PlayerId) -> tuple[PlayerId, ...]:
    seat = state.seat_of(player)
    if seat is not None:
        member = state.member_in(state.partner_of(seat))
        return (member.id,) if member else ()
    pairs = lineup.next_match(state) if state.stage == "lobby" else ()
    partner = lineup.partner_in(pairs, player) if player in pairs else None
    return () if partner is None else (partner,)


def _result(state: KemsState) -> MatchResult | None:
    if not state.round.number:
        return None
    match = state.match
    seats = {each.player: each.seat for each in match.seats_given_up}
    seats |= zip(match.players, state.seats, strict=True)
    sides = tuple((player, state.team_of(seat)) for player, seat in seats.items())
    credits = tally.credits(state)
    is_final = match.kind == "final"
    return MatchResult(
        match.number, tuple(seats), credits, sides, match.scores, match.quickest_ms, is_final
    )


def _secret_sharers(state: KemsState, player: PlayerId) -> tuple[PlayerId, ...] | None:
    """A partner knows the sign already, and is the one who is meant to learn of the hand."""
    return _allies(state, player) if state.in_match and player in state.match.players else None


def _bots_wanted(state: KemsState) -> int:
    return len(state.vacant_seats()) if state.in_match else lineup.bots_wanted(state)


KEMS = Game[KemsState](
    types=Types(KemsState, KemsView, KemsEvent, KemsRefusal),
    permissions=rules.PERMISSIONS,
    create=rules.create,
    play=rules.play,
    view=view,
    tempo=_tempo,
    seated=_seated,
    result=_result,
    on_roster=rules.on_roster,
    settle=rules.settle,
    timer=next_timer,
    reveal_of=swaps.reveal_of,
    pauses=Pauses(
        allowed=lambda state: state.stage in ("play", "round_over"),
        on_pause=rounds.on_pause,
        on_resume=rounds.on_resume,
        needed=lambda state: state.match.players if state.in_match else (),
        waits=lambda state: state.stage == "play",
    ),
    teams=Teams(_allies, _secret_sharers),
    bots=Bots(make_bot, _bots_wanted, lineup.spare_bots),
    shared_screen=SharedScreen(eyes_up.watch, eyes_up.is_on),
    crowds=CROWDS,
)
