"""The three calls: games, dobbelgames ("double") and motgames ("counter").

A call is judged at the instant of its touch, which makes it a `Claim`. It then counts at once,
unless an earlier motgames is waiting for its second touch: claims count in order of touch.
"""

from dataclasses import replace

from kems.engine import race
from kems.engine.game import Moment, Step
from kems.engine.game.steps import then
from kems.engine.kems import penalties, replay, tally
from kems.engine.kems.actions import Aim, Call
from kems.engine.kems.cards import Hand, has_four_alike, least_telling_pair
from kems.engine.kems.outcomes import KemsEvent, KemsStep, refusal_unless_playing, refuse
from kems.engine.kems.round_state import (
    CallName,
    CallRace,
    Claim,
    Happening,
    JudgedCall,
    Proof,
    Seat,
    VoidCall,
)
from kems.engine.kems.rounds import end_round
from kems.engine.kems.state import KemsState
from kems.engine.kems.timing import PROOF_MS, SAME_TIME_MS, SECOND_TOUCH_MS
from kems.engine.race import Finger

STAKES: dict[CallName, int] = {"games": 1, "double": 2, "counter": 1}


def call(state: KemsState, seat: Seat, action: Call, moment: Moment) -> KemsStep:
    own = state.claim_of(seat)
    if own and own.is_aim and action == Call("counter", own.verdict.accused):
        claims = (replace(own, lapses_ms=None) if c is own else c for c in state.round.claims)
        return Step(state.with_round(claims=tuple(claims)))
    return _claim(state, seat, action, moment, lapses_ms=None)


def aim(state: KemsState, seat: Seat, action: Aim, moment: Moment) -> KemsStep:
    if state.settings.pace != "relaxed":
        return refuse(state, "not_now")
    lapses_ms = moment.reveal_ms + SECOND_TOUCH_MS
    return _claim(state, seat, Call("counter", action.accused), moment, lapses_ms)


def drop(state: KemsState, claim: Claim, _moment: Moment) -> KemsStep:
    return Step(state.with_round(claims=tuple(c for c in state.round.claims if c is not claim)))


def count_waiting(state: KemsState, moment: Moment) -> KemsStep:
    """Count the claims that no longer wait behind an unfinished motgames.

    Their callers have already had a reply, so a claim that turns out void is reported in the view.
    """
    step = Step(state)
    while (claims := step.state.round.claims) and not claims[0].is_aim:
        first, state = claims[0], step.state.with_round(claims=claims[1:])
        counted = _overruled(state, first.finger) or _count(state, first, moment)
        if counted.refusal:
            void = VoidCall(first.verdict.seat, first.finger.at_ms, counted.refusal)
            others = (each for each in state.round.void_calls if each.seat != void.seat)
            counted = Step(counted.state.with_round(void_calls=(*others, void)))
        step = then(step, counted)
    return step


def hide_proof(state: KemsState, _moment: Moment) -> KemsStep:
    return Step(state.with_round(proofs=state.round.proofs[1:]))


def _claim(
    state: KemsState, seat: Seat, action: Call, moment: Moment, lapses_ms: float | None
) -> KemsStep:
    finger, own = Finger.of(state.match.players[seat], moment), state.claim_of(seat)
    if refusal := _overruled(state, finger) or refusal_unless_playing(state):
        return refusal
    if own and not own.is_aim:
        return refuse(state, "too_quick")
    if state.round.calls_open_ms is None or moment.at_ms < state.round.calls_open_ms:
        return refuse(state, "call_too_soon")
    claimed = _seats_claimed(state, seat, action)
    if not claimed:
        return refuse(state, "not_an_opponent")
    right = _is_right(state, action, claimed, moment.at_ms)
    if right is None or (not right and _is_past_proving(state, action, finger)):
        return refuse(state, "slow_link")

    points = STAKES[action.call] if right else -STAKES[action.call]
    verdict = JudgedCall(seat, action.call, action.accused, points)
    claim = Claim(verdict, finger, state.round.hands, state.round.four_since_ms, lapses_ms)
    others = tuple(each for each in state.round.claims if each is not own)
    in_line = sorted((*others, claim), key=lambda each: each.finger.at_ms)
    if in_line[0] is claim and not claim.is_aim:
        return _count(state.with_round(claims=others), claim, moment)
    return Step(state.with_round(claims=tuple(in_line)))


def _overruled(state: KemsState, finger: Finger) -> KemsStep | None:
    """Refuse a call made at about the same time as one that counted, or after the round ended."""
    counted = state.round.call
    if counted and _at_the_same_time(counted.winner, finger):
        return _void(state, counted, finger)
    if any(_at_the_same_time(each.finger, finger) for each in state.round.penalties):
        return refuse(state, "slow_link")
    return None if state.stage == "play" else refuse(state, "not_now")


def _at_the_same_time(counted: Finger, other: Finger) -> bool:
    is_soon = other.at_ms <= counted.at_ms + SAME_TIME_MS
    return is_soon and not race.missed_the_verdict(counted, other)


def _void(state: KemsState, counted: CallRace, finger: Finger) -> KemsStep:
    if finger.player == counted.winner.player:
        return refuse(state, "too_quick")
    if all(each.player != finger.player for each in counted.losers):
        state = _with_call(state, replace(counted, losers=(*counted.losers, finger)))
    return Step(state, refusal=race.beaten(counted.winner, finger))


def _seats_claimed(state: KemsState, seat: Seat, action: Call) -> tuple[Seat, ...]:
    """The seats whose hands the call is about. It is empty if the call names an invalid seat."""
    match action:
        case Call("games", None):
            return (state.partner_of(seat),)
        case Call("double", None):
            return (seat, state.partner_of(seat))
        case Call("counter", accused) if accused is not None and accused in state.seats:
            team = state.team_of(accused)
            named = state.pair_of(team) if state.match.rules == "kemps" else (accused,)
            return () if team == state.team_of(seat) else named
    return ()


def _is_right(state: KemsState, call: Call, seats: tuple[Seat, ...], at_ms: float) -> bool | None:
    """None if one of the seats has broken up four alike since, so its hand cannot be shown."""
    if any(each.seat in seats and each.at_ms > at_ms for each in state.round.broken_fours):
        return None
    since = [state.round.four_since_ms[seat] for seat in seats]
    held = [since_ms is not None and since_ms <= at_ms for since_ms in since]
    return any(held) if call.call == "counter" else all(held)


def _is_past_proving(state: KemsState, wrong: Call, finger: Finger) -> bool:
    """True if a wrong call arrived too late to count.

    Either a later call has counted, which this one might have made void, or the accused now has
    four alike and so cannot show two different cards.
    """
    if state.round.call and state.round.call.winner.at_ms > finger.at_ms:
        return True
    needs_proof = wrong.accused is not None and state.match.rules == "written"
    return needs_proof and has_four_alike(state.round.hands[wrong.accused or 0])


def _count(state: KemsState, claim: Claim, moment: Moment) -> KemsStep:
    verdict, at_ms = claim.verdict, claim.finger.at_ms
    state = _with_call(tally.score(state, verdict), CallRace(verdict, claim.finger))
    if verdict.points > 0:
        state = tally.credit(state, claim.finger.player, "right_calls")
        state = _credit_the_caught(penalties.take_back_after(state, at_ms), claim)
    else:
        state = penalties.note(state, verdict, claim.finger)
    if ends_the_round(state, verdict):
        state = state.with_round(called_hands=claim.hands, four_since_ms=claim.four_since_ms)
        state = end_round(state, moment, at_ms)
    elif verdict.accused is not None:
        state = _prove_innocence(state, verdict.accused, claim.hands[verdict.accused], moment)
    return Step(state, (KemsEvent("call", verdict.seat, verdict=verdict),))


def ends_the_round(state: KemsState, verdict: JudgedCall) -> bool:
    return verdict.points > 0 or state.match.rules == "kemps"


def _with_call(state: KemsState, call: CallRace) -> KemsState:
    finish = race.photo_finish(call.winner, call.losers) if call.losers else None
    verdict, caller = call.verdict, call.winner
    noted = Happening(
        "call", caller.at_ms, verdict.seat, verdict=verdict, finish=finish, player=caller.player
    )
    return replay.note(state.with_round(call=call), noted)


def _credit_the_caught(state: KemsState, claim: Claim) -> KemsState:
    seat, accused = claim.verdict.seat, claim.verdict.accused
    for each in () if accused is None else _seats_claimed(state, seat, Call("counter", accused)):
        if claim.four_since_ms[each] is not None:
            state = tally.credit(state, state.match.players[each], "caught")
    return state


def _prove_innocence(state: KemsState, accused: Seat, hand: Hand, moment: Moment) -> KemsState:
    cards = least_telling_pair(hand, state.round.shown)
    others = (proof for proof in state.round.proofs if proof.seat != accused)
    return state.with_round(
        proofs=(*others, Proof(accused, cards, moment.reveal_ms + PROOF_MS)),
        shown=tuple(sorted({*state.round.shown, *cards})),
    )
